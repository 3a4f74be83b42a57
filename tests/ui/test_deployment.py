"""Deploying before a battle, by mouse and by keyboard."""

import gc
from dataclasses import replace

import pygame
import pytest

import game
from game.core.setup import Deployment
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from tests.ui.hands import Hands

FIELD = """
title: Field
rules: mythras
diagram: |
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
sides:
  - name: Red
    fighters:
      - {name: Ann, is: huntress, at: [3, 2]}
      - {name: Bo, is: footpad, at: [3, 4]}
  - name: Blue
    fighters:
      - {name: Cy, is: footpad, at: [10, 2]}
"""
PLACES = {"ann": (3, 2), "bo": (3, 4), "cy": (10, 2)}


@pytest.fixture
def field(tmp_path):
    (path := tmp_path / "field.yaml").write_text(FIELD)
    return path


def deploying(scenario, how=Deployment.IN_TURN, **more):
    hands = Hands.in_battle(load_scenario(scenario), deployment=how, **more)
    hands.rest()
    return hands


def shown(hands):
    hands.rest()
    return {name: token.fighter.cell for name, token in hands.battle.board.stage.tokens.items()}


def deployed(hands):
    """The fighters as the first die found them."""
    return {fighter.id: fighter for fighter in hands.battle.match.record().views[1].fighters}


def drag(hands, start, end):
    hands.drag(hands.place_on_map(start), hands.place_on_map(end))


@pytest.mark.parametrize("system", SYSTEMS)
def test_enter_takes_the_scenarios_places(system):
    hands, plain = deploying(f"mirror-{system}"), Hands.in_battle(f"mirror-{system}")
    assert "to deploy" in hands.words and "Drag your fighters" in hands.words
    assert not hands.text_faults()
    hands.press("return")
    assert hands.battle.match.snapshot() == plain.battle.match.snapshot()
    assert hands.controller.orders and "to deploy" not in hands.words


def test_the_mouse_moves_swaps_turns_and_arms(field):
    hands = deploying(field)
    armed = hands.controller.view.fighter("ann").figure
    drag(hands, (3, 2), (1, 1))
    drag(hands, (3, 4), (1, 1))
    assert shown(hands) == PLACES | {"ann": (3, 4), "bo": (1, 1)}
    hands.click_cell((3, 4))
    hands.click_cell((2, 3))
    hands.click_at(hands.place_on_map((2, 0)), pygame.BUTTON_RIGHT)
    hands.click("kit:1")
    hands.click("deployed")
    ann, bo = deployed(hands)["ann"], deployed(hands)["bo"]
    assert (ann.cell, ann.facing, bo.cell) == ((2, 3), 6, (1, 1)) and ann.figure.held != armed.held


def test_the_keyboard_alone_does_the_same(field):
    hands = deploying(field)
    armed = hands.controller.view.fighter("ann").figure
    for key in ("down", "down", "return", "2", "5", "n", "left", "return", "return"):
        hands.press(key)
    ann, bo = deployed(hands)["ann"], deployed(hands)["bo"]
    assert (ann.cell, ann.facing, bo.cell) == ((3, 4), 1, (2, 2)) and ann.figure.held != armed.held


def test_the_figure_and_its_overlays_follow_a_drag_which_escape_calls_off(field):
    hands = deploying(field)
    hands.app.change_settings(overlays=["reach"])
    hands.send(pygame.MOUSEBUTTONDOWN, pos=hands.place_on_map((3, 4)), button=pygame.BUTTON_LEFT)
    hands.point(hands.place_on_map((1, 1)))
    assert shown(hands)["bo"] == (1, 1)
    data = hands.battle.board._frame.data
    assert (2, 1) in data.zones[0].cells and (4, 4) not in data.zones[0].cells
    assert (0, 0) in data.moves and (4, 2) not in data.moves
    hands.press("escape")
    assert shown(hands) == PLACES and hands.app.scene is hands.battle


