"""`spearwall play` and its flags, as far as they go without a window."""

import argparse
import os
import subprocess
import sys

import pytest

import game
from game.cli import main, play
from game.files.errors import BadInput
from game.files.scenario.parties import Party, write_party
from game.rules import ruleset
from tests.skirmish.drafts import member


def match_for(*words):
    parser = argparse.ArgumentParser()
    play.add_arguments(parser)
    return play.match_from(parser.parse_args(words))


def test_with_no_flags_a_person_meets_the_veteran_at_the_ford():
    match = match_for()
    assert match.setup.scenario == "broken-ford"
    assert list(match.seats.values()) == ["human", "veteran"]


def test_rules_alone_picks_that_systems_mirror():
    assert match_for("--rules", "beldora").setup.scenario == "mirror-beldora"


def test_seats_seed_dice_and_table_rules_are_passed_on():
    match = match_for("--seats", "random,human", "--seed", "7", "--dice", "manual", "--option", "reach=off")
    assert list(match.seats.values()) == ["random", "human"]
    assert (match.runner.seed, match.runner.manual_dice, match.setup.table_rules.reach) == (7, True, False)


def test_a_save_goes_on_where_it_was_and_may_change_seats(tmp_path):
    saved = game.start("mirror-mythwatch", seed=1)
    saved.save(tmp_path / "battle.json")
    match = match_for(str(tmp_path / "battle.json"), "--seats", "human,random")
    assert match.snapshot() == saved.snapshot()
    assert list(match.runner.players) == [match.sides[1]]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["broken-frod"], 'Did you mean "broken-ford"?'),
        (["missing.json"], "missing.json: no such file"),
        (["missing.json", "--seed", "0"], "--seed is for a new battle"),
        (["--seats", "human"], "has 2 sides"),
        (["broken-ford", "--rules", "mythus"], "under Mythras, not Mythus"),
    ],
)
def test_bad_input_exits_2_and_says_why(words, complaint, capsys):
    assert main(["play", *words]) == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_with_no_display_the_game_says_so():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "game"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_kept_party_takes_the_first_sides_place():
    write_party(Party("Tuesday night", ruleset("mythras"), (member("mythras", "archer", name="Ann"),)))
    setup = match_for("--party", "tuesday night").setup
    assert setup.sides[0].name == "Tuesday night"
    assert [each.name for each in setup.entrants if each.side == setup.sides[0].id] == ["Ann"]


def test_the_flags_of_a_real_table(tmp_path):
    match_for("--dice", "players", "--hide-numbers", "--players", "raiders").save(tmp_path / "save.json")
    match = match_for(str(tmp_path / "save.json"))
    assert match.real_dice.mode == "players"
    assert (match.players_view.hides_numbers, match.players_view.side) == (True, "raiders")
    with pytest.raises(BadInput, match='--players: unknown side "raider"'):
        match_for("--players", "raider")
