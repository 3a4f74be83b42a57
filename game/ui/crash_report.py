"""The crash report: what is kept when the game goes wrong. It needs no window, so commands use it too."""

from __future__ import annotations

import platform
import shlex
import sys
import time
import traceback
from itertools import count
from pathlib import Path

from game.api import Match
from game.files.folders import user_folder
from game.files.release import release
from game.files.safe_write import write_safely


def write_crash_report(error: BaseException, match: Match | None = None) -> str:
    """Write a report, and the record of the battle that was under way. Returns what to tell the player."""
    lines = ["Spearwall met an error of its own. It is nothing that you did."]
    stem = _unused_stem()
    report = _report(error)
    try:
        if match:
            match.save(stem.with_suffix(".json"))
            lines.append(f"The battle is saved in {stem.with_suffix('.json')}")
    except Exception:  # The error may have left the battle in no state to be written.
        report += f"\nThe battle could not be saved:\n{traceback.format_exc(chain=False)}"
        lines.append("The battle could not be saved. Its autosave, if it has one, is as it was.")
    try:
        write_safely(stem.with_suffix(".txt"), report.encode(errors="replace"))
    except OSError as failure:
        print(report, file=sys.stderr)
        lines.append(f"No report could be written ({failure.strerror}), so it went to the terminal.")
    else:
        lines.append(f"A report is in {stem.with_suffix('.txt')}")
    return "\n".join(lines)


def _unused_stem() -> Path:
    now = time.strftime("%Y-%m-%d-%H%M%S")
    stems = (user_folder() / "reports" / (f"{now}-{n}" if n > 1 else now) for n in count(1))
    return next(stem for stem in stems if not stem.with_suffix(".txt").exists())


def _report(error: BaseException) -> str:
    return (
        f"Spearwall {release()}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Command: {shlex.join(['spearwall', *sys.argv[1:]])}\n\n{''.join(traceback.format_exception(error))}"
    )
