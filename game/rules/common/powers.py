"""Spells and abilities that the game knows only by name. Each system prices and rolls them (house rule)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.core.battle import Battle
from game.core.content import Power, slug
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.questions import Option, Price
from game.core.ruleset import Verb

USE_POWER = Verb(
    "use-power", "Powers", "creation", "Roll for a spell or an ability whose effect is the referee’s to rule."
)
NO_POWERS = "This fighter has no spell or ability that is left to the referee."


def deed_of(power: Power) -> str:
    """It follows "tries to"."""
    return f"{'cast' if power.spell else 'use'} {power.name}"


def label_of(power: Power) -> str:
    return f"{'Cast' if power.spell else 'Use'} {power.name}"


def by_option(powers: Sequence[Power]) -> dict[str, Power]:
    return {f"{USE_POWER.id}:{slug(each.name) or number}": each for number, each in enumerate(powers, 1)}


def power_options(
    powers: Sequence[Power], price: Callable[[Power], Price], terms: Callable[[Power], str]
) -> list[Option[Power]]:
    """`terms` says how one is rolled and paid for. With no intent, none is of use to a computer seat."""
    return [
        Option(
            name,
            label_of(power),
            price=price(power),
            hint=f"{terms(power)}. The referee rules on the effect. {power.summary}".strip(),
            payload=power,
        )
        for name, power in by_option(powers).items()
    ]


def leave_to_referee(battle: Battle[Any], fighter: Fighter, power: Power) -> None:
    """After a roll that succeeds."""
    text = f"{fighter.name}’s {power.name} works, and its effect is left to the referee"
    battle.tell(Kind.EFFECT, text, power.summary, fighter, callout=power.name)


def power_facts(powers: Sequence[Power]) -> Iterator[tuple[str, str]]:
    """For a fighter's sheet."""
    if powers:
        yield "Left to the referee", ", ".join(each.name for each in by_option(powers).values())
