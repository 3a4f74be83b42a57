"""The battle screen, worked with clicks and keys."""

import pygame
import pytest

from game.core.questions import Intent, Option, Question, Role
from game.rules import SYSTEMS
from game.ui.battle.aftermath import AftermathScene
from game.ui.battle.pause import PauseDialog
from game.ui.panels.common import percent
from game.ui.panels.sheet import _short
from game.ui.play.orders import OrderInput
from tests.ui.hands import Hands
from tests.ui.positions import position, profile_for

DUEL = {"P": "sword-and-shield", "p": "dagger"}
APART = "P" + "." * 14 + "p\n" + "." * 16


def own_turn(hands):
    hands.play_until(lambda: hands.controller.orders and hands.controller.orders.is_turn)
    return hands


def place(hands):
    return hands.controller.view.fighter("pp").cell


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_battle_is_clicked_through_to_the_aftermath_with_all_its_text_in_place(system):
    hands = Hands.in_battle(position(system, "P . . p\n. . . .", DUEL, round_limit=5))
    while hands.question:
        assert hands.text_faults() == []
        hands.answer()
    assert isinstance(hands.app.scene, AftermathScene)
    assert hands.text_faults() == []
    assert any(event.roll for event in hands.controller.log)

    hands.click("Rematch")
    assert not hands.battle.match.over


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_pointing_at_a_foe_shows_its_forecast_with_all_the_text_in_place(size):
    hands = own_turn(Hands.in_battle(position("mythras", "P p", DUEL), size=size))
    hands.point(hands.place_on_map((1, 0)))
    forecast = hands.controller.orders.plan_at((1, 0), "p").forecast
    for chance in (forecast.headline, *forecast.chances):
        assert percent(chance.probability) in hands.words
    assert hands.text_faults() == []


def test_a_move_by_click_is_taken_back_by_undo():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    start = hands.controller.view.fighter("pp").cell
    hands.click_cell((2, 1))
    assert place(hands) == (2, 1)
    hands.press("z")
    assert place(hands) == start


def test_the_keyboard_alone_can_move_a_fighter():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    for key in ("right", "down", "return"):
        hands.press(key)
    assert place(hands) == (1, 1)


def test_dragging_the_map_gives_no_order():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    question, (x, y) = hands.question, hands.place_on_map((2, 1))
    hands.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    hands.point((x + 40, y))
    hands.send(pygame.MOUSEBUTTONUP, pos=(x + 40, y), button=pygame.BUTTON_LEFT)
    assert hands.settle().question is question


def test_a_greyed_action_says_why_when_pointed_at():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    hands.point(hands.place_of("verb:attack"))
    assert hands.controller.orders.vantage.why_not("pp", "attack") in hands.words


def test_escape_drops_a_picked_verb_before_it_pauses():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    hands.click("verb:move")
    assert hands.controller.orders.verb == "move"
    hands.press("escape")
    assert hands.controller.orders.verb is None
    hands.press("escape")
    assert isinstance(hands.app.scene, PauseDialog)


def test_a_reaction_names_the_player_and_offers_standing_orders():
    hands = Hands.in_battle(position("mythras", "P p", DUEL), seats=("human", "human"))
    hands.battle.match.names = {"blue": "Left", "red": "Right"}
    hands.play_until(lambda: hands.question.role is Role.REACTION)
    question = hands.question
    assert hands.battle.match.names[question.side].upper() in hands.words
    hands.click("order:never")
    assert hands.battle.match.runner.orders[question.fighter] == {question.kind: "never"}
    assert hands.question is not question


def test_a_picker_of_25_options_scrolls_and_leaves_the_fighter_in_sight():
    hands = own_turn(Hands.in_battle(position("mythwatch", "P p", DUEL)))
    controller, hint = hands.controller, "A line on what this would do here, long enough to need two."
    options = tuple(Option(f"effect:{n}", f"Effect {n}", Intent.OTHER, hint=hint) for n in range(25))
    orders = controller.orders = OrderInput(controller.orders.vantage, controller.view, ())
    orders.question = Question("effect", "blue", "pp", "Pick an effect", options)
    orders.suggestion, orders.forecast = options[20], lambda option: None
    hands.app.draw()
    hands.rest()
    assert hands.has("option:effect:20")
    assert not hands.has("option:effect:24")
    camera = hands.battle.board.camera
    assert camera.area.collidepoint(camera.point((0, 0)))
    assert camera.area.bottom < hands.place_of("option:effect:20")[1]

    hands.point(hands.place_of("option:effect:20"))
    hands.send(pygame.MOUSEWHEEL, y=-30)
    hands.app.draw()
    assert hands.has("option:effect:24")
    assert hands.text_faults() == []


def test_the_turn_strip_pages_through_forty_fighters():
    army = {"is": profile_for("mythwatch", "spear"), "count": 20}
    sides = [{"name": "Blue", "fighters": [army]}, {"name": "Red", "fighters": [army]}]
    setup = position("mythwatch", "\n".join(["." * 30] * 14), {}, sides=sides)
    hands = Hands.in_battle(setup, seats=("human", "human"))
    while not hands.has("_slot:39"):
        assert hands.text_faults() == []
        hands.click("Later turns")
    assert not hands.has("_slot:0")


