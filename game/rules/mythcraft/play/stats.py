"""Figures worked out from a character sheet: hit points, defences, speed and critical range."""

from __future__ import annotations

from math import ceil

from game.rules.mythcraft.content import Attribute, Character, Condition, Defence
from game.rules.mythcraft.state import Fighter

BASE_DEFENCE = 10
PROTECTION = 2
SHIELD = 1
FEET_PER_CELL = 5
NO_CRITICAL = 21
_LOWEST_CRITICAL = 16

_DEFENDED_BY = {
    Defence.REF: Attribute.DEX,
    Defence.FORT: Attribute.END,
    Defence.ANT: Attribute.AWR,
    Defence.LOG: Attribute.INT,
    Defence.WILL: Attribute.CHA,
}


def hit_points(character: Character) -> int:
    if character.monster:
        return character.monster.hp
    endurance = character.score(Attribute.END)
    toughness = 0 if endurance == -3 else 2 + endurance // 3
    return character.hp or 10 + character.level * (1 + toughness)


def shielded(fighter: Fighter) -> bool:
    return fighter.profile.shield and not fighter.weapon.two_handed


def defence(fighter: Fighter, which: Defence) -> int:
    """The figure on its sheet, before conditions and cover."""
    character, armour = fighter.profile, fighter.profile.armour
    if which in character.defences:
        return character.defences[which]
    if which is not Defence.AR:
        return (
            BASE_DEFENCE
            + fighter.score(_DEFENDED_BY[which])
            + (armour.defences.get(which, 0) if armour else 0)
        )
    if character.monster:
        return character.monster.ar
    return (armour.ar if armour else BASE_DEFENCE) + SHIELD * shielded(fighter)


def protection(fighter: Fighter, which: Defence) -> int:
    return PROTECTION if which.physical and fighter.has(Condition.PROTECTED) else 0


def pace(fighter: Fighter) -> int:
    """Its Speed in cells once it is on its feet and free to go."""
    armour = fighter.profile.armour
    cells = max(0, fighter.profile.speed - (armour.slows if armour else 0))
    return ceil(cells / 2) if fighter.has(Condition.SLOWED) else cells


def lowest_critical(fighter: Fighter, vulnerability: int) -> int:
    """The lowest natural roll on which its weapon hits critically."""
    luck = fighter.score(Attribute.LUCK)
    return NO_CRITICAL if luck < 0 else max(_LOWEST_CRITICAL, 20 - luck // 6 - vulnerability)
