"""Under every system, a fall is one line of the log with its harm folded beneath."""

import pytest

from game.core.events import Kind, Moment
from game.core.start import begin
from game.rules import SYSTEMS
from game.rules.common.movement import fall
from tests.ui.positions import position


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fall_is_one_moment(system):
    battle = begin(position(system, "P . p", {"P": "spear", "p": "spear"}))
    battle.events = []
    flow = fall(battle, battle.fighters["p"], 2, "falls")
    with pytest.raises(StopIteration):
        question = next(flow)
        while True:
            question = flow.send(question.rolls.totals[-1] // 2 if question.rolls else question.options[-1])
    moment, *after = battle.events
    assert (moment.moment, moment.actor, moment.folded) == (Moment.FALL, "p", False)
    assert any(event.kind is Kind.WOUND for event in after)
    assert all(event.folded != (event.kind is Kind.STATUS) for event in after) and not battle.folding
