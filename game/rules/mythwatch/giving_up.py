"""Surrender and flight, alone or as a group."""

from __future__ import annotations

from game.core.battle import Status
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import walk
from game.rules.common.zones import at_edge
from game.rules.mythwatch.attacks import pass_sentinels
from game.rules.mythwatch.moving import MUST_STAND, runs
from game.rules.mythwatch.state import FREE, NO_POINTS, ONE_POINT, Combatant, Fight


def _offer_flee(fight: Fight, fighter: Combatant) -> Offer:
    if not at_edge(fight, fighter):
        return "Reach the edge of the map first."
    if fighter.prone:
        return MUST_STAND
    if not fight.points(fighter) and not fight.squares(fighter):
        return NO_POINTS
    cost = FREE if fight.squares(fighter) else ONE_POINT
    return [Option("flee", "Flee", Intent.GIVE_UP, cost=cost, hint="Leave the fight for good.")]


def _flee(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    if not fight.turn.squares:
        fight.spend_point()
    yield from pass_sentinels(fight, fighter, None)
    if fighter.fighting:
        fight.set_status(fighter, Status.FLED)


def _beaten_group(fight: Fight, fighter: Combatant) -> list[Combatant]:
    """Those of its side who still fight, if they are several and one of the side has reached 0."""
    side = [each for each in fight.fighters.values() if each.side == fighter.side]
    group = [each for each in side if each.fighting]
    return group if len(group) > 1 and any(each.broken for each in side) else []


def _offer_flee_together(fight: Fight, fighter: Combatant) -> Offer:
    if not _beaten_group(fight, fighter):
        return "A group flees only once one of its side has no Resolve left."
    hint = "Your whole side runs a turn’s Moves for the edge. Whoever falls short surrenders."
    return [Option("flee-together", "Flee as a group", Intent.GIVE_UP, cost=FREE, hint=hint)]


def _flee_together(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    """Whoever has the shortest way goes first, which may clear it for the next."""
    group = [each for each in _beaten_group(fight, fighter) if not each.carrying]
    fight.tell(Kind.EFFECT, f"{fighter.name} calls the retreat", actor=fighter, callout="Run!")
    while ways := [
        (each, way) for each in group if each.fighting and (way := _way_to_edge(fight, each)) is not None
    ]:
        runner, path = min(ways, key=lambda pair: len(pair[1]))
        group.remove(runner)
        yield from _run_off(fight, runner, path)
    for each in group:
        if each.fighting:
            fight.set_status(each, Status.SURRENDERED, "The edge is out of reach")


def _way_to_edge(fight: Fight, runner: Combatant) -> tuple[Cell, ...] | None:
    """The shortest that its points pay for, standing up included."""
    moves = fight.points(runner) - runner.prone
    squares = 0 if runner.prone else fight.squares(runner)
    if moves <= 0 and not squares:
        return None
    routes, places = runs(fight, runner, squares, moves)
    edges = (cell for cell in (runner.cell, *places) if at_edge(fight, runner, cell))
    nearest = min(edges, key=routes.costs.__getitem__, default=None)
    return None if nearest is None else routes.path(nearest)


def _run_off(fight: Fight, runner: Combatant, path: tuple[Cell, ...]) -> Flow[None]:
    was_broken, runner.prone = runner.broken, False

    def gets_past(cell: Cell | None) -> Flow[bool]:
        if runner.fighting and runner.broken == was_broken:
            yield from pass_sentinels(fight, runner, cell)
        return runner.fighting and runner.broken == was_broken

    yield from walk(fight, runner, path, gets_past)
    if at_edge(fight, runner) and (yield from gets_past(None)):
        fight.set_status(runner, Status.FLED)
    elif runner.fighting:
        fight.set_status(runner, Status.SURRENDERED, "Stopped short of the edge")


def _offer_surrender(fight: Fight, fighter: Combatant) -> Offer:
    options = []
    if fighter.worn:
        hint = "Leave the fight, and risk no further Setback."
        options.append(
            Option("surrender", "Surrender", Intent.GIVE_UP, cost=FREE, hint=hint, value=[fighter])
        )
    if group := _beaten_group(fight, fighter):
        label, hint = "Surrender as a group", "Your whole side gives up, before anyone’s story ends."
        options.append(Option("surrender:group", label, Intent.GIVE_UP, cost=FREE, hint=hint, value=group))
    return options or "Nobody gives up before they are Worn, or one of their side has no Resolve left."


def _surrender(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    for each in option.value:
        fight.set_status(each, Status.SURRENDERED)
    return done()


def face_defeat(fight: Fight, fighter: Combatant) -> None:
    """After a turn: a side that is all Broken gives up once each has passed over the chance to Recover."""
    group = [each for each in (fighter, *fight.friends(fighter)) if each.fighting and not each.steed]
    if not all(each.broken for each in group):
        for each in group:
            each.resigned = False
        return
    fighter.resigned = fight.turn.began_broken
    if all(each.resigned for each in group):
        for each in group:
            fight.set_status(each, Status.SURRENDERED, "All are Broken, and none has Recovered")


FLEE = Action(Verb("flee", "Flee", "exit_run", "Leave by the edge of the map."), _offer_flee, _flee)
FLEE_TOGETHER = Action(
    Verb("flee-together", "Flee together", "account_multiple_minus", "Your whole side runs for the edge."),
    _offer_flee_together,
    _flee_together,
)
SURRENDER = Action(
    Verb("surrender", "Surrender", "flag_variant", "Give up, alone or as a group."),
    _offer_surrender,
    _surrender,
)
