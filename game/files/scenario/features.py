"""What a scenario adds to its map: zones, features and timed events."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from game.core.content import Schema, normalized, slug, unknown
from game.core.features import BARRED_STRENGTH, Feature, FeatureKind
from game.core.map.board import Board
from game.core.map.grid import Cell, border
from game.core.map.terrain import Terrain, Water
from game.core.sides import Entrant
from game.core.timed_events import TimedEvent
from game.core.vocabulary import ROUNDS, Shape, Vocabulary
from game.files.brushes import brushes
from game.files.yaml_reader.documents import Document

Rectangle = Annotated[
    tuple[int, int, Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1)]],
    Shape("a rectangle, as [column, row, columns, rows]", "[3, 4, 2, 2]"),
]
"""Its first column and row, then how many columns and rows it has."""
Rounds = Annotated[int, Field(ge=1, le=1000), ROUNDS]

MOST_FEATURES = 1000
MOST_EVENTS = 100
MOST_MARKED_CELLS = 500_000
"""In all zones together, and likewise under all events."""

STRENGTHS = {
    FeatureKind.DOOR: BARRED_STRENGTH,
    FeatureKind.BARRICADE: 10,
    FeatureKind.IDOL: 20,
    FeatureKind.ENGINE: 20,
}
"""House rule: the damage that breaks each, where a sword deals about 1d8."""


class FeatureSpec(Schema):
    vocabulary = Vocabulary({"kind": "type", "at": "position, cell", "strength": "hp, hit points"})

    kind: FeatureKind
    at: Cell | None = None
    across: Cell | None = None
    """For a door between cells: the neighbour of `at` on its other side."""
    name: str = ""
    open: bool = False
    strength: Annotated[int, Field(ge=1)] | None = None
    """The damage that breaks it, where a sword deals about 1d8."""
    side: str = ""
    """Whose it is. They never break it, and a door is barred to everyone else."""
    carrier: str = ""
    """Who holds a prize at the start, in place of `at`."""


class EventSpec(Schema):
    vocabulary = Vocabulary({"round": "turn, when", "name": "title", "text": "description"})

    round: Rounds
    name: str
    text: str = ""
    zone: str = ""
    """The ground that it strikes. Without one it is only a message."""
    harm: Annotated[int, Field(ge=0, le=3)] = 0
    """How hard it strikes whoever is in the zone: 1 is like a light weapon's blow and 3 like a giant's."""
    becomes: str = ""
    """The terrain that the zone turns into."""
    times: Annotated[int, Field(ge=1, le=100)] = 1
    """How often it happens. Changed ground spreads by one cell each time."""
    every: Rounds = 1
    """The rounds from one time to the next."""
    warning: Rounds = 1
    """How many rounds beforehand its ground is marked."""


def with_zones(document: Document, zones: Mapping[str, Rectangle], board: Board) -> Board:
    added = {}
    if (cells := sum(zone[2] * zone[3] for zone in zones.values())) > MOST_MARKED_CELLS:
        raise document.problem(("zones",), f"{cells:,} cells is past the limit of {MOST_MARKED_CELLS:,}")
    for name, (left, top, columns, rows) in zones.items():
        if (left, top) not in board or (left + columns - 1, top + rows - 1) not in board:
            cause = f'the zone "{name}" runs off the map, which is {board.width} by {board.height} cells'
            document.report(document.problem(("zones", name), cause))
            document.unread.add(normalized(name))
            continue
        added[slug(name)] = tuple((x, y) for y in range(top, top + rows) for x in range(left, left + columns))
    return replace(board, zones={**board.zones, **added}) if added else board


def zone_cells(board: Board, name: str) -> tuple[Cell, ...]:
    """The cells of a zone in which someone could stand."""
    if slug(name) not in board.zones:
        raise ValueError(unknown("zone", name, list(board.zones)))
    if cells := tuple(cell for cell in board.zones[slug(name)] if board.fits(cell)):
        return cells
    raise ValueError(f'nobody can stand anywhere in the zone "{name}"')


def fighters_named(name: str, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The fighter of that name, or all of a numbered group: "Porter" is Porter 1 and Porter 2.

    Ids come first: they count in the file's order, where the numbers in names may not.
    """
    found = [each for each in entrants if each.id == slug(name)] or [
        each for each in entrants if slug(name) in (slug(each.name), slug(each.name.rstrip("0123456789")))
    ]
    if not found:
        raise ValueError(unknown("fighter", name, [each.id for each in entrants]))
    return found


def read_features(
    document: Document, specs: Sequence[FeatureSpec], board: Board, sides: Sequence[str]
) -> tuple[Feature, ...]:
    """A carried prize has no place until `with_carriers` gives it one."""
    features: list[Feature] = []
    for index, spec in enumerate(specs):
        if fault := _feature_fault(spec, board, sides, features):
            document.report(document.problem(("features", len(features)), fault))
            document.drop_item(("features", len(features)), len(specs))
            document.unread.add(normalized(spec.name or spec.kind))
            continue
        breakable = spec.kind is not FeatureKind.DOOR or spec.side
        features.append(
            Feature(
                id=f"{spec.kind}-{index + 1}",
                kind=spec.kind,
                cell=spec.at or (0, 0),
                name=spec.name,
                open=spec.open,
                strength=spec.strength or (STRENGTHS.get(spec.kind, 0) if breakable else 0),
                side=slug(spec.side) or None,
                carrier=spec.carrier or None,
                across=spec.across,
            )
        )
    return tuple(features)


