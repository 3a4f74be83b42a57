"""From a map to the board that the rules see, with a plain account of whatever had to be assumed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.core.content import slug
from game.core.map.board import Board
from game.core.map.deployment import UNPAINTED
from game.core.map.grid import Border, Cell
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, WALL, Terrain, Water, is_wall
from game.files.safe_write import as_yaml
from game.files.tiled import limits
from game.files.tiled.footprints import Footprints
from game.files.tiled.geometry import Point, Slot
from game.files.tiled.layers import ImageLayer, TiledMap, TileLayer
from game.files.tiled.nodes import excerpt
from game.files.tiled.objects import MapObject, Shape
from game.files.tiled.other_games.assignments import Assignments
from game.files.tiled.other_games.declarations import Declarations
from game.files.tiled.other_games.ground import Ground
from game.files.tiled.other_games.layer_survey import LayerSurvey, is_called_blank, survey_layers
from game.files.tiled.other_games.looks import Looks
from game.files.tiled.other_games.meanings import STATED, Basis, Hold, LayerMeanings, Meaning
from game.files.tiled.other_games.readings import LayerReading, reading_of
from game.files.tiled.other_games.tile_shapes import Obstruction, TileShapes
from game.files.tiled.terrain_guesses import Role
from game.files.tiled.terrain_patches import TerrainPatch, field_name
from game.files.tiled.tilesets import Tile

_HIDING = 0.5
"""A tile that fills this share of its square hides what is under it."""
_BOUNDARY = 2 / 3
"""A solid shape that holds this share of the map is drawn round the place, and not over it."""
_COVERS = {
    Role.UNKNOWN: Hold.LIQUID,
    Role.TERRAIN: Hold.LIQUID,
    Role.FLOOR: Hold.DRAWN,
    Role.WALKABLE: Hold.DRAWN,
}


@dataclass(frozen=True)
class BoardReport:
    board: Board
    assumptions: tuple[str, ...] = ()
    """Sentences for the player."""
    layers: tuple[LayerReading, ...] = ()
    """One for each of the map's, from the bottom up."""
    assigned: Mapping[str, str] = field(default_factory=dict)
    """What the caller assigned, with the corrections that counted."""
    needs_review: bool = False
    """Whether enough was guessed for the player to be shown it before a fight."""
    guessed_solid: frozenset[Cell] = frozenset()
    """The cells that nothing but a guess makes impassable."""

    def as_played(self, tiled: TiledMap) -> TiledMap:
        """The map with its markers hidden."""
        layers = [
            replace(layer, style=replace(layer.style, visible=reading.drawn))
            for layer, reading in zip(tiled.layers, self.layers, strict=True)
        ]
        return replace(tiled, layers=layers)


def board_report(
    tiled: TiledMap, assign: Mapping[str, str] | None = None, corrections: Mapping[str, str] | None = None
) -> BoardReport:
    return _BoardBuilder(tiled, Assignments(tiled, assign or {}, corrections or {})).build()


