"""From a floor plan to a board, and from that to a Tiled map."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.map.board import Board
from game.core.map.grid import Cell, SquareGrid
from game.core.map.sight import sight
from game.core.map.terrain import OPEN, WALL, Terrain
from game.files.brushes import brushes
from game.files.folders import MAPS
from game.files.tiled import limits
from game.files.tiled.geometry import Orthogonal
from game.files.tiled.importers.borders import CRACK, Borders
from game.files.tiled.importers.floor_plan import Effort, FloorPlan, Light, counted
from game.files.tiled.importers.starts import start_zones
from game.files.tiled.layers import ImageLayer, Style, TiledMap
from game.files.tiled.lines import level_crossings
from game.files.tiled.maps import map_from
from game.files.tiled.nodes import Node
from game.files.tiled.tilesets import read_tileset
from game.files.tiled.writing import map_element

_BRUSH_SIZE = 64
_SMALLEST_CELL = 8
_LONG_LINE = 8
"""In cells. A longer line of sight costs more than its length, for the memory that it takes."""


def map_of(plan: FloorPlan) -> TiledMap:
    """A plan without a picture is laid in brush tiles, which the game paints."""
    board, backdrop = _board_of(replace(plan, backdrop=None)), plan.backdrop
    cell = round(backdrop.pixels_a_cell) if backdrop else _BRUSH_SIZE
    cell = min(max(cell, _SMALLEST_CELL), limits.TILE_SIDE // 2)
    geometry = Orthogonal(board.width, board.height, cell, cell)
    if backdrop:
        root = map_element(plan.path, board, geometry, {})
    else:
        root = map_element(plan.path, replace(board, terrain={}), geometry, {"palette": plan.palette})
        _lay_tiles(root, board, plan.floor)
    tiled = map_from(_node(root, plan.path))
    notes, layers = [*plan.notes], tiled.layers
    if lit := sum(each.lit for each in board.terrain.values()):
        notes.append(f"The map’s lights reach {counted(lit, 'cell')}, which stay lit in a fight in the dark.")
    if backdrop:
        (x, y), (width, height) = backdrop.corner, backdrop.size
        picture = replace(backdrop.picture, size=(max(round(width * cell), 1), max(round(height * cell), 1)))
        style = Style(("Picture",), offset=(round(x * cell), round(y * cell)))
        layers = [ImageLayer(style, picture, (0, 0), (False, False)), *layers]
    return replace(tiled, layers=layers, notes=notes)


@lru_cache(maxsize=1)
def _board_of(plan: FloorPlan) -> Board:
    """Kept, as a map is read once for the rules and again for the screen."""
    effort = Effort(plan.path)
    terrain = {(x, y): OPEN for y in range(plan.height) for x in range(plan.width)} | dict(plan.ground)
    terrain |= dict.fromkeys(_filled(plan, effort), WALL)
    borders = Borders(plan, {cell for cell, each in terrain.items() if not each.blocks_movement}, effort)
    board = Board(SquareGrid(), plan.width, plan.height, terrain, plan.metres_per_cell, borders=borders.found)
    lit: set[Cell] = set()
    for light in plan.lights:
        x, y = light.position
        at_edge = min(max(x, 0.5), plan.width - 0.5), min(max(y, 0.5), plan.height - 0.5)
        on_map = 0 < x < plan.width and 0 < y < plan.height
        source = borders.cell_of(light.position if on_map else at_edge)
        if source and math.dist(at_edge, light.position) < min(light.radius, 1):
            _shine(board, light, source, lit, effort)
    board = replace(board, terrain=terrain | dict.fromkeys(lit, brushes()["firelight"].terrain))
    return replace(board, zones=start_zones(board))


def _filled(plan: FloorPlan, effort: Effort) -> Iterator[Cell]:
    """The cells whose centres lie inside a closed outline."""
    for outline in plan.solids:
        if len(outline) < 4 or math.dist(outline[0], outline[-1]) > CRACK:
            continue
        ys = [y for _, y in outline]
        for row in range(max(math.floor(min(ys)), 0), min(math.ceil(max(ys)), plan.height)):
            xs = [math.ceil(min(max(x - 0.5, 0), plan.width)) for x in level_crossings([*outline], row + 0.5)]
            columns = [x for first, last in zip(xs[::2], xs[1::2], strict=True) for x in range(first, last)]
            effort.spend(len(outline) + len(columns))
            yield from ((column, row) for column in columns)


def _shine(board: Board, light: Light, source: Cell, lit: set[Cell], effort: Effort) -> None:
    """Outward from its own cell, as far as the game's line of sight runs with the doors as they stand."""
    seen, edge = {source}, {source}
    while edge:
        lit.update(filter(board.fits, edge))
        onward = {to for cell in edge for to in board.grid.sides(cell) if to in board} - seen
        seen |= onward
        edge = set()
        for x, y in sorted(onward):
            distance = math.dist((x + 0.5, y + 0.5), light.position)
            unsure = light.shadows and (x, y) not in lit
            effort.spend(3 + int(distance * (2 + distance / _LONG_LINE)) * unsure)
            if distance <= light.radius and not (unsure and not sight(board, source, (x, y)).clear):
                edge.add((x, y))


def _lay_tiles(root: Element, board: Board, floor: str) -> None:
    """Open ground has the tiles of the brush `floor`, on a layer that says what it is."""
    path, gids = MAPS / "terrain.tsx", dict[Terrain, list[int]]()
    for tile in read_tileset(path).tiles.values():
        gids.setdefault(brushes()[str(tile.properties["terrain"].value)].terrain, []).append(tile.id + 1)

    def layer(name: str, variants: Mapping[Terrain, list[int]]) -> Element:
        element = Element("layer", name=name, width=str(board.width), height=str(board.height))
        choices = ((x * x + 3 * y, variants.get(each, [0])) for (x, y), each in board.terrain.items())
        SubElement(element, "data", encoding="csv").text = ",".join(str(of[n % len(of)]) for n, of in choices)
        return element

    open_ground = layer("Floor", {OPEN: gids[brushes()[floor].terrain]})
    SubElement(SubElement(open_ground, "properties"), "property", name="terrain", value="open")
    del gids[OPEN]
    root[:0] = Element("tileset", firstgid="1", source=str(path)), open_ground, layer("Ground", gids)


def _node(element: Element, path: Path) -> Node:
    children = [_node(child, path) for child in element]
    return Node(element.tag, element.attrib, path, "", children, element.text or "")
