"""Forecasts for the panels and the computer, worded from the odds."""

from __future__ import annotations

from dataclasses import replace
from math import prod

from game.core.content import Power
from game.core.dice import Formula, mean, transform
from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.hypothetical import suppose
from game.core.questions import ACTION, Habit, Intent, Option, Question
from game.core.ruleset import Odds
from game.rules.common.wording import listed
from game.rules.mythras.content.gear import Spell
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.odds.attack import after_stepping_in
from game.rules.mythras.odds.blow_forecast import blow_forecast
from game.rules.mythras.odds.charge import charge_forecast
from game.rules.mythras.odds.defense import contest_answer, dives_from_spells
from game.rules.mythras.odds.effects import Prospects
from game.rules.mythras.play.action_points import can_contest
from game.rules.mythras.play.actions.attack import ATTACK, FINISH_OFF, PULL_BLOW, SWEEP, THROW
from game.rules.mythras.play.actions.breathe import BREATHE, FLAMES, breath_skill, scorched
from game.rules.mythras.play.actions.change_range import (
    CHANGE_RANGE,
    CONTEST,
    Contest,
    RangeChange,
    contesting,
    parting_blow,
    parting_blows,
)
from game.rules.mythras.play.actions.charge import CHARGE, CHARGE_WITH, charge_blow
from game.rules.mythras.play.actions.first_aid import FIRST_AID
from game.rules.mythras.play.actions.grapple import (
    GRAPPLE,
    REGAIN_FOOTING,
    STRUGGLE,
    rising_skills,
    struggling_skills,
)
from game.rules.mythras.play.actions.leap import LEAP, first_in_reach, leap_skills, may_strike_leaper
from game.rules.mythras.play.actions.magic import CAST_MAGIC, EVADE_SPELL, can_be_evaded, casting_skill
from game.rules.mythras.play.actions.move import ADVANCE
from game.rules.mythras.play.actions.powers import POWERS, power_skill
from game.rules.mythras.play.actions.table import ACTIONS
from game.rules.mythras.play.actions.trample import TRAMPLE, trampling_blow
from game.rules.mythras.play.attack import INTERRUPT, REMISE
from game.rules.mythras.play.checks import resisting_cut
from game.rules.mythras.play.defense import DEFEND, chance_to_get_clear, dive, forcing_a_reroll
from game.rules.mythras.play.effects.catalogue import chance_to_take_hold
from game.rules.mythras.play.exchange import Defense, Exchange, Pick
from game.rules.mythras.play.luck import Gamble
from game.rules.mythras.play.rolls import FACES, Check, Skill, chance_to_beat, chance_to_withstand
from game.rules.mythras.play.skills import footwork_skill, skill
from game.rules.mythras.play.targets import Ways, WayToAttack, attack_ways, best_first
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Restraint

_MEETING = {"hold-distance": "hold the distance", "strike": "strike, and let it happen", "allow": "allow it"}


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
        return way_forecast(battle, fighter, ways, option.label) if ways else None
    if isinstance(payload, WayToAttack):
        return way_forecast(battle, fighter, [payload])
    if DEFEND.matches(question) and isinstance(payload, Defense):
        return _defense(question.context, payload, option.label)
    if (EVADE_SPELL.matches(question) or FLAMES.matches(question)) and option.intent is Intent.DEFEND:
        return _plain(option, "to get clear", question.option(option.id).payload, question.context.skill)
    if DEFEND.matches(question) and option.verb == "use-luck":
        return _gamble(option, forcing_a_reroll(question.context.attack))
    if isinstance(payload, Gamble) and 0 < payload.better < 1:
        return _gamble(option, payload)
    if isinstance(payload, Pick):
        return _effect(option, payload)
    return None


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    ways = attack_ways(battle, attacker, target) if attacker.active and target.fighting else []
    return way_forecast(battle, attacker, ways) if ways else None


@ATTACK.forecasts
@FINISH_OFF.forecasts
@SWEEP.forecasts
@THROW.forecasts
def _attack(battle: Battle, attacker: Fighter, option: Option[Ways]) -> Forecast:
    return way_forecast(battle, attacker, option.payload, option.label)


