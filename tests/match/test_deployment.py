import json
from random import Random

import pytest

import game
from game.core.deployment import deployable
from game.files.scenario.reader import load_scenario, scenario_paths
from game.rules import SYSTEMS

MIRRORS = [f"mirror-{system}" for system in SYSTEMS]
YARD = """
title: Yard
rules: mythras
diagram: |
  ..#...........
  ..#...........
  ..#...........
  ..............
  ..............
  ..............
  ..............
  ..............
zones:
  pen: [0, 6, 2, 2]
  tower: [12, 0, 2, 1]
sides:
  - name: Red
    {red}
    fighters:
      - {{name: Ann, is: huntress, at: [3, 0]}}
      - {{name: Bo, is: footpad, at: [4, 1], {bo}}}
  - name: Blue
    fighters:
      - {{name: Cy, is: footpad, at: [11, 1]}}
      - {{name: Di, is: footpad, at: [4, 3], {di}}}
"""


@pytest.fixture
def yard(tmp_path):
    def start(red="", bo="", di="arrives: 2", deploy=True, **more):
        path = tmp_path / "yard.yaml"
        path.write_text(YARD.format(red=red, bo=bo, di=di))
        return game.start(path, seed=1, deploy=deploy, **more)

    return start


def deploying(match):
    return not match.over and match.question.kind == "deploy"


def keep_places(match, until=lambda question: False):
    while deploying(match) and not until(match.question):
        match.answer(match.question.options[0].id)


def cells(match):
    return {option.cell for option in match.question.options}


def place(match, fighter, side=None):
    return match.view(side or match.sides[0]).fighter(fighter).cell


def asked(match):
    fighters = set()
    keep_places(match, lambda question: fighters.add(question.fighter))
    return fighters


@pytest.mark.parametrize("deploy", [True, "secret"])
@pytest.mark.parametrize("scenario", MIRRORS)
def test_first_options_give_the_very_battle_that_has_no_deployment(scenario, deploy):
    seats = {load_scenario(scenario).sides[1].id: "random"}
    plain, deployed = (game.start(scenario, seed=3, seats=seats, deploy=each) for each in (False, deploy))
    assert deploying(deployed) and not deploying(plain)
    while deploying(deployed):
        first = deployed.question.options[0]
        assert deployed.suggest() is first and deployed.forecast(first.id) is None
        assert first.cell == next(e.cell for e in plain.setup.entrants if e.id == deployed.question.fighter)
        deployed.answer(first.id)
    for _ in range(40):
        if not plain.over:
            choice = plain.suggest().id
            assert plain.answer(choice) == deployed.answer(choice)
    assert plain.snapshot() == deployed.snapshot() and plain.log() == deployed.log()


@pytest.mark.parametrize("scenario", scenario_paths())
def test_any_deployment_leaves_a_sound_battle(scenario):
    rng, match = Random(scenario), game.start(scenario, seed=1, deploy="secret", dice="manual")
    chosen = {}
    while deploying(match):
        option = rng.choice(match.question.options)
        chosen[match.question.fighter] = option.cell
        match.answer(option.id)
    start = match.runner.timeline.rewound(match.battle.deployment_answers).start
    assert not list(start.faults())
    for fighter in start.fighters.values():
        assert fighter.cell == start.fighters[fighter.carrying or fighter.id].cell
        assert fighter.hidden or fighter.cell == chosen.get(fighter.id, fighter.cell)
    match.manual_dice = False
    match.advance()
    for _ in range(10):
        match.over or match.answer(match.suggest().id)


@pytest.mark.parametrize("scenario", MIRRORS)
def test_a_fighter_is_placed_turned_and_armed_as_chosen(scenario):
    match = game.start(scenario, seed=1, deploy=True)
    keep_places(match, lambda question: question.options[0].verb == "wield")
    side, name = match.question.side, match.question.fighter
    assert match.undo() and match.undo()
    before, wanted = match.view(side).fighter(name), []
    for _ in range(3):
        wanted.append(match.question.options[-1])
        match.answer(wanted[-1].id)
    after = match.view(side).fighter(name)
    assert after.cell == wanted[0].cell != before.cell
    assert f"face:{after.facing}" == wanted[1].id and after.facing != before.facing
    assert after.figure != before.figure


