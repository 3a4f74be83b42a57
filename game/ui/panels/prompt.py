"""A question put as a list: reactions, special effects, targets, and the total of a real die."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.display.forecast import Forecast
from game.core.questions import Option, Question, Role
from game.match.standing_orders import Order
from game.ui import keys, theme
from game.ui.panels.common import find, percent
from game.ui.panels.layout import Layout
from game.ui.panels.prompt_header import HEADER, Asker, draw_header, overflow, with_call
from game.ui.panels.roll_prompt import FIELD, RollForm, draw_roll, short_purpose
from game.ui.play.controller import BattleController
from game.ui.play.orders import OrderInput
from game.ui.widgets.buttons import GILDED, PLAIN, QUIET, button, key_label, keycap, plate
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.fields import choice_row, scrolling
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept
from game.ui.widgets.linked_text import rule_button

STANDING_ORDERS = {
    Order.ASK: Tip("Ask", "Ask each time."),
    Order.AUTO: Tip("Auto", "From now on, this fighter takes the suggestion without asking."),
    Order.NEVER: Tip("Never", "From now on, this fighter declines without asking."),
}
_CONTROLS, _BACK, _LEGEND = 190, 110, 170
_NARROWEST_CARD = 300
_MOST_OF_WINDOW = 0.46
_HINT_LINE = round(13 * LEADING)
_LABEL_LINE, _MOST_HINT_LINES = 18, 5
_BOOK, _KEY, _STAR, _COST = 22, 24, 20, 112


@dataclass(frozen=True)
class _Choice:
    """The options of a prompt, and what its buttons do."""

    kind: str
    options: tuple[Option, ...]
    is_prompt: bool
    """Or else a list of the ways to do one action."""
    suggestion: Option | None
    forecast: Callable[[Option], Forecast | None]
    give: Callable[[Option], None]
    back: Action | None
    standing_order: tuple[Order, Callable[[Order], None]] | None
    """The one in force and how to change it, if the question is a reaction."""


class Prompt:
    def __init__(self, controller: BattleController, give: Callable[[Option], None], back: Action) -> None:
        self._controller, self._give, self._back = controller, give, back
        self.hovered: Option | None = None
        self.withheld = False
        """A lesson has yet to explain the question."""

    def draw(self, canvas: Canvas, layout: Layout, orders: OrderInput) -> Rect:
        """Draw the options that the orders list, and return the panel's place."""
        question = orders.question
        if self.withheld:
            self.hovered, rect = None, layout.bar()
            canvas.panel(rect)
            canvas.text("Read the lesson’s card first.", *rect.center, 19, weight="semibold", align="centre")
            return rect
        choice = _Choice(
            kind=question.kind,
            options=orders.listed,
            is_prompt=not orders.is_turn,
            suggestion=None if orders.is_turn else self._controller.starred,
            forecast=orders.forecast,
            give=self._give,
            back=self._back
            if orders.is_turn or orders.shortlist or self._controller.match.can_undo
            else None,
            standing_order=self._standing_order(question),
        )
        asker = self._asker(question, self._wording(orders))
        rect, self.hovered = _draw_choice(canvas, layout, asker, choice)
        return with_call(canvas, rect, asker)

    def draw_roll(self, canvas: Canvas, layout: Layout, question: Question) -> Rect:
        controller, line = self._controller, self._controller.dice_line
        asker = self._asker(question, f"Roll {question.dice} · {question.prompt}")
        form = RollForm(
            needs=str(question.needs or ""),
            slots=tuple(
                (each, short_purpose(each.roll, controller.view, question.fighter)) for each in line.entries
            ),
            typed=line.typed,
            fault=line.fault,
            retype=line.retype,
            press=line.press,
            enter=controller.enter_dice if line.ready else None,
            roll_for_me=controller.roll_for_me,
            take_back=controller.undo if controller.can_undo else None,
        )
        canvas.inputs.focused = canvas.inputs.focused or FIELD
        return with_call(canvas, draw_roll(canvas, layout, asker, form), asker)

    def _asker(self, question: Question, words: str) -> Asker:
        controller, side = self._controller, question.side
        player = controller.player_name(side) if side else "The table"
        return Asker(
            controller.match.setup,
            side,
            player,
            find(controller.view, question.fighter),
            words,
            controller.changed_hands,
        )

    def _standing_order(self, question: Question) -> tuple[Order, Callable[[Order], None]] | None:
        if question.role is not Role.REACTION or not question.fighter:
            return None
        order = self._controller.match.standing_orders.get(question.fighter, {}).get(question.kind, Order.ASK)
        return order, partial(self._controller.set_order, question.fighter, question.kind)

    def _wording(self, orders: OrderInput) -> str:
        if not orders.is_turn:
            return orders.question.prompt
        verb = next((b.verb.label for b in orders.buttons if b.verb.id == orders.verb), "")
        where = "on the map or from the list" if orders.aims_at_the_map else "from the list"
        return f"{verb}: pick {where}" if verb else "Which do you mean?"


