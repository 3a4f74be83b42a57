"""What every amendment has in common, and the checks that several share."""

from __future__ import annotations

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictInt

from game.core.battle import Battle
from game.core.content import Schema, slug, unknown
from game.core.events import Kind
from game.core.fighter import Fighter, Status
from game.core.map.grid import Cell
from game.core.questions import Flow

LARGEST_AMOUNT = 1000
"""More counts as this, which is past what any fighter has."""
_JOINERS = "\u200c\u200d"
"""Persian and the scripts of India are spelt with them."""


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not all(each.isprintable() or each in _JOINERS for each in line):
        raise ValueError("it holds a character that cannot be printed")
    return line


Words = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Amount = Annotated[StrictInt, Field(ge=1), AfterValidator(lambda amount: min(amount, LARGEST_AMOUNT))]
Place = tuple[StrictInt, StrictInt]


class BaseAmendment(Schema):
    note: Words = ""
    """The referee's own words, for the log."""

    @abstractmethod
    def check(self, battle: Battle[Any]) -> None:
        """Raises ValueError unless it can be made here. It changes nothing."""

    @abstractmethod
    def play(self, battle: Battle[Any]) -> Flow[None]:
        """Make it, once it has been checked."""

    def announce(self, battle: Battle[Any], news: str, *about: Fighter, **more: Any) -> None:
        """Log it. While one that it is `about` is a secret, so is all that the amendment goes on to tell."""
        battle.confiding = tuple(fighter.id for fighter in about)
        battle.tell(Kind.REFEREE, f"Referee: {news}", self.note, *about, **more)


def named(battle: Battle[Any], name: str) -> Any:
    """The fighter of this id, unless it has been removed."""
    fighter = battle.fighters.get(name) or battle.fighters.get(slug(name))
    if fighter is None:
        raise ValueError(unknown("fighter", name, [f.id for f in battle.fighters.values() if not f.removed]))
    need(not fighter.removed, f"{fighter.name} has been removed")
    return fighter


def arrived(battle: Battle[Any], name: str) -> Any:
    fighter = named(battle, name)
    need(fighter.status is not Status.AWAITED, f"{fighter.name} has yet to arrive")
    return fighter


def present(battle: Battle[Any], name: str) -> Any:
    fighter = arrived(battle, name)
    need(fighter.on_board, f"{fighter.name} has left the field")
    return fighter


def fighting(battle: Battle[Any], name: str) -> Any:
    fighter = present(battle, name)
    need(fighter.fighting, f"{fighter.name} is out of the fight")
    return fighter


def check_room(battle: Battle[Any], anchor: Cell, size: int, mover: Fighter | None = None) -> None:
    """Raises ValueError unless a fighter of this size could stand there."""
    board = battle.board
    for cell in board.footprint(anchor, size):
        board.check_cell(cell)
        need(board.fits(cell), f"{cell} is blocked: {board[cell].name}")
        if (other := battle.occupant(cell)) and other is not mover:
            raise ValueError(f"{cell} is taken by {other.name}")
    need(board.fits(anchor, size), f"a wall runs through the cells that it would fill at {anchor}")


def need(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
