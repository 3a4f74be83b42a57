"""Where on the screen a step's next click, or the thing that it shows, is."""

from __future__ import annotations

from pygame import Rect

from game.core.map.grid import Cell
from game.core.questions import Option
from game.match.lesson import ScreenPart
from game.ui.board.camera import Camera
from game.ui.panels.layout import Layout
from game.ui.panels.marks import find
from game.ui.play.orders import Orders
from game.ui.widgets.canvas import Canvas

_FIGURE_HEIGHT = 1.45
"""In cells, for a fighter stands taller than its own."""


def next_click(canvas: Canvas, camera: Camera, orders: Orders, option: Option) -> Rect | None:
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
    column = {ScreenPart.SHEET: layout.left, ScreenPart.LOG: layout.right, ScreenPart.ORDERS: layout.middle}
    inside = (column[sight].centerx, column[sight].bottom - 4) if sight in column else layout.strip.center
    panels = (spot.rect for spot in canvas.spots if spot.name.startswith("panel:"))
    return next((rect for rect in panels if rect.collidepoint(inside)), None)


def _button(canvas: Canvas, name: str) -> Rect | None:
    return next((spot.shown for spot in canvas.spots if spot.name == name), None)
