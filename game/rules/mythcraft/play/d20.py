"""The d20 roll behind attacks, checks and initiative: its modifiers, its exact odds and its wording."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from game.core.dice import D20, Distribution
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, roll
from game.rules.common.wording import signed
from game.rules.mythcraft.content import Attribute, Condition
from game.rules.mythcraft.state import Battle, Fighter

Modifiers = tuple[tuple[str, int], ...]

SHAKEN = -2


def total(modifiers: Modifiers) -> int:
    return sum(value for _, value in modifiers)


def worded(modifiers: Modifiers) -> str:
    return "".join(f" {signed(value)} {name}" for name, value in modifiers if value)


@dataclass(frozen=True)
class Throw:
    """A d20 about to be rolled."""

    modifiers: Modifiers
    edge: int = 0
    """1 keeps the better of two dice, and −1 the worse."""

    @property
    def bonus(self) -> int:
        return total(self.modifiers)

    @property
    def faces(self) -> Distribution:
        return _faces(self.edge)

    @property
    def die(self) -> str:
        return {0: "d20", 1: "better of 2d20", -1: "worse of 2d20"}[self.edge]

    def __str__(self) -> str:
        return self.die + worded(self.modifiers)

    def chance(self, difficulty: int) -> float:
        return sum(p for face, p in self.faces.items() if face + self.bonus >= difficulty)

    def roll(self, purpose: str, roller: Fighter | None) -> Flow[tuple[int, str]]:
        """The natural roll that counts, and the whole sum in words."""
        natural = yield from roll(D20, purpose, roller)
        shown = f"d20 {natural}"
        if self.edge:
            second = yield from roll(D20, f"{purpose}, second die", roller)
            shown = f"{self.die} ({natural}, {second})"
            natural = max(natural, second) if self.edge > 0 else min(natural, second)
        added = worded(self.modifiers)
        return natural, f"{shown}{added} = {natural + self.bonus}" if added else shown


@cache
def _faces(edge: int) -> Distribution:
    ways = {face: {0: 20, 1: 2 * face - 1, -1: 41 - 2 * face}[edge] for face in D20.totals}
    return {face: count / 400 for face, count in ways.items()}


def throw_for(fighter: Fighter, attribute: Attribute | None, more: Modifiers = (), edge: int = 0) -> Throw:
    """An attribute's roll, with whatever bears on every d20 that this fighter rolls."""
    modifiers = (
        (attribute or "", fighter.score(attribute) if attribute else 0),
        *more,
        ("Shaken", SHAKEN * fighter.has(Condition.SHAKEN)),
        ("LUCK", min(0, fighter.score(Attribute.LUCK))),
    )
    return Throw(tuple(each for each in modifiers if each[1]), edge - fighter.has(Condition.SICKENED))


def check(battle: Battle, fighter: Fighter, attribute: Attribute, difficulty: int, deed: str) -> Flow[bool]:
    throw = throw_for(fighter, attribute)
    natural, sum_ = yield from throw.roll(f"{attribute} check", fighter)
    passed = natural + throw.bonus >= difficulty
    rolled = Rolled(natural, 20, Result.SUCCESS if passed else Result.FAILURE, throw.chance(difficulty))
    text = f"{fighter.name} {deed}: {'success' if passed else 'failure'}"
    battle.tell(Kind.NOTE, text, f"{attribute} check: {sum_} against DC {difficulty}", fighter, roll=rolled)
    return passed
