"""A board's picture: drawn from its Tiled map where there is one, and from its terrain where there is not."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pygame

from game.core.content import slug
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import OPEN, Terrain
from game.core.setup import Setup
from game.files.errors import BadFile
from game.files.fields import FieldId
from game.files.layouts.layout import Layout
from game.files.map_names import find_map
from game.files.tiled import board_report, limits, read_map, regular_geometry
from game.files.tiled.geometry import Geometry
from game.files.tiled.layers import TiledMap
from game.ui.scenery.animation import MOST_PATCHES, AnimatedPatch, patches_at
from game.ui.scenery.board_layouts import is_drawn_with_brushes, layout_of, layout_of_field
from game.ui.scenery.images import resized
from game.ui.scenery.paintings import QUEUE, Painting
from game.ui.scenery.sprites import MapSprites
from game.ui.scenery.terrain_painter import TerrainPainter

LARGEST_PICTURE = limits.DRAWN_PIXELS
LONGEST_SIDE = 16_384
BRUSH_SIZE = 64
_CLEAR = (0, 0, 0, 0)
_TINT_OPACITY = 150


class Scenery:
    def __init__(self, geometry: Geometry) -> None:
        """Blank, and shrunk if it would be too large to hold."""
        scale = _scale_to_hold(geometry)
        self.geometry = replace(geometry, scale=geometry.scale * scale) if scale < 1 else geometry
        self.picture = pygame.Surface(self.geometry.size, pygame.SRCALPHA)
        self.painting: Painting | None = None
        """The picture that is to take this one's place."""
        self._patches: list[AnimatedPatch] = []
        self._painter = TerrainPainter(self.geometry)

    def expect(self, layout: Layout | None) -> None:
        """Have the layout painted, to be shown from when it is ready."""
        self.painting = Painting(layout) if layout else None
        self.refresh()

    def refresh(self, wait: bool = False) -> bool:
        """Take up the painted picture if it is ready, and say whether it was."""
        if not self.painting:
            return False
        if wait:
            QUEUE.wait_for(self.painting)
        painted = (wait or QUEUE.is_ready(self.painting)) and self.painting.load()
        if painted:
            self.picture.blit(resized(painted, self.picture.size))
            self.painting = None
        return bool(painted)

    def frames(
        self, milliseconds: int, within: pygame.Rect | None = None
    ) -> list[tuple[pygame.Surface, pygame.Rect]]:
        """How the animated parts look at this time, to be drawn in place of those parts of the picture."""
        seen = (patch for patch in self._patches if within is None or within.colliderect(patch.rect))
        return [(patch.image_at(milliseconds), patch.rect) for patch in seen]

    def paint(self, changes: Mapping[Cell, Terrain]) -> pygame.Rect:
        """Paint these cells with the brushes, and say which part of the picture changed."""
        rect = self._painter.paint(self.picture, changes)
        self._patches = [patch for patch in self._patches if not patch.rect.colliderect(rect)]
        return rect

    def tint(self, changes: Mapping[Cell, Terrain]) -> None:
        """Paint thinly, over a picture that may already show what is painted."""
        if not changes:
            return
        coat = Scenery(self.geometry)
        coat.paint(changes)
        coat.picture.set_alpha(_TINT_OPACITY)
        self.picture.blit(coat.picture)

    def draw(self, tiled: TiledMap) -> None:
        background = tiled.background or _CLEAR
        self.picture.fill(background)
        sprites = MapSprites(tiled, replace(tiled.geometry, scale=self.geometry.scale))
        moving: list[pygame.Rect] = []
        for animation, rect in sprites:
            self.picture.blit(animation.images[0], rect, special_flags=animation.flags)
            if len(animation.images) > 1 and len(moving) < MOST_PATCHES:
                moving.append(rect.clip(self.picture.get_rect()))
        self._patches = patches_at(moving, sprites, background)


def scenery_of(path: Path) -> Scenery:
    """A map as Tiled draws it, without the outlines and labels of its objects."""
    tiled = read_map(path)
    return _drawn(tiled, tiled.geometry)


def _drawn(tiled: TiledMap, geometry: Geometry) -> Scenery:
    """A map with a very large picture shrinks by a whole factor, which can be done as that is read."""
    scale = _scale_to_hold(geometry)
    if scale < 1 and any(math.prod(each.size) > LARGEST_PICTURE for each in tiled.pictures):
        geometry = replace(geometry, scale=1 / math.ceil(1 / scale))
    scenery = Scenery(geometry)
    scenery.draw(tiled)
    return scenery


def _scale_to_hold(geometry: Geometry) -> float:
    width, height = geometry.size
    return min(math.sqrt(LARGEST_PICTURE / (width * height)), LONGEST_SIDE / max(width, height))


def scenery_for(setup: Setup) -> Scenery:
    """The setup's map, unless it has none, or that is gone, broken or no longer fits the board.

    What would be drawn with the brush tiles is also painted, if a window is open.
    """
    if field := FieldId.parse(setup.scenery):
        return scenery_of_field(field, setup.board)
    try:
        mapped = _mapped(read_map(find_map(setup.scenery)), setup) if setup.scenery else None
    except BadFile:
        mapped = None
    if mapped:
        return mapped
    scenery = scenery_from_board(setup.board)
    if QUEUE.enabled:
        scenery.expect(layout_of(setup.board))
    return scenery


def scenery_of_field(field: FieldId, board: Board) -> Scenery:
    layout = layout_of_field(field, board)
    scenery = Scenery(layout.lattice.geometry if layout else regular_geometry(board, BRUSH_SIZE))
    scenery.paint(board.terrain)
    scenery.expect(layout)
    return scenery


def scenery_from_board(board: Board) -> Scenery:
    scenery = Scenery(regular_geometry(board, BRUSH_SIZE))
    scenery.paint(board.terrain)
    return scenery


def looks_alike(one: Terrain, other: Terrain) -> bool:
    """Levels are drawn over the picture, so the same terrain at another level needs no paint."""
    return one.at_level(other.elevation) == other


def _mapped(tiled: TiledMap, setup: Setup) -> Scenery | None:
    """Cells that the map lacks, or whose terrain it gives otherwise, are painted with the brushes."""
    report = board_report(tiled, dict(setup.assigned))
    board, own, geometry, tiled = setup.board, report.board, tiled.geometry, report.as_played(tiled)
    if own.grid != board.grid or own.width > board.width or own.height > board.height:
        return None
    if (own.width, own.height) != (board.width, board.height):
        if geometry.diamonds or any(board[cell] != OPEN for cell in board.terrain if cell not in own):
            return None
        geometry = replace(geometry, columns=board.width, rows=board.height)
    scenery = _drawn(tiled, geometry)
    changes = {
        cell: each
        for cell, each in board.terrain.items()
        if cell not in own or not looks_alike(each, own[cell])
    }
    if changes and tiled.backdrop:
        scenery.tint(changes)
    elif changes:
        scenery.paint(changes)
    if QUEUE.enabled and is_drawn_with_brushes(tiled):
        named = tiled.properties.get("palette")
        scenery.expect(layout_of(board, slug(str(named.value))) if named else layout_of(board))
    return scenery
