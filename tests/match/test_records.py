import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.files.errors import BadFile
from game.files.saves.records import read_record
from game.match.json_diff import changed, changes
from game.match.views import view_of
from game.rules.mythwatch.play import attack as attacks
from tests.match.matches import begin, cell, play_on

json_values = st.recursive(
    st.none() | st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


@given(json_values, json_values)
def test_the_changes_between_two_values_turn_one_into_the_other_without_touching_it(old, new):
    value, before = old, json.dumps(old)
    for place, part in changes(old, new):
        value = changed(value, place, part)
    assert (value, json.dumps(old)) == (new, before)


def test_a_loaded_match_keeps_its_seats_orders_log_and_future_dice(path):
    match = begin(seats={"red": "recruit"}, grid="hex")
    match.set_order("aa", "sentinel", "never")
    play_on(match, 4).save(path)
    loaded = game.load(path)
    assert (loaded.seats, loaded.runner.orders, loaded.notices) == (match.seats, match.runner.orders, [])
    assert play_on(loaded, 5).log() == play_on(match, 5).log()


def test_a_save_in_the_middle_of_a_manual_roll_asks_for_the_next_die(path):
    match = begin(manual=True)
    match.answer(6)
    match.save(path)
    assert game.load(path).question.purpose == "Turn order, die 2 of 8"


def test_a_finished_battle_loads_as_finished(path):
    match = begin(seats={"blue": "recruit", "red": "recruit"})
    match.save(path)
    loaded = game.load(path)
    assert loaded.over and loaded.winners == match.winners != []


def test_a_record_holds_the_view_at_each_steps_start_however_often_it_was_reloaded(path):
    match, seen = begin(), {}
    for number in range(14):
        timeline = match.runner.timeline
        seen[len(match.record().steps) - 1] = view_of(timeline.start, None)
        play_on(match, 1, seed=number).save(path)
        match = game.load(path) if number % 4 == 0 else match
    views = list(read_record(path).views)
    assert len(seen) > 10 and {index: views[index] for index in seen} == seen


def test_rule_state_is_stored_only_once_a_round_and_for_the_step_in_progress():
    record = play_on(begin(), 20).record()
    rounds = [step.state["round"] for step in record.steps[:-1] if step.state]
    assert rounds == list(range(len(rounds))) and 2 < len(rounds) < len(record.steps) / 4
    assert record.steps[-1].state


def test_a_replay_shows_what_was_recorded_and_not_what_todays_rules_would_do(path, monkeypatch):
    match = begin("Aa", seats={"blue": "recruit", "red": "recruit"})
    match.save(path)
    recorded = list(read_record(path).views)
    monkeypatch.setattr(attacks, "STRONG_HIT_MARGIN", 0)
    loaded = game.load(path)
    assert loaded.log() == match.log() and list(loaded.record().views) == recorded


def test_a_save_whose_last_answers_no_longer_fit_resumes_at_that_steps_start_and_says_so(path):
    match = begin()
    match.answer("move:0,0")
    match.save(path)
    assert game.load(path).question.kind == "sentinel"
    edit(path, lambda data: data["steps"][-1]["answers"][0].__setitem__(0, "somersault:0,0"))
    loaded = game.load(path)
    assert (loaded.question.kind, cell(loaded, "aa")) == ("action", (2, 0))
    assert "starts again" in loaded.notices[0]
    assert loaded.log() == begin().log()


def test_answers_left_over_from_a_longer_rule_do_not_spill_into_the_next_step(path):
    match = begin("A............a")
    match.save(path)
    answers = [[value, "blue", False, True, 0] for value in ("move:1,0", "end-turn")]
    edit(path, lambda data: data["steps"][-1].update(answers=answers))
    loaded = game.load(path)
    assert loaded.notices and (loaded.question.side, cell(loaded, "aa")) == ("blue", (0, 0))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(version=99), "newer"),
        (lambda data: data.update(steps=[]), "damaged"),
        (lambda data: data["steps"][-1].update(state=None), "damaged"),
        (lambda data: data["setup"].update(rules="chess"), "chess"),
        (lambda data: data["seats"].update(red="wizard"), "wizard"),
    ],
)
def test_a_damaged_save_is_refused_with_its_name_and_the_cause(path, damage, message):
    begin().save(path)
    edit(path, damage)
    with pytest.raises(BadFile, match=rf"save\.json.*{message}"):
        game.load(path)
