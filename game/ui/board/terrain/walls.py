"""What stands between cells. It lies over the tints, so that none seems to pass through it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.core.features import Feature
from game.core.map.board import Board
from game.core.map.grid import Border
from game.ui.board.camera import Camera
from game.ui.board.drawing.strokes import Stamps, blit_stamps, snapped
from game.ui.figures.art import CELL
from game.ui.figures.wall_art import VARIANTS, Build, build_of, shadow_sprite, wall_sprite
from game.ui.scenery import Geometry

_BLOCK = 256
"""In pixels. The pieces in view are listed again only when the camera has gone this far."""
_DOOR_WIDTH = 0.2
"""In cells: how far to either side of a door the mouse still points at it."""


class Walls:
    def __init__(self, board: Board, geometry: Geometry) -> None:
        self._board, self._geometry = board, geometry
        self._listed: tuple[object, Stamps] = (None, [])

    def draw(self, surface: Surface, camera: Camera, features: Iterable[Feature], dark: bool = False) -> None:
        doors = {each.border: _build_of_door(each) for each in features if each.border}
        if not doors and not self._board.borders:
            return
        left, top = (-(axis // _BLOCK + 1) * _BLOCK for axis in camera.origin)
        seen = Rect(left, top, surface.width + _BLOCK, surface.height + _BLOCK)
        if self._listed[0] != (key := (seen, camera.zoom, doors, dark)):
            builds = {between: build_of(wall) for between, wall in self._board.borders.items()} | doors
            self._listed = key, list(self._stamps(builds, seen, camera.zoom, dark))
        blit_stamps(surface, self._listed[1], camera.origin)

    def _stamps(
        self, builds: dict[Border, Build], seen: Rect, zoom: float, dark: bool
    ) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """Every shadow, then the pieces from the back to the front."""
        geometry, unit = self._geometry, self._geometry.cell_size / CELL
        near = seen.inflate(3 * geometry.cell_size * zoom, 3 * geometry.cell_size * zoom)
        pieces = []
        for between, build in builds.items():
            if near.collidepoint(at := middle_of(between, geometry) * zoom):
                start, end = geometry.edge(*between)
                variant = (between[0][0] * 5 + between[1][1] * 7) % VARIANTS
                pieces.append((at, build, snapped((Vector2(end) - start) / unit), variant))
        pieces.sort(key=lambda piece: (round(piece[0].y), piece[1].value, piece[0].x))
        scale = unit * zoom
        shadows = [(shadow_sprite(build, run, scale), at) for at, build, run, _ in pieces]
        walls = [(wall_sprite(build, run, variant, scale, dark), at) for at, build, run, variant in pieces]
        return ((sprite.surface, sprite.rect(at).topleft) for sprite, at in shadows + walls)


def middle_of(between: Border, geometry: Geometry) -> Vector2:
    return (Vector2(geometry.centre(between[0])) + geometry.centre(between[1])) / 2


def _distance(between: Border, point: Point, geometry: Geometry) -> float:
    """From a point of the map to the edge, in cells."""
    start, end = map(Vector2, geometry.edge(*between))
    share = (Vector2(point) - start).dot(end - start) / (end - start).length_squared()
    return start.lerp(end, min(max(share, 0), 1)).distance_to(point) / geometry.cell_size


def door_at(point: Point, features: Iterable[Feature], geometry: Geometry) -> Feature | None:
    for door in features:
        if door.border and _distance(door.border, point, geometry) < _DOOR_WIDTH:
            return door
    return None


def _build_of_door(door: Feature) -> Build:
    if door.open:
        return Build.BROKEN_DOOR if door.broken else Build.OPEN_DOOR
    return Build.BARRED_DOOR if door.side else Build.SHUT_DOOR
