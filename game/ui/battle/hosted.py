"""A battle that is part of something longer, which keeps it and takes its result."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.api import Match
from game.match.record import Pause, Record
from game.ui.app import App
from game.ui.battle.aftermath import AftermathScene
from game.ui.battle.pause import PauseDialog
from game.ui.battle.scene import BattleScene
from game.ui.play.autosave import Autosave
from game.ui.play.controller import BattleController

Keep = Callable[[Record, Pause], object]
"""Writes the battle wherever its host keeps it. It is called from another thread."""


class HostedAutosave(Autosave):
    def __init__(self, app: App, controller: BattleController, keep: Keep) -> None:
        super().__init__(app, controller)
        self._keep, self._stopped = keep, False

    def _write(self, record: Callable[[Pause], Record], pause: Pause) -> None:
        self._keep(record(pause), pause)

    _file = _write


class HostedBattleScene(BattleScene):
    """It cannot be restarted, or saved and loaded apart from its host."""

    is_real_battle = False

    def __init__(self, app: App, match: Match, keep: Keep) -> None:
        super().__init__(app, match)
        self.autosave = HostedAutosave(app, self.controller, keep)

    def go_on(self) -> None:
        """Leave the finished battle for its host."""
        raise NotImplementedError

    def pause_dialog(self) -> PauseDialog:
        return PauseDialog(self.app, self.controller, None)

    def update(self, seconds: float) -> bool:
        was_over = self._concluded
        moving = super().update(seconds)
        if self._concluded and not was_over:
            self._show_aftermath()
        return moving

    def leave(self) -> None:
        super().leave()
        self.autosave.flush()

    def _autosave(self) -> None:
        self.autosave.update()

    def _pause(self) -> None:
        self.app.push(self.pause_dialog())

    def _save(self) -> None:
        self.app.notify("This battle is saved after every choice.")

    def _load(self) -> None:
        self._save()

    def _show_aftermath(self) -> None:
        self.app.push(AftermathScene(self.app, self.match, partial(self.app.attempt, self.go_on)))
