"""What a fighter may begin the battle with in hand."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.ruleset import Kit
from game.rules.common.kits import one_of
from game.rules.mythcraft.state import Battle, Fighter


def kits(battle: Battle, fighter: Fighter) -> Iterator[Kit]:
    """A monster has all of its attacks ready."""
    weapons = {} if fighter.monster else dict(enumerate(fighter.profile.weapons))
    return one_of(
        fighter, weapons, "Drawing another costs action points, and only a melee weapon can flank or Exploit."
    )
