"""The folded sheet: who a fighter is, how it fares, and what it has left to spend."""

from __future__ import annotations

from pygame import Rect

from game.core.display.view import FighterView, Track
from game.core.setup import Setup
from game.ui import keys, theme
from game.ui.figures import body_diagram
from game.ui.panels.common import MOST_PIPS, TONES, conditions_of, face, pips, subtitle
from game.ui.widgets.buttons import keycap
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

SHEET_TIP = Tip("Sheet", "Pin the whole sheet open, with every wound and every figure, or fold it away.")
_BODY_WIDTH = 46
_ICON = 20


@kept
def draw_card(canvas: Canvas, rect: Rect, setup: Setup, fighter: FighterView, unfold: Action) -> None:
    room, sheet = canvas.panel(rect).inflate(4, 4), fighter.sheet
    canvas.add(Spot("Sheet", rect, unfold, SHEET_TIP, keys.SHEET))
    if canvas.lit("Sheet"):
        canvas.box(rect, None, theme.BRIGHT_GOLD, 9, 1.6)
    body = body_diagram(sheet, (canvas.px(_BODY_WIDTH), canvas.px(room.height - 22)))
    canvas.picture(body.surface, room.right - _BODY_WIDTH / 2 + 3, room.centery - 11)
    face(canvas, setup, fighter, Rect(room.x, room.y + 3, 54, 54))
    left, width = room.x + 62, room.width - 60 - _BODY_WIDTH
    weight: theme.Weight = "title" if canvas.width_of(fighter.name, 15, "title") <= width else "semibold"
    canvas.text(
        fighter.name, left, room.y + 9, 20 if weight == "title" else 15, theme.GOLD, weight, room=width
    )
    y = subtitle(canvas, fighter, Rect(left, room.y + 20, width, 0), 12)
    _state(canvas, Rect(left, y, width, _ICON), fighter)
    canvas.rule(room.x, room.bottom - 20, room.width)
    x, y = room.x, room.bottom - 8
    right = room.right - keycap(canvas, keys.SHEET, room.right, y, right=True)
    for track in filter(None, (sheet.points, *sheet.tracks)):
        if x + canvas.width_of(track.label, 13) + _figure_width(canvas, track) + 8 <= right:
            x = _track(canvas, x, y, track) + 10
    if x + canvas.width_of(SHEET_TIP.title, 13) < right:
        canvas.text(SHEET_TIP.title, right - 5, y, 13, theme.DIM, align="right")


def _state(canvas: Canvas, rect: Rect, fighter: FighterView) -> None:
    """Conditions by name if they all fit, and else as icons."""
    conditions, x = conditions_of(fighter), rect.x
    if not conditions:
        words, colour = ("Unhurt", theme.GOOD) if fighter.sheet.health >= 1 else ("Hurt", theme.WARNING)
        canvas.text(words, x, rect.centery, 13, colour)
    widths = [canvas.width_of(each.name, 13) + _ICON + 2 for each in conditions]
    named = sum(widths) <= rect.width
    for condition, width in zip(conditions[: rect.width // _ICON], widths, strict=False):
        place = Rect(x, rect.y, width if named else _ICON, _ICON)
        canvas.icon(condition.icon, x + 7, place.centery, 16, TONES[condition.tone])
        if named:
            canvas.text(condition.name, x + 17, place.centery, 13, TONES[condition.tone])
        canvas.explain(place, Tip(condition.name, condition.hint))
        x = place.right


def _figure_width(canvas: Canvas, track: Track) -> int:
    count = max(track.most, track.now)
    return count * 13 if 0 < count <= MOST_PIPS else canvas.width_of(f"{track.now}/{track.most}", 13, "bold")


def _track(canvas: Canvas, x: int, y: int, track: Track) -> int:
    """Returns where it ends."""
    x += canvas.text(track.label, x, y, 13, theme.DIM) + 4
    if 0 < max(track.most, track.now) <= MOST_PIPS:
        pips(canvas, track, (x + 6, y), (13, 0), 12)
    else:
        canvas.text(f"{track.now}/{track.most}", x, y, 13, theme.TEXT, "bold")
    return x + _figure_width(canvas, track)
