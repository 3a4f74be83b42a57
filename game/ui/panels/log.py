"""The combat log: every roll as a die, with what it was for and what it needed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from pygame import Rect

from game.core.display.view import View
from game.core.events import Event, Kind, Moment, Result
from game.core.setup import Setup
from game.files.rulebooks import Topic
from game.rules.common.wording import counted
from game.ui import keys, theme
from game.ui.panels.common import percent
from game.ui.widgets import shapes
from game.ui.widgets.buttons import focus_ring, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept
from game.ui.widgets.linked_text import Span, prose

_FACES = {
    None: (theme.BONE, theme.INK, ""),
    Result.CRITICAL: ("#ffd870", theme.INK, "star-four-points"),
    Result.SUCCESS: ("#efe8d4", theme.INK, "check-bold"),
    Result.FAILURE: ("#4a5364", theme.TEXT, "close-thick"),
    Result.FUMBLE: ("#9c3a2c", theme.TEXT, "alert"),
}
_ICONS = {
    Kind.MOVE: ("shoe-print", theme.DIM),
    Kind.PUSH: ("arrow-right-bold", theme.WARNING),
    Kind.STRIKE: ("sword", theme.DIM),
    Kind.SHOOT: ("bow-arrow", theme.DIM),
    Kind.CAST: ("auto-fix", theme.VIOLET),
    Kind.PARRY: ("shield-half-full", theme.DIM),
    Kind.DODGE: ("run-fast", theme.DIM),
    Kind.WOUND: ("water", theme.BAD),
    Kind.HEAL: ("bandage", theme.GOOD),
    Kind.EFFECT: ("creation", theme.GOLD),
    Kind.STATUS: ("flag-variant", theme.WARNING),
    Kind.REVEAL: ("eye", theme.WARNING),
    Kind.REFEREE: ("gavel", theme.VIOLET),
    Kind.END: ("crown", theme.GOLD),
}
_MOMENTS: dict[Moment | None, tuple[str, theme.Colour]] = {
    Moment.FALL: ("arrow-collapse-down", theme.BAD),
    Moment.MAIMING: ("account-injury", theme.BAD),
}
_INDENT, _MARGIN, _FOLD = 44, 18, 20

Names = dict[str, theme.Colour]
"""Each fighter's name, with its side's colour."""


@dataclass(frozen=True)
class _Line:
    event: Event
    number: int
    """The event's place in the log."""
    details: int = 0
    """How many are folded beneath it, if it opens a moment."""
    open: bool = False
    harm: str = ""
    """What those came to."""


_Measure = Callable[[Canvas, Sequence[_Line], int, Names], list[tuple[_Line, int]]]


def names_in(setup: Setup, view: View) -> Names:
    colours = {side.id: theme.side_colour(index) for index, side in enumerate(setup.sides)}
    return {fighter.name: colours[fighter.side] for fighter in view.fighters}


class LogPanel:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._measured: list[tuple[_Line, int]] = []
        self._measured_for: object = None
        self._opened: frozenset[int] = frozenset()
        self._length, self._flipped = 0, False

    def draw(
        self, canvas: Canvas, rect: Rect, log: Sequence[Event], view: View, unfold: Action | None
    ) -> None:
        if len(log) != self._length:
            self._length = len(log)
            self._opened = frozenset(number for number in self._opened if number < len(log))
            canvas.inputs.scrolled.pop("log", None)
        _draw_log(
            canvas, rect, self._setup, tuple(log), view, unfold, self._measure, self._opened, self._flip
        )

    def _flip(self, number: int) -> None:
        self._opened ^= {number}
        self._flipped = True

    def _measure(
        self, canvas: Canvas, lines: Sequence[_Line], width: int, names: Names
    ) -> list[tuple[_Line, int]]:
        """Each line with its height. Only new ones are measured, so a long log costs little more."""
        measured = self._measured
        if self._measured_for != (width, canvas.scale, names):
            measured.clear()
            self._measured_for = width, canvas.scale, names
        pairs = zip(measured, lines, strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0][0] == pair[1], pairs))
        before = sum(height for _, height in measured[same:])
        del measured[same:]
        for line in lines[same:]:
            entry = partial(_entry, rect=Rect(0, 0, width, 0), line=line, names=names)
            measured.append((line, canvas.measure(entry)))
        if self._flipped:  # The log scrolls from its end, and the line that was clicked should stay put.
            grown, scrolled = sum(height for _, height in measured[same:]) - before, canvas.inputs.scrolled
            scrolled["log"], self._flipped = max(scrolled.get("log", 0) + grown, 0), False
        return measured


def _lines(log: Sequence[Event], view: View, opened: Collection[int]) -> list[_Line]:
    """A moment's details come under it, and only if it has been opened."""
    heads: list[tuple[int, list[_Line]]] = []
    details: list[_Line] | None = None
    for number, event in enumerate(log):
        if event.folded and details is not None:
            details.append(_Line(event, number))
        else:
            heads.append((number, []))
            details = heads[-1][1] if event.moment else details
    lines = []
    for number, under in heads:
        harm = _harm_done(under, view) if under else ""
        lines.append(_Line(log[number], number, len(under), number in opened, harm))
        lines += under if number in opened else ()
    return lines


