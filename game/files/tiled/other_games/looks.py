"""What a tile's pixels tell: whether it shows anything, hides what is under it, or is a mere marker."""

from __future__ import annotations

import warnings
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from game.files.folders import file_version
from game.files.tiled.pictures import Picture
from game.files.tiled.tilesets import Area, Tile

_FAINT, _SOLID = 8, 240
"""Levels of alpha."""
_MARKER_COLOURS = 3


class Look(NamedTuple):
    clear: bool
    filled: float
    """The share of its pixels that hide what is under them."""
    plain: bool
    """Of a colour or two, or translucent all over."""


_ART = Look(clear=False, filled=1, plain=False)


class Looks:
    """A picture is decoded only when a tile of it is asked about, and what is found is kept."""

    def __init__(self) -> None:
        self._images: dict[Picture, Any] = {}

    def of(self, tile: Tile) -> Look:
        """An animated tile looks like its fullest frame."""
        frames = [frame.tile for frame in tile.frames] or [tile]
        return max(map(self._still, frames), key=lambda look: (not look.clear, look.filled))

    def _still(self, tile: Tile) -> Look:
        known = _known(tile.picture, file_version(tile.picture.path))
        if tile.area not in known:
            known[tile.area] = self._measure(tile.picture, tile.area)
        return known[tile.area]

    def _measure(self, picture: Picture, area: Area) -> Look:
        if picture not in self._images:
            self._images[picture] = _decoded(picture)
        if (image := self._images[picture]) is None:
            return _ART
        x, y, width, height = area
        part, pixels = image.crop((x, y, x + width, y + height)).convert("RGBA"), width * height
        alphas = part.getchannel("A").histogram()
        colours = part.getcolors(4096) or ()
        keyed = sum(count for count, colour in colours if colour == picture.transparent)
        shown, solid = sum(alphas[_FAINT:]) - keyed, sum(alphas[_SOLID:]) - keyed
        few = 0 < sum(colour[3] >= _FAINT for _, colour in colours) <= _MARKER_COLOURS
        return Look(clear=not shown, filled=solid / pixels, plain=few or not solid)


@lru_cache(maxsize=1024)
def _known(picture: Picture, version: object) -> dict[Area, Look]:
    return {}


def _decoded(picture: Picture) -> Any:
    """None if it is damaged, which whoever draws it will say. Pillow is not for `import game` to load."""
    try:
        with picture.open() as file, warnings.catch_warnings(action="ignore"):
            image = import_module("PIL.Image").open(file, formats=("PNG", "JPEG", "GIF", "BMP", "WEBP"))
            image.load()
            return image
    except (OSError, ValueError, SyntaxError, EOFError):
        return None
