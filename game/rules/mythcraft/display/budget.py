"""How hard an encounter is: total Monster Level against the party's total character level."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from game.core.display.view import Tone
from game.core.setup import Setup
from game.core.sides import Entrant
from game.rules.mythcraft.content import Character, Situation

LEVELS_PER_MONSTER_LEVEL = 2
ONE_SIDED_HAZARD = 1.25


@dataclass(frozen=True)
class Budget:
    party_levels: float
    monster_levels: float
    one_sided_hazard: bool

    @property
    def threat(self) -> float:
        return self.monster_levels * (ONE_SIDED_HAZARD if self.one_sided_hazard else 1)

    @property
    def rating(self) -> tuple[str, Tone]:
        ratio = self.threat / self.party_levels
        if ratio >= 1:
            return "Survival unlikely", Tone.BAD
        if ratio > 3 / 4:
            return "Deadly", Tone.BAD
        if ratio > 1 / 2:
            return "Hard", Tone.WARNING
        return ("Balanced", Tone.NEUTRAL) if ratio == 1 / 2 else ("Easy", Tone.GOOD)

    @property
    def working(self) -> str:
        hazard = f" ({self.monster_levels:g} + 25% for a one-sided hazard)" if self.one_sided_hazard else ""
        return f"Monster Level {self.threat:g}{hazard} against {self.party_levels:g} hero levels"

    def __str__(self) -> str:
        return f"{self.rating[0]}: {self.working}"


def monster_level(character: Character) -> float:
    """A hero who fights the party, or a monster who fights for it, is converted at two levels to one ML."""
    return character.monster.level if character.monster else character.level / LEVELS_PER_MONSTER_LEVEL


@lru_cache(maxsize=8)
def budget(setup: Setup) -> Budget:
    """The party is the first side marked as heroes, or else the first side, with its allies."""
    situation: Situation = setup.situation
    party = setup.camps[next((e.side for e in setup.entrants if e.hero), setup.entrants[0].side)]
    levels = [(entrant.side, _level(entrant)) for entrant in setup.entrants]
    levels += [(h.side, h.reserve * monster_level(h.fighter)) for h in situation.hordes]
    foes = [side.id for side in setup.sides if side.id not in party]
    return Budget(
        party_levels=LEVELS_PER_MONSTER_LEVEL * sum(level for side, level in levels if side in party),
        monster_levels=sum(level for side, level in levels if side not in party),
        one_sided_hazard=any(trap.side in foes for trap in situation.traps)
        or any(
            all(side in hazard.spares for side in foes) and not all(side in hazard.spares for side in party)
            for hazard in situation.hazards
        ),
    )


def _level(entrant: Entrant) -> float:
    assert isinstance(entrant.profile, Character)
    return monster_level(entrant.profile)
