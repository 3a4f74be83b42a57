"""The battle: it joins the map, the panels and the player's input to a `BattleController`."""

from __future__ import annotations

import gc

import pygame

from game.api import Match
from game.core.questions import Option, Role
from game.ui import keys
from game.ui.app import App, Scene
from game.ui.battle.aftermath import AftermathScene
from game.ui.battle.deployment import DeploymentMap
from game.ui.battle.following import Follower
from game.ui.battle.hand_over import draw_hand_over
from game.ui.battle.overlay_cache import OverlayCache
from game.ui.battle.pause import PauseDialog
from game.ui.battle.toolbar import battle_tools, with_referee
from game.ui.board import BoardView, Overlay, OverlayData
from game.ui.panels.action_bar import ActionBar
from game.ui.panels.common import find
from game.ui.panels.deployment import DeploymentPanels
from game.ui.panels.edge_markers import draw_edge_markers
from game.ui.panels.hud import Hover, Hud, Pins
from game.ui.panels.layout import Layout
from game.ui.panels.prompt import Prompt
from game.ui.panels.toolbar import shown_overlays, toggle_overlay
from game.ui.panels.turn_strip import TurnStrip
from game.ui.play.autosave import Autosave
from game.ui.play.controller import BattleController
from game.ui.play.orders import ClickPlan, VerbButton
from game.ui.play.seating import earns_a_win
from game.ui.pointer import Pointer
from game.ui.referee.panel import RefereePanel
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import key_name

_CHANGE_OF_HANDS = 0.6
"""Seconds: longer than a double click, whose second half must not answer for the other player."""


