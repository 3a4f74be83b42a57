"""Stacked advantage, and the d20 rolls that use it: checks, saves and rolls to hit."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from game.core.dice import D20, Dice, Distribution
from game.core.events import Kind, Result, Rolled
from game.core.needs import Target
from game.core.questions import Flow, Roller, roll
from game.core.refereeing import EASE
from game.rules.beldora.content import Skill
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.modifiers import Modifier, Modifiers

MOST_LEVELS = 3
CRITICAL_MARGIN = 10
CRITICAL: Modifier = ("critical", 1)


class Advantage(Modifiers):
    """Levels of advantage (positive) and disadvantage (negative). Each stacks to three; then they cancel."""

    def __init__(self, *terms: Modifier) -> None:
        super().__init__(*terms)
        advantage = sum(levels for _, levels in self.terms if levels > 0)
        self.total = min(advantage, MOST_LEVELS) - min(advantage - self.total, MOST_LEVELS)

    def __str__(self) -> str:
        name = f"{'advantage' if self.total > 0 else 'disadvantage'} {abs(self.total)}"
        return f"{name if self.total else 'even'}: {', '.join(self.listed())}" if self.terms else ""


EVEN = Advantage()


def eased(fighter: Fighter) -> Modifier:
    return EASE, fighter.ease


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Dice
    faces: tuple[int, ...]
    bonus: Modifiers
    advantage: Advantage

    @property
    def natural(self) -> int:
        return max(self.faces) if self.advantage.total > 0 else min(self.faces)

    @property
    def total(self) -> int:
        return self.natural + self.bonus.total

    def __str__(self) -> str:
        kept = "best" if self.advantage.total > 0 else "worst"
        among = f", the {kept} of {'/'.join(map(str, self.faces))}" if len(self.faces) > 1 else ""
        advantage = f" ({self.advantage})" if self.advantage.terms else ""
        added = f"{self.bonus} = {self.total}" if self.bonus.terms else ""
        return f"d{self.dice.sides} {self.natural}{among}{advantage}{added}"

    def shown(self, succeeded: bool, chance: float | None = None) -> Rolled:
        result = Result.SUCCESS if succeeded else Result.FAILURE
        return Rolled(self.natural, self.dice.sides, result, chance)


def throw(
    dice: Dice,
    bonus: Modifiers,
    advantage: Advantage,
    purpose: str,
    roller: Roller,
    target: Target | None = None,
) -> Flow[Throw]:
    """One die, and one more for each net level of advantage or disadvantage."""
    number = abs(advantage.total) + 1
    faces = []
    for die in range(1, number + 1):
        faces.append(
            (yield from roll(dice, purpose + (f" ({die} of {number})" * (number > 1)), roller, target))
        )
    if dice == D20 and isinstance(roller, Fighter):
        roller.ease = 0
    return Throw(dice, tuple(faces), bonus, advantage)


@cache
def kept_die(sides: int, net: int) -> Distribution:
    """The distribution of the die that `throw` keeps."""
    number = abs(net) + 1
    best = {face: (face**number - (face - 1) ** number) / sides**number for face in range(1, sides + 1)}
    return best if net >= 0 else {face: best[sides + 1 - face] for face in best}


@cache
def chance_of(least: int, net: int = 0) -> float:
    """The chance that the kept d20 shows at least this."""
    return min(1.0, sum(chance for face, chance in kept_die(20, net).items() if face >= least))


def check_chance(fighter: Fighter, skill: Skill, dc: int, advantage: Advantage = EVEN) -> float:
    return chance_of(dc - fighter.rating(skill), advantage.plus(eased(fighter)).total)


def describe_check(fighter: Fighter, skill: Skill, dc: int) -> str:
    return f"{skill.capitalize()} against {dc} ({check_chance(fighter, skill, dc):.0%})"


def roll_check(
    battle: Battle, fighter: Fighter, skill: Skill, dc: int, aim: str, advantage: Advantage = EVEN
) -> Flow[Throw]:
    """A skill check or a save, logged. `aim` finishes the sentence "She tries to ..."."""
    return roll_with(battle, fighter, skill.capitalize(), Modifiers(fighter.skill(skill)), dc, aim, advantage)


def roll_with(
    battle: Battle,
    fighter: Fighter,
    name: str,
    bonus: Modifiers,
    dc: int,
    aim: str,
    advantage: Advantage = EVEN,
) -> Flow[Throw]:
    advantage = advantage.plus(eased(fighter))
    chance = chance_of(dc - bonus.total, advantage.total)
    target = Target(lambda natural: natural + bonus.total >= dc)
    thrown = yield from throw(D20, bonus, advantage, f"{name} to {aim}", fighter, target)
    passed = target.passes(thrown.natural)
    battle.tell(
        Kind.NOTE,
        f"{fighter.name} {'manages' if passed else 'fails'} to {aim}",
        f"{name}: {thrown} against difficulty {dc} (DC)",
        fighter,
        roll=thrown.shown(passed, chance),
    )
    return thrown


def check(
    battle: Battle, fighter: Fighter, skill: Skill, dc: int, aim: str, advantage: Advantage = EVEN
) -> Flow[bool]:
    return (yield from roll_check(battle, fighter, skill, dc, aim, advantage)).total >= dc


def hits(natural: int, total: int, ac: int) -> bool:
    return natural == 20 or (natural != 1 and total > ac)


def is_critical(natural: int, total: int, ac: int) -> bool:
    return natural == 20 or total >= ac + CRITICAL_MARGIN
