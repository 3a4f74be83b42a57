"""The state that every system shares. Each extends `Battle` with its own.

Between steps all of it is plain data: numbers, text, enums, tuples, lists, dicts with text keys,
dataclasses of those, and `Ref` fields for content. No sets, since their order differs between processes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from game.core.events import Event, Kind
from game.core.features import Feature, furnished
from game.core.fighter import FIGHTING, Fighter, Status
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import Sighting, best_sight, sight
from game.core.map.terrain import Terrain
from game.core.objectives import Ledger, Outcome
from game.core.questions import Habit
from game.core.refereeing import Lighting
from game.core.setup import Setup
from game.core.storage import Unsaved
from game.core.timed_events import BorderChange, GroundChange, changed_ground, with_border_changes

_STATUS_NEWS = {
    Status.FIGHTING: ("is in the fight", ""),
    Status.DOWN: ("is down", "Down"),
    Status.DEAD: ("dies", "Slain"),
    Status.SURRENDERED: ("surrenders", "Surrenders"),
    Status.FLED: ("flees the field", "Flees"),
}


F = TypeVar("F", bound=Fighter)


@dataclass(kw_only=True, eq=False)
class Battle(Generic[F]):
    setup: Unsaved[Setup]
    fighters: dict[str, F]
    """A subclass declares this again with its own fighter type, so that saves can restore them."""
    round: int = 0
    features: dict[str, Feature] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    outcome: Outcome | None = None
    deploying: bool = False
    deployment_answers: int = 0
    """How many answers deployment took. Seats leave them out of the count that seeds their choices."""
    standoff: tuple[str, ...] = ()
    """The sides that may not be struck yet, since they have given no order."""
    amended: bool = False
    lighting: Lighting | None = None
    ground_changes: tuple[GroundChange, ...] = ()
    border_changes: tuple[BorderChange, ...] = ()
    """Whether the referee has changed anything, and what they have made of the light, ground and walls."""
    board: Unsaved[Board] = field(init=False, default=None)  # type: ignore[assignment]
    """The setup's board under today's features and timed events."""
    events: Unsaved[list[Event]] = field(default_factory=list)
    """Those of the step in progress."""
    silent: Unsaved[bool] = False
    """A copy for search keeps no events."""
    folding: Unsaved[bool] = False
    """Whether what is told now is a detail of a moment."""
    confiding: Unsaved[tuple[str, ...]] = ()
    """Those whom the amendment in progress is about. While one is a secret, so is all that is told."""
    conceded: Unsaved[str | None] = None
    """The side that gave up during this step, which is then the last."""
    habits: Unsaved[Callable[[Fighter, str], Habit] | None] = None
    """Only the copy that forecasts are made from knows who sits where."""

    migrations: ClassVar[Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {}
    """By a save's format version: what turns this system's stored state into that of the next version."""
    former_table_rules: ClassVar[Mapping[str, bool]] = {}
    """How a save that is older than a table rule was played, where that is not the rule's default."""

    def __post_init__(self) -> None:
        board = with_border_changes(self.setup.board.altered(self.changed_ground()), self.border_changes)
        self.board = furnished(board, self.features.values())

    def changed_ground(self) -> dict[Cell, Terrain]:
        """What timed events and the referee have made of the map."""
        return changed_ground(self.setup.timed_events, self.setup.board, self.round, self.ground_changes)

    def change_ground(self, change: GroundChange) -> None:
        self.ground_changes = (*(each for each in self.ground_changes if each.cell != change.cell), change)
        self.lay_ground()

    def change_border(self, change: BorderChange) -> None:
        others = (each for each in self.border_changes if each.between != change.between)
        self.border_changes = (*others, change)
        self.lay_ground()

    @property
    def in_suspense(self) -> bool:
        """Whether victory must wait, as it does between blows that land together."""
        return False

    def habit(self, fighter: Fighter, kind: str) -> Habit:
        """How a forecast should expect this kind of reaction to be answered."""
        return self.habits(fighter, kind) if self.habits else Habit.SUGGESTED

    def tell(
        self,
        kind: Kind,
        text: str = "",
        detail: str = "",
        actor: Fighter | None = None,
        target: Fighter | None = None,
        **more: Any,
    ) -> None:
        """Record an event. `more` fills the other fields of `Event`."""
        if self.silent or (self.conceded and kind is Kind.NOTE):
            return  # The passes that wind up a conceded battle are nobody's choice.
        for subject in self.confiding:
            if not self.known(self.fighters[subject], None):
                more.setdefault("only_for", self.fighters[subject].side)
        if target and target.hidden:
            more.setdefault("only_for", target.side)
        if actor and actor.hidden and not (target and self.hostile(actor, target)):
            more.setdefault("only_for", actor.side)
        if self.folding and kind is not Kind.STATUS:
            more.update(folded=True, moment=None)
        self.events.append(
            Event(kind, text, detail, actor.id if actor else None, target.id if target else None, **more)
        )

    @contextmanager
    def details(self) -> Iterator[None]:
        """Fold all that is told meanwhile under the moment just told, except who leaves the fight."""
        before, self.folding = self.folding, True
        yield
        self.folding = before

    def set_status(self, fighter: F, status: Status, why: str = "") -> None:
        if fighter.status is not status:
            fighter.status = status
            fighter.hidden &= fighter.fighting
            fighter.kept_hidden &= fighter.hidden
            news, callout = _STATUS_NEWS[status]
            self.tell(Kind.STATUS, f"{fighter.name} {news}", why, fighter, callout=callout, status=status)
            if not fighter.hidden:
                self.reveal(fighter)

    def place(self, fighter: Fighter, cell: Cell) -> None:
        """Put a fighter in a cell, together with its mount or rider."""
        fighter.cell = cell
        if partner := fighter.carried_by or fighter.carrying:
            self.fighters[partner].cell = cell

    def with_partner(self, fighter: F) -> list[F]:
        """The fighter, and its mount or rider if it has one."""
        partner = fighter.carried_by or fighter.carrying
        return [fighter, self.fighters[partner]] if partner else [fighter]

    def reveal(self, fighter: F, why: str = "") -> None:
        """A rider and its mount are seen together or not at all."""
        found = [each for each in self.with_partner(fighter) if each.hidden]
        for each in found:
            each.hidden = each.kept_hidden = False
        for each in found:
            news = f"{each.name} comes into view"
            self.tell(Kind.REVEAL, news, why, each, callout="Revealed", deed="came into view")

    def change_feature(self, feature: Feature, **changes: object) -> None:
        changed = self.features[feature.id] = feature.model_copy(update=changes)
        if changed.blocks != feature.blocks:
            self.lay_ground()

    def lay_ground(self) -> None:
        """Make the board afresh, after something on it has changed."""
        self.__post_init__()

    def hostile(self, a: Fighter, b: Fighter) -> bool:
        return b.side not in self.setup.camps[a.side]

    def visible(self, fighter: Fighter, side: str | None) -> bool:
        """Whether `side` knows where the fighter is. None stands for an onlooker."""
        return fighter.on_board and (not fighter.hidden or self.setup.confides(fighter.side, side))

    def known(self, fighter: Fighter, side: str | None) -> bool:
        """Whether `side` knows of the fighter at all, on the board or off it."""
        secret = fighter.hidden or fighter.status is Status.AWAITED
        return not fighter.removed and (not secret or self.setup.confides(fighter.side, side))

    def foes(self, fighter: Fighter) -> list[F]:
        """Enemies still fighting, hidden or not."""
        camp = self.setup.camps[fighter.side]
        return [f for f in self.fighters.values() if f.status is FIGHTING and f.side not in camp]

    def known_foes(self, fighter: Fighter) -> list[F]:
        camp = self.setup.camps[fighter.side]
        return [
            f for f in self.fighters.values() if f.side not in camp and f.status is FIGHTING and not f.hidden
        ]

    def friends(self, fighter: Fighter) -> list[F]:
        """Allies still fighting, without the fighter itself."""
        camp = self.setup.camps[fighter.side]
        return [f for f in self.fighters.values() if f.fighting and f.side in camp and f is not fighter]

    def cells(self, fighter: Fighter, at: Cell | None = None) -> tuple[Cell, ...]:
        """The cells that it fills, or would fill `at` another anchor."""
        anchor = at or fighter.cell
        return (anchor,) if fighter.size == 1 else self.board.grid.footprint(anchor, fighter.size)

    def occupant(self, cell: Cell) -> F | None:
        for f in self.fighters.values():
            if (f.cell == cell if f.size == 1 else cell in self.cells(f)) and f.holds_ground:
                return f
        return None

    def gap(self, a: Fighter, b: Fighter, at: Cell | None = None) -> int:
        """`Board.gap` between their nearest cells, with `a` perhaps `at` another place. Neighbours have 1."""
        gap = self.board.gap
        if a.size == b.size == 1:
            return gap(at or a.cell, b.cell)
        return min(gap(mine, theirs) for mine in self.cells(a, at) for theirs in self.cells(b))

    def cells_apart(self, a: Fighter, b: Fighter, at: Cell | None = None) -> int:
        """The same on the flat, whatever their heights and whatever stands between them."""
        distance = self.board.grid.distance
        if a.size == b.size == 1:
            return distance(at or a.cell, b.cell)
        return min(distance(mine, theirs) for mine in self.cells(a, at) for theirs in self.cells(b))

    def metres(self, a: Fighter, b: Fighter) -> float:
        return min(self.board.metres(mine, theirs) for mine in self.cells(a) for theirs in self.cells(b))

    def sight(self, viewer: Fighter, target: Fighter) -> Sighting:
        if viewer.size == target.size == 1:
            return sight(self.board, viewer.cell, target.cell)
        return best_sight(self.board, self.cells(viewer), self.cells(target))

    def faults(self) -> Iterator[str]:
        """The invariants that it breaks, as a state between steps."""
        taken: dict[Cell, str] = {}
        for fighter in self.fighters.values():
            for cell in self.cells(fighter) if fighter.on_board else ():
                if cell not in self.board:
                    yield f"{fighter.id} is off the board at {cell}"
                elif fighter.holds_ground and self.board[cell].blocks_movement:
                    yield f"{fighter.id} stands in a wall at {cell}"
                elif fighter.holds_ground and taken.setdefault(cell, fighter.id) != fighter.id:
                    yield f"{fighter.id} and {taken[cell]} share {cell}"
            if fighter.carrying and fighter.on_board:
                rider = self.fighters[fighter.carrying]
                if (rider.carried_by, rider.cell, rider.size) != (fighter.id, fighter.cell, fighter.size):
                    yield f"{fighter.id} is not under its rider"
                if rider.hidden != fighter.hidden:
                    yield f"only one of {fighter.id} and its rider is hidden"
        yield from self.setup.rules.play.faults(self)
