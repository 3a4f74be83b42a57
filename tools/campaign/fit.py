"""Fits the estimate to the battles of whole runs."""

from __future__ import annotations

import argparse
from dataclasses import fields
from math import exp
from statistics import fmean

import numpy as np

from game.campaign.estimate import Toll
from tools.campaign.runs import ANY_CONTRACT, Line, Trial, complete

_DOUBT = 1.0
"""How far, in log-odds, an enemy or a contract is expected to lie from the rest before any battle is seen."""


def fit(args: argparse.Namespace) -> None:
    trials = [Trial("fair", ANY_CONTRACT, args.seed + each, drawn=False) for each in range(args.runs)]
    samples = [each for line in complete(args.file, trials, args.jobs) for each in line["samples"]]
    if len({each["won"] for each in samples}) < 2:
        raise SystemExit(f"{args.file}: a fit needs battles both won and lost. Add some with --runs.")
    _fit_odds(samples)
    for name, won in (("WON", True), ("LOST", False)):
        fates = [fate for each in samples if each["won"] is won for fate in each["fates"]]
        print(name, Toll(*(round(fmean(toll.name in each for each in fates), 3) for toll in fields(Toll))))


def _fit_odds(samples: list[Line]) -> None:
    """A logistic regression, by Newton's method."""
    kinds = sorted({kind for each in samples for kind in each["kinds"]})
    figures = ("ratio", "arming", "training", "seasoning")
    rows = np.array(
        [
            [*(each[name] for name in figures), 1, *(kind in each["kinds"] for kind in kinds)]
            for each in samples
        ]
    )
    won, weights = np.array([each["won"] for each in samples]), np.zeros(rows.shape[1])
    prior = np.diag([*[0.01] * (len(figures) + 1), *[_DOUBT**-2] * len(kinds)])
    for _ in range(25):
        odds = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * odds * (1 - odds)) @ rows + prior
        weights += np.linalg.solve(curvature, rows.T @ (won - odds) - prior @ weights)
    steepness, errors = weights[0], np.sqrt(np.diag(np.linalg.inv(curvature)))
    _, arming, training, seasoning, even, *offsets = weights / steepness
    print(f"{len(samples)} battles, {won.mean():.0%} won")
    print(f"Brier score {np.mean((odds - won) ** 2):.3f}, against {won.var():.3f} for the mean alone")
    print(f"estimate.py: STEEPNESS {steepness:.1f} ± {errors[0]:.1f}, EVEN {exp(even):.2f}")
    found = zip(("ARMING", "TRAINING", "SEASONING"), (arming, training, -seasoning), errors[1:], strict=False)
    print(
        "strength.py:",
        ", ".join(f"{name} {value:.3f} ± {error / steepness:.3f}" for name, value, error in found),
    )
    for kind, offset in zip(kinds, offsets, strict=True):
        met = [each["won"] for each in samples if kind in each["kinds"]]
        print(f"{kind}: menace {exp(-offset):.2f} (won {sum(met)} of {len(met)})")
