"""Things on the map that fighters can use, break or carry."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum

from game.core.content import Schema
from game.core.map.grid import Cell
from game.core.map.terrain import Cover, Terrain

_PLANKS, _STOUT = 4, 10


class FeatureKind(StrEnum):
    DOOR = "door"
    BARREL = "barrel"
    BARRICADE = "barricade"
    IDOL = "idol"
    ENGINE = "engine"
    """A siege engine."""
    PRIZE = "prize"
    """Small enough to carry, and no obstacle."""


class Feature(Schema):
    id: str
    kind: FeatureKind
    cell: Cell
    name: str = ""
    open: bool = False
    """A door stands open; a barrel has been tipped; anything else lies in pieces."""
    strength: int = 0
    """The damage that breaks it; 0 if it is not there to be broken."""
    damage: int = 0
    side: str | None = None
    """Whose it is. They never break it, and a door is barred to everyone else."""
    carrier: str | None = None

    @property
    def title(self) -> str:
        return self.name or self.kind.value

    @property
    def broken(self) -> bool:
        return 0 < self.strength <= self.damage

    @property
    def blocks(self) -> bool:
        return not self.open and self.kind is not FeatureKind.PRIZE

    def over(self, ground: Terrain) -> Terrain:
        """What this makes of the cell that it stands in."""
        if not self.blocks:
            return ground
        shut = self.kind is FeatureKind.DOOR
        return replace(
            ground,
            name=self.title,
            blocks_movement=True,
            blocks_sight=shut,
            cover=Cover.FULL if shut else Cover.LOW,
            toughness=_STOUT if self.strength else _PLANKS,
        )
