"""The one roll of the game: a pool of d6, whose hits must meet a Threshold."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from game.core.dice import D6, Distribution
from game.core.events import Result, Rolled
from game.core.needs import Target
from game.core.questions import Flow, roll
from game.core.refereeing import EASE
from game.rules.common.modifiers import Modifier, Modifiers
from game.rules.common.wording import counted, signed
from game.rules.mythwatch.content import Stat, titled
from game.rules.mythwatch.state import Fighter

HIT = 4
"""The lowest face that counts."""
DAZZLED_DICE = -2


NORMAL: Modifier = ("normal", 2)
"""A Stunt's usual Threshold."""


class Tally(Modifiers):
    """A number of dice or a Threshold, from a base and its modifiers. Neither is ever below 1."""

    __slots__ = ()

    def __init__(self, base: Modifier, *modifiers: Modifier) -> None:
        super().__init__(*modifiers)
        self.terms, self.total = (base, *self.terms), max(1, base[1] + self.total)

    def __str__(self) -> str:
        (name, base), *modifiers = self.terms
        return ", ".join((f"{name} {base}", *(f"{signed(amount)} {reason}" for reason, amount in modifiers)))


def is_hit(face: int) -> bool:
    return face >= HIT


class Throw(NamedTuple):
    faces: tuple[int, ...]

    @property
    def hits(self) -> int:
        return sum(map(is_hit, self.faces))

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.faces))}: {counted(self.hits, 'hit')}"


@dataclass(frozen=True, slots=True)
class Check:
    """The rule rolls it and the forecast reads it, so the two share every modifier."""

    pool: Tally
    threshold: Tally
    against: str = "Threshold"

    @property
    def chance(self) -> float:
        return at_least(self.pool.total, self.threshold.total)

    @property
    def brief(self) -> str:
        return f"{dice(self.pool.total)} against {self.against} {self.threshold.total}"

    def __str__(self) -> str:
        reasons = "" if self.threshold.terms == (NORMAL,) else f" ({self.threshold})"
        return f"{described(self.pool)} against {self.against} {self.threshold.total}{reasons}"

    def met_by(self, throw: Throw) -> bool:
        return throw.hits >= self.threshold.total

    def shown(self, throw: Throw) -> Rolled:
        result = Result.SUCCESS if self.met_by(throw) else Result.FAILURE
        return Rolled(throw.hits, D6.sides, result, self.chance)


def pool(fighter: Fighter, stat: Stat, *modifiers: Modifier) -> Tally:
    armour = fighter.profile.armour
    return Tally(
        (titled(stat), fighter.profile.rating(stat)),
        ("Major Setback", -fighter.major_setbacks.count(stat)),
        (armour.name.lower(), -(armour.cumbersome and stat is Stat.AGILITY)),
        *passing(fighter),
        *modifiers,
    )


def passing(fighter: Fighter) -> tuple[Modifier, ...]:
    """What bears on its next roll alone."""
    return ("Dazzled", DAZZLED_DICE * fighter.dazzled), (EASE, fighter.ease)


def roll_pool(
    fighter: Fighter, tally: Tally, purpose: str, threshold: int = 0, *, against_foe: bool = False
) -> Flow[Throw]:
    """With no `threshold`, each hit counts for something."""
    faces, target = [], Target(is_hit, hits=threshold, tells_of_foe=against_foe)
    for number in range(1, tally.total + 1):
        faces.append((yield from roll(D6, f"{purpose}, die {number} of {tally.total}", fighter, target)))
    fighter.dazzled, fighter.ease = False, 0
    return Throw(tuple(faces))


@cache
def hit_odds(number: int) -> Distribution:
    """The chance of each count of hits on that many dice."""
    each = (D6.sides - HIT + 1) / D6.sides
    return {
        hits: comb(number, hits) * each**hits * (1 - each) ** (number - hits) for hits in range(number + 1)
    }


@cache
def at_least(number: int, threshold: int) -> float:
    return float(sum(chance for hits, chance in hit_odds(number).items() if hits >= threshold))


def described(tally: Tally) -> str:
    return f"{dice(tally.total)} ({tally})"


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"
