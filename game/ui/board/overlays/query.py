"""Asks the rules for everything that the overlays show."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, partial
from itertools import islice

from game.ai.foresight import foresee
from game.core.display.overlays import Danger, Link, Omen, Shelter, Zone
from game.core.display.view import FighterView, View
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.questions import Intent, Option
from game.match.vantage import Vantage
from game.ui.thinking import Thought

_MOST_CELLS_FOR_COVER = 1500
_CELLS_AHEAD_A_FRAME, _FOES_AHEAD = 40, 10
_FOES_SHOWN = 24
"""In a great battle, only the nearest foes have their reach drawn."""
_FOES_ASKED_AGAIN = 6
"""A supposed move changes little for distant foes, so only the nearest are asked about it."""


class Overlay(StrEnum):
    REACH = "reach"
    ENGAGEMENT = "engagement"
    COVER = "cover"


@dataclass(frozen=True)
class OverlayQuery:
    """Which overlays are wanted, and for whom and where."""

    fighter: str | None = None
    hover_cell: Cell | None = None
    """If one of the options walks there, the overlays are shown from there."""
    hover_fighter: str | None = None
    options: Sequence[Option] = ()
    overlays: Collection[Overlay] = ()
    shooter: str | None = None
    """Whom cover is shown against. With none: the hovered foe, the nearest foe who shoots, or the nearest."""
    hover_door: str | None = None
    intents: bool = False
    """What foes are about to do, which is only for a battle that is being played."""
    shot_by: str | None = None
    """Whose missile or spell is on its way to the fighter."""
    everything: bool = False
    """Every link in full, and every foe's threat."""


class Prediction:
    """What one foe would most likely do, worked out on the computer's thread while it is pointed at."""

    def __init__(self, vantage: Vantage, foe: str) -> None:
        self.done = False
        self.omen: Omen | None = None
        """None until it is done."""
        self._vantage, self._foe = vantage, foe
        self._stage: Thought[list[Omen | None]] | None = None
        self._so_far: Omen | None = None

    @cached_property
    def _work(self) -> Iterator[Omen | None]:
        return foresee(self._vantage.detached(), self._foe)

    def advance(self) -> None:
        """A stage at a time, so that no seat has long to wait for the thread."""
        self._stage = self._stage or Thought(partial(list, islice(self._work, 1)))
        if self._stage.ready():
            found, self._stage = self._stage.result(), None
            if found:
                self._so_far = found[0]
            else:
                self.done, self.omen = True, self._so_far


@dataclass(frozen=True)
class OverlayData:
    query: OverlayQuery = OverlayQuery()
    moves: frozenset[Cell] = frozenset()
    places: frozenset[Cell] = frozenset()
    """The cells of options that do not walk there."""
    targets: tuple[str, ...] = ()
    path: tuple[Cell, ...] = ()
    """The hovered walk, from the fighter's own cell."""
    zones: tuple[Zone, ...] = ()
    threats: Mapping[str, tuple[Zone, ...]] = field(default_factory=dict)
    """By foe. Their ranged zones have no cells."""
    danger: Danger | None = None
    """That of the hovered foe."""
    links: tuple[Link, ...] = ()
    blows: frozenset[tuple[str, str]] = frozenset()
    """Who can strike whom, among the pairs in `full_links`."""
    omens: tuple[Omen, ...] = ()
    prediction: Prediction | None = None
    """For the hovered foe."""
    shooter: str | None = None
    shelters: Mapping[Cell, Shelter] = field(default_factory=dict)
    """Only the cells that have cover."""
    look_ahead: Callable[[], None] = field(default=lambda: None, compare=False, repr=False)
    """Does a little of the work that the mouse may ask for next. It is for frames with time to spare."""

    @property
    def subject(self) -> str | None:
        """Whose links are in full: whoever is pointed at, if it has any, or else the one in hand."""
        pointed = self.query.hover_fighter
        return pointed if any(pointed in link.pair for link in self.links) else self.query.fighter

    @property
    def likeliest(self) -> Omen | None:
        return self.prediction.omen if self.prediction else None

    @property
    def full_links(self) -> list[Link]:
        subject = self.subject
        return [link for link in self.links if self.query.everything or subject in link.pair]


