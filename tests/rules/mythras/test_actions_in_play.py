"""The shipped scenarios bring up every special effect."""

from collections import Counter

import game
from game.core.questions import Intent
from game.rules.mythras.play.effects.catalogue import EFFECTS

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
    scenarios = ["blood-and-sand", "night-ambush", "the-gauntlet"]
    chosen = Counter()
    for seed in range(MOST_BATTLES_EACH):
        for scenario in scenarios:
            play_curiously(scenario, seed, chosen)
        if set(EFFECTS) <= set(chosen):
            break
    assert (len(EFFECTS), set(EFFECTS) - set(chosen)) == (42, set())
