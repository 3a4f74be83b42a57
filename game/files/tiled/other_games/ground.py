"""The board's terrain while it is laid layer by layer, with which layer laid what and how firmly."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from game.core.map.grid import Border, Cell
from game.core.map.terrain import OPEN, WALL, Terrain, Water
from game.files.tiled.geometry import Geometry
from game.files.tiled.other_games.meanings import Hold
from game.files.tiled.terrain_patches import TerrainPatch


class Ground:
    def __init__(self, geometry: Geometry) -> None:
        width, height = geometry.board_size
        cells = ((x, y) for y in range(height) for x in range(width))
        self.terrain = {cell: OPEN if cell in geometry else WALL for cell in cells}
        self.borders: dict[Border, Terrain] = {}
        self.layer = 0
        """The one that is being laid."""
        self.laid_by: dict[Cell | Border, int] = {}
        self._loose: dict[Cell, tuple[Hold, Terrain]] = {}
        """What may yet be covered, with what lay there before."""
        self._walls_through: dict[Cell, dict[Border, Hold]] = {}
        self._collisions: dict[Cell, int] = {}
        self._kinds: dict[Cell, Terrain] = {}

    def paint(self, cells: Iterable[Cell], patch: TerrainPatch, hold: Hold, *, solid: bool = False) -> None:
        for cell in cells:
            before = self.terrain[cell]
            if hold >= Hold.STATED:
                self._loose.pop(cell, None)
            else:
                held, under = self._loose.get(cell, (hold, before))
                self._loose[cell] = max(held, hold), under
            self.terrain[cell] = _impassable(patch.over(OPEN), before) if solid else patch.over(before)
            self.laid_by[cell] = self.layer

    def build(self, crossed: Mapping[Border, Cell], wall: Terrain, hold: Hold) -> None:
        for between, cell in crossed.items():
            self.borders[between], self.laid_by[between] = wall.at_level(0), self.layer
            self._walls_through.setdefault(cell, {})[between] = hold

    def clear(self, cells: Iterable[Cell], most: Hold) -> int:
        """Take away whatever holds no more firmly than this. Returns how many cells that changed."""
        changed = 0
        for cell in cells:
            if cell in self._loose and self._loose[cell][0] <= most:
                self.terrain[cell] = self._loose.pop(cell)[1]
                changed += 1
            if most >= Hold.DRAWN:
                self._kinds.pop(cell, None)
            if most is Hold.COLLISION:
                self._collisions.pop(cell, None)
            walls = self._walls_through.get(cell, {})
            for between in [between for between, hold in walls.items() if hold <= most]:
                self.borders.pop(between, None)
                del walls[between]
        return changed

    def is_anything_loose(self, cells: Iterable[Cell]) -> bool:
        return any(
            cell in self._loose or cell in self._kinds or cell in self._walls_through for cell in cells
        )

    def suggest(self, cells: Iterable[Cell], kind: Terrain) -> None:
        """What stands here, should the collision layer say that something does."""
        self._kinds |= dict.fromkeys(cells, kind)

    def collide(self, cells: Iterable[Cell]) -> None:
        self._collisions |= dict.fromkeys(cells, self.layer)

    def finish(self) -> None:
        """The collision layer has the last word, wherever it lies among the others."""
        for cell, layer in self._collisions.items():
            ground = self.terrain[cell]
            if not ground.blocks_movement:
                self.terrain[cell] = _impassable(self._kinds.get(cell, ground), ground)
                self.laid_by[cell] = layer


@lru_cache(maxsize=1024)
def _impassable(kind: Terrain, ground: Terrain) -> Terrain:
    """Nobody can enter, but one can still shoot across a lake or over a fence."""
    if kind.water is not Water.NONE or kind.hazard or kind.elevation < 0:
        return replace(kind, name=f"impassable {kind.name.removeprefix('impassable ')}", blocks_movement=True)
    return (kind if kind.blocks_movement else WALL).at_level(ground.elevation)
