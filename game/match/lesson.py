"""A lesson in play. Its dice and its foes follow a script, which is just one more way to answer questions."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from game.core.content import Schema, slug
from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Question, Role
from game.core.setup import Setup
from game.core.start import begin
from game.match.runner import Runner
from game.match.standing_orders import Order
from game.match.timeline import Timeline
from game.match.vantage import Vantage

_MOST_UNSCRIPTED = 30
"""Questions answered for the pupil while a step waits for its option, before the step is given up."""

Totals = Annotated[
    tuple[int, ...], BeforeValidator(lambda given: [given] if isinstance(given, int) else given)
]


class ScreenPart(StrEnum):
    """A part of the screen that a step can point out."""

    TURNS = "turns"
    SHEET = "sheet"
    LOG = "log"
    ORDERS = "orders"
    MAP = "map"


class Script(Schema):
    """What happens between one of the pupil's answers and the next."""

    dice: dict[str, Totals] = Field(default_factory=dict)
    """Totals in order, by words from the roll's purpose. Any other roll comes out middling."""
    foes: tuple[str, ...] = ()
    """Verbs or option ids, each taken when it is next on offer. Otherwise foes pass."""


class LessonStep(Script):
    say: Annotated[str, Field(min_length=1, max_length=240)]
    do: str = ""
    """The verb or option id that the pupil is to pick. A step without one is only read."""
    who: str = ""
    """The fighter that it is aimed at, or that is pointed out."""
    at: Cell | None = None
    show: ScreenPart | None = None
    logged: tuple[str, ...] = ()
    """Words that the log must hold by now, so that a change in the rules cannot leave `say` untrue."""

    @model_validator(mode="after")
    def _script_follows_a_deed(self) -> LessonStep:
        if not self.do and (self.dice or self.foes):
            raise ValueError('"dice" and "foes" follow an answer, so this step needs a "do"')
        return self

    def accepts(self, option: Option) -> bool:
        aimed = (not self.who or option.target == slug(self.who)) and self.at in (None, option.cell)
        return aimed and _is(option, self.do)


class Tutor(Runner):
    """The first side is the pupil's, who is asked only what the steps are about."""

    def __init__(self, setup: Setup, opening: Script, steps: Sequence[LessonStep]) -> None:
        super().__init__(Timeline(begin(setup)), seed=0)
        self.pupil, self.steps, self.index = setup.sides[0].id, steps, 0
        self._follow(opening)

    @property
    def current(self) -> LessonStep:
        return self.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.index == len(self.steps) - 1

    @property
    def wanted(self) -> Option | None:
        """The option that the step asks for, if it is on offer."""
        return self.awaited if self.current.do else None

    @property
    def awaited(self) -> Option | None:
        """The same, looking past any steps that are only read."""
        question, deed = self.timeline.question, self._next_deed
        options = question.options if question and question.side == self.pupil else ()
        return next(filter(deed.accepts, options), None) if deed else None

    @property
    def _next_deed(self) -> LessonStep | None:
        return next((step for step in self.steps[self.index :] if step.do), None)

    @property
    def unplayed(self) -> list[str]:
        """What is left of the script in hand."""
        return [f"{purpose}: {total}" for purpose, total in self._dice] + self._foes

    @property
    def unlogged(self) -> list[str]:
        """What the step relies on, and has not happened."""
        events = (event for played in self.timeline.steps for event in played.events)
        log = "\n".join(f"{event.text}\n{event.detail}" for event in events)
        return [words for words in self.current.logged if words not in log]

    @property
    def automatic(self) -> bool:
        question = self.timeline.question
        if question is None:
            return False
        if question.rolls or question.side != self.pupil:
            return True
        in_the_way = not self.awaited if self._next_deed else question.role is not Role.ACTION
        return in_the_way and self._unscripted < _MOST_UNSCRIPTED

    def decide(self) -> str | int:
        """Unlike a plain runner's, this uses the script up, so each answer must be given."""
        question = self.timeline.question
        assert question
        if question.rolls:
            return self._roll(question)
        if question.side == self.pupil:
            self._unscripted += 1
        elif option := self._foes_choice(question):
            return option.id
        return Vantage(self.timeline, question.side).suggest().id

    def order_for(self, question: Question) -> Order:
        return Order.ASK

    def undo_point(self) -> int | None:
        return None

    def turn_page(self) -> None:
        """Go on to the next step. The script of this one plays from now."""
        if self.current.do:
            self._follow(self.current)
        self.index = min(self.index + 1, len(self.steps) - 1)

    def _follow(self, script: Script) -> None:
        self._dice = [(purpose, total) for purpose, totals in script.dice.items() for total in totals]
        self._foes, self._unscripted = list(script.foes), 0

    def _roll(self, question: Question) -> int:
        assert question.rolls
        totals = question.rolls.totals
        for purpose, total in self._dice:
            if purpose.casefold() in question.purpose.casefold() and total in totals:
                self._dice.remove((purpose, total))
                return total
        return totals[(len(totals) - 1) // 2]

    def _foes_choice(self, question: Question) -> Option | None:
        scripted = next((o for o in question.options if self._foes and _is(o, self._foes[0])), None)
        if scripted:
            del self._foes[0]
        return scripted or question.first(Intent.PASS)


def _is(option: Option, name: str) -> bool:
    return option.id == name or option.id.startswith(f"{name}:")
