"""The battle's title, and what the side at the screen fights for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.display.view import View
from game.core.map.grid import Cell
from game.core.objectives import BonusProgress, BonusState
from game.core.setup import Setup
from game.ui import theme
from game.ui.panels.common import TONES, alliance, side_index
from game.ui.panels.layout import GAP
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept

_MARGIN = 12
_BONUS_STYLES = {
    BonusState.OPEN: ("Bonus", theme.GOLD),
    BonusState.EARNED: ("Bonus earned", theme.GOOD),
    BonusState.MISSED: ("Bonus missed", theme.DIM),
}


def bonus_line(bonus: BonusProgress) -> tuple[str, theme.Colour]:
    words, colour = _BONUS_STYLES[bonus.state]
    return f"{words}: {bonus.text}", colour


@kept
def draw_heading(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    view: View,
    side: str | None,
    look_at: Callable[[list[Cell]], None],
) -> None:
    room = canvas.panel(rect)
    canvas.text(setup.title, room.x, room.y + 8, 21, theme.GOLD, "title", room=room.width)
    goal = next((each for each in view.objectives if each.side == side), view.objectives[0])
    aims = (f"{setup.side(each.side).name}: {each.text} ({each.status})" for each in view.objectives)
    limit = f"The battle ends after {view.round_name.lower()} {setup.round_limit}."
    cells = [
        *goal.cells,
        *(cell for each in view.fighters if each.id in goal.fighters for cell in each.cells),
    ]
    lines = (*aims, limit, *["Click to see your objective on the map."] * bool(cells))
    tip = Tip(f"{setup.title} · {setup.rules.title}", "\n".join(lines))
    canvas.explain(rect, tip)
    if cells:
        canvas.add(Spot("_objective", rect, partial(look_at, cells), tip))

    colour = theme.side_colour(side_index(setup, goal.side))
    canvas.icon("flag-variant", room.x + 7, room.y + 31, 17, colour)
    canvas.text(goal.text, room.x + 20, room.y + 31, room=room.width - 20)
    right = room.right
    for condition in view.surroundings:
        place = Rect(right - 20, room.y + 39, 20, 20)
        canvas.icon(condition.icon, *place.center, 16, TONES[condition.tone])
        canvas.explain(place, Tip(condition.name, condition.hint))
        right -= 22
    canvas.text(goal.status, room.x + 20, room.y + 49, 13, theme.DIM, room=right - room.x - 20)


@kept
def draw_objectives(canvas: Canvas, spare: Rect, setup: Setup, view: View, side: str | None) -> int:
    """How to win, allies, the others' aims, bonus goals and whether to retreat. Returns where that ends."""
    lines = [(each.how, theme.TEXT) for each in view.objectives if each.side == side and each.how]
    lines += [(words, theme.DIM)] if side and (words := alliance(setup, side)) else []
    lines += [
        (f"{setup.side(each.side).name}: {each.text}", theme.side_colour(index))
        for index, each in enumerate(view.objectives)
        if each.side != side and each.kind != "defeat"
    ]
    own = next((each.bonus for each in view.objectives if each.side == side), ())
    lines += map(bonus_line, own)
    lines += [(each.warning, theme.WARNING) for each in view.objectives if each.side == side and each.warning]
    if not lines:
        return spare.top

    def write(canvas: Canvas, y: int = 0) -> int:
        for words, colour in lines:
            y = canvas.paragraph(words, spare.x + _MARGIN, y, spare.width - 2 * _MARGIN, 13, colour) + 2
        return y

    panel = Rect(spare.topleft, (spare.width, canvas.measure(write) + _MARGIN))
    canvas.panel(panel)
    write(canvas, panel.y + _MARGIN // 2 + 1)
    return panel.bottom + GAP
