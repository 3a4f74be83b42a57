"""Learns the master's judgement of Mythus acts from self-play.

python -m tools.learn_judgement --write           play, fit, and write game/ai/search/judgement.yaml
python -m tools.learn_judgement --cache FOLDER    keep each pass there, so that only new passes are played

Both sides draw each act by lot, the likelier the better it seems so far. An act is then credited with how the
chance to win moved in the next few turns, less what the dice did to it. A regression of that credit on how
the act's traits differed from the lot's average gives the weights.
"""

from __future__ import annotations

import argparse
import pickle
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import exp, tanh
from pathlib import Path
from random import Random

import numpy as np

from game.ai.search import judgement
from game.ai.search.candidates import GRACE, to_judge
from game.ai.search.judgement import merit
from game.ai.simulation import cores, pool_of
from game.ai.veteran import plans_for, ranking
from game.core.events import Event, Kind, Result
from game.core.questions import Option, Role
from game.core.rng import Rng
from game.core.tactics import Traits
from game.files.safe_write import as_yaml, write_safely
from game.files.scenario.reader import load_scenario
from game.match.runner import Runner
from game.match.vantage import Vantage
from game.rules.mythus import odds
from game.rules.mythus.play.damage import damage_shift
from game.rules.mythus.state import Battle, Fighter
from game.rules.mythus.tactics.appraisal import measure
from tools.learn_value import scenarios

JUDGEMENT = Path(judgement.__file__).with_name(judgement.JUDGEMENT_FILE)
HEADING = (
    "# Written by tools/learn_judgement.py: what each trait adds to the chance to win, in hundredths.\n"
    "# The traits are in game/rules/mythus/tactics/traits.py and game/ai/search/judgement.py.\n"
)
HABIT = {"veterans_choice": 3.0, "veteran_weighs_it": 1.5, "veterans_shortfall": -1.0, "move": -1.5}
"""The logarithm of each act's odds in the lot, before anything is learned."""
TEMPERATURE, TRUST_IN_HABIT = 0.005, 0.001
"""The merit that counts as 1 of that in the lot, and what 1 of it is believed to be worth at first."""
SPREAD, NOISE = 0.008, 0.11
"""Of a weight before anything is learned, and of one act's credit."""
HINDSIGHT = 0.7
"""How much of each turn's gain is credited to the turn before."""
LAST_ROUND = 18
_STRENGTH, _NUMBERS = 7.0, 1.5
"""What a lead in each adds to the logarithm of the odds to win."""
_UNPARRIED = 0.6
_STRENGTHS: dict[str, dict[str, float]] = {}

Lesson = tuple[Traits, float]
"""How an act's traits differed from the average of its lot, and its credit."""


def chance_to_win(battle: Battle, supposed: Mapping[Fighter, int] | None = None) -> float:
    """The first side's, roughly. `supposed` is the damage that some fighters are taken to have."""
    camp, strength, numbers = battle.setup.camps[battle.setup.sides[0].id], [0.0, 0.0], [0, 0]
    for fighter in battle.fighters.values():
        if fighter.fighting or fighter in (supposed or {}):
            left = 1 - (supposed or {}).get(fighter, fighter.damage) / fighter.profile.critical_level
            if left > 0 and not fighter.steed:
                strength[fighter.side not in camp] += _fresh_strength(battle, fighter) * (left + 0.1) ** 0.5
                numbers[fighter.side not in camp] += 1
    if not all(numbers):
        return float(numbers[0] > 0)
    lead = sum(w * (a - b) / (a + b) for w, (a, b) in ((_STRENGTH, strength), (_NUMBERS, numbers)))
    return (1 + tanh(lead / 2)) / 2


def _fresh_strength(battle: Battle, fighter: Fighter) -> float:
    """As it was when first asked for, which is at the start of a battle."""
    known = _STRENGTHS.setdefault(battle.setup.title, {})
    if fighter.id not in known:
        known[fighter.id] = measure(battle, fighter)._replace(fitness=1).strength
    return known[fighter.id]


@dataclass
class Luck:
    """What the dice have added to the first side's chance to win, over what was to be expected."""

    total: float = 0.0
    _before: float = 0.0
    _if_it_lands: float | None = None

    def note(self, battle: Battle, event: Event) -> None:
        if event.kind in (Kind.STRIKE, Kind.SHOOT) and event.roll and event.roll.chance:
            attacker, target = battle.fighters[str(event.actor)], battle.fighters[str(event.target)]
            lands = partial(_expected_gain, battle, attacker, target)
            plain, unparried = lands(special=False), _UNPARRIED if event.kind is Kind.STRIKE else 1
            self.total += (event.passed - event.roll.chance) * unparried * plain
            self._if_it_lands = lands(special=True) if event.roll.result is Result.CRITICAL else plain
            self._before = chance_to_win(battle)
        elif event.kind is Kind.PARRY and event.roll and event.roll.chance and self._if_it_lands:
            self.total -= (event.passed - event.roll.chance) * self._if_it_lands
        elif event.kind is Kind.WOUND and self._if_it_lands is not None:
            self.total += chance_to_win(battle) - self._before - self._if_it_lands

    def next_act(self) -> None:
        self._if_it_lands = None


