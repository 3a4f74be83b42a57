"""Universal VTT, which Dungeondraft, DungeonFog and their peers export."""

from __future__ import annotations

import re

from game.core.map.terrain import DOOR, OPEN_DOOR
from game.files.tiled.geometry import Point
from game.files.tiled.importers.backdrops import picture_in
from game.files.tiled.importers.floor_plan import Backdrop, Barrier, FloorPlan, Frame, Light, counted
from game.files.tiled.importers.json_values import JsonValue

_DUSK = 128
"""Ambient light with no channel as bright as this is night."""


def read_universal_vtt(root: JsonValue) -> FloorPlan:
    resolution = root.at("resolution")
    if resolution.raw is None:
        raise resolution.problem("is missing, so this is not a Universal VTT map")
    origin, size = resolution.at("map_origin").point(0), resolution.at("map_size").point()
    frame = Frame.round(root.path, origin, size)
    pixels = resolution.at("pixels_per_grid").number(least=1)

    def line(points: JsonValue) -> tuple[Point, ...]:
        return tuple(frame.place(point.point()) for point in points.items())

    barriers = [Barrier(line(wall)) for wall in root.at("line_of_sight").items()]
    for portal in root.at("portals").items():
        if len(ends := line(portal.at("bounds"))) != 2:
            raise portal.at("bounds").problem("should be the door’s two ends")
        barriers.append(Barrier(ends, DOOR if portal.at("closed").flag(default=True) else OPEN_DOOR))
    lights = tuple(
        Light(
            frame.place(light.at("position").point()),
            light.at("range").number(),
            light.at("shadows").flag(default=True),
        )
        for light in root.at("lights").items()
        if light.at("intensity").number(1) > 0 and _brightness(light.at("color"))
    )
    notes: list[str] = []
    picture = picture_in(root.at("image"), notes)
    if picture and abs(picture.size[0] * size[1] / size[0] / picture.size[1] - 1) > 0.01:
        notes.append("The picture has another shape than the map, so it is stretched to fit.")
    doors = [each.terrain for each in barriers if each.terrain in (DOOR, OPEN_DOOR) and _is_in(frame, each)]
    if doors:
        ajar = f", {doors.count(OPEN_DOOR):,} of them open" * (OPEN_DOOR in doors)
        notes.append(f"The map has {counted(len(doors), 'door')}{ajar}. Any windows count among them.")
    if _brightness(root.at("environment").at("ambient_light")) < _DUSK:
        notes.append("The map was made for night, but the scenario or the referee decides how dark it is.")
    return FloorPlan(
        root.path,
        frame.width,
        frame.height,
        barriers=tuple(barriers),
        solids=tuple(map(line, root.at("objects_line_of_sight").items())),
        lights=lights,
        backdrop=Backdrop(picture, frame.place(origin), size, pixels) if picture else None,
        notes=tuple(notes),
    )


def _is_in(frame: Frame, door: Barrier) -> bool:
    x, y = (sum(axis) / 2 for axis in zip(*door.points, strict=True))
    return 0 < x < frame.width and 0 < y < frame.height


def _brightness(colour: JsonValue) -> int:
    """Of AARRGGBB's brightest channel. Anything else counts as white."""
    digits = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(colour.raw).strip().lower())
    return max(bytes.fromhex(digits[1])) if digits else 255
