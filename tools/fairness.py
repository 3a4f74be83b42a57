"""Measure how fair Quick Skirmish is, or with --fit what its fighters are worth.

The veteran holds both seats. Fitting writes assets/skirmish/worth.yaml, and uses other seeds than measuring.
"""

from __future__ import annotations

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass
from random import Random
from statistics import mean, variance
from typing import Any

from game.ai.simulation import Fate, Series, play_battle
from game.core.ruleset import Ruleset
from game.files.safe_write import as_yaml, write_safely
from game.rules import SYSTEMS, ruleset
from game.skirmish.matchmaking import WORTH, Corrections, balanced, corrections, quick_draft
from game.skirmish.roster import preview_of

SEATS = ("veteran", "veteran")
HEADING = (
    "# Written by tools/fairness.py --fit: what each system's valuation of a fighter is multiplied by.\n"
)
HANDICAP = 0.2
"""Fitting makes one side up to this much stronger, so that it sees both wins and losses."""
STEEPNESS = 5.0
"""The log-odds of a win, for each unit of the logarithm of the ratio of the sides' worth."""
DOUBT = 0.3
"""How far the logarithm of a fighter's worth is thought to lie from its present figure, before any battle."""
STEPS = 300
BATCH = 20

Key = tuple[str, str]
"""The table of worth.yaml, and the fighter's id."""


@dataclass(frozen=True)
class Trial:
    sides: list[list[tuple[Key, float]]]
    """Each fighter, with its worth before this fitting."""
    score: float
    """1 if the heroes won without loss and 0 if their foes did. A narrow win is nearer to a half."""


def trial(rules: Ruleset[Any, Any], seed: int, start: Corrections) -> Trial:
    luck = Random(f"fit/{seed}")
    draft = balanced(quick_draft(luck, rules), 1, luck, math.exp(luck.uniform(-HANDICAP, HANDICAP)))
    setup = draft.setup()
    report, score = play_battle(Series(setup, SEATS, seed), 0), 0.5
    for seat in report.winning_seats:
        standing = mean(
            report.fates[e.id] <= {Fate.WOUNDED} for e in setup.entrants if e.side == draft.ids[seat]
        )
        score += (0.25 + 0.25 * standing) * (-1 if seat else 1)
    sides = []
    for table, team in zip(("heroes", "foes"), draft.teams, strict=True):
        valued = [
            (each.profile.id, preview_of(rules, each, hero=team.heroes).strength) for each in team.fighters
        ]
        sides.append([((table, kind), value * start.of(kind, hero=team.heroes)) for kind, value in valued])
    return Trial(sides, score)


def fit(trials: list[Trial]) -> dict[Key, float]:
    """What to multiply each worth by: logistic regression, with one term that all heroes share."""
    shifts: dict[Key, float] = defaultdict(float)
    shared = 0.0
    for _ in range(STEPS):
        slopes = defaultdict(float, {key: -shift / DOUBT**2 for key, shift in shifts.items()})
        shared_slope = 0.0
        for each in trials:
            sides = [[(key, value * math.exp(shifts[key])) for key, value in side] for side in each.sides]
            totals = [sum(value for _, value in side) for side in sides]
            lead = STEEPNESS * (math.log(totals[0] / totals[1]) + shared)
            surprise = STEEPNESS * (each.score - 1 / (1 + math.exp(-lead)))
            shared_slope += surprise
            for side, total, sign in zip(sides, totals, (1, -1), strict=True):
                for key, value in side:
                    slopes[key] += sign * surprise * value / total
        # No step can overshoot, for this is the most that the slope can change by.
        curvature = 3 * len(trials) * STEEPNESS**2 / 4 + 1 / DOUBT**2
        shared += shared_slope / curvature
        for key, slope in slopes.items():
            shifts[key] += slope / curvature
    return {key: math.exp(shift + shared * (key[0] == "heroes")) for key, shift in shifts.items()}


def refit(rules: Ruleset[Any, Any], battles: int, seed: int) -> None:
    """Each batch is matched by the figures so far, since close fights teach the most."""
    start, trials = corrections(rules), []
    for number in range(battles):
        trials.append(trial(rules, seed + number, start))
        if len(trials) % BATCH and len(trials) < battles:
            continue
        tables = start.model_dump()
        for (table, fighter), factor in sorted(fit(trials).items()):
            tables[table][fighter] = round(start.of(fighter, hero=table == "heroes") * factor, 2)
        systems = {system: corrections(ruleset(system)).model_dump() for system in SYSTEMS}
        write_safely(WORTH, (HEADING + as_yaml(systems | {rules.id: tables})).encode())
        corrections.cache_clear()
    print(f"{rules.title}: fitted to {battles} battles", flush=True)


def measure(rules: Ruleset[Any, Any], fights: int, battles: int) -> str:
    """The spread is that of the fights' true chances: what the dice alone would add is taken off."""
    shares, noise = [], []
    for number in range(fights):
        series = Series(quick_draft(Random(f"measure/{number}"), rules).setup(), SEATS, number)
        winners = [play_battle(series, battle).winning_seats for battle in range(battles)]
        scores = [float(0 in seats) if seats else 0.5 for seats in winners]
        shares.append(mean(scores))
        noise.append(variance(scores) / battles)
    error = 1.96 * math.sqrt(variance(shares) / fights)
    spread = math.sqrt(max(variance(shares) - mean(noise), 0))
    return f"| {rules.title} | {mean(shares):.0%} ± {100 * error:.0f} | {100 * spread:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=list(SYSTEMS))
    parser.add_argument("--fit", type=int, metavar="BATTLES", help="improve the worths with so many battles")
    parser.add_argument("--seed", type=int, default=0, help="for fitting; change it to improve them again")
    parser.add_argument("--fights", type=int, default=30)
    parser.add_argument("--battles", type=int, default=6, help="of each fight")
    args = parser.parse_args()
    for rules in map(ruleset, args.systems):
        if args.fit:
            refit(rules, args.fit, args.seed)
        else:
            print(measure(rules, args.fights, args.battles), flush=True)


if __name__ == "__main__":
    main()
