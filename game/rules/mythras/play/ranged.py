"""Ranged combat: range, distance, weather and the crowd."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.dice import Formula
from game.core.map.sight import OVERLOOKING
from game.core.map.terrain import Cover, Footing
from game.rules.common.modifiers import Modifier
from game.rules.common.mounts import rider_of
from game.rules.common.wording import counted
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.content.gear import Missile, SpellEffect
from game.rules.mythras.content.ladders import Grade, Light, Size, divide
from game.rules.mythras.play.cover import behind_flimsy_wall, cover_from
from game.rules.mythras.play.engagement import levels_above
from game.rules.mythras.play.melee import Blow, against_body, fire_of, modifier_of, swimming
from game.rules.mythras.play.rolls import Difficulty, Skill
from game.rules.mythras.play.skills import combat_skill, light_at
from game.rules.mythras.play.weapons import usable
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Hindrance, Item, Posture

_SIZE_BANDS = (10, 20, 40, 80, 150)
_IMPROVISED_RANGE = (5, 10, 20)
_THROUGH_A_CROWD = (Grade.FORMIDABLE, "through a crowd")


def missile_of(fighter: Fighter, item: Item) -> Missile | None:
    """How the item flies in this fighter's hands, if it does."""
    weapon = item.weapon
    if weapon.missile or weapon.natural or weapon.shield or not fighter.profile.has(Trait.THROW_WEAPONS):
        return weapon.missile
    return Missile.model_construct(
        damage=weapon.damage or Formula(),
        force=weapon.size,
        range=_IMPROVISED_RANGE,
        effects=weapon.effects,
        impale_size=weapon.size,
    )


def ready_to_shoot(fighter: Fighter, item: Item) -> bool:
    loaded = item.ammunition > 0 and not item.loading and not item.jammed
    return item.weapon.shoots and loaded and usable(fighter, item)


def ready_to_throw(fighter: Fighter, item: Item) -> bool:
    return bool(item.arms and missile_of(fighter, item)) and not item.weapon.shoots and usable(fighter, item)


def in_range(battle: Battle, shooter: Fighter, target: Fighter, item: Item) -> bool:
    missile = missile_of(shooter, item)
    if not missile or swimming(battle, shooter) or battle.metres(shooter, target) > missile.range[2]:
        return False
    if not battle.sight(shooter, target).clear:
        return behind_flimsy_wall(battle, shooter, target)
    if target.posture is not Posture.CROUCHED:
        return True
    hides = cover_from(battle, shooter, target)
    return hides.cover is not Cover.FULL or hides.stops is not None


def distance_steps(metres: float, size: int) -> int:
    """Grades harder for distance, less those for the target's bulk."""
    row = max(0, divide(round(metres), 20) - 1)
    column = sum(size > band for band in _SIZE_BANDS)
    lead = row - column + 1
    return divide(lead, 2) if lead >= 0 else -divide(-lead, 2)


def shot_skill(battle: Battle, shooter: Fighter, target: Fighter, item: Item, *crowd: Difficulty) -> Skill:
    """With no regard to a crowd, unless its penalty is passed."""
    defender = rider_of(battle, target) or target
    metres, hides = battle.metres(shooter, target), cover_from(battle, shooter, target)
    difficulties = [*_difficulties(battle, shooter, defender, item), *crowd]
    shifts: list[Modifier] = [(f"size at {metres:.0f} m", distance_steps(metres, target.profile.stats.SIZ))]
    if shooter.engaged:
        shifts.append(("engaged", 1))
    if hides.cover is Cover.FULL:
        shifts.append((f"through the {hides.name}", 1))
    skill = combat_skill(battle, shooter, item.weapon, difficulties, shifts, shooting=True)
    if shooter.readiness.aim == defender.id and skill.grade > Grade.STANDARD:
        return combat_skill(
            battle, shooter, item.weapon, difficulties, [*shifts, ("aimed", -1)], shooting=True
        )
    return skill


def shot_chance(battle: Battle, shooter: Fighter, target: Fighter, item: Item) -> float:
    """That of `shot`, without the rest of the blow."""
    crowd, _ = _crowd(battle, shooter, rider_of(battle, target) or target)
    return shot_skill(battle, shooter, target, item, *crowd).chance()


def could_hit(battle: Battle, shooter: Fighter, target: Fighter, item: Item) -> bool:
    """Whether the shot is short of Hopeless. The crowd is looked at only if it could tip the balance."""
    return (
        shot_skill(battle, shooter, target, item, _THROUGH_A_CROWD).possible
        or shot(battle, shooter, target, item).skill.possible
    )


