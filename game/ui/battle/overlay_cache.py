"""What the rules say of the place that is pointed at, asked again only when that has changed."""

from __future__ import annotations

from game.ui import keys
from game.ui.board import Overlay, OverlayData, OverlayQuery, query_overlays
from game.ui.panels.hud import Hover
from game.ui.play.controller import BattleController
from game.ui.pointer import Pointer


class OverlayCache:
    def __init__(self, controller: BattleController, pointer: Pointer) -> None:
        self._controller, self._pointer = controller, pointer
        self._asked: object = None
        self._data: OverlayData | None = None

    @property
    def coming(self) -> list[str]:
        """The foes whose likeliest moves are shown."""
        return [omen.actor for omen in self._data.omens] if self._data else []

    def data(self, hover: Hover, overlays: list[Overlay]) -> OverlayData | None:
        controller, orders = self._controller, self._controller.orders
        options = orders.aimed if orders else ()
        if orders and orders.is_turn and not orders.verb and not orders.shortlist:
            options = orders.usual_options
        query = OverlayQuery(
            fighter=orders.question.fighter if orders else None,
            hover_cell=(hover.plan and hover.plan.option.cell) or hover.cell,
            hover_fighter=hover.fighter,
            options=options,
            overlays=set(overlays),
            shooter=hover.pinned,
            hover_door=self._pointer.door,
            intents=bool(orders),
            shot_by=controller.shooter,
            everything=self._pointer.holds(keys.ALL_LINKS),
        )
        chosen = orders and (orders.verb, orders.shortlist)
        asked = orders, chosen, hover, overlays, query.hover_door, query.everything
        if self._asked != asked:
            vantage = orders.vantage if orders else controller.vantage(controller.viewer)
            self._asked, self._data = asked, query_overlays(vantage, controller.view, query)
        elif orders and hover.cell:
            orders.look_ahead(hover.cell)
        return self._data
