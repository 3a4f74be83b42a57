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

from game.core.content import Content, Entry, Profile, slug, unknown
from game.core.ruleset import Ruleset
from game.files.errors import BadFile, in_any_order
from game.files.fighter_pictures import with_picture_from
from game.files.folders import ASSETS
from game.files.yaml_reader.documents import Document, Place, read_document
from game.files.yaml_reader.spelling import field_in, normalized
from game.rules import ruleset

VERSION = 1
"""Of content and scenario files."""
MOST_ENTRIES = 2000
LONGEST_LINEAGE = 32

Source = tuple[Document, Place, Mapping[str, Any]]
"""Sections of entries, and where in which document they stand."""


@dataclass(frozen=True)
class _RawEntry:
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
class ParsedContent:
    """The entries that could be read, and why the rest could not."""

    content: Content
    faults: list[BadFile]
    unread: set[tuple[str, str]]
    """Each one's noun, and its normalized id."""

    def first_causes(self, faults: Iterable[BadFile]) -> BadFile:
        """An entry that could not be read is not reported again, as unknown, wherever it is used."""

        def follows(problem: str) -> bool:
            found = re.search(r'unknown (\w+) "(.*?)"\.', problem)
            return bool(found and (found[1], normalized(found[2])) in self.unread)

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
    return document, (), {k: v for k, v in document.data.items() if normalized(k) not in ("rules", "version")}


def extended(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> Content:
    """`base` with more entries. One whose id is already there changes only the fields that it names."""
    parsed = read_entries(rules, base, sources)
    if parsed.faults:
        raise parsed.first_causes(parsed.faults)
    return parsed.content


def read_entries(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> ParsedContent:
    faults: list[BadFile] = []
    raws = [raw for source in sources for raw in _raw_entries(rules, source, faults)]
    built = {kind.section: dict(base.sections.get(kind.section, {})) for kind in rules.sections}
    content = Content(built)
    changes: list[_RawEntry] = []

    def add(raw: _RawEntry) -> None:
        entry, section = _read_entry(raw, content), built[raw.kind.section]
        if entry.id in section:
            changes.append(raw)
        section[entry.id] = entry

    def link_afresh(old: Entry) -> None:
        about = f'this change does not suit the {old.noun} "{old.id}"'
        entry = changes[-1].document.validate(type(old), overlaid(old, {}), changes[-1].place, about, content)
        built[old.section][old.id] = entry

    for kind in rules.sections:
        faults += in_any_order(_parents_first([d for d in raws if d.kind is kind], faults), add)
        if changes and not faults:
            # Entries hold what they refer to, so a fighter would otherwise keep its unchanged weapon.
            entries, built[kind.section] = list(built[kind.section].values()), {}
            faults += in_any_order(entries, link_afresh)
    named = {(raw.kind.noun, normalized(raw.key)) for raw in raws}
    read = {(kind.noun, normalized(key)) for kind in rules.sections for key in built[kind.section]}
    return ParsedContent(content, faults, named - read)


def _raw_entries(rules: Ruleset[Any, Any], source: Source, faults: list[BadFile]) -> list[_RawEntry]:
    document, place, sections = source
    kinds = {kind.section: kind for kind in rules.sections}
    raws = []
    for name, entries in sections.items():
        if not (section := field_in(kinds, name)):
            faults.append(document.problem((*place, name), unknown("section", name, list(kinds))))
        elif not isinstance(entries, dict | None):
            faults.append(document.problem((*place, name), f"{name} should list entries by their ids"))
        else:
            for key, fields in (entries or {}).items():
                raw = _RawEntry(kinds[section], document, (*place, name, key), fields)
                if isinstance(fields, dict) and slug(key):
                    raws.append(raw)
                else:
                    faults.append(raw.problem("expected an id, and under it its fields, one to a line"))
    if len(raws) > MOST_ENTRIES:
        raise document.problem(place, f"{len(raws)} entries is past the limit of {MOST_ENTRIES}")
    return raws


def _parents_first(raws: list[_RawEntry], faults: list[BadFile]) -> list[_RawEntry]:
    """The entries in their order, except that each comes after the one that it is like."""
    by_id = {normalized(raw.key): raw for raw in raws}
    ordered: dict[int, _RawEntry] = {}
    for raw in raws:
        lineage = [raw]
        while (like := lineage[-1].like) and (parent := by_id.get(normalized(like))):
            if any(parent is each for each in lineage):
                circle = " is like ".join(each.key for each in (*lineage, parent))
                faults.append(raw.problem(f'"like" goes round in a circle: {circle}'))
                break
            if len(lineage) > LONGEST_LINEAGE:
                faults.append(raw.problem(f'its chain of "like" is past the limit of {LONGEST_LINEAGE}'))
                break
            lineage.append(parent)
        else:
            ordered |= {id(each): each for each in reversed(lineage)}
    return list(ordered.values())


def _read_entry(raw: _RawEntry, content: Content) -> Entry:
    kind, key = raw.kind, raw.key
    entry_id = slug(key) if slug(key) in content.all(kind) else field_in(content.all(kind), key) or slug(key)
    name = key.replace("-", " ").capitalize() if key == slug(key) else key
    own = {field: value for field, value in raw.fields.items() if normalized(field) != "like"}
    own = {field: value for field, value in own.items() if value is not None or normalized(field) != "name"}
    fields = _merged({"id": entry_id, "name": name}, own)
    model = content.all(kind).get(entry_id)
    try:
        if raw.like:
            fields = overlaid(model := content.get(kind, raw.like), fields)
        elif model:
            fields = overlaid(model, own)
    except ValueError as error:
        raise raw.problem(str(error)) from None
    entry = raw.document.validate(kind, fields, raw.place, f'{kind.noun} "{key}"', content)
    return with_own_look(entry, model, own, raw.document) if isinstance(entry, Profile) else entry


def with_own_look(
    profile: Profile, model: Entry | None, written: Mapping[str, Any], file: Document
) -> Profile:
    """With the picture that lies beside its file, and without the garb of armour that it no longer wears."""
    look = written.get(field_in(written, "look") or "")
    if isinstance(model, Profile):
        profile = profile.dressed_unlike(model, [*map(normalized, look)] if isinstance(look, dict) else ())
    return with_picture_from(file.path.parent, profile)


def base_id(entry: Entry) -> str:
    """The id of the content's entry that this one is a variant of."""
    return entry.id.partition("#")[0]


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
