"""The camera's way of following a battle from one question to the next."""

from __future__ import annotations

from collections.abc import Collection

from pygame import Rect

from game.core.map.grid import Cell
from game.ui.panels.common import find
from game.ui.play.controller import BattleController
from game.ui.pointer import Framing


class Follower:
    def __init__(self, controller: BattleController, framing: Framing) -> None:
        self._controller, self._framing = controller, framing
        self._followed: object = None
        self._concerned: list[Cell] = []

    def follow(self, field: Rect, panels: list[Rect], scale: float, coming: Collection[str]) -> None:
        """Keep whoever a question concerns clear of the panels, and come closer once a prompt has gone."""
        controller, framing, orders = self._controller, self._framing, self._controller.orders
        grown, framing.camera.area = field.height > framing.camera.area.height, field
        if (deployment := controller.deployment) and self._followed != (deployment, field):
            self._followed = deployment, field
            framing.show_everyone(deployment.view, deployment.zone)
        if (asked := controller.asked) and asked.rolls and self._followed != (asked, field):
            roller = find(controller.view, asked.fighter or asked.befalls)
            self._followed, self._concerned = (asked, field), [*roller.cells] if roller else []
            framing.bring_into_view(self._concerned, controller.view, scale, panels)
        if orders and self._followed != (orders, field):
            self._followed, self._concerned = (orders, field), orders.concerned(controller.log)
            framing.bring_into_view(self._concerned, orders.view, scale, panels, coming)
        elif grown and not controller.asked:
            framing.bring_into_view(self._concerned, controller.view, scale, panels)
