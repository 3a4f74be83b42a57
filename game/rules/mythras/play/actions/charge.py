"""Charges, swoops and leaps, and the counterattacks that meet them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.core.dice import Formula
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import destinations, face
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.ladders import Grade, Reach, divide
from game.rules.mythras.play.action_points import AP, can_react, has_point, spend_reaction, why_no_offence
from game.rules.mythras.play.actions.move import exert, travel
from game.rules.mythras.play.actions.trample import ride_over
from game.rules.mythras.play.attack import attack, begin_offence, resolve
from game.rules.mythras.play.checks import opposed
from game.rules.mythras.play.damage import land_plainly
from game.rules.mythras.play.engagement import reaches, set_range, settle, would_engage
from game.rules.mythras.play.exchange import Exchange
from game.rules.mythras.play.melee import (
    Blow,
    charging_blow,
    counter_blow,
    melee_blow,
    modifier_of,
    swooping_blow,
)
from game.rules.mythras.play.movement import can_step, move_cells, move_routes, why_stay
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import best_skill, is_braced, skill
from game.rules.mythras.play.targets import PlannedAttack, striking_items
from game.rules.mythras.play.wounds import knock_down
from game.rules.mythras.state import Battle, Fighter, Gait, Grasp, Item, Restraint

_STANDING_LEAP = 1


@dataclass(frozen=True, slots=True)
class PlannedCharge(PlannedAttack):
    """A plan that begins with a run at the target."""

    item: str = ""


def _heaviest(items: list[Item]) -> Item | None:
    return max(
        items, key=lambda item: (item.weapon.damage or Formula()).mean + item.weapon.reach / 2, default=None
    )


def run_up(battle: Battle, fighter: Fighter, foe: Fighter, budget: int, reach: Reach) -> Option | None:
    """The shortest run that brings the foe within reach. Its own threat does not stop the run."""
    barred = foe.id in fighter.outmaneuvered_by or fighter.id in foe.left or (foe.aloft and not fighter.aloft)
    if barred or not foe.active or battle.gap(fighter, foe) > budget + reach.cells:
        return None
    reached = move_routes(battle, fighter, budget, ignoring=[foe])
    for cell in destinations(battle, fighter, reached):
        if reaches(battle, fighter, foe, reach, cell) and battle.board.fits(cell, fighter.size):
            return Option(
                f"charge:{foe.id}", f"Charge {foe.name}", Intent.ATTACK, foe.id, cell, AP, routes=reached
            )
    return None


def _offer_charge(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.aloft and fighter.climbed_in >= battle.round:
        return "A swoop needs height: one a round, and none in the round of taking off."
    if not fighter.aloft and (fighter.gait is Gait.WALK or fighter.hustled or fighter.prone):
        return "A charge needs a whole round of running first."
    if why := why_stay(battle, fighter) or why_no_offence(battle, fighter):
        return why
    item = _heaviest(striking_items(battle, fighter, charging=True))
    if item is None:
        return f"{fighter.name} has nothing to charge with."
    budget, options = move_cells(battle, fighter, fighter.gait), []
    for foe in battle.known_foes(fighter):
        if option := run_up(battle, fighter, foe, budget, item.weapon.reach):
            option.value, option.hint = (
                _rush(option, item, swooping=fighter.aloft),
                "A grade harder, but a size larger and stronger.",
            )
            if fighter.aloft:
                option.label, option.hint = f"Swoop on {foe.name}", "Strike in passing, and fly on."
            options.append(option)
    return options or "No foe can be reached from here."


def _rush(option: Option, item: Item, *, swooping: bool) -> PlannedCharge:
    def blow(battle: Battle, attacker: Fighter) -> Blow:
        plan = swooping_blow if swooping else charging_blow
        return plan(battle, attacker, battle.fighters[option.target or ""], attacker.item(item.id) or item)

    return PlannedCharge(blow, option.cell, "The foe may answer with a counterattack instead.", item.id)


def _charge(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    foe, rush, start = battle.fighters[option.target or ""], option.value, fighter.cell
    through = fighter.aloft or (yield from _ask_through(fighter))
    act, callout = ("swoops on", "Swoop!") if fighter.aloft else ("charges", "Charge!")
    battle.tell(Kind.EFFECT, f"{fighter.name} {act} {foe.name}", actor=fighter, callout=callout)
    exert(battle, fighter)
    fighter.climbed_in = battle.round
    arrived = yield from travel(battle, fighter, option.path, swooping=fighter.aloft)
    if arrived and foe.fighting and fighter.item(rush.item) and not why_no_offence(battle, fighter):
        blow = rush.blow(battle, fighter)
        yield from _meet_charge(battle, blow)
        if through and can_step(battle, fighter):
            yield from _carry_on(battle, fighter, foe, start)
        elif foe.id in fighter.engaged and battle.gap(fighter, foe) == 1:
            # Once the blow is met, its momentum has taken the charger in to its own weapon's length.
            set_range(fighter, foe, min(fighter.engaged[foe.id], fighter.reach))
    fighter.gait = Gait.WALK


def _ask_through(fighter: Fighter) -> Flow[bool]:
    into = Option("contact:into", "Into contact", hint="Stop, and stay engaged.")
    through = Option(
        "contact:through", "Through contact", hint="Strike in passing, and spend the round getting clear."
    )
    options = [through, into] if fighter.carried_by else [into, through]
    return (yield from ask("contact", fighter, "What kind of charge?", options, Role.FOLLOW_UP)) is through


def _counterattack(battle: Battle, charge: Blow) -> Flow[Blow | None]:
    """The blow with which the defender chooses to meet a charge, if it does."""
    defender = charge.defender
    able = can_react(defender) and has_point(defender) and not why_no_offence(battle, defender)
    item = _heaviest(striking_items(battle, defender)) if able else None
    if item is None:
        return None
    counter, lead = counter_blow(battle, charge, item), item.weapon.reach - charge.item.weapon.reach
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
        fighter.hustled = yield from travel(battle, fighter, reached.path(cell))


def leap_skills(battle: Battle, leaper: Fighter, foe: Fighter) -> tuple[Skill, Skill]:
    athletics = skill(battle, leaper, "athletics", shifts=[(foe.body.many_legged, "against four legs")])
    if not can_react(foe):
        return athletics, skill(battle, foe, "evade", [(Grade.HOPELESS, "cannot defend")])
    return athletics, best_skill(battle, foe, "brawn", "evade")


def _can_be_borne_down(battle: Battle, leaper: Fighter, foe: Fighter) -> bool:
    size = divide(foe.profile.stats.SIZ * 3, 2) if is_braced(battle, foe) else foe.profile.stats.SIZ
    return size <= 2 * leaper.profile.stats.SIZ and not (foe.prone or foe.carried_by)


def _offer_leap(battle: Battle, fighter: Fighter) -> Offer:
    if not can_step(battle, fighter) or fighter.aloft or fighter.carried_by:
        return "A leap needs firm footing."
    distance = move_cells(battle, fighter) if fighter.profile.has(Ability.LEAPER) else _STANDING_LEAP
    options = []
    for foe in battle.known_foes(fighter):
        in_range = 1 < battle.gap(fighter, foe) <= distance + 1 and set(fighter.engaged) <= {foe.id}
        if (
            in_range
            and _can_be_borne_down(battle, fighter, foe)
            and (way := run_up(battle, fighter, foe, distance, Reach.TOUCH))
        ):
            hint = "Athletics against Brawn or Evade, to bear the foe down."
            options.append(
                replace(
                    way, id=f"leap:{foe.id}", label=f"Leap on {foe.name}", intent=Intent.HINDER, hint=hint
                )
            )
    return why_no_offence(battle, fighter) or options or "No foe within a leap is light enough to bear down."


def _leap(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    foe, items = battle.fighters[option.target or ""], striking_items(battle, fighter)
    begin_offence(battle, fighter, foe)
    athletics, resistance = leap_skills(battle, fighter, foe)
    mine, theirs = yield from opposed(battle, fighter, athletics, f"leap on {foe.name}", foe, resistance)
    won = mine.beats(theirs)
    # A leap that fails falls short, at the edge of the foe's reach.
    path = option.path if won else option.path[:-1]
    if not (yield from travel(battle, fighter, path)) or foe.id not in fighter.engaged:
        return
    face(battle, fighter, foe)
    natural = [item for item in items if item.weapon.natural]
    blow = melee_blow(battle, fighter, foe, (natural or items)[0]) if items else None
    if won:
        knock_down(battle, foe, f"beneath {fighter.name}")
        foe.holds += (Restraint(Grasp.BENEATH, fighter.id),)
        set_range(fighter, foe, min(fighter.reach, foe.reach))
    if blow and won and fighter.profile.has(Ability.LEAPER):
        yield from land_plainly(battle, blow, mine)
    if blow:
        yield from resolve(Exchange(battle, blow, mine, answer=theirs, harmless=True))
    settle(battle)


CHARGE = Action(
    Verb(
        "charge",
        "Charge",
        "horse-variant-fast",
        "After a round of running, or from the air: run at a foe and strike.",
    ),
    _offer_charge,
    _charge,
)


LEAP = Action(
    Verb("leap", "Leap", "rabbit", "Spring on a foe and bear it to the ground."), _offer_leap, _leap
)
