"""The sides of a scenario file, turned into named and placed entrants."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from game.core.content import Content, Profile, Schema, Typed, nearest, normalized, slug, unknown
from game.core.map.board import Board
from game.core.map.deployment import find_place, joined_zones, middle, rallying_points
from game.core.map.grid import Cell, SquareGrid
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.core.sides import MOST_FIGHTERS, Alarm, Entrant, Post, mount_entrant
from game.core.start import enlist
from game.core.vocabulary import ROUNDS, Shape, Vocabulary
from game.files.brushes import board_from_diagram
from game.files.errors import BadFile
from game.files.scenario.guessed_walls import nearest_free, only_guesses_bar
from game.files.scenario.numbering import numbered, numbered_as_seen
from game.files.scenario.sheets import WrittenSheet
from game.files.yaml_reader.documents import Document, Place
from game.files.yaml_reader.figures import NUMBER_WORDS, read_figure

OWN_CONTENT = {
    f"content.{section}": section
    for section in ("weapons", "armor", "shields", "spells", "castings", "abilities", "potions", "bodies")
}
"""Sections that people put at the top of a scenario or a party."""

_ROOM = 48
_COUNT_FIRST = re.compile(
    rf"(?P<count>[1-9][0-9]{{0,5}}|an?|{'|'.join(NUMBER_WORDS[1:])})(?: ?[x×])? +(?P<kind>\S.*)",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(?P<kind>.*\S) +(?:\(?[x×] ?|\()(?P<count>[1-9][0-9]{0,5})\)?", re.IGNORECASE)
_Zones = Annotated[bool | list[str] | str | None, Shape("true, false, or the names of zones", "[west]")]


class Placement(Schema):
    """How a fighter enters one battle."""

    vocabulary = Vocabulary(
        {
            "at": "position, cell",
            "faces": "facing",
            "hidden": "hiding",
            "arrives": "arrival, enters",
            "alarm": "on alarm, on the alarm, on an alarm, at the alarm, when the alarm is raised",
        }
    )

    at: Cell | None = None
    zone: str = ""
    """Where it starts, if not with its side."""
    faces: Cell | None = None
    """A cell to look toward, if not the enemy."""
    deploy: _Zones = None
    """Where its player may place it, or whether at all, if not as for its side."""
    hidden: bool = False
    """Foes do not know of it at first."""
    arrives: Annotated[int, Field(ge=0, le=1000), ROUNDS] | Literal["alarm"] = 0
    """The round at whose start it joins, or `alarm` to join when its side's alarm is raised."""
    post: Post | None = None
    """Its part in the computer's plan, if that is not to choose."""
    guards: str = ""
    """The name of the friend whom it guards."""


class FighterSpec(Placement):
    """Fields of a character sheet may stand among its own, as if under `with`."""

    vocabulary = Vocabulary(
        {"is": "like, type, kind, based on", "count": "number, amount, quantity", "rides": "mount"},
        rest="with",
    )

    profile: Annotated[str, Shape("the id of a fighter", "wolf")] = Field(alias="is")
    """The id of a fighter in the system's content. A whole sheet needs none."""
    name: str = ""
    count: Annotated[int, Field(ge=1)] = 1
    rides: str = ""
    """The id of the fighter that is its mount."""
    changes: dict[str, Any] = Field(alias="with", default_factory=dict)
    """Fields of its profile that differ."""
    wear: dict[str, Any] | None = None
    """The wounds, fatigue and spent supplies that it starts with."""
    mount_wear: dict[str, Any] | None = None

    @classmethod
    def from_pair(cls, key: str, value: Any) -> dict[str, Any] | None:
        if isinstance(value, int | str):
            return {"name": key, "is": value} if isinstance(value, str) else {"is": key, "count": value}
        return super().from_pair(key, value)

    @classmethod
    def complete(cls, typed: Typed) -> None:
        if typed.fields.get("with"):
            typed.fields.setdefault("is", "")


