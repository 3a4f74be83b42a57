"""Named parties: fighters under one system, kept apart from any scenario."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.core.content import Schema, slug, unknown
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.core.sides import Side
from game.core.vocabulary import Vocabulary
from game.files.content import System, own_content, rules_of
from game.files.errors import BadFile
from game.files.file_names import file_stem
from game.files.folders import user_folder
from game.files.mods import is_scenario, playable_content
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import FighterEntry, FighterWriter, fighter_entries, without_empty
from game.files.scenario.numbering import numbered
from game.files.scenario.sides import (
    OWN_CONTENT,
    FighterSpec,
    Placement,
    SideSpec,
    open_ground,
    read_entrants,
    with_counts,
    with_wear,
)
from game.files.yaml_reader.documents import Document, read_checked, read_unchecked
from game.files.yaml_reader.salvage import salvaged

VERSION = 1

_UNPLACED = dict(Placement())


class PartyFile(Schema):
    vocabulary = Vocabulary(
        {"party": "party name", "rules": "system", "fighters": "members, characters", **OWN_CONTENT},
        idle="title",
    )

    version: int = 1
    party: str
    """Its name."""
    rules: System
    content: dict[str, Any] = Field(default_factory=dict)
    """Character sheets and weapons of its own."""
    fighters: Annotated[list[FighterSpec], Field(min_length=1)]


class _PartialParty(PartyFile):
    """What is valid in a party that is not."""

    party: str = ""
    rules: str = ""
    fighters: list[FighterSpec] = Field(default_factory=list)


@dataclass(frozen=True)
class Party:
    name: str
    rules: Ruleset[Any, Any]
    fighters: tuple[FighterEntry, ...]
    notes: tuple[str, ...] = ()
    """What in its file plays no part, or had to be assumed."""

    @property
    def names(self) -> list[str]:
        return numbered([member.name or member.profile.name for member in self.fighters])


def parties_folder() -> Path:
    return user_folder() / "parties"


def party_path(name: str) -> Path:
    """The file in the user's folder that has that party, or else would have it."""
    usual = parties_folder() / f"{file_stem(name, 'party')}.yaml"
    others = () if usual.exists() or not slug(name) else party_paths()
    return next((path for path in others if slug(_name_in(path)) == slug(name)), usual)


def party_paths() -> list[Path]:
    return sorted(parties_folder().glob("[!.]*.y*ml"))


def find_party(name: str, folder: Path = Path()) -> Path:
    """A party's file, by its path from `folder` or by the party's name."""
    if (given := folder / name.replace("\\", "/")).is_file():
        return given
    known = {slug(path.stem): path for path in party_paths()}
    if path := known.get(slug(name)) or known.get(slug(party_path(name).stem)):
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
    if is_scenario(document):
        raise document.problem(
            (), 'this is a scenario, not a party, which has "party", "rules" and "fighters"'
        )
    with document.gathering():
        if document.has("party") and not str(document.get("party") or "").strip():
            cause = 'the party has no name. Write it as in "party: Tuesday night".'
            document.report(document.problem(("party",), cause))
            document.give_up(("party",))
        written = salvaged(document, PartyFile, document.data, lenient=_PartialParty)
        if not written.rules:
            document.give_up(("rules",))
        party = _party(document, written, rules_of(document))
    return replace(party, notes=tuple(document.notes))


def _party(document: Document, written: PartyFile, rules: Ruleset[Any, Any]) -> Party:
    document.move(("sides", 0), ())
    content = own_content(document, rules, playable_content(rules), written.content)
    members = [each.model_copy(update=_UNPLACED) for each in written.fighters]
    sides = [SideSpec.model_construct(name="party", fighters=with_counts(members, content))]
    board = open_ground()
    board = replace(board, zones={"party": ((board.width // 2, board.height // 2),)})
    entrants, content = read_entrants(document, sides, rules, content, board, other_map=False)
    alone = (Side(id="party", name=written.party),)
    setup = Setup(rules, content, board, alone, entrants, rules.table_rules(), rules.situation())
    entrants = with_wear(document, sides, setup).entrants
    return Party(written.party, rules, tuple(each.unplaced for each in fighter_entries(entrants, "party")))


def write_party(party: Party) -> Path:
    writer = FighterWriter(playable_content(party.rules))
    fighters = [writer.fighter(member.unplaced) for member in party.fighters]
    fields = {"version": VERSION, "party": party.name, "rules": party.rules.id, "fighters": fighters}
    write_yaml(path := party_path(party.name), without_empty(fields | {"content": writer.content}))
    return path
