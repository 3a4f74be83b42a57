"""The autosave under kills and full disks."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import game
from game.api import Match
from game.files.errors import BadFile
from game.files.saves import records
from game.files.saves.journal import Journal, folded
from game.files.saves.records import read_heading, read_record
from game.match.json_diff import changed, changes
from tests.match.matches import QUICK, begin, play_on

WRITER = """
import sys
from pathlib import Path
from game.files.saves.journal import Journal
from tests.match.matches import begin, play_on
match, journal = begin(), Journal(Path(sys.argv[1]))
for number in range(30):
    play_on(match, 1, number)
    journal.write(match.record())
    match.save(sys.argv[2])
    print(number, flush=True)
while True:
    match.save(sys.argv[2])
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "auto.json"


@contextmanager
def disk_full_at(size):
    """The system itself refuses to let a file grow past that size."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def as_json(record):
    return json.loads(record.model_dump_json())


def test_each_write_only_appends_and_the_file_reads_as_the_whole_record(path):
    match, journal, before = begin(), Journal(path), b""
    for number in range(20):
        play_on(match, 1, number)
        if number % 3 == 0:
            match.undo()
        match.set_order("a", "sentinel", ["ask", "never"][number % 2])
        match.runner.advance()
        journal.write(match.record())
        now = path.read_bytes()
        assert now.startswith(before) and now.count(b"\n") == number + 1
        assert as_json(read_record(path)) == as_json(match.record())
        assert read_heading(path).round == match.view("blue").round
        before = now


def three_lines(path):
    """Returns the position that each line brings, and the lines."""
    match, journal, positions = begin(), Journal(path), []
    for number in range(3):
        journal.write(play_on(match, 1, number).record())
        positions.append(match.snapshot())
    return positions, path.read_bytes().splitlines(keepends=True)


@pytest.mark.parametrize(
    ("spoil", "last_good"),
    [
        (lambda a, b, c: a + b + bytes(len(c)), 1),
        (lambda a, b, c: a + b + bytes(40) + c[40:], 1),
        (lambda a, b, c: a + b + c[:40] + bytes(len(c) - 41) + b"\n", 1),
        (lambda a, b, c: a + b + c + bytes(4096), 2),
        (lambda a, b, c: a + b[:40] + bytes(20) + b[60:] + c, 0),
    ],
)
def test_after_a_power_cut_the_lines_before_the_first_zero_count(path, spoil, last_good):
    positions, lines = three_lines(path)
    path.write_bytes(spoil(*lines))
    match = Match.read(path)
    assert match.snapshot() == positions[last_good] and "not saved in full" in match.notices[0]
    assert read_heading(path).round == match.battle.round


def test_two_windows_that_write_one_journal_leave_it_readable(path):
    windows = [(begin(seed=seed), Journal(path)) for seed in (1, 2)]
    for number in range(3):
        for match, journal in windows:
            journal.write(play_on(match, 1, number).record())
            assert Match.read(path).snapshot() == match.snapshot()


def test_a_change_in_the_order_of_keys_is_a_change():
    value = old = {"queue": {"a": 1, "b": 1}}
    for place, part in changes(old, {"queue": {"b": 1, "a": 1}}):
        value = changed(value, place, part)
    assert list(value["queue"]) == ["b", "a"]


def test_a_file_cut_at_any_byte_after_its_first_line_is_the_last_whole_save(path, monkeypatch):
    match, journal, whole = begin(fighters={"A": QUICK | {"name": "Ægir"}}), Journal(path), {}
    for number in range(4):
        journal.write(play_on(match, 1, number).record())
        whole[path.stat().st_size] = as_json(match.record())
    data = path.read_bytes()
    with monkeypatch.context() as patch:
        for length in range(min(whole), len(data) + 1):
            patch.setattr(records, "read_bytes", lambda *_, length=length: data[:length])
            record, additions, torn = records._parts(path)
            assert folded(record, additions) == whole[max(size for size in whole if size <= length)]
            assert torn == (length not in whole)
    path.write_bytes(data[:-5])
    assert "not saved in full" in game.load(path).notices[0]


def test_a_line_that_is_spoiled_or_lost_in_the_middle_is_damage(path):
    match, journal = begin(), Journal(path)
    for number in range(8):
        journal.write(play_on(match, 2, number).record())
    lines = path.read_bytes().splitlines(keepends=True)
    for spoiled in ([*lines[:2], b"{oops\n", *lines[3:]], [*lines[:2], *lines[6:]]):
        path.write_bytes(b"".join(spoiled))
        with pytest.raises(BadFile, match="damaged"):
            game.load(path)


@pytest.mark.parametrize("written", [2, 29])
def test_a_killed_game_leaves_saves_that_open_and_lose_nothing_that_was_written(written, path, tmp_path):
    named = tmp_path / "named.json"
    command = [sys.executable, "-c", WRITER, path, named]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
        try:
            assert any(int(line) == written for line in child.stdout)
        finally:
            child.kill()
    match = begin()
    positions = [play_on(match, 1, number).snapshot() for number in range(30)]
    assert Match.read(path).snapshot() in positions[written:]
    assert Match.read(named).snapshot() in positions[written:]


def test_a_full_disk_leaves_the_last_autosave_and_the_next_write_makes_up_for_it(path):
    match, journal = begin(), Journal(path)
    journal.write(match.record())
    good, record = match.snapshot(), play_on(match, 3).record()
    with pytest.raises(OSError, match=r"auto\.json"), disk_full_at(path.stat().st_size + 40):
        journal.write(record)
    assert not path.read_bytes().endswith(b"\n")
    assert Match.read(path).snapshot() == good and journal.untouched
    journal.write(play_on(match, 1).record())
    assert as_json(read_record(path)) == as_json(match.record())


def test_a_full_disk_leaves_a_slot_as_it_was_and_no_litter(path):
    match = begin()
    match.save(path)
    good = path.read_bytes()
    play_on(match, 3)
    with pytest.raises(OSError, match=r"auto\.json"), disk_full_at(1000):
        match.save(path)
    assert path.read_bytes() == good and list(path.parent.glob("*.part")) == []
