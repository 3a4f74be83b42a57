"""Order giving and pacing, with no window."""

import threading
from dataclasses import replace

import pytest

from game.api import Match
from game.core.events import Kind
from game.core.questions import Intent, Role
from game.files.scenario.reader import load_scenario
from game.match.standing_orders import Order
from game.rules import SYSTEMS
from game.ui.play.controller import BattleController
from game.ui.play.orders import OrderInput
from game.ui.play.running_orders import March, Repeat, moves_by_cell
from tests.ui.positions import position

SWORDS = {"P": "sword-and-shield", "p": "sword-and-shield"}


class SlowAnimator:
    """Shows one event each time that it is told to go on."""

    def __init__(self):
        self.waiting = []

    busy = property(lambda self: bool(self.waiting))
    playing = property(lambda self: self.waiting[0] if self.waiting else None)

    def show(self, view):
        self.waiting = []

    def play(self, events, view_after):
        self.waiting = list(events)

    def skip(self):
        self.waiting = []


def idle(vantage, rng):
    return vantage.question.first(Intent.PASS) or vantage.suggest()


def controller_of(setup, opponent=idle, seed=1):
    """The first side is a person. With no opponent, so is the second."""
    match = Match.begin(setup, {}, seed)
    if opponent:
        match.seats[match.sides[1]] = "recruit"
        match.runner.players = {match.sides[1]: opponent}
    return BattleController(match, SlowAnimator())


def wait(controller):
    while not controller.asked and not controller.finished:
        controller.animator.skip()
        controller.update()
    return controller.orders


def until(controller, wanted):
    """Take the suggestions until a question is of the wanted kind."""
    while True:
        orders = wait(controller)
        assert controller.asked, "the battle ended first"
        if wanted(controller.asked):
            return orders
        if controller.handing_over:
            controller.finish_hand_over()
        else:
            controller.give(orders.plan_for(orders.suggestion))


def turn(controller):
    return until(controller, lambda question: question.role is Role.ACTION and question.fighter)


def place(controller, fighter="pp"):
    return controller.match.vantage(None).place(fighter)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_click_on_a_foe_in_reach_attacks_it_and_has_a_forecast(system):
    plan = turn(controller_of(position(system, "P p .", SWORDS))).plan_at((1, 0), "p")
    assert (plan.option.intent, plan.option.target) == (Intent.ATTACK, "p")
    assert 0 < plan.forecast.headline.probability < 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_click_on_the_ground_moves_there(system):
    controller = controller_of(position(system, "P" + "." * 14 + "p", SWORDS))
    controller.give(turn(controller).plan_at((2, 0), None))
    turn(controller)
    assert place(controller) == (2, 0)


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_click_on_a_foe_a_few_steps_off_walks_up_and_attacks(system):
    controller = controller_of(position(system, "P . . . p", SWORDS))
    plan = turn(controller).plan_at((4, 0), "p")
    assert plan.forecast.target == "p"
    controller.give(plan)
    turn(controller)
    assert any(e.kind is Kind.STRIKE and e.actor == "pp" for e in controller.match.log())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_long_move_goes_on_over_later_turns_without_asking(system):
    controller = controller_of(position(system, "." * 30 + "P" + "." * 40 + "p", SWORDS))
    orders = turn(controller)
    assert (0, 0) not in moves_by_cell(orders.question)
    plan = orders.plan_at((0, 0), None)
    assert isinstance(plan.then, March)
    controller.give(plan)
    turn(controller)
    assert place(controller) == (0, 0)


def test_a_long_move_stops_once_a_foe_could_get_at_the_fighter():
    controller = controller_of(position("mythwatch", "P" + "." * 40 + "p\n" + "." * 42, SWORDS))
    controller.give(turn(controller).plan_at((41, 1), None))
    orders = turn(controller)
    assert place(controller) in orders.vantage.danger("p").strikes
    assert place(controller) != (41, 1)


def test_reloading_is_one_order_however_many_actions_it_takes():
    controller = controller_of(
        position("mythras", "P" + "." * 20 + "pq", {"P": "archer", "p": "spear", "q": "spear"})
    )
    controller.give(turn(controller).plan_at((21, 0), "p"))
    orders = turn(controller)
    reload, plan = orders.question.first(Intent.READY), orders.plan_at((22, 0), "q")
    assert plan.then == Repeat(reload.id)
    controller.give(plan)
    assert turn(controller).question.first(Intent.ATTACK)


