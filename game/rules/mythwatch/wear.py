"""What a fighter brings from one battle into the next: lost Resolve, and Major Setbacks."""

from __future__ import annotations

from typing import Self

from pydantic import NonNegativeInt

from game.core.wear import Wear
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.resolve import LAST_SETBACK
from game.rules.mythwatch.state import Combatant, Fight


class MythWatchWear(Wear):
    resolve_lost: NonNegativeInt = 0
    major_setbacks: tuple[Stat, ...] = ()

    @classmethod
    def of(cls, battle: Fight, fighter: Combatant) -> Self | None:
        if len(fighter.major_setbacks) >= LAST_SETBACK or (fighter.broken and not fighter.hero):
            return None
        lost = fighter.profile.resolve - fighter.resolve
        return cls(resolve_lost=lost, major_setbacks=tuple(fighter.major_setbacks))

    def weigh_on(self, fighter: Combatant) -> None:
        if len(self.major_setbacks) >= LAST_SETBACK:
            raise ValueError("with a second Major Setback, its story has ended")
        # House rule: the Broken Recover between battles, to 1 Resolve.
        fighter.resolve = max(1, fighter.resolve - self.resolve_lost)
        fighter.major_setbacks = list(self.major_setbacks)
