"""An attack as declared, and every figure that bears on it. The rule and its forecast both read these."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import product

from game.core.map.terrain import Cover
from game.rules.beldora.content import Damage, Part, Region, Skill, Weapon, WeaponKind
from game.rules.beldora.play.checks import Edge, Tally, Term
from game.rules.beldora.play.reach import (
    COVER_AC,
    COVER_DISADVANTAGE,
    COVER_NAMES,
    cover_of,
    in_the_open,
    threats_to,
)
from game.rules.beldora.state import Armament, Battle, Fighter, Gait

BASE_AC = 10
AIMED_AT_HEAD_AC = 2
CRITICAL_MARGIN = 10
CRITICAL: Term = ("critical", 1)
FLAT_FOOTED: Term = ("flat-footed", 0)


class Manner(StrEnum):
    TARGETED = "targeted"
    RECKLESS = "reckless"
    CHARGE = "charge"
    COUNTER = "counter"
    """After a stumble. It can be neither defended against nor countered."""


@dataclass(frozen=True, eq=False)
class Attack:
    """It keeps the figures that it works out, so make a new one once the battle has moved on."""

    battle: Battle
    attacker: Fighter
    target: Fighter
    armament: Armament
    manner: Manner

    @property
    def weapon(self) -> Weapon:
        return self.armament.weapon

    @property
    def reckless(self) -> bool:
        return self.manner is Manner.RECKLESS

    @property
    def size_gap(self) -> int:
        return self.target.rank - self.attacker.rank

    @cached_property
    def cover(self) -> Cover:
        return cover_of(self.battle, self.attacker, self.target)

    @cached_property
    def bonus(self) -> Tally:
        skills = [_SKILLS[self.weapon.kind]] + [Skill.TACTICS] * (self.manner is Manner.CHARGE)
        return Tally(
            *map(self.attacker.skill, skills),
            (self.weapon.name.lower(), self.weapon.to_hit),
            ("size", self.size_gap),
        )

    @cached_property
    def edge(self) -> Edge:
        attacker, target = self.attacker, self.target
        return Edge(
            ("reckless", self.reckless),
            *self._ground(),
            *self._motion(),
            ("target prone", target.prone and not self.weapon.ranged),
            ("foe upon you", -(self.weapon.ranged and bool(threats_to(self.battle, attacker)))),
            (COVER_NAMES[self.cover], -COVER_DISADVANTAGE[self.cover]),
            ("hurt arm", -attacker.hampered(attacker.good_arms[: self.weapon.hands])),
            *hindrances(attacker),
        )

    def _ground(self) -> list[Term]:
        battle, attacker, target = self.battle, self.attacker, self.target
        afoot = not target.carried_by and not target.carrying
        looming = attacker.rank > max(0, target.rank) and not self.cover
        return [
            ("high ground", battle.board[attacker.cell].elevation > battle.board[target.cell].elevation),
            (
                "mounted",
                bool(attacker.carried_by) and afoot and battle.mount_or_self(attacker).rank > target.rank,
            ),
            ("larger in the open", looming and in_the_open(battle, target)),
            ("flying", attacker.flying),
        ]

    def _motion(self) -> list[Term]:
        mine, theirs = self.battle.motion(self.attacker), self.battle.motion(self.target)
        if self.weapon.ranged:
            own = 1 if mine is Gait.STILL else -mine
        else:
            own = mine if theirs is Gait.STILL else 0
        return [(mine.label, int(own)), (f"target {theirs.label}", -theirs)]

    @cached_property
    def _armor_classes(self) -> dict[tuple[bool, bool], ArmorClass]:
        """By whether the part is armoured, and whether it is a head that is aimed at."""
        target, armor = self.target, self.target.profile.armor
        flat_footed = target.flat_footed or self.attacker.hidden
        guard = (
            FLAT_FOOTED if flat_footed else target.skill(Skill.DEFENSE),
            (COVER_NAMES[self.cover], COVER_AC[self.cover]),
            ("ward", target.ward),
        )
        name, bonus = (armor.name.lower(), armor.bonus) if armor else ("", 0)
        return {
            (worn, head): ArmorClass(
                *guard, (name, bonus * worn), ("aimed at the head", AIMED_AT_HEAD_AC * head)
            )
            for worn, head in product((False, True), repeat=2)
        }

    def armor_class(self, part: Part) -> ArmorClass:
        return self._armor_classes[
            self.target.armor[part.id] > 0, part.region is Region.HEAD and not self.reckless
        ]

    def injury_rolls(self, damage: Damage, *, critical: bool) -> list[tuple[Damage, Tally]]:
        """The chosen type, twice on a critical, and then whatever else the weapon deals."""
        weapon = self.weapon
        types = [(damage, weapon.damage[damage])] * (1 + critical) + list(weapon.also.items())
        fury = ("Rage", int(self.attacker.rage > 0 and not weapon.ranged))
        return [
            (each, Tally((weapon.name.lower(), plus), ("size", -self.size_gap), fury)) for each, plus in types
        ]


class ArmorClass(Tally):
    def __init__(self, *terms: Term) -> None:
        super().__init__(*terms)
        self.total += BASE_AC
        self.flat_footed = FLAT_FOOTED in terms

    def __str__(self) -> str:
        reasons = super().__str__() + ", flat-footed" * self.flat_footed
        return f"AC {self.total} ({BASE_AC}{reasons})" if reasons else f"AC {self.total}"


_SKILLS = {
    WeaponKind.MELEE: Skill.MELEE,
    WeaponKind.NATURAL: Skill.MELEE,
    WeaponKind.MISSILE: Skill.RANGED,
    WeaponKind.SPELL: Skill.WILL,
}


def hindrances(fighter: Fighter) -> list[Term]:
    """What hampers attacks, defences and manoeuvres alike."""
    return [("weary", -fighter.weariness), ("dazed", -bool(fighter.dazed)), ("prone", -fighter.prone)]


def hits(natural: int, total: int, ac: int) -> bool:
    return natural == 20 or (natural != 1 and total > ac)


def is_critical(natural: int, total: int, ac: int) -> bool:
    return natural == 20 or total >= ac + CRITICAL_MARGIN
