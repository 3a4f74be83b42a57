"""The game by keyboard alone and by mouse alone, from the title to the aftermath and back."""

import pytest

from game.core.events import Kind
from game.core.questions import Intent, Role
from game.rules import SYSTEMS
from game.ui.battle.aftermath import AftermathScene
from game.ui.menus.title import TitleScene
from tests.ui.hands import Hands
from tests.ui.positions import position

PAIR = {"P": "sword-and-shield", "Q": "archer", "p": "dagger"}


def skirmish(system, **more):
    return Hands.in_battle(position(system, "P . . p\nQ . . .", PAIR, round_limit=4), **more)


def own_turn(hands):
    hands.play_until(lambda: hands.controller.orders.is_turn)
    return hands


def answered(hands):
    return hands.battle.match.runner.timeline.answered


def struck_by_hand(hands):
    return any(e.kind in (Kind.STRIKE, Kind.SHOOT) and e.actor in ("pp", "qq") for e in hands.controller.log)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_battle_by_keyboard_alone(system):
    hands = skirmish(system)
    while hands.question:
        before = answered(hands)
        if hands.controller.orders.is_turn:
            hands.press("n")
            hands.press("return")
        for key in ("space", "g"):
            if answered(hands) == before:
                hands.press(key)
        assert answered(hands) > before
    assert isinstance(hands.app.scene, AftermathScene) and struck_by_hand(hands)
    hands.tab_to("Main menu")
    hands.press("return")
    assert isinstance(hands.app.scene, TitleScene)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_battle_by_mouse_alone_with_the_details_chosen(system):
    hands = skirmish(system)
    hands.click("Choose details")
    while hands.question:
        hands.answer()
    assert isinstance(hands.app.scene, AftermathScene) and struck_by_hand(hands)
    hands.click("Main menu")
    assert isinstance(hands.app.scene, TitleScene)


def test_a_real_die_is_entered_by_mouse_alone():
    hands = skirmish("mythcraft", manual_dice=True)
    for name in ("digit:1", "digit:9", "Erase", "digit:7", "Rolled"):
        hands.click(name)
    assert hands.battle.match.runner.timeline.steps[0].answers[0].value == 17


def test_tab_starts_at_the_actions():
    hands = own_turn(skirmish("mythras"))
    hands.press("tab")
    assert hands.app.inputs.focused.startswith("verb:")


def test_the_key_of_a_greyed_action_says_why_it_is_greyed():
    hands = own_turn(Hands.in_battle(position("mythwatch", "P" + "." * 14 + "p", PAIR)))
    hands.press(hands.app.inputs.spot("verb:attack").key)
    assert hands.controller.orders.vantage.why_not("pp", "attack") in hands.words


def test_the_arrows_go_to_the_other_actions_while_those_are_shown():
    hands = own_turn(skirmish("mythras"))
    on_the_bar = {spot.name for spot in hands.app.inputs.spots}
    hands.press("m")
    hands.press("down")
    first = hands.app.inputs.spot(hands.app.inputs.focused)
    assert first.name not in on_the_bar and first.action


def test_every_tooltip_of_a_sheet_can_be_had_by_key():
    hands, titles = own_turn(skirmish("mythras")), set()
    hands.press("v")
    for _ in range(40):
        hands.press("i")
        titles.add(hands.app.inputs.spot(hands.app.inputs.focused).tip.title)
    assert {part.name for part in hands.controller.view.fighter(hands.question.fighter).sheet.parts} <= titles


def test_a_held_arrow_key_keeps_the_cursor_going():
    hands = own_turn(Hands.in_battle(position("mythwatch", "P" + "." * 14 + "p", PAIR)))
    hands.hold("right")
    for _ in range(8):
        hands.app.update(0.1)
    assert hands.battle.pointer.cursor[0] > 3


def test_the_forecast_tells_of_beldoras_body_part_and_the_key_that_it_names_asks_for_it():
    hands = own_turn(Hands.in_battle(position("beldora", "P p", PAIR)))
    hands.press("n")
    assert "“Aim at which part?” is answered for you. To choose, hold Shift or press B." in hands.words
    hands.press("b")
    hands.press("return")
    assert (hands.question.role, hands.question.kind) == (Role.DETAIL, "part")
    hands.press("1")
    assert hands.question.kind == "damage-type"


def test_a_fighter_who_cannot_afford_to_attack_is_not_promised_an_attack():
    hands = own_turn(
        Hands.in_battle(position("mythcraft", ". . .\nP p .\n. . .", {"P": "spear", "p": "spear"}))
    )
    while hands.question.first(Intent.ATTACK):
        hands.click_cell(hands.question.first(Intent.MOVE).cell)
    orders = hands.controller.orders
    assert orders.question.first(Intent.MOVE)
    assert orders.plan_at((1, 1), "p") is None
    assert "action points" in orders.why_no_plan((1, 1), "p")
