import pytest

from tests.match.matches import begin, cell, play_on


@pytest.mark.parametrize("answer", ["attack:a", "move", "", 3, None])
def test_an_answer_that_is_not_on_offer_raises_and_changes_nothing(answer):
    match = begin()
    before = match.snapshot(), match.question, match.log()
    with pytest.raises(ValueError, match="not on offer"):
        match.answer(answer)
    assert (match.snapshot(), match.question, match.log()) == before


def test_an_answer_returns_just_the_events_that_follow_it():
    match = begin(seats={"red": "recruit"})
    before = match.log()
    assert before + match.answer("end-turn") == match.log()


def test_a_computer_seat_answers_for_its_side_and_only_for_that():
    match = begin(seats={"red": "recruit"})
    match.answer("end-turn")
    assert (match.question.side, match.view("blue").round) == ("blue", 2)


def test_a_finished_battle_takes_no_answer():
    match = begin(round_limit=1)
    match.answer("end-turn")
    assert match.answer("end-turn")[-1].kind == "end"
    assert match.over and match.winners == []
    with pytest.raises(ValueError, match="over"):
        match.answer("end-turn")


def test_one_seed_gives_one_battle():
    first, again, other = (play_on(begin(seed=seed), 15).log() for seed in (1, 1, 2))
    assert first == again != other


def test_manual_dice_come_to_the_caller_even_for_a_computer_seat():
    match = begin(seats={"blue": "recruit", "red": "recruit"}, manual=True)
    question = match.question
    assert (question.kind, question.dice, question.options) == ("roll", "1d6", ())
    assert "Turn order" in question.purpose
    for face in [1] * 8 + [6]:
        match.answer(face)
    assert match.view("blue").order[0].fighter == "a"


@pytest.mark.parametrize("total", [0, 7, "4", 4.0, True, None])
def test_a_total_that_the_dice_cannot_show_is_refused(total):
    match = begin(manual=True)
    before = match.snapshot()
    with pytest.raises(ValueError, match="from 1 to 6"):
        match.answer(total)
    assert match.snapshot() == before


@pytest.mark.parametrize(
    ("order", "asked", "struck"), [("ask", True, False), ("auto", False, True), ("never", False, False)]
)
def test_a_standing_order_answers_a_reaction(order, asked, struck):
    match = begin()
    match.set_order("a", "sentinel", order)
    events = match.answer("move:0,0")
    assert (match.question.kind == "sentinel") is asked
    assert any(event.kind == "strike" for event in events) is struck
    assert cell(match, "aa") == ((2, 0) if asked else (0, 0))


def test_a_standing_order_binds_only_that_fighter_and_only_reactions():
    match = begin()
    match.set_order("aa", "sentinel", "never")
    match.set_order("aa", "action", "auto")
    match.answer("move:0,0")
    assert match.question.kind == "sentinel"
    match.answer("pass")
    assert (match.question.kind, match.question.fighter) == ("action", "aa")
