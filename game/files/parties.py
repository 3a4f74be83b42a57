"""Named parties: fighters under one system, kept apart from any scenario."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.core.content import Profile, Schema, slug, unknown
from game.core.ruleset import Ruleset
from game.files.content import rules_of
from game.files.errors import BadFile
from game.files.file_names import file_stem
from game.files.folders import user_folder
from game.files.mods import is_scenario, playable_content
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import FighterEntry, FighterWriter, fighter_entries, without_empty
from game.files.scenario.reader import read_scenario
from game.files.scenario.sides import FighterSpec
from game.files.yaml_reader.documents import Document, read_checked

VERSION = 1

_ANY_MAP = "long-plain"
_OF_A_BATTLE = {"at", "zone", "faces", "hidden", "arrives"}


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


def find_party(name: str) -> Path:
    """A party's file, by its path or by the party's name."""
    if Path(name).is_file():
        return Path(name)
    known = {slug(path.stem): path for path in party_paths()}
    if path := known.get(party_path(name).stem):
        return path
    if Path(name).suffix in (".yaml", ".yml"):
        return Path(name)
    if not known:
        raise BadFile(
            f'unknown party "{name}". There are none in {parties_folder()}; the builder saves them.'
        )
    raise BadFile(unknown("party", name, list(known)))


def read_party(path: Path) -> Party:
    return read_checked(path, party_in)


def party_in(document: Document) -> Party:
    """It is read as one side of a scenario, so that it is held to all that a scenario's fighters are."""
    document.refuse_newer_than(VERSION)
    written, rules = document.validate(PartyFile, document.data), rules_of(document)
    fighters = [each.model_dump(exclude_unset=True, exclude=_OF_A_BATTLE) for each in written.fighters]
    onlooker = {"is": next(iter(playable_content(rules).all(Profile))), "name": "Onlooker"}
    fields = {
        "title": written.party,
        "rules": rules.id,
        "map": _ANY_MAP,
        "content": written.content,
        "sides": [{"name": "party", "fighters": fighters}, {"name": "others", "fighters": [onlooker]}],
    }
    lines = document.lines | {("sides", 0, *place): line for place, line in document.lines.items()}
    setup = read_scenario(Document(document.path, fields, lines, document.minor_faults))
    return Party(written.party, rules, _unplaced(fighter_entries(setup.entrants, "party")))


def write_party(party: Party) -> Path:
    writer = FighterWriter(playable_content(party.rules))
    fighters = [writer.fighter(member) for member in _unplaced(party.fighters)]
    fields = {"version": VERSION, "party": party.name, "rules": party.rules.id, "fighters": fighters}
    write_yaml(path := party_path(party.name), without_empty(fields | {"content": writer.content}))
    return path


def _unplaced(fighters: Sequence[FighterEntry]) -> tuple[FighterEntry, ...]:
    return tuple(replace(member, cell=None) for member in fighters)
