"""Damaged and doctored saves: a clear refusal, and never any other error."""

import json
from contextlib import suppress
from functools import cache, reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import Match
from game.cli import main
from game.files.errors import BadFile
from game.files.saves.limits import LARGEST_SAVE
from game.files.saves.records import is_record
from game.match.json_diff import changed
from tests.match.matches import begin, play_on

ODDITIES = [
    None,
    True,
    -1,
    0,
    3,
    999,
    10**12,
    0.5,
    "",
    "red",
    "\ud800\0",
    "999999d999999",
    [],
    [[]],
    {},
    {"a": 1},
]


@cache
def sound():
    return json.loads(play_on(begin(), 5).record().model_dump_json())


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield from places(value[key], (*path, key))


@cache
def every_place():
    return list(places(sound()))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("bad") / "bad.json"


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(BadFile, match=r"bad\.json") as caught:
        Match.read(path)
    assert path.read_bytes() == before
    return str(caught.value)


FIGHTER = ["steps", -1, "state", "fighters", "aa"]


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (["version"], 3, "newer Spearwall (format 3; this one reads 2)"),
        (["version"], "1", "no version"),
        (["setup", "board", "rows"], [[0] * 513], "limit of 512 x 512 cells"),
        (["setup", "board", "rows"], [[0, 0], [0]], "not a rectangle"),
        (["setup", "board", "borders"], [[[0, 0], [2, 0], 0]], "share no edge"),
        (["setup", "board", "borders"], [[[0, 0], [-1, 0], 0]], "off the map"),
        (["setup", "board", "borders"], [[[0, 0], [1, 0], -1]], "a wall has no terrain"),
        (["setup", "entrants"], [{}] * 201, "limit of 200 fighters"),
        (["setup", "title"], "long " * 30_000, "too long"),
        (["errands"], reduce(lambda inner, _: {"in": inner}, range(40), {}), "nesting is past the limit"),
        (["setup", "round_limit"], 10**9, "limit of 100,000"),
        (["setup", "board", "metres_per_cell"], float("nan"), "past the limit"),
        ([*FIGHTER, "size"], 5000, "limit of size"),
        ([*FIGHTER, "cell"], [90, 0], "off the board"),
        ([*FIGHTER, "side"], "green", "on no side"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_doctored_save_is_refused_with_the_cause(path, place, value, message):
    path.write_text(json.dumps(changed(sound(), place, value)))
    assert message in refusal(path)


def test_absurd_dice_are_refused(path):
    data = Match.read(Path(__file__).parent / "version-1" / "mythras.json").record().model_dump(mode="json")
    next(weapon for weapon in data["setup"]["content"]["weapons"] if "damage" in weapon)["damage"] = (
        "999999d999999"
    )
    path.write_text(json.dumps(data))
    assert "limit of 100 dice" in refusal(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("title: A scenario", "not a Spearwall save"),
        ('{"format": "spearwall-record", "steps": ' + "[" * 200_000, "nesting is past the limit"),
        ('{"format": "spearwall-record", "version": 1}', "'steps' is missing"),
    ],
    ids=lambda value: value[:24],
)
def test_other_files_are_refused_by_the_commands_without_a_traceback(path, text, message, capsys):
    path.write_text(text)
    for command in ("play", "replay"):
        assert main([command, str(path)]) == 2
        assert message in capsys.readouterr().err


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(LARGEST_SAVE + 1)
    with pytest.raises(BadFile, match="limit of 128 MB"):
        Match.read(tmp_path / "huge.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_laid_out_and_saved_still_opens(path, encoding):
    path.write_text(json.dumps(sound(), indent=2), encoding=encoding, newline="\r\n")
    assert is_record(path) and Match.read(path).snapshot() == play_on(begin(), 5).snapshot()


def test_control_characters_never_reach_the_screen(path):
    path.write_text(json.dumps(changed(sound(), ["setup", "title"], "a\0b\x1b\ud800")))
    assert Match.read(path).setup.title == "a\ufffdb\ufffd\ufffd"


def opens_or_is_refused(path):
    with suppress(BadFile):
        match = Match.read(path)
        match.save(path)
        assert Match.read(path).snapshot() == match.snapshot()


@settings(max_examples=150)
@given(st.data(), st.sampled_from([*ODDITIES, "gone"]))
def test_with_any_one_value_changed_a_save_opens_or_is_refused(path, data, value):
    place = list(data.draw(st.sampled_from(every_place())))
    if value == "gone" and place:
        value = reduce(getitem, place[:-1], sound()).copy()
        del value[place.pop()]
    path.write_text(json.dumps(changed(sound(), place, value)))
    opens_or_is_refused(path)


@given(st.floats(0, 1), st.integers(0, 50), st.binary(max_size=4))
def test_with_any_bytes_spoiled_a_save_opens_or_is_refused(path, where, length, junk):
    raw = json.dumps(sound()).encode()
    start = int(where * len(raw))
    path.write_bytes(raw[:start] + junk + raw[start + length :])
    opens_or_is_refused(path)
