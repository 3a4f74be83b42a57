"""The d20 roll behind attacks, checks and initiative: its modifiers, its exact odds and its wording."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.core.dice import D20, Distribution
from game.core.events import Kind, Result, Rolled
from game.core.needs import Target
from game.core.questions import Flow, Roller, roll
from game.core.refereeing import EASE
from game.rules.common.modifiers import Modifier, Modifiers
from game.rules.mythcraft.content import Attribute, Condition
from game.rules.mythcraft.state import Battle, Fighter

SHAKEN = -2
STEP_OF_EASE = 2


class Keep(IntEnum):
    """Which of two d20 counts. Better and worse cancel."""

    WORSE = -1
    ONLY = 0
    BETTER = 1


_DIE_NAMES = {Keep.ONLY: "d20", Keep.BETTER: "better of 2d20", Keep.WORSE: "worse of 2d20"}
FACES: Mapping[Keep, Distribution] = {
    Keep.ONLY: dict.fromkeys(D20.totals, 1 / 20),
    Keep.BETTER: {face: (2 * face - 1) / 400 for face in D20.totals},
    Keep.WORSE: {face: (41 - 2 * face) / 400 for face in D20.totals},
}


class D20Roll(NamedTuple):
    """A d20 about to be rolled."""

    modifiers: Modifiers
    keep: Keep = Keep.ONLY

    def __str__(self) -> str:
        return f"{_DIE_NAMES[self.keep]}{self.modifiers}"

    def chance(self, difficulty: int) -> float:
        return sum(p for face, p in FACES[self.keep].items() if face + self.modifiers.total >= difficulty)

    def make(self, purpose: str, roller: Roller, target: Target | None = None) -> Flow[tuple[int, str]]:
        """The natural roll that counts, and the whole sum in words."""
        natural = yield from roll(D20, purpose, roller, target)
        shown = f"d20 {natural}"
        if self.keep:
            second = yield from roll(D20, f"{purpose}, second die", roller, target)
            shown = f"{_DIE_NAMES[self.keep]} ({natural}, {second})"
            natural = max(natural, second) if self.keep is Keep.BETTER else min(natural, second)
        if isinstance(roller, Fighter):
            roller.ease = 0
        added = self.modifiers
        return natural, f"{shown}{added} = {natural + added.total}" if added.terms else shown


def d20_roll(fighter: Fighter, attribute: Attribute | None, *more: Modifier, better: bool = False) -> D20Roll:
    """An attribute's roll, with whatever bears on every d20 that this fighter rolls."""
    modifiers = Modifiers(
        (attribute.word if attribute else "", fighter.score(attribute) if attribute else 0),
        *more,
        ("Shaken", SHAKEN * fighter.has(Condition.SHAKEN)),
        (Attribute.LUCK.word, min(0, fighter.score(Attribute.LUCK))),
        (EASE, STEP_OF_EASE * fighter.ease),
    )
    return D20Roll(modifiers, Keep(better - fighter.has(Condition.SICKENED)))


def check(battle: Battle, fighter: Fighter, attribute: Attribute, difficulty: int, doing: str) -> Flow[bool]:
    d20 = d20_roll(fighter, attribute)
    return make_check(battle, fighter, d20, attribute.word, difficulty, doing, f" ({attribute})")


def make_check(
    battle: Battle, fighter: Fighter, d20: D20Roll, name: str, difficulty: int, doing: str, short: str = ""
) -> Flow[bool]:
    target = Target(lambda natural: natural + d20.modifiers.total >= difficulty)
    natural, sum_ = yield from d20.make(f"{name}{short} check", fighter, target)
    passed = target.passes(natural)
    rolled = Rolled(natural, 20, Result.SUCCESS if passed else Result.FAILURE, d20.chance(difficulty))
    text = f"{fighter.name} {doing}: {'success' if passed else 'failure'}"
    battle.tell(
        Kind.NOTE,
        text,
        f"{name} check: {sum_} against difficulty {difficulty} (DC)",
        fighter,
        roll=rolled,
    )
    return passed
