"""Whole numbers, with a button on each side."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.widgets.buttons import QUIET, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import text_entry
from game.ui.widgets.input_state import Action, Spot, Tip

_STEPPER = 24


def tool(canvas: Canvas, name: str, rect: Rect, icon: str, tip: Tip | None, action: Action | None) -> None:
    """An icon button of which there are several alike, so that it needs a name of its own."""
    style = plate(canvas, Spot(name, rect, action, tip), QUIET)
    canvas.icon(icon, *rect.center, 16, style.icon)


def stepper(canvas: Canvas, name: str, rect: Rect, value: int, change: Callable[[int], object]) -> None:
    """A whole number that is never typed, so that it is never half typed."""
    _steps(canvas, name, rect, lambda step: change(value + step))
    canvas.text(str(value), *rect.center, 16, weight="semibold", align="centre")


def number_entry(
    canvas: Canvas, name: str, rect: Rect, value: str, usual: str, change: Callable[[str], object]
) -> None:
    """The keyboard types into it, and passes over the buttons, which are for the mouse."""
    shown = (value or usual).strip().removesuffix("%")
    number = int(shown) if shown.removeprefix("-").isdecimal() else 0
    _steps(canvas, f"_{name}", rect, lambda step: change(str(number + step)))
    text_entry(canvas, name, rect.inflate(-2 * _STEPPER - 4, 0), value, change, placeholder=usual, longest=5)


def _steps(canvas: Canvas, name: str, rect: Rect, change: Callable[[int], object]) -> None:
    for icon, step, x in (("minus", -1, rect.x), ("plus", 1, rect.right - _STEPPER)):
        place = Rect(x, rect.y, _STEPPER, rect.height)
        tool(canvas, f"{name}:{icon}", place, icon, None, partial(change, step))
