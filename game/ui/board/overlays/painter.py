"""Draws the overlays: the options' cells, reach, engagement and cover."""

from __future__ import annotations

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
from game.ui.board.camera import Camera
from game.ui.board.drawing import signs, styles
from game.ui.board.drawing.areas import AreaStyle, draw_area, draw_outline, draw_tint
from game.ui.board.drawing.labels import Label
from game.ui.board.drawing.strokes import blit_stamps, dashes_between, stamps_along
from game.ui.board.overlays.links import Arrows, DrawnLink, draw_link, draw_tie, standing_between
from game.ui.board.overlays.query import OverlayData
from game.ui.board.terrain.relief import draw_level
from game.ui.board.terrain.walls import middle_of
from game.ui.board.tokens import FOOT, Token
from game.ui.figures.art import BlitBatch
from game.ui.theme import Colour

_AMONG = 0.5
"""The move range's outline takes in a fighter who has this share of its neighbours in range."""
_MOST_ANCHORS = 12
_FEW = 3
"""With more full links than this, their badges are small."""
_MOST_NAMED_PARTS = 4


class OverlayPainter:
    """Draws one frame's overlays, and gathers the labels that go with them, the most needed first."""

    def __init__(
        self, surface: BlitBatch, camera: Camera, data: OverlayData, tokens: Mapping[str, Token], board: Board
    ) -> None:
        self.labels: list[Label] = []
        self.captions: list[Label] = []
        """The names of areas, for when there is nothing more pressing to say."""
        self.badges: list[tuple[Surface, Rect]] = []
        self.keep_clear: list[Rect] = []
        self.link_points: list[Vector2] = []
        """Along the full links."""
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
            style = styles.moves(side, faint=bool(data.danger or data.path or data.full_links))
            if not data.danger:
                draw_tint(self._surface, self._camera, data.moves, style)
            taken = (cell for token in self._tokens.values() for cell in token.fighter.cells)
            beside = (cell for cell in taken if not data.moves.isdisjoint(self._board.grid.neighbours(cell)))
            among = (cell for cell in beside if self._neighbours_in(cell, data.moves) >= _AMONG)
            draw_outline(self._surface, self._camera, data.moves.union(start, among), style)
        if data.danger and not any(data.query.hover_fighter in link.pair for link in data.links):
            self._draw_danger()
        elif data.query.everything or (data.moves and (data.path or not data.full_links)):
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
        self._draw_ties()
        if self._own and (shooter := self._tokens.get(self._data.query.shot_by or "")):
            self._draw_shot(shooter, self._own)
            name, colour = shooter.fighter.name, theme.side_colour(shooter.side)
            self.labels.append(Label(name, "target", colour, [shooter.foot(self._camera)]))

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
        shoots = any(zone.ranged for zone in self._data.zones)
        melee = sorted((z for z in self._data.zones if not z.ranged), key=lambda zone: -len(zone.cells))
        alike: dict[frozenset[Cell], list[str]] = {}
        for zone in melee:
            alike.setdefault(frozenset(zone.cells), []).append(zone.label)
        for rank, (cells, names) in enumerate(alike.items()):
            style = styles.reach(side, rank)
            if not rank:
                draw_tint(self._surface, self._camera, cells, style)
            draw_outline(self._surface, self._camera, cells.union(self._own.fighter.cells), style)
            if not (rank or shoots or self._data.query.options):
                self._name_area(cells, names[0], "sword", colour)
        for zone in self._data.zones:
            if zone.ranged and (zone.targets or not self._data.full_links):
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
        if not self._data.query.options:
            self.captions.insert(0, Label(zone.label, "bow-arrow", colour, [archer.foot(self._camera)]))

    def _draw_shot(self, archer: Token, target: Token) -> None:
        start, end = archer.foot(self._camera), target.foot(self._camera)
        blit_stamps(self._surface, dashes_between(start, end, styles.shot(archer.side), self._scale))

    def _draw_threats(self) -> None:
        own = self._data.query.fighter
        struck: dict[int, set[Cell]] = {}
        for name, zones in self._data.threats.items():
            foe = self._tokens.get(name)
            for zone in zones if foe else ():
                assert foe
                if not zone.ranged and zone.cells:
                    struck.setdefault(foe.side, set()).update(zone.cells, foe.fighter.cells)
                elif own in zone.targets and self._own and self._data.path:
                    self._draw_shot(foe, self._own)
        for side, cells in sorted(struck.items()):
            in_the_way = cells if self._data.query.everything else cells & self._data.moves
            self._area(in_the_way, styles.threat(side))

    def _draw_danger(self) -> None:
        danger, foe = self._data.danger, self._tokens.get(self._data.query.hover_fighter or "")
        if danger and foe:
            colour, name = theme.side_colour(foe.side), foe.fighter.name
            walked = {*danger.moves, *foe.fighter.cells}
            draw_tint(self._surface, self._camera, set(danger.strikes) - walked, styles.threat(foe.side))
            draw_outline(self._surface, self._camera, walked.union(danger.strikes), styles.threat(foe.side))
            self._area(walked, styles.foe_moves(foe.side))
            self._name_area(set(danger.strikes) - walked, f"{name} can strike here", "sword", colour)

    # Engagement

    def _draw_ties(self) -> None:
        """Beside full links, none passes over a third fighter or touches a jam, which could not be read."""
        full = self._on_stage(self._data.full_links)
        jam = {name for link in full if self._screens(link) for name in link.pair}
        for link in self._on_stage(link for link in self._data.links if link not in full):
            if not (full and (jam.intersection(link.pair) or self._screens(link))):
                draw_tie(
                    self._surface,
                    self._camera,
                    self._tokens[link.first],
                    self._tokens[link.second],
                    link.hold,
                )

    def _screens(self, link: Link) -> list[Token]:
        first, second = self._tokens[link.first], self._tokens[link.second]
        return standing_between(first, second, self._tokens.values(), self._camera.geometry)

    def draw_links(self, surface: BlitBatch) -> list[Label]:
        """Those in full. Gives back a label for each kind that the subject has, the gravest first."""
        data, camera = self._data, self._camera
        links = self._on_stage(data.full_links)
        trunks = [token.trunk(camera) for token in self._tokens.values() if links and token.fighting]
        taken = trunks + self.keep_clear
        badged: list[DrawnLink] = []
        for link in sorted(links, key=self._length):
            first, second = self._tokens[link.first], self._tokens[link.second]
            forth = theme.side_colour(first.side) if link.pair in data.blows else None
            back = theme.side_colour(second.side) if link.pair[::-1] in data.blows else None
            arrows = Arrows(link.hold, first.side, forth, back)
            screens = self._screens(link)
            small, screened = len(links) > _FEW, any(each.see_through for each in screens)
            drawn = draw_link(surface, camera, first, second, arrows, taken, small=small, screened=screened)
            self.link_points += drawn.course
            if not (screens and _adds_nothing(drawn, badged, trunks)):
                badged.append(drawn)
                taken.append(drawn.badge_rect.inflate(4, 4))
        self.badges += [(each.badge, each.badge_rect) for each in badged]
        pointed = {data.query.fighter, data.query.hover_fighter}
        told = [
            link
            for link in links
            if data.subject in link.pair and (link.hold is not Hold.EVEN or pointed == {*link.pair})
        ]
        told.sort(
            key=lambda link: (pointed != {*link.pair}, link.hold is not Hold.INSIDE, self._length(link))
        )
        kinds = dict.fromkeys((link.hold, link.first == data.subject) for link in told)
        return [
            self._label_link(next(link for link in told if (link.hold, link.first == data.subject) == kind))
            for kind in kinds
        ]

    def _label_link(self, link: Link) -> Label:
        """It leads to the base of the one whom it is about."""
        about = self._tokens[link.second if link.hold is Hold.KEEPS_OFF else link.first]
        other = self._tokens[link.first if link.hold is Hold.KEEPS_OFF else link.second]
        foot, side = about.foot(self._camera), self._tokens[link.first].side
        away = Vector2(28 if about.place.x >= other.place.x else -28, 0) * about.bulk * self._scale
        anchors = [foot + away, foot + Vector2(0, 17) * about.bulk * self._scale]
        colour = theme.BONE if link.hold is Hold.EVEN else theme.side_colour(side)
        return Label(
            link.label, "", colour, anchors, name=(about.fighter.name, theme.side_colour(about.side))
        )

    def _on_stage(self, links: Iterable[Link]) -> list[Link]:
        return [link for link in links if link.first in self._tokens and link.second in self._tokens]

    def _length(self, link: Link) -> float:
        return self._tokens[link.first].place.distance_to(self._tokens[link.second].place)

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
            Label(
                f"{steps} step{'s' * (steps > 1)}{self._detour()}", "shoe-print", theme.WHITE, beside, False
            )
        )

    def _detour(self) -> str:
        """Why a walk bends where a straight one would take as many steps: something makes that one dearer."""
        path, board = self._data.path, self._board
        standing = {
            cell: token.fighter.name for token in self._tokens.values() for cell in token.fighter.cells
        }
        for direction in range(board.grid.directions):
            line = [path[0]]
            while len(line) < len(path):
                line.append(board.grid.neighbours(line[-1])[direction])
            for cell in line[1:-1] if line[-1] == path[-1] else ():
                if cell not in path and cell in standing:
                    return f", round {standing[cell]}"
                if cell not in path and (board[cell].cost > 1 or board[cell].hazard):
                    return f", round the {board[cell].name}"
        return ""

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
        self.captions.append(Label(words, icon, colour, seen[:_MOST_ANCHORS]))


def _adds_nothing(link: DrawnLink, badged: Iterable[DrawnLink], trunks: list[Rect]) -> bool:
    """Whether a figure would hide its badge, or it forks from a link whose badge says the same."""
    place = link.badge_rect
    twins = [each.badge_rect for each in badged if each.arrows == link.arrows]
    return place.collidelist(twins) >= 0 or Rect(place.center, (1, 1)).collidelist(trunks) >= 0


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
