"""What a combat system supplies. Everything outside `game.rules` knows a system only through this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from game.core.battle import Battle, Fighter, Status
from game.core.content import Entry, Schema
from game.core.dice import Formula
from game.core.editing import Poser
from game.core.explanations import Explainer
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Legend, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question
from game.core.rng import Rng
from game.core.setup import Entrant, Setup
from game.core.storage import clone
from game.core.tactics import Tactics
from game.core.view import Condition, Figure, Mark, Sheet, Slot
from game.core.wear import Wear

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)

_GUESSING_RADIUS = 2


@dataclass(frozen=True, slots=True)
class Verb:
    """A button of the action bar."""

    id: str
    label: str
    icon: str
    """A name from Material Design Icons 7."""
    help: str
    common: bool = False
    """Keeps its place on the bar, greyed, when it is not on offer."""


@dataclass(frozen=True, slots=True)
class Harm:
    """Hurt that comes from the field rather than a fighter. Each system prices it."""

    cause: str
    """ "fall", or a hazard such as "fire"."""
    severity: int = 1
    """For a fall, the levels dropped. Otherwise 1 is like a light weapon's blow and 3 like a giant's."""


class Ruleset(ABC, Generic[B, F]):
    """A ruleset holds no state of its own. Only flows change a battle; every other method just reads it.

    `suggest`, `forecast` and `matchup` must not depend on what the asking side cannot know.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    round_name: ClassVar[str] = "Round"
    legend: ClassVar[Legend]
    verbs: ClassVar[tuple[Verb, ...]]
    tactics: ClassVar[Tactics[Any, Any]]
    """Its valuation of fighters and options, for the computer's players."""
    referee: ClassVar[Explainer[Any, Any]]
    poser: ClassVar[Poser[Any, Any, Any]]
    """Its reasons for how a position stands, and what may be set by hand in one."""

    sections: ClassVar[tuple[type[Entry], ...]]
    """Its content, each kind after those that it refers to. One of them extends `Profile`."""
    table_rules: ClassVar[type[Schema]] = Schema
    """Optional rules, as boolean fields with titles and descriptions."""
    situation: ClassVar[type[Schema]] = Schema
    """What a scenario may say under this system alone, such as who is surprised."""
    wear: ClassVar[type[Wear]]
    """What a survivor brings into another battle."""

    battle_type: type[B]
    fighter_type: type[F]

    # Play

    def begin(self, setup: Setup) -> B:
        fighters = {entrant.id: self.enlist(setup, entrant) for entrant in setup.entrants}
        for entrant in setup.entrants:
            if entrant.wear:
                self.wear.model_validate(entrant.wear).weigh_on(fighters[entrant.id])
        for steed in fighters.values():
            if steed.carrying:
                rider = fighters[steed.carrying]
                rider.carried_by, rider.size = steed.id, steed.size
        return self.battle_type(setup=setup, fighters=fighters, features={f.id: f for f in setup.features})

    def enlist(self, setup: Setup, entrant: Entrant) -> F:
        """A fresh fighter. Extend it to fill in hit points and gear from the profile."""
        return self.fighter_type(
            id=entrant.id,
            name=entrant.name,
            side=entrant.side,
            profile=entrant.profile,
            cell=entrant.cell,
            size=entrant.profile.cells,
            facing=entrant.facing,
            status=Status.AWAITED if entrant.arrives else Status.FIGHTING,
            hero=entrant.hero,
            hidden=entrant.hidden,
            steed=entrant.carrying is not None,
            carrying=entrant.carrying,
        )

    @abstractmethod
    def step(self, battle: B) -> Flow[None]:
        """Play one action with its reactions, one declaration, one pick of who acts, or upkeep."""

    @abstractmethod
    def admit(self, battle: B, fighter: F) -> Flow[None]:
        """Give a place in the turn order to a fighter who has just arrived."""

    @abstractmethod
    def harm(self, battle: B, fighter: F, harm: Harm) -> Flow[None]: ...

    @abstractmethod
    def blow(self, battle: B, fighter: F) -> Formula:
        """What one action spent hacking at an object deals, on a scale where a sword gives about 1d8."""

    def settle(self, battle: B) -> None:
        """Bring whatever follows from positions up to date, after someone was moved from outside a rule."""

    # Advice

    @abstractmethod
    def suggest(self, battle: B, question: Question) -> Option:
        """A sound answer by rule of thumb. Standing orders, details and the recruit's reactions use it."""

    @abstractmethod
    def forecast(self, battle: B, question: Question, option: Option) -> Forecast | None: ...

    @abstractmethod
    def matchup(self, battle: B, attacker: F, target: F) -> Forecast | None:
        """The attacker's usual attack from where both stand, were it its turn; None if it has none."""

    @abstractmethod
    def why_not(self, battle: B, fighter: F, verb: str) -> str:
        """Why the fighter is not offered this verb; empty if it is."""

    def budget(self, setup: Setup) -> str:
        """How hard the system's own yardstick says this encounter is, if it has one."""
        return ""

    # Panels

    @abstractmethod
    def order(self, battle: B, side: str | None) -> Iterable[Slot]: ...

    @abstractmethod
    def sheet(self, battle: B, fighter: F, side: str | None) -> Sheet:
        """The fighter as `side` sees it. None stands for an onlooker, who knows nobody's secrets."""

    @abstractmethod
    def figure(self, battle: B, fighter: F) -> Figure:
        """How to draw it. The view adds its mount."""

    def marks(self, battle: B, side: str | None) -> Iterable[Mark]:
        return ()

    def surroundings(self, battle: B) -> Iterable[Condition]:
        return ()

    @abstractmethod
    def aftermath(self, battle: B, fighter: F) -> Iterable[str]:
        """What the days after the fight hold for it: scars, healing time, repairs."""

    # Overlays

    @abstractmethod
    def reach(self, battle: B, fighter: F) -> Iterable[Zone]: ...

    @abstractmethod
    def links(self, battle: B) -> Iterable[Link]: ...

    @abstractmethod
    def shelter(self, battle: B, shooter: F, cell: Cell) -> Shelter:
        """The cover that whoever stands in `cell`, or else a person, has from the shooter."""

    @abstractmethod
    def danger(self, battle: B, fighter: F) -> Danger: ...

    def suppose(self, battle: B, fighter: F, cell: Cell) -> B:
        """A copy in which the fighter has walked to `cell`."""
        supposed = clone(battle)
        supposed.place(supposed.fighters[fighter.id], cell)
        self.settle(supposed)
        return supposed

    # Secrets and soundness

    def conceal(self, battle: B, side: str, guesses: Rng) -> None:
        """Replace whatever `side` cannot know with guesses. Extend it for a system's own secrets."""
        for fighter in battle.fighters.values():
            if fighter.on_board and not fighter.carrying and not battle.visible(fighter, side):
                start = next((e.cell for e in battle.setup.entrants if e.id == fighter.id), fighter.cell)
                places = [
                    cell
                    for cell in (start, *battle.board.grid.within(start, _GUESSING_RADIUS))
                    if battle.board.fits(cell, fighter.size)
                    and all(battle.occupant(part) in (None, fighter) for part in battle.cells(fighter, cell))
                ]
                battle.place(fighter, guesses.choice(places or [fighter.cell]))

    def misfits(self, setup: Setup) -> Iterable[str]:
        """What the scenario's situation gets wrong about the rest of it, such as a side that is not there."""
        return ()

    def faults(self, battle: B) -> Iterable[str]:
        """Broken invariants of a state between steps. Extend it with a system's own."""
        taken: dict[Cell, str] = {}
        for fighter in battle.fighters.values():
            if fighter.holds_ground:
                for cell in battle.cells(fighter):
                    if cell not in battle.board or battle.board[cell].blocks_movement:
                        yield f"{fighter.id} stands in a wall at {cell}"
                    if taken.setdefault(cell, fighter.id) != fighter.id:
                        yield f"{fighter.id} and {taken[cell]} share {cell}"
