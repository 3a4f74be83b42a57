"""What one cell is made of. Each system decides what these facts do to a fight."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import lru_cache


class Cover(IntEnum):
    NONE = 0
    LOW = 1
    HIGH = 2
    FULL = 3


class Water(StrEnum):
    NONE = "none"
    SHALLOW = "shallow"
    DEEP = "deep"


class Footing(StrEnum):
    FIRM = "firm"
    UNSTEADY = "unsteady"
    CRAMPED = "cramped"
    CLIMBING = "climbing"


@dataclass(frozen=True, slots=True)
class Terrain:
    name: str = "open ground"
    blocks_movement: bool = False
    blocks_sight: bool = False
    cost: int = 1
    cover: Cover = Cover.NONE
    toughness: int = 10
    """Damage that the cover stops. Planks have 4."""
    concealment: bool = False
    elevation: int = 0
    """In levels, each as high as a cell is wide. One level can be climbed; more is a cliff."""
    hazard: str = ""
    """What hurts whoever enters or stays, such as "fire"."""
    water: Water = Water.NONE
    footing: Footing = Footing.FIRM
    lit: bool = False
    """Lit by a fire or lamp, however dark the scenario is."""

    @property
    def opaque(self) -> bool:
        return self.blocks_sight or self.cover is Cover.FULL

    def at_level(self, level: int) -> Terrain:
        return self if level == self.elevation else _at_level(self, level)


@lru_cache(maxsize=1024)
def _at_level(terrain: Terrain, level: int) -> Terrain:
    """Like cells share one terrain, which the searches count on for their speed."""
    return replace(terrain, elevation=level)


OPEN = Terrain()
WALL = Terrain("wall", blocks_movement=True, blocks_sight=True, cover=Cover.FULL)
DOOR = replace(WALL, name="door", toughness=4)
OPEN_DOOR = Terrain("open door")
"""A map's doors lie on its borders as these two, until `features.with_doors_hung` makes features of them."""


def is_wall(terrain: Terrain) -> bool:
    """Whether a line of it stands between cells. A row of trees, a ditch or a stream fills them instead."""
    built = terrain.name not in ("tree", "boulder") and terrain.water is Water.NONE and not terrain.hazard
    return built and terrain.elevation >= 0 and (terrain.blocks_movement or terrain.blocks_sight)
