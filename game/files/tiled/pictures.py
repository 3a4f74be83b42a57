"""The image files that a map uses, measured from their headers so that nothing huge is ever decoded."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.nodes import Colour, Node

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = 10_000


@dataclass(frozen=True)
class Picture:
    path: Path
    size: tuple[int, int]
    transparent: Colour | None = None
    """The colour that stands for transparency."""


def read_picture(image: Node) -> Picture:
    if not image.get("source"):
        cause = "images stored inside the file are not supported; save it as a PNG beside the map"
        raise image.problem(cause if image.first("data") else '"source" is missing')
    path = image.file("source")
    try:
        return Picture(path, picture_size(path), image.colour("trans"))
    except BadFile as error:
        raise image.problem(str(error)) from None


def picture_size(path: Path) -> tuple[int, int]:
    try:
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise BadFile(f"{path}: the file is larger than the limit of {limits.PICTURE_BYTES // 2**20} MB")
        with path.open("rb") as file:
            width, height = _measure(file)
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
    except struct.error:
        width = height = 0
    if width <= 0 or height <= 0:
        raise BadFile(f"{path}: this is not a PNG, JPEG, GIF, BMP or WebP image")
    if max(width, height) > limits.PICTURE_SIDE or width * height > limits.PICTURE_PIXELS:
        raise BadFile(
            f"{path}: the image is {width:,} by {height:,} pixels; the limit is "
            f"{limits.PICTURE_SIDE:,} a side and {limits.PICTURE_PIXELS // 10**6} million in all"
        )
    return width, height


def _measure(file: BinaryIO) -> tuple[int, ...]:
    head = file.read(32)
    if head.startswith(b"\x89PNG\r\n\x1a\n"):
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)))
    if head.startswith(b"\xff\xd8"):
        return _measure_jpeg(file)
    if head[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))
    if head[8:16] == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[8:16] == b"WEBPVP8X":
        return tuple(int.from_bytes(head[start : start + 3], "little") + 1 for start in (24, 27))
    return 0, 0


def _measure_jpeg(file: BinaryIO) -> tuple[int, int]:
    position = 2
    for _ in range(_JPEG_SEGMENTS):
        file.seek(position)
        marker, length, height, width = struct.unpack(">xBHxHH", file.read(9))
        if marker in _JPEG_FRAMES:
            return width, height
        position += 1 if marker == 0xFF else 2 + length
    return 0, 0
