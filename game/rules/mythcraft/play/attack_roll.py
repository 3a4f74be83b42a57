"""An attack with every modifier worked out, and its exact chances. The rule rolls what the forecast sums."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.core.dice import Distribution, Formula, mean
from game.core.needs import Target
from game.rules.common.modifiers import Modifier, Modifiers
from game.rules.mythcraft.content import Ability, AbilityUse, Attribute, Condition, Strike, Weapon
from game.rules.mythcraft.play.d20 import FACES, D20Roll, Keep, d20_roll
from game.rules.mythcraft.play.damage import Damage
from game.rules.mythcraft.play.defense import DODGE_BONUS, Guard, can_dodge, guard_against
from game.rules.mythcraft.play.reach import PARTIAL_COVER, concealed, flanks, levels_above, unseen, unsteady
from game.rules.mythcraft.state import Battle, Fighter

EMPOWERMENT = 2
TRIP_ADVANTAGE = 2
_NO_CRITICAL = 21
_LOWEST_CRITICAL = 16


class Grade(Enum):
    MISS = auto()
    DODGEABLE = auto()
    """A hit so narrow that the target can still turn it into a miss."""
    HIT = auto()
    CRITICAL = auto()


class ToHit(NamedTuple):
    """What each natural roll comes to."""

    needs: int
    """The natural roll that meets the defence."""
    lowest_critical: int = _NO_CRITICAL
    can_dodge: bool = False

    def grade(self, natural: int) -> Grade:
        margin = natural - self.needs
        if natural == 1 or (margin < 0 and natural < 20):
            return Grade.MISS
        if natural >= self.lowest_critical:
            return Grade.CRITICAL
        return Grade.DODGEABLE if self.can_dodge and margin < DODGE_BONUS and natural < 20 else Grade.HIT

    @property
    def target(self) -> Target:
        return Target(
            lambda natural: self.grade(natural) is not Grade.MISS,
            lambda natural: self.grade(natural) is Grade.CRITICAL,
            tells_of_foe=True,
        )


class Chances(NamedTuple):
    """They assume that the target dodges whenever that would save it."""

    grades: Mapping[Grade, float]
    dealt: Distribution
    """Misses and dodges count as 0."""

    @property
    def lands(self) -> float:
        return min(1.0, self.grades[Grade.HIT] + self.grades[Grade.CRITICAL])

    def at_least(self, damage: int) -> float:
        return sum(p for amount, p in self.dealt.items() if amount >= damage)


class Attack(NamedTuple):
    strike: Strike
    d20: D20Roll
    guard: Guard
    to_hit: ToHit
    damage: Damage
    damage_sources: str = ""

    @property
    def hit_chance(self) -> float:
        """Before any dodge."""
        return sum(p for face, p in FACES[self.d20.keep].items() if self.to_hit.grade(face) is not Grade.MISS)

    @property
    def chances(self) -> Chances:
        return _chances(self.d20.keep, self.to_hit, self.damage)

    @property
    def expected_damage(self) -> float:
        return mean(self.chances.dealt)


@lru_cache(maxsize=4096)
def _chances(keep: Keep, to_hit: ToHit, damage: Damage) -> Chances:
    grades = dict.fromkeys(Grade, 0.0)
    for face, p in FACES[keep].items():
        grades[to_hit.grade(face)] += p
    dealt = {0: grades[Grade.MISS] + grades[Grade.DODGEABLE]}
    for grade in (Grade.HIT, Grade.CRITICAL):
        for rolled, p in damage.dice(critical=grade is Grade.CRITICAL).distribution.items():
            amount = damage.dealt(rolled)
            dealt[amount] = dealt.get(amount, 0.0) + grades[grade] * p
    return Chances(grades, dealt)


def aim(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Attack:
    is_unseen = unseen(attacker, by=target)
    flanking = not strike.range and flanks(battle, attacker, target)
    advantages = () if strike.magic else _advantages(battle, attacker, strike, target, flanking)
    disadvantages = _disadvantages(battle, attacker, strike, target)
    d20 = d20_roll(
        attacker,
        strike.attribute,
        ("bonus", strike.bonus),
        *((f"{reason} (TA)", count) for reason, count in advantages if count),
        *((f"{reason} (TD)", -count) for reason, count in disadvantages if count),
        better=is_unseen,
    )
    cover = PARTIAL_COVER.get(battle.sight(attacker, target).cover, 0) if strike.range else 0
    guard = guard_against(strike, target, cover)
    needs, reduction = guard.total - d20.modifiers.total, target.profile.reduction
    if not isinstance(strike, Weapon):
        return Attack(strike, d20, guard, ToHit(needs), Damage(strike.damage, reduction))
    luck = attacker.score(Attribute.LUCK)
    critical = _lowest_critical(luck, target.profile.vulnerable.get(strike.type, 0))
    to_hit = ToHit(needs, critical, can_dodge=not is_unseen and can_dodge(battle, target))
    formula, sources = _weapon_damage(attacker, strike, sneaking=is_unseen or flanking)
    return Attack(strike, d20, guard, to_hit, Damage(formula, reduction, luck), sources)


def unaimed(strike: Strike, target: Fighter) -> Attack:
    """The attack of a trap or a rockslide."""
    d20, guard = D20Roll(Modifiers(("bonus", strike.bonus))), guard_against(strike, target)
    return Attack(
        strike, d20, guard, ToHit(guard.total - strike.bonus), Damage(strike.damage, target.profile.reduction)
    )


def _lowest_critical(luck: int, vulnerability: int) -> int:
    return _NO_CRITICAL if luck < 0 else max(_LOWEST_CRITICAL, 20 - luck // 6 - vulnerability)


def _advantages(
    battle: Battle, attacker: Fighter, strike: Strike, target: Fighter, flanking: bool
) -> Iterator[Modifier]:
    is_unseen = unseen(attacker, by=target)
    yield "flanking", flanking
    yield "high ground", levels_above(battle, attacker, target) > 0
    yield "Unseen", is_unseen
    yield "Concealed", is_unseen or concealed(battle, attacker)
    yield "Prone target", not strike.range and target.has(Condition.PRONE)
    if isinstance(strike, Ability) and strike.use is AbilityUse.TRIP:
        yield "bad footing", TRIP_ADVANTAGE * unsteady(battle, target)


def _disadvantages(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Iterator[Modifier]:
    yield "Prone", attacker.has(Condition.PRONE)
    if unseen(target, by=attacker):
        yield "Unseen target", 1
    else:
        yield "Concealed target", concealed(battle, target)
    if strike.range:
        yield "Prone target", target.has(Condition.PRONE)
        yield "foes adjacent", sum(battle.gap(attacker, foe) == 1 for foe in battle.targets(attacker))


def _weapon_damage(attacker: Fighter, weapon: Weapon, *, sneaking: bool) -> tuple[Formula, str]:
    flat = Modifiers(
        (weapon.attribute.word, attacker.score(weapon.attribute)),
        ("Empowered", EMPOWERMENT * attacker.has(Condition.EMPOWERED)),
    )
    damage, sources = weapon.damage + flat.total, f"{weapon.damage}{flat}"
    if sneaking and (sneak := attacker.profile.sneak):
        return damage + sneak, f"{sources} +{sneak} sneak attack"
    return damage, sources