def test_a_real_die_is_typed_in_and_an_impossible_total_is_refused():
    hands = Hands.in_battle(position("mythcraft", "P p", DUEL), manual_dice=True)
    question = hands.question
    assert question.dice == "1d20"
    hands.type("21")
    hands.press("return")
    assert hands.question is question
    hands.press("backspace")
    hands.press("return")
    assert hands.battle.match.runner.timeline.steps[0].answers[0].value == 2


def test_a_battle_that_is_left_comes_back_with_continue():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    hands.click_cell((2, 1))
    left = hands.battle.match.snapshot()
    hands.press("escape")
    hands.click("Main menu")
    hands.click("Continue")
    assert hands.battle.match.snapshot() == left


def test_an_idle_battle_asks_for_no_more_frames():
    hands = own_turn(Hands.in_battle(position("mythwatch", APART, DUEL)))
    hands.rest()
    assert not hands.app.update(0.1)


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_no_panel_hides_the_archer_or_the_mark_while_the_mark_decides():
    diagram = "\n".join(["P" + "." * 24 + "p", *["." * 26] * 8])
    hands = Hands.in_battle(position("mythras", diagram, {"P": "sword-and-shield", "p": "archer"}))
    while hands.question.role is not Role.REACTION:
        hands.press("space")
    hands.rest()
    camera = hands.battle.board.camera
    assert all(camera.area.collidepoint(camera.point(f.cell)) for f in hands.controller.view.fighters)


def test_the_camera_comes_closer_for_a_melee_than_for_a_shot():
    diagram = "\n".join([*["." * 20] * 5, "P p . . . . . . . . . . q . . . . . . .", *["." * 20] * 5])
    sizes = []
    for foes in (diagram, diagram.replace("p", ".")):
        letters = {letter: "spear" for letter in "Ppq" if letter in foes}
        hands = own_turn(Hands.in_battle(position("mythwatch", foes, letters), seats=("human", "human")))
        hands.play_until(lambda hands=hands: hands.question.fighter == "pp")
        hands.rest()
        sizes.append(hands.battle.board.camera.cell_pixels)
    assert sizes[0] > 1.25 * sizes[1]


def test_twin_limbs_are_labelled_on_one_row():
    hands = Hands.in_battle(position("mythras", APART, DUEL), seats=("human", "human"))
    hands.press("v")
    rows = {spot.tip.title.lower(): spot.rect.y for spot in hands.app.inputs.spots if spot.tip}
    assert rows["head"] < rows["right arm"] == rows["left arm"] < rows["right leg"] == rows["left leg"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_forecast_names_its_target(system):
    hands = Hands.in_battle(position(system, "Pp", {"P": "spear", "p": "spear"}), seats=("human", "recruit"))
    own_turn(hands).rest()
    foe = hands.controller.view.fighter("p")
    hands.point(hands.place_on_map(foe.cell))
    header = pygame.Rect(956, 12, 312, 80)
    assert foe.name in " ".join(t.words for t in hands.app.canvas.texts if header.contains(t.ink)).split()


def test_an_abbreviation_on_the_sheet_opens_its_rule():
    hands = own_turn(Hands.in_battle(position("mythus", APART, DUEL)))
    hands.press("v")
    line = next(t.ink for t in hands.app.canvas.texts if "(BAC)" in t.words)
    hands.click(
        next(s.name for s in hands.app.inputs.spots if "term:" in s.name and line.colliderect(s.rect))
    )
    assert hands.app.scene.caption == "Rules"


@pytest.mark.parametrize("system", ["mythras", "mythus"])
def test_a_click_on_a_far_foe_from_the_thick_of_a_fight_says_why_nothing_happens(system):
    swords = dict.fromkeys("Ppq", "sword-and-shield")
    hands = Hands.in_battle(position(system, "#.#####\nPp#...q\n###....", swords), seats=("human", "human"))
    hands.play_until(
        lambda: hands.question.fighter == "pp" and hands.controller.orders and hands.controller.orders.is_turn
    )
    question, far = hands.question, hands.controller.view.fighter("q")
    hands.click_cell(far.cell)
    assert hands.question is question and hands.app.toast.startswith(f"{far.name} is out of reach. ")


def test_a_numbered_body_part_is_not_cut_down_to_an_initial():
    assert [_short(name) for name in ("Segment 7", "Right hind leg")] == ["Seg 7", "RH leg"]


def test_the_zoom_that_the_player_sets_lasts_until_every_fighter_is_asked_for():
    diagram = "\n".join(["P" + "." * 48 + "p", *["." * 50] * 8])
    bows = dict.fromkeys("Pp", "archer")
    hands = Hands.in_battle(position("mythras", diagram, bows), seats=("human", "human"))
    hands.rest()
    camera = hands.battle.board.camera
    for _ in range(6):
        hands.click("Zoom in")
    chosen, first = camera.cell_pixels, hands.question.fighter
    hands.press("space")
    hands.rest()
    second = hands.controller.view.fighter(hands.question.fighter)
    assert second.id != first and camera.area.collidepoint(camera.point(second.cell))
    assert camera.cell_pixels == chosen
    hands.press("h")
    assert camera.cell_pixels < chosen / 2


def test_a_standing_stance_is_picked_from_a_list_that_sends_nobody_to_the_map():
    hands = own_turn(Hands.in_battle(position("mythus", APART, DUEL)))
    hands.click("more")
    hands.click("verb:standing-stance")
    assert "Pick from the list" in hands.words and "on the map" not in hands.words
    hands.click("option:standing-stance:-10")
    assert hands.battle.match.runner.timeline.battle.fighters[hands.question.fighter].standing_stance == -10
