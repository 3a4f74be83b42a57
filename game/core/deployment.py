"""Deployment: before the first die, each side places its fighters, turns them and fills their hands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.map.board import Board
from game.core.map.compass import compass_point, place_of
from game.core.map.deployment import find_place
from game.core.map.deployment_zones import anchors_in, area_around, joined_to
from game.core.map.grid import Cell
from game.core.questions import Decision, Flow, Intent, Option
from game.core.room import make_room
from game.core.ruleset import Kit
from game.core.setup import Deployment
from game.core.sides import Entrant
from game.core.storage import clone
from game.core.victory.carrying import follow_bearers
from game.core.victory.judging import progress_of


class Posting(NamedTuple):
    """How a fighter begins the battle."""

    cell: Cell
    facing: int
    kit: str
    """The id of what it has in hand; empty if it has no choice."""


DEPLOY = Decision[Posting]("deploy")


def deploy(battle: Battle[Any]) -> Flow[None]:
    """One step for every side. Where all take their first options, it leaves the battle as it found it."""
    setup, before = battle.setup, clone(battle)
    concealed: dict[str, Fighter] = {}
    for camp in dict.fromkeys(setup.camps.values()):
        for side in camp:
            yield from _deploy_side(battle, side)
        if setup.deployment is Deployment.SECRET:
            concealed |= {key: each for key, each in battle.fighters.items() if each.side in camp}
            battle.fighters = clone(before).fighters
    battle.fighters |= concealed
    battle.deploying = False
    changed = [
        f.side
        for f in battle.fighters.values()
        if posting(battle, f) != posting(before, before.fighters[f.id])
    ]
    for side in dict.fromkeys(changed):
        battle.tell(Kind.NOTE, f"Deployed: {setup.side(side).name}")
    if changed:
        _part_those_who_clash(battle)
        follow_bearers(battle)
        setup.rules.play.settle(battle)


def deployable(battle: Battle[Any], side: str) -> list[Fighter]:
    """Those whom the side may deploy. A rider places its mount, and later arrivals keep their way in."""
    usually = side not in battle.setup.unawares
    free = (
        e for e in battle.setup.entrants if e.side == side and (usually if e.deploys is None else e.deploys)
    )
    return [fighter for entrant in free if (fighter := battle.fighters[entrant.id]).holds_ground]


def zone_of(battle: Battle[Any], fighter: Fighter) -> list[Cell]:
    """Every cell that it could be placed on, were nobody in the way."""
    board, entrant = battle.board, _entrant(battle, fighter)
    zone = {cell for name in entrant.zones for cell in board.zones.get(name, ())}
    if not zone:
        zone = joined_to(board, battle.cells(fighter, entrant.cell), _area_of(battle, fighter.side))
    return anchors_in(board, zone, entrant.cell, fighter.size)


def places_for(battle: Battle[Any], fighter: Fighter, movable: list[Fighter]) -> list[Cell]:
    """Those of its zone that are free as far as its side knows, or held by friends who can make way."""
    known = (f for f in battle.fighters.values() if f.holds_ground and battle.visible(f, fighter.side))
    held = {cell for f in known if f is not fighter and f not in movable for cell in battle.cells(f)}
    return [cell for cell in zone_of(battle, fighter) if held.isdisjoint(battle.cells(fighter, cell))]


def kits_of(battle: Battle[Any], fighter: Fighter) -> list[Kit]:
    """What it could begin with in hand; nothing, if the scenario has emptied its hands."""
    kits = list(battle.setup.rules.play.kits(battle, fighter))
    return kits if any(kit.in_hand for kit in kits) else []


def posting(battle: Battle[Any], fighter: Fighter) -> Posting:
    kit = next((kit.id for kit in kits_of(battle, fighter) if kit.in_hand), "")
    return Posting(fighter.cell, fighter.facing, kit)


def post(battle: Battle[Any], fighter: Fighter, wanted: Posting, movable: list[Fighter]) -> None:
    """Friends who are in the way take the place that it leaves, or else the nearest that they may have."""
    now = posting(battle, fighter)
    if wanted.kit != now.kit:
        next(kit for kit in kits_of(battle, fighter) if kit.id == wanted.kit).take()
    if wanted.facing != now.facing:
        fighter.facing = battle.fighters[fighter.carried_by or fighter.id].facing = wanted.facing
    if wanted.cell != now.cell:
        battle.place(fighter, wanted.cell)
        for friend in movable:
            if friend is not fighter and _overlap(battle, friend, fighter):
                free = places_for(battle, friend, [])
                if free:
                    battle.place(friend, min(free, key=lambda cell: battle.board.grid.span(cell, now.cell)))
                else:
                    _give_way(battle, friend)


def _deploy_side(battle: Battle[Any], side: str) -> Flow[None]:
    waiting = deployable(battle, side)
    while waiting:
        fighter = waiting.pop(0)
        decision = replace(DEPLOY, secret=fighter.hidden or battle.setup.deployment is Deployment.SECRET)
        for prompt, offer in (
            (f"Where does {fighter.name} stand?", _places(battle, fighter, waiting)),
            (f"Which way does {fighter.name} face?", _facings(battle, fighter)),
            (f"What has {fighter.name} in hand?", _hands(battle, fighter)),
        ):
            if len(options := list(offer)) > 1:
                post(battle, fighter, (yield from decision.ask(fighter, prompt, options)).payload, waiting)
                battle.deployment_answers += 1


def _places(battle: Battle[Any], fighter: Fighter, waiting: list[Fighter]) -> Iterator[Option[Posting]]:
    now = posting(battle, fighter)
    for cell in dict.fromkeys((now.cell, *places_for(battle, fighter, waiting))):
        name, label = f"place:{cell[0]},{cell[1]}", f"Stand {place_of(battle.board.grid, now.cell, cell)}"
        yield Option(name, label, Intent.MOVE, cell=cell, payload=now._replace(cell=cell))


def _facings(battle: Battle[Any], fighter: Fighter) -> Iterator[Option[Posting]]:
    now, around = posting(battle, fighter), battle.board.grid.neighbours(fighter.cell)
    for facing in dict.fromkeys((now.facing, *range(len(around)))):
        label = f"Face {compass_point(battle.board.grid, now.cell, around[facing])}"
        yield Option(f"face:{facing}", label, cell=now.cell, payload=now._replace(facing=facing))


def _hands(battle: Battle[Any], fighter: Fighter) -> Iterator[Option[Posting]]:
    now = posting(battle, fighter)
    for kit in sorted(kits_of(battle, fighter), key=lambda kit: not kit.in_hand):
        wanted = now._replace(kit=kit.id)
        yield Option(f"wield:{kit.id}", kit.name, Intent.READY, cell=now.cell, hint=kit.hint, payload=wanted)


def _entrant(battle: Battle[Any], fighter: Fighter) -> Entrant:
    return next(entrant for entrant in battle.setup.entrants if entrant.id == fighter.id)


def _area_of(battle: Battle[Any], side: str) -> frozenset[Cell]:
    """For those with no named zone. It leaves out any objective that the side does not start on."""
    setup = battle.setup
    present = [(e, battle.cells(battle.fighters[e.id], e.cell)) for e in setup.entrants if not e.arrives]
    starts = tuple(cell for e, cells in present if e.side == side for cell in cells)
    foes = tuple(c for e, cells in present if e.side not in setup.camps[side] and not e.hidden for c in cells)
    goals = (goal.cells for goal in progress_of(battle, side) if goal.side == side and not goal.fighters)
    barred = tuple(cell for cells in goals if set(starts).isdisjoint(cells) for cell in cells)
    board: Board = battle.board
    return board.remember(area_around, starts, foes, barred)


def _overlap(battle: Battle[Any], a: Fighter, b: Fighter) -> bool:
    return not set(battle.cells(a)).isdisjoint(battle.cells(b))


def _give_way(battle: Battle[Any], fighter: Fighter) -> None:
    others = (f for f in battle.fighters.values() if f.holds_ground and f is not fighter)
    held = {cell for each in others for cell in battle.cells(each)}
    try:
        battle.place(fighter, find_place(battle.board, [fighter.cell], fighter.size, held))
    except ValueError:  # No place on the map will take it whole.
        make_room(battle, fighter)


def _part_those_who_clash(battle: Battle[Any]) -> None:
    """Where someone was placed on a foe whom its side could not see, the unseen one gives way."""
    standing = sorted((f for f in battle.fighters.values() if f.holds_ground), key=lambda f: f.hidden)
    for index, fighter in enumerate(standing):
        if any(_overlap(battle, fighter, other) for other in standing[:index]):
            _give_way(battle, fighter)
