"""Real dice on the screen: the line, its take-back, and whose rolls are asked for."""

import pytest

from game.api import Match
from game.core.events import Kind
from game.core.questions import Intent
from game.match.real_dice import DiceMode
from game.rules import SYSTEMS
from tests.match.test_secrets import ambush
from tests.ui.hands import Hands
from tests.ui.positions import position

pytestmark = pytest.mark.usefixtures("panels_only")
DUEL = {"P": "spear", "p": "sword-and-shield"}


def at_the_table(setup, seats, dice="players"):
    hands, match = Hands(), Match.begin(setup, seats, 1)
    match.set_dice(dice)
    hands.app.router.battle(match)
    return hands.settle()


def give(hands, wanted):
    orders = hands.controller.orders
    option = next((o for o in orders.question.options if wanted(o)), None) or orders.suggestion
    hands.controller.give(orders.plan_for(option))
    hands.settle()


def about_to_strike(system="mythras"):
    """Blue's attack roll is asked for. Red will not defend itself."""
    hands = at_the_table(position(system, "P p", DUEL, opening={"turn": "pp"}), {})
    match = hands.battle.match
    match.set_dice("players", roll_for=["red"])
    for kind in ("defense", "luck", "defend", "parry", "dodge"):
        for fighter in ("p", "pp"):
            match.set_order(fighter, kind, "never")
    while not (hands.question.rolls and (hands.question.needs or system == "beldora")):
        if hands.controller.handing_over:
            hands.click("Nobody is looking")
        elif hands.question.rolls:
            hands.click("Roll for me")
        else:
            wanted = Intent.ATTACK if hands.question.side == "blue" else Intent.PASS
            give(hands, lambda option, wanted=wanted: option.intent is wanted)
    return hands


def typed(hands):
    return [each.value for each in hands.battle.match.history if each.by_hand and type(each.value) is int]


def slots(hands):
    return [str(entry.roll.dice) for entry in hands.controller.dice_line.entries]


def enter(hands, line):
    hands.type(line)
    hands.press("return")


def test_the_prompt_shows_the_target_number_and_where_each_number_goes():
    hands = about_to_strike()
    skill = hands.question.needs.totals[-1]
    assert f"Needs {skill} or less" in hands.words
    assert slots(hands) == ["1d100", "1d10", "1d2", "1d20"]
    assert "damage modifier" in hands.words.lower() and "Hit location" in hands.words
    assert hands.text_faults() == []


def test_a_blows_dice_wait_across_the_choice_of_an_effect():
    hands = about_to_strike()
    enter(hands, "34 7 2 12")
    assert hands.question.kind == "effect" and "Held:" in hands.words and hands.text_faults() == []
    give(hands, lambda option: option.verb == "trip-opponent")
    assert typed(hands) == [34, 7, 2, 12]
    assert next(e for e in hands.battle.match.log() if e.kind is Kind.WOUND).part == "chest"


def test_a_roll_that_the_line_did_not_foresee_takes_none_of_its_numbers():
    hands = about_to_strike()
    enter(hands, "34 7 2 5")
    give(hands, lambda option: option.verb == "impale")
    assert typed(hands) == [34, 7] and "impale" in hands.question.purpose and slots(hands) == ["1d10"]
    enter(hands, "9")
    assert typed(hands) == [34, 7, 9, 2, 5]


def test_after_a_miss_the_other_numbers_are_said_to_be_unused():
    hands = about_to_strike()
    enter(hands, "97 7 2 12")
    while not hands.question.turn:
        give(hands, lambda option: option.intent is Intent.PASS)
    assert typed(hands) == [97] and hands.app.toast.startswith("Not needed: 7 for")


@pytest.mark.parametrize(
    ("line", "fault"),
    [("34 11", "1d10 gives 1 to 10, not 11."), ("34 7 2 12 5", "No roll is in sight for 5.")],
)
def test_a_line_with_a_wrong_number_is_refused_whole(line, fault):
    hands = about_to_strike()
    enter(hands, line)
    assert typed(hands) == [] and fault in hands.words


