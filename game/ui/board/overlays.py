"""Draws the overlays: the options' cells, reach, engagement and cover."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.core.display.overlays import Hold, Link, Shelter, Zone
from game.core.display.view import FighterView
from game.core.map.board import Board
from game.core.map.grid import Border, Cell
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover
from game.ui import theme
from game.ui.board import signs, styles
from game.ui.board.areas import AreaStyle, draw_area, draw_outline, draw_tint
from game.ui.board.camera import Camera
from game.ui.board.labels import Label, pill
from game.ui.board.overlay_data import OverlayData
from game.ui.board.relief import draw_level
from game.ui.board.strokes import blit_stamps, snapped, stamps_along
from game.ui.board.tokens import FOOT, Token
from game.ui.board.walls import middle_of
from game.ui.figures.art import BlitBatch
from game.ui.theme import Colour

_AMONG = 0.5
"""The move range's outline takes in a fighter who has this share of its neighbours in range."""
_FEW_LINKS, _MOST_LABELLED_LINKS, _MOST_ANCHORS = 3, 8, 12
_BOWS = (0, 14, 28, -28, 40, -40)
"""How far to one side the middle of a link may be, in the units of the art."""
_MOST_NAMED_PARTS = 4


class OverlayPainter:
    """Draws one frame's overlays, and gathers the labels that go with them, the most needed first."""

    def __init__(
        self, surface: BlitBatch, camera: Camera, data: OverlayData, tokens: Mapping[str, Token], board: Board
    ) -> None:
        self.labels: list[Label] = []
        self.badges: list[tuple[Surface, Rect]] = []
        self.keep_clear: list[Rect] = []
        self._surface, self._camera, self._data, self._scale = surface, camera, data, camera.art_scale
        self._tokens, self._board = tokens, board
        self._own = tokens.get(data.query.fighter or "")
        """The fighter in hand, where it would be after the hovered walk."""

    def draw_areas(self) -> None:
        data = self._data
        side = self._own.side if self._own else 0
        self._draw_cover()
        if data.moves:
            start = data.path[:1] or (self._own.fighter.cells if self._own else ())
            style = styles.moves(side, faint=bool(data.danger or data.path))
            if not data.danger:
                draw_tint(self._surface, self._camera, data.moves, style)
            taken = (cell for token in self._tokens.values() for cell in token.fighter.cells)
            among = (cell for cell in taken if self._neighbours_in(cell, data.moves) >= _AMONG)
            draw_outline(self._surface, self._camera, data.moves.union(start, among), style)
        if data.danger:
            self._draw_danger()
        else:
            self._draw_threats()
        self._draw_reach()
        self._area(data.places, styles.PLACE)
        if data.query.hover_cell and not data.path and not data.query.hover_fighter:
            self._area([data.query.hover_cell], styles.HOVER)

    def draw_under_figures(self, surface: BlitBatch) -> None:
        """Lines and signs, which pass over any wall."""
        self._surface = surface
        self._draw_levels()
        self._draw_cover_badges()
        self._draw_path()
        self._draw_links()

    def draw_over_figures(self, surface: BlitBatch) -> None:
        data = self._data
        struck = {target for zone in data.zones for target in zone.targets}
        for name in dict.fromkeys((*data.targets, *sorted(struck), data.query.hover_fighter or "")):
            if (token := self._tokens.get(name)) and token is not self._own:
                hovered = name == data.query.hover_fighter
                colour = theme.BRIGHT_GOLD if name in data.targets and hovered else theme.WHITE
                width = 2.8 if name in data.targets or name in struck else 1.2
                box = token.body(self._camera).inflate(10 * self._scale, 6 * self._scale)
                signs.brackets(box.size, colour, width, self._scale).draw(surface, box.center)
        surface.fblits([(badge, rect.topleft) for badge, rect in self.badges])

    def _draw_levels(self) -> None:
        """The ground has its own marks, but the tints of the fighter in hand would dim them."""
        camera, data = self._camera, self._data
        for cell in data.moves.union(*(zone.cells for zone in data.zones if not zone.ranged)):
            if level := self._board[cell].elevation:
                centre = camera.to_window(camera.geometry.centre(cell))
                draw_level(self._surface, level, centre, camera.cell_pixels)

    # Reach

    def _draw_reach(self) -> None:
        if not self._own:
            return
        side, colour = self._own.side, theme.side_colour(self._own.side)
        melee = sorted((z for z in self._data.zones if not z.ranged), key=lambda zone: -len(zone.cells))
        alike: dict[frozenset[Cell], list[str]] = {}
        for zone in melee:
            alike.setdefault(frozenset(zone.cells), []).append(zone.label)
        for rank, (cells, names) in enumerate(alike.items()):
            style = styles.reach(side, rank)
            if not rank:
                draw_tint(self._surface, self._camera, cells, style)
            draw_outline(self._surface, self._camera, cells.union(self._own.fighter.cells), style)
            self._name_area(cells, " / ".join(names[:2]), "sword", colour)
        for zone in self._data.zones:
            if zone.ranged:
                self._draw_range(self._own, zone)

    def _draw_range(self, archer: Token, zone: Zone) -> None:
        style = styles.firing_range(archer.side)
        draw_outline(
            self._surface,
            self._camera,
            _with_obstacles((*zone.cells, *archer.fighter.cells), self._board),
            style,
        )
        if (aimed := self._data.query.hover_fighter) in zone.targets and aimed in self._tokens:
            self._draw_shot(archer, self._tokens[aimed])
        colour = theme.side_colour(archer.side)
        self.labels.append(Label(zone.label, "bow-arrow", colour, [archer.foot(self._camera)]))

    def _draw_shot(self, archer: Token, target: Token) -> None:
        start, end = archer.foot(self._camera), target.foot(self._camera)
        steps = max(round(start.distance_to(end) / (60 * self._scale)), 1)
        points = [start.lerp(end, step / steps) for step in range(steps + 1)]
        blit_stamps(self._surface, stamps_along(points, styles.shot(archer.side), self._scale, closed=False))

    def _draw_threats(self) -> None:
        own = self._data.query.fighter
        struck: dict[tuple[int, bool], set[Cell]] = {}
        for name, zones in self._data.threats.items():
            foe = self._tokens.get(name)
            for zone in zones if foe else ():
                assert foe
                if not zone.ranged and zone.cells:
                    cells = struck.setdefault((foe.side, own in zone.targets), set())
                    cells.update(zone.cells, foe.fighter.cells)
                elif own in zone.targets and self._own and self._data.path:
                    self._draw_shot(foe, self._own)
        for (side, pressing), cells in sorted(struck.items()):
            style, hatched = styles.threat(side, pressing=pressing), struck.get((side, True), set())
            draw_tint(self._surface, self._camera, cells if pressing else cells - hatched, style)
            draw_outline(self._surface, self._camera, cells if pressing else cells | hatched, style)

    def _draw_danger(self) -> None:
        danger, foe = self._data.danger, self._tokens.get(self._data.query.hover_fighter or "")
        if danger and foe:
            colour, name = theme.side_colour(foe.side), foe.fighter.name
            walked = {*danger.moves, *foe.fighter.cells}
            draw_tint(self._surface, self._camera, set(danger.strikes) - walked, styles.threat(foe.side))
            draw_outline(self._surface, self._camera, walked.union(danger.strikes), styles.threat(foe.side))
            self._area(walked, styles.foe_moves(foe.side))
            self._name_area(set(danger.strikes) - walked, f"{name} could strike", "sword", colour)
            self._name_area(danger.moves, f"{name} could move", "shoe-print", colour)

    # Engagement

    def _draw_links(self) -> None:
        watched = {self._data.query.fighter, self._data.query.hover_fighter}
        links = [link for link in self._data.links if {link.first, link.second} <= self._tokens.keys()]
        links.sort(key=lambda link: (not watched & {link.first, link.second}, link.hold is Hold.EVEN))
        bodies = [token.body(self._camera) for token in self._tokens.values() if links and token.fighting]
        labels: dict[str, Label] = {}
        for link in links:
            label = self._draw_link(link, bodies)
            # Like links share a label, and a preview or a crowd labels only those of the fighters watched.
            if watched & {link.first, link.second} or not (self._data.path or len(links) > _FEW_LINKS):
                labels.setdefault(link.label if len(links) > _FEW_LINKS else link.first + link.label, label)
        self.labels[:0] = list(labels.values())[:_MOST_LABELLED_LINKS]

    def _draw_link(self, link: Link, bodies: list[Rect]) -> Label:
        """A link bows to wherever its badge hides least, and is straight if it can be."""
        first, second = self._tokens[link.first], self._tokens[link.second]
        start, end = first.foot(self._camera), second.foot(self._camera)
        way = (end - start).normalize() if end != start else Vector2(1, 0)
        aside = max(way.rotate(90), way.rotate(-90), key=lambda normal: (round(normal.y, 2), normal.x))
        pen = styles.link(link.hold, first.side)
        badge = pill("", styles.HOLD_ICONS[link.hold], pen.colour, max(0.85 * self._scale, 0.6))
        taken = [*bodies, *(rect.inflate(8, 8) for _, rect in self.badges)]

        def hidden_at(middle: Vector2) -> float:
            rect = badge.get_rect(center=middle)
            return sum(math.prod(rect.clip(other).size) for other in rect.collideobjectsall(taken))

        middle = min(((start + end) / 2 + aside * bow * self._scale for bow in _BOWS), key=hidden_at)
        control = 2 * middle - (start + end) / 2
        line = signs.bowed_line(snapped(end - start), snapped(control - start), pen, self._scale)
        line.draw(self._surface, start)
        if link.hold is not Hold.EVEN:
            head = signs.arrowhead(round(way.as_polar()[1]), 0.6 * self._scale)
            self.badges.append((head.surface, head.rect(middle + way * badge.width * 0.85)))
        self.badges.append((badge, badge.get_rect(center=middle)))
        return Label(link.label, "", pen.colour, [middle])

    # Cover

    def _draw_cover(self) -> None:
        for cover, style in styles.COVER.items():
            self._area((cell for cell, s in self._data.shelters.items() if s.cover is cover), style)

    def _draw_cover_badges(self) -> None:
        data, shooter = self._data, self._tokens.get(self._data.shooter or "")
        if not shooter:
            return
        standing = {t.fighter.cell: t for t in self._tokens.values() if t.fighting}
        for cell, shelter in data.shelters.items():
            if wall := self._sheltering_wall(shooter, cell, shelter):
                badge = signs.cover_badge(shelter.cover, 0.76 * self._scale)
                at = self._camera.to_window(middle_of(wall, self._camera.geometry))
                self.badges.append((badge.surface, badge.rect(at)))
            elif cell in standing:
                badge = signs.cover_badge(shelter.cover, 0.8 * self._scale)
                front = -1 if standing[cell].leftward else 1
                at = standing[cell].foot(self._camera) + Vector2(28 * front, 12) * self._scale
                self.badges.append((badge.surface, badge.rect(at)))
            else:
                near = cell in data.moves or (not data.moves and shelter.cover is not Cover.FULL)
                size = 0.76 if near else 0.45
                faint = not near and shelter.cover is Cover.FULL
                signs.cover_badge(shelter.cover, size * self._scale, faint).draw(
                    self._surface, self._camera.point(cell)
                )
        self._label_cover(shooter, standing)

    def _sheltering_wall(self, shooter: Token, cell: Cell, shelter: Shelter) -> Border | None:
        """The cell's own edge, if what stands on that gives its cover."""
        if not self._board.borders or shelter.cover is Cover.FULL:
            return None
        wall = best_sight(self._board, shooter.fighter.cells, [cell]).border
        return wall if wall and cell in wall else None

    def _label_cover(self, shooter: Token, standing: Mapping[Cell | None, Token]) -> None:
        query = self._data.query
        foot = shooter.foot(self._camera)
        in_sight = Rect(foot, (1, 1)).clamp(self._camera.area.inflate(-30, -30)).topleft
        self.labels.append(
            Label(f"Cover from {shooter.fighter.name}", "eye", theme.BONE, [Vector2(in_sight)])
        )
        hovered = self._tokens.get(query.hover_fighter or "")
        own = self._own.fighter if self._own else None
        cell = hovered.fighter.cell if hovered and hovered is not shooter else query.hover_cell
        if cell not in self._data.shelters and own:
            cell = own.cell
        if cell and (shelter := self._data.shelters.get(cell)):
            words = cover_label(shelter, standing[cell].fighter if cell in standing else own)
            self.labels.insert(0, Label(words, "shield-half-full", theme.WHITE, [self._foot(cell)]))

    # The walk

    def _draw_path(self) -> None:
        path = self._data.path
        if not path or not self._own:
            return
        shift = self._own.foot(self._camera) - self._foot(path[-1])
        points = [self._foot(cell) + shift for cell in path]
        clearance = 34 * self._scale * self._own.bulk
        way = (points[-1] - points[-2]).normalize()
        points[-1] -= way * min(clearance, points[-1].distance_to(points[-2]) * 0.45)
        points[0] = points[0].move_towards(
            points[1], min(clearance / 2, points[0].distance_to(points[1]) / 2)
        )
        self.keep_clear += [
            Rect(point, (0, 0)).inflate(16 * self._scale, 16 * self._scale) for point in points
        ]
        blit_stamps(self._surface, stamps_along(points, styles.PATH, self._scale, closed=False))
        for point in points[1:-1]:
            signs.waypoint(self._scale).draw(self._surface, point)
        signs.arrowhead(round(way.as_polar()[1]), self._scale).draw(self._surface, points[-1])
        steps = len(path) - 1
        offsets = [Vector2(offset) * max(self._scale, 1) for offset in ((0, -26), (0, 26), (-56, 0), (56, 0))]
        beside = [point + offset for point in points[-2::-1] for offset in offsets]
        self.labels.append(
            Label(f"{steps} step{'s' * (steps > 1)}", "shoe-print", theme.WHITE, beside, False)
        )

    # Shared

    def _area(self, cells: Iterable[Cell], style: AreaStyle) -> None:
        draw_area(self._surface, self._camera, cells, style)

    def _neighbours_in(self, cell: Cell, cells: frozenset[Cell]) -> float:
        """The share of a cell's neighbours that are among `cells`, and a step away."""
        return sum(step.to in cells for step in self._board.steps(cell)) / self._board.grid.directions

    def _foot(self, cell: Cell) -> Vector2:
        return Vector2(self._camera.point(cell)) + Vector2(0, FOOT * self._scale)

    def _name_area(self, cells: Iterable[Cell], words: str, icon: str, colour: Colour) -> None:
        """Put a label on the area's lower edge, or failing that on its upper one."""
        inside, half = set(cells), self._camera.cell_pixels * 0.42
        points = [Vector2(self._camera.point(cell)) for cell in inside]
        middle = sum(point.x for point in points) / max(len(points), 1)
        anchors = [
            point + Vector2(0, down * half)
            for down in (1, -1)
            for point in sorted(points, key=lambda point: (-down * point.y, abs(point.x - middle), point.x))
            if self._camera.cell_at(point + Vector2(0, down * half * 2.2)) not in inside
        ]
        seen = [anchor for anchor in anchors if self._camera.area.collidepoint(anchor)]
        self.labels.append(Label(words, icon, colour, seen[:_MOST_ANCHORS]))


