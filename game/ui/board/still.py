"""A whole battlefield as one picture."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame import Surface, Vector2, transform

from game.api import Match
from game.core.features import with_doors_hung
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.files.errors import BadFile
from game.files.fields import FieldId, generate
from game.files.map_names import map_name
from game.files.tiled import read_board
from game.match.vantage import Vantage
from game.ui.board.board_view import BoardView
from game.ui.board.camera import Camera
from game.ui.board.overlays.query import Overlay, OverlayQuery, query_overlays
from game.ui.board.terrain.walls import Walls
from game.ui.scenery import Geometry, scenery_of, scenery_of_field

_READABLE_CELL, _LONGEST_SIDE = 64, 4096


class Still(NamedTuple):
    picture: Surface
    geometry: Geometry
    zoom: float = 1

    @property
    def cell_pixels(self) -> float:
        return self.geometry.cell_size * self.zoom

    def point(self, cell: Cell) -> Vector2:
        return Vector2(self.geometry.centre(cell)) * self.zoom

    def enlarged(self) -> Still:
        """A map at its own size, with small tiles made large enough to write in."""
        zoom = _readable_zoom(self.geometry)
        return Still(transform.scale_by(self.picture, zoom), self.geometry, zoom)


def _readable_zoom(geometry: Geometry) -> int:
    return max(min(int(_READABLE_CELL / geometry.cell_size), _LONGEST_SIDE // max(geometry.size)), 1)


def still_of(match: Match, overlays: Collection[Overlay] = (), vantage: Vantage | None = None) -> Still:
    """With the deciding fighter's overlays, and unless told as its side sees it. Small tiles are enlarged."""
    question = match.question
    vantage = vantage or match.vantage(question.side if question else None)
    view = vantage.view()
    active = [fighter.id for fighter in view.fighters if fighter.cell and fighter.status is Status.FIGHTING]
    subject = question.fighter if question and question.fighter in active else next(iter(active), None)
    board = BoardView(match.setup)
    if FieldId.parse(match.setup.scenery):
        board.wait_for_painting()
    board.show(view)
    camera, (width, height) = board.camera, board.camera.geometry.size
    zoom = _readable_zoom(camera.geometry)
    picture = Surface((width * zoom, height * zoom), depth=32)
    if zoom > 1:
        camera.area = picture.get_rect()
        camera.zoom_by(zoom, (0, 0))
    board.draw(
        picture,
        query_overlays(vantage, view, OverlayQuery(subject, overlays=overlays, intents=True))
        if overlays
        else None,
    )
    return Still(picture, camera.geometry, camera.zoom)


def still_of_map(path: Path) -> Still:
    """As Tiled draws it, with the walls and doors that its lines stand for. A generated field is painted."""
    if field := FieldId.parse(map_name(path)):
        scenery = scenery_of_field(field, generate(*field).board)
        scenery.refresh(wait=True)
    else:
        scenery = scenery_of(path)
    with suppress(BadFile):  # A slip in its terrain is no reason to refuse the picture.
        board, doors = with_doors_hung(read_board(path), ())
        Walls(board, scenery.geometry).draw(scenery.picture, Camera(scenery.geometry), doors)
    return Still(scenery.picture, scenery.geometry)
