"""Surrender and flight, alone or as a group."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.questions import FREE, Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import walk
from game.rules.common.zones import at_edge
from game.rules.mythwatch.play.attack import pass_sentinels, watches
from game.rules.mythwatch.play.movement import MUST_STAND, runs
from game.rules.mythwatch.play.reach import threatens
from game.rules.mythwatch.play.risks import warn, warn_of_step
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter


def _offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter):
        return "Reach the edge of the map first."
    if fighter.prone:
        return MUST_STAND
    if not battle.points(fighter) and not battle.squares(fighter):
        return NO_POINTS
    price = FREE if battle.squares(fighter) else ONE_POINT
    option: Option = Option("flee", "Flee", Intent.GIVE_UP, price=price, hint="Leave the fight for good.")
    warn_of_step(battle, fighter, None, option)
    return [option]


def _flee(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    if not battle.turn.squares:
        battle.spend_point()
    yield from pass_sentinels(battle, fighter, None)
    if fighter.fighting:
        battle.set_status(fighter, Status.FLED)


def _beaten_group(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those of its side who still fight, if they are several and one of the side has reached 0."""
    side = [each for each in battle.fighters.values() if each.side == fighter.side]
    group = [each for each in side if each.fighting]
    return group if len(group) > 1 and any(each.broken for each in side) else []


def _offer_flee_together(battle: Battle, fighter: Fighter) -> Offer:
    group = _beaten_group(battle, fighter)
    if not group:
        return "A group flees only once one of its side has no Resolve left."
    fate = "is struck down" if why_no_surrender(battle, fighter) else "surrenders"
    hint = f"Your whole side runs a turn’s Moves for the edge. Whoever falls short {fate}."
    option: Option = Option("flee-together", "Flee as a group", Intent.GIVE_UP, price=FREE, hint=hint)
    sentinels = list(filter(watches, battle.known_foes(fighter)))
    runners = [each for each in group if each.threat and not each.hidden]
    warn(option, [foe for foe in sentinels if any(threatens(battle, foe, each) for each in runners)])
    return [option]


def _flee_together(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    """Whoever has the shortest way goes first, which may clear it for the next."""
    group = [each for each in _beaten_group(battle, fighter) if not each.carrying]
    battle.tell(Kind.EFFECT, f"{fighter.name} calls the retreat", actor=fighter, callout="Run!")
    while ways := [
        (each, way) for each in group if each.fighting and (way := _way_to_edge(battle, each)) is not None
    ]:
        runner, path = min(ways, key=lambda pair: len(pair[1]))
        group.remove(runner)
        yield from _run_off(battle, runner, path)
    for each in group:
        if each.fighting:
            _overtake(battle, each, "The edge is out of reach")


def _overtake(battle: Battle, fighter: Fighter, why: str) -> None:
    """It is in the enemy's hands: a prisoner where it can be one, and otherwise helpless."""
    if refusal := why_no_surrender(battle, fighter):
        battle.set_status(fighter, Status.DOWN, f"{why}. {refusal}")
    else:
        battle.set_status(fighter, Status.SURRENDERED, why)


def _way_to_edge(battle: Battle, runner: Fighter) -> tuple[Cell, ...] | None:
    """The shortest that its points pay for, standing up included."""
    moves = battle.points(runner) - runner.prone
    squares = 0 if runner.prone else battle.squares(runner)
    if moves <= 0 and not squares:
        return None
    routes, places = runs(battle, runner, squares, moves)
    edges = (cell for cell in (runner.cell, *places) if at_edge(battle, runner, cell))
    nearest = min(edges, key=routes.costs.__getitem__, default=None)
    return None if nearest is None else routes.path(nearest)


def _run_off(battle: Battle, runner: Fighter, path: tuple[Cell, ...]) -> Flow[None]:
    was_broken, runner.prone = runner.broken, False

    def gets_past(cell: Cell | None) -> Flow[bool]:
        if runner.fighting and runner.broken == was_broken:
            yield from pass_sentinels(battle, runner, cell)
        return runner.fighting and runner.broken == was_broken

    yield from walk(battle, runner, path, gets_past)
    if at_edge(battle, runner) and (yield from gets_past(None)):
        battle.set_status(runner, Status.FLED)
    elif runner.fighting:
        _overtake(battle, runner, "Stopped short of the edge")


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer[list[Fighter]]:
    if why := why_no_surrender(battle, fighter):
        return why
    options = []
    if fighter.worn:
        hint = "Leave the fight, and risk no further Setback."
        options.append(
            Option("surrender", "Surrender", Intent.GIVE_UP, price=FREE, hint=hint, payload=[fighter])
        )
    if group := _beaten_group(battle, fighter):
        label, hint = "Surrender as a group", "Your whole side gives up, before anyone’s story ends."
        options.append(Option("surrender:group", label, Intent.GIVE_UP, price=FREE, hint=hint, payload=group))
    return options or "Nobody gives up before they are Worn, or one of their side has no Resolve left."


def _surrender(battle: Battle, fighter: Fighter, option: Option[list[Fighter]]) -> Flow[None]:
    for each in option.payload:
        battle.set_status(each, Status.SURRENDERED)
    return done()


def face_defeat(battle: Battle, fighter: Fighter) -> None:
    """After a turn: a side that is all Broken gives up once each has passed over the chance to Recover."""
    group = [each for each in (fighter, *battle.friends(fighter)) if each.fighting and not each.steed]
    if not all(each.broken for each in group):
        for each in group:
            each.resigned = False
        return
    fighter.resigned = battle.turn.began_broken
    if all(each.resigned for each in group):
        for each in group:
            _overtake(battle, each, "All are Broken, and none has Recovered")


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