def _feature_fault(spec: FeatureSpec, board: Board, sides: Sequence[str], earlier: Sequence[Feature]) -> str:
    if spec.side and slug(spec.side) not in sides:
        return unknown("side", spec.side, list(sides))
    if spec.open and spec.kind not in (FeatureKind.DOOR, FeatureKind.BARREL):
        return f"only a door or a barrel can be open, and this is a {spec.kind}"
    if spec.across and spec.kind is not FeatureKind.DOOR:
        return f"only a door can stand between cells, and this is a {spec.kind}"
    if spec.carrier:
        return "" if spec.kind is FeatureKind.PRIZE else f"only a prize can be carried, not a {spec.kind}"
    if spec.at is None:
        return f'the {spec.kind} needs a place, such as "at: [3, 4]"'
    if spec.across:
        return _doorway_fault(spec.at, spec.across, board, earlier)
    if not board.fits(spec.at):
        return f"the {spec.kind} at {spec.at} is not on open ground"
    standing = (each for each in earlier if not each.carrier and not each.across)
    other = next((each for each in standing if each.cell == spec.at), None)
    return f"a {other.kind} is already at {spec.at}" if other else ""


def _doorway_fault(at: Cell, across: Cell, board: Board, earlier: Sequence[Feature]) -> str:
    try:
        board.check_border(at, across)
    except ValueError as error:
        return str(error)
    if blocked := [cell for cell in (at, across) if not board.fits(cell)]:
        return f"the door opens on {board[blocked[0]].name} at {blocked[0]}, where nobody can stand"
    taken = any(each.border == border(at, across) for each in earlier)
    return f"a door is already between {at} and {across}" if taken else ""


def with_carriers(
    document: Document, features: Sequence[Feature], entrants: Sequence[Entrant]
) -> tuple[Feature, ...]:
    """The features, with each carried prize in the hands of the fighter that it names."""
    placed = list(features)
    for index, feature in enumerate(features):
        if feature.carrier:
            with document.blaming(("features", index, "carrier")):
                carrier = fighters_named(feature.carrier, entrants)[0]
                if carrier.arrives or carrier.hidden:
                    raise ValueError(
                        f"{carrier.name} has to start on the map and in plain sight to carry a prize"
                    )
                placed[index] = feature.model_copy(update={"carrier": carrier.id, "cell": carrier.cell})
    return tuple(placed)


def read_events(
    document: Document, specs: Sequence[EventSpec], board: Board, round_limit: int
) -> tuple[TimedEvent, ...]:
    events: list[TimedEvent] = []
    struck = 0
    for index, spec in enumerate(specs):
        with document.blaming(("events", index), f'event "{spec.name}"'):
            for event in _occurrences(spec, board, round_limit):
                events.append(event)
                if (struck := struck + len(event.cells)) > MOST_MARKED_CELLS:
                    raise ValueError(f"the events strike cells past the limit of {MOST_MARKED_CELLS:,}")
    return tuple(sorted(events, key=lambda event: event.round))


def _occurrences(spec: EventSpec, board: Board, round_limit: int) -> Iterator[TimedEvent]:
    if spec.round > round_limit:
        raise ValueError(f"round {spec.round} is past the round limit of {round_limit}")
    if bool(spec.zone) != bool(spec.harm or spec.becomes):
        raise ValueError('a "zone" goes together with "harm" or "becomes"; a message has none of them')
    if spec.zone and spec.round == 1:
        raise ValueError("nobody could be warned of it; give it round 2 or later")
    becomes = _new_ground(spec.becomes) if spec.becomes else None
    cells = zone_cells(board, spec.zone) if spec.zone else ()
    if becomes:
        cells = tuple(cell for cell in cells if board[cell].water is not Water.DEEP) or cells
    covered = set(board.zones.get(slug(spec.zone), ()))
    for round_number in range(spec.round, round_limit + 1, spec.every)[: spec.times]:
        yield TimedEvent(
            round=round_number,
            name=spec.name,
            text=spec.text,
            cells=cells,
            harm=spec.harm,
            becomes=becomes,
            warning=spec.warning,
        )
        if becomes:
            onward = dict.fromkeys(step.to for cell in cells for step in board.steps(cell))
            cells = tuple(cell for cell in onward if cell not in covered and _catches(board[cell], becomes))
            covered.update(cells)
            if not cells:
                return


def new_grounds() -> dict[str, Terrain]:
    """What an event can turn the ground into, by name."""
    terrains = {key: brush.terrain for key, brush in brushes().items()}
    return {key: each for key, each in terrains.items() if not each.blocks_movement and not each.elevation}


def _new_ground(name: str) -> Terrain:
    passable = new_grounds()
    if slug(name) in passable:
        return passable[slug(name)]
    if slug(name) in brushes():
        raise ValueError(f"ground cannot become {name}, which could wall someone in")
    raise ValueError(unknown("terrain", name, list(passable)))


def _catches(ground: Terrain, spreading: Terrain) -> bool:
    """Water does not climb, and nothing else crosses water."""
    if spreading.water is Water.NONE:
        return ground.water is Water.NONE
    return ground.elevation <= 0 and ground.water is not Water.DEEP
