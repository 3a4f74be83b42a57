"""Small matches at blue's first turn. They use MythWatch, as the simplest system."""

from dataclasses import replace

from game.api import Match
from game.core.rng import Rng
from tests.support.table import setup_from

QUICK = {"is": "warden", "with": {"agility": 8, "resolve": 30}}
SLOW = {"is": "gatekeeper", "with": {"agility": 1, "resolve": 30}}
"""A spear, and a reaction against whoever leaves its reach."""


def begin(diagram="..A.a..", seats=None, *, seed=1, manual=False, rules=None, fighters=None, **scenario):
    setup = setup_from("mythwatch", diagram, {"A": QUICK, "a": SLOW} | (fighters or {}), **scenario)
    match = Match.begin(replace(setup, rules=rules or setup.rules), seats or {}, seed, manual_dice=manual)
    match.advance()
    return match


def play_on(match, answers, seed=0):
    """Give that many answers at random, but never give up."""
    rng = Rng(f"whims/{seed}")
    for _ in range(answers):
        options = [option for option in match.question.options if option.intent != "give-up"]
        verb = rng.choice([*dict.fromkeys(option.verb for option in options)])
        match.answer(rng.choice([option for option in options if option.verb == verb]).id)
    return match


def cell(match, fighter, side="blue"):
    return match.view(side).fighter(fighter).cell
