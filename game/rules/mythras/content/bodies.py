"""Schemas for bodies and their hit locations."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from game.core.content import Entry, Schema, Typed, field_in, unknown
from game.core.dice import D20
from game.core.map.terrain import Cover
from game.core.vocabulary import Shape, Vocabulary

_FACES = Shape("faces of the d20", "1-3")
_MOST_PATCHES = 100
"""Only a body with a great many limbs has more ways to be warded."""


class Limb(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    ARM = "arm"
    LEG = "leg"
    WING = "wing"
    TAIL = "tail"


def _span(value: object) -> object:
    """Reads "1-3" and a lone "17" alike."""
    if isinstance(value, str | int):
        first, _, last = str(value).replace("–", "-").partition("-")
        return first, last or first
    return value


class Location(Schema):
    vocabulary = Vocabulary({"roll": "d20, 1d20, range", "hit_points": "hp"})

    roll: Annotated[tuple[int, int], BeforeValidator(_span, str | int | tuple[int, int]), _FACES]
    limb: Limb
    hit_points: int = 0
    """More or fewer than a leg of the same creature."""
    low: bool | None = None
    """Whether low cover hides it. Unless told otherwise, it hides legs and tails."""
    joins: str = ""
    """The location that it grows from."""

    @property
    def vital(self) -> bool:
        return self.limb in (Limb.HEAD, Limb.TORSO)

    def hidden_by(self, cover: Cover) -> bool:
        if cover is Cover.LOW:
            return self.limb in (Limb.LEG, Limb.TAIL) if self.low is None else self.low
        return cover is Cover.FULL or (cover is Cover.HIGH and self.limb not in (Limb.HEAD, Limb.ARM))


class Body(Entry):
    section = "bodies"
    noun = "body"
    needed = ("humanoid",)

    diagram: str = "humanoid"
    """The body diagram to draw."""
    locations: dict[str, Location]

    @classmethod
    def complete(cls, typed: Typed) -> None:
        places = typed.fields.get("locations")
        for place in places.values() if isinstance(places, dict) else ():
            if isinstance(place, dict) and isinstance(joins := place.get("joins"), str):
                place["joins"] = field_in(places or (), joins) or joins

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        for face in D20.totals:
            struck = [
                name for name, place in self.locations.items() if place.roll[0] <= face <= place.roll[1]
            ]
            if len(struck) != 1:
                raise ValueError(f"a roll of {face} strikes {' and '.join(struck) or 'no location'}")
        for place in self.locations.values():
            if place.joins and place.joins not in self.locations:
                raise ValueError(unknown("location", place.joins, list(self.locations)))
        return self

    def struck(self, roll: int) -> str:
        return next(name for name, place in self.locations.items() if place.roll[0] <= roll <= place.roll[1])

    def of_kind(self, limb: Limb) -> tuple[str, ...]:
        return self._by_kind[limb]

    def adjoining(self, name: str) -> list[str]:
        own = self.locations[name]
        return [other for other, place in self.locations.items() if other == own.joins or place.joins == name]

    def patch(self, chosen: tuple[str, ...], count: int) -> tuple[str, ...]:
        """That many locations joined together, spreading from those chosen. Vital ones come first."""
        if chosen not in self._spreads:
            found = list(chosen)
            for name in found:
                found += [other for other in self._vital_first(name) if other not in found]
            self._spreads[chosen] = tuple(found)
        return self._spreads[chosen][:count]

    def patches(self, count: int) -> list[tuple[str, ...]]:
        """Every way to join that many locations, each in an order that `patch` can cut short."""
        found: list[tuple[str, ...]] = [(name,) for name in self.locations]
        for _ in range(count - 1):
            grown: dict[frozenset[str], tuple[str, ...]] = {}
            for patch in found:
                onward = [other for name in patch for other in self._vital_first(name) if other not in patch]
                for larger in [(*patch, other) for other in onward] or [patch]:
                    grown.setdefault(frozenset(larger), larger)
            found = list(grown.values())[:_MOST_PATCHES]
        return found

    def _vital_first(self, name: str) -> list[str]:
        return sorted(self.adjoining(name), key=lambda other: not self.locations[other].vital)

    @cached_property
    def _spreads(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        return {}

    @property
    def many_legged(self) -> bool:
        return len(self.of_kind(Limb.LEG)) >= 4

    @cached_property
    def _by_kind(self) -> dict[Limb, tuple[str, ...]]:
        return {limb: tuple(n for n, place in self.locations.items() if place.limb is limb) for limb in Limb}


def spoken(location: str) -> str:
    return location.replace("-", " ")
