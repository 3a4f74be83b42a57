"""Effects that decide where a blow lands and how much of it gets through."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.terrain import Cover
from game.rules.mythras.blows import Blow
from game.rules.mythras.bodies import spoken
from game.rules.mythras.characters import Trait
from game.rules.mythras.damage import guard
from game.rules.mythras.effects.catalogue import (
    When,
    Who,
    critical,
    ranged,
    special_effect,
    strikes_body,
    weapon_can,
)
from game.rules.mythras.exchange import Exchange, Pick
from game.rules.mythras.ladders import Size
from game.rules.mythras.odds import wound_odds
from game.rules.mythras.state import Gait
from game.rules.mythras.wounds import Wound


def location_options(exchange: Exchange, verb: str, locations: Iterable[str]) -> list[Option]:
    blow, options = exchange.blow, []
    for location in locations:
        protection = guard(exchange.fight, blow, location)
        odds = wound_odds(blow, location, protection, exchange.parry_shortfall)
        serious = odds[Wound.SERIOUS] + odds[Wound.MAJOR]
        shielded = ", warded" * (protection.ward < 2) + ", behind cover" * (protection.cover != 0)
        hint = f"{blow.target.hit_points(location)} hit points, armour {protection.armor}{shielded}: "
        hint += f"{serious:.0%} for a Serious wound or worse."
        options.append(
            Option(
                f"{verb}:{location}",
                spoken(location).capitalize(),
                Intent.OTHER,
                blow.target.id,
                hint=hint,
                value=(location, odds),
            )
        )
    return options


def _can_pick_a_spot(pick: Pick) -> bool:
    blow = pick.blow
    sitting_duck = blow.defender.flat_footed or (
        blow.defender.gait is Gait.WALK and not blow.defender.engaged
    )
    steady = blow.missile is None or pick.critical or (blow.close_range and sitting_duck)
    return steady and blow.screen.cover is not Cover.FULL and not pick.exchange.times("marksman")


@special_effect(
    "choose-location", Who.ATTACKER, "Pick where the blow lands.", strikes_body, _can_pick_a_spot,
    when=When.BEFORE_DAMAGE, basic=True,
)  # fmt: skip
def choose_location(pick: Pick) -> Flow[None]:
    options = location_options(pick.exchange, "location", open_locations(pick.blow))
    choice = yield from ask(
        "location", pick.chooser, f"Where does the blow land on {pick.victim.name}?", options, Role.FOLLOW_UP
    )
    pick.exchange.location = choice.value[0]


def open_locations(blow: Blow) -> list[str]:
    return [name for name in blow.target.body.locations if name not in blow.screen.locations] or list(
        blow.screen.locations
    )


special_effect(
    "marksman", Who.ATTACKER, "Shift the rolled location to one that adjoins it.", ranged, strikes_body,
    lambda pick: not pick.exchange.times("choose-location"),
)  # fmt: skip


def shift_location(exchange: Exchange, rolled: str) -> Flow[str]:
    """Marksman, and the Ranged Marksman trait, each move a missile's rolled location by one."""
    blow = exchange.blow
    gifted = blow.missile is not None and blow.attacker.profile.has(Trait.RANGED_MARKSMAN)
    for _ in range(exchange.times("marksman") + gifted):
        options = location_options(exchange, "location", [rolled, *blow.target.body.adjoining(rolled)])
        prompt = f"The shot would strike the {spoken(rolled)}. Shift it?"
        rolled = (yield from ask("location", blow.attacker, prompt, options, Role.DETAIL)).value[0]
    return rolled


def _layers_left(pick: Pick) -> list[str]:
    profile = pick.victim.profile
    layers = ["worn"] * bool(profile.worn) + ["natural"] * any(profile.hide.values())
    return [layer for layer in layers if layer not in pick.exchange.bypassed]


@special_effect(
    "bypass-armor", Who.ATTACKER, "Ignore {foe}’s worn or natural armour.", critical, strikes_body,
    lambda pick: len(_layers_left(pick)) > pick.exchange.times("bypass-armor"),
    when=When.BEFORE_DAMAGE, stacks=True, basic=True,
)  # fmt: skip
def bypass_armor(pick: Pick) -> Flow[None]:
    profile = pick.victim.profile
    thickness = {
        "worn": sum(piece.points for piece in profile.worn.values()),
        "natural": sum(profile.hide.values()),
    }
    layers = sorted(_layers_left(pick), key=lambda layer: -thickness[layer])
    options = [Option(f"armor:{layer}", f"Ignore {layer} armour", value=layer) for layer in layers]
    pick.exchange.bypassed.append(
        (yield from ask("armor", pick.chooser, "Which armour?", options, Role.DETAIL)).value
    )


special_effect(
    "maximize-damage", Who.ATTACKER, "One of the weapon’s dice shows its top face.", critical,
    lambda pick: pick.exchange.strikes_body or pick.exchange.weapon_struck,
    lambda pick: sum(dice.number for dice in pick.blow.damage.added) > pick.exchange.times("maximize-damage"),
    stacks=True, basic=True,
)  # fmt: skip

special_effect(
    "circumvent-parry",
    Who.ATTACKER,
    "{foe}’s parry stops nothing.",
    critical,
    lambda pick: pick.exchange.parried_with,
)

special_effect(
    "enhance-parry", Who.DEFENDER, "The parry stops everything, whatever the sizes.", critical,
    lambda pick: pick.exchange.hits and pick.exchange.parried_with and pick.exchange.parry_shortfall > 0,
)  # fmt: skip

special_effect(
    "sunder", Who.ATTACKER, "What passes the armour wrecks it first, and wounds after.", weapon_can("sunder"),
    lambda pick: any(map(pick.victim.armor, pick.victim.body.locations)),
)  # fmt: skip

special_effect(
    "stand-fast", Who.DEFENDER, "This blow causes no knockback.", lambda pick: pick.exchange.strikes_body
)


@special_effect(
    "kill-silently", Who.ATTACKER, "No outcry, and {foe} fails any Endurance roll for the wound.", strikes_body,
    lambda pick: pick.exchange.surprise and pick.chooser.profile.has(Trait.ASSASSINATION),
    lambda pick: pick.blow.item.weapon.size is Size.SMALL,
)  # fmt: skip
def kill_silently(pick: Pick) -> None:
    pick.victim.silenced = True
