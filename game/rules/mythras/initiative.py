"""The initiative roll."""

from __future__ import annotations

from game.core.dice import D10
from game.core.events import Kind, Rolled
from game.core.questions import Flow, roll
from game.rules.mythras.state import Fight, Warrior

SURPRISE_PENALTY = 10


def roll_initiative(fight: Fight, warrior: Warrior) -> Flow[None]:
    die = yield from roll(D10, f"{warrior.name}: initiative", warrior)
    bonus = warrior.profile.initiative_bonus
    warrior.initiative = die + bonus - SURPRISE_PENALTY * warrior.surprised
    score = str(warrior.initiative).replace("-", "−")
    detail = (
        f"1d10 = {die}, {bonus:+} bonus after armour" + f", -{SURPRISE_PENALTY} surprised" * warrior.surprised
    )
    fight.tell(
        Kind.NOTE,
        f"{warrior.name} has initiative {score}",
        detail.replace("-", "−"),
        warrior,
        roll=Rolled(die, 10),
    )
