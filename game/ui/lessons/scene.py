"""A battle in which only the step's own order is taken. Any other gets a nudge."""

from __future__ import annotations

from dataclasses import replace

from pygame import Rect

from game.api import Match
from game.core.content import slug
from game.core.questions import Option
from game.files.lessons import Lesson
from game.match.lesson import ScreenPart
from game.ui import theme
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.board import Overlay
from game.ui.lessons.coach import Card, draw_card, draw_mark, next_click, on_map, panel_of
from game.ui.panels.common import find
from game.ui.panels.hud import Hover, Pins
from game.ui.play.orders import ClickPlan, VerbButton
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot

_FOES_SEAT = "recruit"
"""It takes over if the pupil plays on. Until then the script answers for the foes."""


class LessonScene(BattleScene):
    is_real_battle = False

    def __init__(self, app: App, lesson: Lesson, onward: tuple[str, Action], pause: Action) -> None:
        """`onward` is the last step's button."""
        self.lesson, self.tutor = lesson, lesson.tutor()
        foes = dict.fromkeys((side.id for side in lesson.setup.sides[1:]), _FOES_SEAT)
        super().__init__(app, Match(self.tutor, foes))
        self._followed: object = None
        self.hud.standing_advice = "Follow the lesson’s card, over the map."
        self.nudge = ""
        self.mark: Rect | None = None
        """What the coach points at."""
        self._onward, self._show_pause = onward, pause
        self._overlays = [Overlay(name) for name in lesson.spec.overlays]
        self._card = Rect()

    @property
    def overlays(self) -> list[Overlay]:
        return self._overlays

    @property
    def pins(self) -> Pins:
        """What a step speaks of is open for that step."""
        pins, show = super().pins, self.tutor.current.show if self.waiting else None
        return replace(
            pins, log=pins.log or show is ScreenPart.LOG, sheet=pins.sheet or show is ScreenPart.SHEET
        )

    @property
    def stars(self) -> bool:
        """A lesson points with them."""
        return True

    @property
    def choose_details(self) -> bool:
        """The tutor fills in whichever are not the lesson's business."""
        return True

    @property
    def waiting(self) -> bool:
        """Whether all that comes before the step has been shown."""
        return self.controller.asked is not None or self.controller.finished

    @property
    def wanted(self) -> Option | None:
        return self.tutor.wanted if self.controller.orders else None

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.controller.orders and (awaited := self.tutor.awaited):
            self.controller.orders.suggestion = awaited
        done = self.app.settings.lessons_done
        if self.tutor.finished and self.lesson.id not in done:
            self.app.change_settings(lessons_done=[*done, self.lesson.id])
        return moving

    def draw(self, canvas: Canvas) -> None:
        step = self.tutor.current
        if self.waiting and step.show is ScreenPart.SHEET and step.who:
            self._pinned = slug(step.who)
        reading = self.waiting and not self.wanted and step.show is not ScreenPart.ORDERS
        self.hud.prompt.withheld = reading
        super().draw(canvas)
        for spot in canvas.spots:
            if spot.name.startswith("order:"):
                spot.action = self._nudge
        if reading and (orders := panel_of(canvas, ScreenPart.ORDERS)):
            canvas.box(orders, theme.INK, radius=9, opacity=0.62)
            canvas.add(Spot("_not-yet", orders, self._nudge))
        self._card = draw_card(canvas, self._coach())
        self.mark = self._marked(canvas) if self.waiting else None
        if self.mark:
            draw_mark(canvas, self.mark, arrow=self.wanted is not None)

    def _coach(self) -> Card:
        tutor = self.tutor
        heading = f"{self.lesson.setup.rules.title} lesson · step {tutor.index + 1} of {len(tutor.steps)}"
        if not self.waiting:
            return Card(heading, "Watch what happens.", "", "Next", None, to_read=True)
        if self.wanted:
            return Card(heading, tutor.current.say, self.nudge, "Do it for me", self._do_it, to_read=False)
        label, action = self._onward if tutor.finished else ("Next", self._turn_page)
        play_on = self._play_on if tutor.finished and not self.match.over else None
        return Card(heading, tutor.current.say, self.nudge, label, action, to_read=True, play_on=play_on)

    def _marked(self, canvas: Canvas) -> Rect | None:
        step, camera, orders = self.tutor.current, self.board.camera, self.controller.orders
        if orders and self.wanted:
            return next_click(canvas, camera, orders, self.wanted)
        if step.show is not ScreenPart.MAP:
            return panel_of(canvas, step.show) if step.show else None
        fighter = find(self.controller.view, slug(step.who))
        cell = step.at or (fighter and fighter.cell)
        return on_map(canvas, camera, cell, tall=not step.at) if cell else None

    def _hover(self) -> Hover:
        """While there is only something to read, promise nothing for a click."""
        hover = super()._hover()
        return hover if self.wanted else replace(hover, cell=None, plan=None)

    def _follow(self, field: Rect, panels: list[Rect]) -> None:
        """Keep the fighters, and the cell that is to be clicked, clear of the coach's card too."""
        top = max(round(self._card.bottom * self.app.scale), field.top)
        clear = Rect(field.x, top, field.width, max(field.bottom - top, 1))
        self.board.camera.area = clear
        if self.waiting and self._followed != (self.tutor.index, clear):
            self._followed = self.tutor.index, clear
            cells = [cell for fighter in self.controller.view.fighters for cell in fighter.cells]
            self.board.camera.keep_in_view([*cells, *filter(None, [self.tutor.current.at])])

    # Orders

    def _give(self, plan: ClickPlan) -> None:
        step = self.tutor.current
        if not (self.wanted and any(map(step.accepts, plan.rivals or (plan.option,)))):
            self._nudge()
            return
        self.nudge = ""
        if not plan.rivals:
            self._turn_page()
        super()._give(replace(plan, then=None))

    def _do_it(self) -> None:
        if self.wanted:
            self._give_option(self.wanted)

    def _pick_verb(self, button: VerbButton) -> None:
        if self.wanted and self.wanted.verb == button.verb.id:
            self.nudge = ""
            super()._pick_verb(button)
        else:
            self._nudge()

    def _click(self) -> None:
        orders = self.controller.orders
        cell, fighter = self.pointer.target(self.controller.view)
        if orders and cell and (plan := orders.plan_at(cell, fighter, self.pointer.door)):
            self._give(plan)
        elif self.waiting:
            self._nudge()

    def _nudge(self) -> None:
        self.hud.bar.more_open, self.pointer.cursor = False, None
        self._followed = None
        if self.wanted:
            self.nudge = "Not that, for now. The gold arrow shows where to click."
        else:
            self.nudge = f"No orders just now. Read this, and press {self._coach().label}."

    def _turn_page(self) -> None:
        self.nudge, self._pinned, self.pointer.cursor = "", None, None
        self.tutor.turn_page()

    def _play_on(self) -> None:
        self.app.router.battle(self.match.unscripted())

    def _hint(self) -> None:
        self._nudge()

    # A lesson is not a battle to keep or to win.

    def _toggle_overlay(self, overlay: Overlay) -> None:
        shown = self._overlays
        self._overlays = (
            [each for each in shown if each != overlay] if overlay in shown else [*shown, overlay]
        )

    def _pause(self) -> None:
        self._show_pause()

    def _save(self) -> None:
        self.nudge = "A lesson is too short to need saving."

    def _load(self) -> None:
        self._nudge()

    def _show_aftermath(self) -> None:
        self._nudge()
