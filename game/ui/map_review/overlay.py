"""The map as it will be played, with its terrain tinted over it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

import pygame
from pygame import Color, Rect, Surface

from game.core.map.grid import Cell
from game.core.map.terrain import Terrain, Water
from game.files.tiled.layers import Layer, ObjectLayer, TileLayer
from game.files.tiled.objects import Shape
from game.ui import theme
from game.ui.map_review.review import MapReview
from game.ui.scenery import Scenery
from game.ui.scenery.images import resized

_TINT, _PICKED, _DIMMED = 105, 110, (130, 130, 130)
_MARKED_CELL = 9
"""In pixels. A smaller cell has no room for more than its tint."""


class Shade(Enum):
    """Each has a mark of its own too, for those who cannot tell the colours apart."""

    WALL = "Wall", "#ff4438", (((0.2, 0.2), (0.8, 0.8)), ((0.2, 0.8), (0.8, 0.2)))
    OBSTACLE = "In the way, but not of sight", theme.ORANGE, (((0.2, 0.8), (0.8, 0.2)),)
    WATER = "Water", "#38b6ff", (((0.2, 0.4), (0.8, 0.4)), ((0.2, 0.62), (0.8, 0.62)))
    OTHER = "Other ground", theme.VIOLET, (((0.5, 0.35), (0.5, 0.65)),)

    def __init__(self, label: str, colour: str, marks: tuple[tuple[tuple[float, float], ...], ...]) -> None:
        self.label, self.colour, self.marks = label, colour, marks

    @classmethod
    def of(cls, terrain: Terrain) -> Shade:
        if terrain.blocks_movement:
            return cls.WALL if terrain.opaque else cls.OBSTACLE
        return cls.OTHER if terrain.water is Water.NONE else cls.WATER

    def mark(self, surface: Surface, box: Rect) -> None:
        for line in self.marks:
            start, end = ((box.x + x * box.width, box.y + y * box.height) for x, y in line)
            pygame.draw.line(surface, self.colour, start, end, max(box.width // 14, 1))


class MapOverlay:
    """It keeps its pictures, so make another once the review has changed."""

    def __init__(self, review: MapReview) -> None:
        self.report, self._layers = review.report, review.tiled.layers
        self.scenery = Scenery(review.tiled.geometry)
        self.scenery.draw(review.report.as_played(review.tiled))
        self._tinted = Surface((0, 0))
        self._picked: tuple[object, Surface] = None, self._tinted

    def picture(self, size: tuple[int, int], picked: int | None) -> Surface:
        """With all that the `picked` layer has lit up."""
        if self._tinted.size != size:
            self._tinted = Surface(size)
            self._tinted.fill(theme.PANEL_BOTTOM)
            self._tinted.blit(resized(self.scenery.picture, size))
            self._tinted.blit(self._terrain(size))
        if picked is None or picked >= len(self._layers):
            return self._tinted
        if self._picked[0] != (picked, size):
            lit = self._tinted.copy()
            lit.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            lit.blit(self._extent(self._layers[picked], size))
            self._picked = (picked, size), lit
        return self._picked[1]

    def _terrain(self, size: tuple[int, int]) -> Surface:
        coat, geometry = Surface(size, pygame.SRCALPHA), self.scenery.geometry
        zoom = size[0] / geometry.size[0]
        box = Rect(0, 0, *[round(geometry.cell_size * zoom * (0.6 if geometry.diamonds else 1))] * 2)
        for layer in self.report.layers:
            for cell, terrain in layer.cells.items():
                shade = Shade.of(terrain)
                self._fill(coat, [cell], Color(f"{shade.colour}{_TINT:02x}"))
                if box.width >= _MARKED_CELL:
                    shade.mark(coat, box.move_to(center=[axis * zoom for axis in geometry.centre(cell)]))
        for between, wall in self.report.board.borders.items():
            start, end = ((x * zoom, y * zoom) for x, y in geometry.edge(*between))
            pygame.draw.line(coat, Shade.of(wall).colour, start, end, max(box.width // 6, 2))
        return coat

    def _extent(self, layer: Layer, size: tuple[int, int]) -> Surface:
        coat, geometry = Surface(size, pygame.SRCALPHA), self.scenery.geometry
        if isinstance(layer, TileLayer):
            cells = (geometry.cell_of(slot) for slot in geometry.slots() if layer[slot])
            self._fill(coat, cells, Color(255, 255, 255, _PICKED))
        elif isinstance(layer, ObjectLayer):
            zoom, (dx, dy) = size[0] / geometry.size[0] * geometry.scale, layer.style.offset
            for thing in layer.objects:
                points = [((x + dx) * zoom, (y + dy) * zoom) for x, y in thing.outline]
                if len(set(points)) > 1:
                    pygame.draw.lines(coat, theme.WHITE, thing.shape is not Shape.POLYLINE, points, 2)
                elif points:
                    pygame.draw.circle(coat, theme.WHITE, points[0], 4)
        return coat

    def _fill(self, coat: Surface, cells: Iterable[Cell], colour: Color) -> None:
        geometry = self.scenery.geometry
        zoom = coat.width / geometry.size[0]
        for cell in cells:
            pygame.draw.polygon(coat, colour, [(x * zoom, y * zoom) for x, y in geometry.corners(cell)])
