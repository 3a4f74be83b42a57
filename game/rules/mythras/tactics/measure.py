"""What a fighter amounts to, as it stands."""

from __future__ import annotations

from game.core.tactics import Measure
from game.rules.mythras.play.action_points import full_points, has_point
from game.rules.mythras.play.engagement import crowding, held_off
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.skills import combat_skill
from game.rules.mythras.play.weapons import armed, held, longest_item
from game.rules.mythras.play.wounds import Wound, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Hindrance
from game.rules.mythras.tactics.arms import bows_of
from game.rules.mythras.tactics.blows import doomed

_ARCHERY = 0.8
_LENGTH = 0.5
_WALKS_IN_A_RUN = 3
_SHOT_CELLS = 12


def measure(battle: Battle, fighter: Fighter) -> Measure:
    walk, reach = move_cells(battle, fighter), fighter.reach.cells
    profile, shoots = fighter.profile, bool(bows_of(fighter))
    return Measure(
        might=_might(battle, fighter) * (_ARCHERY if shoots else 1),
        toughness=profile.base_hit_points + sum(map(fighter.armor, profile.full_hit_points)) / 4,
        fitness=fitness_of(fighter),
        reach=reach,
        lunge=walk + reach,
        range=_SHOT_CELLS * shoots,
        haste=_WALKS_IN_A_RUN * walk + reach,
        poise=_poise(fighter) * _footing(battle, fighter),
        nimble=bool(profile.fly),
        surprised=fighter.this_round.surprised,
    )


def stake(battle: Battle, fighter: Fighter, foe: Fighter) -> float:
    """How many of that foe the fighter is worth."""
    return measure(battle, fighter).strength / measure(battle, foe).strength


def _might(battle: Battle, fighter: Fighter) -> float:
    blows = [(i.weapon, i.weapon.damage) for i in fighter.items if i.weapon.damage and not i.weapon.shield]
    if not blows:
        return 0.1
    weapon, damage = max(blows, key=lambda blow: blow[1].mean)
    chance = max(0.1, combat_skill(battle, fighter, weapon, ()).value / 100)
    # Any weapon wins effects, so the dice count for less than they seem to.
    heft = 4 + max(0.0, damage.mean + modifier_of(fighter).mean)
    return chance * heft * (1 + _LENGTH * (weapon.reach.cells - 1)) * max(1, full_points(battle, fighter))


def fitness_of(fighter: Fighter) -> float:
    fitness = (
        0.9 ** (fighter.injuries.bleeding + bool(fighter.injuries.venom))
        * 0.55 ** len(fighter.injuries.useless)
        * 0.7 ** len(fighter.injuries.impalements)
    )
    for name, lost in fighter.injuries.lost.items():
        serious = wound_at(fighter, name) >= Wound.SERIOUS
        fitness *= 0.6 if serious else 1 - 0.2 * lost / fighter.profile.full_hit_points[name]
    return fitness


def _poise(fighter: Fighter) -> float:
    poise = 0.6**fighter.prone * (1 if armed(fighter) else 0.8)
    poise *= (
        0.8 ** len(fighter.injuries.stunned)
        * 0.92 ** len(fighter.melee.holds)
        * 0.6 ** (fighter.injuries.dies_in is not None)
    )
    for item in held(fighter):
        poise *= 0.87**item.loading * 0.85 ** bool(item.stuck_in)
    for hindrance, turns in fighter.injuries.hindrances.items():
        poise *= (0.88 if hindrance is Hindrance.BLINDED else 0.95) ** turns
    return poise * 1.08**fighter.points * 1.05**fighter.luck


def _footing(battle: Battle, fighter: Fighter) -> float:
    """What the melee around it does to its strength, and any blow that has yet to tell."""
    if doomed(battle, fighter):
        return 0.1
    foes, item = battle.opponents(fighter), longest_item(fighter)
    if not foes or not item:
        return 1.0
    kept_off = all(held_off(battle, fighter, item.weapon, foe) for foe in foes)
    crowded = sum(crowding(battle, fighter, item.weapon, foe) > 0 for foe in foes)
    return (1.02 if has_point(fighter) else 0.95) * 0.86**kept_off * 0.87**crowded
