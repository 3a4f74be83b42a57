"""Writes a picture to a file."""

from io import BytesIO
from pathlib import Path

import pygame

from game.files.safe_write import write_safely


def write_png(path: Path, picture: pygame.Surface) -> None:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    write_safely(path, encoded.getvalue())
