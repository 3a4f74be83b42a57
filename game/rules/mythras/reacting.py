"""The defender's choice and roll, made after seeing the attack roll."""

from __future__ import annotations

from dataclasses import replace

from game.core.dice import D100
from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Price, Role, ask, roll
from game.rules.mythras.arms import lift_ward
from game.rules.mythras.characters import Trait
from game.rules.mythras.checks import account, attempt, passes, report, spend_luck, worth_asking
from game.rules.mythras.damage import NO_BLOCK
from game.rules.mythras.defenses import Defense, evasion, from_behind, parries, stops
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.luck import can_call_on_luck
from game.rules.mythras.odds import location_odds, wound_odds
from game.rules.mythras.prices import AP, LUCK
from game.rules.mythras.rolls import Check, Level, chance_to_withstand
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import can_react, has_point, skill, spend_reaction
from game.rules.mythras.state import Item
from game.rules.mythras.warding import idle_shield, set_ward, ward_option
from game.rules.mythras.wording import one
from game.rules.mythras.wounds import Wound

_NEWS = {
    Level.FUMBLE: "fumbles against",
    Level.FAILURE: "misses",
    Level.SUCCESS: "hits",
    Level.CRITICAL: "lands a critical on",
}
_PARRIES = {
    Level.FUMBLE: "fumbles the parry",
    Level.FAILURE: "fails to parry",
    Level.SUCCESS: "parries",
    Level.CRITICAL: "parries with a critical",
}
_TAKE_THE_BLOW = Option("no-defense", "Take the blow", Intent.PASS, hint="Concedes a special effect or more.")
_LET_IT_PASS = Option("no-defense", "Let it pass", Intent.PASS, hint="Keep the action point.")
_PERIL = 0.2
"""The chance of a Serious wound at which a blow is worth a fighter’s last luck point."""


def defend(exchange: Exchange) -> Flow[None]:
    fight, defender = exchange.fight, exchange.blow.defender
    while (choice := (yield from _choose(exchange))).verb in ("use-luck", "ward-location"):
        if choice.verb == "use-luck":
            yield from _force_reroll(exchange)
        else:
            yield from set_ward(fight, defender, choice.value, Role.DETAIL)
    if choice.intent is Intent.PASS:
        _note_no_defense(exchange)
        return
    if not has_point(defender):
        spend_luck(fight, defender, "one more action point")
        defender.points += 1
    spend_reaction(fight, defender)
    defense: Defense = choice.value
    yield from (_parry(exchange, defense, defense.item) if defense.item else _evade(exchange, defense))


def _force_reroll(exchange: Exchange) -> Flow[None]:
    fight, attacker = exchange.fight, exchange.blow.attacker
    spend_luck(fight, exchange.blow.defender, f"{attacker.name} must roll again")
    die = yield from roll(D100, f"{attacker.name}: attack again", attacker)
    exchange.attack = replace(exchange.attack, die=die)
    report(fight, attacker, exchange.attack, f"rolls again: a {exchange.attack.level}")


def _note_no_defense(exchange: Exchange) -> None:
    """Say why a hit goes unanswered, for that is where the attacker's special effect comes from."""
    defender = exchange.blow.defender
    if exchange.attack.succeeded and defender.active:
        why = "by choice" if has_point(defender) else "no action points"
        if not can_react(defender):
            why = "flat-footed" if defender.flat_footed else "stunned"
        text = f"{defender.name} makes no defence"
        exchange.fight.tell(Kind.NOTE, text, f"{why}: counts as a failure", defender)


def _perilous(exchange: Exchange) -> bool:
    blow, chance = exchange.blow, 0.0
    for location, share in location_odds(blow).items():
        odds = wound_odds(blow, location, exchange.protection(location), NO_BLOCK)
        chance += share * (odds[Wound.SERIOUS] + odds[Wound.MAJOR])
    return exchange.attack.level is Level.CRITICAL or chance >= _PERIL


def _choose(exchange: Exchange) -> Flow[Option]:
    fight, blow, attack = exchange.fight, exchange.blow, exchange.attack
    defender = blow.defender
    lucky = attack.succeeded and can_call_on_luck(fight, defender)
    lucky = lucky and worth_asking(fight, defender, 1.0, grave=_perilous(exchange))
    options = []
    if can_react(defender) and (has_point(defender) or lucky):
        price = AP if has_point(defender) else LUCK
        options = [_parry_option(exchange, parry, price) for parry in parries(fight, blow)]
        # Diving away from a plain miss is only worth asking about if it leaves one standing.
        if (dodge := evasion(fight, blow)) and (attack.level is not Level.FAILURE or not dodge.falls):
            options.append(_evade_option(exchange, dodge, price))
    if attack.succeeded and (shield := idle_shield(blow)):
        options.append(ward_option(shield))
    if lucky and attack.skill.rolled:
        misses = 1 - attack.skill.chance()
        hint = f"{misses:.0%} that it misses. You may still defend. {defender.luck} luck left."
        options.append(Option("use-luck:foe-rerolls", "Make them roll again", price=LUCK, hint=hint))
    options.append(_TAKE_THE_BLOW if attack.succeeded else _LET_IT_PASS)
    figures = f"{attack.die:02} vs {attack.skill.value}; {blow.item.name}, {blow.size}, {blow.total}"
    prompt = f"{blow.attacker.name} {_NEWS[attack.level]} {blow.target.name} ({figures})"
    return (yield from ask("defense", defender, prompt, options, Role.REACTION, context=exchange))


