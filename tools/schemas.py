"""Renews schemas/, or with `python tools/schemas.py mythras record` only those parts of it.

Each system has a JSON Schema there, so that an editor can complete and check its YAML. schemas/stored/ lists
the fields that saves hold, so that no change to them goes unseen.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.core.content import Profile
from game.core.objectives import BONUS_KINDS, KINDS
from game.files.campaign_content import SECTIONS
from game.files.scenario.parties import PartyFile
from game.files.scenario.reader import Scenario
from game.files.yaml_reader.field_docs import described_fields, docstrings_of
from game.rules import SYSTEMS, ruleset
from tools.saves import fields, formats

FOLDER = Path(__file__).resolve().parent.parent / "schemas"

Json = dict[str, Any]


class _Plain(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Json:
        found = super().model_schema(schema)
        for name, info in described_fields(schema["cls"]).items():
            if info.description:
                found["properties"][info.alias or name]["description"] = info.description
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
    heading = {"rules": {"const": system}, "version": fields_of(refs[Scenario])["version"]}
    for model in (Scenario, PartyFile):
        fields_of(refs[model]).update(heading)
        fields_of(refs[model])["content"].update(properties=sections, additionalProperties=False)
    fields_of(refs[Scenario])["options"].update(refs[rules.table_rules])
    fields_of(refs[Scenario])["situation"].update(refs[rules.situation])
    fighter = definitions["FighterSpec"]["properties"]
    fighter["with"].update(next(refs[kind] for kind in rules.sections if issubclass(kind, Profile)))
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
        "$defs": definitions,
    }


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
    formats.FOLDER.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or formats.FORMATS:
        listed = fields.text_of(formats.todays_fields(name))
        (formats.FOLDER / f"{name}.txt").write_text(listed, encoding="utf-8")
        if name in SYSTEMS:
            (FOLDER / f"{name}.json").write_text(text_of(name), encoding="utf-8")


if __name__ == "__main__":
    main()
