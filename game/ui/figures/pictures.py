"""A fighter's own picture, cut square or round."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import pygame

from game.core.sides import Entrant
from game.files.errors import BadFile
from game.files.fighter_pictures import keep_picture, picture_path, picture_problem
from game.files.tiled.pictures import open_picture
from game.ui.figures.art import rasterise
from game.ui.png import as_png, load_within

_KEPT = 256
"""Pixels across, which is more than any token or portrait has."""


@lru_cache(maxsize=64)
def own_picture(name: str) -> pygame.Surface | None:
    """None if it has none, or that cannot be shown."""
    try:
        return _squared(picture_path(name)) if name and not picture_problem(name) else None
    except BadFile:
        return None


def why_unseen(name: str) -> str:
    """Why a picture that is named cannot be shown; empty if it can."""
    return (picture_problem(name) or f"{name} is damaged") if name and not own_picture(name) else ""


def damaged_pictures(entrants: Iterable[Entrant]) -> list[str]:
    """In sentences, those whose fault shows only when they are decoded."""
    names = dict.fromkeys(each.profile.look.image for each in entrants)
    faults = (why_unseen(name) for name in names if name and not picture_problem(name))
    return [f"A fighter is drawn as a figure: {fault}." for fault in faults if fault]


def round_picture(picture: pygame.Surface, size: int) -> pygame.Surface:
    disc = pygame.transform.smoothscale(picture, (size, size))
    mask = rasterise('<circle cx="20" cy="20" r="20" fill="#fff"/>', (0, 0, 40, 40), size / 40)
    disc.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return disc


def adopt_picture(path: Path) -> str:
    """Keep a small copy in the user's folder, and give its name. Raises BadFile if it is no picture."""
    name = keep_picture(path, as_png(_squared(path)))
    own_picture.cache_clear()
    return name


def _squared(path: Path) -> pygame.Surface:
    """Of a tall picture it takes nearly the top, where a face is."""
    whole = load_within(open_picture(path), 8 * _KEPT)
    side = min(whole.size)
    square = whole.subsurface((whole.width - side) // 2, (whole.height - side) // 6, side, side)
    return pygame.transform.smoothscale(square, (_KEPT, _KEPT))
