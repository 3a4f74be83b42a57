"""The lab, worked by mouse and key events alone."""

import pygame
import pytest

from game.files.folders import user_folder
from game.files.scenario.reader import load_scenario, scenario_paths
from game.rules import SYSTEMS, ruleset
from game.ui.lab.scene import LabScene
from game.ui.menus.title import TitleScene
from tests.ui.lab.lab_hands import LabHands


@pytest.fixture
def hands():
    return LabHands.in_lab()


def labels(hands, pane=0):
    return [placed.label.words for placed in hands.lab.map_input.panes[pane].map_view.labels]


@pytest.mark.parametrize(
    ("rules", "size"), [*((each, (1280, 720)) for each in SYSTEMS), ("mythras", (1600, 900))]
)
def test_every_page_is_free_of_clipped_and_overlapping_text(rules, size):
    hands = LabHands.in_lab(size, rules=ruleset(rules))
    for name in ("Swap", f"page:{rules}:odds", "Weapon", "Close", "Fighter", "Close", "Matchups", "Close"):
        hands.click(name)
        assert hands.text_faults() == [], name


def test_the_first_screen_answers_dagger_against_spear(hands):
    assert "Vesk can strike only Aldric’s longspear. Closing works" in hands.words
    assert {"BOOK", "HOUSE RULE", "Range held", "Dagger", "Longspear"} <= {
        t.words for t in hands.app.canvas.texts
    }


def test_the_overlays_follow_a_drag_before_the_button_is_let_go(hands):
    hands.point(start := hands.spot_on((11, 8)))
    hands.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    hands.point(hands.spot_on((10, 8)))
    assert not any("held off" in label for label in labels(hands))
    hands.point(end := hands.spot_on((12, 7)))
    assert "Vesk is held off: near, but not past the longspear" in labels(hands)
    hands.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    hands.press("z")
    assert hands.cell_of("vesk") == (11, 8)


def test_a_fighter_is_moved_armed_and_rated_by_keyboard_alone(hands):
    def tab_to(name):
        for _ in range(60):
            if hands.app.inputs.focused != name:
                hands.press("tab")
        hands.press("return")

    for key in ("left", "right", "return", "right", "return"):
        hands.press(key)
    for name, typed in (("Weapon", "halb"), ("Combat style", "83")):
        tab_to(name)
        hands.type(typed)
        hands.press("return")
    assert hands.cell_of("vesk") == (12, 8)
    assert "Vesk can attack Aldric: 83% to hit." in hands.words


def test_the_editor_sets_the_range_the_points_and_the_facing(hands):
    hands.drag((11, 8), (12, 8))
    for _ in range(3):
        hands.click("Range held:less")
    assert "Vesk is inside Aldric’s longspear" in labels(hands)
    hands.click("edit:aldric")
    for _ in range(3):
        hands.click("Points left:less")
    assert "Aldric has no action points" in hands.words
    for _ in range(4):
        hands.click_at(hands.spot_on((13, 8)), pygame.BUTTON_RIGHT)
    assert "Away" in hands.words


def test_a_painted_wall_is_drawn_and_named_on_the_line_of_sight(hands):
    before = hands.app.surface.get_at(hands.spot_on((12, 5)))
    hands.click("Ground")
    hands.drag((12, 5), (12, 10))
    assert all(hands.position.setup.board[12, y].blocks_sight for y in range(5, 11))
    assert hands.app.surface.get_at(hands.spot_on((12, 5))) != before
    assert "Blocked: wall" in labels(hands)


def test_pointing_at_a_cell_asks_about_it_and_a_click_pins_it(hands):
    hands.point(hands.spot_on((15, 8)))
    assert "If Vesk stood here" in hands.words
    hands.click_at(hands.spot_on((15, 8)))
    hands.point(hands.place_of("Swap"))
    assert "If Vesk stood here" in hands.words


def test_an_ally_joins_and_pointing_at_it_asks_about_that_pair(hands):
    hands.click("Add an ally")
    hands.click("People:Spearman")
    hands.point(hands.spot_on((11, 8)))
    assert "Vesk against Aldric" in hands.words
    hands.point(hands.place_of("Swap"))
    assert "Spearman against Aldric" in hands.words


def test_two_systems_side_by_side_follow_one_drag_on_hexes(hands):
    hands.choose("beside", "beldora")
    hands.click("grid:hex")
    hands.drag((11, 8), (12, 8), pane=1)
    shown = [pane.map_view.position for pane in hands.lab.map_input.panes]
    assert [(each.rules.id, each.setup.board.grid.kind, each.fighters["vesk"].cell) for each in shown] == [
        ("mythras", "hex", (12, 8)),
        ("beldora", "hex", (12, 8)),
    ]
    assert hands.text_faults() == []


def test_a_matchup_hands_the_pair_its_weapons(hands):
    hands.press("m")
    hands.press("up")
    hands.press("right")
    assert "Whip against club" in hands.words
    hands.press("return")
    assert "Aldric is held off" in labels(hands)


def test_a_trial_takes_chosen_dice_undoes_them_and_can_be_kept(hands):
    hands.click("Swap")
    hands.click("Try it")
    hands.click("dice:True")
    hands.click_cell((11, 8))
    assert hands.question.dice == "1d100"
    hands.type("99")
    hands.press("return")
    assert any(event.roll for event in hands.controller.log)
    hands.press("z")
    assert not any(event.roll for event in hands.controller.log)
    assert hands.text_faults() == []
    hands.click("dice:False")
    assert any(event.roll for event in hands.controller.log)
    hands.click("Again")
    hands.click("dice:True")
    hands.click_cell((11, 8))
    hands.type("90")
    hands.press("return")
    hands.click("option:no-defense")
    hands.click("Keep this")
    assert hands.position.view.fighter("aldric").sheet.points.now == 2
    assert not (user_folder() / "saves").exists()


def test_playing_on_is_a_battle_against_the_computer(hands):
    hands.click("Play on")
    assert hands.battle.match.seats == {"blue": "human", "orange": "veteran"}
    assert (hands.question.fighter, hands.controller.view.fighter("vesk").cell) == ("vesk", (11, 8))


def test_the_lab_opens_on_a_battles_position_and_leaves_it_untouched():
    hands = LabHands.in_battle("broken-ford")
    match, before = hands.battle.match, hands.battle.match.snapshot()
    hands.press("escape")
    hands.click("Open in the lab")
    cells = {each.id: each.cell for each in hands.position.fighters.values()}
    assert cells == {each.id: each.cell for each in hands.controller.view.fighters}
    hands.click("Facing:more")
    hands.press("escape")
    assert not any(isinstance(scene, LabScene) for scene in hands.app.scenes)
    assert match.snapshot() == before


def test_saving_never_replaces_an_earlier_file(hands):
    for way in ("Export a diagram", "Save as a scenario", "Save as a scenario"):
        hands.click("Save")
        hands.click(way)
    picture = pygame.image.load(user_folder() / "diagrams" / "dagger-against-longspear.png")
    assert picture.width > 2000
    assert {"dagger-against-longspear", "dagger-against-longspear-2"} <= scenario_paths().keys()
    assert load_scenario("dagger-against-longspear").opening.turn == "vesk"


def test_the_last_position_is_there_to_open_next_time(hands):
    hands.drag((11, 8), (10, 9))
    hands.press("escape")
    assert isinstance(hands.app.scene, TitleScene)
    again = LabHands.in_lab()
    again.press("o")
    again.click("Positions:Last lab position")
    assert again.cell_of("vesk") == (10, 9)
