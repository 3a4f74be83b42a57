"""A referee who amends at random, for the harness and for any tool that wants to shake a battle."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from game.core.amendments.sheet import afflictions
from game.core.amendments.table import between_cells
from game.core.battle import Battle
from game.core.content import Profile
from game.core.map.grid import Cell
from game.core.rng import Rng
from game.files.brushes import brushes

Fields = dict[str, Any]


def random_amendment(battle: Battle[Any], asked: str | None, rng: Rng) -> tuple[str, Fields]:
    """The arguments for `Match.amend`. About one in four does not fit, and should be refused.

    The fighter who is `asked` is picked more often than the rest, since most can go wrong there.
    """
    draw = _Draw(battle, asked, rng)
    change = rng.choice(list(FIELDS))
    return change, FIELDS[change](draw)


class _Draw:
    def __init__(self, battle: Battle[Any], asked: str | None, rng: Rng) -> None:
        self.battle, self.rng, self.rules = battle, rng, battle.setup.rules.refereeing
        self.fighter = battle.fighters[asked] if asked and self.one_in(3) else self.anyone()

    def one_in(self, number: int) -> bool:
        return self.rng.below(number) == 0

    def anyone(self) -> Any:
        return self.rng.choice(list(self.battle.fighters.values()))

    def preferring(self, fits: Callable[[Any], object]) -> Any:
        return self.rng.choice(
            [each for each in self.battle.fighters.values() if fits(each)] or [self.fighter]
        )

    def cell(self) -> Cell:
        near: Cell = self.anyone().cell
        return self.rng.choice([near, *self.battle.board.grid.within(near, 2)])

    def by_location(self, fighter: Any) -> Fields:
        part = self.rng.choice([None, *self.rules.parts(fighter)])
        return {"fighter": fighter.id, "amount": self.rng.choice((1, 2, 3, 5, 8, 13, 40, 200)), "part": part}

    def skill(self, fighter: Any) -> str:
        return self.rng.choice(list(self.rules.skills(fighter)))


def _condition(draw: _Draw) -> Fields:
    known = afflictions(draw.battle).values()
    held = [(f.id, each.id) for f in draw.battle.fighters.values() for each in known if each.holds(f)]
    if held and draw.one_in(2):
        fighter, condition = draw.rng.choice(held)
        return {"fighter": fighter, "condition": condition, "on": False}
    return {"fighter": draw.fighter.id, "condition": draw.rng.choice(list(known)).id}


def _restore(draw: _Draw) -> Fields:
    pools = list(draw.rules.pools(draw.battle, draw.fighter))
    pool = draw.rng.choice([each for each in pools if each.now < each.most] or pools)
    return {"fighter": draw.fighter.id, "pool": pool.id, "amount": 1 + draw.rng.below(3)}


def _roll(draw: _Draw) -> Fields:
    fields: Fields = {"fighter": draw.fighter.id, "skill": draw.skill(draw.fighter)}
    if draw.one_in(2):
        rival = draw.anyone()
        return fields | {"against": rival.id, "against_skill": draw.skill(rival)}
    return fields | ({"skill": "Lore", "rating": draw.rng.below(8)} if draw.one_in(3) else {})


def _add(draw: _Draw) -> Fields:
    setup = draw.battle.setup
    side, kind = draw.rng.choice(list(setup.camps)), draw.rng.choice(list(setup.content.all(Profile)))
    return {"side": side, "kind": kind, "cell": draw.cell(), "hidden": draw.one_in(4)}


def _wall(draw: _Draw) -> Fields:
    cell, board = draw.cell(), draw.battle.board
    doors = [each.border for each in draw.battle.features.values() if each.border]
    cell, across = draw.rng.choice([(cell, draw.rng.choice(list(board.grid.sides(cell)))), *doors[:1]])
    kinds = between_cells({name: brush.terrain for name, brush in brushes().items()})
    return {"cell": cell, "across": across, "terrain": draw.rng.choice(["door", *kinds])}


FIELDS: Mapping[str, Callable[[_Draw], Fields]] = {
    "move": lambda draw: {"fighter": draw.fighter.id, "cell": draw.cell()},
    "hurt": lambda draw: draw.by_location(draw.fighter),
    "heal": lambda draw: draw.by_location(draw.preferring(lambda each: not each.fighting or draw.one_in(4))),
    "condition": _condition,
    "restore": _restore,
    "ease": lambda draw: {"fighter": draw.fighter.id, "steps": draw.rng.below(7) - 3},
    "roll": _roll,
    "spend": lambda draw: {"fighter": draw.fighter.id, "note": "Swings from the chandelier"},
    "add": _add,
    "remove": lambda draw: {"fighter": draw.fighter.id},
    "hide": lambda draw: {"fighter": draw.fighter.id},
    "reveal": lambda draw: {"fighter": draw.preferring(lambda each: each.hidden).id},
    "ground": lambda draw: {"cell": draw.cell(), "terrain": draw.rng.choice(list(brushes()))},
    "wall": _wall,
    "light": lambda draw: {"light": draw.rng.choice(draw.rules.lights)},
}
