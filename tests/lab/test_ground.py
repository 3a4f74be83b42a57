"""Walls, doors and levels in the lab."""

import pytest

from game.core.features import with_doors_drawn
from game.core.map.paths import explore
from game.core.map.terrain import DOOR, OPEN, WALL
from game.files.scenario.reader import load_scenario
from game.lab.answers import about_cell, about_pair
from game.lab.ground import raised, walled
from game.lab.saving import save_position
from game.lab.starting_positions import on_grid
from game.lab.translation import translated
from game.rules import SYSTEMS, ruleset
from tests.lab.positions import GRIDS, opening, terrain

VESK, BETWEEN, ALDRIC = (11, 8), (12, 8), (13, 8)


def penned(grid):
    """Vesk is walled in, with a door on the last side."""
    position = on_grid(opening(), GRIDS[grid])
    *walls, doorway = GRIDS[grid].sides(VESK)
    for other in walls:
        position = walled(position, VESK, other, WALL)
    return walled(position, VESK, doorway, DOOR)


def reasons(position):
    return " ".join(each.text for each in about_pair(position, "vesk", "aldric").reasons)


def test_a_door_replaces_a_wall_swings_when_painted_again_and_is_erased():
    shut = walled(walled(opening(), VESK, BETWEEN, WALL), BETWEEN, VESK, DOOR)
    opened = walled(shut, VESK, BETWEEN, DOOR)
    gone = walled(shut, VESK, BETWEEN, OPEN)
    assert [each.battle.board.between(VESK, BETWEEN) for each in (shut, opened, gone)] == [DOOR, OPEN, OPEN]
    assert [len(each.setup.features) for each in (shut, opened, gone)] == [1, 1, 0]


def test_ground_is_raised_under_an_obstacle_and_an_obstacle_is_painted_on_raised_ground():
    low_wall = terrain("low-wall")
    one = raised(raised(opening().painted(BETWEEN, low_wall), BETWEEN, 1), BETWEEN, 1)
    other = raised(raised(opening(), BETWEEN, 1), BETWEEN, 1)
    assert other.setup.board[BETWEEN] == terrain("height")
    assert (
        one.setup.board[BETWEEN]
        == other.painted(BETWEEN, low_wall).setup.board[BETWEEN]
        == low_wall.at_level(2)
    )
    assert raised(raised(other, BETWEEN, -1), BETWEEN, -1).setup.board[BETWEEN] == OPEN


@pytest.mark.parametrize(("first", "second"), [("square", "hex"), ("hex", "square")])
def test_a_room_stays_closed_and_keeps_its_door_on_another_grid_and_system(first, second):
    moved = translated(on_grid(penned(first), GRIDS[second]), ruleset("beldora"))
    assert set(explore(moved.battle.board, [VESK], 9).costs) == {VESK}
    assert len(explore(moved.setup.board, [VESK], 9).costs) > 9


@pytest.mark.parametrize("grid", GRIDS)
def test_a_saved_position_keeps_walls_doors_and_levels(grid, tmp_path):
    position = raised(penned(grid).painted((3, 3), terrain("fence")), (3, 3), 1)
    save_position(position, path := tmp_path / "pen.yaml", "Pen")
    saved, own = load_scenario(path), position.setup
    assert dict(saved.board.terrain) == dict(own.board.terrain)
    assert (
        with_doors_drawn(saved.board, saved.features).borders
        == with_doors_drawn(own.board, own.features).borders
    )
    assert "level: 1" in path.read_text()


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_answer_names_the_hill_the_wall_and_the_levels(system):
    flat = opening(system)
    hill = flat.painted(BETWEEN, terrain("height"))
    assert "high ground at level 2 blocks the line" in reasons(hill)
    assert "behind the high ground at level 2" in about_cell(hill, "vesk", (14, 8), "aldric").reasons[0].text
    assert "plank wall blocks the line" in reasons(walled(flat, VESK, BETWEEN, terrain("planks")))
    cliff = raised(flat.moved("vesk", BETWEEN).painted(BETWEEN, terrain("height")), BETWEEN, 1)
    assert "3 levels" in reasons(cliff) and "greater" in reasons(cliff)