class SideSpec(Schema):
    vocabulary = Vocabulary(
        {"fighters": "units, troops, creatures, characters", "objective": "goal", "allies": "ally"},
        advice={
            "ambush, surprise, surprised, treachery": 'It goes under "situation", at the top of the file, '
            'as in "situation: {ambush: Raiders}" for Mythras.',
            "hidden, arrives, at": 'Each fighter has its own, as in "{is: wolf, hidden: true}".',
        },
    )

    name: str
    id: str = ""
    zone: str = ""
    deploy: _Zones = None
    """The zones in which its player may place its fighters, or false to keep them where they are."""
    heroes: bool = False
    allies: tuple[str, ...] = ()
    objective: Annotated[dict[str, Any] | str, Shape("a kind, or its fields", "survive")] = "defeat"
    """A kind, or its fields."""
    bonus: tuple[Annotated[dict[str, Any] | str, Shape("a kind, or its fields", "protect")], ...] = ()
    """Aims beside the objective, which count only with a victory."""
    hopeless: str = ""
    """Why it cannot win by force, in words for its player."""
    gives_quarter: bool = True
    """If false, nobody can surrender to it, and it kills the helpless whom it is left with."""
    alarm: Alarm = Alarm()
    fighters: list[FighterSpec] = Field(default_factory=list)
    party: str = ""
    """A party that joins its `fighters`: the name of a kept one, or a path from this file's folder."""
    members: dict[str, Placement] = Field(default_factory=dict)
    """How members of that party enter the battle, by their names."""

    @classmethod
    def from_pair(cls, key: str, value: Any) -> dict[str, Any] | None:
        return super().from_pair(key, {"fighters": value} if isinstance(value, list | str) else value)

    @property
    def key(self) -> str:
        return slug(self.id or self.name)


_Specs = Sequence[tuple[SideSpec, FighterSpec, Place]]
"""One for each fighter, so a spec with a `count` comes that many times."""


def open_ground() -> Board:
    """Where fighters are tried without a map. It has room for the most of them, of the largest size."""
    return board_from_diagram(["." * _ROOM] * _ROOM, SquareGrid())


def read_entrants(
    document: Document,
    sides: Sequence[SideSpec],
    rules: Ruleset[Any, Any],
    content: Content,
    board: Board,
    guessed: Collection[Cell] = (),
    *,
    other_map: bool,
) -> tuple[tuple[Entrant, ...], Content]:
    """The entrants, and the content with their own profiles added.

    `other_map` ignores the places given, and whoever is placed on a `guessed` wall steps off it.
    """
    specs = _each_fighter(document, sides)
    profiles = _profiles(document, specs, rules, content)
    given = [spec.name or profile.name for (_, spec, _), profile in zip(specs, profiles, strict=True)]
    ids = numbered([slug(name) or "fighter" for name in numbered(given)], "-")
    names = numbered_as_seen(given, [bool(spec.hidden or spec.arrives) for _, spec, _ in specs])
    mounts = [_mount_profile(document, spec, place, content) for _, spec, place in specs]
    sizes = [(mount or profile).cells for mount, profile in zip(mounts, profiles, strict=True)]
    cells = _places(document, sides, specs, sizes, board, guessed, other_map)
    entrants = []
    for (side, spec, place), profile, name, key, cell in zip(specs, profiles, names, ids, cells, strict=True):
        others = [c for (other, _, _), c in zip(specs, cells, strict=True) if other is not side]
        toward = spec.faces if spec.faces and not other_map else middle(others or [cell])
        deploy, where = (side.deploy, place[:2]) if spec.deploy is None else (spec.deploy, place)
        zones = _named_zones(document, deploy, (*where, "deploy"), board) if not other_map else ()
        entrants.append(
            Entrant(
                id=key,
                name=name,
                side=side.key,
                profile=profile,
                cell=cell,
                facing=board.grid.direction(cell, toward),
                hero=side.heroes,
                hidden=spec.hidden,
                arrives=side.alarm.delay if spec.arrives == "alarm" else spec.arrives,
                on_alarm=spec.arrives == "alarm",
                deploys=None if deploy is None else bool(deploy),
                zones=zones or _starting_zone(sides, side, spec, cell, board),
                post=spec.post or (Post.GUARD if spec.guards else None),
                guards=_ward(document, spec, place, friends=_camp(side, specs, ids)),
                wear=spec.wear,
            )
        )
    riders = zip(entrants, mounts, specs, strict=True)
    entrants += [
        mount_entrant(rider, mount, spec.mount_wear) for rider, mount, (_, spec, _) in riders if mount
    ]
    return tuple(entrants), content.plus(*profiles)


