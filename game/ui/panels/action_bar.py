"""The verbs of a fighter's turn. Eight keep their slots; the rest are one click away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.core.questions import Option
from game.ui import keys, theme
from game.ui.play.orders import SLOTS_IN_SIGHT, OrderInput, VerbButton
from game.ui.widgets.buttons import CHOSEN, GILDED, PLAIN, PRIMARY, Style, button, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

_WIDEST = 120
_ROW = 34
_MORE_COLUMN = 150
_MOST_ROWS = 8
_END_TURN = "End turn"


@dataclass(frozen=True)
class _Bar:
    """What the bar shows, and what its buttons do."""

    slots: tuple[VerbButton | None, ...]
    more: tuple[VerbButton, ...]
    end_turn: Option | None
    picked: str | None
    suggested: str | None
    more_open: bool
    list_width: int
    pick: Callable[[VerbButton], None]
    give: Callable[[Option], None]
    toggle_more: Action


class ActionBar:
    def __init__(self, pick: Callable[[VerbButton], None], give: Callable[[Option], None]) -> None:
        self._pick, self._give = pick, give
        self.more_open = False
        self.hovered: tuple[Option, ...] = ()
        """The options of the button that the mouse or the focus is on."""

    def draw(
        self, canvas: Canvas, rect: Rect, above: Rect, orders: OrderInput, starred: Option | None
    ) -> bool:
        """Returns whether it has put buttons in the line `above`, for what is needed just now."""
        bar = _Bar(
            slots=tuple(orders.slots.get(slot) for slot in range(1, SLOTS_IN_SIGHT + 1)),
            more=orders.more,
            end_turn=orders.end_turn,
            picked=orders.verb,
            suggested=starred.verb if starred else None,
            more_open=self.more_open,
            list_width=above.width,
            pick=self._pick,
            give=self._give,
            toggle_more=self._toggle,
        )
        extras, needs = orders.extras, orders.needs
        icons = {button.verb.id: button.verb.icon for button in orders.buttons}
        needed = () if self.more_open else _draw_needs(canvas, above, bar, extras, needs, icons)
        self.hovered = _draw_bar(canvas, rect, bar) or needed
        return bool(extras or needs)

    def _toggle(self) -> None:
        self.more_open = not self.more_open


@kept
def _draw_bar(canvas: Canvas, rect: Rect, bar: _Bar) -> tuple[Option, ...]:
    """Returns the options of the button that the mouse or the focus is on."""
    room = canvas.panel(rect).inflate(14, 10)
    last = Rect(room.topleft, (120 if room.width > 900 else 96, room.height))
    last.right = room.right
    width = min((room.width - last.width - 2) // (SLOTS_IN_SIGHT + 1), _WIDEST)
    places = [Rect(room.x + i * width, room.y, width - 4, room.height) for i in range(SLOTS_IN_SIGHT + 1)]
    for place, entry in zip(places, bar.slots, strict=False):
        if entry:
            spot = _spot(bar, place, entry)
            style = plate(canvas, spot, CHOSEN if bar.picked == entry.verb.id else PLAIN)
            draw_tile(canvas, spot, entry.verb.label, entry.verb.icon, style)
    tip = None if bar.more_open else Tip("More", "Every other action, and why any is not on offer.")
    spot = Spot("more", places[-1], bar.toggle_more if bar.more else None, tip, keys.MORE)
    style = CHOSEN if bar.more_open or any(b.verb.id == bar.picked for b in bar.more) else PLAIN
    draw_tile(canvas, spot, "More", "dots-horizontal", plate(canvas, spot, style))
    if bar.end_turn:
        _end_turn(canvas, last, bar.end_turn, bar.give)
    if bar.more_open:
        _more(canvas, Rect(rect.topleft, (bar.list_width, rect.height)), bar)
    shown = (*filter(None, bar.slots), *bar.more)
    return next((entry.options for entry in shown if canvas.lit(_name(entry))), ())


@kept
def _draw_needs(
    canvas: Canvas,
    line: Rect,
    bar: _Bar,
    extras: tuple[VerbButton, ...],
    needs: tuple[Option, ...],
    icons: dict[str, str],
) -> tuple[Option, ...]:
    """Buttons for what only some turns offer, such as Cast, Stand up, Reload or Seize, as many as fit."""
    buttons = [(_spot(bar, line, b), b.verb.label, b.verb.icon, b.options) for b in extras]
    for option in needs:
        tip = Tip(" · ".join(filter(None, (option.label, option.cost))), option.hint)
        spot = Spot(f"need:{option.id}", line, partial(bar.give, option), tip)
        buttons.append((spot, option.label, icons[option.verb], (option,)))
    widths = [canvas.width_of(label, 15, "semibold") + 52 + 22 * bool(s.key) for s, label, *_ in buttons]
    widths = [width for width, end in zip(widths, accumulate(widths), strict=True) if end <= line.width]
    x = line.centerx - sum(widths) // 2
    hovered: tuple[Option, ...] = ()
    for (spot, label, icon, options), width in zip(buttons, widths, strict=False):
        place, x = Rect(x, line.y, width - 6, line.height), x + width
        canvas.frame(place)
        button(
            canvas,
            place,
            label,
            spot.action,
            icon=icon,
            key=spot.key,
            style=GILDED,
            tip=spot.tip,
            size=15,
            name=spot.name,
        )
        hovered = options if canvas.lit(spot.name) else hovered
    return hovered


def _name(entry: VerbButton) -> str:
    return f"verb:{entry.verb.id}"


def _spot(bar: _Bar, rect: Rect, entry: VerbButton) -> Spot:
    options, key = entry.options, keys.number(entry.verb.slot - 1) if entry.verb.slot else ""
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
    how = how if canvas.width_of(how, 12, "semibold") <= room else ""
    canvas.text(_END_TURN, x, rect.y + (13 if how else 20), 19, style.text, "bold", "centre", room)
    canvas.text(how, x, rect.y + 30, 12, style.text, "semibold", "centre")
    keycap(canvas, keys.END_TURN, x - 21, rect.bottom - (13 if how else 17))


def _more(canvas: Canvas, rect: Rect, bar: _Bar) -> None:
    columns = (rect.width - 28) // _MORE_COLUMN
    rows = -(-len(bar.more) // columns)
    height = min(rows, _MOST_ROWS) * _ROW + 20
    room = canvas.panel(Rect(rect.x, rect.y - height - 6, rect.width, height), floating=True).inflate(0, 4)
    width = room.width // columns
    with scrolling(canvas, "more-list", room, rows * _ROW) as top:
        for index, entry in enumerate(bar.more):
            row, column = divmod(index, columns)
            place = Rect(room.x + column * width, top + row * _ROW + 2, width - 4, _ROW - 4)
            style = plate(
                canvas, _spot(bar, place, entry), GILDED if bar.suggested == entry.verb.id else PLAIN
            )
            canvas.icon(entry.verb.icon, place.x + 16, place.centery, 20, style.icon)
            label, spare = entry.verb.label, place.width - 35
            canvas.text(label, place.x + 32, place.centery, 15, style.text, "semibold", room=spare)
    for key, step in keys.FOCUS_STEPS.items():
        canvas.add(Spot(f"_more:{key}", Rect(), partial(canvas.inputs.move_focus, step), key=key))


def draw_tile(canvas: Canvas, spot: Spot, label: str, icon: str, style: Style) -> None:
    rect = spot.rect
    one_line = canvas.width_of(label, 12, "semibold") <= rect.width - 2 or " " not in label
    canvas.icon(
        icon, rect.centerx, rect.centery - (8 if one_line else 14), 25 if one_line else 22, style.icon
    )
    if one_line:
        size = 14 if rect.width > 60 else 12
        canvas.text(label, rect.centerx, rect.bottom - 13, size, style.text, "semibold", "centre", rect.w - 2)
    else:
        top = rect.bottom - 33
        canvas.paragraph(label, rect.centerx, top, rect.w - 4, 12, style.text, "semibold", "centre", 2)
    if spot.key and rect.width > 60:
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
