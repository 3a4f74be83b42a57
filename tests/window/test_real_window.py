"""The installed game in a real window, worked with real clicks and keys."""

import pytest

import game
from game.core.questions import Intent
from game.core.setup import Deployment
from game.rules import SYSTEMS
from game.ui.play.save_slots import saved_battles
from tests.ui.hands import Hands
from tests.window.virtual_display import SCREEN, opened

SEED = 3


def test_a_solo_battle_is_fought_from_the_first_click_to_the_aftermath(display, tmp_path):
    # A headless twin of the same size says where things are.
    twin = Hands.in_battle("broken-ford", seed=SEED, size=SCREEN)
    twin.press("h")
    twin.rest()
    mover, area = twin.question.fighter, twin.battle.board.camera.area.inflate(-80, -80)
    goal, place = next(
        (option.cell, place)
        for option in reversed(twin.question.options)
        if option.intent is Intent.MOVE and option.cell
        if area.collidepoint(place := tuple(map(round, twin.battle.board.camera.point(option.cell))))
        if twin.battle.board.pick(place) == (option.cell, None)
    )

    command = ("play", "broken-ford", "--seats", "human,recruit", "--seed", str(SEED))
    with opened(display, tmp_path, *command) as window:
        window.keep_the_places()
        window.xdotool("key", "h", "sleep", 1.5)
        window.click(place)
        window.until(saved_battles, lambda: window.xdotool("key", "f", "sleep", 0.3, "key", "F5"))
        match = game.load(saved_battles()[0])
        assert match.view(match.sides[0]).fighter(mover).cell == goal

        window.fight_to_the_end()


@pytest.mark.parametrize("system", [system for system in SYSTEMS if system != "mythras"])
def test_each_other_systems_mirror_battle_is_played_through(display, tmp_path, system):
    twin = Hands.in_battle(f"mirror-{system}", seed=SEED, size=SCREEN)
    with opened(display, tmp_path, "play", "--rules", system, "--seed", str(SEED)) as window:
        window.keep_the_places()
        titles = window.fight_to_the_end()
        assert any(twin.battle.match.setup.title in title for title in titles)


def test_two_named_players_go_from_the_title_through_a_hotseat_battle(display, tmp_path):
    twin = Hands.at_title(SCREEN)
    with opened(display, tmp_path) as window:

        def click(name):
            window.click(twin.place_of(name))
            twin.click(name)

        window.until(lambda: "New to Spearwall?" in window.title)
        window.xdotool("key", "Escape")
        window.until(lambda: window.title.strip() == "Spearwall")
        click("New battle")
        window.until(lambda: "New battle" in window.title)
        click("seat:1")
        click("seat:1:human")
        for side, name in enumerate(("Left", "Right")):
            click(f"name:{side}")
            window.xdotool("type", name)
        click("To battle")
        window.keep_the_places()

        titles = window.fight_to_the_end()
        assert any("Left to decide" in title for title in titles)
        assert any("Right to decide" in title for title in titles)


def test_two_players_hand_the_screen_over_for_their_secret_declarations(display, tmp_path):
    with opened(
        display, tmp_path, "play", "epee-and-great-sword", "--seats", "human,human", "--seed", "1"
    ) as window:
        window.keep_the_places()
        window.until(lambda: "Hand over" in window.title)
        titles = window.fight_to_the_end()
        assert len({title for title in titles if "Hand over" in title}) == 2


def test_a_fighter_is_dragged_to_its_place_before_the_battle(display, tmp_path):
    twin = Hands.in_battle("broken-ford", seed=SEED, size=SCREEN, deployment=Deployment.IN_TURN)
    twin.rest()
    deployment = twin.controller.deployment
    fighter, goal = deployment.fighter, min(deployment.zone)
    start, end = twin.place_on_map(deployment.place), twin.place_on_map(goal)
    with opened(display, tmp_path, "play", "broken-ford", "--seed", str(SEED)) as window:
        window.until(lambda: "to deploy" in window.title)
        window.xdotool("sleep", 1.5, "mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
        window.keep_the_places()
        window.until(saved_battles)
        assert game.load(saved_battles()[0]).record().views[1].fighter(fighter).cell == goal