def _camp(side: SideSpec, specs: _Specs, ids: Sequence[str]) -> Iterator[str]:
    for (other, _, _), key in zip(specs, ids, strict=True):
        if other is side or other.key in map(slug, side.allies) or side.key in map(slug, other.allies):
            yield key


def _ward(document: Document, spec: FighterSpec, place: Place, friends: Iterable[str]) -> str | None:
    if spec.guards and slug(spec.guards) not in (known := list(friends)):
        document.report(document.problem((*place, "guards"), unknown("friend", spec.guards, known)))
    return slug(spec.guards) or None


def _named_zones(
    document: Document, deploy: bool | list[str] | str | None, place: Place, board: Board
) -> tuple[str, ...]:
    names = [deploy] if isinstance(deploy, str) else deploy if isinstance(deploy, list) else []
    for name in names:
        if slug(name) not in board.zones:
            document.report(document.problem(place, unknown("zone", name, list(board.zones))))
    return tuple(map(slug, names))


def _starting_zone(
    sides: Sequence[SideSpec], side: SideSpec, spec: FighterSpec, cell: Cell, board: Board
) -> tuple[str, ...]:
    """Its own or its side's, named or taken from the map in order, if it does start there."""
    in_order = list(board.zones)[sides.index(side)] if len(board.zones) >= len(sides) and not spec.at else ""
    name = slug(spec.zone or side.zone) or in_order
    return (name,) if cell in board.zones.get(name, ()) else ()


def with_counts(specs: Sequence[FighterSpec], content: Content) -> list[FighterSpec]:
    """Reads "3 goblins" and "goblin x3", unless there is a fighter of just that name."""
    counted = []
    for spec in specs:
        found = _COUNT_FIRST.fullmatch(spec.profile) or _COUNT_LAST.fullmatch(spec.profile)
        if found and spec.count == 1 and not content.find(Profile, spec.profile):
            figure = read_figure(found["count"])
            counted.append(
                spec.model_copy(
                    update={"profile": found["kind"], "count": int(figure.value) if figure else 1}
                )
            )
        else:
            counted.append(spec)
    return counted


def _each_fighter(document: Document, sides: Sequence[SideSpec]) -> _Specs:
    if (total := sum(spec.count for side in sides for spec in side.fighters)) > MOST_FIGHTERS:
        raise document.problem(("sides",), f"{total:,} fighters is past the limit of {MOST_FIGHTERS}")
    return [
        (side, spec, ("sides", i, "fighters", j))
        for i, side in enumerate(sides)
        for j, spec in enumerate(side.fighters)
        for _ in range(spec.count)
    ]


def _mount_profile(document: Document, spec: FighterSpec, place: Place, content: Content) -> Profile | None:
    try:
        return content.get(Profile, spec.rides) if spec.rides else None
    except ValueError as error:
        document.report(document.problem((*place, "rides"), str(error)))
        document.give_up((*place, "mount_wear"))
        return next(iter(content.all(Profile).values()))


def with_wear(document: Document, sides: Sequence[SideSpec], setup: Setup) -> Setup:
    """Refuse wear that its fighter cannot have, and give the rest in the spelling that a battle reads."""
    specs = [(spec, place) for _, spec, place in _each_fighter(document, sides)]
    places: list[Place] = [(*place, "wear") for _, place in specs]
    places += [(*place, "mount_wear") for spec, place in specs if spec.rides]
    entrants = list(setup.entrants)
    for index, (entrant, place) in enumerate(zip(setup.entrants, places, strict=True)):
        if entrant.wear:
            about = f'fighter "{entrant.name}"'
            with document.blaming(place, about):
                wear = document.validate(setup.rules.wear, entrant.wear, place, about, setup.content)
                wear.weigh_on(enlist(setup, entrant))
                spelled = wear.model_dump(mode="json", exclude_unset=True)
                entrants[index] = entrant.model_copy(update={"wear": spelled})
    return replace(setup, entrants=tuple(entrants))


