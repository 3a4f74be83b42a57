"""All the battle's panels together: which are shown now, and with what in them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from pygame import Rect

from game.core.display.view import FighterView
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.questions import Option
from game.ui import keys, theme
from game.ui.board import Overlay
from game.ui.panels.action_bar import ActionBar, draw_waiting
from game.ui.panels.card import SHEET_TIP, draw_card
from game.ui.panels.common import find, side_index
from game.ui.panels.deployment import DeploymentPanels
from game.ui.panels.engagements import Advice, draw_turn_panel
from game.ui.panels.fighter_facts import draw_facts
from game.ui.panels.forecast import draw_forecast
from game.ui.panels.heading import draw_heading, draw_objectives
from game.ui.panels.layout import GAP, Layout
from game.ui.panels.log import LogPanel
from game.ui.panels.prompt import Prompt
from game.ui.panels.recap import draw_recap
from game.ui.panels.sheet import draw_sheet
from game.ui.panels.toolbar import Tool, Tools, draw_legend, draw_switches, draw_tools, overlay_switches
from game.ui.panels.turn_strip import TurnStrip
from game.ui.play.controller import BattleController
from game.ui.play.orders import ClickPlan, OrderInput
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip

_SHORTEST_LOG, _ROOM_FOR_LOG = 120, 200
_SHORTEST_FACTS, _SHORTEST_PANEL = 110, 280
_LOG = Tip("Log", "Pin open the log of every roll, or fold it away.")
_NUMBER_KEYS = {keys.number(index) for index in range(10)}


@dataclass(frozen=True)
class Hover:
    """What the player is looking at."""

    cell: Cell | None
    fighter: str | None
    pinned: str | None
    plan: ClickPlan | None
    """What a click would do."""
    by_mouse: bool = False
    """It is the mouse that points at the map."""


@dataclass(frozen=True)
class Pins:
    """Which of the folding panels are open."""

    log: bool
    legend: bool
    sheet: bool


class Hud:
    def __init__(
        self,
        controller: BattleController,
        strip: TurnStrip,
        bar: ActionBar,
        prompt: Prompt,
        toggle: Callable[[Overlay], None],
        toggle_pin: Callable[[str], None],
        show_aftermath: Action,
        look_at: Callable[[list[Cell]], None],
    ) -> None:
        self.strip, self.bar, self.prompt = strip, bar, prompt
        self._controller, self._setup = controller, controller.match.setup
        self._toggle, self._show_aftermath, self._look_at = toggle, show_aftermath, look_at
        self._log = LogPanel(self._setup)
        self._toggle_pin = toggle_pin
        self._subject: str | None = None
        self.tools_open = False
        self.hovered_foe: str | None = None
        """The one whose row of the turn panel the mouse is on."""
        self.standing_advice = ""
        """What to say in place of how to give orders, as when a lesson allows only one."""

    def usual_field(self, canvas: Canvas) -> Rect:
        layout = Layout.of(canvas.rect)
        return layout.field(layout.card.top)

    def toggle_tools(self) -> None:
        self.tools_open = not self.tools_open

    def close_lists(self) -> bool:
        """Says whether More or Tools was open."""
        was_open = self.bar.more_open or self.tools_open
        self.bar.more_open = self.tools_open = False
        return was_open

    def hovered_option(self, orders: OrderInput) -> Option | None:
        """The one option that the button under the mouse stands for, if it is only one."""
        if orders.is_turn and not orders.listed:
            option = self.bar.hovered[0] if len(self.bar.hovered) == 1 else None
        else:
            option = self.prompt.hovered
        return option if any(option is each for each in orders.question.options) else None

    def draw(
        self,
        canvas: Canvas,
        hover: Hover,
        overlays: list[Overlay],
        tools: Tools,
        pins: Pins,
        deploying: DeploymentPanels | None = None,
    ) -> Rect:
        """Draw every panel, and return the part of the map that they leave clear."""
        controller, setup, layout = self._controller, self._setup, Layout.of(canvas.rect)
        view, asked = controller.view, controller.asked
        shown, side = self._shown(hover), controller.side_shown
        draw_heading(canvas, layout.heading, setup, view, side, self._look_at)
        self.strip.draw(canvas, layout.strip, view, asked.fighter if asked and not deploying else None)
        notes = self._left_column(canvas, layout, side, shown, sheet=pins.sheet)
        top = layout.strip.bottom
        if pins.legend:
            space = layout.legend(notes, beside_sheet=pins.sheet)
            end = draw_legend(canvas, space, setup.rules.overlays.legend, overlays, side_index(setup, side))
            top, notes = (end, notes) if pins.sheet else (top, notes + end - space.top)
        if deploying:
            deploying.draw_column(canvas, layout.column, find(view, hover.fighter))
        else:
            self._right_column(canvas, layout, hover, pins, notes)
        log = Tool("", _LOG, keys.LOG, None if deploying else partial(self._toggle_pin, "log"), pins.log)
        switches = overlay_switches(setup.rules.overlays.legend, overlays, self._toggle)
        draw_switches(canvas, layout.switches, switches | {"Log": log})
        draw_tools(canvas, layout.tools, tools, layout.column.bottomright if self.tools_open else None)
        drawn = len(canvas.spots)
        field = layout.field(self._foot(canvas, layout, deploying), top, wide=not notes)
        answers = (s.name for s in canvas.spots[drawn:] if s.action and s.key in _NUMBER_KEYS)
        more = controller.orders.more if controller.orders and self.bar.more_open else ()
        canvas.inputs.first_focus = next(
            chain((f"verb:{b.verb.id}" for b in more if b.options), answers), None
        )
        return field

    def _shown(self, hover: Hover) -> FighterView | None:
        """Whom the card is about."""
        controller, view, asked = self._controller, self._controller.view, self._controller.asked
        candidates = (
            hover.fighter,
            hover.pinned,
            asked.fighter if asked and not controller.deployment else None,
            next((slot.fighter for slot in view.order if slot.current), None),
            controller.starred.target if controller.starred else None,
        )
        return next(filter(None, (find(view, fighter) for fighter in candidates)), None)

    def _left_column(
        self,
        canvas: Canvas,
        layout: Layout,
        side: str | None,
        shown: FighterView | None,
        *,
        sheet: bool,
    ) -> int:
        """Returns the height of what it has put between the heading and the card."""
        setup, column, fold = self._setup, layout.left, partial(self._toggle_pin, "sheet")

        def between(top: int, bottom: int) -> Rect:
            return Rect(column.x, top, column.width, bottom - top)

        start = layout.heading.bottom + GAP
        top = draw_objectives(canvas, between(start, column.bottom), setup, self._controller.view, side)
        bottom = layout.card.top
        if shown and sheet:
            bottom = draw_sheet(canvas, between(top + _SHORTEST_FACTS + GAP, column.bottom), setup, shown).top
        elif shown:
            draw_card(canvas, layout.card, setup, shown, fold)
        if shown and sheet:
            rect = between(min(top, bottom - GAP - _SHORTEST_FACTS), bottom - GAP)
            room = canvas.panel(rect)
            draw_facts(canvas, Rect(room.x, room.y - 7, room.width, room.height + 11), shown)
            corner = Rect(room.right - 26, room.y - 4, 28, 22)
            icon_button(canvas, corner, "chevron-down", SHEET_TIP, fold, keys.SHEET)
        return (layout.card.top if sheet else top) - start

    def _foot(self, canvas: Canvas, layout: Layout, deploying: DeploymentPanels | None) -> int:
        """The action bar, or whatever stands in its place. Returns where the clear field ends."""
        controller, orders, bar = self._controller, self._controller.orders, layout.actions
        recap = layout.recap(bar)
        if deploying:
            deploying.draw_bar(canvas, layout.bar())
            return layout.bar().top
        if controller.asked and controller.asked.rolls:
            return self._recap_over(canvas, layout, self.prompt.draw_roll(canvas, layout, controller.asked))
        if orders and (orders.listed or not orders.is_turn):
            return self._recap_over(canvas, layout, self.prompt.draw(canvas, layout, orders))
        draw_recap(canvas, recap, controller)
        if orders:
            needs = layout.recap(recap)
            return (
                needs.top
                if self.bar.draw(canvas, bar, needs, orders, self._controller.starred)
                else recap.top
            )
        halt = controller.running_orders.clear if controller.running_orders else None
        onward = self._show_aftermath if controller.finished else controller.skip
        draw_waiting(canvas, bar, *self._who_acts(), onward, halt, finished=controller.finished)
        return recap.top

    def _recap_over(self, canvas: Canvas, layout: Layout, prompt: Rect) -> int:
        controller = self._controller
        if controller.changed_hands and controller.asked and controller.asked.fighter:
            return prompt.top  # The call to the other player has taken that room.
        draw_recap(canvas, layout.recap(prompt), controller)
        return layout.recap(prompt).top

    def _who_acts(self) -> tuple[str, theme.Colour]:
        view = self._controller.view
        actor = find(view, next((slot.fighter for slot in view.order if slot.current), None))
        if self._controller.finished or not actor:
            return "The battle is over" if self._controller.finished else "The battle goes on", theme.GOLD
        words = f"{self._controller.player_name(actor.side)} · {actor.name} acts"
        return words, theme.side_colour(side_index(self._setup, actor.side))

    def _right_column(self, canvas: Canvas, layout: Layout, hover: Hover, pins: Pins, notes: int) -> None:
        """The forecast or the turn panel, and under it the log. With the sheet open they may run long."""
        controller, orders, column = self._controller, self._controller.orders, layout.column
        space, top = column.copy(), Rect(column.topleft, (column.width, -GAP))
        if not (pins.sheet or pins.legend):
            spare = layout.spare_height(notes, needs=bool(orders and (orders.needs or orders.extras)))
            space.height = min(max(spare, _SHORTEST_PANEL), column.height)
        if orders and hover.by_mouse and column.collidepoint(canvas.inputs.mouse):
            # A panel that grew over the mouse would take it off the map, and shrink again, for ever.
            aside = Rect(layout.left.x, layout.heading.bottom + GAP, *space.size)
            self._forecast(canvas, aside, orders, hover.plan, floating=True)
            hover = replace(hover, cell=None, fighter=None, plan=None)
        if orders and (forecast := self._forecast(canvas, space, orders, hover.plan)):
            top, self.hovered_foe = forecast, None
        elif orders:
            space.height = min(space.height, column.height - _ROOM_FOR_LOG * pins.log)
            top = self._turn_panel(canvas, space, orders, hover)
        else:
            self.hovered_foe = None
        rest = Rect(column.x, top.bottom + GAP, column.width, column.bottom - top.bottom - GAP)
        if pins.log and rest.height >= _SHORTEST_LOG:
            self._log.draw(canvas, rest, controller.log, controller.view, None)

    def _forecast(
        self,
        canvas: Canvas,
        space: Rect,
        orders: OrderInput,
        plan: ClickPlan | None,
        *,
        floating: bool = False,
    ) -> Rect | None:
        if not (plan and plan.forecast):
            return None
        fills_in = orders.is_turn and plan.forecast.target and not self._controller.choose_details
        detail = orders.detail_of(plan) if fills_in else ""
        brief = space.height < Layout.of(canvas.rect).column.height
        return draw_forecast(
            canvas, space, self._setup, orders.view, plan, detail, brief=brief, floating=floating
        )

    def _turn_panel(self, canvas: Canvas, space: Rect, orders: OrderInput, hover: Hover) -> Rect:
        """About the fighter on the card; but while the mouse is on one of its rows, it stays as it is."""
        subject = find(orders.view, self._subject) if self.hovered_foe else self._shown(hover)
        self._subject = subject.id if subject else None
        title, facing = self._setup.rules.title, None
        if subject:
            acts = orders.is_turn and subject.id == orders.question.fighter
            title = f"{subject.name}’s turn" if acts else subject.name
            if subject.cell and subject.status is Status.FIGHTING:
                facing = subject, orders.engagements(subject.id)
        advice = self._advice(orders, hover, title)
        rect, self.hovered_foe = draw_turn_panel(
            canvas, space, self._setup, orders.view, title, facing, advice
        )
        return rect

    def _advice(self, orders: OrderInput, hover: Hover, title: str) -> Advice:
        controller, plan = self._controller, hover.plan
        question = orders.question
        assert question.side
        player = controller.player_name(question.side)
        colour = theme.side_colour(side_index(self._setup, question.side))
        if plan:
            advice = " · ".join(filter(None, (plan.caption, plan.option.cost, plan.option.hint)))
        elif self.standing_advice:
            advice = self.standing_advice
        elif orders.verb and not orders.aims_at_the_map:
            advice = "Pick from the list. Esc goes back."
        elif orders.verb or (len(orders.listed) < len(orders.aimed) and not orders.is_turn):
            advice = "Pick one of the marked places or fighters. Esc goes back."
        elif orders.is_turn:
            hindrance = orders.why_no_plan(hover.cell, hover.fighter) if hover.cell else ""
            advice = hindrance or "Click a foe to attack, or the ground to move."
        elif question.fighter is None and orders.target_cells():
            advice = "Click a fighter on the map, in the turn strip or in the list below."
        else:
            advice = "Pick an answer below." + " The star marks the suggestion." * controller.stars
        prompt = f"{question.prompt}\n" if orders.is_turn and question.prompt != title else ""
        assumed = "" if controller.begun else "\n".join(self._setup.assumptions)
        return Advice(f"{player} to decide", colour, prompt + advice, assumed)
