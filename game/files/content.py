"""Reads a system's weapons, fighters and the rest against the schemas that it declares.

A content file has a key for each section, and under it the entries by id. `like: other-id` starts an entry
as a copy of another, so that it lists only what differs.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from game.core.content import Content, Entry, slug, unknown
from game.core.ruleset import Ruleset
from game.files.documents import Document, Place, read_document
from game.files.places import ASSETS
from game.files.problems import BadFile

Source = tuple[Document, Place, Mapping[str, Any]]
"""Sections of entries, and where in which document they stand."""


@cache
def shipped_content(rules: Ruleset[Any, Any]) -> Content:
    documents = [read_document(path) for path in sorted((ASSETS / rules.id).glob("*.yaml"))]
    return extended(rules, Content(), [file_source(document) for document in documents])


def file_source(document: Document) -> Source:
    return document, (), {key: value for key, value in document.data.items() if key != "rules"}


def extended(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> Content:
    """`base` with more entries. One whose id is already there changes only the fields that it names."""
    kinds = {kind.section: kind for kind in rules.sections}
    waiting: dict[str, list[tuple[Document, Place, Any]]] = {name: [] for name in kinds}
    faults = []
    for document, place, sections in sources:
        for name, entries in sections.items():
            if name not in kinds:
                faults.append(document.problem((*place, name), unknown("section", name, list(kinds))))
            elif not isinstance(entries, dict):
                faults.append(document.problem((*place, name), f"{name} should list entries by their ids"))
            else:
                waiting[name] += [(document, (*place, name, key), data) for key, data in entries.items()]
    built = {name: dict(base.sections.get(name, {})) for name in kinds}
    content = Content(built)
    for name, pending in waiting.items():
        # An entry may refer to a later one of its own section, so go round until no more can be read.
        while pending:
            failed = []
            for document, place, data in pending:
                try:
                    entry = _read_entry(kinds[name], content, document, place, data)
                    built[name][entry.id] = entry
                except BadFile as fault:
                    failed.append((fault, (document, place, data)))
            if len(failed) == len(pending):
                faults += [fault for fault, _ in failed]
                break
            pending = [item for _, item in failed]
    if faults:
        raise BadFile.of(faults)
    return content


def _read_entry(kind: type[Entry], content: Content, document: Document, place: Place, data: Any) -> Entry:
    entry_id = slug(str(place[-1]))
    about = f'{kind.noun} "{place[-1]}"'
    if not isinstance(data, dict):
        raise document.problem(place, f"{about}: expected its fields, one to a line")
    fields = {key: value for key, value in data.items() if key != "like"}
    named = {"id": entry_id, "name": entry_id.replace("-", " ").capitalize()}
    try:
        if "like" in data:
            fields = overlaid(content.get(kind, str(data["like"])), named | fields)
        elif entry_id in content.all(kind):
            fields = overlaid(content.get(kind, entry_id), fields)
    except ValueError as error:
        raise document.problem((*place, "like"), f"{about}: {error}") from None
    return document.validate(kind, named | fields, place, about, content)


def overlaid(entry: Entry, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The entry's fields with some changed. Groups of fields are merged; lists are replaced."""
    return _merged(entry.model_dump(mode="json", exclude_unset=True), changes)


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(old)
    for key, value in new.items():
        both_groups = isinstance(value, dict) and isinstance(old.get(key), dict)
        merged[key] = _merged(old[key], value) if both_groups else value
    return merged
