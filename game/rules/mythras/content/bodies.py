"""Schemas for bodies and their hit locations."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from game.core.content import Entry, Schema, unknown
from game.core.dice import D20
from game.core.map.terrain import Cover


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
    roll: Annotated[tuple[int, int], BeforeValidator(_span, str | int | tuple[int, int])]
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

    diagram: str = "humanoid"
    """The body diagram to draw."""
    locations: dict[str, Location]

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

    def patch(self, centre: str, count: int) -> tuple[str, ...]:
        """That many locations joined together, spreading from one. Vital ones come first."""
        return self._spreads[centre][:count]

    @cached_property
    def _spreads(self) -> dict[str, tuple[str, ...]]:
        spreads = {centre: [centre] for centre in self.locations}
        for found in spreads.values():
            for name in found:
                neighbours = sorted(self.adjoining(name), key=lambda other: not self.locations[other].vital)
                found += [other for other in neighbours if other not in found]
        return {centre: tuple(found) for centre, found in spreads.items()}

    @property
    def many_legged(self) -> bool:
        return len(self.of_kind(Limb.LEG)) >= 4

    @cached_property
    def _by_kind(self) -> dict[Limb, tuple[str, ...]]:
        return {limb: tuple(n for n, place in self.locations.items() if place.limb is limb) for limb in Limb}


def spoken(location: str) -> str:
    return location.replace("-", " ")
