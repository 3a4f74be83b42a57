"""The overlays' switches and legend, and the small buttons for the camera and the game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.display.overlays import Legend
from game.ui import keys, theme
from game.ui.board import Overlay, legend_entries
from game.ui.widgets.buttons import CHOSEN, QUIET, icon_button, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

TOOLBAR_HEIGHT = 84
_LEGEND_ROW = 20
_SWATCH_SCALE = 0.75


@dataclass(frozen=True)
class Tool:
    icon: str
    tip: Tip
    key: str
    action: Action | None
    on: bool = False


@kept
def draw_toolbar(
    canvas: Canvas,
    rect: Rect,
    legend: Legend,
    shown: Collection[Overlay],
    toggle: Callable[[Overlay], None],
    tools: Sequence[Tool],
) -> None:
    room = canvas.panel(rect).inflate(8, 4)
    labels = {overlay: overlay.name.capitalize() for overlay in Overlay}
    widths = [canvas.width_of(label, 14, "semibold") + 22 for label in labels.values()]
    x, spare = room.x, (room.width + 3 - sum(widths)) // len(widths)
    for (overlay, label), width in zip(labels.items(), widths, strict=True):
        name, place = overlay.value, Rect(x, room.y, width + spare - 3, 30)
        spot = Spot(f"overlay:{name}", place, partial(toggle, overlay), key=keys.OVERLAYS[name])
        spot.tip = Tip(label, getattr(legend, name))
        style = plate(canvas, spot, CHOSEN if overlay in shown else QUIET)
        left = place.x + 8 + keycap(canvas, spot.key, place.x + 5, place.centery)
        canvas.text(label, left, place.centery, 14, style.text, "semibold", room=place.right - left - 2)
        x += width + spare
    step = (room.width + 3) / len(tools)
    for column, tool in enumerate(tools):
        place = Rect(room.x + round(column * step), room.y + 34, round(step) - 3, 30)
        icon_button(canvas, place, tool.icon, tool.tip, tool.action, tool.key, tool.on)


@kept
def draw_legend(canvas: Canvas, space: Rect, legend: Legend, shown: Sequence[Overlay], side: int) -> None:
    """What the marks of the shown overlays mean. Where room is short, the latest switched on comes first."""
    scale, foe = canvas.scale * _SWATCH_SCALE, 0 if side else 1
    entries = [
        entry for overlay in reversed(shown) for entry in legend_entries(legend, overlay, scale, side, foe)
    ]
    rows = min((len(entries) + 1) // 2, (space.height - 14) // _LEGEND_ROW)
    if rows < 1:
        return
    rect = Rect(space.topleft, (space.width, rows * _LEGEND_ROW + 14))
    room = canvas.panel(rect).inflate(8, 0)
    for index, entry in enumerate(entries[: 2 * rows]):
        x, y = room.x + index % 2 * room.width // 2, rect.y + 17 + index // 2 * _LEGEND_ROW
        canvas.picture(entry.swatch, x + 13, y)
        canvas.text(entry.label, x + 30, y, 13, theme.DIM, room=room.width // 2 - 31)