@pytest.mark.parametrize("scenario", MIRRORS)
def test_deployment_saves_copies_and_undoes_at_any_question(scenario, tmp_path):
    rng, match = Random(1), game.start(scenario, seed=1, deploy="secret")
    while deploying(match):
        match.save(tmp_path / "save.json")
        before, choice = match.snapshot(), rng.choice(match.question.options).id
        twins = game.load(tmp_path / "save.json"), match.copy()
        assert match.imagine(match.question.side).question == match.question
        match.answer(choice)
        for twin in twins:
            twin.answer(choice)
            assert json.dumps(twin.snapshot()) == json.dumps(match.snapshot())
        assert not twins[1].undo() or twins[1].snapshot() == before
    record = match.record()
    taken_over = type(match).resumed(record, 1)
    assert not deploying(taken_over) and taken_over.history[:5] == match.history[:5]
    assert [f.cell for f in record.views[1].fighters] == [f.cell for f in match.vantage(None).view().fighters]


def test_the_area_round_given_cells_honours_walls_and_keeps_away_from_the_enemy(yard):
    area = cells(yard())
    assert {(3, 0), (4, 1), (4, 4), (3, 4)} <= area
    assert (1, 0) not in area, "two cells from Ann, but behind the wall"
    assert (4, 5) not in area, "four steps from Bo"
    assert max(x for x, _ in area) == 4, "Bo, the foremost, is seven cells from Cy"


def test_a_scenario_can_name_the_zones(yard):
    match = yard(red="deploy: [pen, tower]")
    assert match.question.options[0].cell == (3, 0)
    assert cells(match) == {(3, 0), (0, 6), (1, 6), (0, 7), (1, 7), (12, 0), (13, 0)}
    with pytest.raises(game.BadFile, match=r'yard.yaml:\d+.*unknown zone "towr".*tower'):
        yard(red="deploy: towr")


def test_a_side_that_starts_in_a_named_zone_deploys_in_it(tmp_path):
    path = tmp_path / "pen.yaml"
    path.write_text(YARD.format(red="zone: pen", bo="", di="").replace(", at: [3, 0]", ""))
    assert cells(game.start(path, deploy=True)) == {(0, 6), (1, 6), (0, 7), (1, 7)}


def test_later_arrivals_and_those_whom_the_scenario_fixes_are_not_asked(yard):
    assert asked(yard()) == {"ann", "bo", "cy"}
    assert asked(yard(red="deploy: false")) == {"cy"}
    match = yard(bo="deploy: false")
    assert (4, 1) not in cells(match) and asked(match) == {"ann", "cy"}


def test_a_side_caught_unawares_does_not_deploy():
    battle = game.start("goblins-in-the-dark", deploy=True).battle
    assert [bool(deployable(battle, side.id)) for side in battle.setup.sides] == [True, False]


def test_taking_a_friends_place_swaps_the_two(yard):
    match = yard()
    match.answer("place:4,1")
    assert (place(match, "ann"), place(match, "bo")) == ((4, 1), (3, 0))


def test_a_hidden_foe_leaves_no_hole_in_the_zone_and_gives_way(yard):
    match = yard(di="hidden: true", seats={"blue": "random"})
    assert cells(match) == cells(yard())
    match.answer("place:4,3")
    keep_places(match)
    fighters = match.battle.fighters
    assert fighters["ann"].cell == (4, 3) != fighters["di"].cell and fighters["cy"].cell == (11, 1)


@pytest.mark.parametrize(("deploy", "seen"), [(True, (3, 4)), ("secret", (3, 0))])
def test_in_secret_nobody_sees_the_enemys_places_until_all_are_done(yard, deploy, seen):
    match = yard(deploy=deploy)
    match.answer("place:3,4")
    keep_places(match, lambda question: question.side == "blue")
    assert place(match, "ann", "blue") == seen
    keep_places(match)
    assert place(match, "ann", "blue") == (3, 4)


def test_a_wrong_way_to_deploy_is_refused():
    with pytest.raises(ValueError, match="deploy must be"):
        game.start(deploy="yes")