class BattleScene(Scene):
    match: Match
    is_real_battle = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match, self.rulebook = match, match.setup.rules.id
        match.allows_referee &= self.is_real_battle
        self.board = BoardView(match.setup, app.speaker)
        self.controller = BattleController(match, self.board)
        self.pointer = Pointer(
            app, self.board, match.setup.board.__contains__, self._click, self._right_click
        )
        self.hud = Hud(
            self.controller,
            TurnStrip(match.setup, self._look_at),
            ActionBar(self._pick_verb, self._give_option),
            Prompt(self.controller, self._give_option, self._back),
            self._toggle_overlay,
            self._toggle_pin,
            self._show_aftermath,
            self.board.camera.keep_in_view,
        )
        self.referee = RefereePanel(app, self.controller, self.pointer, self._rewind)
        self._pinned: str | None = None
        self._overlay_cache = OverlayCache(self.controller, self.pointer)
        self._follower = Follower(self.controller, self.pointer.framing)
        self.autosave = Autosave(app, self.controller)
        self._concluded = self._frozen = False
        self._deployment_map: DeploymentMap | None = None
        app.speaker.start_ambience()

    @property
    def caption(self) -> str:  # type: ignore[override]
        asked, title = self.controller.asked, self.match.setup.title
        if not (asked and asked.side):
            return title
        name = self.controller.player_name(asked.side)
        task = "deploy" if self.controller.deployment else "decide"
        return f"{title} · " + (
            f"Hand over to {name}" if self.controller.handing_over else f"{name} to {task}"
        )

    @property
    def overlays(self) -> list[Overlay]:
        return shown_overlays(self.app)

    @property
    def pins(self) -> Pins:
        settings = self.app.settings
        return Pins(settings.log, settings.pin_legend, settings.sheet)

    @property
    def choose_details(self) -> bool:
        return self.app.settings.choose_details

    @property
    def stars(self) -> bool:
        return self.app.settings.stars

    @property
    def deploying(self) -> DeploymentMap | None:
        deployment, known = self.controller.deployment, self._deployment_map
        if deployment is None:
            return None
        if known is None or known.deployment is not deployment:
            known = self._deployment_map = DeploymentMap(self.app, self.board, self.pointer, deployment)
        return known

    def update(self, seconds: float) -> bool:
        controller, settings = self.controller, self.app.settings
        self.board.speed, controller.choose_details = settings.speed, self.choose_details
        controller.stars = self.stars
        self.board.reduced_motion = settings.reduced_motion
        moving = self.pointer.update(seconds)
        if self.deploying:
            self.deploying.update()
        moving |= self.board.update(seconds)
        if self._concluded and controller.finished:
            return moving
        if self._concluded:
            self.autosave.reopen()
        waiting = controller.asked
        moving |= controller.update() if self.autosave.caught_up() else not controller.asked
        self._tell_of_unused_dice()
        self.locked_for = max(self.locked_for - seconds, 0)
        if not waiting and controller.asked and (controller.changed_hands or controller.handing_over):
            self.locked_for = _CHANGE_OF_HANDS
        moving |= self.locked_for > 0
        if controller.holding and self.match.over:
            return moving  # The referee may yet rewind.
        self._autosave()
        self._concluded = controller.finished and self.autosave.caught_up()
        if self._concluded and self.is_real_battle:
            self._conclude()
        return moving

    def handle(self, event: pygame.event.Event) -> None:
        controller = self.controller
        if controller.handing_over or (self.deploying and self.deploying.handle(event)):
            return
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        orders, camera = controller.orders, self.board.camera
        if key == keys.QUICK_SAVE:
            self._save()
        elif key == keys.QUICK_LOAD:
            self._load()
        elif self.referee.shown:
            self.referee.handle(event)
        elif key == keys.BACK:
            self._back()
        elif key == keys.PIN:
            self._pin()
        elif key == keys.NEXT_TARGET:
            self._next_target()
        elif key in keys.FOCUS_STEPS and orders and not any(o.cell or o.target for o in orders.aimed):
            super().handle(event)
        elif controller.deployment:
            self.pointer.handle(event, controller.deployment.place)
        else:
            actor = find(controller.view, controller.asked.fighter if controller.asked else None)
            self.pointer.handle(event, actor.cell if actor else camera.cell_at(camera.area.center))

    def leave(self) -> None:
        gc.unfreeze()
        self.app.speaker.stop_ambience()
        if self.is_real_battle:
            self.autosave.flush()

    def abandon(self) -> None:
        self.autosave.stop()

    def _tell_of_unused_dice(self) -> None:
        if unused := self.controller.dice_line.unused():
            self.app.notify(f"Not needed: {'; '.join(f'{e.total} for {e.roll.purpose}' for e in unused)}.")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        controller = self.controller
        self.pointer.fit(canvas, self.hud.usual_field(canvas), controller.view)
        if self.referee.shown:
            self.board.draw(canvas.surface, self.referee.overlay_data())
            field = self.referee.draw(canvas)
        else:
            field = self._draw_play(canvas, self._hover())
        panels = canvas.covered()
        self._follow(canvas.pixels(field), [*panels, canvas.pixels(Layout.of(canvas.rect).column)])
        markers = draw_edge_markers(canvas, self.board, panels, self.pointer.framing.look_at)
        self.board.keep_labels_off(panels + markers)
        if controller.handing_over and controller.asked and controller.asked.side:
            draw_hand_over(canvas, controller, controller.asked.side)
        elif self.app.scene is not self:
            self.pointer.release()
        if not self._frozen:
            self._freeze()

    def _draw_play(self, canvas: Canvas, hover: Hover) -> pygame.Rect:
        """Returns the part of the map that the panels leave clear."""
        self.board.draw(canvas.surface, self._overlay_data(hover))
        framing, give = self.pointer.framing, self._give_option
        tools = battle_tools(self.app, self.controller, framing, give, self._pause, self._hint, self.hud)
        tools = with_referee(tools, self.referee.opener, seated=self.match.refereed)
        return self.hud.draw(canvas, hover, self.overlays, tools, self.pins, self._deployment_panels())

    def _freeze(self) -> None:
        """What is there after the first frame lasts the battle. Left to the collector, it costs frames."""
        self._frozen = True
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def _deployment_panels(self) -> DeploymentPanels | None:
        if not (deploying := self.deploying):
            return None
        deployment, pointing = deploying.deployment, self.pointer.cursor is not None
        player = self.controller.player_name(deployment.plan.side)
        return DeploymentPanels(
            self.match.setup, deployment, player, pointing, deploying.pick_next, self._finish_deployment
        )

    def _finish_deployment(self) -> None:
        self.pointer.cursor, self.app.inputs.focused = None, None
        self.controller.finish_deployment()

    def _hover(self) -> Hover:
        """What the player is looking at, and what a click would do."""
        orders, hud = self.controller.orders, self.hud
        cell, fighter = self.pointer.target(self.controller.view)
        plan = orders.plan_at(cell, fighter, self.pointer.door) if orders and cell else None
        if orders and (option := hud.hovered_option(orders)):
            plan, cell, fighter = orders.plan_for(option), option.cell, option.target
        return Hover(
            cell,
            fighter or hud.strip.hovered or hud.hovered_foe,
            self._pinned,
            plan,
            self.pointer.mouse is not None,
        )

    def _overlay_data(self, hover: Hover) -> OverlayData | None:
        if self.deploying:
            return self.deploying.overlay_data(hover, self.overlays)
        if not self.controller.orders and not self._concluded:
            return None
        return self._overlay_cache.data(hover, self.overlays)

    def _follow(self, field: pygame.Rect, panels: list[pygame.Rect]) -> None:
        self._follower.follow(field, panels, self.app.scale, self._overlay_cache.coming)

    # Orders

    def _give(self, plan: ClickPlan) -> None:
        self.hud.close_lists()
        self.pointer.cursor = None
        self.app.inputs.focused, self.app.toast = None, ""
        self.app.inputs.scrolled.pop("options", None)
        self.controller.give(plan, with_details=self.app.shift_held)

    def _give_option(self, option: Option) -> None:
        if orders := self.controller.orders:
            self._give(orders.plan_for(option))

    def _pick_verb(self, button: VerbButton) -> None:
        self.hud.close_lists()
        if self.controller.orders and (plan := self.controller.orders.pick_verb(button)):
            self._give(plan)

    def _click(self) -> None:
        orders = self.controller.orders
        cell, fighter = self.pointer.target(self.controller.view)
        if self.hud.close_lists():
            return
        if self.referee.shown:
            self.referee.click()
        elif self.deploying and (self.pointer.cursor or not fighter):
            self.deploying.click()
        elif orders and cell and (plan := orders.plan_at(cell, fighter, self.pointer.door)):
            self._give(plan)
        elif orders and cell and (reason := orders.why_no_plan(cell, fighter)):
            self.app.notify(reason)
        else:
            self._pin(fighter)

    def _right_click(self) -> None:
        if self.deploying:
            self.deploying.right_click()
        elif not self.referee.shown and not (self.controller.orders and self.controller.orders.step_back()):
            self._pin()

    def _pin(self, fighter: str | None = None) -> None:
        """Keep a fighter on the card, or let it go. With none given, the one that is pointed at."""
        fighter = fighter or self.pointer.target(self.controller.view)[1]
        self._pinned = None if fighter == self._pinned else fighter

    def _back(self) -> None:
        orders = self.controller.orders
        half_given = orders and orders.question.role in (Role.FOLLOW_UP, Role.DETAIL)
        if self.hud.close_lists():
            return
        if not (orders and orders.step_back()) and not (
            half_given and self.match.can_undo and self.controller.undo()
        ):
            self._pause()

    def _next_target(self) -> None:
        if not (orders := self.controller.orders):
            return
        cells = orders.target_cells()
        if cells:
            after = cells.index(self.pointer.cursor) + 1 if self.pointer.cursor in cells else 0
            self.pointer.point_at(cells[after % len(cells)])

    def _hint(self) -> None:
        if orders := self.controller.orders:
            option, reason, plan = orders.hint
            self.app.notify(f"Hint: {orders.wording(option)}. {reason}" + f"\nThe plan: {plan}" * bool(plan))
            target = find(self.controller.view, option.target)
            if cell := (target and target.cell) or option.cell:
                self.pointer.point_at(cell)

    # The camera and the game

    def _look_at(self, fighter: str) -> None:
        """A face in the turn strip stands for the fighter, if the question is whom to pick."""
        orders = self.controller.orders
        if orders and orders.listed and (plan := orders.plan_at(None, fighter)):
            self._give(plan)
            return
        if not (self.controller.deployment and self.controller.deployment.pick(fighter)):
            self._pin(fighter)
        self.pointer.framing.look_at(self.controller.view.fighter(fighter))

    def _toggle_overlay(self, overlay: Overlay) -> None:
        toggle_overlay(self.app, overlay)

    def _toggle_pin(self, panel: str) -> None:
        self.app.change_settings(**{panel: not getattr(self.app.settings, panel)})

    def _pause(self) -> None:
        self.app.push(PauseDialog(self.app, self.controller, self.autosave, referee=self.referee.opener))

    def _rewind(self) -> None:
        if not self.controller.rewind():
            self.app.notify("The rules have changed since this was saved, and no longer lead back there.")
        elif self._concluded:
            self._concluded, self.autosave = False, Autosave(self.app, self.controller)

    def _save(self) -> None:
        self.autosave.quick_save()

    def _load(self) -> None:
        self.autosave.quick_load()

    def _autosave(self) -> None:
        if self.is_real_battle:
            self.autosave.update()

    def _conclude(self) -> None:
        won, scenario = self.app.settings.won, self.match.setup.scenario
        if earns_a_win(self.match) and scenario not in won:
            self.app.change_settings(won=[*won, scenario])
        self._show_aftermath()

    def _show_aftermath(self) -> None:
        self.app.push(AftermathScene(self.app, self.match))
