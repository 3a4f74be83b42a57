"""No rule or seat reads what is written for people, so rewording never changes play."""

import hashlib
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle
from unittest import mock

import pytest

import game
from game.ai import PLAYERS, master
from game.core.display.forecast import Chance, Forecast
from game.core.display.overlays import Link, Shelter, Zone
from game.core.display.view import Condition, Mark, Track
from game.core.events import Event
from game.core.questions import Option, Price, Question
from game.core.ruleset import Verb
from game.rules import SYSTEMS
from tools.recorded_battles import digest, recorded, scenarios, transcript

WORDS = {
    Option: ("label", "hint"),
    Price: ("words",),
    Question: ("prompt",),
    Verb: ("label", "help"),
    Event: ("text", "detail", "callout"),
    Forecast: ("title", "assumes", "damage_label"),
    Chance: ("label", "note"),
    Condition: ("name", "hint"),
    Track: ("label",),
    Mark: ("label",),
    Zone: ("label",),
    Link: ("label", "detail"),
    Shelter: ("label",),
}


def gibberish(words):
    """Even no words become some, so that nothing can go by whether there is a hint."""
    return hashlib.sha256(words.encode()).hexdigest()[:8]


@contextmanager
def scrambled():
    with ExitStack() as patches:
        for kind, names in WORDS.items():
            for name in names:
                slot = vars(kind)[name]
                garbled = property(lambda owner, slot=slot: gibberish(slot.__get__(owner)), slot.__set__)
                patches.enter_context(mock.patch.object(kind, name, garbled))
        yield


def test_scrambling_reaches_what_a_player_reads():
    plain = game.start("broken-ford", seed=1).question.options[0]
    words = plain.label, plain.hint, plain.cost
    with scrambled():
        option = game.start("broken-ford", seed=1).question.options[0]
        assert (option.label, option.hint, option.cost) == tuple(map(gibberish, words))


@pytest.mark.parametrize("players", ["chance", "seats"])
@pytest.mark.parametrize(("system", "scenario"), [(s, name) for s in SYSTEMS for name in scenarios(s)])
def test_a_battle_goes_the_same_with_every_label_and_hint_scrambled(system, scenario, players):
    with scrambled():
        assert digest(transcript(scenario, players)) == recorded(system)[f"{scenario}.{players}"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_master_plays_the_same_too(system, monkeypatch):
    monkeypatch.setitem(PLAYERS, "master", partial(master, work=250))

    def first_round():
        match = game.start(f"mirror-{system}", seed=3)
        seats = dict(zip(match.sides, cycle(("master", "human")), strict=False))
        match = game.start(f"mirror-{system}", seed=3, seats=seats)
        while match.question and match.view(match.sides[0]).round < 2:
            match.answer(match.suggest().id)
        return [(event.kind, event.actor, event.target, event.cells, event.amount) for event in match.log()]

    plain = first_round()
    with scrambled():
        assert first_round() == plain
