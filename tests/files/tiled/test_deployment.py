"""A scenario's sides on somebody else's map."""

import pytest

from game.core.map.paths import explore
from game.core.map.terrain import OPEN
from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario
from tests.files.tiled.sample_maps import (
    CORPUS,
    each_corpus_map,
    layer,
    objects,
    thing,
    tile,
    tileset,
    write_map,
)

TILES = tileset(tile(1, terrain="wall"), tile(2, terrain="deep-water"))


def drawn(folder, diagram, *more):
    rows = [["_.#$".index(symbol) for symbol in row] for row in diagram]
    return write_map(folder, TILES, layer(rows), *more, width=len(rows[0]), height=len(rows))


def deployed(path):
    setup = load_scenario("broken-ford", other_map=path)
    cells = [entrant.cell for entrant in setup.entrants]
    assert len(set(cells)) == len(cells)
    assert all(map(setup.board.fits, cells))
    assert set(cells) <= explore(setup.board, cells[:1], budget=60).costs.keys()
    return setup, cells


@each_corpus_map
def test_the_sides_can_reach_each_other_on_every_corpus_map(name):
    setup, cells = deployed(CORPUS / name)
    assert len(cells) == len(load_scenario("broken-ford").entrants)
    assert "The map has no zone for each side, so they start a few moves apart." in setup.assumptions


def test_a_map_too_small_for_the_fighters_gets_more_ground_and_says_so(tmp_path):
    setup, cells = deployed(drawn(tmp_path, ["..", ".#"]))
    assert len(setup.board.terrain) >= 4 * len(cells)
    assert setup.board[1, 1].blocks_movement
    assert any("open ground is added" in sentence for sentence in setup.assumptions)


def test_the_sides_start_apart_in_the_largest_room(tmp_path):
    setup, cells = deployed(drawn(tmp_path, ["..#" + "." * 16] * 6))
    assert min(x for x, _ in cells) > 2
    first, second = ([e.cell for e in setup.entrants if e.side == side.id] for side in setup.sides)
    assert min(setup.board.grid.distance(a, b) for a in first for b in second) > 4


def test_nobody_starts_in_deep_water_or_where_nothing_is_drawn(tmp_path):
    setup, cells = deployed(drawn(tmp_path, ["." * 6 + "$" * 10 + "_" * 20] * 8))
    assert {setup.board[cell] for cell in cells} == {OPEN}


@pytest.mark.parametrize(("middle", "used"), [(".", True), ("#", False)])
def test_zones_are_used_unless_a_wall_parts_them(tmp_path, middle, used):
    zones = objects(
        *(thing(name=f"at {x}", type="zone", x=x * 16, y=0, width=32, height=80) for x in (0, 19))
    )
    setup, cells = deployed(drawn(tmp_path, ["." * 10 + middle + "." * 10] * 5, zones))
    assert ({x for x, _ in cells} <= {0, 1, 19, 20}) == used
    assert any("start elsewhere" in sentence for sentence in setup.assumptions) != used


def test_a_map_that_is_all_wall_is_refused(tmp_path):
    with pytest.raises(BadFile, match="no open ground"):
        deployed(drawn(tmp_path, ["#" * 8] * 8))
