"""A scenario file back in the builder, whole."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.core.content import Entry, Schema, slug
from game.core.objectives import BONUS_KINDS
from game.core.setup import Setup
from game.files.mods import playable_content
from game.files.scenario.fighters import entries_in, fighter_entries
from game.files.scenario.objectives import as_written, of_kind
from game.files.scenario.parties import find_party, party_reference, read_party
from game.files.scenario.reader import Scenario, read_scenario
from game.files.scenario.sides import Placement, SideSpec, with_counts
from game.files.yaml_reader.documents import Document, read_checked
from game.skirmish.draft import Draft, Team

HELD_BY_A_DRAFT = {each.name for each in fields(Draft)} | {"version", "sides"}
HELD_BY_A_TEAM = {each.name for each in fields(Team)} | {"allies", "members"}
"""The fields of a scenario and of a side that are not among their `terms`."""


def read_draft(path: Path) -> Draft:
    return read_checked(path, _draft_in)


def _draft_in(document: Document) -> Draft:
    setup, written = read_scenario(document), document.validate(Scenario, document.data)
    draft = Draft(
        rules=setup.rules,
        map=setup.scenery,
        teams=tuple(_team(document, setup, index, side) for index, side in enumerate(written.sides)),
        title=setup.title,
        briefing=setup.briefing,
        situation=_stated(setup.situation),
        options=setup.table_rules.model_dump(exclude_defaults=True),
        round_limit=setup.round_limit,
        terms=_stated(written, but=HELD_BY_A_DRAFT),
    )
    return replace(draft, content=_other_content(setup, draft)).with_standoff(setup.standoff)


def _team(document: Document, setup: Setup, index: int, written: SideSpec) -> Team:
    side, ids = setup.sides[index], [each.id for each in setup.sides]
    terms = _stated(written, but=HELD_BY_A_TEAM)
    if isinstance(written.objective, dict):
        terms["objective"] = _stated(as_written(document, written.objective, ()))
    else:
        terms["objective"] = side.objective.kind
    if written.bonus:
        terms["bonus"] = [_stated(of_kind(document, each, (), BONUS_KINDS, "")) for each in written.bonus]
    specs = with_counts(written.fighters, setup.content)
    listed: list[Placement] = [each for each in specs for _ in range(each.count)]
    placements, entries, party = list(listed), list(fighter_entries(setup.entrants, side.id)), ""
    if written.party:
        kept = read_party(path := find_party(written.party, document.path.parent))
        by_name, party = {slug(name): each for name, each in written.members.items()}, party_reference(path)
        placements += [by_name.get(slug(name), Placement()) for name in kept.names]
        for place, member in enumerate(kept.fighters, len(listed)):
            entries[place] = replace(member, cell=entries[place].cell, of_party=True)
    entrants = [each for each in setup.entrants if each.side == side.id and not each.carrying]
    for place, (placement, entrant) in enumerate(zip(placements, entrants, strict=True)):
        stated = {k: v for k, v in _stated(placement, but={"at"}).items() if k in Placement.model_fields}
        if entrant.zones and not (placement.at or placement.zone or written.zone or entrant.deploys):
            stated["zone"] = entrant.zones[0]  # Once it has a cell, only a named zone is one to deploy in.
        entries[place] = replace(entries[place], placement=stated)
    seat = DEFAULT_OPPONENT if index else HUMAN
    return Team(
        side.name, ids.index(setup.camps[side.id][0]), tuple(entries), seat, written.heroes, terms, party
    )


def _stated(written: Schema, but: Collection[str] = ()) -> dict[str, Any]:
    return written.model_dump(mode="json", exclude_unset=True, exclude=set(but))


def _other_content(setup: Setup, draft: Draft) -> tuple[Entry, ...]:
    """The scenario's own entries that no fighter would bring back with it, and those of its situation."""
    usual = playable_content(setup.rules).sections
    sheets = tuple(each.profile for each in setup.entrants)
    carried = {(each.section, each.id) for each in (*entries_in(sheets), *draft.entries)}
    others = tuple(
        entry
        for section, entries in setup.content.sections.items()
        for key, entry in entries.items()
        if (section, key) not in carried and usual[section].get(key) != entry
    )
    return tuple(entries_in((others, setup.situation)))
