"""The objectives of a scenario file: names become ids, and whatever is left out is filled in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from game.core.content import Schema, field_in, slug, unknown
from game.core.features import Feature, FeatureKind
from game.core.map.deployment import find_place, middle
from game.core.map.grid import Cell
from game.core.map.paths import explore
from game.core.objectives import KINDS, AnyKind, Defeat, Placed
from game.core.setup import Setup
from game.core.sides import Entrant, Side
from game.files.scenario.features import STRENGTHS, fighters_named, zone_cells
from game.files.scenario.sides import SideSpec
from game.files.yaml_reader.documents import Document, Place
from game.files.yaml_reader.messages import as_yaml

_Aim = TypeVar("_Aim", bound=Schema)

_NEEDS_NO_MAP = ("defeat", "assassinate", "survive")
_USUAL_ROUNDS = 6
_EXIT_RADIUS = 2
_WORDING = {
    "assassinate": "Bring down {target}",
    "kidnap": "Carry off {target} alive",
    "conquer": "Take the marked ground",
    "cut-supply": "Stop the carriers",
    "defend": "Hold the marked ground",
    "destroy": "Destroy {target}",
    "escape": "Get {count} to the way out",
    "escort": "See {target} to the way out",
    "steal": "Steal {target}",
    "survive": "Hold out",
}


def with_objectives(document: Document, specs: Sequence[SideSpec], setup: Setup, *, other_map: bool) -> Setup:
    """The setup with each side's objective. On another map, one that needs its own map becomes defeat."""
    for index, spec in enumerate(specs):
        place: Place = ("sides", index, "objective")
        side = setup.sides[index]
        with document.blaming(place, f"objective of {side.name}"):
            written = as_written(document, spec.objective, place)
            if other_map and written.kind not in _NEEDS_NO_MAP:
                note = (
                    f'The objective "{written.kind}" needs its own map, so {side.name} must defeat the enemy.'
                )
                setup = replace(setup, assumptions=(*setup.assumptions, note))
            else:
                setup = _ObjectiveBuilder(setup, side, written).completed()
    return setup


def as_written(document: Document, written: str | dict[str, Any], place: Place) -> AnyKind:
    return of_kind(document, written, place, KINDS, "objective", usual="defeat")


def of_kind(
    document: Document,
    written: str | dict[str, Any],
    place: Place,
    kinds: Mapping[str, type[_Aim]],
    noun: str,
    usual: str = "",
) -> _Aim:
    """An objective or a bonus goal, from its kind alone or from its fields."""
    fields = {"kind": written} if isinstance(written, str) else dict(written)
    kind = as_yaml(fields.pop(field_in(fields, "kind") or field_in(fields, "type") or "", usual))
    if slug(kind) not in kinds:
        raise document.problem((*place, "kind"), unknown(noun, kind, list(kinds)))
    aim: _Aim = document.validate(kinds[slug(kind)], {**fields, "kind": slug(kind)}, place, kind)
    return aim


