from functools import cache

import pytest

from game.api import Match
from game.core.content import Profile
from game.core.questions import Role
from game.files.scenario.reader import load_scenario
from tests.support.table import setup_from

FIELD = """
    . . . . . . . . . .
    . . S . d . . . . .
    . . . . . . . . . .
    . . = . . . . . . .
    . A = . . . . . a .
    . . = . . . # . . .
    . . . . . . . . . .
"""


@cache
def field_under(rules):
    kinds = {p.archetype: p.id for p in load_scenario(f"mirror-{rules}").content.all(Profile).values()}
    archer = kinds["archer"]
    return setup_from(rules, FIELD, {"S": kinds["spear"], "d": kinds["dagger"], "A": archer, "a": archer})


def walks(match):
    return [option for option in match.question.options if option.routes and not option.target]


@pytest.fixture
def skirmish():
    """Makes a small battle, stopped at the first action that can walk somewhere."""

    def begin(rules="mythras"):
        match = Match.begin(field_under(rules), {}, seed=3)
        match.runner.advance()
        while not (match.question.role is Role.ACTION and walks(match)):
            match.answer(match.vantage(match.question.side).suggest().id)
        return match

    return begin
