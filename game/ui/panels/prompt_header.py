"""The top of any prompt: whose it is and what about, with the call to the other player."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.core.display.view import FighterView
from game.core.setup import Setup
from game.ui import theme
from game.ui.panels.common import face, side_index
from game.ui.widgets import shapes
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.input_state import Spot
from game.ui.widgets.kept import kept
from game.ui.widgets.linked_text import Span, prose

HEADER = 60
_HEADER_LINE, _USUAL_HEADER_LINES = round(15 * LEADING), 2
_CALL, _RIM = 50, 6


@dataclass(frozen=True)
class Asker:
    """Whose decision it is, and what about."""

    setup: Setup
    side: str | None
    player: str
    fighter: FighterView | None
    words: str
    changed_hands: bool
    """In hotseat, another player answered last."""


def draw_header(canvas: Canvas, rect: Rect, asker: Asker, spare: int) -> Rect:
    setup, fighter, words = asker.setup, asker.fighter, asker.words
    index = side_index(setup, asker.side)
    colour = theme.side_colour(index) if asker.side else theme.GOLD
    room = canvas.panel(rect, colour)
    frame = Rect(room.x, room.y + 1, 50, 50)
    if fighter:
        face(canvas, setup, fighter, frame)
    elif asker.side:
        canvas.picture(shapes.badge(canvas.px(40), index), *frame.center)
    else:
        canvas.icon("dice-multiple", *frame.center, 40, colour)
    left, width = room.x + 62, room.width - 70 - spare
    who = f"{asker.player} · {fighter.name}" if fighter else asker.player
    canvas.text(who.upper(), left, room.y + 8, 14, colour, "bold", room=width)
    size = 19 if canvas.width_of(words, 19, "semibold") <= width else 15
    top = room.y + 17 + 4 * (size > 15)
    prose(canvas, [Span(words, weight="semibold")], left, top, width, size)
    return room


def overflow(canvas: Canvas, asker: Asker, width: int) -> int:
    """How much taller than usual the header must be, for the question is never cut."""
    lines = len(canvas.wrap(asker.words, width - 70, 15, "semibold"))
    return max(lines - _USUAL_HEADER_LINES, 0) * _HEADER_LINE


def with_call(canvas: Canvas, prompt: Rect, asker: Asker) -> Rect:
    """Call the other player over, if it is theirs to answer. Returns the place of both."""
    if not asker.changed_hands:
        return prompt.copy()
    band = Rect(prompt.x, prompt.y - _CALL - 6, prompt.width, _CALL)
    _draw_call(canvas, band, side_index(asker.setup, asker.side), asker.player)
    return prompt.union(band)


@kept
def _draw_call(canvas: Canvas, band: Rect, side: int, player: str) -> None:
    """A band over the prompt and a rim round the whole window, in that player's colour."""
    colour, (width, height) = theme.side_colour(side), canvas.rect.size
    for x, y in ((0, 0), (width - _RIM, 0)):
        canvas.box(Rect(x, y, _RIM, height), colour, radius=0)
    for x, y in ((0, 0), (0, height - _RIM)):
        canvas.box(Rect(x, y, width, _RIM), colour, radius=0)
    canvas.box(band, colour, theme.WHITE, 9, 2)
    canvas.frame(band)
    canvas.add(Spot("_call", band))
    canvas.icon("swap-horizontal-bold", band.x + 34, band.centery, 34, theme.INK)
    canvas.icon("swap-horizontal-bold", band.right - 34, band.centery, 34, theme.INK)
    canvas.text(f"Over to {player}", *band.center, 30, theme.INK, "bold", "centre", band.width - 130)
