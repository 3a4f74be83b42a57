"""Luck against damage that has just been rolled."""

from __future__ import annotations

from collections.abc import Callable

from game.core.dice import Distribution
from game.core.questions import Flow, Option
from game.rules.mythras.bodies import spoken
from game.rules.mythras.checks import has_luck, offer_luck, spend_luck
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.wounds import thresholds


def can_call_on_luck(fight: Fight, warrior: Warrior) -> bool:
    return warrior.active and has_luck(fight, warrior)


def is_serious(victim: Warrior, location: str, injury: int) -> bool:
    return injury >= max(1, thresholds(victim, location).serious)


def damage_news(victim: Warrior, location: str, damage: int) -> str:
    return f"{damage} damage to {victim.name}’s {spoken(location)}"


def begs_a_new_roll(
    fight: Fight,
    victim: Warrior,
    news: str,
    odds: Distribution,
    bearable: Callable[[int], bool],
    hope: str = "less than a Serious wound",
) -> Flow[bool]:
    """Whether luck has the damage rolled again. Nobody is asked unless a new roll could be `bearable`."""
    if not can_call_on_luck(fight, victim):
        return False
    chance = sum(p for damage, p in odds.items() if bearable(damage))
    again = Option("use-luck:damage", "Roll the damage again", hint=f"{chance:.0%} for {hope}.", value=chance)
    if not chance or not (yield from offer_luck(fight, victim, news, [again], grave=True)):
        return False
    spend_luck(fight, victim, f"{news}: rolled again")
    return True


def softens(
    fight: Fight,
    victim: Warrior,
    location: str,
    damage: int,
    odds: Distribution,
    passes: Callable[[int], int] = int,
) -> Flow[bool]:
    """Whether luck has damage rolled again that would be Serious there. `passes` takes off the armour."""

    def bearable(amount: int) -> bool:
        return not is_serious(victim, location, passes(amount))

    if bearable(damage):
        return False
    return (yield from begs_a_new_roll(fight, victim, damage_news(victim, location, damage), odds, bearable))
