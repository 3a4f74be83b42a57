"""The brushes: terrain for cells, then walls and doors for between them, and levels."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial

from pygame import Rect, Surface

from game.core.map.terrain import DOOR, OPEN, Terrain
from game.files.brushes import brushes
from game.files.tiled.geometry import Orthogonal
from game.lab.answers import terrain_facts
from game.lab.ground import BorderBrush, Brush, LevelBrush
from game.ui import theme
from game.ui.board.drawing.labels import pill
from game.ui.board.terrain.relief import level_mark
from game.ui.figures.art import CELL
from game.ui.figures.wall_art import Build, build_of, wall_sprite
from game.ui.scenery import Scenery
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip

_COLUMNS, _TILE, _WORDS = 6, 38, 104
_WALLS = ("wall", "high-wall", "low-wall", "planks", "fence")


@cache
def _brushes() -> dict[str, Brush]:
    terrains = {name: brush.terrain for name, brush in brushes().items()}
    return {
        **terrains,
        "raise": LevelBrush(1),
        "lower": LevelBrush(-1),
        "no-edge": BorderBrush(OPEN),
        **{f"{name}-edge": BorderBrush(terrains[name]) for name in _WALLS},
        "door": BorderBrush(DOOR),
    }


def palette_height() -> int:
    return -(-len(_brushes()) // _COLUMNS) * (_TILE + 4) + _WORDS


def draw_palette(canvas: Canvas, room: Rect, chosen: Brush, take: Callable[[Brush], object]) -> None:
    step = (room.width - _TILE) / (_COLUMNS - 1)
    for index, (name, brush) in enumerate(_brushes().items()):
        row, column = divmod(index, _COLUMNS)
        place = Rect(room.x + round(column * step), room.y + row * (_TILE + 4), _TILE, _TILE)
        spot = Spot(f"brush:{name}", place, partial(take, brush), _described(brush))
        canvas.picture(_tile(brush, canvas.px(_TILE - 2)), *place.center)
        if brush == chosen:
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
    how = "Drag along the grid’s lines." if isinstance(chosen, BorderBrush) else "Drag on the map to paint."
    canvas.paragraph(f"{how} Esc puts the brush down.", room.x, y + 4, room.width, 14, theme.DIM)


def _described(brush: Brush) -> Tip:
    match brush:
        case LevelBrush(by):
            return Tip(
                f"{'Raise' if by > 0 else 'Lower'} the ground", "By one level, with all that is on it."
            )
        case BorderBrush(terrain) if terrain == OPEN:
            return Tip("Erase between cells", "Takes away a wall or a door.")
        case BorderBrush(terrain) if terrain == DOOR:
            return Tip("Door between cells", "Click it again to open or shut it.")
        case BorderBrush(terrain):
            return Tip(f"{terrain.name.capitalize()} between cells", _described(terrain).body)
    return Tip(brush.name.capitalize(), f"{terrain_facts(brush).capitalize() or 'No hindrance'}.")


@lru_cache(maxsize=128)
def _tile(brush: Brush, size: int) -> Surface:
    scenery = Scenery(Orthogonal(1, 1, size, size))
    scenery.paint({(0, 0): brush if isinstance(brush, Terrain) else OPEN})
    for sign in _signs(brush, size):
        scenery.picture.blit(sign, sign.get_rect(center=(size // 2, size // 2)))
    return scenery.picture


def _signs(brush: Brush, size: int) -> Iterator[Surface]:
    match brush:
        case LevelBrush(by):
            yield pill("", "arrow-up-bold" if by > 0 else "arrow-down-bold", theme.BONE, size / 30)
        case BorderBrush(terrain) if terrain == OPEN:
            yield pill("", "eraser", theme.BONE, size / 30)
        case BorderBrush(terrain):
            build = Build.SHUT_DOOR if terrain == DOOR else build_of(terrain)
            yield wall_sprite(build, (54, -54), 1, size / CELL, dark=False).surface
        case Terrain(elevation=level) if level:
            yield level_mark(level, size / 36).surface
