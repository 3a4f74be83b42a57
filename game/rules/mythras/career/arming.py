"""How well what someone carries suits a foe. The factors are estimates; the campaign fits their weight."""

from __future__ import annotations

from functools import lru_cache
from math import prod

from game.rules.mythras.content.characters import Ability, Character, Trait
from game.rules.mythras.content.gear import DamageType, Quality, Weapon
from game.rules.mythras.play.engagement import TELLING_STEPS

_AGAINST_BONE = {DamageType.BLUNT: 1.12, DamageType.SLASHING: 0.92, DamageType.THRUSTING: 0.75}
_OUTREACHING, _SET_FOR_A_CHARGE, _FIRST_SHOT = 1.06, 1.1, 1.2
_EACH_WARDED = 1.035
_EACH_SIZE_SHORT = 0.95
"""For a parry that is smaller than the blow."""
_USUAL = 1.05


@lru_cache(maxsize=1024)
def suitability(weapons: tuple[Weapon, ...], foe: Character) -> float:
    """What the strength of one who carries these, the first in hand, is multiplied by."""
    if not weapons or not foe.weapons:
        return 1
    weapon, theirs = weapons[0], foe.weapons[0]
    shield = next((each for each in weapons[1:] if each.shield and weapon.hands == 1), None)
    factors = [_AGAINST_BONE[weapon.edge]] * foe.has(Ability.BONY)
    if shield:
        factors.append(_EACH_WARDED ** (shield.wards * (2 if theirs.shoots else 1)))
    if weapon.shoots:
        factors.append(_FIRST_SHOT)
    elif not theirs.shoots:
        longer, parry = weapon.reach - theirs.reach, max(weapon.size, (shield or weapon).size)
        factors.append(_OUTREACHING ** ((longer >= TELLING_STEPS) - (longer <= -TELLING_STEPS)))
        factors.append(_EACH_SIZE_SHORT ** min(max(theirs.size - parry, 0), 2))
    if Quality.SET in weapon.traits and (foe.has(Trait.MOUNTED_COMBAT) or foe.has(Ability.LEAPER)):
        factors.append(_SET_FOR_A_CHARGE)
    return prod(factors) / _USUAL