def test_details_are_filled_in_unless_the_player_asks_for_them():
    def next_role(**how):
        controller = controller_of(position("beldora", "P p", SWORDS))
        controller.give(turn(controller).plan_at((1, 0), "p"), **how)
        return wait(controller).question.role

    assert next_role() is not Role.DETAIL
    assert next_role(with_details=True) is Role.DETAIL


def test_a_verb_that_is_not_on_offer_keeps_its_button_and_says_why():
    orders = turn(controller_of(position("mythras", "P" + "." * 14 + "p", SWORDS)))
    attack = next(button for button in orders.buttons if button.verb.id == "attack")
    assert not attack.options
    assert attack.why_not == orders.vantage.why_not("pp", "attack") != ""


def test_a_standing_order_answers_the_waiting_reaction():
    controller = BattleController(
        Match.begin(position("mythras", "P p", SWORDS), {"red": "recruit"}, 1), SlowAnimator()
    )
    question = until(controller, lambda question: question.role is Role.REACTION).question
    answered = controller.match.runner.timeline.answered
    controller.set_order(question.fighter, question.kind, Order.AUTO)
    wait(controller)
    assert controller.match.runner.timeline.answered > answered
    assert question.kind in controller.reactions


def test_the_log_tells_nothing_before_the_animator_has_shown_it():
    controller = controller_of(position("mythwatch", "P p", SWORDS))
    controller.give(turn(controller).plan_at((1, 0), "p"))
    seen = []
    while not controller.asked:
        controller.update()
        assert not any(line is event for line in controller.log for event in controller.animator.waiting[1:])
        seen += controller.animator.waiting[:1]
        del controller.animator.waiting[:1]
    assert any(event.kind is Kind.STRIKE for event in seen)
    assert controller.log == [event for event in controller.match.log("blue") if event.text]


def test_the_window_is_not_kept_waiting_while_the_computer_thinks():
    thinking, may_answer = threading.Event(), threading.Event()

    def slow(vantage, rng):
        thinking.set()
        assert may_answer.wait(30)
        return idle(vantage, rng)

    controller = controller_of(position("mythwatch", "P . . p", SWORDS), slow)
    while not thinking.is_set():
        controller.animator.skip()
        controller.update()
        if controller.orders:
            controller.give(controller.orders.plan_for(controller.orders.end_turn))
    assert controller.update()
    assert controller.match.question.side == "red"
    may_answer.set()
    assert turn(controller).question.side == "blue"


def test_in_hotseat_a_secret_question_waits_behind_the_hand_over():
    controller = controller_of(load_scenario("mirror-mythus"), opponent=None)
    until(controller, lambda question: question.secret)
    first = controller.asked.side
    assert (controller.handing_over, controller.orders, controller.viewer) == (True, None, None)
    controller.finish_hand_over()
    assert wait(controller).question.side == controller.viewer == first

    until(controller, lambda question: question.side != first)
    assert (controller.handing_over, controller.view.side) == (True, None)
    assert not any(event.only_for for event in controller.log)


def test_a_solo_player_never_meets_the_hand_over():
    controller = controller_of(load_scenario("mirror-mythus"))
    assert until(controller, lambda question: question.secret)
    assert not controller.handing_over


def test_a_click_on_a_spearman_who_holds_the_fighter_off_closes_in_rather_than_hack_at_the_spear():
    controller = controller_of(position("mythras", "P . p", {"P": "sword-and-shield", "p": "spear"}))
    orders = turn(controller)
    assert orders.question.first(Intent.ATTACK)
    assert orders.plan_at((2, 0), "p").option.intent is Intent.CLOSE


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_a_click_means_does_not_depend_on_the_wording(system):
    controller = controller_of(position(system, "P.p..", SWORDS))
    orders = until(controller, lambda question: question.role is Role.ACTION and question.fighter)
    standing = {fighter.cell: fighter.id for fighter in orders.view.fighters}

    def meanings(orders):
        plans = [orders.plan_at(cell, standing.get(cell)) for cell in orders.vantage.board.terrain]
        bar = [b.verb.id for b in orders.slots.values()], [option.id for option in orders.needs]
        return [plan and (plan.option.id, plan.then) for plan in plans], bar

    before = meanings(orders)
    orders.question.prompt = "?"
    for option in orders.question.options:
        option.label, option.hint, option.price = "?", "?", replace(option.price, words="?")
    verbs = tuple(replace(each.verb, label="?", help="?") for each in orders.buttons)
    assert any(before[0]) and meanings(OrderInput(orders.vantage, orders.view, verbs)) == before
