"""A system's rules as terms that can be searched for, and found in any text.

The terms are the entries' titles and other names, and the names that start the rows of some tables.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from game.files.folders import RULE_PAGES
from game.files.rule_pages import Line, Paragraph, Row, RuleEntry, Table, plain, read_rule_page

_NAME = re.compile(r"[A-Z][A-Za-z-]+(?: [A-Za-z-]+){0,2}")
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|es|ed|e|y|i|(?<!s)s)$")
_DOUBLED = re.compile(r"(\w)\1$")
_SENTENCE_END = re.compile(r"(?<=\.) ")
_SHORTEST_SUMMARY = 90
_LONGEST_TERM, _LONGEST_ACRONYM = 4, 3
_LINES_REMEMBERED = 2048
_NAMING_COLUMNS = {
    "Act", "Action", "Attribute", "Casting", "Condition", "Defence", "Effect", "Level", "Manoeuvre", "Move",
    "Role", "Spell", "Stunt", "Talent", "Trait", "Trick",
}  # fmt: skip
"""A table whose first column is headed by one of these defines a term in each row."""


@dataclass(frozen=True)
class Topic:
    """An entry, or one row of its table."""

    name: str = field(compare=False)
    entry: RuleEntry
    row: Row | None = None
    header: Row = field(default=(), compare=False)

    @property
    def facts(self) -> list[tuple[str, Line]]:
        """The cells of its row, each with its column's heading."""
        return [
            (plain(heading), cell) for heading, cell in zip(self.header, self.row or (), strict=True) if cell
        ][1:]

    @cached_property
    def summary(self) -> str:
        """As much of its opening as suits a tooltip."""
        if self.row:
            facts = [f"{heading}: {plain(cell)}" for heading, cell in self.facts]
            return "\n".join([*facts, "A house rule bears on this."] if self._under_house_rule else facts)
        opening = next((plain(b.runs) for b in self.entry.blocks if isinstance(b, Paragraph)), "")
        ends = [end.start() for end in _SENTENCE_END.finditer(opening)]
        return opening[: next((end for end in ends if end >= _SHORTEST_SUMMARY), None)].strip()

    @property
    def _under_house_rule(self) -> bool:
        return any(
            isinstance(before, Paragraph)
            and before.house
            and isinstance(table, Table)
            and self.row in table.rows
            for before, table in pairwise(self.entry.blocks)
        )


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    topic: Topic


class Rulebook:
    def __init__(self, entries: list[RuleEntry]) -> None:
        """The first entry is the page's own title and opening."""
        self.entries, self.title = entries, entries[0].title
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

        def uses(stems: tuple[str, ...]) -> int:
            return min(sum(stem.startswith(start) for stem in stems) for start in wanted)

        def distance(named: tuple[str, Topic]) -> tuple[bool, bool, int]:
            name = named[0].casefold()
            return not name.startswith(query.strip().casefold()), _stems(name) != wanted, len(name)

        named = sorted((each for each in self._named if uses(_stems(each[0]))), key=distance)
        found = dict.fromkeys(topic for _, topic in named)
        counts = {topic: uses(stems) for topic, stems in self._wordings.items()}
        return list(found | dict.fromkeys(sorted(filter(counts.get, counts), key=lambda t: -counts[t])))

    @cached_property
    def _wordings(self) -> dict[Topic, tuple[str, ...]]:
        return {topic: _stems(f"{topic.name} {topic.entry.text}") for topic in self.contents}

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


@cache
def rulebook(system: str) -> Rulebook:
    return Rulebook(read_rule_page(RULE_PAGES / f"{system}.md"))


def _stems(text: str) -> tuple[str, ...]:
    """Enough to make "parries", "parried" and "Parrying" one word, and "armor" the same as "armour"."""
    return tuple(map(_stem, _WORD.findall(text)))


@cache
def _stem(word: str) -> str:
    if word.isupper() and len(word) <= _LONGEST_ACRONYM:
        return f"{word.casefold()}."  # Or FAC would be a form of "facing".
    word = word.casefold().replace("armour", "armor").replace("defence", "defense")
    return _DOUBLED.sub(r"\1", _ENDING.sub("", _ENDING.sub("", word)))
