"""`spearwall import`: an Encounter Generator export becomes a content file."""

from __future__ import annotations

import argparse
import json
import shlex
import sys
from pathlib import Path

from game.cli.options import add_json_flag
from game.files.creature_import import CreatureImport, read_export
from game.files.errors import BadFile, printable
from game.files.file_kinds import FileKind, file_kind
from game.rules.mythras.content.generator.creatures import Creature


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the JSON of some enemies or of a party")
    parser.add_argument(
        "-o", "--output", metavar="OUT.yaml", type=Path, help="write here, and not to the mods folder"
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.output and args.output.resolve() == args.file.resolve():
        raise BadFile(f"{args.output}: that is the export itself. Name another file, such as enemies.yaml.")
    if args.output and (kind := _kind_held(args.output)) not in (None, FileKind.CONTENT):
        raise BadFile(f"{args.output}: that would replace your {kind}. Name another file.")
    imported = read_export(args.file, args.output)
    if args.output:
        imported.write()
    else:
        imported.install()
    if args.json:
        print(json.dumps([_as_json(imported, creature) for creature in imported.creatures], indent=2))
        print(*imported.remarks, sep="\n", end="\n" * bool(imported.remarks), file=sys.stderr)
        return 0
    for creature in imported.creatures:
        sheet = imported.sheet(creature)
        weapons = ", ".join(weapon.name for weapon in sheet.weapons) or "no weapon"
        print(f"{creature.name} ({creature.id}): {sheet.full_action_points} action points; {weapons}")
    if imported.notes:
        print("Not used, or assumed:", *imported.notes, sep="\n  ")
    print(printable(f"To fight them: spearwall play {shlex.quote(str(imported.target))}"))
    return 0


def _kind_held(path: Path) -> FileKind | None:
    try:
        return file_kind(path) if path.is_file() else None
    except BadFile:
        return None


def _as_json(imported: CreatureImport, creature: Creature) -> dict[str, object]:
    sheet = imported.sheet(creature)
    return {
        "id": creature.id,
        "name": creature.name,
        "action_points": sheet.full_action_points,
        "locations": [
            {"name": printed.name, "hp": sheet.full_hit_points[key], "armor": sheet.armor_points(key)}
            for key, printed in creature.locations.items()
        ],
        "weapons": [weapon.name for weapon in sheet.weapons],
        "notes": creature.remarks,
        "file": str(imported.target),
    }
