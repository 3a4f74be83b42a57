"""The exact chances of an attack, which its hints, its log line and its forecast all give."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from game.rules.beldora.content import BodyPart, Damage, InjuryTable
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import CRITICAL, chance_of, hits, is_critical, kept_die
from game.rules.beldora.play.damage import on_the_table, table_for, through_armor
from game.rules.beldora.play.defense import defenses_against, face_needed
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.modifiers import Attack, DeclaredAttack
from game.rules.beldora.state import Battle, Fighter

WORTH_AN_EXERT = 0.3


class HitChances(NamedTuple):
    stumble: float
    miss: float
    stopped: float
    plain: float
    critical: float


@lru_cache(maxsize=16384)
def to_hit(
    bonus: int, ac: int, net: int, defenses: tuple[tuple[int, int], ...] = (), least: float = 0
) -> HitChances:
    """`defenses` holds each defence's bonus and net advantage. The best is tried if its chance is `least`."""
    die = kept_die(20, net)
    miss = stopped = plain = critical = 0.0
    for natural in range(2, 21):
        chance, total = die[natural], natural + bonus
        if not hits(natural, total, ac):
            miss += chance
            continue
        stop = max((chance_of(face_needed(b, natural, total), n) for b, n in defenses), default=0.0)
        stop *= stop >= least
        stopped += chance * stop
        if is_critical(natural, total, ac):
            critical += chance * (1 - stop)
        else:
            plain += chance * (1 - stop)
    return HitChances(die[1], miss, stopped, plain, critical)


class InjuryChances(NamedTuple):
    """What a blow that lands does. Every figure is a chance or an average."""

    wounded: float
    felled: float
    wounds: float
    wear: float
    breaks: float
    progress: float
    """The wounds of a blow that does not fell, as a share of those that would."""


@lru_cache(maxsize=8192)
def _hurt(
    rolls: tuple[tuple[InjuryTable, int], ...], net: int, armor: int, vital: bool, room: int, to_fell: int
) -> InjuryChances:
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
    return InjuryChances(
        wounded=sum(chance for _, wounds, chance in ends if 0 < wounds < to_fell),
        felled=sum(chance for _, wounds, chance in ends if wounds >= to_fell),
        wounds=sum(wounds * chance for _, wounds, chance in ends),
        wear=sum((armor - left) * chance for left, _, chance in ends),
        breaks=sum(chance for left, _, chance in ends if armor and not left),
        progress=sum(wounds / to_fell * chance for _, wounds, chance in ends if wounds < to_fell),
    )


class Landing(NamedTuple):
    """How an attack goes if it falls on this part, which it does with the chance `share`."""

    part: BodyPart
    share: float
    hit: HitChances
    plain: InjuryChances
    critical: InjuryChances


@dataclass(frozen=True, slots=True)
class AttackChances:
    declared: DeclaredAttack
    landings: list[Landing]

    @property
    def to_hit(self) -> HitChances:
        weighted = ([each.share * chance for chance in each.hit] for each in self.landings)
        return HitChances(*map(sum, zip(*weighted, strict=True)))

    @property
    def hurt(self) -> InjuryChances:
        """Misses and defences counted."""
        weighted = (
            [share * (hit.plain * a + hit.critical * b) for a, b in zip(plain, critical, strict=True)]
            for _, share, hit, plain, critical in self.landings
        )
        return InjuryChances(*map(sum, zip(*weighted, strict=True)))


def least_worth_trying(battle: Battle, target: Fighter) -> float:
    """The defence that chances assume: any, but only a fair one for an Exert that could buy an Action."""
    return WORTH_AN_EXERT if battle.acts(target) and effort.for_reaction(target) is Effort.EXERT else 0.0


def chances_of(ways: Iterable[DeclaredAttack], *, defended: bool = True) -> Iterator[AttackChances]:
    for attack, its_ways in groupby(ways, lambda way: way.attack):
        target, least = attack.target, least_worth_trying(attack.battle, attack.target)
        open_to_it = defenses_against(attack) if defended else []
        defenses = tuple((each.bonus.total, each.advantage.total) for each in open_to_it)
        net, critical_net = attack.advantage.total, attack.advantage.plus(CRITICAL).total
        hit_at = partial(to_hit, attack.bonus.total, net=net, defenses=defenses, least=least)
        marks = [(p, hit_at(attack.armor_class(p).total), _state_of(target, p)) for p in target.parts]
        for damage, aimed in groupby(its_ways, lambda way: way.damage):
            once, twice = _rolls(attack, damage, critical=False), _rolls(attack, damage, critical=True)
            for way in aimed:
                landings = [
                    Landing(part, share, hit, _hurt(once, net, *state), _hurt(twice, critical_net, *state))
                    for part, hit, state in marks
                    if way.part is part or way.part is None
                    for share in [1.0 if way.part else part.faces / 12]
                ]
                yield AttackChances(way, landings)


def _state_of(target: Fighter, part: BodyPart) -> tuple[int, bool, int, int]:
    to_fell = max(1, target.wounds_to_fell(part))
    return target.armor[part.id], part.vital, target.room_for_wounds(part), to_fell


def _rolls(attack: Attack, damage: Damage, *, critical: bool) -> tuple[tuple[InjuryTable, int], ...]:
    rolls = attack.injury_rolls(damage, critical=critical)
    return tuple((table_for(attack.battle, each), bonus.total) for each, bonus in rolls)
