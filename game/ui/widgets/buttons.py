"""Buttons in their few styles, key caps and switches."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.ui import theme
from game.ui.theme import Colour
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip


@dataclass(frozen=True, slots=True)
class Style:
    top: Colour
    bottom: Colour
    edge: Colour
    text: Colour = theme.TEXT
    icon: Colour = theme.GOLD


PLAIN = Style("#38414f", "#222833", theme.EDGE)
QUIET = Style("#262e3c", "#1f2631", theme.RULE)
CHOSEN = Style("#3f7cc4", "#1c3c6c", "#bfe0ff", theme.WHITE, theme.WHITE)
PRIMARY = Style("#e8ca84", "#b08a42", "#f8e8b8", "#221a0c", "#221a0c")
GILDED = Style("#4a4632", "#2a2a24", theme.GOLD)
DISABLED = Style("#1c212b", "#181c24", "#2e3440", "#858d9a", "#626a78")


def plate(canvas: Canvas, spot: Spot, style: Style = PLAIN) -> Style:
    """A button with nothing on it yet. Returns the style to draw its face in."""
    style = style if spot.action else DISABLED
    glow = 0.13 if spot.action and canvas.lit(spot.name) else 0
    fill = (theme.mix(style.top, theme.WHITE, glow), theme.mix(style.bottom, theme.WHITE, glow))
    canvas.box(spot.rect, fill, theme.mix(style.edge, theme.WHITE, glow * 2))
    if style is CHOSEN:
        rect = spot.rect
        canvas.box(Rect(rect.x + 6, rect.bottom - 4, rect.width - 12, 2), theme.WHITE, radius=1)
    focus_ring(canvas, spot)
    canvas.add(spot)
    return style


def focus_ring(canvas: Canvas, spot: Spot) -> None:
    if canvas.inputs.focused == spot.name:
        canvas.box(spot.rect, None, theme.WHITE, line=2)


def button(
    canvas: Canvas,
    rect: Rect,
    label: str,
    action: Action | None,
    *,
    icon: str = "",
    key: str = "",
    style: Style = PLAIN,
    tip: Tip | None = None,
    size: int = 16,
    name: str = "",
) -> None:
    """A button with a label. It is greyed if it has no action."""
    style = plate(canvas, Spot(name or label, rect, action, tip, key), style)
    room = rect.inflate(-16, 0)
    if key:
        room.width -= keycap(canvas, key, room.right, rect.centery, right=True) + 4
    indent = size + 10 if icon else 0
    left = room.centerx - min(canvas.width_of(label, size, "semibold") + indent, room.width) // 2
    if icon:
        canvas.icon(icon, left + size // 2 + 1, rect.centery, size + 4, style.icon)
    canvas.text(label, left + indent, rect.centery, size, style.text, "semibold", room=room.width - indent)


def icon_button(
    canvas: Canvas, rect: Rect, icon: str, tip: Tip, action: Action | None, key: str = "", on: bool = False
) -> None:
    titled = Tip(f"{tip.title}  ({key_label(canvas, key)})", tip.body, tip.warning) if key else tip
    style = plate(canvas, Spot(tip.title, rect, action, titled, key), CHOSEN if on else QUIET)
    canvas.icon(icon, *rect.center, 19, style.icon)


def key_label(canvas: Canvas, key: str) -> str:
    """What to call a key of `keys`, which the player may have rebound."""
    return canvas.inputs.keymap.label(key)


def keycap(canvas: Canvas, key: str, x: int, y: int, *, right: bool = False) -> int:
    """Draw a key from `x` on, or up to it, and return its width."""
    label = key_label(canvas, key)
    width = max(17, canvas.width_of(label, 12, "bold") + 10)
    cap = Rect(x - width * right, y - 9, width, 18)
    canvas.box(cap, theme.INK, theme.EDGE, 4)
    canvas.text(label, cap.x + width / 2, y, 12, theme.TEXT, "bold", "centre")
    return width


def switch(canvas: Canvas, rect: Rect, label: str, on: bool, flip: Action, tip: Tip | None = None) -> None:
    spot = Spot(label, rect, flip, tip)
    if canvas.lit(label):
        canvas.box(rect, theme.RAISED)
    focus_ring(canvas, spot)
    canvas.add(spot)
    mark, colour = ("checkbox-marked", theme.GOLD) if on else ("checkbox-blank-outline", theme.DIM)
    canvas.icon(mark, rect.x + 14, rect.centery, 21, colour)
    canvas.text(label, rect.x + 32, rect.centery, room=rect.width - 36)
