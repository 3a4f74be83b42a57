"""Help that comes on an alarm, which is raised as a round ends."""

import pytest

import game
from game.files.errors import BadFile
from game.files.safe_write import write_yaml
from game.rules import SYSTEMS
from tests.objectives.field import Field, setup_of
from tests.skirmish.drafts import any_kind

WALLED = "...#.... .A.#.ab. ...#...c ........"
GATE = {"gate": [4, 3, 1, 1]}


def guarded(alarm=None, **fields):
    return Field(
        WALLED, fields={"c": {"arrives": "alarm"}, "Red": {"alarm": alarm or {}}} | fields, zones=GATE
    )


def test_help_comes_in_the_round_after_a_sentry_sees_an_enemy():
    field = guarded().end_rounds(3)
    assert field["c"].status == "awaited"
    field.put("A", (5, 3)).end_rounds(1)
    assert (field.battle.round, field["c"].status) == (5, "fighting")
    assert "The alarm is raised for Red" in field.log


def test_a_delay_counts_from_the_round_of_the_alarm():
    field = guarded({"delay": 3}).put("A", (5, 3)).end_rounds(1).put("A", (1, 1)).end_rounds(1)
    assert (field.battle.round, field["c"].status) == (3, "awaited")
    assert field.end_rounds(1)["c"].status == "fighting"


def test_a_hidden_enemy_raises_none():
    assert guarded(A={"hidden": True}).put("A", (5, 3)).end_rounds(2)["c"].status == "awaited"


def test_sentries_who_are_silenced_within_the_round_call_nobody_and_lose():
    assert guarded().put("A", (5, 3)).set("ab", "dead").winners == ("blue",)


def test_once_it_is_raised_help_keeps_the_side_in_the_fight():
    assert guarded({"delay": 2}).put("A", (5, 3)).end_rounds(1).set("ab", "dead").winners is None


def test_a_casualty_alarm_waits_for_someone_to_fall():
    field = guarded({"raised_by": "casualty"}).put("A", (5, 3)).end_rounds(1)
    assert field["c"].status == "awaited"
    assert field.set("a", "down").end_rounds(1)["c"].status == "fighting"


def test_a_trespass_alarm_waits_for_an_enemy_in_its_zone():
    field = guarded({"zone": "Gate"}).put("A", (5, 3)).end_rounds(1)
    assert field["c"].status == "awaited"
    assert field.put("A", (4, 3)).end_rounds(1)["c"].status == "fighting"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"a": {"arrives": "alarm"}}, "nobody to raise it"),
        ({"Red": {"alarm": {"raised_by": "trespass"}}}, 'needs a "zone"'),
        ({"Red": {"alarm": {"zone": "gait"}}}, 'Did you mean "gate"'),
    ],
)
def test_an_alarm_that_could_never_be_raised_is_refused(fields, message):
    with pytest.raises(BadFile, match=message):
        setup_of("A....a.. ........ ........ ........", fields=fields, zones=GATE)


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_every_system_help_joins_after_the_alarm_and_across_a_save(system, tmp_path):
    kind = any_kind(system)
    watch = [{"is": kind, "at": [39, 0]}, {"is": kind, "name": "Help", "at": [39, 1], "arrives": "alarm"}]
    sides = [
        {"name": "Raiders", "fighters": [{"is": kind, "at": [0, 0]}]},
        {"name": "Watch", "alarm": {"delay": 2}, "fighters": watch},
    ]
    fields = {"title": "Raid", "rules": system, "diagram": f"{'.' * 40}\n{'.' * 40}", "sides": sides}
    write_yaml(tmp_path / "raid.yaml", fields)
    match = game.start(tmp_path / "raid.yaml", seed=1)
    for round_number, status in ((2, "awaited"), (3, "fighting")):
        while match.battle.round < round_number:
            match.answer(match.suggest().id)
        match.save(tmp_path / "save.json")
        match = game.load(tmp_path / "save.json")
        assert match.battle.fighters["help"].status == status
