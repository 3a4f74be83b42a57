"""Foundry's scenes, and the dungeons of Watabou and donjon."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, Water
from game.files.errors import BadFile
from game.files.tiled import read_board, read_board_report, read_map
from game.ui.scenery.board_layouts import is_drawn_with_brushes
from tests.files.tiled.importers.plans import CASES, lit, named, reached, write_json


def scene(folder, **changes):
    return write_json(folder / "scene.json", json.loads((CASES / "foundry-scene.json").read_text()) | changes)


def floor(board):
    return set(filter(board.fits, board.terrain))


def test_a_foundry_scene_has_its_wall_and_its_picture():
    path = CASES / "foundry-scene.json"
    board = read_board(path)
    assert (board.width, board.height, board.metres_per_cell) == (12, 8, 1.5)
    assert set(board.borders) == named(board, "wall") == {((5, y), (6, y)) for y in range(8)}
    assert read_map(path).backdrop.picture.size == (1200, 800)


def test_foundry_counts_from_its_padding_and_has_several_kinds_of_wall(tmp_path):
    kinds = [{}, {"door": 1}, {"door": 2, "ds": 1}, {"sight": 0}, {"move": 0}, {"move": 0, "sight": 0}]
    walls = [{"c": [900, 200 + 100 * y, 900, 300 + 100 * y], **kind} for y, kind in enumerate(kinds)]
    lights = [
        {"x": 450, "y": 350, "config": {"bright": 0, "dim": 2}},
        {"x": 950, "y": 350, "dim": 9, "hidden": True},
    ]
    grid = {"size": 100, "distance": 2, "units": "m"}
    board = read_board(scene(tmp_path, padding=0.25, walls=walls, lights=lights, grid=grid))
    found = [board.between((5, y), (6, y)).name for y in range(6)]
    assert found == ["wall", DOOR.name, OPEN_DOOR.name, "window", "curtain", "open ground"]
    assert (lit(board), board.metres_per_cell) == ({(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)}, 2)


def test_an_older_scene_finds_its_picture_from_the_data_folder(tmp_path):
    (tmp_path / "worlds" / "mine").mkdir(parents=True)
    Image.new("RGB", (60, 40)).save(tmp_path / "worlds" / "old yard.png")
    walls = [{"c": [300, 0, 300, 400], "move": 1, "sense": 1}]
    fields = {
        "width": 600,
        "height": 400,
        "padding": 0,
        "grid": 50,
        "img": "worlds/old%20yard.png",
        "walls": walls,
    }
    path = write_json(tmp_path / "worlds" / "mine" / "scene.json", fields)
    assert named(read_board(path), "wall") == {((5, y), (6, y)) for y in range(8)}
    assert read_map(path).backdrop.picture.path.name == "old yard.png"


@pytest.mark.parametrize("source", [None, "worlds/gone.webp", "rain.webm"])
def test_a_scene_without_its_picture_takes_the_one_that_is_named_like_it(tmp_path, source):
    Image.new("RGB", (60, 40)).save(tmp_path / "scene.JPG")
    assert read_map(scene(tmp_path, background={"src": source})).backdrop.picture.path.name == "scene.JPG"


def test_a_scene_is_known_although_a_megabyte_of_tokens_comes_before_its_walls(tmp_path):
    fields = {"width": 600, "height": 400, "padding": 0, "grid": {"size": 50}, "tokenVision": True}
    fields |= {
        "tokens": [{"name": "Cultist", "delta": "x" * 20_000}] * 60,
        "walls": [{"c": [300, 0, 300, 400]}],
    }
    board = read_board(write_json(tmp_path / "scene.json", fields))
    assert named(board, "wall") == {((5, y), (6, y)) for y in range(8)}


def test_a_scene_on_hexes_and_a_programs_own_file_are_refused_by_name(tmp_path):
    with pytest.raises(BadFile, match=r"Foundry scene on hexes.*Universal VTT"):
        read_map(scene(tmp_path, grid={"type": 2}))
    with pytest.raises(BadFile, match=r"Dungeondraft’s own file\. Export it from there as Universal VTT"):
        read_map(write_json(tmp_path / "inn.dungeondraft_map", {}))


def test_a_watabou_dungeon_is_two_cellars_and_a_door():
    board = read_board(CASES / "watabou.json")
    assert floor(board) == {(x, y) for x in (1, 2, 3, 4, 6, 7, 8, 9) for y in range(1, 5)} | {(5, 2)}
    assert board.borders == {((4, 2), (5, 2)): DOOR}
    assert is_drawn_with_brushes(read_map(CASES / "watabou.json"))


def test_a_dungeons_floor_looks_like_sand_and_is_plain_open_ground():
    path = CASES / "watabou.json"
    shown = [layer.rows[1][1] for layer in read_map(path).layers if getattr(layer, "rows", None)]
    assert [each.tile.properties["terrain"].value for each in shown if each] == ["sand"]
    assert read_board(path)[1, 1] == OPEN


def test_a_rotunda_is_round_and_water_is_shallow(tmp_path):
    fields = {"rects": [{"x": 0, "y": 0, "w": 5, "h": 5, "rotunda": True}], "water": [{"x": 2, "y": 2}]}
    board = read_board(write_json(tmp_path / "round.json", fields))
    assert (len(floor(board)), board.fits((1, 1)), board[3, 3].water) == (21, False, Water.SHALLOW)


def test_a_donjon_square_is_four_cells():
    report = read_board_report(CASES / "donjon.json")
    board, notes = report.board, report.assumptions
    assert (board.width, board.height, len(floor(board))) == (14, 8, 36)
    assert board.borders == {((5, 2), (6, 2)): DOOR, ((5, 3), (6, 3)): DOOR}
    assert "Each square of ten feet is 2 by 2 cells." in notes


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("made-up") / "map.json"


@settings(max_examples=15)
@given(st.lists(st.tuples(*[st.integers(-6, 6)] * 2, *[st.integers(1, 5)] * 2), min_size=1, max_size=6))
def test_any_rooms_become_floor_and_the_starts_are_joined(path, rooms):
    board = read_board(write_json(path, {"rects": [dict(zip("xywh", room, strict=True)) for room in rooms]}))
    cells = {(x + i, y + j) for x, y, w, h in rooms for i in range(w) for j in range(h)}
    left, top = (min(axis) - 1 for axis in zip(*cells, strict=True))
    assert floor(board) == {(x - left, y - top) for x, y in cells}
    starts = [cell for zone in board.zones.values() for cell in zone]
    assert set(starts) <= reached(board, starts[0])


@settings(max_examples=15)
@given(st.lists(st.lists(st.sampled_from([0, 16, 2, 4, 131076]), min_size=5, max_size=5), max_size=5))
def test_any_donjon_cells_become_floor_and_the_starts_are_joined(path, rows):
    rows = [*rows, [2] * 5]
    board = read_board(write_json(path, {"cell_bit": {}, "cells": rows}))
    assert len(floor(board)) == 4 * sum(bits not in (0, 16) for row in rows for bits in row)
    starts = [cell for zone in board.zones.values() for cell in zone]
    assert set(starts) <= reached(board, starts[0], through_doors=True)


@settings(max_examples=15)
@given(st.integers(50, 200), st.sampled_from([0, 0.1, 0.25]), st.integers(1, 9), st.integers(-20, 20))
def test_a_foundry_wall_lies_on_its_line_at_any_size_and_padding(path, size, padding, column, shift):
    margin = {0: 0, 0.1: 1, 0.25: 3}[padding]
    x = (margin + column) * size
    fields = {"width": 10 * size, "height": 10 * size, "padding": padding, "grid": {"size": size}}
    fields |= {"background": {"offsetX": shift}, "walls": [{"c": [x, 0, x, 20 * size]}]}
    assert set(read_board(write_json(path, fields)).borders) == {
        ((column - 1, y), (column, y)) for y in range(10)
    }


ODD_VALUES = [None, True, 0, -1, 2.5, 1e-9, 10**400, 1e6, float("nan"), "", "x", "\0", "\ud800", "é" * 2000]
ODD_VALUES += [[], [[]], [None], [{}], {}, {"x": []}]


def slots(value):
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, list | dict):
            yield from slots(inner)


@pytest.mark.parametrize("name", ["two-rooms.dd2vtt", "foundry-scene.json", "watabou.json", "donjon.json"])
@settings(max_examples=35)
@given(data=st.data())
def test_any_value_anywhere_is_read_or_refused_by_the_files_name(path, name, data):
    fields = json.loads((CASES / name).read_text())
    owner, key = data.draw(st.sampled_from(list(slots(fields))))
    owner[key] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        outcome = read_board(write_json(path, fields)).width > 0
    except BadFile as refusal:
        outcome = str(refusal).startswith(str(path))
    assert outcome
