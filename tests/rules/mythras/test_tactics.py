"""The veteran spends neither weapons nor points on nothing."""

import pytest

from game.ai.veteran import ranking
from tests.support.mythras import duel, person, skirmish


@pytest.mark.parametrize(("armor", "tempting"), [(0, True), (8, False)])
def test_a_dagger_is_worth_throwing_only_if_it_can_wound(armor, tempting):
    fight = duel(person("dagger", "knife", "dagger"), person("broadsword", natural_armor=armor), "A..d")
    throws = [each.worth for each in fight.vantage.appraise() if each.option.verb == "throw"]
    assert throws
    assert (max(throws) > 0) is tempting


@pytest.mark.parametrize(("points", "answer"), [(3, "keep-up"), (1, "allow")])
def test_keeping_up_is_paid_for_only_with_a_point_left_to_strike(points, answer):
    fight = skirmish(".....\n.dAe.\n.....", A="broadsword", d="broadsword", e="broadsword")
    fight["d"].points = fight["e"].points = points
    assert ranking(fight.restart_step().choose("outmaneuver").vantage)[0].option.id == answer
