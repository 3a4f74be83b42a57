"""Forecasts, worded from the chances of the same `Attack` that the rule rolls."""

from __future__ import annotations

from math import ceil

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.questions import ACTION, Option, Question
from game.core.ruleset import Odds
from game.rules.mythcraft.content import Ability, Strike, Weapon
from game.rules.mythcraft.play.abilities import HINDER, KICK_SAND, MENACE, SHOVE, TRIP
from game.rules.mythcraft.play.attack import ATTACK, weapons_in_reach
from game.rules.mythcraft.play.attack_roll import Attack, Chances, Grade, aim
from game.rules.mythcraft.play.conditions import MARKERS
from game.rules.mythcraft.play.defense import DODGE_APC, DODGE_BONUS
from game.rules.mythcraft.play.turns import ACTIONS
from game.rules.mythcraft.state import Battle, Fighter


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    fighter = battle.fighters[str(question.fighter)]
    if ACTION.matches(question):
        return ACTIONS.forecast(battle, fighter, option)
    if isinstance(option.payload, Weapon):
        return attack_forecast(battle, fighter, option.payload, battle.fighters[str(option.target)])
    return None


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    weapons = weapons_in_reach(battle, attacker, target) if attacker.fighting and target.fighting else []
    return attack_forecast(battle, attacker, weapons[0], target) if weapons else None


@ATTACK.forecasts
def _of_attack(battle: Battle, fighter: Fighter, option: Option[Weapon]) -> Forecast:
    return attack_forecast(battle, fighter, option.payload, battle.fighters[str(option.target)])


@HINDER.forecasts
@KICK_SAND.forecasts
@MENACE.forecasts
@SHOVE.forecasts
@TRIP.forecasts
def _of_hindrance(battle: Battle, fighter: Fighter, option: Option[Ability]) -> Forecast:
    return attack_forecast(battle, fighter, option.payload, battle.fighters[str(option.target)])


def attack_forecast(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Forecast:
    attack = aim(battle, attacker, strike, target)
    chances, inflicts, (formula, reduction, _) = attack.chances, strike.inflicts, attack.damage
    critical = f"{attack.damage.dice(critical=True)} damage"
    outcomes = (
        Chance("miss", "Miss", chances.grades[Grade.MISS], tone=Tone.BAD),
        Chance("dodged", "Dodged", chances.grades[Grade.DODGEABLE], tone=Tone.WARNING),
        Chance("ordinary-hit", "Hit", chances.grades[Grade.HIT], tone=Tone.GOOD),
        Chance("critical", "Critical", chances.grades[Grade.CRITICAL], critical, Tone.GOOD),
    )
    return Forecast(
        title=f"{strike.name} against {target.name}",
        headline=Chance("hit", "to hit", chances.lands, f"{attack.d20} against {attack.guard}"),
        target=target.id,
        assumes=_assumption(attack, target),
        outcomes=tuple(outcome for outcome in outcomes if outcome.probability),
        chances=_wound_chances(chances, target) if formula else (),
        damage=formula.distribution if formula else {},
        damage_label=f"{formula} {strike.type or ''}".strip() if formula else "",
        expected_damage=attack.expected_damage,
        notes=(
            *([f"A hit leaves it {inflicts.label}. {MARKERS[inflicts].hint}"] if inflicts else []),
            *([f"DR {reduction} comes off the damage."] if formula and reduction else []),
        ),
    )


def _assumption(attack: Attack, target: Fighter) -> str:
    if attack.to_hit.can_dodge:
        return f"{target.name} spends {DODGE_APC} reactive AP for +{DODGE_BONUS} whenever that turns the hit."
    return f"{target.name} cannot dodge this, and relies on {attack.guard}."


def _wound_chances(chances: Chances, target: Fighter) -> tuple[Chance, ...]:
    felled = Chance(
        "down", "Slain" if target.monster else "Down", chances.at_least(target.hp), tone=Tone.GOOD
    )
    if target.bloodied:
        return (felled,)
    needed = ceil(target.most_hp / 2) - target.damage
    return Chance("bloodied", "Bloodied or worse", chances.at_least(needed), tone=Tone.GOOD), felled


ODDS = Odds(forecast=forecast, matchup=matchup)
