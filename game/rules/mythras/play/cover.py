"""Which hit locations an obstacle hides."""

from __future__ import annotations

from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import OBSTACLE_HEIGHT, Sighting, sight
from game.core.map.terrain import Cover
from game.rules.mythras.content.bodies import Body
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Posture

FLIMSY = 4
"""The toughness of planks. A blow that lands on anything tougher is blocked outright."""


class Obstacle(NamedTuple):
    cover: Cover = Cover.NONE
    locations: tuple[str, ...] = ()
    stops: int | None = None
    """The damage that it takes off a blow on a hidden location; None for all of it."""
    name: str = ""


IN_THE_OPEN = Obstacle()


def cover_for(
    battle: Battle, sighting: Sighting, body: Body, posture: Posture = Posture.STANDING
) -> Obstacle:
    cover = sighting.cover
    if sighting.obstacle is None or (posture is Posture.ALOFT and sighting.clear):
        return IN_THE_OPEN
    if posture in (Posture.CROUCHED, Posture.PRONE) and cover is Cover.LOW:
        cover = Cover.HIGH
    elif posture is Posture.CROUCHED:
        cover = Cover.FULL
    obstacle = sighting.terrain
    hidden = tuple(name for name, location in body.locations.items() if location.hidden_by(cover))
    return Obstacle(
        cover, hidden, obstacle.toughness if obstacle.toughness <= FLIMSY else None, obstacle.name
    )


def cover_from(battle: Battle, attacker: Fighter, target: Fighter) -> Obstacle:
    sighting = battle.sight(attacker, target)
    if sighting.clear and (attacker.aloft or (target.carried_by and sighting.cover is Cover.LOW)):
        return IN_THE_OPEN
    return cover_for(battle, sighting, target.body, target.posture)


def behind_flimsy_wall(battle: Battle, attacker: Fighter, target: Fighter) -> bool:
    """Whether all that parts them is a flimsy obstacle that the target is right behind."""
    sighting, board = battle.sight(attacker, target), battle.board
    planks, wall = sighting.terrain, sighting.obstacle
    if sighting.clear or wall is None or not planks.opaque or planks.toughness > FLIMSY:
        return False
    sides = sighting.border or (wall,)
    beyond = next((cell for cell in sides if cell != wall), wall)
    highest = max(board[attacker.cell].elevation, board[target.cell].elevation)
    return (
        all(board.grid.distance(cell, target.cell) <= 1 for cell in sides)
        and all(board[cell].elevation <= highest for cell in sides)
        and (beyond == wall or not board[beyond].opaque)
        and sight(board, beyond, target.cell).clear
    )


def cover_at_hand(battle: Battle, fighter: Fighter) -> bool:
    return battle.board.remember(_beside_cover, fighter.cell)


def _beside_cover(board: Board, cell: Cell) -> bool:
    """In the next cell or on the border, with its foot neither above the fighter nor far below."""
    level = board[cell].elevation
    return any(
        obstacle.cover in (Cover.LOW, Cover.HIGH) and 0 <= level - foot < OBSTACLE_HEIGHT
        for each in board.grid.neighbours(cell)
        for obstacle, foot in (
            (board[each], board[each].elevation),
            (board.between(cell, each), max(level, board[each].elevation)),
        )
    )


def can_duck(battle: Battle, fighter: Fighter) -> bool:
    on_its_feet = fighter.posture is Posture.STANDING and not fighter.carried_by
    return on_its_feet and cover_at_hand(battle, fighter)
