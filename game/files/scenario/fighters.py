"""Fighters apart from any battle, and how scenario and party files write them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from pydantic import BaseModel

from game.core.content import Content, Entry, Profile, normalized, slug
from game.core.map.grid import Cell
from game.core.sides import Entrant


@dataclass(frozen=True)
class FighterEntry:
    profile: Profile
    """One of the roster's, or a sheet of its own."""
    name: str = ""
    """Without one, it goes by its profile's."""
    cell: Cell | None = None
    wear: dict[str, Any] | None = None
    mount: Profile | None = None
    mount_wear: dict[str, Any] | None = None
    placement: Mapping[str, Any] = field(default_factory=dict)
    """The rest of how it enters one battle, as a scenario writes that: `hidden`, `arrives` and so on."""
    of_party: bool = False
    """It is as its side's party has it, so a scenario need say only where it stands."""

    @property
    def unplaced(self) -> FighterEntry:
        return replace(self, cell=None, placement={}, of_party=False)

    @property
    def written_placement(self) -> dict[str, Any]:
        return {**({"at": list(self.cell)} if self.cell else {}), **self.placement}


def fighter_entries(entrants: Sequence[Entrant], side: str) -> tuple[FighterEntry, ...]:
    """A side's fighters, each with its mount."""
    mounts = {each.carrying: each for each in entrants if each.carrying}
    fighters = []
    for entrant in entrants:
        if entrant.side == side and not entrant.carrying:
            mount = mounts.get(entrant.id)
            nameless = entrant.name.rstrip("0123456789 ") == entrant.profile.name
            fighters.append(
                FighterEntry(
                    profile=entrant.profile,
                    name="" if nameless else entrant.name,
                    cell=entrant.cell,
                    wear=entrant.wear,
                    mount=mount.profile if mount else None,
                    mount_wear=mount.wear if mount else None,
                )
            )
    return tuple(fighters)


def entries_in(value: object) -> Iterator[Entry]:
    """The weapons and other entries that something refers to, each before whatever needs it."""
    if isinstance(value, BaseModel):
        for name in type(value).model_fields:
            yield from entries_in(getattr(value, name))
        if isinstance(value, Entry):
            yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from entries_in(item)


def fields_of(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_unset=True, exclude={"id"})


def adopted(profile: Profile, key: str, content: Content) -> tuple[Profile, Content]:
    """A party's sheet in a scenario's content. Where both have a weapon of one id, the scenario's counts."""
    *needed, _ = entries_in(profile)
    content = content.plus(*(each for each in needed if each.id not in content.all(type(each))))
    own = type(profile).model_validate(fields_of(profile) | {"id": slug(f"party {key}")}, context=content)
    return own, content.plus(own)


def without_empty(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the fields that say nothing."""
    return {name: value for name, value in fields.items() if value}


class FighterWriter:
    """Writes a file's fighters, gathering in `content` whatever the roster does not have."""

    def __init__(self, roster: Content) -> None:
        self.content: dict[str, dict[str, dict[str, Any]]] = {}
        self._roster = roster

    def fighter(self, member: FighterEntry) -> dict[str, Any]:
        fields = {
            "name": member.name,
            "is": self._profile(member.profile, member.name),
            "rides": member.mount and self._profile(member.mount),
            "wear": member.wear,
            "mount_wear": member.mount_wear,
        }
        return without_empty(fields) | member.written_placement

    def keep(self, *entries: Entry) -> None:
        """Write these under their own ids, unless the roster has them."""
        for entry in entries:
            if not self._stocked(entry):
                self.content.setdefault(entry.section, {})[entry.id] = fields_of(entry)

    def _profile(self, profile: Profile, owner: str = "") -> str:
        """A sheet is written out whole, since `with` can add to a group of fields but not take from it."""
        if self._stocked(profile):
            return profile.id
        *needed, _ = entries_in(profile)
        self.keep(*needed)
        sheets, sheet = self.content.setdefault(Profile.section, {}), fields_of(profile)
        if twin := next((key for key, other in sheets.items() if other == sheet), None):
            return twin
        taken = {normalized(key) for key in (*self._roster.all(Profile), *sheets)}
        stem = ("" if "#" in profile.id else profile.id) or slug(owner) or slug(profile.name) or "fighter"
        key = next(key for n in count(1) if normalized(key := stem if n == 1 else f"{stem}-{n}") not in taken)
        sheets[key] = sheet
        return key

    def _stocked(self, entry: Entry) -> bool:
        stock = self._roster.all(type(entry)).get(entry.id)
        return stock is entry or (stock is not None and stock.model_dump() == entry.model_dump())
