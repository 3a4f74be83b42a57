"""The image files that a map uses, measured from their headers so that nothing huge is ever decoded."""

from __future__ import annotations

import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.nodes import Colour, Node

Size = tuple[int, int]

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")
TO_THE_LAB = "a picture. To make a map of it, give it to spearwall lab with --map."

_SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"GIF8": ".gif", b"BM": ".bmp", b"RIFF": ".webp"}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = 10_000
_HEAD = 2**17
_ORIENTATION, _UPRIGHT = 274, 1


@dataclass(frozen=True)
class Picture:
    path: Path
    size: Size
    """As it is shown. Another program's map may stretch it."""
    transparent: Colour | None = None
    """The colour that stands for transparency."""
    embedded: bytes | None = field(default=None, compare=False, repr=False)
    """Its bytes, if the `path` is that of a map which holds it."""
    as_stored: bool = False
    """Whether it is shown without the turn that its camera asks for."""

    def open(self) -> BinaryIO:
        return self.path.open("rb") if self.embedded is None else BytesIO(self.embedded)


class Header(NamedTuple):
    suffix: str
    stored: Size
    turn: int
    """Its EXIF orientation."""

    @property
    def sideways(self) -> bool:
        return self.turn > 4

    @property
    def size(self) -> Size:
        """The right way up."""
        return (self.stored[1], self.stored[0]) if self.sideways else self.stored

    def is_shown_as_stored(self, size: Size) -> bool:
        return self.turn == _UPRIGHT and self.stored == size


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES and path.is_file()


def read_picture(image: Node, *, scaled: bool = False) -> Picture:
    """One that is `scaled` down as it is read may be larger. A photo lies as it did for the map's maker."""
    if not image.get("source"):
        cause = "images stored inside the file are not supported; save it as a PNG beside the map"
        raise image.problem(cause if image.first("data") else '"source" is missing')
    picture = Picture(image.file("source"), (0, 0), image.colour("trans"))
    try:
        header = header_of(picture)
        if not scaled or picture.transparent:
            _check_size(picture.path, header.stored, limits.PICTURE_SIDE, limits.PICTURE_PIXELS)
    except BadFile as error:
        raise image.problem(str(error)) from None
    as_stored = not scaled or (image.get("width"), image.get("height")) == tuple(map(str, header.stored))
    return replace(picture, size=header.stored if as_stored else header.size, as_stored=as_stored)


def open_picture(path: Path, embedded: bytes | None = None) -> Picture:
    """The right way up."""
    picture = Picture(path, (0, 0), embedded=embedded)
    return replace(picture, size=header_of(picture).size)


def picture_size(path: Path) -> Size:
    return open_picture(path).size


def header_of(picture: Picture) -> Header:
    path = picture.path
    try:
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise BadFile(f"{path}: the file is larger than the limit of {limits.PICTURE_BYTES // 2**20} MB")
        with picture.open() as file:
            head = file.read(_HEAD)
            suffix = next((suffix for mark, suffix in _SIGNATURES.items() if head.startswith(mark)), "")
            file.seek(0)
            width, height = 0, 0
            with suppress(struct.error):
                width, height = _measure(file)
            if width <= 0 or height <= 0:
                subject = "this" if picture.embedded is None else "its image"
                raise BadFile(f"{path}: {subject} is not a PNG, JPEG, GIF, BMP or WebP image")
            in_parts = suffix == ".jpg" or (suffix == ".png" and head[24:29:4] == b"\x08\0")
            _check_size(path, (width, height), limits.SCALED_SIDE, limits.SCALED_PIXELS // (2 - in_parts))
            has_exif = b"Exif\0" in head or b"eXIf" in head or (head[12:16] == b"VP8X" and head[20] & 8)
            return Header(
                suffix, (width, height), _turn(file) if has_exif and not picture.as_stored else _UPRIGHT
            )
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None


def _check_size(path: Path, size: Size, side: int, pixels: int) -> None:
    if max(size) > side or size[0] * size[1] > pixels:
        raise BadFile(
            f"{path}: the image is {size[0]:,} by {size[1]:,} pixels; the limit is "
            f"{side:,} a side and {pixels // 10**6} million in all"
        )


def _turn(file: BinaryIO) -> int:
    """A picture with spoilt EXIF data is shown as it is."""
    pillow = _pillow()
    with suppress(OSError, ValueError, SyntaxError, struct.error), warnings.catch_warnings(action="ignore"):
        exif = pillow.Exif()
        exif.load(pillow.open(file).info.get("exif", b""))
        if (turn := exif.get(_ORIENTATION)) in range(1, 9):
            return int(turn)
    return _UPRIGHT


def _pillow() -> Any:
    """Imported late, as few maps need it."""
    pillow: Any = import_module("PIL.Image")
    pillow.MAX_IMAGE_PIXELS = None  # The game has limits of its own.
    return pillow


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
