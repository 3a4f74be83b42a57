"""The pause menu, and the standing orders that it leads to."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.core.display.view import FighterView
from game.core.fighter import Status
from game.match.real_dice import DiceMode
from game.match.standing_orders import Order
from game.ui import keys, theme
from game.ui.app import App
from game.ui.battle.table import TableDialog
from game.ui.dialogs.dialog import Confirmation, Dialog
from game.ui.dialogs.handouts import HandoutsDialog
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.saves import SaveAsDialog, SavesDialog
from game.ui.dialogs.settings import REAL_DICE, SettingsDialog
from game.ui.panels.common import face
from game.ui.panels.prompt import STANDING_ORDERS
from game.ui.play.autosave import Autosave
from game.ui.play.controller import BattleController
from game.ui.widgets.buttons import PRIMARY, button, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, scrolling
from game.ui.widgets.input_state import Action

_ROW = 48
_ORDER_ROW = 38

Entry = tuple[str, str, str, Action | None]
"""A label, an icon, a key and what it does."""


class PauseDialog(Dialog):
    caption = "Paused"

    def __init__(
        self,
        app: App,
        controller: BattleController,
        autosave: Autosave | None,
        give_up: Entry | None = None,
        referee: Action | None = None,
    ) -> None:
        """Without `autosave` it cannot be saved or restarted from here. `give_up` replaces Concede.

        `referee` opens the referee's panel, where one is allowed.
        """
        super().__init__(app)
        self._controller, self._own_saves = controller, autosave is not None
        concede = self._ask_to_concede if controller.conceder else None
        saves: list[Entry] = []
        if autosave:
            saves = [
                ("Save", "content-save", "", lambda: app.push(SaveAsDialog(app, autosave))),
                ("Load", "folder-open", "", lambda: app.push(SavesDialog(app))),
                ("Quick save", "flash", keys.QUICK_SAVE, autosave.quick_save),
                ("Quick load", "restore", keys.QUICK_LOAD, autosave.quick_load),
            ]
        self._entries: list[Entry] = [
            *saves,
            (
                "Standing orders",
                "clipboard-list",
                "",
                lambda: app.push(StandingOrdersDialog(app, controller)),
            ),
            *([("Referee", "gavel", keys.REFEREE, partial(self._leave_for, referee))] if referee else []),
            ("Watch the replay", "movie-open-play", "", partial(app.router.replay, controller.match)),
            ("Open in the lab", "flask", "", partial(app.router.lab, controller.match)),
            (
                "Take it away",
                "printer",
                "",
                lambda: app.push(HandoutsDialog(app, controller.match, controller.audience)),
            ),
            ("Rules", "book-open-variant", "", app.router.reference),
            ("How to play", "help-circle-outline", "", lambda: app.push(HelpDialog(app))),
            ("Settings", "cog", "", lambda: app.push(SettingsDialog(app))),
            *([("Restart", "restart", "", self._ask_to_restart)] if autosave else []),
            give_up or ("Concede", "flag-variant", "", concede),
            ("Main menu", "home", "", app.router.title),
            ("Quit", "exit-to-app", "", app.quit),
        ]

    def _leave_for(self, action: Action) -> None:
        self.close()
        action()

    def _open_table(self) -> None:
        self.app.push(TableDialog(self.app, self._controller))

    def _ask_to_restart(self) -> None:
        kept = " This attempt stays under Load." * self._controller.begun
        words = f"Begin this battle again, with the same sides and new dice.{kept}"
        self.app.push(Confirmation(self.app, "Restart", words, self._restart, "Play on"))

    def _restart(self) -> None:
        self.app.router.battle(self._controller.match.restarted())

    def _ask_to_concede(self) -> None:
        assert self._controller.conceder
        name = self._controller.player_name(self._controller.conceder)
        words = f"The battle ends here, as a loss for {name}. That cannot be undone."
        self.app.push(Confirmation(self.app, "Concede", words, self._concede, "Play on"))

    def _concede(self) -> None:
        self.close()
        self._controller.concede()

    def draw(self, canvas: Canvas) -> None:
        match = self._controller.match
        room = self.open_panel(canvas, 460, ((len(self._entries) + 1) // 2 + 1) * _ROW + 76)
        place = Rect(room.x, room.y, room.width, _ROW - 7)
        button(canvas, place, "Resume", self.app.pop, icon="play", style=PRIMARY, size=17)
        half = room.width // 2
        for index, (label, icon, key, action) in enumerate(self._entries):
            place = Rect(
                room.x + index % 2 * (half + 3), room.y + (index // 2 + 1) * _ROW, half - 3, _ROW - 7
            )
            button(canvas, place, label, action, icon=icon, key=key, size=17)
        place, real = Rect(room.x, place.bottom + 7, half - 3, 32), match.real_dice.mode is not DiceMode.AUTO
        flip = partial(self._controller.choose_dice, DiceMode.AUTO if real else DiceMode.PLAYERS)
        switch(canvas, place, REAL_DICE.title, real, flip, REAL_DICE)
        button(
            canvas, place.move(half + 3, 0), TableDialog.caption, self._open_table, icon="monitor-multiple"
        )
        kept = self._controller.begun and not match.over
        way_back = "Continue brings you back here" if self._own_saves else "the battle waits for you"
        note = f"Seed {match.seed}" + f"\nIf you leave, {way_back}." * kept
        canvas.paragraph(note, room.centerx, room.bottom - 36, room.width, 13, theme.DIM, align="centre")


class StandingOrdersDialog(Dialog):
    caption = "Standing orders"

    def __init__(self, app: App, controller: BattleController) -> None:
        super().__init__(app)
        self._controller = controller
        sides = (controller.asked.side,) if controller.hotseat and controller.asked else controller.people
        fighters = [f for f in controller.view.fighters if f.side in sides and f.status is Status.FIGHTING]
        self._rows = [(fighter, kind) for fighter in fighters for kind in controller.reactions]

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 620, min(len(self._rows), 12) * _ORDER_ROW + 50)
        about = (
            "When a fighter could react, it asks you, takes the suggestion or declines. "
            "Each kind of reaction is listed here once it has come up."
        )
        top = canvas.paragraph(about, room.x, room.y, room.width, 15, theme.DIM) + 10
        window = Rect(room.x, top, room.width, room.bottom - top)
        with scrolling(canvas, "standing-orders", window, len(self._rows) * _ORDER_ROW) as y:
            for row, (fighter, kind) in enumerate(self._rows):
                self._row(
                    canvas, Rect(room.x, y + row * _ORDER_ROW, room.width, _ORDER_ROW - 6), fighter, kind
                )

    def _row(self, canvas: Canvas, rect: Rect, fighter: FighterView, kind: str) -> None:
        match = self._controller.match
        if kind == self._rows[0][1]:
            face(canvas, match.setup, fighter, Rect(rect.x + 6, rect.y + 2, 30, 30))
            canvas.text(fighter.name, rect.x + 44, rect.centery, 16, weight="semibold", room=150)
        canvas.text(kind.replace("-", " ").capitalize(), rect.x + 200, rect.centery, room=190)
        place = Rect(rect.right - 220, rect.y, 220, rect.height)
        order = match.standing_orders.get(fighter.id, {}).get(kind, Order.ASK)
        give = partial(self._controller.set_order, fighter.id, kind)
        choice_row(canvas, f"{fighter.id}:{kind}", place, STANDING_ORDERS, order, give)
