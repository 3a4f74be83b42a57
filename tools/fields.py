"""Check many generated fields as the game reads them from Tiled files, and paint a sheet of some."""

from __future__ import annotations

import argparse
import sys
import time
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from game.files.fields import GRIDS, LANDS, FieldId, generate
from game.files.fields.checks import faults
from game.files.layouts.tiled_files import write_portable_map
from game.files.tiled import read_board_report
from game.ui import theme
from game.ui.board import still_of_map
from game.ui.painter.worker import write_picture
from game.ui.png import write_png

_COLUMNS = 4
_PLACE = pygame.Rect(0, 0, 600, 450)
_CAPTION = 28


def field_ids(lands: list[str], first_seed: int, number: int) -> list[FieldId]:
    """The lands in turn, each on one grid and then on the other."""
    every = (
        FieldId(land, GRIDS[(turn + place) % 2], first_seed + turn)
        for turn in count()
        for place, land in enumerate(lands)
    )
    return list(islice(every, number))


def check(ids: list[FieldId], folder: Path) -> bool:
    times, boards, failed = [], set(), 0
    for each in ids:
        began = time.process_time()
        field = generate(*each)
        times.append(1000 * (time.process_time() - began))
        write_portable_map(folder / "field.tmx", field.layout, None)
        report = read_board_report(folder / "field.tmx")
        read, assumed = report.board, report.assumptions
        found = [*assumed, *faults(read)]
        if (read.terrain, read.borders, read.zones) != (
            field.board.terrain,
            field.board.borders,
            field.board.zones,
        ):
            found.append("its Tiled map gives another board")
        for fault in found:
            print(f"{each}: {fault}")
        failed += bool(found)
        boards.add(field.layout.diagram)
    print(f"{len(ids) - failed} of {len(ids)} fields pass, and {len(boards)} differ.")
    print(f"A board takes {median(times):.0f} ms (median), and {max(times):.0f} ms at most.")
    return not failed


def make_sheet(ids: list[FieldId], folder: Path) -> pygame.Surface:
    sheet = pygame.Surface((_COLUMNS * _PLACE.width, -(-len(ids) // _COLUMNS) * _PLACE.height))
    sheet.fill(theme.INK)
    pygame.font.init()
    font, times = pygame.font.Font(size=26), []
    for number, each in enumerate(ids):
        field, began = generate(*each), time.process_time()
        write_picture(folder / "field.jpg", field.layout)
        times.append(time.process_time() - began)
        write_portable_map(folder / "field.tmx", field.layout, "field.jpg")
        picture = still_of_map(folder / "field.tmx").picture
        place = _PLACE.move(number % _COLUMNS * _PLACE.width, number // _COLUMNS * _PLACE.height)
        room = picture.get_rect().fit(
            (place.x + 2, place.y + _CAPTION, place.width - 4, place.height - _CAPTION)
        )
        sheet.blit(pygame.transform.smoothscale(picture, room.size), room)
        sheet.blit(font.render(f"{field.title}   {each}", True, theme.TEXT), (room.x + 4, room.y - 21))
    print(f"A picture takes {median(times):.1f} s (median), and {max(times):.1f} s at most.")
    return sheet


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fields", description=__doc__)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="SHEET.png", help="where to write the sheet, if anywhere"
    )
    parser.add_argument("--check", type=int, default=500, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--paint", type=int, default=24, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--lands", nargs="+", choices=list(LANDS), default=list(LANDS), metavar="ID")
    parser.add_argument("--seed", type=int, default=1, help="the first (default: %(default)s)")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        passed = not args.check or check(field_ids(args.lands, args.seed, args.check), Path(folder))
        if args.output and args.paint:
            write_png(args.output, make_sheet(field_ids(args.lands, args.seed, args.paint), Path(folder)))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
