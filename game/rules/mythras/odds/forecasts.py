"""Forecasts for the panels and the computer, worded from the odds."""

from __future__ import annotations

from dataclasses import replace

from game.core.dice import Formula, mean, transform
from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.hypothetical import suppose
from game.core.questions import ACTION, Intent, Option, Question
from game.core.ruleset import Odds
from game.rules.mythras.content.gear import Spell
from game.rules.mythras.odds.attack import after_stepping_in
from game.rules.mythras.odds.blow_forecast import blow_forecast
from game.rules.mythras.odds.effects import Prospects
from game.rules.mythras.play.action_points import can_contest
from game.rules.mythras.play.actions.attack import ATTACK, FINISH_OFF, PULL_BLOW, SWEEP, THROW
from game.rules.mythras.play.actions.breathe import BREATHE, FLAMES, breath_skill, scorched
from game.rules.mythras.play.actions.change_range import CHANGE_RANGE, contesting, parting_blow
from game.rules.mythras.play.actions.charge import CHARGE, CHARGE_WITH, charge_blow
from game.rules.mythras.play.actions.first_aid import FIRST_AID
from game.rules.mythras.play.actions.grapple import (
    GRAPPLE,
    REGAIN_FOOTING,
    STRUGGLE,
    rising_skills,
    struggling_skills,
)
from game.rules.mythras.play.actions.leap import LEAP, leap_skills
from game.rules.mythras.play.actions.magic import CAST_MAGIC, EVADE_SPELL, casting_skill
from game.rules.mythras.play.actions.move import ADVANCE
from game.rules.mythras.play.actions.table import ACTIONS
from game.rules.mythras.play.actions.trample import TRAMPLE, trampling_blow
from game.rules.mythras.play.attack import INTERRUPT, REMISE
from game.rules.mythras.play.defense import DEFEND, chance_to_get_clear
from game.rules.mythras.play.effects.catalogue import chance_to_take_hold
from game.rules.mythras.play.exchange import Defense, Exchange, Pick
from game.rules.mythras.play.rolls import FACES, Check, Skill, chance_to_beat, chance_to_withstand, excess
from game.rules.mythras.play.skills import footwork_skill, skill
from game.rules.mythras.play.targets import Ways, WayToAttack, attack_ways, best_first
from game.rules.mythras.play.wording import listed
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Restraint


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    if (battle, option.id) not in question.foreseen:
        question.foreseen[battle, option.id] = _forecast(battle, question, option)
    known: Forecast | None = question.foreseen[battle, option.id]
    return known


def _forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    fighter, payload = battle.fighters.get(question.fighter or ""), option.payload
    if fighter is None:
        return None
    if ACTION.matches(question) or ADVANCE.matches(question) or CHARGE_WITH.matches(question):
        return ACTIONS.forecast(battle, fighter, option)
    if INTERRUPT.matches(question) or REMISE.matches(question):
        ways = question.option(option.id).payload
        return _best_way(battle, fighter, ways, option.label) if ways else None
    if isinstance(payload, WayToAttack):
        return _best_way(battle, fighter, [payload])
    if DEFEND.matches(question) and isinstance(payload, Defense):
        return _defense(question.context, payload, option.label)
    if (EVADE_SPELL.matches(question) or FLAMES.matches(question)) and option.intent is Intent.DEFEND:
        return _plain(option, "to get clear", question.option(option.id).payload, question.context.skill)
    if isinstance(payload, Pick):
        return _effect(option, payload)
    return None


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    ways = attack_ways(battle, attacker, target) if attacker.active and target.fighting else []
    return _best_way(battle, attacker, ways) if ways else None


@ATTACK.forecasts
@FINISH_OFF.forecasts
@SWEEP.forecasts
@THROW.forecasts
def _attack(battle: Battle, attacker: Fighter, option: Option[Ways]) -> Forecast:
    return _best_way(battle, attacker, option.payload, option.label)


@PULL_BLOW.forecasts
def _pulled_blow(battle: Battle, attacker: Fighter, option: Option[Ways | None]) -> Forecast | None:
    return _best_way(battle, attacker, option.payload, option.label) if option.payload else None


@GRAPPLE.forecasts
def _grapple(battle: Battle, attacker: Fighter, option: Option[Restraint | Ways]) -> Forecast | None:
    ways = option.payload
    return None if isinstance(ways, Restraint) else _best_way(battle, attacker, ways, option.label)


@CHARGE.forecasts
def _charge(battle: Battle, attacker: Fighter, option: Option[Item]) -> Forecast:
    assert option.cell
    there = suppose(battle, attacker, option.cell)
    blow = charge_blow(there, there.fighters[attacker.id], option)
    return blow_forecast(there, blow, option.label, "The foe may answer with a counterattack instead.")


@TRAMPLE.forecasts
def _trample(battle: Battle, _: Fighter, option: Option[Fighter]) -> Forecast:
    return blow_forecast(
        battle,
        trampling_blow(battle, battle.fighters[option.payload.id], battle.target_of(option)),
        option.label,
    )


