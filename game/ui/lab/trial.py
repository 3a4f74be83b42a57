"""A position played for a while from both sides, with rolled or chosen dice and no limit to undoing."""

from __future__ import annotations

from pygame import Rect

from game.ai import DEFAULT_OPPONENT
from game.api import Match
from game.lab.position import Position
from game.lab.starting_positions import taken_from
from game.lab.workspace import Workspace
from game.match.real_dice import RealDice
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.panels.layout import Layout
from game.ui.widgets.buttons import GILDED, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row
from game.ui.widgets.input_state import Tip

_DICE = {
    False: Tip("Rolled dice", "The game rolls."),
    True: Tip("Chosen dice", "You type each roll’s total."),
}
_AGAIN = Tip("Again", "Start from the lab’s position, with new dice.")
_KEEP = Tip("Keep this", "Take the position as it stands now into the lab, wounds and all.")
_STRIP = (600, 50)
_BUTTONS = ((8, 86), (98, 108), (210, 160))


def play_on(app: App, position: Position) -> None:
    """An ordinary battle from here. The computer takes the sides that oppose whoever acts first."""
    setup = position.setup
    friends = setup.camps[position.fighters[position.opening.turn].side]
    seats = {side.id: DEFAULT_OPPONENT for side in setup.sides if side.id not in friends}
    app.router.battle(Match.from_state(position.battle, seats))


class TrialScene(BattleScene):
    is_real_battle = False

    def __init__(self, app: App, workspace: Workspace, *, chosen_dice: bool = False) -> None:
        match = Match.from_state(workspace.position.battle, {}, manual_dice=chosen_dice, free_undo=True)
        super().__init__(app, match)
        self._workspace = workspace

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.controller.handing_over:
            self.controller.finish_hand_over()
            return True
        return moving

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room = canvas.panel(self._strip(canvas.rect), floating=True).inflate(8, 6)
        dice = Rect(room.topleft, (210, room.height))
        choice_row(canvas, "dice", dice, _DICE, self.match.manual_dice, self._choose_dice)
        again, keep, back = (Rect(dice.right + x, room.y, width, room.height) for x, width in _BUTTONS)
        button(canvas, again, "Again", self._again, icon="restart", tip=_AGAIN, size=14)
        button(canvas, keep, "Keep this", self._keep, icon="flask", tip=_KEEP, size=14)
        button(canvas, back, "Back to the lab", self.app.pop, icon="arrow-left", style=GILDED, size=14)

    def _strip(self, window: Rect) -> Rect:
        above, strip = Layout.of(window).strip, Rect((0, 0), _STRIP)
        strip.midtop = above.centerx, above.bottom + 6
        return strip

    def _follow(self, field: Rect, panels: list[Rect]) -> None:
        top = round(self._strip(self.app.canvas.rect).bottom * self.app.scale)
        strip = self.app.canvas.pixels(self._strip(self.app.canvas.rect))
        super()._follow(Rect(field.x, top, field.width, max(field.bottom - top, 1)), [*panels, strip])

    def _choose_dice(self, chosen: bool) -> None:
        self.controller.set_dice(RealDice(everyone=chosen))

    def _again(self) -> None:
        self.app.pop()
        self.app.push(TrialScene(self.app, self._workspace, chosen_dice=self.match.manual_dice))

    def _keep(self) -> None:
        try:
            self._workspace.put(taken_from(self.match.battle_before_action, self.match.question, None))
        except ValueError as refusal:
            self.app.notify(str(refusal))
        else:
            self.app.pop()

    # A trial is not a battle to keep or to win.

    def _pause(self) -> None:
        self.app.pop()

    def _save(self) -> None:
        self.app.notify("A trial is not saved. Keep the position, and save it from the lab.")

    def _load(self) -> None:
        self._save()

    def _show_aftermath(self) -> None:
        self.app.pop()
