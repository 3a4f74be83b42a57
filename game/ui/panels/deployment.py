"""The panels while a side deploys: its bar, what to do, what is in hand, and the briefing."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.display.view import FighterView
from game.core.setup import Setup
from game.ui import keys, theme
from game.ui.panels.action_bar import draw_tile
from game.ui.panels.common import caption, side_index
from game.ui.panels.fighter_facts import draw_advice, draw_facts
from game.ui.panels.layout import GAP
from game.ui.play.deployment import DeploymentInput
from game.ui.widgets.buttons import CHOSEN, PLAIN, PRIMARY, button, key_label, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip

_KIT_ROW, _MOST_KIT_ROWS = 34, 6
_TILE, _BEGIN = 104, 190
_TURNING = "Or right-click the place that it should face."
_FIRST_KIT_KEY = 3


@dataclass(frozen=True)
class DeploymentPanels:
    setup: Setup
    deployment: DeploymentInput
    player: str
    pointing: bool
    """The arrow keys are on the map, so Enter puts the fighter down."""
    pick_next: Action
    finish: Action

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        room, deployment = canvas.panel(rect).inflate(6, 2), self.deployment
        reset = deployment.reset if deployment.changed else None
        tiles: tuple[tuple[str, str, str, Action | None, str], ...] = (
            ("Next fighter", "account-switch", "Or click it.", self.pick_next, keys.NEXT_TARGET),
            ("Turn left", "rotate-left", _TURNING, partial(deployment.turn, -1), keys.number(0)),
            ("Turn right", "rotate-right", _TURNING, partial(deployment.turn, 1), keys.number(1)),
            ("Reset", "backup-restore", "Back to the scenario’s places and weapons.", reset, keys.number(2)),
        )
        for index, (label, icon, about, action, key) in enumerate(tiles):
            place = Rect(room.x + index * _TILE, room.y, _TILE - 5, room.height)
            spot = Spot(label, place, action, Tip(label, about), key)
            draw_tile(canvas, spot, label, icon, plate(canvas, spot))
        place = Rect(room.right - _BEGIN, room.y, _BEGIN, room.height)
        key = "" if self.pointing else keys.CONFIRM
        ink = plate(canvas, Spot("deployed", place, self.finish, key=key), PRIMARY).text
        canvas.text("Ready", place.centerx, place.y + 15, 19, ink, "bold", "centre")
        how = "with these places" if deployment.changed else "with the scenario’s places"
        canvas.text(how, place.centerx, place.y + 34, 13, ink, "semibold", "centre", place.width - 8)
        if key:
            keycap(canvas, key, place.centerx - 20, place.bottom - 14)

    def draw_column(self, canvas: Canvas, column: Rect, pointed_at: FighterView | None) -> None:
        """What to do and what is in hand, and under that a fighter's figures or else the briefing."""
        inside = Rect(0, 0, column.width - 28, 0)
        rows = min(max(len(self.deployment.kits), 1), _MOST_KIT_ROWS)
        words = canvas.measure(lambda c: c.paragraph(self._advice(c), 0, 0, inside.width, 14))
        top = Rect(column.topleft, (column.width, words + rows * _KIT_ROW + 96))
        room = canvas.panel(top)
        colour = theme.side_colour(side_index(self.setup, self.deployment.plan.side))
        y = draw_advice(canvas, room, f"{self.player} to deploy", self._advice(canvas), colour)
        self._hands(canvas, Rect(room.x, y, room.width, rows * _KIT_ROW + 28))
        rest = Rect(column.x, top.bottom + GAP, column.width, column.bottom - top.bottom - GAP)
        if pointed_at:
            draw_facts(canvas, canvas.panel(rest), pointed_at)
        else:
            self._briefing(canvas, rest)

    def _advice(self, canvas: Canvas) -> str:
        enter, name = (
            key_label(canvas, keys.CONFIRM),
            self.deployment.view.fighter(self.deployment.fighter).name,
        )
        if self.pointing:
            return (
                f"The arrow keys carry {name} about the marked ground. {enter} puts down, "
                "and on a friend the two swap. Esc goes back."
            )
        return (
            "Drag your fighters about the marked ground, or use the arrow keys. "
            f"Drop one on a friend to swap them. {enter} when you are ready."
        )

    def _hands(self, canvas: Canvas, room: Rect) -> None:
        deployment = self.deployment
        canvas.rule(room.x, room.y, room.width)
        caption(
            canvas,
            f"In hand: {deployment.view.fighter(deployment.fighter).name}",
            room.x,
            room.y + 15,
            room.width,
        )
        window = Rect(room.x, room.y + 28, room.width, room.height - 28)
        if not deployment.kits:
            canvas.text("Nothing to choose.", window.x, window.y + 14, 14, theme.DIM)
        with scrolling(canvas, "kits", window, len(deployment.kits) * _KIT_ROW) as y:
            for index, kit in enumerate(deployment.kits):
                button(
                    canvas,
                    Rect(window.x, y + index * _KIT_ROW, window.width, _KIT_ROW - 4),
                    kit.name,
                    partial(deployment.wield, kit.id),
                    key=keys.number(_FIRST_KIT_KEY + index),
                    style=CHOSEN if kit.in_hand else PLAIN,
                    tip=Tip(kit.name, kit.hint),
                    size=14,
                    name=f"kit:{index}",
                )

    def _briefing(self, canvas: Canvas, space: Rect) -> None:
        setup, room = self.setup, space.inflate(-28, 0)

        def write(canvas: Canvas, y: int = 0) -> int:
            for assumption in setup.assumptions:
                y = canvas.paragraph(assumption, room.x, y, room.width, 14, theme.WARNING) + 6
            aims = "\n".join(f"{side.name}: {side.objective.text}" for side in setup.sides)
            return canvas.paragraph(setup.briefing or aims, room.x, y, room.width, 15)

        height = canvas.measure(write)
        room = canvas.panel(Rect(space.topleft, (space.width, min(height + 52, space.height))))
        caption(canvas, "Briefing", room.x, room.y + 10)
        window = Rect(room.x, room.y + 26, room.width, room.height - 26)
        with scrolling(canvas, "briefing", window, height) as top:
            write(canvas, top)
