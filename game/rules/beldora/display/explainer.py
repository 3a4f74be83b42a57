"""Why one fighter can or cannot strike another, and what each part of the body offers."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.explanations import OddsRow, OddsTable, ReachLadder, Reason, Source, book, house
from game.core.ruleset import Explainer
from game.rules.beldora.odds import matchup
from game.rules.beldora.play.chances import best, opening
from game.rules.beldora.play.reach import threat_range, threatens
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.explanations import cell_ladder, reach_reasons, sight_reasons, verdict


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if threatens(battle, foe, fighter):
        yield book(f"{fighter.name} stands within {foe.name}’s threat range.")
        yield house(f"Coming closer is safe, but {foe.name} may spend a Reaction to attack whoever leaves.")
    yield from sight_reasons(battle, fighter, foe, Source.BOOK)
    if forecast := matchup(battle, fighter, foe):
        yield book(f"The attack rolls {forecast.headline.note}.")
        yield house(f"{forecast.assumes}.")


def ladder(battle: Battle, fighter: Fighter, foe: Fighter) -> ReachLadder:
    mine, theirs = (
        [(each.wielded.weapon.name, tiles)] if (tiles := threat_range(each)) else []
        for each in (fighter, foe)
    )
    return cell_ladder(battle.gap(fighter, foe), mine, theirs)


def tables(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[OddsTable]:
    chance = opening(battle, fighter, foe, fighter.usable)
    plans, rows = chance.plans(battle) if chance else [], []
    for part in foe.parts:
        if aimed := [plan for plan in plans if plan.part == part]:
            plan = best(aimed)
            lands = plan.to_hit.plain + plan.to_hit.critical
            wounds = plan.hurt.wounded + plan.hurt.felled
            rows.append(OddsRow(part.name.capitalize(), (lands, wounds, plan.hurt.felled)))
    if rows:
        yield OddsTable("Aimed at", ("Lands", "Wounds", "Fells"), tuple(rows))


EXPLAINER = Explainer(verdict=verdict, reasons=reasons, ladder=ladder, tables=tables)
