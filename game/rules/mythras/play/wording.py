"""Small turns of phrase for the log and the panels."""

from __future__ import annotations

import re

from game.core.questions import Option
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.state.fighter import ROUNDS_PER_MINUTE


def signed(figures: object) -> str:
    """With true minus signs."""
    return re.sub(r"-(?=\d)", "−", str(figures))


def one(phrase: str) -> str:
    return f"an {phrase}" if phrase[0].lower() in "aeiou" else f"a {phrase}"


def part_is(owner: str, location: str) -> str:
    """As in "Wolf’s head is", or "Wolf’s hindquarters are"."""
    return f"{owner}’s {spoken(location)} {'are' if location.endswith('s') else 'is'}"


def duration(rounds: int) -> str:
    """In whole minutes once it is past two of them."""
    if rounds > 2 * ROUNDS_PER_MINUTE:
        return counted(round(rounds / ROUNDS_PER_MINUTE), "minute")
    return counted(rounds, "round")


def as_clause(option: Option) -> str:
    """Its label, to follow "tries to" or the like."""
    return option.label[0].lower() + option.label[1:]
