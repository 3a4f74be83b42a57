"""The referee's map, and taking things away from the screen."""

import re

import pygame
import pytest

from game.api import Match
from game.cli import main
from game.core.setup import REFEREE
from game.files.folders import user_folder
from game.files.scenario.reader import load_scenario
from game.match.audience import Audience
from game.ui.board import still_of, still_of_map
from game.ui.dialogs.handouts import HandoutsDialog
from game.ui.handouts import draw_coordinates, draw_keyed_map
from tests.exports.tuesday import NAMES, ambush, at_first_turn
from tests.ui.hands import Hands
from tests.ui.test_builder import Builder


def begun(folder, **more):
    return Match.begin(load_scenario(ambush(folder, **more)), {}, 1)


def handouts():
    return {path.name: path for path in (user_folder() / "handouts").iterdir()}


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_each_cell_bears_the_column_and_row_that_a_scenario_gives_it(tmp_path, grid):
    still = still_of(begun(tmp_path, grid=grid))
    texts = draw_coordinates(still).texts
    assert len(texts) == 10 * 5
    for text in texts:
        column, row = still.geometry.cell_at(tuple(pygame.Vector2(text.ink.center) / still.zoom))
        assert text.words == f"{column},{row}"


def test_only_the_referees_key_has_the_hidden_and_those_to_come(tmp_path):
    match = begun(tmp_path)
    whole, public = ([text.words for text in draw_keyed_map(match, who).texts] for who in (REFEREE, None))
    assert {*NAMES, "Lurker", "9,3 · hidden · Them", "8,0 · arrives in round 9 · Them"} <= set(whole)
    assert {*NAMES, "2,1 · Them"} <= set(public) and not {"Lurker", "Latecomer"} & set(public)


def test_render_marks_a_hidden_figure_where_it_stands_for_the_referee_alone(tmp_path):
    pictures = []
    for flag in ("--referee", "--coordinates"):
        assert main(["render", str(ambush(tmp_path)), "-o", str(tmp_path / "map.png"), flag]) == 0
        pictures.append(pygame.image.load(tmp_path / "map.png"))
    size = pictures[0].width // 10

    def differs(x, y):
        return (
            len({pygame.image.tobytes(p.subsurface(x * size, y * size, size, size), "RGB") for p in pictures})
            > 1
        )

    assert differs(9, 3) and not differs(4, 3)


def test_a_bare_map_of_small_tiles_is_enlarged_to_bear_its_coordinates(tmp_path, capsys):
    size = 'width="3" height="2"'
    layer = f'<layer name="ground" {size}><data encoding="csv">0,0,0,0,0,0</data></layer>'
    path = tmp_path / "small.tmx"
    path.write_text(f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">{layer}</map>')
    assert main(["render", str(path), "-o", str(tmp_path / "map.png"), "--coordinates"]) == 0
    assert "192 x 128" in capsys.readouterr().out
    labels = {text.words: text.ink.center for text in draw_coordinates(still_of_map(path).enlarged()).texts}
    assert pygame.Rect(128, 64, 64, 64).collidepoint(labels["2,1"])


def test_the_pause_menu_writes_everything_with_secrets_only_in_the_referees_copy(tmp_path):
    hands = Hands.in_battle(load_scenario(ambush(tmp_path, title="Ambush")))
    ways = ("Log as Markdown", "Log as a web page", "Sheets")
    for name in ("Pause", "Take it away", *ways, "The referee’s copy", *ways, "Map"):
        hands.click(name)
    files = handouts()
    assert len(files) == 7 and pygame.image.load(files.pop("ambush-referee-map.png")).width
    for name, path in files.items():
        assert ("Lurker" in path.read_text("utf-8")) == ("referee" in name), name
    assert "Decoy" not in files["ambush-sheets.html"].read_text("utf-8")


def test_a_battle_that_allows_no_referee_keeps_its_secrets(tmp_path):
    hands = Hands.in_battle(load_scenario(ambush(tmp_path)))
    hands.battle.match.allows_referee = False
    for name in ("Pause", "Take it away"):
        hands.click(name)
    assert hands.has("Map") and not hands.has("The referee’s copy")


def test_the_builder_prints_the_sheets_of_both_sides():
    hands = Builder.holding()
    for name in ("Take it away", "Sheets"):
        hands.click(name)
    (path,) = handouts().values()
    assert "Wolf" in path.read_text("utf-8") and not hands.has("Log as Markdown")
    hands.app.quit()


def test_the_players_copy_from_a_referees_screen_has_neither_secrets_nor_the_foes_numbers(tmp_path):
    match = at_first_turn(tmp_path)
    match.set_seats({"them": "recruit"})
    hands = Hands.at_title()
    hands.app.push(HandoutsDialog(hands.app, match, Audience(REFEREE)))
    for name in ("Log as Markdown", "The referee’s copy", "Log as Markdown"):
        hands.settle().click(name)
    players, referees = (path.read_text("utf-8") for _, path in sorted(handouts().items()))
    assert "Decoy has initiative" in referees and "Lurker" in referees
    assert not re.search(r"Decoy has initiative \d", players) and "Lurker" not in players