@PULL_BLOW.forecasts
def _pulled_blow(battle: Battle, attacker: Fighter, option: Option[Ways | None]) -> Forecast | None:
    return way_forecast(battle, attacker, option.payload, option.label) if option.payload else None


@GRAPPLE.forecasts
def _grapple(battle: Battle, attacker: Fighter, option: Option[Restraint | Ways]) -> Forecast | None:
    ways = option.payload
    return None if isinstance(ways, Restraint) else way_forecast(battle, attacker, ways, option.label)


@CHARGE.forecasts
def _charge(battle: Battle, attacker: Fighter, option: Option[Item]) -> Forecast:
    assert option.cell
    there = suppose(battle, attacker, option.cell)
    blow = charge_blow(there, there.fighters[attacker.id], option)
    return charge_forecast(there, blow, option.label)


@TRAMPLE.forecasts
def _trample(battle: Battle, _: Fighter, option: Option[Fighter]) -> Forecast:
    return blow_forecast(
        battle,
        trampling_blow(battle, battle.fighters[option.payload.id], battle.target_of(option)),
        option.label,
    )


def way_forecast(battle: Battle, attacker: Fighter, ways: Ways, title: str = "") -> Forecast:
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
    lead = Chance("worth", "of the way to putting the foe out", min(1.0, max(0.0, worth)), note)
    assumes = (
        f"An estimate to compare effects by: 100% would put {pick.foe.name} out of the fight for certain."
    )
    return replace(_plain(option, "to take hold", chance_to_take_hold(pick), "", assumes), lead=lead)


def _gamble(option: Option, gamble: Gamble) -> Forecast:
    worse = Chance("worse", "Gets worse", gamble.worse, tone=Tone.BAD)
    return replace(
        _plain(option, "to come good", gamble.better, "", "The new roll stands."), chances=(worse,)
    )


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
    told = _contest(option, mine, foe, theirs)
    if struck := chance_struck_leaping(battle, fighter, option):
        assumes = f"Assumes that {foe.name}’s longer weapon does not stop the leap. {told.assumes}"
        strike = Chance("struck", f"Hit if {foe.name} strikes", struck, tone=Tone.BAD)
        return replace(told, assumes=assumes, chances=(strike,))
    return told


def chance_struck_leaping(battle: Battle, leaper: Fighter, option: Option) -> float:
    """If the foe meets the leap with a longer weapon; 0 if it cannot."""
    foe = battle.target_of(option)
    if not may_strike_leaper(battle, leaper, foe):
        return 0.0
    met = suppose(
        battle, leaper, (leaper.cell, *option.path)[first_in_reach(battle, leaper, foe, option.path)]
    )
    leaper, foe = met.fighters[leaper.id], met.fighters[foe.id]
    blow = next(
        (each for each in parting_blows(met, foe, leaper) if each.item.weapon.reach > leaper.reach), None
    )
    return chance_to_beat(blow.skill, footwork_skill(met, leaper, foe)) if blow else 0.0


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
def range_forecast(battle: Battle, fighter: Fighter, option: Option[RangeChange]) -> Forecast:
    rivals = [foe for foe in contesting(battle, fighter, option) if can_contest(foe)]
    if not rivals:
        return _plain(option, "to succeed", 1.0, "no roll", "Nobody is able to contest it.")
    held, unscathed, strikes, expected = 1.0, 1.0, [], {}
    for foe in rivals:
        evade, blow = footwork_skill(battle, fighter, foe), parting_blow(battle, foe, fighter)
        passes = chance_to_beat(evade, footwork_skill(battle, foe, fighter))
        struck = chance_to_beat(blow.skill, evade) if blow else None
        answer = contest_answer(battle, foe, Contest(fighter, option.payload), 1 - passes, struck)
        expected[foe.name] = answer = "allow" if battle.habit(foe, CONTEST.kind) is Habit.NEVER else answer
        held *= passes
        unscathed *= {"hold-distance": passes, "strike": 1 - (struck or 0.0), "allow": 1.0}[answer]
        if struck is not None:
            strikes.append(Chance("struck", f"Hit if {foe.name} strikes", struck, tone=Tone.BAD))
    assumes = " ".join(f"{name} is expected to {_MEETING[answer]}." for name, answer in expected.items())
    told = replace(_plain(option, "to succeed", held, evade, assumes), chances=tuple(strikes))
    if set(expected.values()) == {"hold-distance"}:
        return told
    return replace(
        told,
        lead=Chance("unscathed", "to get there unhit", unscathed, str(evade)),
        headline=replace(told.headline, label="to succeed, if the distance is held", note=""),
    )


