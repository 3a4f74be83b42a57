"""The reach ladder: how far up it each weapon goes, and the rung at which the two fight."""

from __future__ import annotations

from pygame import Rect

from game.core.explanations import ReachLadder
from game.ui import theme
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas

_NAMES, _BAR = 22, 26


def draw_ladder(canvas: Canvas, room: Rect, top: int, ladder: ReachLadder, sides: tuple[int, int]) -> int:
    """`sides` are those of the two fighters, by index. Returns where it ends."""
    step = room.width / len(ladder.rungs)
    height = _NAMES + 2 * _BAR + 2
    for index, name in enumerate(ladder.rungs):
        rung, held = Rect(room.x + round(index * step), top, round(step) - 1, height), index == ladder.held
        canvas.box(rung, "#4a4632" if held else theme.RAISED, theme.GOLD if held else None, 4, opacity=0.8)
        colour = theme.BRIGHT_GOLD if held else theme.DIM
        canvas.text(name, rung.centerx, top + 11, 12, colour, align="centre", room=rung.width)
    for row, (weapon, side) in enumerate(zip((ladder.mine, ladder.theirs), sides, strict=True)):
        bar = Rect(room.x + 3, top + _NAMES + row * _BAR, 0, _BAR - 4)
        if weapon:
            bar.width = round((weapon.index + 1) * step) - 7
            colour, shade = theme.side_colour(side), theme.side_shade(side)
            canvas.box(bar, (theme.mix(shade, colour, 0.35), shade), colour, 4)
        words = weapon.weapon if weapon else "No melee weapon"
        canvas.picture(shapes.badge(canvas.px(12), side), bar.x + 11, bar.centery)
        fits = canvas.width_of(words, 14, "semibold") + 26 <= bar.width
        left = bar.x + 21 if fits or not weapon else bar.right + 8
        canvas.text(words, left, bar.centery, 14, weight="semibold", room=room.right - left)
    y = top + height + 11
    if ladder.held is None:
        canvas.text("No range is held", room.centerx, y, 13, theme.DIM, align="centre")
    else:
        middle = room.x + (ladder.held + 0.5) * step
        canvas.icon("menu-up", middle, y - 5, 26, theme.GOLD)
        x = min(max(middle, room.x + 34), room.right - 34)
        canvas.text("Range held", x, y + 6, 13, theme.GOLD, "semibold", "centre")
    return y + 18
