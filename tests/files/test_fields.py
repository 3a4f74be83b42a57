"""Generated fields: their checks, their names, and the promise that a seed keeps its map."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from hashlib import blake2b
from itertools import cycle

import pytest

import game
from game.core.map.deployment import middle
from game.core.map.grid import SquareGrid
from game.files.brushes import board_from_diagram
from game.files.cache import trim
from game.files.errors import BadInput
from game.files.fields import GRIDS, LANDS, FieldId, generate
from game.files.fields.checks import faults
from game.files.layouts.layout import Block
from game.files.map_names import find_map, map_name
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board_report
from game.match.stored_setup import StoredBoard

RELEASED = {
    "ford": "79a5e294",
    "forest": "7c49206e",
    "marsh": "c03d6a90",
    "snowy-pass": "a8445c94",
    "village": "72d40608",
    "ruin": "2888a416",
    "cave": "0122797c",
    "shore": "74d7c9ac",
    "moor": "89bcf6f4",
    "castle": "a6e30379",
    "stockade": "5a44103e",
}
"""A digest of each land's boards from seed 1. Users' scenarios depend on them, so they never change."""

ZONES = {
    "west": Block(1, 2, 3, 5),
    "east": Block(21, 2, 3, 5),
    "north": Block(11, 0, 3, 1),
    "south": Block(11, 8, 3, 1),
    "centre": Block(11, 3, 3, 3),
    "west-exit": Block(0, 4),
    "east-exit": Block(24, 4),
}


def digest(land):
    boards = [StoredBoard.of(generate(land, grid, 1).board) for grid in GRIDS]
    facts = [(each.rows, each.zones, each.borders, [kind.name for kind in each.palette]) for each in boards]
    return blake2b(json.dumps(facts).encode(), digest_size=4).hexdigest()


def plain_with(column, symbols):
    """An open field of 25 by 9 cells, with these symbols down one column."""
    board = board_from_diagram(["." * column + each + "." * (24 - column) for each in symbols], SquareGrid())
    return replace(board, zones={name: tuple(block.cells()) for name, block in ZONES.items()})


@pytest.mark.parametrize(("land", "grid"), list(zip(LANDS, cycle(GRIDS))))
def test_a_seed_gives_the_sound_field_that_it_always_gave_and_so_does_its_tiled_map(land, grid):
    assert digest(land) == RELEASED[land]
    field = generate(land, grid, 1)
    report = read_board_report(find_map(field.name))
    read, assumptions = report.board, report.assumptions
    assert (assumptions, list(faults(field.board))) == ((), [])
    assert (read.grid.kind, read.terrain, read.borders) == (grid, field.board.terrain, field.board.borders)
    assert list(read.zones.items()) == list(field.board.zones.items())
    assert list(read.zones)[:2] == ["west", "east"] and read.zones[field.prize] == read.zones["centre"]
    assert all(read.on_edge(cell) for way in ("west-exit", "east-exit") for cell in read.zones[way])


@pytest.mark.parametrize("land", ["castle", "stockade"])
def test_a_fort_is_entered_only_by_two_gates_and_a_postern(land):
    board = generate(land, "square", 1).board
    x, y = middle(board.zones["centre"])
    walls = [cell for cell in board.terrain if board.grid.distance(cell, (x, y)) == 5]
    gaps = [cell for cell in walls if not board[cell].blocks_movement]
    assert sorted(column - x for column, _ in gaps) == [-5, -5, -5, 0, 5, 5, 5]


def test_another_seed_gives_another_field():
    assert generate("ford", "square", 2).board.terrain != generate("ford", "square", 1).board.terrain


@pytest.mark.parametrize(
    ("column", "symbols", "found"),
    [
        (7, ".........", []),
        (2, "..~~~~~..", []),
        (2, "..^^^^^..", ["the starts are not level"]),
        (7, "$$$$$$$$$", ["a side has no way to the centre"]),
        (7, "###...###", ["west has only one way to the centre"]),
        (7, "##.###.##", ["cannot get from west to the centre", "cannot cross the field"]),
        (17, "##.#..#.#", ["cannot get from east to the centre", "cannot cross the field"]),
        (24, "#########", ["east-exit is cut off"]),
    ],
)
def test_the_checks_find_what_spoils_a_field(column, symbols, found):
    said = list(faults(plain_with(column, symbols)))
    assert len(said) == len(found) and all(part in fault for part, fault in zip(found, said, strict=True))


def test_a_side_that_must_wade_two_cells_more_has_an_unfair_start():
    board = plain_with(7, "~" * 9)
    wetter = board.altered({(8, row): board[7, row] for row in range(9)})
    assert list(faults(board)) == []
    assert list(faults(wetter)) == ["the centre is 10 from the west and 8 from the east"]


def test_a_start_needs_firm_ground_for_ten():
    board = plain_with(2, "..~~~~~..")
    assert list(faults(board.altered({(1, 2): board[2, 2]}))) == ["west has no room for 10 on firm ground"]


def test_a_board_needs_neither_numpy_nor_a_screen():
    script = (
        "import sys; from game.files.fields import generate; generate('cave', 'hex', 3);"
        "assert not {'numpy', 'PIL', 'pygame'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_unknown_land_is_refused_with_the_nearest():
    with pytest.raises(BadInput, match='Did you mean "marsh"'):
        generate("marsch")


def test_a_name_leads_to_a_file_and_back():
    assert FieldId.parse("field-snowy-pass-hex-12") == ("snowy-pass", "hex", 12)
    assert [FieldId.parse(name) for name in ("forest", "field-desert-hex-1", "field-ford-hex-1.tmx")] == [
        None
    ] * 3
    assert map_name(find_map("field-ford-hex-1")) == "field-ford-hex-1"


def scenario_on(folder, name):
    sides = "[{name: A, fighters: [{is: spearman, count: 10}]}, {name: B, fighters: [{is: wolf, count: 10}]}]"
    (folder / "raid.yaml").write_text(f"title: Raid\nrules: mythras\nmap: {name}\nsides: {sides}\n")
    return folder / "raid.yaml"


def test_a_scenario_names_a_field_and_ten_a_side_start_in_its_zones(tmp_path):
    setup = load_scenario(scenario_on(tmp_path, "field-village-square-1"))
    assert setup.scenery == "field-village-square-1"
    assert all(
        each.cell in setup.board.zones["west" if each.side == "a" else "east"] for each in setup.entrants
    )
    assert {feature.kind for feature in setup.features} == {"door"}


def test_a_slip_in_a_fields_name_is_told_how_to_mend(tmp_path):
    with pytest.raises(BadInput, match=r'raid.yaml:3.*unknown land "frod". Did you mean "ford"'):
        load_scenario(scenario_on(tmp_path, "field-frod-hex-1"))


def test_a_save_holds_its_field_and_opens_without_the_generator(tmp_path, monkeypatch):
    match = game.start(scenario_on(tmp_path, "field-ruin-hex-1"), seed=1)
    match.save(tmp_path / "save.json")
    generate.cache_clear()
    monkeypatch.delitem(LANDS, "ruin")
    opened = game.load(tmp_path / "save.json")
    assert StoredBoard.of(opened.setup.board) == StoredBoard.of(match.setup.board)


def test_a_cache_keeps_its_newest_files_up_to_the_limit(tmp_path):
    for age, name in enumerate("cadb"):
        (tmp_path / name).write_bytes(bytes(10))
        os.utime(tmp_path / name, (100 - age, 100 - age))
    trim(tmp_path, "*", 25)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "c"]
