"""A field while a land is drawing it."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from game.core.map.grid import Border, Cell, border
from game.core.map.terrain import Water
from game.files.brushes import brushes
from game.files.fields.checks import CENTRE, EXITS, FLANKS, STARTS
from game.files.fields.shapes import Shapes
from game.files.layouts.lattice import Lattice, Point
from game.files.layouts.layout import Block, Floor, Layout, diagram_of
from game.files.layouts.props import SOLID_PROPS

COLUMNS, ROWS = 27, 19
_HIGH_GROUND = {1: "rise", 2: "height"}
_FLANK = (3, 2)


class Sketch(Shapes):
    """It begins as open ground, with the starts and the centre chosen."""

    def __init__(self, hexagonal: bool, chance: Random) -> None:
        super().__init__(Lattice(hexagonal, COLUMNS, ROWS), chance)
        self.title, self.palette, self.prize = "", "meadow", ""
        self.brushes = dict.fromkeys(self.places, "open")
        self.levels: dict[Cell, int] = {}
        self.walls: dict[Border, str] = {}
        self.roads: list[list[Point]] = []
        self.floors: defaultdict[Floor, list[Block]] = defaultdict(list)
        self.props: defaultdict[str, list[Block]] = defaultdict(list)
        self.kept: set[Cell] = set()
        """Ways through, on which nothing is put that would bar them."""
        self.taken: set[Cell] = set()
        """Built on or furnished, so that nothing else is put there."""
        self.flank = chance.choice((-1, 1))
        """North or south: the side on which a land puts what it has only one of."""
        tilt, middle = chance.randint(-2, 2), ROWS // 2 + chance.randint(-1, 1)
        self.west, self.centre, self.east = (4, middle - tilt), (13, middle), (22, middle + tilt)
        self.zones = {
            name: around(cell, 1, 2) for name, cell in zip(STARTS, (self.west, self.east), strict=True)
        }
        self.taken.update(cell for zone in self.zones.values() for cell in zone.cells())
        self.kept.update(self.taken)
        self._exits = [
            (0, self.west[1] + chance.randint(-1, 1)),
            (COLUMNS - 1, self.east[1] + chance.randint(-1, 1)),
        ]

    def name(self, prize: str, palettes: Sequence[str], firsts: Sequence[str], lasts: Sequence[str]) -> None:
        self.prize, self.palette = prize, self.chance.choice(palettes)
        self.title = f"{self.chance.choice(firsts)} {self.chance.choice(lasts)}"

    def beside(self, across: float, aside: float) -> Point:
        """A place east of the centre, and toward the `flank`."""
        return self.centre[0] + across, self.centre[1] + aside * self.flank

    def highway(self, *through: Point, wander: float = 1.2) -> list[Point]:
        """A way for the largest fighter from exit to exit, by both starts and the centre or these places."""
        through = through or (self.centre,)
        (_, west_row), (_, east_row) = self._exits
        out = self.near((8.5, (self.west[1] + through[0][1]) / 2), 0, wander)
        back = self.near((17.5, (self.east[1] + through[-1][1]) / 2), 0, wander)
        places = [(-1, west_row), (0, west_row), self.west, out, *through, back, self.east]
        places += [(COLUMNS - 1, east_row), (COLUMNS, east_row)]
        self.kept.update(self.widened(self.along(places)))
        return places

    def byway(self, *through: Point) -> list[Point]:
        """A footpath from one start to the other, by these places."""
        places = [self.west, *through, self.east]
        self.kept.update(self.along(places))
        return places

    def paint(self, brush: str, cells: Iterable[Cell], over: Sequence[str] = ()) -> list[Cell]:
        """Only `over` these brushes, if any are named. Returns the cells that took it."""
        barred = self.kept if _is_in_the_way(brush) else ()
        painted = [
            cell
            for cell in cells
            if cell in self.brushes
            and cell not in barred
            and cell not in self.taken
            and (not over or self.brushes[cell] in over)
        ]
        self.brushes.update(dict.fromkeys(painted, brush))
        return painted

    def cells(self, *names: str) -> list[Cell]:
        return [cell for cell, brush in self.brushes.items() if brush in names]

    def lift(self, cells: Iterable[Cell], level: int) -> None:
        self.levels.update(dict.fromkeys(cells, level))

    def floor(self, floor: Floor, cells: Iterable[Cell]) -> None:
        self.floors[floor] += [Block(*cell) for cell in cells if cell in self.places]

    def scatter(self, brush: str, count: int, on: Sequence[str] = ("open",), clump: float = 0) -> None:
        """Each stands clear of other obstacles. `clump` is the share of its neighbours that join it."""
        for cell in self.spots(count, on):
            self.paint(brush, [cell, *self.some(self.rim([cell]), clump)], over=on)

    def spots(self, count: int, on: Sequence[str] = ("open",)) -> list[Cell]:
        """Free cells well apart, with the same ground all round them."""
        free = [cell for cell in self.cells(*on) if cell not in self.kept and cell not in self.taken]
        found: list[Cell] = []
        for cell in self.chance.sample(free, min(len(free), 12 * count)):
            clear = all(self.brushes.get(other) in on for other in self.lattice.touching(cell))
            if len(found) < count and clear and all(math.dist(cell, other) > 3 for other in found):
                found.append(cell)
        return found

    def furnish(self, prop: str, place: Point, on: Sequence[str] = ("open", "sand"), reach: int = 2) -> None:
        """On level ground as near to the place as there is room, or not at all."""
        brush, width = SOLID_PROPS.get(prop, ("", 1))
        aim = round(place[0] - (width - 1) / 2), round(place[1])
        for cell in sorted((aim, *self.grid.within(aim, reach)), key=lambda cell: math.dist(cell, aim)):
            cells = list(Block(*cell, width).cells())
            free = self.taken.isdisjoint(cells) and (not brush or self.kept.isdisjoint(cells))
            level = len({self.levels.get(each, 0) for each in cells}) == 1
            if free and level and all(self.brushes.get(each) in on for each in cells):
                self.put(prop, cell)
                return

    def put(self, prop: str, cell: Cell) -> None:
        """Just here, whatever is kept."""
        brush, width = SOLID_PROPS.get(prop, ("", 1))
        block = Block(*cell, width)
        self.props[prop].append(block)
        self.taken.update(block.cells())
        if brush:
            self.brushes.update(dict.fromkeys(block.cells(), brush))

    def camp(self, place: Point, *props: str) -> None:
        """A fire with these round it."""
        for fire in self.paint("fire", [(round(place[0]), round(place[1]))], over=("open", "sand")):
            self.paint("firelight", self.grid.neighbours(fire), over=("open", "sand", "undergrowth"))
        turn = self.chance.uniform(0, math.tau)
        for number, prop in enumerate(props):
            way = turn + number * math.tau / len(props)
            self.furnish(prop, (place[0] + 2.4 * math.cos(way), place[1] + 2 * math.sin(way)))

    def enclose(self, cells: Iterable[Cell], wall: str) -> list[tuple[Cell, Cell]]:
        """Wall them in along their edges. Returns each piece as the cell inside it and the cell outside."""
        inside = dict.fromkeys(cells)
        pieces = [
            (cell, other)
            for cell in inside
            for other in self.lattice.touching(cell)
            if other not in inside and other in self.places
        ]
        self.walls.update({border(*piece): wall for piece in pieces})
        return pieces

    def pierce(self, pieces: Sequence[tuple[Cell, Cell]], toward: Point, door: str = "") -> None:
        """Hang a door in the piece of wall nearest to a place, or leave a gap there."""
        inside, outside = min(pieces, key=lambda piece: math.dist(self.places[piece[1]], toward))
        self.kept.update((inside, outside))
        if door:
            self.walls[border(inside, outside)] = door
        else:
            self.walls.pop(border(inside, outside), None)

    def fill_pockets(self, brush: str) -> None:
        """Ground that obstacles cut off from the west becomes one of them."""
        ground = {cell for cell, name in self.brushes.items() if not brushes()[name].terrain.blocks_movement}
        edge = {self.west}
        while edge:
            ground -= edge
            edge = {other for cell in edge for other in self.lattice.touching(cell)} & ground
        self.paint(brush, sorted(ground), over=("open", "undergrowth", "roots", "rubble"))

    def layout(self) -> Layout:
        cells, heights = dict(self.brushes), defaultdict(list)
        for cell, level in self.levels.items():
            if cells[cell] == "open" and level in _HIGH_GROUND:
                cells[cell] = _HIGH_GROUND[level]
            elif level and cells[cell] != "chasm":
                heights[level].append(cell)
        walls = defaultdict(list)
        for between, kind in self.walls.items():
            walls[kind].append(between)
        centre = around(self.centre, 1, 1)
        zones = self.zones | {name: self._flank(way) for name, way in zip(FLANKS, (-1, 1), strict=True)}
        zones |= {CENTRE: centre, self.prize: centre}
        zones |= {name: around(cell, 0, 1) for name, cell in zip(EXITS, self._exits, strict=True)}
        return Layout(
            title=self.title,
            palette=self.palette,
            grid=self.grid.kind,
            diagram=diagram_of(cells),
            heights=heights,
            walls=walls,
            zones=zones,
            roads=self.roads,
            floors=self.floors,
            props=self.props,
        )

    def _flank(self, way: int) -> Block:
        """The clearest place for a third or fourth side, well to the north or south of the centre."""
        clear = {
            cell
            for cell, brush in self.brushes.items()
            if not _is_in_the_way(brush) and self.levels.get(cell, 0) < 2
        }
        (x, y), (columns, rows) = self.centre, _FLANK
        blocks = [
            Block(x - 1 + across, y + way * far - (way < 0), columns, rows)
            for far in (5, 6, 4, 3, 2)
            for across in (0, -2, 2, -4, 4)
        ]
        return max(blocks, key=lambda block: len(clear.intersection(block.cells())))


def around(cell: Cell, across: int, down: int) -> Block:
    return Block(cell[0] - across, cell[1] - down, 2 * across + 1, 2 * down + 1)


@cache
def _is_in_the_way(brush: str) -> bool:
    terrain = brushes()[brush].terrain
    return bool(
        terrain.blocks_movement or terrain.hazard or terrain.water is Water.DEEP or terrain.elevation < 0
    )
