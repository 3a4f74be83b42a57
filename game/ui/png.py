"""Reads a picture from a file, and writes one."""

from io import BytesIO
from pathlib import Path

import pygame

from game.files.errors import BadFile
from game.files.safe_write import write_safely
from game.files.tiled.pictures import Picture


def load_picture(picture: Picture) -> pygame.Surface:
    try:
        loaded = pygame.image.load(picture.path)
    except (pygame.error, OSError) as error:
        raise BadFile(f"{picture.path}: the image is damaged: {error}") from None
    image = pygame.Surface(picture.size, pygame.SRCALPHA)
    image.blit(loaded, (0, 0))
    if picture.transparent:
        keyed = pygame.mask.from_threshold(image, picture.transparent, (1, 1, 1, 255))
        keyed.to_surface(image, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return image


def as_png(picture: pygame.Surface) -> bytes:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    return encoded.getvalue()


def write_png(path: Path, picture: pygame.Surface) -> None:
    write_safely(path, as_png(picture))
