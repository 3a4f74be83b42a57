"""The folded panels: how much of the map they leave, what they list, and where the actions stay."""

from collections import defaultdict

import pygame
import pytest

from game.core.questions import Role
from game.files.settings import read_settings
from game.rules import SYSTEMS, ruleset
from game.ui.board import Overlay, legend_entries
from game.ui.panels.common import percent
from tests.support.table import setup_from
from tests.ui.hands import Hands
from tests.ui.positions import position

pytestmark = pytest.mark.usefixtures("panels_only")

SPEARS = dict.fromkeys("Pp", "spear")
HOTSEAT = ("human", "human")


def covered(hands):
    """The window's pixels that lie under a panel or a button."""
    canvas = hands.app.canvas
    mask = pygame.Mask(canvas.surface.size)
    for place in (canvas.pixels(spot.shown) for spot in canvas.spots if spot.shown):
        mask.draw(pygame.Mask(place.size, fill=True), place.topleft)
    return mask


def clear_share(hands):
    return 1 - covered(hands).count() / (1280 * 720)


def turn_of(hands, fighter):
    """Everyone before it passes."""
    for _ in range(60):
        orders = hands.controller.orders
        if orders and orders.is_turn and orders.question.fighter == fighter:
            return hands
        picks = (
            [o for o in orders.listed if o.target == fighter and not orders.question.fighter]
            if orders
            else []
        )
        if orders and (picks or orders.is_turn):
            hands.click(f"option:{picks[0].id}" if picks else "end-turn")
        else:
            hands.answer()
    raise AssertionError(f"{fighter} never had a turn")


@pytest.mark.parametrize("system", SYSTEMS)
def test_six_foes_are_listed_in_board_order_with_both_chances(system):
    diagram = ". . . . .\n. f . b .\n. e P a .\n. c . d .\n. . . . ."
    setup = position(system, diagram, dict.fromkeys("Pabcdef", "sword-and-shield"))
    hands = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp")
    vantage, canvas = hands.controller.orders.vantage, hands.app.canvas
    rows = sorted((s for s in canvas.spots if s.name.startswith("foe:")), key=lambda spot: spot.rect.y)
    assert [row.name[4:] for row in rows if row.shown == row.rect] == list("fbeacd")
    for row in rows:
        odds = [t.words for t in canvas.texts if row.rect.contains(t.ink) and t.words.endswith("%")]
        pairs = ("pp", row.name[4:]), (row.name[4:], "pp")
        assert odds == [percent(vantage.matchup(*pair).headline.probability) for pair in pairs]
    assert hands.text_faults() == [] and clear_share(hands) >= 0.6


def test_a_foe_under_the_forecasts_usual_place_can_be_pointed_at_and_clicked():
    setup = position(
        "mythras", "\n".join(["." * 30] * 9 + ["." * 14 + "Pp" + "." * 14] + ["." * 30] * 9), SPEARS
    )
    hands = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp")
    hands.rest()
    camera, question, place = hands.battle.board.camera, hands.question, (1100, 300)
    camera.pan(*(pygame.Vector2(place) - camera.point((15, 9))))
    for _ in range(3):
        hands.point(place)
        assert "to hit" in hands.words and hands.app.inputs.hovered is None
    hands.click_at(place)
    assert hands.question is not question


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_archer_at_a_distance_is_shown_with_a_missile_and_no_range(system):
    setup = position(system, "P.....p", {"P": "archer", "p": "sword-and-shield"})
    orders = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp").controller.orders
    (row,) = orders.engagements("pp").foes
    assert "bow" in row.mine.weapon.lower() and row.mine.hit and row.state == "is 6 cells away"
    assert (row.range, row.mine.rung, row.theirs.hit) == (None, None, None)


def test_with_no_foe_near_the_panel_says_so():
    setup = position("mythwatch", "P" + "." * 9 + "p", SPEARS)
    hands = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp")
    assert "No foe in reach" in hands.words and not hands.has("foe:p")


@pytest.mark.parametrize(
    ("key", "pin", "words"),
    [("l", "log", "Combat log"), ("k", "pin_legend", "each"), ("v", "sheet", "Belly")],
)
def test_a_key_pins_a_panel_open_and_that_is_remembered(key, pin, words):
    hands = Hands.in_battle(position("mythras", "P...p", SPEARS), seats=HOTSEAT)
    folded, said = clear_share(hands), hands.words.count(words)
    hands.press(key)
    assert hands.words.count(words) > said and clear_share(hands) < folded and getattr(read_settings(), pin)
    assert all(hands.has(f"overlay:{name}") for name in ("reach", "engagement", "cover"))
    hands.press(key)
    assert clear_share(hands) == folded and not getattr(read_settings(), pin)


