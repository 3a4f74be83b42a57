"""The public Python interface, used as docs/python.md describes it."""

import json
import os
import subprocess
import sys

import pytest

import game


def play_out(match):
    while not match.over:
        match.answer(match.question.options[0].id)
    return match


def until(match, wanted):
    """Follow the suggestions until an option with this verb is on offer, and return that option."""
    while not (found := [option for option in match.question.options if option.verb == wanted]):
        match.answer(match.vantage(match.question.side).suggest().id)
    return found[0]


def test_importing_does_without_pygame_and_starting_opens_no_window_and_prints_nothing():
    program = (
        "import sys, game; print('pygame' in sys.modules); game.start('broken-ford', seed=1);"
        "import pygame; print(pygame.display.get_init())"
    )
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    assert (
        subprocess.check_output([sys.executable, "-c", program], text=True, env=variables) == "False\nFalse\n"
    )


def test_taking_the_first_option_every_time_ends_the_battle():
    match = play_out(game.start("broken-ford", seed=7))
    assert match.question is None
    assert match.winners in ([], ["wardens"], ["raiders"])


def test_a_seated_side_is_never_asked():
    match = game.start("broken-ford", seed=3, seats={"raiders": "recruit"})
    asked = set()
    while not match.over:
        asked.add(match.question.side)
        match.answer(match.question.options[0].id)
    assert asked == {"wardens"}


def test_with_every_seat_filled_the_battle_is_over_at_once():
    assert game.start(seed=1, seats={"wardens": "recruit", "raiders": "random"}).over


@pytest.mark.parametrize("answer", ["fly-away", "", 3, None])
def test_an_answer_that_is_not_on_offer_changes_nothing(answer):
    match = game.start(seed=7)
    before = match.snapshot()
    with pytest.raises(ValueError, match="not on offer"):
        match.answer(answer)
    assert match.snapshot() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "broken-fjord"}, 'Did you mean "broken-ford"'),
        ({"seats": {"raider": "recruit"}}, 'Did you mean "raiders"'),
        ({"seats": {"raiders": "recruut"}}, 'Did you mean "recruit"'),
        ({"dice": "loaded"}, '"auto", "players" or "manual"'),
        ({"options": {"raech": False}}, 'Did you mean "reach"'),
    ],
)
def test_a_wrong_argument_says_how_to_mend_it(arguments, message):
    with pytest.raises(ValueError, match=message):
        game.start(**arguments)


def test_manual_dice_come_to_the_caller_and_only_possible_totals_are_taken():
    match = game.start(dice="manual")
    question = match.question
    assert (question.kind, question.dice, question.options) == ("roll", "1d10", ())
    assert "initiative" in question.purpose
    with pytest.raises(ValueError, match="from 1 to 10"):
        match.answer(11)
    assert any("1d10 = 10" in event.detail for event in match.answer(10))


def test_a_copy_has_the_same_future_and_leaves_the_original_alone():
    match = game.start(seed=5, seats={"raiders": "recruit"})
    until(match, "attack")
    before = match.snapshot()
    twin = play_out(match.copy())
    assert match.snapshot() == before
    assert play_out(match).snapshot() == twin.snapshot()


def test_imagined_copies_share_the_question_but_not_the_dice():
    match = game.start(seed=5)
    attack = until(match, "attack")
    futures = set()
    for seed in range(6):
        imagined = match.imagine(match.question.side, seed=seed)
        assert imagined.question == match.question
        imagined.answer(attack.id)
        futures.add(json.dumps(play_out(imagined).snapshot()))
    assert len(futures) > 1


def test_a_save_is_json_and_loads_with_its_seats_and_future(tmp_path):
    match = game.start(seed=9, seats={"raiders": "recruit"})
    until(match, "attack")
    match.save(tmp_path / "ford.json")
    assert json.loads((tmp_path / "ford.json").read_text(encoding="utf-8"))["version"] == 2
    assert play_out(game.load(tmp_path / "ford.json")).snapshot() == play_out(match).snapshot()


def test_a_forecast_is_given_only_while_its_option_is_on_offer():
    match = game.start(seed=2)
    attack = until(match, "attack")
    assert 0 < match.forecast(attack.id).chance("hit") < 1
    with pytest.raises(ValueError, match="not on offer"):
        match.forecast("attack:nobody")


def test_a_view_lists_fighters_turn_order_and_objectives():
    match = game.start(seed=2)
    view = match.view("wardens")
    assert [fighter.side for fighter in view.fighters] == ["wardens"] * 4 + ["raiders"] * 6
    assert [slot.fighter for slot in view.order if slot.current] == [match.question.fighter]
    assert [objective.side for objective in view.objectives] == list(match.sides)