@lru_cache(maxsize=8)
def _with_obstacles(cells: tuple[Cell, ...], board: Board) -> frozenset[Cell]:
    """Nobody stands in a wall, so a range's outline need not go round every one."""
    inside = frozenset(cells)
    walls = (cell for cell, terrain in board.terrain.items() if terrain.blocks_movement)
    return inside.union(cell for cell in walls if not inside.isdisjoint(board.grid.neighbours(cell)))


def cover_label(shelter: Shelter, fighter: FighterView | None) -> str:
    """The cover's label with the parts that it hides, a pair of limbs as one word."""
    names = {part.id: part.name.lower() for part in fighter.sheet.parts} if fighter else {}
    words = []
    for part in shelter.parts:
        hand, _, limb = part.partition("-")
        paired = {f"left-{limb}", f"right-{limb}"} <= set(shelter.parts) and hand in ("left", "right")
        words.append(f"{limb}s".replace("-", " ") if paired else names.get(part, part.replace("-", " ")))
    words = list(dict.fromkeys(words))
    if not words or shelter.cover is Cover.FULL or all(word in shelter.label.lower() for word in words):
        return shelter.label
    hidden = ", ".join(words) if len(words) <= _MOST_NAMED_PARTS else f"{len(shelter.parts)} parts"
    return f"{shelter.label} · {hidden}"
