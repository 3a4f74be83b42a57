"""Walking, running and sprinting."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.movement import move_options
from game.rules.mythras.actions.attacking import advance_options, make_attack
from game.rules.mythras.actions.deeds import Deed, why_stay
from game.rules.mythras.actions.travelling import exert, travel
from game.rules.mythras.footwork import move_routes
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import move_cells
from game.rules.mythras.state import Fight, Gait, Warrior
from game.rules.mythras.targets import can_couch_a_lance


def walking_options(fight: Fight, warrior: Warrior, verb: str, budget: int) -> list[Option]:
    options = move_options(fight, warrior, move_routes(fight, warrior, budget), verb, AP)
    if warrior.aloft:
        return [option for option in options if option.cell and fight.board.fits(option.cell, warrior.size)]
    return options  # type: ignore


def _offer_move(fight: Fight, warrior: Warrior) -> Offer:
    return (
        why_stay(fight, warrior)
        or walking_options(fight, warrior, "move", move_cells(fight, warrior))
        or "There is no room to move."
    )


def _move(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    arrived = yield from travel(fight, warrior, option.path)
    if arrived and warrior.engaged and (options := advance_options(fight, warrior)):
        hold = Option("dither", "Hold your blow", Intent.PASS, price=FREE)
        prompt = f"{warrior.name} may strike as part of the move"
        fight.advancing = True
        choice = yield from ask("advance", warrior, prompt, [*options, hold], Role.ACTION)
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
        hint = f"Up to {move_cells(fight, warrior, gait)} cells; then only defence, and next round a charge."
        run_up = gait is Gait.RUN and warrior.gait is Gait.WALK and can_couch_a_lance(warrior)
        return [
            Option(
                gait.value, gait.capitalize(), Intent.READY if run_up else Intent.MOVE, price=AP, hint=hint
            )
        ]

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


MOVE = Deed(
    Verb("move", "Move", "walk", "Walk, if not engaged. Entering a foe’s reach ends the move.", common=True),
    _offer_move,
    _move,
)
RUN = _hustle(Gait.RUN, "run", "three")
SPRINT = _hustle(Gait.SPRINT, "run-fast", "five")
