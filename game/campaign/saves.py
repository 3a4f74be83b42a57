"""A run on disk: one JSON file with its state, battle in progress and replays. See docs/save-format.md."""

from __future__ import annotations

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from game.campaign.state import Campaign
from game.core import storage
from game.core.content import Content
from game.core.migration import Json
from game.files.errors import BadFile, read_json
from game.files.file_kinds import CAMPAIGN_FORMAT
from game.files.other_programs import refuse_other_programs
from game.files.safe_write import write_safely
from game.files.saves.limits import LARGEST_SAVE, check_record, vetted
from game.files.saves.records import migrated
from game.match.record import Record

VERSION = 1
MIGRATIONS: dict[int, Callable[[Json], Json]] = {}
"""By version: what turns a save's JSON into that of the next."""


@dataclass(frozen=True)
class SavedRun:
    campaign: Campaign
    battle: str | None
    replays: list[str | None]
    """Packed records, as `battle` is. A battle that was drawn from the estimate has none."""


def write_run(path: Path, run: SavedRun) -> None:
    data = {"format": CAMPAIGN_FORMAT, "version": VERSION, "state": storage.dump(run.campaign)}
    write_safely(path, json.dumps(data | {"battle": run.battle, "replays": run.replays}).encode() + b"\n")


def read_run(path: Path, content: Content) -> SavedRun:
    """The caller reports whatever else goes wrong as damage to the file."""
    refuse_other_programs(path)
    data = read_json(path, LARGEST_SAVE)
    if not isinstance(data, dict) or data.get("format") != CAMPAIGN_FORMAT:
        raise BadFile(f"{path}: this is not a saved campaign")
    if (version := data["version"]) > VERSION:
        raise BadFile(
            f"{path}: saved by a newer Spearwall (campaign format {version}; this one reads {VERSION})"
        )
    for older in range(version, VERSION):
        data = MIGRATIONS[older](data)
    state = vetted(data["state"]) | {"content": content}
    return SavedRun(_adapter().validate_python(state, context=content), data["battle"], list(data["replays"]))


@cache
def _adapter() -> TypeAdapter[Campaign]:
    return TypeAdapter(Campaign)


def packed(record: Record) -> str:
    return b64encode(zlib.compress(record.to_json())).decode()


def unpacked(text: str) -> Record:
    data = json.loads(zlib.decompressobj().decompress(b64decode(text), LARGEST_SAVE))
    record = Record.model_validate(migrated(vetted(data)), extra="ignore")
    check_record(record)
    return record
