"""What only a whole layer shows: which tiles merely fill it, and whether it is art or markers."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from game.files.tiled.geometry import Geometry, Slot
from game.files.tiled.gids import PlacedTile
from game.files.tiled.layers import ObjectLayer, TileLayer
from game.files.tiled.objects import MapObject
from game.files.tiled.other_games.assignments import WALKABLE
from game.files.tiled.other_games.looks import Looks
from game.files.tiled.other_games.meanings import STATED, Basis, LayerMeanings, Meaning
from game.files.tiled.terrain_guesses import Role, names_obstacles, suggested_by
from game.files.tiled.tilesets import Tile

_FULL = 0.95
"""A layer that would wall up this share of a map is filled with something that is no wall."""
_LEAST_ROOM = 12
_MARKER_KINDS = 2
"""Tiles. A collision layer with more, and not all plain, is the art of the walls themselves."""
_GUESSED = (Basis.NAME, Basis.COLLISION_LAYER)
_FOR_THE_GAME = (Role.COLLISION, Role.WALKABLE, Role.MARKER)


def survey_layers(layers: Sequence[LayerMeanings], geometry: Geometry, looks: Looks) -> list[LayerSurvey]:
    surveys = [LayerSurvey(meanings, geometry, looks) for meanings in layers]
    for index, survey in enumerate(surveys):
        survey.weigh(surveys[:index], surveys[index + 1 :])
    return surveys


class LayerSurvey:
    def __init__(self, meanings: LayerMeanings, geometry: Geometry, looks: Looks) -> None:
        self.layer, self.key, self.assigned = meanings.layer, meanings.key, meanings.assigned
        self.named, self.why = meanings.named, meanings.why
        self._geometry, self._looks = geometry, looks
        self.slots: dict[PlacedTile, list[Slot]] = {}
        self.objects: list[tuple[MapObject, Meaning]] = []
        self.remarks: list[str] = []
        self.drawn = self.layer.style.visible
        """In play."""
        self.is_carved = False
        """Whether later layers cut rooms out of it, so that it may well be solid all over."""
        self._is_markers = False
        if isinstance(self.layer, TileLayer):
            for y, row in enumerate(self.layer.rows):
                for x, placed in enumerate(row):
                    if placed:
                        self.slots.setdefault(placed, []).append((x, y))
        elif isinstance(self.layer, ObjectLayer):
            self.objects = [(thing, meanings.of_object(thing)) for thing in self.layer.objects]
        self.tiles = {placed.tile: meanings.of_tile(placed.tile) for placed in self.slots}

    def weigh(self, below: Sequence[LayerSurvey], above: Sequence[LayerSurvey]) -> None:
        """Settle what its tiles count for, and whether it is drawn."""
        floors = [each for each in below if each._is_floor]
        is_bedrock = self.named.role is Role.TERRAIN and not any(each.slots for each in below)
        self.is_carved = any(each._opens_ground or (is_bedrock and each._is_floor) for each in above)
        self._drop_blanks()
        if not self.is_carved:
            self._drop_filler(floors)
        self._follow_marks()
        self._is_markers = self.drawn and self._looks_like_markers(over_a_floor=bool(floors))
        self.drawn &= not self._is_markers if self.assigned.drawn is None else self.assigned.drawn

    @property
    def meanings(self) -> list[Meaning]:
        return [*self.tiles.values(), *(meaning for _, meaning in self.objects)]

    @cached_property
    def is_collision_layer(self) -> bool:
        """Of the whole map. One such as "Water collision" speaks only for its own kind of thing."""
        named = self.named.role is Role.COLLISION and self.named.brush in ("", "wall")
        return named and any(meaning.bars_the_way for meaning in self.meanings)

    @cached_property
    def is_backdrop(self) -> bool:
        """Solid from edge to edge, like a sea or the rock that all else is drawn on."""
        return self._is_full([tile for tile, meaning in self.tiles.items() if meaning.bars_the_way])

    @property
    def shows_where_to_walk(self) -> bool:
        """Art that is called walkable is only floor."""
        if not any(meaning.role is Role.WALKABLE for meaning in self.meanings):
            return False
        is_art = self.layer.style.visible and not self._is_markers and bool(self.slots)
        return self.assigned.brush == WALKABLE or (self.named.role is Role.WALKABLE and not is_art)

    @property
    def _is_floor(self) -> bool:
        return self.named.role is Role.FLOOR and self.drawn and bool(self.slots)

    @cached_property
    def _opens_ground(self) -> bool:
        stated = (each.patch for each in self.meanings if each.basis in STATED)
        return any(patch and patch.clears_the_way for patch in stated)

    def _slots_of(self, tiles: Collection[Tile]) -> set[Slot]:
        wanted = set(tiles)
        return {slot for placed, slots in self.slots.items() if placed.tile in wanted for slot in slots}

    @cached_property
    def _counts(self) -> dict[Tile, int]:
        counts = dict.fromkeys(self.tiles, 0)
        for placed, slots in self.slots.items():
            counts[placed.tile] += len(slots)
        return counts

    def _is_full(self, tiles: Collection[Tile]) -> bool:
        return (
            sum(map(self._counts.__getitem__, tiles)) >= _FULL * self._geometry.columns * self._geometry.rows
        )

    def _drop(self, tiles: list[Tile], remark: str) -> None:
        for tile in tiles:
            self.tiles[tile] = Meaning(Basis.NAME, self.tiles[tile].why, Role.BLANK)
        self.remarks += [remark] * bool(tiles)

    def _drop_blanks(self) -> None:
        """Some games mark collisions with a clear tile, so one counts if it is alone and leaves room."""
        counted = [tile for tile, meaning in self.tiles.items() if _goes_by_layer(meaning)]
        blank = [tile for tile in counted if is_called_blank(tile) or self._looks.of(tile).clear]
        marks = self.named.role in _FOR_THE_GAME or self.assigned.brush
        if not marks or len(blank) < len(self.tiles) or self._is_full(blank):
            self._drop(blank, "its blank tiles count for nothing")

    def _drop_filler(self, floors: Sequence[LayerSurvey]) -> None:
        barring = [tile for tile, each in self.tiles.items() if each.bars_the_way and not each.is_liquid]
        guessed = [
            tile for tile in barring if self.tiles[tile].basis in _GUESSED and not self.tiles[tile].is_own
        ]
        if guessed and (self._is_full(barring) or (len(barring) > 1 and self._buries(floors, barring))):
            filler = self._filler(guessed)
            self._drop(
                [filler], f'the tile "{filler.tileset.name}:{filler.id}" fills it, and counts for nothing'
            )

    def _buries(self, floors: Sequence[LayerSurvey], tiles: list[Tile]) -> bool:
        floor = {slot for each in floors for slots in each.slots.values() for slot in slots}
        return len(floor) >= _LEAST_ROOM and len(floor & self._slots_of(tiles)) >= _FULL * len(floor)

    def _filler(self, tiles: list[Tile]) -> Tile:
        """The commonest, unless that lies all round a room of the next, as rock does round a dungeon."""
        first, *others = sorted(tiles, key=self._counts.__getitem__, reverse=True)
        room = self._slots_of(others[:1])
        right, bottom = self._geometry.columns - 1, self._geometry.rows - 1
        inland = all(0 < x < right and 0 < y < bottom for x, y in room)
        broad = any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= room for x, y in room)
        return others[0] if inland and broad and len(room) >= _LEAST_ROOM and _is_joined(room) else first

    def _follow_marks(self) -> None:
        """Where some of a layer's tiles say that they are solid, its name does not make the others so."""
        if not any(meaning.solid and meaning.basis is not Basis.COLLISION_LAYER for meaning in self.meanings):
            return
        for tile, meaning in self.tiles.items():
            if meaning.basis is Basis.NAME and meaning.terrain.blocks_movement:
                self.tiles[tile] = replace(meaning, patch=None, role=Role.DECORATION)

    def _looks_like_markers(self, over_a_floor: bool) -> bool:
        """The game's own brushes are art, whatever their layer is called."""
        tiles = {*self.tiles, *(thing.placed.tile for thing, _ in self.objects if thing.placed)}
        if not tiles or any(meaning.basis is Basis.PROPERTIES for meaning in self.meanings):
            return False
        if all(suggested_by(tile.tileset.name).role in (Role.COLLISION, Role.MARKER) for tile in tiles):
            return True
        roles = {suggested_by(label).role for label in self.layer.style.labels}
        if roles.isdisjoint(_FOR_THE_GAME) and not any(map(names_obstacles, self.layer.style.labels)):
            return False
        if self.layer.style.opacity < 1 or Role.MARKER in roles:
            return True
        looks = [look for look in map(self._looks.of, tiles) if not look.clear]
        if Role.COLLISION in roles:
            return len(looks) <= _MARKER_KINDS or all(look.plain for look in looks)
        buries = over_a_floor and self._is_full([tile for tile in self.tiles if self._looks.of(tile).filled])
        return all(look.plain if buries else not look.filled for look in looks)


def _goes_by_layer(meaning: Meaning) -> bool:
    """Rather than by what is said of the tile itself."""
    counts = meaning.patch or meaning.solid or meaning.role in (Role.WALKABLE, Role.CROSSING)
    return bool(counts) and not meaning.is_own and meaning.basis not in (Basis.PROPERTIES, Basis.SHAPES)


def is_called_blank(tile: Tile) -> bool:
    return suggested_by(tile.kind).role is Role.BLANK


def _is_joined(slots: set[Slot]) -> bool:
    left = set(slots)
    frontier = [left.pop()]
    while frontier:
        x, y = frontier.pop()
        beside = left.intersection([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
        left -= beside
        frontier += beside
    return not left
