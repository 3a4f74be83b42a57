"""Writes a battle's log, sheets or map to the user's folder."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.api import Match
from game.core.setup import REFEREE
from game.exports.log import FORMATS, log_of
from game.files.safe_write import write_safely
from game.lab.user_files import fresh_path
from game.match.audience import Audience
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs.dialog import Popup
from game.ui.handouts import draw_keyed_map, sheets_html
from game.ui.play.seating import table_audience
from game.ui.png import as_png
from game.ui.widgets.buttons import button, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip

_ROW, _BUTTON = 50, 210
_SECRETS = Tip(
    "The referee’s copy", "With hidden figures, later arrivals, secret orders and the foes’ sheets."
)


class HandoutsDialog(Popup):
    caption = "Take it away"

    def __init__(self, app: App, match: Match, screen: Audience, *, begun: bool = True) -> None:
        """The players' copy tells no more than their `screen`. A battle that has not `begun` has no log."""
        super().__init__(app)
        self._match, self._secrets = match, screen.viewer == REFEREE
        self._players = table_audience(match) if self._secrets else screen
        logs = (
            ("Log as Markdown", "language-markdown", "Every roll, for your notes.", "log.md"),
            ("Log as a web page", "script-text", "The same, to read or print.", "log.html"),
        )
        self._ways: list[tuple[str, str, str, str, Callable[[], bytes]]] = [
            *((*each, partial(self._log, each[-1].removeprefix("log"))) for each in logs if begun),
            (
                "Sheets",
                "printer",
                "A web page to print, with a card for each fighter.",
                "sheets.html",
                self._sheets,
            ),
            ("Map", "map", "A picture with coordinates and a key.", "map.png", self._map),
        ]

    def draw(self, canvas: Canvas) -> None:
        may_know = self._match.allows_referee or self._match.over
        room = self.open_panel(canvas, 580, len(self._ways) * _ROW + 36 * may_know)
        for row, (label, icon, about, name, make) in enumerate(self._ways):
            place = Rect(room.x, room.y + row * _ROW, _BUTTON, _ROW - 8)
            button(
                canvas, place, label, partial(self.app.attempt, partial(self._write, name, make)), icon=icon
            )
            canvas.text(about, place.right + 14, place.centery, 15, theme.DIM, room=room.width - _BUTTON - 14)
        if may_know:
            flip = partial(setattr, self, "_secrets", not self._secrets)
            switch(
                canvas,
                Rect(room.x, room.bottom - 34, _BUTTON, 32),
                _SECRETS.title,
                self._secrets,
                flip,
                _SECRETS,
            )

    @property
    def _viewer(self) -> str | None:
        return REFEREE if self._secrets else self._players.viewer

    def _log(self, suffix: str) -> bytes:
        log = log_of(self._match, self._viewer, numbers=self._secrets or self._players.numbers)
        return FORMATS[suffix](log).encode()

    def _sheets(self) -> bytes:
        """The players get their own camp's, or at a shared screen the heroes'."""
        match = self._match
        heroes = {each.side for each in match.setup.entrants if each.hero} or match.sides[:1]
        own = match.setup.camps.get(self._viewer or "") or heroes
        return sheets_html(match, self._viewer, match.sides if self._secrets else own).encode()

    def _map(self) -> bytes:
        return as_png(draw_keyed_map(self._match, self._viewer).surface)

    def _write(self, name: str, make: Callable[[], bytes]) -> None:
        what, suffix = name.split(".")
        path = fresh_path(
            "handouts", f"{self._match.setup.title} {'referee ' * self._secrets}{what}", f".{suffix}"
        )
        write_safely(path, make())
        self.app.notify(f"Saved as {path.name} in\n{path.parent}")
