"""What a roll needs, as the rule that asks for it judges the dice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from game.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Target:
    """A rule's own test of a total. It is tried on the faces only if somebody asks."""

    passes: Callable[[int], bool]
    critical: Callable[[int], bool] | None = None
    hits: int = 0
    """For one die of a pool: how many of its dice must pass."""
    tells_of_foe: bool = False
    """It is worked out from a foe's figures, such as its armour."""

    def on(self, dice: Dice) -> Needs:
        totals = tuple(filter(self.passes, dice.totals))
        return Needs(dice, totals, tuple(filter(self.critical, totals)) if self.critical else (), self.hits)


@dataclass(frozen=True, slots=True)
class Needs:
    """The target number, as the totals that succeed before anything is added to them."""

    dice: Dice
    totals: tuple[int, ...]
    critical: tuple[int, ...] = ()
    hits: int = 0

    def __str__(self) -> str:
        if not self.totals:
            return "No roll will do"
        if len(self.totals) == len(self.dice.totals):
            return "Any roll will do"
        words = f"Needs {self._spans(self.totals)}"
        if self.hits:
            return f"{words} on {self.hits} of the dice"
        return f"{words}; critical on {self._spans(self.critical)}" if self.critical else words

    def _spans(self, totals: tuple[int, ...]) -> str:
        runs = [[total for _, total in run] for _, run in groupby(enumerate(totals), lambda e: e[1] - e[0])]
        if len(runs) == 1 < len(totals):
            if totals[0] == self.dice.totals[0]:
                return f"{totals[-1]} or less"
            if totals[-1] == self.dice.totals[-1]:
                return f"{totals[0]} or more"
        return " or ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)
