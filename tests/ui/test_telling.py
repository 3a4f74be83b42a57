"""The recap, the log's folds, and the ways into and out of a battle."""

from dataclasses import replace

import pytest
from pygame import Rect

from game.api import Match
from game.core.events import Event, Kind, Moment
from game.core.questions import Intent
from game.files.lessons import lesson_paths
from game.files.scenario.reader import scenario_paths
from game.files.settings import read_settings
from game.rules import SYSTEMS
from game.ui.battle.aftermath import AftermathScene
from game.ui.lessons.scene import LessonScene
from game.ui.menus.quick_skirmish import QuickSkirmishScene
from game.ui.menus.scenarios import ScenariosScene, next_scenario
from game.ui.panels.log import LogPanel
from game.ui.play.controller import BattleController
from game.ui.play.save_slots import SaveKind
from game.ui.widgets.canvas import Canvas
from tests.ui.hands import Hands
from tests.ui.positions import position
from tests.ui.test_orders import SlowAnimator


def duel(system="mythras", diagram=". P p .", seats=("human", "recruit")):
    return Hands.in_battle(position(system, diagram, {"P": "spear", "p": "spear"}), seats)


def give(hands, intent):
    orders = hands.controller.orders
    hands.controller.give(orders.plan_for(orders.question.first(intent) or orders.suggestion))
    hands.settle()


def concede(hands):
    hands.press("escape")
    hands.click("Concede")
    hands.click("Concede")
    hands.app.scene.update(0.1)
    hands.app.draw()


@pytest.mark.parametrize("system", SYSTEMS)
def test_after_a_skip_the_recap_says_what_the_foe_did(system):
    setup = position(system, "P . . . . . . . . p", {"P": "spear", "p": "spear"})
    controller = BattleController(Match.begin(setup, {"red": "recruit"}, 1), SlowAnimator())
    while controller.recap.title != "Since your last turn":
        if orders := controller.orders:
            controller.give(orders.plan_for(orders.question.first(Intent.PASS) or orders.suggestion))
        assert not controller.match.over
        controller.skip()
        controller.update()
    assert any("P" in clause.who for clause in controller.recap.clauses)
    assert not controller.changed_hands


def test_in_hotseat_a_change_of_hands_in_mid_attack_is_called_out():
    hands = duel(seats=("human",))
    attacker = hands.question.side
    assert "Over to" not in hands.words
    while hands.question.turn or hands.question.side == attacker:
        attacker = hands.question.side
        give(hands, Intent.ATTACK)
    assert f"Over to {hands.controller.player_name(hands.question.side)}" in hands.words
    assert not hands.text_faults()
    while not hands.question.turn:
        give(hands, Intent.PASS)
    assert "Over to" not in hands.words and f"{hands.controller.recap.title}:" in hands.words


def test_the_second_half_of_a_double_click_does_not_answer_for_the_other_player():
    hands = duel(seats=("human",))
    controller = hands.controller
    while not (controller.asked and controller.changed_hands):
        if orders := controller.orders:
            controller.give(orders.plan_for(orders.question.first(Intent.ATTACK) or orders.suggestion))
        controller.skip()
        hands.app.update(0.1)
    hands.app.draw()
    asked, card = hands.question, hands.place_of(f"option:{controller.orders.suggestion.id}")
    hands.click_at(card)
    assert hands.question is asked
    hands.click_at(card)
    assert hands.question is not asked


def test_whoever_has_to_answer_a_shot_is_shown_the_shooter():
    setup = position("mythras", "P . . . . . p", {"P": "archer", "p": "spear"}, opening={"turn": "pp"})
    hands = Hands.in_battle(setup, ("human",))
    assert hands.controller.shooter is None
    give(hands, Intent.ATTACK)
    hands.play_until(lambda: hands.question.fighter == "p" and not hands.question.turn)
    hands.rest()
    assert "Pp" in [placed.label.words for placed in hands.battle.board.labels]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_concession_in_ones_own_turn_is_all_that_is_logged(system):
    match = Match.begin(position(system, ". P p .", {"P": "spear", "p": "spear"}), {}, 1)
    match.advance()
    while not match.question.turn:
        match.answer(match.question.options[0].id)
    assert [event.kind for event in match.concede(match.question.side) if event.text] == [Kind.END]


