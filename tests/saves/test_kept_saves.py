"""Real saves of every released version, written by tools/keep_saves.py. They must open for ever."""

import json
from pathlib import Path

import pytest

import game
from game.ai import players_for
from game.api import Match
from game.files.saves import records
from game.files.saves.records import read_record
from game.match.record import VERSION
from game.match.views import view_of
from game.rules import SYSTEMS
from game.ui.replay import open_replay
from tests.ui.hands import Hands
from tools.saves.formats import FORMATS

LAST_RELEASED = 2
HERE = Path(__file__).parent
every_save = pytest.mark.parametrize(
    "path", sorted(HERE.glob("version-*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def standing(view):
    return [(fighter.id, fighter.cell, fighter.status, fighter.sheet.health) for fighter in view.fighters]


@pytest.mark.parametrize("version", range(1, LAST_RELEASED + 1))
def test_every_released_version_has_its_saves_and_their_lists_of_fields(version):
    lists = (*FORMATS, "user-files")
    for kind, names in (("*.json", SYSTEMS), ("full/*.json", SYSTEMS), ("fields/*.txt", lists)):
        kept = {path.stem for path in HERE.glob(f"version-{version}/{kind}")}
        assert kept == set(names), "run: python tools/keep_saves.py"


def test_only_todays_version_may_be_unreleased():
    assert LAST_RELEASED in (VERSION - 1, VERSION)
    assert not (HERE / f"version-{LAST_RELEASED + 1}").exists(), "raise LAST_RELEASED"


@every_save
def test_it_opens_whole_in_the_middle_of_its_action_and_plays_on_to_the_end(path, tmp_path):
    record, match = read_record(path), game.load(path)
    (current,) = match.runner.timeline.steps
    assert (match.notices, match.seats[match.question.side]) == ([], "human")
    # The first version did not store which answers were turns. Playing them again finds that out.
    given, stored = (
        [each._replace(turn=False) for each in step.answers] for step in (current, record.steps[-1])
    )
    assert given == stored != []
    assert standing(view_of(current.start, None)) == standing(record.views[-1])

    before = [step.events for step in record.steps[:-1]]
    match.runner.players = players_for(dict.fromkeys(match.sides, "recruit"))
    match.runner.advance()
    match.save(tmp_path / "ended.json")
    assert game.load(tmp_path / "ended.json").over
    assert [step.events for step in read_record(tmp_path / "ended.json").steps[: len(before)]] == before


@every_save
def test_it_replays(path):
    hands = Hands()
    open_replay(hands.app, path)
    playback = hands.app.scene.playback
    while playback.stop < playback.last:
        playback.forward()
        hands.app.update(0.1)
    hands.settle().press("end")
    assert playback.log[-1].text in [event.text for event in Match.read(path).log()]
    assert playback.view.round >= 2 and any(fighter.sheet.health < 1 for fighter in playback.view.fighters)


@every_save
def test_fields_that_a_later_release_adds_are_passed_over(path, tmp_path):
    original = Match.read(path)
    data = json.loads(original.record().model_dump_json())
    setup, first, last = data["setup"], data["steps"][0], data["steps"][-1]
    view = first["view"][0][1]
    for part in (
        *(
            data,
            setup,
            setup["board"],
            setup["board"]["palette"][0],
            setup["table_rules"],
            setup["situation"],
        ),
        *(setup["sides"][0], setup["sides"][0]["objective"], setup["entrants"][0]),
        *(entry for section in setup["content"].values() for entry in section),
        *(first, first["events"][0], view, view["fighters"][0], view["fighters"][0]["figure"]["look"]),
        *(last["state"], *last["state"]["fighters"].values()),
    ):
        part["novelty"] = 1
    last["answers"][0].append("novelty")
    (tmp_path / "later.json").write_text(json.dumps(data))
    later = Match.read(tmp_path / "later.json")
    assert (later.snapshot(), later.notices) == (original.snapshot(), [])


def test_an_older_version_goes_through_each_migration(monkeypatch):
    monkeypatch.setattr(records, "VERSION", 3)
    migrations = {1: lambda data: data | {"seed": 10}, 2: lambda data: data | {"seed": data["seed"] + 1}}
    monkeypatch.setattr(records, "MIGRATIONS", migrations)
    assert read_record(HERE / "version-1" / "mythwatch.json").seed == 11


def test_a_fall_in_a_first_release_log_is_known_by_its_status():
    logs = [Match.read(path).log() for path in (HERE / "version-1").glob("*.json")]
    falls = {(event.callout, event.status) for log in logs for event in log if event.status}
    assert falls and falls <= {
        ("Down", "down"),
        ("Slain", "dead"),
        ("Surrenders", "surrendered"),
        ("Flees", "fled"),
    }
