"""Writes a picture to a file."""

from io import BytesIO
from pathlib import Path

import pygame

from game.files.safe_write import write_safely


def as_png(picture: pygame.Surface) -> bytes:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    return encoded.getvalue()


def write_png(path: Path, picture: pygame.Surface) -> None:
    write_safely(path, as_png(picture))
