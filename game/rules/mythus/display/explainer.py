"""Why one persona can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, Source, book, house
from game.core.map.grid import Arc
from game.core.ruleset import Explainer
from game.rules.common.explanations import ladder, reach_reasons, sight_reasons
from game.rules.common.wording import counted
from game.rules.mythus import odds
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.surprise import CONCEDES
from game.rules.mythus.state import Battle, Fighter


def hindrance(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    if fighter.surprise:
        return f"{fighter.name} is surprised, and concedes {CONCEDES[fighter.surprise]}."
    if fighter.next_act:
        return f"{fighter.name} is still casting."
    armed = [hand for hand, weapon in enumerate(fighter.held) if weapon.melee or weapon.range]
    if not armed:
        return f"{fighter.name} has no weapon in hand."
    if not fighter.actions:
        return f"{fighter.name} has no actions left."
    if not any(timing.may_strike(battle, fighter, hand) for hand in armed):
        return f"{fighter.name} has no attacks left this turn."
    verb = "shoot" if fighter.held[armed[0]].range else "attack"
    return timing.refusal(battle, fighter, verb, fighter.held[armed[0]])


def barrier(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    for hand, weapon in enumerate(fighter.held):
        if weapon.range and reach.engagers(battle, fighter):
            return f"{fighter.name} is within a foe’s reach, where nobody can shoot."
        if reach.carries_to(battle, fighter, foe, weapon) and not timing.may_strike(battle, fighter, hand):
            return f"The {weapon.name.lower()} has no attacks left this turn."
    return ""


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
    if reach.threatens(battle, foe, fighter):
        yield house(f"{fighter.name} is engaged: no shooting or charging, and leaving risks a blow.")
    if foe.next_act and foe.next_act.verb == "await":
        yield house(f"{foe.name} awaits, and strikes whoever has come within reach by that count.")
    yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
    if forecast := odds.matchup(battle, fighter, foe):
        if reach.exposure(battle, fighter, foe) is not Arc.FRONT:
            yield house(f"{foe.name} cannot turn to meet the attack, which falls on the flank or rear.")
        if note := odds.height_note(chances.aim(battle, fighter, foe, 0)) if fighter.held else "":
            yield house(note)
        left = timing.all_attacks_left(battle, foe)
        yield book(f"Each parry costs an attack, and {foe.name} has {counted(left, 'attack')} left.")
        yield house(f"The chance to hit is {forecast.headline.note}.")


EXPLAINER = Explainer(hindrance=hindrance, barrier=barrier, reasons=reasons, ladder=ladder)
