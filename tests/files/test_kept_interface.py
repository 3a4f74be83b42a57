"""Every name, argument, command, flag and JSON key that a release has documented is still there."""

import inspect
import json
import re
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest
import yaml

import game
from game import cli
from game.campaign import simulation
from game.campaign.estimate import drawn
from game.campaign.retreat import RETREAT
from game.campaign.state import Phase
from game.core.amendments.sheet import afflictions
from game.core.amendments.table import CHANGES, between_cells
from game.core.events import Moment
from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.terrain import Cover
from game.core.migration import values_at
from game.core.refereeing import Lighting
from game.files.brushes import brushes
from game.files.folders import MAPS
from game.rules import SYSTEMS
from tests.campaign.support import new_run
from tests.files.test_creature_import import ENEMIES

KEPT, DOCS = Path(__file__).parent / "kept", Path(__file__).parents[2] / "docs"
RELEASES = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(KEPT.glob("*/interface.yaml"))]


def every(part):
    """What several releases gave alike is tried once."""
    kept = [release.get(part, ()) for release in RELEASES]
    cases = [case for each in kept for case in (each.items() if isinstance(each, dict) else each)]
    cases = [case for place, case in enumerate(cases) if case not in cases[:place]]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case if isinstance(case, str) else case[0])


@cache
def samples():
    """One of each thing that the interface hands out. They are shared, so a test changes only a copy."""
    match = game.start("mirror-mythras", seed=1)
    while not (attacks := [option for option in match.question.options if option.verb == "attack"]):
        match.answer(match.question.options[0].id)
    view, forecast = match.view(match.sides[0]), match.forecast(attacks[0].id)
    with pytest.raises(game.BadFile) as refusal:
        game.start("no-such-file.yaml")
    rolling, floored, run = match.copy(), match.copy(), new_run()
    rolling.set_dice("manual")
    while not ((links := rolling.view(match.sides[0]).links) and rolling.question.needs):
        rolling.answer(rolling.suggest().id) if rolling.question.options else rolling.roll_for_me()
    floored.amend("condition", fighter=view.fighters[0].id, condition="prone")
    goals = game.start("broken-ford", seed=1).view("wardens").objectives
    return {
        "game": game,
        "bad_file": refusal.value,
        "match": match,
        "question": match.question,
        "option": attacks[0],
        "view": view,
        "fighter": view.fighters[0],
        "place": view.order[0],
        "objective": view.objectives[0],
        "event": match.log()[0],
        "forecast": forecast,
        "outcome": forecast.outcomes[0],
        "chance": forecast.chances[0],
        "needs": rolling.question.needs,
        "terrain": view.board.terrain((0, 0)),
        "weapon": view.fighters[0].weapons[0],
        "part": view.fighters[0].sheet.parts[0],
        "condition": floored.view(match.sides[0]).fighters[0].sheet.conditions[0],
        "link": links[0],
        "bonus": next(bonus for objective in goals for bonus in objective.bonus),
        "run": run,
        "member": run.company[0],
    }


def find(path):
    owner, _, name = path.partition(".")
    return attrgetter(name)(samples()[owner])


@every("calls")
def test_a_call_takes_its_arguments_as_before_and_needs_no_more(case):
    path, written = case
    today = dict(inspect.signature(find(path)).parameters)
    by_place = True
    for argument in filter(None, written.split(", ")):
        name, _, default = argument.partition("=")
        if name == "*":
            by_place = False
            continue
        assert name == next(iter(today)) if by_place else name in today
        parameter = today.pop(name)
        assert parameter.kind is parameter.POSITIONAL_OR_KEYWORD or not by_place
        assert not default or json.dumps(parameter.default) == default
    assert [name for name, parameter in today.items() if parameter.default is parameter.empty] == []


@every("arguments")
def test_a_call_takes_the_values_that_it_took(case):
    path, sets = case
    assert all(find(path)(seed=1, **arguments).question for arguments in sets)


