"""A cone of fire that strikes every location at once."""

from __future__ import annotations

import math

from game.core.dice import Formula
from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.questions import Flow, Intent, Option, Role, ask, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, go_for
from game.rules.mythras.characters import Ability
from game.rules.mythras.checks import attempt, resists
from game.rules.mythras.damage import Guard
from game.rules.mythras.ladders import divide
from game.rules.mythras.luck import begs_a_new_roll, is_serious
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Check, Skill, chance_to_withstand
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import can_react, has_point, hindered, skill, spend_reaction, why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.wounds import hurt, weather_wound

ROUNDS_BETWEEN_BREATHS = 3


def cone(fight: Fight, breather: Warrior, toward: Cell) -> tuple[Cell, ...]:
    """CON metres long and a quarter of that across at its end; never narrower than a cell."""
    board, grid = fight.board, fight.board.grid
    length = breather.profile.stats.CON / board.metres_per_cell
    mouth = min(fight.cells(breather), key=lambda cell: grid.span(cell, toward))
    (x, y), (tx, ty) = grid.centre(mouth), grid.centre(toward)
    heading = math.atan2(ty - y, tx - x)
    cells = []
    for cell in board.terrain:
        cx, cy = grid.centre(cell)
        distance, turn = math.hypot(cx - x, cy - y), math.atan2(cy - y, cx - x) - heading
        along, across = distance * math.cos(turn), abs(distance * math.sin(turn))
        if 0 < along <= length and across <= max(0.5, along / 8) and sight(board, mouth, cell).clear:
            cells.append(cell)
    return tuple(cells)


def scorched(fight: Fight, breather: Warrior, toward: Warrior) -> list[Warrior]:
    flames = set(cone(fight, breather, toward.cell))
    alive = (other for other in fight.fighters.values() if other.status in (Status.FIGHTING, Status.DOWN))
    burnable = (
        other for other in alive if other is not breather and not other.profile.has(Ability.FIREPROOF)
    )
    return [other for other in burnable if flames.intersection(fight.cells(other))]


def breath_skill(fight: Fight, breather: Warrior) -> Skill:
    assert breather.profile.breath
    return hindered(fight, breather, "Breath", breather.profile.breath.skill)


def _offer_breathe(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.profile.breath:
        return f"{warrior.name} has no breath weapon."
    if fight.round < warrior.breathes_in:
        return f"Its fire is back in round {warrior.breathes_in}."
    options = [
        Option(
            f"breathe:{foe.id}",
            f"Breathe fire at {foe.name}",
            Intent.ATTACK,
            foe.id,
            price=AP,
            hint="Strikes every location of all in the cone.",
        )
        for foe in fight.known_foes(warrior)
        if foe.active
        and foe.id not in warrior.outmaneuvered_by
        and fight.metres(warrior, foe) <= warrior.profile.stats.CON
        and fight.sight(warrior, foe).clear
    ]
    return why_no_offence(fight, warrior) or options or "No foe is within its breath."


def _breathe(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    breath, target = warrior.profile.breath, fight.fighters[option.target or ""]
    assert breath
    go_for(fight, warrior, target)
    warrior.breathes_in = fight.round + ROUNDS_BETWEEN_BREATHS
    check = yield from attempt(fight, warrior, breath_skill(fight, warrior), "breathe fire")
    text = f"{warrior.name} breathes fire at {target.name}: {'hits' if check.succeeded else 'misses'}"
    fight.tell(
        Kind.CAST,
        text,
        str(check),
        warrior,
        target,
        roll=check.shown,
        cells=cone(fight, warrior, target.cell),
        callout="Fire!",
    )
    if not check.succeeded:
        return
    rolled = yield from roll_formula(breath.damage, f"{warrior.name}: fire damage", warrior)
    for victim in scorched(fight, warrior, target):
        yield from _burn(fight, warrior, victim, breath.damage, rolled, check)


def _burn(
    fight: Fight, breather: Warrior, victim: Warrior, fire: Formula, rolled: int, check: Check
) -> Flow[None]:
    """A new roll that luck buys is for this victim alone."""
    share = 2 if (yield from _dives_clear(fight, victim, check)) else 1
    burns = {name: Guard(armor=victim.armor(name)) for name in victim.body.locations}

    def bearable(total: int) -> bool:
        return not any(is_serious(victim, name, burns[name].passes(divide(total, share))) for name in burns)

    news = f"{divide(rolled, share)} damage to all of {victim.name}"
    if not bearable(rolled) and (
        yield from begs_a_new_roll(fight, victim, news, fire.distribution, bearable)
    ):
        rolled = yield from roll_formula(fire, f"{breather.name}: fire damage", breather)
    damage = divide(rolled, share)
    for location, protection in burns.items():
        story = f"{fire} = {rolled}{', halved' * (damage < rolled)} · {protection.sums(damage)}"
        hurt(fight, victim, location, protection.passes(damage), story, breather)
    for location in sorted(burns, key=lambda name: not victim.body.locations[name].vital):
        if victim.fighting or victim.body.locations[location].vital:
            yield from weather_wound(fight, victim, location, burns[location].passes(damage), check)


def _dives_clear(fight: Fight, victim: Warrior, flames: Check) -> Flow[bool]:
    if not (can_react(victim) and has_point(victim)):
        return False
    evade = skill(fight, victim, "evade")
    hint = f"{chance_to_withstand(evade, flames):.0%} to halve the damage; ends prone."
    options = [
        Option("evade", "Evade", Intent.DEFEND, price=AP, hint=hint),
        Option("no-defense", "Take it", Intent.PASS, hint="Every location is burned."),
    ]
    if (
        yield from ask("flames", victim, f"Fire sweeps over {victim.name}", options, Role.REACTION)
    ).intent is Intent.PASS:
        return False
    spend_reaction(fight, victim)
    clear = yield from resists(fight, victim, evade, flames, "dive clear", grave=True)
    knock_down(fight, victim, "from evading")
    return clear


BREATHE = Deed(
    Verb("breathe", "Breathe fire", "fire", "A cone of flame that strikes every location."),
    _offer_breathe,
    _breathe,
)
