"""What a fighter brings from one battle into the next: lost Resolve, and Major Setbacks."""

from __future__ import annotations

from typing import ClassVar, Self

from pydantic import NonNegativeInt

from game.core.wear import Wear as BaseWear
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.resolve import LAST_SETBACK
from game.rules.mythwatch.state import Battle, Fighter


class Wear(BaseWear):
    resolve_lost: NonNegativeInt = 0
    major_setbacks: tuple[Stat, ...] = ()

    maiming: ClassVar[str] = "a Major Setback"
    loss: ClassVar[str] = "a story that ends with a second Major Setback"

    @classmethod
    def of(cls, battle: Battle, fighter: Fighter) -> Self | None:
        if cls.is_lost(fighter) or (fighter.broken and not fighter.hero):
            return None
        lost = fighter.profile.resolve - fighter.resolve
        return cls(resolve_lost=lost, major_setbacks=tuple(fighter.major_setbacks))

    @staticmethod
    def is_maimed(fighter: Fighter) -> bool:
        return bool(fighter.major_setbacks)

    @staticmethod
    def is_lost(fighter: Fighter) -> bool:
        return len(fighter.major_setbacks) >= LAST_SETBACK

    def weigh_on(self, fighter: Fighter) -> None:
        if len(self.major_setbacks) >= LAST_SETBACK:
            raise ValueError("with a second Major Setback, its story has ended")
        # House rule: the Broken Recover between battles, to 1 Resolve.
        fighter.resolve = max(1, fighter.resolve - self.resolve_lost)
        fighter.major_setbacks = list(self.major_setbacks)
