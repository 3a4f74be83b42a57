"""Small YAML files and exports that ask for too much, read in a process with little memory and time."""

import json
import subprocess
import sys
from functools import cache

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.api import Match
from game.files.errors import BadFile
from game.files.safe_write import write_yaml
from game.files.scenario.reader import load_scenario
from game.files.yaml_reader.documents import read_document
from game.rules import SYSTEMS
from tests.files.test_creature_import import reaver
from tests.files.tiled.test_limits import ODD_VALUES, places_in

CAPPED_READER = """
import json, resource, sys
from pathlib import Path
from game.files.checking import Checker
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20, 300 * 2**20))
check = Checker(open_save=None, open_campaign=None, open_picture=None).check
print(json.dumps({path.stem: check(str(path)).problems for path in Path(sys.argv[1]).iterdir()}))
"""


def roster(fields):
    return f"rules: mythras\nfighters:\n  ox: {{like: wolf, {fields}}}"


def weapon(damage):
    return f"rules: mythras\nweapons: {{dagger: {{damage: {damage}}}}}"


def scenario(more="", count=1, side=4):
    sides = f"[{{name: A, fighters: [{{is: wolf, count: {count}}}]}}, {{name: B, fighters: [{{is: wolf}}]}}]"
    return f"title: T\nrules: mythras\nsides: {sides}\n{more}\ndiagram: |\n" + f"  {'.' * side}\n" * side


def entries(count, fields):
    return "rules: mythras\nfighters:\n" + "".join(f"  f{n}: {fields(n)}\n" for n in range(count))


