"""A contract's battle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.campaign.retreat import RETREAT
from game.campaign.state import COMPANY
from game.core.questions import Question
from game.files.saves.journal import Journal
from game.ui import theme
from game.ui.app import Scene
from game.ui.battle.hosted import HostedBattleScene
from game.ui.battle.pause import PauseDialog
from game.ui.campaign.session import Session
from game.ui.campaign.slots import battle_path
from game.ui.dialogs.dialog import Confirmation
from game.ui.widgets.buttons import GILDED, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip


class ContractBattleScene(HostedBattleScene):
    def __init__(self, session: Session, camp: Callable[[Session], Scene]) -> None:
        assert session.run.match
        super().__init__(session.app, session.run.match, Journal(battle_path(session.path)).write)
        self._session, self._camp = session, camp
        self._judged: Question | None = None
        self._hopeless = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field, asked = self.board.camera.area, self.controller.asked
        if asked and asked.turn and asked is not self._judged:
            self._judged, self._hopeless = asked, self._session.run.hopeless
        if asked and self._hopeless:
            place = Rect(field.centerx / canvas.scale - 150, field.y / canvas.scale + 36, 300, 38)
            canvas.frame(place, floating=True)
            tip = Tip("The day is as good as lost", self._cost_of_retreat)
            button(
                canvas,
                place,
                RETREAT.label,
                self._ask_to_retreat,
                icon="bugle",
                style=GILDED,
                tip=tip,
                name="retreat",
            )
        if asked and (player := self._session.player):
            tag = Rect(field.centerx / canvas.scale - 70, field.y / canvas.scale + 4, 140, 26)
            colour = (theme.BLUE, theme.TEAL)[self._session.run.player]
            canvas.box(tag, theme.INK, colour, 13)
            canvas.frame(tag, floating=True)
            canvas.text(player, *tag.center, 15, colour, "bold", "centre")

    def pause_dialog(self) -> PauseDialog:
        if self.controller.conceder != COMPANY:
            return super().pause_dialog()
        return PauseDialog(
            self.app, self.controller, None, (RETREAT.label, "bugle", "", self._ask_to_retreat)
        )

    def _ask_to_retreat(self) -> None:
        retreat = partial(self._return, self._session.run.retreat)
        self.app.push(Confirmation(self.app, RETREAT.label, self._cost_of_retreat, retreat, "Fight on"))

    @property
    def _cost_of_retreat(self) -> str:
        view = self._session.view
        final = (
            f"There is no time left for another try at {view.stronghold}, so this ends the company’s road."
        )
        return final if view.contracts[0].last_chance else RETREAT.hint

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
