"""How one attack is resolved, from the attacker's roll to the victim's Endurance."""

from __future__ import annotations

from game.core.dice import Dice
from game.core.events import Kind
from game.core.questions import Flow, roll
from game.rules.common.movement import face
from game.rules.mythras.arms import lift_ward, release
from game.rules.mythras.blows import Aim, Blow
from game.rules.mythras.checks import attempt
from game.rules.mythras.damage import fall_if_stricken, knock_back
from game.rules.mythras.effects.catalogue import When
from game.rules.mythras.effects.choosing import apply_effects, choose_special_effects, strike_at_leisure
from game.rules.mythras.engagement import settle
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.gear import Working
from game.rules.mythras.landing import land
from game.rules.mythras.reacting import defend
from game.rules.mythras.rolls import Check, Level
from game.rules.mythras.skills import disturb, stand_up, why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.wounds import weather_wound

_OUTCOMES = {
    Level.FUMBLE: "fumbles",
    Level.FAILURE: "misses",
    Level.SUCCESS: "hits",
    Level.CRITICAL: "a critical hit",
}


def attack(fight: Fight, blow: Blow, *, defensible: bool = True) -> Flow[None]:
    check = yield from roll_attack(fight, blow)
    if blow.uncrowded and not check.succeeded and Check(blow.uncrowded, check.die).succeeded:
        yield from _hit_a_bystander(fight, blow, Check(blow.uncrowded, check.die))
    else:
        yield from meet_attack(fight, blow, check, defensible=defensible)


def roll_attack(fight: Fight, blow: Blow) -> Flow[Check]:
    commit_to(fight, blow)
    check = yield from attempt(fight, blow.attacker, blow.skill, f"hit {blow.target.name}", differential=True)
    announce(fight, blow, check)
    return check


def commit_to(fight: Fight, blow: Blow) -> None:
    """All that the mere making of an attack changes."""
    attacker, item = blow.attacker, blow.item
    fight.reveal(attacker, "attacking")
    face(fight, attacker, blow.target)
    stand_up(attacker)
    lift_ward(attacker, item)
    disturb(fight, attacker)
    attacker.attacked, attacker.aim = True, None
    if fight.enchantments:
        rouse_the_befuddled(fight, blow.target)
    if blow.missile and item.weapon.shoots:
        item.ammunition, item.loading = item.ammunition - 1, blow.missile.load
    elif blow.missile:
        release(fight, attacker, item, blow.target.cell)


def rouse_the_befuddled(fight: Fight, attacked: Warrior) -> None:
    """Any attack on them or their friends brings them to their senses."""
    fight.enchantments = tuple(
        each
        for each in fight.enchantments
        if each.spell.works is not Working.BEFUDDLE or fight.hostile(fight.fighters[each.subject], attacked)
    )


def announce(fight: Fight, blow: Blow, check: Check) -> None:
    if blow.missile:
        act = "shoots at" if blow.item.weapon.shoots else "throws at"
    else:
        act = {Aim.BODY: "attacks", Aim.WEAPON: "strikes at the weapon of", Aim.HOLD: "grapples"}[blow.aim]
    text = f"{blow.attacker.name} {act} {blow.target.name}: {_OUTCOMES[check.level]}"
    kind = Kind.SHOOT if blow.missile else Kind.STRIKE
    detail = str(check) if blow.item.name == check.skill.name.lower() else f"{check} · {blow.item.name}"
    fight.tell(kind, text, detail, blow.attacker, blow.defender, roll=check.shown)


def meet_attack(fight: Fight, blow: Blow, check: Check, *, defensible: bool = True) -> Flow[None]:
    """One target's part in an attack that has been rolled."""
    exchange = Exchange(fight, blow, check)
    if defensible:
        yield from defend(exchange)
    yield from resolve(exchange)


def resolve(exchange: Exchange) -> Flow[None]:
    """Special effects, damage and wounds, once both sides have rolled."""
    defender = exchange.blow.defender
    exchange.surprise, defender.unwary = defender.unwary, False
    if defender.fighting:
        yield from choose_special_effects(exchange)
    elif not exchange.attack.skill.rolled:
        strike_at_leisure(exchange)
    yield from _strike_home(exchange)
    yield from apply_effects(exchange, When.LAST)
    yield from _follow_up(exchange)


def _strike_home(exchange: Exchange) -> Flow[None]:
    """Damage first, then the effects that hang on it, then knockback, and last the wound."""
    fight, blow, victim = exchange.fight, exchange.blow, exchange.blow.target
    yield from apply_effects(exchange, When.BEFORE_DAMAGE)
    if exchange.hits and not exchange.withheld and blow.attacker.fighting:
        yield from land(exchange)
    yield from apply_effects(exchange, When.AFTER_DAMAGE)
    if exchange.injury:
        yield from apply_effects(exchange, When.AFTER_INJURY)
    forceful = exchange.strikes_body and not exchange.struck_cover
    if forceful and not exchange.times("stand-fast") and not exchange.times("bash"):
        yield from knock_back(fight, blow, exchange.rolled)
    silent = bool(exchange.times("kill-silently"))
    yield from weather_wound(
        fight, victim, exchange.location, exchange.injury, exchange.attack, unresisted=silent
    )
    yield from fall_if_stricken(fight, victim)
    settle(fight)


def _follow_up(exchange: Exchange) -> Flow[None]:
    """The further attacks of a Flurry, each for an action point."""
    fight, attacker = exchange.fight, exchange.blow.attacker
    for sequel in exchange.sequels:
        if attacker.points and sequel.defender.id in attacker.engaged and not why_no_offence(fight, attacker):
            attacker.points -= 1
            yield from attack(fight, sequel)


def _hit_a_bystander(fight: Fight, blow: Blow, check: Check) -> Flow[None]:
    """The one who is hit may defend, and neither side wins special effects."""
    number = 1
    if len(blow.bystanders) > 1:
        number = yield from roll(Dice(1, len(blow.bystanders)), "Who in the crowd is hit", blow.attacker)
    victim = blow.bystanders[number - 1]
    detail = f"{check.die:02} would have hit but for the crowd"
    fight.tell(Kind.NOTE, f"The shot strays toward {victim.name}", detail, blow.attacker, victim)
    exchange = Exchange(fight, blow.astray(fight, victim), check)
    yield from defend(exchange)
    yield from _strike_home(exchange)
