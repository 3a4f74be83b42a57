"""The exports here are written for these tests, in the generator's shape."""

import io
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import game
from game.cli import main
from game.core.content import Profile
from game.files.creature_import import read_export
from game.files.errors import BadFile
from game.files.file_kinds import FileKind, file_kind
from game.files.mods import installed_mods, playable_content
from game.files.scenario.reader import load_scenario
from game.rules import ruleset
from game.ui.figures.art import pieces
from tests.files.tiled.test_limits import ODD_VALUES, places_in
from tests.support.mythras import duel, person

ENEMIES, PARTY = (Path(__file__).parent / "exports" / f"{name}.json" for name in ("enemies", "party"))


def reaver():
    return json.loads(ENEMIES.read_text())[0]


def written(folder, export, name="export.json"):
    (folder / name).write_text(json.dumps(export))
    return folder / name


def sheets(path):
    imported = read_export(path)
    return {creature.name: imported.sheet(creature) for creature in imported.creatures}


def test_the_command_reports_the_printed_values_and_writes_a_file_that_checks(tmp_path, capsys):
    assert main(["import", str(ENEMIES), "-o", str(tmp_path / "fen.yaml"), "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["name"], row["action_points"]) == ("Ysolt (Fen Reaver 1)", 3)
    assert row["locations"] == [
        {"name": each["name"], "hp": each["hp"], "armor": each["ap"]} for each in reaver()["hit_locations"]
    ]
    assert sorted(row["weapons"]) == ["Eel hook", "Shortspear", "Sling", "Viking Shield"]
    assert main(["check", str(tmp_path / "fen.yaml"), str(PARTY)]) == 0


def test_printed_values_win_over_those_that_the_rules_would_derive():
    (sheet,) = sheets(ENEMIES).values()
    # The rules would give an initiative bonus of 14 and a chest of 8.
    assert (sheet.initiative_bonus, sheet.full_hit_points["chest"]) == (10, 9)
    assert (str(sheet.damage_modifier), sheet.move, sheet.magic_points) == ("1d2", 6, 10)
    assert (sheet.skill("evade"), sheet.skill("magic"), sheet.stats.SIZ) == (41, 48, 14)
    assert [(style.skill, len(style.weapons)) for style in sheet.styles.values()] == [(67, 3), (45, 2)]
    assert [spell.id for spell in sheet.spells] == ["bladesharp", "vigor"]


def test_weapons_keep_their_figures_and_take_the_rest_from_their_stock_kin():
    spear, sling, hook, shield = sheets(ENEMIES)["Ysolt (Fen Reaver 1)"].weapons
    assert (str(spear.damage), str(spear.size), str(spear.reach)) == ("1d8+1", "Medium", "Long")
    assert (spear.armor, spear.hit_points, spear.art, spear.missile) == (4, 5, "spear", None)
    assert (sling.damage, sling.missile.range, sling.missile.load) == (None, (10, 150, 300), 3)
    assert not sling.missile.damage_modifier
    assert (shield.wards, shield.effects) == (4, ("bash", "stun-location"))
    assert (str(hook.damage), hook.natural) == ("1d4+1", False)


@pytest.mark.parametrize(
    ("export", "unused"),
    [
        (
            ENEMIES,
            ["Boating", "Hate", "filth", "snag", "Dry, Fog", "Whisper", "Drowned", "Hums", "devotional"],
        ),
        (PARTY, ["Thick mist", "Reed Whisper: Left out", "referee: Web", 'size "C"', "swim"]),
    ],
)
def test_whatever_is_not_used_is_listed(export, unused, capsys):
    assert main(["import", str(export)]) == 0
    shown = capsys.readouterr().out
    assert [word for word in unused if word not in shown] == []


@pytest.mark.parametrize(
    ("name", "diagram", "figure", "limb"),
    [
        ("Marsh Hound 1", "quadruped", "wolf", "head"),
        ("Sedge Spider", "arachnid", "ant", "head"),
        ("Great Eel", "serpent", "serpent", "head"),
        ("Bog Fire", "mass", "troll", "torso"),
        ("Causeway Centaur", "centaur", "horse", "leg"),
        ("Dire Heron", "bird", "harpy", "head"),
    ],
)
def test_a_creature_gets_a_figure_and_a_diagram_with_a_place_for_each_location(name, diagram, figure, limb):
    sheet = sheets(PARTY)[name]
    assert (sheet.body.diagram, sheet.look.creature, sheet.weapons[-1].limb) == (diagram, figure, limb)
    assert [part for part in sheet.body.locations if f"{diagram}/{part}" not in pieces("bodies")] == []


def test_a_lone_number_is_a_range_and_flight_and_abilities_are_read():
    party = sheets(PARTY)
    assert party["Sedge Spider"].body.struck(17) == "right-front-leg"
    assert (party["Dire Heron"].move, party["Dire Heron"].fly) == (4, 14)
    assert party["Marsh Hound 1"].abilities == ("night-sight", "beast")


def test_a_weapon_that_two_styles_spell_differently_is_carried_once(tmp_path):
    enemy = reaver()
    enemy["combat_styles"][1]["weapons"][0]["name"] = "SHORT SPEAR"
    (sheet,) = sheets(written(tmp_path, [enemy])).values()
    assert len(sheet.weapons) == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_pasted_from_a_chat_into_notepad_reads_the_same(tmp_path, encoding):
    (tmp_path / "pasted.txt").write_text(f"```json\n{ENEMIES.read_text()}```", encoding, newline="\r\n")
    assert file_kind(tmp_path / "pasted.txt") is FileKind.EXPORT
    assert sheets(tmp_path / "pasted.txt") == sheets(ENEMIES)


def test_a_melee_weapon_printed_without_the_damage_modifier_does_not_add_it():
    touch = read_export(PARTY).fields["weapons"]["bog-fire-burning-touch"]
    fight = duel(person("touch", stats={"STR": 18}), content={"weapons": {"touch": touch}})
    fight.attack(roll=30, effects=["press-advantage"], damage=4, location="chest")
    assert fight.lost("d", "chest") == 4


def test_a_gap_in_the_hit_table_is_closed_and_said_to_be(tmp_path):
    enemy = reaver()
    enemy["hit_locations"][0]["range"] = "01-02"
    assert 'Right leg is struck on 1-3, not "01-02"' in read_export(written(tmp_path, [enemy])).notes[0]


@pytest.mark.parametrize("export", [ENEMIES, PARTY], ids=lambda path: path.stem)
def test_the_creatures_fight_a_battle_to_its_end(export):
    imported = read_export(export)
    imported.install()
    match = game.start(imported.target, seed=1, seats={"challengers": "recruit", "newcomers": "recruit"})
    assert match.over
    ours = {each.id for each in match.setup.entrants if each.side == "newcomers"}
    assert len(ours) == len(imported.creatures)
    assert ours <= {event.actor for event in match.log() if event.roll and event.target}


def test_an_import_changes_no_fighter_that_is_there_and_a_second_time_adds_nothing(tmp_path):
    path = written(tmp_path, [reaver() | {"name": "Goblin"}] * 2)
    for _ in range(2):
        imported = read_export(path)
        imported.install()
        assert [creature.id for creature in imported.creatures] == ["goblin-2", "goblin-3"]
    fighters = playable_content(ruleset("mythras")).all(Profile)
    assert (fighters["goblin"].stats.STR, fighters["goblin-3"].stats.STR) == (11, 13)
    assert len(installed_mods().files) == 1


@pytest.mark.parametrize(
    "name",
    ["No", "null", "007", "<<", "../../up", "a: b #c", "[red]x[/]", "<svg/>&", "!!x *y", "武蔵", "“Ox”"],
)
def test_a_name_stays_text_in_the_written_file(tmp_path, name):
    enemy = reaver() | {"name": name}
    enemy["combat_styles"][0]["name"] = enemy["combat_styles"][0]["weapons"][1]["name"] = name
    imported = read_export(written(tmp_path, [enemy]))
    imported.install()
    assert imported.target.parent == tmp_path / "home" / "mods" / "imported"
    entrant = load_scenario(imported.target).entrants[-1]
    assert (entrant.name, entrant.profile.weapons[0].name) == (name, name)


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_import(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert main(["import", str(written(tmp_path, [reaver() | {"name": "Zoë"}]))]) == 0
    assert terminal.buffer.getvalue().startswith(rb"Zo\xeb")


def test_a_name_cannot_steer_the_terminal(tmp_path, capsys):
    enemy = reaver() | {"name": "Ox\x1b[2J\x9b", "notes": "\x1b]0;x\x07", "odd\x1b": 1}
    assert main(["import", str(written(tmp_path, [enemy]))]) == 0
    assert capsys.readouterr().out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("<html></html>", ":1: this is not valid JSON"),
        ("7", "not an Encounter Generator export"),
        ("[]", "it has 0 enemies"),
        ('[{"name": "Orc", "race": "Orc", "owner": "x", "id": 4}]', "the generator’s index"),
        ('[{"name": "Orc", "name": "Elf"}]', '"name" is given twice'),
        ('[{"name": "Wisp", "hit_locations": []}]', "Wisp: Left out: it has no hit locations"),
        (
            '[{"name": "Orc", "hit_locations": [{"name": "Head", "range": "1-20"}]}]',
            'hit_locations 1: "hp" is',
        ),
    ],
)
def test_a_bad_export_is_refused_and_nothing_is_written(tmp_path, capsys, text, problem):
    (tmp_path / "bad.json").write_text(text)
    assert main(["import", str(tmp_path / "bad.json"), "-o", str(tmp_path / "out.yaml")]) == 2
    assert problem in capsys.readouterr().err
    assert not (tmp_path / "out.yaml").exists()


def test_the_export_is_never_written_over(tmp_path):
    path = written(tmp_path, [reaver()])
    assert main(["import", str(path), "-o", str(path)]) == 2
    assert json.loads(path.read_text()) == [reaver()]


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=True))
def test_an_export_with_any_value_changed_is_refused_or_makes_a_file_that_loads(tmp_path, chance):
    export = [chance.choice([reaver(), *json.loads(PARTY.read_text())["enemies"]])]
    owner, key = chance.choice(list(places_in(export)))
    owner[key] = chance.choice(ODD_VALUES)
    try:
        imported = read_export(written(tmp_path, export), tmp_path / "out.yaml")
    except BadFile as refusal:
        assert str(refusal).startswith(str(tmp_path))
    else:
        imported.write()
        assert load_scenario(imported.target).entrants[-1].profile == imported.sheet(imported.creatures[0])