def _harm_done(details: Sequence[_Line], view: View) -> str:
    taken = Counter[str | None]()
    for event in (line.event for line in details):
        if event.kind is Kind.WOUND and event.counted:
            taken[event.target] += event.amount
    hurt = (f"{f.name} takes {taken[f.id]}" for f in view.fighters if taken[f.id])
    return ", ".join(hurt) + " in all" if taken.total() else "No harm is done" * bool(taken)


@kept
def _draw_log(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    log: tuple[Event, ...],
    view: View,
    unfold: Action | None,
    measure: _Measure,
    opened: frozenset[int],
    flip: Callable[[int], None],
) -> None:
    room = canvas.panel(rect)
    canvas.text("Combat log", room.x, room.y + 9, 18, theme.GOLD, "title")
    if unfold:
        tip = Tip("Whole column", "Give the log the whole column, or give it back.")
        icon_button(canvas, Rect(room.right - 28, room.y - 3, 28, 24), "arrow-up-down", tip, unfold, keys.LOG)
    canvas.rule(room.x, room.y + 26, room.width)
    window = Rect(room.x - 4, room.y + 28, room.width + 4, room.height - 24)
    names = names_in(setup, view)
    measured = measure(canvas, _lines(log, view, opened), window.width, names)
    total = sum(height for _, height in measured)
    with scrolling(canvas, "log", window, total, from_end=True) as y:
        for line, height in measured:
            place = Rect(window.x, y, window.width, height)
            y += height
            if place.colliderect(window):
                if line is measured[-1][0] and line.event.kind is not Kind.ROUND:
                    canvas.box(place, theme.RAISED, radius=5, opacity=0.8)
                if line.event.folded:
                    canvas.box(Rect(place.topleft, (2, height)), theme.OLD_GOLD, radius=0)
                _entry(canvas, place, line, names)
                if line.details:
                    _fold(canvas, place, line, partial(flip, line.number))


def _fold(canvas: Canvas, rect: Rect, line: _Line, flip: Action) -> None:
    """The last row of a moment's line, which opens its details."""
    row = Rect(rect.x + _INDENT - 4, rect.bottom - _FOLD - 2, rect.width - _INDENT - _MARGIN, _FOLD)
    spot = Spot(f"details:{line.number}", row, flip)
    focus_ring(canvas, spot)
    canvas.add(spot)
    ink = theme.BRIGHT_GOLD if canvas.lit(spot.name) else theme.GOLD
    canvas.icon("chevron-down" if line.open else "chevron-right", row.x + 9, row.centery, 17, ink)
    canvas.text(counted(line.details, "detail"), row.x + 20, row.centery, 13, ink, "semibold")


def _entry(canvas: Canvas, rect: Rect, line: _Line, names: Names) -> int:
    """Draw one event, and return the height that it needs."""
    event = line.event
    if event.kind is Kind.ROUND:
        width = canvas.text(event.text.upper(), rect.x + 6, rect.y + 14, 13, theme.GOLD, "semibold")
        canvas.rule(rect.x + width + 14, rect.y + 14, rect.width - width - 18)
        detail = [Span(event.detail, theme.DIM)]
        return prose(canvas, detail, rect.x + 6, rect.y + 25, rect.w - 12, 13) - rect.y + 2
    left, width, y = rect.x + _INDENT, rect.width - _INDENT - _MARGIN, rect.y + 4
    known: set[Topic] = set()
    y = prose(canvas, named(event.text, names), left, y, width, 15, known=known)
    y = prose(canvas, [Span(event.detail, theme.DIM)], left, y, width, 13, known=known) + 4
    if line.details:
        y = prose(canvas, named(line.harm, names), left, y - 4, width, 13, known=known) + _FOLD + 2
    if not event.roll:
        stopped = event.kind is Kind.WOUND and not event.amount
        icon, colour = _ICONS.get(Kind.PARRY if stopped else event.kind, ("circle-small", theme.DIM))
        icon, colour = _MOMENTS.get(event.moment, (icon, colour))
        canvas.icon(icon, rect.x + 21, rect.y + 14, 19, colour)
        return y - rect.y
    roll = event.roll
    fill, ink, mark = _FACES[roll.result]
    canvas.picture(shapes.die(canvas.px(37), roll.sides, fill), rect.x + 21, rect.y + 22)
    total = f"{roll.total:02}" if roll.sides == 100 else str(roll.total)
    canvas.text(total, rect.x + 21, rect.y + 23, 14, ink, "bold", "centre")
    if mark:
        canvas.icon(
            mark, rect.right - 10, rect.y + 22, 14, theme.DIM if roll.result is Result.FAILURE else fill
        )
    odds = "" if roll.chance is None else f"The chance of success was {percent(roll.chance)}."
    result = f": {roll.result}" if roll.result else ""
    canvas.explain(Rect(rect.x, rect.y, _INDENT, 44), Tip(f"{roll.total} on d{roll.sides}{result}", odds))
    return max(y - rect.y, 44)


def named(line: str, names: Names) -> list[Span]:
    """A line with each fighter's name in its side's colour."""
    present = sorted((name for name in names if name in line), key=len, reverse=True)
    pieces = re.split(rf"\b({'|'.join(map(re.escape, present))})\b", line) if present else [line]
    return [Span(p, names[p], "semibold", linked=False) if p in names else Span(p) for p in pieces]
