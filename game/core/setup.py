"""A battle before its first die: what scenarios, maps and tests all produce."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from game.core.content import Content, Schema, Typed, slug
from game.core.features import Feature
from game.core.map.board import Board
from game.core.ruleset import Ruleset
from game.core.sides import Entrant, Side
from game.core.timed_events import TimedEvent

REFEREE = "*"
"""Stands in a side's place as the viewer from whom nothing is secret."""


class Deployment(StrEnum):
    """How the sides take their places before the battle."""

    OFF = "off"
    IN_TURN = "in-turn"
    SECRET = "secret"
    """Each sees its enemies in the scenario's places until all are done."""


class Setting(Schema):
    """One thing set by hand on a fighter, such as its posture."""

    fighter: str
    knob: str
    value: Annotated[str, Field(coerce_numbers_to_str=True)]
    toward: str = ""
    """The other fighter, for what holds between two."""

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.respell("fighter", _fighter_id)
        typed.respell("toward", _fighter_id)


class Opening(Schema):
    """A start in the thick of the fight, with no roll for initiative or surprise."""

    turn: str
    """The id of the fighter who acts first."""
    settings: tuple[Setting, ...] = ()

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.respell("turn", _fighter_id)


def _fighter_id(name: str) -> str:
    """A mount's is its rider's, a dot and "mount"."""
    return f"{slug(name.removesuffix('.mount'))}.mount" if name.endswith(".mount") else slug(name)


@dataclass(frozen=True, eq=False)
class Setup:
    rules: Ruleset[Any, Any]
    content: Content
    board: Board
    sides: tuple[Side, ...]
    entrants: tuple[Entrant, ...]
    table_rules: Any
    """An instance of `rules.table_rules`."""
    situation: Any
    """An instance of `rules.situation`."""
    features: tuple[Feature, ...] = ()
    timed_events: tuple[TimedEvent, ...] = ()
    opening: Opening | None = None
    standoff: bool = False
    """Whether nobody is struck before their side has given an order. An opening or an ambush overrides it."""
    deployment: Deployment = Deployment.OFF
    """The players' choice rather than the scenario's. An opening overrides it."""
    round_limit: int = 30
    scenario: str = ""
    title: str = "Skirmish"
    briefing: str = ""
    scenery: str = ""
    """The map to draw: the id of a shipped one, or a path. The rules never read it."""
    assigned: tuple[tuple[str, str], ...] = ()
    """The brushes that the scenario gives to that map's layers and tiles, by name."""
    assumptions: tuple[str, ...] = ()
    """What had to be assumed to make a board of the map, in sentences for the player."""
    notes: tuple[str, ...] = ()
    """What in its files plays no part or was assumed. They may name secrets, so a battle never shows them."""

    @cached_property
    def camps(self) -> dict[str, tuple[str, ...]]:
        """For each side, itself and its allies. An alliance that either declares holds for both."""
        camps = {side.id: {side.id} for side in self.sides}
        for side in self.sides:
            joined = camps[side.id].union(*(camps[ally] for ally in side.allies))
            camps.update(dict.fromkeys(joined, joined))
        return {name: tuple(s.id for s in self.sides if s.id in camp) for name, camp in camps.items()}

    def confides(self, side: str, viewer: str | None) -> bool:
        """Whether `viewer` may know that side's secrets. None is an onlooker."""
        return viewer in self.camps[side] or viewer == REFEREE

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    @property
    def unawares(self) -> list[str]:
        """The sides that the situation may catch off guard."""
        return list(self.situation.unawares(self.sides, self.entrants))

    def misfits(self) -> list[str]:
        return list(self.situation.misfits(self.sides, self.entrants))
