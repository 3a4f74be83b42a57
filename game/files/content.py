"""Reads a system's weapons, fighters and the rest against the schemas that it declares.

A content file has a key for each section, and under it the entries by id. `like: other-id` starts an entry
as a copy of another, so that it lists only what differs.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from game.core.content import Content, Entry, Profile, field_in, normalized, slug, unknown
from game.core.ruleset import Ruleset
from game.core.vocabulary import Shape
from game.files.errors import BadFile, in_any_order
from game.files.fighter_pictures import with_picture_from
from game.files.folders import ASSETS
from game.files.yaml_reader.annotations import lexicon_of
from game.files.yaml_reader.documents import Document, Place, read_document
from game.files.yaml_reader.messages import as_yaml
from game.files.yaml_reader.spelling import merged
from game.rules import SYSTEMS, ruleset

VERSION = 1
"""Of content and scenario files."""
MOST_ENTRIES = 2000
LONGEST_LINEAGE = 32

System = Annotated[str, Shape("the id of a system", SYSTEMS[0])]

_LIKE = ("like", "is", "basedon")
_ENTRY_FORM = 'expected an id, and under it its fields, as in "my-own: {like: its-id}"'
_HEADING = ("rules", "system", "version")
_CAPTIONS = {"title", "name", *lexicon_of(Entry).idle}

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
        return next((as_yaml(value) for key, value in self.fields.items() if normalized(key) in _LIKE), None)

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
    if (name := document.get("rules") or document.get("system")) is None or isinstance(name, dict | list):
        cause = f'the file should name its system, as in "rules: {SYSTEMS[0]}"'
        raise document.problem(("rules",), f"{cause}. Choose from: {', '.join(SYSTEMS)}.")
    try:
        return ruleset(as_yaml(name))
    except ValueError as error:
        raise document.problem(("rules",), str(error)) from None


def file_source(document: Document) -> Source:
    document.refuse_newer_than(VERSION)
    return document, (), {k: v for k, v in document.data.items() if normalized(k) not in _HEADING}


def fighters_in(document: Document) -> object:
    """What stands under "fighters" at the top, or under another word for them."""
    return next((entries for name, entries in document.data.items() if _is_section(Profile, name)), None)


def _is_section(kind: type[Entry], name: str) -> bool:
    word, section = normalized(name), normalized(kind.section)
    return word.rstrip("s") == section.rstrip("s") or kind.section in lexicon_of(kind).meanings.get(word, ())


def extended(rules: Ruleset[Any, Any], base: Content, sources: Iterable[Source]) -> Content:
    """`base` with more entries. One whose id is already there changes only the fields that it names."""
    parsed = read_entries(rules, base, sources)
    if parsed.faults:
        raise parsed.first_causes(parsed.faults)
    return parsed.content


def own_content(
    document: Document, rules: Ruleset[Any, Any], base: Content, sections: Mapping[str, Any]
) -> Content:
    """`base` with what a scenario or a party has under "content", less whatever of that is reported."""
    parsed = read_entries(rules, base, [(document, ("content",), sections)])
    document.report(*[parsed.first_causes(parsed.faults)] * bool(parsed.faults))
    document.unread |= {name for _, name in parsed.unread}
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
        section = field_in(kinds, name) or next((k for k in kinds if _is_section(kinds[k], name)), None)
        entries = _by_name(document, (*place, name), entries)
        if not section and normalized(name) in _CAPTIONS:
            document.note((*place, name), f'"{name}" plays no part')
        elif not section:
            faults.append(document.problem((*place, name), unknown("section", name, list(kinds))))
        elif not isinstance(entries, dict | None):
            form = f'{name} should list entries by their ids, as in "{name}: {{my-own: {{like: its-id}}}}"'
            faults.append(document.problem((*place, name), form))
        else:
            for key, fields in (entries or {}).items():
                raw = _RawEntry(kinds[section], document, (*place, name, key), fields)
                if isinstance(fields, dict) and slug(key):
                    raws.append(raw)
                else:
                    faults.append(raw.problem(_ENTRY_FORM))
    if len(raws) > MOST_ENTRIES:
        raise document.problem(place, f"{len(raws)} entries is past the limit of {MOST_ENTRIES}")
    return raws


def _by_name(document: Document, place: Place, entries: Any) -> Any:
    """Entries that are listed with their names, as if under them."""
    listed = entries if isinstance(entries, list) else []
    names = [str(each.get(field_in(each, "name"), "")) if isinstance(each, dict) else "" for each in listed]
    if not names or not all(names) or len(set(map(normalized, names))) < len(names):
        return entries
    for index, name in enumerate(names):
        document.move((*place, name), (*place, index))
    return dict(zip(names, listed, strict=True))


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
    own = {field: value for field, value in raw.fields.items() if normalized(field) not in _LIKE}
    own = {field: value for field, value in own.items() if value is not None or normalized(field) != "name"}
    fields = merged({"id": entry_id, "name": name}, own)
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
    return merged(entry.model_dump(mode="json", exclude_unset=True), changes)
