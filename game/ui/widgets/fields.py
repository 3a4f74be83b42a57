"""Widgets that hold a value: scrolling lists, choice boxes, rows of choices and text entry."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from string import digits
from typing import TypeVar
from unicodedata import category, normalize

from pygame import Rect

from game.ui import lettering, theme
from game.ui.widgets.buttons import CHOSEN, QUIET, button, focus_ring, icon_button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip

T = TypeVar("T")

_WHEEL_STEP = 56
_PAGE_SHARE = 0.8
_SHORTEST_THUMB = 24
_TYPING, _SMALLEST_TYPING = 16, 13


@contextmanager
def scrolling(canvas: Canvas, name: str, rect: Rect, height: int, *, from_end: bool = False) -> Iterator[int]:
    """A window on something `height` tall; yields where its top falls. The bar hangs right of `rect`."""
    inputs, spare = canvas.inputs, max(height - rect.height, 0)

    def scroll_to(offset: float) -> None:
        offset = min(max(round(offset), 0), spare)
        inputs.scrolled[name] = spare - offset if from_end else offset

    def scrolled() -> int:
        kept = min(inputs.scrolled.get(name, 0), spare)
        return spare - kept if from_end else kept

    offset = scrolled()
    window = Spot(name, rect, on_scroll=lambda steps: scroll_to(scrolled() - steps * _WHEEL_STEP))
    if spare:
        window.on_page = lambda pages: scroll_to(offset - pages * rect.height * _PAGE_SHARE)
    canvas.add(window)
    first = len(canvas.spots)
    with canvas.clipped(rect):
        yield rect.y - offset
    focus = next((spot for spot in canvas.spots[first:] if spot.name == inputs.focused), None)
    if focus and inputs.follow_focus:
        scroll_to(offset + min(focus.rect.top - rect.top, 0) + max(focus.rect.bottom - rect.bottom, 0))
    if spare:
        if inputs.focused == name:
            canvas.box(rect.inflate(4, 4), None, theme.WHITE, line=2)
            window.tip = Tip("Page Up and Page Down scroll this.")
        track = Rect(rect.right + 3, rect.y, 5, rect.height)
        length = max(rect.height * rect.height // height, _SHORTEST_THUMB)
        travel = max(rect.height - length, 1)
        canvas.box(track, theme.RAISED, radius=2)
        canvas.box(Rect(track.x, track.y + travel * offset // spare, 5, length), theme.OLD_GOLD, radius=2)

        def drag(mouse: tuple[int, int]) -> None:
            scroll_to((mouse[1] - track.y - length / 2) / travel * spare)

        canvas.add(Spot(f"{name}:bar", track.inflate(8, 0), on_drag=drag))


def choice_box(
    canvas: Canvas, name: str, rect: Rect, labels: Mapping[T, str], value: T, choose: Callable[[T], object]
) -> None:
    inputs = canvas.inputs

    def unfold() -> None:
        inputs.open_box = name

    def fold() -> None:
        inputs.open_box = None

    def pick(chosen: T) -> None:
        fold()
        inputs.focused = inputs.focused and name
        choose(chosen)

    def draw_list() -> None:
        frame = Rect(rect.x, rect.bottom + 2, rect.width, len(labels) * 34 + 6).clamp(canvas.rect)
        canvas.spots[:] = [Spot("_fold", canvas.rect, fold, key="escape", shown=canvas.rect)]
        canvas.box(frame, theme.INK, theme.OLD_GOLD)
        canvas.frame(frame, floating=True)
        for row, (each, label) in enumerate(labels.items()):
            place = Rect(frame.x + 4, frame.y + 4 + row * 34, frame.width - 8, 32)
            style = CHOSEN if each == value else QUIET
            button(canvas, place, label, partial(pick, each), style=style, size=15, name=f"{name}:{each}")

    plate(canvas, Spot(name, rect, unfold))
    canvas.text(labels[value], rect.x + 10, rect.centery, weight="semibold", room=rect.width - 36)
    canvas.icon("menu-down", rect.right - 15, rect.centery, 24, theme.GOLD)
    if inputs.open_box == name:
        canvas.on_top.append(draw_list)


def choice_row(
    canvas: Canvas, name: str, rect: Rect, choices: Mapping[T, Tip], value: T, choose: Callable[[T], object]
) -> None:
    """A few choices side by side, each labelled with the title of its tip."""
    width = rect.width // len(choices)
    for column, (each, tip) in enumerate(choices.items()):
        place = Rect(rect.x + column * width, rect.y, width - 3, rect.height)
        style, about = CHOSEN if each == value else QUIET, tip if tip.body else None
        pick = partial(choose, each)
        button(canvas, place, tip.title, pick, style=style, tip=about, size=14, name=f"{name}:{each}")


def text_entry(
    canvas: Canvas,
    name: str,
    rect: Rect,
    value: str,
    change: Callable[[str], object],
    *,
    placeholder: str = "",
    longest: int = 24,
    letters: bool = True,
) -> None:
    spot = Spot(
        name, rect, on_typing=lambda typed: change(typed_into(value, typed, longest)), takes_letters=letters
    )
    canvas.box(rect, theme.INK, theme.DIM if canvas.lit(name) else theme.EDGE)
    focus_ring(canvas, spot)
    canvas.add(spot)
    focused, left, room = canvas.inputs.focused == name, rect.x + 10, rect.width - 22
    composing = _writable(canvas.inputs.composing) if focused else ""
    shown = value + composing
    while focused and len(shown) > 1 and canvas.width_of(shown, _SMALLEST_TYPING) > room:
        shown = f"…{shown[2:]}"  # The end, where the typing goes, stays in sight.
    colour = theme.TEXT if shown else theme.FAINT
    width = canvas.text(shown or placeholder, left, rect.centery, _TYPING, colour, room=room)
    if not focused:
        return
    shrinking = width / max(lettering.width_of(shown, canvas.px(_TYPING)), 1)
    start, end = (
        left + round(lettering.end_of(words, canvas.px(_TYPING)) * shrinking)
        for words in (shown.removesuffix(composing), shown)
    )
    if composing:
        canvas.box(Rect(min(start, end), rect.centery + 10, abs(end - start), 1), theme.GOLD, radius=0)
    canvas.box(Rect(end + (1 if end > left else -2), rect.centery - 9, 2, 18), theme.GOLD, radius=0)


def typed_into(value: str, typed: str, longest: int) -> str:
    return value[:-1] if typed == "\b" else normalize("NFC", value + _writable(typed))[:longest]


def _writable(typed: str) -> str:
    """Persian and the scripts of India are spelt with joiners, and Japanese has a space of its own."""
    spaced = (" " if category(each) == "Zs" else each for each in typed)
    return "".join(each for each in spaced if each.isprintable() or each in lettering.JOINERS)


def digit_row(canvas: Canvas, rect: Rect, typed: Callable[[str], object], *, spaced: bool = False) -> None:
    """Figures for the mouse to type with. `typed` is given one, a backspace, or if `spaced` a space."""
    width = rect.width // (len(digits) + 1 + spaced)
    place = Rect(rect.x, rect.y, width - 4, rect.height)
    for digit in (*digits[1:], digits[0]):
        button(canvas, place, digit, partial(typed, digit), size=18, name=f"digit:{digit}")
        place = place.move(width, 0)
    if spaced:
        icon_button(canvas, place, "keyboard-space", Tip("Next number"), partial(typed, " "))
        place = place.move(width, 0)
    icon_button(canvas, place, "backspace-outline", Tip("Erase"), partial(typed, "\b"))
