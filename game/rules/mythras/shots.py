"""A missile attack as planned: range, distance, weather and the crowd."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.dice import Formula
from game.core.map.terrain import Cover, Footing
from game.rules.common.mounts import rider_of
from game.rules.mythras.arms import usable
from game.rules.mythras.blows import Blow, against_body, fire_of, modifier_of, swimming
from game.rules.mythras.characters import Trait
from game.rules.mythras.cover import behind_flimsy_wall, screen
from game.rules.mythras.gear import Missile, Working
from game.rules.mythras.ladders import Grade, Light, Size, divide
from game.rules.mythras.rolls import Shift, Situation, Skill
from game.rules.mythras.skills import combat_skill, light_at
from game.rules.mythras.state import Fight, Gait, Item, Posture, Trouble, Warrior

_SIZE_BANDS = (10, 20, 40, 80, 150)
_IMPROVISED_RANGE = (5, 10, 20)
_THROUGH_A_CROWD = (Grade.FORMIDABLE, "through a crowd")


def missile_of(warrior: Warrior, item: Item) -> Missile | None:
    """How the item flies in this fighter's hands, if it does."""
    weapon = item.weapon
    if weapon.missile or weapon.natural or weapon.shield or not warrior.profile.has(Trait.THROW_WEAPONS):
        return weapon.missile
    return Missile.model_construct(
        damage=weapon.damage or Formula(),
        force=weapon.size,
        range=_IMPROVISED_RANGE,
        effects=weapon.effects,
        impale_size=weapon.size,
    )


def ready_to_shoot(warrior: Warrior, item: Item) -> bool:
    loaded = item.ammunition > 0 and not item.loading and not item.jammed
    return item.weapon.shoots and loaded and usable(warrior, item)


def ready_to_throw(warrior: Warrior, item: Item) -> bool:
    return bool(item.arms and missile_of(warrior, item)) and not item.weapon.shoots and usable(warrior, item)


def in_range(fight: Fight, shooter: Warrior, target: Warrior, item: Item) -> bool:
    missile = missile_of(shooter, item)
    if not missile or swimming(fight, shooter) or fight.metres(shooter, target) > missile.range[2]:
        return False
    if not fight.sight(shooter, target).clear:
        return behind_flimsy_wall(fight, shooter, target)
    if target.posture is not Posture.CROUCHED:
        return True
    hides = screen(fight, shooter, target)
    return hides.cover is not Cover.FULL or hides.stops is not None


def distance_steps(metres: float, size: int) -> int:
    """Grades harder for distance, less those for the target's bulk."""
    row = max(0, divide(round(metres), 20) - 1)
    column = sum(size > band for band in _SIZE_BANDS)
    lead = row - column + 1
    return divide(lead, 2) if lead >= 0 else -divide(-lead, 2)


def shot_skill(fight: Fight, shooter: Warrior, target: Warrior, item: Item, *crowd: Situation) -> Skill:
    """With no regard to a crowd, unless its penalty is passed."""
    defender = rider_of(fight, target) or target
    metres, hides = fight.metres(shooter, target), screen(fight, shooter, target)
    situations = [*_situations(fight, shooter, defender, item), *crowd]
    shifts: list[Shift] = [(distance_steps(metres, target.profile.stats.SIZ), f"size at {metres:.0f} m")]
    if shooter.engaged:
        shifts.append((1, "engaged"))
    if hides.cover is Cover.FULL:
        shifts.append((1, f"through the {hides.name}"))
    skill = combat_skill(fight, shooter, item.weapon, situations, shifts, shooting=True)
    if shooter.aim == defender.id and skill.grade > Grade.STANDARD:
        return combat_skill(fight, shooter, item.weapon, situations, [*shifts, (-1, "aimed")], shooting=True)
    return skill


def could_hit(fight: Fight, shooter: Warrior, target: Warrior, item: Item) -> bool:
    """Whether the shot is short of Hopeless. The crowd is looked at only if it could tip the balance."""
    return (
        shot_skill(fight, shooter, target, item, _THROUGH_A_CROWD).possible
        or shot(fight, shooter, target, item).skill.possible
    )


