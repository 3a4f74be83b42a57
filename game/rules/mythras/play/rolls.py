"""The arithmetic of d100 rolls: grades, levels of success, opposed and differential rolls, and their odds."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.events import Result, Rolled
from game.rules.common.modifiers import Modifier, Modifiers
from game.rules.mythras.content.ladders import Grade, divide

FACES = range(1, 101)
_MULTIPLIERS = {
    Grade.AUTOMATIC: (1, 1),
    Grade.VERY_EASY: (2, 1),
    Grade.EASY: (3, 2),
    Grade.STANDARD: (1, 1),
    Grade.HARD: (2, 3),
    Grade.FORMIDABLE: (1, 2),
    Grade.HERCULEAN: (1, 10),
    Grade.HOPELESS: (0, 1),
}


class Level(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    def __str__(self) -> str:
        return self.name.lower()


def level_of(die: int, skill: int) -> Level:
    if die == 100 or (die == 99 and skill <= 100):
        return Level.FUMBLE
    if die >= 96:
        return Level.FAILURE
    if die <= divide(skill, 10):
        return Level.CRITICAL
    return Level.SUCCESS if die <= max(skill, 5) else Level.FAILURE


def effects_won(attack: Level, defense: Level) -> int:
    """The differential roll: special effects for the attacker, or if negative for the defender."""
    return attack - defense if max(attack, defense) >= Level.SUCCESS else 0


def excess(*skills: int) -> int:
    """What everyone in a contest loses when the best of them is over 100."""
    return max(0, max(skills) - 100)


Difficulty = tuple[Grade, str]
"""A grade that a circumstance sets, and its name. Only the worst counts."""
Cap = tuple[int, str]


Standing = tuple[Level, int, int]
"""What decides an opposed roll: the level of success, then the die, then the skill."""


class Skill(NamedTuple):
    """A skill as it stands for one roll, with the reasons why."""

    name: str
    base: int
    value: int
    grade: Grade = Grade.STANDARD
    reasons: tuple[str, ...] = ()

    @classmethod
    def graded(
        cls,
        name: str,
        base: int,
        difficulties: Iterable[Difficulty] = (),
        shifts: Iterable[Modifier] = (),
        caps: Iterable[Cap] = (),
    ) -> Skill:
        """Caps come first, then the worst difficulty alone, then every shift of a grade or more."""
        capped, reasons = base, []
        for cap, why in caps:
            if cap < capped:
                capped = cap
                reasons.append(f"capped at {cap} by {why}")
        grade, why = max(difficulties, default=(Grade.STANDARD, ""), key=lambda each: each[0])
        if grade is not Grade.STANDARD:
            reasons.append(why)
        if Grade.AUTOMATIC < grade < Grade.HOPELESS:
            harder = Modifiers(*shifts)
            reasons += [why for why, _ in harder.terms]
            grade = max(Grade.VERY_EASY, grade.shift(harder.total))
        times, over = _MULTIPLIERS[grade]
        return cls(name, base, divide(capped * times, over), grade, tuple(reasons))

    def __str__(self) -> str:
        grade = "" if self.grade is Grade.STANDARD else f", {self.grade}"
        return f"{self.name} {self.base}{grade}" + (f" ({', '.join(self.reasons)})" if self.reasons else "")

    @property
    def possible(self) -> bool:
        return self.grade is not Grade.HOPELESS

    @property
    def rolled(self) -> bool:
        return Grade.AUTOMATIC < self.grade < Grade.HOPELESS

    def level(self, die: int, cut: int = 0) -> Level:
        if self.rolled:
            return level_of(die, self.value - cut)
        return Level.SUCCESS if self.possible else Level.FAILURE

    def odds(self, cut: int = 0) -> Mapping[Level, float]:
        return _level_odds(self.value - cut) if self.rolled else {self.level(0): 1.0}

    def chance(self, cut: int = 0) -> float:
        return sum(p for level, p in self.odds(cut).items() if level >= Level.SUCCESS)


@dataclass(frozen=True, slots=True)
class Check:
    """A skill roll that has been made."""

    skill: Skill
    die: int
    cut: int = 0
    """Taken off the skill because someone in the contest is over 100."""

    def __str__(self) -> str:
        if not self.skill.rolled:
            return str(self.skill)
        cut = f", −{self.cut} for a skill over 100" if self.cut else ""
        return f"{self.die:02} vs {self.skill.value - self.cut} · {self.skill}{cut}"

    @property
    def level(self) -> Level:
        return self.skill.level(self.die, self.cut)

    @property
    def succeeded(self) -> bool:
        return self.level >= Level.SUCCESS

    @property
    def rank(self) -> Standing:
        return self.level, self.die, self.skill.value

    @property
    def shown(self) -> Rolled | None:
        if not self.skill.rolled:
            return None
        return Rolled(self.die, 100, Result[self.level.name], self.skill.chance(self.cut))

    def shown_against(self, other: Check | None) -> Rolled | None:
        """As `shown`, but a success that `other` beats counts as a failure."""
        if not (self.skill.rolled and other and other.succeeded):
            return self.shown
        level = min(self.level, Level.FAILURE) if other.beats(self) else self.level
        return Rolled(self.die, 100, Result[level.name], chance_to_withstand(self.skill, other, self.cut))

    def facing(self, other: Skill) -> Check:
        """This roll as it stands once `other` is rolled against it."""
        return replace(self, cut=excess(self.skill.value, other.value))

    def beats(self, other: Check) -> bool:
        """The opposed roll, which only a success can win."""
        return self.succeeded and self.rank > other.rank

    def withstands(self, other: Check | None) -> bool:
        """Whether this resists `other`. A dead heat goes to the one resisting."""
        return self.succeeded and not (other and other.beats(self))


@lru_cache(maxsize=512)
def _level_odds(skill: int) -> Mapping[Level, float]:
    return {level: count / 100 for level, count in Counter(level_of(die, skill) for die in FACES).items()}


def effect_odds(attack: int, parry: int) -> dict[int, float]:
    """The chance of each result of `effects_won`, from -3 to 3, when the defender always parries."""
    odds = dict.fromkeys(range(-3, 4), 0.0)
    cut = excess(attack, parry)
    for attack_level, p in _level_odds(attack - cut).items():
        for parry_level, q in _level_odds(parry - cut).items():
            odds[effects_won(attack_level, parry_level)] += p * q
    return {won: round(chance, 4) for won, chance in odds.items()}


@lru_cache(maxsize=1024)
def _ranks(skill: Skill, cut: int) -> list[Standing]:
    """What each face of the die would come to, from the worst to the best."""
    return sorted((skill.level(die, cut), die, skill.value) for die in FACES)


def chance_to_withstand(skill: Skill, against: Check | None, cut: int = 0) -> float:
    bar = against.rank if against and against.succeeded else (Level.SUCCESS, 0, 0)
    return (len(FACES) - bisect_left(_ranks(skill, cut), bar)) / len(FACES)


@lru_cache(maxsize=1024)
def chance_to_beat(mine: Skill, theirs: Skill) -> float:
    """The chance of winning an opposed roll that neither has made yet."""
    cut = excess(mine.value, theirs.value)
    rivals = _ranks(theirs, cut)
    wins = sum(bisect_left(rivals, rank) for rank in _ranks(mine, cut) if rank[0] >= Level.SUCCESS)
    return wins / len(FACES) ** 2
