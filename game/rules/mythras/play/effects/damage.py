"""Effects that decide where a blow lands and how much of it gets through."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.core.map.terrain import Cover
from game.core.questions import Decision, Flow, Option, Role
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.play.damage import NO_BLOCK, location_odds, wound_odds
from game.rules.mythras.play.effects.catalogue import (
    When,
    Who,
    critical,
    ranged,
    small_weapon,
    special_effect,
    strikes_body,
    weapon_can,
)
from game.rules.mythras.play.exchange import Exchange, Pick
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.wounds import Wound
from game.rules.mythras.state.fighter import Gait


class Spot(NamedTuple):
    location: str
    odds: Mapping[Wound, float]
    """What the blow would come to there."""


LOCATION = Decision[Spot, Exchange]("location", Role.FOLLOW_UP)
_SHIFT_LOCATION = replace(LOCATION, role=Role.DETAIL)
_ARMOR = Decision[str]("armor", Role.DETAIL)


def _location_option(exchange: Exchange, location: str) -> Option[Spot]:
    target, protection = exchange.blow.target, exchange.protection(location)
    odds = wound_odds(exchange.blow, location, protection, exchange.parry_shortfall)
    facts = [counted(target.hit_points(location), "hit point"), f"armour {protection.armor}"]
    if protection.ward != NO_BLOCK:
        facts.append("warded")
    if protection.cover != 0:
        facts.append("behind cover")
    hint = f"{', '.join(facts)}: {odds[Wound.SERIOUS] + odds[Wound.MAJOR]:.0%} for a Serious wound or worse."
    label = spoken(location).capitalize()
    return Option(f"location:{location}", label, target=target.id, hint=hint, payload=Spot(location, odds))


def _ask_location(
    exchange: Exchange, prompt: str, locations: Iterable[str], decision: Decision[Spot, Exchange]
) -> Flow[str]:
    options = [_location_option(exchange, location) for location in locations]
    return (yield from decision.ask(exchange.blow.attacker, prompt, options, exchange)).payload.location


def _can_pick_a_spot(pick: Pick) -> bool:
    blow = pick.blow
    still = blow.defender.gait is Gait.WALK and not blow.defender.engaged
    sitting_duck = still or blow.defender.this_round.flat_footed
    steady = blow.missile is None or pick.critical or (blow.close_range and sitting_duck)
    return steady and blow.obstacle.cover is not Cover.FULL and not pick.exchange.times("marksman")


@special_effect(
    "choose-location",
    Who.ATTACKER,
    "Pick where the blow lands.",
    strikes_body,
    _can_pick_a_spot,
    when=When.BEFORE_DAMAGE,
    basic=True,
)
def choose_location(pick: Pick) -> Flow[None]:
    prompt, locations = f"Where does the blow land on {pick.victim.name}?", open_locations(pick.blow)
    pick.exchange.location = yield from _ask_location(pick.exchange, prompt, locations, LOCATION)


def open_locations(blow: Blow) -> list[str]:
    """Those that the blow could strike by chance, less any behind cover or already hewn off the undead."""
    within_reach = [name for name, share in location_odds(blow).items() if share]
    gone = blow.target.injuries.useless if blow.target.profile.lifeless else ()
    return [name for name in within_reach if name not in (*blow.obstacle.locations, *gone)] or within_reach


special_effect(
    "marksman",
    Who.ATTACKER,
    "Shift the rolled location to one that adjoins it.",
    ranged,
    strikes_body,
    lambda pick: not pick.exchange.times("choose-location"),
)


def shift_location(exchange: Exchange, rolled: str) -> Flow[str]:
    """Marksman, and the Ranged Marksman trait, each move a missile's rolled location by one."""
    blow = exchange.blow
    gifted = blow.missile is not None and blow.attacker.profile.has(Trait.RANGED_MARKSMAN)
    for _ in range(exchange.times("marksman") + gifted):
        prompt = f"The shot would strike the {spoken(rolled)}. Shift it?"
        choices = [rolled, *blow.target.body.adjoining(rolled)]
        rolled = yield from _ask_location(exchange, prompt, choices, _SHIFT_LOCATION)
    return rolled


def _layers_left(pick: Pick) -> list[str]:
    profile = pick.victim.profile
    layers = ["worn"] * bool(profile.worn) + ["natural"] * any(profile.hide.values())
    return [layer for layer in layers if layer not in pick.exchange.bypassed]


@special_effect(
    "bypass-armor",
    Who.ATTACKER,
    "Ignore {victim}’s worn or natural armour.",
    critical,
    strikes_body,
    _layers_left,
    when=When.AT_ONCE,
    stacks=True,
    basic=True,
)
def bypass_armor(pick: Pick) -> Flow[None]:
    profile = pick.victim.profile
    thickness = {
        "worn": sum(piece.points for piece in profile.worn.values()),
        "natural": sum(profile.hide.values()),
    }
    layers = sorted(_layers_left(pick), key=lambda layer: -thickness[layer])
    options = [Option(f"armor:{layer}", f"Ignore {layer} armour", payload=layer) for layer in layers]
    pick.exchange.bypassed.append((yield from _ARMOR.ask(pick.chooser, "Which armour?", options)).payload)


def _a_die_to_maximize(pick: Pick) -> bool:
    exchange, dice = pick.exchange, sum(each.number for each in pick.blow.damage.added)
    rolls_damage = exchange.hits and not exchange.withheld and pick.blow.aim is not Aim.HOLD
    return rolls_damage and dice > exchange.times("maximize-damage")


special_effect(
    "maximize-damage",
    Who.ATTACKER,
    "One of the weapon’s dice shows its top face.",
    critical,
    _a_die_to_maximize,
    stacks=True,
    basic=True,
)


special_effect(
    "circumvent-parry",
    Who.ATTACKER,
    "{foe}’s parry stops nothing.",
    critical,
    lambda pick: pick.exchange.hits and pick.exchange.parried_with,
)


special_effect(
    "enhance-parry",
    Who.DEFENDER,
    "The parry stops everything, whatever the sizes.",
    critical,
    lambda pick: pick.exchange.hits and pick.exchange.parried_with and pick.exchange.parry_shortfall > 0,
)


special_effect(
    "sunder",
    Who.ATTACKER,
    "What passes the armour wrecks it first, and wounds after.",
    weapon_can("sunder"),
    lambda pick: any(map(pick.victim.armor, pick.victim.body.locations)),
)


special_effect(
    "stand-fast", Who.DEFENDER, "This blow causes no knockback.", lambda pick: pick.exchange.strikes_body
)


@special_effect(
    "kill-silently",
    Who.ATTACKER,
    "No outcry, and {victim} fails any Endurance roll for the wound.",
    strikes_body,
    lambda pick: pick.exchange.surprise and pick.chooser.profile.has(Trait.ASSASSINATION),
    small_weapon,
)
def kill_silently(pick: Pick) -> None:
    pick.victim.this_round.silenced = True
