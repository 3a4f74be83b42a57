"""Attacks that arrive at speed: charges, swoops from the air, leaps and trampling."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.core.dice import Formula
from game.core.events import Kind
from game.core.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.mounts import mount_of
from game.rules.common.movement import destinations, face
from game.rules.mythras.actions.deeds import Deed, Plan
from game.rules.mythras.actions.moving import exert, travel, why_stay
from game.rules.mythras.attacks import attack, resolve
from game.rules.mythras.blows import Blow, charging_blow, counter_blow, melee_blow, modifier_of, swooping_blow
from game.rules.mythras.characters import Ability
from game.rules.mythras.checks import opposed
from game.rules.mythras.damage import land_plainly
from game.rules.mythras.engagement import next_to, reaches, set_range, settle, would_engage
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.footwork import can_step, move_routes
from game.rules.mythras.gear import Quality
from game.rules.mythras.ladders import Reach, divide
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Skill
from game.rules.mythras.skills import (
    best_skill,
    can_react,
    has_point,
    is_braced,
    move_cells,
    skill,
    spend_reaction,
    why_no_offence,
)
from game.rules.mythras.state import Fight, Gait, Grasp, Hold, Item, Warrior
from game.rules.mythras.targets import striking_items
from game.rules.mythras.wounds import knock_down

_STANDING_LEAP = 2


@dataclass(frozen=True, slots=True)
class Rush(Plan):
    """A plan that begins with a run at the target."""

    item: str = ""


def _heaviest(items: list[Item]) -> Item | None:
    return max(
        items, key=lambda item: (item.weapon.damage or Formula()).mean + item.weapon.reach / 2, default=None
    )


def _run_ups(fight: Fight, warrior: Warrior, verb: str, budget: int, reach: Reach) -> list[Option]:
    """For each foe, the shortest run that brings it within reach. Its own threat does not stop the run."""
    options = []
    for foe in fight.known_foes(warrior):
        near = fight.gap(warrior, foe) <= budget + reach.cells
        if not near or not foe.active or foe.id in warrior.outmaneuvered_by or warrior.id in foe.left:
            continue
        if foe.aloft and not warrior.aloft:
            continue
        reached = move_routes(fight, warrior, budget, ignoring=[foe])
        cell = next(
            (c for c in destinations(fight, warrior, reached) if reaches(fight, warrior, foe, reach, c)), None
        )
        if cell:
            label = f"{verb.capitalize()} {'on ' * (verb == 'leap')}{foe.name}"
            options.append(Option(f"{verb}:{foe.id}", label, Intent.ATTACK, foe.id, cell, AP, routes=reached))
    return options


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
    options = _run_ups(fight, warrior, "charge", move_cells(fight, warrior, warrior.gait), item.weapon.reach)
    for option in options:
        option.value = _rush(option, item, swooping=warrior.aloft)
        option.hint = (
            "Strike in passing, and fly on."
            if warrior.aloft
            else "A grade harder, but a size larger and stronger."
        )
    return options or "No foe can be reached from here."


def _rush(option: Option, item: Item, *, swooping: bool) -> Rush:
    def blow(fight: Fight, attacker: Warrior) -> Blow:
        weapon = attacker.item(item.id) or item
        return (swooping_blow if swooping else charging_blow)(
            fight, attacker, fight.fighters[option.target or ""], weapon
        )

    return Rush(blow, option.cell, "The foe may answer with a counterattack instead.", item.id)


def _charge(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    foe, rush, heading = fight.fighters[option.target or ""], option.value, warrior.cell
    through = warrior.aloft or (yield from _ask_through(warrior))
    fight.tell(
        Kind.EFFECT,
        f"{warrior.name} {'swoops on' if warrior.aloft else 'charges'} {foe.name}",
        actor=warrior,
        callout="Charge!",
    )
    exert(fight, warrior)
    warrior.climbed_in = fight.round
    if (yield from travel(fight, warrior, option.path)) and foe.fighting and warrior.item(rush.item):
        blow = rush.blow(fight, warrior)
        if foe.id in warrior.engaged and fight.gap(warrior, foe) == 1:
            set_range(
                warrior,
                foe,
                min(warrior.engaged[foe.id], max(blow.item.weapon.reach, min(warrior.reach, foe.reach))),
            )
        yield from _meet_charge(fight, blow)
        if through and can_step(fight, warrior):
            yield from _carry_on(fight, warrior, foe, heading)
    warrior.gait = Gait.WALK


def _ask_through(warrior: Warrior) -> Flow[bool]:
    options = [
        Option("contact:into", "Into contact", hint="Stop, and stay engaged."),
        Option("contact:through", "Through contact", hint="Strike in passing, and carry on out of reach."),
    ]
    choice = yield from ask(
        "contact",
        warrior,
        "What kind of charge?",
        options[::-1] if warrior.carried_by else options,
        Role.FOLLOW_UP,
    )
    return choice.id == "contact:through"


def _meet_charge(fight: Fight, charge: Blow) -> Flow[None]:
    """In a counterattack the longer weapon lands first, and neither side parries."""
    defender = charge.defender
    able = can_react(defender) and has_point(defender) and not why_no_offence(fight, defender)
    item = _heaviest(striking_items(fight, defender)) if able else None
    if item is None:
        yield from attack(fight, charge)
        return
    counter = counter_blow(fight, charge, item)
    first = item.weapon.reach > charge.item.weapon.reach
    planted = (
        " It is set against the charge." if defender.braced and Quality.SET in item.weapon.traits else ""
    )
    hint = f"{counter.skill.chance():.0%} to hit for {counter.total}, landing {'first' if first else 'second'}. Neither parries.{planted}"
    options = [
        Option(
            "counterattack",
            f"Counterattack with the {item.name}",
            Intent.HINDER,
            charge.attacker.id,
            cost=AP,
            hint=hint,
            value=first or bool(planted),
        ),
        Option(
            "await-charge",
            "Await the blow",
            Intent.PASS,
            hint="Parry or evade as usual, after seeing the roll.",
        ),
    ]
    choice = yield from ask(
        "charge", defender, f"{charge.attacker.name} is charging {defender.name}", options, Role.REACTION
    )
    if choice.intent is Intent.PASS:
        yield from attack(fight, charge)
        return
    spend_reaction(fight, defender)
    together = item.weapon.reach == charge.item.weapon.reach
    for blow in (counter, charge) if first else (charge, counter):
        striker = blow.attacker
        if together or (
            striker.fighting and blow.item in striker.items and not why_no_offence(fight, striker)
        ):
            yield from attack(fight, blow, defensible=False)


def _carry_on(fight: Fight, warrior: Warrior, foe: Warrior, start: Cell) -> Flow[None]:
    """On to the nearest cell beyond the foe that is clear of it, trampling it if it is down."""
    trampler = _trampler(fight, warrior)
    if trampler and foe.prone and foe.fighting and _small_enough(trampler, foe) and not warrior.aloft:
        yield from attack(fight, _trampling(fight, trampler, foe))
    span = fight.board.grid.span
    reached = move_routes(fight, warrior, move_cells(fight, warrior, Gait.RUN), ignoring=[foe])
    others = [other for other in fight.known_foes(warrior) if other.active]
    beyond = (
        cell
        for cell in destinations(fight, warrior, reached)
        if span(start, cell) > span(start, foe.cell) + 1 and fight.gap(warrior, foe, cell) > Reach.VERY_LONG.cells
        and not any(would_engage(fight, warrior, cell, other) for other in others)
    )  # fmt: skip
    if (cell := next(beyond, None)) and can_step(fight, warrior):
        yield from travel(fight, warrior, reached.path(cell))


def _trampler(fight: Fight, warrior: Warrior) -> Warrior | None:
    beast = mount_of(fight, warrior) or warrior
    return beast if beast.profile.has(Ability.TRAMPLE) and striking_items(fight, beast) else None


def _small_enough(trampler: Warrior, foe: Warrior) -> bool:
    return foe.profile.stats.SIZ * 2 <= trampler.profile.stats.SIZ


def _trampling(fight: Fight, trampler: Warrior, foe: Warrior) -> Blow:
    """Athletics to hit, for twice the damage modifier, at one size larger."""
    blow = melee_blow(fight, trampler, foe, striking_items(fight, trampler)[0])
    weight = modifier_of(trampler)
    return replace(
        blow,
        skill=skill(fight, trampler, "athletics"),
        damage=weight,
        modifier=weight,
        size=blow.size.shift(1),
        effects=(),
    )


def _offer_trample(fight: Fight, warrior: Warrior) -> Offer:
    trampler = _trampler(fight, warrior) if warrior.engaged and not warrior.aloft else None
    options = []
    for foe in fight.opponents(warrior) if trampler else ():
        if trampler and foe.prone and _small_enough(trampler, foe) and next_to(fight, warrior, foe):
            options.append(
                Option(
                    f"trample:{foe.id}",
                    f"Trample {foe.name}",
                    Intent.ATTACK,
                    foe.id,
                    cost=AP,
                    value=_trample_plan(trampler.id, foe.id),
                )
            )
    return (
        why_no_offence(fight, warrior)
        or options
        or "Only a great beast can trample, and only a prone foe of half its SIZ."
    )


def _trample_plan(trampler: str, foe: str) -> Plan:
    return Plan(lambda fight, _: _trampling(fight, fight.fighters[trampler], fight.fighters[foe]))


def _trample(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    return attack(fight, option.value.blow(fight, warrior))


def leap_skills(fight: Fight, leaper: Warrior, foe: Warrior) -> tuple[Skill, Skill]:
    athletics = skill(fight, leaper, "athletics", shifts=[(foe.body.many_legged, "against four legs")])
    return athletics, best_skill(fight, foe, "brawn", "evade")


def _offer_leap(fight: Fight, warrior: Warrior) -> Offer:
    gifted = warrior.profile.has(Ability.LEAPER)
    distance = move_cells(fight, warrior) if gifted else _STANDING_LEAP - 1
    near = [foe for foe in fight.known_foes(warrior) if 1 < fight.gap(warrior, foe) <= distance + 1]
    if (
        not near
        or not can_step(fight, warrior)
        or warrior.aloft
        or warrior.carried_by
        or len(warrior.engaged) > 1
    ):
        return "A leap needs firm footing, and a foe a short way off."
    if why := why_no_offence(fight, warrior):
        return why
    options = []
    for option in _run_ups(fight, warrior, "leap", distance, Reach.TOUCH):
        foe = fight.fighters[option.target or ""]
        size = divide(foe.profile.stats.SIZ * 3, 2) if is_braced(fight, foe) else foe.profile.stats.SIZ
        free = set(warrior.engaged) <= {foe.id} and (
            gifted or not warrior.engaged or foe.reach is not Reach.VERY_LONG
        )
        if (
            foe in near
            and free
            and size <= 2 * warrior.profile.stats.SIZ
            and not foe.prone
            and not foe.carried_by
        ):
            option.intent, option.hint = (
                Intent.HINDER,
                "Athletics against Brawn or Evade, to bear the foe down.",
            )
            options.append(option)
    return options or "No foe within a leap is light enough to bear down."


def _leap(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    foe, items = fight.fighters[option.target or ""], striking_items(fight, warrior)
    warrior.attacked = True
    athletics, resistance = leap_skills(fight, warrior, foe)
    mine, theirs = yield from opposed(fight, warrior, athletics, f"leap on {foe.name}", foe, resistance)
    won = mine.beats(theirs)
    # A leap that fails falls short, at the edge of the foe's reach.
    path = option.path if won else tuple(c for c in option.path if not next_to(fight, warrior, foe, c))
    if not (yield from travel(fight, warrior, path)) or foe.id not in warrior.engaged:
        return
    face(fight, warrior, foe)
    natural = [item for item in items if item.weapon.natural]
    blow = melee_blow(fight, warrior, foe, (natural or items)[0]) if items else None
    if won:
        knock_down(fight, foe, f"beneath {warrior.name}")
        foe.holds += (Hold(Grasp.BENEATH, warrior.id),)
        set_range(warrior, foe, min(warrior.reach, foe.reach))
    if blow and won and warrior.profile.has(Ability.LEAPER):
        yield from land_plainly(fight, blow, mine)
    if blow:
        yield from resolve(Exchange(fight, blow, mine, answer=theirs, harmless=True))
    settle(fight)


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
TRAMPLE = Deed(Verb("trample", "Trample", "horseshoe", "Stamp on a prone foe."), _offer_trample, _trample)
LEAP = Deed(Verb("leap", "Leap", "rabbit", "Spring on a foe and bear it to the ground."), _offer_leap, _leap)
