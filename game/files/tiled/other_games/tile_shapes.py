"""The shapes that Tiled's collision editor gives a tile, laid on the board wherever the tile is."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.core.map.grid import Border, Cell, border
from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.footprints import Footprints
from game.files.tiled.geometry import Geometry, Hexagonal, Point, Slot
from game.files.tiled.gids import Flip, GidTable, PlacedTile, TilesetCache
from game.files.tiled.objects import MapObject, ObjectCleaner, Shape, map_object
from game.files.tiled.pytmx_parser import parse, rotated
from game.files.tiled.terrain_guesses import Role, solidity, suggested_by
from game.files.tiled.tilesets import Tile

_LEAST_SHARE = 0.1
"""Of a cell. A smaller shape that misses the centre is a pebble."""
_HARMLESS = (Role.MARKER, Role.DECORATION, Role.OVERHEAD, Role.WALKABLE, Role.FLOOR)
_NO_OFFSET = (0, 0)


class Obstruction(NamedTuple):
    cells: list[Cell]
    borders: dict[Border, Cell]
    """Each with the cell that its line runs through."""


class TileShapes:
    def __init__(self, geometry: Geometry, footprints: Footprints, note: Callable[[str], object]) -> None:
        self._geometry, self._footprints, self._note = geometry, footprints, note
        self._cleaner = ObjectCleaner(TilesetCache())
        self._shapes: dict[Tile, list[MapObject]] = {}
        # A tile is laid once in the middle of a wide map, and what it blocks there is moved to each slot.
        self._wide = replace(geometry, columns=limits.SIDE, rows=limits.SIDE)
        self._wide_footprints = Footprints(self._wide)
        self._patterns: dict[object, Obstruction] = {}

    def of(self, tile: Tile) -> list[MapObject]:
        """Those that are in the way, in the tile's own pixels."""
        if tile not in self._shapes:
            try:
                self._shapes[tile] = [*filter(_obstructs, self._read(tile))]
            except BadFile as error:
                self._shapes[tile] = []
                self._note(f"A tile’s collision shapes are passed over: {error}")
        return self._shapes[tile]

    def in_slot(self, placed: PlacedTile, slot: Slot, offset: Point) -> Obstruction:
        model = limits.SIDE // 2 + slot[0] % 2, limits.SIDE // 2 + slot[1] % 2
        if (key := (placed, model, offset)) not in self._patterns:
            corners = self._corners(placed, model, offset)
            self._patterns[key] = self._laid(placed, corners, self._wide_footprints)
        cells, borders = self._patterns[key]
        self._footprints.spend(self.of(placed.tile)[0], max(len(cells) + len(borders) - 1, 0))

        def moved(cell: Cell) -> Cell:
            column, row = self._wide.slot_of(cell)
            return self._geometry.cell_of((column + slot[0] - model[0], row + slot[1] - model[1]))

        inside = self._geometry.__contains__
        crossed = ((moved(a), moved(b), moved(through)) for (a, b), through in borders.items())
        return Obstruction(
            [*filter(inside, map(moved, cells))],
            {border(a, b): through for a, b, through in crossed if inside(a) and inside(b)},
        )

    def of_object(self, thing: MapObject, placed: PlacedTile, offset: Point) -> Obstruction:
        corners = [(x + offset[0], y + offset[1]) for x, y in thing.outline]
        return self._laid(placed, corners, self._footprints)

    def _read(self, tile: Tile) -> list[MapObject]:
        if not tile.collision:
            return []
        nodes = (node for node in tile.collision.all("object") if not node.get("gid"))
        cleaned = [self._cleaner.clean(node) for node in nodes]
        parsed, no_tiles = parse([], [each.xml for each in cleaned]), GidTable(tile.collision, TilesetCache())
        return [
            map_object(each, parsed.objects[each.xml], no_tiles, lambda at: at, (0, 1)) for each in cleaned
        ]

    def _corners(self, placed: PlacedTile, slot: Slot, offset: Point) -> list[Point]:
        """Of the tile as it is drawn, anticlockwise from its top left."""
        geometry, tileset = self._wide, placed.tile.tileset
        width, height = placed.tile.area[2:]
        if tileset.fills_cell:
            width, height = geometry.tile_width, geometry.tile_height
        elif Flip.DIAGONAL in placed.flips and not isinstance(geometry, Hexagonal):
            width, height = height, width
        left, top = geometry.box(slot)
        x = left + tileset.offset[0] + offset[0]
        y = top + tileset.offset[1] + offset[1] + geometry.tile_height - height
        return [(x, y), (x, y + height), (x + width, y + height), (x + width, y)]

    def _laid(self, placed: PlacedTile, corners: list[Point], footprints: Footprints) -> Obstruction:
        cells: list[Cell] = []
        borders: dict[Border, Cell] = {}
        cell_area = _area(list(self._geometry.corners((0, 0))))
        for own in self.of(placed.tile):
            shape = _simplified(own, self._placed_outline(own, placed, corners), footprints)
            cells += (held := footprints.held_by(shape, _NO_OFFSET))
            if footprints.is_line(shape):
                borders |= footprints.crossed_by(shape, _NO_OFFSET)
            elif not held and _area(shape.outline) >= _LEAST_SHARE * cell_area:
                cells += footprints.of(shape, _NO_OFFSET)
        filled = dict.fromkeys(cells)
        return Obstruction(
            [*filled], {two: by for two, by in borders.items() if filled.keys().isdisjoint(two)}
        )

    def _placed_outline(self, shape: MapObject, placed: PlacedTile, corners: list[Point]) -> list[Point]:
        (x, y), (down_x, down_y), far, (across_x, across_y) = corners
        on_hexes, flips = isinstance(self._geometry, Hexagonal), placed.flips
        points = []
        for point in shape.outline:
            u, v = point[0] / placed.tile.area[2], point[1] / placed.tile.area[3]
            if Flip.DIAGONAL in flips and not on_hexes:
                u, v = v, u
            u, v = 1 - u if Flip.HORIZONTAL in flips else u, 1 - v if Flip.VERTICAL in flips else v
            points.append(
                (x + u * (across_x - x) + v * (down_x - x), y + u * (across_y - y) + v * (down_y - y))
            )
        turn = flips.hex_turn * on_hexes
        return rotated(points, ((x + far[0]) / 2, (y + far[1]) / 2), turn) if turn else points


