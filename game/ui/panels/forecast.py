"""The odds of what the mouse is on, before the click."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from functools import partial

from pygame import Rect

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import FighterView, View
from game.core.questions import Intent
from game.core.setup import Setup
from game.ui import keys, theme
from game.ui.figures import body_diagram
from game.ui.panels.common import TONES, caption, face, find, percent
from game.ui.play.orders import ClickPlan
from game.ui.widgets.buttons import key_label
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.kept import kept

DETAILS_ICON = "tune-variant"
_MOST_BARS = 12
_BODY_WIDTH = 84
_COUNTED_UNITS = ("action", "action-point")
"""A price in these does not say by itself that it is for the move and not for the attack after it."""


class _Cut(IntEnum):
    """How much a forecast leaves out for want of room. Each leaves out all that those before it do."""

    NOTHING = 0
    HINT = 1
    PICTURES = 2
    SUPPOSITIONS = 3
    NOTES = 4
    OUTCOMES = 5
    OTHER_CHANCES = 6


@kept
def draw_forecast(
    canvas: Canvas,
    space: Rect,
    setup: Setup,
    view: View,
    plan: ClickPlan,
    detail: str,
    *,
    brief: bool,
    floating: bool,
) -> Rect:
    """As much as fits in `space`, which is `brief` if an open sheet would add to it. Returns its place."""
    for cut in _Cut:
        contents = partial(_plan, setup=setup, view=view, plan=plan, detail=detail, cut=cut, brief=brief)
        height = canvas.measure(partial(contents, room=Rect(0, 0, space.width - 28, 0))) + 20
        if height <= space.height:
            break
    rect = Rect(space.topleft, (space.width, height))
    contents(canvas, canvas.panel(rect, floating=floating).move(0, -2))
    return rect


def _plan(
    canvas: Canvas,
    room: Rect,
    setup: Setup,
    view: View,
    plan: ClickPlan,
    detail: str,
    cut: _Cut,
    *,
    brief: bool,
) -> int:
    """Fill `room` from its top, and return how far down that went. `detail` is what the game would decide."""
    forecast = plan.forecast
    target = find(view, (forecast and forecast.target) or plan.option.target)
    y = _header(canvas, room, setup, forecast.title if forecast else plan.option.label, target)
    notes = [plan.option.hint] * (cut < _Cut.HINT)
    if forecast:
        y = draw_odds(canvas, room, y, forecast, target, cut)
        notes = [forecast.assumes, *(forecast.notes if cut < _Cut.NOTES else ()), *notes]
    y = draw_notes(canvas, room, y, [words for words in dict.fromkeys(notes) if words])
    y = _footer(canvas, room, y, plan)
    if detail:
        key = key_label(canvas, keys.DETAILS)
        y = _aside(
            canvas,
            room,
            y,
            DETAILS_ICON,
            f"“{detail}” is answered for you. To choose, hold Shift or press {key}.",
        )
    if brief and cut > _Cut.HINT:
        words = f"More figures show while the sheet is open ({key_label(canvas, keys.SHEET)})."
        y = _aside(canvas, room, y, "unfold-more-horizontal", words)
    return y


def _aside(canvas: Canvas, room: Rect, top: int, icon: str, words: str) -> int:
    canvas.icon(icon, room.x + 7, top + 10, 16, theme.GOLD)
    return canvas.paragraph(words, room.x + 20, top + 1, room.width - 20, 13, theme.GOLD)


def draw_odds(
    canvas: Canvas,
    room: Rect,
    top: int,
    forecast: Forecast,
    target: FighterView | None,
    cut: _Cut = _Cut.NOTHING,
) -> int:
    y = _lead(canvas, room, top, forecast.foremost)
    if forecast.lead:
        y = _row(canvas, Rect(room.x, y - 4, room.width, 0), _as_row(forecast.headline), theme.TEXT) + 4
    if cut < _Cut.OUTCOMES:
        y = _outcomes(canvas, room, y, forecast.outcomes)
    if cut < _Cut.SUPPOSITIONS:
        y = _chances(canvas, room, y, forecast.otherwise)
    y = _damage(canvas, room, y, forecast, target, pictures=cut < _Cut.PICTURES)
    return _chances(canvas, room, y, forecast.chances) if cut < _Cut.OTHER_CHANCES else y


def _header(canvas: Canvas, room: Rect, setup: Setup, title: str, target: FighterView | None) -> int:
    left = room.x
    if target:
        face(canvas, setup, target, Rect(room.x, room.y + 2, 42, 42))
        left += 52
    width = room.right - left
    size = 21 if canvas.width_of(title, 17, "title") <= width else 16
    if size == 21:
        canvas.text(title, left, room.y + 12, size, theme.GOLD, "title", room=width)
        y = room.y + 25
    else:
        y = canvas.paragraph(title, left, room.y, width, size, theme.GOLD, "title")
    if target:
        about = " · ".join(filter(None, (target.name * (target.name not in title), target.sheet.summary)))
        y = max(canvas.paragraph(about, left, y, width, 14, theme.DIM), room.y + 44)
    canvas.rule(room.x, y + 5, room.width)
    return y + 8


def _lead(canvas: Canvas, room: Rect, top: int, chance: Chance) -> int:
    left = room.x + canvas.text(percent(chance.probability), room.x, top + 25, 46, theme.TEXT, "bold") + 10
    y = canvas.paragraph(chance.label, left, top + 3, room.right - left, 17, theme.TEXT, "semibold")
    return max(canvas.paragraph(chance.note, left, y, room.right - left, 14, theme.DIM), top + 48) + 6


def _as_row(chance: Chance) -> Chance:
    return replace(chance, label=chance.label[:1].upper() + chance.label[1:])


def _outcomes(canvas: Canvas, room: Rect, top: int, outcomes: tuple[Chance, ...]) -> int:
    """A bar split by chance, with its key below."""
    possible = [outcome for outcome in outcomes if outcome.probability > 0]
    if not possible:
        return top
    colours = [
        theme.mix(TONES[each.tone], theme.INK, 0.22 * sum(o.tone is each.tone for o in possible[:index]) % 1)
        for index, each in enumerate(possible)
    ]
    passed = 0.0
    for outcome, colour in zip(possible, colours, strict=True):
        left = room.x + round(room.width * passed)
        passed += outcome.probability
        piece = Rect(left, top, max(room.x + round(room.width * passed) - left - 2, 1), 24)
        canvas.box(piece, (theme.mix(colour, theme.WHITE, 0.15), theme.mix(colour, theme.INK, 0.2)), radius=4)
        if piece.width > 36:
            canvas.text(percent(outcome.probability), *piece.center, 15, theme.INK, "bold", "centre")
    y = top + 29
    for outcome, colour in zip(possible, colours, strict=True):
        canvas.box(Rect(room.x, y + 5, 10, 10), colour, radius=2)
        y = _row(canvas, Rect(room.x + 16, y, room.width - 16, 0), outcome, theme.TEXT)
    return y + 4


def _row(canvas: Canvas, rect: Rect, chance: Chance, ink: theme.Colour) -> int:
    """A label and its figure. The note goes beside the label if it fits there, and else below."""
    canvas.text(percent(chance.probability), rect.right, rect.y + 10, 15, ink, "bold", "right")
    room = rect.width - 42
    taken = canvas.width_of(chance.label, 15) + 7
    y = canvas.paragraph(chance.label, rect.x, rect.y + 1, room)
    if taken + canvas.width_of(chance.note, 13) <= room:
        canvas.text(chance.note, rect.x + taken, rect.y + 11, 13, theme.DIM)
        return y
    return canvas.paragraph(chance.note, rect.x, y - 2, room, 13, theme.DIM) + 2


def _chances(canvas: Canvas, room: Rect, top: int, chances: tuple[Chance, ...]) -> int:
    if not chances:
        return top
    canvas.rule(room.x, top, room.width)
    y = top + 4
    for chance in chances:
        y = _row(canvas, Rect(room.x, y, room.width, 0), chance, TONES[chance.tone])
    return y + 4


def _damage(
    canvas: Canvas, room: Rect, top: int, forecast: Forecast, target: FighterView | None, *, pictures: bool
) -> int:
    if not forecast.damage:
        return top
    canvas.rule(room.x, top, room.width)
    width = room.width
    if pictures and target and target.sheet.parts:
        width -= _BODY_WIDTH + 10
        body = body_diagram(target.sheet, (canvas.px(_BODY_WIDTH), canvas.px(92)), forecast.covered)
        canvas.picture(body.surface, room.right - _BODY_WIDTH / 2, top + 52)
    left = room.x
    if canvas.width_of(f"DAMAGE  {forecast.damage_label}", 13) < width:
        left += caption(canvas, "Damage", room.x, top + 14) + 6
    canvas.text(forecast.damage_label, left, top + 14, 13, theme.GOLD, room=room.x + width - left)
    y = top + 34
    if pictures and (len(forecast.damage) > 1 or width < room.width):
        _histogram(canvas, Rect(room.x, top + 27, width, 34), forecast)
        y = top + 89
    canvas.text("Gets through, on average", room.x, y, 14, theme.DIM, room=width - 34)
    canvas.text(f"{forecast.expected_damage:.1f}", room.x + width, y, 15, theme.TEXT, "bold", "right")
    y += 11
    if target and (
        names := [part.name.lower() for part in target.sheet.parts if part.id in forecast.covered]
    ):
        canvas.icon("shield-half-full", room.x + 7, y + 9, 15, theme.BLUE)
        y = canvas.paragraph(f"Covered: {', '.join(names)}", room.x + 19, y, room.width - 19, 14)
    return y + 3


def _histogram(canvas: Canvas, rect: Rect, forecast: Forecast) -> None:
    """A bar for each total, or for each few totals if there are many. Each is labelled with its lowest."""
    lowest, highest = min(forecast.damage), max(forecast.damage)
    span = -(-(highest - lowest + 1) // _MOST_BARS)
    bars = {
        start: sum(forecast.damage.get(total, 0) for total in range(start, start + span))
        for start in range(lowest, highest + 1, span)
    }
    step = min(rect.width // len(bars), 30)
    for column, (total, chance) in enumerate(bars.items()):
        height = round(rect.height * chance / max(bars.values()))
        bar = Rect(rect.x + column * step, rect.bottom - height, step - 3, height)
        canvas.box(bar, (theme.BLUE, theme.mix(theme.BLUE, theme.SIDE_SHADES[0], 0.55)), radius=2)
        if highest < 100 or column % 2 == 0:
            canvas.text(str(total), bar.centerx, rect.bottom + 9, 12, theme.DIM, align="centre")


def draw_notes(canvas: Canvas, room: Rect, top: int, notes: list[str]) -> int:
    if not notes:
        return top

    def write(canvas: Canvas) -> int:
        left, width = room.x + 34, room.width - 42
        y = canvas.paragraph(notes[0], left, top + 8, width, 14, theme.TEXT, "semibold")
        for note in notes[1:]:
            y = canvas.paragraph(note, left, y + 2, width, 14, theme.mix(theme.TEXT, theme.BLUE, 0.35))
        return y + 7

    frame = Rect(room.x, top + 2, room.width, canvas.measure(write) - top - 2)
    canvas.box(frame, "#18304e", "#3c6ca8")
    canvas.icon("information-outline", room.x + 17, top + 18, 19, theme.BLUE)
    return write(canvas) + 4


def _footer(canvas: Canvas, room: Rect, top: int, plan: ClickPlan) -> int:
    option = plan.option
    counted_move = option.intent is Intent.MOVE and option.cell and option.price.unit in _COUNTED_UNITS
    price = f"Move: {option.cost}" if counted_move else option.cost
    cost = canvas.text(price, room.right, top + 13, 15, theme.GOLD, "semibold", "right", 130)
    canvas.icon("mouse", room.x + 7, top + 13, 17, theme.DIM)
    return canvas.paragraph(plan.caption, room.x + 20, top + 4, room.width - cost - 26)
