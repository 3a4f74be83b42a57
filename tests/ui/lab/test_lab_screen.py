"""The lab, worked by mouse and key events alone."""

import pygame
import pytest

from game.files.folders import user_folder
from game.files.scenario.reader import load_scenario, scenario_paths
from game.rules import SYSTEMS, ruleset
from game.ui.lab.scene import LabScene
from game.ui.scenes.title import TitleScene
from tests.ui.lab.referee import Explainer


@pytest.fixture
def referee():
    return Explainer.in_lab()


def labels(referee, pane=0):
    return [placed.label.words for placed in referee.lab.handling.panes[pane].field.labels]


@pytest.mark.parametrize(
    ("rules", "size"), [*((each, (1280, 720)) for each in SYSTEMS), ("mythras", (1600, 900))]
)
def test_every_page_is_free_of_clipped_and_overlapping_text(rules, size):
    referee = Explainer.in_lab(size, rules=ruleset(rules))
    for name in ("Swap", f"page:{rules}:odds", "Weapon", "Close", "Fighter", "Close", "Matchups", "Close"):
        referee.click(name)
        assert referee.text_faults() == [], name


def test_the_first_screen_answers_dagger_against_spear(referee):
    assert "Vesk can strike only Aldric’s longspear. Closing works" in referee.words
    assert {"BOOK", "HOUSE RULE", "Range held", "Dagger", "Longspear"} <= {
        t.words for t in referee.app.canvas.texts
    }


def test_the_overlays_follow_a_drag_before_the_button_is_let_go(referee):
    referee.point(start := referee.spot_on((11, 8)))
    referee.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    referee.point(referee.spot_on((10, 8)))
    assert "Aldric holds Vesk at Very Long" not in labels(referee)
    referee.point(end := referee.spot_on((12, 7)))
    assert "Aldric holds Vesk at Very Long" in labels(referee)
    referee.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    referee.press("z")
    assert referee.cell_of("vesk") == (11, 8)


def test_a_fighter_is_moved_armed_and_rated_by_keyboard_alone(referee):
    def tab_to(name):
        for _ in range(60):
            if referee.app.attention.focused != name:
                referee.press("tab")
        referee.press("return")

    for key in ("left", "right", "return", "right", "return"):
        referee.press(key)
    for name, typed in (("Weapon", "halb"), ("Combat style", "83")):
        tab_to(name)
        referee.type(typed)
        referee.press("return")
    assert referee.cell_of("vesk") == (12, 8)
    assert "Vesk can attack Aldric: 83% to hit." in referee.words


def test_the_editor_sets_the_range_the_points_and_the_facing(referee):
    referee.drag((11, 8), (12, 8))
    for _ in range(3):
        referee.click("Range held:less")
    assert "Vesk is inside, at Short" in labels(referee)
    referee.click("edit:aldric")
    for _ in range(3):
        referee.click("Points left:less")
    assert "Aldric has no action points" in referee.words
    for _ in range(4):
        referee.click_at(referee.spot_on((13, 8)), pygame.BUTTON_RIGHT)
    assert "Away" in referee.words


def test_a_painted_wall_is_drawn_and_named_on_the_line_of_sight(referee):
    before = referee.app.surface.get_at(referee.spot_on((12, 5)))
    referee.click("Ground")
    referee.drag((12, 5), (12, 10))
    assert all(referee.position.setup.board[12, y].blocks_sight for y in range(5, 11))
    assert referee.app.surface.get_at(referee.spot_on((12, 5))) != before
    assert "Blocked: wall" in labels(referee)


def test_pointing_at_a_cell_asks_about_it_and_a_click_pins_it(referee):
    referee.point(referee.spot_on((15, 8)))
    assert "If Vesk stood here" in referee.words
    referee.click_at(referee.spot_on((15, 8)))
    referee.point(referee.place_of("Swap"))
    assert "If Vesk stood here" in referee.words


def test_an_ally_joins_and_pointing_at_it_asks_about_that_pair(referee):
    referee.click("Add an ally")
    referee.click("People:Spearman")
    referee.point(referee.spot_on((11, 8)))
    assert "Vesk against Aldric" in referee.words
    referee.point(referee.place_of("Swap"))
    assert "Spearman against Aldric" in referee.words


def test_two_systems_side_by_side_follow_one_drag_on_hexes(referee):
    referee.choose("beside", "beldora")
    referee.click("grid:hex")
    referee.drag((11, 8), (12, 8), pane=1)
    shown = [pane.field.position for pane in referee.lab.handling.panes]
    assert [(each.rules.id, each.setup.board.grid.kind, each.fighters["vesk"].cell) for each in shown] == [
        ("mythras", "hex", (12, 8)),
        ("beldora", "hex", (12, 8)),
    ]
    assert referee.text_faults() == []


def test_a_matchup_hands_the_pair_its_weapons(referee):
    referee.press("m")
    referee.press("up")
    referee.press("right")
    assert "Whip against club" in referee.words
    referee.press("return")
    assert "Vesk holds Aldric at Very Long" in labels(referee)


def test_a_trial_takes_chosen_dice_undoes_them_and_can_be_kept(referee):
    referee.click("Swap")
    referee.click("Try it")
    referee.click("dice:True")
    referee.click_cell((11, 8))
    assert referee.question.dice == "1d100"
    referee.type("99")
    referee.press("return")
    assert any(event.roll for event in referee.sitting.log)
    referee.press("z")
    assert not any(event.roll for event in referee.sitting.log)
    assert referee.text_faults() == []
    referee.click("dice:False")
    assert any(event.roll for event in referee.sitting.log)
    referee.click("Again")
    referee.click("dice:True")
    referee.click_cell((11, 8))
    referee.type("90")
    referee.press("return")
    referee.click("option:no-defense")
    referee.click("Keep this")
    assert referee.position.view.fighter("aldric").sheet.points.now == 2
    assert not (user_folder() / "saves").exists()


def test_playing_on_is_a_battle_against_the_computer(referee):
    referee.click("Play on")
    assert referee.battle.match.seats == {"blue": "human", "orange": "veteran"}
    assert (referee.question.fighter, referee.sitting.view.fighter("vesk").cell) == ("vesk", (11, 8))


def test_the_lab_opens_on_a_battles_position_and_leaves_it_untouched():
    referee = Explainer.in_battle("broken-ford")
    match, before = referee.battle.match, referee.battle.match.snapshot()
    referee.press("escape")
    referee.click("Open in the lab")
    cells = {each.id: each.cell for each in referee.position.fighters.values()}
    assert cells == {each.id: each.cell for each in referee.sitting.view.fighters}
    referee.click("Facing:more")
    referee.press("escape")
    assert not any(isinstance(scene, LabScene) for scene in referee.app.scenes)
    assert match.snapshot() == before


def test_saving_never_replaces_an_earlier_file(referee):
    for way in ("Export a diagram", "Save as a scenario", "Save as a scenario"):
        referee.click("Save")
        referee.click(way)
    picture = pygame.image.load(user_folder() / "diagrams" / "dagger-against-longspear.png")
    assert picture.width > 2000
    assert {"dagger-against-longspear", "dagger-against-longspear-2"} <= scenario_paths().keys()
    assert load_scenario("dagger-against-longspear").opening.turn == "vesk"


def test_the_last_position_is_there_to_open_next_time(referee):
    referee.drag((11, 8), (10, 9))
    referee.press("escape")
    assert isinstance(referee.app.scene, TitleScene)
    again = Explainer.in_lab()
    again.press("o")
    again.click("Positions:Last lab position")
    assert again.cell_of("vesk") == (10, 9)
