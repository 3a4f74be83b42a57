"""Who acts when: faces with their points, markers, and each slot's initiative or count."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.core.display.view import FighterView, Slot, View
from game.core.fighter import Status
from game.core.setup import Setup
from game.ui import theme
from game.ui.panels.common import MOST_PIPS, face, find, meter, pips, side_index
from game.ui.widgets.buttons import GILDED, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept

_ROUND_WIDTH = 68
_NARROWEST, _WIDEST = 62, 104
_ARROW = 22
_FACE = 42
_TALLY_WIDTH = 40


class TurnStrip:
    def __init__(self, setup: Setup, look_at: Callable[[str], None]) -> None:
        self._setup, self._look_at = setup, look_at
        self._first = 0
        self.lit: int | None = None
        """The place in the order that is lit."""
        self.hovered: str | None = None
        """The fighter whose face the mouse is on."""

    def draw(self, canvas: Canvas, rect: Rect, view: View, asked: str | None = None) -> None:
        """It lights whoever is `asked`, or else acts, and follows that until the player scrolls."""
        lit = _lit_slot(view, asked)
        if lit != self.lit:
            self.lit, self._first = lit, (lit or 0) - 1
        self._first, self.hovered = _draw_strip(
            canvas, rect, self._setup, view, lit, self._first, self._scroll, self._look_at
        )

    def _scroll(self, slots: int) -> None:
        self._first += slots


def _lit_slot(view: View, asked: str | None) -> int | None:
    slots = [(index, s) for index, s in enumerate(view.order) if (s.fighter == asked if asked else s.current)]
    return min(slots, key=lambda each: (not each[1].current, each[1].spent))[0] if slots else None


@kept
def _draw_strip(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    view: View,
    lit: int | None,
    first: int,
    scroll: Callable[[int], None],
    look_at: Callable[[str], None],
) -> tuple[int, str | None]:
    """Returns the first slot that it shows, and the fighter whose face the mouse is on."""
    canvas.panel(rect)
    _round(canvas, rect, view, setup.round_limit)
    room = Rect(rect.x + _ROUND_WIDTH + 8, rect.y + 5, rect.width - _ROUND_WIDTH - 16, rect.height - 10)
    room.width -= _tally(canvas, room, view)
    widths = [_width_for(canvas, slot, view) for slot in view.order]
    shown = range(len(widths))
    if sum(widths) > room.width:
        shown, room = _page(canvas, room, widths, first, scroll), room.inflate(-2 * _ARROW - 4, 0)
    spare = (room.width - sum(widths[index] for index in shown)) // max(len(shown), 1)
    hovered, x = None, room.x
    for index in shown:
        slot, place = view.order[index], Rect(x, room.y, min(widths[index] + spare, _WIDEST), room.height)
        x = place.right
        if index == lit:
            canvas.box(place, (GILDED.top, GILDED.bottom), GILDED.edge)
        elif slot.current:
            canvas.box(place, None, theme.EDGE)
        if fighter := find(view, slot.fighter):
            spot = Spot(f"_slot:{index}", place, partial(look_at, fighter.id))
            _fighter(canvas, spot, setup, replace(slot, current=index == lit), fighter)
            hovered = fighter.id if canvas.lit(spot.name) else hovered
        else:
            _marker(canvas, place, slot)
    return shown.start, hovered


def _round(canvas: Canvas, rect: Rect, view: View, limit: int) -> None:
    middle = rect.x + _ROUND_WIDTH / 2 + 3
    name = view.round_name.upper() if view.round else "SETUP"
    top = rect.y + (5 if " " in name else 9)
    y = canvas.paragraph(name, middle, top, _ROUND_WIDTH - 10, 12, theme.DIM, "semibold", "centre", 2)
    between = (y + rect.bottom - 20) / 2
    if view.round:
        canvas.text(str(view.round), middle, between, 24 if " " in name else 30, theme.GOLD, "bold", "centre")
        last = theme.WARNING if view.round >= limit - 1 else theme.DIM
        canvas.text(f"of {limit}", middle, rect.bottom - 14, 13, last, align="centre")
    else:
        canvas.icon("flag-variant", middle, between + 6, 30, theme.GOLD)
    canvas.rule(rect.x + _ROUND_WIDTH + 2, rect.y + 12, 1, rect.height - 24)


def _tally(canvas: Canvas, room: Rect, view: View) -> int:
    """How many have fallen, and how many given up. Returns the width that it takes."""
    rows = (
        ("skull", "Dead or down", sum(f.status in (Status.DEAD, Status.DOWN) for f in view.fighters)),
        ("flag-variant", "Surrendered", sum(f.status is Status.SURRENDERED for f in view.fighters)),
    )
    if not any(count for *_, count in rows):
        return 0
    left = room.right - _TALLY_WIDTH + 4
    canvas.rule(left, room.y + 7, 1, room.height - 14)
    for row, (icon, meaning, count) in enumerate(rows):
        place = Rect(left + 4, room.centery + 24 * (row - 1), _TALLY_WIDTH - 6, 24)
        canvas.icon(icon, place.x + 8, place.centery, 16, theme.DIM)
        canvas.text(str(count), place.x + 19, place.centery, 14, theme.TEXT, "bold")
        canvas.explain(place, Tip(f"{meaning}: {count}"))
    return _TALLY_WIDTH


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
    frame = Rect(place.centerx - _FACE // 2 - (6 if points else 0), place.y + 3, _FACE, _FACE)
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
    canvas.text(short, place.centerx, place.bottom - 8, 13, ink, "semibold", "centre", place.w - 4)
    facts = (fighter.sheet.summary, f"{points.label}: {points.now} of {points.most}" if points else "")
    spot.tip = Tip(
        fighter.title, "\n".join(filter(None, (slot.label, *facts, slot.note and f"Acts on {slot.note}")))
    )
    canvas.add(spot)


def _short_name(canvas: Canvas, name: str) -> str:
    """It keeps the start of a proper name, the end of a kind, and a number, which tells twins apart."""
    words = name.split()
    number = [words.pop()] if len(words) > 1 and words[-1].isdecimal() else []
    is_a_kind = len(words) > 1 and words[-1].islower() and {"of", "the"}.isdisjoint(words)
    while len(words) > 1 and canvas.width_of(" ".join(words + number), 12, "semibold") > _WIDEST - 5:
        words = [words[1].capitalize(), *words[2:]] if is_a_kind else words[:-1]
        while len(words) > 1 and words[-1] in ("of", "the"):
            words.pop()
    return " ".join(words + number)


def _width_for(canvas: Canvas, slot: Slot, view: View) -> int:
    name = _short_name(canvas, view.fighter(slot.fighter).name) if slot.fighter else slot.label
    return min(max(canvas.width_of(name, 12, "semibold") + 5, _NARROWEST), _WIDEST)


def _marker(canvas: Canvas, place: Rect, slot: Slot) -> None:
    frame = Rect(place.centerx - _FACE // 2, place.y + 3, _FACE, _FACE)
    colour = theme.FAINT if slot.spent else theme.WARNING
    canvas.box(frame, theme.INK, theme.EDGE, 5)
    canvas.icon("flag-triangle", frame.centerx, frame.centery - 4, 24, colour)
    _note(canvas, frame, slot.note)
    canvas.text(slot.label, place.centerx, place.bottom - 8, 13, colour, "semibold", "centre", place.w - 4)
    canvas.explain(place, Tip(slot.label, slot.note))


def _note(canvas: Canvas, frame: Rect, note: str) -> None:
    if note:
        width = min(canvas.width_of(note, 12, "bold") + 6, frame.width)
        tab = Rect(frame.right - width, frame.bottom - 13, width, 13)
        canvas.box(tab, theme.INK, radius=3, opacity=0.88)
        canvas.text(note, tab.x + width / 2, tab.centery, 12, theme.TEXT, "bold", "centre", frame.width)