def _profiles(document: Document, specs: _Specs, rules: Ruleset[Any, Any], content: Content) -> list[Profile]:
    """Another stands in for one that is reported, so that reading can go on."""
    kind = next(kind for kind in rules.sections if issubclass(kind, Profile))
    known, sheets, profiles = content.all(kind), dict[Place, Profile](), []
    for number, (_, spec, place) in enumerate(specs, 1):
        sheet = WrittenSheet(document, place, kind, spec.name, spec.changes)
        try:
            if spec.profile or not spec.changes:
                profiles.append(sheet.variant_of(spec.profile, content, number))
                continue
            if place not in sheets:
                sheets[place] = sheet.whole(content.plus(*sheets.values()))
            profiles.append(sheets[place])
        except BadFile as fault:
            document.report(fault)
            document.give_up((*place, "wear"))
            meant = nearest(spec.profile, list(known)) or ""
            document.unread |= {normalized(meant)} - {normalized(spec.profile)}
            stand_in = known.get(meant) or next(iter(known.values()))
            profiles.append(stand_in.model_copy(update={"name": spec.profile or stand_in.name}))
    return profiles


def _places(
    document: Document,
    sides: Sequence[SideSpec],
    specs: _Specs,
    sizes: Sequence[int],
    board: Board,
    guessed: Collection[Cell],
    other_map: bool,
) -> list[Cell]:
    cells: dict[int, Cell] = {}
    taken: set[Cell] = set()
    homes: dict[str, Sequence[Cell]] = {}
    walled = [
        only_guesses_bar(board, board.footprint(spec.at, size) if spec.at and not other_map else (), guessed)
        for (_, spec, _), size in zip(specs, sizes, strict=True)
    ]
    # Those with a place of their own take it before the others fill the zones.
    for index in sorted(range(len(specs)), key=lambda i: (other_map or specs[i][1].at is None, walled[i])):
        (side, spec, place), size = specs[index], sizes[index]
        about = f'fighter "{spec.name or spec.profile}"'
        try:
            if spec.at and walled[index]:
                cell = nearest_free(board, spec.at, size, taken)
                document.note(
                    place, f"{about}: the map seems to be solid at {spec.at}, so it starts at {cell}"
                )
            elif spec.at and not other_map and spec.count == 1:
                cell = _checked(board, spec.at, size, taken)
            elif spec.at and not other_map:
                cell = find_place(board, [_checked(board, spec.at, size, set())], size, taken)
            elif (zone := spec.zone or side.zone) and not other_map:
                if slug(zone) not in board.zones:
                    raise ValueError(unknown("zone", zone, list(board.zones)))
                cell = find_place(board, board.zones[slug(zone)], size, taken)
            else:
                homes = homes or _homes(board, sides, other_map)
                cell = find_place(board, homes[side.key], size, taken)
        except ValueError as error:
            document.report(document.problem((*place, "at" if spec.at else "zone"), f"{about}: {error}"))
            cells[index] = next(iter(cells.values()), None) or next(filter(board.fits, board.terrain), (0, 0))
            continue
        cells[index] = cell
        taken.update(board.footprint(cell, size))
    return [cells[index] for index in range(len(specs))]


def _checked(board: Board, cell: Cell, size: int, taken: set[Cell]) -> Cell:
    for part in board.footprint(cell, size):
        if part not in board:
            raise ValueError(f"{part} is off the map, which is {board.width} by {board.height} cells")
        if board[part].blocks_movement:
            raise ValueError(f"nobody can stand at {part}: it is {board[part].name}")
        if part in taken:
            raise ValueError(f"someone else already stands at {part}")
    return cell


def _homes(board: Board, sides: Sequence[SideSpec], other_map: bool) -> dict[str, Sequence[Cell]]:
    """Where sides start when the scenario does not say: the map's first zones, or else well apart."""
    zones: list[Sequence[Cell]] = joined_zones(board, len(sides)) if other_map else list(board.zones.values())
    if len(zones) < len(sides):
        zones = [[cell] for cell in rallying_points(board, len(sides))]
    return {side.key: zone for side, zone in zip(sides, zones, strict=False)}
