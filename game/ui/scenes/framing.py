"""Keeps the fighters whom the player needs clear of the panels."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.core.battle import Status
from game.core.map.grid import Cell
from game.core.view import View
from game.ui.board.camera import Camera

ZOOM_STEP = 1.2
_SMALLEST_CELL, _SMALLEST_CELL_IN_MELEE = 42, 56
"""In interface units: the camera pulls back no further than this for fighters who are only bystanders."""
_MELEE_CELLS = 4.5


class Framing:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.steered = False
        """The player has moved the camera, which now moves only when it must."""
        self._zoomed = False

    def pan(self, dx: float, dy: float) -> None:
        self.steered = True
        self.camera.pan(dx, dy)

    def zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        self.steered = self._zoomed = True
        self.camera.zoom_by(ZOOM_STEP**steps, about)

    def show_everyone(self, view: View) -> None:
        """And every place that an objective marks."""
        self.steered = self._zoomed = False
        self.camera.frame([*_standing(view), *(cell for goal in view.objectives for cell in goal.cells)])

    def attend(self, needed: Sequence[Cell], view: View, scale: float) -> None:
        """Bring these cells into sight, and with them as many of the nearest fighters as fit.

        A zoom that the player has set is kept, even if it leaves room for the last cell only.
        """
        cells, geometry, area = list(needed), self.camera.geometry, self.camera.area
        if cells and not self.steered:
            middle = sum(map(Vector2, map(geometry.centre, cells)), Vector2()) / len(cells)
            melee = len(set(cells)) > 1 and max(self._span(cells).size) <= _MELEE_CELLS * geometry.cell_size
            smallest = _SMALLEST_CELL_IN_MELEE if melee else _SMALLEST_CELL
            room = Vector2(area.size) / (smallest * scale) * geometry.cell_size
            for cell in sorted(_standing(view), key=lambda cell: middle.distance_to(geometry.centre(cell))):
                span = self._span([*cells, cell])
                if span.width <= room.x and span.height <= room.y:
                    cells.append(cell)
        margin = -2 * self.camera.cell_pixels
        if self.steered and all(
            area.inflate(margin, margin).collidepoint(self.camera.point(c)) for c in cells
        ):
            return
        (self.camera.follow if self._zoomed else self.camera.keep_in_view)(cells)

    def _span(self, cells: Sequence[Cell]) -> Rect:
        geometry = self.camera.geometry
        size = (2 * geometry.cell_size, 2 * geometry.cell_size)
        first, *others = (Rect(geometry.centre(cell), size) for cell in cells)
        return first.unionall(others)


def _standing(view: View) -> list[Cell]:
    return [cell for fighter in view.fighters if fighter.status is Status.FIGHTING for cell in fighter.cells]
