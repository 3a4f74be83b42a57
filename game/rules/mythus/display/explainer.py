"""Why one persona can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, Source, book, house
from game.core.map.grid import Arc
from game.core.ruleset import Explainer
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons, verdict
from game.rules.common.wording import counted
from game.rules.mythus import odds
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.state import Battle, Fighter


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if reach.threatens(battle, foe, fighter):
        yield house(f"{fighter.name} is engaged: no shooting or charging, and leaving risks a blow.")
    yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
    if forecast := odds.matchup(battle, fighter, foe):
        if reach.exposure(battle, fighter, foe) is not Arc.FRONT:
            yield house(f"{foe.name} cannot turn to meet the attack, which falls on the flank or rear.")
        if note := odds.height_note(chances.aim(battle, fighter, foe, 0)) if fighter.held else "":
            yield house(note)
        left = timing.all_attacks_left(battle, foe)
        yield book(f"Each parry costs an attack, and {foe.name} has {counted(left, 'attack')} left.")
        yield house(f"The chance to hit is {forecast.headline.note}.")


EXPLAINER = Explainer(verdict=verdict, reasons=reasons, ladder=ladder)
