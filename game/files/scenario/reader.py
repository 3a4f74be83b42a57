"""Scenario files: a map, sides and fighters under one system, read into a `Setup`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.core.content import Content, Schema, slug, unknown
from game.core.features import furnished, with_doors_hung
from game.core.map.deployment import joined_zones, with_room_for
from game.core.map.grid import HexGrid, SquareGrid
from game.core.ruleset import Ruleset
from game.core.setup import Opening, Setup
from game.core.sides import MOST_FIGHTERS, Side
from game.core.start import misposed
from game.core.vocabulary import ROUNDS, Shape, Vocabulary
from game.files.brushes import board_from_diagram
from game.files.content import VERSION, System, own_content, rules_of, shipped_content
from game.files.errors import BadFile, BadInput
from game.files.fields import FieldId, generate, why_no_field
from game.files.fighter_pictures import picture_problems
from game.files.folders import SCENARIOS
from game.files.map_names import find_map, map_name, named_maps
from game.files.mods import installed_mods, is_scenario, playable_content
from game.files.saves.limits import unsavable
from game.files.scenario.alarms import with_alarms
from game.files.scenario.bonus import with_bonus_goals
from game.files.scenario.features import (
    MOST_EVENTS,
    MOST_FEATURES,
    EventSpec,
    FeatureSpec,
    Rectangle,
    read_events,
    read_features,
    with_carriers,
    with_zones,
)
from game.files.scenario.guessed_walls import with_room_made
from game.files.scenario.objectives import as_written, with_objectives
from game.files.scenario.painted_terrain import PaintSpec, WallSpec, with_paint, with_walls
from game.files.scenario.party_sides import with_parties
from game.files.scenario.sides import (
    OWN_CONTENT,
    SideSpec,
    open_ground,
    read_entrants,
    with_wear,
)
from game.files.scenario.trial import trial_of
from game.files.tiled import BoardReport, read_board_report
from game.files.yaml_reader.documents import Document, read_checked
from game.files.yaml_reader.salvage import salvaged

DEFAULT_SCENARIO = "broken-ford"

_MOST_ROUNDS = 1000
_MOST_SIDES = 4
_NO_MAP = 'a scenario needs a "map" or a "diagram", as in "map: village"'
_TWO_SIDES = Shape("a list of sides", "[{name: Us, fighters: [wolf]}, {name: Them, fighters: [wolf]}]")


class Scenario(Schema):
    vocabulary = Vocabulary(
        {
            "title": "name",
            "rules": "system",
            "briefing": "description, introduction",
            "round_limit": "rounds, max rounds, turn limit",
            "options": "table rules, house rules",
            "sides": "teams",
            "hex": "hexes, hexagonal",
            "square": "squares",
            **OWN_CONTENT,
        },
        advice={
            "fighters": 'Each side lists its own, and sheets go in "content: {fighters: ...}".',
            "party": 'It goes in a side, as in "sides: [{name: Us, party: Tuesday night}, ...]".',
            "ambush, surprise, surprised, light, night, dark, fog, wind, weather": "It goes under "
            '"situation", as in "situation: {light: dark}" for Mythras.',
        },
    )

    version: Annotated[int, Field(ge=1)] = 1
    """Of the format. A file that gives none is of the first."""
    title: str
    rules: System
    briefing: str = ""
    map: str = ""
    """The name of a shipped map, one of your own or a generated field, or a path from this file's folder."""
    diagram: str = ""
    """Terrain symbols, in place of a map."""
    grid: Literal["square", "hex"] = "square"
    """The diagram's grid."""
    terrain: dict[str, str] = Field(default_factory=dict)
    """What the map's parts are, by layer name, class or "tileset:id": a brush, perhaps after "hidden"."""
    painted: list[PaintSpec] = Field(default_factory=list)
    """Terrain and levels laid over the map or the diagram."""
    walls: list[WallSpec] = Field(default_factory=list, max_length=MOST_FEATURES)
    """What stands between cells."""
    opening: Opening | None = None
    """Who acts first and how everyone stands, in place of initiative."""
    standoff: bool = False
    """House rule: nobody is struck before their side has given an order, except in an ambush."""
    round_limit: Annotated[int, Field(ge=1, le=_MOST_ROUNDS), ROUNDS] = 30
    options: dict[str, Any] = Field(default_factory=dict)
    """Table rules to switch on or off."""
    situation: dict[str, Any] = Field(default_factory=dict)
    content: dict[str, Any] = Field(default_factory=dict)
    """Weapons, fighters and so on, for this scenario alone."""
    zones: dict[str, Rectangle] = Field(default_factory=dict)
    """Named places, besides the map's own."""
    features: list[FeatureSpec] = Field(default_factory=list, max_length=MOST_FEATURES)
    events: list[EventSpec] = Field(default_factory=list, max_length=MOST_EVENTS)
    sides: Annotated[list[SideSpec], Field(min_length=2, max_length=_MOST_SIDES), _TWO_SIDES]


