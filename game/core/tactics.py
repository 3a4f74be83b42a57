"""What a system tells the computer's players: what each fighter amounts to, and what each option is worth.

All worth is in one unit: the share of putting a foe out of the fight. A sure blow that ends a foe is 1.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.core.content import Profile
from game.core.map.grid import Cell
from game.core.questions import Option

Traits = dict[str, float]
"""Named figures about an option, whose weights are learned. One that is left out is 0."""


class Appraisal(NamedTuple):
    option: Option
    worth: float
    """At 0 or below, it is only for when there is nowhere better to walk."""
    reason: str
    """One sentence, for a player who asks for a hint."""
    foe: str | None = None
    """At whose expense, so that a player can weigh one enemy against another."""
    immediate: bool = False
    """Whether its worth shows in the position once the action is over, so that a search can judge it."""
    ends_at: Cell | None = None
    """Where it takes the fighter, if the option has no route to say so."""


class Measure(NamedTuple):
    """A fighter's worth and ways. Might and toughness are on the system's own scale: only ratios count."""

    might: float
    """The harm that it deals in a round."""
    toughness: float
    """The harm that it can take when fresh."""
    fitness: float
    """How much of that is left, from 1 down to 0."""
    reach: int
    lunge: int
    """From how many cells away it can come and strike first."""
    range: int = 0
    """The cells at which it shoots well, if that is how it would rather fight."""
    haste: int = 0
    """The distance from which running is better than walking; 0 if it never is."""
    poise: float = 1.0
    """What passing fortunes, such as lying prone or having points in hand, do to its strength."""
    nimble: bool = False
    """Whether it can fly, climb or leap to where no walk leads."""
    spent: bool = False
    """Whether it has lost the means to end a fight, as one both exhausted and disarmed has."""
    striker: bool = False
    """Whether it is of the kind that a party counts on for damage, as a rogue or a ranger is."""
    surprised: bool = False
    """Whether it has been caught unready, and will strike no blow in this round."""

    @property
    def stride(self) -> int:
        """The cells that it covers in one move."""
        return max(1, self.lunge - self.reach)

    @property
    def strength(self) -> float:
        return sqrt(self.might * self.toughness * self.fitness)


@dataclass(frozen=True, slots=True)
class Piece:
    """A fighter as a player weighs it."""

    id: str
    name: str
    side: str
    profile: Profile
    cell: Cell
    cells: tuple[Cell, ...]
    friendly: bool
    hidden: bool
    measure: Measure
