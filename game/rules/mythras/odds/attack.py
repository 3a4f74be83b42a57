"""The exact odds of a blow, from the same figures that the rule uses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from game.core.hypothetical import suppose
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.play.action_points import can_contest
from game.rules.mythras.play.damage import NO_BLOCK, WOUNDS, injury_odds, location_odds, protection_at
from game.rules.mythras.play.defense import parries
from game.rules.mythras.play.exchange import Defense
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.rolls import Level, effects_won, excess
from game.rules.mythras.play.targets import WayToAttack
from game.rules.mythras.play.wounds import Wound, thresholds
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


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


def _usable(blow: Blow, won: int) -> int:
    """Rabble win no special effects, and none are won against the helpless."""
    winner = blow.attacker if won > 0 else blow.defender
    return won if blow.defender.fighting and winner.profile.rank is not Rank.RABBLE else 0


def blow_odds(battle: Battle, blow: Blow, parry: Defense | None) -> BlowOdds:
    """Against a defender who parries whatever the attack roll, or else makes no defence."""
    cut = excess(blow.skill.value, parry.skill.value) if parry else 0
    answers = parry.skill.odds(cut) if parry else {Level.FAILURE: 1.0}
    effects: defaultdict[int, float] = defaultdict(float)
    clean = parried = 0.0
    for attack, p in blow.skill.odds(cut).items():
        for answer, q in answers.items():
            hits = attack >= Level.SUCCESS
            effects[
                _usable(blow, effects_won(attack, answer) + (hits and blow.defender.this_round.unwary))
            ] += p * q
            if hits and answer >= Level.SUCCESS:
                parried += p * q
            elif hits:
                clean += p * q
    wounds, expected = {}, 0.0
    total, halvings = blow.total, len(blow.halved)
    cases = [(clean, NO_BLOCK), (parried, parry.shortfall)] if parry else [(clean, NO_BLOCK)]
    for location, share in location_odds(blow).items() if blow.aim is Aim.BODY else ():
        protection = protection_at(battle, blow, location)
        limits = thresholds(blow.target, location)
        odds = wounds[location] = dict.fromkeys(WOUNDS, 0.0)
        for weight, shortfall in cases:
            levels, average = injury_odds(total, halvings, protection, shortfall, limits)
            expected += share * weight * average
            for level, chance in levels.items():
                odds[level] += share * weight * chance
    return BlowOdds(clean, parried, effects, wounds, expected)


def expected_parry(battle: Battle, blow: Blow) -> Defense | None:
    """The defence that forecasts assume: the best parry, if the defender can pay for one."""
    if not can_contest(blow.defender):
        return None
    return next(iter(parries(battle, blow)), None)


def after_stepping_in(battle: Battle, attacker: Fighter, way: WayToAttack) -> tuple[Battle, Blow]:
    """The battle as it would stand when the blow is struck, and that blow."""
    if way.cells:
        battle = suppose(battle, attacker, way.cells[0])
    attacker, target = battle.fighters[attacker.id], battle.fighters[way.target.id]
    there = way._replace(target=target, item=attacker.item(way.item.id) or way.item)
    return battle, there.blow(battle, attacker)
