"""The rules pages of the manual, read as entries that can be searched and linked to.

Each `##` heading is an entry. Its terms are its title, the names that start its tables' rows, and those
listed in a comment such as `<!-- also: Parry, No defence -->`. From `**House rule.**` to the end of its
paragraph is a house rule.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.files.places import RULE_PAGES
from game.files.problems import BadFile, read_bytes

_ALSO = re.compile(r"<!--\s*also:(.*?)-->", re.DOTALL)
_NAME = re.compile(r"[A-Z][A-Za-z-]+(?: [A-Za-z-]+){0,2}")
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|es|ed|e|y|i|(?<!s)s)$")
_DOUBLED = re.compile(r"(\w)\1$")
_SENTENCE_END = re.compile(r"(?<=\.) ")
_LEAST_GIST = 90
_LONGEST_TERM, _LONGEST_ACRONYM = 4, 3
_LINES_REMEMBERED = 2048
_NAMING_COLUMNS = {
    "Act", "Action", "Attribute", "Casting", "Condition", "Defence", "Effect", "Level", "Manoeuvre", "Move",
    "Role", "Spell", "Stunt", "Talent", "Trait", "Trick",
}  # fmt: skip
"""A table whose first column is headed by one of these defines a term in each row."""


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
class Entry:
    title: str
    blocks: list[Block] = field(default_factory=list)
    also: list[str] = field(default_factory=list)

    @cached_property
    def stems(self) -> list[str]:
        lines = [line for block in self.blocks for line in _lines(block)]
        return list(_stems(" ".join(map(plain, lines))))


@dataclass(frozen=True)
class Topic:
    """An entry, or one row of its table."""

    name: str = field(compare=False)
    entry: Entry
    row: Row | None = None
    header: Row = field(default=(), compare=False)

    @property
    def facts(self) -> list[tuple[str, Line]]:
        """The cells of its row, each with its column's heading."""
        return [
            (plain(heading), cell) for heading, cell in zip(self.header, self.row or (), strict=True) if cell
        ][1:]

    @cached_property
    def gist(self) -> str:
        """As much of its opening as suits a tooltip."""
        if self.row:
            return "\n".join(f"{heading}: {plain(cell)}" for heading, cell in self.facts)
        opening = next((plain(b.runs) for b in self.entry.blocks if isinstance(b, Paragraph)), "")
        ends = [end.start() for end in _SENTENCE_END.finditer(opening)]
        return opening[: next((end for end in ends if end >= _LEAST_GIST), None)]


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    topic: Topic


class Rulebook:
    def __init__(self, system: str, entries: list[Entry]) -> None:
        """The first entry is the page's own title and opening."""
        self.system, self.entries, self.title = system, entries, entries[0].title
        self.contents = [Topic(entry.title, entry) for entry in entries]
        self._named = list(self._names())
        self._by_stems = {_stems(name): topic for name, topic in reversed(self._named)}
        self._by_spelling = {name.casefold(): topic for name, topic in reversed(self._named)}
        self.mentions = lru_cache(maxsize=_LINES_REMEMBERED)(lambda text: tuple(self._scan(text)))
        """The terms in a line of text. The longest wins where they overlap."""

    def find(self, term: str) -> Topic | None:
        """The topic of this term, however it is inflected. The very spelling tells Impale from Impaled."""
        return self._by_spelling.get(term.casefold()) or self._by_stems.get(_stems(term))

    def search(self, query: str) -> list[Topic]:
        """Terms that start with the words typed, and then the entries that use them most."""
        wanted = _stems(query.casefold())
        if not wanted:
            return [] if query.strip() else self.contents

        def uses(stems: tuple[str, ...] | list[str]) -> int:
            return min(sum(stem.startswith(start) for stem in stems) for start in wanted)

        def distance(named: tuple[str, Topic]) -> tuple[bool, bool, int]:
            name = named[0].casefold()
            return not name.startswith(query.strip().casefold()), _stems(name) != wanted, len(name)

        named = sorted((each for each in self._named if uses(_stems(each[0]))), key=distance)
        found = dict.fromkeys(topic for _, topic in named)
        counts = {topic: uses([*topic.entry.stems, *_stems(topic.name)]) for topic in self.contents}
        return list(found | dict.fromkeys(sorted(filter(counts.get, counts), key=lambda t: -counts[t])))

    def _names(self) -> Iterator[tuple[str, Topic]]:
        """Where two entries claim a name, the first of these holds."""
        topics = self.contents[1:]
        yield from ((name, topic) for topic in topics for name in topic.entry.also)
        yield from ((topic.name, topic) for topic in topics)
        for entry in self.entries:
            for table in entry.blocks:
                if isinstance(table, Table) and plain(table.header[0]) in _NAMING_COLUMNS:
                    for row in table.rows:
                        names = (part.strip(" †)") for part in re.split(r"[,(]", plain(row[0])))
                        yield from (
                            (n, Topic(n, entry, row, table.header)) for n in names if _NAME.fullmatch(n)
                        )

    def _scan(self, text: str) -> Iterator[Mention]:
        words, stems, first = list(_WORD.finditer(text)), _stems(text), 0
        while first < len(words):
            ends = range(min(first + _LONGEST_TERM, len(words)), first, -1)
            end = next((end for end in ends if stems[first:end] in self._by_stems), None)
            if end:
                start, stop = words[first].start(), words[end - 1].end()
                topic = self._by_spelling.get(text[start:stop].casefold()) or self._by_stems[stems[first:end]]
                yield Mention(start, stop, topic)
            first = end or first + 1


def plain(line: Line) -> str:
    return "".join(run.words for run in line)


@cache
def rulebook(system: str) -> Rulebook:
    return read_rulebook(RULE_PAGES / f"{system}.md")


def read_rulebook(path: Path) -> Rulebook:
    source = read_bytes(path).decode("utf-8-sig", errors="replace")
    entries: list[Entry] = []
    for node in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(source)).children:
        if node.type == "heading":
            entries.append(Entry(plain(_runs(node))))
        elif not entries:
            break
        elif also := node.type == "html_block" and _ALSO.search(node.content):
            entries[-1].also += [name.strip() for name in also[1].split(",")]
        else:
            entries[-1].blocks += _blocks(node)
    if not entries:
        raise BadFile(f'{path}:1: a rules page starts with its title, as in "# Mythras"')
    return Rulebook(path.stem, entries)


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


def _stems(text: str) -> tuple[str, ...]:
    """Enough to make "parries", "parried" and "Parrying" one word, and "armor" the same as "armour"."""
    return tuple(map(_stem, _WORD.findall(text)))


@cache
def _stem(word: str) -> str:
    if word.isupper() and len(word) <= _LONGEST_ACRONYM:
        return f"{word.casefold()}."  # Or FAC would be a form of "facing".
    word = word.casefold().replace("armour", "armor").replace("defence", "defense")
    return _DOUBLED.sub(r"\1", _ENDING.sub("", _ENDING.sub("", word)))
