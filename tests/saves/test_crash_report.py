"""An error of the game's own keeps the battle and a report, and says where."""

import multiprocessing

import pygame
import pytest

import game
from game.api import Match
from game.cli import main
from game.core.battle import Battle
from game.files.folders import user_folder
from game.ui.crash_report import write_crash_report
from game.ui.dialogs.crash import CrashDialog
from game.ui.play.save_slots import saved_battles
from tests.saves.test_save_slots import duel


def kept():
    record, report = sorted((user_folder() / "reports").iterdir())
    return record, report


def fail_at_the_first_blow(monkeypatch):
    tell = Battle.tell

    def failing(battle, kind, *more, **named):
        if kind == "strike":
            raise ZeroDivisionError("a slip in a rule")
        tell(battle, kind, *more, **named)

    monkeypatch.setattr(Battle, "tell", failing)


def test_in_the_window_the_player_is_told_and_can_go_on_from_before_that_action(monkeypatch):
    hands = duel("A" + "." * 30 + "a", seats=("recruit", "human"))
    hands.answer()
    (autosave,) = saved_battles()
    before, told = autosave.read_bytes(), []

    def read_and_quit(dialog, _seconds):
        hands.app.draw()
        told.append((hands.words, hands.text_faults()))
        pygame.event.post(pygame.Event(pygame.QUIT))
        return False

    with monkeypatch.context() as patch:
        fail_at_the_first_blow(patch)
        patch.setattr(CrashDialog, "update", read_and_quit)
        hands.battle.match.runner.players["red"] = hands.battle.match.runner.players["blue"]
        hands.controller.asked = None
        hands.controller.skip()
        hands.app.run()
        record, report = kept()
        assert "starts again" in Match.read(record).notices[0]
    words, faults = told[0]
    assert record.name in words and report.name in words and faults == []
    assert "ZeroDivisionError: a slip in a rule" in report.read_text()
    assert game.load(record).question
    assert autosave.read_bytes().startswith(before) and Match.read(autosave).notices == []


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_command_names_both_files_and_shows_no_traceback(monkeypatch, capsys, jobs):
    if jobs != "1" and multiprocessing.get_start_method() != "fork":
        pytest.skip("only a forked worker inherits the planted fault")
    with monkeypatch.context() as patch:
        fail_at_the_first_blow(patch)
        assert (
            main(["simulate", "mirror-mythwatch", "-n", "2", "--jobs", jobs, "--seats", "recruit,recruit"])
            == 1
        )
    (record, report), said = kept(), capsys.readouterr().err
    assert str(record) in said and str(report) in said and "Traceback" not in said
    assert game.load(record).over


def test_if_nothing_can_be_written_the_report_goes_to_the_terminal(capsys):
    user_folder().write_text("a file where the folder should be")
    assert "No report could be written" in write_crash_report(KeyError("lost"))
    assert "KeyError: 'lost'" in capsys.readouterr().err
