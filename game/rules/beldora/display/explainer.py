"""Why one fighter can or cannot strike another, and what each part of the body offers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.display.explanations import OddsRow, OddsTable, Reason, Source, book, house
from game.core.ruleset import Explainer
from game.rules.beldora.odds import best_way, matchup
from game.rules.beldora.play.modifiers import possible_attack
from game.rules.beldora.play.reach import threatens
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons, verdict


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if threatens(battle, foe, fighter):
        yield book(f"{fighter.name} stands within {foe.name}’s threat range.")
        yield house(f"Coming closer is safe, but {foe.name} may spend a Reaction to attack whoever leaves.")
    yield from sight_reasons(battle, fighter, foe, Source.BOOK)
    if forecast := matchup(battle, fighter, foe):
        yield book(f"The attack rolls {forecast.headline.note}.")
        yield house(f"{forecast.assumes}.")


def tables(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[OddsTable]:
    if possible := possible_attack(battle, fighter, foe, fighter.usable):
        rows = []
        for part in foe.parts:
            chances = best_way(battle, replace(possible, part=part))
            hit, hurt = chances.to_hit, chances.hurt
            figures = hit.plain + hit.critical, hurt.wounded + hurt.felled, hurt.felled
            rows.append(OddsRow(part.name.capitalize(), figures))
        yield OddsTable("Aimed at", ("Lands", "Wounds", "Fells"), tuple(rows))


EXPLAINER = Explainer(verdict=verdict, reasons=reasons, ladder=ladder, tables=tables)
