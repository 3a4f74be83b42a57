"""The exact odds of a blow, from the same figures that the rule uses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

from game.core.dice import Distribution, Formula, combine, transform
from game.rules.mythras.blows import Aim, Blow
from game.rules.mythras.characters import Rank
from game.rules.mythras.damage import NO_BLOCK, Guard, guard, halved, weapon_dice
from game.rules.mythras.defenses import Defense
from game.rules.mythras.ladders import divide
from game.rules.mythras.rolls import Level, effects_won, excess
from game.rules.mythras.state import Fight
from game.rules.mythras.wounds import Thresholds, Wound, thresholds

_WOUNDS = tuple(Wound)


@dataclass(frozen=True, slots=True)
class BlowOdds:
    """Before any special effect or luck."""

    clean: float
    parried: float
    effects: Mapping[int, float]
    """By the number won; negative for the defender."""
    wounds: Mapping[str, Mapping[Wound, float]]
    """By location, the chance that this blow hurts it and leaves it at each level."""
    expected: float

    @property
    def hit(self) -> float:
        return self.clean + self.parried

    @property
    def wins_effects(self) -> float:
        return sum(chance for won, chance in self.effects.items() if won > 0)

    @property
    def concedes_effects(self) -> float:
        return sum(chance for won, chance in self.effects.items() if won < 0)

    def wound(self, *levels: Wound) -> float:
        return sum(odds[level] for odds in self.wounds.values() for level in levels)


def damage_odds(blow: Blow) -> Distribution:
    return _damage_odds(blow.total, len(blow.halved))


@lru_cache(maxsize=1024)
def _damage_odds(formula: Formula, halvings: int) -> Distribution:
    return transform(formula.distribution, lambda damage: divide(max(0, damage), 2**halvings))


def shaped_damage_odds(blow: Blow, maximized: int, *, twice: bool) -> Distribution:
    """The damage under Maximize Damage and Impale."""
    weapon = weapon_dice(blow, maximized).distribution
    weapon = combine(weapon, weapon, max) if twice else weapon
    return transform(combine(weapon, (blow.modifier + blow.fire).distribution), partial(halved, blow))


def wound_odds(blow: Blow, location: str, protection: Guard, parry: int) -> Mapping[Wound, float]:
    """What a hit on this location would come to. Wound.NONE is the chance that nothing gets through."""
    limits = thresholds(blow.target, location)
    return _injury_odds(blow.total, len(blow.halved), protection, parry, limits)[0]


@lru_cache(maxsize=16384)
def _injury_odds(
    formula: Formula, halvings: int, protection: Guard, parry: int, limits: Thresholds
) -> tuple[Mapping[Wound, float], float]:
    """The chance of each level of wound, and the hit points lost on average."""
    odds, expected = dict.fromkeys(_WOUNDS, 0.0), 0.0
    for damage, chance in _damage_odds(formula, halvings).items():
        injury = protection.passes(damage, parry)
        odds[limits.wound(injury)] += chance
        expected += injury * chance
    return odds, expected


def location_odds(blow: Blow) -> dict[str, float]:
    faces = blow.location_roll.distribution
    return {
        name: sum(faces.get(face, 0.0) for face in range(location.roll[0], location.roll[1] + 1))
        for name, location in blow.target.body.locations.items()
    }


def _usable(blow: Blow, won: int) -> int:
    """Rabble win no special effects, and none are won against the helpless."""
    winner = blow.attacker if won > 0 else blow.defender
    return won if blow.defender.fighting and winner.profile.rank is not Rank.RABBLE else 0


def blow_odds(fight: Fight, blow: Blow, parry: Defense | None) -> BlowOdds:
    """Against a defender who parries whatever the attack roll, or else makes no defence."""
    cut = excess(blow.skill.value, parry.skill.value) if parry else 0
    answers = parry.skill.odds(cut) if parry else {Level.FAILURE: 1.0}
    effects: defaultdict[int, float] = defaultdict(float)
    clean = parried = 0.0
    for attack, p in blow.skill.odds(cut).items():
        for answer, q in answers.items():
            hits = attack >= Level.SUCCESS
            effects[_usable(blow, effects_won(attack, answer) + (hits and blow.defender.unwary))] += p * q
            if hits and answer >= Level.SUCCESS:
                parried += p * q
            elif hits:
                clean += p * q
    wounds, expected = {}, 0.0
    total, halvings = blow.total, len(blow.halved)
    cases = [(clean, NO_BLOCK), (parried, parry.shortfall)] if parry else [(clean, NO_BLOCK)]
    for location, share in location_odds(blow).items() if blow.aim is Aim.BODY else ():
        protection = guard(fight, blow, location, parry.item if parry else None)
        limits = thresholds(blow.target, location)
        odds = wounds[location] = dict.fromkeys(_WOUNDS, 0.0)
        for weight, shortfall in cases:
            levels, average = _injury_odds(total, halvings, protection, shortfall, limits)
            expected += share * weight * average
            for level, chance in levels.items():
                odds[level] += share * weight * chance
    return BlowOdds(clean, parried, effects, wounds, expected)
