"""The bot in docs/bot.md, run as it is printed."""

import re
from pathlib import Path

import pytest

import game
from game.rules import SYSTEMS

PAGE = Path(__file__).parents[2] / "docs" / "bot.md"
CODE, READING_A_VIEW = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def bot():
    names = {}
    exec(CODE, names)
    return names


def test_the_bot_fits_in_twenty_lines_and_beats_a_random_player(bot):
    assert len(CODE.splitlines()) <= 20
    assert bot["match"].winners == ["blue"]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_bot_plays_every_system_to_the_end(bot, rules):
    sides = game.start(f"mirror-{rules}").sides
    match = game.start(f"mirror-{rules}", seed=1, seats={sides[1]: "recruit"})
    verbs = set()
    while not match.over:
        option = bot["choose"](match)
        verbs.add(option.verb)
        match.answer(option.id)
    assert "move" in verbs
    assert verbs & {"attack", "shoot"}


def test_the_example_of_reading_a_view_finds_a_fighter_held_off():
    names = {}
    exec(READING_A_VIEW, names)
    assert names["holder"].side != names["held"].side
