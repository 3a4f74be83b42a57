"""All the battle's panels together: which are shown now, and with what in them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.core.display.view import FighterView
from game.core.map.grid import Cell
from game.core.questions import Option
from game.ui import keys, theme
from game.ui.board import Overlay
from game.ui.panels.action_bar import ActionBar, draw_waiting
from game.ui.panels.common import find, side_index
from game.ui.panels.deployment import DeploymentPanels
from game.ui.panels.fighter_facts import draw_advice, draw_assumptions, draw_facts
from game.ui.panels.forecast import draw_forecast
from game.ui.panels.heading import draw_heading, draw_objectives
from game.ui.panels.layout import GAP, Layout
from game.ui.panels.log import LogPanel
from game.ui.panels.prompt import Prompt
from game.ui.panels.sheet import draw_sheet
from game.ui.panels.toolbar import TOOLBAR_HEIGHT, Tool, draw_legend, draw_toolbar
from game.ui.panels.turn_strip import TurnStrip
from game.ui.play.controller import BattleController
from game.ui.play.orders import ClickPlan, OrderInput
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action

_FACTS_SHARE = 0.4
_SHORTEST_LOG = 120
_SHORTEST_FACTS = 70
_NUMBER_KEYS = {keys.number(index) for index in range(10)}


@dataclass(frozen=True)
class Hover:
    """What the player is looking at."""

    cell: Cell | None
    fighter: str | None
    pinned: str | None
    plan: ClickPlan | None
    """What a click would do."""


class Hud:
    def __init__(
        self,
        controller: BattleController,
        strip: TurnStrip,
        bar: ActionBar,
        prompt: Prompt,
        toggle: Callable[[Overlay], None],
        show_aftermath: Action,
        look_at: Callable[[list[Cell]], None],
    ) -> None:
        self.strip, self.bar, self.prompt = strip, bar, prompt
        self._controller, self._setup = controller, controller.match.setup
        self._toggle, self._show_aftermath, self._look_at = toggle, show_aftermath, look_at
        self._log = LogPanel(self._setup)
        self._log_alone = False
        self.standing_advice = ""
        """What to say in place of how to give orders, as when a lesson allows only one."""

    def usual_field(self, canvas: Canvas) -> Rect:
        layout = Layout.of(canvas.rect)
        return layout.field(layout.bar().top)

    def hovered_option(self, orders: OrderInput) -> Option | None:
        """The one option that the button under the mouse stands for, if it is only one."""
        if orders.is_turn and not orders.listed:
            options = self.bar.hovered.options if self.bar.hovered else ()
            option = options[0] if len(options) == 1 else None
        else:
            option = self.prompt.hovered
        return option if any(option is each for each in orders.question.options) else None

    def draw(
        self,
        canvas: Canvas,
        hover: Hover,
        overlays: list[Overlay],
        tools: Sequence[Tool],
        legend: bool,
        deploying: DeploymentPanels | None = None,
    ) -> Rect:
        """Draw every panel, and return the part of the map that they leave clear."""
        controller, setup, layout = self._controller, self._setup, Layout.of(canvas.rect)
        view, asked = controller.view, controller.asked
        current = next((slot.fighter for slot in view.order if slot.current), None)
        advised = controller.orders.suggestion.target if controller.orders else None
        candidates = (
            hover.fighter,
            hover.pinned,
            asked.fighter if asked and not deploying else None,
            current,
            advised,
        )
        shown = next(filter(None, (find(view, fighter) for fighter in candidates)), None)

        side = (asked.side if asked else None) or controller.viewer
        draw_heading(canvas, layout.heading, setup, view, side, self._look_at)
        self.strip.draw(canvas, layout.strip, view)
        if deploying:
            deploying.draw_column(canvas, layout.right, find(view, hover.fighter))
        else:
            self._right_column(canvas, layout.right, hover, shown)
        toolbar = Rect(layout.left.x, layout.heading.bottom + 8, layout.left.width, TOOLBAR_HEIGHT)
        top = draw_objectives(canvas, toolbar.move(0, toolbar.height + 8), setup, view, side)
        spare = Rect(toolbar.x, top, toolbar.width, layout.left.bottom - top)
        if shown:
            spare.height = draw_sheet(canvas, spare, setup, shown).top - spare.top - 8
        if legend:
            draw_legend(canvas, spare, setup.rules.overlays.legend, overlays, side_index(setup, side))
        draw_toolbar(canvas, toolbar, setup.rules.overlays.legend, overlays, self._toggle, tools)
        drawn = len(canvas.spots)
        field = layout.field(self._foot(canvas, layout, deploying).top)
        answers = (s.name for s in canvas.spots[drawn:] if s.action and s.key in _NUMBER_KEYS)
        canvas.inputs.first_focus = next(answers, None)
        return field

    def _foot(self, canvas: Canvas, layout: Layout, deploying: DeploymentPanels | None) -> Rect:
        """The action bar, or whatever stands in its place."""
        controller, orders, bar = self._controller, self._controller.orders, layout.bar()
        if deploying:
            deploying.draw_bar(canvas, bar)
            return bar
        if controller.asked and controller.asked.rolls:
            return self.prompt.draw_roll(canvas, layout, controller.asked)
        if orders and (orders.listed or not orders.is_turn):
            return self.prompt.draw(canvas, layout, orders)
        if orders:
            self.bar.draw(canvas, bar, orders)
            return bar
        halt = controller.running_orders.clear if controller.running_orders else None
        onward = self._show_aftermath if controller.finished else controller.skip
        draw_waiting(canvas, bar, *self._who_acts(), onward, halt, finished=controller.finished)
        return bar

    def _who_acts(self) -> tuple[str, theme.Colour]:
        view = self._controller.view
        actor = find(view, next((slot.fighter for slot in view.order if slot.current), None))
        if self._controller.finished or not actor:
            return "The battle is over" if self._controller.finished else "The battle goes on", theme.GOLD
        words = f"{self._controller.player_name(actor.side)} · {actor.name} acts"
        return words, theme.side_colour(side_index(self._setup, actor.side))

    def _right_column(self, canvas: Canvas, column: Rect, hover: Hover, shown: FighterView | None) -> None:
        """The forecast or the fighter's facts, and the log under it."""
        controller, plan = self._controller, hover.plan
        top = Rect(column.topleft, (column.width, round(column.height * _FACTS_SHARE)))
        if plan and plan.forecast:
            orders = controller.orders
            fills_in = orders and orders.is_turn and plan.forecast.target and not controller.choose_details
            detail = orders.detail_of(plan) if orders and fills_in else ""
            top = draw_forecast(canvas, top, column.height, self._setup, controller.view, plan, detail)
        elif self._log_alone:
            top.height = -GAP
        else:
            room = canvas.panel(top)
            y = draw_advice(canvas, room, *self._advice(hover))
            if self._setup.assumptions and not controller.begun:
                draw_assumptions(canvas, Rect(room.x, y, room.width, room.bottom - y), self._setup)
            elif shown and room.bottom - y > _SHORTEST_FACTS:
                draw_facts(canvas, Rect(room.x, y, room.width, room.bottom - y + 4), shown)
        log = Rect(column.x, top.bottom + GAP, column.width, column.bottom - top.bottom - GAP)
        if log.height >= _SHORTEST_LOG:
            self._log.draw(canvas, log, controller.log, controller.view, self._unfold_log)

    def _unfold_log(self) -> None:
        self._log_alone = not self._log_alone

    def _advice(self, hover: Hover) -> tuple[str, str, theme.Colour]:
        controller, orders, plan = self._controller, self._controller.orders, hover.plan
        if not orders:
            return self._setup.rules.title, "", theme.GOLD
        question = orders.question
        assert question.side
        player = controller.player_name(question.side)
        colour = theme.side_colour(side_index(self._setup, question.side))
        if plan:
            advice = " · ".join(filter(None, (plan.caption, plan.option.cost, plan.option.hint)))
        elif self.standing_advice:
            advice = self.standing_advice
        elif orders.verb or (len(orders.listed) < len(orders.aimed) and not orders.is_turn):
            advice = "Pick one of the marked places or fighters. Esc goes back."
        elif orders.is_turn:
            hindrance = orders.why_no_plan(hover.cell, hover.fighter) if hover.cell else ""
            advice = hindrance or "Click a foe to attack, or the ground to move."
        elif question.fighter is None and orders.target_cells():
            advice = "Click a fighter on the map, in the turn strip or in the list below."
        else:
            advice = "Pick an answer below. The star marks the suggestion."
        prompt = f"{question.prompt}\n" if orders.is_turn else ""
        return f"{player} to decide", prompt + advice, colour
