"""What Windows does otherwise, simulated as its documentation describes it."""

import errno
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.ai import simulation
from game.cli import listing, main
from game.cli.exit_codes import BAD_INPUT
from game.files.builder_files import skirmish_path
from game.files.mods import install_mod
from game.files.safe_write import write_safely
from game.lab.user_files import fresh_path


@pytest.mark.parametrize(("name", "device"), [("con", "con"), ("NUL.", "nul"), (" Com¹", "com1")])
def test_no_name_becomes_a_device(name, device, tmp_path):
    (mod := tmp_path / f"{name}!.yaml").write_text("rules: mythras")
    assert fresh_path("diagrams", name, ".png").name == f"{device}-position.png"
    assert skirmish_path(name).name == f"{device}-skirmish.yaml"
    assert install_mod(mod).name == f"{device}-mod.yaml"


def test_the_longest_title_in_the_widest_letters_can_be_written():
    write_safely(path := fresh_path("scenarios", "𠮷" * 60, ".yaml"), b"kept")
    assert path.read_bytes() == b"kept"


def held_file(tmp_path, monkeypatch, refusals):
    (path := tmp_path / "save.json").write_text("old")
    error, left = PermissionError(errno.EACCES, "Access is denied"), iter(range(refusals))
    error.winerror = 5

    def replace(source, target):
        if next(left, None) is not None:
            raise error
        os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda _: None)
    return path


def test_a_file_that_is_held_for_a_moment_is_replaced(tmp_path, monkeypatch):
    write_safely(path := held_file(tmp_path, monkeypatch, refusals=3), b"new")
    assert path.read_text() == "new"


def test_a_file_that_stays_held_is_named_and_left_whole(tmp_path, monkeypatch):
    path = held_file(tmp_path, monkeypatch, refusals=100)
    with pytest.raises(OSError, match=r"open in another program.*save\.json"):
        write_safely(path, b"new")
    assert path.read_text() == "old" and [*tmp_path.glob("*save*")] == [path]


@pytest.mark.parametrize(
    ("platform", "file", "status"),
    [("win32", None, 0), ("win32", "a?.png", BAD_INPUT), ("linux", None, BAD_INPUT)],
)
def test_an_invalid_argument_with_no_file_is_a_closed_pipe(platform, file, status, tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "run", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument", file)))
    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "platform", platform)
        assert main(["list"]) == status


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_a_pool_has_no_more_workers_than_the_system_can_wait_on(platform, workers, monkeypatch):
    pool = Mock(side_effect=InterruptedError)
    monkeypatch.setattr(simulation, "get_context", lambda: Mock(Pool=pool))
    monkeypatch.setattr(simulation, "PackedSeries", Mock())
    monkeypatch.setattr(simulation, "sys", Mock(platform=platform))
    with pytest.raises(InterruptedError):
        next(simulation.play_series(Mock(), battles=1000, jobs=128))
    assert pool.call_args.args[0] == workers
