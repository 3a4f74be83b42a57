"""Forecasts for the panels and the computer, worded from the odds."""

from __future__ import annotations

from dataclasses import replace

from game.core.dice import Formula, mean, transform
from game.core.forecast import Chance, Forecast
from game.core.hypothetical import suppose
from game.core.questions import Intent, Option, Question
from game.core.view import Tone
from game.rules.mythras.actions.attacking import plan_of
from game.rules.mythras.actions.breathing import breath_skill, scorched
from game.rules.mythras.actions.casting import casting_skill
from game.rules.mythras.actions.deeds import Plan
from game.rules.mythras.actions.leaping import leap_skills
from game.rules.mythras.actions.ranging import (
    can_contest,
    contesting,
    footwork_skill,
    parting_blow,
)
from game.rules.mythras.actions.struggling import rising_skills, struggling_skills
from game.rules.mythras.arms import longest_item, warded
from game.rules.mythras.blows import Aim, Blow
from game.rules.mythras.defenses import Defense, expected_parry, stops
from game.rules.mythras.effects.catalogue import chance_to_take_hold
from game.rules.mythras.engagement import held_off
from game.rules.mythras.exchange import Exchange, Pick
from game.rules.mythras.gear import Spell
from game.rules.mythras.odds import blow_odds, damage_odds
from game.rules.mythras.reacting import chance_to_get_clear
from game.rules.mythras.rolls import FACES, Check, Skill, chance_to_beat, chance_to_withstand, excess
from game.rules.mythras.skills import can_react, has_point, skill
from game.rules.mythras.state import Fight, Hold, Warrior
from game.rules.mythras.targets import Way, attack_ways, best_first
from game.rules.mythras.warding import idle_shield
from game.rules.mythras.wording import listed
from game.rules.mythras.wounds import Wound


def forecast(fight: Fight, question: Question, option: Option) -> Forecast | None:
    if (fight, option.id) not in question.foreseen:
        question.foreseen[fight, option.id] = _forecast(fight, question, option)
    known: Forecast | None = question.foreseen[fight, option.id]
    return known


def _forecast(fight: Fight, question: Question, option: Option) -> Forecast | None:
    warrior, value = fight.fighters.get(question.fighter or ""), option.value
    if warrior is None:
        return None
    if isinstance(value, list) and value and isinstance(value[0], Way):
        value = plan_of(best_first(fight, warrior, value)[0], pulled=option.verb == "pull-blow")
    if isinstance(value, Plan):
        return _planned(fight, warrior, value, option.label if option.verb != "weapon" else "")
    if isinstance(value, Defense):
        return _defense(question.context, value, option.label)
    if isinstance(value, Pick) and (chance := chance_to_take_hold(value)) < 1:
        return _plain(option, "to take hold", chance, "")
    return _other_action(fight, warrior, option) if question.kind == "action" else None


def matchup(fight: Fight, attacker: Warrior, target: Warrior) -> Forecast | None:
    ways = attack_ways(fight, attacker, target) if attacker.active and target.fighting else []
    return _planned(fight, attacker, plan_of(best_first(fight, attacker, ways)[0])) if ways else None


def _planned(fight: Fight, attacker: Warrior, plan: Plan, title: str = "") -> Forecast:
    if plan.at:
        fight = suppose(fight, attacker, plan.at)
        attacker = fight.fighters[attacker.id]
    blow = plan.blow(fight, attacker)
    parry = expected_parry(fight, blow)
    odds = blow_odds(fight, blow, parry)
    serious = odds.wound(Wound.SERIOUS, Wound.MAJOR)
    return Forecast(
        title=title or f"Attack {blow.target.name}",
        headline=Chance("hit", "to hit", odds.hit, str(blow.skill)),
        target=blow.target.id,
        assumes=_assumption(blow, parry),
        outcomes=(
            Chance("clean-hit", "Clean hit", odds.clean, "full damage", Tone.GOOD),
            Chance(
                "parried", "Parried", odds.parried, f"stops {stops(parry.shortfall)}" if parry else "no parry"
            ),
            Chance("miss", "Miss", 1 - odds.hit, "no damage", Tone.BAD),
        ),
        chances=(
            Chance("win-effects", "Win effects", odds.wins_effects, tone=Tone.GOOD),
            Chance("concede-effects", "Concede effects", odds.concedes_effects, tone=Tone.BAD),
            Chance("serious-wound", "Serious wound", serious, "or worse, before effects", Tone.GOOD),
        ),
        damage=damage_odds(blow) if blow.aim is not Aim.HOLD else {},
        damage_label=f"{blow.total}{', halved' * len(blow.halved)} · {blow.item.name}, {blow.size}",
        expected_damage=odds.expected,
        covered=(*blow.screen.locations, *warded(fight, blow.target)[0]),
        notes=(*_notes(fight, blow), *filter(None, [plan.note])),
    )


def _assumption(blow: Blow, parry: Defense | None) -> str:
    name = blow.defender.name
    if parry and parry.item:
        return f"{name} can parry, and is assumed to: {parry.skill.chance():.0%} with the {parry.item.name}."
    if not can_react(blow.defender):
        return f"{name} cannot defend."
    if shield := idle_shield(blow):
        return f"{name} has no action points, but may yet ward with the {shield.name}."
    if not has_point(blow.defender):
        return f"{name} has no action points, and cannot parry."
    return f"{name} has nothing that can parry this, and is assumed not to evade."


