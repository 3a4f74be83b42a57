import re
from functools import cache
from pathlib import Path

import pytest

import game
from game.core.map.paths import explore
from game.core.objectives import KINDS
from game.files.errors import BadFile
from game.files.folders import MAPS, SCENARIOS
from game.files.scenario.difficulty import Difficulty, difficulty_of
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS

SHIPPED = {path.stem: path for path in sorted(SCENARIOS.glob("*/*.yaml"))}
MANUAL = Path(__file__).parents[2] / "docs" / "scenarios.md"
FILE = """\
title: Test
rules: mythwatch
map: village
{top}
sides:
  - name: Blue
    objective: {objective}
    fighters: [{{is: warden, name: Ada}}]
  - name: Red
    fighters: [{{is: bandit, name: Porter, count: 3}}]
"""
shipped = cache(load_scenario)


def written(tmp_path, objective="defeat", top=""):
    path = tmp_path / "test.yaml"
    path.write_text(FILE.format(objective=objective, top=top))
    return path


@pytest.mark.parametrize("kind", KINDS)
def test_an_objective_needs_nothing_but_its_kind(kind, tmp_path):
    match = game.start(written(tmp_path, kind), seed=1)
    progress = match.view("blue").objectives[0]
    assert progress.kind == kind and progress.text and progress.status and not match.over
    assert bool(progress.cells) == (kind not in ("defeat", "assassinate", "survive"))


def test_a_way_out_that_is_not_named_lies_beyond_the_enemy_and_loot_goes_home(tmp_path):
    def columns(kind):
        return {x for x, _ in game.start(written(tmp_path, kind)).view("blue").objectives[0].cells}

    assert (columns("escape"), columns("steal"), columns("cut-supply")) == ({27}, {0}, {0})


def test_a_group_is_named_by_what_its_members_share(tmp_path):
    objective = load_scenario(written(tmp_path, "{kind: Cut Supply, target: Porter}")).sides[0].objective
    assert (objective.target, objective.count) == (("porter-1", "porter-2", "porter-3"), 2)


@pytest.mark.parametrize(
    ("objective", "cause"),
    [
        ("asassinate", 'unknown objective "asassinate". Did you mean "assassinate"?'),
        ("{kind: escape, zone: exot}", 'unknown zone "exot". Did you mean "exit"?'),
        ("{kind: escape, count: 2}", "count is 2, but there are only 1"),
        ("{kind: escape, target: Ada}", 'unknown field "target"'),
        ("{kind: assassinate, target: Ada}", "Ada is no enemy"),
        ("{kind: escort, target: Porter 1}", "Porter 1 is an enemy"),
        ("{kind: kidnap, target: Porter}", '"Porter" names 3, and kidnap takes one'),
        ("{kind: kidnap, target: Zed}", 'unknown fighter "Zed"'),
        ("{kind: steal, target: crown}", 'unknown prize "crown"'),
        ("{kind: survive, rounds: 31}", "31 rounds is past the round limit of 30"),
        ("{kind: survive, rounds: 0}", "a whole number, 1 or more"),
    ],
)
def test_a_mistaken_objective_is_refused_with_its_line(objective, cause, tmp_path):
    with pytest.raises(BadFile, match=rf"test\.yaml:7: .*{re.escape(cause)}"):
        load_scenario(written(tmp_path, objective))


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("zones: {far: [27, 0, 2, 1]}", "runs off the map"),
        ("features: [{kind: idol, at: [0, 0]}]", "not on open ground"),
        ("features: [{kind: idol}]", "needs a place"),
        ("features: [{kind: idol, at: [9, 8]}, {kind: door, at: [9, 8]}]", "already"),
        ("features: [{kind: door, at: [8, 6], side: Rad}]", 'Did you mean "red"?'),
        ("features: [{kind: barrel, carrier: Ada}]", "only a prize can be carried"),
        ("features: [{kind: prize, carrier: Eda}]", 'unknown fighter "Eda"'),
        ("events: [{round: 40, name: Late}]", "past the round limit"),
        ("events: [{round: 2, name: Rocks, harm: 1}]", '"zone" goes together with'),
        ("events: [{round: 1, name: Rocks, harm: 1, zone: well}]", "nobody could be warned"),
        ("events: [{round: 2, name: Slide, zone: well, becomes: wall}]", "could wall someone in"),
        ("events: [{round: 2, name: Blaze, zone: well, becomes: fyre}]", 'Did you mean "fire"?'),
    ],
)
def test_a_mistaken_zone_feature_or_event_is_refused_with_its_line(top, cause, tmp_path):
    with pytest.raises(BadFile, match=rf"test\.yaml:4: .*{re.escape(cause)}"):
        load_scenario(written(tmp_path, top=top))


