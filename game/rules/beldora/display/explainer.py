"""Why one fighter can or cannot strike another, and what each part of the body offers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.display.explanations import OddsRow, OddsTable, Reason, Source, book, house
from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.questions import Option
from game.core.ruleset import Explainer
from game.rules.beldora.odds import best_way, matchup
from game.rules.beldora.play import effort
from game.rules.beldora.play.attack_actions import Charge
from game.rules.beldora.play.modifiers import possible_attack
from game.rules.beldora.play.reach import cover_of, in_reach, reach_with, threatens
from game.rules.beldora.play.turns import why_barred
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons


def hindrance(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    return why_barred(battle, fighter, "attack") or (
        "" if effort.for_action(fighter, furious=True) else effort.SPENT
    )


def barrier(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    """What is wrong with a weapon that would reach."""
    for armament in fighter.armaments:
        weapon, name = armament.weapon, armament.weapon.name.lower()
        if not in_reach(battle, fighter, foe, reach_with(fighter, weapon)):
            continue
        if fighter.can_use(armament):
            unpaid = weapon.ranged and not effort.for_action(fighter)
            return f"Only the Rage Exert is left, which does not pay for the {name}." * unpaid
        if armament.dropped_at is not None:
            return f"{fighter.name} has dropped the {name}."
        if weapon.hands > len(fighter.good_arms):
            return f"{fighter.name} has too few good arms for the {name}."
        return f"The {name} is {'out of ammunition' if armament.durability else 'broken'}."
    return ""


def run_up(charge: Option[Charge]) -> tuple[Cell, ...]:
    return charge.payload.reached.path(charge.payload.cell)


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if threatens(battle, foe, fighter):
        yield book(f"{fighter.name} stands within {foe.name}’s threat range.")
        yield house(f"{foe.name} may react with an attack or a manoeuvre to whoever leaves.")
    if foe.holding:
        yield house(f"{foe.name} holds an Action, and may strike first at whoever closes in.")
    yield from _height(battle, fighter, foe)
    cover, on_the_line = cover_of(battle, fighter, foe), battle.sight(fighter, foe).cover
    if cover is not on_the_line and on_the_line is Cover.NONE:
        yield house("Undergrowth is partial cover from 2 tiles or more.")
    if foe.crouched and cover is Cover.HIGH and on_the_line is not Cover.HIGH:
        yield house(f"{foe.name} crouches, which makes partial cover near total.")
    yield from sight_reasons(battle, fighter, foe, Source.BOOK)
    if forecast := matchup(battle, fighter, foe):
        yield book("An attack’s total must be over AC, which is 10 + Defense + Armor.")
        yield house(f"With our figures for gear and body parts, it rolls {forecast.headline.note}.")
        yield house(f"{forecast.assumes}.")


def _height(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    lower, higher = sorted((fighter, foe), key=battle.level)
    if battle.level(higher) > battle.level(lower):
        yield book(f"{higher.name} has the high ground, which gives advantage against {lower.name}.")


def tables(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[OddsTable]:
    if possible := possible_attack(battle, fighter, foe, fighter.usable):
        rows = []
        for part in foe.parts:
            chances = best_way(battle, replace(possible, part=part))
            hit, hurt = chances.to_hit, chances.hurt
            figures = hit.plain + hit.critical, hurt.wounded + hurt.felled, hurt.felled
            rows.append(OddsRow(part.name.capitalize(), figures))
        yield OddsTable("Aimed at", ("Lands", "Wounds", "Fells"), tuple(rows))


EXPLAINER = Explainer(
    hindrance=hindrance, barrier=barrier, reasons=reasons, ladder=ladder, tables=tables, run_up=run_up
)
