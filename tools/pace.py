"""Measures how Mythras plays: `python tools/pace.py [endings|prompts|ladder|effects ...]`.

Battles are seeded as `spearwall simulate` seeds them, so the figures repeat.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from statistics import median

from game.ai import players_for
from game.ai.simulation import Series, play_battle
from game.core.battle import Status
from game.core.events import Kind
from game.core.questions import Role
from game.core.setup import Setup
from game.files.scenarios import DEFAULT_SCENARIO, load_scenario, scenario_paths
from game.match.runner import Runner
from game.rules.mythras.effects.catalogue import EFFECTS

BATTLES_EACH = 20
BATTLES_AT_THE_FORD = 200
BATTLES_ON_THE_LADDER = 200
MOST_RANDOM_BATTLES = 100
CLOSE_FIGHTS = ("blood-and-sand", "false-parley", "the-gauntlet")
"""Between them they can earn every effect, so the other scenarios need not be played to show it."""


@dataclass(frozen=True)
class Account:
    """One battle between recruits, as the person playing its first side would meet it."""

    won: bool
    prompts: int
    attacks: int
    rounds_after_contact: int
    """Counting the round of the first melee."""
    losers: Counter[Status]


@cache
def scenarios() -> dict[str, Setup]:
    return {
        name: load_scenario(name) for name, path in scenario_paths().items() if path.parent.name == "mythras"
    }


@cache
def account(scenario: str, number: int) -> Account:
    setup = scenarios()[scenario]
    runner = Runner.begin(setup, f"0/{number}", players_for({side.id: "recruit" for side in setup.sides}))
    timeline, solo = runner.timeline, setup.sides[0].id
    prompts = attacks = contact = 0
    while question := timeline.question:
        prompts += question.side == solo and question.role in (Role.REACTION, Role.CHOICE)
        kinds = Counter(event.kind for event in timeline.answer(runner.decide()))
        attacks += kinds[Kind.STRIKE] + kinds[Kind.SHOOT]
        if not contact and any(fighter.engaged for fighter in timeline.battle.fighters.values()):
            contact = timeline.battle.round
    battle = timeline.battle
    assert battle.outcome
    winners = battle.outcome.winners
    losers = (f for f in battle.fighters.values() if winners and f.side not in winners and not f.steed)
    rounds = battle.round - (contact or battle.round) + 1
    return Account(solo in winners, prompts, attacks, rounds, Counter(fighter.status for fighter in losers))


def accounts(scenario: str, battles: int = BATTLES_EACH) -> list[Account]:
    return [account(scenario, number) for number in range(battles)]


def endings() -> Iterator[str]:
    """What became of the losers, and of how many fights each fate was a part."""
    fights = [each.losers for name in scenarios() for each in accounts(name) if each.losers]
    fighters = sum(fights, Counter[Status]())
    yield f"{len(fights)} decided fights, {fighters.total()} fighters on losing sides"
    for status, count in fighters.most_common():
        share = sum(status in fight for fight in fights) / len(fights)
        yield f"{status}: {count / fighters.total():.0%} of fighters, in {share:.0%} of fights"
    massacres = sum(set(fight) == {Status.DEAD} for fight in fights)
    yield f"every loser killed: {massacres / len(fights):.1%} of fights"


def prompts() -> Iterator[str]:
    """Prompts to the first side for each attack by either, with its wins and the length of the melee."""
    played = {
        name: accounts(name, BATTLES_AT_THE_FORD if name == DEFAULT_SCENARIO else BATTLES_EACH)
        for name in scenarios()
    }
    played["all alike"] = [each for name in scenarios() for each in accounts(name)]
    for name, fights in played.items():
        rate = sum(each.prompts for each in fights) / sum(each.attacks for each in fights)
        rounds, wins = median(each.rounds_after_contact for each in fights), sum(each.won for each in fights)
        yield f"{name}: {rate:.2f} prompts an attack, {rounds:g} rounds of melee, {wins}/{len(fights)} won"


def ladder() -> Iterator[str]:
    series = Series(scenarios()["mirror-mythras"], ("recruit", "random"), swap=True)
    wins = sum(0 in play_battle(series, number).winning_seats for number in range(BATTLES_ON_THE_LADDER))
    yield f"recruit beats random in {wins} of {BATTLES_ON_THE_LADDER} side-swapped mirror battles"


def effects() -> Iterator[str]:
    """The least `-n` at which random seats have chosen every effect."""
    missing = set(EFFECTS)
    for number in range(MOST_RANDOM_BATTLES):
        for name in CLOSE_FIGHTS:
            found = missing & set(
                play_battle(Series(scenarios()[name], ("random", "random")), number).choices
            )
            missing -= found
            if found:
                yield f"-n {number + 1}, {name}: {', '.join(sorted(found))}"
        if not missing:
            yield f"all {len(EFFECTS)} are chosen with -n {number + 1}"
            return
    yield f"never chosen with -n {MOST_RANDOM_BATTLES}: {', '.join(sorted(missing))}"


MEASURES: dict[str, Callable[[], Iterator[str]]] = {
    each.__name__: each for each in (endings, prompts, ladder, effects)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)} (all)")
    names = parser.parse_args().measures or list(MEASURES)
    if strangers := [name for name in names if name not in MEASURES]:
        parser.error(f"unknown measure {strangers[0]}; choose from {', '.join(MEASURES)}")
    for name in names:
        print(name.capitalize())
        for line in MEASURES[name]():
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
