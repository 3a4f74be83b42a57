"""A blow that has hit: its damage and location, and what the effects picked make of them."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow
from game.rules.mythras.arms import batter, longest_item, main_item
from game.rules.mythras.blows import Aim
from game.rules.mythras.bodies import spoken
from game.rules.mythras.characters import Ability
from game.rules.mythras.damage import NO_BLOCK, Guard, roll_damage, roll_location
from game.rules.mythras.defenses import after_block
from game.rules.mythras.effects.striking import shift_location
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.gear import Quality, Working
from game.rules.mythras.second_thoughts import Again, attackers_luck, defenders_luck
from game.rules.mythras.state import Grasp, Hold
from game.rules.mythras.wounds import hurt


def land(exchange: Exchange) -> Flow[None]:
    blow = exchange.blow
    if blow.aim is Aim.HOLD:
        if not exchange.parried_with:
            exchange.location, _ = yield from roll_location(blow.target, blow.attacker)
            _seize(exchange)
    elif blow.aim is Aim.WEAPON or exchange.weapon_struck:
        yield from _strike_weapon(exchange)
    else:
        yield from _strike_body(exchange)
        if blow.unarmed and blow.attacker.profile.has(Ability.GRAPPLER):
            _seize(exchange)
    _burn_shaft(exchange)


def _roll(exchange: Exchange) -> Flow[tuple[int, str]]:
    return roll_damage(
        exchange.blow, maximized=exchange.times("maximize-damage"), twice=bool(exchange.times("impale"))
    )


def _strike_body(exchange: Exchange) -> Flow[None]:
    fight, blow, parry = exchange.fight, exchange.blow, exchange.parry_shortfall
    # A blow that is wholly parried matters only if it could knock its victim back.
    if parry <= 0 and blow.total.maximum <= blow.target.profile.stats.SIZ and not exchange.picks:
        return
    exchange.rolled, story = yield from _roll(exchange)
    chosen = bool(exchange.location)
    where = "location chosen" if chosen else (yield from _locate(exchange))
    again = yield from attackers_luck(exchange, may_relocate=not chosen)
    if again is Again.LOCATION:
        where = yield from _locate(exchange)
    elif again is Again.DAMAGE:
        exchange.rolled, story = yield from _roll(exchange)
    if (yield from defenders_luck(exchange)):
        exchange.rolled, story = yield from _roll(exchange)
    location, protection = exchange.location, exchange.protection(exchange.location)
    exchange.injury = protection.passes(exchange.rolled, parry)
    sums = protection.sums(exchange.rolled, parry)
    if exchange.bypassed:
        sums += f", past the {' and '.join(exchange.bypassed)} armour"
    if exchange.times("sunder") and (wrecked := min(exchange.injury, blow.target.armor(location))):
        blow.target.sundered[location] = blow.target.sundered.get(location, 0) + wrecked
        exchange.injury -= wrecked
        sums += f", of which {wrecked} goes to wreck the armour"
    hurt(fight, blow.target, location, exchange.injury, f"{story} · {where} · {sums}", blow.attacker)


def _locate(exchange: Exchange) -> Flow[str]:
    """Roll the location, and say how it came about."""
    blow = exchange.blow
    rolled, where = yield from roll_location(blow.target, blow.attacker, blow.location_roll)
    exchange.location = yield from shift_location(exchange, rolled)
    return where if exchange.location == rolled else f"{where}, shifted from the {spoken(rolled)}"


def _strike_weapon(exchange: Exchange) -> Flow[None]:
    """Against a natural weapon, it is the limb that suffers."""
    fight, blow = exchange.fight, exchange.blow
    item = exchange.weapon_struck or longest_item(blow.defender)
    parry = NO_BLOCK if exchange.weapon_struck else exchange.parry_shortfall
    if item is None or item not in blow.defender.items or parry <= 0:
        return
    damage, story = yield from _roll(exchange)
    if item.weapon.limb is None:
        story += ", halved (parried)" if parry == 1 else ""
        fight.tell(Kind.NOTE, f"{blow.attacker.name} hacks at the {item.name}", story, blow.attacker)
        batter(fight, blow.defender, item, after_block(damage, parry))
        return
    for limb in blow.target.body.of_kind(item.weapon.limb)[:1]:
        protection = Guard(armor=blow.target.armor(limb))
        exchange.location, exchange.injury = limb, protection.passes(damage, parry)
        detail = f"{story} · {protection.sums(damage, parry)}"
        hurt(fight, blow.target, limb, exchange.injury, detail, blow.attacker)


def _seize(exchange: Exchange) -> None:
    """A grapple that lands holds the location. A grappling creature that is parried pins what parried it."""
    fight, holder, victim = exchange.fight, exchange.blow.attacker, exchange.blow.defender
    if any(hold.by == holder.id for hold in victim.holds) or exchange.blow.target is not victim:
        return
    if parrying := exchange.parried_with:
        item = parrying if parrying.arms else main_item(victim)
        hold = Hold(Grasp.PIN, holder.id, item=item.id) if item else Hold(Grasp.GRIP, holder.id)
    else:
        hold = Hold(Grasp.GRAPPLE, holder.id, exchange.location)
    victim.holds += (hold,)
    where = f" by the {spoken(hold.location)}" if hold.location else ""
    fight.tell(
        Kind.EFFECT,
        f"{holder.name} has hold of {victim.name}{where}",
        actor=victim,
        callout=hold.grasp.capitalize(),
    )


def _burn_shaft(exchange: Exchange) -> None:
    """Fireblade eats a wooden weapon by a point with each blow (house rule for the pace)."""
    fight, attacker, item = exchange.fight, exchange.blow.attacker, exchange.blow.item
    burning = Quality.WOODEN in item.weapon.traits and fight.enchanted(attacker, Working.FIREBLADE, item)
    if burning and item in attacker.items and not exchange.times("impale"):
        batter(fight, attacker, item, item.weapon.armor + 1)
