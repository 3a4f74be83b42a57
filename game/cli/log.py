"""`spearwall log`: a saved battle's log, for reading."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from game.api import Match
from game.cli.options import add_viewer_flags, viewer_from
from game.exports.log import FORMATS, as_text, log_of
from game.files.errors import BadFile, BadInput, head_of
from game.files.file_kinds import CAMPAIGN_FORMAT
from game.files.safe_write import write_safely


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="any save, finished or not")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="a .md, .html or .txt file, in place of the terminal"
    )
    add_viewer_flags(parser, "with every side's secrets")
    parser.add_argument("--hide-numbers", action="store_true", help="without the numbers of that side’s foes")


def run(args: argparse.Namespace) -> int:
    output: Path | None = args.output
    if output and output.suffix.lower() not in FORMATS:
        raise BadInput(
            f"{output}: a log is written as Markdown, HTML or text, so end its name in .md, .html or .txt"
        )
    if args.save.is_file() and CAMPAIGN_FORMAT in head_of(args.save):
        raise BadFile(
            f"{args.save}: this is a saved campaign, not a battle. Export its chronicle from the camp."
        )
    match = args.match = Match.read(args.save)
    if output and output.exists() and output.samefile(args.save):
        raise BadInput(f"{output}: that is the save itself, so give the log another name")
    for notice in match.notices:
        print(notice, file=sys.stderr)
    log = log_of(match, viewer_from(args, match.setup), numbers=not args.hide_numbers)
    if output:
        write_safely(output, FORMATS[output.suffix.lower()](log).encode())
        print(f"{output}: {sum(len(passage.lines) for passage in log.passages)} entries")
    else:
        sys.stdout.write(as_text(log))
    return 0
