"""A charge's odds, with those of the counterattack that may meet it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.questions import Habit
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.odds.attack import blow_odds
from game.rules.mythras.odds.blow_forecast import blow_forecast
from game.rules.mythras.odds.defense import UNGUARDED, meets_charge
from game.rules.mythras.play.actions.charge import MEET_CHARGE, Clash, clash_of
from game.rules.mythras.play.melee import Blow, modifier_of
from game.rules.mythras.play.wounds import Wound
from game.rules.mythras.state.battle import Battle


def chance_to_be_stopped(battle: Battle, clash: Clash) -> float:
    """By a counterattack that lands first, and wounds too badly for the charger to strike. Before effects."""
    if clash.lead <= 0:
        return 0.0
    halting = (Wound.MAJOR,) if clash.charge.attacker.profile.lifeless else (Wound.SERIOUS, Wound.MAJOR)
    return blow_odds(battle, clash.counter, UNGUARDED).wound(*halting)


def charge_forecast(battle: Battle, charge: Blow, title: str) -> Forecast:
    awaited, clash = blow_forecast(battle, charge, title), clash_of(battle, charge)
    if clash is None:
        return awaited
    foe, counter = charge.defender, blow_odds(battle, clash.counter, UNGUARDED)
    met = blow_forecast(battle, charge, title, guard=UNGUARDED)
    strikes = 1 - chance_to_be_stopped(battle, clash)
    struck = Chance("struck", "Hit by a counterattack", counter.hit, str(clash.counter.skill), Tone.BAD)
    grave = counter.wound(Wound.SERIOUS, Wound.MAJOR)
    risks = (struck, Chance("struck-seriously", "Seriously wounded by it", grave, tone=Tone.BAD))
    notes = (*_notes(clash), *awaited.notes)
    # Seats are told nobody's habits, and weigh a charge as a blow that is awaited.
    free = battle.habits is not None and battle.habit(foe, MEET_CHARGE.kind) is not Habit.NEVER
    if not (free and meets_charge(clash)):
        hurt = Chance("hurt-countered", "Hurt, if they counterattack", strikes * met.chance("hurt"))
        return replace(awaited, otherwise=(*awaited.otherwise, hurt, *risks), notes=notes)

    def unless_stopped(chance: Chance) -> Chance:
        return replace(chance, probability=strikes * chance.probability)

    stopped = [Chance("stopped", "Stopped", 1 - strikes, "wounded first", Tone.BAD)] if strikes < 1 else []
    return replace(
        met,
        assumes=f"{foe.name} is expected to counterattack, landing {clash.order}. Neither parries.",
        headline=unless_stopped(met.headline),
        lead=met.lead and unless_stopped(met.lead),
        outcomes=(*map(unless_stopped, met.outcomes), *stopped),
        chances=(*(unless_stopped(each) for each in met.chances if each.probability), *risks),
        otherwise=(Chance("hurt-awaited", "Hurt, if they await it", awaited.chance("hurt")),),
        expected_damage=strikes * met.expected_damage,
        notes=notes,
    )


def _notes(clash: Clash) -> Iterator[str]:
    counter, item = clash.counter, clash.counter.item
    if clash.planted:
        usual = replace(counter, modifier=modifier_of(counter.attacker)).total
        yield f"The {item.name} is braced, and uses the charge’s weight: {counter.total}, not {usual}."
    else:
        unbraced = Quality.SET in item.weapon.traits and not counter.attacker.readiness.braced
        yield f"The {item.name}{', not braced,' * unbraced} would land {clash.order}, for {counter.total}."
