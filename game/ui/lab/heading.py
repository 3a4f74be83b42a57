"""The lab's title, and the choice of systems and grid."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Rect

from game.core.map.grid import Grid, HexGrid, SquareGrid
from game.lab.workspace import Workspace
from game.rules import SYSTEMS, ruleset
from game.ui import theme
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, choice_row
from game.ui.widgets.input_state import Tip

HEADING_HEIGHT = 88
_GRIDS: dict[str, Grid] = {"square": SquareGrid(), "hex": HexGrid()}


def draw_heading(canvas: Canvas, rect: Rect, workspace: Workspace, regrid: Callable[[Grid], object]) -> None:
    room, position = canvas.panel(rect).inflate(4, 4), workspace.position
    canvas.text("Reach lab", room.x + 2, room.y + 14, 22, theme.GOLD, "title", room=room.width - 124)
    names, grids = {kind: Tip(kind.capitalize()) for kind in _GRIDS}, Rect(room.right - 117, room.y, 120, 28)
    choice_row(
        canvas, "grid", grids, names, position.setup.board.grid.kind, lambda kind: regrid(_GRIDS[kind])
    )

    def compare(name: str) -> None:
        workspace.second_rules = ruleset(name) if name else None

    titles = {name: ruleset(name).title for name in SYSTEMS}
    place = Rect(room.x, room.y + 36, room.width // 2 - 2, 30)
    choice_box(
        canvas, "rules", place, titles, position.rules.id, lambda n: workspace.change_rules(ruleset(n))
    )
    others = {name: title for name, title in titles.items() if name != position.rules.id}
    beside = (
        workspace.second_rules.id if workspace.second_rules and workspace.second_rules.id in others else ""
    )
    choices = {"": "One system" if beside else "Compare…", **others}
    choice_box(canvas, "beside", place.move(place.width + 4, 0), choices, beside, compare)
