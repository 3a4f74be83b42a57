"""The actions that pay only now and then, and how the veteran knows their moment."""

from __future__ import annotations

from collections.abc import Callable

from game.core.questions import Option
from game.core.tactics import Appraisal
from game.rules.common.tactics import FREE_GAIN
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import Quality, SpellEffect
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.odds.forecasts import chance_struck_leaping
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.actions.magic import HOLD_MAGIC, HOSTILE
from game.rules.mythras.play.cover import cover_from
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.ranged import ready_to_shoot
from game.rules.mythras.play.targets import shooting_ways
from game.rules.mythras.play.weapons import armed, held
from game.rules.mythras.play.wounds import Wound, worst_wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Grasp, Restraint

Ploy = Callable[[Battle, Fighter, Option], Appraisal | None]
_SOUND_SKILL, _FINE_SKILL = 50, 65


def charge_is_coming(battle: Battle, fighter: Fighter) -> bool:
    return not fighter.engaged and any(
        foe.gait is not Gait.WALK
        and battle.gap(fighter, foe) <= move_cells(battle, foe, foe.gait) + foe.reach.cells
        for foe in battle.known_foes(fighter)
    )


def beaten(fighter: Fighter) -> bool:
    """A fall alone is no reason to yield: that takes a bad wound, or empty hands."""
    return worst_wound(fighter) >= Wound.SERIOUS or not armed(fighter)


def sees_in_the_dark(fighter: Fighter) -> bool:
    return fighter.profile.has(Ability.DARK_SIGHT) or fighter.profile.has(Ability.NIGHT_SIGHT)


def gloom_helps(battle: Battle, foe: Fighter) -> bool:
    """Whether darkness round this foe would hinder it, and none of those whom it is fighting."""
    return (
        bool(foe.engaged) and not sees_in_the_dark(foe) and all(map(sees_in_the_dark, battle.opponents(foe)))
    )


def keeps_up_darkness(battle: Battle, caster: Fighter) -> bool:
    """Whether it is concentrating on a Darkness that still helps, which any other spell or blow would end."""
    return any(
        each.caster == caster.id and foe.cell in each.cells and gloom_helps(battle, foe)
        for each in battle.enchantments
        for foe in battle.known_foes(caster)
    )


def _hold_magic(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    """A delayed point is lost as the round ends, but a held Avert is not."""
    avert = HOLD_MAGIC.matches(option) and option.payload.works is SpellEffect.AVERT
    if not avert or fighter.points > 1 or fighter.engaged:
        return None
    casters = (foe for foe in battle.known_foes(fighter) if foe.active and foe.magic)
    if any(spell.works in HOSTILE for foe in casters for spell in foe.profile.spells):
        return Appraisal(option, 0.12, "Their caster’s next spell can then be countered for nothing.")
    return None


def _brace(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    can_be_set = any(Quality.SET in item.weapon.traits for item in held(fighter))
    if can_be_set and fighter.points > 1 and charge_is_coming(battle, fighter):
        return Appraisal(option, 0.25, "A charge is coming, and a set point turns its weight against it.")
    return None


def _take_cover(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    """Only for one who has nothing to do but wait, since crouching spoils a parry."""
    foes = battle.known_foes(fighter)
    near = any(battle.gap(fighter, foe) <= move_cells(battle, foe) + foe.reach.cells for foe in foes)
    archers = (foe for foe in foes if any(item.weapon.shoots for item in held(foe)))
    if near or any(item.weapon.shoots for item in held(fighter)):
        return None
    if any(battle.sight(foe, fighter).clear and cover_from(battle, foe, fighter).cover for foe in archers):
        return Appraisal(option, 0.01, "While waiting, show their archers as little as possible.")
    return None


def _aim(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    """A round's aim costs a shot, so it must more than double the chance."""
    bows = [item for item in held(fighter) if item.ammunition and ready_to_shoot(fighter, item)]
    ways = shooting_ways(battle, fighter, battle.target_of(option), bows)
    if fighter.readiness.aim or not ways or ways[0].blow(battle, fighter).skill.grade < Grade.HERCULEAN:
        return None
    begun = fighter.readiness.task is not None and fighter.readiness.task.option == option.id
    return Appraisal(option, 0.15 if begun else 0.1, "Unaimed, the shot is all but hopeless.", option.target)


def _outmaneuver(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    pressing = sum(
        bool(foe.points)
        and fighter.id not in foe.this_round.outmaneuvered_by
        and not why_no_offence(battle, foe)
        for foe in battle.opponents(fighter)
    )
    if pressing < 2 or fighter.profile.skill("evade") < (_SOUND_SKILL if pressing > 2 else _FINE_SKILL):
        return None
    return Appraisal(
        option, 0.12 * pressing, "One point of yours costs each of them a point, or their blows."
    )


def _grapple(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    hold, foe = option.payload, battle.target_of(option)
    if not isinstance(hold, Restraint):
        unequal = armed(foe) and not armed(fighter) and not fighter.profile.has(Ability.BEAST)
        return Appraisal(option, 0.2, "A hold does more than a fist.", foe.id) if unequal else None
    if hold.grasp is Grasp.ENTANGLE:
        return Appraisal(option, 0.3, "A foe on the ground is half beaten.", foe.id)
    hurts = modifier_of(fighter).mean > foe.armor(hold.location)
    return Appraisal(option, 0.3, "A wrench cannot be parried.", foe.id) if hurts else None


def _mount(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    if option.target and not fighter.engaged and fighter.profile.skill("ride") >= _SOUND_SKILL:
        return Appraisal(option, 0.3, "A rider is faster, and harder to parry.")
    return None


def _speak(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    if beaten(battle.target_of(option)):
        return Appraisal(option, FREE_GAIN, "It is free, and they may have had enough.")
    return None


_BORNE_DOWN, _STRUCK_LEAPING = 0.45, 0.4


def _leap(battle: Battle, fighter: Fighter, option: Option) -> Appraisal | None:
    if fighter.profile.has(Ability.LEAPER):
        struck = chance_struck_leaping(battle, fighter, option)
        worth = _BORNE_DOWN * (1 - struck) - _STRUCK_LEAPING * struck
        return Appraisal(option, worth, "A foe borne down is easy meat.", option.target)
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
