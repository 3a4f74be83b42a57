"""Decodes a picture at the size that is wanted, the right way up, holding no more of it than it must."""

from __future__ import annotations

import math
import os
import struct
import warnings
import zlib
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from typing import BinaryIO

from PIL import Image

from game.files.errors import BadFile
from game.files.tiled.pictures import Picture, Size, header_of

_STRIP_PIXELS = 2**20
_NEARLY = 0.995
"""Half of an odd number of pixels still counts as a half."""
_BLOCK = 2**16
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation."""

Image.MAX_IMAGE_PIXELS = None  # `header_of` holds the game's own limits.


def decoded(picture: Picture, size: Size) -> Image.Image:
    """In RGB or RGBA."""
    header = header_of(picture)
    stored = (size[1], size[0]) if header.sideways else size
    try:
        with picture.open() as file, warnings.catch_warnings(action="ignore"):
            image = _reduced(file, header.suffix, header.stored, stored)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error, zlib.error) as error:
        raise BadFile(f"{picture.path}: the image is damaged: {error}") from None
    return image.transpose(_TURNS[header.turn]) if header.turn in _TURNS else image


def encoded(image: Image.Image, suffix: str) -> bytes:
    """As ".jpg" or ".png"."""
    file = BytesIO()
    if suffix == ".jpg":
        image.save(file, "jpeg", quality=92)
    else:
        image.save(file, "png", compress_level=2)
    return file.getvalue()


def _reduced(file: BinaryIO, suffix: str, whole: Size, size: Size) -> Image.Image:
    """Strips are shrunk by a whole factor as they come, and what is left of the way is gone at the end."""
    source = None if suffix == ".webp" else Image.open(file, formats=("PNG", "JPEG", "GIF", "BMP"))
    least = math.ceil(size[0] * _NEARLY), math.ceil(size[1] * _NEARLY)
    extent: tuple[float, float] = whole
    if source and (draft := source.draft("RGB", least)):
        whole, extent = source.size, draft[1][2:]
    factor = max(min(whole[0] // least[0], whole[1] // least[1]), 1)
    rows = factor * max(_STRIP_PIXELS // (whole[0] * factor), 1)
    if not source:
        strips = _webp_strips(file, rows)
    elif suffix == ".png" and _can_be_streamed(file):
        strips = _png_strips(file, source, rows)
    else:
        strips = (source.crop((0, y, whole[0], min(y + rows, whole[1]))) for y in range(0, whole[1], rows))
    small = None
    for number, strip in enumerate(strips):
        strip = strip.convert("RGBA" if strip.has_transparency_data else "RGB")
        small = small or Image.new(strip.mode, (-(-whole[0] // factor), -(-whole[1] // factor)))
        small.paste(strip.reduce(factor), (0, number * rows // factor))
    assert small
    box = (0, 0, extent[0] / factor, extent[1] / factor)
    return small if box[2:] == size == small.size else small.resize(size, Image.Resampling.BICUBIC, box)


def _can_be_streamed(file: BinaryIO) -> bool:
    """A PNG with a byte to each sample, that is not interlaced."""
    file.seek(24)
    depth, interlaced = struct.unpack("B3xB", file.read(5))
    return bool(depth == 8 and not interlaced)


def _png_strips(file: BinaryIO, source: Image.Image, rows: int) -> Iterator[Image.Image]:
    """Pillow decodes only whole files. A row may refer to the one above, so each strip is led by that."""
    (width, height), mode = source.size, source.mode
    above = bytes(width * len(source.getbands()))
    blocks, inflater = _png_data(file), zlib.decompressobj()
    for top in range(0, height, rows):
        count = min(rows, height - top)
        data, length = bytearray(b"\0" + above), (count + 1) * (len(above) + 1)
        while len(data) < length:
            block = inflater.unconsumed_tail or next(blocks, b"")
            if not (more := inflater.decompress(block, length - len(data))) and not block:
                raise EOFError("it is cut short")
            data += more
        strip = Image.frombytes(mode, (width, count + 1), zlib.compress(data, 0), "zip", mode)
        above = strip.crop((0, count, width, count + 1)).tobytes()
        if mode == "P" and source.palette:
            strip.putpalette(source.palette.palette)
        strip.info = source.info
        yield strip.crop((0, 1, width, count + 1))


def _png_data(file: BinaryIO) -> Iterator[bytes]:
    file.seek(8)
    while len(head := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", head)
        while kind == b"IDAT" and (block := file.read(min(length, _BLOCK))):
            length -= len(block)
            yield block
        file.seek(length + 4, os.SEEK_CUR)


def _webp_strips(file: BinaryIO, rows: int) -> Iterator[Image.Image]:
    """SDL holds a WebP once, where Pillow would hold it four times."""
    pygame = import_module("pygame")
    surface = pygame.image.load(file, "webp")
    mode = "RGBA" if surface.get_masks()[3] else "RGB"
    for top in range(0, surface.height, rows):
        strip = surface.subsurface(0, top, surface.width, min(rows, surface.height - top))
        yield Image.frombytes(mode, strip.size, pygame.image.tobytes(strip, mode))
