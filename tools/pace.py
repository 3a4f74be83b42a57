"""Measures how Mythras plays: `python tools/pace.py [MEASURE ...]`.

Battles are seeded as `spearwall simulate` seeds them, so the figures repeat.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from statistics import median

from game.ai import PLAYERS, players_for
from game.ai.simulation import Series, interval, play_battle
from game.ai.veteran import ranking
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Option, Role
from game.core.rng import Rng
from game.core.setup import Setup
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario, scenario_paths
from game.match.runner import Runner
from game.match.vantage import Vantage
from game.rules.mythras.play.effects.catalogue import EFFECTS
from game.rules.mythras.play.effects.choosing import EFFECT

SEAT = "veteran"
BATTLES = 20
TIMES_ALONE = 10
"""How many more battles are played of a scenario that is measured by itself."""
MIRROR = "mirror-mythras"
COMMONEST = 3
MOST_RANDOM_BATTLES = 200
CLOSE_FIGHTS = ("blood-and-sand", "false-parley", "the-gauntlet")
"""Between them they can earn every effect, so the other scenarios need not be played to show it."""
_IN_PLAY = (Status.FIGHTING, Status.AWAITED)


@dataclass(frozen=True)
class Account:
    """One battle, as a person playing its first side would meet it on default settings."""

    prompts: int
    follow_ups: int
    """Second clicks that an answer to a prompt calls for, such as where Choose Location strikes."""
    attacks: int
    rounds_after_contact: int
    """Counting the round of the first melee."""
    losers: Counter[Status]
    picks: Counter[str]
    """The special effects that either side chose."""
    first_casualty: int | None
    """The round in which someone was first down, dead, fled or had surrendered."""


@cache
def scenarios() -> dict[str, Setup]:
    return {
        name: load_scenario(name) for name, path in scenario_paths().items() if path.parent.name == "mythras"
    }


@cache
def account(scenario: str, number: int) -> Account:
    setup = scenarios()[scenario]
    runner = Runner.begin(setup, f"0/{number}", players_for({side.id: SEAT for side in setup.sides}))
    timeline, solo = runner.timeline, setup.sides[0].id
    prompts = follow_ups = attacks = contact = 0
    prompted, picks, casualty = False, Counter[str](), None
    while question := timeline.question:
        if question.side == solo and question.role is Role.FOLLOW_UP:
            follow_ups += prompted
        elif question.side == solo and question.role not in (Role.ROLL, Role.DETAIL):
            prompted = question.role is not Role.ACTION
            prompts += prompted
        answer = runner.decide()
        if EFFECT.matches(question) and answer in EFFECTS:
            picks[str(answer)] += 1
        kinds = Counter(event.kind for event in timeline.answer(answer))
        if kinds[Kind.STATUS] and any(f.status not in _IN_PLAY for f in timeline.battle.fighters.values()):
            casualty = casualty or timeline.battle.round
        attacks += kinds[Kind.STRIKE] + kinds[Kind.SHOOT]
        if not contact and any(fighter.engaged for fighter in timeline.battle.fighters.values()):
            contact = timeline.battle.round
    battle = timeline.battle
    assert battle.outcome
    winners = battle.outcome.winners
    losers = (f for f in battle.fighters.values() if winners and f.side not in winners and not f.steed)
    rounds = battle.round - (contact or battle.round) + 1
    fates = Counter(fighter.status for fighter in losers)
    return Account(prompts, follow_ups, attacks, rounds, fates, picks, casualty)


def accounts(scenario: str, battles: int) -> list[Account]:
    return [account(scenario, number) for number in range(battles)]


def endings(battles: int) -> Iterator[str]:
    """What became of the losers, and of how many fights each fate was a part."""
    fights = [each.losers for name in scenarios() for each in accounts(name, battles) if each.losers]
    fighters = sum(fights, Counter[Status]())
    yield f"{len(fights)} decided fights, {fighters.total()} fighters on losing sides"
    for status, count in fighters.most_common():
        share = sum(status in fight for fight in fights) / len(fights)
        yield f"{status}: {count / fighters.total():.0%} of fighters, in {share:.0%} of fights"
    massacres = sum(set(fight) == {Status.DEAD} for fight in fights)
    yield f"every loser killed: {massacres / len(fights):.1%} of fights"


def prompts(battles: int) -> Iterator[str]:
    """Prompts to the first side for each attack by either, and the length of the melee."""
    played = {name: accounts(name, battles) for name in scenarios()}
    played["all"] = [each for fights in played.values() for each in fights]
    played[DEFAULT_SCENARIO] = accounts(DEFAULT_SCENARIO, battles * TIMES_ALONE)
    for name, fights in played.items():
        attacks = max(1, sum(each.attacks for each in fights))
        asked = sum(each.prompts for each in fights) / attacks
        followed = sum(each.follow_ups for each in fights) / attacks
        rounds = median(each.rounds_after_contact for each in fights)
        yield (
            f"{name}, {len(fights)} battles: {asked:.2f} prompts and {followed:.2f} follow-ups an attack, "
            f"median {rounds:g} rounds from contact"
        )


def _picked(battles: int) -> Counter[str]:
    return sum((each.picks for name in scenarios() for each in accounts(name, battles)), Counter[str]())


def picks(battles: int) -> Iterator[str]:
    """Each effect's share of all those chosen."""
    picked = _picked(battles)
    commonest = sum(count for _, count in picked.most_common(COMMONEST)) / picked.total()
    yield f"{picked.total()} picks of {len(picked)} effects; the {COMMONEST} commonest are {commonest:.0%}"
    for effect, count in picked.most_common():
        yield f"{effect}: {count / picked.total():.1%}"


