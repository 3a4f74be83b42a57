"""A tile layer's numbers, from any encoding, and never more of them than its size allows."""

from __future__ import annotations

import base64
import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import zstandard

from game.files.tiled import limits
from game.files.tiled.nodes import Node, brief
from game.files.tiled.tilesets import LARGEST_GID

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_FULL_GID = 0xFFFFFFFF


class Bounds(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Block(NamedTuple):
    """A whole layer of a finite map, or one chunk of an infinite one."""

    bounds: Bounds
    gids: Sequence[int]

    def rows(self) -> Iterator[tuple[int, Sequence[int]]]:
        _, y, width, height = self.bounds
        return ((y + row, self.gids[row * width : (row + 1) * width]) for row in range(height))


def read_blocks(layer: Node, infinite: bool, allowance: int) -> list[Block]:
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
        x, y = (part.whole(name, least=-limits.COORDINATE) for name in ("x", "y"))
        width, height = (part.whole(name, None, 1, limits.SIDE) for name in ("width", "height"))
        allowance -= width * height
        if allowance < 0:
            raise layer.problem(f"the layers hold more than the limit of {limits.LAYER_CELLS:,} cells")
        bounds = Bounds(x, y, width, height)
        try:
            blocks.append(Block(bounds, _decode(text, bounds, *coding)))
        except ValueError as error:
            raise layer.problem(str(error) if part is layer else f"chunk at ({x}, {y}): {error}") from None
    return blocks


def occupied(blocks: Iterable[Block]) -> Bounds | None:
    """The smallest box round every tile."""
    xs: list[int] = []
    ys: list[int] = []
    for block in blocks:
        for y, row in block.rows():
            if filled := [x for x, gid in enumerate(row, block.bounds.x) if gid & LARGEST_GID]:
                xs += filled[0], filled[-1]
                ys.append(y)
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else None


def merged(blocks: Iterable[Block], bounds: Bounds) -> list[int]:
    """The cells within `bounds`, row by row."""
    gids = [0] * (bounds.width * bounds.height)
    for block in blocks:
        left = max(block.bounds.x, bounds.x)
        right = min(block.bounds.x + block.bounds.width, bounds.x + bounds.width)
        for y, row in block.rows():
            if left < right and 0 <= y - bounds.y < bounds.height:
                start = (y - bounds.y) * bounds.width - bounds.x
                gids[start + left : start + right] = row[left - block.bounds.x : right - block.bounds.x]
    return gids


def _decode(text: str, bounds: Bounds, encoding: str, compression: str) -> Sequence[int]:
    count = bounds.width * bounds.height
    if encoding == "csv":
        text = text.strip().removesuffix(",")
        _expect(bounds, text.count(",") + bool(text))
        return array("L", (_gid(word, index, bounds) for index, word in enumerate(text.split(","))))
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise ValueError("its data is not valid base64") from None
    packed = _inflate(packed, compression, 4 * count + 1) if compression else packed
    _expect(bounds, len(packed) / 4)
    return array("L", struct.unpack(f"<{count}I", packed))


def _expect(bounds: Bounds, found: float) -> None:
    count = bounds.width * bounds.height
    if found != count:
        amount = "more" if found > count else f"only {int(found):,}"
        raise ValueError(f"{bounds.width} by {bounds.height} is {count:,} cells, but its data holds {amount}")


def _gid(word: str, index: int, bounds: Bounds) -> int:
    word = word.strip()
    if word.isdecimal() and len(word) <= 10 and (gid := int(word)) <= _FULL_GID:
        return gid
    row, column = divmod(index, bounds.width)
    raise ValueError(f'cell ({bounds.x + column}, {bounds.y + row}): "{brief(word)}" is not a tile number')


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    try:
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    except (zlib.error, zstandard.ZstdError):
        raise ValueError(f"its {compression} data is damaged") from None