def test_the_manual_s_example_is_played_to_its_end(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "raid.yaml").write_text(example, encoding="utf-8")
    match = game.start(tmp_path / "raid.yaml", seed=1, seats={"thieves": "veteran", "watch": "veteran"})
    assert match.over and match.view("thieves").objectives[0].kind == "steal"


def test_the_shipped_scenarios_cover_every_objective_system_map_and_number_of_sides():
    setups = [shipped(path) for path in SHIPPED.values()]
    tasks = [setup for setup in setups if setup.sides[0].objective.kind != "defeat"]
    assert {setup.sides[0].objective.kind for setup in setups} == set(KINDS)
    assert {setup.rules.id for setup in tasks} == set(SYSTEMS)
    assert {setup.board.grid.kind for setup in tasks} == {"square", "hex"}
    assert {setup.scenery for setup in setups} >= {path.stem for path in MAPS.glob("*.tmx")}
    assert {len(setup.sides) for setup in setups} == {2, 3, 4}
    assert all(setup.briefing for setup in setups)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_fighter_of_a_shipped_scenario_has_a_way_off_the_field(name):
    """Doors that are not barred to it can be opened, but nothing has to be broken."""
    setup = shipped(SHIPPED[name])
    ridden = {entrant.carrying for entrant in setup.entrants}
    for side in setup.sides:
        fixed = (f for f in setup.features if f.kind != "door" or f.side not in (None, *setup.camps[side.id]))
        board = setup.board.altered({f.cell: f.over(setup.board[f.cell]) for f in fixed})
        for entrant in (e for e in setup.entrants if e.side == side.id and e.id not in ridden):
            size = entrant.profile.cells
            reached = explore(board, [entrant.cell], 10_000, size=size).costs
            assert any(board.on_edge(part) for cell in reached for part in board.footprint(cell, size)), (
                entrant.id
            )


@pytest.mark.parametrize("name", SHIPPED)
def test_on_another_map_an_objective_is_kept_or_becomes_defeat_and_says_so(name):
    own, moved = shipped(SHIPPED[name]), load_scenario(SHIPPED[name], other_map=MAPS / "duelling-ring.tmx")
    for before, after in zip(own.sides, moved.sides, strict=True):
        if before.objective.kind != after.objective.kind:
            assert after.objective.kind == "defeat"
            assert any(f"{after.name} must defeat" in note for note in moved.assumptions)
    assert game.api.Match.begin(moved, {}, 1).view(moved.sides[0].id).objectives


def test_every_shipped_scenario_has_a_measured_difficulty_and_a_namesake_has_none(tmp_path):
    assert [name for name, path in SHIPPED.items() if not difficulty_of(path)] == []
    assert difficulty_of(tmp_path / "broken-ford.yaml") is None


@pytest.mark.parametrize(
    ("wins", "label"), [(28, "Easy"), (27, "Fair"), (16, "Fair"), (8, "Hard"), (2, "Deadly"), (1, "Hopeless")]
)
def test_a_label_goes_by_the_share_won(wins, label):
    assert Difficulty(battles=40, wins=wins, draws=0, interval=(0, 100), rounds=5).label == label