def export(**changes):
    return json.dumps([reaver() | changes])


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
FLOOD = "{round: 2, name: x, zone: a, harm: 1, times: 29}, "
GREEDY = {
    "aliases.yaml": (LAUGHS, "with its aliases, the file is past the limit of 100,000 values"),
    "long-aliases.yaml": (f"a: &a {'x' * 10**5}\nb: [{'*a, ' * 1000}]", "with its aliases"),
    "own-alias.yaml": ("a: &a [*a]", "aliases nest past the limit of 32 levels"),
    "own-merge.yaml": ("a: &a {<<: *a}", "aliases nest past the limit of 32 levels"),
    "deep.yaml": ("a: " + "[" * 40 + "]" * 40, "nested past the limit of 32 levels"),
    "deeper.yaml": ("a:\n" + "- " * 50_000, "nested past the limit of 32 levels"),
    "large.yaml": ("#" * (4 * 2**20 + 1), "larger than the limit of 4 MB"),
    "code.yaml": ("rules: !!python/name:os.getcwd", "are not read"),
    "dice.yaml": (weapon("999999d999999"), "past the limit of 100 dice and a total of 1000"),
    "slow-dice.yaml": (weapon("100d1000"), "past the limit of 100 dice and a total of 1000"),
    "long-dice.yaml": (weapon("1+" * 10**5 + "1"), "past the limit of 100 letters"),
    "figure.yaml": (roster("move: 1001"), "1001 is past the limit of 1,000"),
    "long-figure.yaml": (roster(f"move: {'9' * 10_000}"), "is past the limit of 1,000"),
    "name.yaml": (roster(f"name: {'x' * 121}"), "past the limit of 120 letters"),
    "weapons.yaml": (roster(f"weapons: [{'dagger, ' * 101}]"), "101 items is past the limit of 100"),
    "entries.yaml": (entries(2001, lambda n: "{}"), "2001 entries is past the limit of 2000"),
    "circle.yaml": (entries(3, lambda n: f"{{like: f{(n + 1) % 3}}}"), "goes round in a circle"),
    "lineage.yaml": (entries(40, lambda n: f"{{like: f{n + 1}}}"), "past the limit of 32"),
    "faults.yaml": (entries(2000, lambda n: f"{{body: b{n}}}"), "Only the first 100 problems"),
    "fighters.yaml": (scenario(count=200), "201 fighters is past the limit of 200"),
    "horde.yaml": (scenario(count=10**12), "fighters is past the limit of 200"),
    "diagram.yaml": (scenario(side=513), "past the limit of 512 by 512"),
    "zones.yaml": (scenario("zones: {a: [0, 0, 99999, 99999]}"), "cells is past the limit of 500,000"),
    "events.yaml": (scenario(f"events: [{'{round: 1, name: x}, ' * 101}]"), "more than the limit of 100"),
    "floods.yaml": (
        scenario(
            f"zones: {{a: [0, 0, 99, 99]}}\nevents: [{FLOOD * 3}]",
            side=99,
        ),
        "past the limit of 500,000",
    ),
    "deep-export.json": ("[" * 50_000, "nested past the limit of 32 levels"),
    "spirits.json": ('[{"spirits":' * 20 + "[]" + "}]" * 20, "nested past the limit of 32 levels"),
    "large-export.json": ("[" + " " * 4 * 2**20 + "]", "larger than the limit of 4 MB"),
    "enemies.json": (json.dumps([{}] * 201), "it has 201 enemies; the limit is from 1 to 200"),
    "number.json": (f"[{'9' * 10_000}]", "one of its numbers is past the limit"),
    "magic.json": (export(attributes={"magic_points": 10**400}), "is past the limit of 1,000"),
    "locations.json": (export(hit_locations=reaver()["hit_locations"] * 3), "more than the limit of 20"),
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("memory is capped on Linux only")
    folder = tmp_path_factory.mktemp("greedy")
    for name, (text, _) in GREEDY.items():
        (folder / name).write_text(text)
    home = {"SPEARWALL_HOME": str(tmp_path_factory.mktemp("home"))}
    done = subprocess.run(
        [sys.executable, "-c", CAPPED_READER, folder], capture_output=True, text=True, timeout=120, env=home
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", GREEDY)
def test_a_file_past_a_limit_is_refused_within_the_cap(refusals, name):
    problems = refusals[name.partition(".")[0]]
    assert GREEDY[name][1] in " ".join(problems)
    assert name in problems[0]


def test_a_battle_can_have_as_many_fighters_as_the_limit(tmp_path):
    (tmp_path / "horde.yaml").write_text(scenario(count=199, side=30))
    assert len(load_scenario(tmp_path / "horde.yaml").entrants) == 200


@cache
def whole_scenario(system):
    """A small battle, with every field of the first entry of each section written out."""
    setup = load_scenario(f"mirror-{system}")
    content = {
        section: {
            entry.id: entry.model_dump(mode="json", exclude_none=True) for entry in [*all_.values()][:1]
        }
        for section, all_ in setup.content.sections.items()
    }
    fighter = {"is": next(iter(content["fighters"])), "count": 2}
    sides = [{"name": name, "objective": {"kind": "conquer"}, "fighters": [fighter]} for name in "AB"]
    events = [{"round": 2, "name": "Fire", "zone": "pit", "harm": 1}]
    features = [{"kind": "door", "at": [4, 4]}]
    fields = {"title": "T", "rules": system, "diagram": "........\n" * 6, "zones": {"pit": [3, 3, 1, 1]}}
    return json.dumps(fields | {"content": content, "sides": sides, "events": events, "features": features})


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_scenario_that_is_changed_below_loads_as_it_is(tmp_path, system):
    (tmp_path / "whole.yaml").write_text(whole_scenario(system))
    assert len(load_scenario(tmp_path / "whole.yaml").entrants) == 4


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(chance=st.randoms(use_true_random=True))
def test_a_scenario_with_any_value_changed_is_refused_with_a_line_or_can_begin(tmp_path, system, chance):
    fields = json.loads(whole_scenario(system))
    owner, key = chance.choice(list(places_in(fields)))
    owner[key] = chance.choice(ODD_VALUES)
    (tmp_path / "odd.yaml").write_text(yaml.safe_dump(fields))
    try:
        setup = load_scenario(tmp_path / "odd.yaml")
    except BadFile as refusal:
        assert all(problem.split(":")[1].isdecimal() for problem in refusal.problems)
    else:
        assert Match.begin(setup, {}, seed=1).view(setup.sides[0].id).fighters


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(":-?,[]{}&*!|>'\"#%\t\n a1<", max_size=30))
def test_any_text_is_read_or_refused_with_its_file(tmp_path, text):
    (tmp_path / "any.yaml").write_text(f"a: {text}")
    try:
        assert "a" in read_document(tmp_path / "any.yaml").data
    except BadFile as refusal:
        assert str(refusal).startswith(str(tmp_path / "any.yaml"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(":-?,[]{}&*!|>'\"#%~\\\t\n 01.aNo<é武\u2028\ufeff😀", max_size=12))
def test_any_text_that_the_game_writes_is_read_back_the_same(tmp_path, text):
    write_yaml(tmp_path / "text.yaml", {"name": text, "names": [text]})
    assert read_document(tmp_path / "text.yaml").data == {"name": text, "names": [text]}