def _expected_gain(battle: Battle, attacker: Fighter, target: Fighter, *, special: bool) -> float:
    weapon, by_fives = attacker.held[0], defaultdict[int, float](float)
    damage = odds.damage_of(weapon.damage, damage_shift(attacker, weapon, target), special=special)
    for amount, chance in damage.items():
        by_fives[5 * round(min(amount, target.damage_to_fall + 2) / 5)] += chance
    after = sum(p * chance_to_win(battle, {target: target.damage + n}) for n, p in by_fives.items())
    return after - chance_to_win(battle)


@dataclass
class _Pupil:
    """Sits in every seat, and notes how each act that it drew differed from its lot."""

    weights: Mapping[str, float]
    lots: Random
    drawn: list[Traits] = field(default_factory=list)

    def __call__(self, vantage: Vantage, _: Rng) -> Option:
        plan = next(iter(plans_for(vantage, GRACE)), None)
        ranked, pieces, question = ranking(vantage, plan), vantage.pieces(), vantage.question
        me = pieces.get(question.fighter or "") if question.role is Role.ACTION else None
        options = to_judge(vantage, pieces, me, plan, ranked) if me else []
        if len(options) < 2:
            return ranked[0].option
        scores = [merit(HABIT, traits) + merit(self.weights, traits) / TEMPERATURE for _, traits in options]
        odds_of_each = [exp(score - max(scores)) for score in scores]
        (option, traits), total = self.lots.choices(options, odds_of_each)[0], sum(odds_of_each)
        difference = defaultdict(float, traits)
        for (_option, others), odds_of_it in zip(options, odds_of_each, strict=True):
            for name, figure in others.items():
                difference[name] -= figure * odds_of_it / total
        self.drawn.append(dict(difference))
        return option


def self_play(weights: Mapping[str, float], number: int) -> list[Lesson]:
    mirror, *fights = scenarios("mythus")[0]
    setup = load_scenario(mirror if number % 5 or not fights else fights[number // 5 % len(fights)])
    pupil, luck, seed = _Pupil(weights, Random(number)), Luck(), f"judgement/{number}"
    runner = Runner.begin(setup, seed, {side.id: pupil for side in setup.sides})
    battle, camp = runner.timeline.battle, setup.camps[setup.sides[0].id]
    assert isinstance(battle, Battle)
    chance_to_win(battle)
    moments: list[tuple[int, float, int]] = []
    """The round, the chance to win less luck, and whose act it was: 1 for the first side's."""
    while (question := runner.timeline.question) and battle.round <= LAST_ROUND:
        answer = runner.decide()
        if len(pupil.drawn) > len(moments):
            moments.append(
                (battle.round, chance_to_win(battle) - luck.total, 1 if question.side in camp else -1)
            )
        if question.turn:
            luck.next_act()
        for event in runner.step(answer):
            luck.note(battle, event)
    winners = battle.outcome.winners if battle.outcome else ()
    end = float(setup.sides[0].id in winners) if winners else chance_to_win(battle)
    return list(zip(pupil.drawn, credits_of(moments, end - luck.total), strict=True))


def credits_of(moments: Sequence[tuple[int, float, int]], end: float) -> list[float]:
    """Each act's side's gain from then on, of which later rounds count less and less."""
    earned, gain, (later_round, later) = list[float](), 0.0, (0, end)
    for round_now, chance, sign in reversed(moments):
        gain = later - chance + gain * (HINDSIGHT if later_round > round_now else 1)
        earned.append(sign * gain)
        later_round, later = round_now, chance
    return earned[::-1]


def fit(lessons: Sequence[Lesson]) -> dict[str, float]:
    """Ridge regression, which draws each weight toward the veteran's habit."""
    names = sorted({name for traits, _ in lessons for name in traits})
    table = np.array([[traits.get(name, 0.0) for name in names] for traits, _ in lessons])
    habit = TRUST_IN_HABIT * np.array([HABIT.get(name, 0.0) for name in names])
    unexplained = np.array([credit for _, credit in lessons]) - table @ habit
    curve = table.T @ table + (NOISE / SPREAD) ** 2 * np.eye(len(names))
    return dict(zip(names, map(float, habit + np.linalg.solve(curve, table.T @ unexplained)), strict=True))


def _pass(weights: Mapping[str, float], numbers: range, jobs: int, folder: Path | None) -> list[Lesson]:
    kept = folder / f"judgement-{numbers.start}-{numbers.stop}.pickle" if folder else None
    if kept and kept.exists():
        return list(pickle.loads(kept.read_bytes()))
    with pool_of(jobs) as pool:
        lessons = [each for battle in pool.map(partial(self_play, weights), numbers, 4) for each in battle]
    if kept:
        write_safely(kept, pickle.dumps(lessons))
    return lessons


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--passes", type=int, default=6, help="how often to play and fit again")
    parser.add_argument("--battles", type=int, default=500, help="in each pass")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--cache", type=Path, help="a folder of your own for the passes played")
    parser.add_argument("--write", type=Path, nargs="?", const=JUDGEMENT, help="write the weights")
    args = parser.parse_args(words)
    weights, lessons = dict[str, float](), list[Lesson]()
    for first in range(0, args.passes * args.battles, args.battles):
        lessons += _pass(weights, range(first, first + args.battles), args.jobs, args.cache)
        weights = fit(lessons)
        print(f"{first + args.battles} battles, {len(lessons)} acts", flush=True)
    by_weight = sorted(weights.items(), key=lambda each: -each[1])
    text = HEADING + as_yaml({"mythus": {name: round(100 * weight, 2) for name, weight in by_weight}})
    print(text)
    if args.write:
        write_safely(args.write, text.encode())


if __name__ == "__main__":
    main()
