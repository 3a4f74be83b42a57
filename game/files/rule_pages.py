"""A rules page of the manual, read into entries.

Each heading starts an entry. From `**House rule.**` to the end of its paragraph is a house rule, and a
comment such as `<!-- also: Parry, No defence -->` gives the entry more names.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.files.errors import BadFile, read_bytes

_ALSO = re.compile(r"<!--\s*also:(.*?)-->", re.DOTALL)


class Emphasis(Enum):
    PLAIN = auto()
    STRONG = auto()
    ITALIC = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class Run:
    words: str
    emphasis: Emphasis = Emphasis.PLAIN


_HOUSE_RULE = Run("House rule.", Emphasis.STRONG)

Line = tuple[Run, ...]
Row = tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    runs: Line
    bullet: str = ""
    house: bool = False
    """It is a house rule, and its first run says so."""


@dataclass(frozen=True, slots=True)
class Table:
    header: Row
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Code:
    text: str


Block = Paragraph | Table | Code


@dataclass(eq=False)
class RuleEntry:
    title: str
    blocks: list[Block] = field(default_factory=list)
    also: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(plain(line) for block in self.blocks for line in _lines(block))


def plain(line: Line) -> str:
    return "".join(run.words for run in line)


def read_rule_page(path: Path) -> list[RuleEntry]:
    source = read_bytes(path).decode("utf-8-sig", errors="replace")
    entries: list[RuleEntry] = []
    for node in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(source)).children:
        if node.type == "heading":
            entries.append(RuleEntry(plain(_runs(node))))
        elif not entries:
            break
        elif also := node.type == "html_block" and _ALSO.search(node.content):
            entries[-1].also += [name.strip() for name in also[1].split(",")]
        else:
            entries[-1].blocks += _blocks(node)
    if not entries:
        raise BadFile(f'{path}:1: a rules page starts with its title, as in "# Mythras"')
    return entries


def _blocks(node: SyntaxTreeNode) -> Iterator[Block]:
    if node.type == "table":
        header, *rows = (tuple(map(_runs, row.children)) for part in node.children for row in part.children)
        yield Table(header, tuple(rows))
    elif node.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(node.children, 1):
            yield Paragraph(_runs(item), f"{number}." if node.type == "ordered_list" else "•")
    elif node.type in ("fence", "code_block"):
        yield Code(node.content.rstrip())
    elif runs := _runs(node):
        mark = next((i for i, run in enumerate(runs) if run == _HOUSE_RULE), len(runs))
        parts = Paragraph(runs[:mark]), Paragraph(runs[mark:], house=True)
        yield from (part for part in parts if plain(part.runs).strip())


def _runs(node: SyntaxTreeNode, emphasis: Emphasis = Emphasis.PLAIN) -> Line:
    if node.type == "code_inline":
        return (Run(node.content, Emphasis.CODE),)
    if node.type in ("text", "softbreak", "hardbreak"):
        return (Run(node.content if node.type == "text" else " ", emphasis),)
    emphasis = {"strong": Emphasis.STRONG, "em": Emphasis.ITALIC}.get(node.type, emphasis)
    runs = (run for child in node.children for run in _runs(child, emphasis) if run.words)
    return tuple(Run(plain(tuple(alike)), kind) for kind, alike in groupby(runs, lambda run: run.emphasis))


def _lines(block: Block) -> list[Line]:
    if isinstance(block, Table):
        return [cell for row in (block.header, *block.rows) for cell in row]
    return [block.runs if isinstance(block, Paragraph) else (Run(block.text),)]
