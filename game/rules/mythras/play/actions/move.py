"""Move, Run and Sprint, past rough ground and those who are delaying."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Kind
from game.core.map.compass import way_to
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role
from game.core.room import anchors_over, make_room
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.hazards import mark_hazards
from game.rules.common.mounts import mount_of
from game.rules.common.movement import face, move_options, walk
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    can_react,
    clocks,
    end_delayed_turn,
    spend_reaction,
    why_no_offence,
)
from game.rules.mythras.play.attack import INTERRUPT, make_attack
from game.rules.mythras.play.checks import opposed, passes
from game.rules.mythras.play.engagement import reaches, settle
from game.rules.mythras.play.movement import (
    move_cells,
    move_routes,
    stand_up,
    threat_cells,
    why_rooted,
    why_stay,
)
from game.rules.mythras.play.skills import footing_skill, skill
from game.rules.mythras.play.targets import (
    Ways,
    attack_option,
    body_blows,
    can_couch_a_lance,
    may_attack,
    standing_ways,
    striking_items,
)
from game.rules.mythras.play.wounds import knock_down
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait

DESTINATION = Decision[None]("destination", Role.FOLLOW_UP)
ADVANCE = Decision[Ways | None]("advance", Role.ACTION)
_HOLD_THE_BLOW = Option[None]("dither", "Hold your blow", Intent.PASS, price=FREE)

KEEP_WAITING = Option[None](
    "keep-delaying", "Keep waiting", Intent.PASS, hint="The point can still pay for a parry."
)


def mark_risks(
    battle: Battle, mover: Fighter, reached: Routes, options: Sequence[Option], *, swooping: bool = False
) -> None:
    """Say of each way which delaying foes could strike on it, and what hazard it crosses."""
    if not mover.aloft:
        mark_hazards(battle, mover, reached, options)
    for foe in _waiting_for(battle, mover, swooping=swooping):
        if foe.hidden or not (
            can_react(foe) and may_attack(battle, foe, mover) and striking_items(battle, foe)
        ):
            continue
        threatened = anchors_over(battle, mover, threat_cells(battle, foe)) & reached.costs.keys()
        for option in options if threatened else ():
            if not threatened.isdisjoint((mover.cell, *option.path)):
                option.provokes += (foe.id,)


def _waiting_for(battle: Battle, mover: Fighter, *, swooping: bool) -> list[Fighter]:
    delaying = (foe for foe in battle.foes(mover) if foe.this_round.delaying)
    return [foe for foe in delaying if swooping or foe.aloft == mover.aloft]


def walking_options(battle: Battle, fighter: Fighter, verb: str, budget: int) -> list[Option[None]]:
    reached = move_routes(battle, fighter, budget)
    options = move_options(battle, fighter, reached, verb, ONE_POINT)
    mark_risks(battle, fighter, reached, options)
    if fighter.aloft:
        return [option for option in options if option.cell and battle.board.fits(option.cell, fighter.size)]
    return options


def _offer_move(battle: Battle, fighter: Fighter) -> Offer[None]:
    return (
        why_stay(battle, fighter)
        or walking_options(battle, fighter, "move", move_cells(battle, fighter))
        or "There is no room to move."
    )


def _move(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    arrived = yield from travel(battle, fighter, option.path)
    if arrived and fighter.engaged and (options := advance_options(battle, fighter)):
        prompt = f"{fighter.name} may strike as part of the move"
        battle.advancing = True
        choice = yield from ADVANCE.ask(fighter, prompt, [*options, _HOLD_THE_BLOW])
        battle.advancing = False
        if choice.payload:
            yield from make_attack(battle, fighter, choice.payload)


def _hustle(gait: Gait, icon: str, times: str) -> Action[Battle, Fighter]:
    def offer(battle: Battle, fighter: Fighter) -> Offer:
        if why := why_stay(battle, fighter):
            return why
        if fighter.this_round.begun:
            return f"A {gait} takes a whole round, so it must be the round’s first action."
        if fighter.prone or not battle.board.steps(fighter.cell, fighter.size, fighter.aloft):
            return f"{fighter.name} has no footing for it."
        hint = f"Up to {move_cells(battle, fighter, gait)} cells; then only defence, and next round a charge."
        run_up = gait is Gait.RUN and fighter.gait is Gait.WALK and can_couch_a_lance(fighter)
        return [
            Option(
                gait.value,
                gait.capitalize(),
                Intent.READY if run_up else Intent.MOVE,
                price=ONE_POINT,
                hint=hint,
            )
        ]

    def perform(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
        options = walking_options(battle, fighter, gait.value, move_cells(battle, fighter, gait))
        if not options:
            return
        way = yield from DESTINATION.ask(fighter, f"Where does {fighter.name} {gait}?", options)
        fighter.gait, fighter.this_round.running = gait, True
        exert(battle, fighter)
        arrived = yield from travel(battle, fighter, way.path)
        if not arrived or fighter.engaged or len(way.path) <= move_cells(battle, fighter):
            fighter.gait = Gait.WALK

    return Action(
        Verb(gait.value, gait.capitalize(), icon, f"Spend the round going {times} times as far as a walk."),
        offer,
        perform,
    )


def travel(battle: Battle, mover: Fighter, path: Sequence[Cell], *, swooping: bool = False) -> Flow[bool]:
    """Returns whether the mover got to the path's end on its feet. A flier is in reach only if `swooping`."""
    crawling, sure_footed = mover.prone, mover.gait is Gait.WALK or mover.aloft
    waiting = _waiting_for(battle, mover, swooping=swooping)
    watched = bool(waiting)

    def before_step(cell: Cell) -> Flow[bool]:
        nonlocal sure_footed
        if not (yield from _passes_by(battle, mover, waiting, arrived=False)):
            return False
        if not sure_footed and battle.board[cell].cost > 1:
            sure_footed = True
            if not (
                yield from passes(battle, mover, footing_skill(battle, mover, 0, 2), "cross rough ground")
            ):
                knock_down(battle, mover, "stumbles at speed")
        return mover.prone == crawling and not why_rooted(battle, mover)

    mover.readiness.braced, steed = False, mount_of(battle, mover)
    stand_up(mover)
    start, going = mover.cell, _going(mover)
    yield from walk(
        battle, mover, path, before_step if waiting or not sure_footed else None, flying=mover.aloft
    )
    if mover.cell != start:
        way = way_to(battle.board.grid, start, mover.cell)
        battle.tell(Kind.NOTE, f"{mover.name} {going} {way}", actor=mover)
    if steed and steed.holds_ground:  # It lost its rider on the way, perhaps in a friend's cell.
        make_room(battle, steed)
    settle(battle, None if watched else mover)
    if mover.engaged:
        face(battle, mover, min(battle.opponents(mover), key=lambda foe: battle.gap(mover, foe)))
    yield from _passes_by(battle, mover, waiting, arrived=True)
    return mover.fighting and not mover.prone and (not path or mover.cell == path[-1])


