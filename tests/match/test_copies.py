from dataclasses import replace

import pytest

import game
from game.core.events import Kind
from game.core.questions import Decision, Option
from game.rules import SYSTEMS
from game.rules.mythwatch import RULES
from tests.match.matches import SLOW, begin, cell, play_on

WALLED = """
    A.....#.....
    ......#..a..
    ......#.....
"""


def which_hand(tells):
    """Red hides a stone in one hand, and blue guesses."""

    def step(battle, chosen):
        hands = [Option("left", "Left"), Option("right", "Right")]
        held = yield from Decision("hide", secret=True).ask("red", "Which hand?", hands)
        if tells:
            battle.tell(Kind.REVEAL, held.id)
        yield from Decision("guess").ask("blue", "Which hand?", hands)

    return replace(RULES, play=replace(RULES.play, step=step))


def lurking():
    return begin(WALLED, fighters={"a": SLOW | {"hidden": True}})


def test_a_copy_has_the_same_future_and_leaves_the_original_alone():
    match = play_on(begin(seats={"red": "random"}), 3)
    twin, before = match.copy(), match.snapshot()
    play_on(twin, 6)
    assert match.snapshot() == before
    assert play_on(match, 6).log() == twin.log()


def test_a_copy_can_be_taken_in_the_middle_of_a_move():
    match = begin()
    match.answer("move:0,0")
    twin = match.copy()
    assert twin.question == match.question and twin.question.kind == "sentinel"
    assert twin.answer("sentinel:aa") == match.answer("sentinel:aa")


def test_a_copy_has_its_own_standing_orders():
    match = begin()
    match.set_order("a", "sentinel", "ask")
    match.copy().set_order("a", "sentinel", "never")
    match.answer("move:0,0")
    assert match.question.kind == "sentinel"


def test_an_imagined_copy_has_fresh_dice_that_depend_on_its_seed_alone():
    def rolled(match):
        return next(event.detail for event in match.answer("attack:a") if event.roll)

    real, other = begin("Aa", seed=1), begin("Aa", seed=2)
    assert len({rolled(real.imagine("blue", seed)) for seed in range(5)}) == 5
    assert rolled(real.imagine("blue", 1)) == rolled(other.imagine("blue", 1)) != rolled(real)


def test_a_hidden_foe_is_in_no_view_log_or_overlay():
    match = lurking()
    match.answer("end-turn")
    match.answer("move:10,1")
    view = match.view("blue")
    assert [fighter.id for fighter in view.fighters] == [slot.fighter for slot in view.order] == ["aa"]
    assert not any(event.actor == "a" for event in match.log("blue") + match.log())
    assert any(event.actor == "a" for event in match.log("red"))
    with pytest.raises(KeyError):
        match.vantage("blue").danger("a")


def test_where_a_hidden_foe_is_imagined_does_not_depend_on_where_it_went():
    guesses = []
    for destination in ("move:7,0", "move:11,2"):
        match = lurking()
        for answer in ("end-turn", destination, "end-turn"):
            match.answer(answer)
        guesses.append([cell(match.imagine("blue", seed), "a", "red") for seed in range(8)])
        assert cell(match.imagine("red"), "a", "red") == cell(match, "a", "red")
    assert guesses[0] == guesses[1] and len(set(guesses[0])) > 1


@pytest.mark.parametrize(
    ("side", "tells", "imagined"),
    [("blue", False, {"left", "right"}), ("red", False, {"left"}), ("blue", True, {"left"})],
)
def test_a_secret_answer_is_guessed_afresh_unless_the_side_gave_it_or_saw_it(side, tells, imagined):
    match = begin(rules=which_hand(tells))
    match.answer("left")
    assert {match.imagine(side, seed).snapshot()["answers"][0] for seed in range(12)} == imagined


def test_a_vantage_gives_no_advice_on_another_sides_question():
    with pytest.raises(ValueError, match="nothing to answer"):
        begin().vantage("red").suggest()


def test_supposing_a_move_leaves_the_real_position_alone():
    match = begin("A...a")
    vantage = match.vantage("blue")
    assert vantage.suppose("aa", (3, 0)).matchup("aa", "a").expected_damage > 0
    assert vantage.matchup("aa", "a") is None and cell(match, "aa") == (0, 0)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_first_snapshot_late_in_a_round_is_that_of_a_match_watched_all_along(system):
    watched, unwatched = (game.start(f"mirror-{system}", seed=3) for _ in range(2))
    for _ in range(25):
        watched.snapshot()
        for match in (watched, unwatched):
            match.answer(match.question.options[0].id)
    assert unwatched.snapshot() == watched.snapshot()
