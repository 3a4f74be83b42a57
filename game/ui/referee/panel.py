"""The referee's panel: its pages, the map under it, and Rewind."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import Rect

from game.core.setup import REFEREE
from game.ui import keys, theme
from game.ui.app import App
from game.ui.board import OverlayData, OverlayQuery
from game.ui.dialogs.dialog import Confirmation
from game.ui.dialogs.settings import REFEREE_SEAT
from game.ui.panels.action_bar import draw_tile
from game.ui.panels.common import find, side_index
from game.ui.panels.layout import GAP, Layout
from game.ui.panels.log import LogPanel
from game.ui.panels.sheet import draw_sheet
from game.ui.panels.turn_strip import TurnStrip
from game.ui.play.controller import BattleController
from game.ui.pointer import Pointer
from game.ui.referee.desk import Desk
from game.ui.referee.field_pages import AddPage, GroundPage, LightPage, MovePage
from game.ui.referee.form import Form
from game.ui.referee.page import Page
from game.ui.referee.roll_pages import EasePage, RollPage
from game.ui.referee.sheet_pages import ConditionsPage, PointsPage, WoundsPage
from game.ui.widgets.buttons import CHOSEN, PRIMARY, QUIET, button, icon_button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Action, Spot, Tip, key_name

_REWIND = Tip("Rewind", "Take back the last order, roll or change that a person made, whatever has followed.")
_STAND_DOWN = Tip("Stand down", "Close the panel, and keep each side’s secrets again.")
_PAGES = (
    MovePage,
    WoundsPage,
    ConditionsPage,
    PointsPage,
    EasePage,
    RollPage,
    AddPage,
    GroundPage,
    LightPage,
)
_HEADER, _NOTE, _SHORTEST_LOG = 38, 40, 150
_LONGEST_NOTE = 200


class RefereePanel:
    def __init__(self, app: App, controller: BattleController, pointer: Pointer, rewind: Action) -> None:
        self._app, self._controller, self._pointer, self._rewind = app, controller, pointer, rewind
        self.desk = Desk(app, controller)
        self._pages = [page(self.desk) for page in _PAGES]
        self.page: Page = self._pages[0]
        self._strip, self._log = TurnStrip(self.desk.setup, self._pick), LogPanel(self.desk.setup)
        self._overlays: tuple[object, OverlayData | None] = None, None

    @property
    def shown(self) -> bool:
        """It steps aside while a person rolls real dice for a change, or answers what that has raised."""
        controller, asked = self._controller, self._controller.asked
        aside = controller.deployment or (self.desk.amending and asked and not asked.turn)
        return controller.holding and not aside

    @property
    def opener(self) -> Action | None:
        return (
            self.open if self._controller.match.allows_referee and not self._controller.deployment else None
        )

    def open(self) -> None:
        if self._controller.match.refereed:
            self._open()
            return
        self._app.push(Confirmation(self._app, REFEREE_SEAT.title, REFEREE_SEAT.body, self._open, "Play on"))

    def close(self) -> None:
        self._controller.holding, self._pointer.cursor = False, None

    def handle(self, event: pygame.event.Event) -> None:
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        if key == keys.BACK and self._app.inputs.entry:
            self._app.inputs.focused = None
        elif key in (keys.BACK, keys.REFEREE):
            self.close()
        elif key == keys.NEXT_TARGET:
            self._step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif key in (keys.ZOOM_IN, keys.ZOOM_OUT):
            self._pointer.framing.zoom(1 if key == keys.ZOOM_IN else -1)
        elif key == keys.WHOLE_FIELD:
            self._pointer.framing.show_everyone(self._controller.view)
        else:
            self._pointer.handle(event, self.desk.subject.cell)

    def click(self) -> None:
        cell, fighter = self._pointer.target(self._controller.view)
        if fighter and self.page.about_a_fighter:
            self.page.pick(fighter)
        elif cell:
            self.page.click(cell)

    def overlay_data(self) -> OverlayData | None:
        match = self._controller.match
        cell, fighter = self._pointer.target(self._controller.view)
        about = self.page.about_a_fighter
        query = OverlayQuery(self.desk.subject.id if about else None, cell, fighter if about else None)
        places = frozenset(filter(None, (None if query.hover_fighter else cell, self.page.marked)))
        if self._overlays[0] != (query, places, match.revision):
            data = OverlayData(query, places=places, links=match.vantage(REFEREE).links())
            self._overlays = (query, places, match.revision), data
        return self._overlays[1]

    def draw(self, canvas: Canvas) -> Rect:
        """Returns the part of the map that it leaves clear."""
        layout, setup, view = Layout.of(canvas.rect), self.desk.setup, self._controller.view
        self._heading(canvas, layout.heading)
        self._strip.draw(canvas, layout.strip, view)
        pointed = self._pointer.target(view)[1] or self._strip.hovered
        if shown := find(view, pointed) or find(view, self.desk.subject.id):
            column = layout.left.clip(layout.left.move(0, layout.heading.height + GAP))
            draw_sheet(canvas, column, setup, shown)
        self._tabs(canvas, bar := layout.bar(layout.tools.height))
        top = self._sheet_of_controls(canvas, layout.right).bottom + GAP
        self._log.draw(
            canvas,
            layout.right.clip(layout.right.move(0, top - layout.right.y)),
            self._controller.log,
            view,
            None,
        )
        canvas.inputs.first_focus = "Previous fighter" if self.page.about_a_fighter else "Note"
        return layout.field(bar.top)

    def _heading(self, canvas: Canvas, rect: Rect) -> None:
        room = canvas.panel(rect, theme.VIOLET).inflate(8, 8)
        canvas.icon("gavel", room.x + 12, room.y + 12, 21, theme.VIOLET)
        canvas.text("Referee", room.x + 30, room.y + 12, 20, theme.GOLD, "title")
        icon_button(canvas, Rect(room.right - 30, room.y, 30, 25), "logout", _STAND_DOWN, self._stand_down)
        place = Rect(room.x, room.bottom - 32, room.width // 2 - 2, 32)
        rewind = self._take_back if self._controller.match.can_rewind else None
        button(canvas, place, "Rewind", rewind, icon="undo", key=keys.UNDO, tip=_REWIND, size=15)
        button(
            canvas,
            place.move(place.width + 4, 0),
            "Play on",
            self.close,
            key=keys.REFEREE,
            style=PRIMARY,
            size=15,
        )

    def _tabs(self, canvas: Canvas, bar: Rect) -> None:
        room = canvas.panel(bar, theme.VIOLET).inflate(14, 10)
        step = (room.width + 3) // len(self._pages)
        for index, page in enumerate(self._pages):
            place, turn = (
                Rect(room.x + index * step, room.y, step - 3, room.height),
                partial(self._turn_to, page),
            )
            spot = Spot(f"page:{page.title}", place, turn, key=keys.number(index))
            draw_tile(
                canvas,
                spot,
                page.title,
                page.icon,
                plate(canvas, spot, CHOSEN if page is self.page else QUIET),
            )

    def _sheet_of_controls(self, canvas: Canvas, column: Rect) -> Rect:
        def contents(canvas: Canvas, top: int = 0) -> int:
            form = Form(canvas, self.desk, Rect(column.x + 14, top, column.width - 28, 0))
            if why := self._why_no_changes():
                form.say(why, theme.WARNING)
            self.page.draw(form)
            return form.y

        height = canvas.measure(contents)
        rect = Rect(column.topleft, (column.width, _HEADER + height + _NOTE + 24))
        rect.height = min(rect.height, column.height - _SHORTEST_LOG - GAP)
        room = canvas.panel(rect, theme.VIOLET)
        self._title(canvas, Rect(room.topleft, (room.width, _HEADER - 10)))
        window = Rect(room.x, room.y + _HEADER, room.width, room.height - _HEADER - _NOTE)
        with scrolling(canvas, f"referee:{self.page.title}", window, height) as top:
            contents(canvas, top)
        place, write = Rect(room.x, room.bottom - 32, room.width, 32), partial(setattr, self.desk, "note")
        text_entry(
            canvas,
            "Note",
            place,
            self.desk.note,
            write,
            placeholder="A note for the log",
            longest=_LONGEST_NOTE,
        )
        return rect

    def _title(self, canvas: Canvas, row: Rect) -> None:
        if not self.page.about_a_fighter:
            canvas.text(self.page.title, row.x, row.centery, 19, theme.GOLD, "semibold")
            return
        fighter, place = self.desk.subject, Rect(row.right - 62, row.y, 30, row.height)
        ink = theme.side_colour(side_index(self.desk.setup, fighter.side))
        canvas.text(fighter.name, row.x, row.centery, 19, ink, "semibold", room=row.width - 68)
        icon_button(canvas, place, "chevron-left", Tip("Previous fighter"), partial(self._step, -1))
        after = Tip("Next fighter", "Mounts, the fallen and those yet to come included.")
        icon_button(canvas, place.move(32, 0), "chevron-right", after, partial(self._step, 1))

    def _why_no_changes(self) -> str:
        controller, asked = self._controller, self._controller.asked
        if controller.match.over:
            return "The battle is over. Rewind, or play on to its aftermath."
        waits = asked is not None and not asked.turn
        return "Changes are made at a fighter’s turn. Play on and answer first, or rewind." * waits

    def _open(self) -> None:
        self.desk.amending, self.desk.chosen, self._app.inputs.focused = False, "", None
        if not self._controller.match.refereed:
            self._controller.seat_referee(True)
        self._controller.holding = True

    def _stand_down(self) -> None:
        self.close()
        self._controller.seat_referee(False)

    def _take_back(self) -> None:
        self.desk.amending = False
        self._rewind()

    def _turn_to(self, page: Page) -> None:
        self.page = page

    def _pick(self, fighter: str) -> None:
        self.page.pick(fighter)
        if (picked := find(self._controller.view, fighter)) and picked.cells:
            self._pointer.framing.camera.follow(picked.cells)

    def _step(self, way: int) -> None:
        ids = [each.id for each in self.desk.fighters]
        start = ids.index(self.page.picked) if self.page.picked in ids else 0
        onward = (ids[(start + way * steps) % len(ids)] for steps in range(1, len(ids)))
        if fighter := next((each for each in onward if each != self.desk.subject.id), None):
            self._pointer.cursor = None
            self._pick(fighter)
