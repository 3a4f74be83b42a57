"""`spearwall odds`."""

from __future__ import annotations

import argparse
import json

from game.cli.options import add_json_flag, whole_number
from game.rules.mythras.play.rolls import effect_odds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    skill = whole_number(0, 1000)
    parser.add_argument("--attack", metavar="SKILL", type=skill, required=True, help="the attacker's skill")
    parser.add_argument("--parry", metavar="SKILL", type=skill, required=True, help="the defender's skill")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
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
