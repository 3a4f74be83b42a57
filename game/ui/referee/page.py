"""One page of the referee's panel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.map.grid import Cell
from game.ui.referee.desk import Desk
from game.ui.referee.form import Form


class Page:
    title = ""
    icon = ""
    about_a_fighter = True
    """Whether a click on a fighter picks it. Otherwise every click is on a cell."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.marked: Cell | None = None
        """A cell that has been clicked, and waits for a second."""

    def draw(self, form: Form) -> None:
        raise NotImplementedError

    @property
    def picked(self) -> str:
        """The fighter whom `pick` would replace."""
        return str(self.desk.subject.id)

    def pick(self, fighter: str) -> None:
        self.desk.chosen = fighter

    def click(self, cell: Cell) -> None:
        """A cell of the map has been clicked, and no fighter picked by it."""

    def setter(self, field: str) -> Callable[[Any], None]:
        return partial(setattr, self, field)
