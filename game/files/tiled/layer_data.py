"""A tile layer's data: checked against its size before pytmx reads it, and its chunks joined afterwards."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import zstandard

from game.files.tiled import limits
from game.files.tiled.nodes import Node, excerpt
from game.files.tiled.pytmx_parser import ParsedMap
from game.files.tiled.tilesets import FULL_GID, LARGEST_GID

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class Bounds(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Block(NamedTuple):
    """A whole layer of a finite map, or one chunk of an infinite one."""

    bounds: Bounds
    xml: Element
    """As a layer of its own, for pytmx."""


def clean_blocks(layer: Node, infinite: bool, allowance: int) -> list[Block]:
    """`allowance` is how many more cells the map may hold."""
    data = layer.first("data")
    if data is None:
        raise layer.problem("it has no data")
    coding = data.choice("encoding", "csv", "base64"), data.choice("compression", "", "zlib", "gzip", "zstd")
    parts = [(chunk, chunk.text) for chunk in data.all("chunk")]
    if not parts and (data.text.strip() or not infinite):
        parts = [(layer, data.text)]
    blocks = []
    for part, text in parts:
        x, y = (part.integer(name, least=-limits.COORDINATE) for name in ("x", "y"))
        width, height = (part.integer(name, None, 1, limits.SIDE) for name in ("width", "height"))
        allowance -= width * height
        if allowance < 0:
            raise layer.problem(f"the layers hold more than the limit of {limits.LAYER_CELLS:,} cells")
        bounds = Bounds(x, y, width, height)
        try:
            blocks.append(Block(bounds, _as_layer(text, bounds, *coding)))
        except ValueError as error:
            raise layer.problem(str(error) if part is layer else f"chunk at ({x}, {y}): {error}") from None
    return blocks


def occupied(blocks: Iterable[Block], parsed: ParsedMap) -> Bounds | None:
    """The smallest box round every tile."""
    xs: list[int] = []
    ys: list[int] = []
    for block in blocks:
        for y, row in enumerate(parsed.rows[block.xml], block.bounds.y):
            if filled := [x for x, gid in enumerate(row, block.bounds.x) if gid & LARGEST_GID]:
                xs += filled[0], filled[-1]
                ys.append(y)
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else None


def merged(blocks: Iterable[Block], parsed: ParsedMap, bounds: Bounds) -> list[int]:
    """The cells within `bounds`, row by row."""
    gids = [0] * (bounds.width * bounds.height)
    for block in blocks:
        left = max(block.bounds.x, bounds.x)
        right = min(block.bounds.x + block.bounds.width, bounds.x + bounds.width)
        for y, row in enumerate(parsed.rows[block.xml], block.bounds.y):
            if left < right and 0 <= y - bounds.y < bounds.height:
                start = (y - bounds.y) * bounds.width - bounds.x
                gids[start + left : start + right] = row[left - block.bounds.x : right - block.bounds.x]
    return gids


def _as_layer(text: str, bounds: Bounds, encoding: str, compression: str) -> Element:
    layer = Element("layer", width=str(bounds.width))
    checked = _checked_csv(text, bounds) if encoding == "csv" else _checked_base64(text, bounds, compression)
    SubElement(layer, "data", encoding=encoding).text = checked
    return layer


def _checked_csv(text: str, bounds: Bounds) -> str:
    text = text.strip().removesuffix(",")
    _expect(bounds, text.count(",") + bool(text))
    words = text.split(",")
    for word in dict.fromkeys(words):
        if not ((digits := word.strip()).isdecimal() and len(digits) <= 10 and int(digits) <= FULL_GID):
            row, column = divmod(words.index(word), bounds.width)
            cell = bounds.x + column, bounds.y + row
            raise ValueError(f'cell {cell}: "{excerpt(digits)}" is not a tile number')
    return "".join(text.split())


def _checked_base64(text: str, bounds: Bounds, compression: str) -> str:
    """Uncompressed, since pytmx knows no zstd and would inflate the others without limit."""
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise ValueError("its data is not valid base64") from None
    data = _inflate(data, compression, 4 * bounds.width * bounds.height + 1) if compression else data
    _expect(bounds, len(data) / 4)
    return base64.b64encode(data).decode() if compression else text


def _expect(bounds: Bounds, found: float) -> None:
    count = bounds.width * bounds.height
    if found != count:
        amount = "more" if found > count else f"only {int(found):,}"
        raise ValueError(f"{bounds.width} by {bounds.height} is {count:,} cells, but its data holds {amount}")


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    try:
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    except (zlib.error, zstandard.ZstdError):
        raise ValueError(f"its {compression} data is damaged") from None
