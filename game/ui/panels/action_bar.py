"""The verbs of a fighter's turn. Common ones keep their place; the rest are one click away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.questions import Option
from game.ui import keys, theme
from game.ui.play.orders import OrderInput, VerbButton
from game.ui.widgets.buttons import CHOSEN, GILDED, PLAIN, PRIMARY, Style, button, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

_NARROWEST, _COMFORTABLE, _WIDEST = 60, 84, 120
_ROW = 36
_MORE_COLUMN = 152
_MOST_ROWS = 6
_END_TURN = "End turn"


@dataclass(frozen=True)
class _Bar:
    """What the bar shows, and what its buttons do."""

    split_buttons: Callable[[int, int], tuple[list[VerbButton], list[VerbButton]]]
    end_turn: Option | None
    picked: str | None
    suggested: str | None
    more_open: bool
    pick: Callable[[VerbButton], None]
    give: Callable[[Option], None]
    toggle_more: Action


class ActionBar:
    def __init__(self, pick: Callable[[VerbButton], None], give: Callable[[Option], None]) -> None:
        self._pick, self._give = pick, give
        self.more_open = False
        self.hovered: VerbButton | None = None

    def draw(self, canvas: Canvas, rect: Rect, orders: OrderInput) -> None:
        bar = _Bar(
            split_buttons=orders.split_buttons,
            end_turn=orders.end_turn,
            picked=orders.verb,
            suggested=orders.suggestion.verb,
            more_open=self.more_open,
            pick=self._pick,
            give=self._give,
            toggle_more=self._toggle,
        )
        self.hovered = _draw_bar(canvas, rect, bar)

    def _toggle(self) -> None:
        self.more_open = not self.more_open


@kept
def _draw_bar(canvas: Canvas, rect: Rect, bar: _Bar) -> VerbButton | None:
    """Returns the button that the mouse or the focus is on."""
    room = canvas.panel(rect).inflate(6, 2)
    if bar.end_turn:
        width = 116 if room.width > 800 else 88
        _end_turn(canvas, Rect(room.right - width, room.y, width, room.height), bar.end_turn, bar.give)
        room.width -= width + 4
    common, others = bar.split_buttons(room.width // _COMFORTABLE - 1, room.width // _NARROWEST - 1)
    width = min(room.width // (len(common) + 1), _WIDEST)
    places = [Rect(room.x + i * width, room.y, width - 5, room.height) for i in range(len(common) + 1)]
    for index, entry in enumerate(common):
        style = CHOSEN if bar.picked == entry.verb.id else PLAIN
        spot = _spot(bar, places[index], entry, "" if bar.more_open else keys.number(index))
        draw_tile(canvas, spot, entry.verb.label, entry.verb.icon, plate(canvas, spot, style))
    on_offer = sum(bool(entry.options) for entry in others)
    tip = Tip("More", "Every other action, and why any is not on offer.")
    spot = Spot("more", places[-1], bar.toggle_more if others else None, tip, keys.MORE)
    style = CHOSEN if bar.more_open or any(b.verb.id == bar.picked for b in others) else PLAIN
    draw_tile(
        canvas,
        spot,
        f"More ({on_offer})" if on_offer else "More",
        "dots-horizontal",
        plate(canvas, spot, style),
    )
    if bar.more_open:
        _more(canvas, rect, others, bar)
    shown = common + others if bar.more_open else common
    return next((entry for entry in reversed(shown) if canvas.lit(_name(entry))), None)


def _name(entry: VerbButton) -> str:
    return f"verb:{entry.verb.id}"


def _spot(bar: _Bar, rect: Rect, entry: VerbButton, key: str = "") -> Spot:
    options = entry.options
    costs = " or ".join(list(dict.fromkeys(o.cost for o in options if o.cost))[:2])
    title = f"{entry.verb.label} · {costs}" if costs else entry.verb.label
    here = options[0].hint if len(options) == 1 and options[0].hint != entry.verb.help else ""
    tip = Tip(title, "\n".join(filter(None, (entry.verb.help, here))), entry.why_not)
    return Spot(_name(entry), rect, partial(bar.pick, entry) if options else None, tip, key)


def _end_turn(canvas: Canvas, rect: Rect, option: Option, give: Callable[[Option], None]) -> None:
    tip = Tip(" · ".join(filter(None, (option.label, option.cost))), option.hint)
    style = plate(canvas, Spot("end-turn", rect, partial(give, option), tip, keys.END_TURN), PRIMARY)
    x, room = rect.centerx, rect.width - 8
    how = "" if option.label.lower() == _END_TURN.lower() else option.label.removeprefix(f"{_END_TURN}, ")
    canvas.text(_END_TURN, x, rect.y + (15 if how else 23), 19, style.text, "bold", "centre", room)
    if canvas.width_of(how, 13, "semibold") <= room:
        canvas.text(how, x, rect.y + 34, 13, style.text, "semibold", "centre")
    keycap(canvas, keys.END_TURN, x - 21, rect.bottom - 14)


def _more(canvas: Canvas, rect: Rect, buttons: list[VerbButton], bar: _Bar) -> None:
    columns = (rect.width - 28) // _MORE_COLUMN
    rows = -(-len(buttons) // columns)
    height = min(rows, _MOST_ROWS) * _ROW + 20
    room = canvas.panel(Rect(rect.x, rect.y - height - 6, rect.width, height), floating=True).inflate(0, 4)
    width = room.width // columns
    with scrolling(canvas, "more-list", room, rows * _ROW) as top:
        for index, entry in enumerate(buttons):
            row, column = divmod(index, columns)
            place = Rect(room.x + column * width, top + row * _ROW + 2, width - 4, _ROW - 4)
            suggested = bar.suggested == entry.verb.id
            key = keys.number(index) if entry.options else ""
            style = plate(canvas, _spot(bar, place, entry, key), GILDED if suggested else PLAIN)
            cap = keycap(canvas, key, place.right - 4, place.centery, right=True) if key else 0
            canvas.icon(entry.verb.icon, place.x + 18, place.centery, 21, style.icon)
            label, spare = entry.verb.label, place.width - 42 - cap
            canvas.text(label, place.x + 36, place.centery, 15, style.text, "semibold", room=spare)
    for key, step in keys.FOCUS_STEPS.items():
        canvas.add(Spot(f"_more:{key}", Rect(), partial(canvas.inputs.move_focus, step), key=key))


def draw_tile(canvas: Canvas, spot: Spot, label: str, icon: str, style: Style) -> None:
    rect = spot.rect
    one_line = canvas.width_of(label, 13, "semibold") <= rect.width - 4 or " " not in label
    narrow = rect.width < 72
    x, y = rect.centerx + 7 * narrow, rect.y + (27 if one_line else 20)
    canvas.icon(icon, x, y, 30 if one_line and not narrow else 25, style.icon)
    if one_line:
        canvas.text(label, rect.centerx, rect.bottom - 14, 15, style.text, "semibold", "centre", rect.w - 4)
    else:
        top = rect.bottom - 34
        canvas.paragraph(label, rect.centerx, top, rect.w - 4, 12, style.text, "semibold", "centre", 2)
    if spot.key:
        keycap(canvas, spot.key, rect.x + 3, rect.y + 12)


@kept
def draw_waiting(
    canvas: Canvas,
    rect: Rect,
    words: str,
    colour: theme.Colour,
    onward: Action,
    halt: Action | None,
    *,
    finished: bool,
) -> None:
    """The bar while nobody at the screen has to answer."""
    room = canvas.panel(rect)
    canvas.icon("timer-sand", room.x + 18, room.centery, 28, colour)
    canvas.text(words, room.x + 44, room.centery, 19, theme.TEXT, "semibold", room=room.width - 340)
    place = Rect(room.right - 130, room.centery - 20, 130, 40)
    if finished:
        button(canvas, place, "Aftermath", onward, style=PRIMARY)
        return
    tip = Tip("Skip", "Go straight to your next decision. The log keeps all that happened.")
    button(canvas, place, "Skip", onward, icon="skip-next", key=keys.SKIP, tip=tip)
    if halt:
        tip = Tip("Halt", "Call off every long move and repeated order.")
        button(canvas, place.move(-138, 0), "Halt", halt, icon="hand-back-left", tip=tip)
