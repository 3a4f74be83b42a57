"""A contract's battle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.campaign.state import COMPANY
from game.files.saves.journal import Journal
from game.ui import theme
from game.ui.app import Scene
from game.ui.battle.hosted import HostedBattleScene
from game.ui.battle.pause import PauseDialog
from game.ui.campaign.session import Session
from game.ui.campaign.slots import battle_path
from game.ui.dialogs.dialog import Confirmation
from game.ui.widgets.canvas import Canvas

RETREAT = "Sound the retreat"
_WHAT_FOLLOWS = (
    "The contract is lost, but not the company. Those still standing get away, and carry whom they can."
)


class ContractBattleScene(HostedBattleScene):
    def __init__(self, session: Session, camp: Callable[[Session], Scene]) -> None:
        assert session.run.match
        super().__init__(session.app, session.run.match, Journal(battle_path(session.path)).write)
        self._session, self._camp = session, camp

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.controller.asked and (player := self._session.player):
            field = self.board.camera.area
            tag = Rect(field.centerx / canvas.scale - 70, field.y / canvas.scale + 4, 140, 26)
            colour = (theme.BLUE, theme.TEAL)[self._session.run.player]
            canvas.box(tag, theme.INK, colour, 13)
            canvas.frame(tag, floating=True)
            canvas.text(player, *tag.center, 15, colour, "bold", "centre")

    def pause_dialog(self) -> PauseDialog:
        if self.controller.conceder != COMPANY:
            return super().pause_dialog()
        retreat = partial(self._return, self._session.run.retreat)
        ask = partial(Confirmation, self.app, RETREAT, _WHAT_FOLLOWS, retreat, "Fight on")
        return PauseDialog(
            self.app, self.controller, None, (RETREAT, "bugle", "", lambda: self.app.push(ask()))
        )

    def go_on(self) -> None:
        self._return(self._session.run.advance)

    def _return(self, conclude: Callable[[], object]) -> None:
        self.controller.stop_thinking()
        self.autosave.stop()
        self._session.change(conclude)
        self.app.switch(self._camp(self._session))

    def leave(self) -> None:
        super().leave()
        if self._session.run.match and not self.autosave.stopped:
            self._session.save()
