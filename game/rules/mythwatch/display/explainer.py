"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, Source, book, house
from game.core.ruleset import Explainer
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons, verdict
from game.rules.mythwatch.odds import height_note, matchup
from game.rules.mythwatch.play.attack import armoured, watches
from game.rules.mythwatch.play.reach import flanks, threatens
from game.rules.mythwatch.state import Battle, Fighter


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    if fighter.broken:
        yield book(f"{fighter.name} is Broken, and may not Attack.")
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if threatens(battle, foe, fighter):
        leaving = f"{foe.name}, a Sentinel, strikes whoever leaves" if watches(foe) else "leaving is free"
        yield house(f"Reach holds nobody off, and {leaving}.")
    yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
    if threatens(battle, fighter, foe) and flanks(battle, fighter, foe):
        yield house(f"An ally stands straight across from {fighter.name}: one more die.")
    if forecast := matchup(battle, fighter, foe):
        if note := height_note(battle, fighter, foe):
            yield house(note)
        if not armoured(foe):
            yield book(f"{foe.name} is no Trained Warrior, and gains nothing from armour.")
        yield book(f"An Attack takes 1 Action Point, and {fighter.name} has {battle.points(fighter)}.")
        yield house(f"The attack rolls {forecast.headline.note}.")


EXPLAINER = Explainer(verdict=verdict, reasons=reasons, ladder=ladder)
