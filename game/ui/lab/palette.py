"""The terrain brushes, as tiles to pick from."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.core.map.terrain import Terrain
from game.files.brushes import brushes
from game.files.tiled.geometry import Orthogonal
from game.lab.answers import facts_of
from game.ui import theme
from game.ui.scenery import Scenery
from game.ui.widgets.attention import Spot, Tip
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.canvas import Canvas

_COLUMNS, _TILE, _WORDS = 6, 38, 104
PALETTE_HEIGHT = -(-len(brushes()) // _COLUMNS) * (_TILE + 4) + _WORDS


def draw_palette(canvas: Canvas, room: Rect, chosen: Terrain, take: Callable[[Terrain], object]) -> None:
    step = (room.width - _TILE) / (_COLUMNS - 1)
    for index, (name, brush) in enumerate(brushes().items()):
        row, column = divmod(index, _COLUMNS)
        place = Rect(room.x + round(column * step), room.y + row * (_TILE + 4), _TILE, _TILE)
        spot = Spot(f"brush:{name}", place, partial(take, brush.terrain), _described(brush.terrain))
        canvas.picture(_tile(brush.terrain, canvas.px(_TILE - 2)), *place.center)
        if brush.terrain == chosen:
            canvas.box(place, None, theme.BRIGHT_GOLD, 4, 3)
            canvas.icon("check-circle", place.right - 9, place.y + 9, 16, theme.BRIGHT_GOLD)
        else:
            canvas.box(place, None, theme.WHITE if canvas.lit(spot.name) else theme.EDGE, 3)
        focus_ring(canvas, spot)
        canvas.add(spot)
    about = _described(chosen)
    y = canvas.paragraph(
        about.title, room.x, room.bottom - _WORDS + 2, room.width, 16, theme.GOLD, "semibold"
    )
    y = canvas.paragraph(about.body, room.x, y, room.width, 14)
    canvas.paragraph(
        "Drag on the map to paint. Esc puts the brush down.", room.x, y + 4, room.width, 14, theme.DIM
    )


def _described(terrain: Terrain) -> Tip:
    return Tip(terrain.name.capitalize(), f"{facts_of(terrain).capitalize() or 'No hindrance'}.")


@lru_cache(maxsize=128)
def _tile(terrain: Terrain, size: int) -> Surface:
    scenery = Scenery(Orthogonal(1, 1, size, size))
    scenery.paint({(0, 0): terrain})
    return scenery.picture
