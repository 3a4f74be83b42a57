"""Where a position comes from: the lab's own opening, a battle in progress, or another map or grid."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.battle import Battle
from game.core.features import Feature, with_doors_drawn
from game.core.fighter import Fighter
from game.core.hypothetical import conceal
from game.core.map.board import Board
from game.core.map.deployment import joined_zones, middle, rallying_points, with_room_for
from game.core.map.grid import Cell, Grid
from game.core.map.regions import regions
from game.core.objectives import Ledger
from game.core.questions import Question
from game.core.rng import Rng
from game.core.setup import Opening, Setup
from game.core.sides import Entrant, Side
from game.core.storage import clone
from game.core.timed_events import with_border_changes
from game.files.errors import BadFile
from game.files.file_kinds import FileKind, file_kind
from game.files.folders import ASSETS
from game.files.map_names import find_map, map_name
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board_report
from game.files.tiled.other_games.corrections import less_corrections
from game.lab.ground import borders_on
from game.lab.position import Position

_ROUNDS_TO_PLAY_ON = 30


def first_position() -> Position:
    return position_in(ASSETS / "lab" / "opening.yaml")


def position_in(path: Path) -> Position:
    """Where a scenario starts, with everyone in plain sight."""
    setup = load_scenario(path)
    present = (each for each in setup.entrants if not each.arrives)
    entrants = tuple(each.model_copy(update={"hidden": False}) for each in present)
    return Position(_for_the_lab(setup, entrants, setup.opening, 0)).edited()


def taken_from(start: Battle[Any], asked: Question | None, side: str | None) -> Position:
    """The battle as the action in progress began, less its objectives and all that `side` cannot know."""
    past, setup = clone(start), start.setup
    for knower in [side] if side else [each.id for each in setup.sides]:
        conceal(past, knower, Rng("lab"))
    past.fighters = {
        name: fighter
        for name, fighter in past.fighters.items()
        if past.visible(fighter, side) or fighter.fled
    }
    past.ledger, past.outcome = Ledger(), None
    for fighter in past.fighters.values():
        fighter.hidden = False
    entrants = tuple(_entrant(each) for each in past.fighters.values() if _takes_part(past, each))
    board = with_border_changes(setup.board.altered(past.changed_ground()), past.border_changes)
    past.ground_changes = past.border_changes = ()
    setup = replace(setup, board=board, features=tuple(past.features.values()))
    opening = Opening(turn=asked.fighter) if asked and asked.fighter else None
    return Position(_for_the_lab(setup, entrants, opening, past.round), past if past.round else None).edited()


def _for_the_lab(
    setup: Setup, entrants: tuple[Entrant, ...], opening: Opening | None, rounds_played: int
) -> Setup:
    """A plain fight between these entrants, with no objectives or events."""
    if len({setup.camps[each.side] for each in entrants}) < 2:
        raise ValueError("The lab needs a fighter in sight on each of two sides.")
    riders = [entrant.id for entrant in entrants if not entrant.carrying]
    return replace(
        setup,
        sides=tuple(
            Side(id=each.id, name=each.name, allies=each.allies, gives_quarter=each.gives_quarter)
            for each in setup.sides
        ),
        entrants=entrants,
        features=tuple(feature for feature in setup.features if not feature.carrier),
        timed_events=(),
        opening=opening if opening and opening.turn in riders else Opening(turn=riders[0]),
        round_limit=rounds_played + _ROUNDS_TO_PLAY_ON,
        scenario="lab",
        title="Reach lab",
        briefing="",
        assumptions=(),
    )


def _takes_part(battle: Battle[Any], fighter: Fighter) -> bool:
    if fighter.carrying:
        return fighter.fighting and battle.fighters[fighter.carrying].fighting
    return fighter.fighting and not fighter.steed


def _entrant(fighter: Fighter) -> Entrant:
    return Entrant(
        id=fighter.id,
        name=fighter.name,
        side=fighter.side,
        profile=fighter.profile,
        cell=fighter.cell,
        facing=fighter.facing,
        hero=fighter.hero,
        carrying=fighter.carrying,
    )


def on_grid(position: Position, grid: Grid) -> Position:
    """The same columns and rows of terrain, as squares or as hexes."""
    board = position.setup.board
    if type(grid) is type(board.grid):
        return position
    features = position.setup.features
    moved = replace(board, grid=grid, borders=borders_on(grid, with_doors_drawn(board, features)))
    entrants = _facing_alike(position, grid)
    return position.edited(board=moved, entrants=entrants, features=_still_on(moved, features))


def is_prepared_first(path: Path) -> bool:
    """A picture needs a grid, and another game's map a look at what was assumed."""
    return file_kind(path) is FileKind.PICTURE or read_board_report(path).needs_review


def on_map(position: Position, path: Path) -> Position:
    """The same fighters, standing as they do to each other, on another map."""
    report = read_board_report(path)
    board = with_room_for(report.board, len(position.setup.entrants))
    if not any(map(board.fits, board.terrain)):
        raise BadFile(f"{path}: every cell blocks movement, so nobody can stand on this map")
    entrants = _facing_alike(position, board.grid)
    (x, y), (to_x, to_y) = middle([each.cell for each in entrants]), _meeting_place(board)
    shifted = (e.model_copy(update={"cell": (e.cell[0] + to_x - x, e.cell[1] + to_y - y)}) for e in entrants)
    return Position(position.setup).edited(
        board=board,
        entrants=tuple(shifted),
        features=(),
        scenery=map_name(path),
        assigned=tuple(report.assigned.items()),
        assumptions=report.assumptions,
    )


def _meeting_place(board: Board) -> Cell:
    """The largest area may be the rock round a dungeon, which no way joins to its zones."""
    place = middle(rallying_points(board, 2))
    zones = [middle(zone) for zone in joined_zones(board, 2)]
    return zones[0] if zones and not any(regions(board).joined(place, zone) for zone in zones) else place


def map_of(position: Position) -> Path | None:
    return find_map(position.setup.scenery) if position.setup.scenery else None


def with_map_read_again(position: Position) -> Position:
    """Everyone stays in place where the map still lets them. Terrain painted in the lab gives way."""
    path = map_of(position)
    assert path
    report = read_board_report(path, less_corrections(path, position.setup.assigned))
    board = with_room_for(report.board, len(position.setup.entrants))
    own = [each for each in position.setup.features if not each.border or each.side or each.name]
    features = _still_on(board, own)
    entrants, assigned = _facing_alike(position, board.grid), tuple(report.assigned.items())
    return position.edited(board=board, entrants=entrants, features=features, assigned=assigned)


def _still_on(board: Board, features: Iterable[Feature]) -> tuple[Feature, ...]:
    return tuple(
        each
        for each in features
        if each.cell in board
        and (not each.across or (each.across in board and each.across in board.grid.sides(each.cell)))
    )


def _facing_alike(position: Position, grid: Grid) -> tuple[Entrant, ...]:
    old = position.setup.board.grid
    return tuple(
        each.model_copy(update={"facing": grid.direction(each.cell, old.neighbours(each.cell)[each.facing])})
        for each in position.setup.entrants
    )
