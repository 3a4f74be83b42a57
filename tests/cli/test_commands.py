"""list, odds and simulate, and what every command does with bad input."""

import json

import pytest

from game.cli import main
from game.rules import SYSTEMS


def run_json(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_list_describes_the_default_scenario_first_and_a_mirror_for_each_system(capsys):
    rows = run_json(capsys, "list")
    ford = {"id": "broken-ford", "rules": "mythras", "grid": "square", "objective": "defeat", "fighters": 8}
    assert ford.items() <= rows[0].items()
    mirrors = {row["rules"]: row["fighters"] for row in rows if row["id"] == f"mirror-{row['rules']}"}
    assert mirrors == dict.fromkeys(SYSTEMS, 8)
    assert "hex" in {row["grid"] for row in rows}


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
