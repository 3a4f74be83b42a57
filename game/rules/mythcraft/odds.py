"""Forecasts, worded from the chances of the same `Attack` that the rule rolls."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, isclose

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.map.sight import OVERLOOKING
from game.core.questions import ACTION, Option, Question
from game.core.ruleset import Odds
from game.rules.common.wording import counted
from game.rules.mythcraft.content import Ability, Attribute, Strike, Weapon
from game.rules.mythcraft.play.abilities import HINDER, KICK_SAND, MENACE, SHOVE, TRIP
from game.rules.mythcraft.play.attack import ATTACK, weapons_in_reach
from game.rules.mythcraft.play.attack_roll import Attack, Chances, Grade, aim
from game.rules.mythcraft.play.conditions import MARKERS
from game.rules.mythcraft.play.d20 import D20Roll, d20_roll
from game.rules.mythcraft.play.damage import STABILISE, STABILISE_DC
from game.rules.mythcraft.play.defense import DODGE_APC, DODGE_BONUS
from game.rules.mythcraft.play.reach import levels_above
from game.rules.mythcraft.play.turns import ACTIONS
from game.rules.mythcraft.play.unseen import SEARCH, SEARCH_DC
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
        weapon=strike.name,
        headline=Chance("hit", "to hit", chances.lands, f"{attack.d20} against {attack.guard}"),
        target=target.id,
        lead=_chance_to_hurt(attack),
        assumes=_assumption(attack, target),
        otherwise=_without_a_dodge(attack, target),
        outcomes=tuple(outcome for outcome in outcomes if outcome.probability),
        chances=_wound_chances(chances, target) if formula else (),
        damage=formula.distribution if formula else {},
        damage_label=f"{formula} {strike.type or ''}".strip() if formula else "",
        expected_damage=attack.expected_damage,
        notes=(
            *height_notes(battle, attacker, strike, target),
            *([f"A hit leaves it {inflicts.label}. {MARKERS[inflicts].hint}"] if inflicts else []),
            *([f"Damage reduction (DR) takes off {reduction}."] if formula and reduction else []),
        ),
    )


@SEARCH.forecasts
def _of_search(battle: Battle, fighter: Fighter, option: Option) -> Forecast:
    return _check_forecast(option, d20_roll(fighter, Attribute.AWR), SEARCH_DC, "to find whatever is near")


@STABILISE.forecasts
def _of_stabilising(battle: Battle, fighter: Fighter, option: Option) -> Forecast:
    return _check_forecast(option, d20_roll(fighter, Attribute.INT), STABILISE_DC, "to stabilise")


def _check_forecast(option: Option, d20: D20Roll, difficulty: int, aim_of_it: str) -> Forecast:
    chance = d20.chance(difficulty)
    return Forecast(
        title=option.label,
        headline=Chance("success", aim_of_it, chance, f"{d20} against difficulty {difficulty} (DC)"),
        target=option.target,
        outcomes=(
            Chance("success", "Success", chance, tone=Tone.GOOD),
            Chance("failure", "Failure", 1 - chance, tone=Tone.BAD),
        ),
    )


def height_notes(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Iterator[str]:
    levels = levels_above(battle, attacker, target)
    if levels > 0:
        yield f"Higher ground gives {'a spell nothing' if strike.magic else '+1 to hit (TA)'}."
    elif levels < 0:
        yield f"{target.name} stands {counted(-levels, 'level')} higher, and has +1 (TA) in striking back."
    if strike.range and levels >= OVERLOOKING:
        yield f"From {levels} levels above, no obstacle covers {target.name}."


def _chance_to_hurt(attack: Attack) -> Chance | None:
    """Only where Damage Reduction can swallow a whole hit."""
    hurts, (formula, reduction, _) = attack.chances.at_least(1), attack.damage
    if not formula or isclose(hurts, attack.chances.lands):
        return None
    return Chance(
        "hurt", "to hurt", hurts, f"{attack.chances.lands:.0%} to hit, and then {reduction} comes off (DR)"
    )


def _without_a_dodge(attack: Attack, target: Fighter) -> tuple[Chance, ...]:
    undodged = Chance("hit-undefended", f"Hit if {target.name} does not dodge", attack.hit_chance)
    return (undodged,) if attack.chances.grades[Grade.DODGEABLE] else ()


def _assumption(attack: Attack, target: Fighter) -> str:
    if attack.to_hit.can_dodge:
        return (
            f"{target.name} spends {DODGE_APC} reactive point for +{DODGE_BONUS} whenever that turns the hit."
        )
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
