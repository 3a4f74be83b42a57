"""What is coming is drawn before it lands, and tells no secret."""

import pygame
import pytest

import game
from game.ai.foresight import foresee
from game.api import Match
from game.core.display.overlays import Omen
from game.core.questions import Role
from game.core.storage import dump
from game.rules import SYSTEMS
from game.rules.mythras.state.fighter import Gait, Task
from game.ui.board import BoardView, OverlayData, OverlayQuery, query_overlays
from game.ui.board.drawing import styles
from game.ui.board.overlays.omens import omen_words
from tests.support.mythras import person, skirmish
from tests.ui.positions import position


def likeliest(vantage, foe):
    return list(foresee(vantage, foe))[-1]


def test_a_runner_can_charge_and_its_path_ends_where_the_spear_reaches():
    fight = skirmish("A.......b", "Ab", A="dagger", b="shortspear")
    assert fight.vantage.omens() == ()
    fight["b"].gait = Gait.RUN
    (omen,) = fight.vantage.omens()
    assert (omen_words(omen, "Bram"), omen.path) == (
        "Bram can charge Aa",
        tuple((x, 0) for x in range(7, 1, -1)),
    )


def test_an_aim_and_a_spell_that_are_under_way_say_will():
    fight = skirmish("A......b.c", "Abc", A="dagger", b="short bow", c=person("dagger", spells=["befuddle"]))
    fight["b"].readiness.aim, fight["c"].readiness.task = "aa", Task("cast-magic:befuddle:aa", 1)
    assert [omen_words(omen, "Foe") for omen in fight.vantage.omens()] == [
        "Foe will shoot Aa",
        "Foe will cast Befuddle on Aa",
    ]


def test_a_hidden_archers_aim_is_not_shown():
    fight = skirmish("A......b", "Ab", A="dagger", b="short bow")
    fight["b"].readiness.aim, fight["b"].hidden = "aa", True
    assert fight.vantage.omens() == ()


def test_a_dragons_cone_is_shown_only_while_it_has_its_fire():
    fight = skirmish("A....b", "Ab", A="dagger", b=person("dagger", breath={"skill": 60, "damage": "2d6"}))
    (omen,) = fight.vantage.omens()
    assert {(x, 0) for x in range(5)} <= set(omen.area) and not omen.under_way
    fight["b"].breath_back_in_round = 3
    assert fight.vantage.omens() == ()


def test_the_ground_that_a_rockslide_will_strike_is_marked_as_harmful():
    match = game.start("falling-abbey", seed=1)
    assert [mark.label for mark in match.vantage(None).view().marks if mark.harmful] == [
        "Rockslide will strike here"
    ]


def at_blues_turn(system, diagram):
    match = Match.begin(position(system, diagram, {"A": "dagger", "b": "dagger"}), {}, seed=3)
    match.runner.advance()
    while not (match.question.side == "blue" and match.question.role is Role.ACTION):
        options = match.question.options
        match.answer(next((o for o in options if o.intent == "pass"), options[0]).id)
    return match


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_foe_next_to_its_only_enemy_would_go_for_it_and_asking_changes_nothing(system):
    match = at_blues_turn(system, ".Ab.")
    vantage, before = match.vantage("blue"), dump(match.runner.timeline.battle)
    omen = likeliest(vantage, "b")
    assert (omen.actor, omen.target, omen.under_way) == ("b", "aa", False)
    assert dump(match.runner.timeline.battle) == before


def test_what_a_foe_has_declared_in_secret_makes_no_difference():
    answers = set()
    for secret in ("attack:aa", "dodge"):
        match = Match.begin(position("mythus", ".Ba.", {"B": "dagger", "a": "dagger"}), {}, seed=3)
        match.runner.advance()
        match.answer(secret.replace("aa", "a"))
        while match.question.side == "blue":
            match.answer(match.question.options[0].id)
        vantage = match.vantage(match.question.side)
        answers.add((likeliest(vantage, "bb"), vantage.omens()))
    assert len(answers) == 1


def test_nothing_is_worked_out_until_the_mouse_has_rested_and_then_only_once():
    match = at_blues_turn("mythras", ".Ab.")
    vantage, board, surface = match.vantage("blue"), BoardView(match.setup), pygame.Surface((300, 80))
    board.show(view := vantage.view())
    query = OverlayQuery("aa", hover_fighter="b", intents=True)
    board.draw(surface, data := query_overlays(vantage, view, query))
    for _ in range(8):
        board.update(1 / 60)
    assert data.likeliest is None
    while board.update(1 / 60):
        board.draw(surface, data)
    assert data.likeliest.target == "aa" and query_overlays(vantage, view, query).likeliest is data.likeliest


def test_a_long_arrow_bears_its_own_words_and_ends_where_the_charge_stops():
    fight = skirmish("..........\nA........b\n..........", "Ab", A="dagger", b="shortspear")
    board = BoardView(fight.battle.setup)
    board.show(fight.vantage.view())
    omen = Omen("b", "charge A", "aa", tuple((x, 1) for x in range(8, 2, -1)))
    board.draw(surface := pygame.Surface(board.camera.geometry.size), OverlayData(omens=(omen,)))
    red = (
        pygame.mask.from_threshold(surface, styles.RED, (4, 4, 4))
        .connected_component()
        .get_bounding_rects()[0]
    )
    assert not board.labels and abs(red.left - board.camera.point((3, 1))[0]) < 6
