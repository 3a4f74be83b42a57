"""A map, what it is taken for, and the user's corrections to that."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.core.content import slug
from game.files.errors import BadFile
from game.files.folders import file_version
from game.files.tiled import corrected_report, read_map
from game.files.tiled.layers import TiledMap
from game.files.tiled.other_games.assignments import Assignment
from game.files.tiled.other_games.corrections import read_corrections, write_corrections
from game.files.tiled.other_games.playability import faults_of_board
from game.files.tiled.other_games.readings import LayerReading


class MapReview:
    def __init__(self, path: Path, assign: Mapping[str, str]) -> None:
        """`assign` is what a scenario says, which no correction overrules."""
        self.path, self._assign = path, assign
        self._version = file_version(path)
        self._take(read_map(path))

    def _take(self, tiled: TiledMap) -> None:
        self.report, self.tiled = corrected_report(tiled, self._assign), tiled
        self.faults = faults_of_board(self.report.board, afloat=False) if self.report.needs_review else []

    @property
    def notes(self) -> list[str]:
        """What was assumed besides the layers."""
        of_layers = {layer.sentence for layer in self.report.layers}
        return [note for note in self.report.assumptions if note not in of_layers]

    def is_set_by_scenario(self, layer: LayerReading) -> bool:
        return slug(layer.key) in map(slug, self._assign)

    def correct(self, layer: LayerReading, assignment: Assignment) -> None:
        """An empty assignment goes back to the guess. Corrections that no longer fit the map are dropped."""
        kept: dict[str, str] = {}
        with suppress(BadFile):
            kept = read_corrections(self.path)
        fitting = set(map(slug, self.report.assigned)) - {slug(layer.key)}
        terrain = {name: words for name, words in kept.items() if slug(name) in fitting}
        write_corrections(self.path, terrain | ({layer.key: str(assignment)} if str(assignment) else {}))
        self._take(self.tiled)

    @property
    def outdated(self) -> bool:
        return file_version(self.path) not in (self._version, None)

    def read_again(self) -> None:
        self._version = file_version(self.path)
        self._take(read_map(self.path))
