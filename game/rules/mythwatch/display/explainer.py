"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, Source, book, house
from game.core.ruleset import Explainer
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons
from game.rules.mythwatch.content import Characteristic
from game.rules.mythwatch.odds import height_note, matchup
from game.rules.mythwatch.play.attack import HEAVY_ATTACKS, armoured, ready_weapons, watches
from game.rules.mythwatch.play.reach import LONG_REACH, flanks, reaches, threatens
from game.rules.mythwatch.state import Battle, Fighter

_HEAVY = f"A Heavy weapon attacks at most {HEAVY_ATTACKS} times a turn."


def hindrance(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    if fighter.broken:
        return f"{fighter.name} is Broken, and may not Attack."
    if not foe.threat:
        return f"{foe.name} is Broken, and no longer a threat."
    if not battle.points(fighter):
        return f"{fighter.name} has no Action Points left."
    return "" if ready_weapons(battle, fighter) else _HEAVY


def barrier(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    for weapon in fighter.profile.weapons:
        if reaches(battle, fighter, weapon, battle.cells(foe)):
            return "" if weapon in ready_weapons(battle, fighter) else _HEAVY
        if weapon.range and weapon.two_handed and battle.gap(fighter, foe) == 1:
            return f"The {weapon.name.lower()} cannot shoot at someone adjacent."
        long = weapon.characteristic is Characteristic.REACH and battle.gap(fighter, foe) == LONG_REACH
        if long and not fighter.benefits(weapon, Characteristic.REACH):
            return f"{fighter.name} is no Trained Warrior, so the {weapon.name.lower()} reaches 1 square."
    return ""


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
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
            yield book(f"{foe.name} is no Trained Warrior, and gains nothing from armour or a shield.")
        yield book(f"An Attack takes 1 Action Point, and {fighter.name} has {battle.points(fighter)}.")
        yield house(f"The attack rolls {forecast.headline.note}.")


EXPLAINER = Explainer(hindrance=hindrance, barrier=barrier, reasons=reasons, ladder=ladder)
