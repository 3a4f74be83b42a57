"""Reads a system's weapons, fighters and the rest against the schemas that it declares.

A content file has a key for each section, and under it the entries by id. `like: other-id` starts an entry
as a copy of another, so that it lists only what differs.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.core.content import Content, Entry, slug, unknown
from game.core.ruleset import Ruleset
from game.files.errors import BadFile, in_any_order
from game.files.folders import ASSETS
from game.files.yaml_reader.documents import Document, Place, read_document
from game.files.yaml_reader.spelling import field_in, gist
from game.rules import ruleset

VERSION = 1
"""Of content and scenario files."""
MOST_ENTRIES = 2000
LONGEST_LINEAGE = 32

Source = tuple[Document, Place, Mapping[str, Any]]
"""Sections of entries, and where in which document they stand."""


@dataclass(frozen=True)
class _Draft:
    """An entry as it is written."""

    kind: type[Entry]
    document: Document
    place: Place
    fields: dict[str, Any]

    @property
    def key(self) -> str:
        return str(self.place[-1])

    @property
    def like(self) -> str | None:
        return str(self.fields[key]) if (key := field_in(self.fields, "like")) else None

    def problem(self, cause: str) -> BadFile:
        return self.document.problem((*self.place, "like"), f'{self.kind.noun} "{self.key}": {cause}')


@dataclass(frozen=True)
class Reading:
    """The entries that could be read, and why the rest could not."""

    content: Content
    faults: list[BadFile]
    unread: set[tuple[str, str]]
    """Each one's noun, and the gist of its id."""

    def first_causes(self, faults: Iterable[BadFile]) -> BadFile:
        """An entry that could not be read is not reported again, as unknown, wherever it is used."""

        def follows(problem: str) -> bool:
            found = re.search(r'unknown (\w+) "(.*?)"\.', problem)
            return bool(found and (found[1], gist(found[2])) in self.unread)

        problems = BadFile.of(faults).problems
        return BadFile(*[problem for problem in problems if not follows(problem)] or problems)


@cache
def shipped_content(rules: Ruleset[Any, Any]) -> Content:
    documents = [read_document(path) for path in sorted((ASSETS / rules.id).glob("*.yaml"))]
    return extended(rules, Content(), [file_source(document) for document in documents])


def rules_of(document: Document) -> Ruleset[Any, Any]:
    if document.get("rules") is None:
        raise document.problem((), 'a scenario or content file should name its system, as in "rules: ID"')
    try:
        return ruleset(str(document.get("rules")))
    except ValueError as error:
        raise document.problem(("rules",), str(error)) from None


def file_source(document: Document) -> Source:
    document.refuse_newer_than(VERSION)
    return document, (), {k: v for k, v in document.data.items() if gist(k) not in ("rules", "version")}


def extended(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> Content:
    """`base` with more entries. One whose id is already there changes only the fields that it names."""
    reading = read_entries(rules, base, sources)
    if reading.faults:
        raise reading.first_causes(reading.faults)
    return reading.content


def read_entries(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> Reading:
    faults: list[BadFile] = []
    drafts = [draft for source in sources for draft in _drafts(rules, source, faults)]
    built = {kind.section: dict(base.sections.get(kind.section, {})) for kind in rules.sections}
    content = Content(built)
    changes: list[_Draft] = []

    def add(draft: _Draft) -> None:
        entry, section = _read_entry(draft, content), built[draft.kind.section]
        if entry.id in section:
            changes.append(draft)
        section[entry.id] = entry

    def link_afresh(old: Entry) -> None:
        about = f'this change does not suit the {old.noun} "{old.id}"'
        entry = changes[-1].document.validate(type(old), overlaid(old, {}), changes[-1].place, about, content)
        built[old.section][old.id] = entry

    for kind in rules.sections:
        faults += in_any_order(_parents_first([d for d in drafts if d.kind is kind], faults), add)
        if changes and not faults:
            # Entries hold what they refer to, so a fighter would otherwise keep its unchanged weapon.
            entries, built[kind.section] = list(built[kind.section].values()), {}
            faults += in_any_order(entries, link_afresh)
    named = {(draft.kind.noun, gist(draft.key)) for draft in drafts}
    read = {(kind.noun, gist(key)) for kind in rules.sections for key in built[kind.section]}
    return Reading(content, faults, named - read)


def _drafts(rules: Ruleset[Any, Any], source: Source, faults: list[BadFile]) -> list[_Draft]:
    document, place, sections = source
    kinds = {kind.section: kind for kind in rules.sections}
    drafts = []
    for name, entries in sections.items():
        if not (section := field_in(kinds, name)):
            faults.append(document.problem((*place, name), unknown("section", name, list(kinds))))
        elif not isinstance(entries, dict | None):
            faults.append(document.problem((*place, name), f"{name} should list entries by their ids"))
        else:
            for key, fields in (entries or {}).items():
                draft = _Draft(kinds[section], document, (*place, name, key), fields)
                if isinstance(fields, dict) and slug(key):
                    drafts.append(draft)
                else:
                    faults.append(draft.problem("expected an id, and under it its fields, one to a line"))
    if len(drafts) > MOST_ENTRIES:
        raise document.problem(place, f"{len(drafts)} entries is past the limit of {MOST_ENTRIES}")
    return drafts


def _parents_first(drafts: list[_Draft], faults: list[BadFile]) -> list[_Draft]:
    """The drafts in their order, except that each comes after the one that it is like."""
    by_id = {gist(draft.key): draft for draft in drafts}
    ordered: dict[int, _Draft] = {}
    for draft in drafts:
        lineage = [draft]
        while (like := lineage[-1].like) and (parent := by_id.get(gist(like))):
            if any(parent is each for each in lineage):
                circle = " is like ".join(each.key for each in (*lineage, parent))
                faults.append(draft.problem(f'"like" goes round in a circle: {circle}'))
                break
            if len(lineage) > LONGEST_LINEAGE:
                faults.append(draft.problem(f'its chain of "like" is past the limit of {LONGEST_LINEAGE}'))
                break
            lineage.append(parent)
        else:
            ordered |= {id(each): each for each in reversed(lineage)}
    return list(ordered.values())


def _read_entry(draft: _Draft, content: Content) -> Entry:
    kind, key = draft.kind, draft.key
    entry_id = slug(key) if slug(key) in content.all(kind) else field_in(content.all(kind), key) or slug(key)
    name = key.replace("-", " ").capitalize() if key == slug(key) else key
    own = {field: value for field, value in draft.fields.items() if gist(field) != "like"}
    own = {field: value for field, value in own.items() if value is not None or gist(field) != "name"}
    fields = _merged({"id": entry_id, "name": name}, own)
    try:
        if draft.like:
            fields = overlaid(content.get(kind, draft.like), fields)
        elif entry_id in content.all(kind):
            fields = overlaid(content.get(kind, entry_id), own)
    except ValueError as error:
        raise draft.problem(str(error)) from None
    return draft.document.validate(kind, fields, draft.place, f'{kind.noun} "{key}"', content)


def overlaid(entry: Entry, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The entry's fields with some changed. Groups of fields are merged; lists are replaced."""
    return _merged(entry.model_dump(mode="json", exclude_unset=True), changes)


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(old)
    for typed, value in new.items():
        key = field_in(old, typed) or typed
        both_groups = isinstance(value, dict) and isinstance(old.get(key), dict)
        merged[key] = _merged(old[key], value) if both_groups else value
    return merged