class _PartialScenario(Scenario):
    """What is valid in a scenario that is not."""

    title: str = ""
    rules: str = ""
    sides: list[SideSpec] = Field(default_factory=list)


def scenario_paths() -> dict[str, Path]:
    """The scenarios on offer by id, the default first."""
    paths = sorted(SCENARIOS.glob("*/*.yaml"), key=lambda path: (path.stem != DEFAULT_SCENARIO, path))
    return {path.stem: path for path in paths} | installed_mods().scenarios


def find_scenario(name: str | Path) -> Path:
    known = scenario_paths()
    if isinstance(name, str) and slug(name) in known and not Path(name).is_file():
        return known[slug(name)]
    if Path(name).exists() or Path(name).suffix:
        return Path(name)
    raise BadFile(unknown("scenario", str(name), list(known)))


def load_scenario(
    name: str | Path, *, other_map: Path | None = None, options: Mapping[str, Any] | None = None
) -> Setup:
    """`other_map` places the sides on that map instead, and `options` overrides the table rules."""
    path = find_scenario(name)

    def read(document: Document, modded: bool = True) -> Setup:
        scenario = document if is_scenario(document) else trial_of(document)
        return read_scenario(scenario, other_map=other_map, options=options, modded=modded)

    try:
        return read_checked(path, read)
    except BadFile as fault:
        if not (path.is_relative_to(SCENARIOS) and installed_mods().content):
            raise
        setup = read_checked(path, partial(read, modded=False))
        return replace(setup, assumptions=(*setup.assumptions, f"Mods are off, as they do not fit: {fault}"))


def read_scenario(
    document: Document,
    *,
    other_map: Path | None = None,
    options: Mapping[str, Any] | None = None,
    modded: bool = True,
) -> Setup:
    document.refuse_newer_than(VERSION)
    with document.gathering():
        scenario = salvaged(document, Scenario, document.data, lenient=_PartialScenario)
        if document.has("round_limit") and "round_limit" not in scenario.model_fields_set:
            scenario = scenario.model_copy(update={"round_limit": _MOST_ROUNDS})
        if not scenario.rules:
            document.give_up(("rules",))
        try:
            rules = rules_of(document)
        except BadFile as fault:
            document.report(fault)
            if scenario.map or scenario.diagram:
                _board(document, scenario, other_map)
            raise
        known = playable_content(rules) if modded else shipped_content(rules)
        content = own_content(document, rules, known, scenario.content)
        setup = _setup(document, scenario, rules, content, other_map, options or {})
    warning = installed_mods().warning if modded else ()
    return replace(setup, assumptions=setup.assumptions + warning, notes=tuple(document.notes))


def _setup(
    document: Document,
    scenario: Scenario,
    rules: Ruleset[Any, Any],
    content: Content,
    other_map: Path | None,
    options: Mapping[str, Any],
) -> Setup:
    """Each part reports its faults and makes do, so that those after it are checked too."""
    joined, content, passed_over = with_parties(document, scenario.sides[:_MOST_SIDES], rules, content)
    scenario = scenario.model_copy(update={"sides": joined})
    try:
        (ground, scenery), elsewhere = _board(document, scenario, other_map), bool(other_map)
    except BadFile as fault:
        document.report(fault)
        ground, scenery, elsewhere = BoardReport(open_ground()), "", True
    board, assumptions = ground.board, ground.assumptions + passed_over
    sides = _sides(document, scenario)
    if elsewhere:
        scenario, dropped = _without_its_map(document, scenario)
        assumptions += dropped
    board = with_zones(document, scenario.zones, with_paint(document, scenario.painted, board))
    board = with_walls(document, scenario.walls, board)
    guessed = {cell for cell in ground.guessed_solid if board[cell] == ground.board[cell]}
    board = board if elsewhere else with_room_made(document, scenario.features, board, guessed)
    features = read_features(document, scenario.features, board, [side.id for side in sides])
    board, features = with_doors_hung(board, features, [side.id for side in sides])
    standing = furnished(board, features)
    guessed = {cell for cell in guessed if not board.fits(cell)}
    entrants, content = read_entrants(
        document, scenario.sides, rules, content, standing, guessed, other_map=elsewhere
    )
    setup = Setup(
        rules=rules,
        content=content,
        board=board,
        sides=sides,
        entrants=entrants,
        table_rules=_table_rules(document, scenario, rules, content, options),
        situation=salvaged(document, rules.situation, scenario.situation, ("situation",), content=content),
        features=with_carriers(document, features, entrants),
        timed_events=read_events(document, scenario.events, board, scenario.round_limit),
        opening=scenario.opening,
        standoff=scenario.standoff,
        round_limit=scenario.round_limit,
        scenario=slug(document.path.stem),
        title=scenario.title,
        briefing=scenario.briefing.strip(),
        scenery=scenery,
        assigned=tuple(ground.assigned.items()),
        assumptions=assumptions + picture_problems(entrants),
    )
    setup = with_wear(document, scenario.sides, setup)
    if len(sides) > 1:
        document.report(*(document.problem(("situation", ""), misfit) for misfit in setup.misfits()))
    if len(sides) < 2 or not all(side.fighters for side in scenario.sides):
        for index, side in enumerate(scenario.sides):
            with document.going_on():
                as_written(document, side.objective, ("sides", index, "objective"))
        return setup
    with document.going_on():
        setup = with_alarms(document, scenario.sides, setup, other_map=elsewhere)
    setup = with_objectives(document, scenario.sides, setup, other_map=elsewhere)
    setup = with_bonus_goals(document, scenario.sides, setup, other_map=elsewhere)
    document.report(*(document.problem((key,), cause) for key, cause in unsavable(setup)))
    if not document.minor_faults:
        document.report(*(document.problem(("opening",), misfit) for misfit in misposed(setup)))
    return setup