def _obstructs(shape: MapObject) -> bool:
    said = solidity(shape.properties)
    is_sensor = any(
        "sensor" in name.lower() and str(each.value).lower() == "true"
        for name, each in shape.properties.items()
    )
    harmless = is_sensor or any(suggested_by(name).role in _HARMLESS for name in (shape.kind, shape.name))
    drawn = shape.shape not in (Shape.POINT, Shape.TEXT, Shape.TILE) and len(set(shape.outline)) > 1
    return drawn and (said[1] if said else not harmless)


def _simplified(shape: MapObject, outline: list[Point], footprints: Footprints) -> MapObject:
    """A line that ends where it began is an area, and any sliver is a thin rectangle."""
    if shape.shape is Shape.RECTANGLE:
        return replace(shape, outline=outline, size=(math.dist(*outline[:2]), math.dist(*outline[1:3])))
    if shape.shape is Shape.POLYLINE and outline[0] != outline[-1]:
        return replace(shape, outline=outline)
    xs, ys = zip(*outline, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    corners = [(left, top), (left, bottom), (right, bottom), (right, top)]
    box = replace(shape, shape=Shape.RECTANGLE, outline=corners, size=(right - left, bottom - top))
    return box if footprints.is_line(box) else replace(shape, shape=Shape.POLYGON, outline=outline)


def _area(outline: list[Point]) -> float:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]))) / 2