def shot(battle: Battle, shooter: Fighter, target: Fighter, item: Item) -> Blow:
    missile = missile_of(shooter, item)
    assert missile
    metres, hides = battle.metres(shooter, target), cover_from(battle, shooter, target)
    defender = rider_of(battle, target) or target
    crowd, bystanders = _crowd(battle, shooter, defender)
    halved = ["long range"] * (metres > missile.range[1]) + ["not made to throw"] * (not item.weapon.missile)
    halved += ["pulled"] * shooter.pulls_blows
    height, notes = levels_above(battle, shooter, defender), []
    if height >= OVERLOOKING:
        notes.append(f"From {counted(height, 'level')} above, nothing beside {defender.name} is cover.")
    return Blow(
        shooter,
        target,
        defender,
        item,
        shot_skill(battle, shooter, target, item, *crowd),
        against_body(missile.damage, item.weapon.edge, target),
        modifier_of(shooter) if missile.damage_modifier else Formula(),
        Size.shift(missile.force, -(metres > missile.range[1])),
        missile.effects,
        hides,
        fire=fire_of(battle, shooter, target, SpellEffect.FIREARROW),
        halved=tuple(halved),
        missile=missile,
        close_range=metres <= missile.range[0],
        uncrowded=shot_skill(battle, shooter, target, item) if crowd else None,
        bystanders=bystanders,
        notes=tuple(notes),
    )


def standing_behind(battle: Battle, shooter: Fighter, target: Fighter) -> Fighter | None:
    """Whoever a missile that passed through the target would strike next."""
    for other in battle.fighters.values():
        near = other.holds_ground and other not in (shooter, target) and battle.gap(target, other) <= 2
        if (
            near
            and not other.hidden
            and _in_line(battle, shooter, other, [target])
            and battle.sight(shooter, other).clear
        ):
            return other
    return None


def _in_line(battle: Battle, shooter: Fighter, target: Fighter, others: list[Fighter]) -> list[Fighter]:
    """Those whom even the most open line of fire goes through. It passes over those far below."""
    others = [
        other
        for other in others
        if max(levels_above(battle, shooter, other), levels_above(battle, target, other)) < OVERLOOKING
    ]
    for line in map(set, battle.board.grid.lines(shooter.cell, target.cell)) if others else ():
        others = [other for other in others if not line.isdisjoint(battle.cells(other))]
    return others


def _crowd(battle: Battle, shooter: Fighter, target: Fighter) -> tuple[list[Difficulty], tuple[Fighter, ...]]:
    """The penalty for shooting through a melee or into one, and those whom a near miss would hit."""
    others = [w for w in battle.fighters.values() if w.active and not w.hidden and w not in (shooter, target)]
    near = []
    if set(target.engaged) - {shooter.id}:
        near = [other for other in others if other.id in target.engaged or battle.gap(target, other) == 1]
    embroiled = [other for other in others if other in near or (other.engaged and not target.aloft)]
    if in_line := _in_line(battle, shooter, target, embroiled):
        return [_THROUGH_A_CROWD], tuple(in_line)
    return [(Grade.HARD, "into a crowd")] if near else [], tuple(near)


def _difficulties(battle: Battle, shooter: Fighter, target: Fighter, item: Item) -> Iterator[Difficulty]:
    situation = battle.situation
    if situation.wind:
        yield Grade(situation.wind.value), f"{str(situation.wind).lower()} wind"
    if situation.fog or (battle.board[target.cell].concealment and not target.aloft):
        yield Grade.HARD, "mist" if situation.fog else "target half hidden"
    needs_eyes = not shooter.profile.has(Trait.BLIND_FIGHTING)
    if needs_eyes and (light := light_at(battle, shooter, target.cell)):
        yield (Grade.HARD, "dim light") if light is Light.DIM else (Grade.FORMIDABLE, "darkness")
    if target.gait is not Gait.WALK:
        yield (
            (Grade.HARD, "target running")
            if target.gait is Gait.RUN
            else (Grade.FORMIDABLE, "target sprinting")
        )
    if target.prone:
        yield Grade.FORMIDABLE, "target prone"
    if shooter.prone and not (item.weapon.crossbow and shooter.readiness.aim):
        yield Grade.HERCULEAN, "prone"
    if battle.board[shooter.cell].footing is Footing.UNSTEADY and not shooter.aloft:
        yield Grade.HARD, "unsteady footing"
    if needs_eyes and Hindrance.BLINDED in shooter.injuries.hindrances:
        yield Grade.HERCULEAN, "blinded"