def test_real_dice_show_their_highest_face_as_noughts():
    hands = about_to_strike()
    hands.type("00 0")
    assert [entry.total for entry in hands.controller.dice_line.entries[:2]] == [100, 10]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_blow_is_one_line_in_every_system(system):
    hands = about_to_strike(system)
    before, entries = typed(hands), hands.controller.dice_line.entries
    good = {"1d100": 20, "1d20": 17, "1d12": 6}
    line = [good.get(str(each.roll.dice), each.roll.dice.totals[-1]) for each in entries]
    assert len(line) > 1 and hands.text_faults() == []
    enter(hands, " ".join(map(str, line)))
    if hands.question.kind == "effect":
        give(hands, lambda option: option.verb == "trip-opponent")
    assert typed(hands) == before + line
    assert any(e.kind is Kind.WOUND and e.target == "p" for e in hands.battle.match.log())


def test_a_mistyped_roll_is_taken_back_whatever_has_followed():
    hands = about_to_strike()
    asked = hands.question
    enter(hands, "97")
    assert hands.question.turn and hands.question.side == "red"
    hands.press("z")
    assert hands.question == asked and typed(hands) == [] and not hands.battle.match.overruled


def test_a_mistyped_roll_is_taken_back_past_the_other_sides_answer_with_no_referee():
    hands = about_to_strike()
    match, asked = hands.battle.match, hands.question
    match.allows_referee = False
    match.set_order("p", "defense", "ask")
    enter(hands, "34")
    assert hands.question.side == "red" and not hands.question.turn
    give(hands, lambda option: option.intent is Intent.PASS)
    assert hands.question.side == "blue"
    hands.press("z")
    assert hands.question == asked and typed(hands) == [] and not match.overruled


def test_a_roll_stands_once_its_own_side_has_given_another_order():
    hands = about_to_strike()
    match = hands.battle.match
    enter(hands, "97")
    for side in ("red", "blue"):
        assert match.question.side == side and match.can_take_back_roll
        match.answer(match.question.first(Intent.PASS).id)
    assert not match.can_take_back_roll and not match.take_back_roll()


def test_even_the_roll_that_ended_the_battle_is_taken_back():
    hands = about_to_strike("mythcraft")
    hands.battle.match.battle.fighters["p"].damage = hands.battle.match.battle.fighters["p"].hp - 1
    enter(hands, "17 3")
    assert hands.battle.match.over
    hands.press("escape")
    hands.press("z")
    assert hands.question.rolls and typed(hands) == [17]


def test_roll_for_me_has_a_key_that_works_in_the_field():
    hands = about_to_strike()
    total = hands.battle.match.decide()
    hands.strike("g")
    assert typed(hands) == [total] and hands.controller.dice_line.typed == ""


def test_the_pause_menu_hands_one_sides_dice_to_the_game():
    hands = at_the_table(position("mythcraft", "P p", DUEL), {})
    enter(hands, "10")
    assert hands.question.side == "red"
    hands.press("escape")
    for name in ("Dice and screens", "The game rolls for Red"):
        hands.click(name)
    assert hands.text_faults() == []
    hands.press("escape")
    hands.press("escape")
    assert not hands.question.rolls and hands.battle.match.real_dice.sides == ("blue",)


def test_the_briefing_offers_the_players_dice_and_every_roll():
    for names, mode in ((["Roll real dice"], "players"), (["Roll real dice", "For every roll"], "manual")):
        hands = Hands(size=(1600, 900))
        hands.app.router.scenarios()
        for name in (*names, "To battle"):
            hands.settle().click(name)
        assert hands.battle.match.real_dice.mode is DiceMode(mode)


@pytest.mark.parametrize("seats", [{"red": "recruit"}, {}], ids=["alone", "hotseat"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_no_roll_on_the_screen_tells_of_the_hidden(system, seats):
    hands = at_the_table(ambush(system), seats, "manual")
    while hands.question.rolls:
        assert hands.question.fighter not in ("q", "r", "s") and not hands.question.secret
        assert not any(name in hands.words for name in ("Quill", "Rook", "Sloe"))
        hands.controller.roll_for_me()
        hands.settle()
