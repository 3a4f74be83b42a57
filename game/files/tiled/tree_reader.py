"""Opens any of Tiled's files, telling XML from JSON by what is in it."""

from __future__ import annotations

import codecs
from pathlib import Path
from xml.parsers import expat

from game.files.errors import BadFile, read_bytes
from game.files.other_programs import refuse_other_programs
from game.files.tiled import limits
from game.files.tiled.from_json import OTHER_JSON, tree_from_json
from game.files.tiled.nodes import Node, excerpt

KINDS = ("map", "tileset", "template")
_OTHER_MAPS = "Nor is it Universal VTT, a Foundry scene, or a dungeon from Watabou or donjon."


def read_tree(path: Path, *kinds: str) -> Node:
    """The root of a file that must be one of these `KINDS`."""
    raw = read_bytes(path, limits.FILE_BYTES)
    if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        text = raw.decode("utf-16", errors="replace").lstrip()
        opening, source = text[:1], text.encode()
    else:
        source = raw.removeprefix(codecs.BOM_UTF8)
        opening = source.lstrip()[:1].decode("latin-1")
    if opening == "{":
        root = tree_from_json(path, source)
    elif opening == "<":
        root = _XmlReader(path).read(source, "utf-8" if raw[:1] in (b"\xff", b"\xfe") else None)
    else:
        refuse_other_programs(path)
        cause = "it is neither XML nor JSON" if opening else "the file is empty"
        raise BadFile(f"{path}:1: this is not a Tiled {kinds[0]}: {cause}")
    if root.tag not in kinds:
        refuse_other_programs(path)
        if root.tag == OTHER_JSON and "map" in kinds:
            raise BadFile(f"{path}: this is not a Tiled map. {_OTHER_MAPS}")
        found = f"a {root.tag}" if root.tag in KINDS else f'"{excerpt(root.tag)}"'
        raise BadFile(f"{root.where}: this is not a Tiled {kinds[0]}: it holds {found}")
    return root


class _XmlReader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.open = [Node("file", {}, path, 1)]
        self.texts: list[list[str]] = [[]]
        self.elements = 0
        self.skipped_lines = 0

    def read(self, source: bytes, encoding: str | None) -> Node:
        trimmed = source.lstrip()
        self.skipped_lines = source.count(b"\n", 0, len(source) - len(trimmed))
        self.parser = expat.ParserCreate(encoding)
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = lambda text: self.texts[-1].append(text)
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self._refuse_declaration
        try:
            self.parser.Parse(trimmed, True)
        except expat.ExpatError as error:
            cause = f"this is not valid XML: {expat.ErrorString(error.code)} at column {error.offset + 1}"
            raise self._problem(cause) from None
        except BadFile:
            raise
        except (LookupError, ValueError):
            raise self._problem("the file's text encoding is not supported; save it as UTF-8") from None
        return self.open[0].children[0]

    @property
    def _line(self) -> int:
        return self.parser.CurrentLineNumber + self.skipped_lines

    def _problem(self, cause: str) -> BadFile:
        return BadFile(f"{self.path}:{self._line}: {cause}")

    def _refuse_declaration(self, *_: object) -> None:
        raise self._problem("XML entities and other declarations are not allowed; Tiled never writes them")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > limits.NESTING:
            raise self._problem(f"elements are nested deeper than the limit of {limits.NESTING}")
        parent = self.open[-1]
        node = Node(tag, attributes, self.path, self._line)
        if tag == "tile" and parent.tag in ("data", "chunk"):
            # The oldest encoding has an element for each cell. As CSV it needs a hundredth of the memory.
            self.texts[-1].append(f"{attributes.get('gid', 0)},")
        else:
            self.elements += 1
            if self.elements > limits.ELEMENTS:
                raise self._problem(f"the file has more than the limit of {limits.ELEMENTS:,} elements")
            parent.children.append(node)
        self.open.append(node)
        self.texts.append([])

    def _end(self, _: str) -> None:
        self.open.pop().text = "".join(self.texts.pop())