def shot(fight: Fight, shooter: Warrior, target: Warrior, item: Item) -> Blow:
    missile = missile_of(shooter, item)
    assert missile
    metres, hides = fight.metres(shooter, target), screen(fight, shooter, target)
    defender = rider_of(fight, target) or target
    crowd, bystanders = _crowd(fight, shooter, defender)
    halved = ["long range"] * (metres > missile.range[1]) + ["not made to throw"] * (not item.weapon.missile)
    return Blow(
        shooter,
        target,
        defender,
        item,
        shot_skill(fight, shooter, target, item, *crowd),
        against_body(missile.damage, item.weapon.edge, target),
        modifier_of(shooter) if missile.damage_modifier else Formula(),
        Size.shift(missile.force, -(metres > missile.range[1])),
        missile.effects,
        hides,
        fire=fire_of(fight, shooter, target, Working.FIREARROW),
        halved=tuple(halved),
        missile=missile,
        close_range=metres <= missile.range[0],
        uncrowded=shot_skill(fight, shooter, target, item) if crowd else None,
        bystanders=bystanders,
    )


def standing_behind(fight: Fight, shooter: Warrior, target: Warrior) -> Warrior | None:
    """Whoever a missile that passed through the target would strike next."""
    for other in fight.fighters.values():
        near = other.holds_ground and other not in (shooter, target) and fight.gap(target, other) <= 2
        if (
            near
            and not other.hidden
            and _in_line(fight, shooter, other, [target])
            and fight.sight(shooter, other).clear
        ):
            return other
    return None


def _in_line(fight: Fight, shooter: Warrior, target: Warrior, others: list[Warrior]) -> list[Warrior]:
    """Those of the `others` whom even the most open line of fire goes through."""
    for line in map(set, fight.board.grid.lines(shooter.cell, target.cell)) if others else ():
        others = [other for other in others if not line.isdisjoint(fight.cells(other))]
    return others


def _crowd(fight: Fight, shooter: Warrior, target: Warrior) -> tuple[list[Situation], tuple[Warrior, ...]]:
    """The penalty for shooting through a melee or into one, and those whom a near miss would hit."""
    others = [w for w in fight.fighters.values() if w.active and not w.hidden and w not in (shooter, target)]
    near = []
    if set(target.engaged) - {shooter.id}:
        near = [other for other in others if other.id in target.engaged or fight.gap(target, other) == 1]
    embroiled = [other for other in others if other in near or (other.engaged and not target.aloft)]
    if in_line := _in_line(fight, shooter, target, embroiled):
        return [_THROUGH_A_CROWD], tuple(in_line)
    return [(Grade.HARD, "into a crowd")] if near else [], tuple(near)


def _situations(fight: Fight, shooter: Warrior, target: Warrior, item: Item) -> Iterator[Situation]:
    circumstances = fight.circumstances
    if circumstances.wind:
        yield Grade(circumstances.wind.value), f"{str(circumstances.wind).lower()} wind"
    if circumstances.fog or (fight.board[target.cell].concealment and not target.aloft):
        yield Grade.HARD, "mist" if circumstances.fog else "target half hidden"
    needs_eyes = not shooter.profile.has(Trait.BLIND_FIGHTING)
    if needs_eyes and (light := light_at(fight, shooter, target.cell)):
        yield (Grade.HARD, "dim light") if light is Light.DIM else (Grade.FORMIDABLE, "darkness")
    if target.gait is not Gait.WALK:
        yield (
            (Grade.HARD, "target running")
            if target.gait is Gait.RUN
            else (Grade.FORMIDABLE, "target sprinting")
        )
    if target.prone:
        yield Grade.FORMIDABLE, "target prone"
    if shooter.prone and not (item.weapon.family == "crossbow" and shooter.aim):
        yield Grade.HERCULEAN, "prone"
    if fight.board[shooter.cell].footing is Footing.UNSTEADY and not shooter.aloft:
        yield Grade.HARD, "unsteady footing"
    if needs_eyes and Trouble.BLINDED in shooter.troubles:
        yield Grade.HERCULEAN, "blinded"
