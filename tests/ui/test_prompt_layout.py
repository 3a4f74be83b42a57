"""Every kind of question that random play brings up, laid out in the smallest window and the largest."""

import random

import pytest

from game.api import Match
from game.core.questions import Intent, Role
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from tests.ui.hands import Hands

RICHEST = {
    "mythras": ("affair-of-honour", "cavalry-charge"),
    "mythus": ("hold-the-span",),
    "mythcraft": ("falling-abbey",),
    "mythwatch": ("market-day", "mirror-mythwatch"),
    "beldora": ("goblins-in-the-dark",),
}
"""The scenarios that ask the most kinds of question."""


def questions(scenario, seed, most=200):
    """The match at each choice of a battle in which one answer in three is random."""
    rng, match = random.Random(seed), Match.begin(load_scenario(scenario), {}, seed)
    match.runner.advance()
    for _ in range(most):
        if not (question := match.question):
            return
        yield match
        by_verb = {o.verb: o for o in question.options if o.intent is not Intent.GIVE_UP}
        wild = by_verb and rng.random() < 1 / 3
        option = rng.choice(list(by_verb.values())) if wild else match.vantage(question.side).suggest()
        match.answer(option.id)


def faults_of(hands, match):
    """As it is asked; with the other actions shown; and with a forecast."""
    hands.app.router.battle(match.copy())
    hands.settle()
    faults = hands.text_faults()
    if hands.controller.handing_over:
        hands.click("Nobody is looking")
        faults += hands.text_faults()
    for key in ("m", "m", "n") if match.question.role is Role.ACTION else ("tab",):
        hands.press(key)
        faults += hands.text_faults()
    return [f"{match.question.kind}: {fault}" for fault in faults]


@pytest.mark.usefixtures("panels_only")
@pytest.mark.parametrize("system", SYSTEMS)
def test_each_kind_of_question_has_its_text_in_place(system):
    firsts = {}
    for scenario in RICHEST[system]:
        for match in questions(scenario, seed=1):
            if match.question.kind not in firsts:
                firsts[match.question.kind] = match.copy()
    assert len(firsts) >= 3
    for hands in Hands.smallest_and_largest(choose_details=True):
        assert [fault for match in firsts.values() for fault in faults_of(hands, match)] == []
