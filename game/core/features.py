"""Things on the map that fighters can use: doors, barrels and the like."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum

from game.core.content import Schema
from game.core.grid import Cell
from game.core.terrain import Cover, Terrain


class FeatureKind(StrEnum):
    DOOR = "door"
    BARREL = "barrel"


class Feature(Schema):
    id: str
    kind: FeatureKind
    cell: Cell
    open: bool = False
    """A door stands open; a barrel has been tipped."""

    def over(self, ground: Terrain) -> Terrain:
        """What this makes of the cell that it stands in."""
        if self.open:
            return ground
        shut = self.kind is FeatureKind.DOOR
        return replace(
            ground,
            name=self.kind.value,
            blocks_movement=True,
            blocks_sight=shut,
            cover=Cover.FULL if shut else Cover.LOW,
            toughness=4,
        )
