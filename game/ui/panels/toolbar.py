"""The overlays' switches and legend, and the small buttons for the camera and the game."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.core.display.overlays import Legend
from game.ui import keys, theme
from game.ui.app import App
from game.ui.board import Overlay, legend_entries
from game.ui.panels.action_bar import draw_tile
from game.ui.panels.layout import GAP
from game.ui.widgets.buttons import CHOSEN, QUIET, key_label, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

_LIST_WIDTH, _LIST_ROW = 240, 34
_LEGEND_ROW, _LEGEND_COLUMN = 20, 136
_SWATCH_SCALE = 0.75


@dataclass(frozen=True)
class Tool:
    icon: str
    tip: Tip
    key: str
    action: Action | None
    on: bool = False


@dataclass(frozen=True)
class Tools:
    tiles: tuple[Tool, ...]
    """Always in sight."""
    folded: tuple[Tool, ...]
    """Listed on request. Their keys work all the same."""


def shown_overlays(app: App) -> list[Overlay]:
    return [Overlay(name) for name in app.settings.overlays if name in keys.OVERLAYS]


def toggle_overlay(app: App, overlay: Overlay) -> None:
    name, shown = overlay.value, app.settings.overlays
    app.change_settings(
        overlays=[each for each in shown if each != name] if name in shown else [*shown, name]
    )


def overlay_switches(
    legend: Legend, shown: Collection[Overlay], toggle: Callable[[Overlay], None]
) -> dict[str, Tool]:
    return {
        f"overlay:{each.value}": Tool(
            "",
            Tip(each.name.capitalize(), getattr(legend, each.value)),
            keys.OVERLAYS[each.value],
            partial(toggle, each),
            each in shown,
        )
        for each in Overlay
    }


@kept
def draw_switches(canvas: Canvas, row: Rect, switches: dict[str, Tool]) -> None:
    """A row of buttons, each with its key and its name."""
    widths = [canvas.width_of(tool.tip.title, 14, "semibold") + 22 for tool in switches.values()]
    x, spare = row.x, (row.width + 3 - sum(widths)) / len(widths)
    canvas.frame(row)
    for index, (name, tool) in enumerate(switches.items(), 1):
        place = Rect(x, row.y, row.x + round(sum(widths[:index]) + index * spare) - 3 - x, row.height)
        style = plate(
            canvas, Spot(name, place, tool.action, tool.tip, tool.key), CHOSEN if tool.on else QUIET
        )
        left = place.x + 8 + keycap(canvas, tool.key, place.x + 5, place.centery)
        canvas.text(
            tool.tip.title, left, place.centery, 14, style.text, "semibold", room=place.right - left - 2
        )
        x = place.right + 3


@kept
def draw_tools(canvas: Canvas, rect: Rect, tools: Tools, list_at: tuple[int, int] | None) -> None:
    """The tiles, and the list of the folded tools if it has a place for its bottom right corner."""
    room = canvas.panel(rect).inflate(14, 10)
    step = (room.width + 3) // len(tools.tiles)
    for column, tool in enumerate(tools.tiles):
        place, tip = Rect(room.x + column * step, room.y, step - 3, room.height), tool.tip
        keyed = replace(tip, title=f"{tip.title}  ({key_label(canvas, tool.key)})") if tool.key else tip
        spot = Spot(tip.title, place, tool.action, None if tool.on and list_at else keyed, tool.key)
        draw_tile(canvas, spot, tip.title, tool.icon, plate(canvas, spot, CHOSEN if tool.on else QUIET))
    if list_at is None:
        for tool in tools.folded:
            canvas.add(Spot(f"_{tool.tip.title}", Rect(), tool.action, key=tool.key))
        return
    frame = Rect(0, 0, _LIST_WIDTH, len(tools.folded) * _LIST_ROW + 14)
    frame.bottomright = list_at
    room = canvas.panel(frame, floating=True).inflate(12, 8)
    for row, tool in enumerate(tools.folded):
        place = Rect(room.x, room.y + row * _LIST_ROW, room.width, _LIST_ROW - 3)
        spot = Spot(tool.tip.title, place, tool.action, tool.tip if tool.tip.body else None, tool.key)
        style = plate(canvas, spot, CHOSEN if tool.on else QUIET)
        canvas.icon(tool.icon, place.x + 17, place.centery, 19, style.icon)
        canvas.text(tool.tip.title, place.x + 34, place.centery, 15, style.text, "semibold")
        keycap(canvas, tool.key, place.right - 6, place.centery, right=True)


@kept
def draw_legend(canvas: Canvas, space: Rect, legend: Legend, shown: Sequence[Overlay], side: int) -> int:
    """What the shown overlays' marks mean, the latest switched on first. Returns where that ends."""
    scale, foe = canvas.scale * _SWATCH_SCALE, 0 if side else 1
    entries = [
        entry for overlay in reversed(shown) for entry in legend_entries(legend, overlay, scale, side, foe)
    ]
    columns = space.width // _LEGEND_COLUMN
    rows = min(math.ceil(len(entries) / columns), (space.height - 14) // _LEGEND_ROW)
    if rows < 1:
        return space.top
    rect = Rect(space.topleft, (space.width, rows * _LEGEND_ROW + 14))
    room = canvas.panel(rect).inflate(8, 0)
    for index, entry in enumerate(entries[: columns * rows]):
        x, y = room.x + index % columns * room.width // columns, rect.y + 17 + index // columns * _LEGEND_ROW
        canvas.picture(entry.swatch, x + 13, y)
        canvas.text(entry.label, x + 30, y, 13, theme.DIM, room=room.width // columns - 31)
    return rect.bottom + GAP
