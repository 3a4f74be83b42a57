"""The autosave on its own thread, which these tests hold back and let go as a slow disk would."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import game
from game.api import Match
from game.core.questions import Intent
from game.files.saves import writer
from game.files.saves.journal import Journal
from game.match.record import no_pause
from game.ui.play.orders import ClickPlan
from game.ui.play.save_slots import SaveKind
from tests.match.matches import begin, play_on
from tests.saves.test_journal import as_json, disk_full_at
from tests.saves.test_save_slots import LANE, duel, files, snapshot


@pytest.fixture
def slow_disk(monkeypatch):
    """From its start, nothing is written until the game waits for that or the test calls `catch_up`."""
    free, waiting = threading.Event(), writer.Writer.wait
    with ThreadPoolExecutor(max_workers=1) as thread, monkeypatch.context() as patch:

        @contextmanager
        def slow():
            patch.setattr(writer, "THREAD", thread)
            patch.setattr(writer.Writer, "wait", lambda self: (free.set(), waiting(self)))
            thread.submit(free.wait)
            yield lambda: (free.set(), thread.submit(int).result())

        yield slow
        free.set()


def end_turn(hands, frames=20):
    hands.controller.give(ClickPlan(hands.question.first(Intent.PASS), ""))
    hands.app.scene.autosave.update()
    run(hands, frames)


def run(hands, frames):
    for _ in range(frames):
        hands.app.update(0.1)
        hands.app.draw()


def begun():
    hands = duel(LANE, seats=("human", "human"))
    hands.answer()
    (path,) = files(SaveKind.AUTO)
    return hands, path


def test_a_record_taken_for_later_is_of_that_moment_whatever_happens_meanwhile():
    match, twin, later, then = begin(), begin(), [], []
    for number in range(25):
        for each in (match, twin):
            play_on(each, 1 + number % 3, number)
            if number % 4 == 0:
                each.undo()
            each.set_order("a", "sentinel", ["ask", "never"][number % 2])
            each.advance()
        later.append(match.record_later())
        then.append(as_json(twin.record()))
    order = [*range(0, 25, 2), *reversed(range(25))]
    assert [json.loads(later[i](no_pause).to_json()) for i in order] == [then[i] for i in order]


def test_frames_go_on_during_a_write_but_the_battle_waits_for_it(slow_disk):
    hands, path = begun()
    before = path.read_bytes()
    with slow_disk() as catch_up:
        end_turn(hands)
        assert path.read_bytes() == before and hands.question is None
        catch_up()
    assert Match.read(path).snapshot() == snapshot(hands)
    run(hands, 20)
    assert hands.question


def test_quitting_waits_for_the_write(slow_disk):
    hands, path = begun()
    match = hands.battle.match
    with slow_disk():
        end_turn(hands)
        hands.app.quit()
        assert Match.read(path).snapshot() == match.snapshot()


def test_a_quick_load_during_a_write_keeps_the_one_autosave(slow_disk):
    hands, path = begun()
    hands.press("f5")
    with slow_disk():
        end_turn(hands)
        hands.press("f9")
        hands.answer()
        hands.app.quit()
    assert files(SaveKind.AUTO) == [path]


def test_a_write_that_fails_frames_later_is_told_of_and_holds_nothing_up(slow_disk):
    hands, path = begun()
    with slow_disk() as catch_up, disk_full_at(path.stat().st_size + 10):
        end_turn(hands)
        catch_up()
        run(hands, 20)
        assert "The autosave failed" in hands.app.toast and hands.question
        catch_up()
    match = hands.battle.match
    hands.app.quit()
    assert game.load(path).snapshot() == match.snapshot()


def test_an_error_of_the_games_own_on_that_thread_reaches_the_window(slow_disk, monkeypatch):
    hands, _ = begun()
    monkeypatch.setattr(Journal, "write", lambda *_: 1 / 0)
    with slow_disk() as catch_up:
        end_turn(hands)
        catch_up()
    with pytest.raises(ZeroDivisionError):
        hands.app.update(0.1)


def test_a_job_goes_no_further_during_a_frame_unless_the_frame_waits_for_it(monkeypatch):
    begun, ended = threading.Event(), threading.Event()
    with ThreadPoolExecutor(max_workers=1) as thread, writer.writing_gives_way():
        monkeypatch.setattr(writer, "THREAD", thread)
        saving = writer.Writer()
        saving.start(lambda pause: (begun.set(), pause(), ended.set()))
        assert begun.wait(10) and not ended.wait(0.05)
        saving.wait()
        assert ended.is_set() and list(saving.outcomes()) == [None]