def _best_way(battle: Battle, attacker: Fighter, ways: Ways, title: str = "") -> Forecast:
    way = best_first(battle, attacker, ways)[0]
    return blow_forecast(
        *after_stepping_in(battle, attacker, way), title, *["Steps in to strike."] * bool(way.cells)
    )


def _plain(option: Option, label: str, chance: float, basis: object, assumes: str = "") -> Forecast:
    outcomes = (
        Chance("works", "Works", chance, tone=Tone.GOOD),
        Chance("fails", "Fails", 1 - chance, tone=Tone.BAD),
    )
    return Forecast(
        option.label, Chance("success", label, chance, str(basis)), option.target, assumes, outcomes
    )


def _effect(option: Option, pick: Pick) -> Forecast:
    worth = Prospects(pick.exchange, attacking=pick.attacking).worth(pick)
    note = "Wounds and lost turns counted, and the chance that it fails."
    if round(worth, 2) < 0:
        note = f"It would do {pick.chooser.name} more harm than good."
    lead = Chance("worth", "of a foe’s defeat", min(1.0, max(0.0, worth)), note)
    assumes = (
        f"An estimate to compare effects by: 100% would put {pick.foe.name} out of the fight for certain."
    )
    return replace(_plain(option, "to take hold", chance_to_take_hold(pick), "", assumes), lead=lead)


def _defense(exchange: Exchange, defense: Defense, label: str) -> Forecast:
    attack = exchange.attack.facing(defense.skill)
    if defense.item:
        return _plain(Option("", label), "to parry", defense.skill.chance(attack.cut), defense.skill)
    return _plain(Option("", label), "to get clear", chance_to_get_clear(exchange, defense), defense.skill)


def _contest(option: Option, mine: Skill, rival: Fighter, theirs: Skill) -> Forecast:
    return _plain(
        option, "to succeed", chance_to_beat(mine, theirs), mine, f"Opposed by {rival.name}’s {theirs}."
    )


@LEAP.forecasts
def _leap(battle: Battle, fighter: Fighter, option: Option) -> Forecast:
    foe = battle.target_of(option)
    mine, theirs = leap_skills(battle, fighter, foe)
    return _contest(option, mine, foe, theirs)


@REGAIN_FOOTING.forecasts
def _regain_footing(battle: Battle, fighter: Fighter, option: Option) -> Forecast | None:
    contest = rising_skills(battle, fighter)
    return _contest(option, *contest) if contest else None


@STRUGGLE.forecasts
def _struggle(battle: Battle, fighter: Fighter, option: Option[Restraint]) -> Forecast:
    own, holders = struggling_skills(battle, fighter, option.payload)
    if holders:
        return _contest(option, own, battle.target_of(option), holders)
    return _plain(option, "to succeed", own.chance(), own)


@FIRST_AID.forecasts
def _first_aid(battle: Battle, fighter: Fighter, option: Option) -> Forecast:
    rating = skill(battle, fighter, "first-aid")
    return _plain(option, "to succeed", rating.chance(), rating)


@CHANGE_RANGE.forecasts
def range_forecast(battle: Battle, fighter: Fighter, option: Option) -> Forecast:
    rivals = [foe for foe in contesting(battle, fighter, option) if can_contest(foe)]
    if not rivals:
        return _plain(option, "to succeed", 1.0, "no roll", "Nobody is able to contest it.")
    chance, strikes = 1.0, []
    for foe in rivals:
        evade = footwork_skill(battle, fighter, foe)
        chance *= chance_to_beat(evade, footwork_skill(battle, foe, fighter))
        if blow := parting_blow(battle, foe, fighter):
            struck = chance_to_beat(blow.skill, evade)
            strikes.append(Chance("struck", f"Hit if {foe.name} strikes instead", struck, tone=Tone.BAD))
    assumes = f"Assumes that the distance is held by {listed(foe.name for foe in rivals)}."
    return replace(_plain(option, "to succeed", chance, evade, assumes), chances=tuple(strikes))


@CAST_MAGIC.forecasts
def _spell(battle: Battle, caster: Fighter, option: Option[Spell]) -> Forecast:
    spell, subject = option.payload, battle.target_of(option)
    magic = casting_skill(battle, caster, subject)
    chance, assumes = magic.chance(), "Assumes that nobody counters or evades it."
    if spell.resisted_by:
        resistance = skill(battle, subject, spell.resisted_by)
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


@BREATHE.forecasts
def _breath(battle: Battle, breather: Fighter, option: Option) -> Forecast:
    rating, victims = breath_skill(battle, breather), scorched(battle, breather, battle.target_of(option))
    fire = breather.profile.breath.damage if breather.profile.breath else Formula()

    def burns(damage: int) -> int:
        return sum(
            max(0, damage - victim.armor(name)) * (1 if battle.hostile(breather, victim) else -1)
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


ODDS = Odds(forecast=forecast, matchup=matchup)
