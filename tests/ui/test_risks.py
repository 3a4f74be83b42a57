"""The builder's risks and tuning, and the aftermath that has to agree with them."""

import pytest

from game.ai.simulation import Tally, play_battle
from game.api import Match
from game.core.fighter import Status
from game.core.objectives import Outcome
from game.ui.battle.aftermath import AftermathScene
from tests.skirmish.drafts import draft_of
from tests.skirmish.test_tuning import report
from tests.support.table import setup_from
from tests.ui.hands import Hands
from tests.ui.test_builder import Builder


class Foreground:
    """In place of the background: `play` plays one battle here and now."""

    battles, failed = 4, False

    def __init__(self):
        self.ask(None)

    def ask(self, series, played=None):
        self._series, self._reports = series, list(played.reports if played else ())

    def play(self):
        if self._series and len(self._reports) < self.battles:
            self._reports.append(play_battle(self._series, len(self._reports)))

    @property
    def tally(self):
        return Tally(self._series.seats, list(self._reports)) if self._reports else None

    def close(self):
        self.ask(None)


@pytest.fixture
def outnumbered(monkeypatch):
    """One poor fighter against three wolves."""
    monkeypatch.setattr("game.ui.builder.draft_editor.BackgroundOdds", Foreground)
    monkeypatch.setattr("game.ui.builder.draft_editor.DraftEditor.simulated_seats", ["recruit"] * 2)
    return Builder.holding("mythwatch", "rabble", "wolf wolf wolf")


def wait(hands, until):
    for _ in range(60):
        if until():
            return hands.settle()
        hands.scene.editor.background_odds.play()
        hands.app.update(0.1)
    raise AssertionError("it never ends")


def test_each_fighters_risks_are_shown_with_what_becomes_of_the_helpless(outnumbered):
    hands, editor = outnumbered, outnumbered.scene.editor
    wait(hands, lambda: editor.tally and len(editor.tally.reports) == 4)
    assert "A death in 100% of the battles for Blue" in hands.words
    hands.click("Risks and tuning")
    assert "Rabble 100% 0% 0%" in hands.words
    assert "the helpless are killed, since no foe gives quarter" in hands.words
    assert hands.text_faults() == []


def test_tuning_removes_foes_says_how_near_it_came_and_can_be_undone(outnumbered, monkeypatch):
    monkeypatch.setattr(
        f"{__name__}.play_battle", lambda series, _: report(series.setup, len(series.members("orange")) > 2)
    )
    hands, editor = outnumbered, outnumbered.scene.editor
    editor.edit(draft_of("mythwatch", "ogre", "wolf wolf wolf wolf wolf"))
    for name in ("Risks and tuning", "risk:0.05", "Tune"):
        hands.click(name)
    assert hands.has("Stop")
    hands.press("escape")
    wait(hands, lambda: not editor.is_tuning)
    assert len(editor.draft.teams[1].fighters) <= 2
    assert len(editor.tally.reports) == 4
    hands.click("Risks and tuning")
    assert "in 4 battles), against the 5% wanted" in hands.words
    editor.undo()
    assert (len(editor.draft.teams[1].fighters), editor.tuning) == (5, None)


def test_an_edit_stops_the_tuning(outnumbered):
    for name in ("Risks and tuning", "Tune", "Close", "copy:0"):
        outnumbered.click(name)
    assert outnumbered.scene.editor.tuning is None


@pytest.mark.parametrize(("foe", "fate"), [("wolf", "1 finished off"), ("guard", "1 captured")])
def test_the_aftermath_tells_what_became_of_the_helpless(foe, fate):
    match = Match.begin(setup_from("mythus", "P . a", {"P": "guard", "a": foe}), {"red": "recruit"}, 1)
    match.battle.fighters["pp"].status, match.battle.outcome = Status.DOWN, Outcome(("red",), "")
    hands = Hands.at_title()
    hands.app.push(AftermathScene(hands.app, match))
    assert fate in hands.settle().words
