"""A fighter as the battle screen would show it, beside the roster or its character sheet."""

from __future__ import annotations

from dataclasses import replace

from pygame import Rect

from game.skirmish.roster import FighterPreview
from game.ui import theme
from game.ui.panels.common import face
from game.ui.panels.fighter_facts import draw_facts
from game.ui.widgets.canvas import Canvas

WIDTH = 300


def draw_preview(canvas: Canvas, room: Rect, shown: FighterPreview) -> None:
    fighter, sheet = shown.fighter, shown.fighter.sheet
    canvas.rule(room.x - 14, room.y, 1, room.height)
    face(canvas, shown.setup, fighter, Rect(room.x + 4, room.y + 4, 60, 60))
    canvas.text(fighter.name, room.x + 74, room.y + 16, 19, weight="bold", room=room.width - 74)
    y = canvas.paragraph(sheet.summary, room.x + 74, room.y + 30, room.width - 74, 14, theme.DIM)
    tracks = (sheet.points, *sheet.tracks) if sheet.points else sheet.tracks
    figures = (
        *(
            (track.label, _out_of(track.now if track is not sheet.points else track.most, track.most))
            for track in tracks
        ),
        *((part.name, f"{_out_of(part.now, part.most)}, armour {part.armor}") for part in sheet.parts),
        *((each.name, each.hint) for each in sheet.conditions),
    )
    listed = replace(fighter, name="In battle", sheet=replace(sheet, facts=(*figures, *sheet.facts)))
    top = max(y, room.y + 68) + 6
    draw_facts(canvas, Rect(room.x, top, room.width, room.bottom - top), listed)


def _out_of(now: int, most: int) -> str:
    return str(most) if now == most else f"{now} of {most}"
