"""A scene of Foundry VTT, from its Export Data. Before version 10 some keys had other names and places."""

from __future__ import annotations

import math

from game.core.map.board import Board
from game.core.map.terrain import DOOR, OPEN_DOOR, WALL, Cover, Terrain
from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.importers.backdrops import picture_in
from game.files.tiled.importers.floor_plan import Backdrop, Barrier, FloorPlan, Frame, Light
from game.files.tiled.importers.json_values import JsonValue

WINDOW = Terrain("window", blocks_movement=True, cover=Cover.LOW)
CURTAIN = Terrain("curtain", blocks_sight=True)

_GRIDLESS, _SQUARES = 0, 1
_BLOCKING = (1, 20)
"""The old and new numbers of a wall that always blocks. Others block nothing, or only sometimes."""
_SECRET_DOOR, _OPEN, _LOCKED = 2, 1, 2
_METRES = {"ft": 0.3, "fe": 0.3, "fo": 0.3, "m": 1, "me": 1, "yd": 0.9, "ya": 0.9}
"""By a unit's first letters. Five feet are the game's usual cell."""


def read_foundry_scene(root: JsonValue) -> FloorPlan:
    grid, background = root.at("grid"), root.at("background")
    if isinstance(grid.raw, dict):
        kind, side, distance, units = map(grid.at, ("type", "size", "distance", "units"))
    else:
        kind, side, distance, units = map(root.at, ("gridType", "grid", "gridDistance", "gridUnits"))
    if background.raw is None:
        source, shifts = root.at("img"), (root.at("shiftX"), root.at("shiftY"))
    else:
        source, shifts = background.at("src"), (background.at("offsetX"), background.at("offsetY"))
    if kind.number(_SQUARES) not in (_GRIDLESS, _SQUARES):
        raise BadFile(
            f"{root.path}: this is a Foundry scene on hexes, and only those on squares are read. "
            "Give its picture to spearwall lab --map, or export it as Universal VTT."
        )
    pixels, units_a_cell = side.number(100, least=1), distance.number(5, least=0.001)
    size = root.at("width").number(least=1) / pixels, root.at("height").number(least=1) / pixels
    padding = root.at("padding").number(0.25, least=0, most=1)
    left, top = (math.ceil(round(padding * size[n], 9)) - shifts[n].number(0) / pixels for n in (0, 1))
    frame = Frame.round(root.path, (left, top), size)

    def place(x: JsonValue, y: JsonValue) -> Point:
        return frame.place((x.number() / pixels, y.number() / pixels))

    barriers, notes = [], []
    for wall in root.at("walls").items():
        if len(ends := list(wall.at("c").items())) != 4:
            raise wall.at("c").problem("should be four numbers, the x and y of each end")
        if terrain := _terrain_of(wall):
            barriers.append(Barrier((place(*ends[:2]), place(*ends[2:])), terrain))
        if wall.at("door").raw == _SECRET_DOOR or wall.at("ds").raw == _LOCKED:
            notes = ["Secret and locked doors are plain doors."]
    lights = []
    for light in root.at("lights").items():
        config = light if light.at("config").raw is None else light.at("config")
        radius = max(config.at("bright").number(0), config.at("dim").number(0)) / units_a_cell
        if not light.at("hidden").flag(default=False) and not config.at("negative").flag(default=False):
            lights.append(Light(place(light.at("x"), light.at("y")), radius, light.at("walls").flag(True)))
    picture = picture_in(source, notes)
    if any(root.at(key).raw for key in ("tiles", "tokens", "drawings")):
        notes.append("The scene’s tiles, tokens and drawings are left out.")
    metres = round(units_a_cell * _METRES.get(units.text().strip(" .").lower()[:2], 0), 2)
    return FloorPlan(
        root.path,
        frame.width,
        frame.height,
        barriers=tuple(barriers),
        lights=tuple(lights),
        backdrop=Backdrop(picture, frame.place((left, top)), size, pixels) if picture else None,
        metres_per_cell=metres if limits.METRES[0] <= metres <= limits.METRES[1] else Board.metres_per_cell,
        notes=tuple(notes),
    )


def _terrain_of(wall: JsonValue) -> Terrain | None:
    if wall.at("door").number(0):
        return OPEN_DOOR if wall.at("ds").number(0) == _OPEN else DOOR
    opaque = wall.at("sight", "sense").number(_BLOCKING[0]) in _BLOCKING
    if wall.at("move").number(_BLOCKING[0]):
        return WALL if opaque else WINDOW
    return CURTAIN if opaque else None
