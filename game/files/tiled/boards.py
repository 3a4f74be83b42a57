"""From a map to the board that the rules see, with a plain account of whatever had to be assumed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.core.content import slug, unknown
from game.core.map.board import Board
from game.core.map.deployment import UNPAINTED
from game.core.map.grid import Border, Cell
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, WALL, Terrain, is_wall
from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.footprints import Footprints
from game.files.tiled.layers import ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer
from game.files.tiled.nodes import excerpt
from game.files.tiled.objects import MapObject
from game.files.tiled.properties import Properties
from game.files.tiled.terrain_guesses import brush_suggested_by, solid_property
from game.files.tiled.terrain_patches import TerrainPatch, brush_patch, field_name, read_patch
from game.files.tiled.tilesets import Tile


class BoardReport(NamedTuple):
    board: Board
    assumptions: tuple[str, ...]
    """Sentences for the player."""


def board_report(tiled: TiledMap, assign: Mapping[str, str] | None = None) -> BoardReport:
    return _BoardBuilder(tiled, assign or {}).build()


class _BoardBuilder:
    def __init__(self, tiled: TiledMap, assign: Mapping[str, str]) -> None:
        self.tiled, self.geometry = tiled, tiled.geometry
        self.assigned = _assignments(tiled, assign)
        self.footprints = Footprints(self.geometry)
        width, height = self.geometry.board_size
        cells = ((x, y) for y in range(height) for x in range(width))
        self.terrain = {cell: OPEN if cell in self.geometry else WALL for cell in cells}
        self.zones: dict[str, dict[Cell, None]] = {}
        self.borders: dict[Border, Terrain] = {}
        self.doors: dict[Border, Terrain] = {}
        self.bars: dict[Border, str] = {}
        self.walls_through: dict[Cell, list[Border]] = {}
        self.assumptions = dict.fromkeys(tiled.notes)
        self.declared = self.painted = False

    def build(self) -> BoardReport:
        for layer in self.tiled.layers:
            if isinstance(layer, TileLayer):
                self._paint_tiles(layer)
            elif isinstance(layer, ObjectLayer):
                self._paint_objects(layer)
        if not self.painted and not self.declared:
            self._assume("The map names no terrain, so all of it is open ground.")
        elif not self.declared:
            self._assume("Everything else is open ground.")
        if self.geometry.diamonds:
            self._assume(f"The map is {self.geometry.orientation}: each diamond plays as a square.")
        self._mark_unpainted()
        zones = {name: tuple(cells) for name, cells in self.zones.items()}
        size, borders = self.geometry.board_size, self.borders | self.doors
        board = Board(self.geometry.grid, *size, self.terrain, self._metres(), zones, borders, self.bars)
        return BoardReport(board, tuple(self.assumptions))

    def _mark_unpainted(self) -> None:
        """Not on a map with a picture, which may show ground anywhere."""
        layers = [layer for layer in self.tiled.tile_layers if layer.style.visible]
        if not layers or any(
            isinstance(layer, ImageLayer) and layer.style.visible for layer in self.tiled.layers
        ):
            return
        for y, rows in enumerate(zip(*(layer.rows for layer in layers), strict=True)):
            for x, tiles in enumerate(zip(*rows, strict=True)):
                if not any(tiles) and self.terrain[cell := self.geometry.cell_of((x, y))] is OPEN:
                    self.terrain[cell] = UNPAINTED

    def _assume(self, sentence: str) -> None:
        self.assumptions[sentence] = None

    def _paint(self, cells: Iterable[Cell], patch: TerrainPatch) -> None:
        clears = self.walls_through and patch.clears_the_way
        for cell in cells:
            self.terrain[cell] = patch.over(self.terrain[cell])
            self.painted = True
            for between in self.walls_through.pop(cell, ()) if clears else ():
                self.borders.pop(between, None)

    def _paint_tiles(self, layer: TileLayer) -> None:
        slots: dict[Tile, list[tuple[int, int]]] = {}
        for y, row in enumerate(layer.rows):
            for x, placed in enumerate(row):
                if placed:
                    slots.setdefault(placed.tile, []).append((x, y))
        for tile, places in slots.items():
            if patch := self._patch(layer, tile, None):
                self._paint(self._cells_under(places, layer), patch)

    def _cells_under(self, slots: list[tuple[int, int]], layer: Layer) -> Iterable[Cell]:
        """A layer that is moved takes its terrain along, except among diamonds, where moving shows height."""
        cells = map(self.geometry.cell_of, slots)
        dx, dy = layer.style.offset
        if self.geometry.diamonds or not (dx or dy):
            return cells
        moved = (self.geometry.cell_at((x + dx, y + dy)) for x, y in map(self.geometry.centre, cells))
        return filter(None, moved)

    def _paint_objects(self, layer: ObjectLayer) -> None:
        for thing in layer.objects:
            is_zone = slug(thing.kind) == "zone"
            if is_zone:
                self._mark_zone(thing, layer)
            tile = thing.placed.tile if thing.placed else None
            is_line = not is_zone and self.footprints.is_line(thing)
            if is_line and slug(thing.kind) == "door" and "door" not in self.assigned:
                self._hang_door(thing, layer)
            elif patch := self._declared(thing.properties) if is_zone else self._patch(layer, tile, thing):
                if is_line and is_wall(patch.over(OPEN)):
                    self._build_wall(thing, layer, patch)
                else:
                    self._paint(self.footprints.of(thing, layer.style.offset), patch)

    def _build_wall(self, line: MapObject, layer: ObjectLayer, patch: TerrainPatch) -> None:
        filled = set(self.footprints.held_by(line, layer.style.offset))
        self._paint(filled, patch)
        for between, cell in self._crossed(line, layer).items():
            if filled.isdisjoint(between):
                self.borders[between] = patch.over(OPEN).at_level(0)
                self.walls_through.setdefault(cell, []).append(between)

    def _hang_door(self, line: MapObject, layer: ObjectLayer) -> None:
        said = {field_name(name): str(each.value) for name, each in line.properties.items()}
        crossed, side = self._crossed(line, layer), slug(said.get("side", ""))
        self.doors |= dict.fromkeys(crossed, OPEN_DOOR if said.get("open", "").lower() == "true" else DOOR)
        self.bars |= dict.fromkeys(crossed if side else (), side)

    def _crossed(self, line: MapObject, layer: ObjectLayer) -> dict[Border, Cell]:
        crossed = self.footprints.crossed_by(line, layer.style.offset)
        self.painted |= bool(crossed)
        if not crossed:
            self._assume("A wall or door that passes between no two cells’ centres is left out.")
        return crossed

    def _mark_zone(self, thing: MapObject, layer: ObjectLayer) -> None:
        cells = self.footprints.of(thing, layer.style.offset)
        if not cells:
            raise thing.node.problem("this zone lies outside the map")
        name = slug(thing.name) or f"zone-{len(self.zones) + 1}"
        self.zones.setdefault(name, {}).update(dict.fromkeys(cells))

    def _patch(self, layer: Layer, tile: Tile | None, thing: MapObject | None) -> TerrainPatch | None:
        """What the caller assigned; else what the properties say; else what the names suggest."""
        kind = thing.kind if thing else tile.kind if tile else ""
        for name in (*(_tile_names(tile) if tile else ()), kind, *layer.style.names):
            if slug(name) in self.assigned:
                return self.assigned[slug(name)]
        owners = [tile.tileset.properties, tile.properties] if tile else []
        owners += [layer.style.properties, thing.properties] if thing else [layer.style.properties]
        if patches := [patch for patch in map(self._declared, owners) if patch]:
            return sum(patches, TerrainPatch())
        return self._guess(layer, kind, owners)

    def _declared(self, properties: Properties) -> TerrainPatch | None:
        patch = read_patch(properties, self._assume)
        self.declared |= patch is not None
        return patch

    def _guess(self, layer: Layer, kind: str, owners: list[Properties]) -> TerrainPatch | None:
        guesses = [(f'Whatever is marked "{name}"', "wall") for name in map(solid_property, owners) if name]
        guesses.append((f'Whatever has the class "{excerpt(kind)}"', brush_suggested_by(kind)))
        guesses += [(f'The layer "{excerpt(name)}"', brush_suggested_by(name)) for name in layer.style.names]
        for subject, brush in guesses:
            if brush:
                patch = brush_patch(brush)
                self._assume(f"{subject} counts as {patch.over(OPEN).name}.")
                return patch
        return None

    def _metres(self) -> float:
        for name, (value, node) in self.tiled.properties.items():
            if field_name(name).replace("_", "") in ("metrespercell", "meterspercell"):
                try:
                    metres = float(str(value).strip().removesuffix("m").replace(",", "."))
                except ValueError:
                    metres = 0
                if not limits.METRES[0] <= metres <= limits.METRES[1]:
                    wanted = f"a number from {limits.METRES[0]} to {limits.METRES[1]}"
                    raise node.problem(f'should be {wanted}, not "{excerpt(str(value))}"')
                return metres
        return Board.metres_per_cell


def _tile_names(tile: Tile) -> tuple[str, str]:
    return f"{tile.tileset.name}:{tile.id}", tile.kind


def _assignments(tiled: TiledMap, assign: Mapping[str, str]) -> dict[str, TerrainPatch]:
    names = [name for layer in tiled.layers for name in layer.style.names]
    names += [thing.kind for thing in tiled.objects]
    names += [tile.kind for tileset in tiled.tilesets for tile in tileset.tiles.values()]
    known = list(dict.fromkeys(filter(None, map(slug, names))))
    patches = {}
    for name, brush in assign.items():
        owner, _, number = name.rpartition(":")
        tilesets = [tileset for tileset in tiled.tilesets if slug(tileset.name) == slug(owner)]
        is_tile = number.strip().isdecimal() and any(tileset.tile(int(number)) for tileset in tilesets)
        try:
            if not is_tile and slug(name) not in known:
                raise ValueError(unknown("layer, class or tile", name, known))
            patches[slug(name)] = brush_patch(brush)
        except ValueError as error:
            raise BadFile(f'{tiled.path}: cannot assign terrain to "{name}": {error}') from None
    return patches
