"""Castings and other powers that are left to the referee. Each takes as long as a Casting."""

from __future__ import annotations

from game.core.content import Power
from game.core.events import Kind, Rolled
from game.core.questions import Flow, Option
from game.rules.common.actions import Action, Offer
from game.rules.common.powers import NO_POWERS, USE_POWER, aim, leave_to_referee, power_options
from game.rules.mythus.play import chances, timing
from game.rules.mythus.play.wording import when
from game.rules.mythus.state import Battle, Fighter


def _chance(fighter: Fighter, power: Power) -> int:
    usual = (power.spell and fighter.profile.casting_steep) or fighter.profile.steep
    return chances.bounded(
        chances.impaired(fighter, usual if power.skill is None else power.skill) + chances.eased(fighter)
    )


def _offer(battle: Battle, fighter: Fighter) -> Offer[Power]:
    if not fighter.profile.powers:
        return NO_POWERS
    options = power_options(
        fighter.profile.powers,
        lambda _: timing.price(battle, fighter, USE_POWER.id),
        lambda power: f"{_chance(fighter, power)}%" + f", {power.cost} Heka" * bool(power.cost),
    )
    affordable = [each for each in options if (each.payload.cost or 0) <= fighter.heka]
    return timing.refusal(battle, fighter, USE_POWER.id) or affordable or "Too little Heka is left."


def _use(battle: Battle, fighter: Fighter, option: Option[Power]) -> Flow[None]:
    power, chance = option.payload, _chance(fighter, option.payload)
    aimed = yield from aim(battle, fighter, power)
    fighter.heka -= power.cost or 0
    battle.reveal(fighter)
    rolled = yield from chances.roll_under(fighter, f"{fighter.name}’s {power.name}", chances.target(chance))
    result = chances.grade(rolled, chance)
    spent = f" · {power.cost} Heka spent, {fighter.heka} left" * bool(power.cost)
    battle.tell(
        Kind.NOTE,
        f"{fighter.name} {'manages' if chances.succeeded(result) else 'fails'} to {aimed.deed}",
        f"{when(battle)} · {rolled} against skill {chance} (STEEP){spent}",
        fighter,
        roll=Rolled(rolled, 100, result, chance / 100),
    )
    if chances.succeeded(result):
        leave_to_referee(battle, fighter, aimed)


POWERS = Action(USE_POWER, _offer, _use)