def _parry_option(exchange: Exchange, parry: Defense, price: Price) -> Option:
    assert parry.item
    chance = parry.skill.chance(exchange.attack.facing(parry.skill).cut)
    if not exchange.attack.succeeded:
        gain = "win a special effect"
    elif stops(parry.shortfall) == "none":
        gain = "deny a special effect, but it is too small to stop any damage"
    else:
        gain = f"stop {stops(parry.shortfall)} of the damage"
    label = f"Parry with the {parry.item.name}" if not parry.item.weapon.natural else "Parry unarmed"
    hint = f"{chance:.0%} to {gain}."
    return Option(f"parry:{parry.item.id}", label, Intent.DEFEND, price=price, hint=hint, value=parry)


def chance_to_get_clear(exchange: Exchange, dodge: Defense) -> float:
    """Of an evasion beating the attack roll. A blow from behind has first to be noticed."""
    fight, blow, attack = exchange.fight, exchange.blow, exchange.attack.facing(dodge.skill)
    chance = chance_to_withstand(dodge.skill, attack, attack.cut)
    if exchange.attack.succeeded and not attack.succeeded:
        chance = 1.0
    if from_behind(fight, blow.defender, blow.attacker):
        chance *= skill(fight, blow.defender, "perception").chance()
    return chance


def _evade_option(exchange: Exchange, dodge: Defense, price: Price) -> Option:
    gain = "get clear" if exchange.attack.succeeded else "win a special effect"
    hint = f"{chance_to_get_clear(exchange, dodge):.0%} to {gain}"
    hint += "; ends prone either way." if dodge.falls else "."
    return Option("evade", "Evade", Intent.DEFEND, price=price, hint=hint, value=dodge)


def _roll(exchange: Exchange, defense: Defense) -> Flow[Check]:
    """The defender's roll. A skill over 100 on either side lowers both, and may change the attack's level."""
    fight, blow, before = exchange.fight, exchange.blow, exchange.attack.level
    attack = exchange.attack = exchange.attack.facing(defense.skill)
    if attack.level is not before:
        report(fight, blow.attacker, attack, f"now has a {attack.level}")

    def enough(check: Check) -> bool:
        return not attack.succeeded or (check.succeeded if defense.item else not attack.beats(check))

    purpose = "parry" if defense.item else "evade"
    grave = can_call_on_luck(fight, blow.defender) and _perilous(exchange)
    exchange.defense = defense
    exchange.answer = yield from attempt(
        fight,
        blow.defender,
        defense.skill,
        purpose,
        cut=attack.cut,
        enough=enough,
        grave=grave,
        differential=True,
    )
    return exchange.answer


def _parry(exchange: Exchange, parry: Defense, item: Item) -> Flow[None]:
    blow, defender = exchange.blow, exchange.blow.defender
    lift_ward(defender, item)
    answer = yield from _roll(exchange, parry)
    detail = str(answer) if item.name == answer.skill.name.lower() else f"{answer} · {item.name}"
    if answer.succeeded and exchange.attack.succeeded:
        threat = f"{blow.size} force" if blow.missile else one(f"{blow.size} blow")
        detail += f" against {threat}: stops {stops(parry.shortfall)}"
    text = f"{defender.name} {_PARRIES[answer.level]}"
    exchange.fight.tell(Kind.PARRY, text, detail, defender, blow.attacker, roll=answer.shown)


def _evade(exchange: Exchange, dodge: Defense) -> Flow[None]:
    fight, attacker, defender = exchange.fight, exchange.blow.attacker, exchange.blow.defender
    if from_behind(fight, defender, attacker):
        perception = skill(fight, defender, "perception")
        if not (yield from passes(fight, defender, perception, "see the blow coming")):
            return
    answer = yield from _roll(exchange, dodge)
    text = f"{defender.name} {'fails to evade' if exchange.hits else 'evades'}"
    detail, shown = account(answer, exchange.attack), answer.shown_against(exchange.attack)
    fight.tell(Kind.DODGE, text, detail, defender, attacker, roll=shown)
    lands_well = answer.succeeded and defender.profile.has(Trait.DAREDEVIL) and not defender.carried_by
    if dodge.falls and not lands_well:
        knock_down(fight, defender, "from evading")