@kept
def _draw_choice(canvas: Canvas, layout: Layout, asker: Asker, choice: _Choice) -> tuple[Rect, Option | None]:
    """Returns the panel's place, and the option that the mouse or the focus is on."""
    options, width = choice.options, layout.bar().width - 28
    columns = max(min(width // _NARROWEST_CARD, len(options)), 1)
    if len(options) > 2 * columns:
        options = tuple(sorted(options, key=lambda option: option is not choice.suggestion))
    card = width // columns
    rows = [options[first : first + columns] for first in range(0, len(options), columns)]
    heights = [max(_card_height(canvas, choice, option, card - 5) for option in row) + 5 for row in rows]
    tallest = round(canvas.rect.height * _MOST_OF_WINDOW)
    legend = _legend(choice)
    spare = _LEGEND + _BACK if legend and choice.back else _CONTROLS
    header = HEADER + overflow(canvas, asker, width - spare)
    rect = layout.bar(min(header + sum(heights) + 20, tallest))
    room = draw_header(canvas, rect, asker, spare)
    _controls(canvas, Rect(room.right - _CONTROLS, room.y, _CONTROLS, HEADER - 10), choice)

    if legend:
        left = room.right - _LEGEND - _BACK * bool(choice.back)
        canvas.paragraph(legend, left, room.y + 2, _LEGEND - 6, 13, theme.DIM)

    window = Rect(room.x, room.y + header, room.width, room.height - header + 4)
    with scrolling(canvas, "options", window, sum(heights)) as y:
        for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
            for column, option in enumerate(row):
                place = Rect(room.x + column * card, y, card - 5, height - 5)
                _card(canvas, place, choice, option, keys.number(number * columns + column))
            y += height
    return rect, next((option for option in reversed(options) if canvas.lit(_name(option))), None)


def _controls(canvas: Canvas, rect: Rect, choice: _Choice) -> None:
    row = Rect(rect.x, rect.bottom - 30, rect.width, 30)
    if choice.standing_order:
        canvas.text("From now on", rect.centerx, rect.y + 8, 13, theme.DIM, align="centre")
        choice_row(canvas, "order", row, STANDING_ORDERS, *choice.standing_order)
    elif choice.back:
        place = Rect(row.right - _BACK, rect.y + 8, _BACK, 34)
        button(canvas, place, "Back", choice.back, key=keys.BACK, style=QUIET, size=15)


def _legend(choice: _Choice) -> str:
    """What the cards' figures are, if that is one thing and not a chance to succeed."""
    if choice.standing_order or not choice.is_prompt:
        return ""
    leads = {each.lead and each.lead.label for each in map(choice.forecast, choice.options) if each}
    label = leads.pop() if len(leads) == 1 else None
    return f"Each figure: % {label}" if label else ""


def _name(option: Option) -> str:
    return f"option:{option.id}"


def _card(canvas: Canvas, rect: Rect, choice: _Choice, option: Option, key: str) -> None:
    name, give, suggested = _name(option), partial(choice.give, option), option is choice.suggestion
    if suggested:
        canvas.add(Spot("_suggested", Rect(), give, key=keys.END_TURN))
    plate(canvas, Spot(name, rect, give, key=key), GILDED if suggested else PLAIN)
    left, right, y = rect.x + 8, rect.right - 8, rect.y + 16
    if key:
        left += keycap(canvas, key, left, y) + 6
    if topic := canvas.glossary.topic_of(option.verb, option.label, choice.kind):
        canvas.glossary.subjects[name] = topic
        rule_button(canvas, Rect(right - _BOOK + 4, y - _BOOK // 2, _BOOK, _BOOK), topic)
        right -= _BOOK
    if forecast := choice.forecast(option):
        odds = percent(forecast.foremost.probability)
        right -= canvas.text(odds, right, y, 16, theme.TEXT, "bold", "right") + 8
    if option.cost:
        right -= canvas.text(option.cost, right, y, 13, theme.GOLD, "semibold", "right", _COST) + 6
    if suggested:
        canvas.icon("star", right - 8, y, 17, theme.BRIGHT_GOLD)
        tip = Tip("Suggested", f"{key_label(canvas, keys.END_TURN)} takes it.")
        canvas.add(Spot("_star", Rect(right - 18, y - 10, 20, 20), give, tip))
        right -= _STAR
    ink = theme.BRIGHT_GOLD if suggested else theme.TEXT
    size, lines = _label(canvas, choice, option, rect.width)
    for row, line in enumerate(lines):
        canvas.text(line, left, y + row * _LABEL_LINE, size, ink, "semibold", room=right - left)
    top = rect.y + 10 + len(lines) * _LABEL_LINE
    canvas.paragraph(
        _hint(choice, option), rect.x + 8, top, rect.width - 16, 13, theme.DIM, most_lines=_MOST_HINT_LINES
    )


def _hint(choice: _Choice, option: Option) -> str:
    """It begins by naming a figure that is not the usual chance, unless the header does."""
    forecast = choice.forecast(option)
    if not (forecast and forecast.lead) or _legend(choice):
        return option.hint
    return f"{percent(forecast.lead.probability)} {forecast.lead.label}. {option.hint}"


def _label(canvas: Canvas, choice: _Choice, option: Option, width: int) -> tuple[int, tuple[str, ...]]:
    """Its size and its lines. Beside the key and the figures it shrinks a little, and then wraps."""
    room = width - 16 - _KEY - _STAR * (option is choice.suggestion) - _BOOK
    if forecast := choice.forecast(option):
        room -= canvas.width_of(percent(forecast.foremost.probability), 16, "bold") + 8
    if option.cost:
        room -= min(canvas.width_of(option.cost, 13, "semibold"), _COST) + 6
    size = next((n for n in (16, 15, 14) if canvas.width_of(option.label, n, "semibold") <= room), 15)
    return size, canvas.wrap(option.label, room, size, "semibold")


def _card_height(canvas: Canvas, choice: _Choice, option: Option, width: int) -> int:
    label = len(_label(canvas, choice, option, width)[1]) * _LABEL_LINE
    return (
        15
        + label
        + min(len(canvas.wrap(_hint(choice, option), width - 16, 13)), _MOST_HINT_LINES) * _HINT_LINE
    )
