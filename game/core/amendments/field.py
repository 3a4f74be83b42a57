"""Amendments to the field itself: its ground, its walls and its light."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from game.core.amendments.base import (
    BaseAmendment,
    Place,
    need,
)
from game.core.battle import Battle
from game.core.content import unknown
from game.core.features import Feature, door_between
from game.core.map.grid import border
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, WALL, Terrain
from game.core.questions import Flow, done
from game.core.refereeing import Lighting
from game.core.sides import Side
from game.core.timed_events import BorderChange, GroundChange

MOST_LEVELS = 20


class Ground(BaseAmendment):
    change: Literal["ground"] = "ground"
    cell: Place
    terrain: Terrain
    level: Annotated[StrictInt, Field(ge=-MOST_LEVELS, le=MOST_LEVELS)] | None = None
    """If not given, the terrain's own, or else the cell keeps its height."""

    def check(self, battle: Battle[Any]) -> None:
        battle.board.check_cell(self.cell)
        need(self.terrain.cost > 0, "ground must cost something to cross")
        if self.terrain.blocks_movement:
            standing = [
                f.name for f in battle.fighters.values() if f.on_board and self.cell in battle.cells(f)
            ]
            lying = [f"the {f.title}" for f in battle.features.values() if self.cell in (f.cell, f.across)]
            for name in (*standing, *lying):
                raise ValueError(f"{self.cell} cannot be blocked while {name} is there")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        was = battle.board[self.cell].elevation
        level = (self.terrain.elevation or was) if self.level is None else self.level
        height = f", at level {level}" * (level != was)
        self.announce(battle, f"{self.cell} becomes {self.terrain.name}{height}", cells=(self.cell,))
        battle.change_ground(GroundChange(battle.round, self.cell, replace(self.terrain, elevation=level)))
        return done()


class Wall(BaseAmendment):
    """It replaces whatever stood between the two cells, but a door that is there is only opened or shut."""

    change: Literal["wall"] = "wall"
    cell: Place
    across: Place
    terrain: Terrain = WALL

    def check(self, battle: Battle[Any]) -> None:
        board, cells, door = battle.board, {self.cell, self.across}, self._door(battle)
        board.check_border(self.cell, self.across)
        need(self.terrain.cost > 0, "ground must cost something to cross")
        if self._is_door:
            need(all(map(board.fits, cells)), "a door needs ground to stand on at both sides")
        need(door or self.terrain != OPEN or board.between(*cells) != OPEN, "nothing stands between them")
        if door and (door.broken or not self._is_door):
            aimed_at = any(door.id in _targets(side) for side in battle.setup.sides)
            need(not aimed_at, f"the {door.title} has to stay as it is, since an objective names it")
        for each in battle.fighters.values() if self.terrain.blocks_movement else ():
            need(not (each.on_board and cells <= {*battle.cells(each)}), f"{each.name} stands in both cells")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        between, door = border(self.cell, self.across), self._door(battle)
        what = "is cleared" if self.terrain == OPEN else f"becomes {self.terrain.name}"
        self.announce(battle, f"the edge between {self.cell} and {self.across} {what}", cells=between)
        if self._is_door:
            door = door or door_between(between, shut=False)
            battle.features[door.id] = door.model_copy(update={"open": self.terrain != DOOR, "damage": 0})
        elif door:
            del battle.features[door.id]
        battle.change_border(BorderChange(between, OPEN if self._is_door else self.terrain))
        return done()

    @property
    def _is_door(self) -> bool:
        return self.terrain in (DOOR, OPEN_DOOR)

    def _door(self, battle: Battle[Any]) -> Feature | None:
        between = border(self.cell, self.across)
        return next((each for each in battle.features.values() if each.border == between), None)


def _targets(side: Side) -> tuple[str, ...]:
    named = getattr(side.objective, "target", ())
    return (named,) if isinstance(named, str) else tuple(named or ())


class Light(BaseAmendment):
    change: Literal["light"] = "light"
    light: Lighting

    def check(self, battle: Battle[Any]) -> None:
        lights = battle.setup.rules.refereeing.lights
        need(self.light in lights, unknown("light", self.light, list(lights)))

    def play(self, battle: Battle[Any]) -> Flow[None]:
        self.announce(battle, f"the field is now {self.light}")
        battle.lighting = self.light
        return done()
