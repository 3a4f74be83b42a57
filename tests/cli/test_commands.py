"""list, odds and simulate, and what every command does with bad input."""

import json
from functools import cache
from importlib.metadata import PackageNotFoundError

import pytest

from game.cli import listing, main
from game.files.folders import MAPS
from game.rules import SYSTEMS
from tests.files.test_creature_import import ENEMIES
from tests.files.tiled.sample_maps import layer, tile, tileset, write_map


def run_json(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.fixture(scope="module")
def scenarios_read_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(listing, "_row", cache(listing._row))
        yield


@pytest.mark.usefixtures("scenarios_read_once")
def test_list_describes_the_default_scenario_first_and_a_mirror_for_each_system(capsys):
    rows = run_json(capsys, "list")
    ford = {"id": "broken-ford", "rules": "mythras", "grid": "square", "objective": "defeat", "fighters": 10}
    assert ford.items() <= rows[0].items()
    mirrors = {row["rules"]: row["fighters"] for row in rows if row["id"] == f"mirror-{row['rules']}"}
    assert mirrors == dict.fromkeys(SYSTEMS, 8)
    assert "hex" in {row["grid"] for row in rows}


@pytest.mark.usefixtures("scenarios_read_once")
@pytest.mark.parametrize(("width", "titled"), [(80, False), (140, True)])
def test_list_fits_the_terminal_with_a_whole_line_for_each_scenario(width, titled, monkeypatch, capsys):
    rows = run_json(capsys, "list")
    monkeypatch.setenv("COLUMNS", str(width))
    assert main(["list"]) == 0
    for line, row in zip(capsys.readouterr().out.splitlines()[1:], rows, strict=True):
        assert {row["id"], row["rules"], row["objective"]} <= set(line.split())
        assert len(line) <= width and (row["title"] in line) == titled


def test_odds_follow_the_differential_table(capsys):
    # 65%: critical .07, success .58, failure .33, fumble .02. 60%: .06, .54, .38, .02.
    effects = run_json(capsys, "odds", "--attack", "65", "--parry", "60%")["effects"]
    assert effects["attacker"] == pytest.approx(
        [0.07 * 0.54 + 0.58 * 0.38, 0.07 * 0.38 + 0.58 * 0.02, 0.07 * 0.02]
    )
    assert effects["defender"] == pytest.approx(
        [0.06 * 0.58 + 0.54 * 0.33, 0.06 * 0.33 + 0.54 * 0.02, 0.06 * 0.02]
    )
    assert effects["neither"] == pytest.approx(0.07 * 0.06 + 0.58 * 0.54 + 0.35 * 0.40)


def test_simulate_accounts_for_every_battle_whatever_the_number_of_jobs(capsys):
    words = ("simulate", "mirror-mythras", "-n", "4", "--seats", "recruit,random", "--swap", "--seed", "3")
    alone, together = run_json(capsys, *words, "--jobs", "1"), run_json(capsys, *words, "--jobs", "2")
    assert alone == together
    assert sum(alone["wins"]) + alone["draws"] == alone["battles"] == 4
    assert alone["wins"][0] > alone["wins"][1]
    assert alone["choices"]["attack"] > 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate broken-fjord", 'Did you mean "broken-ford"'),
        ("simulate missing.yaml", "missing.yaml: no such file"),
        ("simulate broken-ford --seats recruit", "has 2 sides"),
        ("simulate broken-ford --seats human,recruit", "computer seats"),
        ("simulate broken-ford --seats recruit,wizard", 'unknown seat "wizard"'),
        ("simulate broken-ford -n 0", "from 1 to"),
        ("simulate broken-ford --option reach=maybe", "=on or =off"),
        ("simulate broken-ford --map nowhere.tmx", "nowhere.tmx: no such file"),
        ("odds --attack lots --parry 60", "whole number"),
        ("conquer", "invalid choice"),
        ("simulate broken-ford --option raech", 'Did you mean "reach"'),
        ("play --rules mithras", 'Did you mean "mythras"'),
        ("lab --rules mithras", 'Did you mean "mythras"'),
    ],
)
def test_bad_input_exits_2_with_a_message_and_no_traceback(words, message, capsys):
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    printed = capsys.readouterr()
    assert (status, printed.out) == (2, "")
    assert message in printed.err


def test_a_value_error_of_the_games_own_is_reported_and_not_blamed_on_the_input(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.odds.effect_odds", lambda *_: max(()))
    assert main(["odds", "--attack", "65", "--parry", "60"]) == 1
    assert "A report is in" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["lab"], ["simulate", "broken-ford"]])
def test_a_map_of_nothing_but_walls_is_bad_input(command, tmp_path, capsys):
    path = write_map(tmp_path, tileset(tile(0, terrain="wall")), layer([[1] * 6] * 6), width=6, height=6)
    assert main([*command, "--map", str(path)]) == 2
    assert "map" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["play"], ["simulate"], ["render", "-o", "unwritten.png"]])
def test_a_party_or_an_export_given_as_a_scenario_is_pointed_the_right_way(command, tmp_path, capsys):
    (party := tmp_path / "us.yaml").write_text("party: Us\nrules: mythras\nfighters: [archer]\n")
    for path, advice in ((party, "--party"), (ENEMIES, "spearwall import")):
        assert main([*command, str(path)]) == 2
        assert advice in capsys.readouterr().err


def test_a_map_given_as_a_scenario_is_pointed_to_its_flag(capsys):
    assert main(["play", str(MAPS / "cave.tmx")]) == 2
    assert "--map" in capsys.readouterr().err


def test_an_import_replaces_an_earlier_one_but_not_a_party(tmp_path):
    words = ["import", str(ENEMIES), "-o", str(path := tmp_path / "us.yaml")]
    assert (main(words), main(words)) == (0, 0)
    path.write_text(party := "party: Us\nrules: mythras\nfighters: [archer]\n")
    assert (main(words), path.read_text()) == (2, party)


def test_a_checkout_that_is_not_installed_runs_and_says_so(monkeypatch, capsys):
    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr("game.files.release.version", missing)
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == "spearwall (not installed)\n"
