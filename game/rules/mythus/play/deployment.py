"""What a persona may begin the battle with in hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.ruleset import Kit
from game.rules.mythus.content import Weapon
from game.rules.mythus.play.wording import kit_name
from game.rules.mythus.state import Battle, Fighter


def kits(battle: Battle, fighter: Fighter) -> Iterator[Kit]:
    """Whatever a Draw could put there."""

    def take(weapons: tuple[Weapon, ...]) -> None:
        fighter.held = weapons

    for name, weapons in fighter.profile.kits.items():
        if weapons:
            hint = "\n".join(
                f"{each.name}: {each.damage}, delay {each.speed} (Speed Factor)." for each in weapons
            )
            yield Kit(
                name, kit_name(weapons).capitalize(), hint, weapons == fighter.held, partial(take, weapons)
            )
