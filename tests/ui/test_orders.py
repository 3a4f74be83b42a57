"""Order giving and pacing, with no window."""

import threading

import pytest

from game.api import Match
from game.core.events import Kind
from game.core.questions import Intent, Role
from game.files.scenario.reader import load_scenario
from game.match.runner import Order
from game.rules import SYSTEMS
from game.ui.play.errands import March, Repeat, moves_by_cell
from game.ui.play.sitting import Sitting
from tests.ui.positions import position

SWORDS = {"P": "sword-and-shield", "p": "sword-and-shield"}


class SlowStage:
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


def sit(setup, opponent=idle, seed=1):
    """The first side is a person. With no opponent, so is the second."""
    match = Match.begin(setup, {}, seed)
    if opponent:
        match.seats[match.sides[1]] = "recruit"
        match.runner.players = {match.sides[1]: opponent}
    return Sitting(match, SlowStage())


def wait(sitting):
    while not sitting.asked and not sitting.finished:
        sitting.stage.skip()
        sitting.update()
    return sitting.orders


def until(sitting, wanted):
    """Take the suggestions until a question is of the wanted kind."""
    while True:
        orders = wait(sitting)
        assert sitting.asked, "the battle ended first"
        if wanted(sitting.asked):
            return orders
        if sitting.handing_over:
            sitting.take_over()
        else:
            sitting.give(orders.plan_for(orders.suggestion))


def turn(sitting):
    return until(sitting, lambda question: question.role is Role.ACTION and question.fighter)


def place(sitting, fighter="pp"):
    return sitting.match.vantage(None).place(fighter)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_click_on_a_foe_in_reach_attacks_it_and_has_a_forecast(system):
    plan = turn(sit(position(system, "P p .", SWORDS))).plan_at((1, 0), "p")
    assert (plan.option.intent, plan.option.target) == (Intent.ATTACK, "p")
    assert 0 < plan.forecast.headline.probability < 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_click_on_the_ground_moves_there(system):
    sitting = sit(position(system, "P" + "." * 14 + "p", SWORDS))
    sitting.give(turn(sitting).plan_at((2, 0), None))
    turn(sitting)
    assert place(sitting) == (2, 0)


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_click_on_a_foe_a_few_steps_off_walks_up_and_attacks(system):
    sitting = sit(position(system, "P . . . p", SWORDS))
    plan = turn(sitting).plan_at((4, 0), "p")
    assert plan.forecast.target == "p"
    sitting.give(plan)
    turn(sitting)
    assert any(e.kind is Kind.STRIKE and e.actor == "pp" for e in sitting.match.log())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_long_move_goes_on_over_later_turns_without_asking(system):
    sitting = sit(position(system, "." * 30 + "P" + "." * 40 + "p", SWORDS))
    orders = turn(sitting)
    assert (0, 0) not in moves_by_cell(orders.question)
    plan = orders.plan_at((0, 0), None)
    assert isinstance(plan.then, March)
    sitting.give(plan)
    turn(sitting)
    assert place(sitting) == (0, 0)


def test_a_long_move_stops_once_a_foe_could_get_at_the_fighter():
    sitting = sit(position("mythwatch", "P" + "." * 40 + "p\n" + "." * 42, SWORDS))
    sitting.give(turn(sitting).plan_at((41, 1), None))
    orders = turn(sitting)
    assert place(sitting) in orders.vantage.danger("p").strikes
    assert place(sitting) != (41, 1)


def test_reloading_is_one_order_however_many_actions_it_takes():
    sitting = sit(position("mythras", "P" + "." * 20 + "pq", {"P": "archer", "p": "spear", "q": "spear"}))
    sitting.give(turn(sitting).plan_at((21, 0), "p"))
    orders = turn(sitting)
    reload, plan = orders.question.first(Intent.READY), orders.plan_at((22, 0), "q")
    assert plan.then == Repeat(reload.id)
    sitting.give(plan)
    assert turn(sitting).question.first(Intent.ATTACK)


def test_details_are_filled_in_unless_the_player_asks_for_them():
    def next_role(**how):
        sitting = sit(position("beldora", "P p", SWORDS))
        sitting.give(turn(sitting).plan_at((1, 0), "p"), **how)
        return wait(sitting).question.role

    assert next_role() is not Role.DETAIL
    assert next_role(with_details=True) is Role.DETAIL


def test_a_verb_that_is_not_on_offer_keeps_its_button_and_says_why():
    orders = turn(sit(position("mythras", "P" + "." * 14 + "p", SWORDS)))
    attack = next(button for button in orders.buttons if button.verb.id == "attack")
    assert not attack.options
    assert attack.why_not == orders.vantage.why_not("pp", "attack") != ""


def test_a_standing_order_answers_the_waiting_reaction():
    sitting = Sitting(Match.begin(position("mythras", "P p", SWORDS), {"red": "recruit"}, 1), SlowStage())
    question = until(sitting, lambda question: question.role is Role.REACTION).question
    answered = sitting.match.runner.timeline.answered
    sitting.set_order(question.fighter, question.kind, Order.AUTO)
    wait(sitting)
    assert sitting.match.runner.timeline.answered > answered
    assert question.kind in sitting.reactions


def test_the_log_tells_nothing_before_the_stage_has_shown_it():
    sitting = sit(position("mythwatch", "P p", SWORDS))
    sitting.give(turn(sitting).plan_at((1, 0), "p"))
    seen = []
    while not sitting.asked:
        sitting.update()
        assert not any(line is event for line in sitting.log for event in sitting.stage.waiting[1:])
        seen += sitting.stage.waiting[:1]
        del sitting.stage.waiting[:1]
    assert any(event.kind is Kind.STRIKE for event in seen)
    assert sitting.log == [event for event in sitting.match.log("blue") if event.text]


def test_the_window_is_not_kept_waiting_while_the_computer_thinks():
    thinking, may_answer = threading.Event(), threading.Event()

    def slow(vantage, rng):
        thinking.set()
        assert may_answer.wait(30)
        return idle(vantage, rng)

    sitting = sit(position("mythwatch", "P . . p", SWORDS), slow)
    while not thinking.is_set():
        sitting.stage.skip()
        sitting.update()
        if sitting.orders:
            sitting.give(sitting.orders.plan_for(sitting.orders.end_turn))
    assert sitting.update()
    assert sitting.match.question.side == "red"
    may_answer.set()
    assert turn(sitting).question.side == "blue"


def test_in_hotseat_a_secret_question_waits_behind_the_hand_over():
    sitting = sit(load_scenario("mirror-mythus"), opponent=None)
    until(sitting, lambda question: question.secret)
    first = sitting.asked.side
    assert (sitting.handing_over, sitting.orders, sitting.viewer) == (True, None, None)
    sitting.take_over()
    assert wait(sitting).question.side == sitting.viewer == first

    until(sitting, lambda question: question.side != first)
    assert (sitting.handing_over, sitting.view.side) == (True, None)
    assert not any(event.only_for for event in sitting.log)


def test_a_solo_player_never_meets_the_hand_over():
    sitting = sit(load_scenario("mirror-mythus"))
    assert until(sitting, lambda question: question.secret)
    assert not sitting.handing_over


def test_a_click_on_a_spearman_who_holds_the_fighter_off_closes_in_rather_than_hack_at_the_spear():
    sitting = sit(position("mythras", "P . p", {"P": "sword-and-shield", "p": "spear"}))
    orders = turn(sitting)
    assert orders.question.first(Intent.ATTACK)
    assert orders.plan_at((2, 0), "p").option.intent is Intent.CLOSE
