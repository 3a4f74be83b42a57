"""This game's own properties, in a map that may have been made for another with the same words."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.core.content import slug
from game.files.brushes import brushes
from game.files.errors import BadFile
from game.files.tiled.layers import Layer, TiledMap
from game.files.tiled.nodes import excerpt
from game.files.tiled.objects import MapObject
from game.files.tiled.properties import Properties, Property
from game.files.tiled.terrain_guesses import names_wares
from game.files.tiled.terrain_patches import TerrainPatch, field_name, is_our_terrain, read_patch

_ONLY_OURS = {"blocksmovement", "blockssight", "footing", "concealment", "metrespercell", "meterspercell"}
_DEAREST_STEP = 9
"""In another game's map, an object that costs more than this is for sale."""


def made_for_this_game(owners: Iterable[Properties]) -> bool:
    """Whether they use a name that only this game has, or mostly its words for `terrain`."""
    terrains: dict[str, bool] = {}
    for properties in owners:
        for name, (value, _) in properties.items():
            if field_name(name).replace("_", "") in _ONLY_OURS:
                return True
            if field_name(name) == "terrain" and value not in ("", None):
                terrains[slug(str(value))] = is_our_terrain(value)
    return 2 * sum(terrains.values()) > len(terrains)


class Declarations:
    """A wrong value is refused in a map made for this game. In any other it is passed over, with a note."""

    def __init__(self, tiled: TiledMap, note: Callable[[str], object]) -> None:
        self._note = note
        tiles = [tile.properties for tileset in tiled.tilesets for tile in tileset.tiles.values()]
        owners = [tiled.properties, *tiles, *(tileset.properties for tileset in tiled.tilesets)]
        owners += [layer.style.properties for layer in tiled.layers]
        self.ours = made_for_this_game([*owners, *(thing.properties for thing in tiled.objects)])
        self.has_brush_tiles = self.ours and any(map(_names_a_brush, tiles))
        self.any_read = False
        self._passed_over: set[str] = set()

    def read(self, properties: Properties) -> TerrainPatch | None:
        patch = read_patch(properties, self._note, None if self.ours else self._pass_over)
        self.any_read |= patch is not None
        return patch

    def without_price(self, properties: Properties, thing: MapObject, layer: Layer) -> Properties:
        """Of an object or of its tile."""
        name = next((name for name in properties if field_name(name) == "cost"), None)
        if self.ours or name is None:
            return properties
        value = properties[name].value
        dear = isinstance(value, int | float) and value > _DEAREST_STEP
        if not dear and not any(map(names_wares, (thing.kind, *layer.style.labels))):
            return properties
        self._pass_over(properties[name], f'"{excerpt(str(value))}" looks like a price')
        return {each: given for each, given in properties.items() if each != name}

    def misplaced(self, problem: BadFile) -> None:
        if self.ours:
            raise problem
        self._note(f"Passed over: {problem}.")

    def _pass_over(self, given: Property, cause: str) -> None:
        """One note for each name, since a shop has many prices."""
        if (name := given.node.get("name")) not in self._passed_over:
            self._passed_over.add(name)
            self._note(passed_over(given, cause))


def passed_over(given: Property, cause: str) -> str:
    place = given.node.where.removeprefix(str(given.node.path))
    return (
        f"The {given.node.title} ({given.node.path.name}{place}) is passed over as another game’s: {cause}."
    )


def _names_a_brush(properties: Properties) -> bool:
    return any(
        field_name(name) == "terrain" and slug(str(each.value)) in brushes()
        for name, each in properties.items()
    )
