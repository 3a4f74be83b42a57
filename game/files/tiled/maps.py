"""Reads a map file into flat layers on a bounded grid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from game.files.tiled import limits
from game.files.tiled.geometry import ORIENTATIONS, Geometry, Hexagonal, Isometric, Point
from game.files.tiled.gids import GidTable, PlacedTile, TilesetCache
from game.files.tiled.layer_data import Block, Bounds, clean_blocks, merged, occupied
from game.files.tiled.layers import ImageLayer, Layer, ObjectLayer, Style, TiledMap, TileLayer
from game.files.tiled.nodes import MissingFile, Node, excerpt
from game.files.tiled.objects import CleanObject, ObjectCleaner, map_object
from game.files.tiled.pictures import read_picture
from game.files.tiled.properties import read_properties
from game.files.tiled.pytmx_parser import ParsedMap, parse

BLENDS = ("normal", "add", "multiply", "darken", "lighten")
_MOST_MISSING = 10


def map_from(root: Node) -> TiledMap:
    infinite = root.boolean("infinite", default=False)
    declared = _geometry(root)
    if not infinite:
        _check_size(root, declared.columns, declared.rows)
    flat = list(islice(_flatten(root, Style()), limits.LAYERS + 1))
    if len(flat) > limits.LAYERS:
        raise root.problem(f"it has more than the limit of {limits.LAYERS} layers")
    blocks = _clean_all_blocks([node for node, _ in flat if node.tag == "layer"], infinite)
    cache = TilesetCache()
    gid_table = GidTable(root, cache)
    cleaner = ObjectCleaner(cache)
    groups = (node for node, _ in flat if node.tag == "objectgroup")
    objects = {group: [cleaner.clean(each) for each in group.all("object")] for group in groups}

    parsed = parse(
        [each.xml for each in chain(*blocks.values())], [each.xml for each in chain(*objects.values())]
    )

    bounds = Bounds(0, 0, declared.columns, declared.rows)
    if infinite:
        bounds = occupied(chain(*blocks.values()), parsed) or bounds
        _check_size(root, bounds.width, bounds.height)
    if len(blocks) * bounds.width * bounds.height > limits.LAYER_CELLS:
        raise root.problem(f"the layers hold more than the limit of {limits.LAYER_CELLS:,} cells")
    reader = _LayerReader(declared, bounds, gid_table, blocks, objects, parsed)
    layers = [layer for node, style in flat if (layer := reader.read(node, style))]
    reader.notes += [_unused(error) for error in gid_table.missing[:_MOST_MISSING]]
    tilesets = list(cache.tilesets.values())
    tiled = TiledMap(
        path=root.path,
        geometry=reader.geometry,
        layers=layers,
        tilesets=tilesets,
        properties=read_properties(root),
        background=root.colour("backgroundcolor"),
        origin=(bounds.x, bounds.y),
        notes=[*reader.notes, *(note for tileset in tilesets for note in tileset.notes)],
        sources=[*(key for key in cache.tilesets if isinstance(key, Path)), *cleaner.templates],
    )
    sheets = {picture for tileset in tilesets for picture in tileset.pictures}
    for pictures, most in ((sheets, limits.ALL_PICTURE_PIXELS), (tiled.pictures, 2 * limits.SCALED_PIXELS)):
        if sum(picture.size[0] * picture.size[1] for picture in pictures) > most:
            raise root.problem(
                f"its images have more than the limit of {most // 10**6} million pixels in all"
            )
    return tiled


def _unused(error: MissingFile) -> str:
    return f"A file is missing that nothing drawn needs: {error}."


def _geometry(root: Node) -> Geometry:
    kind = ORIENTATIONS[root.choice("orientation", *ORIENTATIONS)]
    width, height = (root.integer(name, None, 2, limits.TILE_SIDE) for name in ("tilewidth", "tileheight"))
    by_columns = root.choice("staggeraxis", "y", "x") == "x"
    return kind(
        columns=root.integer("width", None, most=10**18),
        rows=root.integer("height", None, most=10**18),
        tile_width=width,
        tile_height=height,
        side=root.integer("hexsidelength", most=width if by_columns else height) if kind is Hexagonal else 0,
        axis="x" if by_columns else "y",
        shifted="even" if root.choice("staggerindex", "odd", "even") == "even" else "odd",
        render_order=root.choice("renderorder", "right-down", "right-up", "left-down", "left-up"),
    )


def _check_size(root: Node, width: int, height: int) -> None:
    if cause := limits.misfit(width, height):
        raise root.problem(cause)


def _flatten(group: Node, outer: Style) -> Iterator[tuple[Node, Style]]:
    for node in group.children:
        if node.tag in ("layer", "objectgroup", "imagelayer", "group"):
            style = outer.within(node)
            yield node, style
            if node.tag == "group":
                yield from _flatten(node, style)


def _clean_all_blocks(layers: list[Node], infinite: bool) -> dict[Node, list[Block]]:
    blocks, allowance = {}, limits.LAYER_CELLS
    for layer in layers:
        blocks[layer] = clean_blocks(layer, infinite, allowance)
        allowance -= sum(block.bounds.width * block.bounds.height for block in blocks[layer])
    return blocks


def _cropped(declared: Geometry, bounds: Bounds) -> Geometry:
    """Cropping at an odd line makes the odd lines even."""
    shifted = declared.shifted
    if (bounds.x if declared.axis == "x" else bounds.y) % 2:
        shifted = "even" if shifted == "odd" else "odd"
    return replace(declared, columns=bounds.width, rows=bounds.height, shifted=shifted)


@dataclass
class _LayerReader:
    declared: Geometry
    bounds: Bounds
    gid_table: GidTable
    blocks: dict[Node, list[Block]]
    objects: dict[Node, list[CleanObject]]
    parsed: ParsedMap

    def __post_init__(self) -> None:
        self.geometry = _cropped(self.declared, self.bounds)
        self.notes: list[str] = []
        (x, y), (old_x, old_y) = self.geometry.box((0, 0)), self.declared.box(self.bounds[:2])
        self._shift = x - old_x, y - old_y

    def read(self, node: Node, style: Style) -> Layer | None:
        if node.get("mode", "normal") not in BLENDS:
            self.notes.append(f'The {node.title} is drawn plainly, not in the mode "{excerpt(style.blend)}".')
        if node.tag == "layer":
            return TileLayer(style, self._placed_rows(node))
        if node.tag == "objectgroup":
            anchor = (0.5, 1) if isinstance(self.declared, Isometric) else (0, 1)
            objects = [
                map_object(each, self.parsed.objects[each.xml], self.gid_table, self._project, anchor)
                for each in self.objects[node]
            ]
            return ObjectLayer(style, objects, node.choice("draworder", "topdown", "index") == "topdown")
        image = node.first("image")
        if node.tag == "imagelayer" and image and (image.get("source") or image.children):
            position = self._shift[0] + node.number("x"), self._shift[1] + node.number("y")
            repeats = node.boolean("repeatx", default=False), node.boolean("repeaty", default=False)
            try:
                return ImageLayer(style, read_picture(image, scaled=True), position, repeats)
            except MissingFile as error:
                if style.visible:
                    raise
                self.notes.append(_unused(error))
        return None

    def _project(self, point: Point) -> Point:
        x, y = self.declared.project(point)
        return x + self._shift[0], y + self._shift[1]

    def _placed_rows(self, node: Node) -> list[list[PlacedTile | None]]:
        left, top, width, _ = self.bounds
        gids = merged(self.blocks[node], self.parsed, self.bounds)
        tiles = {}
        for gid in dict.fromkeys(gids):
            try:
                tiles[gid] = self.gid_table.placed(gid)
            except LookupError as error:
                row, column = divmod(gids.index(gid), width)
                raise node.problem(f"cell ({left + column}, {top + row}): {error}") from None
        return [[tiles[gid] for gid in gids[start : start + width]] for start in range(0, len(gids), width)]
