"""The recap, the log's folds, and the ways into and out of a battle."""

import pytest
from pygame import Rect

from game.core.events import Event, Kind, Moment
from game.core.questions import Intent
from game.files.lessons import lesson_paths
from game.files.scenario.reader import scenario_paths
from game.files.settings import read_settings
from game.rules import SYSTEMS, ruleset
from game.ui.battle.aftermath import AftermathScene
from game.ui.lessons.scene import LessonScene
from game.ui.menus.quick_skirmish import QuickSkirmishScene
from game.ui.menus.scenarios import ScenariosScene, next_scenario
from game.ui.panels.log import LogPanel
from game.ui.play.save_slots import SaveKind
from game.ui.widgets.canvas import Canvas
from tests.ui.hands import Hands
from tests.ui.positions import position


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
    hands = duel(system, "P . . . . . . . . p")
    while hands.controller.recap.title != "Since your last turn":
        give(hands, Intent.PASS)
    assert "Since your last turn" in hands.words
    assert any("P" in clause.who for clause in hands.controller.recap.clauses)
    assert not hands.text_faults()


def test_in_hotseat_a_change_of_hands_in_mid_attack_is_called_out():
    hands = duel(seats=("human",))
    attacker = hands.question.side
    assert "Over to" not in hands.words
    while hands.question.turn or hands.question.side == attacker:
        attacker = hands.question.side
        give(hands, Intent.ATTACK)
    assert f"Over to {hands.controller.player_name(hands.question.side)}" in hands.words
    assert not hands.text_faults()


def test_against_the_computer_nobody_is_called_over():
    hands = duel()
    while hands.question.turn:
        give(hands, Intent.PASS)
    assert "Over to" not in hands.words


def test_a_moments_details_are_folded_until_asked_for():
    hands = duel("mythwatch")
    log = [
        Event(Kind.EFFECT, "Pp falls", actor="pp", moment=Moment.FALL),
        Event(Kind.WOUND, "Bruised", target="pp", amount=2, folded=True),
        Event(Kind.STATUS, "Pp is down", actor="pp"),
        Event(Kind.WOUND, "Winded", target="pp", amount=3, folded=True),
    ]
    panel = LogPanel(hands.battle.match.setup)

    def drawn():
        canvas = Canvas(hands.app.surface, 1, hands.app.inputs, record=True)
        panel.draw(canvas, Rect(0, 0, 320, 500), log, hands.controller.view, None)
        return "".join(text.words for text in canvas.texts), canvas.spots

    words, spots = drawn()
    assert "Pp takes 5 in all" in words and "Pp is down" in words and "Bruised" not in words
    next(spot for spot in spots if spot.name == "details:0").action()
    words, _ = drawn()
    assert words.index("Bruised") < words.index("Winded") < words.index("is down")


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
    hands = Hands.in_battle("market-day")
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


def test_quick_skirmish_briefs_you_under_the_system_that_you_choose():
    hands = Hands.at_title()
    hands.click("Quick Skirmish")
    hands.click("system:beldora")
    assert "You lead" in hands.words and not hands.text_faults()
    hands.press("return")
    match = hands.battle.match
    assert (match.setup.rules, list(match.seats.values())) == (ruleset("beldora"), ["human", "veteran"])


def test_quick_skirmishs_lesson_is_that_systems_and_leads_back_to_the_fight():
    hands = Hands.at_title()
    for name in ("Quick Skirmish", "system:mythwatch", "Take the lesson"):
        hands.click(name)
    assert hands.battle.lesson.setup.rules.id == "mythwatch"
    while isinstance(hands.app.scene, LessonScene):
        hands.click("coach")
    assert hands.battle.match.setup.rules.id == "mythwatch" and hands.controller.deployment


def test_a_lesson_shows_no_prompt_before_the_card_that_explains_it():
    hands = Hands()
    hands.app.router.lesson(next(path for path in lesson_paths() if "reach" in path.stem))
    withheld = 0
    while not hands.settle().battle.tutor.finished:
        if not hands.battle.wanted:
            assert not any(spot.name.startswith("option:") for spot in hands.app.inputs.spots)
            withheld += not hands.question.turn
        hands.click("coach")
    assert withheld
