"""Random battles with what the shared harness leaves out: ambush, the hidden, the large, riders and fire."""

import pytest

from game.api import Match
from game.core.questions import Role
from tests.rules.mythus.positions import changed
from tests.rules.test_random_play import check_panels, check_position, questions
from tests.support.table import setup_from

FIELD = """
    A . . = . . . a
    B . ! . . " b .
    . . . . ^ . . .
    C . . . . c . .
    D . . . . . . .
    . . . . . . . d
"""
COMPANY = {
    "A": "mage",
    "B": "florentine",
    "C": {"is": "spearman", "rides": "wolf"},
    "D": {"is": "archer", "hidden": True},
    "a": "priest",
    "b": {"is": "cutthroat", "hidden": True},
    "c": changed("ogre", cells=2),
    "d": {"is": "crossbowman", "arrives": 2},
}


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seed", range(2))
def test_an_ambush_among_odd_company_keeps_every_invariant(grid, seed):
    situation = {"surprise": {"Red": "roll"}, "sheathed": ["a", "c"], "prone": ["a"], "dark": True}
    setup = setup_from("mythus", FIELD, COMPANY, grid=grid, round_limit=6, situation=situation)
    match = Match.begin(setup, {}, seed)
    for number, _ in enumerate(questions(match, seed)):
        check_position(match)
        question = match.question
        assert question.role is Role.ACTION or all(option.hint for option in question.options)
        if number % 10 == 0:
            check_panels(match)
            assert match.imagine(question.side, seed=number).view(question.side) == match.view(question.side)
    assert match.over
