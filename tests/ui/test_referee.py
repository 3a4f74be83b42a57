"""The referee's panel, by mouse and by keys."""

import argparse

import pytest

from game.api import Match
from game.cli import play
from game.core.events import Kind
from game.rules import SYSTEMS
from game.ui.battle.aftermath import AftermathScene
from game.ui.battle.hosted import HostedBattleScene
from game.ui.play.save_slots import SaveKind
from tests.match.test_amendments import begin
from tests.ui.hands import Hands


def at_the_table(system="mythras", seats=None, **scenario):
    match, hands = begin(system, seats=seats, **scenario), Hands()
    match.seat_referee()
    hands.app.router.battle(match)
    hands.settle().press("o")
    return hands, match


def write(hands, field, words):
    hands.click(field)
    for letter in words:
        hands.strike(letter)


def changes(match):
    return [answer.amendment.change for answer in match.history if answer.amendment]


def test_a_player_is_asked_before_becoming_the_referee_and_then_wins_no_crown():
    match, hands = begin("mythwatch", seats={"red": "recruit"}), Hands()
    hands.app.router.battle(match)
    hands.settle().press("o")
    hands.click("Play on")
    assert not match.overruled
    hands.click("Pause")
    hands.click("Referee")
    hands.click("Referee")
    for foe in [f for f in match.battle.fighters.values() if f.side == match.sides[1] and f.fighting]:
        hands.click_cell(foe.cell)
        hands.click("amend:remove")
    assert match.winners == [match.sides[0]]
    assert "The battle is over" in hands.words
    hands.click("Play on")
    assert isinstance(hands.app.scene, AftermathScene)
    assert not hands.app.settings.won


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_page_has_all_its_words_in_place(system):
    hands, _ = at_the_table(system)
    for key in "234567891":
        hands.press(key)
        assert not hands.text_faults()


def test_every_page_makes_its_change_by_mouse():
    hands, match = at_the_table("mythwatch")
    fighters = match.battle.fighters

    def page(title):
        hands.click(f"page:{title}")

    hands.click_cell((6, 2))
    hands.click_cell((5, 0))
    hands.click("amend:hide")
    assert (fighters["b"].cell, fighters["b"].hidden) == ((5, 0), True)
    hands.click("amend:reveal")
    page("Wounds")
    hands.click("amend:hurt")
    hands.click("amend:heal")
    page("Condition")
    hands.click("condition:prone")
    page("Ease")
    hands.click("ease:-2")
    assert fighters["b"].ease == -2
    page("Roll")
    hands.click("Opposed")
    hands.click_cell((2, 1))
    hands.click("amend:roll")
    hands.click("Opposed")
    page("Add")
    write(hands, "Name", "Ulf")
    hands.click_cell((0, 0))
    assert (fighters["ulf"].side, fighters["ulf"].cell) == ("red", (0, 0))
    page("Ground")
    hands.click("terrain:fire")
    hands.click_cell((3, 3))
    assert match.battle.board[3, 3].hazard == "fire"
    page("Light")
    hands.click("light:dark")
    page("Points")
    hands.click_cell((1, 1))
    write(hands, "Note", "Cut")
    hands.click("amend:spend")
    hands.click("restore:points")
    assert changes(match) == [
        *("move", "hide", "reveal", "hurt", "heal", "condition", "ease", "roll"),
        *("add", "ground", "light", "spend", "restore"),
    ]
    assert [e.detail for e in hands.controller.log if e.kind is Kind.REFEREE and e.detail] == ["Cut"]


def test_the_keyboard_alone_picks_moves_hurts_rewinds_and_plays_on():
    hands, match = at_the_table("mythwatch")
    for key in ("n", "right", "return"):
        hands.press(key)
    assert match.battle.fighters["bb"].cell == (1, 3)
    hands.press("2")
    hands.tab_to("Amount")
    hands.strike("3")
    hands.press("tab")
    hands.press("return")
    assert "Referee: Bb is hurt for 3" in [event.text for event in hands.controller.log]
    for key in ("z", "z", "escape"):
        hands.press(key)
    assert (changes(match), hands.question.fighter, hands.has("Rewind")) == ([], "aa", False)


def test_a_wrong_click_says_why_and_a_button_that_cannot_work_is_greyed():
    hands, match = at_the_table()
    hands.click_cell((4, 2))
    assert hands.app.toast == "(4, 2) is blocked: wall."
    hands.press("4")
    assert "note" in hands.app.inputs.spot("amend:spend").tip.warning
    hands.click("amend:spend")
    assert not changes(match)


