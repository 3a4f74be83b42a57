"""Versus: the draft, the ends, the best of three and the score."""

from random import Random

import pytest

from game.files.errors import BadFile
from game.rules import SYSTEMS
from game.skirmish.versus import (
    Scorebook,
    Series,
    keep_series,
    read_scorebook,
    score_battle,
    scorebook_path,
    write_scorebook,
)


def drafted(system="mythwatch", names=("Ann", "Bo")):
    series, rng = Series.begin(names, system, 450, Random(1)), Random(2)
    while series.picker is not None:
        series = series.picked(rng.choice(series.affordable(series.picker)))
    return series


def after(*winners, book=None, names=("Ann", "Bo")):
    book = (book or Scorebook()).with_series(drafted(names=names))
    for winner in winners:
        book = book.after_battle(winner)
    return book


@pytest.mark.parametrize("system", SYSTEMS)
def test_both_spend_all_that_they_can_and_no_more_and_change_ends(system):
    series = drafted(system)
    for player in (0, 1):
        assert 0 <= 450 - sum(map(series.prices.get, series.band(player))) < min(series.prices.values())
    second = Scorebook(series=series).after_battle(0).series
    for each, ends in ((series, ("west", "east")), (second, ("east", "west"))):
        setup = each.draft().setup()
        for side, end in zip(setup.sides, ends, strict=True):
            assert {e.cell for e in setup.entrants if e.side == side.id} <= set(setup.board.zones[end])


def test_the_richer_picks_next_and_nobody_may_stop_with_no_band():
    series = Series.begin(("Ann", "Bo"), "mythras", 450, Random(1))
    cheapest, *_, dearest = series.prices
    with pytest.raises(ValueError, match="not on offer"):
        series.picked()
    series = series.picked(dearest).picked(cheapest)
    assert series.picker == 1
    assert series.picked().picker == 0
    assert series.picked().picked().picker is None


@pytest.mark.parametrize(
    ("winners", "over", "score"),
    [
        ((0, 1), False, (0, 0)),
        ((1, 1), True, (0, 1)),
        ((None, 0, None), True, (1, 0)),
        ((0, None, 1), True, (0, 0)),
    ],
)
def test_the_best_of_three(winners, over, score):
    book = after(*winners)
    assert (book.series.over, book.score(("Ann", "Bo")).series) == (over, score)


def test_a_pairs_score_is_kept_whoever_sits_first():
    write_scorebook(after(0, 1, 0))
    write_scorebook(after(1, 1, book=read_scorebook(), names=("bo", "ann")))
    score = read_scorebook().score(("Ann", "Bo"))
    assert (score.series, score.battles) == ((2, 0), (4, 1))
    assert read_scorebook().score(("Ann", "Cy")).battles == (0, 0)


def test_a_spoilt_scorebook_is_refused_by_name():
    write_scorebook(after(0))
    scorebook_path().write_text(scorebook_path().read_text().replace("mythwatch", "mythwach"))
    with pytest.raises(BadFile, match=r"versus\.yaml.*mythwach"):
        read_scorebook()


def test_two_windows_keep_each_others_scores():
    first, second = drafted(), drafted(names=("Cy", "Di"))
    score_battle(first, 0)
    keep_series(second)
    score_battle(second, 1)
    book = read_scorebook()
    assert (book.score(("Ann", "Bo")).battles, book.score(("Cy", "Di")).battles) == ((1, 0), (0, 1))
