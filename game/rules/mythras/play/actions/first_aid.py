"""First Aid in the midst of a fight (house rule)."""

from __future__ import annotations

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, roll
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import Limb, spoken
from game.rules.mythras.play.action_points import ONE_POINT, finishes_task, progress
from game.rules.mythras.play.checks import passes
from game.rules.mythras.play.movement import why_engaged
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.wounds import (
    Wound,
    can_be_reasoned_with,
    check_consciousness,
    mend,
    stabilise,
    worst_wound,
)
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

FIRST_AID_ACTIONS = 3
BIND_WOUND = Option(
    "first-aid:last",
    "Bind your own wound",
    Intent.SUPPORT,
    price=ONE_POINT,
    hint="A First Aid roll, so as not to die of it.",
)


def in_danger(patient: Fighter) -> bool:
    return patient.injuries.bleeding or patient.injuries.dies_in is not None


def _untended(patient: Fighter) -> list[str]:
    return sorted(
        (name for name in patient.injuries.lost if name not in patient.injuries.tended),
        key=patient.hit_points,
    )


def _can_be_tended(battle: Battle, healer: Fighter, patient: Fighter) -> bool:
    if patient.engaged or battle.hostile(healer, patient) or battle.gap(healer, patient) > 1:
        return False
    living = patient.status in (Status.FIGHTING, Status.DOWN) and not patient.profile.lifeless
    return living and (in_danger(patient) or patient.injuries.rounds_out > 0 or bool(_untended(patient)))


def _offer_first_aid(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_engaged(fighter):
        return why
    if not fighter.body.of_kind(Limb.ARM) or not can_be_reasoned_with(fighter):
        return f"{fighter.name} cannot tend wounds."
    options = []
    for patient in battle.fighters.values():
        if (patient.injuries.lost or patient.injuries.rounds_out) and _can_be_tended(
            battle, fighter, patient
        ):
            name = f"first-aid:{patient.id}"
            turns = FIRST_AID_ACTIONS - progress(fighter, name)
            hint = f"{counted(turns, 'more action')}, then a roll to restore 1d3, staunch and wake."
            options.append(
                Option(
                    name,
                    f"Tend {patient.name}",
                    Intent.SUPPORT,
                    patient.id,
                    price=ONE_POINT,
                    hint=hint,
                    repeats=True,
                )
            )
    return options or "Nobody at hand has a wound to tend."


def _first_aid(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    patient = battle.target_of(option)
    if not finishes_task(battle, fighter, option, FIRST_AID_ACTIONS, f"tends {patient.name}"):
        return
    if not (yield from passes(battle, fighter, skill(battle, fighter, "first-aid"), f"treat {patient.name}")):
        return
    stabilise(patient)
    patient.injuries.rounds_out, amount, detail = 0, 0, "no longer in danger"
    for location in _untended(patient)[:1]:
        patient.injuries.tended += (location,)
        if worst_wound(patient) < Wound.MAJOR:
            amount = mend(patient, location, (yield from roll(D3, "Hit points restored", fighter)))
            detail = f"1d3 restores {amount} to the {spoken(location)}"
    battle.tell(Kind.HEAL, f"{patient.name} is bandaged", detail, fighter, patient, amount=amount)
    check_consciousness(battle, patient)


FIRST_AID = Action(
    Verb("first-aid", "First aid", "bandage", "Three actions to staunch and bind a wound (house rule)."),
    _offer_first_aid,
    _first_aid,
)
