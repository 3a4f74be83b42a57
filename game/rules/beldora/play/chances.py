"""The exact odds of an attack, and the rule of thumb that picks its weapon, part and damage type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.beldora.content import Damage, InjuryTable, Part
from game.rules.beldora.play.checks import chance_of, kept_die
from game.rules.beldora.play.damage import on_the_table, table_for, through_armor
from game.rules.beldora.play.defense import defenses_against, face_needed, least_worth_trying
from game.rules.beldora.play.modifiers import CRITICAL, Attack, Manner, hits, is_critical
from game.rules.beldora.play.reach import reach_with
from game.rules.beldora.state import Armament, Battle, Fighter

_WORTH_OF_WEAR = 0.04
"""A point of armour destroyed, where bringing the target down is worth 1."""
_WORTH_OF_A_LIMB = 0.9
"""Limbs alone seldom bring anyone down."""


class ToHit(NamedTuple):
    stumble: float
    miss: float
    stopped: float
    plain: float
    critical: float


@lru_cache(maxsize=16384)
def to_hit(
    bonus: int, ac: int, net: int, guards: tuple[tuple[int, int], ...] = (), least: float = 0
) -> ToHit:
    """`guards` holds each defence's bonus and net advantage. The best is tried if its chance is `least`."""
    die = kept_die(20, net)
    miss = stopped = plain = critical = 0.0
    for natural in range(2, 21):
        chance, total = die[natural], natural + bonus
        if not hits(natural, total, ac):
            miss += chance
            continue
        stop = max((chance_of(face_needed(b, natural, total), n) for b, n in guards), default=0.0)
        stop *= stop >= least
        stopped += chance * stop
        if is_critical(natural, total, ac):
            critical += chance * (1 - stop)
        else:
            plain += chance * (1 - stop)
    return ToHit(die[1], miss, stopped, plain, critical)


class Hurt(NamedTuple):
    """What a blow that lands does. Every figure is a chance or an average."""

    wounded: float
    felled: float
    wounds: float
    wear: float
    breaks: float
    worth: float


@lru_cache(maxsize=8192)
def _hurt(
    rolls: tuple[tuple[InjuryTable, int], ...], net: int, armor: int, vital: bool, room: int, to_fell: int
) -> Hurt:
    states = {(armor, 0): 1.0}
    for table, bonus in rolls:
        onward: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (left, wounds), chance in states.items():
            for face, share in kept_die(12, net).items():
                injury, wear = through_armor(table, on_the_table(face + bonus), left)
                dealt = injury.wounds_on(vital) if injury else 0
                onward[left - wear, min(room, wounds + dealt)] += chance * share
        states = onward
    ends = [(left, wounds, chance) for (left, wounds), chance in states.items()]
    mean_wounds = sum(wounds * chance for _, wounds, chance in ends)
    mean_wear = sum((armor - left) * chance for left, _, chance in ends)
    felled = sum(chance for _, wounds, chance in ends if wounds >= to_fell)
    progress = sum(wounds / to_fell * chance for _, wounds, chance in ends if wounds < to_fell)
    return Hurt(
        wounded=sum(chance for _, wounds, chance in ends if 0 < wounds < to_fell),
        felled=felled,
        wounds=mean_wounds,
        wear=mean_wear,
        breaks=sum(chance for left, _, chance in ends if armor and not left),
        worth=felled + (progress + _WORTH_OF_WEAR * mean_wear if vital else progress * _WORTH_OF_A_LIMB),
    )


@dataclass(frozen=True, slots=True)
class Plan:
    """An attack with everything decided. A reckless one has no part."""

    attack: Attack
    damage: Damage
    part: Part | None
    landings: tuple[tuple[float, ToHit, Hurt, Hurt], ...]
    """For each part that it may fall on: that chance, the roll to hit, and a plain and a critical blow."""
    worth: float

    @property
    def to_hit(self) -> ToHit:
        weighted = ([share * chance for chance in hit] for share, hit, _, _ in self.landings)
        return ToHit(*map(sum, zip(*weighted, strict=True)))

    @property
    def hurt(self) -> Hurt:
        """Misses and defences counted."""
        weighted = (
            [share * (hit.plain * a + hit.critical * b) for a, b in zip(plain, critical, strict=True)]
            for share, hit, plain, critical in self.landings
        )
        return Hurt(*map(sum, zip(*weighted, strict=True)))


def plans_for(attack: Attack) -> list[Plan]:
    """Every way to make the attack, assuming that the target defends by the rule of thumb."""
    target = attack.target
    guards = tuple((guard.bonus.total, guard.edge.net) for guard in defenses_against(attack))
    least = least_worth_trying(target)
    net, critical_net = attack.edge.net, attack.edge.plus(CRITICAL).net
    marks = [
        (
            part,
            to_hit(attack.bonus.total, attack.armor_class(part).total, net, guards, least),
            _state_of(target, part),
        )
        for part in target.parts
    ]
    plans = []
    for damage in attack.weapon.damage:
        once, twice = _rolls(attack, damage, critical=False), _rolls(attack, damage, critical=True)
        landings = [
            (
                part.faces / 12 if attack.reckless else 1.0,
                hit,
                _hurt(once, net, *facts),
                _hurt(twice, critical_net, *facts),
            )
            for part, hit, facts in marks
        ]
        worths = [share * (hit.plain * a.worth + hit.critical * b.worth) for share, hit, a, b in landings]
        if attack.reckless:
            plans.append(Plan(attack, damage, None, tuple(landings), sum(worths)))
        else:
            aimed = zip(target.parts, landings, worths, strict=True)
            plans += [Plan(attack, damage, part, (landing,), worth) for part, landing, worth in aimed]
    return plans


def _state_of(target: Fighter, part: Part) -> tuple[int, bool, int, int]:
    to_fell = max(1, target.wounds_to_fell(part))
    return target.armor[part.id], part.vital, target.room_for_wounds(part), to_fell


def _rolls(attack: Attack, damage: Damage, *, critical: bool) -> tuple[tuple[InjuryTable, int], ...]:
    rolls = attack.injury_rolls(damage, critical=critical)
    return tuple((table_for(attack.battle, each), bonus.total) for each, bonus in rolls)


def best(plans: Iterable[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.worth)


@dataclass(frozen=True, slots=True)
class Opening:
    """A target that can be attacked, with the weapon, part and damage type still to choose."""

    attacker: Fighter
    target: Fighter
    armaments: tuple[Armament, ...]
    manner: Manner = Manner.TARGETED

    def plans(self, battle: Battle) -> list[Plan]:
        attacks = (Attack(battle, self.attacker, self.target, each, self.manner) for each in self.armaments)
        return [plan for attack in attacks for plan in plans_for(attack)]


def opening(
    battle: Battle,
    attacker: Fighter,
    target: Fighter,
    armaments: Iterable[Armament],
    manner: Manner = Manner.TARGETED,
) -> Opening | None:
    """With those of the armaments that reach, if any does."""
    gap = battle.gap(attacker, target)
    reaching = tuple(each for each in armaments if gap <= reach_with(attacker, each.weapon))
    if reaching and battle.sight(attacker, target).clear:
        return Opening(attacker, target, reaching, manner)
    return None
