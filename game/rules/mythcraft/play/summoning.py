"""Fighters who join in mid-battle, called by a summoner or sent by a horde."""

from __future__ import annotations

from itertools import count

from game.core.content import slug
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow
from game.core.room import nearest_free
from game.core.sides import MOST_FIGHTERS, Entrant
from game.core.start import enlist
from game.rules.common.rounds import bring_in
from game.rules.mythcraft.content import Character
from game.rules.mythcraft.state import Battle, Fighter


def called(battle: Battle, caller: str) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if fighter.called_by == caller]


def standing(battle: Battle, caller: str) -> int:
    return sum(fighter.fighting for fighter in called(battle, caller))


def call_up(battle: Battle, character: Character, side: str, near: Cell, caller: str) -> Flow[None]:
    names = (f"{character.name} {number}" for number in count(1))
    name = next(name for name in names if slug(name) not in battle.fighters)
    entrant = Entrant(id=slug(name), name=name, side=side, profile=character, cell=near)
    newcomer: Fighter = enlist(battle.setup, entrant)
    cell = nearest_free(battle, newcomer, near)
    if cell is None or len(battle.fighters) >= MOST_FIGHTERS:
        battle.tell(Kind.NOTE, f"There is no room for another {character.name.lower()}")
        return
    newcomer.cell, newcomer.called_by = cell, caller
    yield from bring_in(battle, newcomer)
