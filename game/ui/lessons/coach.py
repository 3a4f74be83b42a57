"""The card that says what to do, and the gold mark round what it speaks of."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.core.map.grid import Cell
from game.core.questions import Option
from game.match.lesson import ScreenPart
from game.ui import keys, theme
from game.ui.board.camera import Camera
from game.ui.panels.common import find
from game.ui.panels.layout import GAP, Layout
from game.ui.play.orders import OrderInput
from game.ui.widgets.buttons import PRIMARY, QUIET, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip
from game.ui.widgets.linked_text import Span, prose

_WIDEST = 820
_BUTTON = 164
_ROW = 44
_TEXT = 17
_LEAST_HEIGHT = 92
_ARROW = 34
_FIGURE_HEIGHT = 1.2
"""In cells, with room for a raised weapon."""


@dataclass(frozen=True)
class Card:
    heading: str
    words: str
    nudge: str
    label: str
    action: Action | None
    to_read: bool
    """Its button is the way on, rather than a way round."""
    play_on: Action | None = None


def draw_card(canvas: Canvas, card: Card) -> Rect:
    """Under the turn strip. Returns its place."""
    strip = Layout.of(canvas.rect).strip
    rect = Rect(0, strip.bottom + GAP, min(strip.width, _WIDEST), 0)
    rect.centerx = strip.centerx
    left, width = rect.x + 16, rect.width - _BUTTON - 42

    def write(canvas: Canvas) -> int:
        return prose(canvas, [Span(card.words)], left, rect.y + 32, width, _TEXT)

    rect.height = max(canvas.measure(write) + 12 - rect.y, _LEAST_HEIGHT + _ROW * bool(card.play_on))
    canvas.panel(rect, theme.BRIGHT_GOLD)
    icon, colour = ("hand-pointing-right", theme.ORANGE) if card.nudge else ("school", theme.GOLD)
    canvas.icon(icon, left + 9, rect.y + 20, 19, colour)
    heading, size = (card.nudge, 15) if card.nudge else (card.heading.upper(), 13)
    canvas.text(heading, left + 26, rect.y + 20, size, colour, "bold", room=rect.width - 58)
    write(canvas)
    place = Rect(rect.right - _BUTTON - 14, rect.bottom - 54, _BUTTON, 40)
    key, style = (keys.CONFIRM, PRIMARY) if card.to_read else (keys.SUGGESTED, QUIET)
    button(canvas, place, card.label, card.action, key=key, style=style, name="coach")
    if card.play_on:
        tip = Tip("Finish the fight", "Play on from here with real dice, and any orders that you like.")
        button(canvas, place.move(0, -_ROW), tip.title, card.play_on, tip=tip, style=QUIET)
    return rect


def draw_mark(canvas: Canvas, rect: Rect, *, arrow: bool) -> None:
    """A gold frame, and an arrow at it if it is to be clicked."""
    canvas.box(rect.inflate(10, 10), None, theme.INK, 11, line=6)
    canvas.box(rect.inflate(7, 7), None, theme.BRIGHT_GOLD, 9, line=3)
    if arrow:
        icon, (x, y) = _arrow(rect, canvas.rect)
        for size, colour in ((_ARROW + 9, theme.INK), (_ARROW, theme.BRIGHT_GOLD)):
            canvas.icon(icon, x, y, size, colour)


def _arrow(rect: Rect, window: Rect) -> tuple[str, tuple[int, int]]:
    """A prompt's card has words just above it, so its arrow comes from the nearer side."""
    around = rect.inflate(_ARROW, _ARROW)
    if rect.width <= 2 * rect.height:
        return "arrow-down-bold", around.midtop
    if rect.centerx > window.centerx:
        return "arrow-left-bold", around.midright
    return "arrow-right-bold", around.midleft


def next_click(canvas: Canvas, camera: Camera, orders: OrderInput, option: Option) -> Rect | None:
    """The usual way to give this option: its card, the map, or its verb's button."""
    if any(option is each for each in orders.listed):
        return _button(canvas, f"option:{option.id}")
    if option is orders.end_turn:
        return _button(canvas, "end-turn")
    target = find(orders.view, option.target)
    if cell := option.cell or (target and target.cell):
        plan = orders.plan_at(cell, option.target)
        if plan and any(option is each for each in (plan.option, *plan.rivals)):
            return on_map(canvas, camera, cell, tall=option.cell is None)
    return _button(canvas, f"verb:{option.verb}") or _button(canvas, "more")


def on_map(canvas: Canvas, camera: Camera, cell: Cell, *, tall: bool) -> Rect:
    side, (x, y) = camera.cell_pixels / canvas.scale, camera.point(cell)
    rect = Rect(0, 0, round(side), round(side * (_FIGURE_HEIGHT if tall else 1)))
    rect.midbottom = (round(x / canvas.scale), round(y / canvas.scale + side / 2))
    return rect


def panel_of(canvas: Canvas, sight: ScreenPart) -> Rect | None:
    layout = Layout.of(canvas.rect)
    column = {ScreenPart.SHEET: layout.left, ScreenPart.LOG: layout.column, ScreenPart.ORDERS: layout.middle}
    inside = (column[sight].centerx, column[sight].bottom - 4) if sight in column else layout.strip.center
    panels = (spot.rect for spot in canvas.spots if spot.name.startswith("panel:"))
    return next((rect for rect in panels if rect.collidepoint(inside)), None)


def _button(canvas: Canvas, name: str) -> Rect | None:
    return next((spot.shown for spot in canvas.spots if spot.name == name), None)
