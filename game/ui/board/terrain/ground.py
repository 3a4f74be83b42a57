"""The map's picture at the camera's zoom, scaled piece by piece as the pieces come into view."""

from __future__ import annotations

import math
from itertools import product

import pygame
from pygame import Rect, Surface

from game.core.display.view import View
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import Terrain
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.terrain.relief import draw_relief, light_by_height
from game.ui.scenery import Scenery
from game.ui.scenery.terrain_painter import TerrainPainter

_PIECE = 128
"""In the picture's pixels, and a multiple of ZOOM_STEPS. Seen from afar a piece is several times this."""
_SMALLEST_PIECE = 48
"""In the window's pixels."""
_MOST_PIXELS_KEPT = 12_000_000
_BLOCKY_ZOOM = 3
"""Only pixel art is ever enlarged this much, and it should stay sharp."""
_GRID_LINE = (8, 14, 8, 26)
_NIGHT, _FIRELIGHT = (112, 126, 182), (255, 232, 196)
_DAY = (208, 210, 218)
"""The ground is a little darker than its tiles, so that figures and marks stand out from it."""
_POOR_LIGHT = ("dim-light", "darkness")
_LIGHT_MAP_CELL = 6
_PIXEL_ART_CELL = 32
_HAZE_PIECE, _HAZE_MARGIN = 4, 32


def is_dark(view: View) -> bool:
    return any(condition.id in _POOR_LIGHT for condition in view.surroundings)


