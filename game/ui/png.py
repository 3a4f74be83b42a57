"""Reads a picture from a file, and writes one."""

import math
from io import BytesIO
from pathlib import Path

import pygame

from game.files.errors import BadFile
from game.files.picture_pixels import decoded
from game.files.safe_write import write_safely
from game.files.tiled.pictures import Picture, Size, header_of

_CHECKED_AT = 4096


def load_picture(picture: Picture, size: Size | None = None) -> pygame.Surface:
    """At a smaller `size`, it is scaled down as it is read."""
    size = size or picture.size
    if picture.transparent and size != picture.size:
        return pygame.transform.smoothscale(load_picture(picture), size)
    if header_of(picture).is_shown_as_stored(size):
        try:
            with picture.open() as file:
                loaded = pygame.image.load(file)
        except (pygame.error, OSError) as error:
            raise BadFile(f"{picture.path}: the image is damaged: {error}") from None
    else:
        pixels = decoded(picture, size)
        loaded = pygame.image.frombuffer(pixels.tobytes(), size, "RGBA" if pixels.mode == "RGBA" else "RGB")
        del pixels
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.blit(loaded, (0, 0))
    if picture.transparent:
        keyed = pygame.mask.from_threshold(image, picture.transparent, (1, 1, 1, 255))
        keyed.to_surface(image, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return image


def load_within(picture: Picture, side: int) -> pygame.Surface:
    """Shrunk by a whole factor, if need be, until neither side is longer than this."""
    (width, height), factor = picture.size, math.ceil(max(picture.size) / side)
    return load_picture(picture, (max(width // factor, 1), max(height // factor, 1)))


def check_picture(picture: Picture) -> None:
    """Raises BadFile if it cannot be decoded."""
    load_within(picture, _CHECKED_AT)


def as_png(picture: pygame.Surface) -> bytes:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    return encoded.getvalue()


def write_png(path: Path, picture: pygame.Surface) -> None:
    write_safely(path, as_png(picture))
