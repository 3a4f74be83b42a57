"""Luck in an exchange, once a blow’s damage and location are known."""

from __future__ import annotations

from enum import StrEnum

from game.core.dice import Distribution
from game.core.questions import Flow, Option
from game.rules.mythras.checks import offer_luck, spend_luck
from game.rules.mythras.effects.catalogue import EFFECTS, When
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.luck import begs_a_new_roll, can_call_on_luck, damage_news, is_serious
from game.rules.mythras.odds import location_odds, shaped_damage_odds


class Again(StrEnum):
    DAMAGE = "damage"
    LOCATION = "location"


def _injury(exchange: Exchange, location: str, damage: int) -> int:
    return exchange.protection(location).passes(damage, exchange.parry_shortfall)


def _damage_odds(exchange: Exchange) -> Distribution:
    maximized, twice = exchange.times("maximize-damage"), bool(exchange.times("impale"))
    return shaped_damage_odds(exchange.blow, maximized, twice=twice)


def _waiting_effect(exchange: Exchange) -> str:
    """The name of an effect that was picked, and acts only if the blow wounds."""
    effects = (EFFECTS[pick.effect] for pick in exchange.picks)
    return next((effect.name for effect in effects if effect.when is When.AFTER_INJURY), "")


def attackers_luck(exchange: Exchange, *, may_relocate: bool) -> Flow[Again | None]:
    """What is rolled again, in hope of a Serious wound or of one that an effect is waiting for."""
    fight, blow, location, rolled = exchange.fight, exchange.blow, exchange.location, exchange.rolled
    if not (can_call_on_luck(fight, blow.attacker) and blow.target.fighting):
        return None
    effect = "" if _injury(exchange, location, rolled) else _waiting_effect(exchange)

    def tells(place: str, damage: int) -> bool:
        injury = _injury(exchange, place, damage)
        return injury > 0 if effect else is_serious(blow.target, place, injury)

    if tells(location, rolled):
        return None
    chances = {
        Again.DAMAGE: sum(p for damage, p in _damage_odds(exchange).items() if tells(location, damage))
    }
    if may_relocate:
        chances[Again.LOCATION] = sum(p for place, p in location_odds(blow).items() if tells(place, rolled))
    hope = f"a wound, which {effect} needs" if effect else "a Serious wound"
    uses = [
        Option(f"use-luck:{die}", f"Roll the {die} again", hint=f"{chance:.0%} for {hope}.", value=chance)
        for die, chance in sorted(chances.items(), key=lambda each: -each[1])
        if chance
    ]
    news = damage_news(blow.target, location, rolled)
    if not (use := (yield from offer_luck(fight, blow.attacker, news, uses, grave=False))):
        return None
    again = Again(use.id.partition(":")[2])
    spend_luck(fight, blow.attacker, f"{news}: the {again} is rolled again")
    return again


def defenders_luck(exchange: Exchange) -> Flow[bool]:
    """Whether the damage is rolled again, to escape a Serious wound or an effect that needs a wound."""
    fight, blow, location = exchange.fight, exchange.blow, exchange.location
    injury = _injury(exchange, location, exchange.rolled)
    serious, effect = is_serious(blow.target, location, injury), _waiting_effect(exchange)
    if not (can_call_on_luck(fight, blow.defender) and (serious or (injury and effect))):
        return False

    def bearable(damage: int) -> bool:
        hurts = _injury(exchange, location, damage)
        return not (is_serious(blow.target, location, hurts) if serious else hurts)

    news = damage_news(blow.target, location, exchange.rolled)
    hope = "less than a Serious wound" if serious else f"no wound, and so no {effect}"
    return (yield from begs_a_new_roll(fight, blow.defender, news, _damage_odds(exchange), bearable, hope))
