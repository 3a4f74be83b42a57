"""A player's band, and the fighters who can be drafted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from pygame import Rect

from game.core.display.view import FighterView
from game.rules import ruleset
from game.skirmish.roster import preview_of
from game.skirmish.versus import LARGEST_BAND, Series, entry
from game.ui import keys, theme
from game.ui.figures.doll import Doll
from game.ui.panels.common import full_figure
from game.ui.widgets import shapes
from game.ui.widgets.buttons import QUIET, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept


@cache
def _fighter(system: str, kind: str) -> FighterView:
    rules = ruleset(system)
    return preview_of(rules, entry(rules, kind), hero=True).fighter


def _about(fighter: FighterView) -> Tip:
    facts = (f"{name}: {value}" for name, value in fighter.sheet.facts[:8])
    return Tip(fighter.name, "\n".join((fighter.sheet.summary, *facts)))


@kept
def draw_band(
    canvas: Canvas, rect: Rect, player: int, name: str, note: str, system: str, band: list[str]
) -> None:
    colour = theme.side_colour(player)
    room = canvas.panel(rect, colour)
    canvas.picture(shapes.badge(canvas.px(20), player), room.x + 10, room.y + 16)
    canvas.text(name, room.x + 28, room.y + 16, 22, colour, "bold", room=room.width - 28)
    canvas.text(note, room.x, room.y + 44, 16, theme.DIM, room=room.width)
    width, height = room.width // 2, (room.height - 60) // (LARGEST_BAND // 2)
    for place, kind in enumerate(band):
        fighter = _fighter(system, kind)
        cell = Rect(room.x + place % 2 * width, room.y + 60 + place // 2 * height, width, height)
        doll = Doll(fighter.figure, f"{kind} {place}", player)
        full_figure(canvas, doll, cell.centerx, cell.bottom - 34, height / 135, leftward=bool(player))
        canvas.text(fighter.name, cell.centerx, cell.bottom - 12, 15, align="centre", room=width - 6)
        canvas.explain(cell, _about(fighter))


def draw_offers(
    canvas: Canvas, room: Rect, series: Series, player: int, pick: Callable[[str], object]
) -> None:
    _draw_offers(canvas, room, series.rules, series.prices, series.affordable(player), player, pick)


@kept
def _draw_offers(
    canvas: Canvas,
    room: Rect,
    system: str,
    prices: dict[str, int],
    affordable: list[str],
    player: int,
    pick: Callable[[str], object],
) -> None:
    across = -(-len(prices) // 2)
    width, height = room.width // across, room.height // 2
    for place, (kind, price) in enumerate(prices.items()):
        fighter, key = _fighter(system, kind), keys.number(place)
        card = Rect(room.x + place % across * width, room.y + place // across * height, width - 6, height - 6)
        action = partial(pick, kind) if kind in affordable else None
        style = plate(canvas, Spot(f"pick:{kind}", card, action, _about(fighter), key), QUIET)
        doll, size = Doll(fighter.figure, kind, player).at_ease(), min(width / 112, height / 175)
        full_figure(canvas, doll, card.centerx - 4, card.bottom - 72, size, base=bool(action))
        canvas.text(
            fighter.name, card.centerx, card.bottom - 42, 16, style.text, "semibold", "centre", width - 14
        )
        canvas.text(str(price), card.centerx, card.bottom - 18, 20, style.icon, "bold", "centre")
        if key:
            keycap(canvas, key, card.x + 6, card.y + 15)
