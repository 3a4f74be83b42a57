"""Small pieces that the campaign's panels and pages share."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect

from game.campaign.state import Grade, Standing
from game.campaign.view import FoeView, ItemView, MemberView
from game.core.career import GearSlot
from game.core.display.view import Sheet, Stance
from game.core.fighter import Status
from game.ui import theme
from game.ui.campaign.session import Offer
from game.ui.figures.doll import Doll
from game.ui.figures.sprites import doll_portrait, thing_sprite
from game.ui.panels.common import full_figure, meter
from game.ui.widgets import shapes
from game.ui.widgets.buttons import PLAIN, Style, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip

GRADES = {Grade.EASY: theme.GOOD, Grade.FAIR: theme.WARNING, Grade.GRIM: theme.BAD}
TOO_DEAR = "The company has too little silver."
_ARMOUR = {
    GearSlot.HEAD: "hard-hat",
    GearSlot.TORSO: "tshirt-v",
    GearSlot.ARMS: "arm-flex",
    GearSlot.LEGS: "shoe-cleat",
}


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def gist(words: str) -> str:
    """The one word to show where there is no room for more."""
    word = max(words.split(), key=lambda each: len(each) * (not each.endswith("’s")), default="")
    return word[:1].upper() + word[1:]


def part_name(part: str) -> str:
    return part.replace("-", " ")


def doll_of(member: MemberView) -> Doll:
    """By name, as in battle, so that it has the same face there."""
    figure = member.figure
    if member.status is Standing.LAID_UP:
        figure = replace(figure, held=(), stance=Stance.CROUCHED)
    held = member.status is Standing.CAPTIVE
    return Doll(figure, member.name, 0, Status.SURRENDERED if held else Status.FIGHTING).at_ease()


def foe_doll(foe: FoeView) -> Doll:
    return Doll(foe.figure, foe.name, 1).at_ease()


def member_figure(
    canvas: Canvas, member: MemberView, x: float, feet: float, size: float, base: bool = True
) -> None:
    full_figure(canvas, doll_of(member), x, feet, size, base=base)


def bust(canvas: Canvas, doll: Doll, rect: Rect) -> None:
    canvas.picture(doll_portrait(doll, canvas.px(rect.width - 2), False), *rect.center)
    canvas.box(rect, None, theme.side_colour(doll.side), 5, 1.3)


def disc(canvas: Canvas, x: float, y: float, size: int, fill: str, edge: str, icon: str = "") -> None:
    canvas.picture(
        shapes.box((canvas.px(size),) * 2, fill, edge, canvas.px(size) / 2, 1.5 * canvas.scale), x, y
    )
    if icon:
        canvas.icon(icon, x, y, round(size * 0.66))


def sheet_tip(title: str, sheet: Sheet) -> Tip:
    return Tip(title, "\n".join((sheet.summary, *(f"{name}: {value}" for name, value in sheet.facts[:7]))))


@lru_cache(maxsize=64)
def _weapon(art: str, angle: int, size: int) -> pygame.Surface:
    natural = thing_sprite("weapons", art, 1, angle).surface
    return thing_sprite("weapons", art, min(size / max(natural.size), size / 26), angle).surface


def item_picture(canvas: Canvas, item: ItemView, x: int, y: int, size: int) -> None:
    """With a bar under it if it is damaged."""
    if item.art == "none":
        canvas.icon(_ARMOUR.get(item.slot, "sword"), x, y, size, "#b4bfcc")
    else:
        canvas.picture(_weapon(item.art, 0 if item.slot is GearSlot.SHIELD else -45, canvas.px(size)), x, y)
    if item.condition < 1:
        meter(canvas, Rect(x - size // 2, y + size // 2 - 2, size, 4), item.condition, theme.BAD)


def offer_spot(offer: Offer, rect: Rect, key: str = "", *, explained: bool = True) -> Spot:
    option = offer.option
    tip = Tip(option.label, option.hint, "" if offer.take else TOO_DEAR)
    return Spot(option.id, rect, offer.take, tip if explained or not offer.take else None, key)


def offer_row(
    canvas: Canvas, rect: Rect, offer: Offer, key: str = "", face: Doll | None = None, style: Style = PLAIN
) -> None:
    """A wide button with an option's words and price."""
    option, left, right = offer.option, rect.x + 12, rect.right - 12
    style = plate(canvas, offer_spot(offer, rect, key, explained=False), style)
    if key:
        right -= keycap(canvas, key, right, rect.centery, right=True) + 10
    if face:
        bust(canvas, face, Rect(rect.x + 6, rect.y + 6, rect.height - 12, rect.height - 12))
        left = rect.x + rect.height + 4
    if option.cost:
        ink = theme.GOOD if option.price.amount < 0 else style.icon
        right -= canvas.text(option.cost, right, rect.centery, 16, ink, "bold", "right") + 10
    y = rect.centery - 10 * bool(option.hint)
    canvas.text(option.label, left, y, 17, style.text, "semibold", room=right - left)
    canvas.text(option.hint, left, y + 21, 14, theme.DIM, room=right - left)