def _notes(fight: Fight, blow: Blow) -> list[str]:
    attacker, foe, notes = blow.attacker, blow.defender, list(blow.notes)
    theirs = longest_item(foe)
    if blow.aim is Aim.WEAPON:
        distance = attacker.engaged.get(foe.id, foe.reach)
        notes.append(f"Held off at {distance}: only the {theirs.name if theirs else 'weapon'} can be struck.")
    elif theirs and held_off(fight, foe, theirs.weapon, attacker):
        distance = attacker.engaged[foe.id]
        notes.append(f"Holds {foe.name} at {distance}: the {theirs.name} cannot strike back without closing.")
    if blow.screen.locations:
        notes.append(f"The {blow.screen.name} hides {len(blow.screen.locations)} of {foe.name}’s locations.")
    if blow.uncrowded:
        stray = blow.uncrowded.chance() - blow.skill.chance()
        notes.append(f"{stray:.0%} to hit {' or '.join(other.name for other in blow.bystanders)} instead.")
    return notes


def _plain(option: Option, label: str, chance: float, basis: object, assumes: str = "") -> Forecast:
    outcomes = (
        Chance("works", "Works", chance, tone=Tone.GOOD),
        Chance("fails", "Fails", 1 - chance, tone=Tone.BAD),
    )
    return Forecast(
        option.label, Chance("success", label, chance, str(basis)), option.target, assumes, outcomes
    )


def _defense(exchange: Exchange, defense: Defense, label: str) -> Forecast:
    attack = exchange.attack.facing(defense.skill)
    if defense.item:
        return _plain(Option("", label), "to parry", defense.skill.chance(attack.cut), defense.skill)
    return _plain(Option("", label), "to get clear", chance_to_get_clear(exchange, defense), defense.skill)


def _contest(option: Option, mine: Skill, rival: Warrior, theirs: Skill) -> Forecast:
    return _plain(
        option, "to succeed", chance_to_beat(mine, theirs), mine, f"Opposed by {rival.name}’s {theirs}."
    )


def _other_action(fight: Fight, warrior: Warrior, option: Option) -> Forecast | None:
    target = fight.fighters.get(option.target or "", warrior)
    if option.verb == "change-range":
        return change_range(fight, warrior, option)
    if option.verb == "cast-magic":
        return _spell(fight, warrior, option, option.value, target)
    if option.verb == "breathe":
        return _breath(fight, warrior, option, target)
    if option.verb == "leap":
        mine, theirs = leap_skills(fight, warrior, target)
        return _contest(option, mine, target, theirs)
    if option.verb == "regain-footing" and (contest := rising_skills(fight, warrior)):
        return _contest(option, *contest)
    if option.verb == "struggle" and isinstance(option.value, Hold):
        own, holders = struggling_skills(fight, warrior, option.value)
        return (
            _contest(option, own, target, holders)
            if holders
            else _plain(option, "to succeed", own.chance(), own)
        )
    if option.verb == "first-aid":
        rating = skill(fight, warrior, "first-aid")
        return _plain(option, "to succeed", rating.chance(), rating)
    return None


def change_range(fight: Fight, warrior: Warrior, option: Option) -> Forecast:
    rivals = [foe for foe in contesting(fight, warrior, option) if can_contest(foe)]
    if not rivals:
        return _plain(option, "to succeed", 1.0, "no roll", "Nobody is able to contest it.")
    chance, strikes = 1.0, []
    for foe in rivals:
        evade = footwork_skill(fight, warrior, foe)
        chance *= chance_to_beat(evade, footwork_skill(fight, foe, warrior))
        if blow := parting_blow(fight, foe, warrior):
            struck = chance_to_beat(blow.skill, evade)
            strikes.append(Chance("struck", f"Hit if {foe.name} strikes instead", struck, tone=Tone.BAD))
    assumes = f"Assumes that the distance is held by {listed(foe.name for foe in rivals)}."
    return replace(_plain(option, "to succeed", chance, evade, assumes), chances=tuple(strikes))


def _spell(fight: Fight, caster: Warrior, option: Option, spell: Spell, subject: Warrior) -> Forecast:
    magic = casting_skill(fight, caster, subject)
    chance, assumes = magic.chance(), "Assumes that nobody counters it."
    if spell.resisted_by:
        resistance = skill(fight, subject, spell.resisted_by)
        castings = [check for die in FACES if (check := Check(magic, die)).succeeded]
        chance = (
            sum(1 - chance_to_withstand(resistance, check, excess(magic.value)) for check in castings) / 100
        )
        assumes = f"Resisted by {resistance}. {assumes}"
    told = _plain(option, "to work", chance, magic, assumes)
    if option.intent is not Intent.ATTACK:
        return told
    return replace(
        told,
        damage=spell.damage.distribution,
        damage_label=f"{spell.damage}, past armour",
        expected_damage=chance * spell.damage.mean,
    )


def _breath(fight: Fight, breather: Warrior, option: Option, target: Warrior) -> Forecast:
    rating, victims = breath_skill(fight, breather), scorched(fight, breather, target)
    fire = breather.profile.breath.damage if breather.profile.breath else Formula()

    def burns(damage: int) -> int:
        return sum(
            max(0, damage - victim.armor(name)) * (1 if fight.hostile(breather, victim) else -1)
            for victim in victims
            for name in victim.body.locations
        )

    names = ", ".join(victim.name for victim in victims if not victim.hidden)
    return replace(
        _plain(option, "to hit", rating.chance(), rating, "Assumes that nobody evades."),
        damage=fire.distribution,
        damage_label=f"{fire} to every location",
        expected_damage=rating.chance() * mean(transform(fire.distribution, burns)),
        notes=(f"In the cone: {names or 'nobody it can burn'}.",),
    )
