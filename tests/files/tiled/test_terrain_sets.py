"""The names in Tiled's terrain sets, as guesses."""

import json

import pytest

from game.core.map.terrain import Water
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board, read_board_report, read_tileset
from tests.files.tiled.sample_maps import CORPUS, element
from tests.files.tiled.sketches import diagram, drawn, sketch, write_art

CORNERS = {1: "0,1,0,1,0,1,0,1", 2: "0,2,0,2,0,2,0,2", 6: "0,2,0,2,0,2,0,1", 7: "0,2,0,2,0,1,0,1"}
"""Four corners of the first colour; and four, three and two of the second."""


def terrain_set(colours, tiles):
    named = (element("wangcolor", name=name) for name in colours)
    marked = (element("wangtile", tileid=number, wangid=marks) for number, marks in tiles.items())
    return [element("wangsets", element("wangset", *named, *marked, name="Terrains"))]


@pytest.mark.parametrize(
    ("layer", "colour", "expected"),
    [
        ("Ground", "River", ".~~."),
        ("Layer 1", "Cliff", ".##."),
        ("Ground", "Rock", "...."),
        ("Roof", "Water", "...."),
    ],
)
def test_a_tile_is_what_three_of_its_corners_are(tmp_path, layer, colour, expected):
    path = sketch(tmp_path, drawn(layer, "gw12"), tiles=terrain_set(["Grass", colour], CORNERS))
    assert diagram(read_board(path)) == expected


def test_a_set_of_edges_names_each_piece_and_nonsense_in_it_is_passed_over(tmp_path):
    pieces = {6: "0,0,1,0,0,0,0,0", 7: "0x10101010", "x": "1", 999: "1", 8: "9,,"}
    report = read_board_report(sketch(tmp_path, drawn("A", "g123"), tiles=terrain_set(["Wall"], pieces)))
    assert diagram(report.board) == ".#.." and 'by the terrain "Wall"' in report.assumptions[0]


def test_json_has_them_too(tmp_path):
    write_art(tmp_path / "art.png")
    lake = {"name": "Lake", "colors": [{"name": ""}], "wangtiles": [{"tileid": 2, "wangid": [0, 1] * 4}]}
    fields = {"tilewidth": 16, "tileheight": 16, "image": "art.png", "wangsets": [lake]}
    (tmp_path / "art.tsj").write_text(json.dumps(fields))
    assert read_tileset(tmp_path / "art.tsj").tile(2).terrain_name == "Lake"


@pytest.mark.skipif(not CORPUS, reason="SPEARWALL_MAP_CORPUS is not set")
def test_nobody_starts_in_the_river_of_tileds_own_example():
    setup = load_scenario("broken-ford", other_map=CORPUS / "tiled" / "orthogonal-outside.tmx")
    river = {cell for cell, ground in setup.board.terrain.items() if ground.water is Water.DEEP}
    assert river and river.isdisjoint(each.cell for each in setup.entrants)
