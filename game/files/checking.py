"""Validates any file that the game reads, telling its kind from what is in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from game.core.deployment import joined_zones
from game.files.content import extended, file_source, shipped_content
from game.files.documents import Document, read_document
from game.files.lessons import rehearse
from game.files.problems import BadFile
from game.files.saves import is_record
from game.files.scenarios import read_scenario
from game.files.settings import Settings, settings_path
from game.files.tiled import survey
from game.files.tiled.coats import read_coat
from game.files.tiled.layers import TiledMap
from game.files.tiled.maps import map_from
from game.files.tiled.markup import KINDS, read_tree
from game.files.tiled.objects import read_template
from game.files.tiled.pictures import Picture
from game.files.tiled.stamps import Shelf
from game.files.tiled.tilesets import Tileset
from game.rules import ruleset

_TILED_SUFFIXES = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}
_YAML_SUFFIXES = {".yaml", ".yml"}
_SCENARIO_FIELDS = {"title", "sides", "map", "diagram"}


@dataclass
class Report:
    file: str
    kind: str = ""
    """Empty if the file is too broken to tell."""
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the game would assume or change. These do not make a file bad."""
    facts: dict[str, object] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Checker:
    """Opening a save and decoding an image are the work of higher layers, which hand them in."""

    open_save: Callable[[Path], Iterable[str]]
    """Returns what loading had to change."""
    open_picture: Callable[[Picture], object]

    def check(self, file: str) -> Report:
        report, path = Report(file), Path(file)
        try:
            if _is_yaml(path):
                self._document(read_document(path), report)
            elif is_record(path):
                report.kind = "save"
                report.notes += self.open_save(path)
            else:
                self._tiled(path, report)
        except BadFile as error:
            report.problems += error.problems
        except ValueError as error:
            report.problems.append(f"{path}: {error}")
        return report

    def _document(self, document: Document, report: Report) -> None:
        if document.path.name == settings_path().name:
            report.kind = "settings"
            document.validate(Settings, document.data)
            return
        if "steps" in document.data and "title" in document.data:
            report.kind = "lesson"
            lesson = rehearse(document)
            report.facts = {"rules": lesson.setup.rules.id, "steps": len(lesson.teaching.steps)}
            return
        if _SCENARIO_FIELDS.intersection(document.data):
            report.kind = "scenario"
            setup = read_scenario(document)
            report.notes += setup.assumptions
            report.facts = {
                "rules": setup.rules.id,
                "sides": len(setup.sides),
                "fighters": len(setup.entrants),
            }
            return
        report.kind = "content"
        if "rules" not in document.data:
            raise document.problem((), 'a scenario or content file should name its system, as in "rules: ID"')
        try:
            rules = ruleset(str(document.data["rules"]))
        except ValueError as error:
            raise document.problem(("rules",), str(error)) from None
        extended(rules, shipped_content(rules), [file_source(document)])
        report.facts = {"rules": rules.id}

    def _tiled(self, path: Path, report: Report) -> None:
        root = read_tree(path, *KINDS)
        report.kind = root.tag
        if root.tag == "map":
            tiled = map_from(root)
            report.facts = _map_facts(tiled, infinite=root.switch("infinite", default=False))
            surveyed = survey(tiled)
            report.notes += surveyed.assumptions
            if not any(map(surveyed.board.fits, surveyed.board.terrain)):
                report.notes.append("Every cell blocks movement, so nobody can stand on this map.")
            elif len(surveyed.board.zones) > 1 and not joined_zones(surveyed.board, 2):
                report.notes.append(
                    "Nobody can walk between the first two zones, so sides would start elsewhere."
                )
            tilesets, pictures = tiled.tilesets, tiled.pictures
        else:
            shelf = Shelf()
            if root.tag == "template":
                read_template(root, shelf)
            tilesets = [Tileset(root)] if root.tag == "tileset" else list(shelf.tilesets.values())
            report.notes += [note for tileset in tilesets for note in tileset.notes]
            pictures = {picture for tileset in tilesets for picture in tileset.pictures}
        for picture in sorted(pictures, key=lambda picture: picture.path):
            self.open_picture(picture)
        if root.tag == "tileset":
            _check_terrain(tilesets[0], report)


def _is_yaml(path: Path) -> bool:
    if path.suffix.lower() in _TILED_SUFFIXES | _YAML_SUFFIXES or not path.is_file():
        return path.suffix.lower() in _YAML_SUFFIXES
    try:
        with path.open("rb") as file:
            return file.read(256).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] not in (b"<", b"{")
    except OSError:
        return False


def _check_terrain(tileset: Tileset, report: Report) -> None:
    for properties in (tileset.properties, *(tile.properties for tile in tileset.tiles.values())):
        try:
            read_coat(properties, report.notes.append)
        except BadFile as error:
            report.problems += error.problems
    report.notes = list(dict.fromkeys(report.notes))


def _map_facts(tiled: TiledMap, infinite: bool) -> dict[str, object]:
    """The size of an infinite map is that of the box round its tiles."""
    return {
        "orientation": tiled.geometry.orientation,
        "width": tiled.geometry.columns,
        "height": tiled.geometry.rows,
        "tile_layers": len(tiled.tile_layers),
        "nonempty_cells": sum(
            len(row) - row.count(None) for layer in tiled.tile_layers for row in layer.rows
        ),
        "objects": len(tiled.objects),
        "infinite": infinite,
    }
