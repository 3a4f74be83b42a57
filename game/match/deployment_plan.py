"""A side's deployment while it is still being arranged, in any order, on a copy of the battle."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.deployment import DEPLOY, Posting, deployable, kits_of, places_for, post, posting, zone_of
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.questions import Option, Question
from game.core.ruleset import Kit
from game.core.storage import clone
from game.match.timeline import Timeline
from game.match.vantage import Vantage


class DeploymentPlan:
    """It never changes: `amended` gives another. `answer` turns it into answers to the real questions."""

    def __init__(self, timeline: Timeline, side: str, arranged: Battle[Any] | None = None) -> None:
        self.side, self._timeline = side, timeline
        self._battle = arranged or _as_known(timeline.battle, side)
        self._own = deployable(self._battle, side)
        self.postings = {fighter.id: posting(self._battle, fighter) for fighter in self._own}

    def vantage(self, viewer: str | None) -> Vantage:
        """On the battle as it would begin."""
        settled = clone(self._battle)
        settled.setup.rules.play.settle(settled)
        return Vantage(self._timeline, viewer, settled)

    def zone(self, fighter: str) -> frozenset[Cell]:
        """Every cell that the fighter could fill."""
        mover = self._battle.fighters[fighter]
        return frozenset(cell for place in self._places(fighter) for cell in self._battle.cells(mover, place))

    def place_over(self, fighter: str, cell: Cell) -> Cell | None:
        """The place in which the fighter would fill this cell, if it has one."""
        mover, span = self._battle.fighters[fighter], self._battle.board.grid.span
        over = (place for place in self._places(fighter) if cell in self._battle.cells(mover, place))
        return min(over, key=lambda place: span(place, cell), default=None)

    def kits(self, fighter: str) -> list[Kit]:
        return kits_of(self._battle, self._battle.fighters[fighter])

    def amended(self, fighter: str, wanted: Posting) -> DeploymentPlan | None:
        """None if that would leave a friend with no room in its zone."""
        battle = clone(self._battle)
        own = deployable(battle, self.side)
        post(battle, battle.fighters[fighter], wanted, own)
        moved = (each for each in own if each.cell != self.postings[each.id].cell)
        fits = all(each.cell in zone_of(battle, each) for each in moved)
        return DeploymentPlan(self._timeline, self.side, battle) if fits else None

    def answer(self, question: Question | None) -> Option | None:
        """The option that comes nearest to the plan; None if the question is not one of this deployment."""
        if not (question and DEPLOY.matches(question) and question.side == self.side):
            return None
        wanted = self.postings[question.fighter or ""]
        return max(
            question.options, key=lambda o: sum(a == b for a, b in zip(o.payload, wanted, strict=True))
        )

    def _places(self, fighter: str) -> list[Cell]:
        return places_for(self._battle, self._battle.fighters[fighter], self._own)


def _as_known(battle: Battle[Any], side: str) -> Battle[Any]:
    """A copy without hidden foes, so that trying a place cannot find them out."""
    known = clone(battle)
    for fighter in known.fighters.values():
        if fighter.on_board and not known.visible(fighter, side):
            fighter.status = Status.AWAITED
    return known