def test_a_drop_outside_the_zone_says_why_and_a_foe_cannot_be_dragged(field):
    hands = deploying(field)
    drag(hands, (3, 2), (7, 2))
    assert "Ann can stand only on the marked ground" in hands.app.toast
    drag(hands, (10, 2), (2, 2))
    assert shown(hands) == PLACES


def test_changes_can_be_undone_and_reset(field):
    hands = deploying(field)
    drag(hands, (3, 2), (1, 1))
    drag(hands, (3, 4), (2, 5))
    hands.press("z")
    assert shown(hands) == PLACES | {"ann": (1, 1)}
    hands.click("Reset")
    assert shown(hands) == PLACES and "the scenario’s places" in hands.words


def test_a_rider_is_dragged_with_its_mount():
    hands = deploying("cavalry-charge", size=(1600, 900))
    deployment = hands.controller.deployment
    rider, start, goal = deployment.fighter, deployment.place, min(deployment.zone)
    drag(hands, start, goal)
    hands.press("return")
    assert goal in deployed(hands)[rider].cells and deployed(hands)[rider].figure.mount


def test_two_players_deploy_in_turn(field):
    hands = deploying(field, seats=("human",))
    drag(hands, (3, 2), (1, 1))
    hands.press("return")
    assert "Blue to deploy" in hands.words and shown(hands)["ann"] == (1, 1)


def test_in_secret_neither_player_sees_the_others_places_until_both_are_done(field):
    hands = deploying(field, Deployment.SECRET, seats=("human",))
    for start, end in ((3, 2), (1, 1)), ((10, 2), (12, 4)):
        assert hands.controller.handing_over and shown(hands) == PLACES
        hands.press("return")
        assert shown(hands) == PLACES
        drag(hands, start, end)
        hands.press("return")
    assert shown(hands) == PLACES | {"ann": (1, 1), "cy": (12, 4)}


def test_the_menu_offers_secrecy_once_two_people_play():
    hands = Hands.at_title()
    hands.app.router.scenarios()
    assert not hands.settle().has("Deploy in secret")
    for name in ("seat:1", "seat:1:human", "Deploy in secret", "To battle"):
        hands.click(name)
    assert hands.controller.handing_over and hands.question.kind == "deploy"


def test_a_save_from_halfway_through_a_side_is_deployed_afresh(field, tmp_path):
    match = game.start(field, seats={"blue": "recruit"}, deploy=True)
    for _ in range(3):
        match.answer(match.question.options[-1].id)
    match.save(tmp_path / "save.json")
    hands = Hands()
    hands.app.router.saved_battle(tmp_path / "save.json")
    assert shown(hands.settle()) == PLACES
    hands.press("return")
    assert {name: each.cell for name, each in deployed(hands).items()} == PLACES


def test_trying_places_does_not_find_a_hidden_foe(field):
    setup = load_scenario(field)
    lurker = setup.entrants[-1].model_copy(update={"id": "di", "cell": (1, 2), "hidden": True})
    hands = Hands.in_battle(replace(setup, entrants=(*setup.entrants, lurker)), deployment=Deployment.IN_TURN)
    hands.rest()
    for start, end in ((3, 2), (2, 2)), ((2, 2), (1, 2)):
        drag(hands, start, end)
        assert shown(hands) == PLACES | {"ann": end}


@pytest.mark.parametrize("button", ["Watch the replay", "Open in the lab"])
def test_the_pause_menu_works_before_anyone_is_placed(field, button):
    hands = deploying(field)
    hands.press("escape")
    paused = hands.app.scene
    hands.click(button)
    assert hands.app.scene is not paused


def test_the_collector_leaves_an_open_battle_alone(field, monkeypatch):
    monkeypatch.setattr("game.ui.battle.scene.gc", gc)
    gc.unfreeze()
    hands = deploying(field)
    assert gc.get_freeze_count()
    hands.app.quit()
    assert not gc.get_freeze_count()
