"""Records on disk."""

from __future__ import annotations

import json
import os
from pathlib import Path

from pydantic import ValidationError

from game.files.problems import BadFile, read_bytes
from game.match.record import FORMAT, VERSION, Record


def write_record(path: Path, record: Record) -> None:
    write_safely(path, record.model_dump_json().encode())


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def is_record(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return FORMAT.encode() in file.read(256)
    except OSError:
        return False


def read_record(path: Path) -> Record:
    try:
        data = json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        raise BadFile(
            f"{path}:{error.lineno}: the save is damaged at column {error.colno}: {error.msg}"
        ) from None
    except (UnicodeDecodeError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(f"{path}: this is not a Spearwall save")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise BadFile(
            f"{path}: saved by a newer Spearwall (format {data['version']}; this one reads {VERSION})"
        )
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        raise damaged(path, error) from None


def damaged(path: Path, error: Exception) -> BadFile:
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return BadFile(f"{path}: the save is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}")
    return BadFile(f"{path}: the save is damaged: {error}")
