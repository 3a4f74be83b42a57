"""The user's corrections to what a map's layers are taken for. They are kept in the user's folder."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path

from game.core.content import Schema, slug
from game.files.errors import BadFile
from game.files.folders import user_folder
from game.files.safe_write import write_yaml
from game.files.yaml_reader.documents import read_document


class _Corrections(Schema):
    map: str = ""
    terrain: dict[str, str]
    """As a scenario writes it."""


def corrections_path(map_path: Path) -> Path:
    """A file for each map, so that two windows never undo each other's work on different maps."""
    digest = sha256(fsencode(map_path.resolve())).hexdigest()[:10]
    return user_folder() / "corrections" / f"{slug(map_path.stem)[:40]}-{digest}.yaml"


def read_corrections(map_path: Path) -> dict[str, str]:
    path = corrections_path(map_path)
    if not path.is_file():
        return {}
    document = read_document(path)
    return document.validate(_Corrections, document.data).terrain


def write_corrections(map_path: Path, terrain: Mapping[str, str]) -> None:
    if terrain:
        write_yaml(corrections_path(map_path), {"map": str(map_path.resolve()), "terrain": dict(terrain)})
    else:
        corrections_path(map_path).unlink(missing_ok=True)


def less_corrections(map_path: Path, assigned: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The scenario's share of what a battle was set up with."""
    with suppress(BadFile):
        corrections = read_corrections(map_path).items()
        return dict(each for each in assigned if each not in corrections)
    return dict(assigned)
