"""Small turns of phrase for the log and the panels."""

from __future__ import annotations

from collections.abc import Iterable

from game.rules.mythras.state import ROUNDS_PER_MINUTE


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def duration(rounds: int) -> str:
    """In whole minutes once it is past two of them."""
    if rounds > 2 * ROUNDS_PER_MINUTE:
        return counted(round(rounds / ROUNDS_PER_MINUTE), "minute")
    return counted(rounds, "round")


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
