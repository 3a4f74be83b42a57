"""Everything is a question: a rule runs until it needs a choice or a die, and then asks."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Generic, NamedTuple, TypeGuard, overload

from typing_extensions import TypeVar

from game.core.dice import Dice, Formula
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.needs import Needs, Target

T = TypeVar("T")
P = TypeVar("P")
C = TypeVar("C", default=None)
P_co = TypeVar("P_co", covariant=True, default=object)
C_co = TypeVar("C_co", covariant=True, default=object)

_NOTHING: Any = None


class Habit(Enum):
    """How a fighter's reactions get answered, as far as others can tell."""

    SUGGESTED = auto()
    APPRAISED = auto()
    """By the option that the system appraises highest."""
    NEVER = auto()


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


@dataclass(frozen=True, slots=True)
class Price:
    """What an option costs. Rules and seats go by `amount` and `unit`; only people read the words."""

    amount: int
    unit: str
    """A stable id for what is spent, such as "action-point"."""
    words: str = field(compare=False)


UNPRICED = Price(0, "", "")
"""For an option that is not the kind of thing to have a price."""
FREE = Price(0, "nothing", "free")


@dataclass(slots=True)
class Option(Generic[P_co]):
    id: str
    """`verb` or `verb:detail`, unique within its question."""
    label: str
    intent: Intent = Intent.OTHER
    target: str | None = None
    cell: Cell | None = None
    price: Price = UNPRICED
    hint: str = ""
    """One line on what this would do here."""
    repeats: bool = False
    """One of several like actions, such as reloading, that a player orders only once."""
    routes: Routes | None = field(default=None, repr=False, compare=False)
    payload: P_co = field(default=_NOTHING, repr=False, compare=False)
    """What the rule that asked needs to play it."""
    provokes: tuple[str, ...] = ()
    """The ids of the foes who may strike if it is taken."""
    hazard: str = ""
    """The terrain's hazard that its way leads through."""

    @property
    def cost(self) -> str:
        return self.price.words

    @property
    def risky(self) -> bool:
        return bool(self.provokes or self.hazard)

    @property
    def verb(self) -> str:
        return self.id.partition(":")[0]

    @property
    def path(self) -> tuple[Cell, ...]:
        """The cells that this option would walk through."""
        return self.routes.path(self.cell) if self.routes and self.cell else ()


@dataclass(slots=True)
class Question(Generic[P_co, C_co]):
    kind: str
    side: str | None
    """None only for a roll that is nobody's."""
    fighter: str | None
    prompt: str
    options: tuple[Option[P_co], ...] = ()
    role: Role = Role.CHOICE
    secret: bool = False
    """Other sides must not learn the answer."""
    rolls: Dice | None = None
    context: C_co = field(default=_NOTHING, repr=False, compare=False)
    """What the system needs to forecast and suggest at this point of its rule."""
    turn: bool = False
    """Whether this is a fighter's own choice of action."""
    foreseen: dict[Any, Any] = field(default_factory=dict, repr=False, compare=False)
    """Forecasts that the system has worked out. Nothing changes while a question waits, so they hold."""
    target: Target | None = field(default=None, repr=False, compare=False)
    """How a roll will be judged, unless it is only an amount or a place."""
    befalls: str | None = None
    """The fighter whom a roll of the field's is about."""

    @property
    def dice(self) -> str | None:
        return str(self.rolls) if self.rolls else None

    @property
    def purpose(self) -> str:
        return self.prompt

    @property
    def needs(self) -> Needs | None:
        return self.target.on(self.rolls) if self.rolls and self.target else None

    def option(self, option_id: object) -> Option[P_co]:
        for option in self.options:
            if option.id == option_id:
                return option
        raise ValueError(f"{option_id!r} is not on offer in the question {self.prompt!r}")

    def first(self, intent: Intent) -> Option[P_co] | None:
        return next((option for option in self.options if option.intent is intent), None)


Flow = Generator[Question, Any, T]
"""A rule in progress. It is sent an Option for each choice and a total for each roll."""


@dataclass(frozen=True)
class Decision(Generic[P, C]):
    """One kind of question, whose options carry a `P` and whose context is a `C`."""

    kind: str
    role: Role = Role.CHOICE
    secret: bool = False
    turn: bool = False

    @overload
    def ask(
        self: Decision[P, None], decider: Fighter | str, prompt: str, options: Sequence[Option[P]]
    ) -> Flow[Option[P]]: ...

    @overload
    def ask(
        self, decider: Fighter | str, prompt: str, options: Sequence[Option[P]], context: C
    ) -> Flow[Option[P]]: ...

    def ask(
        self, decider: Fighter | str, prompt: str, options: Sequence[Option[P]], context: C | None = None
    ) -> Flow[Option[P]]:
        """Put it to a fighter, or to a side by its id. A single option is taken without asking."""
        if len(options) < 2:
            return options[0]
        side, fighter = (decider, None) if isinstance(decider, str) else (decider.side, decider.id)
        chosen: Option[P] = yield Question(
            self.kind, side, fighter, prompt, tuple(options), self.role, self.secret, None, context, self.turn
        )
        return chosen

    def matches(self, question: Question) -> TypeGuard[Question[P, C]]:
        return question.kind == self.kind


ACTION = Decision[object]("action", Role.ACTION, turn=True)


class TheField(NamedTuple):
    """Makes the rolls that are nobody's, such as those of a fall, a fire or a trap."""

    victim: Fighter | None = None


Roller = Fighter | str | TheField
"""Whose roll it is: a fighter's, a side's by its id, or nobody's."""


def roll(dice: Dice, purpose: str, roller: Roller, target: Target | None = None) -> Flow[int]:
    question: Question = Question("roll", None, None, purpose, (), Role.ROLL, False, dice, target=target)
    if isinstance(roller, Fighter):
        question.side, question.fighter = roller.side, roller.id
    elif isinstance(roller, str):
        question.side = roller
    elif roller.victim:
        question.befalls = roller.victim.id
    total: int = yield question
    return total


def roll_formula(formula: Formula, purpose: str, roller: Roller) -> Flow[int]:
    total = formula.bonus
    for dice in formula.added:
        total += yield from roll(dice, purpose, roller)
    for dice in formula.subtracted:
        total -= yield from roll(dice, purpose, roller)
    return total


def done() -> Flow[None]:
    """The flow of a rule that has nothing to ask: `return done()`."""
    yield from ()
