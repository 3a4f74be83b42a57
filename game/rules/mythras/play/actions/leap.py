"""Leaping on a foe, past any longer weapon that is in the way."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option
from game.core.room import taken
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import face
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.ladders import Grade, Reach, divide
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    can_contest,
    can_react,
    why_no_offence,
)
from game.rules.mythras.play.actions.change_range import RangeChange, gets_past
from game.rules.mythras.play.actions.charge import run_up
from game.rules.mythras.play.actions.move import mark_risks, travel
from game.rules.mythras.play.attack import begin_offence, resolve
from game.rules.mythras.play.checks import opposed
from game.rules.mythras.play.damage import land_plainly
from game.rules.mythras.play.engagement import reaches, set_range, settle, wholly_held_off
from game.rules.mythras.play.exchange import Exchange
from game.rules.mythras.play.melee import (
    melee_blow,
)
from game.rules.mythras.play.movement import can_step, move_cells
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import best_skill, is_braced, skill
from game.rules.mythras.play.targets import may_attack, striking_items
from game.rules.mythras.play.wounds import knock_down
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Restraint

_STANDING_LEAP = 1


def leap_skills(battle: Battle, leaper: Fighter, foe: Fighter) -> tuple[Skill, Skill]:
    athletics = skill(battle, leaper, "athletics", shifts=[("against four legs", foe.body.many_legged)])
    if not can_react(foe):
        return athletics, skill(battle, foe, "evade", [(Grade.HOPELESS, "cannot defend")])
    return athletics, best_skill(battle, foe, "brawn", "evade")


def _can_be_borne_down(battle: Battle, leaper: Fighter, foe: Fighter) -> bool:
    size = divide(foe.profile.stats.SIZ * 3, 2) if is_braced(battle, foe) else foe.profile.stats.SIZ
    return size <= 2 * leaper.profile.stats.SIZ and not (foe.prone or foe.carried_by)


def may_strike_leaper(battle: Battle, leaper: Fighter, foe: Fighter) -> bool:
    longer = battle.table.reach and foe.reach > leaper.reach
    return longer and can_contest(foe) and may_attack(battle, foe, leaper)


def first_in_reach(battle: Battle, leaper: Fighter, foe: Fighter, path: Sequence[Cell]) -> int:
    """How many steps bring the leaper to a free cell that the foe threatens."""
    barred = taken(battle, leaper, known_to=leaper.side)
    places = enumerate((leaper.cell, *path))
    met = (
        n for n, cell in places if cell not in barred and reaches(battle, foe, leaper, foe.reach, None, cell)
    )
    return next(met, len(path))


def _offer_leap(battle: Battle, fighter: Fighter) -> Offer:
    if not can_step(battle, fighter) or fighter.aloft or fighter.carried_by:
        return "A leap needs firm footing."
    distance = move_cells(battle, fighter) if fighter.profile.has(Ability.LEAPER) else _STANDING_LEAP
    hint = "Athletics against Brawn or Evade, to bear the foe down."
    options: list[Option] = [
        Option(
            f"leap:{foe.id}",
            f"Leap on {foe.name}",
            Intent.HINDER,
            foe.id,
            run[0],
            ONE_POINT,
            hint,
            routes=run[1],
        )
        for foe in battle.opponents(fighter) or battle.known_foes(fighter)
        if len(fighter.engaged) < 2 and 1 < battle.gap(fighter, foe) <= distance + 1
        if _can_be_borne_down(battle, fighter, foe) and not wholly_held_off(battle, fighter, foe)
        if (run := run_up(battle, fighter, foe, distance, Reach.TOUCH))
    ]
    for option in options:
        assert option.routes
        mark_risks(battle, fighter, option.routes, [option])
        if (
            may_strike_leaper(battle, fighter, foe := battle.target_of(option))
            and foe.id not in option.provokes
        ):
            option.provokes += (foe.id,)
            option.hint += f" {foe.name}’s longer weapon may strike first."
    if not options and any(wholly_held_off(battle, fighter, foe) for foe in battle.opponents(fighter)):
        return f"{fighter.name} is held off, and must close instead."
    return why_no_offence(battle, fighter) or options or "No foe within a leap is light enough to bear down."


def _passes_the_point(battle: Battle, leaper: Fighter, foe: Fighter, path: Sequence[Cell]) -> Flow[bool]:
    """Come within a longer weapon's reach. Returns whether the leap can go on after the foe's answer."""
    if not (yield from travel(battle, leaper, path)):
        return False
    places = leaper.cell, foe.cell
    passed = yield from gets_past(battle, leaper, foe, RangeChange.LEAP)
    return passed and can_step(battle, leaper) and foe.active and (leaper.cell, foe.cell) == places


def _leap(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    foe = battle.target_of(option)
    begin_offence(battle, fighter, foe)
    path = option.path
    if may_strike_leaper(battle, fighter, foe):
        steps = first_in_reach(battle, fighter, foe, path)
        if not (yield from _passes_the_point(battle, fighter, foe, path[:steps])):
            return
        path = path[steps:]
    athletics, resistance = leap_skills(battle, fighter, foe)
    mine, theirs = yield from opposed(battle, fighter, athletics, f"leap on {foe.name}", foe, resistance)
    won = mine.beats(theirs)
    # A leap that fails falls short, at the edge of the foe's reach.
    if not (yield from travel(battle, fighter, path if won else path[:-1])) or foe.id not in fighter.engaged:
        return
    face(battle, fighter, foe)
    items = striking_items(battle, fighter)
    natural = [item for item in items if item.weapon.natural]
    blow = melee_blow(battle, fighter, foe, (natural or items)[0]) if items else None
    if won:
        knock_down(battle, foe, f"beneath {fighter.name}")
        foe.melee.holds += (Restraint(Grasp.BENEATH, fighter.id),)
        set_range(fighter, foe, min(fighter.reach, foe.reach))
    if blow and won and fighter.profile.has(Ability.LEAPER):
        yield from land_plainly(battle, blow, mine)
    if blow:
        yield from resolve(Exchange(battle, blow, mine, answer=theirs, harmless=True))
    settle(battle)


LEAP = Action(
    Verb("leap", "Leap", "rabbit", "Spring on a foe and bear it to the ground."), _offer_leap, _leap
)
