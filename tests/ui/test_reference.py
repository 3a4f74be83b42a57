import pygame
import pytest

from game.files.lessons import lesson_paths
from game.files.rulebooks import rulebook
from game.rules import SYSTEMS
from game.ui.reference import open_reference
from game.ui.reference.dialog import ReferenceDialog
from game.ui.reference.page import draw_page
from game.ui.widgets.canvas import Canvas
from tests.ui.hands import Hands
from tests.ui.test_lessons import Pupil


def open_at(hands):
    assert isinstance(hands.app.scene, ReferenceDialog)
    return hands.app.scene.topic.name


def link(hands, name):
    spots = hands.app.inputs.spots
    return next(spot.name for spot in spots if f"term:{name}:" in spot.name and spot.shown)


@pytest.fixture
def at_rules():
    hands = Hands.at_title()
    hands.click("Rules")
    return hands


@pytest.fixture
def asked_to_parry():
    """The log has an attack and a parry in it, and a prompt offers Parry and Evade."""
    pupil = Pupil.taking(lesson_paths()[1])
    pupil.press("return")
    pupil.press("g")
    pupil.press("l")
    return pupil


def test_typing_searches_and_the_arrows_pick_among_the_finds(at_rules):
    at_rules.type("crowded")
    assert open_at(at_rules) == "Weapon reach"
    assert "two or more steps" in at_rules.words and "House rule." in at_rules.words
    at_rules.press("down")
    assert open_at(at_rules) == "Firing into a crowd"
    at_rules.click("Clear")
    assert open_at(at_rules) == "Mythras"


def test_a_search_that_finds_nothing_says_so_and_shows_which_system_has_it(at_rules):
    at_rules.type("Heka")
    assert "The Mythras rules have nothing on “Heka”." in at_rules.words
    assert "Mythus (0)" not in at_rules.words and "Beldora (0)" in at_rules.words
    at_rules.press("down")
    at_rules.click("system:mythus")
    assert open_at(at_rules) == "Castings"


def test_a_link_is_followed_by_keyboard_and_back_returns(at_rules):
    at_rules.type("parry")
    for _ in range(20):
        if not at_rules.app.inputs.focused.startswith("term:Special effects"):
            at_rules.press("tab")
    at_rules.press("return")
    assert open_at(at_rules) == "Special effects"
    assert "Withdraw" not in at_rules.words
    for _ in range(6):
        at_rules.press("page down")
    assert "Withdraw" in at_rules.words
    at_rules.click("Back")
    assert open_at(at_rules) == "Parrying"


def test_a_word_in_the_log_opens_its_rule_and_closing_returns_to_the_battle(asked_to_parry):
    before = asked_to_parry.progress
    asked_to_parry.click(link(asked_to_parry, "Initiative"))
    assert open_at(asked_to_parry) == "Initiative"
    asked_to_parry.press("escape")
    assert asked_to_parry.app.scene is asked_to_parry.battle and asked_to_parry.progress == before


def test_the_book_on_a_prompts_card_opens_its_rule_and_does_not_answer(asked_to_parry):
    before = asked_to_parry.progress
    asked_to_parry.click(link(asked_to_parry, "Evading"))
    assert open_at(asked_to_parry) == "Evading" and asked_to_parry.progress == before


def test_the_key_opens_the_rule_of_the_focused_card_and_lists_the_logs_terms(asked_to_parry):
    for _ in range(40):
        if not (asked_to_parry.app.inputs.focused or "").startswith("option:evade"):
            asked_to_parry.press("tab")
    asked_to_parry.press("f2")
    seen = [open_at(asked_to_parry)]
    while seen[-1] != "Mythras":
        asked_to_parry.press("down")
        seen.append(open_at(asked_to_parry))
    assert seen[0] == "Evading" and {"Initiative", "Attack", "Parrying"} < set(seen)


def test_a_tooltip_names_its_rule_and_a_right_click_opens_it_in_the_battles_system():
    hands = Hands.in_battle("mirror-mythwatch")
    hands.point(hands.place_of("verb:recover"))
    assert "Right-click or F2: Recover in the rules" in hands.words
    hands.click_at(hands.place_of("verb:recover"), pygame.BUTTON_RIGHT)
    assert (hands.app.scene.system, open_at(hands)) == ("mythwatch", "Recover")


def test_a_term_with_no_entry_of_its_own_is_searched_for():
    hands = Hands.at_title()
    open_reference(hands.app, "polearm", "beldora")
    assert (hands.app.scene.query, open_at(hands)) == ("polearm", "Threat range")


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_entry_fits_the_narrowest_page(system):
    hands = Hands(size=(800, 2600))
    for topic in rulebook(system).contents:
        canvas = hands.app.canvas = Canvas(hands.app.surface, 1, hands.app.inputs, record=True)
        draw_page(canvas, topic, 0, 0, 800)
        assert hands.text_faults() == [], topic.name
