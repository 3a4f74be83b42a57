"""The record of a battle, which is both its save and its replay."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter

from game.core.content import Schema
from game.core.display.view import View
from game.core.events import Event
from game.match.json_diff import Change, changed
from game.match.standing_orders import Order
from game.match.stored_setup import StoredSetup
from game.match.timeline import Answer

FORMAT = "spearwall-record"
VERSION = 2

Pause = Callable[[], None]
"""Called between the small parts of a long job, so that a thread which does it can let others run."""


def no_pause() -> None:
    pass


def _known_part(answer: Any) -> Any:
    """An answer is stored as a list, to which a later release may add."""
    return answer[: len(Answer._fields)] if isinstance(answer, list) else answer


class PlayersView(Schema):
    """What the screen keeps from the players."""

    hides_numbers: bool = False
    """Whether even the first window shows foes without their numbers."""
    side: str | None = None
    """The players', where a referee holds others too. With none, the first that a person holds."""


class StoredStep(Schema):
    answered: int
    rolled: int
    view: list[Change]
    """How an onlooker's view at this step's start differs from that at the start of the step before."""
    state: dict[str, Any] | None = None
    """The rules' state at the step's start: only for a round's first step and the step in progress."""
    answers: list[Annotated[Answer, BeforeValidator(_known_part)]]
    events: list[Event]


class Record(Schema):
    format: Literal["spearwall-record"] = "spearwall-record"
    version: int = VERSION
    round: int = 0
    round_name: str = "Round"
    """How far it has come, for a list of saves."""
    seed: int | str
    manual_dice: bool
    rolling_sides: tuple[str, ...] = ()
    """Those whose players roll their own dice."""
    players_view: PlayersView = PlayersView()
    seats: dict[str, str]
    names: dict[str, str]
    orders: dict[str, dict[str, Order]]
    errands: dict[str, Any] = Field(default_factory=dict)
    """Long moves and other running orders, by fighter."""
    refereed: bool = False
    """A referee sits at the screen."""
    overruled: bool = False
    """A referee has sat there, amended it or taken back a choice, so it earns no win."""
    setup: StoredSetup
    steps: list[StoredStep]
    """The last is the one in progress."""

    @cached_property
    def views(self) -> list[View]:
        """An onlooker's view at the start of each step, as it was recorded."""
        views: list[View] = []
        stored: list[Any] = []
        for view in unfold(self.steps):
            # Most steps change one fighter or two. The others are shared with the view before.
            known = dict(zip(map(id, stored), views[-1].fighters, strict=True)) if views else {}
            fighters = [known.get(id(fighter), fighter) for fighter in view["fighters"]]
            views.append(view_adapter().validate_python(view | {"fighters": fighters}, extra="ignore"))
            stored = view["fighters"]
        return views

    def to_json(self, pause: Pause = no_pause) -> bytes:
        """One line of a file."""
        steps = []
        for step in self.steps:
            steps.append(step.model_dump_json().encode())
            pause()
        rest = self.model_dump_json(exclude={"steps"}).encode().removesuffix(b"}")
        return b'%s,"steps":[%s]}\n' % (rest, b",".join(steps))


def unfold(steps: Iterable[StoredStep]) -> Iterator[Any]:
    """Each step's whole view, as JSON."""
    view = None
    for step in steps:
        for path, value in step.view:
            view = changed(view, path, value)
        yield view


@cache
def view_adapter() -> TypeAdapter[View]:
    return TypeAdapter(View)
