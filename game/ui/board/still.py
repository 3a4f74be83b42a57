"""A whole battlefield as one picture."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pygame import Surface

from game.api import Match
from game.core.features import with_doors_hung
from game.core.fighter import Status
from game.files.errors import BadFile
from game.files.fields import FieldId, generate
from game.files.map_names import map_name
from game.files.tiled import read_board
from game.ui.board.board_view import BoardView
from game.ui.board.camera import Camera
from game.ui.board.overlays.query import Overlay, OverlayQuery, query_overlays
from game.ui.board.terrain.walls import Walls
from game.ui.scenery import scenery_of, scenery_of_field

_READABLE_CELL, _LONGEST_SIDE = 64, 4096


def still_of(match: Match, overlays: Collection[Overlay] = ()) -> Surface:
    """As the deciding side sees it, with the deciding fighter's overlays. Small tiles are enlarged."""
    question = match.question
    vantage = match.vantage(question.side if question else None)
    view = vantage.view()
    active = [fighter.id for fighter in view.fighters if fighter.cell and fighter.status is Status.FIGHTING]
    subject = question.fighter if question and question.fighter in active else next(iter(active), None)
    board = BoardView(match.setup)
    if FieldId.parse(match.setup.scenery):
        board.wait_for_painting()
    board.show(view)
    camera, (width, height) = board.camera, board.camera.geometry.size
    zoom = max(min(int(_READABLE_CELL / camera.geometry.cell_size), _LONGEST_SIDE // max(width, height)), 1)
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
    return picture


def still_of_map(path: Path) -> Surface:
    """As Tiled draws it, with the walls and doors that its lines stand for. A generated field is painted."""
    if field := FieldId.parse(map_name(path)):
        scenery = scenery_of_field(field, generate(*field).board)
        scenery.refresh(wait=True)
    else:
        scenery = scenery_of(path)
    with suppress(BadFile):  # A slip in its terrain is no reason to refuse the picture.
        board, doors = with_doors_hung(read_board(path), ())
        Walls(board, scenery.geometry).draw(scenery.picture, Camera(scenery.geometry), doors)
    return scenery.picture
