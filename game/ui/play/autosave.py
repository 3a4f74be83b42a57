"""Keeps the battle on the screen safe: its autosave, its slots, and its record once it is over."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path

from game.api import Match
from game.files.errors import BadFile
from game.files.saves.journal import Journal
from game.files.saves.records import read_record, write_record
from game.files.saves.writer import Writer
from game.match.record import Pause, Record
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
        self._writer = Writer()
        """While it is busy, the journal is its alone."""
        if not self._stopped:
            self.match.record()  # The first takes longest, and is better paid for now than in a frame.

    def update(self) -> None:
        """Start writing whatever has happened since the last time. With nothing new, it costs nothing."""
        self._take_outcomes()
        controller = self._controller
        now = self.match.revision, bool(controller.running_orders)
        retrying = self._failing and (controller.asked or controller.finished)
        if (
            self._stopped
            or not (controller.begun or self.match.over)
            or (now == self._tried and not retrying)
            or (self._failing and self._writer.busy)
        ):
            return
        self._tried = now
        controller.store_running_orders()
        self._writer.start(partial(self._file if self.match.over else self._write, self.match.record_later()))
        self._take_outcomes()

    def caught_up(self) -> bool:
        """Whether play may go on. It waits for the last write, so that a kill loses no more than that."""
        self._take_outcomes()
        return self._failing or not self._writer.busy

    def flush(self) -> None:
        """Write everything, and wait until that is done."""
        self._writer.wait()
        self.update()
        self._writer.wait()
        self._take_outcomes()

    def stop(self) -> None:
        """Write nothing new, for an error has left the battle in doubt."""
        self._writer.wait()
        self._stopped, self._writer = True, Writer()

    def reopen(self) -> None:
        """The battle's end has been taken back, so there is more to write."""
        self._writer.wait()
        self._stopped = False

    @property
    def stopped(self) -> bool:
        return self._stopped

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
        self.flush()
        if self._journal and self._journal.untouched and match.seed == self.match.seed:
            match.source = self._journal.path  # It is the same battle, so it keeps its autosave.
        match.notices.insert(0, "Back at the quick save")
        self._app.router.battle(match)

    def _take_outcomes(self) -> None:
        for error in self._writer.outcomes():
            if error and not isinstance(error, OSError):
                raise error
            if isinstance(error, OSError) and not self._failing:
                self._app.notify(
                    f"The autosave failed, and will be tried again. {error.filename}: {error.strerror}"
                )
            self._failing = error is not None

    def _write(self, record: Callable[[Pause], Record], pause: Pause) -> None:
        if not (self._journal and self._journal.untouched):
            self._journal = Journal(SaveKind.AUTO.fresh_path(self.match.setup.title))
        self._journal.write(record(pause), pause)

    def _file(self, record: Callable[[Pause], Record], pause: Pause) -> None:
        if self._stopped:
            return
        write_record(SaveKind.FINISHED.fresh_path(self.match.setup.title), record(pause), pause)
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
