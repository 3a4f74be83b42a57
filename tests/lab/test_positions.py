"""Editing a position, moving it between systems and grids, taking it from a battle and saving it."""

from pathlib import Path

import pytest

import game
from game.api import Match
from game.core.map.grid import HexGrid
from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario
from game.lab.answers import about_pair
from game.lab.saving import save_position
from game.lab.starting_positions import on_grid, position_in, taken_from
from game.lab.translation import translated
from game.lab.workspace import Workspace
from game.match.runner import Runner
from game.rules import SYSTEMS, ruleset
from tests.lab.positions import GRIDS, opening, scattered, terrain


def stance(position):
    """All that the editor shows of everyone."""
    editor = position.rules.editor
    return [
        (
            (each.name, each.side, each.cell, each.facing, editor.weapon_of(each.profile)),
            [rating.value for rating in editor.ratings(each.profile)],
            [knob.value for knob in position.knobs(each.id)],
        )
        for each in sorted(position.fighters.values(), key=lambda each: each.name)
    ]


def test_an_edit_that_cannot_be_made_says_why():
    for edit, why in (
        (lambda p: p.moved("vesk", (13, 8)), "no room for Vesk"),
        (lambda p: p.painted((13, 8), terrain("wall")), "Aldric is standing there"),
        (lambda p: p.without("vesk"), "last of a side"),
    ):
        with pytest.raises(ValueError, match=why):
            edit(opening())


def test_a_drag_is_undone_in_one_step_and_can_be_redone():
    workspace = Workspace(opening())
    workspace.put(workspace.position.moved("vesk", (10, 8)))
    workspace.put(workspace.position.moved("vesk", (9, 8)), amend=True)
    workspace.undo()
    assert workspace.position is opening()
    workspace.redo()
    assert workspace.position.fighters["vesk"].cell == (9, 8)


def test_a_look_at_another_system_loses_nothing():
    style = next(iter(opening().rules.editor.ratings(opening().fighters["vesk"].profile)))
    workspace = Workspace(start := opening().rated("vesk", style, 91))
    workspace.change_rules(ruleset("beldora"))
    workspace.swap()
    workspace.change_rules(ruleset("mythras"))
    assert (stance(workspace.position), workspace.fighter) == (stance(start), "aldric")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_bow_stays_a_bow_and_everyone_in_place_under_any_system(rules):
    position = translated(opening().armed("vesk", "short-bow").moved("vesk", (7, 8)), ruleset(rules))
    assert [each.cell for each in position.fighters.values()] == [(7, 8), (13, 8)]
    assert any(zone.ranged and zone.targets == ("aldric",) for zone in position.vantage.reach("vesk"))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_saved_position_reads_back_the_same(rules, grid, tmp_path):
    position = scattered(rules, grid, 3)
    rating = next(iter(position.rules.editor.ratings(position.fighters["vesk"].profile)))
    posture = next(knob for knob in position.knobs("aldric") if knob.id == "posture")
    position = position.rated("vesk", rating, rating.value + 1).set("aldric", posture, "Prone")
    save_position(position, path := tmp_path / "saved.yaml", "Æ: a #title")
    again = position_in(path)
    assert load_scenario(path).title == "Æ: a #title"
    assert stance(again) == stance(position)
    assert again.setup.board.terrain == position.setup.board.terrain
    assert game.start(path, seed=1).question.fighter == "vesk"


@pytest.mark.parametrize("grid", GRIDS)
def test_terrain_painted_over_a_map_is_saved(grid, tmp_path):
    position = on_grid(opening(), GRIDS[grid]).painted((12, 8), terrain("fence"))
    save_position(position, path := tmp_path / "fence.yaml", "Fence")
    board = load_scenario(path).board
    assert (board.grid, board.terrain) == (GRIDS[grid], position.setup.board.terrain)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("painted: [{terrain: wal, cells: [[1, 1]]}]", 'Did you mean "wall"'),
        ("painted: [{terrain: wall, cells: [[99, 1]]}]", "off the map"),
        ("opening: {turn: nobody}", 'unknown fighter "nobody"'),
        ("opening: {turn: a, settings: [{fighter: a, knob: posture, value: pron}]}", 'Did you mean "prone"'),
    ],
)
def test_a_slip_in_a_saved_position_is_named_with_its_line(field, cause, tmp_path):
    sides = "[{name: One, fighters: [{name: A, is: spearman}]}, {name: Two, fighters: [{is: spearman}]}]"
    (path := tmp_path / "slip.yaml").write_text(
        f"title: T\nrules: mythras\nmap: ruin\n{field}\nsides: {sides}"
    )
    with pytest.raises(BadFile, match=f"slip.yaml:4: .*{cause}"):
        load_scenario(path)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_position_from_a_battle_keeps_its_wounds_and_plays_on(rules, tmp_path):
    match = game.start(f"mirror-{rules}", seed=2, seats={})
    match = Match.begin(match.setup, dict.fromkeys(match.sides, "recruit"), 2)
    timeline = match.runner.timeline
    while not any(
        event.kind == "wound" and event.amount for step in timeline.steps[-2:-1] for event in step.events
    ):
        timeline.answer(match.runner.decide())
    before = [each.sheet.health for each in match.vantage(None).view().fighters]
    position = on_grid(taken_from(timeline.start, timeline.question, None), HexGrid())
    assert [each.sheet.health for each in position.view.fighters] == before != [1] * len(before)
    fighter = position.opening.turn
    assert about_pair(position, fighter, position.foes(fighter)[0]).reasons
    onward = Match(Runner(position.timeline(), 1), {})
    onward.runner.advance()
    onward.save(tmp_path / "onward.json")
    assert game.load(tmp_path / "onward.json").snapshot() == onward.snapshot()


def test_the_manuals_saved_position_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
    (path := tmp_path / "inside.yaml").write_text(page.split("```yaml")[1].split("```")[0])
    position = position_in(path)
    assert [link.label for link in position.vantage.links()] == ["Vesk is inside Aldric’s longspear"]
    assert position.setup.board[12, 7] == terrain("low-wall")
    assert position.view.fighter("aldric").sheet.points.now == 1
