"""Renews schemas/, or with `python tools/schemas.py mythras record` only those parts of it.

Each system has a JSON Schema there, so that an editor can complete and check its YAML. schemas/stored/ lists
the fields that saves hold, so that no change to them goes unseen.
"""

from __future__ import annotations

import argparse
import json
import re
from itertools import permutations
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.core.content import Profile
from game.core.objectives import BONUS_KINDS, KINDS
from game.core.vocabulary import GEAR_NAMES
from game.files.campaign_content import SECTIONS
from game.files.scenario.parties import PartyFile
from game.files.scenario.reader import Scenario
from game.files.scenario.sides import FighterSpec
from game.files.yaml_reader.annotations import fields_of as fields_by_name
from game.files.yaml_reader.annotations import lexicon_of, listed, lone_field, vocabularies
from game.files.yaml_reader.field_docs import described_fields, docstrings_of
from game.files.yaml_reader.figures import NUMBER_WORDS
from game.rules import SYSTEMS, ruleset
from tools.saves import fields, formats

FOLDER = Path(__file__).resolve().parent.parent / "schemas"

Json = dict[str, Any]

_CAPITALS = "[A-Z /]"
_FIGURE = f"[0-9]|^({'|'.join(NUMBER_WORDS)})$"
_TEXT_FOR = {
    "integer": _FIGURE,
    "number": _FIGURE,
    "enum": f"{_CAPITALS}|{_FIGURE}",
    "boolean": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$",
    "array": ".",
}
_GEAR_WORDS = {word for words in GEAR_NAMES.values() for word in listed(words)}


