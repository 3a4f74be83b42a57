"""Measures the computer's players: each against the last on the mirror matches, and what the veteran does.

python tools/ladder.py --write      the whole ladder, put into docs/opponents.md
python tools/ladder.py --master 0   without the master's rung, which takes up to 30 minutes a system
"""

from __future__ import annotations

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from game.ai import players_for
from game.ai.master import WORK
from game.ai.simulation import cores, interval
from game.core.questions import Role
from game.files.folders import SCENARIOS
from game.files.scenario.reader import load_scenario
from game.match.runner import Runner
from game.rules import SYSTEMS

PAGE = Path(__file__).parent.parent / "docs" / "opponents.md"
_FIGURES = re.compile(r"(?<=<!-- ladder -->\n).*(?=<!-- /ladder -->)", re.DOTALL)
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
_LAST_PAIR_SECONDS = 60

_setup = cache(load_scenario)


@dataclass
class Bout:
    """One or more battles, from the side of the first seat."""

    battles: int = 0
    score: float = 0.0
    """A draw counts half."""
    timed_out: int = 0
    lengths: list[int] = field(default_factory=list)
    """How many decisions each battle took, by all sides."""
    seconds: list[float] = field(default_factory=list)
    """The CPU time of each of its decisions."""
    verbs: Counter[str] = field(default_factory=Counter)
    effects: Counter[str] = field(default_factory=Counter)

    def add(self, other: Bout) -> None:
        self.battles += other.battles
        self.score += other.score
        self.timed_out += other.timed_out
        self.lengths += other.lengths
        self.seconds += other.seconds
        self.verbs += other.verbs
        self.effects += other.effects

    @property
    def slow_decision(self) -> str:
        return f"{1000 * sorted(self.seconds)[int(0.95 * len(self.seconds))]:.1f} ms"


def play(scenario: str, seats: Sequence[str], seed: int, number: int) -> Bout:
    """The first seat takes each side in turn, and the second all the others."""
    setup = _setup(scenario)
    own = setup.sides[number % len(setup.sides)].id
    seated = {side.id: seats[side.id != own] for side in setup.sides}
    runner, bout = Runner.begin(setup, f"ladder/{seed}/{number}", players_for(seated)), Bout(battles=1)
    decisions = 0
    while question := runner.timeline.question:
        decisions += not question.rolls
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
    bout.lengths = [decisions]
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


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _heading(*titles: str) -> Iterator[str]:
    yield _row(*titles)
    yield "|---" * len(titles) + "|"


def rung(rules: str, seats: Sequence[str], battles: int, args: argparse.Namespace) -> str:
    """One pairing. If time runs short, it stops after an even number of battles."""
    total, began = Bout(), time.monotonic()
    for bout in _bouts(f"mirror-{rules}", seats, battles, args):
        total.add(bout)
        if total.battles % 2 == 0 and time.monotonic() - began > 60 * args.minutes - _LAST_PAIR_SECONDS:
            break
    low, high = interval(total.score, total.battles)
    score = (
        ("", "")
        if seats[0] == seats[1]
        else (f"{total.score / total.battles:.1%}", f"{low:.1%} to {high:.1%}")
    )
    limit, minutes = f"{total.timed_out / total.battles:.1%}", f"{(time.monotonic() - began) / 60:.1f}"
    length = f"{median(total.lengths):.0f}"
    return _row(" v ".join(seats), rules, total.battles, *score, limit, length, total.slow_decision, minutes)


def ladder(args: argparse.Namespace) -> Iterator[str]:
    yield from _heading(
        "Seats",
        "System",
        "Battles",
        "Score",
        "95% interval",
        "At the round limit",
        "Decisions",
        "Decision, p95",
        "Minutes",
    )
    for seats, battles, systems in (
        (("recruit", "random"), args.recruit, args.rules),
        (("veteran", "recruit"), args.veteran, args.rules),
        (("veteran", "veteran"), args.equals, args.rules),
        (("master", "veteran"), args.master, args.rules),
    ):
        for rules in systems if battles > 0 else ():
            yield rung(rules, seats, battles, args)
    yield f"\nSeed {args.seed}; processes: {args.jobs}; the master's budget: {WORK} units of work a decision."


def either_side(args: argparse.Namespace) -> Iterator[str]:
    """The veteran against the recruit in every scenario, taking each side in turn."""
    yield ""
    yield from _heading(
        "Veteran v recruit, every scenario", "Battles", "Lost", "95% interval", "At the round limit"
    )
    for rules in args.rules:
        bouts = [
            bout
            for path in sorted(SCENARIOS.glob(f"{rules}/*.yaml"))
            for bout in _bouts(path.stem, ("veteran", "recruit"), args.sides, args)
        ]
        lost, limit = sum(not bout.score for bout in bouts), sum(bout.timed_out for bout in bouts)
        low, high = interval(lost, len(bouts))
        yield _row(
            rules,
            len(bouts),
            f"{lost / len(bouts):.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{limit / len(bouts):.1%}",
        )


def repertoire(args: argparse.Namespace) -> Iterator[str]:
    scenarios = [path.stem for rules in args.rules for path in sorted(SCENARIOS.glob(f"{rules}/*.yaml"))]
    total = Bout()
    for scenario in scenarios:
        for bout in _bouts(scenario, ("veteran", "veteran"), args.each, args):
            total.add(bout)
    picks = total.effects.total()
    shares = ", ".join(f"{effect} {count / picks:.1%}" for effect, count in total.effects.most_common(5))
    yield ""
    yield from _heading(f"Veterans in all {len(scenarios)} scenarios", f"{total.battles} battles")
    yield _row("Drawn at the round limit", total.timed_out)
    yield _row("Decision, p95", total.slow_decision)
    yield _row("Actions and reactions", ", ".join(f"{verb} {total.verbs[verb]}" for verb in _NOTED_VERBS))
    yield _row("Special effects", f"{len(total.effects)} different ones in {picks} picks")
    yield _row("The commonest", shares)


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--recruit", type=int, default=200, help="battles against random, per system")
    parser.add_argument("--veteran", type=int, default=400, help="battles against the recruit, per system")
    parser.add_argument("--equals", type=int, default=200, help="battles between veterans, per system")
    parser.add_argument("--master", type=int, default=200, help="battles against the veteran, per system")
    parser.add_argument("--sides", type=int, default=24, help="battles against the recruit in every scenario")
    parser.add_argument("--each", type=int, default=4, help="battles between veterans in every scenario")
    parser.add_argument("--minutes", type=float, default=30, help="the most that any one rung may take")
    parser.add_argument("--rules", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", type=Path, nargs="?", const=PAGE, help="put the tables into the manual")
    args, lines = parser.parse_args(words), []
    for table in [ladder] + [either_side] * (args.sides > 0) + [repertoire] * (args.each > 0):
        for line in table(args):
            print(line, flush=True)
            lines.append(f"{line}\n")
    if args.write:
        page = args.write.read_text(encoding="utf-8")
        args.write.write_text(_FIGURES.sub(lambda _: "".join(lines), page), encoding="utf-8")


if __name__ == "__main__":
    main()
