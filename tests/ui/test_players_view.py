"""What the players are shown: foes without numbers, a window of their own, and the hand-over screen."""

import re
from dataclasses import replace

import pygame
import pytest

from game.ai import PLAYERS
from game.api import Match
from game.core.questions import Intent
from game.match.record import PlayersView
from game.rules import SYSTEMS
from game.ui.app import Scene, open_app
from game.ui.battle.aftermath import AftermathScene
from game.ui.play.seating import is_private
from game.ui.routes import Routes
from tests.match.test_amendments import begin as game_in
from tests.match.test_secrets import ambush
from tests.ui.hands import Hands
from tests.ui.positions import position

DUEL = {"P": "spear", "p": "sword-and-shield"}


def opened(match):
    hands = Hands()
    hands.app.router.battle(match)
    return hands.settle()


def give(hands, intent):
    orders = hands.controller.orders
    hands.controller.give(orders.plan_for(orders.question.first(intent) or orders.suggestion))
    hands.settle()


def second_words(hands):
    second = hands.app.second
    second.update(0.1)
    if second.scene.battle:
        second.scene.battle.board.skip()
    second.update(0.1)
    second.draw()
    return " ".join(text.words for text in second.canvas.texts)


@pytest.mark.usefixtures("panels_only")
@pytest.mark.parametrize("system", SYSTEMS)
def test_with_numbers_hidden_no_panel_or_tooltip_has_odds(system):
    match = Match.begin(position(system, "P p", DUEL), {"red": "recruit"}, 1)
    match.players_view = PlayersView(hides_numbers=True)
    hands = opened(match)
    hands.app.change_settings(log=True, sheet=True)
    for _ in range(5):
        if not hands.question:
            break
        hands.battle.pointer.cursor = hands.controller.view.fighter("p").cell
        hands.app.draw()
        tips = (f"{s.tip.title} {s.tip.body} {s.tip.warning}" for s in hands.app.inputs.spots if s.tip)
        assert "Looks" in hands.words and not re.search(r"\d%", " ".join((hands.words, *tips)))
        assert hands.text_faults() == []
        give(hands, Intent.ATTACK)


@pytest.mark.usefixtures("panels_only")
def test_numbers_are_hidden_and_shown_again_from_the_pause_menu():
    hands = opened(Match.begin(position("mythcraft", "P p", DUEL), {"red": "recruit"}, 1))
    for hidden in (True, False):
        hands.press("escape")
        for name in ("Dice and screens", "Hide the foes’ numbers", "Close", "Resume"):
            hands.click(name)
        assert bool(hands.controller.view.fighter("p").sheet.tracks) is not hidden
        assert ("%" in hands.words) is not hidden


@pytest.mark.usefixtures("panels_only")
def test_the_second_window_follows_the_battle_and_outlives_it():
    hands = opened(Match.begin(ambush("mythras"), {"red": "recruit"}, 1))
    hands.press("escape")
    for name in ("Dice and screens", "Open a window for the players", "Close", "Resume"):
        hands.click(name)
    second, fighter = hands.app.second, hands.question.fighter
    assert hands.question.prompt in second_words(hands)
    move = next(o for o in hands.question.options if o.intent is Intent.MOVE and o.cell)
    hands.controller.give(hands.controller.orders.plan_for(move))
    hidden = [each.name for each in hands.battle.match.battle.fighters.values() if each.hidden]
    assert hidden and not any(name in second_words(hands) for name in hidden)
    assert second.scene.battle.view.fighter(fighter).cell == move.cell
    hands.settle().app.router.title()
    assert "The next battle will show here." in second_words(hands)
    second.handle(pygame.Event(pygame.QUIT))
    assert hands.app.second is None and hands.app.scenes


