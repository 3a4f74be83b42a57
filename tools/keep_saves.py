"""Writes the saves that hold the format still: `python tools/keep_saves.py`.

One battle of each system is autosaved as the game does it, up to a person's question in the middle of an
action. Beside it go a save that uses every stored field, and the list of those fields. Files that exist are
left alone: once a version is released, they must never be written again.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from game.api import Match
from game.files.saves.journal import Journal
from game.files.scenario.reader import load_scenario
from game.match.record import VERSION
from tools.saves.fields import text_of
from tools.saves.formats import FORMATS, todays_fields
from tools.saves.full_save import full_save
from tools.saves.user_files import user_file_fields

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "saves" / f"version-{VERSION}"
SCENARIOS = {
    "mythras": "broken-ford",
    "mythus": "storm-on-the-stones",
    "mythcraft": "falling-abbey",
    "mythwatch": "market-day",
    "beldora": "the-reliquary",
}
_SEED, _EARLIEST_ROUND = 1, 2


def keep(scenario: str, path: Path) -> None:
    setup = load_scenario(scenario)
    match, journal = Match.begin(setup, dict.fromkeys(setup.camps, "veteran"), _SEED), Journal(path)
    runner, person = match.runner, match.sides[0]
    match.seats[person] = "human"  # The veteran still answers for them here.
    while not _ripe(match, person):
        if not match.question:
            path.unlink(missing_ok=True)
            raise SystemExit(f"{scenario} ended with no question in the middle of an action; try another")
        by_hand = match.question.side == person and bool(match.question.options)
        runner.timeline.answer(runner.decide(), by_hand=by_hand)
        if by_hand:
            journal.write(match.record())
    journal.write(match.record())


def _ripe(match: Match, person: str) -> bool:
    timeline, question = match.runner.timeline, match.question
    asked = question and question.side == person and question.options and timeline.steps[-1].answers
    late = asked and timeline.battle.round >= _EARLIEST_ROUND
    return bool(late) and any(fighter.sheet.health < 1 for fighter in match.view(person).fighters)


def _lacking(name: str) -> Path | None:
    path = FOLDER / name
    if path.exists():
        return None
    path.parent.mkdir(parents=True, exist_ok=True)
    print(path)
    return path


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name in FORMATS:
        if path := _lacking(f"fields/{name}.txt"):
            path.write_text(text_of(todays_fields(name)), encoding="utf-8")
    if path := _lacking("fields/user-files.txt"):
        path.write_text(text_of(user_file_fields()), encoding="utf-8")
    for system, scenario in SCENARIOS.items():
        if path := _lacking(f"{system}.json"):
            keep(scenario, path)
        if path := _lacking(f"full/{system}.json"):
            text = json.dumps(full_save(scenario), ensure_ascii=False, separators=(",", ":"))
            path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
