"""The pause menu's page for a real table: whose dice are real, and what the players are shown."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.match.real_dice import DiceMode
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.settings import NO_NUMBERS, dice_switches
from game.ui.panels.common import caption
from game.ui.play.controller import BattleController
from game.ui.play.seating import players_side
from game.ui.widgets.buttons import switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box
from game.ui.widgets.input_state import Tip

_ROW = 34
_SECOND_WINDOW = Tip(
    "Open a window for the players",
    "For the table’s screen. It follows the battle, with no secrets and no foe’s numbers.",
)


class TableDialog(Dialog):
    caption = "Dice and screens"

    def __init__(self, app: App, controller: BattleController) -> None:
        super().__init__(app)
        self._controller = controller

    def draw(self, canvas: Canvas) -> None:
        height = canvas.measure(lambda dry_run: self._contents(dry_run, Rect(0, 0, 440, _ROW)))
        room = self.open_panel(canvas, 440, height)
        self._contents(canvas, Rect(room.topleft, (room.width, _ROW)))

    def _contents(self, canvas: Canvas, row: Rect) -> int:
        controller, match = self._controller, self._controller.match
        caption(canvas, "Dice", row.x, row.centery)
        dice = match.real_dice
        row = dice_switches(canvas, row.move(0, _ROW), dice.mode, controller.choose_dice)
        for side in controller.people if dice.mode is DiceMode.PLAYERS and controller.people[1:] else ():
            label = f"The game rolls for {controller.player_name(side)}"
            switch(
                canvas, row, label, side not in dice.sides, partial(controller.set_dice, dice.switched(side))
            )
            row = row.move(0, _ROW)
        caption(canvas, "The players’ view", row.x, row.centery)
        row = row.move(0, _ROW)
        if match.refereed:
            canvas.text("The players are", row.x + 4, row.centery)
            sides = {side.id: side.name for side in match.setup.sides}
            place = Rect(row.x + 130, row.y, row.width - 130, _ROW - 2)
            choice_box(canvas, "players", place, sides, players_side(match), controller.seat_players)
            row = row.move(0, _ROW + 4)
        elif not controller.hotseat:
            hides = match.players_view.hides_numbers
            switch(
                canvas, row, NO_NUMBERS.title, hides, partial(controller.hide_numbers, not hides), NO_NUMBERS
            )
            row = row.move(0, _ROW)
        flip = self.app.close_second if self.app.second else self.app.router.players_window
        switch(canvas, row, _SECOND_WINDOW.title, bool(self.app.second), flip, _SECOND_WINDOW)
        return row.bottom
