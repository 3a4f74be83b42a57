"""The entries that an import adds, and the list of what it could not use."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from game.core.content import Content, Entry, Profile, slug

Fields = dict[str, Any]


def joined(name: str) -> str:
    """Alike for "Short Sword" and shortsword."""
    return slug(name).replace("-", "")


def words_of(name: str) -> set[str]:
    """Its words, each also without a plural s."""
    return {form for word in slug(name).split("-") for form in (word, word.removesuffix("s"))}


def unused_among(taken: Iterable[str], wanted: str, joint: str = "-") -> str:
    alike = set(map(joined, taken))
    names = (f"{wanted}{joint}{number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if joined(name) not in alike)


def _essence(fields: Fields) -> Fields:
    return fields | {"name": joined(fields.get("name", ""))}


@dataclass
class Ledger:
    stock: Content
    """What fills the gaps in an export, such as a bow's time to load."""
    installed: Content
    """What is there already. An import changes none of it."""
    sections: dict[str, dict[str, Fields]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """About the enemy in hand."""

    def enter(self, kind: type[Entry], wanted: str, fields: Fields) -> str:
        """Add an entry and return its id. Fighters share gear that is the same."""
        section = self.sections.setdefault(kind.section, {})
        if not issubclass(kind, Profile):
            for key, other in section.items():
                if _essence(other) == _essence(fields):
                    return key
        key = unused_among((*section, *self.installed.all(kind)), slug(wanted) or kind.noun)
        section[key] = fields
        return key

    def remark(self, words: str) -> None:
        if words not in self.remarks:
            self.remarks.append(words)

    def leave_out(self, what: str, names: Iterable[str]) -> None:
        if listed := ", ".join(filter(None, names)):
            self.remark(f"{what} not used: {listed}")

    def within(self, what: str, value: int, least: int, most: int) -> int:
        if (nearest := min(max(value, least), most)) != value:
            self.remark(f"{what} is taken as {nearest}, not {value}")
        return nearest
