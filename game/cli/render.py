"""`spearwall render`: a map, scenario or save as a PNG, with no display."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.api import Match
from game.cli.options import add_viewer_flags, refuse_other_kinds, viewer_from
from game.core.content import slug, unknown
from game.files.creature_import import is_export
from game.files.errors import BadInput
from game.files.map_names import find_map
from game.files.saves.records import is_record
from game.files.scenario.reader import load_scenario, scenario_paths
from game.files.tiled.importers.formats import is_other_map

_OVERLAYS = ["reach", "engagement", "cover"]
_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a map, a scenario's id or file, or a save")
    parser.add_argument(
        "-o", "--output", metavar="OUT.png", type=Path, required=True, help="the PNG to write"
    )
    parser.add_argument(
        "--overlay",
        metavar=",".join(_OVERLAYS),
        type=_overlays,
        action="extend",
        default=[],
        help="any of these, for the fighter whose turn it is",
    )
    parser.add_argument(
        "--coordinates", action="store_true", help="label the cells, and add a key to the figures"
    )
    add_viewer_flags(parser, "the referee's map: coordinates, hidden figures and later arrivals")


def run(args: argparse.Namespace) -> int:
    from game.ui.board import Overlay, still_of, still_of_map
    from game.ui.handouts import draw_coordinates, draw_keyed_map
    from game.ui.png import write_png

    if args.output.suffix.lower() != ".png":
        raise BadInput(f"{args.output}: the picture is a PNG, so its name must end in .png")
    target, overlays = _read(args), {Overlay(name) for name in args.overlay}
    keyed = args.coordinates or args.referee
    if isinstance(target, Match):
        viewer = viewer_from(args, target.setup)
        if keyed:
            picture = draw_keyed_map(target, viewer, overlays).surface
        else:
            picture = still_of(target, overlays, target.vantage(viewer) if viewer else None).picture
    elif args.overlay or args.side:
        flag = "--overlay" if args.overlay else "--side"
        raise BadInput(f"{target}: {flag} needs fighters, so give a scenario or a save rather than a map")
    else:
        still = still_of_map(target)
        picture = draw_coordinates(still.enlarged()).surface if keyed else still.picture
    write_png(args.output, picture)
    print(f"{args.output}: {picture.width} x {picture.height}")
    return 0


def _read(args: argparse.Namespace) -> Match | Path:
    """A battle, or the path of a map. An id that is both a scenario's and a map's means the scenario."""
    name: str = args.target
    if is_record(Path(name)):
        match = args.match = Match.read(Path(name))
        return match
    path = find_map(name)
    is_a_map = is_other_map(path) or (path.suffix.lower() in _MAP_SUFFIXES and not is_export(path))
    if slug(name) not in scenario_paths() and is_a_map:
        return path
    refuse_other_kinds(name)
    match = args.match = Match.begin(load_scenario(name), {}, seed=0)
    if not (args.referee or args.coordinates) or args.overlay:
        match.advance()  # A keyed map shows the scenario as it is written, before any die.
    return match


def _overlays(text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",") if name.strip()]
    for name in names:
        if name not in _OVERLAYS:
            raise argparse.ArgumentTypeError(unknown("overlay", name, _OVERLAYS))
    return names
