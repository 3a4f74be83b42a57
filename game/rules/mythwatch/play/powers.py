"""Spells and talents that are left to the referee. Each is a Stunt."""

from __future__ import annotations

from game.core.content import Power
from game.core.questions import Flow, Option
from game.rules.common.actions import Action, Offer
from game.rules.common.powers import NO_POWERS, USE_POWER, aim, leave_to_referee, power_options
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally, pool
from game.rules.mythwatch.play.stunts import Stunt, attempt, defy
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter

_MOST_DICE = 20


def _check(fighter: Fighter, power: Power) -> Check:
    more = 0 if power.skill is None else min(power.skill, _MOST_DICE) - fighter.profile.mind
    return Check(pool(fighter, Stat.MIND, (power.name, more)), Tally(NORMAL))


def _offer(battle: Battle, fighter: Fighter) -> Offer[Power]:
    if not fighter.profile.powers:
        return NO_POWERS
    if not battle.points(fighter):
        return NO_POINTS
    return power_options(
        fighter.profile.powers, lambda _: ONE_POINT, lambda each: _check(fighter, each).brief
    )


def _use(battle: Battle, fighter: Fighter, option: Option[Power]) -> Flow[None]:
    power = option.payload
    aimed = yield from aim(battle, fighter, power)
    battle.spend_point()
    defy(battle, fighter)
    if (yield from attempt(battle, fighter, Stunt(aimed.deed, _check(fighter, power), power.summary))):
        leave_to_referee(battle, fighter, aimed)


POWERS = Action(USE_POWER, _offer, _use)
