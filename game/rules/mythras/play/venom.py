"""Venom. The open texts have no poisons, so all of this is a house rule, on the pattern of Bleed."""

from __future__ import annotations

from game.core.dice import D100
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, roll
from game.rules.common.wording import counted
from game.rules.mythras.content.characters import Venom
from game.rules.mythras.content.ladders import Fatigue
from game.rules.mythras.play.checks import report, resisting_cut, resists, target_of
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.rolls import FACES, Check, Skill, chance_to_withstand
from game.rules.mythras.play.skills import skill
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


def venom_in(blow: Blow) -> Venom | None:
    """None if it could not harm this target."""
    venom, victim = blow.attacker.profile.venom_of(blow.item.weapon), blow.target
    if not venom or victim is blow.attacker or victim.profile.lifeless or victim.status is Status.DEAD:
        return None
    return venom


def potency(owner: Fighter, venom: Venom) -> Skill:
    """Nothing that hinders the creature weakens it."""
    return Skill.graded(
        "Potency", owner.profile.skill("endurance") if venom.potency is None else venom.potency
    )


def chance_to_envenom(battle: Battle, blow: Blow, venom: Venom) -> float:
    """Once the blow has wounded."""
    endurance = skill(battle, blow.target, "endurance")
    rolls = (Check(potency(blow.attacker, venom), die) for die in FACES)
    beaten = (
        1 - chance_to_withstand(endurance, each, resisting_cut(each)) for each in rolls if each.succeeded
    )
    return sum(beaten) / len(FACES)


def envenom(battle: Battle, blow: Blow) -> Flow[None]:
    """For a blow that has just wounded."""
    if not (venom := venom_in(blow)):
        return
    owner, victim = blow.attacker, blow.target
    strength, prompt = potency(owner, venom), f"{owner.name}: potency of the venom"
    dose = Check(strength, (yield from roll(D100, prompt, owner, target_of(strength, 0))))
    report(battle, owner, dose, "leaves venom in the wound" if dose.succeeded else "leaves too little venom")
    endurance = skill(battle, victim, "endurance")
    if dose.succeeded and not (
        yield from resists(battle, victim, endurance, dose, "throw off the venom", grave=True)
    ):
        victim.injuries.venom = max(victim.injuries.venom, venom.rounds)
        detail = f"a level of fatigue each round, for {counted(victim.injuries.venom, 'round')}"
        battle.tell(Kind.EFFECT, f"{victim.name} is poisoned", detail, victim, callout="Poisoned")


def sicken(battle: Battle, fighter: Fighter) -> None:
    """As a round begins."""
    if fighter.injuries.venom:
        fighter.injuries.venom -= 1
        fighter.injuries.sickness += 1
        fatigue = str(battle.fatigue(fighter))
        battle.tell(
            Kind.EFFECT, f"The venom works on {fighter.name}", f"now {fatigue}", fighter, callout=fatigue
        )


def fatal_dose(fighter: Fighter) -> bool:
    """Whether the venom that is still at work will be the death of it."""
    injuries = fighter.injuries
    return bool(injuries.venom) and injuries.blood_loss + injuries.sickness + injuries.venom >= Fatigue.DEAD