def test_closing_the_second_window_leaves_the_first_and_closing_the_first_ends_the_game():
    app = open_app(Routes)
    app.push(Scene(app))
    app.scene.draw = lambda canvas: None

    def close(which):
        pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=which.window._window))

    def next_step(seconds):
        seen.append(app.second is not None)
        if len(seen) == 1:
            close(app.second)
        elif not app.second:
            app.router.players_window()
            close(app)
        return True

    seen, app.scene.update = [], next_step
    app.router.players_window()
    app.run()
    assert seen == [True, False] and not app.scenes
    app.close_second()
    app.window.close()


@pytest.mark.usefixtures("panels_only")
def test_between_rivals_the_second_window_keeps_everyones_secrets():
    hands = opened(Match.begin(position("mythus", "P . . p", DUEL), {}, 1))
    hands.app.router.players_window()
    hands.click("Nobody is looking")
    give(hands, Intent.MOVE)
    assert "declares" not in second_words(hands)
    assert not any(fighter.sheet.tracks for fighter in hands.app.second.scene.battle.view.fighters)


@pytest.mark.usefixtures("panels_only")
def test_a_parry_needs_no_hand_over_although_its_side_has_hidden_fighters():
    diagram = "P p . . . . . . . . . . . . . . . . . # q"
    kinds = DUEL | {"q": "archer"}
    setup = position("mythras", diagram, kinds, opening={"turn": "pp"})
    entrants = tuple(each.model_copy(update={"hidden": each.id == "q"}) for each in setup.entrants)
    hands = opened(Match.begin(replace(setup, entrants=entrants), {}, 1))
    while hands.question.side == "blue":
        give(hands, Intent.ATTACK)
    assert not hands.controller.handing_over and "Over to Red" in hands.words
    assert not hands.controller.orders.hint.reason and not hands.controller.orders.hint.plan
    assert "q" not in {fighter.id for fighter in hands.controller.view.fighters}
    while hands.question.fighter != "q":
        assert not hands.controller.handing_over
        give(hands, Intent.PASS)
    assert hands.controller.handing_over


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_question_that_is_asked_in_the_open_names_nobody_hidden(system):
    match, in_the_open = Match.begin(ambush(system), {}, 2), 0
    match.advance()
    for _ in range(40):
        question, hidden = match.question, [f for f in match.battle.fighters.values() if f.hidden]
        if not is_private(match.battle, question):
            words = " ".join((question.prompt, *(f"{o.label} {o.hint}" for o in question.options)))
            assert not any(each.name in words for each in hidden)
            in_the_open += bool(hidden)
        match.answer(match.runner.consult(PLAYERS["recruit"]).id)
    assert in_the_open or system == "mythus"  # There, all of a fighter's first orders are secret.


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_referee_sees_the_hidden_with_no_hand_over_and_the_players_do_not(system, panels_only):
    match = Match.begin(ambush(system), {}, 1)
    match.seat_referee()
    hands = opened(match)
    hands.app.router.players_window()
    for _ in range(3):
        controller = hands.controller
        assert (
            not (controller.handing_over or controller.changed_hands) and len(controller.view.fighters) == 6
        )
        hidden = [fighter for fighter in controller.view.fighters if fighter.hidden]
        hands.battle.pointer.cursor = hidden[0].cell
        hands.app.draw()
        assert hidden[0].name in hands.words
        assert not any(each.name in second_words(hands) for each in hidden)
        give(hands, Intent.PASS)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_aftermath_gives_no_figure_for_a_foe(system):
    def told(hides):
        match.players_view = PlayersView(hides_numbers=hides)
        hands = Hands.at_title()
        hands.app.push(AftermathScene(hands.app, match))
        words = [text.words for text in hands.settle().app.canvas.texts]
        return [each for each in words if re.search(r"\d", re.sub(r"(?i)(round|turn) \d+|^1 \D+$", "", each))]

    match = game_in(system, "A a")
    match.amend("hurt", fighter="a", amount=2)
    match.set_seats({"red": "recruit"})
    match.concede("blue")
    assert told(hides=False) and not told(hides=True)
