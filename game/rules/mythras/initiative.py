"""The initiative roll, and luck’s second try at it."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.dice import D10
from game.core.events import Kind, Rolled
from game.core.questions import Flow, Option, roll
from game.rules.mythras.checks import has_luck, offer_luck, spend_luck
from game.rules.mythras.skills import move_cells
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.wording import signed

SURPRISE_PENALTY = 10


def _score(warrior: Warrior, die: int) -> int:
    return die + warrior.profile.initiative_bonus - SURPRISE_PENALTY * warrior.surprised


def roll_initiative(fight: Fight, warrior: Warrior) -> Flow[None]:
    die = yield from roll(D10, f"{warrior.name}: initiative", warrior)
    bonus = warrior.profile.initiative_bonus
    warrior.initiative = _score(warrior, die)
    detail = (
        f"1d10 = {die}, {bonus:+} bonus after armour" + f", -{SURPRISE_PENALTY} surprised" * warrior.surprised
    )
    fight.tell(
        Kind.NOTE,
        f"{warrior.name} has initiative {signed(warrior.initiative)}",
        signed(detail),
        warrior,
        roll=Rolled(die, 10),
    )


def new_roll(warrior: Warrior, foes: Iterable[Warrior]) -> Option | None:
    """The use of luck on initiative, if it could pass one of these foes. Its value is the chance of that."""
    ahead = [foe for foe in foes if foe.active and foe.initiative >= warrior.initiative]
    if not ahead:
        return None
    rival = min(ahead, key=lambda foe: foe.initiative)
    chance = sum(_score(warrior, die) > rival.initiative for die in D10.totals) / D10.sides
    hint = f"{chance:.0%} to act before {rival.name}. The new roll stands."
    return Option("use-luck:initiative", "Roll initiative again", hint=hint, value=chance) if chance else None


def roll_again(fight: Fight, warrior: Warrior) -> Flow[None]:
    spend_luck(fight, warrior, "initiative is rolled again")
    yield from roll_initiative(fight, warrior)


def second_try(fight: Fight, warrior: Warrior) -> Flow[None]:
    """Luck is offered at once to one whom a quicker foe could strike before its turn."""
    if not (warrior.active and has_luck(fight, warrior)):
        return
    foes = fight.known_foes(warrior)
    near = (foe for foe in foes if fight.gap(warrior, foe) <= move_cells(fight, foe) + foe.reach.cells)
    again = new_roll(warrior, near)
    news = f"{warrior.name} has initiative {signed(warrior.initiative)}"
    if again and (yield from offer_luck(fight, warrior, news, [again], grave=False)):
        yield from roll_again(fight, warrior)
