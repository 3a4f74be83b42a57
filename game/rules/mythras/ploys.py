"""The actions that pay only now and then, and how the veteran knows their moment."""

from __future__ import annotations

from collections.abc import Callable

from game.core.questions import Option
from game.core.tactics import Appraisal
from game.rules.common.tactics import FREE_GAIN
from game.rules.mythras.arms import armed, held
from game.rules.mythras.blows import modifier_of
from game.rules.mythras.characters import Ability
from game.rules.mythras.cover import screen
from game.rules.mythras.gear import Quality, Working
from game.rules.mythras.ladders import Grade
from game.rules.mythras.shots import ready_to_shoot
from game.rules.mythras.skills import move_cells, why_no_offence
from game.rules.mythras.spells import HOSTILE
from game.rules.mythras.state import Fight, Gait, Grasp, Hold, Warrior
from game.rules.mythras.targets import shooting_ways
from game.rules.mythras.wounds import Wound, worst_wound

Ploy = Callable[[Fight, Warrior, Option], Appraisal | None]

_SOUND_SKILL, _FINE_SKILL = 50, 65


def charge_is_coming(fight: Fight, warrior: Warrior) -> bool:
    return not warrior.engaged and any(
        foe.gait is not Gait.WALK
        and fight.gap(warrior, foe) <= move_cells(fight, foe, foe.gait) + foe.reach.cells
        for foe in fight.known_foes(warrior)
    )


def beaten(warrior: Warrior) -> bool:
    """A fall alone is no reason to yield: that takes a bad wound, or empty hands."""
    return worst_wound(warrior) >= Wound.SERIOUS or not armed(warrior)


def sees_in_the_dark(warrior: Warrior) -> bool:
    return warrior.profile.has(Ability.DARK_SIGHT) or warrior.profile.has(Ability.NIGHT_SIGHT)


def gloom_helps(fight: Fight, foe: Warrior) -> bool:
    """Whether darkness round this foe would hinder it, and none of those whom it is fighting."""
    return (
        bool(foe.engaged) and not sees_in_the_dark(foe) and all(map(sees_in_the_dark, fight.opponents(foe)))
    )


def keeps_up_darkness(fight: Fight, caster: Warrior) -> bool:
    """Whether it is concentrating on a Darkness that still helps, which any other spell or blow would end."""
    return any(
        each.caster == caster.id and foe.cell in each.cells and gloom_helps(fight, foe)
        for each in fight.enchantments
        for foe in fight.known_foes(caster)
    )


def _hold_magic(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    """A delayed point is lost as the round ends, but a held Avert is not."""
    if option.value.works is not Working.AVERT or warrior.points > 1 or warrior.engaged:
        return None
    casters = (foe for foe in fight.known_foes(warrior) if foe.active and foe.magic)
    if any(spell.works in HOSTILE for foe in casters for spell in foe.profile.spells):
        return Appraisal(option, 0.12, "Their caster’s next spell can then be countered for nothing.")
    return None


def _brace(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    can_be_set = any(Quality.SET in item.weapon.traits for item in held(warrior))
    if can_be_set and warrior.points > 1 and charge_is_coming(fight, warrior):
        return Appraisal(option, 0.25, "A charge is coming, and a set point turns its weight against it.")
    return None


def _take_cover(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    """Only for one who has nothing to do but wait, since crouching spoils a parry."""
    foes = fight.known_foes(warrior)
    near = any(fight.gap(warrior, foe) <= move_cells(fight, foe) + foe.reach.cells for foe in foes)
    archers = (foe for foe in foes if any(item.weapon.shoots for item in held(foe)))
    if near or any(item.weapon.shoots for item in held(warrior)):
        return None
    if any(fight.sight(foe, warrior).clear and screen(fight, foe, warrior).cover for foe in archers):
        return Appraisal(option, 0.01, "While waiting, show their archers as little as possible.")
    return None


def _aim(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    """A round's aim costs a shot, so it must more than double the chance."""
    bows = [item for item in held(warrior) if item.ammunition and ready_to_shoot(warrior, item)]
    ways = shooting_ways(fight, warrior, fight.fighters[option.target or ""], bows)
    if warrior.aim or not ways or ways[0].blow(fight, warrior).skill.grade < Grade.HERCULEAN:
        return None
    begun = warrior.task is not None and warrior.task.option == option.id
    return Appraisal(option, 0.15 if begun else 0.1, "Unaimed, the shot is all but hopeless.", option.target)


def _outmaneuver(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    pressing = sum(
        bool(foe.points) and warrior.id not in foe.outmaneuvered_by and not why_no_offence(fight, foe)
        for foe in fight.opponents(warrior)
    )
    if pressing < 2 or warrior.profile.skill("evade") < (_SOUND_SKILL if pressing > 2 else _FINE_SKILL):
        return None
    return Appraisal(
        option, 0.12 * pressing, "One point of yours costs each of them a point, or their blows."
    )


def _grapple(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    hold, foe = option.value, fight.fighters[option.target or ""]
    if not isinstance(hold, Hold):
        unequal = armed(foe) and not armed(warrior) and not warrior.profile.has(Ability.BEAST)
        return Appraisal(option, 0.2, "A hold does more than a fist.", foe.id) if unequal else None
    if hold.grasp is Grasp.ENTANGLE:
        return Appraisal(option, 0.3, "A foe on the ground is half beaten.", foe.id)
    hurts = modifier_of(warrior).mean > foe.armor(hold.location)
    return Appraisal(option, 0.3, "A wrench cannot be parried.", foe.id) if hurts else None


def _mount(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    if option.target and not warrior.engaged and warrior.profile.skill("ride") >= _SOUND_SKILL:
        return Appraisal(option, 0.3, "A rider is faster, and harder to parry.")
    return None


def _speak(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    if beaten(fight.fighters[option.target or ""]):
        return Appraisal(option, FREE_GAIN, "It is free, and they may have had enough.")
    return None


def _leap(fight: Fight, warrior: Warrior, option: Option) -> Appraisal | None:
    if warrior.profile.has(Ability.LEAPER):
        return Appraisal(option, 0.45, "A foe borne down is easy meat.", option.target)
    return None


PLOYS: dict[str, Ploy] = {
    "aim": _aim,
    "brace": _brace,
    "grapple": _grapple,
    "hold-magic": _hold_magic,
    "leap": _leap,
    "mount": _mount,
    "outmaneuver": _outmaneuver,
    "speak": _speak,
    "take-cover": _take_cover,
}
