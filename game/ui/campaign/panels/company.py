"""The company, standing in a row."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.campaign.state import Standing
from game.campaign.view import CampaignView, MemberView
from game.ui import theme
from game.ui.campaign.art.night import night
from game.ui.campaign.panels.common import disc, gist, member_figure, offer_spot, plural
from game.ui.campaign.session import Offer
from game.ui.widgets import shapes
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept


@kept
def draw_company(
    canvas: Canvas,
    rect: Rect,
    view: CampaignView,
    selected: str,
    select: Callable[[str], object],
    picks: list[Offer],
    hire: Action,
    shared: bool,
) -> None:
    """`picks` are the offers to field or bench someone."""
    room, most = canvas.panel(rect).inflate(12, 12), len(view.company) + view.room
    canvas.picture(night(rect.inflate(-6, -6).size, canvas.scale), *rect.center)
    width = room.width // most
    cells = [Rect(room.x + place * width, room.y + 26, width, room.height - 26) for place in range(most)]
    for cell, member in zip(cells, view.company, strict=False):
        spot = Spot(f"member:{member.id}", cell, partial(select, member.id))
        if member.id == selected:
            canvas.box(cell, ("#8c7c48", "#3c3824"), theme.GOLD, opacity=0.7)
        elif canvas.lit(spot.name):
            canvas.box(cell, theme.WHITE, opacity=0.08)
        focus_ring(canvas, spot)
        canvas.add(spot)
    with canvas.clipped(rect.inflate(-4, -4)):
        for cell, member in zip(cells, view.company, strict=False):
            _member(canvas, cell, member, member.id == selected, shared)
    canvas.box(Rect(room.x, room.y + 2, 184, 23), "#141a34", opacity=0.85)
    taken = canvas.text("The Company", room.x + 6, room.y + 13, 18, theme.GOLD, "title")
    canvas.text(f"{len(view.company)} of {most}", room.x + 16 + taken, room.y + 14, 13, theme.DIM, "semibold")
    for cell, member in zip(cells, view.company, strict=False):
        _tick(canvas, cell, member, next((each for each in picks if each.option.target == member.id), None))
    if view.room:
        _vacancy(canvas, cells[len(view.company)], view.room, hire)


def _member(canvas: Canvas, cell: Rect, member: MemberView, selected: bool, shared: bool) -> None:
    x, feet, room = cell.centerx, cell.bottom - 66, cell.width - 3
    member_figure(canvas, member, x - 3, feet, min(cell.width / 72, (cell.height - 70) / 98), member.fielded)
    if member.rolls:
        canvas.picture(shapes.die(canvas.px(20), 20, theme.BRIGHT_GOLD), cell.x + 36, cell.y + 13)
        canvas.text(str(member.rolls), cell.x + 36, cell.y + 14, 12, theme.INK, "bold", "centre")
    if member.scars or member.maimed:
        disc(canvas, cell.right - 12, feet + 2, 16, "#401418", theme.BAD, "bandage")
    if shared:
        disc(canvas, cell.x + 11, feet + 2, 17, theme.INK, (theme.BLUE, theme.TEAL)[member.player])
        canvas.text(str(member.player + 1), cell.x + 11, feet + 2, 12, weight="bold", align="centre")
    ink = theme.BRIGHT_GOLD if selected else theme.TEXT
    canvas.text(member.name, x, cell.bottom - 48, 15, ink, "bold", "centre", room)
    title = member.epithet or member.calling
    if canvas.width_of(title, 12, "italic") > room:
        title = gist(title)
    canvas.text(
        title, x, cell.bottom - 32, 13, theme.GOLD if member.epithet else theme.DIM, "italic", "centre", room
    )
    _health(canvas, Rect(cell.x + 4, cell.bottom - 22, cell.width - 8, 19), member)


def _health(canvas: Canvas, chip: Rect, member: MemberView) -> None:
    if member.status is Standing.FIT:
        canvas.text("Fit", *chip.center, 13, theme.GOOD, "semibold", "centre")
        return
    colour = theme.WARNING if member.status is Standing.HURT else theme.BAD
    words = plural(member.days_to_heal, "day") if member.days_to_heal else "Unfit"
    if any(hurt.days_for_surgery is not None for hurt in member.hurts):
        words = "Surgeon!"
    canvas.box(chip, theme.mix(colour, theme.INK, 0.8), colour, 9)
    words = "Captive" if member.status is Standing.CAPTIVE else words
    canvas.text(words, *chip.center, 13, colour, "bold", "centre", chip.width - 6)


def _tick(canvas: Canvas, cell: Rect, member: MemberView, pick: Offer | None) -> None:
    box = Rect(cell.x + 2, cell.y + 2, 22, 22)
    if pick:
        spot = offer_spot(pick, box)
        spot.name = f"fights:{member.id}"
        focus_ring(canvas, spot)
        canvas.add(spot)
    elif member.status in (Standing.FIT, Standing.HURT) and not member.fielded:
        canvas.explain(box, Tip("The line is full", "Leave another with the baggage first."))
    if pick or member.fielded:
        mark = "checkbox-marked" if member.fielded else "checkbox-blank-outline"
        canvas.box(box.inflate(-6, -6), theme.INK, radius=2)
        canvas.icon(mark, *box.center, 19, theme.BLUE if member.fielded else theme.DIM)


def _vacancy(canvas: Canvas, cell: Rect, room: int, hire: Action) -> None:
    spot = Spot("vacancy", cell, hire)
    canvas.icon("human-male", cell.centerx, cell.bottom - 104, 92, "#0c1018")
    canvas.icon(
        "plus", cell.centerx, cell.bottom - 110, 20, theme.WHITE if canvas.lit(spot.name) else theme.DIM
    )
    canvas.paragraph(
        f"Room for\n{room} more", cell.centerx, cell.bottom - 56, cell.width, 13, theme.DIM, align="centre"
    )
    focus_ring(canvas, spot)
    canvas.add(spot)