@dataclass
class _Survey:
    """The cover that the ground gives against one shooter, which can be found a few cells at a time."""

    ask: Callable[[Cell], Shelter]
    waiting: Sequence[Cell]
    shelters: dict[Cell, Shelter] = field(default_factory=dict)

    def advance(self, cells: int) -> None:
        for cell in self.waiting[:cells]:
            if (shelter := self.ask(cell)).cover is not Cover.NONE:
                self.shelters[cell] = shelter
        self.waiting = self.waiting[cells:]


class _Position:
    """Remembers the rules' answers about one position, since the mouse asks the same things many times."""

    def __init__(self, vantage: Vantage, view: View) -> None:
        self.vantage, self.view = vantage, view
        self._zones: dict[tuple[str, bool], tuple[Zone, ...]] = {}
        self._dangers: dict[str, Danger] = {}
        self._predictions: dict[str, Prediction] = {}
        self._ground: dict[Cell, list[Cell]] = {}
        self._surveys: dict[tuple[str, Cell], _Survey] = {}
        self._supposed: dict[tuple[str, Cell], _Position] = {}

    @cached_property
    def active(self) -> dict[str, FighterView]:
        return {f.id: f for f in self.view.fighters if f.cell and f.status is Status.FIGHTING}

    @cached_property
    def links(self) -> tuple[Link, ...]:
        return self.vantage.links()

    @cached_property
    def omens(self) -> tuple[Omen, ...]:
        return self.vantage.omens()

    def prediction(self, foe: str) -> Prediction:
        return self._predictions.setdefault(foe, Prediction(self.vantage, foe))

    def zones(self, fighter: str, *, ranges: bool = False) -> tuple[Zone, ...]:
        """Only the fighter in hand has its ranges drawn."""
        if (fighter, ranges) not in self._zones:
            zones = self._zones[fighter, ranges] = self.vantage.reach(fighter, ranges=ranges)
            self._zones.setdefault((fighter, False), zones)
        return self._zones[fighter, ranges]

    def danger(self, fighter: str) -> Danger:
        if fighter not in self._dangers:
            self._dangers[fighter] = self.vantage.danger(fighter)
        return self._dangers[fighter]

    def shelters(self, shooter: str, near: Cell) -> dict[Cell, Shelter]:
        survey = self._survey(shooter, near)
        survey.advance(len(survey.waiting))
        return survey.shelters

    def survey_ahead(self, shooters: Sequence[str], near: Cell) -> None:
        surveys = (self._survey(shooter, near) for shooter in shooters)
        if unfinished := next((survey for survey in surveys if survey.waiting), None):
            unfinished.advance(_CELLS_AHEAD_A_FRAME)

    def _survey(self, shooter: str, near: Cell) -> _Survey:
        if (shooter, near) not in self._surveys:
            self._surveys[shooter, near] = _Survey(partial(self.vantage.shelter, shooter), self._around(near))
        return self._surveys[shooter, near]

    def _around(self, near: Cell) -> list[Cell]:
        if near not in self._ground:
            board = self.vantage.board
            cells = [cell for cell, terrain in board.terrain.items() if not terrain.blocks_movement]
            if len(cells) > _MOST_CELLS_FOR_COVER:
                cells.sort(key=partial(board.grid.distance, near))
            self._ground[near] = cells[:_MOST_CELLS_FOR_COVER]
        return self._ground[near]

    def after(self, fighter: str, cell: Cell) -> _Position:
        if (fighter, cell) not in self._supposed:
            self._supposed[fighter, cell] = _Position(self.vantage.suppose(fighter, cell), self.view)
        return self._supposed[fighter, cell]

    def foes_by_distance(self, fighter: str, cell: Cell) -> list[str]:
        distance = self.vantage.board.grid.distance
        foes = self.vantage.foes(fighter)
        return sorted(self.active.keys() & foes, key=lambda foe: (distance(cell, foes[foe][0]), foe))


