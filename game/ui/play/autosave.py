"""Keeps the battle on the screen safe: its autosave, its slots, and its record once it is over."""

from __future__ import annotations

from itertools import takewhile
from pathlib import Path

from game.api import Match
from game.files.errors import BadFile
from game.files.saves.journal import Journal
from game.files.saves.records import read_record
from game.ui.app import App
from game.ui.play.controller import BattleController
from game.ui.play.save_slots import SaveKind, name_of


class Autosave:
    def __init__(self, app: App, controller: BattleController) -> None:
        self._app, self._controller, self.match = app, controller, controller.match
        source = self.match.source
        self._journal = Journal(source) if source and SaveKind.of(source) is SaveKind.AUTO else None
        """A battle has an autosave of its own, and takes over no file but the one that it came from."""
        self._stopped = self.match.over and source is not None and self._journal is None
        self._tried: object = None
        self._failing = False

    def update(self) -> None:
        """Write whatever has happened since the last time. With nothing new, it costs nothing."""
        controller = self._controller
        now = self.match.revision, bool(controller.running_orders)
        retrying = self._failing and (controller.asked or controller.finished)
        if (
            self._stopped
            or not (controller.begun or self.match.over)
            or (now == self._tried and not retrying)
        ):
            return
        self._tried = now
        try:
            self._file() if self.match.over else self._write()
        except OSError as error:
            if not self._failing:
                self._app.notify(
                    f"The autosave failed, and will be tried again. {error.filename}: {error.strerror}"
                )
            self._failing = True
        else:
            self._failing = False

    def stop(self) -> None:
        """Leave the autosave as it is, for an error has left the battle in doubt."""
        self._stopped = True

    def save(self, path: Path) -> bool:
        self._controller.store_running_orders()
        saved = self._app.attempt(lambda: self.match.save(path))
        if saved:
            quick = SaveKind.of(path) is SaveKind.QUICK
            self._app.notify("Quick save made" if quick else f"Saved as {name_of(path)}")
        return saved

    def quick_save(self) -> None:
        if self.match.over:
            self._app.notify("The battle is over, and its record is under Load.")
        else:
            self.save(next(filter(_may_be_replaced, SaveKind.QUICK.paths(self.match.setup.title))))

    def quick_load(self) -> None:
        saves = list(takewhile(Path.exists, SaveKind.QUICK.paths(self.match.setup.title)))
        if saves:
            self._app.attempt(lambda: self._go_back_to(max(saves, key=lambda path: path.stat().st_mtime)))
        else:
            self._app.notify("This scenario has no quick save yet.")

    def _go_back_to(self, path: Path) -> None:
        match = Match.read(path)
        if self._journal and self._journal.untouched and match.seed == self.match.seed:
            self.update()
            match.source = self._journal.path  # It is the same battle, so it keeps its autosave.
        match.notices.insert(0, "Back at the quick save")
        self._app.router.battle(match)

    def _write(self) -> None:
        if not (self._journal and self._journal.untouched):
            self._journal = Journal(SaveKind.AUTO.fresh_path(self.match.setup.title))
        self._controller.store_running_orders()
        self._journal.write(self.match.record())

    def _file(self) -> None:
        self.match.save(SaveKind.FINISHED.fresh_path(self.match.setup.title))
        self._stopped = True
        journal, self._journal = self._journal, None
        if journal and journal.untouched:
            journal.path.unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    """A damaged or newer file is left for its owner to see to."""
    try:
        return not path.exists() or bool(read_record(path))
    except BadFile:
        return False
