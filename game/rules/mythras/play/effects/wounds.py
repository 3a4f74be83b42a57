"""Effects that make a wound worse than its hit points."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.effects.catalogue import (
    When,
    Who,
    by_skill,
    ranged,
    special_effect,
    strikes_body,
    takes_hold,
    weapon_can,
)
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.skills import impalement_penalty
from game.rules.mythras.play.weapons import release
from game.rules.mythras.play.wounds import check_consciousness, suffer
from game.rules.mythras.state.battle import Setback
from game.rules.mythras.state.fighter import ROUNDS_PER_MINUTE, Impalement


def _alive(pick: Pick) -> bool:
    return not pick.victim.profile.lifeless


@special_effect(
    "bleed",
    Who.ATTACKER,
    "If the blow wounds, {victim} tires every round until it is staunched.",
    weapon_can("bleed"),
    _alive,
    lambda pick: not pick.victim.injuries.bleeding,
    when=When.AFTER_INJURY,
    resistance=by_skill("endurance"),
    basic=True,
)
def bleed(pick: Pick) -> Flow[None]:
    if (yield from takes_hold(pick, "shrug off the cut", grave=True)):
        pick.victim.injuries.bleeding = True
        text = f"{pick.victim.name} is bleeding"
        pick.battle.tell(Kind.EFFECT, text, "a level of fatigue each round", pick.victim, callout="Bleeding")


@special_effect(
    "impale",
    Who.ATTACKER,
    "Roll damage twice and keep the better. If it wounds, it sticks and hinders {victim}.",
    weapon_can("impale"),
    when=When.AFTER_INJURY,
    basic=True,
)
def impale(pick: Pick) -> None:
    blow, victim, item = pick.blow, pick.victim, pick.blow.item
    if item.weapon.natural:
        return
    size = blow.missile.impale_size if blow.missile else item.weapon.size
    arrow = item.weapon.shoots
    barbed = Quality.BARBED in item.weapon.traits
    name = "missile" if arrow else item.name
    victim.injuries.impalements += (
        Impalement(name, size, pick.exchange.location, blow.damage, barbed, None if arrow else item.id),
    )
    if not arrow:
        item.stuck_in, item.cell = victim.id, None
        if Quality.MOUNT in item.weapon.traits and item in blow.attacker.items:
            release(pick.battle, blow.attacker, item)
    text = f"The {name} sticks in {victim.name}’s {spoken(pick.exchange.location)}"
    pick.battle.tell(Kind.EFFECT, text, impalement_penalty(victim), victim, callout="Impaled")
    check_consciousness(pick.battle, victim)


@special_effect(
    "stun-location",
    Who.ATTACKER,
    "If the blow wounds, that location is out for a turn per point.",
    weapon_can("stun-location"),
    _alive,
    when=When.AFTER_INJURY,
    resistance=by_skill("endurance"),
)
def stun_location(pick: Pick) -> Flow[None]:
    exchange = pick.exchange
    if (yield from takes_hold(pick, "shake off the blow", grave=True)):
        knockout = exchange.surprise and pick.chooser.profile.has(Trait.KNOCKOUT_BLOW)
        turns_in_a_minute = ROUNDS_PER_MINUTE * pick.victim.profile.full_action_points
        turns = exchange.injury * (turns_in_a_minute if knockout else 1)
        suffer(pick.battle, Setback(pick.victim.id, "stunned", stunned=exchange.location, turns=turns))


@special_effect(
    "drop-foe",
    Who.ATTACKER,
    "If the shot wounds, {victim} drops, out of the fight.",
    ranged,
    lambda pick: pick.blow.item.weapon.crossbow or pick.battle.table.drop_foe_any_missile,
    strikes_body,
    _alive,
    when=When.AFTER_INJURY,
    resistance=by_skill("endurance"),
)
def drop_foe(pick: Pick) -> Flow[None]:
    if (yield from takes_hold(pick, "bear the shock", grave=True)):
        rounds = divide(60, pick.victim.profile.healing_rate) * ROUNDS_PER_MINUTE
        suffer(pick.battle, Setback(pick.victim.id, "dropped by the shot", Status.DOWN, rounds_out=rounds))


@special_effect("scar-foe", Who.ATTACKER, "{victim} will bear the mark for life.", strikes_body, _alive)
def scar_foe(pick: Pick) -> None:
    location = pick.exchange.location
    if location and location not in pick.victim.injuries.scars and not pick.exchange.struck_cover:
        pick.victim.injuries.scars += (location,)
