"""The shipped scenarios bring up every special effect, and are offered every action that they should be."""

import random
from collections import Counter

import pytest

import game
from game.core.questions import Intent
from game.rules.mythras.play.actions.table import ACTIONS, on_offer, why_barred
from game.rules.mythras.play.effects.catalogue import EFFECTS
from tools.recorded_battles import scenarios

MOST_BATTLES_EACH = 60


def play_curiously(scenario, seed, chosen):
    """The advice, except that every attack is parried and the effect picked is the least tried."""
    match = game.start(scenario, seed=seed)
    while (question := match.question) and match.runner.timeline.battle.round <= 3:
        option = match.vantage(question.side).suggest()
        if question.kind == "effect":
            option = min(question.options, key=lambda each: chosen[each.id])
            chosen[option.id] += 1
        elif question.kind == "defense":
            option = question.first(Intent.DEFEND) or option
        match.answer(option.id)


def test_each_of_the_42_effects_is_won_in_a_shipped_scenario():
    scenarios = ["blood-and-sand", "night-ambush", "the-gauntlet", "dragon-at-the-gate"]
    chosen = Counter()
    for seed in range(MOST_BATTLES_EACH):
        for scenario in scenarios:
            play_curiously(scenario, seed, chosen)
        if set(EFFECTS) <= set(chosen):
            break
    assert (len(EFFECTS), set(EFFECTS) - set(chosen)) == (42, set())


@pytest.mark.parametrize("scenario", scenarios("mythras"))
def test_the_short_cut_to_the_offers_leaves_out_nothing(scenario):
    match, rng, compared = game.start(scenario, seed=5), random.Random(5), 0
    while (question := match.question) and compared < 120:
        if question.turn:
            battle = match.runner.timeline.battle
            fighter = battle.fighters[question.fighter]
            everything = [
                o for o in ACTIONS.options(battle, fighter) if not why_barred(battle, fighter, o.verb)
            ]
            assert on_offer(battle, fighter) == everything
            compared += 1
        attacks = [option for option in question.options if option.intent is Intent.ATTACK]
        match.answer(rng.choice(attacks or question.options).id)
    assert compared > 10
