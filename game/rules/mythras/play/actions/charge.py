"""Charges and swoops, and the counterattacks that meet them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.dice import Formula
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import destinations
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    can_contest,
    spend_reaction,
    why_no_offence,
)
from game.rules.mythras.play.actions.move import exert, mark_risks, travel
from game.rules.mythras.play.actions.trample import ride_over
from game.rules.mythras.play.attack import attack, choose_blow
from game.rules.mythras.play.engagement import levels_above, reaches, would_engage
from game.rules.mythras.play.melee import (
    Blow,
    charging_blow,
    counter_blow,
    modifier_of,
    swooping_blow,
)
from game.rules.mythras.play.movement import can_step, move_cells, move_routes, why_stay
from game.rules.mythras.play.targets import striking_items
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Item


class Clash(NamedTuple):
    charge: Blow
    counter: Blow

    @property
    def lead(self) -> int:
        """By how many steps of reach the counterattack lands first."""
        return self.counter.item.weapon.reach - self.charge.item.weapon.reach

    @property
    def order(self) -> str:
        """When the counterattack lands, in words."""
        return "first" if self.lead > 0 else "second" if self.lead < 0 else "at the same moment"

    @property
    def planted(self) -> bool:
        """Whether a set weapon turns the charger's weight against it."""
        return self.counter.modifier != modifier_of(self.counter.attacker)


MEET_CHARGE = Decision[None, Clash]("charge", Role.REACTION)
CHARGE_WITH = Decision[Item]("charge-weapon", Role.DETAIL)
"""Each option is a whole charge, since a weapon's reach decides where the run ends."""
_CONTACT = Decision[None]("contact", Role.FOLLOW_UP)
_INTO = Option[None]("contact:into", "Into contact", hint="Stop, and stay engaged.")
_THROUGH = Option[None](
    "contact:through", "Through contact", hint="Strike in passing, and spend the round getting clear."
)
_AWAIT = Option[None](
    "await-charge", "Await the blow", Intent.PASS, hint="Parry or evade, after seeing the roll."
)


def _heaviest_first(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: -(item.weapon.damage or Formula()).mean - item.weapon.reach / 2)


def run_up(
    battle: Battle, fighter: Fighter, foe: Fighter, budget: int, reach: Reach
) -> tuple[Cell, Routes] | None:
    """Where the shortest run ends that brings the foe within reach. Its own threat does not stop the run."""
    barred = (
        foe.id in fighter.this_round.outmaneuvered_by
        or fighter.id in foe.melee.withdrew_from
        or (foe.aloft and not fighter.aloft)
    )
    if barred or not foe.active or battle.gap(fighter, foe) > budget + reach.cells:
        return None
    reached = move_routes(battle, fighter, budget, ignoring=[foe])
    for cell in destinations(battle, fighter, reached):
        if reaches(battle, fighter, foe, reach, cell) and battle.board.fits(cell, fighter.size):
            return cell, reached
    return None


def _offer_charge(battle: Battle, fighter: Fighter) -> Offer[Item]:
    if fighter.aloft and fighter.swooped_in_round >= battle.round:
        return "A swoop needs height: one a round, and none in the round of taking off."
    if not fighter.aloft and (fighter.gait is Gait.WALK or fighter.this_round.running or fighter.prone):
        return "A charge needs a whole round of running first."
    if why := why_stay(battle, fighter) or why_no_offence(battle, fighter):
        return why
    if not striking_items(battle, fighter, charging=True):
        return f"{fighter.name} has nothing to charge with."
    act, hint = "Charge", "A grade harder, but a size larger and stronger."
    if fighter.aloft:
        act, hint = "Swoop on", "Strike in passing, and fly on."
    return [
        replace(
            best,
            id=f"charge:{foe.id}",
            label=f"{act} {foe.name}",
            price=ONE_POINT,
            hint=f"{hint} {best.hint}".strip(),
        )
        for foe in battle.known_foes(fighter)
        if (best := next(ways_to_charge(battle, fighter, foe), None))
    ] or "No foe can be reached from here."


def ways_to_charge(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Option[Item]]:
    """One for each weapon that a run could bring to bear, the heaviest first."""
    budget = move_cells(battle, fighter, fighter.gait)
    for item in _heaviest_first(striking_items(battle, fighter, charging=True)):
        if run := run_up(battle, fighter, foe, budget, item.weapon.reach):
            cell, reached = run
            name = f"charge:{foe.id}:{item.id}"
            way = Option(name, item.weapon.name, Intent.ATTACK, foe.id, cell, routes=reached, payload=item)
            mark_risks(battle, fighter, reached, [way], swooping=fighter.aloft)
            if _can_counterattack(battle, foe) and foe.id not in way.provokes:
                way.provokes += (foe.id,)
            yield way


def charge_blow(battle: Battle, charger: Fighter, option: Option[Item]) -> Blow:
    blow = swooping_blow if charger.aloft else charging_blow
    return blow(battle, charger, battle.target_of(option), charger.item(option.payload.id) or option.payload)


