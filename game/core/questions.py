"""Everything is a question: a rule runs until it needs a choice or a die, and then asks."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, TypeVar

from game.core.dice import Dice, Formula
from game.core.map.grid import Cell
from game.core.map.paths import Routes

if TYPE_CHECKING:
    from game.core.battle import Fighter

T = TypeVar("T")


class Intent(StrEnum):
    """What an option is for, in terms that hold in every system. Players that know no system go by it."""

    ATTACK = "attack"
    """Harms `target`, and has a forecast."""
    HINDER = "hinder"
    MOVE = "move"
    CLOSE = "close"
    """Gets at a foe who is keeping this fighter off."""
    READY = "ready"
    """Needed before the fighter can fight on: standing up, reloading, drawing a missing weapon."""
    DEFEND = "defend"
    SUPPORT = "support"
    RETREAT = "retreat"
    GIVE_UP = "give-up"
    """Flees the field or surrenders."""
    OBJECTIVE = "objective"
    PASS = "pass"
    """Ends the turn, or declines a reaction."""
    OTHER = "other"


class Role(StrEnum):
    """How a question fits into play, which decides how the screen puts it."""

    ACTION = "action"
    """A fighter's turn: the action bar and the map."""
    FOLLOW_UP = "follow-up"
    """A necessary part of the order just given, such as a run's destination."""
    DETAIL = "detail"
    """A part of that order which the suggestion usually gets right, such as the weapon or the facing."""
    REACTION = "reaction"
    """May be declined, and obeys standing orders."""
    CHOICE = "choice"
    ROLL = "roll"


@dataclass(slots=True)
class Option:
    id: str
    """`verb` or `verb:detail`, unique within its question."""
    label: str
    intent: Intent = Intent.OTHER
    target: str | None = None
    cell: Cell | None = None
    cost: str = ""
    hint: str = ""
    """One line on what this would do here."""
    repeats: bool = False
    """One of several like actions, such as reloading, that a player orders only once."""
    value: Any = field(default=None, repr=False, compare=False)
    """For the rule that asked."""
    routes: Routes | None = field(default=None, repr=False, compare=False)

    @property
    def verb(self) -> str:
        return self.id.partition(":")[0]

    @property
    def path(self) -> tuple[Cell, ...]:
        """The cells that this option would walk through."""
        return self.routes.path(self.cell) if self.routes and self.cell else ()


@dataclass(slots=True)
class Question:
    kind: str
    side: str | None
    """None only for a roll that is nobody's."""
    fighter: str | None
    prompt: str
    options: tuple[Option, ...] = ()
    role: Role = Role.CHOICE
    secret: bool = False
    """Other sides must not learn the answer."""
    rolls: Dice | None = None
    context: Any = field(default=None, repr=False, compare=False)
    """What the system needs to forecast and suggest at this point of its rule."""
    foreseen: dict[Any, Any] = field(default_factory=dict, repr=False, compare=False)
    """Forecasts that the system has worked out. Nothing changes while a question waits, so they hold."""

    @property
    def dice(self) -> str | None:
        return str(self.rolls) if self.rolls else None

    @property
    def purpose(self) -> str:
        return self.prompt

    def option(self, option_id: object) -> Option:
        for option in self.options:
            if option.id == option_id:
                return option
        raise ValueError(f"{option_id!r} is not on offer in the question {self.prompt!r}")

    def first(self, intent: Intent) -> Option | None:
        return next((option for option in self.options if option.intent is intent), None)


Flow = Generator[Question, Any, T]
"""A rule in progress. It is sent an Option for each choice and a total for each roll."""


def ask(
    kind: str,
    decider: Fighter | str,
    prompt: str,
    options: Sequence[Option],
    role: Role = Role.CHOICE,
    *,
    secret: bool = False,
    context: object = None,
) -> Flow[Option]:
    """Put a choice to a fighter, or to a side by its id. A single option is taken without asking."""
    if len(options) < 2:
        return options[0]
    side, fighter = (decider, None) if isinstance(decider, str) else (decider.side, decider.id)
    chosen: Option = yield Question(kind, side, fighter, prompt, tuple(options), role, secret, None, context)
    return chosen


def roll(dice: Dice, purpose: str, roller: Fighter | None = None) -> Flow[int]:
    side, fighter = (roller.side, roller.id) if roller else (None, None)
    total: int = yield Question("roll", side, fighter, purpose, (), Role.ROLL, False, dice)
    return total


def roll_formula(formula: Formula, purpose: str, roller: Fighter | None = None) -> Flow[int]:
    total = formula.bonus
    for dice in formula.added:
        total += yield from roll(dice, purpose, roller)
    for dice in formula.subtracted:
        total -= yield from roll(dice, purpose, roller)
    return total


def done() -> Flow[None]:
    """The flow of a rule that has nothing to ask: `return done()`."""
    yield from ()
