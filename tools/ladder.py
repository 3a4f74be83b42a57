"""Measures the computer's players: each against the last on the mirror matches, and what the veteran does.

python tools/ladder.py                the veteran against the recruit and itself, under every system
python tools/ladder.py --master 1000  and the master against the veteran under Mythras, within 30 minutes
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context

from game.ai import players_for
from game.ai.master import NODES
from game.ai.simulation import interval
from game.core.questions import Role
from game.files.places import SCENARIOS
from game.files.scenarios import load_scenario
from game.match.runner import Runner
from game.rules import SYSTEMS

_NOTED_VERBS = (
    "charge",
    "ward-location",
    "delay",
    "cast-magic",
    "use-luck",
    "change-range",
    "surrender",
    "flee",
)


@dataclass
class Bout:
    """One or more battles, from the side of the first seat."""

    battles: int = 0
    score: float = 0.0
    """A draw counts half."""
    timed_out: int = 0
    seconds: list[float] = field(default_factory=list)
    """The CPU time of each of its decisions."""
    verbs: Counter[str] = field(default_factory=Counter)
    effects: Counter[str] = field(default_factory=Counter)

    def add(self, other: Bout) -> None:
        self.battles += other.battles
        self.score += other.score
        self.timed_out += other.timed_out
        self.seconds += other.seconds
        self.verbs += other.verbs
        self.effects += other.effects

    @property
    def slow_decision(self) -> str:
        return f"{1000 * sorted(self.seconds)[int(0.95 * len(self.seconds))]:.1f} ms"


def play(scenario: str, seats: Sequence[str], seed: int, number: int) -> Bout:
    """The first seat takes each side in turn, and the second all the others."""
    setup = load_scenario(scenario)
    own = setup.sides[number % len(setup.sides)].id
    seated = {side.id: seats[side.id != own] for side in setup.sides}
    runner, bout = Runner.begin(setup, f"ladder/{seed}/{number}", players_for(seated)), Bout(battles=1)
    while question := runner.timeline.question:
        began = time.process_time()
        answer = runner.decide()
        if not question.rolls and seated.get(question.side or "") == seats[0]:
            bout.seconds.append(time.process_time() - began)
            if question.role not in (Role.DETAIL, Role.FOLLOW_UP):
                (bout.effects if question.kind == "effect" else bout.verbs)[question.option(answer).verb] += 1
        runner.timeline.answer(answer)
    battle = runner.timeline.battle
    assert battle.outcome
    winners = battle.outcome.winners
    bout.score = (own in winners) if winners else 0.5
    bout.timed_out = not winners and battle.round >= setup.round_limit
    return bout


def _bouts(scenario: str, seats: Sequence[str], battles: int, args: argparse.Namespace) -> Iterator[Bout]:
    one = partial(play, scenario, seats, args.seed)
    if args.jobs == 1:
        yield from map(one, range(battles))
        return
    with get_context().Pool(args.jobs) as pool:
        yield from pool.imap(one, range(battles))


def rung(
    rules: str, seats: Sequence[str], battles: int, args: argparse.Namespace, minutes: float = 0
) -> None:
    """Print one pairing. With `minutes`, it stops at the last pair of battles that is begun in that time."""
    total, began = Bout(), time.monotonic()
    for bout in _bouts(f"mirror-{rules}", seats, battles, args):
        total.add(bout)
        if minutes and total.battles % 2 == 0 and time.monotonic() - began > 60 * (minutes - 0.5):
            break
    low, high = interval(total.score, total.battles)
    print(
        f"| {rules} | {seats[0]} v {seats[1]} | {total.battles} | {total.score / total.battles:.1%}"
        f" | {low:.1%} to {high:.1%} | {total.timed_out / total.battles:.1%} | {total.slow_decision}"
        f" | {(time.monotonic() - began) / 60:.1f} |",
        flush=True,
    )


def repertoire(args: argparse.Namespace) -> None:
    total, paths = Bout(), sorted(SCENARIOS.glob("*/*.yaml"))
    for path in paths:
        for bout in _bouts(path.stem, ("veteran", "veteran"), args.each, args):
            total.add(bout)
    picks = total.effects.total()
    print(f"\nVeterans in {len(paths)} scenarios, {total.battles} battles:")
    print(
        f"- at the round limit: {total.timed_out}; a decision at the 95th percentile: {total.slow_decision}"
    )
    print("- " + ", ".join(f"{verb} {total.verbs[verb]}" for verb in _NOTED_VERBS))
    shares = ", ".join(f"{effect} {count / picks:.1%}" for effect, count in total.effects.most_common())
    print(f"- {len(total.effects)} different effects in {picks} picks: {shares}")


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-n", type=int, default=400, help="battles of veteran against recruit, per system")
    parser.add_argument("--equals", type=int, default=100, help="battles between veterans, per system")
    parser.add_argument("--each", type=int, default=4, help="battles between veterans in every scenario")
    parser.add_argument("--master", type=int, default=0, help="battles of master against veteran")
    parser.add_argument("--minutes", type=float, default=30, help="the most that those may take")
    parser.add_argument("--rules", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(words)
    print("| System | Seats | Battles | Score | 95% interval | At the limit | Decision, p95 | Minutes |")
    print("|---|---|---|---|---|---|---|---|")
    for seats, battles in ((("veteran", "recruit"), args.n), (("veteran", "veteran"), args.equals)):
        for rules in args.rules if battles > 0 else ():
            rung(rules, seats, battles, args)
    if args.master > 0:
        rung("mythras", ("master", "veteran"), args.master, args, args.minutes)
        print(f"\nThe master had {NODES} nodes for each decision.")
    if args.each > 0:
        repertoire(args)


if __name__ == "__main__":
    main()
