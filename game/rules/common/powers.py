"""Spells and abilities that the game knows only by name. Each system prices and rolls them (house rule)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.battle import Battle
from game.core.content import Power, slug
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.questions import Decision, Flow, Option, Price, Role
from game.core.ruleset import Verb

USE_POWER = Verb(
    "use-power", "Powers", "creation", "Roll for a spell or an ability whose effect is the referee’s to rule."
)
POWER_TARGET = Decision[Fighter | None]("power-target", Role.FOLLOW_UP)
NO_POWERS = "This fighter has no spell or ability that is left to the referee."


@dataclass(frozen=True)
class AimedPower:
    power: Power
    target: Fighter | None

    @property
    def deed(self) -> str:
        """It follows "tries to"."""
        return f"{'cast' if self.power.spell else 'use'} {self.power.name}{self.on_whom}"

    @property
    def on_whom(self) -> str:
        return f" on {self.target.name}" if self.target else ""


def aim(battle: Battle[Any], fighter: Fighter, power: Power) -> Flow[AimedPower]:
    """At anyone who is no secret, nearest first. Whether it reaches that far is the referee's to say."""
    seen = [each for each in battle.fighters.values() if battle.visible(each, None) or each is fighter]
    seen.sort(key=lambda each: battle.gap(fighter, each))
    options = [Option[Fighter | None]("aim", "Nobody in particular", payload=None)]
    options += [Option(f"aim:{each.id}", each.name, target=each.id, payload=each) for each in seen]
    chosen = yield from POWER_TARGET.ask(fighter, f"{label_of(power)} on whom?", options)
    return AimedPower(power, chosen.payload)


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


def leave_to_referee(battle: Battle[Any], fighter: Fighter, aimed: AimedPower) -> None:
    """After a roll that succeeds."""
    power = aimed.power
    text = f"{fighter.name}’s {power.name} works{aimed.on_whom}, and its effect is left to the referee"
    battle.tell(Kind.EFFECT, text, power.summary, fighter, aimed.target, callout=power.name)


def power_facts(powers: Sequence[Power]) -> Iterator[tuple[str, str]]:
    """For a fighter's sheet."""
    if powers:
        yield "Left to the referee", ", ".join(each.name for each in by_option(powers).values())