class _BoardBuilder:
    def __init__(self, tiled: TiledMap, assignments: Assignments) -> None:
        self.tiled, self.geometry, self.assignments = tiled, tiled.geometry, assignments
        self.assumptions = dict.fromkeys(tiled.notes)
        self.footprints, self.ground, self.looks = Footprints(self.geometry), Ground(self.geometry), Looks()
        self.declarations = Declarations(tiled, self._assume)
        self.shapes = TileShapes(self.geometry, self.footprints, self._assume)
        meanings = [
            LayerMeanings(layer, key, assignments, self.declarations, self.shapes)
            for layer, key in zip(tiled.layers, assignments.keys, strict=True)
        ]
        self.surveys = survey_layers(meanings, self.geometry, self.looks)
        collisions = [survey for survey in self.surveys if survey.is_collision_layer]
        self.walkways = [
            survey
            for survey in self.surveys
            if survey.shows_where_to_walk and (survey.assigned.brush or not collisions)
        ]
        self.authority = next(iter(collisions + self.walkways), None)
        """The layer by which the map itself says where one can go."""
        self.walkable: set[Cell] = set()
        self.zones: dict[str, dict[Cell, None]] = {}
        self.doors: dict[Border, Terrain] = {}
        self.bars: dict[Border, str] = {}
        self.instead: dict[int, str] = {}
        self.stated_solid: set[Cell] = set()

    def build(self) -> BoardReport:
        ground = self.ground
        for ground.layer, survey in enumerate(self.surveys):
            self._lay_tiles(survey)
            for thing, meaning in survey.objects:
                self._lay_object(survey, thing, meaning)
        if self.walkways:
            ground.layer = self.surveys.index(self.walkways[-1])
            self.walkways[-1].remarks.append("all that it does not cover is out of bounds")
            ground.collide(outside := [cell for cell in ground.terrain if cell not in self.walkable])
            self.stated_solid.update(outside if self.walkways[-1].assigned.brush else ())
        ground.finish()
        readings = self._readings()
        self._sum_up(readings)
        self._mark_unpainted()
        zones = {name: tuple(cells) for name, cells in self.zones.items()}
        size, borders = self.geometry.board_size, ground.borders | self.doors
        board = Board(self.geometry.grid, *size, ground.terrain, self._metres(), zones, borders, self.bars)
        said = [reading.sentence for reading in readings if reading.matters]
        doubtful = not self.declarations.ours and any(
            reading.guessed and survey.slots for reading, survey in zip(readings, self.surveys, strict=True)
        )
        corrected = self.assignments.corrected
        solid = (cell for cell, terrain in ground.terrain.items() if terrain.blocks_movement)
        return BoardReport(
            board,
            (*said, *self.assumptions),
            readings,
            self.assignments.written,
            bool(said or doubtful or corrected),
            frozenset(cell for cell in solid if cell in self.geometry) - self.stated_solid,
        )

    def _readings(self) -> tuple[LayerReading, ...]:
        ground = self.ground
        cells: list[dict[Cell, Terrain]] = [{} for _ in self.surveys]
        borders: list[dict[Border, Terrain]] = [{} for _ in self.surveys]
        for cell, terrain in ground.terrain.items():
            if cell in ground.laid_by and terrain != OPEN:
                cells[ground.laid_by[cell]][cell] = terrain
        for between, wall in (ground.borders | self.doors).items():
            borders[ground.laid_by[between]][between] = wall
        return tuple(
            reading_of(survey, cells[index], borders[index], self.instead.get(index, ""))
            for index, survey in enumerate(self.surveys)
        )

    def _sum_up(self, readings: Iterable[LayerReading]) -> None:
        if self.assignments.corrected:
            listed = {name: self.assignments.written[name] for name in self.assignments.corrected}
            self._assume(
                f"Your corrections hold. A scenario would write: {as_yaml({'terrain': listed}).strip()}"
            )
        for name in self.assignments.dropped:
            self._assume(f'Your correction to "{excerpt(name)}" no longer fits the map, and is passed over.')
        if not self.declarations.any_read:
            if any(reading.cells or reading.borders for reading in readings):
                self._assume("Everything else is open ground.")
            else:
                self._assume("The map names no terrain, so all of it is open ground.")
        if self.geometry.diamonds:
            self._assume(f"The map is {self.geometry.orientation}: each diamond plays as a square.")

    def _mark_unpainted(self) -> None:
        """Not on a map with a picture, which may show ground anywhere."""
        drawn = [survey for survey in self.surveys if survey.drawn]
        kinds = {type(survey.layer) for survey in drawn}
        if TileLayer not in kinds or ImageLayer in kinds:
            return
        bare = set(self.geometry.slots())
        for survey in drawn:
            for placed, slots in survey.slots.items():
                if not bare.isdisjoint(slots) and not self._is_blank(placed.tile, survey.tiles[placed.tile]):
                    bare.difference_update(slots)
        for cell in map(self.geometry.cell_of, bare):
            if self.ground.terrain[cell] is OPEN:
                self.ground.terrain[cell] = UNPAINTED

    def _is_blank(self, tile: Tile, meaning: Meaning) -> bool:
        if meaning.basis is Basis.PROPERTIES:
            return False
        return is_called_blank(tile) or self.looks.of(tile).clear

    def _assume(self, sentence: str) -> None:
        self.assumptions[sentence] = None

    # Tiles

    def _lay_tiles(self, survey: LayerSurvey) -> None:
        """Shapes come last, since they may reach into the cells of the layer's other tiles."""
        offset = (0, 0) if self.geometry.diamonds else survey.layer.style.offset
        for placed, slots in survey.slots.items():
            meaning, cells = survey.tiles[placed.tile], self._cells_under(slots, offset)
            self._cover(survey, placed.tile, meaning, cells)
            if meaning.stated:
                self.ground.paint(cells, meaning.stated, Hold.STATED)
            if meaning.basis is not Basis.SHAPES:
                self._lay(survey, meaning, Obstruction(cells, {}))
        for placed, slots in survey.slots.items():
            if (meaning := survey.tiles[placed.tile]).basis is Basis.SHAPES:
                for slot in slots:
                    self._lay(survey, meaning, self.shapes.in_slot(placed, slot, offset))

    def _cells_under(self, slots: list[Slot], offset: Point) -> list[Cell]:
        """A layer that is moved takes its terrain along, except among diamonds, where moving shows height."""
        cells, (dx, dy) = map(self.geometry.cell_of, slots), offset
        if not (dx or dy):
            return [*cells]
        moved = (self.geometry.cell_at((x + dx, y + dy)) for x, y in map(self.geometry.centre, cells))
        return [*filter(None, moved)]

    def _cover(self, survey: LayerSurvey, tile: Tile, meaning: Meaning, cells: list[Cell]) -> None:
        """Land that is drawn over a sea is land."""
        most = _COVERS.get(meaning.role)
        if not most or not survey.drawn or survey.layer.style.opacity < 1 or meaning.is_liquid:
            return
        if self.ground.is_anything_loose(cells):
            geometry = self.geometry
            is_square = geometry.orientation == "orthogonal"
            needed = _HIDING if is_square else _HIDING * geometry.tile_height / tile.area[3] / 2
            if self.looks.of(tile).filled >= needed and self.ground.clear(cells, most):
                self.instead[self.ground.layer] = "ground over what is under it"

    # Objects

    def _lay_object(self, survey: LayerSurvey, thing: MapObject, meaning: Meaning) -> None:
        offset, footprints = survey.layer.style.offset, self.footprints
        if slug(thing.kind) == "zone":
            self._mark_zone(thing, offset)
        elif (
            footprints.is_line(thing)
            and slug(thing.kind) == "door"
            and not self.assignments.brush_for("door")
        ):
            self._hang_door(thing, offset)
        elif meaning.basis is Basis.SHAPES and thing.placed:
            self._lay(survey, meaning, self.shapes.of_object(thing, thing.placed, offset))
        elif meaning.patch or meaning.solid or meaning.role in (Role.WALKABLE, Role.CROSSING):
            self._lay(survey, meaning, self._obstruction(survey, thing, meaning))

    def _obstruction(self, survey: LayerSurvey, thing: MapObject, meaning: Meaning) -> Obstruction:
        offset = survey.layer.style.offset
        footprints, is_built = self.footprints, meaning.solid or is_wall(meaning.terrain)
        if not (is_built and footprints.is_line(thing)):
            cells = footprints.of(thing, offset)
            is_large = len(cells) > _BOUNDARY * self.geometry.columns * self.geometry.rows
            if (
                not (is_built and is_large)
                or meaning.basis in STATED
                or meaning.is_liquid
                or survey.is_carved
            ):
                return Obstruction(cells, {})
            self._assume("A solid shape round most of the map is taken for its boundary.")
            ring = replace(thing, shape=Shape.POLYLINE, outline=[*thing.outline, thing.outline[0]])
            return Obstruction([], footprints.crossed_by(ring, offset))
        filled = footprints.held_by(thing, offset)
        crossed, is_clear = self._crossed(thing, offset), set(filled).isdisjoint
        return Obstruction(filled, {between: cell for between, cell in crossed.items() if is_clear(between)})

    def _hang_door(self, line: MapObject, offset: Point) -> None:
        said = {field_name(name): str(each.value) for name, each in line.properties.items()}
        crossed, side = self._crossed(line, offset), slug(said.get("side", ""))
        self.doors |= dict.fromkeys(crossed, OPEN_DOOR if said.get("open", "").lower() == "true" else DOOR)
        self.bars |= dict.fromkeys(crossed if side else (), side)
        self.ground.laid_by.update(dict.fromkeys(crossed, self.ground.layer))

    def _crossed(self, line: MapObject, offset: Point) -> dict[Border, Cell]:
        crossed = self.footprints.crossed_by(line, offset)
        if not crossed:
            self._assume("A wall or door that passes between no two cells’ centres is left out.")
        return crossed

    def _mark_zone(self, thing: MapObject, offset: Point) -> None:
        if not (cells := self.footprints.of(thing, offset)):
            self.declarations.misplaced(thing.node.problem("this zone lies outside the map"))
            return
        name = slug(thing.name) or f"zone-{len(self.zones) + 1}"
        self.zones.setdefault(name, {}).update(dict.fromkeys(cells))
        self.instead[self.ground.layer] = "zones"
        if patch := self.declarations.read(thing.properties):
            self.ground.clear(cells if patch.clears_the_way else (), Hold.COLLISION)
            self.ground.paint(cells, patch, Hold.STATED)
            self.stated_solid.update(cells if patch.over(OPEN).blocks_movement else ())

    # Either

    def _lay(self, survey: LayerSurvey, meaning: Meaning, place: Obstruction) -> None:
        ground, (cells, borders), hold = self.ground, place, _hold(survey, meaning)
        if meaning.basis in STATED and meaning.terrain.blocks_movement:
            self.stated_solid.update(cells)
        if meaning.role is Role.WALKABLE and survey in self.walkways:
            self.walkable.update(cells)
        elif meaning.solid:
            ground.build(borders, meaning.terrain if is_wall(meaning.terrain) else WALL, hold)
            if hold is not Hold.COLLISION:
                ground.paint(cells, meaning.patch or TerrainPatch(), hold, solid=True)
            else:
                ground.collide(cells)
                ground.suggest(cells if meaning.patch else (), meaning.terrain)
        elif meaning.bars_the_way and meaning.basis is Basis.NAME and self.authority:
            ground.suggest(cells, meaning.terrain)
            remark = f'"{excerpt(self.authority.key)}" alone says what is in the way'
            survey.remarks += [remark] * (remark not in survey.remarks)
        elif meaning.patch:
            if meaning.patch.clears_the_way:
                ground.clear(cells, Hold.COLLISION if meaning.basis in STATED else Hold.STATED)
                self.instead.setdefault(ground.layer, "open ground")
            ground.paint(cells, meaning.patch, hold)
            ground.build(borders, meaning.terrain, hold)
        elif meaning.role is Role.CROSSING:
            ground.clear(cells, Hold.DRAWN)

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


def _hold(survey: LayerSurvey, meaning: Meaning) -> Hold:
    """Only what is drawn in tiles can be covered by what is drawn later."""
    if meaning.solid and (meaning.basis is Basis.COLLISION_LAYER or survey.is_collision_layer):
        return Hold.COLLISION
    if meaning.basis is Basis.PROPERTIES or not (survey.drawn and survey.slots):
        return Hold.STATED
    if meaning.basis is Basis.ASSIGNED:
        return Hold.LIQUID if meaning.terrain.water is Water.DEEP and not meaning.is_own else Hold.STATED
    if meaning.is_liquid or (meaning.solid and survey.is_backdrop):
        return Hold.LIQUID
    return Hold.DRAWN if meaning.bars_the_way else Hold.STATED