def _going(mover: Fighter) -> str:
    if mover.prone or mover.aloft:
        return "crawls" if mover.prone else "flies"
    return "rides" if mover.carried_by else f"{mover.gait}s"


def _passes_by(battle: Battle, mover: Fighter, waiting: list[Fighter], *, arrived: bool) -> Flow[bool]:
    """Each of those `waiting` has one chance at the mover. Returns whether it may go on."""
    for foe in list(waiting):
        if not (mover.fighting and foe.this_round.delaying and can_react(foe)):
            continue
        ways = standing_ways(battle, foe, mover)
        may_block = not (arrived or mover.aloft) and reaches(battle, foe, mover, foe.reach)
        if ways or may_block:
            waiting.remove(foe)
            if not (yield from _interrupt_passage(battle, foe, mover, ways, may_block=may_block)):
                return False
    return True


def _interrupt_passage(
    battle: Battle, foe: Fighter, mover: Fighter, ways: Ways, *, may_block: bool
) -> Flow[bool]:
    options: list[Option[Ways | None]] = []
    if ways:
        strike = attack_option("interrupt", ways, FREE)
        strike.label, strike.hint = f"Strike {mover.name}", "Spend the delayed point on an attack."
        options.append(strike)
    if may_block:
        label, hint = (
            f"Bar {mover.name}’s way",
            "Spend the delayed point to stop the move: Brawn against Evade.",
        )
        options.append(Option[None]("interrupt:block", label, Intent.HINDER, mover.id, price=FREE, hint=hint))
    choice = yield from INTERRUPT.ask(
        foe,
        f"{mover.name} comes within reach of {foe.name}, who delayed and so may act now",
        [*options, KEEP_WAITING],
        None,
    )
    if choice is KEEP_WAITING:
        return True
    spend_reaction(battle, foe)
    battle.tell(Kind.EFFECT, f"{foe.name} interrupts {mover.name}", actor=foe, callout="Interrupt")
    began_with, passes_on = clocks(foe), True
    if choice.payload:
        yield from make_attack(battle, foe, ways)
    else:
        passes_on = yield from _slips_past(battle, mover, foe)
    end_delayed_turn(foe, began_with)
    return passes_on


def _slips_past(battle: Battle, mover: Fighter, foe: Fighter) -> Flow[bool]:
    evade, brawn = skill(battle, mover, "evade"), skill(battle, foe, "brawn")
    mine, theirs = yield from opposed(battle, mover, evade, "slip past", foe, brawn)
    return not theirs.beats(mine)


def exert(battle: Battle, fighter: Fighter) -> None:
    if fighter.injuries.staunched and not fighter.carried_by:
        fighter.injuries.staunched, fighter.injuries.bleeding = False, True
        battle.tell(Kind.EFFECT, f"{fighter.name}’s wound opens again", actor=fighter, callout="Bleeding")


def advance_options(battle: Battle, fighter: Fighter) -> list[Option[Ways]]:
    """The melee attack that a walk may end in."""
    if not battle.table.advance_and_strike or why_no_offence(battle, fighter):
        return []
    return [attack_option("attack", ways, FREE) for ways in body_blows(battle, fighter)]


MOVE = Action(
    Verb("move", "Move", "walk", "Walk, if not engaged. Entering a foe’s reach ends the move.", slot=2),
    _offer_move,
    _move,
)


RUN = _hustle(Gait.RUN, "run", "three")
SPRINT = _hustle(Gait.SPRINT, "run-fast", "five")
