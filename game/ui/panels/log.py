"""The combat log: every roll as a die, with what it was for and what it needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.core.display.view import View
from game.core.events import Event, Kind, Result
from game.core.setup import Setup
from game.files.rulebooks import Topic
from game.ui import keys, theme
from game.ui.panels.common import percent, side_index
from game.ui.widgets import shapes
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Tip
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
    Kind.END: ("crown", theme.GOLD),
}
_INDENT, _MARGIN = 44, 18

_Measure = Callable[[Canvas, Sequence[Event], int, dict[str, theme.Colour]], list[tuple[Event, int]]]


class LogPanel:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._measured: list[tuple[Event, int]] = []
        self._measured_for: object = None

    def draw(
        self, canvas: Canvas, rect: Rect, log: Sequence[Event], view: View, unfold: Action | None
    ) -> None:
        _draw_log(canvas, rect, self._setup, tuple(log), view, unfold, self._measure)

    def _measure(
        self, canvas: Canvas, log: Sequence[Event], width: int, names: dict[str, theme.Colour]
    ) -> list[tuple[Event, int]]:
        """Each event with its height. Only new ones are measured, so a long log costs little more."""
        measured = self._measured
        known = len(measured) <= len(log) and (not measured or measured[-1][0] is log[len(measured) - 1])
        if not known or self._measured_for != (width, canvas.scale, names):
            measured.clear()
            self._measured_for = width, canvas.scale, names
        for event in log[len(measured) :]:
            entry = partial(_entry, rect=Rect(0, 0, width, 0), event=event, names=names)
            measured.append((event, canvas.measure(entry)))
            canvas.inputs.scrolled.pop("log", None)
        return measured


@kept
def _draw_log(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    log: tuple[Event, ...],
    view: View,
    unfold: Action | None,
    measure: _Measure,
) -> None:
    room = canvas.panel(rect)
    canvas.text("Combat log", room.x, room.y + 9, 18, theme.GOLD, "title")
    if unfold:
        tip = Tip("Whole column", "Give the log the whole column, or give it back.")
        icon_button(canvas, Rect(room.right - 28, room.y - 3, 28, 24), "arrow-up-down", tip, unfold, keys.LOG)
    canvas.rule(room.x, room.y + 26, room.width)
    window = Rect(room.x - 4, room.y + 28, room.width + 4, room.height - 24)
    names = {f.name: theme.side_colour(side_index(setup, f.side)) for f in view.fighters}
    measured = measure(canvas, log, window.width, names)
    total = sum(height for _, height in measured)
    with scrolling(canvas, "log", window, total, from_end=True) as y:
        for event, height in measured:
            place = Rect(window.x, y, window.width, height)
            y += height
            if place.colliderect(window):
                if event is log[-1] and event.kind is not Kind.ROUND:
                    canvas.box(place, theme.RAISED, radius=5, opacity=0.8)
                _entry(canvas, place, event, names)


def _entry(canvas: Canvas, rect: Rect, event: Event, names: dict[str, theme.Colour]) -> int:
    """Draw one event, and return the height that it needs."""
    if event.kind is Kind.ROUND:
        width = canvas.text(event.text.upper(), rect.x + 6, rect.y + 14, 13, theme.GOLD, "semibold")
        canvas.rule(rect.x + width + 14, rect.y + 14, rect.width - width - 18)
        detail = [Span(event.detail, theme.DIM)]
        return prose(canvas, detail, rect.x + 6, rect.y + 25, rect.w - 12, 13) - rect.y + 2
    left, width, y = rect.x + _INDENT, rect.width - _INDENT - _MARGIN, rect.y + 4
    known: set[Topic] = set()
    y = prose(canvas, _named(event.text, names), left, y, width, 15, known=known)
    y = prose(canvas, [Span(event.detail, theme.DIM)], left, y, width, 13, known=known) + 4
    if not event.roll:
        stopped = event.kind is Kind.WOUND and not event.amount
        icon, colour = _ICONS.get(Kind.PARRY if stopped else event.kind, ("circle-small", theme.DIM))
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


def _named(line: str, names: dict[str, theme.Colour]) -> list[Span]:
    """A line with each fighter's name in its side's colour."""
    present = sorted((name for name in names if name in line), key=len, reverse=True)
    pieces = re.split(rf"\b({'|'.join(map(re.escape, present))})\b", line) if present else [line]
    return [Span(p, names[p], "semibold", linked=False) if p in names else Span(p) for p in pieces]
