"""Validates any file that the game reads, telling its kind from what is in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.core.content import unknown
from game.core.map.deployment import joined_zones
from game.files.content import extended, file_source, rules_of
from game.files.creature_import import read_export
from game.files.errors import BadFile
from game.files.file_kinds import Kind, kind_of
from game.files.lessons import rehearse
from game.files.mods import installed_mods, playable_content
from game.files.parties import party_in
from game.files.scenario.reader import read_scenario
from game.files.settings import Settings, settings_in
from game.files.tiled import survey
from game.files.tiled.coats import read_coat
from game.files.tiled.layers import TiledMap
from game.files.tiled.maps import map_from
from game.files.tiled.markup import KINDS, read_tree
from game.files.tiled.objects import read_template
from game.files.tiled.pictures import Picture, picture_size
from game.files.tiled.stamps import Shelf
from game.files.tiled.tilesets import Tileset
from game.files.yaml_reader.documents import Document, read_thoroughly
from game.files.yaml_reader.spelling import field_in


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
            self._read(path, kind_of(path), report)
        except BadFile as error:
            report.problems += error.problems
        except ValueError as error:
            report.problems += BadFile(f"{path}: {error}").problems
        if report.ok and report.kind in (Kind.SCENARIO, Kind.CONTENT):
            report.problems += installed_mods().problems_of(path)
        return report

    def _read(self, path: Path, kind: Kind, report: Report) -> None:
        if kind is Kind.TILED:
            self._tiled(path, report)
            return
        report.kind = kind
        if kind is Kind.SAVE:
            report.notes += self.open_save(path)
        elif kind is Kind.PICTURE:
            self.open_picture(Picture(path, picture_size(path)))
        elif kind is Kind.EXPORT:
            imported = read_export(path)
            report.notes += imported.notes
            report.facts = {"rules": imported.fields["rules"], "fighters": len(imported.creatures)}
        else:
            report.facts = read_thoroughly(path, partial(_facts, kind, report.notes))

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


def _facts(kind: Kind, notes: list[str], document: Document) -> dict[str, object]:
    if kind is Kind.SETTINGS:
        settings_in(document)
        strange = (key for key in document.data if not field_in(Settings.model_fields, key))
        notes += [unknown("setting", key, list(Settings.model_fields)) for key in strange]
        return {}
    if kind is Kind.LESSON:
        lesson = rehearse(document)
        return {"rules": lesson.setup.rules.id, "steps": len(lesson.teaching.steps)}
    if kind is Kind.PARTY:
        party = party_in(document)
        return {"rules": party.rules.id, "fighters": len(party.recruits)}
    if kind is Kind.SCENARIO:
        setup = read_scenario(document)
        notes += setup.assumptions
        return {"rules": setup.rules.id, "sides": len(setup.sides), "fighters": len(setup.entrants)}
    rules = rules_of(document)
    extended(rules, playable_content(rules), [file_source(document)])
    return {"rules": rules.id}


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
