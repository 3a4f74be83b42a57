"""The exact odds of a blow, from the same figures that the rule uses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.hypothetical import suppose
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.odds.defense import Answer, Guard, Policy
from game.rules.mythras.play.damage import NO_BLOCK, WOUNDS, injury_odds, location_odds, protection_at
from game.rules.mythras.play.defense import chance_to_notice
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.rolls import FACES, Check, Level, Skill, chance_to_withstand, effects_won
from game.rules.mythras.play.targets import WayToAttack
from game.rules.mythras.play.wounds import Wound, thresholds
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


class _Rolls(NamedTuple):
    clean: float
    parried: float
    evaded: float
    effects: Mapping[int, float]


@dataclass(frozen=True, slots=True)
class BlowOdds:
    """Before any special effect or luck."""

    clean: float
    parried: float
    evaded: float
    effects: Mapping[int, float]
    """By the number won; negative for the defender."""
    wounds: Mapping[str, Mapping[Wound, float]]
    """By location, the chance that this blow hurts it and leaves it at each level."""
    expected: float

    @property
    def hit(self) -> float:
        return self.clean + self.parried + self.evaded

    @property
    def hurt(self) -> float:
        return self.wound(Wound.MINOR, Wound.SERIOUS, Wound.MAJOR)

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


@lru_cache(maxsize=4096)
def _rolls(skill: Skill, uncrowded: Skill | None, policy: Policy, notices: float, unwary: bool) -> _Rolls:
    """Each face of the attack's die, against the answer that it meets. A shot that strays wins nothing."""
    effects: defaultdict[int, float] = defaultdict(float)
    hit = parried = evaded = 0.0
    p = 1 / len(FACES)
    for die in FACES:
        rolled = Check(skill, die if skill.rolled else min(skill.value, 95))
        if uncrowded and not rolled.succeeded and Check(uncrowded, rolled.die).succeeded:
            effects[0] += p
            continue
        answer = policy.answer(rolled)
        defense = policy.dodge if answer is Answer.EVADE else policy.parry if answer else None
        made = p * (notices if answer is Answer.EVADE else bool(answer))
        hit += (p - made) * rolled.succeeded
        effects[effects_won(rolled.level, Level.FAILURE) + (unwary and rolled.succeeded)] += p - made
        if defense:
            attack = rolled.facing(defense)
            level, hits = attack.level, attack.succeeded
            for reply, q in defense.odds(attack.cut).items():
                effects[effects_won(level, reply) + (unwary and hits)] += made * q
            hit += made * hits
            if hits and answer is Answer.PARRY:
                parried += made * defense.chance(attack.cut)
            elif hits:
                evaded += made * chance_to_withstand(defense, attack, attack.cut)
    return _Rolls(hit - parried - evaded, parried, evaded, effects)


def blow_odds(battle: Battle, blow: Blow, guard: Guard) -> BlowOdds:
    notices = chance_to_notice(battle, blow) if guard.dodge else 1.0
    rolls = _rolls(blow.skill, blow.uncrowded, guard.policy, notices, blow.defender.this_round.unwary)
    effects: defaultdict[int, float] = defaultdict(float)
    for won, chance in rolls.effects.items():
        effects[_usable(blow, won)] += chance
    wounds, expected = {}, 0.0
    total, halvings = blow.total, len(blow.halved)
    cases = [(rolls.clean, NO_BLOCK), *([(rolls.parried, guard.parry.shortfall)] if guard.parry else [])]
    for location, share in location_odds(blow).items() if blow.aim is Aim.BODY else ():
        protection = protection_at(battle, blow, location)
        limits = thresholds(blow.target, location)
        odds = wounds[location] = dict.fromkeys(WOUNDS, 0.0)
        for weight, shortfall in cases:
            levels, average = injury_odds(total, halvings, protection, shortfall, limits)
            expected += share * weight * average
            for level, chance in levels.items():
                odds[level] += share * weight * chance
    return BlowOdds(rolls.clean, rolls.parried, rolls.evaded, effects, wounds, expected)


def after_stepping_in(battle: Battle, attacker: Fighter, way: WayToAttack) -> tuple[Battle, Blow]:
    """The battle as it would stand when the blow is struck, and that blow."""
    if way.cells:
        battle = suppose(battle, attacker, way.cells[0])
    attacker, target = battle.fighters[attacker.id], battle.fighters[way.target.id]
    there = way._replace(target=target, item=attacker.item(way.item.id) or way.item)
    return battle, there.blow(battle, attacker)
