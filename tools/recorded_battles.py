"""Seeded battles on record, which show whether a change to the code has changed play.

    python -m tools.recorded_battles [SYSTEM ...]               say which battles now go differently
    python -m tools.recorded_battles --write [SYSTEM ...]       record them anew, after changing a rule
    python -m tools.recorded_battles --transcripts FOLDER       also write each one out, to compare with diff

Every shipped scenario is played twice: at random, and by `veteran` against `recruit`. The digest covers each
question, option, forecast and event, but none of their words.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import random
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import game
from game.core.events import Event
from game.files.scenario.reader import scenario_paths
from game.rules import SYSTEMS

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "rules" / "recorded"
PLAYERS = ("chance", "seats")
_SEED = 11
_MOST_RANDOM_ANSWERS = 300
_GIVING_UP = 0.1
_WORDS = " | "
"""What follows this on a line of a transcript is wording, which the digest leaves out."""


def scenarios(system: str) -> list[str]:
    return [name for name, path in scenario_paths().items() if path.parent.name == system]


def transcript(scenario: str, players: str, seed: int = _SEED) -> list[str]:
    if players == "chance":
        match = game.start(scenario, seed=seed)
        lines = list(_play_at_random(match, random.Random(f"{scenario}/{seed}")))
    else:
        seats = dict(zip(game.start(scenario, seed=seed).sides, cycle(("veteran", "recruit"))))
        match = game.start(scenario, seed=seed, seats=seats)
        lines = [_event(event) for event in match.log()]
    for side in match.sides:
        lines += (f"{f.id} {f.status} {f.cell} {_figure(f.sheet.health)}" for f in match.view(side).fighters)
    return [*lines, f"winners {match.winners}"]


def digest(lines: list[str]) -> str:
    play = "\n".join(line.partition(_WORDS)[0] for line in lines)
    return hashlib.sha256(play.encode()).hexdigest()[:16]


def recorded(system: str) -> dict[str, str]:
    digests: dict[str, str] = json.loads((FOLDER / f"{system}.json").read_text())
    return digests


def _play_at_random(match: game.Match, rng: random.Random) -> Iterator[str]:
    """A verb at random, then one of its options, so that the many moves do not crowd out the rest."""
    for _ in range(_MOST_RANDOM_ANSWERS):
        if (question := match.question) is None:
            return
        yield f"? {question.kind} {question.side} {question.fighter}{_WORDS}{question.prompt}"
        for o in question.options:
            odds = None if o.intent == "move" else match.forecast(o.id)
            figures = f"{_figure(odds.headline.probability)} {_figure(odds.expected_damage)}" if odds else ""
            yield f"  {o.id} {o.intent} {o.target} {o.cell} {figures}{_WORDS}{o.label}; {o.cost}; {o.hint}"
        willing = [o for o in question.options if o.intent != "give-up" or rng.random() < _GIVING_UP]
        attacks = [o for o in willing if o.intent == "attack"]
        willing = attacks if attacks and rng.random() < 1 / 2 else willing or list(question.options)
        verb = rng.choice(list(dict.fromkeys(option.verb for option in willing)))
        answer = rng.choice([option for option in willing if option.verb == verb]).id
        yield f"> {answer}"
        yield from map(_event, match.answer(answer))


def _figure(value: float) -> str:
    """Rounded twice, since Pythons differ in the last bit of a sum, and exact odds often end in a 5."""
    return f"{round(value, 11):.6f}"


def _event(e: Event) -> str:
    rolled = e.roll.total if e.roll else ""
    return f"{e.kind} {e.actor} {e.target} {e.cells} {e.amount} {e.part} {rolled}{_WORDS}{e.text}; {e.detail}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Hold the code against the battles on record.")
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", default=SYSTEMS)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--transcripts", type=Path, metavar="FOLDER")
    arguments, changed = parser.parse_args(), []
    for system in arguments.systems:
        played = {f"{s}.{players}": transcript(s, players) for s in scenarios(system) for players in PLAYERS}
        digests = {name: digest(lines) for name, lines in played.items()}
        for name, lines in played.items() if arguments.transcripts else ():
            arguments.transcripts.mkdir(parents=True, exist_ok=True)
            (arguments.transcripts / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
        if arguments.write:
            (FOLDER / f"{system}.json").write_text(json.dumps(digests, indent=2) + "\n")
        changed += [name for name in digests if digests[name] != recorded(system).get(name)]
    print("\n".join(f"{name} goes differently" for name in changed) or "Every battle goes as recorded.")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main())