def test_the_computer_waits_while_the_panel_is_open():
    hands, match = at_the_table(seats={"red": "recruit"})
    for fighter in ("aa", "bb"):
        match.battle.fighters[fighter].points = 1
    hands.press("4")
    while match.question.side == "blue":
        hands.click_cell(match.battle.fighters[match.question.fighter].cell)
        write(hands, "Note", "-")
        hands.click("amend:spend")
    answers = len(match.history)
    hands.rest()
    assert (match.question.side, len(match.history)) == ("red", answers)
    hands.click("Play on")
    assert len(match.history) > answers


def test_the_panel_steps_aside_for_real_dice_and_comes_back():
    hands, match = at_the_table()
    match.manual_dice = True
    hands.press("6")
    hands.click("amend:roll")
    assert not hands.has("Rewind")
    for key in "20":
        hands.strike(key)
    hands.press("return")
    assert hands.has("Rewind")
    assert hands.controller.log[-1].roll.total == 20


def test_the_end_can_be_rewound_and_the_battle_is_autosaved_again():
    hands, match = at_the_table("mythwatch", field="A..a")
    hands.click("amend:remove")
    hands.click("Play on")
    hands.click("See the field")
    hands.press("o")
    hands.click("Rewind")
    hands.click("Play on")
    assert hands.question.fighter == "aa"
    hands.battle.autosave.flush()
    (path,) = SaveKind.AUTO.folder.iterdir()
    assert Match.read(path).snapshot() == match.snapshot()


def test_standing_down_keeps_secrets_again():
    hands, _ = at_the_table(seats={"red": "recruit"})
    hands.click_cell((6, 2))
    hands.click("amend:hide")
    assert "b" in [each.id for each in hands.controller.view.fighters]
    hands.click("Stand down")
    assert "b" not in [each.id for each in hands.controller.view.fighters]


def test_the_replay_shows_the_changes_and_the_new_ground():
    hands, match = at_the_table()
    match.amend("add", side="red", kind="brute", cell=(5, 0), name="Grum")
    match.amend("ground", cell=(3, 3), terrain="wall")
    match.amend("remove", fighter="a")
    hands.app.router.replay(match)
    scene = hands.app.scene

    def colour():
        hands.rest()
        return hands.app.surface.get_at(tuple(map(round, scene.board.camera.point((3, 3)))))

    hands.press("home")
    before = colour()
    while scene.playback.stop < scene.playback.last:
        hands.press("right")
        hands.rest()
    assert colour() != before
    assert {each.id for each in scene.playback.view.fighters} == {"aa", "bb", "b", "grum"}
    assert sum(event.kind is Kind.REFEREE for event in scene.playback.log) == 3


def test_a_hosted_battle_has_no_panel():
    hands = Hands()
    hands.app.push(HostedBattleScene(hands.app, begin("mythwatch"), lambda *_: None))
    hands.settle().press("o")
    assert isinstance(hands.app.scene, HostedBattleScene) and not hands.has("Rewind")
    hands.click("Pause")
    assert not hands.has("Referee")


def test_the_briefing_and_the_command_line_seat_a_referee():
    hands = Hands()
    hands.app.router.scenarios()
    hands.settle().click("Referee")
    hands.click("To battle")
    assert hands.controller.match.refereed
    parser = argparse.ArgumentParser()
    play.add_arguments(parser)
    assert play.match_from(parser.parse_args(["mirror-mythus", "--referee"])).refereed


def test_a_door_and_a_wall_are_put_between_cells_by_clicking_both():
    hands, match = at_the_table("mythwatch")
    for name in ("page:Ground", "where:True"):
        hands.click(name)
    for kind, cells in (("door", [(0, 0), (3, 1), (3, 2)]), ("low-wall", [(2, 2), (2, 1)])):
        hands.click(f"wall:{kind}")
        for cell in cells:
            hands.click_cell(cell)
    for board in (match.battle.board, hands.battle.board.stage.board):
        assert {between: each.name for between, each in board.borders.items()} == {
            ((3, 1), (3, 2)): "door",
            ((2, 1), (2, 2)): "low wall",
        }
    hands.rest()
    assert "becomes low wall" in " ".join(event.text for event in hands.controller.log)
    assert not hands.text_faults()
