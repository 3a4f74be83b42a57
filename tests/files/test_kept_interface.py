"""Every name, argument, command, flag and JSON key that a release has documented is still there."""

import inspect
import json
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest
import yaml

import game
from game import cli
from game.core.migration import values_at
from game.files.folders import MAPS
from tests.files.test_creature_import import ENEMIES

RELEASES = [
    yaml.safe_load(path.read_text("utf-8")) for path in Path(__file__).parent.glob("kept/*/interface.yaml")
]


def every(part):
    kept = [release[part] for release in RELEASES]
    cases = [case for each in kept for case in (each.items() if isinstance(each, dict) else each)]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case if isinstance(case, str) else case[0])


@pytest.fixture
def samples():
    """One of each thing that the interface hands out."""
    match = game.start("mirror-mythras", seed=1)
    while not (attacks := [option for option in match.question.options if option.verb == "attack"]):
        match.answer(match.question.options[0].id)
    view, forecast = match.view(match.sides[0]), match.forecast(attacks[0].id)
    with pytest.raises(game.BadFile) as refusal:
        game.start("no-such-file.yaml")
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
    }


def find(samples, path):
    owner, _, name = path.partition(".")
    return attrgetter(name)(samples[owner])


@every("calls")
def test_a_call_takes_its_arguments_as_before_and_needs_no_more(case, samples):
    path, written = case
    today = dict(inspect.signature(find(samples, path)).parameters)
    by_place = True
    for argument in filter(None, written.split(", ")):
        name, _, default = argument.partition("=")
        if name == "*":
            by_place = False
            continue
        assert name == next(iter(today)) if by_place else name in today
        parameter = today.pop(name)
        assert parameter.kind is parameter.POSITIONAL_OR_KEYWORD or not by_place
        assert not default or parameter.default == json.loads(default)
    assert [name for name, parameter in today.items() if parameter.default is parameter.empty] == []


@every("members")
def test_a_value_has_its_members(case, samples):
    owner, names = case
    members = [find(samples, f"{owner}.{name}") for name in names]
    assert [member for member in members if inspect.ismethod(member)] == []


@every("values")
def test_a_member_has_its_values_as_plain_text(case, samples):
    path, values = case
    assert [type(find(samples, path))(value) for value in values] == values


@every("seats")
def test_a_seat_can_be_filled(case):
    assert cli._parser(["play"]).parse_args(["play", "--seats", f"{case},{case}"]).seats == [case, case]


@pytest.mark.parametrize("release", RELEASES)
def test_a_battle_asks_the_kinds_of_question_and_offers_the_verbs_that_were_named(release):
    kinds, verbs, rng = set(), set(), Random(1)
    for seed in range(3):
        match = game.start("broken-ford", seed=seed, dice="manual")
        while question := match.question:
            kinds.add(question.kind)
            verbs.update(option.verb for option in question.options)
            eager = [option for option in question.options if option.intent in ("attack", "close")]
            options = eager or question.options
            match.answer(rng.choice(options).id if options else rng.choice(question.rolls.totals))
    assert set(release["question_kinds"]) <= kinds and set(release["verbs"]) <= verbs


@every("orders")
def test_a_standing_order_is_taken(case, samples):
    match, fighter = samples["match"], samples["fighter"].id
    match.set_order(fighter, "defense", case)
    assert match.record().orders == {fighter: {"defense": case}}


@every("command_lines")
def test_a_command_line_is_understood(case):
    words = case.split()
    assert cli._parser(words).parse_args(words).command == next(iter(words), None)


@every("json")
def test_a_command_prints_its_keys(case, capsys):
    line, paths = case
    words = [word.format(map=MAPS / "broken-ford.tmx", export=ENEMIES) for word in line.split()]
    assert cli.main([*words, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [path for path in paths if not list(values_at(printed, path))] == []
