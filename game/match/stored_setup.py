"""A setup as JSON, with its board and content, so that a record needs no other file."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import Field

from game.core.content import Content, Entry, Schema
from game.core.features import Feature
from game.core.map.board import Board
from game.core.map.grid import Cell, HexGrid, SquareGrid, border
from game.core.map.terrain import Terrain
from game.core.setup import Deployment, Opening, Setup
from game.core.sides import Entrant, Side
from game.core.timed_events import TimedEvent
from game.rules import ruleset


class StoredBoard(Schema):
    stagger: tuple[Literal["x", "y"], Literal["odd", "even"]] | None
    """None for squares."""
    metres_per_cell: float
    palette: list[Terrain]
    rows: list[list[int]]
    zones: dict[str, tuple[Cell, ...]]
    borders: list[tuple[Cell, Cell, int]] = Field(default_factory=list)
    """Two neighbours, and the place in the palette of what stands between them."""

    @classmethod
    def of(cls, board: Board) -> StoredBoard:
        kinds = dict.fromkeys([*board.terrain.values(), *board.borders.values()])
        palette = {terrain: index for index, terrain in enumerate(kinds)}
        return cls(
            stagger=(board.grid.axis, board.grid.shifted) if isinstance(board.grid, HexGrid) else None,
            metres_per_cell=board.metres_per_cell,
            palette=list(palette),
            rows=[[palette[board[x, y]] for x in range(board.width)] for y in range(board.height)],
            zones=dict(board.zones),
            borders=[(a, b, palette[wall]) for (a, b), wall in board.borders.items()],
        )

    def restore(self) -> Board:
        terrain = {(x, y): self.palette[i] for y, row in enumerate(self.rows) for x, i in enumerate(row)}
        grid = HexGrid(*self.stagger) if self.stagger else SquareGrid()
        borders = {border(a, b): self.palette[index] for a, b, index in self.borders}
        width, height = len(self.rows[0]), len(self.rows)
        return Board(grid, width, height, terrain, self.metres_per_cell, self.zones, borders)


class StoredSetup(Schema):
    rules: str
    scenario: str
    title: str
    briefing: str
    scenery: str
    assigned: tuple[tuple[str, str], ...] = ()
    round_limit: int
    board: StoredBoard
    content: dict[str, list[dict[str, Any]]]
    sides: tuple[Side, ...]
    entrants: list[dict[str, Any]]
    features: tuple[Feature, ...]
    happenings: tuple[TimedEvent, ...] = ()
    opening: Opening | None = None
    standoff: bool = False
    deployment: Deployment = Deployment.OFF
    table_rules: dict[str, Any]
    situation: dict[str, Any]

    @classmethod
    def of(cls, setup: Setup) -> StoredSetup:
        return cls(
            rules=setup.rules.id,
            scenario=setup.scenario,
            title=setup.title,
            briefing=setup.briefing,
            scenery=setup.scenery,
            assigned=setup.assigned,
            round_limit=setup.round_limit,
            board=StoredBoard.of(setup.board),
            content={
                name: [entry.model_dump(mode="json", exclude_unset=True) for entry in section.values()]
                for name, section in setup.content.sections.items()
            },
            sides=setup.sides,
            entrants=[entrant.model_dump(mode="json") for entrant in setup.entrants],
            features=setup.features,
            happenings=setup.timed_events,
            opening=setup.opening,
            standoff=setup.standoff,
            deployment=setup.deployment,
            table_rules=setup.table_rules.model_dump(mode="json"),
            situation=setup.situation.model_dump(mode="json"),
        )

    def restore(self) -> Setup:
        rules = ruleset(self.rules)
        sections: dict[str, dict[str, Entry]] = {}
        content = Content(sections)
        for kind in rules.sections:
            section = sections[kind.section] = {}
            for stored in self.content.get(kind.section, []):
                entry = kind.model_validate(stored, context=content, extra="ignore")
                section[entry.id] = entry
            for name in kind.needed:
                if name not in section:
                    raise ValueError(f'it lacks the {kind.noun} "{name}"')
        return Setup(
            rules=rules,
            content=content,
            board=self.board.restore(),
            sides=self.sides,
            entrants=tuple(
                Entrant.model_validate(entrant, context=content, extra="ignore") for entrant in self.entrants
            ),
            table_rules=rules.table_rules.model_validate(self.table_rules, context=content, extra="ignore"),
            situation=rules.situation.model_validate(self.situation, context=content, extra="ignore"),
            features=self.features,
            timed_events=self.happenings,
            opening=self.opening,
            standoff=self.standoff,
            deployment=self.deployment,
            round_limit=self.round_limit,
            scenario=self.scenario,
            title=self.title,
            briefing=self.briefing,
            scenery=self.scenery,
            assigned=self.assigned,
        )
