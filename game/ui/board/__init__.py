"""The map in battle: ground, figures, overlays and the animation of events."""

from game.ui.board.board_view import BoardView
from game.ui.board.overlays.legend import LegendEntry, legend_entries
from game.ui.board.overlays.query import Overlay, OverlayData, OverlayQuery, query_overlays
from game.ui.board.still import Still, still_of, still_of_map

__all__ = [
    "BoardView",
    "LegendEntry",
    "Overlay",
    "OverlayData",
    "OverlayQuery",
    "Still",
    "legend_entries",
    "query_overlays",
    "still_of",
    "still_of_map",
]
