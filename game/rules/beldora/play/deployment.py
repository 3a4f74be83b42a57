"""What a fighter may begin the battle with in hand."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.ruleset import Kit
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.kits import one_of


def kits(battle: Battle, fighter: Fighter) -> Iterator[Kit]:
    """The last armament is its unarmed attack, which needs no choosing."""
    usable = {i: each.weapon for i, each in enumerate(fighter.armaments[:-1]) if fighter.can_use(each)}
    return one_of(fighter, usable, "In hand until it attacks with another. A shield needs an arm to spare.")
