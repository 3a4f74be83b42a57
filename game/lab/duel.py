"""Who wins from here: the position fought out many times by the computer."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from game.ai import DEFAULT_OPPONENT
from game.ai.simulation import Fate, Series, Tally, interval
from game.lab.position import Position

DUELS = 200


@dataclass(frozen=True)
class Share:
    """Of the fights, with its 95% interval."""

    side: str | None
    """Who won them; None for the fights that nobody won."""
    name: str
    share: float
    least: float
    most: float


@dataclass(frozen=True)
class DuelResult:
    fights: int
    wins: tuple[Share, ...]
    """By side, and last any that nobody won."""
    deaths: dict[str, float]
    """The share of fights that leave each dead or dying, by name."""
    rounds: int
    """Half of the fights are over by this round."""

    @property
    def verdict(self) -> str:
        """It names a winner only once the intervals have parted."""
        first, second, *_ = sorted(self.wins, key=lambda each: -each.share)
        if first.least <= second.most:
            return "Too close to call."
        return f"{first.name} wins most often." if first.side else "Mostly, nobody wins."


def duel_series(position: Position) -> Series:
    """Everyone fights on, wounds and knobs and all, with the same computer player on every side."""
    return Series(position.setup, [DEFAULT_OPPONENT] * len(position.setup.sides), start=position.battle)


def duel_result(position: Position, tally: Tally) -> DuelResult:
    fights = len(tally.reports)

    def share(side: str | None, name: str, count: int) -> Share:
        return Share(side, name, count / fights, *interval(count, fights))

    wins = []
    for side, count in zip(position.setup.sides, tally.wins, strict=True):
        if names := [each.name for each in position.fighters.values() if each.side == side.id]:
            wins.append(share(side.id, names[0] if len(names) == 1 else side.name, count))
    if tally.draws:
        wins.append(share(None, "Nobody", tally.draws))
    deaths = {
        each.name: tally.share([each.id], Fate.KILLED, Fate.DYING) for each in position.fighters.values()
    }
    return DuelResult(fights, tuple(wins), deaths, ceil(tally.rounds_median))
