"""Spells and abilities that are left to the referee."""

from __future__ import annotations

from game.core.content import Power
from game.core.questions import Flow, Option
from game.rules.common.actions import Action, Offer
from game.rules.common.powers import NO_POWERS, USE_POWER, aim, leave_to_referee, power_options
from game.rules.common.wording import counted
from game.rules.mythras.play.action_points import ONE_POINT, break_concentration
from game.rules.mythras.play.actions.magic import pay_for_spell, why_shocked
from game.rules.mythras.play.checks import attempt, report
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import hindered, skill
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


def power_skill(battle: Battle, fighter: Fighter, power: Power) -> Skill:
    """Its own, or else Magic for a spell. An ability takes the best combat style, or else Willpower."""
    if power.skill is not None:
        return hindered(battle, fighter, power.name, power.skill)
    styles = {name: style.skill for name, style in fighter.profile.styles.items()}
    if power.spell or not styles:
        return skill(battle, fighter, "magic" if power.spell else "willpower")
    best = max(styles, key=styles.__getitem__)
    return hindered(battle, fighter, best, styles[best])


def _cost(power: Power) -> int:
    return int(power.spell) if power.cost is None else power.cost


def _why_not(fighter: Fighter, power: Power) -> str:
    if _cost(power) > fighter.magic:
        return f"{fighter.name} has too few magic points left."
    return why_shocked(fighter) if power.spell else ""


def _offer(battle: Battle, fighter: Fighter) -> Offer[Power]:
    def terms(power: Power) -> str:
        rating = power_skill(battle, fighter, power)
        return f"{rating.chance():.0%} by {rating}" + f", {counted(_cost(power), 'magic point')}" * bool(
            _cost(power)
        )

    if not (powers := fighter.profile.all_powers):
        return NO_POWERS
    options = power_options(powers, lambda _: ONE_POINT, terms)
    return [each for each in options if not _why_not(fighter, each.payload)] or _why_not(fighter, powers[0])


def _use(battle: Battle, fighter: Fighter, option: Option[Power]) -> Flow[None]:
    power = option.payload
    aimed = yield from aim(battle, fighter, power)
    break_concentration(battle, fighter)
    check = yield from attempt(battle, fighter, power_skill(battle, fighter, power), aimed.deed)
    spent = (yield from pay_for_spell(fighter, check, _cost(power))) if _cost(power) else 0
    paid = f", for {counted(spent, 'magic point')}" * bool(_cost(power))
    report(battle, fighter, check, f"{'manages' if check.succeeded else 'fails'} to {aimed.deed}{paid}")
    if check.succeeded:
        leave_to_referee(battle, fighter, aimed)


POWERS = Action(USE_POWER, _offer, _use)
