"""Make the maps and tilesets again from tools/art/layouts."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.files.folders import MAPS
from game.files.layouts.tiled_files import write_map
from game.ui.painter.worker import write_picture
from tools.art.shipped import layout_names, read_layout
from tools.art.tilesets import make_tilesets


def make_map(name: str, folder: Path) -> None:
    layout = read_layout(name)
    picture = f"pictures/{name}.jpg"
    write_picture(folder / picture, layout)
    write_map(folder / f"{name}.tmx", layout, picture)


def main() -> None:
    known = ["tilesets", *layout_names()]
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MAP", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument(
        "-o", "--output", type=Path, default=MAPS, help="the folder to write to (default: maps)"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no layout is named {unknown[0]}; choose from {', '.join(known)}")
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or known:
        if name == "tilesets":
            make_tilesets(arguments.output)
        else:
            make_map(name, arguments.output)
        print(f"made {name}")


if __name__ == "__main__":
    main()
