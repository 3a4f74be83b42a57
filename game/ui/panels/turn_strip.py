"""Who acts when: faces with their points, markers, and each slot's initiative or count."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.core.display.view import FighterView, Slot, View
from game.core.setup import Setup
from game.ui import theme
from game.ui.panels.common import MOST_PIPS, face, find, meter, pips, side_index
from game.ui.widgets.buttons import GILDED, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept

_ROUND_WIDTH = 72
_NARROWEST, _WIDEST = 62, 104
_ARROW = 22
_FACE = 44


class TurnStrip:
    def __init__(self, setup: Setup, look_at: Callable[[str], None]) -> None:
        self._setup, self._look_at = setup, look_at
        self._first = 0
        self._current = -1
        self.hovered: str | None = None
        """The fighter whose face the mouse is on."""

    def draw(self, canvas: Canvas, rect: Rect, view: View) -> None:
        """It follows the turn, unless the player has scrolled since that passed."""
        current = next((index for index, slot in enumerate(view.order) if slot.current), 0)
        if current != self._current:
            self._current, self._first = current, current - 1
        self._first, self.hovered = _draw_strip(
            canvas, rect, self._setup, view, self._first, self._scroll, self._look_at
        )

    def _scroll(self, slots: int) -> None:
        self._first += slots


@kept
def _draw_strip(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    view: View,
    first: int,
    scroll: Callable[[int], None],
    look_at: Callable[[str], None],
) -> tuple[int, str | None]:
    """Returns the first slot that it shows, and the fighter whose face the mouse is on."""
    canvas.panel(rect)
    middle = rect.x + _ROUND_WIDTH / 2 + 3
    name = view.round_name.upper() if view.round else "SETUP"
    top = rect.y + (8 if " " in name else 14)
    y = canvas.paragraph(name, middle, top, _ROUND_WIDTH - 10, 13, theme.DIM, "semibold", "centre", 2)
    if view.round:
        canvas.text(str(view.round), middle, y + 18, 34, theme.GOLD, "bold", "centre")
    else:
        canvas.icon("flag-variant", middle, y + 18, 30, theme.GOLD)
    canvas.rule(rect.x + _ROUND_WIDTH + 2, rect.y + 12, 1, rect.height - 24)

    room = Rect(rect.x + _ROUND_WIDTH + 8, rect.y + 6, rect.width - _ROUND_WIDTH - 16, rect.height - 12)
    widths = [_width_for(canvas, slot, view) for slot in view.order]
    shown = range(len(widths))
    if sum(widths) > room.width:
        shown, room = _page(canvas, room, widths, first, scroll), room.inflate(-2 * _ARROW - 4, 0)
    spare = (room.width - sum(widths[index] for index in shown)) // max(len(shown), 1)
    hovered, x = None, room.x
    for index in shown:
        slot, place = view.order[index], Rect(x, room.y, min(widths[index] + spare, _WIDEST), room.height)
        x = place.right
        if slot.current:
            canvas.box(place, (GILDED.top, GILDED.bottom), GILDED.edge)
        if fighter := find(view, slot.fighter):
            spot = Spot(f"_slot:{index}", place, partial(look_at, fighter.id))
            _fighter(canvas, spot, setup, slot, fighter)
            hovered = fighter.id if canvas.lit(spot.name) else hovered
        else:
            _marker(canvas, place, slot)
    return shown.start, hovered


def _page(canvas: Canvas, room: Rect, widths: list[int], first: int, scroll: Callable[[int], None]) -> range:
    """The slots that fit, from as near `first` as can be."""

    def fitting(slots: list[int]) -> int:
        return sum(total <= room.width - 2 * _ARROW - 4 for total in accumulate(slots))

    first = min(max(first, 0), len(widths) - fitting(widths[::-1]))
    fit = fitting(widths[first:])
    later = len(widths) - first - fit
    for x, way, icon, hidden in (
        (room.x, -1, "chevron-left", first),
        (room.right - _ARROW, 1, "chevron-right", later),
    ):
        tip = Tip("Later turns" if way > 0 else "Earlier turns", f"{hidden} more")
        turn = partial(scroll, way * (fit - 1)) if hidden else None
        icon_button(canvas, Rect(x, room.y + 4, _ARROW, room.height - 8), icon, tip, turn)
    canvas.add(Spot("strip", room.inflate(-2 * _ARROW, 0), on_wheel=lambda turns: scroll(-turns)))
    return range(first, first + fit)


def _fighter(canvas: Canvas, spot: Spot, setup: Setup, slot: Slot, fighter: FighterView) -> None:
    place, points = spot.rect, fighter.sheet.points
    frame = Rect(place.centerx - _FACE // 2 - (6 if points else 0), place.y + 4, _FACE, _FACE)
    face(canvas, setup, fighter, frame, faded=slot.spent and not slot.current)
    colour = theme.side_colour(side_index(setup, fighter.side))
    meter(canvas, Rect(frame.x, frame.bottom + 2, _FACE, 4), fighter.sheet.health, colour)
    if points and max(points.most, points.now) <= MOST_PIPS:
        spacing = 12 if max(points.most, points.now) < MOST_PIPS else 9
        pips(canvas, points, (frame.right + 7, frame.bottom - 4), (0, -spacing), 9)
    elif points:
        canvas.text(str(points.now), frame.right + 8, frame.bottom - 6, 13, theme.GOLD, "bold", "centre")
    _note(canvas, frame, slot.note)
    ink = theme.GOLD if slot.current else theme.DIM if slot.spent else theme.TEXT
    short = _short_name(canvas, fighter.name)
    canvas.text(short, place.centerx, place.bottom - 9, 13, ink, "semibold", "centre", place.w - 4)
    facts = (fighter.sheet.summary, f"{points.label}: {points.now} of {points.most}" if points else "")
    spot.tip = Tip(
        fighter.name, "\n".join(filter(None, (slot.label, *facts, slot.note and f"Acts on {slot.note}")))
    )
    canvas.add(spot)


def _short_name(canvas: Canvas, name: str) -> str:
    """Words are dropped from the end until it fits, but a number there stays, since it tells twins apart."""
    words = name.split()
    number = [words.pop()] if len(words) > 1 and words[-1].isdecimal() else []
    while len(words) > 1 and canvas.width_of(" ".join(words + number), 12, "semibold") > _WIDEST - 5:
        words.pop()
        while len(words) > 1 and words[-1] in ("of", "the"):
            words.pop()
    return " ".join(words + number)


def _width_for(canvas: Canvas, slot: Slot, view: View) -> int:
    name = _short_name(canvas, view.fighter(slot.fighter).name) if slot.fighter else slot.label
    return min(max(canvas.width_of(name, 12, "semibold") + 5, _NARROWEST), _WIDEST)


def _marker(canvas: Canvas, place: Rect, slot: Slot) -> None:
    frame = Rect(place.centerx - _FACE // 2, place.y + 4, _FACE, _FACE)
    colour = theme.FAINT if slot.spent else theme.WARNING
    canvas.box(frame, theme.INK, theme.EDGE, 5)
    canvas.icon("flag-triangle", frame.centerx, frame.centery - 4, 24, colour)
    _note(canvas, frame, slot.note)
    canvas.text(slot.label, place.centerx, place.bottom - 9, 13, colour, "semibold", "centre", place.w - 4)
    canvas.explain(place, Tip(slot.label, slot.note))


def _note(canvas: Canvas, frame: Rect, note: str) -> None:
    if note:
        width = min(canvas.width_of(note, 12, "bold") + 6, frame.width)
        tab = Rect(frame.right - width, frame.bottom - 13, width, 13)
        canvas.box(tab, theme.INK, radius=3, opacity=0.88)
        canvas.text(note, tab.x + width / 2, tab.centery, 12, theme.TEXT, "bold", "centre", frame.width)