class Ground:
    def __init__(self, scenery: Scenery, board: Board) -> None:
        self.dark = False
        self._scenery, self._map, self._board = scenery, board, board
        self._new_ground: dict[Cell, Terrain] = {}
        self._hilly = any(terrain.elevation for terrain in board.terrain.values())
        self._picture = self._painted()
        self._haze = _haze_of(self._picture)
        self._pieces: dict[tuple[int, int], Surface] = {}
        self._zoom, self._span = 0.0, _PIECE

    def show(self, view: View) -> None:
        """Take up its light, and the ground that the referee has changed."""
        now = is_dark(view), view.new_ground
        if now != (self.dark, self._new_ground):
            self.dark, self._new_ground = now
            self._board = self._map.altered(self._new_ground)
            self._hilly |= any(terrain.elevation for terrain in self._new_ground.values())
            self.repaint()

    def repaint(self) -> None:
        self._picture = self._painted()
        self._haze = _haze_of(self._picture)
        self._pieces.clear()

    def draw(self, surface: Surface, camera: Camera, milliseconds: int) -> None:
        self._span = _PIECE * math.ceil(_SMALLEST_PIECE / (_PIECE * camera.zoom))
        side = round(self._span * camera.zoom)
        left, top = camera.origin
        seen = surface.get_rect().move(-left, -top)
        columns = range(seen.left // side, (seen.right - 1) // side + 1)
        rows = range(seen.top // side, (seen.bottom - 1) // side + 1)
        most = max(2 * len(rows) * len(columns), _MOST_PIXELS_KEPT // side**2)
        if camera.zoom != self._zoom or len(self._pieces) > most:
            self._zoom = camera.zoom
            self._pieces.clear()
        surface.fblits(
            [(self._piece(x, y), (left + x * side, top + y * side)) for y, x in product(rows, columns)]
        )
        within = Rect([round(measure / self._zoom) for measure in seen])
        for frame, rect in self._scenery.frames(milliseconds, within):
            patch = pygame.transform.scale_by(frame, self._zoom)
            patch.fill(_NIGHT if self.dark else _DAY, special_flags=pygame.BLEND_RGB_MULT)
            surface.blit(patch, camera.to_window(rect.topleft))

    def _piece(self, column: int, row: int) -> Surface:
        if (column, row) not in self._pieces:
            whole = Rect(column * self._span, row * self._span, self._span, self._span)
            source = whole.clip(self._picture.get_rect())
            piece = self._scaled(source) if source == whole else self._beyond(column, row)
            if source and source != whole:
                piece.blit(self._scaled(source), (0, 0))
            if source and self._hilly:
                draw_relief(piece, self._board, self._scenery.geometry, whole, self._zoom)
            self._pieces[column, row] = _unaligned(piece)
        return self._pieces[column, row]

    def _scaled(self, source: Rect) -> Surface:
        size = round(source.width * self._zoom), round(source.height * self._zoom)
        if self._zoom >= _BLOCKY_ZOOM and self._scenery.geometry.cell_size <= _PIXEL_ART_CELL:
            return pygame.transform.scale(self._picture.subsurface(source), size)
        if self._zoom > 1:
            # Enlarging blends toward the next pixel, so the neighbour's first one hides the seam.
            source = Rect(source.topleft, (_PIECE + 1, _PIECE + 1)).clip(self._picture.get_rect())
        return pygame.transform.smoothscale(self._picture.subsurface(source), size)

    def _beyond(self, column: int, row: int) -> Surface:
        """Past its edge the map fades into a dark haze of its own colours."""
        side, step = round(self._span * self._zoom), _HAZE_PIECE * self._span // _PIECE
        source = Rect(_HAZE_MARGIN + column * step, _HAZE_MARGIN + row * step, step + 1, step + 1)
        if self._haze.get_rect().contains(source):
            return pygame.transform.smoothscale(self._haze.subsurface(source), (side, side))
        blank = Surface((side, side), depth=32)
        blank.fill(theme.INK)
        return blank

    def _painted(self) -> Surface:
        """The scenery made opaque, with a faint grid, and by night if it is night."""
        geometry = self._scenery.geometry
        picture = Surface(geometry.size, depth=32)
        picture.fill(theme.INK)
        for cell in self._board.terrain:
            # Shows only where the map has no tiles, so that there is ground to stand on.
            pygame.draw.polygon(picture, theme.RAISED, geometry.corners(cell))
        picture.blit(self._scenery.picture, (0, 0))
        if self._new_ground:
            TerrainPainter(geometry).paint(picture, self._new_ground)
        if self._hilly:
            light_by_height(picture, self._board, geometry)
        if geometry.cell_size > _PIXEL_ART_CELL:
            lines = Surface(geometry.size, pygame.SRCALPHA)
            for cell, terrain in self._board.terrain.items():
                if not terrain.blocks_movement:
                    pygame.draw.polygon(lines, _GRID_LINE, geometry.corners(cell), 1)
            picture.blit(lines, (0, 0))
        if self.dark:
            picture.blit(self._night(), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        else:
            picture.fill(_DAY, special_flags=pygame.BLEND_RGB_MULT)
        return picture

    def _night(self) -> Surface:
        geometry = self._scenery.geometry
        scale = _LIGHT_MAP_CELL / geometry.cell_size
        light = Surface(pygame.Vector2(geometry.size) * scale, depth=32)
        light.fill(_NIGHT)
        for cell, terrain in self._board.terrain.items():
            if terrain.lit:
                pygame.draw.circle(light, _FIRELIGHT, pygame.Vector2(geometry.centre(cell)) * scale, 5)
        return pygame.transform.smoothscale(pygame.transform.gaussian_blur(light, 4), geometry.size)


def _unaligned(piece: Surface) -> Surface:
    """The same picture in rows that are an odd number of pixels apart.

    SDL copies rows that are aligned to 16 bytes past the processor's cache. For rows this short that is
    several times slower, and it would befall every fourth place of the camera.
    """
    padded = Surface((piece.width | 1, piece.height), depth=32)
    padded.blit(piece, (0, 0))
    return padded.subsurface(piece.get_rect())


def _haze_of(picture: Surface) -> Surface:
    """A tiny, dim, blurred copy with a wide margin that fades to the colour of ink."""
    size = [max(side * _HAZE_PIECE // _PIECE, 1) for side in picture.size]
    small = pygame.transform.smoothscale(pygame.transform.scale(picture, [4 * side for side in size]), size)
    haze = Surface([side + 2 * _HAZE_MARGIN for side in size], depth=32)
    haze.fill(theme.INK)
    for spread in range(_HAZE_MARGIN // 2, -1, -1):
        layer = pygame.transform.scale(small, [side + 2 * spread for side in size])
        layer.set_alpha(10)
        haze.blit(layer, (_HAZE_MARGIN - spread, _HAZE_MARGIN - spread))
    return pygame.transform.box_blur(haze, 2)