def _share(count: float, of: int) -> str:
    low, high = interval(count, of)
    return f"{count / of:.0%} of {of} (95%: {low:.0%} to {high:.0%})"


def casualties(battles: int) -> Iterator[str]:
    """How often the mirror has its first casualty in round 1."""
    fights = accounts(MIRROR, battles * TIMES_ALONE)
    yield f"in round 1: {_share(sum(each.first_casualty == 1 for each in fights), len(fights))}"


def _without(effect: str, vantage: Vantage, _: Rng) -> Option:
    """The veteran, had it never heard of this effect."""
    ranked = [each.option for each in ranking(vantage)]
    return next((o for o in ranked if not (EFFECT.matches(vantage.question) and o.id == effect)), ranked[0])


def abstaining(effect: str, battles: int) -> str:
    """What a side that never picks it wins of the mirror, each seed from both sides. A draw is half."""
    setup, wins = scenarios()[MIRROR], 0.0
    for number in range(battles):
        side, other = (each.id for each in setup.sides[:: -1 if number % 2 else 1])
        runner = Runner.begin(
            setup, f"0/{number // 2}", {side: partial(_without, effect), other: PLAYERS[SEAT]}
        )
        runner.advance()
        outcome = runner.timeline.battle.outcome
        assert outcome
        wins += side in outcome.winners if outcome.winners else 0.5
    return f"never {effect}: wins {_share(wins, battles)}"


def abstinence(battles: int) -> Iterator[str]:
    """Whether the commonest effects earn their place."""
    for effect, _ in _picked(battles).most_common(COMMONEST):
        yield abstaining(effect, battles * TIMES_ALONE)


def effects(_: int) -> Iterator[str]:
    """The least `-n` at which `simulate --seats random,random` has chosen every effect."""
    missing = set(EFFECTS)
    for number in range(MOST_RANDOM_BATTLES):
        for name in CLOSE_FIGHTS:
            report = play_battle(Series(scenarios()[name], ("random", "random")), number)
            if found := missing & set(report.choices):
                missing -= found
                yield f"-n {number + 1}, {name}: {', '.join(sorted(found))}"
        if not missing:
            yield f"all {len(EFFECTS)} are chosen with -n {number + 1}"
            return
    yield f"never chosen with -n {MOST_RANDOM_BATTLES}: {', '.join(sorted(missing))}"


MEASURES: dict[str, Callable[[int], Iterator[str]]] = {
    each.__name__: each for each in (endings, prompts, picks, casualties, abstinence, effects)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)} (all)")
    parser.add_argument("-n", "--battles", type=int, default=BATTLES, help="in each scenario")
    args = parser.parse_args()
    if strangers := [name for name in args.measures if name not in MEASURES]:
        parser.error(f"unknown measure {strangers[0]}; choose from {', '.join(MEASURES)}")
    if args.battles < 1:
        parser.error("--battles must be at least 1")
    for name in args.measures or MEASURES:
        print(name.capitalize())
        for line in MEASURES[name](args.battles):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
