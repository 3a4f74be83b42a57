"""What a fighter may begin the battle with in hand."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.ruleset import Kit
from game.rules.common.kits import one_of
from game.rules.mythwatch.state import Battle, Fighter


def kits(battle: Battle, fighter: Fighter) -> Iterator[Kit]:
    hint = "It changes weapons freely, so this is only what it is seen to hold."
    return one_of(fighter, dict(enumerate(fighter.profile.weapons)), hint)
