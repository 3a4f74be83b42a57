"""Physical Damage: what a hit deals, taking it and healing it."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.dice import Dice
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, TheField, roll
from game.core.room import make_room
from game.core.ruleset import Harm
from game.rules.common.mounts import get_off, rider_of
from game.rules.mythus.content import DamageType, Weapon
from game.rules.mythus.play.timing import DAZED_DELAY
from game.rules.mythus.state import Battle, Fighter

HARM_DICE = 4
"""Six-sided, for each degree of a hazard and each level of a fall."""


@dataclass(frozen=True)
class StrikeLocation:
    name: str
    rolls: range
    multiplier: int


LOCATIONS = (
    StrikeLocation("non-vital", range(1, 51), 1),
    StrikeLocation("vital", range(51, 81), 2),
    StrikeLocation("super-vital", range(81, 96), 3),
    StrikeLocation("ultra-vital", range(96, 101), 4),
)


def damage_type(weapon: Weapon, target: Fighter) -> DamageType:
    """The edge or point that the target's armour stops least."""
    return min(weapon.types, key=target.profile.armor.against)


def damage_bonus(attacker: Fighter, weapon: Weapon) -> int:
    return attacker.profile.melee_bonus if weapon.melee else 0


def damage_shift(attacker: Fighter, weapon: Weapon, target: Fighter) -> int:
    """What is added to the dice before the location multiplies them."""
    return damage_bonus(attacker, weapon) - target.profile.armor.against(damage_type(weapon, target))


def physical_damage(dice: int, shift: int, location: StrikeLocation) -> int:
    return max(0, dice + shift) * location.multiplier


def wound(battle: Battle, victim: Fighter, damage: int, working: str, by: Fighter | None = None) -> None:
    profile, was_dazed = victim.profile, victim.dazed
    victim.damage += damage
    victim.took_damage |= damage > 0
    news = f"{victim.name} takes {damage} damage" if damage else f"{victim.name}’s armour turns the blow"
    detail = f"{working} · {victim.damage} of {profile.physical} in all (PD)"
    battle.tell(Kind.WOUND, news, detail, by, victim, amount=damage)
    if victim.damage >= profile.physical:
        battle.set_status(
            victim,
            Status.DEAD,
            f"Damage has reached {profile.physical}, all that the body can take (Physical)",
        )
    elif victim.damage >= profile.critical_level:
        why = f"Unconscious: damage has reached {profile.critical_level} (Critical Level)"
        battle.set_status(victim, Status.DOWN, why)
    elif victim.dazed and not was_dazed:
        why = f"Damage has reached {profile.wound_level} (Wound Level): "
        why += f"¾ of the chance to hit or parry (BAC), initiative +{DAZED_DELAY}, half movement"
        battle.tell(Kind.EFFECT, f"{victim.name} is dazed", why, target=victim, callout="Dazed")
    drop_out(battle, victim)


def drop_out(battle: Battle, fighter: Fighter) -> None:
    """Whoever has left the fight loses its place on the count, and parts from its mount or rider."""
    if not fighter.fighting:
        fighter.next_act = fighter.unfinished_casting = None
        fighter.declared = True
        if fighter.on_board:
            get_off(battle, rider_of(battle, fighter) or fighter)


def heal(battle: Battle, healer: Fighter, patient: Fighter, amount: int, working: str) -> None:
    healed = min(amount, patient.damage)
    patient.damage -= healed
    news = f"{patient.name} is healed of {healed} damage"
    battle.tell(Kind.HEAL, news, working, healer, patient, amount=healed)
    if patient.down and patient.damage < patient.profile.critical_level:
        battle.set_status(patient, Status.FIGHTING, "Damage is below the Critical Level again")
        patient.prone = True
        make_room(battle, patient)


def suffer(battle: Battle, victim: Fighter, harm: Harm) -> Flow[None]:
    """The field's hurts ignore armour and strike no location. A fall also leaves the victim prone."""
    if victim.status is Status.DEAD or not victim.on_board or harm.severity < 1:
        return
    dice = Dice(HARM_DICE * harm.severity, 6)
    damage = yield from roll(dice, f"Damage to {victim.name} from the {harm.cause}", TheField(victim))
    victim.prone |= harm.cause == "fall"
    wound(battle, victim, damage, f"{harm.cause.capitalize()}: {dice} {damage}")
