"""When the veteran risks a story by Recovering."""

import pytest

from game.ai import hint
from tests.rules.mythwatch.positions import Fight, person, warrior


def broken(diagram, **fighters):
    wall = "#" * len(diagram)
    return Fight(f"{wall}\n{diagram}\n{wall}", **fighters).given("A", resolve=0).turn_of("A")


@pytest.mark.parametrize(
    ("diagram", "foe", "recovers"),
    [
        ("#AB...a#", person(), False),
        ("#AB....a#", person(), True),
        ("#AB....a#", warrior(weapons=["longbow"]), False),
    ],
)
def test_it_recovers_only_beyond_a_move_and_a_blow_or_a_shot(diagram, foe, recovers):
    fight = broken(diagram, a=foe)
    assert (hint(fight.vantage)[0].verb == "recover") == recovers
    assert fight.vantage.suggest().verb == "recover"


@pytest.mark.parametrize(("left", "recovers"), [(4, True), (5, False)])
def test_the_last_one_down_risks_it_only_if_two_blows_would_win(left, recovers):
    fight = broken("#Aa#").given("a", resolve=left)
    assert any(each.option.verb == "recover" for each in fight.vantage.appraise()) == recovers