class _ObjectiveBuilder:
    """Completes one side's objective, adding to the setup any zone or object that it lacks."""

    def __init__(self, setup: Setup, side: Side, written: AnyKind) -> None:
        self.setup, self.side, self.written, self.kind = setup, side, written, written.kind
        on_foot = [each for each in setup.entrants if not each.carrying]
        self.own = [each for each in on_foot if each.side == side.id]
        self.enemies = [each for each in on_foot if each.side not in setup.camps[side.id]]

    def completed(self) -> Setup:
        fields: dict[str, Any] = dict(self.written) | {"rounds": self._rounds()}
        targets: Sequence[Entrant | Feature] = ()
        if "target" in fields:
            several = isinstance(fields["target"], tuple)
            targets = self._targets(fields["target"] if several else [fields["target"]])
            if len(targets) > 1 and not several:
                raise ValueError(f'"{fields["target"]}" names {len(targets)}, and {self.kind} takes one')
            fields["target"] = tuple(each.id for each in targets) if several else targets[0].id
        if "count" in fields:
            fields["count"] = _count(fields["count"], len(targets or self.own))
        if isinstance(self.written, Placed):
            fields["zone"] = self._zone(self.written.zone, targets)
        if not fields["text"]:
            names = (f"the {each.title}" if isinstance(each, Feature) else each.name for each in targets)
            wording = _WORDING.get(self.kind, Defeat().text)
            fields["text"] = wording.format(
                target=" and ".join(dict.fromkeys(names)), count=fields.get("count")
            )
        side = self.side.model_copy(update={"objective": type(self.written)(**fields)})
        return replace(self.setup, sides=tuple(side if s is self.side else s for s in self.setup.sides))

    def _rounds(self) -> int | None:
        rounds, limit = self.written.rounds, self.setup.round_limit
        if rounds and rounds > limit:
            raise ValueError(f"{rounds} rounds is past the round limit of {limit}")
        if rounds or self.kind not in ("survive", "defend", "destroy"):
            return rounds
        camp = self.setup.camps[self.side.id]
        help_due = max(
            (e.arrives for e in self.setup.entrants if e.side in camp and not e.on_alarm), default=0
        )
        return min(limit, help_due if self.kind == "survive" and help_due else _USUAL_ROUNDS)

    def _targets(self, written: Sequence[str]) -> Sequence[Entrant | Feature]:
        if names := [name for name in written if name]:
            return list({each.id: each for name in names for each in self._named(name)}.values())
        if self.kind in ("steal", "destroy"):
            return self._objects()[: 1 if self.kind == "steal" else None] or [self._new_object()]
        if self.kind == "escort":
            return self.own[:1]
        if not self.enemies:
            raise ValueError("it has no enemy")
        return self.enemies[: (len(self.enemies) + 1) // 2 if self.kind == "cut-supply" else 1]

    def _named(self, name: str) -> Sequence[Entrant | Feature]:
        objects = self._objects()
        if found := [each for each in objects if slug(name) in (each.id, slug(each.title))]:
            return found
        if self.kind in ("steal", "destroy"):
            noun = "prize" if self.kind == "steal" else "breakable feature"
            raise ValueError(unknown(noun, name, [slug(each.title) for each in objects]))
        fighters = fighters_named(name, self.setup.entrants)
        for fighter in fighters:
            if (fighter.side in self.setup.camps[self.side.id]) != (self.kind == "escort"):
                raise ValueError(f"{fighter.name} is {'an enemy' if self.kind == 'escort' else 'no enemy'}")
        return fighters

    def _objects(self) -> list[Feature]:
        """Those that this kind of objective could be about."""
        if self.kind == "destroy":
            breakable = [each for each in self.setup.features if each.strength]
            grand = [each for each in breakable if each.kind in (FeatureKind.IDOL, FeatureKind.ENGINE)]
            return breakable if getattr(self.written, "target", ()) else grand
        prizes = [each for each in self.setup.features if each.kind is FeatureKind.PRIZE]
        return prizes if self.kind in ("steal", "escort") else []

    def _new_object(self) -> Feature:
        """A prize or an idol, in the midst of the enemy."""
        setup, kind = self.setup, FeatureKind.PRIZE if self.kind == "steal" else FeatureKind.IDOL
        taken = {cell for e in setup.entrants for cell in setup.board.footprint(e.cell, e.profile.cells)}
        taken.update(each.cell for each in setup.features)
        cell = find_place(setup.board, [middle([e.cell for e in self.enemies or self.own])], 1, taken)
        made = Feature(
            id=f"{kind}-{len(setup.features) + 1}", kind=kind, cell=cell, strength=STRENGTHS.get(kind, 0)
        )
        self.setup = replace(setup, features=(*setup.features, made))
        return made

    def _zone(self, name: str, targets: Sequence[Entrant | Feature]) -> str:
        """The objective gets a zone of its own, which holds only ground that someone can stand on."""
        board = self.setup.board
        cells = zone_cells(board, name) if name else self._usual_ground(targets)
        goers = targets if self.kind == "cut-supply" else self.own
        if self.kind != "defend" and not set(cells) & set(self._walks(goers)):
            raise ValueError(f'nobody can walk from where they start to the zone "{name}"')
        key = f"objective-of-{self.side.id}"
        self.setup = replace(self.setup, board=replace(board, zones={**board.zones, key: cells}))
        return key

    def _usual_ground(self, targets: Sequence[Entrant | Feature]) -> tuple[Cell, ...]:
        """Ground to hold is where its holders start. Loot goes home, and travellers cross the map."""
        board = self.setup.board
        if self.kind in ("conquer", "defend"):
            holders = self.enemies if self.kind == "conquer" and self.enemies else self.own
            return tuple(explore(board, [middle([each.cell for each in holders])], 1).costs)
        reached = self._walks(targets if self.kind == "cut-supply" else self.own)
        edges = [cell for cell in reached if board.on_edge(cell)] or reached
        if self.kind in ("steal", "kidnap"):
            way_out = edges[0]
        else:
            beyond = self._walks(self.own if self.kind == "cut-supply" else self.enemies or self.own)
            order = {cell: rank for rank, cell in enumerate(beyond)}
            lead = {cell: rank - order.get(cell, 0) for rank, cell in enumerate(reached)}
            way_out = max(edges, key=lead.__getitem__)
        return tuple(cell for cell in edges if board.grid.distance(cell, way_out) <= _EXIT_RADIUS)

    def _walks(self, walkers: Sequence[Entrant | Feature]) -> list[Cell]:
        """Wherever they could walk, nearest first, with every door open."""
        board = self.setup.board
        return list(explore(board, [each.cell for each in walkers], 100 * len(board.terrain)).costs)


def _count(wanted: int | None, out_of: int) -> int:
    """More than half, unless the file says."""
    if wanted and wanted > out_of:
        raise ValueError(f"count is {wanted}, but there are only {out_of}")
    return wanted or out_of // 2 + 1