def _board(document: Document, scenario: Scenario, other_map: Path | None) -> tuple[BoardReport, str]:
    """With the name of the map to draw."""
    if not other_map and not scenario.map:
        if not scenario.diagram:
            raise document.problem(("diagram" if document.has("diagram") else "map",), _NO_MAP)
        try:
            grid = HexGrid() if scenario.grid == "hex" else SquareGrid()
            return BoardReport(board_from_diagram(scenario.diagram.splitlines(), grid)), ""
        except ValueError as error:
            raise document.problem(("diagram",), str(error)) from None
    if not other_map and not scenario.terrain and (field := FieldId.parse(scenario.map)):
        return BoardReport(generate(*field).board), str(field)
    path = other_map or find_map(scenario.map, document.path.parent)
    if not other_map and not path.exists():
        cause = why_no_field(scenario.map) or unknown("map", scenario.map, list(named_maps()))
        raise document.problem(("map",), cause)
    report = read_board_report(path, None if other_map else scenario.terrain)
    own, assumptions = report.board, report.assumptions
    fighters = sum(spec.count for side in scenario.sides for spec in side.fighters)
    board = with_room_for(own, min(fighters, MOST_FIGHTERS)) if other_map else own
    if board is not own:
        assumptions += (f"The map is too small for {fighters} fighters, so open ground is added to it.",)
    if other_map and len(board.zones) < len(scenario.sides):
        assumptions += ("The map has no zone for each side, so they start a few moves apart.",)
    elif other_map and not joined_zones(board, len(scenario.sides)):
        assumptions += ("Nobody can walk between the map's first zones, so the sides start elsewhere.",)
    return replace(report, board=board, assumptions=assumptions), map_name(path)


def _without_its_map(document: Document, scenario: Scenario) -> tuple[Scenario, tuple[str, ...]]:
    """The scenario less whatever is tied to places on its own map, and what to say about that."""
    messages = [event for event in scenario.events if not event.zone]
    for index in reversed([index for index, event in enumerate(scenario.events) if event.zone]):
        document.drop_item(("events", index), len(scenario.events))
    lost = bool(scenario.features) or len(messages) < len(scenario.events)
    note = "The doors, objects and events of the scenario’s own map are left out."
    bare: dict[str, Any] = {"zones": {}, "events": messages, "opening": None}
    bare |= {"features": [], "painted": [], "walls": []}
    return scenario.model_copy(update=bare), (note,) * lost


def _sides(document: Document, scenario: Scenario) -> tuple[Side, ...]:
    ids = [side.key for side in scenario.sides]
    for index, side in enumerate(scenario.sides):
        if side.key in ids[:index]:
            document.report(document.problem(("sides", index, "name"), f'two sides are called "{side.key}"'))
        for ally in side.allies:
            if slug(ally) not in ids:
                document.report(document.problem(("sides", index, "allies"), unknown("side", ally, ids)))
    return tuple(
        Side(
            id=side.key,
            name=side.name,
            allies=tuple(ally for ally in map(slug, side.allies) if ally in ids),
            hopeless=side.hopeless,
            gives_quarter=side.gives_quarter,
        )
        for side in scenario.sides
    )


def _table_rules(
    document: Document,
    scenario: Scenario,
    rules: Ruleset[Any, Any],
    content: Content,
    chosen: Mapping[str, Any],
) -> Schema:
    known = {slug(name): name for name in rules.table_rules.model_fields}
    for name in chosen:
        if slug(name) not in known:
            raise BadInput(unknown(f"{rules.title} table rule", name, list(known)))
    wanted = {known.get(slug(name), name): value for name, value in {**scenario.options, **chosen}.items()}
    return salvaged(document, rules.table_rules, wanted, ("options",), content=content)
