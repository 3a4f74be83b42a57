"""The measure of what reach is worth."""

import pytest

from tools.reach import difference, play

SPEAR_AND_KNIFE = """
title: Spear and knife
rules: mythras
diagram: .....
sides:
  - {name: Spear, fighters: [{is: spearman, at: [0, 0]}]}
  - {name: Knife, fighters: [{is: footpad, at: [2, 0]}]}
"""


def test_the_interval_is_that_of_newcombe_s_worked_example():
    """Nine of ten against three of ten, in Statistics in Medicine 17 (1998), 873-890."""
    assert difference(9, 3, 10) == pytest.approx((0.6, 0.1705, 0.8090), abs=5e-5)


def test_the_knife_has_to_close_only_with_the_rule_on(tmp_path):
    (path := tmp_path / "duel.yaml").write_text(SPEAR_AND_KNIFE)
    on, off = (play(str(path), 3, 0, 1, reach=reach).choices for reach in (True, False))
    assert on["change-range"] > 0 and "change-range" not in off
