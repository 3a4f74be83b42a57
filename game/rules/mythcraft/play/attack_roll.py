"""An attack with every modifier worked out. The rule rolls it and the forecast sums over it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.core.dice import Formula
from game.rules.mythcraft.content import Ability, Attribute, Condition, Strike, Use, Weapon
from game.rules.mythcraft.play import reach, stats
from game.rules.mythcraft.play.action_points import reactive_points
from game.rules.mythcraft.play.d20 import Modifiers, Throw, throw_for, total, worded
from game.rules.mythcraft.state import Battle, Fighter

DODGE_APC = 1
DODGE_BONUS = 2
EMPOWERMENT = 2
TRIP_ADVANTAGE = 2


class Grade(Enum):
    MISS = auto()
    DODGEABLE = auto()
    """A hit so narrow that the target can still turn it into a miss."""
    HIT = auto()
    CRITICAL = auto()


@dataclass(frozen=True)
class Attack:
    throw: Throw
    guard: Modifiers
    """The defence, and then whatever changes it."""
    lowest_critical: int = stats.NO_CRITICAL
    can_dodge: bool = False
    damage: Formula | None = None
    damage_sources: str = ""
    luck: int = 0
    reduction: int = 0

    @property
    def target_number(self) -> int:
        return total(self.guard)

    @property
    def defence(self) -> str:
        (name, base), changes = self.guard[0], worded(self.guard[1:])
        return f"{name} {self.target_number}" + (f" ({base}{changes})" if changes else "")

    def grade(self, natural: int) -> Grade:
        margin = natural + self.throw.bonus - self.target_number
        if natural == 1 or (margin < 0 and natural < 20):
            return Grade.MISS
        if natural >= self.lowest_critical:
            return Grade.CRITICAL
        return Grade.DODGEABLE if self.can_dodge and margin < DODGE_BONUS and natural < 20 else Grade.HIT

    @property
    def hit_chance(self) -> float:
        """Before any dodge."""
        return sum(p for face, p in self.throw.faces.items() if self.grade(face) is not Grade.MISS)

    def dice(self, grade: Grade) -> Formula:
        """What a hit rolls. A critical deals the maximum, the dice again, and LUCK."""
        damage = self.damage or Formula()
        if grade is Grade.CRITICAL:
            return Formula(damage.added, damage.subtracted, damage.maximum + self.luck)
        return damage

    def dealt(self, rolled: int) -> int:
        return max(0, max(1, rolled) - self.reduction) if self.damage else 0


def aim(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Attack:
    unseen = reach.unseen(attacker, by=target)
    flanking = not strike.range and reach.flanks(battle, attacker, target)
    advantages = () if strike.magic else _advantages(battle, attacker, strike, target, flanking)
    tactics = (
        *((f"TA {name}", count) for name, count in advantages if count),
        *(
            (f"TD {name}", -count)
            for name, count in _disadvantages(battle, attacker, strike, target)
            if count
        ),
    )
    throw = throw_for(attacker, strike.attribute, (("bonus", strike.bonus), *tactics), edge=int(unseen))
    cover = reach.PARTIAL_COVER.get(battle.sight(attacker, target).cover, 0) if strike.range else 0
    guard = _guard(strike, target, cover)
    reduction = target.profile.reduction
    if not isinstance(strike, Weapon):
        return Attack(throw, guard, damage=strike.damage, reduction=reduction)
    damage, sources = _weapon_damage(attacker, strike, sneaking=unseen or flanking)
    return Attack(
        throw,
        guard,
        stats.lowest_critical(attacker, target.profile.vulnerable.get(strike.type, 0)),
        can_dodge=not unseen and battle.acting != target.id and reactive_points(target) >= DODGE_APC,
        damage=damage,
        damage_sources=sources,
        luck=attacker.score(Attribute.LUCK),
        reduction=reduction,
    )


def unaimed(strike: Strike, target: Fighter) -> Attack:
    """The attack of a trap or a rockslide."""
    throw = Throw((("bonus", strike.bonus),))
    return Attack(throw, _guard(strike, target, 0), damage=strike.damage, reduction=target.profile.reduction)


def _advantages(
    battle: Battle, attacker: Fighter, strike: Strike, target: Fighter, flanking: bool
) -> Iterator[tuple[str, int]]:
    board, unseen = battle.board, reach.unseen(attacker, by=target)
    yield "flanking", flanking
    yield "high ground", board[attacker.cell].elevation > board[target.cell].elevation
    yield "Unseen", unseen
    yield "Concealed", unseen or reach.concealed(battle, attacker)
    yield "Prone target", not strike.range and target.has(Condition.PRONE)
    if isinstance(strike, Ability) and strike.use is Use.TRIP:
        yield "bad footing", TRIP_ADVANTAGE * reach.unsteady(battle, target)


def _disadvantages(
    battle: Battle, attacker: Fighter, strike: Strike, target: Fighter
) -> Iterator[tuple[str, int]]:
    yield "Prone", attacker.has(Condition.PRONE)
    if reach.unseen(target, by=attacker):
        yield "Unseen target", 1
    else:
        yield "Concealed target", reach.concealed(battle, target)
    if strike.range:
        yield "Prone target", target.has(Condition.PRONE)
        yield "foes adjacent", sum(battle.gap(attacker, foe) == 1 for foe in battle.targets(attacker))


def _guard(strike: Strike, target: Fighter, cover: int) -> Modifiers:
    against, character = strike.against, target.profile
    guard = [
        (against.value, stats.defence(target, against)),
        ("Protected", stats.protection(target, against)),
        ("cover", cover * against.physical),
    ]
    if strike.type in character.vulnerable and strike.type:
        guard.append((f"vulnerable to {strike.type}", -character.vulnerable[strike.type]))
    elif strike.type:
        worn = character.armour.resist.get(strike.type, 0) if character.armour else 0
        guard.append((f"resists {strike.type}", worn + character.resist.get(strike.type, 0)))
    return tuple(guard)


def _weapon_damage(attacker: Fighter, weapon: Weapon, *, sneaking: bool) -> tuple[Formula, str]:
    flat = (
        (weapon.attribute.value, attacker.score(weapon.attribute)),
        ("Empowered", EMPOWERMENT * attacker.has(Condition.EMPOWERED)),
    )
    damage, sources = weapon.damage + total(flat), f"{weapon.damage}{worded(flat)}"
    if sneaking and (sneak := attacker.profile.sneak):
        return damage + sneak, f"{sources} +{sneak} sneak attack"
    return damage, sources
