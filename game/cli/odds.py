"""`spearwall odds`: the lab's answer about a position, or the odds of one Mythras exchange."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from game.ai.simulation import Tally, play_series
from game.cli.options import add_json_flag, refuse_other_kinds, rule_system, whole_number
from game.core.content import slug, unknown
from game.core.display.forecast import Chance, Forecast
from game.files.errors import BadInput
from game.files.scenario.reader import find_scenario
from game.lab.answers import LabAnswer, about_pair
from game.lab.duel import DuelResult, duel_result, duel_series
from game.lab.position import Position
from game.lab.starting_positions import position_in
from game.lab.translation import translated
from game.rules.common.wording import counted
from game.rules.mythras.play.rolls import effect_odds

_MOST_BATTLES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    skill = whole_number(0, 1000)
    parser.add_argument("position", nargs="?", help="a position saved from the lab, or any scenario")
    parser.add_argument("--fighter", metavar="NAME", help="who attacks, if not the first to act")
    parser.add_argument("--foe", metavar="NAME", help="whom it attacks, if not the nearest")
    parser.add_argument("--rules", metavar="ID", type=rule_system, help="ask another system instead")
    parser.add_argument(
        "-n", "--battles", metavar="N", type=whole_number(1, _MOST_BATTLES), help="also fight it out N times"
    )
    parser.add_argument(
        "--attack", metavar="SKILL", type=skill, help="with no position: the attacker's skill"
    )
    parser.add_argument("--parry", metavar="SKILL", type=skill, help="with no position: the defender's skill")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    skills = [each for each in (args.attack, args.parry) if each is not None]
    if args.position and not skills:
        return _of_position(args)
    if len(skills) < 2 or args.position or any((args.fighter, args.foe, args.rules, args.battles)):
        raise BadInput("odds takes either a position, or --attack and --parry alone")
    return _of_skills(args)


def _of_position(args: argparse.Namespace) -> int:
    refuse_other_kinds(args.position)
    position = position_in(find_scenario(args.position))
    position = translated(position, args.rules) if args.rules else position
    fighter = _named(position, "--fighter", args.fighter, [position.opening.turn, *position.fighters])
    position = position.with_turn(fighter)
    answer = about_pair(position, fighter, _named(position, "--foe", args.foe, position.foes(fighter)))
    duel = None
    if args.battles:
        series = duel_series(position)
        duel = duel_result(position, Tally(series.seats, list(play_series(series, args.battles))))
    print(json.dumps(_as_json(answer, duel)) if args.json else "\n".join(_lines(answer, duel)))
    return 0


def _named(position: Position, flag: str, name: str | None, among: list[str]) -> str:
    """The first, if none is named."""
    ids = {slug(position.fighters[each].name): each for each in among}
    if name and slug(name) not in ids:
        raise BadInput(f"{flag}: {unknown(flag.removeprefix('--'), name, list(ids))}")
    return ids[slug(name)] if name else among[0]


def _chances(forecast: Forecast) -> dict[str, tuple[Chance, ...]]:
    """Under their headings."""
    return {
        "": tuple(dict.fromkeys((forecast.foremost, forecast.headline))),
        "One of these": forecast.outcomes,
        "Besides": forecast.chances,
        "Against another defence": forecast.otherwise,
    }


def _as_json(answer: LabAnswer, duel: DuelResult | None) -> dict[str, object]:
    odds = answer.forecast
    return {
        "verdict": answer.verdict,
        "changes": answer.changes,
        "reasons": [asdict(each) for each in answer.reasons],
        "attack": odds
        and {
            "title": odds.title,
            "weapon": odds.weapon,
            "now": answer.attacks_now,
            "assumes": odds.assumes,
            "chances": {each.key: each.probability for group in _chances(odds).values() for each in group},
        },
        "duel": duel and asdict(duel),
    }


def _lines(answer: LabAnswer, duel: DuelResult | None) -> Iterator[str]:
    yield from (answer.verdict, "", *answer.changes)
    yield from (f"{each.source}: {each.text}" for each in answer.reasons)
    if odds := answer.forecast:
        yield from ("", f"{odds.title} ({odds.damage_label})" if odds.damage_label else odds.title)
        for heading, chances in _chances(odds).items():
            yield from [heading] * bool(heading and chances)
            yield from (f"{each.probability:>8.2%}  {each.label}" for each in chances)
        yield from filter(None, (odds.assumes, *odds.notes))
    if duel:
        yield from ("", f"Who wins, in {counted(duel.fights, 'fight')}? {duel.verdict}")
        yield from (
            f"{w.share:>8.0%}  {w.name} (95% interval {w.least:.0%} to {w.most:.0%})" for w in duel.wins
        )


def _of_skills(args: argparse.Namespace) -> int:
    odds = effect_odds(args.attack, args.parry)
    attacker, defender = [odds[n] for n in (1, 2, 3)], [odds[-n] for n in (1, 2, 3)]
    if args.json:
        print(json.dumps({"effects": {"attacker": attacker, "defender": defender, "neither": odds[0]}}))
        return 0
    print(f"Attack {args.attack}% against a parry of {args.parry}%, which the defender always tries\n")
    print(f"{'Special effects won':<20}{1:>8}{2:>8}{3:>8}{'any':>8}")
    for name, chances in (("Attacker", attacker), ("Defender", defender)):
        print(f"{name:<20}" + "".join(f"{chance:>8.2%}" for chance in (*chances, sum(chances))))
    print(f"{'Neither':<44}{odds[0]:>8.2%}")
    return 0
