"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, Source, book, house
from game.core.ruleset import Explainer
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons
from game.rules.mythcraft.content import Condition, Weapon
from game.rules.mythcraft.odds import height_notes, matchup
from game.rules.mythcraft.play.attack import attack_price, can_afford, weapons_in_reach
from game.rules.mythcraft.play.exploit import can_exploit
from game.rules.mythcraft.play.reach import engager, flanks, reaches, threatens, wields
from game.rules.mythcraft.state import Battle, Fighter

_FAN_MADE = "This follows a fan-made aid."


def hindrance(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    """Where every weapon is barred, what bars the first."""
    whys = [_why_not_with(fighter, weapon) for weapon in fighter.profile.weapons]
    return whys[0] if all(whys) else ""


def barrier(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    for weapon in fighter.profile.weapons:
        if not wields(fighter, weapon) or reaches(battle, fighter, weapon, battle.cells(foe)):
            return _why_not_with(fighter, weapon)
    if fighter.has(Condition.BLINDED) and any(weapon.range for weapon in fighter.profile.weapons):
        return f"{fighter.name} is Blinded, and can shoot only at a neighbour."
    return ""


def _why_not_with(fighter: Fighter, weapon: Weapon) -> str:
    name = weapon.name.lower()
    if not wields(fighter, weapon):
        return f"{fighter.name} is Prone, and the {name} takes both hands."
    if can_afford(fighter, weapon):
        return ""
    dazed = ", being Dazed," * fighter.has(Condition.DAZED)
    price = attack_price(fighter, weapon).words
    return f"The {name} takes {price}, and {fighter.name}{dazed} has {fighter.points}."


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if engager(battle, fighter) is foe:
        yield house(f"{fighter.name} is Engaged: {foe.name} attacks for free if it leaves. {_FAN_MADE}")
    elif threatens(battle, foe, fighter):
        can = "can" if can_exploit(foe) else "is not able to"
        yield house(f"Reach holds nobody off. {foe.name} {can} Exploit if {fighter.name} walks out of it.")
    yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
    for weapon in weapons_in_reach(battle, fighter, foe)[:1]:
        if not weapon.range and flanks(battle, fighter, foe):
            yield house(f"An ally is opposite: that is flanking, for +1 TA. {_FAN_MADE}")
        if not weapon.range and battle.sight(fighter, foe).cover:
            yield house(f"Partial cover is no help against a melee attack. {_FAN_MADE}")
        yield from map(house, height_notes(battle, fighter, weapon, foe))
        price = attack_price(fighter, weapon).words
        yield house(f"The {weapon.name.lower()} costs {price}, and {fighter.name} has {fighter.points}.")
    if forecast := matchup(battle, fighter, foe):
        yield book("An attack is a d20 that must meet a defence, and each TA or TD is 1 on it (SRD).")
        yield house(f"With our figures, it rolls {forecast.headline.note}.")


EXPLAINER = Explainer(hindrance=hindrance, barrier=barrier, reasons=reasons, ladder=ladder)