def test_every_system_fills_the_eight_slots_and_a_shared_verb_has_one_slot():
    slots = defaultdict(set)
    for verbs in (ruleset(system).play.verbs for system in SYSTEMS):
        taken = sorted(verb.slot for verb in verbs if verb.slot)
        assert taken[:8] == [*range(1, 9)] and len(set(taken)) == len(taken)
        for verb in verbs:
            slots[verb.id].add(verb.slot)
            slots[verb.label].add(verb.slot)
    assert {verb: places for verb, places in slots.items() if len(places) > 1} == {}


def test_an_action_keeps_its_place_and_key_whether_or_not_it_is_on_offer():
    bars = []
    for diagram in ("Pp.......", "P.......p"):
        setup = position("mythras", diagram, SPEARS)
        spots = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp").app.inputs.spots
        bars.append([spot for spot in spots if spot.name.startswith("verb:")])
    near, far = ([(spot.name, spot.key, spot.rect) for spot in bar] for bar in bars)
    assert near == far and [key for _, key, _ in near] == list("12345678")
    assert bars[0][0].action and not bars[1][0].action
    assert all(spot.action or spot.tip.warning for bar in bars for spot in bar)


def test_an_empty_bow_has_a_reload_button_in_plain_sight():
    setup = position("mythras", "P" + "." * 14 + "p", {"P": "archer", "p": "sword-and-shield"})
    hands = turn_of(Hands.in_battle(setup, seats=HOTSEAT), "pp")
    assert "Reload" not in hands.words
    hands.click_cell((15, 0))
    button = next(s for s in turn_of(hands, "pp").app.inputs.spots if s.name.startswith("need:"))
    assert "Reload the" in hands.words
    hands.click(button.name)
    assert any(event.text == "Pp reloads" for event in hands.controller.log)


@pytest.mark.parametrize(
    ("name", "short"), [("Seasoned halberdier 2", "Halberdier 2"), ("Skarre the Tollkeeper", "Skarre")]
)
def test_the_strip_shortens_a_name_to_what_tells_it_from_the_rest(name, short):
    setup = setup_from("mythras", "P.p", {"P": "spearman", "p": {"is": "spearman", "name": name}})
    assert short in Hands.in_battle(setup, seats=HOTSEAT).words


def test_the_strip_lights_whoever_is_asked_out_of_turn():
    hands = turn_of(Hands.in_battle(position("mythras", "Pp", SPEARS), seats=HOTSEAT), "pp")
    hands.click_cell((1, 0))
    hands.play_until(lambda: hands.question.role is Role.REACTION and hands.question.fighter == "p")
    lit = hands.controller.view.order[hands.battle.hud.strip.lit]
    assert lit.fighter == "p" and not lit.current


def test_the_strip_lights_whoever_may_act_first_and_goes_on_lighting_it_while_it_does():
    hands = Hands.in_battle(position("mythras", "Pp", SPEARS, opening={"turn": "p"}), seats=HOTSEAT)

    def lit():
        return hands.controller.view.order[hands.battle.hud.strip.lit].fighter

    hands.press("space")
    assert lit() == "pp"
    hands.click_cell((1, 0))
    assert "Act first" in hands.words and lit() == "p"
    hands.click("option:interrupt")
    assert hands.question.role is Role.ACTION and lit() == "p"


def test_the_round_limit_and_the_way_to_seize_are_on_screen():
    hands = Hands.in_battle("the-tax-collector")
    hands.play_until(lambda: hands.controller.orders)
    assert f"of {hands.battle.match.setup.round_limit}" in (text.words for text in hands.app.canvas.texts)
    assert "pick Seize" in hands.words and "helpless or outnumbered" in hands.words


def test_the_legend_is_whole_beside_a_pinned_sheet():
    hands = Hands.in_battle(position("mythras", "P...p", SPEARS), seats=HOTSEAT)
    hands.app.change_settings(overlays=["reach", "engagement", "cover"], pin_legend=True, sheet=True)
    legend, words = hands.battle.match.setup.rules.overlays.legend, hands.settle().words
    assert all(entry.label in words for each in Overlay for entry in legend_entries(legend, each))
    assert "Belly" in words and hands.text_faults() == []
