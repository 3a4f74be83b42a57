"""A person's deployment as it is arranged: who is picked, what would change, and the way back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.deployment import Posting
from game.core.display.view import Slot, View
from game.core.map.grid import Cell
from game.core.ruleset import Kit
from game.match.audience import Audience, ShownVantage
from game.match.deployment_plan import DeploymentPlan


class DeploymentInput:
    def __init__(self, plan: DeploymentPlan, audience: Audience, show: Callable[[View], None]) -> None:
        self._plans, self._audience, self._show = [plan], audience, show
        self.fighter = next(iter(plan.postings))
        """The one that is picked."""
        self._tried: Cell | None = None
        self._refresh()

    @property
    def plan(self) -> DeploymentPlan:
        return self._plans[-1]

    @property
    def changed(self) -> bool:
        return self.plan.postings != self._plans[0].postings

    @property
    def can_undo(self) -> bool:
        return len(self._plans) > 1

    @property
    def place(self) -> Cell:
        return self._posting.cell

    def pick(self, fighter: str) -> bool:
        """Returns whether it is one that may be deployed."""
        if fighter in self.plan.postings:
            self.fighter = fighter
            self._refresh()
        return fighter == self.fighter

    def pick_next(self) -> None:
        fighters = list(self.plan.postings)
        self.pick(fighters[(fighters.index(self.fighter) + 1) % len(fighters)])

    def try_out(self, cell: Cell | None) -> None:
        """Show the picked fighter there, if it could stand there, without putting it down."""
        if cell != self._tried:
            self._refresh(cell)

    def move(self, cell: Cell) -> str:
        """Returns why it cannot be done, or nothing."""
        moved = self._moved(cell)
        self._adopt(self.plan if isinstance(moved, str) else moved)
        return moved if isinstance(moved, str) else ""

    def turn(self, steps: int) -> None:
        self._amend(facing=(self._posting.facing + steps) % self.vantage.board.grid.directions)

    def face(self, cell: Cell) -> None:
        if cell != self.place:
            self._amend(facing=self.vantage.board.grid.direction(self.place, cell))

    def wield(self, kit: str) -> None:
        self._amend(kit=kit)

    def reset(self) -> None:
        self._adopt(self._plans[0])

    def undo(self) -> None:
        self._plans.pop()
        self._refresh()

    @property
    def _posting(self) -> Posting:
        return self.plan.postings[self.fighter]

    def _amend(self, facing: int | None = None, kit: str = "") -> None:
        now = self._posting
        wanted = Posting(now.cell, now.facing if facing is None else facing, kit or now.kit)
        self._adopt(self.plan.amended(self.fighter, wanted) or self.plan)

    def _moved(self, cell: Cell) -> DeploymentPlan | str:
        place = self.plan.place_over(self.fighter, cell)
        if place is None:
            return f"{self.view.fighter(self.fighter).name} can stand only on the marked ground."
        moved = self.plan.amended(self.fighter, self._posting._replace(cell=place))
        return moved or "Whoever stands there would have no room left in the zone."

    def _adopt(self, plan: DeploymentPlan) -> None:
        if plan.postings != self.plan.postings:
            self._plans.append(plan)
        self._refresh()

    def _refresh(self, tried: Cell | None = None) -> None:
        moved = self._moved(tried) if tried else self.plan
        self._tried = tried
        plan = self.plan if isinstance(moved, str) else moved
        self.vantage = ShownVantage(plan.vantage(self._audience.viewer), self._audience)
        roster = tuple(Slot(each, current=each == self.fighter) for each in self.plan.postings)
        self.view: View = replace(self.vantage.view(), order=roster)
        self.zone = self.plan.zone(self.fighter)
        self.kits: list[Kit] = self.plan.kits(self.fighter)
        self._show(self.view)
