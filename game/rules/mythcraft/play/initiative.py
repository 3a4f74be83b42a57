"""Initiative: 1d20 + AWR, highest first; ties go to the higher AWR, and then to a roll-off."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.core.dice import D20
from game.core.events import Kind, Rolled
from game.core.questions import Flow, roll
from game.rules.common.roll_off import roll_off
from game.rules.mythcraft.content import Attribute
from game.rules.mythcraft.play.d20 import d20_roll
from game.rules.mythcraft.state import Battle, Fighter, Place

_LOSES_TIES = -100


def roll_initiative(battle: Battle) -> Flow[None]:
    places = []
    for fighter in battle.fighters.values():
        if fighter.fighting:
            places.append((yield from _roll(battle, fighter)))
    places += [Place(each.initiative, None, index) for index, each in enumerate(battle.situation.phenomena)]
    places.sort(key=lambda place: _rank(battle, place), reverse=True)
    order: list[Place] = []
    for _, tied in groupby(places, key=lambda place: _rank(battle, place)):
        order += yield from _roll_off(battle, list(tied))
    battle.order = order


def admit(battle: Battle, fighter: Fighter) -> Flow[None]:
    """A newcomer rolls like anyone else, and first acts when its place next comes up."""
    if any(place.fighter == fighter.id for place in battle.order):
        return
    place = yield from _roll(battle, fighter)
    mine, index = _rank(battle, place), 0
    for other in battle.order:
        theirs = _rank(battle, other)
        if mine > theirs or (mine == theirs and (yield from _roll_off(battle, [other, place]))[0] is place):
            break
        index += 1
    battle.order.insert(index, place)
    battle.cursor += index <= battle.cursor


def _roll(battle: Battle, fighter: Fighter) -> Flow[Place]:
    d20 = d20_roll(fighter, Attribute.AWR)
    natural, sum_ = yield from d20.make("Initiative", fighter)
    total = natural + d20.modifiers.total
    battle.tell(Kind.NOTE, f"{fighter.name} has initiative {total}", sum_, fighter, roll=Rolled(natural, 20))
    return Place(total, fighter.id)


def _rank(battle: Battle, place: Place) -> tuple[int, int]:
    if place.fighter is None:
        return place.initiative, _LOSES_TIES - place.phenomenon
    return place.initiative, battle.fighters[place.fighter].score(Attribute.AWR)


def _roll_off(battle: Battle, tied: Sequence[Place]) -> Flow[list[Place]]:
    """The tied in order of a plain d20 each. Those who tie again roll again."""
    return roll_off(battle, tied, partial(_roll_plain, battle))


def _roll_plain(battle: Battle, place: Place) -> Flow[int]:
    assert place.fighter
    fighter = battle.fighters[place.fighter]
    natural = yield from roll(D20, "Initiative roll-off", fighter)
    detail = f"Tied at {place.initiative} with the same Awareness: a plain d20"
    battle.tell(Kind.NOTE, f"{fighter.name} rolls off: {natural}", detail, fighter, roll=Rolled(natural, 20))
    return natural
