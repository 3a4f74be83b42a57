"""The turn order, and what a turn holds."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from game.core.content import Content
from game.core.dice import D6, Dice, Formula
from game.core.events import Kind, Rolled
from game.core.fighter import Status
from game.core.questions import (
    ACTION,
    FREE,
    Flow,
    Intent,
    Option,
    TheField,
    done,
    roll,
)
from game.core.ruleset import Play, Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions, swings_door
from game.rules.common.mounts import get_off, mount_of
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.common.wording import counted
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.attack import ATTACK
from game.rules.mythwatch.play.barrels import TIP_BARREL
from game.rules.mythwatch.play.deployment import kits
from game.rules.mythwatch.play.dice_pools import described, pool, roll_pool
from game.rules.mythwatch.play.jumping import CLIMB, LEAP
from game.rules.mythwatch.play.movement import CHANGE_PLACES, MOVE, STAND
from game.rules.mythwatch.play.powers import POWERS
from game.rules.mythwatch.play.reach import cover_from
from game.rules.mythwatch.play.recovery import RALLY, RECOVER
from game.rules.mythwatch.play.resolve import suffer
from game.rules.mythwatch.play.stunts import SHOVE, THROW_SAND, TRIP, defy
from game.rules.mythwatch.play.surrender import FLEE, FLEE_TOGETHER, SURRENDER, face_defeat
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter, Turn

DOOR_USES = 2
"""Enough to open a door and shut it behind you. Without a limit, a free action could fill a turn for ever."""


def step(battle: Battle, chosen: str | None = None) -> Flow[None]:
    fighter = battle.fighters.get(battle.turn.fighter)
    if not battle.round:
        yield from _roll_turn_order(battle)
        yield from _next_turn(battle)
    elif fighter and (
        options := ACTIONS.only(battle, fighter, chosen) if chosen else _choices(battle, fighter)
    ):
        option = yield from ACTION.ask(fighter, _prompt(battle, fighter), options)
        yield from ACTIONS.play(battle, fighter, option)
    else:
        if fighter:
            face_defeat(battle, fighter)
        yield from _next_turn(battle)
    settle(battle)
    _spot_the_hidden(battle)


def admit(battle: Battle, fighter: Fighter) -> Flow[None]:
    """A newcomer rolls like everyone else, and goes after those that it ties with."""
    yield from _roll_initiative(battle, fighter)
    order = [each for each in battle.order if each != fighter.id]
    order.insert(sum(_rank(battle.fighters[each]) <= _rank(fighter) for each in order), fighter.id)
    battle.order = order


def settle(battle: Battle) -> None:
    """Nothing here follows from positions, as nobody is ever engaged. A beaten rider leaves the saddle."""
    for fighter in battle.fighters.values():
        if steed := mount_of(battle, fighter):
            if fighter.status is Status.FLED:
                battle.set_status(steed, Status.FLED)
            elif fighter.on_board and not fighter.fighting:
                get_off(battle, fighter)


def _prompt(battle: Battle, fighter: Fighter) -> str:
    left = counted(battle.points(fighter), "Action Point")
    if squares := battle.squares(fighter):
        left += f", {counted(squares, 'square')}"
    return (
        f"{fighter.name} is Broken: {left}. Risk Recovering?"
        if fighter.broken
        else f"{fighter.name}’s turn: {left}"
    )


def _choices(battle: Battle, fighter: Fighter) -> list[Option]:
    """Empty once the turn is over: when the points are gone, and no squares or doors are left to use."""
    if battle.turn.ended or not fighter.fighting:
        return []
    options = ACTIONS.options(battle, fighter)
    goes_on = battle.points(fighter) or any(o.intent not in (Intent.PASS, Intent.GIVE_UP) for o in options)
    return options if goes_on else []


def _next_turn(battle: Battle) -> Flow[None]:
    def first_among(names: list[str]) -> Fighter | None:
        fighters = (battle.fighters[name] for name in names)
        return next((each for each in fighters if each.fighting and not each.carrying), None)

    last = battle.turn.fighter
    fighter = first_among(battle.order[battle.order.index(last) + 1 :]) if last else None
    battle.turn = Turn(fighter="")
    if fighter is None:
        if last:
            return  # A step of its own for the new round, so that victory is judged before it.
        yield from next_round(battle)
        for each in battle.fighters.values():
            each.on_watch = True
        fighter = first_among(battle.order)
    if fighter and not battle.outcome:
        battle.turn = Turn(fighter=fighter.id)
        fighter.defiant = False
        yield from suffer_ground(battle, fighter)
        battle.turn.began_broken = fighter.broken


def _rank(fighter: Fighter) -> tuple[int, int, bool]:
    return -fighter.initiative, -fighter.profile.agility, not fighter.hero


def _roll_turn_order(battle: Battle) -> Flow[None]:
    present = [fighter for fighter in battle.fighters.values() if fighter.fighting]
    for fighter in present:
        yield from _roll_initiative(battle, fighter)
    for _, group in groupby(sorted(present, key=_rank), key=_rank):
        tied = list(group)
        while len(tied) > 1:
            lot = yield from roll(Dice(1, len(tied)), "Lots for a tie in the turn order", TheField())
            drawn = tied.pop(lot - 1)
            detail = f"{lot} on 1d{len(tied) + 1}"
            battle.tell(Kind.NOTE, f"{drawn.name} wins a tie by lot", detail, drawn)
            battle.order.append(drawn.id)
        battle.order.append(tied[0].id)


def _roll_initiative(battle: Battle, fighter: Fighter) -> Flow[None]:
    dice = pool(fighter, Stat.AGILITY)
    throw = yield from roll_pool(fighter, dice, "Turn order")
    fighter.initiative = throw.hits
    news, detail = f"{fighter.name} rolls for turn order", f"{throw} · {described(dice)}"
    battle.tell(Kind.NOTE, news, detail, fighter, roll=Rolled(throw.hits, D6.sides))


def _spot_the_hidden(battle: Battle) -> None:
    for fighter in battle.fighters.values():
        if fighter.hidden and fighter.fighting and not fighter.kept_hidden:
            for foe in battle.foes(fighter):
                if battle.gap(foe, fighter) == 1 or not cover_from(battle, foe, battle.cells(fighter)):
                    battle.reveal(fighter, "Next to an enemy, or in the open")


def _offer_interact(battle: Battle, fighter: Fighter) -> Offer[Use]:
    offer = interactions(battle, fighter, ONE_POINT, door_price=FREE)
    if isinstance(offer, str):
        return offer
    used = battle.turn.doors if battle.acts(fighter) else []
    options = [
        o for o in offer if (used.count(o.id) < DOOR_USES if swings_door(o) else battle.points(fighter))
    ]
    return options or ("That door has swung enough for one turn." if swings_door(offer[0]) else NO_POINTS)


def _interact(battle: Battle, fighter: Fighter, option: Option[Use]) -> Flow[None]:
    if swings_door(option):
        battle.turn.doors.append(option.id)
    else:
        battle.spend_point()
        defy(battle, fighter)
    yield from interact(battle, fighter, option)


def _offer_end_turn(battle: Battle, fighter: Fighter) -> Offer:
    alone = fighter.broken and not any(ally.able for ally in battle.friends(fighter))
    fate = "is struck down" if why_no_surrender(battle, fighter) else "surrenders"
    hint = f"If nobody Recovers, your side {fate}." if alone else "Unspent Action Points are lost."
    return [Option("end-turn", "End turn", Intent.PASS, hint=hint)]


def _end_turn(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    battle.turn.ended = True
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
    POWERS,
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


def _equip(fighter: Fighter, content: Content) -> None:
    fighter.resolve = fighter.profile.resolve


def _object_damage(fighter: Fighter) -> Formula:
    """A die that grows with the weapon's damage. The Broken may not attack, not even a thing."""
    damage = max(weapon.damage for weapon in fighter.profile.weapons)
    return Formula() if fighter.broken else Formula((Dice(1, 2 * damage + 2),))


def _faults(battle: Battle) -> Iterator[str]:
    for fighter in battle.fighters.values():
        if not 0 <= fighter.resolve <= fighter.profile.resolve:
            yield f"{fighter.id} has {fighter.resolve} Resolve"
        if fighter.broken and not fighter.major_setbacks:
            yield f"{fighter.id} is Broken without a Major Setback"
        if fighter.fighting and fighter.broken and not fighter.hero:
            yield f"{fighter.id} is no Mythmaker, yet fights on without Resolve"
        if fighter.fighting and battle.round and fighter.id not in battle.order:
            yield f"{fighter.id} has no place in the turn order"


def suppose_turn(battle: Battle, fighter: Fighter) -> None:
    battle.turn = Turn(fighter=fighter.id, began_broken=fighter.broken)


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=ACTIONS.why_not,
    step=step,
    suppose_turn=suppose_turn,
    admit=admit,
    harm=suffer,
    object_damage=_object_damage,
    equip=_equip,
    kits=kits,
    settle=settle,
    faults=_faults,
)
