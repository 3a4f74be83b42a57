"""Real dice typed in one line. Each number is meant for one roll, and no other can take it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.core.dice import D10, D100
from game.core.questions import Question
from game.match.rolls_ahead import Roll

LONGEST_LINE = 48
_TOP_FACES = {(D100, "00"), (D10, "0")}
"""How real dice show their highest number."""


class Entry(NamedTuple):
    roll: Roll
    typed: str = ""

    @property
    def total(self) -> int | None:
        """None unless the dice can show it."""
        dice = self.roll.dice
        total = dice.sides if (dice, self.typed) in _TOP_FACES else int(self.typed or 0)
        return total if total in dice.totals else None


class DiceLine:
    def __init__(self) -> None:
        self.typed = ""
        self.held: tuple[Entry, ...] = ()
        """Those of the last line that wait for their rolls."""
        self._rolls: Sequence[Roll] = ()
        self._opening: Roll | None = None
        self._unused: list[Entry] = []

    def offer(self, rolls: Sequence[Roll]) -> None:
        """Begin a line for these, of which the first is being asked for. A held one needs no place in it."""
        first, *later = rolls
        for entry in self.held:
            if entry.roll in later:
                later.remove(entry.roll)
        self._rolls, self.typed = (first, *later), ""

    def retype(self, typed: str) -> None:
        spaced = "".join(" " if each in ",;" else each for each in typed if each in ",; " or each.isdecimal())
        self.typed = (" ".join(spaced.split()) + " " * spaced.endswith(" ")).lstrip()[:LONGEST_LINE]

    def press(self, key: str) -> None:
        """A figure, a space or a backspace."""
        self.retype(self.typed[:-1] if key == "\b" else self.typed + key)

    @property
    def entries(self) -> tuple[Entry, ...]:
        numbers = self.typed.split()[: len(self._rolls)]
        return tuple(Entry(roll, number or "") for roll, number in zip_longest(self._rolls, numbers))

    @property
    def fault(self) -> str:
        """What is wrong with the line as it stands."""
        if spare := self.typed.split()[len(self._rolls) :]:
            return f"No roll is in sight for {' '.join(spare)}."
        for entry in self.entries:
            if entry.typed and entry.total is None:
                totals = entry.roll.dice.totals
                return f"{entry.roll.dice} gives {totals[0]} to {totals[-1]}, not {entry.typed}."
        return ""

    @property
    def ready(self) -> bool:
        return bool(self.typed) and not self.fault

    def enter(self) -> int:
        """Returns the first total, and holds the others."""
        first, *rest = (entry for entry in self.entries if entry.typed)
        assert first.total
        if not self.held:
            self._opening = first.roll
        self.held, self.typed = (*rest, *self.held), ""
        return first.total

    def take(self, question: Question) -> int | None:
        """The total that was typed for just this roll, if any was."""
        roll = Roll.of(question)
        for index, entry in enumerate(self.held):
            if entry.roll == roll:
                self.held = self.held[:index] + self.held[index + 1 :]
                return entry.total
        if roll == self._opening:
            self.drop()  # A second blow has dice of its own.
        return None

    def drop(self) -> None:
        self._unused += self.held
        self.held = ()

    def unused(self) -> list[Entry]:
        """Those dropped since this was last asked, which the player should be told of."""
        unused, self._unused = self._unused, []
        return unused