def _gets_through(rating: Skill, *resistances: Skill | None) -> float:
    """The chance that a roll succeeds, and that each of these then fails against it."""
    rolls = (check for die in FACES if (check := Check(rating, die)).succeeded)
    return sum(
        prod(1 - chance_to_withstand(each, check, resisting_cut(check)) for each in resistances if each)
        for check in rolls
    ) / len(FACES)


@CAST_MAGIC.forecasts
def _spell(battle: Battle, caster: Fighter, option: Option[Spell]) -> Forecast:
    spell, subject = option.payload, battle.target_of(option)
    magic = casting_skill(battle, caster, subject)
    resistance = skill(battle, subject, spell.resisted_by) if spell.resisted_by else None
    dodge = dive(battle, subject, caster) if can_be_evaded(spell) else None
    free = battle.habit(subject, EVADE_SPELL.kind) is not Habit.NEVER
    dives = bool(dodge and free and dives_from_spells(subject, dodge))
    chance, assumes = (
        _gets_through(magic, resistance, dodge.skill if dodge and dives else None),
        "Assumes that nobody counters it.",
    )
    if resistance:
        assumes = f"Resisted by {resistance}. {assumes}"
    if dodge:
        assumes = f"{subject.name} is {'expected' if dives else 'not expected'} to evade. {assumes}"
    told = _plain(option, "to work", chance, magic, assumes)
    if dodge and dives:
        told = replace(
            told,
            otherwise=(Chance("works-undefended", "Works, if undefended", _gets_through(magic, resistance)),),
        )
    elif dodge:
        told = replace(
            told,
            otherwise=(
                Chance(
                    "works-defended", "Works, if they evade", _gets_through(magic, resistance, dodge.skill)
                ),
            ),
        )
    if option.intent is not Intent.ATTACK:
        return told
    return replace(
        told,
        weapon=spell.name,
        damage=spell.damage.distribution,
        damage_label=f"{spell.damage}, past armour",
        expected_damage=chance * spell.damage.mean,
    )


@POWERS.forecasts
def _power(battle: Battle, fighter: Fighter, option: Option[Power]) -> Forecast:
    rating = power_skill(battle, fighter, option.payload)
    return _plain(option, "to work", rating.chance(), rating, "The referee rules on its effect.")


@BREATHE.forecasts
def _breath(battle: Battle, breather: Fighter, option: Option) -> Forecast:
    rating, in_the_cone = breath_skill(battle, breather), scorched(battle, breather, battle.target_of(option))
    victims = [each for each in in_the_cone if battle.visible(each, breather.side)]
    fire = breather.profile.breath.damage if breather.profile.breath else Formula()

    def burns(victim: Fighter, share: int) -> float:
        armor = [victim.armor(name) for name in victim.body.locations]
        lost = mean(
            transform(
                fire.distribution, lambda rolled: sum(max(0, divide(rolled, share) - each) for each in armor)
            )
        )
        return lost if battle.hostile(breather, victim) else -lost

    expected, divers = 0.0, []
    for victim in victims:
        dodge = None if battle.habit(victim, FLAMES.kind) is Habit.NEVER else dive(battle, victim, breather)
        whole = _gets_through(rating, dodge.skill if dodge else None)
        expected += whole * burns(victim, 1) + (rating.chance() - whole) * burns(victim, 2)
        divers += [victim.name] * bool(dodge and not victim.hidden)
    assumes = (
        f"Expected to dive, for half the damage: {listed(divers)}." if divers else "Nobody will evade it."
    )
    names = ", ".join(victim.name for victim in victims if not victim.hidden)
    return replace(
        _plain(option, "to hit", rating.chance(), rating, assumes),
        weapon="Breath",
        damage=fire.distribution,
        damage_label=f"{fire} to every location",
        expected_damage=expected,
        notes=(f"In the cone: {names or 'nobody it can burn'}.",),
    )


ODDS = Odds(forecast=forecast, matchup=matchup)
