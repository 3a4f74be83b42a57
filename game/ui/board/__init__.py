"""The map in battle: ground, figures, overlays and the animation of events."""

from game.ui.board.board_view import BoardView
from game.ui.board.legend import LegendEntry, legend_entries
from game.ui.board.still import still_of
from game.ui.board.surveying import Focus, Overlay, Survey, survey

__all__ = ["BoardView", "Focus", "LegendEntry", "Overlay", "Survey", "legend_entries", "still_of", "survey"]
