"""Measure whether each Mythras briefing gives good advice: the first side's wins with it, and without.

The veteran holds every seat. To go without an idea, the first side is denied some options, or the scenario is
changed. tools/reach.py does the same for the scenarios that turn on reach.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from game.ai.veteran import ranking, veteran
from game.core.questions import Option
from game.core.rng import Rng
from game.core.setup import Setup
from game.core.victory.goals import Goal
from game.files.folders import SCENARIOS
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document, read_document
from game.match.runner import Player, Runner
from game.match.vantage import Vantage
from tools.reach import difference

Scenario = dict[str, Any]


def denied(forbidden: Callable[[Option], bool]) -> Player:
    """The veteran, taking its best option that is not forbidden."""

    def player(vantage: Vantage, rng: Rng) -> Option:
        usual = veteran(vantage, rng)
        if not forbidden(usual):
            return usual
        others = (*(each.option for each in ranking(vantage)), *reversed(vantage.question.options))
        return next((option for option in others if not forbidden(option)), usual)

    return player


def without(*verbs: str) -> Player:
    return denied(lambda option: option.verb in verbs)


def fighting_first(vantage: Vantage, rng: Rng) -> Option:
    """The veteran, blind to the objective for as long as it sees a foe."""
    goals = vantage.goals

    def once_alone(fighter: str) -> tuple[Goal, ...]:
        return () if vantage.foes(fighter) else goals(fighter)

    vantage.goals = once_alone  # type: ignore[method-assign]
    return veteran(vantage, rng)


def charging_the_pikes(vantage: Vantage, rng: Rng) -> Option:
    """The veteran, but it takes any charge at a pikeman that is on offer."""
    charges = (each for each in vantage.question.options if each.verb == "charge")
    return next((o for o in charges if (o.target or "").startswith("pike")), None) or veteran(vantage, rng)


def _own(scenario: Scenario) -> list[dict[str, Any]]:
    fighters: list[dict[str, Any]] = scenario["sides"][0]["fighters"]
    return fighters


def _off_the_wall(scenario: Scenario) -> None:
    shooters = (each for each in _own(scenario) if each["is"] == "crossbowman")
    for row, shooter in enumerate(shooters):
        shooter["at"] = [16, 9 + row]


def _in_plain_sight(scenario: Scenario) -> None:
    del scenario["situation"]["ambush"]
    for each in _own(scenario):
        each["hidden"] = False


def _without_shields(scenario: Scenario) -> None:
    for each in _own(scenario):
        each["with"] = {
            "weapons": [each.get("with", {}).get("weapons", ["broadsword"])[0], "dagger"],
            "wards": "",
        }


@dataclass(frozen=True)
class Without:
    """How the first side goes without its idea."""

    words: str
    player: Player = veteran
    change: Callable[[Scenario], None] = lambda _: None


IDEAS = {
    "affair-of-honour": Without("never evading", without("evade")),
    "blood-and-sand": Without(
        "trading blows",
        without("trip-opponent", "disarm-opponent", "entangle", "grapple", "compel-surrender"),
    ),
    "cavalry-charge": Without("charging the pikes", charging_the_pikes),
    "dragon-at-the-gate": Without("with the crossbows in the yard", change=_off_the_wall),
    "harpy-shore": Without("never delaying", without("delay", "interrupt")),
    "night-ambush": Without("without surprise", change=_in_plain_sight),
    "restless-abbey": Without("fighting them all first", fighting_first),
    "the-burning-wood": Without("fighting them all first", fighting_first),
    "the-gauntlet": Without("without shields", change=_without_shields),
}


def setups(scenario: str) -> tuple[Setup, Setup]:
    """As shipped, and as changed to go without the idea."""
    document = read_document(SCENARIOS / "mythras" / f"{scenario}.yaml")
    changed = deepcopy(document.data)
    IDEAS[scenario].change(changed)
    return read_scenario(document), read_scenario(Document(document.path, changed))


def wins(setup: Setup, player: Player, battles: int, seed: int) -> int:
    first, won = setup.sides[0].id, 0
    for number in range(battles):
        runner = Runner.begin(
            setup, f"{seed}/{number}", {s.id: veteran for s in setup.sides} | {first: player}
        )
        runner.advance()
        assert runner.timeline.battle.outcome
        won += first in runner.timeline.battle.outcome.winners
    return won


def measure(scenario: str, battles: int, seed: int) -> str:
    idea, (shipped, changed) = IDEAS[scenario], setups(scenario)
    heeded, ignored = wins(shipped, veteran, battles, seed), wins(changed, idea.player, battles, seed)
    gain, low, high = (round(100 * each) for each in difference(heeded, ignored, battles))
    return (
        f"{scenario}: won {heeded} of {battles}, and {ignored} {idea.words}: {gain} points ({low} to {high})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"of {', '.join(IDEAS)}")
    parser.add_argument("-n", "--battles", type=int, default=60, help="each way")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.battles < 1 or not set(args.scenarios) <= IDEAS.keys():
        parser.error(f"give at least one battle, and scenarios from {', '.join(IDEAS)}")
    for scenario in args.scenarios or IDEAS:
        print(measure(scenario, args.battles, args.seed), flush=True)


if __name__ == "__main__":
    main()
