"""From the numbers in a map or template to tiles, and how each is turned."""

from __future__ import annotations

from enum import IntFlag
from pathlib import Path
from typing import NamedTuple

from game.files.tiled import limits
from game.files.tiled.nodes import MissingFile, Node
from game.files.tiled.tilesets import LARGEST_GID, Tile, Tileset, read_tileset

_TOO_MANY = f"the map uses more than the limit of {limits.TILESETS} tilesets"


class Flip(IntFlag):
    HORIZONTAL = 0x80000000
    VERTICAL = 0x40000000
    DIAGONAL = 0x20000000
    """On a hex map, a turn of 60 degrees clockwise instead."""
    TURN_120 = 0x10000000

    @property
    def hex_turn(self) -> int:
        """In degrees clockwise."""
        return 60 * (Flip.DIAGONAL in self) + 120 * (Flip.TURN_120 in self)


class PlacedTile(NamedTuple):
    tile: Tile
    flips: Flip = Flip(0)


class TilesetCache:
    """Every tileset that one map and its templates use, each read once."""

    def __init__(self) -> None:
        self.tilesets: dict[Path | Node, Tileset] = {}

    def fetch(self, node: Node) -> Tileset:
        path = node.file("source") if "source" in node.attributes else None
        key = path.resolve() if path else node
        if key not in self.tilesets:
            if len(self.tilesets) == limits.TILESETS:
                raise node.problem(_TOO_MANY)
            self.tilesets[key] = read_tileset(path) if path else Tileset(node)
        return self.tilesets[key]


class GidTable:
    """One file's global tile ids."""

    def __init__(self, root: Node, cache: TilesetCache) -> None:
        firsts: dict[int, Tileset | MissingFile] = {}
        self.missing: list[MissingFile] = []
        """Files that matter only if one of their tiles is asked for."""
        for count, node in enumerate(root.all("tileset")):
            if count - len(cache.tilesets) > limits.TILESETS:
                raise node.problem(_TOO_MANY)
            first = node.integer("firstgid", None, 1, LARGEST_GID)
            try:
                firsts[first] = tileset = cache.fetch(node)
                self.missing += tileset.missing.values()
            except MissingFile as error:
                firsts[first] = error
                self.missing.append(error)
        self._tilesets = sorted(firsts.items(), reverse=True)

    def placed(self, gid: int) -> PlacedTile | None:
        """None for an empty cell. Raises LookupError if no tileset has the tile."""
        number = gid & LARGEST_GID
        if not number:
            return None
        first, tileset = next((each for each in self._tilesets if each[0] <= number), (0, None))
        if isinstance(tileset, MissingFile):
            raise tileset
        if tileset and (tile := tileset.tile(number - first)):
            return PlacedTile(tile, Flip(gid - number))
        if tileset and number - first in tileset.missing:
            raise tileset.missing[number - first]
        raise LookupError(f"tile {number} is in none of the tilesets")
