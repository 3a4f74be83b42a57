"""The exact odds of an attack, summed over the same `Attack` that the rule rolls."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.core.dice import Distribution, mean
from game.core.forecast import Chance, Forecast
from game.core.view import Tone
from game.rules.mythcraft.content import Strike
from game.rules.mythcraft.play.attack_roll import DODGE_APC, DODGE_BONUS, Attack, Grade, aim
from game.rules.mythcraft.play.conditions import MARKERS
from game.rules.mythcraft.state import Battle, Fighter


class Odds(NamedTuple):
    grades: Mapping[Grade, float]
    dealt: Distribution
    """Misses and dodges count as 0."""

    @property
    def lands(self) -> float:
        return min(1.0, self.grades[Grade.HIT] + self.grades[Grade.CRITICAL])

    def at_least(self, damage: int) -> float:
        return sum(p for amount, p in self.dealt.items() if amount >= damage)


@lru_cache(maxsize=4096)
def odds(attack: Attack) -> Odds:
    """Assumes that the target dodges whenever that would save it."""
    grades = dict.fromkeys(Grade, 0.0)
    for face, p in attack.throw.faces.items():
        grades[attack.grade(face)] += p
    dealt = {0: grades[Grade.MISS] + grades[Grade.DODGEABLE]}
    for grade in (Grade.HIT, Grade.CRITICAL):
        for rolled, p in attack.dice(grade).distribution.items():
            amount = attack.dealt(rolled)
            dealt[amount] = dealt.get(amount, 0.0) + grades[grade] * p
    return Odds(grades, dealt)


def expected_damage(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> float:
    return mean(odds(aim(battle, attacker, strike, target)).dealt)


def forecast(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Forecast:
    attack = aim(battle, attacker, strike, target)
    result = odds(attack)
    outcomes = (
        Chance("miss", "Miss", result.grades[Grade.MISS], tone=Tone.BAD),
        Chance("dodged", "Dodged", result.grades[Grade.DODGEABLE], tone=Tone.WARNING),
        Chance("ordinary-hit", "Hit", result.grades[Grade.HIT], tone=Tone.GOOD),
        Chance("critical", "Critical", result.grades[Grade.CRITICAL], _critical_note(attack), Tone.GOOD),
    )
    inflicts = strike.inflicts
    return Forecast(
        title=f"{strike.name} against {target.name}",
        headline=Chance("hit", "to hit", result.lands, f"{attack.throw} against {attack.defence}"),
        target=target.id,
        assumes=_assumption(attack, target),
        outcomes=tuple(outcome for outcome in outcomes if outcome.probability),
        chances=_wound_chances(result, target) if attack.damage else (),
        damage=attack.damage.distribution if attack.damage else {},
        damage_label=f"{attack.damage} {strike.type or ''}".strip() if attack.damage else "",
        expected_damage=mean(result.dealt),
        notes=(
            *([f"A hit leaves it {inflicts.label}. {MARKERS[inflicts].hint}"] if inflicts else []),
            *([f"DR {attack.reduction} comes off the damage."] if attack.damage and attack.reduction else []),
        ),
    )


def _critical_note(attack: Attack) -> str:
    return f"{attack.dice(Grade.CRITICAL)} damage"


def _assumption(attack: Attack, target: Fighter) -> str:
    if attack.can_dodge:
        return f"{target.name} spends {DODGE_APC} reactive AP for +{DODGE_BONUS} whenever that turns the hit."
    return f"{target.name} cannot dodge this, and relies on {attack.defence}."


def _wound_chances(result: Odds, target: Fighter) -> tuple[Chance, ...]:
    felled = Chance("down", "Slain" if target.monster else "Down", result.at_least(target.hp), tone=Tone.GOOD)
    if target.bloodied:
        return (felled,)
    needed = ceil(target.most_hp / 2) - target.damage
    return Chance("bloodied", "Bloodied or worse", result.at_least(needed), tone=Tone.GOOD), felled
