from threading import Event

from game.ai import Hint
from game.api import Match
from game.ui import keys
from game.ui.panels.layout import Layout
from tests.ui.hands import Hands
from tests.ui.positions import position


def test_the_hint_key_names_the_veterans_choice_and_its_reason_and_gives_no_order():
    hands = Hands.in_battle("mirror-mythcraft")
    question = hands.question
    option, reason, plan = hands.controller.match.hint()
    hands.press(keys.HINT)
    assert hands.app.toast == f"Hint: {hands.controller.orders.wording(option)}. {reason}\nThe plan: {plan}"
    assert "Hint:" in hands.words
    assert hands.question is question
    assert not hands.text_faults()


def test_a_hinted_move_is_pointed_out_without_losing_sight_of_the_foe():
    diagram = "\n".join([*["." * 24] * 5, "..P" + "." * 17 + "p...", *["." * 24] * 5])
    hands = Hands.in_battle(position("mythwatch", diagram, {"P": "spear", "p": "spear"}), ("human", "human"))
    hands.rest()
    camera, orders = hands.battle.board.camera, hands.controller.orders
    walks = (o for o in orders.question.options if o.verb == "move" and o.cell and o.cell[1] == 5)
    option = min(walks, key=lambda walk: abs(walk.cell[0] - 11))
    orders.hint = Hint(option, "A reason.", "")
    hands.press(keys.HINT)
    hands.rest()
    assert hands.app.toast.startswith("Hint: Move to the place shown.")
    assert hands.battle.pointer.cursor == option.cell
    assert all(camera.area.collidepoint(camera.point(f.cell)) for f in hands.controller.view.fighters)


def test_the_hint_lies_between_the_two_columns():
    hands = Hands.in_battle("mirror-mythras")
    hands.app.notify("Hint: " + "a long reason, " * 20)
    hands.app.draw()
    middle = Layout.of(hands.app.canvas.rect).middle
    frames = [text.frame for text in hands.app.canvas.texts if "a long reason" in text.words]
    assert frames and all(map(middle.contains, frames))


def test_a_hinted_attack_is_named():
    hands = Hands.in_battle(position("mythwatch", "Pp", {"P": "spear", "p": "spear"}), ("human", "human"))
    option, *_ = hands.controller.match.hint()
    hands.press(keys.HINT)
    assert option.target and hands.app.toast.startswith(f"Hint: {option.label}.")


def test_the_star_the_hint_and_doing_what_is_suggested_are_the_veterans_one_choice():
    hands = Hands.in_battle("storm-the-keep")
    for _ in range(4):
        match, orders = hands.controller.match, hands.controller.orders
        choice, answered = match.suggest(), len(match.history)
        assert hands.controller.starred is choice and orders.hint.option is choice
        hands.press(keys.SUGGESTED)
        assert match.history[answered].value == choice.id


def test_the_window_goes_on_while_the_star_is_worked_out_and_the_question_comes_with_it(monkeypatch):
    hands = Hands.in_battle(position("mythwatch", "P....p", {"P": "spear", "p": "spear"}), ("human", "human"))
    begun, may_end, hint = Event(), Event(), Match.hint

    def slow_hint(match):
        begun.set()
        assert may_end.wait(20), "the window waited for it"
        return hint(match)

    monkeypatch.setattr(Match, "hint", slow_hint)
    controller = hands.controller
    controller.give(controller.orders.plan_for(controller.orders.end_turn))
    while not begun.is_set():
        controller.skip()
        hands.app.update(0.1)
    assert hands.app.update(0.1) and not hands.question
    hands.app.draw()
    may_end.set()
    assert hands.settle().controller.starred is controller.match.suggest()


def test_a_setting_hides_the_stars_and_leaves_the_hint():
    hands = Hands.in_battle(position("mythras", "Pp", {"P": "spear", "p": "spear"}), ("human", "human"))
    while hands.controller.orders.is_turn:
        hands.press(keys.SUGGESTED)
    assert hands.has("_star")
    hands.app.change_settings(stars=False)
    hands.rest()
    assert not hands.has("_star")
    hands.press(keys.HINT)
    assert hands.app.toast.startswith("Hint:")
