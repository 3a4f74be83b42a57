"""Going along a path, past rough ground and those who are delaying."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import FREE, Flow, Intent, Option, Role, ask
from game.rules.common.mounts import mount_of
from game.rules.common.movement import face, make_room, walk
from game.rules.mythras.actions.attacking import attack_option, make_attack
from game.rules.mythras.checks import opposed, passes
from game.rules.mythras.engagement import settle
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import can_react, footing_skill, skill, spend_reaction, stand_up, why_rooted
from game.rules.mythras.state import Fight, Gait, Warrior
from game.rules.mythras.targets import Way, standing_ways

_LET_PASS = Option("keep-delaying", "Keep waiting", Intent.PASS, hint="The point can still pay for a parry.")


def travel(fight: Fight, mover: Warrior, path: Sequence[Cell], *, swooping: bool = False) -> Flow[bool]:
    """Returns whether the mover got to the path's end on its feet. A flier is in reach only if `swooping`."""
    crawling, sure_footed = mover.prone, mover.gait is Gait.WALK or mover.aloft
    waiting = [foe for foe in fight.foes(mover) if foe.delaying and (swooping or foe.aloft == mover.aloft)]

    def before_step(cell: Cell) -> Flow[bool]:
        nonlocal sure_footed
        if not (yield from _passes_by(fight, mover, waiting, arrived=False)):
            return False
        if not sure_footed and fight.board[cell].cost > 1:
            sure_footed = True
            if not (yield from passes(fight, mover, footing_skill(fight, mover, 0, 2), "cross rough ground")):
                knock_down(fight, mover, "stumbles at speed")
        return mover.prone == crawling and not why_rooted(fight, mover)

    mover.braced, steed = False, mount_of(fight, mover)
    stand_up(mover)
    yield from walk(
        fight, mover, path, before_step if waiting or not sure_footed else None, flying=mover.aloft
    )
    if steed and steed.holds_ground:  # It lost its rider on the way, perhaps in a friend's cell.
        make_room(fight, steed)
    settle(fight)
    if mover.engaged:
        face(fight, mover, min(fight.opponents(mover), key=lambda foe: fight.gap(mover, foe)))
    yield from _passes_by(fight, mover, waiting, arrived=True)
    return mover.fighting and not mover.prone and (not path or mover.cell == path[-1])


def _passes_by(fight: Fight, mover: Warrior, waiting: list[Warrior], *, arrived: bool) -> Flow[bool]:
    """Each of those `waiting` has one chance at the mover. Returns whether it may go on."""
    for foe in list(waiting):
        if mover.fighting and foe.delaying and can_react(foe) and (ways := standing_ways(fight, foe, mover)):
            waiting.remove(foe)
            if not (yield from _interrupt_passage(fight, foe, ways, may_block=not (arrived or mover.aloft))):
                return False
    return True


def _interrupt_passage(fight: Fight, foe: Warrior, ways: list[Way], *, may_block: bool) -> Flow[bool]:
    mover, strike = ways[0].target, attack_option("interrupt", ways, FREE)
    strike.label, strike.hint = f"Strike {mover.name}", "Spend the delayed point on an attack."
    label, hint = f"Bar {mover.name}’s way", "Brawn against Evade."
    block = Option("interrupt:block", label, Intent.HINDER, mover.id, price=FREE, hint=hint)
    options = [strike, block, _LET_PASS] if may_block else [strike, _LET_PASS]
    choice = yield from ask("interrupt", foe, f"{mover.name} comes within reach", options, Role.REACTION)
    if choice is _LET_PASS:
        return True
    spend_reaction(fight, foe)
    fight.tell(Kind.EFFECT, f"{foe.name} interrupts {mover.name}", actor=foe, callout="Interrupt")
    if choice is strike:
        yield from make_attack(fight, foe, strike)
        return True
    evade, brawn = skill(fight, mover, "evade"), skill(fight, foe, "brawn")
    mine, theirs = yield from opposed(fight, mover, evade, "slip past", foe, brawn)
    return not theirs.beats(mine)


def exert(fight: Fight, warrior: Warrior) -> None:
    if warrior.staunched and not warrior.carried_by:
        warrior.staunched, warrior.bleeding = False, True
        fight.tell(Kind.EFFECT, f"{warrior.name}’s wound opens again", actor=warrior, callout="Bleeding")
