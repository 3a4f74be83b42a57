"""Ties are rolled again, but not for ever."""

import pytest

from game.api import Match
from game.core.content import Profile
from game.files.content import shipped_content
from game.rules import SYSTEMS, ruleset
from tests.support.table import setup_from


def mirror(system):
    kind = next(
        p.id for p in shipped_content(ruleset(system)).all(Profile).values() if p.archetype == "spear"
    )
    setup = setup_from(system, "AB\nab", dict.fromkeys("ABab", kind), round_limit=2)
    return Match.begin(setup, {"blue": "recruit", "red": "recruit"}, 1, manual_dice=True)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("end", [min, max])
def test_a_battle_ends_with_dice_that_never_differ(system, end):
    match = mirror(system)
    match.advance()
    for _ in range(2000):
        if not match.over:
            match.answer(end(match.question.rolls.totals))
    assert match.over


@pytest.mark.parametrize(("ties", "order"), [(9, ["red", "blue"]), (10, ["blue", "red"])])
def test_the_dice_decide_until_the_tenth_tie(ties, order):
    match = mirror("beldora")
    for total in [*[7, 7] * ties, 3, 15][:20]:
        match.roll(total)
    assert match.battle.sides == order
