"""A question put as a list: reactions, special effects, targets, and the total of a real die."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.dice import Dice
from game.core.questions import Option, Question, Role
from game.match.standing_orders import Order
from game.ui import keys, theme
from game.ui.panels.common import face, find, percent, side_index
from game.ui.panels.layout import BAR_HEIGHT, Layout
from game.ui.play.controller import BattleController
from game.ui.play.orders import OrderInput
from game.ui.widgets import shapes
from game.ui.widgets.buttons import GILDED, PLAIN, PRIMARY, QUIET, button, key_label, keycap, plate
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.fields import choice_row, digit_row, scrolling, text_entry
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.linked_text import Span, prose, rule_button

STANDING_ORDERS = {
    Order.ASK: Tip("Ask", "Ask each time."),
    Order.AUTO: Tip("Auto", "From now on, this fighter takes the suggestion without asking."),
    Order.NEVER: Tip("Never", "From now on, this fighter declines without asking."),
}
_HEADER = 60
_CONTROLS = 190
_NARROWEST_CARD = 250
_MOST_OF_WINDOW = 0.46
_HINT_LINE = round(13 * LEADING)
_MOST_HEADER_LINES, _MOST_HINT_LINES = 2, 3
_BOOK = 22
_DIGITS, _LONGEST_TOTAL = 36, 6


class Prompt:
    def __init__(self, controller: BattleController, give: Callable[[Option], None], back: Action) -> None:
        self._controller, self._give, self._back = controller, give, back
        self._typed = ""
        self.hovered: Option | None = None

    def draw(self, canvas: Canvas, layout: Layout, orders: OrderInput) -> Rect:
        """Draw the options that the orders list, and return the panel's place."""
        options, width = orders.listed, layout.bar().width - 28
        suggestion = None if orders.is_turn else orders.suggestion
        columns = max(min(width // _NARROWEST_CARD, len(options)), 1)
        if len(options) > 2 * columns:
            options = tuple(sorted(options, key=lambda option: option is not suggestion))
        card = width // columns
        rows = [options[first : first + columns] for first in range(0, len(options), columns)]
        heights = [max(_card_height(canvas, option, card - 5) for option in row) + 5 for row in rows]
        tallest = round(canvas.rect.height * _MOST_OF_WINDOW)
        rect = layout.bar(min(_HEADER + sum(heights) + 20, tallest))
        room = self._header(canvas, rect, orders.question, self._wording(orders))
        self._controls(canvas, Rect(room.right - _CONTROLS, room.y, _CONTROLS, _HEADER - 10), orders)

        self.hovered = None
        window = Rect(room.x, room.y + _HEADER, room.width, room.height - _HEADER + 4)
        with scrolling(canvas, "options", window, sum(heights)) as y:
            for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
                for column, option in enumerate(row):
                    place = Rect(room.x + column * card, y, card - 5, height - 5)
                    key = keys.number(number * columns + column)
                    self._card(canvas, place, orders, option, key, option is suggestion)
                y += height
        return rect

    def draw_roll(self, canvas: Canvas, layout: Layout, question: Question) -> Rect:
        assert question.rolls
        totals, rect = question.rolls.totals, layout.bar(BAR_HEIGHT + _DIGITS)
        room = self._header(canvas, rect, question, f"Roll {question.dice} · {question.prompt}", 220)
        total = self._total(question)
        entry = Rect(room.right - 216, room.y + 6, 86, 40)
        canvas.inputs.focused = canvas.inputs.focused or "total"
        bounds = f"{totals[0]}–{totals[-1]}"
        text_entry(
            canvas, "total", entry, self._typed, self._type, placeholder=bounds, longest=_LONGEST_TOTAL
        )
        enter = partial(self._enter, total) if total in totals else None
        tip = None if enter else Tip(f"Type a total from {totals[0]} to {totals[-1]}")
        place = Rect(entry.right + 6, entry.y, 124, 40)
        button(canvas, place, "Rolled", enter, key=keys.CONFIRM, style=PRIMARY, tip=tip)
        digit_row(canvas, Rect(room.x, room.bottom - _DIGITS, room.width + 4, _DIGITS), self._press_digit)
        return rect

    def _total(self, question: Question) -> int:
        """Percentile dice show 100 as 00."""
        return 100 if self._typed == "00" and question.rolls == Dice(1, 100) else int(self._typed or 0)

    def _type(self, typed: str) -> None:
        self._typed = "".join(filter(str.isdecimal, typed))

    def _press_digit(self, digit: str) -> None:
        self._typed = self._typed[:-1] if digit == "\b" else (self._typed + digit)[:_LONGEST_TOTAL]

    def _enter(self, total: int) -> None:
        self._typed = ""
        self._controller.give_roll(total)

    def _wording(self, orders: OrderInput) -> str:
        if not orders.is_turn:
            return orders.question.prompt
        verb = next((b.verb.label for b in orders.buttons if b.verb.id == orders.verb), "")
        return f"{verb}: pick on the map or from the list" if verb else "Which do you mean?"

    def _header(
        self, canvas: Canvas, rect: Rect, question: Question, words: str, spare: int = _CONTROLS
    ) -> Rect:
        """Whose decision it is, and what about."""
        controller = self._controller
        setup, fighter = controller.match.setup, find(controller.view, question.fighter)
        index = side_index(setup, question.side)
        colour = theme.side_colour(index) if question.side else theme.GOLD
        room = canvas.panel(rect, colour)
        frame = Rect(room.x, room.y + 1, 50, 50)
        if fighter:
            face(canvas, setup, fighter, frame)
        elif question.side:
            canvas.picture(shapes.badge(canvas.px(40), index), *frame.center)
        else:
            canvas.icon("dice-multiple", *frame.center, 40, colour)
        left, width = room.x + 62, room.width - 70 - spare
        who = controller.player_name(question.side) if question.side else "The table"
        who = f"{who} · {fighter.name}" if fighter else who
        canvas.text(who.upper(), left, room.y + 8, 14, colour, "bold", room=width)
        size = 19 if canvas.width_of(words, 19, "semibold") <= width else 15
        top = room.y + 17 + 4 * (size > 15)
        if len(canvas.wrap(words, width, size, "semibold")) <= _MOST_HEADER_LINES:
            prose(canvas, [Span(words, weight="semibold")], left, top, width, size)
        else:
            canvas.paragraph(words, left, top, width, size, weight="semibold", most_lines=_MOST_HEADER_LINES)
        return room

    def _controls(self, canvas: Canvas, rect: Rect, orders: OrderInput) -> None:
        question, controller = orders.question, self._controller
        row = Rect(rect.x, rect.bottom - 30, rect.width, 30)
        if question.role is Role.REACTION and question.fighter:
            canvas.text("From now on", rect.centerx, rect.y + 8, 13, theme.DIM, align="centre")
            order = controller.match.standing_orders.get(question.fighter, {}).get(question.kind, Order.ASK)
            give = partial(controller.set_order, question.fighter, question.kind)
            choice_row(canvas, "order", row, STANDING_ORDERS, order, give)
        elif orders.is_turn or orders.shortlist or controller.can_undo:
            place = Rect(row.right - 110, rect.y + 8, 110, 34)
            button(canvas, place, "Back", self._back, key=keys.BACK, style=QUIET, size=15)

    def _card(
        self, canvas: Canvas, rect: Rect, orders: OrderInput, option: Option, key: str, suggested: bool
    ) -> None:
        name, give = f"option:{option.id}", partial(self._give, option)
        if canvas.lit(name):
            self.hovered = option
        if suggested:
            canvas.add(Spot("_suggested", Rect(), give, key=keys.END_TURN))
        plate(canvas, Spot(name, rect, give, key=key), GILDED if suggested else PLAIN)
        left, right, y = rect.x + 8, rect.right - 8, rect.y + 16
        if key:
            left += keycap(canvas, key, left, y) + 6
        if topic := canvas.glossary.topic_of(option.verb, option.label, orders.question.kind):
            canvas.glossary.subjects[name] = topic
            rule_button(canvas, Rect(right - _BOOK + 4, y - _BOOK // 2, _BOOK, _BOOK), topic)
            right -= _BOOK
        if forecast := orders.forecast(option):
            odds = percent(forecast.headline.probability)
            right -= canvas.text(odds, right, y, 16, theme.TEXT, "bold", "right") + 8
        if option.cost:
            right -= canvas.text(option.cost, right, y, 13, theme.GOLD, "semibold", "right", 112) + 6
        if suggested:
            canvas.icon("star", right - 8, y, 17, theme.BRIGHT_GOLD)
            tip = Tip("Suggested", f"{key_label(canvas, keys.END_TURN)} takes it.")
            canvas.add(Spot("_star", Rect(right - 18, y - 10, 20, 20), give, tip))
            right -= 20
        ink = theme.BRIGHT_GOLD if suggested else theme.TEXT
        canvas.text(option.label, left, y, 16, ink, "semibold", room=right - left)
        hint, width = option.hint, rect.width - 16
        canvas.paragraph(hint, rect.x + 8, rect.y + 28, width, 13, theme.DIM, most_lines=_MOST_HINT_LINES)


def _card_height(canvas: Canvas, option: Option, width: int) -> int:
    return 33 + min(len(canvas.wrap(option.hint, width - 16, 13)), _MOST_HINT_LINES) * _HINT_LINE
