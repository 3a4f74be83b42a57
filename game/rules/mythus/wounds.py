"""Physical Damage: taking it, healing it, and what the days after the fight make of it."""

from __future__ import annotations

import math

from game.core.dice import Dice
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, roll
from game.core.ruleset import Harm
from game.rules.common.mounts import get_off, rider_of
from game.rules.common.movement import make_room
from game.rules.common.wording import counted
from game.rules.mythus.schema import PersonaProfile
from game.rules.mythus.state import Combat, Persona
from game.rules.mythus.timing import DAZED_DELAY

HARM_DICE = 4
"""Six-sided, for each degree of a hazard and each level of a fall."""
HEALED_DAILY = 3


def status_at(profile: PersonaProfile, damage: int) -> Status:
    if damage >= profile.physical:
        return Status.DEAD
    return Status.DOWN if damage >= profile.critical_level else Status.FIGHTING


def wound(battle: Combat, victim: Persona, damage: int, working: str, by: Persona | None = None) -> None:
    profile, was_dazed = victim.profile, victim.dazed
    victim.damage += damage
    victim.jarred |= damage > 0
    news = f"{victim.name} takes {damage} PD" if damage else f"{victim.name}’s armour turns the blow"
    detail = f"{working} · {victim.damage} of {profile.physical} in all"
    battle.tell(Kind.WOUND, news, detail, by, victim, amount=damage)
    status = status_at(profile, victim.damage)
    if status is Status.DEAD:
        battle.set_status(victim, status, f"PD has reached P {profile.physical}")
    elif status is Status.DOWN:
        battle.set_status(
            victim, status, f"Unconscious: PD has reached Critical Level {profile.critical_level}"
        )
    elif victim.dazed and not was_dazed:
        why = f"Wound Level {profile.wound_level}: BAC × ¾, initiative +{DAZED_DELAY}, half movement"
        battle.tell(Kind.EFFECT, f"{victim.name} is dazed", why, target=victim, callout="Dazed")
    drop_out(battle, victim)


def drop_out(battle: Combat, persona: Persona) -> None:
    """Whoever has left the fight loses its place on the count, and parts from its mount or rider."""
    if not persona.fighting:
        persona.order = persona.unfinished = None
        persona.declared = True
        if persona.on_board:
            get_off(battle, rider_of(battle, persona) or persona)


def heal(battle: Combat, healer: Persona, patient: Persona, amount: int, working: str) -> None:
    healed = min(amount, patient.damage)
    patient.damage -= healed
    battle.tell(
        Kind.HEAL, f"{patient.name} is healed of {healed} PD", working, healer, patient, amount=healed
    )
    if patient.status is Status.DOWN and status_at(patient.profile, patient.damage) is Status.FIGHTING:
        battle.set_status(patient, Status.FIGHTING, "PD is below Critical Level again")
        patient.prone = True
        make_room(battle, patient)


def suffer(battle: Combat, victim: Persona, harm: Harm) -> Flow[None]:
    """The field's hurts ignore armour and strike no location. A fall also leaves the victim prone."""
    if victim.status is Status.DEAD or not victim.on_board or harm.severity < 1:
        return
    dice = Dice(HARM_DICE * harm.severity, 6)
    damage = yield from roll(dice, f"Damage to {victim.name} from the {harm.cause}", victim)
    victim.prone |= harm.cause == "fall"
    wound(battle, victim, damage, f"{harm.cause.capitalize()}: {dice} {damage}")


def aftermath(persona: Persona) -> list[str]:
    if persona.status is Status.DEAD:
        return [f"Died of {persona.damage} PD, against a P of {persona.profile.physical}."]
    lines = []
    if persona.damage:
        days = counted(math.ceil(persona.damage / HEALED_DAILY), "day")
        lines.append(f"{persona.damage} PD will heal in {days} of rest.")
    if persona.dazed:
        days = counted((persona.damage - persona.profile.wound_level) // HEALED_DAILY + 1, "day")
        lines.append(f"Dazed for the first {days}.")
    if spent := persona.profile.heka - persona.heka:
        lines.append(f"A night’s sleep restores {spent} Heka.")
    return lines
