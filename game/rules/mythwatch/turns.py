"""The turn order, and what a turn holds."""

from __future__ import annotations

from itertools import groupby

from game.core.battle import Status
from game.core.dice import D6, Dice
from game.core.events import Kind, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, done, roll
from game.core.ruleset import Verb
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, interact, interactions, swings_door
from game.rules.common.mounts import get_off, mount_of
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.common.wording import counted
from game.rules.mythwatch.attacks import ATTACK
from game.rules.mythwatch.barrels import TIP_BARREL
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.giving_up import FLEE, FLEE_TOGETHER, SURRENDER, face_defeat
from game.rules.mythwatch.heart import RALLY, RECOVER
from game.rules.mythwatch.leaps import CLIMB, LEAP
from game.rules.mythwatch.moving import CHANGE_PLACES, MOVE, STAND
from game.rules.mythwatch.pools import described, pool, roll_pool
from game.rules.mythwatch.reach import cover_from
from game.rules.mythwatch.state import FREE, NO_POINTS, ONE_POINT, Combatant, Fight, Turn
from game.rules.mythwatch.stunts import SHOVE, THROW_SAND, TRIP, defy

DOOR_USES = 2
"""Enough to open a door and shut it behind you. Without a limit, a free action could fill a turn for ever."""


def step(fight: Fight) -> Flow[None]:
    fighter = fight.fighters.get(fight.turn.fighter)
    if not fight.round:
        yield from _roll_turn_order(fight)
        yield from _next_turn(fight)
    elif fighter and (options := _choices(fight, fighter)):
        chosen = yield from ask("action", fighter, _prompt(fight, fighter), options, Role.ACTION)
        yield from ACTIONS.perform(fight, fighter, chosen)
    else:
        if fighter:
            face_defeat(fight, fighter)
        yield from _next_turn(fight)
    settle(fight)
    _spot_the_hidden(fight)


def admit(fight: Fight, fighter: Combatant) -> Flow[None]:
    """A newcomer rolls like everyone else, and goes after those that it ties with."""
    yield from _roll_initiative(fight, fighter)
    order = [each for each in fight.order if each != fighter.id]
    fight.order = sorted([*order, fighter.id], key=lambda each: _rank(fight.fighters[each]))


def settle(fight: Fight) -> None:
    """Nothing here follows from positions, as nobody is ever engaged. A beaten rider leaves the saddle."""
    for fighter in fight.fighters.values():
        if steed := mount_of(fight, fighter):
            if fighter.status is Status.FLED:
                fight.set_status(steed, Status.FLED)
            elif fighter.on_board and not fighter.fighting:
                get_off(fight, fighter)


def _prompt(fight: Fight, fighter: Combatant) -> str:
    left = counted(fight.points(fighter), "Action Point")
    if squares := fight.squares(fighter):
        left += f", {counted(squares, 'square')}"
    return (
        f"{fighter.name} is Broken: {left}. Risk Recovering?"
        if fighter.broken
        else f"{fighter.name}’s turn: {left}"
    )


def _choices(fight: Fight, fighter: Combatant) -> list[Option]:
    """Empty once the turn is over: when the points are gone, and no squares or doors are left to use."""
    if fight.turn.ended or not fighter.fighting:
        return []
    options = ACTIONS.options(fight, fighter)
    goes_on = fight.points(fighter) or any(o.intent not in (Intent.PASS, Intent.GIVE_UP) for o in options)
    return options if goes_on else []


def _next_turn(fight: Fight) -> Flow[None]:
    def first_among(names: list[str]) -> Combatant | None:
        fighters = (fight.fighters[name] for name in names)
        return next((each for each in fighters if each.fighting and not each.carrying), None)

    last = fight.turn.fighter
    fighter = first_among(fight.order[fight.order.index(last) + 1 :]) if last else None
    fight.turn = Turn(fighter="")
    if fighter is None:
        if last:
            return  # A step of its own for the new round, so that victory is judged before it.
        yield from next_round(fight)
        for each in fight.fighters.values():
            each.on_watch = True
        fighter = first_among(fight.order)
    if fighter and not fight.outcome:
        fight.turn = Turn(fighter=fighter.id)
        fighter.defiant = False
        yield from suffer_ground(fight, fighter)
        fight.turn.began_broken = fighter.broken


def _rank(fighter: Combatant) -> tuple[int, int, bool]:
    return -fighter.initiative, -fighter.profile.agility, not fighter.hero


def _roll_turn_order(fight: Fight) -> Flow[None]:
    present = [fighter for fighter in fight.fighters.values() if fighter.fighting]
    for fighter in present:
        yield from _roll_initiative(fight, fighter)
    for _, group in groupby(sorted(present, key=_rank), key=_rank):
        tied = list(group)
        while len(tied) > 1:
            lot = yield from roll(Dice(1, len(tied)), f"Lots among {len(tied)} tied for turn order")
            drawn = tied.pop(lot - 1)
            detail = f"{lot} on 1d{len(tied) + 1}"
            fight.tell(Kind.NOTE, f"{drawn.name} wins a tie by lot", detail, drawn)
            fight.order.append(drawn.id)
        fight.order.append(tied[0].id)


def _roll_initiative(fight: Fight, fighter: Combatant) -> Flow[None]:
    dice = pool(fighter, Stat.AGILITY)
    throw = yield from roll_pool(fighter, dice, "Turn order")
    fighter.initiative = throw.hits
    news, detail = f"{fighter.name} rolls for turn order", f"{throw} · {described(dice)}"
    fight.tell(Kind.NOTE, news, detail, fighter, roll=Rolled(throw.hits, D6.sides))


def _spot_the_hidden(fight: Fight) -> None:
    for fighter in fight.fighters.values():
        if fighter.hidden and fighter.fighting:
            for foe in fight.foes(fighter):
                if fight.gap(foe, fighter) == 1 or not cover_from(fight, foe, fight.cells(fighter)):
                    fight.reveal(fighter, "Next to an enemy, or in the open")


def _offer_interact(fight: Fight, fighter: Combatant) -> Offer:
    offer = interactions(fight, fighter, ONE_POINT, door_cost=FREE)
    if isinstance(offer, str):
        return offer
    used = fight.turn.doors if fight.acts(fighter) else []
    options = [
        o for o in offer if (used.count(o.id) < DOOR_USES if swings_door(o) else fight.points(fighter))
    ]
    return options or ("That door has swung enough for one turn." if swings_door(offer[0]) else NO_POINTS)


def _interact(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    if swings_door(option):
        fight.turn.doors.append(option.id)
    else:
        fight.spend_point()
        defy(fight, fighter)
    yield from interact(fight, fighter, option)


def _offer_end_turn(fight: Fight, fighter: Combatant) -> Offer:
    alone = fighter.broken and not any(ally.able for ally in fight.friends(fighter))
    hint = "If nobody Recovers, your side surrenders." if alone else "Unspent Action Points are lost."
    return [Option("end-turn", "End turn", Intent.PASS, hint=hint)]


def _end_turn(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    fight.turn.ended = True
    return done()


ACTIONS = ActionTable(
    MOVE,
    ATTACK,
    SHOVE,
    TRIP,
    THROW_SAND,
    RALLY,
    RECOVER,
    STAND,
    TIP_BARREL,
    LEAP,
    CLIMB,
    CHANGE_PLACES,
    Action(INTERACT, _offer_interact, _interact),
    FLEE,
    FLEE_TOGETHER,
    SURRENDER,
    Action(
        Verb("end-turn", "End turn", "timer_sand", "Action Points cannot be saved for later."),
        _offer_end_turn,
        _end_turn,
    ),
)
