"""Why a Mythras fighter has no attack on a foe, asked of the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import Reason, book, house
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.actions.table import why_barred
from game.rules.mythras.play.melee import swimming
from game.rules.mythras.play.ranged import in_range, missile_of, shot
from game.rules.mythras.play.targets import attack_ways, striking_items, why_no_shot
from game.rules.mythras.play.weapons import held, melee_items, usable
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item


def hindrance(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    if why := why_barred(battle, fighter, "attack") or why_no_offence(battle, fighter):
        return why
    if not fighter.points:
        return f"{fighter.name} has no action points left."
    if foe.id in fighter.this_round.outmaneuvered_by:
        return f"{foe.name} has outmanoeuvred {fighter.name} for this round."
    if fighter.this_round.running and not attack_ways(battle, fighter, foe):
        return f"{fighter.name} is running for the rest of the round."
    return ""


def barrier(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    return next((reason.text for reason in barriers(battle, fighter, foe)), "")


def barriers(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    """What keeps each thing in hand from the foe, distance and walls apart."""
    for item in held(fighter):
        if not usable(fighter, item):
            why = "is stuck in a foe" if item.stuck_in else "is pinned, or in an arm that does not work"
            yield book(f"The {item.name} {why}.")
        elif Quality.MOUNT in item.weapon.traits:
            yield house(f"The {item.name} strikes only in a mounted charge.")
        elif item.weapon.shoots or Quality.THROWAWAY in item.weapon.traits:
            yield from _no_shot(battle, fighter, foe, item)
    if any(item.weapon.shoots for item in held(fighter)):
        return
    if fighter.aloft != foe.aloft:
        flier = fighter if fighter.aloft else foe
        yield house(f"{flier.name} is in the air, and comes within reach only in a swoop.")
    elif not melee_items(fighter):
        yield book(f"{fighter.name} has nothing to strike with.")
    elif swimming(battle, fighter) and len(striking_items(battle, fighter)) < len(melee_items(fighter)):
        yield book("Only thrusts work in deep water.")


def _no_shot(battle: Battle, fighter: Fighter, foe: Fighter, item: Item) -> Iterator[Reason]:
    missile = missile_of(fighter, item)
    if item.weapon.shoots and (item.jammed or not item.ammunition):
        yield book(f"The {item.name} is {'broken' if item.jammed else 'out of ammunition'}.")
    elif item.loading and fighter.engaged:
        yield house(f"The {item.name} is not loaded, and nobody reloads while engaged.")
    elif item.loading:
        yield book(f"The {item.name} is not loaded.")
    elif why := why_no_shot(battle, fighter):
        yield book(why)
    elif swimming(battle, fighter):
        yield book("Nobody shoots or throws while swimming.")
    elif not missile or not battle.sight(fighter, foe).clear:
        return
    elif (metres := battle.metres(fighter, foe)) > missile.range[2]:
        yield book(f"{foe.name} is {metres:.0f} m away, and the {item.name} carries {missile.range[2]} m.")
    elif not in_range(battle, fighter, foe, item):
        yield house(f"{foe.name} crouches wholly out of sight.")
    elif not (skill := shot(battle, fighter, foe, item).skill).possible:
        yield (house if fighter.engaged else book)(f"A shot with the {item.name} cannot be tried: {skill}.")