def test_a_moments_details_are_folded_until_asked_for():
    hands = duel("mythwatch")
    log = [
        Event(Kind.EFFECT, "Pp falls", actor="pp", moment=Moment.FALL),
        Event(Kind.WOUND, "Bruised", target="pp", amount=2, folded=True),
        Event(Kind.STATUS, "Pp is down", actor="pp"),
        Event(Kind.WOUND, "Winded", target="pp", amount=3, folded=True),
    ]
    panel = LogPanel(hands.battle.match.setup)

    def drawn(height=500):
        canvas = Canvas(hands.app.surface, 1, hands.app.inputs, record=True)
        panel.draw(canvas, Rect(0, 0, 320, height), log, hands.controller.view, None)
        return "".join(text.words for text in canvas.texts), canvas.spots

    words, spots = drawn()
    assert "Pp takes 5 in all" in words and "Pp is down" in words and "Bruised" not in words
    next(spot for spot in spots if spot.name == "details:0").action()
    words, _ = drawn()
    assert words.index("Bruised") < words.index("Winded") < words.index("is down")
    assert "Pp falls" in drawn(height=170)[0]


def test_conceding_is_a_defeat_that_is_filed_and_not_remembered_as_won():
    hands = duel("mythwatch")
    concede(hands)
    assert isinstance(hands.app.scene, AftermathScene)
    assert "Defeat" in hands.words and "Blue conceded" in hands.words
    assert read_settings().won == [] and len(list(SaveKind.FINISHED.folder.iterdir())) == 1


def test_restart_begins_the_same_battle_afresh():
    hands = duel("mythwatch")
    give(hands, Intent.PASS)
    before = hands.battle.match
    hands.press("escape")
    hands.click("Restart")
    hands.click("Restart")
    after = hands.battle.match
    assert (after.setup, after.seats) == (before.setup, before.seats) and after.seed != before.seed
    assert not any(answer.by_hand for answer in after.history)


def test_the_aftermath_leads_with_your_own_people_whichever_side_they_are():
    hands = duel("mythwatch", seats=("recruit", "human"))
    concede(hands)
    tops = {text.words: text.ink.top for text in hands.app.canvas.texts}
    assert tops["Your people: Red"] < tops["Blue"] and not hands.text_faults()
    hands.click("Next battle")
    assert isinstance(hands.app.scene, QuickSkirmishScene) and "New to MythWatch?".upper() in hands.words


def test_after_a_scenario_the_next_battle_is_the_next_scenarios_briefing():
    hands = Hands.in_battle(
        replace(position("mythwatch", "P p", {"P": "spear", "p": "spear"}), scenario="market-day")
    )
    concede(hands)
    hands.click("Next battle")
    assert isinstance(hands.app.scene, ScenariosScene) and "MythWatch ·" in hands.words


def test_the_next_scenario_is_one_not_yet_won_and_under_the_same_rules_if_it_can_be():
    paths = scenario_paths()
    kin = [name for name, path in paths.items() if path.parent.name == "mythwatch"]
    assert next_scenario(kin[0], [kin[1]]).stem == kin[2]
    assert next_scenario(kin[-1], []).stem == kin[0]
    assert next_scenario(kin[0], kin).parent.name != "mythwatch"
    assert next_scenario(kin[0], paths) is None


def test_quick_skirmish_briefs_you_under_the_chosen_system_and_its_lesson_leads_to_the_fight():
    hands = Hands()
    hands.app.router.quick_skirmish()
    hands.settle().click("system:mythwatch")
    assert "You lead" in hands.words and "MythWatch ·" in hands.words and not hands.text_faults()
    hands.click("Take the lesson")
    lesson = hands.battle
    assert isinstance(lesson, LessonScene) and lesson.match.setup.rules.id == "mythwatch"
    lesson.tutor.index = len(lesson.tutor.steps) - 1
    hands.settle().click("coach")
    match = hands.battle.match
    assert (match.setup.rules.id, list(match.seats.values())) == ("mythwatch", ["human", "veteran"])
    assert hands.controller.deployment


def test_a_lesson_shows_no_prompt_before_the_card_that_explains_it():
    hands = Hands()
    hands.app.router.lesson(next(path for path in lesson_paths() if "reach" in path.stem))
    while hands.settle().question.turn:
        hands.click("coach")
    assert not hands.battle.wanted and not hands.has("option:no-defense")
    hands.click("coach")
    assert hands.battle.wanted and hands.has("option:no-defense")
