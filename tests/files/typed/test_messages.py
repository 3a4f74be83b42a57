"""Whatever stands at any field of any schema, the message is in a referee's words and shows the form."""

import random
import re
from pathlib import Path
from typing import get_args, get_origin

import pytest
import yaml

from game.core.content import Profile
from game.core.objectives import BONUS_KINDS, KINDS
from game.files.campaign_content import SECTIONS
from game.files.content import shipped_content
from game.files.errors import BadFile
from game.files.lessons import LessonSpec
from game.files.mods import installed_mods
from game.files.scenario.parties import PartyFile, read_party
from game.files.scenario.reader import Scenario, load_scenario
from game.files.settings import Settings
from game.files.yaml_reader.annotations import (
    LISTS,
    alternatives,
    bare,
    choices_of,
    fields_of,
    is_group,
    is_row,
)
from game.files.yaml_reader.documents import Document
from game.files.yaml_reader.messages import example_of
from game.rules import SYSTEMS, ruleset
from tests.files.tiled.test_limits import places_in

WRONG = [
    "lots",
    "",
    "2d6+6",
    "6.5",
    -7,
    999,
    True,
    None,
    [],
    ["x"],
    [[1]],
    [1, 2, 3, 4, 5],
    {},
    {"x": [None]},
]
VALIDATORS_WORDS = re.compile(
    r"Input should|should (be a valid|have at)|valid (tuple|list|string|integer|dict|bool|number)|Value error"
    r"|Field required|instance of|function-|constrained|discriminator|\[key\]|pydantic|literal\["
    r"|\b(list|tuple|dict)\["
    r"|\b(str|int|bool|float): |\bNone\b|\bTrue\b|\['|\{'|unhashable|invalid literal|not subscriptable"
)
SHOWS_THE_FORM = re.compile(r"as in|such as|Choose from|Did you mean|past the limit|limit of")


def schemas_of(system):
    if system == "shared":
        career = ruleset("mythras").career
        own = (*KINDS.values(), *BONUS_KINDS.values(), *career.sections, *SECTIONS)
        return (Scenario, PartyFile, LessonSpec, Settings, *own), installed_mods().campaign_content
    rules = ruleset(system)
    return (*rules.sections, rules.situation, rules.table_rules, rules.wear), shipped_content(rules)


def fields_within(kind, wrap=lambda value: value, depth=0):
    """Each value that a schema holds: its type, and a function that puts something in its place."""
    plain, parts = bare(kind), get_args(bare(kind))
    if depth:
        yield kind, wrap
    if not depth or is_group(plain):
        for name, inner in fields_of(plain).items():
            yield from fields_within(inner, lambda value, name=name: wrap({name: value}), depth + 1)
    elif get_origin(plain) in LISTS:
        length = len(parts) if is_row(plain) else 1
        yield from fields_within(parts[0], lambda value: wrap([value] * length), depth + 1)
    elif get_origin(plain) is dict:
        key = next(iter(choices_of(bare(parts[0]))), "head")
        yield from fields_within(parts[1], lambda value: wrap({key: value}), depth + 1)
    for member in filter(is_group, alternatives(plain)):
        yield from fields_within(member, wrap, depth + 1)


def problems(schema, data, content):
    try:
        Document(Path("x.yaml")).validate(schema, data, content=content)
    except BadFile as refusal:
        assert refusal.problems
        return refusal.problems
    return ()


@pytest.mark.parametrize("system", [*SYSTEMS, "shared"])
def test_a_wrong_value_at_any_field_is_told_the_right_form(system):
    chance, told = random.Random(system), set()
    schemas, content = schemas_of(system)
    for schema in schemas:
        for _, put in fields_within(schema):
            for value in chance.sample(WRONG, 5):
                told.update(problems(schema, put(value), content))
    assert len(told) > 200
    assert [each for each in sorted(told) if VALIDATORS_WORDS.search(each)] == []
    formless = [each for each in sorted(told) if not SHOWS_THE_FORM.search(each)]
    assert [each for each in formless if re.search("expected|missing|no value|unknown", each)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_form_that_a_message_shows_can_be_read(system):
    schemas, content = schemas_of(system)
    for schema in (*schemas, Scenario, PartyFile):
        for name, kind in fields_of(schema).items():
            written = yaml.safe_load(f"{name}: {example_of(kind, content)}")
            refused = problems(schema, written, content)
            assert [each for each in refused if "expected" in each or "unknown field" in each] == [], written


def whole_files(system):
    rules = ruleset(system)
    content = shipped_content(rules)
    sheet = content.all(Profile)["wolf"].model_dump(mode="json", exclude_unset=True, exclude={"id"})
    gear = next(iter(content.sections["weapons"].values()))
    own = {"weapons": {"mine": gear.model_dump(mode="json", exclude_unset=True, exclude={"id"})}}
    fighters = [sheet | {"name": "Ash"}, {"is": "wolf", "count": 2, "with": {"cells": 1}, "guards": "Ash"}]
    yield read_party, {"party": "Us", "rules": system, "content": own, "fighters": fighters}
    scenario = {
        "title": "T",
        "rules": system,
        "diagram": "......\n......\n......\n......",
        "round_limit": 9,
        "zones": {"yard": [0, 0, 2, 2]},
        "painted": [{"terrain": "rubble", "area": [2, 2, 1, 1], "level": 1}],
        "walls": [{"between": [[3, 0], [4, 0]]}],
        "features": [{"kind": "prize", "name": "cup", "at": [5, 3]}, {"kind": "prize", "carrier": "Ash"}],
        "events": [{"round": 2, "name": "Fire", "zone": "yard", "harm": 1}],
        "sides": [
            {"name": "A", "objective": {"kind": "steal", "target": "cup"}, "fighters": fighters},
            {
                "name": "B",
                "bonus": [{"kind": "hurry", "rounds": 3}],
                "fighters": [{"is": "wolf", "at": [5, 0]}],
            },
        ],
    }
    yield load_scenario, scenario


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_file_with_wrong_values_is_read_or_refused_in_plain_words(system, tmp_path):
    chance, path, refused = random.Random(system), tmp_path / "x.yaml", 0
    for read, fields in whole_files(system):
        path.write_text(text := yaml.dump(fields, Dumper=yaml.CSafeDumper))
        read(path)
        for _ in range(15):
            data = yaml.load(text, yaml.CSafeLoader)
            for owner, key in chance.sample(list(places_in(data)), 3):
                owner[key] = chance.choice(WRONG)
            path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper))
            try:
                read(path)
            except BadFile as refusal:
                refused += 1
                assert (
                    refusal.problems
                    and [each for each in refusal.problems if VALIDATORS_WORDS.search(each)] == []
                )
                assert all(re.match(rf"{re.escape(str(path))}:[0-9]+: ", each) for each in refusal.problems)
    assert refused > 20
