"""Which rolls are made with real dice, and so come to the caller."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple


class DiceMode(StrEnum):
    AUTO = "auto"
    PLAYERS = "players"
    MANUAL = "manual"


class RealDice(NamedTuple):
    everyone: bool = False
    sides: tuple[str, ...] = ()
    """Those whose own rolls are, while they have no seat."""

    @classmethod
    def of(cls, mode: str, sides: Sequence[str], roll_for: Collection[str] = ()) -> RealDice:
        if mode not in tuple(DiceMode):
            raise ValueError(f'dice must be "auto", "players" or "manual", not {mode!r}')
        if roll_for and mode != DiceMode.PLAYERS:
            raise ValueError(f'the game rolls for chosen sides only with the dice "players", not "{mode}"')
        rolling = [side for side in sides if side not in roll_for] if mode == DiceMode.PLAYERS else []
        return cls(mode == DiceMode.MANUAL, tuple(rolling))

    @property
    def mode(self) -> DiceMode:
        return DiceMode.MANUAL if self.everyone else DiceMode.PLAYERS if self.sides else DiceMode.AUTO

    def switched(self, side: str) -> RealDice:
        """With that side's rolls handed to the game, or back to its player."""
        kept = tuple(each for each in self.sides if each != side)
        return RealDice(sides=kept if side in self.sides else (*kept, side))
