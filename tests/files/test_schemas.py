import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.files.creature_import import read_export
from game.files.folders import ASSETS, SCENARIOS
from game.rules import SYSTEMS
from tools.schemas import FOLDER, schema_of


def faults(system, *files):
    validator = Draft202012Validator(json.loads((FOLDER / f"{system}.json").read_text("utf-8")))
    return [f"{error.json_path}: {error.message}" for file in files for error in validator.iter_errors(file)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_published_schema_is_current(system):
    published = json.loads((FOLDER / f"{system}.json").read_text("utf-8"))
    assert published == schema_of(system), "run: python tools/schemas.py"


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_schema_accepts_the_shipped_content_and_scenarios(system):
    paths = [*(ASSETS / system).glob("*.yaml"), *(SCENARIOS / system).glob("*.yaml")]
    assert len(paths) > 5
    assert faults(system, *(yaml.safe_load(path.read_text("utf-8")) for path in paths)) == []


def test_the_schema_accepts_what_an_import_writes():
    exports = (Path(__file__).parent / "exports").glob("*.json")
    assert faults("mythras", *(read_export(path).fields for path in exports)) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("weapons: {dagger: {damge: 1d4}}", "'damge' does not match"),
        ("weapons: {dagger: {size: tiny}}", "'tiny' is not one of"),
        ("title: Raid", "'sides' is a required property"),
        ("sides: [{name: A, fighters: [{is: wolf, with: {move: fast}}]}]", "'fast' is not of type 'integer'"),
        ("party: Us\nfighters: [{name: Ash}]", "'is' is a required property"),
    ],
)
def test_the_schema_finds_a_mistake(text, fault):
    assert fault in " ".join(faults("mythras", yaml.safe_load(f"rules: mythras\n{text}")))


@pytest.mark.parametrize("name", ["ambush-case", "move-6m", "party-of-sheets", "book-words-mod"])
def test_the_schema_lets_by_what_referees_type_and_the_game_reads(name):
    text = (Path(__file__).parent / "typed" / "cases" / f"{name}.yaml").read_text("utf-8")
    assert faults("mythras", yaml.safe_load(text.replace("works: protect", ""))) == []


def test_the_schema_lets_by_counts_and_rounds_in_words():
    sides = "[{name: A, fighters: [3 goblins]}, {name: B, fighters: [{is: orc, arrives: round 3, move: 6m}]}]"
    assert faults("mythras", yaml.safe_load(f"title: T\nrules: mythras\nsides: {sides}")) == []
