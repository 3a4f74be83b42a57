"""Who wins, by fighting the position out; and the same answers from `spearwall odds`."""

import json
from pathlib import Path

import pytest

from game.ai.simulation import PackedSeries, Report, Tally, play_battle, play_series
from game.cli import main
from game.lab.duel import duel_result, duel_series
from game.rules import SYSTEMS
from tests.lab.positions import in_battle, opening

RIDER = str(Path(__file__).with_name("rider.yaml"))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_worker_fights_the_same_fight_and_the_position_is_untouched(rules):
    position = opening(rules)
    series, before = duel_series(position), position.vantage.view()
    assert play_battle(PackedSeries.of(series).series(), 3) == play_battle(series, 3)
    assert position.vantage.view() == before


def test_the_fights_begin_with_the_wounds_of_the_position():
    def cripple(battle, vesk, aldric):
        aldric.injuries.stunned = {"head": 99}

    position = in_battle(opening(), cripple)
    series = PackedSeries.of(duel_series(position)).series()
    result = duel_result(position, Tally(series.seats, list(play_series(series, 8))))
    assert [(each.name, each.share) for each in result.wins] == [("Vesk", 1), ("Aldric", 0)]
    assert result.verdict == "Vesk wins most often."


def test_no_winner_is_named_while_the_intervals_overlap():
    fates = {"vesk": set(), "aldric": set()}
    reports = [Report(seats, 3, False, {}, fates) for seats in [(0,)] * 55 + [(1,)] * 40 + [()] * 5]
    result = duel_result(opening(), Tally(["veteran"] * 2, reports))
    assert [each.name for each in result.wins] == ["Vesk", "Aldric", "Nobody"]
    # Wilson's interval for 55 of 100.
    assert (result.wins[0].least, result.wins[0].most) == pytest.approx((0.4524, 0.6439), abs=1e-4)
    assert result.verdict == "Too close to call."


def test_the_command_gives_the_labs_answer(capsys):
    assert main(["odds", RIDER, "-n", "2", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["attack"]["weapon"], answer["attack"]["chances"]["hit"]) == ("Lance", pytest.approx(0.7))
    assert answer["duel"]["fights"] == 2
    assert main(["odds", RIDER, "--fighter", "Aldric", "--rules", "mythwatch"]) == 0
    told = capsys.readouterr().out
    assert told.startswith("Rolf is 7 cells away, and the spear reaches 2.")
    assert "Rolf is on foot" in told


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([RIDER, "--foe", "Aldrik"], 'Did you mean "aldric"'),
        ([RIDER, "--attack", "60"], "either a position"),
        (["--attack", "60"], "either a position"),
    ],
)
def test_the_command_says_what_is_wrong(words, message, capsys):
    assert main(["odds", *words]) == 2
    assert message in capsys.readouterr().err
