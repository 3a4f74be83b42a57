import game
from tests.match.matches import begin, cell, play_on

FAR = "A............a"


def test_moves_are_taken_back_one_at_a_time():
    match = begin(FAR)
    positions = []
    for destination in ("move:2,0", "move:6,0"):
        positions.append((match.snapshot(), match.question, match.log()))
        match.answer(destination)
    for position in reversed(positions):
        assert match.undo()
        assert (match.snapshot(), match.question, match.log()) == position
    assert not match.undo()


def test_undo_stops_at_a_roll():
    match = begin("Aa...")
    match.answer("attack:a")
    assert not match.undo()


def test_undo_stops_at_a_reveal():
    match = begin(FAR, features=[{"kind": "door", "at": (1, 0)}])
    match.answer("interact:door-1")
    match.answer("move:2,0")
    assert match.undo()
    assert not match.undo()


def test_undo_stops_at_an_opposing_answer_even_one_by_standing_order():
    match = begin()
    match.set_order("a", "sentinel", "never")
    match.answer("move:0,0")
    assert not match.undo()


def test_the_side_that_is_asked_cannot_take_back_the_other_sides_move():
    match = begin()
    match.answer("move:0,0")
    assert match.question.side == "red" and not match.undo()


def test_free_undo_goes_back_through_rolls_and_rounds():
    match, positions = begin(seats={"red": "recruit"}), []
    match.runner.free_undo = True
    for number in range(10):
        positions.append((match.snapshot(), match.log()))
        play_on(match, 1, seed=number)
    assert match.view("blue").round > 2
    for position in reversed(positions):
        assert match.undo()
        assert (match.snapshot(), match.log()) == position
    assert not match.undo()


def test_taking_an_attack_back_does_not_buy_new_dice():
    match = begin("Aa")
    match.runner.free_undo = True
    first = match.answer("attack:a")
    match.undo()
    assert match.answer("attack:a") == first


def test_a_save_after_an_undo_forgets_what_was_taken_back(tmp_path):
    match, direct = begin(FAR), begin(FAR)
    for destination in ("move:1,0", "move:2,0"):
        match.answer(destination)
    match.save(tmp_path / "save.json")
    assert match.undo() and match.undo()
    for each in (match, direct):
        each.answer("move:3,0")
    match.save(tmp_path / "save.json")
    assert match.record().steps == direct.record().steps
    assert cell(game.load(tmp_path / "save.json"), "aa") == (3, 0)
