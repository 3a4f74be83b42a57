"""The mouse and the keys on the map while a side deploys."""

from __future__ import annotations

from dataclasses import replace

import pygame

from game.core.map.grid import Cell
from game.ui import keys
from game.ui.app import App
from game.ui.board import BoardView, Overlay, OverlayData, OverlayQuery, query_overlays
from game.ui.panels.hud import Hover
from game.ui.play.deployment import DeploymentInput
from game.ui.pointer import Pointer
from game.ui.widgets.input_state import key_name


class DeploymentMap:
    """What it does not take goes to the `Pointer`, whose clicks come back here."""

    def __init__(self, app: App, board: BoardView, pointer: Pointer, deployment: DeploymentInput) -> None:
        self._app, self._board, self._pointer, self.deployment = app, board, pointer, deployment
        self._grabbed_at: Cell | None = None
        """The cell under the mouse when its button went down on a fighter."""
        self._dragged_to: Cell | None = None
        self._queried: tuple[object, OverlayData | None] = (None, None)

    def handle(self, event: pygame.event.Event) -> bool:
        """Returns whether it took the event."""
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left_button:
            return self._grab(event.pos)
        if event.type == pygame.MOUSEBUTTONUP and left_button and self._grabbed_at:
            if self._dragged_to and not self._app.inputs.hovered:
                self._put_down(self._dragged_to)
            self._let_go()
        elif key == keys.BACK and (self._grabbed_at or self._pointer.cursor):
            self._let_go()
        elif key == keys.NEXT_TARGET:
            self.pick_next()
        elif event.type == pygame.MOUSEMOTION and self._grabbed_at:
            cell = self._board.camera.cell_at(event.pos)
            self._dragged_to = cell if self._dragged_to or cell != self._grabbed_at else None
            return False
        else:
            return False
        return True

    def update(self) -> None:
        self.deployment.try_out(self._dragged_to or self._pointer.cursor)

    def pick_next(self) -> None:
        self._let_go()
        self.deployment.pick_next()
        self._board.camera.follow([self.deployment.place])

    def click(self) -> None:
        if cell := self._pointer.target(self.deployment.view)[0]:
            self._put_down(cell)

    def right_click(self) -> None:
        if cell := self._pointer.target(self.deployment.view)[0]:
            self.deployment.face(cell)

    def overlay_data(self, hover: Hover, overlays: list[Overlay]) -> OverlayData | None:
        deployment = self.deployment
        asked = deployment.vantage, hover, overlays
        if self._queried[0] != asked:
            query = OverlayQuery(
                deployment.fighter, hover.cell, hover.fighter, (), set(overlays), hover.pinned
            )
            data = query_overlays(deployment.vantage, deployment.view, query)
            self._queried = asked, replace(data, moves=deployment.zone)
        return self._queried[1]

    def _grab(self, position: tuple[int, int]) -> bool:
        _, fighter = self._board.pick(position)
        self._let_go()
        if fighter and self.deployment.pick(fighter):
            self._grabbed_at = self._board.camera.cell_at(position) or self.deployment.place
        return self._grabbed_at is not None

    def _put_down(self, cell: Cell) -> None:
        if why_not := self.deployment.move(cell):
            self._app.notify(why_not)
        else:
            self._let_go()

    def _let_go(self) -> None:
        self._grabbed_at = self._dragged_to = self._pointer.cursor = None
