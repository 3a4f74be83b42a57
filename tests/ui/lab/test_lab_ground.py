"""Painting walls, doors and levels by mouse and keyboard."""

import pygame
import pytest

from game.core.map.grid import border
from game.core.map.terrain import DOOR, WALL
from game.files.folders import user_folder
from game.files.tiled import read_board
from tests.ui.lab.lab_hands import LabHands
from tests.ui.lab.test_lab_maps import picture
from tests.ui.lab.test_lab_screen import labels


@pytest.fixture
def hands():
    hands = LabHands.in_lab()
    hands.click("Ground")
    return hands


def between(hands, *cells):
    return tuple(sum((pygame.Vector2(hands.spot_on(cell)) for cell in cells), pygame.Vector2()) / len(cells))


def test_a_drag_along_a_grid_line_paints_just_that_line_and_is_undone_at_once(hands):
    hands.click("brush:wall-edge")
    start, end = between(hands, (11, 6), (12, 7)), between(hands, (11, 9), (12, 10))
    super(LabHands, hands).drag(start, end)
    assert hands.position.setup.board.borders == {((11, y), (12, y)): WALL for y in (7, 8, 9)}
    assert "Blocked: wall" in labels(hands) and hands.text_faults() == []
    hands.press("z")
    assert not hands.position.setup.board.borders


def test_the_keyboard_paints_between_two_cells(hands):
    hands.click("brush:door")
    for key in ("right", "return", "up", "return"):
        hands.press(key)
    assert [door.border for door in hands.position.setup.features] == [((12, 7), (12, 8))]


def test_a_drag_raises_each_cell_once(hands):
    hands.click("brush:raise")
    hands.drag((12, 7), (12, 9), (12, 7))
    hands.drag((12, 8))
    assert [hands.position.setup.board[12, y].elevation for y in range(6, 11)] == [0, 1, 2, 1, 0]
    assert "Blocked: high ground at level 2" in labels(hands)


def test_a_saved_map_keeps_a_door(hands, tmp_path):
    hands.drop(picture(tmp_path / "mill.png"))
    hands.press("return")
    x, y = hands.cell_of("vesk")
    hands.click("brush:door")
    hands.click_at(between(hands, (x, y), (x, y - 1)))
    hands.click("Save")
    hands.click("Save the map")
    (saved,) = (user_folder() / "maps").glob("*.tmx")
    assert read_board(saved).borders == {border((x, y), (x, y - 1)): DOOR}
