"""A position written out as a scenario."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from game.core.content import Profile, slug
from game.core.map.board import Board
from game.core.map.grid import Border, Cell, HexGrid
from game.core.map.terrain import OPEN, Terrain
from game.core.setup import Opening, Setting
from game.core.sides import Entrant, Side
from game.files.brushes import brushes
from game.files.content import VERSION, base_id, shipped_content
from game.files.errors import BadFile
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import fields_of, without_empty
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_board
from game.files.yaml_reader.documents import Document
from game.lab.position import Position
from game.lab.starting_positions import map_of


def save_position(position: Position, path: Path, title: str) -> None:
    """Nothing is written unless it reads back as a scenario."""
    fields = scenario_of(position, title)
    read_scenario(Document(path, fields))
    write_yaml(path, fields)


def scenario_of(position: Position, title: str) -> dict[str, Any]:
    setup = position.setup
    sides = [side for side in setup.sides if any(each.side == side.id for each in setup.entrants)]
    fields = {
        "version": VERSION,
        "title": title,
        "rules": setup.rules.id,
        **_ground(position),
        "options": setup.table_rules.model_dump(mode="json", exclude_defaults=True),
        "situation": setup.situation.model_dump(mode="json", exclude_defaults=True),
        "content": _own_content(position),
        "features": [
            {"kind": f.kind.value, "at": list(f.cell), "name": f.name, "open": f.open, "side": f.side or ""}
            | ({"strength": f.strength} if f.strength else {})
            | ({"across": list(f.across)} if f.across else {})
            for f in setup.features
        ],
        "opening": _opening(position).model_dump(mode="json", exclude_defaults=True),
        "sides": [_side(position, side, [each.id for each in sides]) for side in sides],
    }
    return without_empty(fields)


def _ground(position: Position) -> dict[str, Any]:
    """The map with what is painted over it, or a diagram once the map no longer fits the board."""
    board, path, assigned = position.setup.board, map_of(position), dict(position.setup.assigned)
    try:
        mapped = read_board(path, assigned) if path else None
    except BadFile:
        mapped = None
    if mapped and (mapped.grid, mapped.width, mapped.height) == (board.grid, board.width, board.height):
        differing = [cell for cell, terrain in board.terrain.items() if terrain != mapped[cell]]
        return {
            "map": position.setup.scenery,
            "terrain": assigned,
            "painted": _strokes(board, differing),
            "walls": _walls(board, mapped.borders),
        }
    symbols = {brush.terrain: brush.symbol for brush in brushes().values()}
    rows = (
        "".join(
            symbols.get(board[x, y]) or symbols.get(board[x, y].at_level(0), symbols[OPEN])
            for x in range(board.width)
        )
        for y in range(board.height)
    )
    return {
        "grid": "hex" if isinstance(board.grid, HexGrid) else "square",
        "diagram": "\n".join(rows) + "\n",
        "painted": _strokes(
            board, [cell for cell, terrain in board.terrain.items() if terrain not in symbols]
        ),
        "walls": _walls(board, {}),
    }


def _strokes(board: Board, cells: list[Cell]) -> list[dict[str, Any]]:
    return [
        {**_named(terrain), "cells": [list(cell) for cell in cells if board[cell] == terrain]}
        for terrain in dict.fromkeys(board[cell] for cell in cells)
    ]


def _walls(board: Board, mapped: Mapping[Border, Terrain]) -> list[dict[str, Any]]:
    """What differs from the map's own."""
    now = dict.fromkeys(mapped, OPEN) | dict(board.borders)
    changes = {between: wall for between, wall in now.items() if wall != mapped.get(between)}
    return [
        {**_named(wall), "between": [[list(a), list(b)] for (a, b), each in changes.items() if each == wall]}
        for wall in dict.fromkeys(changes.values())
    ]


def _named(terrain: Terrain) -> dict[str, Any]:
    """As a brush, a brush at another level, or failing those each of its facts."""
    names = {brush.terrain: name for name, brush in brushes().items()}
    if terrain in names:
        return {"terrain": names[terrain]}
    if alike := next(
        (name for each, name in names.items() if each.at_level(terrain.elevation) == terrain), ""
    ):
        return {"terrain": alike, "level": terrain.elevation}
    return {"terrain": TypeAdapter(Terrain).dump_python(terrain, mode="json", exclude_defaults=True)}


def _own_content(position: Position) -> dict[str, Any]:
    """Whatever came with a scenario or a mod, so that the file needs neither."""
    shipped = shipped_content(position.rules).sections
    sections = {
        name: {
            key: fields_of(entry)
            for key, entry in entries.items()
            if "#" not in key and entry != shipped[name].get(key)
        }
        for name, entries in position.setup.content.sections.items()
    }
    return without_empty(sections)


def _side(position: Position, side: Side, present: list[str]) -> dict[str, Any]:
    members = [each for each in position.fighters.values() if each.side == side.id]
    fields = {
        "name": side.name,
        "id": side.id if side.id != slug(side.name) else "",
        "heroes": members[0].hero,
        "allies": [ally for ally in side.allies if ally in present],
        "fighters": [_fighter(position, each) for each in members],
    }
    return without_empty(fields)


def _fighter(position: Position, entrant: Entrant) -> dict[str, Any]:
    setup, kind = position.setup, base_id(entrant.profile)
    usual = setup.content.get(Profile, kind).model_dump(mode="json")
    own = entrant.profile.model_dump(mode="json", exclude={"id"})
    fields = {
        "name": entrant.name,
        "is": kind,
        "at": list(entrant.cell),
        "faces": list(setup.board.grid.neighbours(entrant.cell)[entrant.facing]),
        "rides": next((base_id(each.profile) for each in setup.entrants if each.carrying == entrant.id), ""),
        "with": {name: value for name, value in own.items() if value != usual[name]},
    }
    return without_empty(fields)


def _opening(position: Position) -> Opening:
    """Every knob that stands otherwise than it would at a fresh start. A file's ids come from the names."""
    turn = position.opening.turn
    fresh = Position(position.setup).edited(opening=Opening(turn=turn))
    ids = {name: slug(entrant.name) for name, entrant in position.fighters.items()}
    settings = []
    for fighter in position.fighters:
        for knob in position.knobs(fighter):
            twin = next((k for k in fresh.knobs(fighter) if (k.id, k.toward) == (knob.id, knob.toward)), None)
            if twin and knob.value != twin.value and knob.value in twin.choices:
                fresh = fresh.set(fighter, twin, knob.value)  # One knob may turn another.
                toward = ids.get(knob.toward, "")
                settings.append(
                    Setting(fighter=ids[fighter], knob=knob.id, value=slug(knob.value), toward=toward)
                )
    return Opening(turn=ids[turn], settings=tuple(settings))