_latest: list[_Position] = []


def _position(vantage: Vantage, view: View) -> _Position:
    """A view is made anew after every answer, so the same view means the same position."""
    if not _latest or _latest[0].view is not view:
        _latest[:] = [_Position(vantage, view)]
    return _latest[0]


def query_overlays(vantage: Vantage, view: View, query: OverlayQuery) -> OverlayData:
    now = _position(vantage, view)
    walks = {option.cell: option for option in reversed(query.options) if option.cell and _walks(option)}
    places = frozenset(o.cell for o in query.options if o.cell and not o.target and not _walks(o))
    targets = tuple(dict.fromkeys(o.target for o in query.options if o.target and o.target != query.fighter))
    engaging = Overlay.ENGAGEMENT in query.overlays
    fighter = now.active.get(query.fighter or "")
    if fighter is None or fighter.cell is None:
        data = OverlayData(query, frozenset(walks), places, targets, links=now.links if engaging else ())
        return _with_blows(data, now)

    path: tuple[Cell, ...] = ()
    if query.hover_cell in walks and query.hover_cell != fighter.cell:
        path = tuple(dict.fromkeys((fighter.cell, *walks[query.hover_cell].path, query.hover_cell)))
    then = now.after(fighter.id, path[-1]) if path else now
    foes = now.foes_by_distance(fighter.id, path[-1] if path else fighter.cell)
    hovered_foe = query.hover_fighter if query.hover_fighter in foes else None

    zones: tuple[Zone, ...] = ()
    threats = {}
    if Overlay.REACH in query.overlays:
        zones = then.zones(fighter.id, ranges=True)
        shown = dict.fromkeys([*foes[:_FOES_SHOWN], *filter(None, [hovered_foe])])
        threats = {foe: (then if i < _FOES_ASKED_AGAIN else now).zones(foe) for i, foe in enumerate(shown)}

    shooter, shelters = None, {}
    if Overlay.COVER in query.overlays:
        shooter = (
            query.shooter if query.shooter in now.active else hovered_foe or _likely_shooter(now, fighter)
        )
    if shooter:
        shelters = (then if shooter == fighter.id else now).shelters(shooter, fighter.cell)
        if path and shooter != fighter.id:
            shelters = shelters | {path[-1]: then.vantage.shelter(shooter, path[-1])}
            if shelters[path[-1]].cover is Cover.NONE:
                del shelters[path[-1]]

    ahead = []
    if shooter and query.hover_cell and query.shooter not in now.active:
        ahead = now.foes_by_distance(fighter.id, query.hover_cell)[:_FOES_AHEAD]

    data = OverlayData(
        query=query,
        moves=frozenset(walks),
        places=places,
        targets=targets,
        path=path,
        zones=zones,
        threats=threats,
        danger=now.danger(hovered_foe) if hovered_foe and not path else None,
        links=then.links if engaging else (),
        omens=now.omens if query.intents else (),
        prediction=now.prediction(hovered_foe) if hovered_foe and query.intents else None,
        shooter=shooter,
        shelters=shelters,
        look_ahead=partial(now.survey_ahead, ahead, fighter.cell),
    )
    return _with_blows(data, then)


def _with_blows(data: OverlayData, position: _Position) -> OverlayData:
    pairs = (pair for link in data.full_links for pair in (link.pair, link.pair[::-1]))
    blows = (pair for pair in pairs if any(pair[1] in zone.targets for zone in position.zones(pair[0])))
    return replace(data, blows=frozenset(blows))


def _walks(option: Option) -> bool:
    return option.target is None and (option.routes is not None or option.intent is Intent.MOVE)


def _likely_shooter(position: _Position, fighter: FighterView) -> str | None:
    foes = position.foes_by_distance(fighter.id, fighter.cells[0])
    shooters = (foe for foe in foes if any(zone.ranged for zone in position.zones(foe)))
    return next(shooters, foes[0] if foes else None)
