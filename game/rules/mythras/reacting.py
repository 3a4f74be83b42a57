"""The defender's choice and roll, made after seeing the attack roll."""

from __future__ import annotations

from dataclasses import replace

from game.core.dice import D100
from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask, roll
from game.rules.mythras.arms import lift_ward
from game.rules.mythras.characters import Trait
from game.rules.mythras.checks import attempt, has_luck, passes, spend_luck
from game.rules.mythras.defenses import Defense, evasion, from_behind, parries, stops
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.prices import AP, LUCK
from game.rules.mythras.rolls import Check, Level, chance_to_withstand
from game.rules.mythras.skills import can_react, has_point, skill, spend_reaction
from game.rules.mythras.wounds import knock_down


def defend(exchange: Exchange) -> Flow[None]:
    fight, defender = exchange.fight, exchange.blow.defender
    choice = yield from _choose(exchange)
    if choice.verb == "use-luck":
        spend_luck(fight, defender, f"{exchange.blow.attacker.name} must roll again")
        die = yield from roll(D100, f"{exchange.blow.attacker.name}: attack again", exchange.blow.attacker)
        check = exchange.attack = replace(exchange.attack, die=die)
        text = f"{exchange.blow.attacker.name} rolls again: {check.level.name.lower()}"
        fight.tell(Kind.NOTE, text, str(check), exchange.blow.attacker, roll=check.shown)
        choice = yield from _choose(exchange)
    if choice.intent is Intent.PASS:
        return
    if not has_point(defender):
        spend_luck(fight, defender, "one more action point")
        defender.points += 1
    spend_reaction(fight, defender)
    yield from _roll_defense(exchange, choice.value)


def _choose(exchange: Exchange) -> Flow[Option]:
    fight, blow, attack = exchange.fight, exchange.blow, exchange.attack
    defender = blow.defender
    lucky = attack.succeeded and defender.active and has_luck(fight, defender)
    options = []
    if can_react(defender) and (has_point(defender) or lucky):
        cost = AP if has_point(defender) else LUCK
        options = [_parry_option(exchange, parry, cost) for parry in parries(fight, blow)]
        # Diving away from a miss is allowed, but only worth asking about if it leaves one standing.
        if (dodge := evasion(fight, blow)) and (attack.succeeded or not dodge.falls):
            options.append(_evade_option(exchange, dodge, cost))
    if lucky and attack.skill.rolled:
        hint = f"{1 - attack.skill.chance():.0%} that it misses. You may still defend. {defender.luck} luck left."
        options.append(Option("use-luck:foe-rerolls", "Make them roll again", cost=LUCK, hint=hint))
    price = "Concedes a special effect or more." if attack.succeeded else "Keep the action point."
    options.append(
        Option("no-defense", "Take the blow" if attack.succeeded else "Let it pass", Intent.PASS, hint=price)
    )
    result = {Level.CRITICAL: "lands a critical on", Level.SUCCESS: "hits", Level.FAILURE: "misses"}
    prompt = f"{blow.attacker.name} {result.get(attack.level, 'fumbles against')} {blow.target.name}"
    prompt += f" ({attack.die:02} vs {attack.skill.value}; {blow.item.name}, {blow.size}, {blow.total})"
    return (yield from ask("defense", defender, prompt, options, Role.REACTION, context=exchange))


def _parry_option(exchange: Exchange, parry: Defense, cost: str) -> Option:
    assert parry.item
    chance = parry.skill.chance(exchange.attack.facing(parry.skill).cut)
    gain = (
        f"stop {stops(parry.shortfall)} of the damage"
        if exchange.attack.succeeded
        else "win a special effect"
    )
    label = f"Parry with the {parry.item.name}" if not parry.item.weapon.natural else "Parry unarmed"
    return Option(
        f"parry:{parry.item.id}",
        label,
        Intent.DEFEND,
        cost=cost,
        hint=f"{chance:.0%} to {gain}.",
        value=parry,
    )


def _evade_option(exchange: Exchange, dodge: Defense, cost: str) -> Option:
    attack = exchange.attack.facing(dodge.skill)
    hint = f"{chance_to_withstand(dodge.skill, attack, attack.cut):.0%} to get clear"
    if from_behind(exchange.fight, exchange.blow.defender, exchange.blow.attacker):
        hint += ", if Perception sees it coming"
    hint += "; ends prone either way." if dodge.falls else "."
    return Option("evade", "Evade", Intent.DEFEND, cost=cost, hint=hint, value=dodge)


def _roll_defense(exchange: Exchange, defense: Defense) -> Flow[None]:
    fight, blow, defender = exchange.fight, exchange.blow, exchange.blow.defender
    if defense.item:
        lift_ward(defender, defense.item)
    elif from_behind(fight, defender, blow.attacker) and not (
        yield from passes(fight, defender, skill(fight, defender, "perception"), "see the blow coming")
    ):
        return
    attack = exchange.attack = exchange.attack.facing(defense.skill)

    def enough(check: Check) -> bool:
        return not attack.succeeded or (check.succeeded if defense.item else not attack.beats(check))

    answer = yield from attempt(
        fight,
        defender,
        defense.skill,
        "parry" if defense.item else "evade",
        cut=attack.cut,
        enough=enough,
        grave=True,
    )
    exchange.defense, exchange.answer = defense, answer
    detail = str(answer) + (f" · the attack is now a {attack.level.name.lower()}" if attack.cut else "")
    if defense.item:
        text = (
            "parries"
            if answer.succeeded
            else "fumbles the parry"
            if answer.level is Level.FUMBLE
            else "fails to parry"
        )
        text += ": critical" * (answer.level is Level.CRITICAL)
        fight.tell(
            Kind.PARRY,
            f"{defender.name} {text}",
            f"{detail} · {defense.item.name}",
            defender,
            blow.attacker,
            roll=answer.shown,
        )
        return
    text = "fails to evade" if exchange.hits else "evades"
    fight.tell(Kind.DODGE, f"{defender.name} {text}", detail, defender, blow.attacker, roll=answer.shown)
    if defense.falls and not (
        answer.succeeded and defender.profile.has(Trait.DAREDEVIL) and not defender.carried_by
    ):
        knock_down(fight, defender, "from evading")
