"""An attack as declared, and every figure that bears on it. The rule and its forecast both read these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.core.map.terrain import Cover
from game.rules.beldora.content import BodyPart, Damage, Region, Skill, Weapon, WeaponKind
from game.rules.beldora.play.checks import Advantage, eased
from game.rules.beldora.play.reach import COVER, cover_of, in_the_open, reach_with, threats_to
from game.rules.beldora.state import Armament, Battle, Fighter, Gait
from game.rules.common.modifiers import Modifier, Modifiers

BASE_AC = 10
AIMED_AT_HEAD_AC = 2


class Manner(StrEnum):
    TARGETED = "targeted"
    RECKLESS = "reckless"
    CHARGE = "charge"
    COUNTER = "counter"
    """After a stumble. It cannot be defended against."""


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

    @property
    def levels_above(self) -> int:
        return self.battle.level(self.attacker) - self.battle.level(self.target)

    @cached_property
    def cover(self) -> Cover:
        return cover_of(self.battle, self.attacker, self.target)

    @cached_property
    def bonus(self) -> Modifiers:
        skills = [_SKILLS[self.weapon.kind]] + [Skill.TACTICS] * (self.manner is Manner.CHARGE)
        weapon = self.weapon.name.lower(), self.weapon.to_hit
        return Modifiers(*map(self.attacker.skill, skills), weapon, ("size", self.size_gap))

    @cached_property
    def advantage(self) -> Advantage:
        attacker, target = self.attacker, self.target
        return Advantage(
            ("reckless", self.reckless),
            *self._ground(),
            *self._motion(),
            ("target prone", target.prone and not self.weapon.ranged),
            ("foe upon you", -(self.weapon.ranged and bool(threats_to(self.battle, attacker)))),
            (COVER[self.cover].name, -COVER[self.cover].disadvantage),
            ("hurt arm", -attacker.hampered(attacker.good_arms[: self.weapon.hands])),
            *hindrances(attacker),
        )

    def _ground(self) -> list[Modifier]:
        battle, attacker, target = self.battle, self.attacker, self.target
        afoot = not target.carried_by and not target.carrying
        looming = attacker.rank > max(0, target.rank) and not self.cover
        riding = bool(attacker.carried_by) and battle.mount_or_self(attacker).rank > target.rank
        return [
            ("high ground", self.levels_above > 0),
            ("mounted", riding and afoot),
            ("larger in the open", looming and in_the_open(battle, target)),
            ("flying", attacker.flying),
        ]

    def _motion(self) -> list[Modifier]:
        mine, theirs = self.battle.motion(self.attacker), self.battle.motion(self.target)
        if self.weapon.ranged:
            mine = self.battle.shooting_gait(self.attacker)
            own = 1 if mine is Gait.STILL else -mine
        else:
            own = mine if theirs is Gait.STILL else 0
        return [(mine.label, int(own)), (f"target {theirs.label}", -theirs)]

    @cached_property
    def flat_footed(self) -> bool:
        return self.target.flat_footed or self.attacker.hidden

    @property
    def target_defense(self) -> Modifier:
        """What Defense adds to the target's AC and to its block."""
        return "Defense", 0 if self.flat_footed else self.target.rating(Skill.DEFENSE)

    def armor_class(self, part: BodyPart) -> ArmorClass:
        target, armor = self.target, self.target.profile.armor
        return ArmorClass(
            self.target_defense,
            (COVER[self.cover].name, COVER[self.cover].ac),
            ("ward", target.ward),
            *([(armor.name.lower(), armor.bonus)] if armor and target.armor[part.id] else []),
            ("aimed at the head", AIMED_AT_HEAD_AC * (part.region is Region.HEAD and not self.reckless)),
            flat_footed=self.flat_footed,
        )

    def injury_rolls(self, damage: Damage, *, critical: bool) -> list[tuple[Damage, Modifiers]]:
        """The chosen type, twice on a critical, and then whatever else the weapon deals."""
        weapon = self.weapon
        types = [(damage, weapon.damage[damage])] * (1 + critical) + list(weapon.also.items())
        size, fury = ("size", -self.size_gap), ("Rage", self.attacker.rage > 0 and not weapon.ranged)
        return [(each, Modifiers((weapon.name.lower(), plus), size, fury)) for each, plus in types]


class DeclaredAttack(NamedTuple):
    """An attack with everything decided. A reckless one has no part."""

    attack: Attack
    damage: Damage
    part: BodyPart | None


@dataclass(frozen=True, slots=True)
class PossibleAttack:
    """A target that can be attacked, with the weapon and the damage type, and perhaps the part, to choose."""

    attacker: Fighter
    target: Fighter
    armaments: tuple[Armament, ...]
    manner: Manner
    part: BodyPart | None = None

    def ways(self, battle: Battle) -> list[DeclaredAttack]:
        parts = [self.part] if self.part or self.manner is Manner.RECKLESS else self.target.parts
        attacks = (Attack(battle, self.attacker, self.target, each, self.manner) for each in self.armaments)
        return [DeclaredAttack(a, kind, part) for a in attacks for kind in a.weapon.damage for part in parts]


def possible_attack(
    battle: Battle,
    attacker: Fighter,
    target: Fighter,
    armaments: Iterable[Armament],
    manner: Manner = Manner.TARGETED,
) -> PossibleAttack | None:
    """With those of the armaments that reach, if any does."""
    gap = battle.gap(attacker, target)
    reaching = tuple(each for each in armaments if gap <= reach_with(attacker, each.weapon))
    if reaching and battle.sight(attacker, target).clear:
        return PossibleAttack(attacker, target, reaching, manner)
    return None


class ArmorClass(Modifiers):
    def __init__(self, *terms: Modifier, flat_footed: bool = False) -> None:
        super().__init__(*terms)
        self.total += BASE_AC
        self.flat_footed = flat_footed

    def __str__(self) -> str:
        reasons = super().__str__() + ", flat-footed" * self.flat_footed
        return f"armour class (AC) {self.total}" + (f" ({BASE_AC}{reasons})" if reasons else "")


_SKILLS = {
    WeaponKind.MELEE: Skill.MELEE,
    WeaponKind.NATURAL: Skill.MELEE,
    WeaponKind.MISSILE: Skill.RANGED,
    WeaponKind.SPELL: Skill.WILL,
}


def hindrances(fighter: Fighter) -> list[Modifier]:
    """What bears on attacks, defences and manoeuvres alike."""
    return [
        ("weary", -fighter.weariness),
        ("dazed", -bool(fighter.dazed)),
        ("prone", -fighter.prone),
        eased(fighter),
    ]
