"""The `spearwall` command. Each subcommand is a module with `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.cli.exit_codes import BAD_INPUT, INTERRUPTED, OWN_ERROR
from game.files.errors import BadFile, BadInput
from game.files.release import release
from game.files.tiled.pictures import TO_THE_LAB, is_picture
from game.ui.crash_report import write_crash_report

COMMANDS = {
    "play": ("play", "start a battle, or go on with a saved one"),
    "campaign": ("campaign", "lead a company through a campaign, or simulate many"),
    "lab": ("lab", "open the reach lab"),
    "replay": ("replay", "watch a saved battle, and take over at any point"),
    "list": ("listing", "list the scenarios"),
    "check": ("check", "validate maps, scenarios, content and saves"),
    "render": ("render", "draw a map, scenario or save as a PNG"),
    "log": ("log", "write a saved battle's log for reading"),
    "sheets": ("sheets", "write character sheets to print"),
    "generate": ("generate", "make a painted battlefield as a Tiled map"),
    "simulate": ("simulate", "play many battles between computer seats"),
    "odds": ("odds", "give the lab's answer about a position, or the odds of a Mythras exchange"),
    "import": ("importing", "convert an Encounter Generator export"),
}


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can spell every name.
    words = list(sys.argv[1:] if argv is None else argv)
    args = _parser(words).parse_args(words)
    module = COMMANDS[args.command][0] if args.command else "menu"
    try:
        _refuse_pictures(args)
        status: int = import_module(f"game.cli.{module}").run(args)
        sys.stdout.flush()
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        print(write_crash_report(error, args.match), file=sys.stderr)
        return OWN_ERROR
    return status


def _refuse_pictures(args: argparse.Namespace) -> None:
    """Only `check` and the lab's `--map` take one."""
    for name in map(vars(args).get, ("scenario", "target", "save", "file")):
        if name and is_picture(Path(name)):
            raise BadFile(f"{name}: this is {TO_THE_LAB}")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls that an invalid argument. A real one would name its file."""
    invalid = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spearwall",
        description="An unofficial grid tactics game for five tabletop combat systems. "
        "With no command, it opens the menu.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {release()}")
    parser.set_defaults(match=None)  # A command puts its battle here, for the crash report.
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in words[:1]:
            import_module(f"game.cli.{module}").add_arguments(command)
    return parser
