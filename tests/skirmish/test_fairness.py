"""The fitting behind Quick Skirmish, on made-up battles whose truth is known."""

from random import Random

import pytest

from tools.fairness import STEEPNESS, Trial, fit


def test_fitting_finds_what_fighters_are_really_worth():
    truth = {("heroes", "knight"): 1.8, ("heroes", "page"): 1.2, ("foes", "orc"): 1.0, ("foes", "rat"): 0.7}
    luck, trials = Random(1), []
    for _ in range(300):
        sides = [
            luck.choices([k for k in truth if k[0] == t], k=luck.randint(3, 6)) for t in ("heroes", "foes")
        ]
        ours, theirs = (sum(map(truth.get, side)) for side in sides)
        trials.append(
            Trial([[(key, 1) for key in side] for side in sides], 1 / (1 + (theirs / ours) ** STEEPNESS))
        )
    found = fit(trials)
    assert {key: found[key] / found["foes", "orc"] for key in truth} == pytest.approx(truth, rel=0.1)
