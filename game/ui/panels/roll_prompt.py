"""The question for real dice: what to roll, what it needs, and a line for all the dice of the blow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.core.display.view import View
from game.match.rolls_ahead import Roll
from game.ui import keys, theme
from game.ui.panels.common import find
from game.ui.panels.layout import Layout
from game.ui.panels.prompt_header import HEADER, Asker, draw_header, overflow
from game.ui.play.dice_line import LONGEST_LINE, Entry
from game.ui.widgets.buttons import PRIMARY, QUIET, button
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.fields import digit_row, text_entry
from game.ui.widgets.input_state import Action, Tip
from game.ui.widgets.kept import kept

FIELD = "total"
_NEEDS, _NOTE, _ROW, _DIGITS = 190, 20, 44, 32
_NARROWEST_SLOT, _NUMBER, _SLOT_LINE = 148, 40, round(13 * LEADING)
_ROLL_FOR_ME = Tip("Roll for me", "The game rolls this one. Pause has whose dice it always rolls.")
_TAKE_BACK = Tip("Take back", "Go back to the last roll that was typed, or to the order that led here.")


@dataclass(frozen=True)
class RollForm:
    """The line as it stands, and what its buttons do."""

    needs: str
    slots: tuple[tuple[Entry, str], ...]
    """Each roll of the line, with what to call it."""
    typed: str
    fault: str
    retype: Callable[[str], None]
    press: Callable[[str], None]
    enter: Action | None
    roll_for_me: Action
    take_back: Action | None


def short_purpose(roll: Roll, view: View, asked: str | None) -> str:
    """Where room is short. It names the roller only if that is not the fighter who is `asked`."""
    roller, words = find(view, roll.fighter), roll.purpose.rpartition(", ")[2]
    if roller:
        words = words.removeprefix(f"{roller.name}: ").removeprefix(f"{roller.name}’s ")
    if roller and roll.fighter != asked:
        return f"{roller.name}: {words}"
    return words[:1].upper() + words[1:]


@kept
def draw_roll(canvas: Canvas, layout: Layout, asker: Asker, form: RollForm) -> Rect:
    width = layout.bar().width - 28
    spare, several = _NEEDS * bool(form.needs), len(form.slots) > 1
    columns = min(width // _NARROWEST_SLOT, len(form.slots))
    rows = [form.slots[first : first + columns] for first in range(0, len(form.slots), columns)] * several
    step = (width + 4) // columns
    heights = [max(_slot_height(canvas, words, step) for _, words in row) for row in rows]
    header = HEADER + overflow(canvas, asker, width - spare)
    rect = layout.bar(header + sum(heights) + _NOTE + _ROW + _DIGITS + 20)
    room = draw_header(canvas, rect, asker, spare)
    canvas.paragraph(
        form.needs.replace("; ", ";\n"),
        room.right - _NEEDS,
        room.y + 4,
        _NEEDS,
        17,
        theme.BRIGHT_GOLD,
        "bold",
    )
    y = room.y + header - 2
    for row, height in zip(rows, heights, strict=True):
        for column, (entry, words) in enumerate(row):
            _slot(canvas, Rect(room.x + column * step, y, step - 4, height - 4), entry, words)
        y += height
    advice = "Type the first, or several with spaces between." if several else "Type what the dice show."
    ink = theme.BAD if form.fault else theme.DIM
    canvas.text(form.fault or advice, room.x, y + 8, 13, ink, room=room.width)
    _controls(canvas, Rect(room.x, y + _NOTE, room.width, _ROW - 6), form)
    digit_row(canvas, Rect(room.x, y + _NOTE + _ROW, room.width + 4, _DIGITS), form.press, spaced=several)
    return rect


def _slot_height(canvas: Canvas, words: str, width: int) -> int:
    return (len(canvas.wrap(words, width - _NUMBER - 12, 13)) + 1) * _SLOT_LINE + 10


def _slot(canvas: Canvas, rect: Rect, entry: Entry, words: str) -> None:
    ink = theme.FAINT if not entry.typed else theme.BAD if entry.total is None else theme.BRIGHT_GOLD
    canvas.box(rect, theme.RAISED, ink if entry.typed else theme.RULE)
    number = str(entry.total or entry.typed or "–")
    canvas.text(number, rect.x + _NUMBER // 2 + 1, rect.centery, 20, ink, "bold", "centre", _NUMBER - 4)
    left, width = rect.x + _NUMBER + 2, rect.width - _NUMBER - 8
    canvas.text(str(entry.roll.dice), left, rect.y + 3 + _SLOT_LINE // 2, 13, theme.GOLD, "semibold")
    canvas.paragraph(words, left, rect.y + 3 + _SLOT_LINE, width, 13)


def _controls(canvas: Canvas, rect: Rect, form: RollForm) -> None:
    totals = form.slots[0][0].roll.dice.totals
    back = Rect(rect.right - 122, rect.y, 122, rect.height)
    for_me = Rect(back.x - 138, rect.y, 132, rect.height)
    enter = Rect(for_me.x - 126, rect.y, 120, rect.height)
    field = Rect(rect.x, rect.y, enter.x - rect.x - 6, rect.height)
    span = f"{totals[0]}–{totals[-1]}"
    text_entry(
        canvas, FIELD, field, form.typed, form.retype, placeholder=span, longest=LONGEST_LINE, letters=False
    )
    tip = None if form.enter else Tip(form.fault or f"Type a total from {totals[0]} to {totals[-1]}")
    button(canvas, enter, "Rolled", form.enter, key=keys.CONFIRM, style=PRIMARY, tip=tip)
    button(canvas, for_me, "Roll for me", form.roll_for_me, key=keys.SUGGESTED, tip=_ROLL_FOR_ME, size=15)
    button(canvas, back, "Take back", form.take_back, key=keys.UNDO, style=QUIET, tip=_TAKE_BACK, size=15)
