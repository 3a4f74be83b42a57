"""Which part of the map is in the window, and how large."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.core.map.grid import Cell
from game.ui.board.clearings import nearest_shift, shifts_in_common, shifts_into
from game.ui.figures.art import CELL
from game.ui.scenery import Geometry

ZOOM_STEPS = 32
"""The zoom is a whole number of these parts, so that pieces of the scaled map meet exactly."""

_USUAL_CELLS_HIGH, _FEWEST_CELLS_HIGH = 5.2, 3.5
_ART_STEP = 1.06
_GLIDE_RATE = 7.0
_ELBOW_ROOM = 2.2
"""Cells of ground to bring into view around those that are needed."""
_ROOM_BESIDE, _ROOM_ABOVE, _ROOM_BELOW = 0.9, 1.1, 0.9
"""In cells: a figure's head and weapon stand out of its cell, and its labels lie under it."""
_ROOM, _BYSTANDERS_ROOM = (_ROOM_BESIDE, _ROOM_ABOVE, _ROOM_BELOW), (0.55, 0.8, 0.55)
_PULL_BACK, _NEAR_ENOUGH = 0.96, 0.9


class Camera:
    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.area = Rect((0, 0), geometry.size)
        """The part of the window that panels leave free."""
        self.window = self.area.copy()
        self.clear: Sequence[Rect] = ()
        """All that the panels leave free, if that is known to be more than `area`."""
        self.glides = True
        self._move_to(Vector2())
        self._liked_zoom = 1.0
        self._set_zoom(1)
        self._goal: tuple[Vector2, float] | None = None

    def to_window(self, on_map: Point) -> Vector2:
        return Vector2(on_map) * self.zoom + self.origin

    def to_map(self, in_window: Point) -> Vector2:
        return (Vector2(in_window) - self.origin) / self.zoom

    def point(self, cell: Cell) -> tuple[int, int]:
        """The middle of a cell, in the window."""
        x, y = self.to_window(self.geometry.centre(cell))
        return round(x), round(y)

    def cell_at(self, pos: Point) -> Cell | None:
        x, y = self.to_map(pos)
        return self.geometry.cell_at((x, y))

    def pan(self, dx: float, dy: float) -> None:
        """Drag the map by so many pixels."""
        self._goal = None
        self._move_to(self._bounded(self._corner + Vector2(dx, dy), self.zoom))

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        """Zoom so that the point of the map under `about` stays there."""
        pivot = Vector2(self.area.center if about is None else about)
        held = (pivot - self._corner) / self.zoom
        self._goal = None
        self._liked_zoom = self._allowed(self._zoom * factor)
        self._set_zoom(self._liked_zoom)
        self._move_to(self._bounded(pivot - held * self.zoom, self.zoom))

    def frame(self, cells: Iterable[Cell]) -> None:
        """Jump to show these cells, or with none the whole map, in the middle of the free area."""
        box = self._box(cells) or FRect((0, 0), self.geometry.size)
        self._liked_zoom = self._allowed(self.area.height / _USUAL_CELLS_HIGH / self.geometry.cell_size)
        zoom = self._fitting(box, self._liked_zoom)
        self._set_zoom(zoom)
        self._goal = None
        self._move_to(self._showing(box, self.area.center - Vector2(box.center) * zoom, zoom))

    def keep_in_view(self, cells: Iterable[Cell]) -> None:
        """Glide until these cells are clear of the panels, zooming out if need be."""
        if box := self._box(cells):
            self._glide(box, self._fitting(box, self._liked_zoom))

    def keep_company_in_view(
        self,
        cells: Iterable[Cell],
        bystanders: Iterable[Iterable[Cell]],
        smallest: tuple[float, float],
    ) -> None:
        """As `keep_in_view`, with as many bystanders as can be in the clear, the earlier first.

        For their sake a cell may shrink to the first of `smallest`, in pixels, if that shows them all, and
        otherwise to the second.
        """
        if not (box := self._box(cells)):
            return
        rooms = [room for each in bystanders if (room := self._box(each, _BYSTANDERS_ROOM))]
        for_all, for_some = (pixels / self.geometry.cell_size for pixels in smallest)
        zooms = [self._fitting(box, self._liked_zoom)]
        while (farther := math.floor(zooms[-1] * _PULL_BACK * ZOOM_STEPS) / ZOOM_STEPS) >= for_all:
            zooms.append(farther)
        now = self._goal[1] if self._goal else self.zoom
        tried = {zoom: self._gathered(box, rooms, zoom) for zoom in (*zooms, min(now, zooms[0]))}
        counts = {
            zoom: len(shown)
            for zoom, (_, shown) in tried.items()
            if zoom >= min(zooms[0], for_all if len(shown) == len(rooms) else for_some)
        }
        zoom = max(counts, key=lambda zoom: (counts[zoom], zoom))
        if counts.get(now) == counts[zoom] and now >= _NEAR_ENOUGH * zoom:
            zoom = now
        corners, shown = tried[zoom]
        self._glide(box.unionall(shown), zoom)
        if corners:
            self._goal = nearest_shift(corners, self._goal[0] if self._goal else self._corner), zoom
        if self._goal == (self._corner, self.zoom):
            self._goal = None

    def _gathered(self, box: FRect, rooms: Sequence[FRect], zoom: float) -> tuple[list[FRect], list[FRect]]:
        """Where the map's corner may lie, and which of the rooms are in the clear from there."""
        corners, shown = shifts_into(self._foreground(), _scaled(box, zoom)), []
        for room in rooms:
            if fewer := shifts_in_common(corners, shifts_into(self.clear, _scaled(room, zoom))):
                corners = fewer
                shown.append(room)
        return corners, shown

    def _foreground(self) -> list[Rect]:
        """Where those may stand whom the player has to see: the free area, and what is clear beside it."""
        area = self.area
        return [area, *(each.clip(each.x, area.y, each.width, area.height) for each in self.clear)]

    def follow(self, cells: Iterable[Cell]) -> None:
        """As `keep_in_view`, but at the same zoom. If the cells do not all fit, the last one counts."""
        cells = list(cells)
        zoom = self._goal[1] if self._goal else self.zoom
        box = self._box(cells)
        if box and self._fitting(box, zoom) < zoom:
            box = self._box(cells[-1:])
        if not box:
            return
        shown = _scaled(box, zoom).move(self._goal[0] if self._goal else self._corner)
        if not any(each.inflate(2, 2).contains(shown) for each in self._foreground()[1:]):
            self._glide(box, zoom)

    def update(self, seconds: float) -> bool:
        """Go on gliding, and say whether the picture has moved."""
        if self._goal is None:
            return False
        corner, zoom = self._goal
        share = 1 - math.exp(-_GLIDE_RATE * seconds) if self.glides else 1
        middle = Vector2(self.area.center)
        seen, sought = (middle - self._corner) / self.zoom, (middle - corner) / zoom
        self._set_zoom(self._zoom + (zoom - self._zoom) * share)
        self._move_to(middle - seen.lerp(sought, share) * self.zoom)
        if self.zoom == zoom and self._corner.distance_to(corner) < 1:
            self._move_to(corner)
            self._goal = None
        return True

    def _move_to(self, corner: Vector2) -> None:
        self._corner = corner
        self.origin = round(corner.x), round(corner.y)
        """Where the map's top left corner lies in the window."""

    def _set_zoom(self, zoom: float) -> None:
        self._zoom, self.zoom = zoom, _stepped(zoom)
        self.cell_pixels = self.geometry.cell_size * self.zoom
        self.art_scale: float = _ART_STEP ** round(math.log(self.cell_pixels / CELL, _ART_STEP))
        """Pixels to a unit of the art, in steps, so that figures are not drawn anew for every zoom."""

    def _glide(self, box: FRect, zoom: float) -> None:
        now, now_zoom = self._goal or (self._corner, self.zoom)
        middle = Vector2(self.area.center)
        corner = middle - (middle - now) * zoom / now_zoom
        needed = _scaled(self._with_elbow_room(box, zoom, _ELBOW_ROOM / 2), zoom).move(corner)
        if zoom != now_zoom or not self.area.inflate(2, 2).contains(needed):
            self._goal = self._showing(self._with_elbow_room(box, zoom, _ELBOW_ROOM), corner, zoom), zoom

    def _with_elbow_room(self, box: FRect, zoom: float, cells: float) -> FRect:
        """The box with some of the map around it, as far as the free area can hold that."""
        most = 2 * cells * self.geometry.cell_size
        spare = Vector2(self.area.size) / zoom - box.size
        roomy = box.inflate(min(max(spare.x, 0), most), min(max(spare.y, 0), most))
        return roomy.clip(FRect((0, 0), self.geometry.size)).union(box)

    def _showing(self, box: FRect, corner: Vector2, zoom: float) -> Vector2:
        """The place nearest `corner` from which the map fills the window, as far as showing `box` allows."""
        whole = FRect(corner, Vector2(self.geometry.size) * zoom)
        window = FRect(self.window.union(self.area))
        corner = corner + window.topleft - window.clamp(whole).topleft
        shown = _scaled(box, zoom).move(corner)
        return corner + shown.clamp(self.area).topleft - shown.topleft

    def _bounded(self, corner: Vector2, zoom: float) -> Vector2:
        """The map may be dragged until its edge is a little inside the free area."""
        slack = 2 * _ROOM_ABOVE * self.geometry.cell_size * zoom
        whole = FRect(corner, Vector2(self.geometry.size) * zoom).inflate(slack, slack)
        across = sorted((self.area.left - whole.left, self.area.right - whole.right))
        down = sorted((self.area.top - whole.top, self.area.bottom - whole.bottom))
        return corner + Vector2(min(max(0, across[0]), across[1]), min(max(0, down[0]), down[1]))

    def _box(self, cells: Iterable[Cell], room: tuple[float, float, float] = _ROOM) -> FRect | None:
        beside, above, below = (share * self.geometry.cell_size for share in room)
        rooms = [
            FRect(x - beside, y - above, 2 * beside, above + below)
            for x, y in map(self.geometry.centre, cells)
        ]
        return rooms[0].unionall(rooms[1:]) if rooms else None

    def _fitting(self, box: FRect, most: float) -> float:
        fit = min(self.area.width / box.width, self.area.height / box.height)
        return min(_stepped(most), max(math.floor(fit * ZOOM_STEPS), 1) / ZOOM_STEPS)

    def _allowed(self, zoom: float) -> float:
        width, height = self.geometry.size
        closest = self.area.height / _FEWEST_CELLS_HIGH / self.geometry.cell_size
        farthest = 0.9 * min(self.area.width / width, self.area.height / height)
        return min(max(zoom, farthest), closest)


def _stepped(zoom: float) -> float:
    return max(round(zoom * ZOOM_STEPS), 1) / ZOOM_STEPS


def _scaled(box: FRect, zoom: float) -> FRect:
    return FRect(box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom)
