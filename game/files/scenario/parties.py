"""Named parties: fighters under one system, kept apart from any scenario."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.core.content import Schema, slug, unknown
from game.core.map.grid import SquareGrid
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.core.sides import Side
from game.files.brushes import board_from_diagram
from game.files.content import read_entries, rules_of
from game.files.errors import BadFile, faults_of
from game.files.file_names import file_stem
from game.files.folders import user_folder
from game.files.mods import is_scenario, playable_content
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import FighterEntry, FighterWriter, fighter_entries, without_empty
from game.files.scenario.sides import (
    FighterSpec,
    Placement,
    SideSpec,
    check_profiles,
    check_wear,
    numbered,
    read_entrants,
)
from game.files.yaml_reader.documents import Document, read_checked, read_unchecked

VERSION = 1

_ROOM = 48
"""Cells across the ground on which a party is tried: enough for the most fighters of the largest size."""
_UNPLACED = dict(Placement())


class PartyFile(Schema):
    version: int = 1
    party: str
    """Its name."""
    rules: str
    content: dict[str, Any] = Field(default_factory=dict)
    """Character sheets and weapons of its own."""
    fighters: Annotated[list[FighterSpec], Field(min_length=1)]


@dataclass(frozen=True)
class Party:
    name: str
    rules: Ruleset[Any, Any]
    fighters: tuple[FighterEntry, ...]

    @property
    def names(self) -> list[str]:
        return numbered([member.name or member.profile.name for member in self.fighters])


def parties_folder() -> Path:
    return user_folder() / "parties"


def party_path(name: str) -> Path:
    return parties_folder() / f"{file_stem(name, 'party')}.yaml"


def party_paths() -> list[Path]:
    return sorted(parties_folder().glob("[!.]*.y*ml"))


def is_party(document: Document) -> bool:
    """A content file has its fighters by id, and a scenario has them under its sides."""
    listed = isinstance(document.get("fighters"), list) and not is_scenario(document)
    return document.get("party") is not None or (listed and document.get("name") is not None)


def find_party(name: str, folder: Path = Path()) -> Path:
    """A party's file, by its path from `folder` or by the party's name."""
    if (given := folder / name.replace("\\", "/")).is_file():
        return given
    known = {slug(path.stem): path for path in party_paths()}
    if path := known.get(party_path(name).stem):
        return path
    if path := next((path for path in known.values() if slug(_name_in(path)) == slug(name)), None):
        return path
    if Path(name).suffix in (".yaml", ".yml"):
        return given
    if not known:
        raise BadFile(
            f'unknown party "{name}". There are none in {parties_folder()}; the builder saves them.'
        )
    raise BadFile(unknown("party", name, list(known)))


def _name_in(path: Path) -> str:
    try:
        return str(read_unchecked(path).get("party") or "")
    except BadFile:
        return ""


def party_reference(path: Path) -> str:
    """The reverse of `find_party`, for a scenario in any folder to keep."""
    return slug(path.stem) if path.resolve().parent == parties_folder().resolve() else str(path.resolve())


def read_party(path: Path) -> Party:
    return read_checked(path, party_in)


def kept_parties() -> dict[Path, Party | BadFile]:
    """Those in the user's folder, or why each cannot be read."""
    parties: dict[Path, Party | BadFile] = {}
    for path in party_paths():
        try:
            parties[path] = read_party(path)
        except BadFile as problem:
            parties[path] = problem
    return parties


def party_in(document: Document) -> Party:
    """It is read as one side of a scenario, so that it is held to all that a scenario's fighters are."""
    document.refuse_newer_than(VERSION)
    written, rules = document.validate(PartyFile, document.data), rules_of(document)
    lines = document.lines | {("sides", 0, *place): line for place, line in document.lines.items()}
    document = replace(document, lines=lines)
    sides = [
        SideSpec(name="party", fighters=[each.model_copy(update=_UNPLACED) for each in written.fighters])
    ]
    parsed = read_entries(rules, playable_content(rules), [(document, ("content",), written.content)])
    if faults := [
        *parsed.faults,
        *faults_of(partial(check_profiles, document, sides, rules, parsed.content)),
    ]:
        raise parsed.first_causes(faults)
    board = board_from_diagram(["." * _ROOM] * _ROOM, SquareGrid())
    board = replace(board, zones={"party": ((_ROOM // 2, _ROOM // 2),)})
    entrants, content = read_entrants(document, sides, rules, parsed.content, board, other_map=False)
    alone = (Side(id="party", name=written.party),)
    setup = Setup(rules, content, board, alone, entrants, rules.table_rules(), rules.situation())
    check_wear(document, sides, setup)
    return Party(written.party, rules, tuple(each.unplaced for each in fighter_entries(entrants, "party")))


def write_party(party: Party) -> Path:
    writer = FighterWriter(playable_content(party.rules))
    fighters = [writer.fighter(member.unplaced) for member in party.fighters]
    fields = {"version": VERSION, "party": party.name, "rules": party.rules.id, "fighters": fighters}
    write_yaml(path := party_path(party.name), without_empty(fields | {"content": writer.content}))
    return path
