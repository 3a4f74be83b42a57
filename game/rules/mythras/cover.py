"""Which hit locations an obstacle hides."""

from __future__ import annotations

from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import Sighting, sight
from game.core.map.terrain import Cover
from game.rules.mythras.bodies import Body
from game.rules.mythras.state import Fight, Posture, Warrior

FLIMSY = 4
"""The toughness of planks. A blow that lands on anything tougher is blocked outright."""


class Screen(NamedTuple):
    cover: Cover = Cover.NONE
    locations: tuple[str, ...] = ()
    stops: int | None = None
    """The damage that it takes off a blow on a hidden location; None for all of it."""
    name: str = ""


IN_THE_OPEN = Screen()


def screen_for(fight: Fight, sighting: Sighting, body: Body, posture: Posture = Posture.STANDING) -> Screen:
    cover = sighting.cover
    if sighting.obstacle is None or (posture is Posture.ALOFT and sighting.clear):
        return IN_THE_OPEN
    if posture in (Posture.CROUCHED, Posture.PRONE) and cover is Cover.LOW:
        cover = Cover.HIGH
    elif posture is Posture.CROUCHED:
        cover = Cover.FULL
    obstacle = fight.board[sighting.obstacle]
    hidden = tuple(name for name, location in body.locations.items() if location.hidden_by(cover))
    return Screen(cover, hidden, obstacle.toughness if obstacle.toughness <= FLIMSY else None, obstacle.name)


def screen(fight: Fight, attacker: Warrior, target: Warrior) -> Screen:
    sighting = fight.sight(attacker, target)
    if sighting.clear and (attacker.aloft or (target.carried_by and sighting.cover is Cover.LOW)):
        return IN_THE_OPEN
    return screen_for(fight, sighting, target.body, target.posture)


def behind_flimsy_wall(fight: Fight, attacker: Warrior, target: Warrior) -> bool:
    """Whether all that parts them is a flimsy obstacle that the target is right behind."""
    sighting, board = fight.sight(attacker, target), fight.board
    wall = sighting.obstacle
    return (
        not sighting.clear
        and wall is not None
        and board[wall].toughness <= FLIMSY
        and board.grid.distance(wall, target.cell) == 1
        and sight(board, wall, target.cell).clear
    )


def cover_at_hand(fight: Fight, warrior: Warrior) -> bool:
    return fight.board.remember(_beside_cover, warrior.cell)


def _beside_cover(board: Board, cell: Cell) -> bool:
    return any(board[each].cover in (Cover.LOW, Cover.HIGH) for each in board.grid.neighbours(cell))


def can_duck(fight: Fight, warrior: Warrior) -> bool:
    on_its_feet = warrior.posture is Posture.STANDING and not warrior.carried_by
    return on_its_feet and cover_at_hand(fight, warrior)
