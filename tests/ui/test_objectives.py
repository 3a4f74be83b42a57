"""Objectives as a player meets them: on the map, in the panels and in the menu."""

import pytest

from game.core.objectives import KINDS
from game.files.scenario.reader import load_scenario
from game.ui.board import OverlayQuery
from game.ui.board.overlays.objectives import objective_labels
from tests.objectives.field import setup_of
from tests.ui.hands import Hands

LANE = "..........a .A........# ..........#"
FAR_OFF = {"a": {"arrives": 20}}


def use(hands, cell):
    """Click the thing, and then its option if the screen asks."""
    hands.click_cell(cell)
    for spot in list(hands.app.inputs.spots):
        if spot.name.startswith("option:interact"):
            hands.click(spot.name)
            return


def test_a_prize_is_stolen_with_the_mouse():
    setup = setup_of(
        LANE,
        {"kind": "steal", "zone": "door"},
        fields=FAR_OFF,
        zones={"door": [0, 1, 1, 1]},
        features=[{"kind": "prize", "name": "cup", "at": (2, 1)}],
    )
    hands = Hands.in_battle(setup)
    match = hands.battle.match
    assert "Steal the cup" in hands.words and "Nobody has it" in hands.words
    use(hands, (2, 1))
    assert "Aa has it" in hands.words
    hands.click_cell((0, 1))
    use(hands, (0, 1))
    assert match.winners == ["blue"] and "Got away" in hands.words


def test_an_idol_is_broken_with_the_mouse():
    idol = {"kind": "idol", "at": (2, 1), "strength": 1}
    hands = Hands.in_battle(setup_of(LANE, "destroy", fields=FAR_OFF, features=[idol]))
    match = hands.battle.match
    use(hands, (2, 1))
    assert match.winners == ["blue"]


def test_a_click_seizes_a_target_who_is_wanted_alive_rather_than_attacking_it():
    setup = setup_of("..... .Aa.. ..B.b", "kidnap", fields={"b": {"arrives": 20}})
    hands = Hands.in_battle(setup, seats=("human", "human"))
    while hands.question.side != "blue":
        hands.press("space")
    use(hands, (2, 1))
    assert "Held by" in hands.words


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "defeat"])
def test_the_enemy_s_objective_is_shown_too(kind):
    setup = setup_of("....... .A...a. .B...b.", fields={"Red": {"objective": kind}})
    hands = Hands.in_battle(setup, seats=("human", "human"))
    assert setup.sides[1].objective.text in hands.words and not hands.text_faults()


def test_a_hopeless_fight_says_so_before_and_during_the_battle():
    why = load_scenario("out-of-the-deep").sides[0].hopeless
    hands = Hands.at_title()
    for name in ("New battle", "system:MythWatch", "scenario:out-of-the-deep"):
        hands.click(name)
    assert why in hands.words and "for Mythmakers: the veteran" in hands.words and not hands.text_faults()
    assert why in Hands.in_battle("out-of-the-deep").words


def test_ground_that_several_sides_want_says_how_it_stands_for_each():
    hands = Hands.in_battle("the-grand-melee")
    board = hands.battle.board
    words = [
        label.words
        for label in objective_labels(board.camera, board.stage.setup, board.stage.view, OverlayQuery())
    ]
    assert len(words) > 1 and len(set(words)) == len(words)


@pytest.mark.parametrize("way", ["_objective", "Show every fighter"])
def test_an_objective_that_lies_out_of_sight_can_be_brought_into_it(way):
    lane = " ".join(["." * 40, ".A.a" + "." * 36, "." * 40])
    hands = Hands.in_battle(setup_of(lane, {"kind": "escape", "zone": "door"}, zones={"door": [39, 1, 1, 1]}))
    hands.rest()
    camera = hands.battle.board.camera
    assert not camera.area.collidepoint(camera.point((39, 1)))
    hands.click(way)
    hands.rest()
    assert camera.area.collidepoint(camera.point((39, 1)))


def test_allies_are_named_before_and_during_the_battle():
    hands = Hands.at_title()
    for name in ("New battle", "system:Mythus", "scenario:the-grand-melee"):
        hands.click(name)
    assert "Allied with Stag" in hands.words and "Allied with Raven" in hands.words
    hands.click("To battle")
    assert "Allied with Stag" in hands.words and "Allied with Raven" not in hands.words


def test_bonus_goals_are_shown_in_the_battle_and_judged_in_the_aftermath():
    bonus = {"Blue": {"bonus": ["protect", {"kind": "bring-down", "target": "a"}]}}
    idol = {"kind": "idol", "at": (2, 1), "strength": 1}
    hands = Hands.in_battle(setup_of(LANE, "destroy", fields=FAR_OFF | bonus, features=[idol]))
    assert "Bonus: Lose nobody" in hands.words
    use(hands, (2, 1))
    assert "Bonus earned: Lose nobody" in hands.words and "Bonus missed: Bring down A" in hands.words
