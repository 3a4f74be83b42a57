"""Tells what a file is from what is in it, since people name files as they please."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path

from game.core.content import field_in
from game.files.creature_import import is_export
from game.files.errors import head_of
from game.files.mods import YAML_SUFFIXES, is_party, is_scenario
from game.files.other_programs import refuse_other_programs
from game.files.saves.records import is_record
from game.files.settings import Settings, settings_path
from game.files.tiled.importers.formats import is_other_map
from game.files.tiled.pictures import PICTURE_SUFFIXES
from game.files.yaml_reader.documents import Document, read_unchecked

CAMPAIGN_FORMAT = "spearwall-campaign"

_TILED_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json")


class FileKind(StrEnum):
    TILED = "map"
    """Or a tileset, a template or another program's map."""
    PICTURE = "picture"
    SAVE = "save"
    CAMPAIGN = "campaign"
    """A saved one."""
    EXPORT = "export"
    SCENARIO = "scenario"
    LESSON = "lesson"
    CONTENT = "content"
    PARTY = "party"
    SETTINGS = "settings"


def file_kind(path: Path) -> FileKind:
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        return FileKind.PICTURE
    if suffix not in YAML_SUFFIXES:
        if path.is_file() and is_record(path):
            return FileKind.SAVE
        if path.is_file() and CAMPAIGN_FORMAT in head_of(path):
            return FileKind.CAMPAIGN
        if is_other_map(path):
            return FileKind.TILED
        refuse_other_programs(path)
        if is_export(path):
            return FileKind.EXPORT
        if suffix in _TILED_SUFFIXES or head_of(path).startswith(("<", "{")):
            return FileKind.TILED
    return _kind_of_document(read_unchecked(path))


def _kind_of_document(document: Document) -> FileKind:
    if document.get("steps") is not None:
        return FileKind.LESSON
    if is_party(document):
        return FileKind.PARTY
    if is_scenario(document):
        return FileKind.SCENARIO
    chosen = any(field_in(Settings.model_fields, key) for key in document.data)
    if document.path.name == settings_path().name or (chosen and document.get("rules") is None):
        return FileKind.SETTINGS
    return FileKind.CONTENT
