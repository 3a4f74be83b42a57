"""The selected fighter: wounds and scars on the body, gear, and skills to raise."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import Rect

from game.campaign.view import MemberView
from game.core.display.view import Injury
from game.ui import theme
from game.ui.campaign.panels.common import disc, item_picture, offer_spot, part_name, plural
from game.ui.campaign.session import Offer
from game.ui.figures import body_diagram
from game.ui.widgets.buttons import GILDED, icon_button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip
from game.ui.widgets.kept import kept

_BODY, _LINE, _SKILLS = 76, 18, 3
_WOUNDS = {Injury.LIGHT: "Cut", Injury.SERIOUS: "Wounded", Injury.RUINED: "Mangled"}


class Remark(NamedTuple):
    title: str
    rest: str
    ink: theme.Colour = theme.TEXT
    part: str = ""


def remarks(member: MemberView) -> Iterator[Remark]:
    """The most pressing first."""
    if member.held_until is not None:
        yield Remark("Captive", f"ransom by day {member.held_until}", theme.BAD)
    for hurt in sorted(member.hurts, key=lambda each: -each.days):
        title, wait = f"{_WOUNDS.get(hurt.injury, 'Hurt')} {part_name(hurt.part)}", hurt.days_for_surgery
        if wait is None:
            yield Remark(title, f"{plural(hurt.days, 'day')} of rest", theme.WARNING, hurt.part)
        else:
            yield Remark(
                title, f"surgeon in {plural(wait, 'day')}" if wait else "surgeon today", theme.BAD, hurt.part
            )
    for part in member.maimed:
        yield Remark(f"Maimed {part_name(part)}", "for good", theme.BAD, part)
    if study := member.study:
        yield Remark("Studying", f"until day {study.until}, under {study.master.name}")
    yield Remark(member.quirk.name, member.quirk.about)
    for scar in member.scars:
        yield Remark("Scar", f"{part_name(scar.part)}, from {scar.place}", part=scar.part)


@kept
def draw_fighter(
    canvas: Canvas, rect: Rect, member: MemberView | None, training: list[Offer], more: Action
) -> None:
    room = canvas.panel(rect).inflate(4, 6)
    if not member:
        return
    taken = canvas.text(member.name, room.x, room.y + 13, 22, theme.GOLD, "title", room=room.width // 2)
    title = member.epithet or member.calling
    canvas.text(
        title, room.x + taken + 8, room.y + 15, 15, theme.GOLD, "italic", room=room.width - taken - 44
    )
    tip = Tip("More about this fighter", "The whole sheet and story. Rename, ransom or pay off.")
    icon_button(canvas, Rect(room.right - 30, room.y, 30, 26), "card-account-details-outline", tip, more)
    body = Rect(room.x, room.y + 32, _BODY, room.height - 32)
    column = Rect(body.right + 10, body.y, room.right - body.right - 10, body.height)
    skills = Rect(column.x, column.bottom - 38, column.width, 38)
    gear = Rect(column.x, skills.y - 58, column.width, 38)
    _body(canvas, body, Rect(column.topleft, (column.width, gear.y - column.y)), member)
    _gear(canvas, gear, member)
    words = f"{plural(member.rolls, 'experience roll')} to spend"
    if not member.rolls:
        words = f"{plural(member.battles, 'battle')} · {member.felled} felled"
    canvas.text(
        words, column.x, skills.y - 10, 13, theme.BRIGHT_GOLD if member.rolls else theme.DIM, "semibold"
    )
    draw_skills(canvas, skills, member, training, _SKILLS, "quick-")


def _body(canvas: Canvas, place: Rect, lines: Rect, member: MemberView) -> None:
    wounds = dict.fromkeys(member.maimed, Injury.RUINED) | {hurt.part: hurt.injury for hurt in member.hurts}
    parts = tuple(
        replace(part, injury=wounds.get(part.id, Injury.NONE), warded=False) for part in member.sheet.parts
    )
    diagram = body_diagram(replace(member.sheet, parts=parts), canvas.pixels(place).size)
    canvas.picture(diagram.surface, *place.center)
    points = {
        part: (place.x + x / canvas.scale, place.y + y / canvas.scale)
        for part, (x, y) in diagram.anchors.items()
    }
    for scar in member.scars:
        if scar.part in points and scar.part not in wounds:
            canvas.icon("slash-forward", *points[scar.part], 16, "#a01818")
    said, y = list(remarks(member)), lines.y + _LINE // 2
    for remark in said:
        if y + _LINE // 2 > lines.bottom:
            break
        if remark.part in points:
            canvas.line(points[remark.part], (lines.x - 4, y), theme.mix(remark.ink, theme.INK, 0.35))
        taken = canvas.text(remark.title, lines.x, y, 14, remark.ink, "bold", room=lines.width) + 6
        if canvas.width_of(remark.rest, 12) <= lines.width - taken:
            canvas.text(remark.rest, lines.x + taken, y, 14, theme.DIM, room=lines.width - taken)
        elif len(canvas.wrap(remark.rest, lines.width, 13)) * 17 <= lines.bottom - y - _LINE // 2:
            y = (
                canvas.paragraph(remark.rest, lines.x, y + _LINE // 2, lines.width, 13, theme.DIM)
                - _LINE // 2
            )
        y += _LINE
    canvas.explain(
        place.union(lines), Tip(member.name, "\n".join(f"{each.title}: {each.rest}" for each in said))
    )


def _gear(canvas: Canvas, row: Rect, member: MemberView) -> None:
    width = min(row.width // max(len(member.gear), 1), 56)
    for place, item in enumerate(member.gear):
        box = Rect(row.x + place * width, row.y, width - 3, row.height)
        canvas.box(box, theme.RAISED, theme.RULE)
        item_picture(canvas, item, *box.center, min(30, width - 9))
        canvas.explain(box, Tip(item.name, item.about))


def draw_skills(
    canvas: Canvas, row: Rect, member: MemberView, training: list[Offer], most: int, prefix: str = ""
) -> None:
    """Each is a button if an experience roll can be spent on it."""
    width = row.width // most
    for place, skill in enumerate(member.skills[:most]):
        box = Rect(row.x + place * width, row.y, width - 3, row.height)
        if offer := next((each for each in training if each.option.payload.skill == skill.id), None):
            spot = offer_spot(offer, box)
            spot.name = prefix + spot.name
            plate(canvas, spot, GILDED)
            disc(canvas, box.right - 12, box.bottom - 12, 15, theme.GOLD, theme.GOLD)
            canvas.icon("plus-thick", box.right - 12, box.bottom - 12, 12, theme.INK)
        else:
            canvas.box(box, None, theme.RULE)
        name = (
            skill.name
            if canvas.width_of(skill.name, 12) <= box.width - 10
            else "Style"
            if not place
            else skill.name
        )
        canvas.text(name, box.x + 6, box.centery - 8, 13, theme.DIM, room=box.width - 10)
        canvas.text(f"{skill.percent}%", box.x + 6, box.centery + 9, 16, weight="bold")
