"""A match as the people at the screen meet it: one answer at a time, with each event shown in between."""

from __future__ import annotations

from collections.abc import Callable

from game.ai import HUMAN, Hint
from game.api import Match
from game.core.amendments.table import Amendment
from game.core.deployment import DEPLOY
from game.core.display.view import View
from game.core.events import Event
from game.core.questions import Option, Question, Role
from game.core.setup import REFEREE
from game.match.audience import Audience, ShownVantage
from game.match.real_dice import DiceMode, RealDice
from game.match.standing_orders import Order
from game.match.views import keeps_secret
from game.ui.play.deployment import DeploymentInput
from game.ui.play.dice_line import DiceLine
from game.ui.play.narration import Animator, Narration
from game.ui.play.orders import ClickPlan, OrderInput
from game.ui.play.recap import Recap, recap_for, shooter_at
from game.ui.play.running_orders import RunningOrders
from game.ui.play.seating import (
    dice_for,
    follows_another,
    hidden_of,
    hides_numbers,
    is_hotseat,
    is_private,
    players_side,
)
from game.ui.play.unwatched import keep_computers_places, through_plain_rolls
from game.ui.thinking import Thought

_MOST_ANSWERS_A_FRAME = 12


class BattleController:
    def __init__(self, match: Match, animator: Animator) -> None:
        self.match, self.animator = match, animator
        self.people = tuple(side for side in match.sides if match.seats[side] == HUMAN)
        self.hotseat = is_hotseat(match.setup, match.seats)
        self.running_orders = RunningOrders()
        self.running_orders.restore(match.running_orders)
        self.asked: Question | None = None
        """The question that waits for a person."""
        self.orders: OrderInput | None = None
        """How to answer it, unless it is a roll or waits behind the hand-over screen."""
        self.deployment: DeploymentInput | None = None
        """In place of `orders`, while a side deploys."""
        self.dice_line = DiceLine()
        self.handing_over = False
        self.changed_hands = False
        """In hotseat: the question is not a turn, and is for another player than the last to answer."""
        self.recap = Recap()
        """What has happened since the last turn of whoever is asked."""
        self.reactions = dict.fromkeys(kind for kinds in match.standing_orders.values() for kind in kinds)
        """The kinds of reaction that have come up."""
        self.choose_details = False
        self.stars = True
        self.begun = False
        """Whether a person has answered anything, so that there is something to lose."""
        self.holding = False
        """The referee's panel is open, so nobody's turn is played."""
        self._skipping = False
        """Show nothing until a person has to answer."""
        self._details_once = False
        self._alone: str | None = None
        """In hotseat, the side whose player has the screen to themselves."""
        self._decision: Thought[str | int] | None = None
        self._hint: Thought[Hint] | None = None
        """A person is asked only once the star is known, so that it never comes late or moves a button."""
        self._narration = Narration(animator)
        self._show_afresh()

    @property
    def view(self) -> View:
        return self._narration.view

    @property
    def log(self) -> list[Event]:
        return self._narration.log

    @property
    def viewer(self) -> str | None:
        """The side whose secrets may be on screen."""
        if self.match.refereed:
            return REFEREE
        return self._alone if self.hotseat else next(iter(self.people), None)

    @property
    def audience(self) -> Audience:
        return Audience(self.viewer, numbers=not hides_numbers(self.match))

    @property
    def side_shown(self) -> str | None:
        """Whose objective is on screen."""
        if self.asked and self.asked.side:
            return self.asked.side
        return players_side(self.match) if self.match.refereed else self.viewer

    def vantage(self, side: str | None) -> ShownVantage:
        return ShownVantage(self.match.vantage(side), self.audience)

    @property
    def finished(self) -> bool:
        return self.match.over and not self.animator.busy

    @property
    def held(self) -> bool:
        """Whether play has come to rest for the referee."""
        question = self.match.question
        return self.holding and not self.animator.busy and (question is None or question.turn)

    @property
    def can_undo(self) -> bool:
        if self.deployment:
            return self.deployment.can_undo
        if self.handing_over or not (self.asked or self.finished):
            return False
        return self.match.can_take_back_roll or (self.asked is not None and self.match.can_undo)

    @property
    def starred(self) -> Option | None:
        """The suggestion, unless the player would rather be told only on asking."""
        return self.orders.suggestion if self.orders and self.stars else None

    @property
    def shooter(self) -> str | None:
        return shooter_at(self.asked, self.log) if self.asked else None

    def player_name(self, side: str) -> str:
        return self.match.names.get(side) or self.match.setup.side(side).name

    def update(self) -> bool:
        """Play on as far as one frame should, and say whether anything is under way."""
        if self.asked:
            return False
        for _ in range(_MOST_ANSWERS_A_FRAME):
            if self._skipping:
                self.animator.skip()
            self._narration.catch_up()
            question = self.match.question
            if self.held:
                self._skipping = False
                return False
            if self.animator.busy or question is None or not self._answer_unasked(question):
                break
        return True

    def give(self, plan: ClickPlan, *, with_details: bool = False) -> None:
        """Answer with a plan, or shortlist its rivals."""
        orders = self.orders
        assert orders
        if plan.rivals:
            orders.shortlist = plan.rivals
            return
        if orders.is_turn and orders.question.fighter:
            self.running_orders.assign(orders.vantage, orders.question.fighter, plan.then)
        self._details_once = with_details or (self._details_once and not orders.is_turn)
        self.begun = True
        self._show(self.match.choose(plan.option.id))

    def finish_deployment(self) -> None:
        """Answer all of the side's questions as it has been arranged."""
        assert self.deployment
        plan, events = self.deployment.plan, []
        self.begun |= self.deployment.changed
        while option := plan.answer(self.match.question):
            events += self.match.choose(option.id)
        self._show(events)

    def give_roll(self, total: int) -> None:
        self.begun = True
        self._show(self.match.roll(total))

    def enter_dice(self) -> None:
        self.give_roll(self.dice_line.enter())

    def roll_for_me(self) -> None:
        self.give_roll(int(self.match.decide()))

    @property
    def conceder(self) -> str | None:
        """The side that may concede now. None may if that would end a battle between two other players."""
        camps = self.match.setup.camps
        side = (self.asked.side if self.asked else None) if self.hotseat else next(iter(self.people), None)
        return None if self.match.over or len({camps[each] for each in self.people}) > 2 else side

    def stop_thinking(self) -> None:
        """Let the computer finish with the match, and throw its answer away."""
        if thought := self._decision or self._hint:
            thought.result()
        self._decision = self._hint = None

    def concede(self) -> None:
        side = self.conceder
        assert side
        self._interrupt()
        self._show(self.match.concede(side))
        self._narration.skip()

    def skip(self) -> None:
        self._skipping = True

    def finish_hand_over(self) -> None:
        """The deciding player has the screen, and the others are looking away."""
        assert self.asked
        self._alone = self.asked.side
        self._show_afresh()

    def undo(self) -> bool:
        if self.deployment and self.can_undo:
            self.deployment.undo()
            return True
        undone = self.can_undo and (self.match.undo() or self.match.take_back_roll())
        if undone:
            self.dice_line.drop()
            self.running_orders.clear()
            self._show_afresh()
        return undone

    def amend(self, amendment: Amendment) -> None:
        self._interrupt()
        self._show(self.match.overrule(amendment))

    def rewind(self) -> bool:
        self._interrupt()
        done = self.match.rewind()
        self._show_afresh()
        return done

    def seat_referee(self, seated: bool) -> None:
        self.stop_thinking()
        self.match.seat_referee(seated)
        self.choose_dice(self.match.real_dice.mode)
        self._show_afresh()

    def set_order(self, fighter: str, kind: str, order: Order) -> None:
        """Give a standing order, which answers the waiting question too if it is of that kind."""
        self.match.set_order(fighter, kind, order)
        self._drop_needless_question()

    def choose_dice(self, mode: DiceMode) -> None:
        self.set_dice(dice_for(self.match, mode))

    def set_dice(self, dice: RealDice) -> None:
        self.match.real_dice = dice
        self.dice_line.drop()
        self._drop_needless_question()

    def hide_numbers(self, hides: bool) -> None:
        self.match.players_view = self.match.players_view.model_copy(update={"hides_numbers": hides})
        self.stop_thinking()
        self._show_afresh()

    def seat_players(self, side: str) -> None:
        self.match.players_view = self.match.players_view.model_copy(update={"side": side})
        self.choose_dice(self.match.real_dice.mode)

    def store_running_orders(self) -> None:
        """Hand the running orders to the match, which is about to be saved."""
        self.match.running_orders = self.running_orders.stored()

    def _interrupt(self) -> None:
        """Drop all that is under way, for the battle is about to be changed out of turn."""
        self.stop_thinking()
        self._narration.skip()
        self.running_orders.clear()
        self.dice_line.drop()
        self.begun, self.handing_over = True, False

    def _drop_needless_question(self) -> None:
        if self.match.automatic:
            self.asked = self.orders = None
            self.handing_over = False

    def _show_afresh(self) -> None:
        self.asked = self.orders = self.deployment = None
        self.handing_over = False
        self._narration.start_over(*self._as_shown(self.match.log(self.viewer)))

    def _answer_unasked(self, question: Question) -> bool:
        """Answer if no person has to, and say whether that was done."""
        if self._hint:
            self._ask_once_hinted(question, self._hint)
            return False
        if question.turn:
            self.dice_line.drop()
        if question.rolls and not self.match.automatic:
            return self._roll_unasked(question)
        if question.role is Role.REACTION and (question.side in self.people or not question.secret):
            self.reactions[question.kind] = None
        if DEPLOY.matches(question) and self.match.automatic:
            self._show(keep_computers_places(self.match))
            return True
        if self.match.automatic:
            answer = (
                self._computer_answer() if question.options and question.side not in self.people else None
            )
            if self._decision:
                return False
            self._show(through_plain_rolls(self.match, self.match.step(answer)))
            return True
        vantage = self.match.vantage(question.side)
        if question.role is Role.DETAIL and not (self.choose_details or self._details_once):
            self._show(self.match.step(self.match.suggest().id))
            return True
        actor = question.fighter if question.role is Role.ACTION else None
        if actor and (option := self.running_orders.next_option(vantage, actor, self.view.round)):
            self._show(self.match.step(option.id))
            return True
        if self.stars and question.options and not DEPLOY.matches(question):
            self._hint = Thought(self.match.hint)
            self._ask_once_hinted(question, self._hint)
        else:
            self._ask(question, self.match.hint)
        return False

    def _roll_unasked(self, question: Question) -> bool:
        """The game makes a roll that is a secret from the screen, for even to ask would tell of it."""
        if question.secret or keeps_secret(self.match.battle, question, [self.viewer]):
            self._show(self.match.step())
        elif total := self.dice_line.take(question):
            self.give_roll(total)
        else:
            self._ask(question, self.match.hint)
            self.dice_line.offer(self.match.rolls_ahead(self.viewer))
        return self.asked is None

    def _ask_once_hinted(self, question: Question, hint: Thought[Hint]) -> None:
        if hint.ready():
            self._hint = None
            if not self.match.automatic:  # A standing order may have been given meanwhile.
                self._ask(question, hint.result)

    def _computer_answer(self) -> str | int | None:
        self._decision = self._decision or Thought(self.match.decide)
        if not self._decision.ready():
            return None
        decision, self._decision = self._decision, None
        return decision.result()

    def _ask(self, question: Question, advise: Callable[[], Hint]) -> None:
        rivals = self.hotseat and not self.match.refereed
        if rivals and question.side:
            self._mind_secrets(question, question.side)
        vantage = self.vantage(question.side)
        self.asked, self._skipping = vantage.question, False
        self.changed_hands = rivals and not question.turn and follows_another(self.match, question.side)
        self.recap = recap_for(self.match, self.view, question.side, self.audience)
        if DEPLOY.matches(question) and not self.handing_over:
            while self.match.undo():
                pass  # A save may stop halfway through a side, and the screen arranges it as a whole.
            self.deployment = DeploymentInput(
                self.match.plan_deployment(), self.audience, self._narration.show
            )
        elif question.options and not self.handing_over:
            self.orders = OrderInput(vantage, self.view, self.match.setup.rules.play.verbs, advise)

    def _mind_secrets(self, question: Question, side: str) -> None:
        """Whoever has the screen to themselves keeps it while it is their turn and they have any hidden."""
        match, alone = self.match, self._alone
        private = is_private(match.battle, question)
        if alone and not (match.setup.confides(side, alone) and (private or hidden_of(match.battle, side))):
            self._alone = None
            self._show_afresh()
        self.handing_over = private and self._alone is None

    def _as_shown(self, events: list[Event]) -> tuple[list[Event], View]:
        """The events and the position after them, as this audience may know them."""
        return self.audience.events(self.match.battle, events), self.audience.view(self.match.battle)

    def _show(self, events: list[Event]) -> None:
        self.asked = self.orders = self.deployment = None
        self.running_orders.interrupt_on(events)
        self._narration.play(*self._as_shown(events))