class _Plain(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Json:
        found = super().model_schema(schema)
        for name, info in described_fields(schema["cls"]).items():
            if info.description:
                found["properties"][info.alias or name]["description"] = info.description
        if found.get("additionalProperties") is False:
            found["patternProperties"] = {_other_words(schema["cls"]): {}}
        if lone_field(schema["cls"]):
            found["type"] = ["object", "string", "integer"]
        return found

    def dataclass_schema(self, schema: Any) -> Json:
        found = super().dataclass_schema(schema)
        for name, words in docstrings_of(schema["cls"]).items():
            if words:
                found["properties"][name]["description"] = words
        return found

    def literal_schema(self, schema: Any) -> Json:
        """People write "very long" as often as very-long."""
        spaced = [each.replace("-", " ") for each in schema["expected"] if isinstance(each, str)]
        return super().literal_schema(schema | {"expected": list(dict.fromkeys(schema["expected"] + spaced))})


def schema_of(system: str) -> Json:
    """One schema for the system's scenarios, parties and content files, told apart by their fields."""
    rules = ruleset(system)
    parts: list[type[BaseModel]] = [Scenario, PartyFile, rules.table_rules, rules.situation, rules.wear]
    campaign = (*rules.career.sections, *SECTIONS) if rules.career else ()
    models = [*parts, *rules.sections, *campaign, *KINDS.values(), *BONUS_KINDS.values()]
    found, whole = models_json_schema([(each, "validation") for each in models], schema_generator=_Plain)
    refs = {model: ref for (model, _), ref in found.items()}
    definitions: dict[str, Json] = whole["$defs"]

    def fields_of(ref: Json) -> Json:
        properties: Json = definitions[ref["$ref"].rpartition("/")[2]]["properties"]
        return properties

    for kind in (*rules.sections, *campaign):
        _allow_changes(refs[kind], definitions)
        fields_of(refs[kind])["like"] = {"type": "string", "description": "The id of an entry to start from."}
    sections, campaign_sections = (
        {kind.section: {"type": "object", "additionalProperties": refs[kind]} for kind in kinds}
        for kinds in (rules.sections, campaign)
    )
    heading = {"rules": {"enum": [system, rules.title]}, "version": fields_of(refs[Scenario])["version"]}
    _allow_loose_sheets(definitions["Character"], next(k for k in rules.sections if issubclass(k, Profile)))
    for model in (Scenario, PartyFile):
        fields_of(refs[model]).update(heading)
        fields_of(refs[model])["content"].update(properties=sections, additionalProperties=False)
    fields_of(refs[Scenario])["options"].update(refs[rules.table_rules])
    fields_of(refs[Scenario])["situation"].update(refs[rules.situation])
    fighter = definitions["FighterSpec"]["properties"]
    fighter["with"].update(next(refs[kind] for kind in rules.sections if issubclass(kind, Profile)))
    _allow_sheets(definitions, fields_of(fighter["with"]))
    for name in ("wear", "mount_wear"):
        fighter[name]["anyOf"][0] = refs[rules.wear]
    for objective in (*KINDS.values(), *BONUS_KINDS.values()):
        if target := fields_of(refs[objective]).get("target"):
            target["type"] = ["array", "string"]
    objectives = [{"enum": list(KINDS)}, *(refs[kind] for kind in KINDS.values())]
    definitions["SideSpec"]["properties"]["objective"]["anyOf"] = objectives
    bonuses = [{"const": "protect"}, *(refs[kind] for kind in BONUS_KINDS.values())]
    definitions["SideSpec"]["properties"]["bonus"]["items"] = {"anyOf": bonuses}
    if campaign:
        heading["campaign"] = {"properties": campaign_sections, "additionalProperties": False}
    content = {"properties": heading | sections, "required": ["rules"], "additionalProperties": False}
    return {
        "$schema": _Plain.schema_dialect,
        "title": f"A Spearwall scenario, party or content file for {rules.title}",
        "type": "object",
        "if": {"anyOf": [{"required": ["title"]}, {"required": ["sides"]}]},
        "then": refs[Scenario],
        "else": {"if": {"required": ["party"]}, "then": refs[PartyFile], "else": content},
        "$defs": _lenient(definitions),
    }


def _other_words(model: type[BaseModel]) -> str:
    """A pattern for the keys that the game reads and the schema does not check."""
    words = {re.sub("[ -]", "[_-]?", word) for word in _synonyms(model) if re.fullmatch("[a-z -]+", word)}
    return f"{_CAPITALS}|^({'|'.join(sorted(words))})$"


def _synonyms(model: type[BaseModel]) -> set[str]:
    own = vocabularies(model)
    texts = [text for each in own for text in (*each.synonyms.values(), each.idle, each.open)]
    words = {word.lower() for text in texts for word in listed(text) if word not in _GEAR_WORDS}
    spellings = {
        name.replace(old, new)
        for name in model.model_fields
        for old, new in permutations(("armor", "armour"))
    }
    return words | {name.replace("_", " ") for name in spellings - set(model.model_fields)}


def _allow_loose_sheets(sheet: Json, kind: type[Profile]) -> None:
    """An open field may name anything, and so may a field that takes more than a synonym to read."""
    fields = sheet["properties"]
    for name in fields.keys() & lexicon_of(kind).open.values():
        for part in fields[name].keys() & {"items", "propertyNames"}:
            fields[name][part] = {"anyOf": [fields[name][part], {"type": ["string", "object"]}]}
    if isinstance(
        by_location := fields.get("armor", {}).get("anyOf", [{}])[0].get("additionalProperties"), dict
    ):
        by_location["type"] = fields["armor"]["anyOf"][1]["type"] = ["string", "integer"]


def _allow_sheets(definitions: dict[str, Json], sheet: Json) -> None:
    """A fighter may be words alone, or have a sheet's fields among its own."""
    spec = definitions["FighterSpec"]
    shared = {name: {"$ref": f"#/$defs/Character/properties/{name}"} for name in sheet}
    spec["properties"] = shared | spec["properties"]
    spec["patternProperties"] |= definitions["Character"]["patternProperties"]
    spec["if"] = {"propertyNames": {"enum": list(fields_by_name(FighterSpec))}}
    spec["then"] = {"required": spec.pop("required")}


def _lenient(schema: Any) -> Any:
    """Lets by the text that the game reads for a number, a choice, a list or a group."""
    if not isinstance(schema, dict):
        return [_lenient(each) for each in schema] if isinstance(schema, list) else schema
    inner = {key: each if key in ("default", "if") else _lenient(each) for key, each in schema.items()}
    kind = "enum" if isinstance(inner.get("enum"), list) else inner.get("type")
    if not isinstance(kind, str) or kind not in _TEXT_FOR:
        return inner
    notes = {key: inner.pop(key) for key in ("description", "default", "title") if key in inner}
    return notes | {"if": {"type": "string", "pattern": _TEXT_FOR[kind]}, "else": inner}


def _allow_changes(schema: Any, definitions: dict[str, Json], seen: tuple[str, ...] = ()) -> None:
    """An entry may name only the fields that it changes, so nothing in it is required."""
    if isinstance(schema, dict):
        schema.pop("required", None)
        if (name := str(schema.get("$ref", "")).rpartition("/")[2]) and name not in seen:
            _allow_changes(definitions[name], definitions, (*seen, name))
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _allow_changes(part, definitions, seen)


def text_of(system: str) -> str:
    return json.dumps(schema_of(system), indent=1, ensure_ascii=False) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"any of {', '.join(formats.FORMATS)}; all, if none is given"
    )
    parts = parser.parse_args().parts
    if unknown := [name for name in parts if name not in formats.FORMATS]:
        parser.error(f"there is no part {unknown[0]}")
    formats.FOLDER.mkdir(parents=True, exist_ok=True)
    for name in parts or formats.FORMATS:
        stored = fields.text_of(formats.todays_fields(name))
        (formats.FOLDER / f"{name}.txt").write_text(stored, encoding="utf-8")
        if name in SYSTEMS:
            (FOLDER / f"{name}.json").write_text(text_of(name), encoding="utf-8")


if __name__ == "__main__":
    main()
