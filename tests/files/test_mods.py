import json

import pytest

import game
from game.cli import main
from game.core.content import Profile
from game.files.content import shipped_content
from game.files.folders import mods_folder
from game.files.mods import installed_mods, playable_content
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS, ruleset

PIKE = "rules: mythras\nweapons:\n  pike: {like: longspear, damage: 1d10+2}\n"
PIKEMAN = "rules: mythras\nfighters:\n  pikeman: {like: spearman, weapons: [pike]}\n"
DRILL = """\
title: "Drill [/bold] :skull:"
rules: mythras
map: mirror-field
round_limit: 1
sides:
  - {name: Pikes, fighters: [{is: pikeman}]}
  - {name: Wolves, fighters: [{is: wolf}]}
"""


def install(**files):
    mods_folder().mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (mods_folder() / f"{name}.yaml").write_text(text, encoding="utf-8")


def fields_of(scenario, name):
    return next(each.profile for each in game.start(scenario, seed=1).setup.entrants if each.name == name)


def test_mods_add_weapons_fighters_and_scenarios_in_whatever_order_their_files_come():
    install(a_drill=DRILL, b_pikeman=PIKEMAN, c_pike=PIKE)
    assert str(fields_of("a-drill", "Pikeman").weapons[0].damage) == "1d10+2"


def test_a_mod_changes_one_field_for_everyone_who_uses_the_entry_and_no_other():
    before = fields_of("broken-ford", "Aldric").weapons[0]
    install(sharp="rules: mythras\nweapons: {Long Spear: {damage: 2d6}}")
    after = fields_of("broken-ford", "Aldric").weapons[0]
    assert after.model_dump() == before.model_dump() | {"damage": "2d6"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_every_system_changing_a_name_leaves_all_else_as_it_was(system):
    rules = ruleset(system)
    shipped = shipped_content(rules).sections
    changes = {section: {key: {"name": "Other"} for key in entries} for section, entries in shipped.items()}
    install(names=json.dumps({"rules": system, **changes}))
    assert installed_mods().problems == ()
    for section, entries in playable_content(rules).sections.items():
        for key, entry in entries.items():
            assert entry.model_dump() == shipped[section][key].model_dump() | {"name": "Other"}


def test_a_mod_is_read_again_when_its_file_changes():
    install(pike=PIKE, pikeman=PIKEMAN, drill=DRILL)
    assert fields_of("drill", "Pikeman").move == 6
    install(pikeman=PIKEMAN.replace("weapons", "move: 4, weapons"))
    assert fields_of("drill", "Pikeman").move == 4


def test_list_check_and_simulate_know_the_mods(capsys):
    install(pike=PIKE, pikeman=PIKEMAN, drill=DRILL)
    assert main(["check", *map(str, mods_folder().iterdir())]) == 0
    capsys.readouterr()
    assert main(["simulate", "drill", "-n", "1", "--jobs", "1", "--seats", "random,random", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["battles"] == 1


def test_list_shows_a_title_as_text_and_goes_on_past_a_broken_scenario(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("game.files.scenario.reader.SCENARIOS", mods_folder() / "none shipped")
    install(pike=PIKE, pikeman=PIKEMAN, a_raid=DRILL.replace("wolf", "wulf"), drill=DRILL)
    assert main(["list"]) == 0
    shown = capsys.readouterr()
    assert "Drill [/bold] :skull:" in shown.out
    assert 'a_raid.yaml:7: unknown fighter "wulf". Did you mean "wolf"?' in shown.err


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("rules: mythras\nweapons: {longspear: {damage: 9d6}, dagger: {damge: 1}}", ':2: weapon "dagger"'),
        ("rules: mythras\nweapons: [", "this is not valid YAML"),
        ("weapons: {}", "should name its system"),
        ("", "expected fields"),
        ("\0\1\2", "not a YAML text file"),
        ("rules: mythras\nbodies: {humanoid: {locations: {head: {roll: 1-20}}}}", "a roll of 1 strikes"),
    ],
)
def test_a_broken_mod_is_left_out_whole_and_reported_and_the_others_count(text, problem, caplog):
    install(broken=text, pike=PIKE, pikeman=PIKEMAN)
    setup = game.start("broken-ford", seed=1).setup
    assert str(setup.entrants[0].profile.weapons[0].damage) == "1d10+1"
    assert "pikeman" in setup.content.all(Profile)
    for told in (caplog.text, " ".join(setup.assumptions)):
        assert "broken.yaml" in told
        assert problem in told


def test_a_shipped_scenario_that_a_mod_spoils_is_played_without_mods():
    install(giants="rules: mythras\nfighters: {spearman: {cells: 3}}")
    setup = load_scenario("broken-ford")
    assert setup.entrants[0].profile.cells == 1
    assert "Mods are off" in setup.assumptions[-1]


def test_a_mod_cannot_take_the_id_of_a_shipped_scenario(capsys):
    install(pike=PIKE, pikeman=PIKEMAN, **{"broken-ford": DRILL})
    assert load_scenario("broken-ford").title == "The Broken Ford"
    assert main(["check", str(mods_folder() / "broken-ford.yaml")]) == 2
    assert "Rename the file" in capsys.readouterr().err


def test_a_save_opens_after_its_mod_is_gone(tmp_path):
    install(pike=PIKE, pikeman=PIKEMAN, drill=DRILL)
    game.start("drill", seed=1).save(tmp_path / "save.json")
    for path in mods_folder().iterdir():
        path.unlink()
    assert game.load(tmp_path / "save.json").setup.entrants[0].profile.weapons[0].id == "pike"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_roster_can_be_played_as_it_is(system, tmp_path):
    stock = next(iter(shipped_content(ruleset(system)).all(Profile)))
    (tmp_path / "mine.yaml").write_text(f"rules: {system}\nfighters: {{Old Tom: {{like: {stock}}}}}")
    entrants = game.start(tmp_path / "mine.yaml", seed=1).setup.entrants
    assert [each.name for each in entrants if each.side == "newcomers"] == ["Old Tom"]
