"""Whether two sides could fight on a board."""

from __future__ import annotations

from game.core.map.board import Board
from game.core.map.deployment import joined_zones, largest_arena, with_room_for
from game.core.map.terrain import Water

_FIGHTERS = 10
_ROOM, _SHARE = 24, 8
"""The cells that a fight needs, or on a small map one cell in so many."""


def faults_of_board(board: Board, *, afloat: bool) -> list[str]:
    """A board is judged as `--map` would lay it. Deep water is room only where the fight may be `afloat`."""
    if not any(map(board.fits, board.terrain)):
        return ["every cell blocks movement, so nobody can stand on this map"]
    board = with_room_for(board, _FIGHTERS)
    ground = [cell for cell, each in board.terrain.items() if afloat or each.water is not Water.DEEP]
    room, needed = len(largest_arena(board, ground)), min(_ROOM, len(board.terrain) // _SHARE)
    if room < needed:
        largest = (
            f"the largest stretch of {'open' if afloat else 'dry'} ground has {room} cell{'s' * (room != 1)}"
        )
        return [f"there is no room to fight: {largest}, and a fight needs {needed}"]
    if len(board.zones) > 1 and not joined_zones(board, 2):
        first, second, *_ = board.zones
        return [f'nobody can walk between the zones "{first}" and "{second}", where the sides should start']
    return []
