"""What a killed writer leaves is swept up, and what a live one is writing is not."""

import os
import subprocess
import sys

import pytest

from game.files import safe_write
from game.files.folders import user_folder
from game.files.safe_write import write_safely
from tests.ui.hands import Hands

STALLED_WRITER = """
import os, pathlib, runpy, sys
write_safely = runpy.run_path(sys.argv[2])["write_safely"]  # Far quicker than importing the game.
os.fsync = lambda _: print("writing", flush=True) or sys.stdin.readline()
write_safely(pathlib.Path(sys.argv[1]), b"theirs")
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there a part must be a minute old")


def stalled_writer(path):
    command = [sys.executable, "-c", STALLED_WRITER, str(path), safe_write.__file__]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert writer.stdout.readline().strip() == b"writing"
    return writer


def kill_in_writing(path):
    with stalled_writer(path) as writer:
        writer.kill()
    assert list(path.parent.glob(".*.part"))


def test_the_next_write_removes_that_files_part_and_no_other_programs(tmp_path):
    kill_in_writing(path := tmp_path / "ford [2].json")
    (download := tmp_path / ".film.999999.part").touch()
    write_safely(path, b"ours")
    assert set(tmp_path.iterdir()) == {path, download}


def test_a_launch_removes_a_dead_writers_part_and_leaves_a_live_ones():
    folder = user_folder() / "saves" / "auto"
    kill_in_writing(folder / "dead.json")
    with stalled_writer(folder / "live.json") as writer:
        Hands()
        write_safely(folder / "live.json", b"ours")
        assert [part.name for part in folder.glob(".*")] == [f".live.json.{writer.pid}.part"]
        writer.communicate(b"\n")
    assert writer.returncode == 0 and (folder / "live.json").read_bytes() == b"theirs"


def test_a_writer_whose_part_is_taken_writes_it_again(tmp_path, monkeypatch):
    sweeps = [lambda: next(tmp_path.glob(".*.part")).unlink()]
    monkeypatch.setattr(os, "fsync", lambda _: sweeps and sweeps.pop()())
    write_safely(tmp_path / "save.json", b"ours")
    assert (tmp_path / "save.json").read_bytes() == b"ours" and not sweeps
