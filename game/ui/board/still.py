"""A whole battlefield as one picture."""

from __future__ import annotations

from collections.abc import Collection

from pygame import Surface

from game.api import Match
from game.core.battle import Status
from game.ui.board.board_view import BoardView
from game.ui.board.surveying import Focus, Overlay, survey


def still_of(match: Match, overlays: Collection[Overlay] = ()) -> Surface:
    """At the map's own size, as the deciding side sees it, with the overlays of the fighter who decides."""
    question = match.question
    vantage = match.vantage(question.side if question else None)
    view = vantage.view()
    active = [fighter.id for fighter in view.fighters if fighter.cell and fighter.status is Status.FIGHTING]
    subject = question.fighter if question and question.fighter in active else next(iter(active), None)
    board = BoardView(match.setup)
    board.show(view)
    picture = Surface(board.camera.geometry.size, depth=32)
    board.draw(picture, survey(vantage, view, Focus(subject, overlays=overlays)) if overlays else None)
    return picture
