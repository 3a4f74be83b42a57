import pytest

from game.api import Match
from game.files.saves.records import read_record
from game.rules.mythwatch.play import attack
from game.ui.menus.title import TitleScene
from game.ui.replay import open_replay
from tests.match.matches import begin
from tests.ui.hands import Hands

COMPUTERS = {"blue": "recruit", "red": "recruit"}


@pytest.fixture(scope="module")
def fought(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "fought.json"
    begin("A.......a", COMPUTERS).save(path)
    return path


def watching(path):
    hands = Hands()
    open_replay(hands.app, path)
    return hands.settle(), hands.app.scene.playback


def test_it_plays_to_the_end_with_the_whole_log_even_if_the_rules_can_no_longer_play_it(fought, monkeypatch):
    match = Match.read(fought)
    monkeypatch.setitem(vars(match.setup.rules.play), "step", None)
    hands, playback = watching(fought)
    hands.press("space")
    while playback.playing:
        hands.app.update(0.1)
    assert playback.log == [event for event in match.log() if event.text]
    assert playback.view == read_record(fought).views[-1]
    assert hands.settle().text_faults() == [] and not hands.app.inputs.spot("Take over").action


def test_the_keyboard_alone_steps_jumps_and_takes_over(fought):
    hands, playback = watching(fought)
    stops = []
    for key in ("left", "right", "right", "left", "end", "right", "home"):
        hands.press(key)
        stops.append(playback.stop)
    assert stops == [0, 1, 2, 1, playback.last, playback.last, 0]
    for key in ("down", "down", "down", "up"):
        hands.press(key)
    assert playback.view.round == 2
    hands.press("return")
    hands.press("return")
    assert (
        hands.battle.match.seats == {"blue": "human", "red": "recruit"} and hands.controller.view.round == 2
    )


def test_the_mouse_alone_scrubs_and_takes_over_either_side_leaving_the_record_as_it_was(fought):
    before = fought.read_bytes()
    hands, playback = watching(fought)
    hands.click("scrubber")
    assert abs(playback.stop - playback.last / 2) <= 0.5
    hands.click("An action back")
    shown = playback.log
    hands.click("Take over")
    assert hands.text_faults() == []
    for name in ("seat:blue:recruit", "seat:red:human", "Play on"):
        hands.click(name)
    assert hands.question.side == "red" and hands.controller.log[: len(shown)] == shown
    hands.answer()
    hands.app.quit()
    assert fought.read_bytes() == before


def test_closing_a_replay_that_is_all_there_is_leads_to_the_title(fought):
    hands, _ = watching(fought)
    hands.press("escape")
    assert isinstance(hands.app.scene, TitleScene)


def test_taken_over_at_any_step_the_same_seats_fight_the_same_battle(fought):
    record, whole = read_record(fought), Match.read(fought)
    for step in range(len(record.steps)):
        match = Match.resumed(record, step)
        assert (match.notices, match.runner.timeline.answered) == ([], record.steps[step].answered)
        match.runner.advance()
        assert match.log() == whole.log()


def test_where_a_corrected_rule_leads_elsewhere_taking_over_starts_that_round(fought, monkeypatch):
    record = read_record(fought)
    monkeypatch.setattr(attack, "STRONG_HIT_MARGIN", 0)
    taken = {step: Match.resumed(record, step) for step in range(len(record.steps) - 1)}
    moved = {step: match for step, match in taken.items() if match.notices}
    assert moved
    for step, match in moved.items():
        first = next(i for i, view in enumerate(record.views) if view.round == record.views[step].round)
        assert "that round starts again" in match.notices[0]
        assert match.runner.timeline.answered == record.steps[first].answered


def test_a_stop_shows_the_links_and_reach_that_the_battle_had_there(fought):
    hands, playback = watching(fought)
    scene, record, linked = hands.app.scene, read_record(fought), 0
    for stop in range(playback.last // 2, playback.last // 2 + 4):
        playback.scrub(stop)
        while scene.update(0.1):
            pass
        hands.app.draw()
        shown, then = scene.board._frame.data, Match.resumed(record, playback.step).vantage(None)
        assert shown.links == then.links()
        linked += bool(shown.links and shown.zones)
    assert linked
    hands.press("e")
    assert not scene.board._frame.data.links
