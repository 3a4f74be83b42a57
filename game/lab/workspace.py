"""The lab's work in hand: a position, the edits that led to it, and the pair that is asked about."""

from __future__ import annotations

from collections import deque
from typing import Any

from game.core.ruleset import Ruleset
from game.lab.position import Position
from game.lab.translation import translated

_MOST_UNDOS = 200


class Workspace:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.second_rules: Ruleset[Any, Any] | None = None
        """A second system to show the position under."""
        self.undo_stack: deque[Position] = deque(maxlen=_MOST_UNDOS)
        self.redo_stack: list[Position] = []
        self._foe = self._chosen = ""
        self._twin: tuple[Position, Position] | None = None

    @property
    def fighter(self) -> str:
        """Whoever asks, and acts first if the position is played."""
        return self.position.opening.turn

    @property
    def foe(self) -> str:
        foes = self.position.foes(self.fighter)
        return self._foe if self._foe in foes else foes[0]

    @property
    def chosen(self) -> str:
        """The one of the pair who is being edited."""
        return self.foe if self._chosen == self.foe else self.fighter

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position, and its twin under the second system if there is one."""
        if self.second_rules is None or self.second_rules is self.position.rules:
            return (self.position,)
        if not (self._twin and self._twin[0] is self.position and self._twin[1].rules is self.second_rules):
            self._twin = self.position, translated(self.position, self.second_rules)
        return self._twin

    def put(self, position: Position, *, amend: bool = False) -> None:
        """`amend` makes it part of the last edit, so that a whole drag is undone at once."""
        if position is not self.position:
            if not amend:
                self.undo_stack.append(self.position)
            self.position, self.redo_stack = position, []

    def undo(self) -> None:
        self.redo_stack.append(self.position)
        self.position = self.undo_stack.pop()

    def redo(self) -> None:
        self.undo_stack.append(self.position)
        self.position = self.redo_stack.pop()

    def pair_with(self, fighter: str) -> tuple[str, str]:
        """The pair once this fighter takes the place of whichever of the two is on its side."""
        if fighter in self.position.foes(self.fighter):
            return self.fighter, fighter
        return fighter, self.foe

    def choose(self, fighter: str) -> None:
        asker, self._foe = self.pair_with(fighter)
        self._chosen = fighter
        self.position = self.position.with_turn(asker)

    def swap(self) -> None:
        """Ask the other way round."""
        fighter, self._foe, self._chosen = self.foe, self.fighter, self.chosen
        self.position = self.position.with_turn(fighter)

    def change_rules(self, rules: Ruleset[Any, Any]) -> None:
        if rules is self.second_rules:
            self.second_rules = self.position.rules
        if rules is not self.position.rules:
            self.put(translated(self.position, rules))
