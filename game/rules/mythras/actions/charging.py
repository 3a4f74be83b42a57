"""Charges into and through contact, swoops from the air, and the counterattacks that meet them."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.dice import Formula
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.movement import destinations
from game.rules.mythras.actions.deeds import Deed, Plan, why_stay
from game.rules.mythras.actions.trampling import ride_over
from game.rules.mythras.actions.travelling import exert, travel
from game.rules.mythras.attacks import attack
from game.rules.mythras.blows import Blow, charging_blow, counter_blow, modifier_of, swooping_blow
from game.rules.mythras.engagement import reaches, set_range, would_engage
from game.rules.mythras.footwork import can_step, move_routes
from game.rules.mythras.ladders import Reach
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import can_react, has_point, move_cells, spend_reaction, why_no_offence
from game.rules.mythras.state import Fight, Gait, Item, Warrior
from game.rules.mythras.targets import striking_items


@dataclass(frozen=True, slots=True)
class Rush(Plan):
    """A plan that begins with a run at the target."""

    item: str = ""


def _heaviest(items: list[Item]) -> Item | None:
    return max(
        items, key=lambda item: (item.weapon.damage or Formula()).mean + item.weapon.reach / 2, default=None
    )


def run_up(fight: Fight, warrior: Warrior, foe: Warrior, budget: int, reach: Reach) -> Option | None:
    """The shortest run that brings the foe within reach. Its own threat does not stop the run."""
    barred = foe.id in warrior.outmaneuvered_by or warrior.id in foe.left or (foe.aloft and not warrior.aloft)
    if barred or not foe.active or fight.gap(warrior, foe) > budget + reach.cells:
        return None
    reached = move_routes(fight, warrior, budget, ignoring=[foe])
    for cell in destinations(fight, warrior, reached):
        if reaches(fight, warrior, foe, reach, cell) and fight.board.fits(cell, warrior.size):
            return Option(
                f"charge:{foe.id}", f"Charge {foe.name}", Intent.ATTACK, foe.id, cell, AP, routes=reached
            )
    return None


def _offer_charge(fight: Fight, warrior: Warrior) -> Offer:
    if warrior.aloft and warrior.climbed_in >= fight.round:
        return "A swoop needs height: one a round, and none in the round of taking off."
    if not warrior.aloft and (warrior.gait is Gait.WALK or warrior.hustled or warrior.prone):
        return "A charge needs a whole round of running first."
    if why := why_stay(fight, warrior) or why_no_offence(fight, warrior):
        return why
    item = _heaviest(striking_items(fight, warrior, charging=True))
    if item is None:
        return f"{warrior.name} has nothing to charge with."
    budget, options = move_cells(fight, warrior, warrior.gait), []
    for foe in fight.known_foes(warrior):
        if option := run_up(fight, warrior, foe, budget, item.weapon.reach):
            option.value, option.hint = (
                _rush(option, item, swooping=warrior.aloft),
                "A grade harder, but a size larger and stronger.",
            )
            if warrior.aloft:
                option.label, option.hint = f"Swoop on {foe.name}", "Strike in passing, and fly on."
            options.append(option)
    return options or "No foe can be reached from here."


def _rush(option: Option, item: Item, *, swooping: bool) -> Rush:
    def blow(fight: Fight, attacker: Warrior) -> Blow:
        plan = swooping_blow if swooping else charging_blow
        return plan(fight, attacker, fight.fighters[option.target or ""], attacker.item(item.id) or item)

    return Rush(blow, option.cell, "The foe may answer with a counterattack instead.", item.id)


def _charge(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    foe, rush, start = fight.fighters[option.target or ""], option.value, warrior.cell
    through = warrior.aloft or (yield from _ask_through(warrior))
    act, callout = ("swoops on", "Swoop!") if warrior.aloft else ("charges", "Charge!")
    fight.tell(Kind.EFFECT, f"{warrior.name} {act} {foe.name}", actor=warrior, callout=callout)
    exert(fight, warrior)
    warrior.climbed_in = fight.round
    arrived = yield from travel(fight, warrior, option.path, swooping=warrior.aloft)
    if arrived and foe.fighting and warrior.item(rush.item) and not why_no_offence(fight, warrior):
        blow = rush.blow(fight, warrior)
        yield from _meet_charge(fight, blow)
        if through and can_step(fight, warrior):
            yield from _carry_on(fight, warrior, foe, start)
        elif foe.id in warrior.engaged and fight.gap(warrior, foe) == 1:
            # Once the blow is met, its momentum has taken the charger in to its own weapon's length.
            set_range(warrior, foe, min(warrior.engaged[foe.id], warrior.reach))
    warrior.gait = Gait.WALK


def _ask_through(warrior: Warrior) -> Flow[bool]:
    into = Option("contact:into", "Into contact", hint="Stop, and stay engaged.")
    through = Option(
        "contact:through", "Through contact", hint="Strike in passing, and spend the round getting clear."
    )
    options = [through, into] if warrior.carried_by else [into, through]
    return (yield from ask("contact", warrior, "What kind of charge?", options, Role.FOLLOW_UP)) is through


def _counterattack(fight: Fight, charge: Blow) -> Flow[Blow | None]:
    """The blow with which the defender chooses to meet a charge, if it does."""
    defender = charge.defender
    able = can_react(defender) and has_point(defender) and not why_no_offence(fight, defender)
    item = _heaviest(striking_items(fight, defender)) if able else None
    if item is None:
        return None
    counter, lead = counter_blow(fight, charge, item), item.weapon.reach - charge.item.weapon.reach
    planted = counter.modifier != modifier_of(defender)
    when = "first" if lead > 0 else "second" if lead < 0 else "at the same moment"
    hint = f"{counter.skill.chance():.0%} to hit for {counter.total}, landing {when}. Neither parries."
    hint += " It is set against the charge." * planted
    label, sound = f"Counterattack with the {item.name}", lead > 0 or planted
    strike = Option(
        "counterattack", label, Intent.HINDER, charge.attacker.id, price=AP, hint=hint, value=sound
    )
    wait = Option(
        "await-charge", "Await the blow", Intent.PASS, hint="Parry or evade, after seeing the roll."
    )
    prompt = f"{charge.attacker.name} is charging {defender.name}"
    choice = yield from ask("charge", defender, prompt, [strike, wait], Role.REACTION)
    return counter if choice is strike else None


def _meet_charge(fight: Fight, charge: Blow) -> Flow[None]:
    """In a counterattack the longer weapon lands first, equal ones together, and neither side parries."""
    counter = yield from _counterattack(fight, charge)
    if counter is None:
        yield from attack(fight, charge)
        return
    spend_reaction(fight, charge.defender)
    text, detail = f"{charge.defender.name} counterattacks", "neither parries; the longer weapon lands first"
    fight.tell(Kind.EFFECT, text, detail, charge.defender, callout="Counterattack")
    first, second = sorted((charge, counter), key=lambda blow: -blow.item.weapon.reach)
    together, tied = first.item.weapon.reach == second.item.weapon.reach, fight.tied
    fight.tied += (second.attacker.id,) * together
    yield from attack(fight, first, defensible=False)
    fight.tied, striker = tied, second.attacker
    able = striker.fighting and second.item in striker.items
    if able and (together or not why_no_offence(fight, striker)):
        yield from attack(fight, second, defensible=False)


def _carry_on(fight: Fight, warrior: Warrior, foe: Warrior, start: Cell) -> Flow[None]:
    """On to the nearest clear cell beyond the foe. That takes the rest of the round (house rule)."""
    yield from ride_over(fight, warrior, foe)
    span, others = fight.board.grid.span, [other for other in fight.known_foes(warrior) if other.active]

    def clear(cell: Cell) -> bool:
        return (
            span(start, cell) > span(start, foe.cell) + 1
            and fight.gap(warrior, foe, cell) > Reach.VERY_LONG.cells
            and fight.board.fits(cell, warrior.size)
            and not any(would_engage(fight, warrior, cell, other) for other in others)
        )

    reached = move_routes(fight, warrior, move_cells(fight, warrior, Gait.RUN), ignoring=[foe])
    cell = next(filter(clear, destinations(fight, warrior, reached)), None)
    if cell is None:
        fight.tell(Kind.NOTE, f"{warrior.name} finds no way through", "the charge ends here", warrior)
    elif can_step(fight, warrior):
        warrior.hustled = yield from travel(fight, warrior, reached.path(cell))


CHARGE = Deed(
    Verb(
        "charge",
        "Charge",
        "horse-variant-fast",
        "After a round of running, or from the air: run at a foe and strike.",
    ),
    _offer_charge,
    _charge,
)
