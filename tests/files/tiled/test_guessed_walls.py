"""A scenario's places outrank what is only guessed of its map."""

import pytest

from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario
from tests.files.tiled.sample_maps import tile
from tests.files.tiled.sketches import STONE, box, diagram, drawn, shaped, sketch

SCENARIO = """
title: Older than the guesses
rules: mythras
map: {map}
sides:
  - {{name: Us, fighters: [{{is: wolf, at: [1, 0]}}, {{is: wolf, at: [0, 0]}}]}}
  - {{name: Them, fighters: [{{is: goblin, at: [5, 0]}}]}}
"""
SHAPED = [shaped(STONE, box(0, 0, 16, 16))]


def scenario(folder, layer="Props", tiles=(), more=""):
    path = sketch(folder, drawn("Ground", "gggggg"), drawn(layer, " s  s "), tiles=tiles, size=(6, 1))
    (folder / "old.yaml").write_text(SCENARIO.format(map=path.name) + more)
    return load_scenario(folder / "old.yaml")


@pytest.mark.parametrize(("layer", "tiles"), [("Props", SHAPED), ("Collision", ()), ("Buildings", ())])
def test_a_fighter_steps_off_a_guessed_wall_and_not_into_anothers_place(tmp_path, layer, tiles):
    setup = scenario(tmp_path, layer, tiles)
    assert [each.cell for each in setup.entrants] == [(2, 0), (0, 0), (5, 0)]
    assert diagram(setup.board) == ".#..#."
    assert setup.notes == (
        'old.yaml:6: fighter "wolf": the map seems to be solid at (1, 0), so it starts at (2, 0)',
    )


@pytest.mark.parametrize(
    ("tiles", "more"), [([tile(STONE, terrain="wall")], ""), (SHAPED, "terrain: {Props: wall}")]
)
def test_a_stated_wall_is_still_refused(tmp_path, tiles, more):
    with pytest.raises(BadFile, match=r"nobody can stand at \(1, 0\)"):
        scenario(tmp_path, tiles=tiles, more=more)


@pytest.mark.parametrize("more", ["features: [{kind: door, at: [4, 0]}]", "zones: {gate: [4, 0, 1, 1]}"])
def test_a_guessed_wall_gives_way_to_a_feature_or_a_whole_zone(tmp_path, more):
    setup = scenario(tmp_path, tiles=SHAPED, more=more)
    assert diagram(setup.board) == ".#...." and "is made open ground" in setup.notes[0]
