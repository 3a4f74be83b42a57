"""What a player is told before a battle: the field, and who stands on it to do what."""

from __future__ import annotations

from pygame import Rect

from game.core.setup import Setup
from game.core.sides import Side
from game.core.start import encounter_budget
from game.ui import theme
from game.ui.backdrop import field_picture, opening_view
from game.ui.panels.common import alliance, face, side_index
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip

_FACE = 40


def draw_facts(canvas: Canvas, room: Rect, setup: Setup) -> int:
    """The title and a line under it. Returns where they end."""
    canvas.text(setup.title, room.x, room.y + 18, 30, theme.GOLD, "title", room=room.width)
    board, rules = setup.board, setup.rules
    limit = f"at most {setup.round_limit} {rules.round_name.lower()}s"
    facts = filter(
        None, (rules.title, f"{board.width} × {board.height} cells", limit, encounter_budget(setup))
    )
    return canvas.paragraph(" · ".join(facts), room.x, room.y + 40, room.width, 15, theme.DIM) + 8


def draw_field(canvas: Canvas, room: Rect, setup: Setup) -> int:
    """No taller than `room`. Returns where it ends."""
    height = room.width * setup.board.height // setup.board.width
    preview = Rect(room.topleft, (room.width, min(height, room.height)))
    canvas.picture(field_picture(setup, canvas.pixels(preview).size), *preview.center)
    canvas.box(preview.inflate(2, 2), None, theme.OLD_GOLD, 2, 2)
    return preview.bottom


def draw_side(canvas: Canvas, rect: Rect, setup: Setup, side: Side) -> int:
    """Its name, its aims and its faces. Returns where they end."""
    x, y, index = rect.x, rect.y + 14, side_index(setup, side.id)
    fighters = sum(entrant.side == side.id for entrant in setup.entrants)
    canvas.picture(shapes.badge(canvas.px(16), index), x + 8, y)
    count = f"{fighters} fighter{'s' * (fighters != 1)}"
    taken = canvas.text(count, rect.right, y, 14, theme.DIM, align="right")
    canvas.text(side.name, x + 22, y, 18, theme.side_colour(index), "bold", room=rect.width - taken - 30)
    aims = " · ".join(filter(None, (side.objective.text, alliance(setup, side.id))))
    y = canvas.paragraph(aims, x, y + 13, rect.width, 14, theme.DIM)
    for bonus in side.bonus:
        y = canvas.paragraph(f"Bonus: {bonus.text}", x, y, rect.width, 14, theme.GOLD)
    return _faces(canvas, Rect(x, y + 6, rect.width, _FACE), setup, side)


def _faces(canvas: Canvas, row: Rect, setup: Setup, side: Side) -> int:
    """As many of the side's fighters as fit, leaving out any who start hidden."""
    fighters = [fighter for fighter in opening_view(setup).fighters if fighter.side == side.id]
    for column, fighter in enumerate(fighters[: row.width // (_FACE + 6)]):
        place = Rect(row.x + 5 + column * (_FACE + 6), row.y + 2, _FACE, _FACE)
        face(canvas, setup, fighter, place)
        canvas.explain(place, Tip(fighter.name, fighter.sheet.summary))
    return row.bottom + 10 if fighters else row.y
