"""Walking, running, flying and riding, and the interruptions that a move may meet."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.battle import Status
from game.core.events import Kind
from game.core.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.mounts import free_steeds, get_off, get_on
from game.rules.common.movement import cell_options, destinations, face, free_steps, walk
from game.rules.mythras.actions.attacking import advance_options, attack_option, make_attack
from game.rules.mythras.actions.deeds import Deed, finishes, why_engaged
from game.rules.mythras.bodies import Limb
from game.rules.mythras.checks import opposed, passes
from game.rules.mythras.engagement import held_off, reaches, settle
from game.rules.mythras.footwork import move_routes
from game.rules.mythras.prices import AP, FREE
from game.rules.mythras.skills import (
    can_react,
    footing_skill,
    move_cells,
    skill,
    spend_reaction,
    stand_up,
    why_no_offence,
    why_rooted,
)
from game.rules.mythras.state import Fight, Gait, Posture, Warrior
from game.rules.mythras.targets import Way, striking_items
from game.rules.mythras.wounds import knock_down, put_out

_LET_PASS = Option("keep-delaying", "Let them pass", Intent.PASS, hint="Keep the delayed point for later.")
_SIZ_THAT_TAKES_CLIMBING = 40


def travel(fight: Fight, mover: Warrior, path: Iterable[Cell]) -> Flow[bool]:
    """Go along a path, past whoever is delaying. Returns whether the mover got to its end on its feet."""
    path, posture = tuple(path), mover.posture
    waiting = [foe for foe in fight.foes(mover) if foe.delaying]
    sure_footed = mover.gait is Gait.WALK or mover.aloft

    def before_step(cell: Cell) -> Flow[bool]:
        nonlocal sure_footed
        for foe in list(waiting):
            if ways := _ways_to_interrupt(fight, foe, mover):
                waiting.remove(foe)
                if not (yield from _interrupt_passage(fight, foe, mover, ways)):
                    return False
        if not sure_footed and fight.board[cell].cost > 1:
            sure_footed = True
            if not (
                yield from passes(
                    fight, mover, footing_skill(fight, mover, 0, 2), "cross rough ground at speed"
                )
            ):
                knock_down(fight, mover, "stumbles at speed")
        return (mover.prone == (posture is Posture.PRONE)) and not why_rooted(fight, mover)

    mover.braced = False
    stand_up(mover)
    yield from walk(
        fight, mover, path, before_step if waiting or not sure_footed else None, flying=mover.aloft
    )
    settle(fight)
    if mover.engaged:
        face(fight, mover, min(fight.opponents(mover), key=lambda foe: fight.gap(mover, foe)))
    return mover.fighting and not mover.prone and (not path or mover.cell == path[-1])


def _ways_to_interrupt(fight: Fight, foe: Warrior, mover: Warrior) -> list[Way]:
    if (
        not (foe.delaying and can_react(foe))
        or why_no_offence(fight, foe)
        or mover.id in foe.outmaneuvered_by
    ):
        return []
    items = striking_items(fight, foe)
    return [
        Way(mover, item)
        for item in items
        if reaches(fight, foe, mover, item.weapon.reach) and not held_off(fight, foe, item.weapon, mover)
    ]


def _interrupt_passage(fight: Fight, foe: Warrior, mover: Warrior, ways: list[Way]) -> Flow[bool]:
    """A delaying fighter strikes or blocks someone passing within reach. Returns whether they may go on."""
    strike = attack_option("interrupt", ways, FREE)
    strike.label, strike.hint = f"Strike {mover.name}", "Spend the delayed point on an attack."
    block = Option(
        "interrupt:block",
        f"Bar {mover.name}’s way",
        Intent.HINDER,
        mover.id,
        cost=FREE,
        hint="Brawn against Evade.",
    )
    choice = yield from ask(
        "interrupt", foe, f"{mover.name} is passing within reach", [strike, block, _LET_PASS], Role.REACTION
    )
    if choice is _LET_PASS:
        return True
    spend_reaction(fight, foe)
    fight.tell(Kind.EFFECT, f"{foe.name} interrupts {mover.name}", actor=foe, callout="Interrupt")
    if choice is strike:
        yield from make_attack(fight, foe, strike)
        return True
    mine, theirs = yield from opposed(
        fight, mover, skill(fight, mover, "evade"), "slip past", foe, skill(fight, foe, "brawn")
    )
    return not theirs.beats(mine)


def why_stay(fight: Fight, warrior: Warrior) -> str:
    return why_engaged(warrior) or why_rooted(fight, warrior)


def walking_options(
    fight: Fight, warrior: Warrior, verb: str, budget: int, *, flying: bool = False
) -> list[Option]:
    reached = move_routes(fight, warrior, budget, flying=flying)
    return cell_options(verb, destinations(fight, warrior, reached), reached, AP)


def _offer_move(fight: Fight, warrior: Warrior) -> Offer:
    return (
        why_stay(fight, warrior)
        or walking_options(fight, warrior, "move", move_cells(fight, warrior))
        or "There is no room to move."
    )


def _move(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    arrived = yield from travel(fight, warrior, option.path)
    if arrived and warrior.engaged and (options := advance_options(fight, warrior)):
        hold = Option("dither", "Hold your blow", Intent.PASS, cost=FREE)
        fight.advancing = True
        choice = yield from ask(
            "advance",
            warrior,
            f"{warrior.name} may strike as part of the move",
            [*options, hold],
            Role.ACTION,
        )
        fight.advancing = False
        if choice is not hold:
            yield from make_attack(fight, warrior, choice)


def _hustle(gait: Gait, icon: str, times: str) -> Deed:
    def offer(fight: Fight, warrior: Warrior) -> Offer:
        if why := why_stay(fight, warrior):
            return why
        if warrior.begun:
            return f"A {gait} takes a whole round, so it must be the round’s first action."
        if warrior.prone or not fight.board.steps(warrior.cell, warrior.size, warrior.aloft):
            return f"{warrior.name} has no footing for it."
        hint = f"Up to {move_cells(fight, warrior, gait)} cells. Points left serve only for defence; a charge may follow."
        return [Option(gait.value, gait.capitalize(), Intent.MOVE, cost=AP, hint=hint)]

    def perform(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
        options = walking_options(fight, warrior, gait.value, move_cells(fight, warrior, gait))
        if not options:
            return
        way = yield from ask(
            "destination", warrior, f"Where does {warrior.name} {gait}?", options, Role.FOLLOW_UP
        )
        warrior.gait, warrior.hustled = gait, True
        fight.tell(Kind.NOTE, f"{warrior.name} {gait}s", actor=warrior)
        exert(fight, warrior)
        arrived = yield from travel(fight, warrior, way.path)
        if not arrived or warrior.engaged or len(way.path) <= move_cells(fight, warrior):
            warrior.gait = Gait.WALK

    return Deed(
        Verb(gait.value, gait.capitalize(), icon, f"Spend the round going {times} times as far as a walk."),
        offer,
        perform,
    )


def exert(fight: Fight, warrior: Warrior) -> None:
    if warrior.staunched and not warrior.carried_by:
        warrior.staunched, warrior.bleeding = False, True
        fight.tell(Kind.EFFECT, f"{warrior.name}’s wound opens again", actor=warrior, callout="Bleeding")


def _offer_fly(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.profile.fly or not all(map(warrior.works, warrior.body.of_kind(Limb.WING))):
        return f"{warrior.name} cannot fly."
    if not warrior.aloft:
        hint = "Out of reach of those on the ground, except when swooping."
        why = why_stay(fight, warrior) or ("It must be on its feet to take off." if warrior.prone else "")
        return why or [Option("fly:up", "Take off", cost=AP, hint=hint)]
    return [Option("fly:down", "Land", cost=AP, hint="Come down here.")]


def _fly(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    warrior.posture = Posture.STANDING if warrior.aloft else Posture.ALOFT
    warrior.climbed_in = fight.round
    fight.tell(Kind.EFFECT, f"{warrior.name} {'takes off' if warrior.aloft else 'lands'}", actor=warrior)
    return done()


def _offer_mount(fight: Fight, warrior: Warrior) -> Offer:
    if why := why_rooted(fight, warrior):
        return why
    if warrior.carried_by:
        return (
            [Option("mount:off", "Dismount", cost=AP)]
            if free_steps(fight, warrior)
            else "There is no room to get down."
        )
    steeds = [] if warrior.prone else [steed for steed in free_steeds(fight, warrior) if not steed.prone]
    options = [
        Option(f"mount:{steed.id}", f"Mount {steed.name}", target=steed.id, cost=AP, repeats=True)
        for steed in steeds
    ]
    return options or "There is no free mount at hand."


def _mount(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    if option.target is None:
        fight.tell(Kind.NOTE, f"{warrior.name} dismounts", actor=warrior)
        get_off(fight, warrior)
    else:
        steed = fight.fighters[option.target]
        if finishes(
            fight, warrior, option, 1 + (steed.profile.stats.SIZ > _SIZ_THAT_TAKES_CLIMBING), "climbs up"
        ):
            stand_up(warrior)
            get_on(fight, warrior, steed)
    return done()


def _offer_flee(fight: Fight, warrior: Warrior) -> Offer:
    if why := why_stay(fight, warrior):
        return why
    if warrior.withdrew or any(map(fight.board.on_edge, fight.cells(warrior))):
        return [Option("flee", "Flee the field", Intent.GIVE_UP, cost=AP, hint="Leave this battle for good.")]
    return "One flees from the edge of the map, or on the turn after withdrawing."


def _flee(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    put_out(fight, warrior, Status.FLED, "")
    return done()


MOVE = Deed(
    Verb("move", "Move", "walk", "Walk, if not engaged. Entering a foe’s reach ends the move.", common=True),
    _offer_move,
    _move,
)
RUN = _hustle(Gait.RUN, "run", "three")
SPRINT = _hustle(Gait.SPRINT, "run-fast", "five")
FLY = Deed(Verb("fly", "Fly", "bird", "Take off or land."), _offer_fly, _fly)
MOUNT = Deed(Verb("mount", "Mount", "horse-variant", "Get on or off a mount."), _offer_mount, _mount)
FLEE = Deed(Verb("flee", "Flee", "exit-run", "Leave the battle."), _offer_flee, _flee)
