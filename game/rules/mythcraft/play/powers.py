"""Spells and talents that are left to the referee."""

from __future__ import annotations

from game.core.content import Power
from game.core.questions import Flow, Option
from game.rules.common.actions import Action, Offer
from game.rules.common.powers import NO_POWERS, USE_POWER, aim, leave_to_referee, power_options
from game.rules.mythcraft.content import Attribute
from game.rules.mythcraft.play.action_points import pay, price_of, shortfall
from game.rules.mythcraft.play.d20 import D20Roll, d20_roll, make_check
from game.rules.mythcraft.state import Battle, Fighter

_USUAL_APC = 2
_DIFFICULTY = 10
_MENTAL = (Attribute.INT, Attribute.AWR, Attribute.CHA)


def _roll(fighter: Fighter, power: Power) -> D20Roll:
    if power.skill is None:
        return d20_roll(fighter, max(_MENTAL, key=fighter.score))
    return d20_roll(fighter, None, (power.name, power.skill))


def _offer(_: Battle, fighter: Fighter) -> Offer[Power]:
    if not fighter.profile.powers:
        return NO_POWERS
    options = power_options(
        fighter.profile.powers,
        lambda power: price_of(fighter, power.cost or _USUAL_APC),
        lambda power: f"{_roll(fighter, power)} against difficulty {_DIFFICULTY}",
    )
    return [each for each in options if not shortfall(fighter, each.price)] or shortfall(
        fighter, options[0].price
    )


def _use(battle: Battle, fighter: Fighter, option: Option[Power]) -> Flow[None]:
    power = option.payload
    aimed = yield from aim(battle, fighter, power)
    pay(fighter, option)
    battle.reveal(fighter)
    doing = f"tries to {aimed.deed}"
    if (yield from make_check(battle, fighter, _roll(fighter, power), power.name, _DIFFICULTY, doing)):
        leave_to_referee(battle, fighter, aimed)


POWERS = Action(USE_POWER, _offer, _use)
