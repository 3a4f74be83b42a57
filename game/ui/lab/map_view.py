"""A position on its map, with the terrain painted in the lab and the line of sight that is asked about."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

import pygame
from pygame import Surface, Vector2

from game.core.display.overlays import Omen
from game.core.map.board import Board
from game.core.map.grid import Border, Cell, border
from game.core.map.sight import Sighting
from game.core.map.terrain import OPEN, Terrain
from game.files.brushes import brushes
from game.lab.answers import LabAnswer
from game.lab.base_map import BaseMap
from game.lab.position import Position
from game.rules.common.explanations import obstacle_name
from game.ui import theme
from game.ui.board import BoardView, Overlay, OverlayData, OverlayQuery, query_overlays
from game.ui.board.animation.stage import Stage
from game.ui.board.drawing import labels
from game.ui.board.drawing.areas import AreaStyle, draw_area
from game.ui.board.drawing.strokes import Pen, Tint, blit_stamps, stamps_along
from game.ui.board.terrain.ground import Ground
from game.ui.board.terrain.walls import middle_of
from game.ui.figures.art import BlitBatch
from game.ui.scenery import Scenery, looks_alike

_READABLE_CELL, _MARGIN = 60, Vector2(2, 2.4)
_FEWEST_ROWS = 8.25
"""Editing needs more ground in view than a melee does."""
_SEEN, _UNSEEN = Pen(theme.BRIGHT_GOLD, 2.6, under=0.8), Pen(theme.BAD, 2.2, dashed=True, under=0.6)
_OBSTACLE = AreaStyle(Tint(theme.BAD, 0.18), Pen(theme.BAD, 2.4), 2)
_AIMED, _OBSTACLE_EDGE = Pen(theme.WHITE, 4, under=0.8), Pen(theme.BAD, 4, under=0.8)
_CLEAR_OF_FIGURES = 0.45
"""In cells."""


class LabMap(BoardView):
    """It serves every position on one base map."""

    def __init__(self, position: Position, base_map: BaseMap) -> None:
        super().__init__(replace(position.setup, board=base_map.board))
        self.base_map, self.position = base_map, position
        self._painted = base_map.board
        self._queried: tuple[object, OverlayData] = (None, OverlayData())
        if base_map.picture_grid:
            self._paint(position.setup.board)
        self._set_up()

    def put(self, position: Position) -> None:
        if position is not self.position:
            self.position = position
            self._set_up()

    def show_everyone(self) -> None:
        """In the middle of the free area, and large enough to read even where that is low."""
        camera, cells = self.camera, [each.cell for each in self.position.fighters.values()]
        camera.window = camera.area
        camera.frame(cells)
        xs, ys = zip(*map(camera.geometry.centre, cells), strict=True)
        spread = Vector2(max(xs) - min(xs), max(ys) - min(ys)) / camera.geometry.cell_size + _MARGIN
        readable = min(
            _READABLE_CELL * self.scale, camera.area.width / spread.x, camera.area.height / spread.y
        )
        roomy = min(camera.cell_pixels, camera.area.height / _FEWEST_ROWS)
        camera.zoom_by(max(readable, roomy) / camera.cell_pixels)
        camera.pan(*camera.area.center - camera.to_window(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)))

    def draw_answer(
        self, surface: Surface, answer: LabAnswer, overlays: Collection[Overlay], cell: Cell | None = None
    ) -> None:
        """`cell` is the one that is pointed at."""
        position = self.position
        pair = None if answer.cell else answer.foe
        query = OverlayQuery(answer.fighter, cell, overlays=tuple(overlays), shooter=answer.fighter)
        if self._queried[0] != (position, query, pair):
            found = query_overlays(position.vantage, position.view, query)
            if answer.run and pair:
                charge = Omen(answer.fighter, f"charge {position.fighters[pair].name}", pair, answer.run)
                found = replace(found, omens=(charge,))
            self._queried = (position, query, pair), found
        self.draw(surface, self._queried[1])
        linked = any({each.first, each.second} == {answer.fighter, pair} for each in self._queried[1].links)
        if answer.sighting.obstacle or not (linked or self._queried[1].omens):
            self._draw_sight(surface, answer)

    def border_near(self, pos: pygame.typing.Point, within: float = math.inf) -> Border | None:
        """The edge whose middle is nearest to a point, and `within` so many halves of its length."""
        geometry, board, point = self.camera.geometry, self.position.setup.board, self.camera.to_map(pos)
        cell = self.camera.cell_at(pos)
        edges = [border(cell, other) for other in board.grid.sides(cell) if other in board] if cell else []
        nearest = min(edges, key=lambda each: middle_of(each, geometry).distance_to(point), default=None)
        if not nearest:
            return None
        half = math.dist(*geometry.edge(*nearest)) / 2
        return nearest if middle_of(nearest, geometry).distance_to(point) <= within * half else None

    def mark_borders(self, surface: Surface, borders: Iterable[Border], pen: Pen = _AIMED) -> None:
        for between in borders:
            ends = [self.camera.to_window(end) for end in self.camera.geometry.edge(*between)]
            blit_stamps(surface, stamps_along(ends, pen, self.camera.art_scale, closed=False))

    def _set_up(self) -> None:
        setup = self.position.setup
        if setup.board.terrain is not self._painted.terrain:
            self._paint(setup.board)
        self.stage = Stage(setup, self.camera.geometry)
        self.show(self.position.view)

    def _lay_ground(self) -> None:
        self._paint(self._painted)
        self.show(self.position.view)

    def _paint(self, board: Board) -> None:
        """A picture already shows its walls, so there the brushes only tint and mark it."""
        self._painted, scenery, on_picture = board, self.scenery, self.base_map.picture_grid is not None
        own = dict.fromkeys(board.terrain, OPEN) if on_picture else self.base_map.board.terrain
        if changes := {
            cell: terrain for cell, terrain in board.terrain.items() if not looks_alike(terrain, own[cell])
        }:
            scenery = Scenery(self.scenery.geometry)
            scenery.picture.blit(self.scenery.picture)
            if on_picture:
                scenery.tint({cell: each for cell, each in changes.items() if not _is_only_lit(each)})
            else:
                scenery.paint(changes)
            for cell in changes if on_picture else ():
                _mark(scenery, cell, changes[cell])
        self._ground = Ground(scenery, board)

    def _draw_sight(self, surface: Surface, answer: LabAnswer) -> None:
        camera, sighting = self.camera, answer.sighting
        start, end = (Vector2(camera.point(cell)) for cell in answer.line)
        if start.distance_to(end) < camera.cell_pixels * 1.5 and not sighting.border:
            return
        margin = camera.cell_pixels * _CLEAR_OF_FIGURES
        start, end = start.move_towards(end, margin), end.move_towards(start, 0 if answer.cell else margin)
        stop, marks = end, BlitBatch()
        obstacle = self._place_of(sighting)
        if sighting.border:
            self.mark_borders(surface, [sighting.border], _OBSTACLE_EDGE)
        elif sighting.obstacle:
            draw_area(marks, camera, [sighting.obstacle], _OBSTACLE)
        if obstacle is not None and not sighting.clear and end != start:
            stop = start + (obstacle - start).project(end - start)
        self._stroke(marks, start, stop, _SEEN)
        self._stroke(marks, stop, end, _UNSEEN)
        marks.paste(surface, 0, 0)
        if obstacle is not None:
            self._name_obstacle(surface, sighting, obstacle)
        surface.fblits([(label.picture, label.rect.topleft) for label in self.labels])

    def _place_of(self, sighting: Sighting) -> Vector2 | None:
        if sighting.border:
            return self.camera.to_window(middle_of(sighting.border, self.camera.geometry))
        return Vector2(self.camera.point(sighting.obstacle)) if sighting.obstacle else None

    def _stroke(self, marks: BlitBatch, start: Vector2, end: Vector2, pen: Pen) -> None:
        if steps := round(start.distance_to(end) / self.camera.cell_pixels + 0.4):
            points = [start.lerp(end, step / steps) for step in range(steps + 1)]
            blit_stamps(marks, stamps_along(points, pen, self.camera.art_scale, closed=False))

    def _name_obstacle(self, surface: Surface, sighting: Sighting, place: Vector2) -> None:
        camera, name = self.camera, obstacle_name(sighting)
        words, icon = (
            (f"Cover: {name}", "shield-half-full") if sighting.clear else (f"Blocked: {name}", "eye-off")
        )
        label = labels.Label(words, icon, theme.BAD, [place])
        taken = [each.rect for each in self.labels] + [t.body(camera) for t in self.stage.tokens.values()]
        taken.append(pygame.Rect(place, (0, 0)).inflate(camera.cell_pixels, camera.cell_pixels))
        for placed in labels.place([label], taken, camera.area, self.scale):
            placed.draw_tether(surface)
            self.labels.append(placed)


def _is_only_lit(terrain: Terrain) -> bool:
    return looks_alike(terrain, brushes()["firelight"].terrain)


def _mark(scenery: Scenery, cell: Cell, terrain: Terrain) -> None:
    """Light may cover most of a map, so its mark is the least."""
    icon, colour = ("wall", theme.BAD) if terrain.blocks_movement else ("shoe-print", theme.TEAL)
    geometry = scenery.geometry
    if _is_only_lit(terrain):
        for ink, share in ((theme.INK, 0.09), (theme.BRIGHT_GOLD, 0.06)):
            pygame.draw.circle(
                scenery.picture, ink, geometry.centre(cell), max(geometry.cell_size * share, 1)
            )
        return
    pygame.draw.polygon(
        scenery.picture, colour, geometry.corners(cell), max(round(geometry.cell_size / 40), 1)
    )
    badge = labels.pill("", icon, colour, max(geometry.cell_size / 80, 0.3))
    scenery.picture.blit(badge, badge.get_rect(center=geometry.centre(cell)))
