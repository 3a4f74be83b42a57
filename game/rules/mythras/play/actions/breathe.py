"""A cone of fire that strikes every location at once."""

from __future__ import annotations

import math

from game.core.dice import Formula
from game.core.events import Kind, Moment
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.questions import Flow, Intent, Option, Role, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.action_points import ONE_POINT, why_no_offence
from game.rules.mythras.play.attack import begin_offence
from game.rules.mythras.play.checks import attempt
from game.rules.mythras.play.damage import Hit, is_serious
from game.rules.mythras.play.defense import Dive, dives_clear
from game.rules.mythras.play.luck import luck_rerolls_damage
from game.rules.mythras.play.rolls import Check, Skill
from game.rules.mythras.play.skills import hindered
from game.rules.mythras.play.wounds import resolve_wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

FLAMES = Dive("flames", Role.REACTION)

ROUNDS_BETWEEN_BREATHS = 3
_TO_THE_CORNER = math.hypot(1, 1 / 8)


def cone(battle: Battle, breather: Fighter, toward: Cell) -> tuple[Cell, ...]:
    """CON metres long and a quarter of that across at its end; never narrower than a cell."""
    board, grid = battle.board, battle.board.grid
    length = breather.profile.stats.CON / board.metres_per_cell
    mouth = min(battle.cells(breather), key=lambda cell: grid.span(cell, toward))
    (x, y), (tx, ty) = grid.centre(mouth), grid.centre(toward)
    heading = math.atan2(ty - y, tx - x)
    cells = []
    for cell in board.cells_around(mouth, length * _TO_THE_CORNER):
        cx, cy = grid.centre(cell)
        distance, turn = math.hypot(cx - x, cy - y), math.atan2(cy - y, cx - x) - heading
        along, across = distance * math.cos(turn), abs(distance * math.sin(turn))
        if 0 < along <= length and across <= max(0.5, along / 8) and sight(board, mouth, cell).clear:
            cells.append(cell)
    return tuple(cells)


def scorched(battle: Battle, breather: Fighter, toward: Fighter) -> list[Fighter]:
    flames = set(cone(battle, breather, toward.cell))
    alive = (other for other in battle.fighters.values() if other.status in (Status.FIGHTING, Status.DOWN))
    burnable = (
        other for other in alive if other is not breather and not other.profile.has(Ability.FIREPROOF)
    )
    return [other for other in burnable if flames.intersection(battle.cells(other))]


def breath_skill(battle: Battle, breather: Fighter) -> Skill:
    assert breather.profile.breath
    return hindered(battle, breather, "Breath", breather.profile.breath.skill)


def _offer_breathe(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.profile.breath:
        return f"{fighter.name} has no breath weapon."
    if battle.round < fighter.breath_back_in_round:
        return f"Its fire is back in round {fighter.breath_back_in_round}."
    options = [
        Option(
            f"breathe:{foe.id}",
            f"Breathe fire at {foe.name}",
            Intent.ATTACK,
            foe.id,
            price=ONE_POINT,
            hint="Strikes every location of all in the cone.",
        )
        for foe in battle.known_foes(fighter)
        if foe.active
        and foe.id not in fighter.this_round.outmaneuvered_by
        and battle.metres(fighter, foe) <= fighter.profile.stats.CON
        and battle.sight(fighter, foe).clear
    ]
    return why_no_offence(battle, fighter) or options or "No foe is within its breath."


def _breathe(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    breath, target = fighter.profile.breath, battle.target_of(option)
    assert breath
    begin_offence(battle, fighter, target)
    fighter.breath_back_in_round = battle.round + ROUNDS_BETWEEN_BREATHS
    check = yield from attempt(battle, fighter, breath_skill(battle, fighter), "breathe fire")
    text = f"{fighter.name} breathes fire at {target.name}: {'hits' if check.succeeded else 'misses'}"
    battle.tell(
        Kind.CAST,
        text,
        str(check),
        fighter,
        target,
        roll=check.shown,
        cells=cone(battle, fighter, target.cell),
        callout="Fire!",
        moment=Moment.BREATH,
    )
    if not check.succeeded:
        return
    rolled = yield from roll_formula(breath.damage, f"{fighter.name}: fire damage", fighter)
    with battle.details():
        for victim in scorched(battle, fighter, target):
            yield from _burn(battle, fighter, victim, breath.damage, rolled, check)


def _burn(
    battle: Battle, breather: Fighter, victim: Fighter, fire: Formula, rolled: int, check: Check
) -> Flow[None]:
    """A new roll that luck buys is for this victim alone."""
    prompt = f"Fire sweeps over {victim.name}"
    dived = yield from dives_clear(battle, victim, breather, check, FLAMES, prompt, "halve the damage")
    share = 2 if dived else 1
    locations = victim.body.locations

    def bearable(total: int) -> bool:
        burns = ((name, divide(total, share) - victim.armor(name)) for name in locations)
        return not any(is_serious(victim, *burn) for burn in burns)

    news = f"{divide(rolled, share)} damage to all of {victim.name}"
    if not bearable(rolled) and (
        yield from luck_rerolls_damage(battle, victim, news, rolled, fire.distribution, bearable)
    ):
        rolled = yield from roll_formula(fire, f"{breather.name}: fire damage", breather)
    damage = divide(rolled, share)
    story, burns = f"{fire} = {rolled}{', halved' * (damage < rolled)}", {}
    for name in locations:
        burns[name] = yield from Hit(
            battle, victim, breather, damage=damage, story=story, location=name
        ).land()
    for name in sorted(burns, key=lambda name: not locations[name].vital):
        if victim.fighting or locations[name].vital:
            yield from resolve_wound(battle, victim, name, burns[name], check)


BREATHE = Action(
    Verb("breathe", "Breathe fire", "fire", "A cone of flame that strikes every location."),
    _offer_breathe,
    _breathe,
)
