"""Paints terrain with the shipped brush tiles, for boards that have no map."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from random import Random

import pygame

from game.core.map.grid import Cell
from game.core.map.terrain import OPEN, Terrain
from game.files.brushes import brushes
from game.files.folders import MAPS
from game.files.tiled import read_tileset
from game.files.tiled.geometry import Geometry, Hexagonal
from game.files.tiled.tilesets import Tile, Tileset
from game.files.tiled.tree_reader import read_tree
from game.ui.scenery.images import Images

_FACTS = [field.name for field in fields(Terrain) if field.name != "name"]


class TerrainPainter:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._brushes: dict[Cell, str] = {}
        self._fitted: dict[Tile, pygame.Surface] = {}
        self._tileset = "terrain-hex.tsx" if isinstance(geometry, Hexagonal) else "terrain.tsx"

    def paint(self, picture: pygame.Surface, changes: Mapping[Cell, Terrain]) -> pygame.Rect:
        """Walls join up with those painted beside them, so these are painted again too."""
        self._brushes.update({cell: brush_for(terrain) for cell, terrain in changes.items()})
        beside = (other for cell in changes for other in self._sides(cell) if other not in changes)
        walls = [other for other in dict.fromkeys(beside) if self._brushes.get(other) in _wall_tiles()]
        first, *others = (self._paint_cell(picture, cell) for cell in (*changes, *walls))
        return first.unionall(others)

    def _sides(self, cell: Cell) -> tuple[Cell, ...]:
        """Clockwise from the top, as Tiled lists edges. Walls on hexes stand alone."""
        x, y = cell
        return (
            () if isinstance(self._geometry, Hexagonal) else ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        )

    def _paint_cell(self, picture: pygame.Surface, cell: Cell) -> pygame.Rect:
        xs, ys = zip(*self._geometry.corners(cell), strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        rect = pygame.Rect(left, top, math.ceil(max(xs) - min(xs)), math.ceil(max(ys) - min(ys)))
        brush, painted = self._brushes[cell], _brush_tiles(self._tileset)
        joins = tuple(self._brushes.get(other) == brush for other in self._sides(cell))
        wall = _wall_tiles().get(brush, {}).get(joins) if any(joins) else None
        tiles = painted["open"] if wall else painted.get(brush, painted["open"])
        chance = Random(cell[0] * 1009 + cell[1])
        (ground,) = chance.choices(tiles, [tile.probability or 1e-9 for tile in tiles])
        for tile in filter(None, (ground, wall)):
            picture.blit(self._fit(tile, rect.size), rect)
        return rect

    def _fit(self, tile: Tile, size: tuple[int, int]) -> pygame.Surface:
        if tile not in self._fitted:
            image = _images().tile(tile)
            if self._geometry.diamonds:
                image = pygame.transform.rotate(image, -45)
            elif isinstance(self._geometry, Hexagonal) and self._geometry.axis == "x":
                image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
            self._fitted[tile] = image if image.size == size else pygame.transform.smoothscale(image, size)
        return self._fitted[tile]


@cache
def brush_for(terrain: Terrain) -> str:
    """The brush that shows this terrain best: what is on the ground, or else its height."""
    known = {name: brush.terrain for name, brush in brushes().items()}

    def likeness(name: str) -> int:
        alike = sum(getattr(known[name], fact) == getattr(terrain, fact) for fact in _FACTS)
        return (
            alike
            + 3 * (known[name].name == terrain.name)
            + 5 * (known[name].blocks_movement == terrain.blocks_movement)
        )

    levels = [name for name in known if known[name].elevation or known[name] == OPEN]
    level = min(levels, key=lambda name: abs(known[name].elevation - terrain.elevation))
    surface = max((name for name in known if not known[name].elevation), key=likeness)
    return level if surface == "open" else surface


@cache
def _images() -> Images:
    return Images()


@cache
def _brush_tiles(file_name: str) -> dict[str, list[Tile]]:
    tiles: dict[str, list[Tile]] = {}
    for tile in read_tileset(MAPS / file_name).tiles.values():
        if "terrain" in tile.properties:
            tiles.setdefault(str(tile.properties["terrain"].value), []).append(tile)
    return tiles


@cache
def _wall_tiles() -> dict[str, dict[tuple[bool, ...], Tile]]:
    """For each brush with a terrain set, its tile for each choice of edges at which it goes on."""
    root = read_tree(MAPS / "walls.tsx", "tileset")
    tiles = Tileset(root).tiles
    return {
        terrain_set.get("name"): {
            tuple(edge == "1" for edge in each.get("wangid").split(",")[::2]): tiles[each.integer("tileid")]
            for each in terrain_set.all("wangtile")
        }
        for sets in root.all("wangsets")
        for terrain_set in sets.all("wangset")
    }
