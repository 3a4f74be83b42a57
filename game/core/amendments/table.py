"""The table of amendments: reading one from a name and fields, and playing one in the midst of a step."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import Field, ValidationError

from game.core.amendments.base import BaseAmendment, named
from game.core.amendments.field import Ground, Light, Wall
from game.core.amendments.figures import Add, Hide, Move, Remove, Reveal
from game.core.amendments.rolls import Ease, Roll
from game.core.amendments.sheet import Condition, Heal, Hurt, Restore, Spend
from game.core.battle import Battle
from game.core.content import slug, unknown
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, Terrain, is_wall
from game.core.questions import Flow
from game.core.refereeing import Amended

_Any = (
    Move
    | Hurt
    | Heal
    | Condition
    | Restore
    | Ease
    | Roll
    | Spend
    | Add
    | Remove
    | Hide
    | Reveal
    | Ground
    | Wall
    | Light
)
_PLACES = ("cell", "across")
Amendment = Annotated[_Any, Field(discriminator="change")]
CHANGES: Mapping[str, type[Amendment]] = {
    kind.model_fields["change"].default: kind for kind in get_args(_Any)
}


def between_cells(terrains: Mapping[str, Terrain]) -> dict[str, Terrain]:
    """Those that can stand on a border, with doors. Open ground takes away what was there."""
    walls = {name: each for name, each in terrains.items() if is_wall(each)}
    return walls | {"door": DOOR, "open-door": OPEN_DOOR, "open": OPEN}


def read_amendment(change: object, fields: Mapping[str, Any], terrains: Mapping[str, Terrain]) -> Amendment:
    """Raises ValueError for a wrong name or field. Whether it fits the position is for its `check`."""
    kind = CHANGES.get(change) if isinstance(change, str) else None
    if kind is None:
        raise ValueError(unknown("change", str(change), list(CHANGES)))
    known = [name for name in kind.model_fields if name != "change"]
    for name in fields:
        if name not in known:
            raise ValueError(f"{change}: {unknown('field', name, known)}")
    if "terrain" in fields:
        name, terrains = str(fields["terrain"]), between_cells(terrains) if kind is Wall else terrains
        if slug(name) not in terrains:
            raise ValueError(f"{change}: {unknown('terrain', name, list(terrains))}")
        fields = {**fields, "terrain": terrains[slug(name)]}
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        name, why = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        if name not in fields:
            raise ValueError(f'{change} needs "{name}"') from None
        why = "it takes a column and a row, as in (3, 4)" if name in _PLACES else why[0].lower() + why[1:]
        raise ValueError(f'{change}: "{name}" cannot be {fields[name]!r:.100}: {why}') from None


def amendable(battle: Battle[Any], step: Flow[None]) -> Flow[None]:
    """The step, whose turns may be sent an amendment in place of an option."""
    try:
        question = next(step)
        while True:
            reply = yield question
            if isinstance(reply, BaseAmendment):
                question = step.throw((yield from _play(battle, reply)))
            else:
                question = step.send(reply)
    except (StopIteration, Amended):
        return


def _play(battle: Battle[Any], amendment: BaseAmendment) -> Flow[Amended]:
    battle.amended = True
    yield from amendment.play(battle)
    battle.confiding = ()
    battle.setup.rules.play.settle(battle)
    return Amended(named(battle, amendment.fighter).id if isinstance(amendment, Spend) else None)
