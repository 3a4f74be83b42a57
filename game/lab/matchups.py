"""Every weapon against every other: two like fighters meet on open ground, and the rules judge it."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum

from game.core.display.editing import WeaponChoice
from game.core.display.overlays import Hold
from game.core.map.grid import SquareGrid
from game.core.setup import Opening, Setup
from game.core.sides import Entrant, Side
from game.files.brushes import board_from_diagram
from game.lab.position import Position, arms_of, customised
from game.lab.translation import archetype_profile

FIRST, SECOND = "first", "second"
_FARTHEST = 4
_GROUND = ["." * (_FARTHEST + 3)] * 3


class Advantage(StrEnum):
    """How a meeting stands for the first weapon."""

    KEEPS_OFF = "Outreaches the other"
    EVEN = "Meets it evenly"
    KEPT_OFF = "Is outreached"


class Matchups:
    def __init__(self, setup: Setup) -> None:
        rules = setup.rules
        self.arms = [arm for arm in arms_of(setup) if arm.length >= 0]
        self._setup = Setup(
            rules=rules,
            content=setup.content,
            board=board_from_diagram(_GROUND, SquareGrid()),
            sides=(Side(id=FIRST, name="Blue"), Side(id=SECOND, name="Orange")),
            entrants=(),
            table_rules=setup.table_rules,
            situation=rules.situation(),
            opening=Opening(turn=FIRST),
        )
        fighter = archetype_profile(setup.content, "spear")
        self._profiles = {
            arm: customised(setup, fighter, arm.id, rules.editor.armed(setup.content, fighter, arm.id))
            for arm in self.arms
        }
        self._reaches = {arm: self._reach(arm) for arm in self.arms}

    def meeting(self, first: WeaponChoice, second: WeaponChoice) -> Position:
        """The two as far apart as the longer weapon reaches."""
        return self._apart(first, second, max(self._reaches[first], self._reaches[second]))

    def advantage(self, first: WeaponChoice, second: WeaponChoice) -> Advantage:
        position = self.meeting(first, second)
        for link in position.rules.overlays.links(position.battle):
            if link.hold is not Hold.EVEN:
                return Advantage.KEEPS_OFF if link.first == FIRST else Advantage.KEPT_OFF
        return Advantage.EVEN

    def _reach(self, arm: WeaponChoice) -> int:
        rules = self._setup.rules
        gaps = range(_FARTHEST, 0, -1)
        return next((gap for gap in gaps if any(rules.overlays.links(self._apart(arm, arm, gap).battle))), 1)

    def _apart(self, first: WeaponChoice, second: WeaponChoice, gap: int) -> Position:
        grid, cells = self._setup.board.grid, ((1, 1), (1 + gap, 1))
        entrants = tuple(
            Entrant(
                id=side.id,
                name=side.name,
                side=side.id,
                profile=self._profiles[arm],
                cell=cell,
                facing=grid.direction(cell, other),
            )
            for side, arm, cell, other in zip(
                self._setup.sides, (first, second), cells, cells[::-1], strict=True
            )
        )
        return Position(replace(self._setup, entrants=entrants))