def _charge(battle: Battle, fighter: Fighter, option: Option[Item]) -> Flow[None]:
    foe, start = battle.target_of(option), fighter.cell
    ways = list(ways_to_charge(battle, fighter, foe)) or [option]
    option = yield from CHARGE_WITH.ask(fighter, "With which weapon?", ways)
    item = option.payload
    through = fighter.aloft or (yield from _ask_through(fighter))
    act, callout = ("swoops on", "Swoop!") if fighter.aloft else ("charges", "Charge!")
    battle.tell(Kind.EFFECT, f"{fighter.name} {act} {foe.name}", actor=fighter, callout=callout)
    exert(battle, fighter)
    fighter.swooped_in_round = battle.round
    arrived = yield from travel(battle, fighter, option.path, swooping=fighter.aloft)
    if arrived and foe.fighting and item in fighter.items and not why_no_offence(battle, fighter):
        yield from _meet_charge(battle, charge_blow(battle, fighter, option))
        if through and can_step(battle, fighter):
            yield from _carry_on(battle, fighter, foe, start)
    fighter.gait = Gait.WALK


def _ask_through(fighter: Fighter) -> Flow[bool]:
    options = [_THROUGH, _INTO] if fighter.carried_by else [_INTO, _THROUGH]
    return (yield from _CONTACT.ask(fighter, "What kind of charge?", options)) is _THROUGH


def _can_counterattack(battle: Battle, defender: Fighter) -> bool:
    return can_contest(defender) and not why_no_offence(battle, defender)


def _counter_blows(battle: Battle, charge: Blow) -> list[Blow]:
    defender = charge.defender
    items = striking_items(battle, defender) if _can_counterattack(battle, defender) else []
    levels = abs(levels_above(battle, defender, charge.attacker))
    return [
        counter_blow(battle, charge, each)
        for each in _heaviest_first(items)
        if levels <= each.weapon.reach.cells
    ]


def clash_of(battle: Battle, charge: Blow) -> Clash | None:
    """The charge with the heaviest blow that could meet it; None if none could."""
    return next((Clash(charge, counter) for counter in _counter_blows(battle, charge)), None)


def _counterattack(battle: Battle, charge: Blow) -> Flow[Blow | None]:
    """The blow with which the defender chooses to meet a charge, if it does."""
    defender, blows = charge.defender, _counter_blows(battle, charge)
    if not blows:
        return None
    clash, item = Clash(charge, counter := blows[0]), blows[0].item
    hint = f"{counter.skill.chance():.0%} to hit for {counter.total}, landing {clash.order}. Neither parries."
    hint += " It is set against the charge." * clash.planted
    label = f"Counterattack with the {item.name}"
    strike = Option[None](
        "counterattack", label, Intent.HINDER, charge.attacker.id, price=ONE_POINT, hint=hint
    )
    prompt = f"{charge.attacker.name} is charging {defender.name}"
    if (yield from MEET_CHARGE.ask(defender, prompt, [strike, _AWAIT], clash)) is not strike:
        return None
    return (yield from choose_blow(blows))


def _meet_charge(battle: Battle, charge: Blow) -> Flow[None]:
    """In a counterattack the longer weapon lands first, equal ones together, and neither side parries."""
    counter = yield from _counterattack(battle, charge)
    if counter is None:
        yield from attack(battle, charge)
        return
    spend_reaction(battle, charge.defender)
    text, detail = f"{charge.defender.name} counterattacks", "neither parries; the longer weapon lands first"
    battle.tell(Kind.EFFECT, text, detail, charge.defender, callout="Counterattack")
    first, second = sorted((charge, counter), key=lambda blow: -blow.item.weapon.reach)
    together, tied = first.item.weapon.reach == second.item.weapon.reach, battle.tied
    battle.tied += (second.attacker.id,) * together
    yield from attack(battle, first, defensible=False)
    battle.tied, striker = tied, second.attacker
    able = striker.fighting and second.item in striker.items
    if able and (together or not why_no_offence(battle, striker)):
        yield from attack(battle, second, defensible=False)


def _carry_on(battle: Battle, fighter: Fighter, foe: Fighter, start: Cell) -> Flow[None]:
    """On to the nearest clear cell beyond the foe. That takes the rest of the round (house rule)."""
    yield from ride_over(battle, fighter, foe)
    span, others = battle.board.grid.span, [other for other in battle.known_foes(fighter) if other.active]

    def clear(cell: Cell) -> bool:
        return (
            span(start, cell) > span(start, foe.cell) + 1
            and battle.gap(fighter, foe, cell) > Reach.VERY_LONG.cells
            and battle.board.fits(cell, fighter.size)
            and not any(would_engage(battle, fighter, cell, other) for other in others)
        )

    reached = move_routes(battle, fighter, move_cells(battle, fighter, Gait.RUN), ignoring=[foe])
    cell = next(filter(clear, destinations(battle, fighter, reached)), None)
    if cell is None:
        battle.tell(Kind.NOTE, f"{fighter.name} finds no way through", "the charge ends here", fighter)
    elif can_step(battle, fighter):
        fighter.this_round.running = yield from travel(battle, fighter, reached.path(cell))


CHARGE = Action(
    Verb(
        "charge",
        "Charge",
        "horse-variant-fast",
        "After a round of running, or from the air: run at a foe and strike.",
        slot=6,
    ),
    _offer_charge,
    _charge,
)
