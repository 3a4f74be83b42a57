"""`spearwall generate`: a battlefield from a seed, as a painted Tiled map."""

from __future__ import annotations

import argparse
from pathlib import Path
from random import Random

from game.files.errors import BadInput
from game.files.fields import GRIDS, LANDS, SEEDS, generate
from game.files.layouts.tiled_files import write_portable_map


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT.tmx",
        type=Path,
        required=True,
        help="the map to write; its picture and tileset go beside it",
    )
    parser.add_argument(
        "--land", metavar="ID", help=f"one of {', '.join(LANDS)} (default: chosen by the seed)"
    )
    parser.add_argument("--grid", choices=GRIDS, default=GRIDS[0], help="(default: %(default)s)")
    parser.add_argument("--seed", metavar="N", type=int, help="one seed gives one map (default: any)")


def run(args: argparse.Namespace) -> int:
    output: Path = args.output
    if output.suffix.lower() != ".tmx":
        raise BadInput(f"{output}: the map is a TMX file, so its name must end in .tmx")
    if output.is_dir():
        raise BadInput(f"{output}: this is a folder; name the map to write")
    seed = Random().randrange(SEEDS) if args.seed is None else args.seed
    field = generate(args.land or list(LANDS)[seed % len(LANDS)], args.grid, seed)

    from game.ui.painter.worker import write_picture  # Only now, so that a bad command is refused at once.

    picture = f"{field.name}.jpg"
    write_picture(output.with_name(picture), field.layout)
    write_portable_map(output, field.layout, picture)
    print(f"{output}: {field.title}, {field.board.width} x {field.board.height} cells ({field.name})")
    return 0
