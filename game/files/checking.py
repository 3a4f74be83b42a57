"""Validates any file that the game reads, telling its kind from what is in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.core.content import field_in, unknown
from game.files.content import rules_of
from game.files.creature_import import read_export
from game.files.errors import BadFile
from game.files.file_kinds import FileKind, file_kind
from game.files.lessons import play_through
from game.files.mods import check_content, installed_mods
from game.files.scenario.parties import party_in
from game.files.scenario.reader import read_scenario
from game.files.settings import Settings, settings_in
from game.files.tiled import corrected_report
from game.files.tiled.gids import TilesetCache
from game.files.tiled.importers.formats import import_map
from game.files.tiled.layers import TiledMap
from game.files.tiled.maps import map_from
from game.files.tiled.objects import read_template
from game.files.tiled.other_games.declarations import made_for_this_game, passed_over
from game.files.tiled.other_games.playability import faults_of_board
from game.files.tiled.pictures import TO_THE_LAB, Picture, open_picture
from game.files.tiled.properties import Property
from game.files.tiled.terrain_patches import read_patch
from game.files.tiled.tilesets import Tileset
from game.files.tiled.tree_reader import KINDS, read_tree
from game.files.yaml_reader.documents import Document, read_checked


@dataclass
class CheckReport:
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
    open_campaign: Callable[[Path], object]
    open_picture: Callable[[Picture], object]

    def check(self, file: str) -> CheckReport:
        report, path = CheckReport(file), Path(file)
        try:
            self._read(path, file_kind(path), report)
        except BadFile as error:
            report.problems += error.problems
        except ValueError as error:
            report.problems += BadFile(f"{path}: {error}").problems
        if report.ok and report.kind in (FileKind.SCENARIO, FileKind.CONTENT):
            report.problems += installed_mods().problems_of(path)
        return report

    def _read(self, path: Path, kind: FileKind, report: CheckReport) -> None:
        if kind is FileKind.TILED:
            self._tiled(path, report)
            return
        report.kind = kind
        if kind is FileKind.SAVE:
            report.notes += self.open_save(path)
        elif kind is FileKind.CAMPAIGN:
            self.open_campaign(path)
        elif kind is FileKind.PICTURE:
            self.open_picture(picture := open_picture(path))
            report.facts = {"pixels_across": picture.size[0], "pixels_down": picture.size[1]}
            report.notes.append(f"This is {TO_THE_LAB}")
        elif kind is FileKind.EXPORT:
            imported = read_export(path)
            report.notes += imported.notes
            report.facts = {"rules": imported.fields["rules"], "fighters": len(imported.creatures)}
        else:
            report.facts = read_checked(path, partial(_noting, kind, report.notes))

    def _tiled(self, path: Path, report: CheckReport) -> None:
        if imported := import_map(path):
            report.kind = FileKind.TILED
            self._map(imported, report)
            return
        root = read_tree(path, *KINDS)
        report.kind = root.tag
        if root.tag == "map":
            self._map(map_from(root), report, infinite=root.boolean("infinite", default=False))
            return
        cache = TilesetCache()
        if root.tag == "template":
            read_template(root, cache)
        tilesets = [Tileset(root)] if root.tag == "tileset" else list(cache.tilesets.values())
        report.notes += [note for tileset in tilesets for note in tileset.notes]
        pictures = {picture for tileset in tilesets for picture in tileset.pictures}
        self._open_all(pictures)
        if root.tag == "tileset":
            _check_terrain(tilesets[0], report)

    def _map(self, tiled: TiledMap, report: CheckReport, *, infinite: bool = False) -> None:
        report.facts = _map_facts(tiled, infinite=infinite)
        _check_board(tiled, report)
        self._open_all(tiled.pictures)

    def _open_all(self, pictures: Iterable[Picture]) -> None:
        for picture in sorted(pictures, key=lambda picture: picture.path):
            self.open_picture(picture)


def _noting(kind: FileKind, notes: list[str], document: Document) -> dict[str, object]:
    """The document's notes are given even if it is refused."""
    try:
        return _facts(kind, notes, document)
    finally:
        notes += [note for note in document.notes if note not in notes]


def _facts(kind: FileKind, notes: list[str], document: Document) -> dict[str, object]:
    if kind is FileKind.SETTINGS:
        settings_in(document)
        strange = (key for key in document.data if not field_in(Settings.model_fields, key))
        notes += [unknown("setting", key, list(Settings.model_fields)) for key in strange]
        return {}
    if kind is FileKind.LESSON:
        lesson = play_through(document)
        return {"rules": lesson.setup.rules.id, "steps": len(lesson.spec.steps)}
    if kind is FileKind.PARTY:
        party = party_in(document)
        return {"rules": party.rules.id, "fighters": len(party.fighters)}
    if kind is FileKind.SCENARIO:
        setup = read_scenario(document)
        notes += setup.assumptions
        return {"rules": setup.rules.id, "sides": len(setup.sides), "fighters": len(setup.entrants)}
    check_content(document)
    return {"rules": rules_of(document).id}


def _check_board(tiled: TiledMap, report: CheckReport) -> None:
    """Where anything was guessed, every layer is accounted for."""
    read = corrected_report(tiled)
    layers = [layer.sentence for layer in read.layers if read.needs_review]
    report.notes += dict.fromkeys((*layers, *read.assumptions))
    if kinds := Counter(each.name for each in read.board.borders.values()):
        counted = ", ".join(f"{name} ({edges})" for name, edges in kinds.items())
        report.notes.append(f"Between cells, by the number of edges: {counted}.")
    advice = f" To correct what a layer is taken for: spearwall play --map {tiled.path}" * read.needs_review
    faults = faults_of_board(read.board, afloat=not read.needs_review)
    report.problems += BadFile(*(f"{tiled.path}: {fault}.{advice}" for fault in faults)).problems


def _check_terrain(tileset: Tileset, report: CheckReport) -> None:
    owners = (tileset.properties, *(tile.properties for tile in tileset.tiles.values()))
    report.problems += BadFile.of(tileset.missing.values()).problems
    ours = made_for_this_game(owners)

    def pass_over(given: Property, cause: str) -> None:
        report.notes.append(passed_over(given, cause))

    for properties in owners:
        try:
            read_patch(properties, report.notes.append, None if ours else pass_over)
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
