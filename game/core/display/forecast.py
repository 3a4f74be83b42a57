"""The exact odds of an option, as plain values."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.core.dice import Distribution
from game.core.display.view import Tone


@dataclass(frozen=True, slots=True)
class Chance:
    key: str
    """A stable name for programs, such as "hit" or "serious-wound"."""
    label: str
    probability: float
    note: str = ""
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True, slots=True)
class Forecast:
    title: str
    headline: Chance
    """The chance that the roll succeeds. Its note gives the target number and modifiers."""
    target: str | None = None
    assumes: str = ""
    """The defence that these figures assume, or why there can be none."""
    outcomes: tuple[Chance, ...] = ()
    """Exclusive results that add up to 1."""
    chances: tuple[Chance, ...] = ()
    """Other figures worth knowing, which may overlap."""
    damage: Distribution = field(default_factory=dict)
    """What a hit rolls, before armour."""
    damage_label: str = ""
    expected_damage: float = 0.0
    """What gets through on average, misses and defences counted."""
    covered: tuple[str, ...] = ()
    """The target's body parts that cover or a ward protects."""
    notes: tuple[str, ...] = ()
    lead: Chance | None = None
    """What to show large where the headline would mislead, such as the chance to hurt someone in cover."""
    otherwise: tuple[Chance, ...] = ()
    """The same odds should the defender not do what `assumes` says, as "Hit if the wolf does not evade"."""
    weapon: str = ""
    """The name of what an attack is made with."""

    @property
    def foremost(self) -> Chance:
        """The one large number."""
        return self.lead or self.headline

    def chance(self, key: str) -> float:
        for chance in (self.headline, self.foremost, *self.outcomes, *self.chances, *self.otherwise):
            if chance.key == key:
                return chance.probability
        raise KeyError(key)
