"""Height as a map-maker marks it: strokes down a slope, teeth along a cliff, and the level in figures."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product
from statistics import mode

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface, Vector2, draw, transform

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.files.tiled.geometry import Geometry
from game.ui import theme
from game.ui.figures.art import CELL, BlitBatch, Sprite

_SMALLEST_CELL, _SMALLEST_NUMBERED_CELL = 10, 26
"""In pixels."""
_LIP = "#fff4d6"
_MARK_PLACE = Vector2(-0.27, -0.27)
"""From a cell's centre, in cells: clear of whoever stands there."""
_BASE_PLACE = Vector2(-0.4, 0.12)
_LIGHT_MAP_CELL = 16
_SHADOW = Vector2(3.5, 2.5)
"""Of one level, in the light map's pixels."""
_MOST_LEVELS, _PALING, _DIMMING, _IN_SHADOW = 3, 13, 28, 0.62


def draw_relief(surface: Surface, board: Board, geometry: Geometry, part: Rect, zoom: float) -> None:
    """The surface shows that `part` of the map's picture, enlarged by `zoom`."""
    if geometry.cell_size * zoom < _SMALLEST_CELL:
        return
    unit = geometry.cell_size / CELL
    for cell in _cells_in(part, board, geometry):
        centre, level = Vector2(geometry.centre(cell)), board[cell].elevation
        at = (centre - part.topleft) * zoom
        others = [other for other in board.grid.sides(cell) if _differs(board, cell, other)]
        for above in (other for other in others if board[other].elevation > level and board.fits(cell)):
            start, end = (_whole((corner - centre) / unit) for corner in geometry.edge(cell, above))
            _drop(start, end, board[above].elevation - level > 1, unit * zoom).draw(surface, at)
        if others and board.fits(cell):
            draw_level(surface, level, at, geometry.cell_size * zoom)


def draw_level(surface: Surface | BlitBatch, level: int, centre: Vector2, cell_pixels: float) -> None:
    if level and cell_pixels >= _SMALLEST_NUMBERED_CELL:
        level_mark(level, cell_pixels / CELL).draw(surface, centre + _MARK_PLACE * cell_pixels)


def draw_level_by_base(
    surface: BlitBatch, level: int, foot: Vector2, cell_pixels: float, *, leftward: bool
) -> None:
    """A figure may hide the ground's own mark. This one lies behind it, as its cover badge lies in front."""
    if level and cell_pixels >= _SMALLEST_NUMBERED_CELL:
        place = _BASE_PLACE.reflect((1, 0)) if leftward else _BASE_PLACE
        level_mark(level, cell_pixels / CELL).draw(surface, foot + place * cell_pixels)


def light_by_height(picture: Surface, board: Board, geometry: Geometry) -> None:
    """High ground is paler than the usual level, low ground darker, and each rise casts a shadow."""
    levels = {cell: terrain.elevation for cell, terrain in board.terrain.items()}
    usual, scale = mode(levels.values()), _LIGHT_MAP_CELL / geometry.cell_size
    shade, glow = (Surface(Vector2(geometry.size) * scale, depth=32) for _ in range(2))
    shade.fill("white")

    def paint(layer: Surface, cell: Cell, grey: float, shift: float = 0) -> None:
        corners = [Vector2(corner) * scale + _SHADOW * shift for corner in geometry.corners(cell)]
        draw.polygon(layer, [round(grey)] * 3, corners)

    for level, group in groupby(sorted(levels, key=levels.__getitem__), levels.__getitem__):
        cells, above = list(group), max(min(level - usual, _MOST_LEVELS), -_MOST_LEVELS)
        light = 255 + _DIMMING * min(above, 0)
        for cell in cells:
            drop = max((level - levels.get(other, level) for other in board.grid.sides(cell)), default=0)
            if drop > 0:
                paint(shade, cell, light * _IN_SHADOW, min(drop, _MOST_LEVELS))
        for cell in cells:
            paint(shade, cell, light)
            paint(glow, cell, _PALING * max(above, 0))
    for layer, blend in ((shade, BLEND_RGB_MULT), (glow, BLEND_RGB_ADD)):
        picture.blit(transform.smoothscale(layer, picture.size), (0, 0), special_flags=blend)


def _differs(board: Board, cell: Cell, other: Cell) -> bool:
    """A wall hides the ground that it stands on."""
    return not board[other].opaque and board[other].elevation != board[cell].elevation


def _cells_in(part: Rect, board: Board, geometry: Geometry) -> Iterator[Cell]:
    corners = (part.topleft, part.topright, part.bottomleft, part.bottomright)
    xs, ys = zip(*map(geometry.nearest, corners), strict=True)
    cells = product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2))
    return (cell for cell in cells if cell in board)


def _whole(point: Vector2) -> tuple[int, int]:
    return round(point.x), round(point.y)


@lru_cache(maxsize=64)
def _drop(first: tuple[int, int], last: tuple[int, int], cliff: bool, scale: float) -> Sprite:
    """Along one edge of the lower cell, about that cell's centre."""
    start, end = Vector2(first), Vector2(last)
    along = (end - start).normalize()
    down = max(along.rotate(90), along.rotate(-90), key=lambda way: -way.dot(start))
    count = round(start.distance_to(end) / (13 if cliff else 11))
    half = along * (start.distance_to(end) / count / 2 if cliff else 1.5)
    shapes = [
        _shape([start, end, end + down * deep, start + down * deep], 0.1 if cliff else 0.05)
        for deep in (7, 13, 19)
    ]
    for index in range(count):
        root = start.lerp(end, (index + 0.5) / count)
        tip = root + down * (14 if cliff else (13, 8)[index % 2])
        shapes.append(_shape([root - half, root + half, tip], 0.82 if cliff else 0.5))
    course = f'd="M{start.x} {start.y}L{end.x} {end.y}"'
    for colour, width, opacity in ((theme.INK, 5, 0.85), (_LIP, 2.2, 0.95)) if cliff else ((_LIP, 1.6, 0.6),):
        shapes.append(f'<path {course} stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>')
    return Sprite.of("".join(shapes), (-CELL, -CELL, 2 * CELL, 2 * CELL), scale).cropped()


def _shape(points: list[Vector2], opacity: float) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polygon points="{listed}" fill="{theme.INK}" fill-opacity="{opacity}"/>'


@lru_cache(maxsize=64)
def level_mark(level: int, scale: float) -> Sprite:
    """An arrowhead up or down, and the number of levels."""
    scale = max(min(scale, 0.5 + scale / 3), 0.62)
    figure = theme.text(str(abs(level)), round(13 * scale), _LIP, "semibold")
    width, rise = 15 + figure.width / scale, 3.5 if level > 0 else -3.5
    plate = (
        f'<rect x="-11" y="-7.5" width="{width}" height="15" rx="5" fill="{theme.INK}" fill-opacity=".6"/>'
    )
    arrow = f'<path d="M-8.5 {rise}h8l-4 {-2 * rise}Z" fill="{_LIP}"/>'
    sprite = Sprite.of(plate + arrow, (-11, -8, width, 16), scale)
    sprite.surface.blit(figure, figure.get_rect(midleft=(scale - sprite.offset[0], -sprite.offset[1])))
    return sprite
