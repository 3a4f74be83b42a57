"""Records on disk."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from game.core.migration import Json, values_at
from game.files.errors import BadFile, encoding_of, head_of, read_bytes
from game.files.other_programs import refuse_other_programs
from game.files.safe_write import write_safely
from game.files.saves.journal import folded
from game.files.saves.limits import LARGEST_SAVE, check_record, vetted
from game.match.record import FORMAT, VERSION, Pause, Record, no_pause
from game.rules import ruleset

_FIRST_CALLOUTS = {"Down": "down", "Slain": "dead", "Surrenders": "surrendered", "Flees": "fled"}


def _give_events_their_status(record: Json) -> Json:
    """In version 1, only its callout says what a fighter has become."""
    for event in values_at(record, "steps.*.events.*"):
        if event.get("kind") == "status":
            event.setdefault("status", _FIRST_CALLOUTS.get(event.get("callout")))
    return record


MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: _give_events_their_status}
"""By version: what turns a record's JSON into that of the next, where that differs outside the systems'
states. Those are left to `Battle.migrations`. See docs/save-format.md."""


@dataclass(frozen=True)
class Heading:
    """What a list of saves says of one."""

    title: str
    round_name: str
    round: int


def write_record(path: Path, record: Record, pause: Pause = no_pause) -> None:
    write_safely(path, record.to_json(pause))


def is_record(path: Path) -> bool:
    return FORMAT in head_of(path)


def read_record(path: Path, notices: list[str] | None = None) -> Record:
    """`notices` is told of anything that had to be left out."""
    with blaming(path):
        record = Record.model_validate(migrated(read_json(path, notices)), extra="ignore")
        check_record(record)
    return record


def read_json(path: Path, notices: list[str] | None = None) -> Json:
    """A record as its own version wrote it, with an autosave's further lines folded in."""
    data, additions, torn = _parts(path)
    if torn and notices is not None:
        notices.append("The last action was not saved in full, so the battle goes on from before it.")
    whole: Json = vetted(folded(data, additions))
    return whole


def migrated(data: Json) -> Json:
    """A record's JSON, brought up to today's version."""
    battle_type = ruleset(data["setup"]["rules"]).battle_type
    for version in range(data["version"], VERSION):
        if migrate := MIGRATIONS.get(version):
            data = migrate(data)
        if migrate := battle_type.migrations.get(version):
            steps = [s | {"state": migrate(s["state"])} if s.get("state") else s for s in data["steps"]]
            data = data | {"steps": steps}
    table_rules = {**battle_type.former_table_rules, **data["setup"]["table_rules"]}
    return data | {"version": VERSION, "setup": data["setup"] | {"table_rules": table_rules}}


def read_heading(path: Path) -> Heading:
    """Far quicker than reading the record, and so blind to most damage."""
    with blaming(path):
        data, additions, _ = _parts(path)
        latest = json.loads(additions[-1]) if additions else data
        title, round_name, number = vetted([data["setup"]["title"], data["round_name"], latest["round"]])
        return Heading(str(title), str(round_name), int(number))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Whatever goes wrong in making a battle of a file is reported as damage to that file."""
    try:
        yield
    except BadFile:
        raise
    except Exception as error:
        raise BadFile(f"{path}{_damage(error)}") from error


def _parts(path: Path) -> tuple[Json, list[str], bool]:
    """The record, the whole lines that follow it, and whether part of another follows those."""
    raw = read_bytes(path, LARGEST_SAVE)
    if not raw:
        raise BadFile(f"{path}: the file is empty")
    # A kill may have cut the last line short, even within a letter.
    text = raw.decode(encoding_of(raw), errors="replace").lstrip()
    if FORMAT not in text:
        refuse_other_programs(path)
        raise BadFile(f"{path}: this is not a Spearwall save")
    try:
        data, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file is cut short" if cut else error.msg
        raise BadFile(
            f"{path}:{error.lineno}: the save is damaged at column {error.colno}: {cause}"
        ) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(f"{path}: this is not a Spearwall save")
    version = data.get("version")
    if not isinstance(version, int) or version < 1:
        raise ValueError("it has no version")
    if version > VERSION:
        raise BadFile(f"{path}: saved by a newer Spearwall (format {version}; this one reads {VERSION})")
    # After a power cut, whatever never reached the disk reads as zeros, even ahead of lines that did.
    written, zeros, _ = text[end:].partition("\0")
    *lines, rest = written.split("\n")
    return data, [line for line in lines if line.strip()], bool(zeros or rest.strip())


def _damage(error: Exception) -> str:
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return f": the save is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}"
    if isinstance(error, json.JSONDecodeError):
        cause = "a line after the first is not JSON"
    elif isinstance(error, RecursionError):
        cause = "its nesting is past the limit"
    elif isinstance(error, KeyError):
        cause = f"{error} is missing"
    else:
        cause = str(error) if isinstance(error, ValueError) else f"its parts do not fit together ({error})"
    return f": the save is damaged: {cause}"
