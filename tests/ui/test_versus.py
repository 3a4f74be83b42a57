"""Versus on the screen, from the terms to the end of a series."""

from game.skirmish.versus import read_scorebook
from tests.ui.hands import Hands


def test_a_series_is_drafted_deployed_in_secret_and_scored_across_launches():
    hands = Hands.at_title()
    for name in ("Versus", "system:mythwatch", "purse:300", "name:0"):
        hands.click(name)
    hands.type("Ann")
    hands.click("Begin the draft")
    while not hands.has("To battle"):
        assert hands.text_faults() == []
        hands.press("1")
    for battle in (1, 2):
        assert hands.text_faults() == [] and f"Battle {battle} of 3" in hands.words
        hands.press("return")
        assert hands.controller.handing_over
        hands.click("Nobody is looking")
        loser = hands.battle.match.sides.index(hands.question.side)
        for name in ("Pause", "Concede", "Concede"):
            assert not hands.has("Restart")
            hands.click(name)
        hands.app.quit()
        hands = Hands.at_title()
        for name in ("Versus", "To battle", "Go on"):
            hands.click(name)
        assert read_scorebook().series.winners[-1] == 1 - loser
    assert "Orange wins the series" in hands.words and "0–1 in series, 0–2 in battles" in hands.words