@every("amendments")
def test_an_amendment_takes_its_fields_and_needs_no_more(case):
    change, written = case
    today = {name: field for name, field in CHANGES[change].model_fields.items() if name != "change"}
    for argument in written.split(", "):
        name, _, default = argument.strip("[]").partition("=")
        field = today.pop(name)
        assert not (argument.startswith("[") and field.is_required())
        assert not default or getattr(field.default, "name", field.default) == json.loads(default)
    assert [name for name, field in today.items() if field.is_required()] == []
    with pytest.raises(ValueError, match=f"{change} needs"):
        samples()["match"].amend(change)


@every("members")
def test_a_value_has_its_members(case):
    owner, names = case
    members = [find(f"{owner}.{name}") for name in names]
    assert [member for member in members if inspect.ismethod(member)] == []


@every("values")
def test_a_member_has_its_values_as_plain_text(case):
    path, values = case
    assert [type(find(path))(value) for value in values] == values


@every("names")
def test_a_name_is_still_known(case):
    kind, names = case
    known = {
        "grids": [SquareGrid().kind, HexGrid().kind],
        "covers": [cover.name.lower() for cover in Cover],
        "moments": Moment,
        "lights": Lighting,
        "walls": between_cells({name: brush.terrain for name, brush in brushes().items()}),
        "run_question_kinds": Phase,
        "run_battle_options": [RETREAT.id],
    }
    if (system := kind.removeprefix("settable.")) in SYSTEMS:
        known[kind] = afflictions(game.start(f"mirror-{system}", seed=1).battle)
    assert set(names) <= set(known[kind])


@every("tables")
def test_the_manual_still_gives_each_system_its_ids(case):
    """Many show only in rare positions. test_api_for_bots.py holds what battles give against the manual."""
    place, systems = case
    page, title = place.split("#")
    section = re.search(rf"# {title}\n(.*?)(\n#|\Z)", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]
    for system, ids in systems.items():
        row = re.search(rf"^\| {system} \|.*", section, re.MULTILINE)[0]
        assert [each for each in ids if f"`{each}`" not in row] == [], system


@every("seats")
def test_a_seat_can_be_filled(case):
    assert cli._parser(["play"]).parse_args(["play", "--seats", f"{case},{case}"]).seats == [case, case]


def test_a_battle_asks_the_kinds_of_question_and_offers_the_verbs_that_were_named():
    kinds, verbs, rng = set(), set(), Random(1)
    for seed in range(3):
        match = game.start("broken-ford", seed=seed, dice="manual", deploy=True)
        while question := match.question:
            kinds.add(question.kind)
            verbs.update(option.verb for option in question.options)
            if question.kind == "deploy":
                match.answer(question.options[0].id)
                continue
            eager = [option for option in question.options if option.intent in ("attack", "close")]
            options = eager or question.options
            match.answer(rng.choice(options).id if options else rng.choice(question.rolls.totals))
    for release in RELEASES:
        assert set(release["question_kinds"]) <= kinds and set(release["verbs"]) <= verbs


@every("orders")
def test_a_standing_order_is_taken(case):
    match, fighter = samples()["match"].copy(), samples()["fighter"].id
    match.set_order(fighter, "defense", case)
    assert match.record().orders == {fighter: {"defense": case}}


@every("command_lines")
def test_a_command_line_is_understood(case):
    words = case.split()
    assert cli._parser(words).parse_args(words).command == next(iter(words), None)


@every("inquiries")
def test_an_inquiry_is_answered(case, capsys):
    with pytest.raises(SystemExit) as ending:
        cli._parser(case.split()).parse_args(case.split())
    assert ending.value.code == 0 and capsys.readouterr().out


def short_run(seed, difficulty):
    """One battle from its end, which is drawn."""
    run = new_run(at=len(new_run().state.stops) - 2)
    run.state.contracts = run.state.contracts[-1:]
    run.resolver = partial(drawn, won=True)
    return run


@every("json")
def test_a_command_prints_its_keys(case, capsys, monkeypatch):
    line, paths = case
    monkeypatch.setattr(simulation, "campaign", short_run)
    files = {
        "map": MAPS / "broken-ford.tmx",
        "export": ENEMIES,
        "position": KEPT / "version-1" / "folder" / "scenarios" / "position.yaml",
    }
    words = [word.format(**files) for word in line.split()]
    assert cli.main([*words, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [path for path in paths if not list(values_at(printed, path))] == []
