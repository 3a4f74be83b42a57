from game.ai import hint
from game.ui import keys
from tests.ui.hands import Hands


def test_the_hint_key_names_the_veterans_choice_and_its_reason_and_gives_no_order():
    hands = Hands.in_battle("mirror-mythcraft")
    question = hands.question
    option, reason = hint(hands.sitting.orders.vantage)
    hands.press(keys.HINT)
    assert hands.app.notice == f"Hint: {option.label}. {reason}"
    assert "Hint:" in hands.words
    assert hands.question is question
    assert not hands.text_faults()
