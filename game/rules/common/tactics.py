"""What the systems' tactics share: trying out places to strike from, and taking a suggestion on trust."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from game.core.battle import Battle
from game.core.fighter import Fighter, Status
from game.core.questions import FREE, Intent, Option, Question
from game.core.storage import clone
from game.core.tactics import Appraisal

B = TypeVar("B", bound=Battle[Any])

IDLE = 0.0
"""The worth of what a fighter does when there is nothing to strike and nowhere to go."""
FREE_GAIN = 2.0
"""The worth of what costs nothing, and so comes before everything else."""
_PLACES_PER_FOE = 10
_WORTH_MOVING = 0.9
_PROVOKING = 0.15
_ROOM_TO_SHOOT = 2

_TRUSTED = {
    Intent.READY: "Nothing else can be done well until this is.",
    Intent.SUPPORT: "It helps the side more than a blow would.",
    Intent.HINDER: "It hampers the enemy more than a blow would.",
}


def as_seen(battle: B, fighter: Fighter) -> B:
    """A copy to try things out on, without the foes whom the fighter cannot see."""
    seen = clone(battle)
    for other in seen.fighters.values():
        if other.on_board and not battle.visible(other, fighter.side):
            other.status = Status.AWAITED
    return seen


def places_to_strike(
    battle: Battle[Any], fighter: Fighter, moves: Iterable[Option], reach: int
) -> Iterator[tuple[Option, list[str]]]:
    """The first few moves that end within so many cells of each foe, with the ids of the foes so near."""
    room = {foe: _PLACES_PER_FOE for foe in battle.known_foes(fighter) if not foe.steed}
    for move in moves:
        near = [foe for foe, left in room.items() if left and battle.gap(fighter, foe, move.cell) <= reach]
        for foe in near:
            room[foe] -= 1
        if near:
            yield move, [foe.id for foe in near]


def after_moving(gain: float, *, provokes: bool) -> float:
    """What a blow is worth if a move must come first."""
    return gain * _WORTH_MOVING - _PROVOKING * provokes


def out_of_the_melee(
    battle: Battle[Any], archer: Fighter, foes: Sequence[Fighter], moves: Iterable[Option]
) -> list[Option]:
    """The moves that give room to shoot. There are none to make unless a foe is adjacent."""
    if not any(battle.gap(archer, foe) == 1 for foe in foes):
        return []
    return [m for m in moves if all(battle.gap(archer, foe, m.cell) > _ROOM_TO_SHOOT for foe in foes)]


def among(question: Question, options: Iterable[Option]) -> Question:
    """The same question with fewer options, to learn which of those the rule of thumb would pick."""
    return Question(question.kind, question.side, question.fighter, "", tuple(options), question.role)


def on_trust(suggestion: Option, worth: float) -> Iterator[Appraisal]:
    """The rule of thumb already knows when to stand up, heal or use a gift."""
    if reason := _TRUSTED.get(suggestion.intent):
        yield Appraisal(suggestion, worth, "It costs nothing." if suggestion.price == FREE else reason)
