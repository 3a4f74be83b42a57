"""The lab's dealings with files: opening them, watching the map, and saving what has been made."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.core.features import with_doors_drawn
from game.core.map.terrain import WALL
from game.files.file_kinds import FileKind, file_kind
from game.files.folders import MAPS, file_version
from game.files.map_names import named_maps
from game.files.scenario.parties import party_paths, read_party
from game.lab import user_files
from game.lab.base_map import BaseMap
from game.lab.parties import with_party_as_side
from game.lab.picture_grid import PictureGrid
from game.lab.saving import save_position
from game.lab.starting_positions import first_position, map_of, on_map, position_in, with_map_read_again
from game.lab.translation import translated
from game.lab.workspace import Workspace
from game.ui.app import App
from game.ui.lab.lineup import LineupScene
from game.ui.lab.map_input import MapInput
from game.ui.lab.picker import GroupedPicker, PickerItem

_NOTE = "Or drop a map, a picture of a map, a scenario or a party on the window."


class LabFiles:
    def __init__(self, app: App, workspace: Workspace, map_input: MapInput) -> None:
        self._app, self._workspace, self._map_input = app, workspace, map_input
        self._base_map = BaseMap.of(workspace.position)
        self._written: tuple[Path, object] | None = None
        """The map that the lab last wrote, which it may replace for as long as nothing else does."""

    @property
    def base_map(self) -> BaseMap:
        if not self._base_map.serves(self._workspace.position):
            self._base_map = BaseMap.of(self._workspace.position)
        return self._base_map

    def watch_map(self) -> bool:
        """Read the map again if it has been saved since, and say whether it has."""
        if not self.base_map.outdated:
            return False
        if self._map_input.edit(with_map_read_again):
            self._app.notify("The map has been saved, so it is read again.")
        self._base_map = BaseMap.of(self._workspace.position, self._base_map.versions)
        return True

    # Opening

    def open(self, path: Path) -> bool:
        """Say whether the file is of a kind that the lab takes."""
        kind = file_kind(path)
        if kind is FileKind.PICTURE:
            self._app.attempt(lambda: self._app.push(LineupScene(self._app, path, self._lay_picture)))
        elif kind is FileKind.SCENARIO:
            self._map_input.edit(lambda _: position_in(path))
            self._map_input.show_everyone()
        elif kind is FileKind.PARTY:
            party, side = read_party(path), self._workspace.position.fighters[self._workspace.fighter].side
            if self._map_input.edit(lambda position: with_party_as_side(position, party, side)):
                self._map_input.show_everyone()
        elif kind is FileKind.TILED:
            lay = partial(self._lay_map, path)
            self._app.attempt(lambda: self._app.router.review_map(path, "Use this map", lay))
        else:
            return False
        return True

    def _lay_map(self, path: Path) -> None:
        if self._map_input.edit(lambda position: on_map(position, path)):
            self._base_map = BaseMap.of(self._workspace.position)
            self._app.notify("\n".join(self._workspace.position.setup.assumptions))

    def browse(self) -> None:
        choices = [PickerItem("Start afresh", "Positions", self._start_afresh)]
        listed = [("Positions", path) for path in user_files.saved_positions()]
        listed += [("Parties", path) for path in party_paths()]
        listed += [("Maps" if path.parent == MAPS else "Your maps", path) for path in named_maps().values()]
        for group, path in listed:
            take = partial(self._app.attempt, partial(self.open, path))
            label = path.stem.replace("-", " ").capitalize()
            choices.append(PickerItem(label, group, take, path == map_of(self._workspace.position)))
        self._app.push(GroupedPicker(self._app, "Open", choices, _NOTE))

    def _start_afresh(self) -> None:
        self._map_input.edit(lambda position: translated(first_position(), position.rules))
        self._map_input.show_everyone()

    def _lay_picture(self, lineup: PictureGrid) -> None:
        path = user_files.fresh_path("maps", lineup.picture.path.stem, ".tmx")
        lineup.write(path, lineup.board)
        self._written = path, file_version(path)
        self._workspace.put(on_map(self._workspace.position, path))
        self._map_input.brush = WALL
        self._app.notify("Paint the terrain over the picture. Then choose Save, and Save the map.")

    # Saving

    def save_scenario(self, title: str) -> Path:
        path = user_files.fresh_path("scenarios", title, ".yaml")
        save_position(self._workspace.position, path, title)
        return path

    def save_map(self) -> Path:
        """A map that came from elsewhere, or was changed elsewhere, is left as it is."""
        lineup, position, path = self.base_map.picture_grid, self._workspace.position, self.base_map.path
        assert lineup and path
        if self._written != (path, file_version(path)):
            path = user_files.fresh_path("maps", path.stem, ".tmx")
        lineup.write(path, with_doors_drawn(position.setup.board, position.setup.features))
        self._written = path, file_version(path)
        self._workspace.put(position.edited(scenery=str(path.resolve())), amend=True)
        self._base_map = BaseMap.of(self._workspace.position)
        return path

    def keep_last_position(self) -> None:
        if self._workspace.undo_stack:
            last = partial(
                save_position, self._workspace.position, user_files.last_position_path(), "Reach lab"
            )
            self._app.attempt(last)
