"""Why one fighter can or cannot get at another, asked of the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.explanations import OddsRow, OddsTable, ReachLadder, Reason, Rung, Source, book, house
from game.core.display.forecast import Forecast
from game.core.hypothetical import suppose
from game.core.ruleset import Explainer
from game.rules.common.explanations import cells, sight_reasons
from game.rules.common.wording import counted, listed
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.display.overlays import only_shoots
from game.rules.mythras.display.refusals import barrier, barriers, hindrance
from game.rules.mythras.odds.attack import after_stepping_in, blow_odds
from game.rules.mythras.odds.defense import expected_guard
from game.rules.mythras.odds.forecasts import range_forecast, way_forecast
from game.rules.mythras.play.actions.change_range import CHANGE_RANGE, RangeChange
from game.rules.mythras.play.defense import from_behind
from game.rules.mythras.play.engagement import crowding, held_off, levels_above, set_range, threatens
from game.rules.mythras.play.melee import HAFT, Aim, charging_modifier
from game.rules.mythras.play.movement import closer_ranges, striking_cells, why_rooted
from game.rules.mythras.play.skills import is_familiar
from game.rules.mythras.play.targets import WayToAttack, attack_ways, best_first
from game.rules.mythras.play.weapons import held, longest_item, main_item, warded
from game.rules.mythras.play.wounds import Wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait

_WOUNDS = (Wound.MINOR, Wound.SERIOUS, Wound.MAJOR)
_MOST_EFFECTS = 3
_TWO_STEPS = "That it takes two steps is from players’ accounts of the book."


def caveat(battle: Battle, fighter: Fighter, foe: Fighter) -> str:
    way = _usual_way(battle, fighter, foe)
    if way is None or way.aim is Aim.BODY:
        return ""
    verdict = f"{fighter.name} can strike only {foe.name}’s {_weapon(foe)}."
    if change := _change_of_range(battle, fighter, foe, RangeChange.CLOSE):
        return f"{verdict} Closing works {change.headline.probability:.0%} of the time."
    why = f"{fighter.name} is prone." if fighter.prone else why_rooted(battle, fighter)
    return f"{verdict} There is no closing{f': {why}' if why else '.'}"


def with_own_weapon(battle: Battle, fighter: Fighter, foe: Fighter) -> Forecast | None:
    way = _usual_way(battle, fighter, foe)
    return way_forecast(battle, fighter, [way]) if way else None


def reasons(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    yield from _engagement(battle, fighter, foe)
    if foe.id in fighter.engaged:
        yield from _reach(battle, fighter, foe)
        yield from _reach(battle, foe, fighter)
        yield from _changing_range(battle, fighter, foe)
    yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
    yield from barriers(battle, fighter, foe)
    yield from _charge(battle, fighter, foe)
    yield from _guard(battle, foe)
    yield from _attack(battle, fighter, foe)


def ladder(battle: Battle, fighter: Fighter, foe: Fighter) -> ReachLadder:
    mine, theirs = (Rung(_weapon(each).capitalize(), each.reach) for each in (fighter, foe))
    return ReachLadder(tuple(map(str, Reach)), mine, theirs, fighter.engaged.get(foe.id))


def tables(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[OddsTable]:
    way = _usual_way(battle, fighter, foe)
    if way is None:
        return
    battle, blow = after_stepping_in(battle, fighter, way)
    odds = blow_odds(battle, blow, expected_guard(battle, blow))
    counts = range(1, max(_MOST_EFFECTS, *odds.effects) + 1)
    winners = (
        OddsRow(each.name, tuple(odds.effects.get(sign * count, 0.0) for count in counts))
        for each, sign in ((fighter, 1), (foe, -1))
    )
    yield OddsTable("Effects won", tuple(map(str, counts)), tuple(winners))
    if odds.wounds:
        wounds = (
            OddsRow(spoken(location).capitalize(), tuple(levels[wound] for wound in _WOUNDS))
            for location, levels in odds.wounds.items()
        )
        yield OddsTable("Wounds", tuple(map(str, _WOUNDS)), tuple(wounds))


def _weapon(fighter: Fighter) -> str:
    item = longest_item(fighter)
    return item.name if item and item.weapon.id != "unarmed" else "bare hand"


def _usual_way(battle: Battle, fighter: Fighter, foe: Fighter) -> WayToAttack | None:
    """With the weapon that the fighter is known by, if that can strike."""
    ways, own = best_first(battle, fighter, attack_ways(battle, fighter, foe)), main_item(fighter)
    return min(ways, key=lambda way: way.item is not own, default=None)


def _change_of_range(battle: Battle, fighter: Fighter, foe: Fighter, way: RangeChange) -> Forecast | None:
    offer = CHANGE_RANGE.offer(battle, fighter)
    for option in () if isinstance(offer, str) else offer:
        if option.target == foe.id and option.payload is way:
            return range_forecast(battle, fighter, option)
    return None


def _threat(fighter: Fighter) -> str:
    if only_shoots(fighter):
        return f"the {next(item.name for item in held(fighter) if item.weapon.shoots)} holds nobody off"
    if longest_item(fighter) is None:
        return f"{fighter.name} holds nobody off"
    return f"the {_weapon(fighter)} ({fighter.reach}) threatens {cells(fighter.reach.cells)}"


def _engagement(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    threats = "; ".join(map(_threat, (fighter, foe)))
    yield house(f"They stand {cells(battle.cells_apart(fighter, foe))} apart: {threats}.")
    if levels := abs(levels_above(battle, fighter, foe)):
        yield house(
            f"One stands {counted(levels, 'level')} higher. Reach counts the greater of cells and levels."
        )
    if foe.id in fighter.engaged:
        who = [one.name for one, other in ((fighter, foe), (foe, fighter)) if threatens(battle, one, other)]
        threat = (
            f"Only {who[0]} threatens the other, but that engages both"
            if len(who) == 1
            else "They are engaged"
        )
        yield house(f"{threat}. The range is {fighter.engaged[foe.id]}.")
    elif battle.gap(fighter, foe) <= max(fighter.reach, foe.reach).cells and battle.sight(fighter, foe).clear:
        yield house("They are not engaged: a weapon passes friends but not foes, nor from ground to air.")
    else:
        yield house("Neither threatens the other, so they are not engaged.")


def _reach(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    item, distance = longest_item(fighter), fighter.engaged[foe.id]
    if item and held_off(battle, fighter, item.weapon, foe):
        yield book(
            f"The {_weapon(foe)} holds the {item.name} at {distance}, "
            f"{counted(distance - item.weapon.reach, 'step')} beyond its reach: "
            f"{fighter.name} may strike only the {_weapon(foe)}, or close. {_TWO_STEPS}"
        )
    elif item and (steps := crowding(battle, fighter, item.weapon, foe)):
        yield book(
            f"{foe.name} is {counted(steps, 'step')} inside the {item.name}: it cannot parry, "
            f"does only {HAFT} and counts as {item.weapon.size.shift(-steps)}. {_TWO_STEPS}"
        )


def _changing_range(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    item = longest_item(fighter)
    if item is None:
        return
    kept_off = held_off(battle, fighter, item.weapon, foe)
    if not kept_off and not crowding(battle, fighter, item.weapon, foe):
        return
    doing = "Closing" if kept_off else "Opening the range"
    change = _change_of_range(battle, fighter, foe, RangeChange.CLOSE if kept_off else RangeChange.OPEN)
    if change is None:
        yield house(f"{doing} needs a free cell next to {foe.name}, and a fighter who is able to step there.")
    elif not change.chances and change.headline.probability == 1:
        yield book(f"{doing} takes an action point.")
        yield house(f"Contesting it takes a point too, and {foe.name} cannot, so there is no roll.")
    else:
        struck = "".join(
            f" If {foe.name} strikes instead, the blow hits {each.probability:.0%} of the time."
            for each in change.chances
        )
        works = change.headline.probability
        yield book(f"{doing} works {works:.0%} of the time if {foe.name} holds the distance.{struck}")
        yield house(f"Either answer costs {foe.name} an action point, and whoever is impaled does not close.")
    if change and kept_off:
        yield from _once_inside(battle, fighter, foe)


def _once_inside(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    distance = closer_ranges(battle, fighter, foe)[0]
    after = suppose(battle, fighter, striking_cells(battle, fighter, foe, Reach.TOUCH)[0])
    closer, other = after.fighters[fighter.id], after.fighters[foe.id]
    set_range(closer, other, distance)
    if odds := with_own_weapon(after, closer, other):
        hit = odds.headline.probability
        yield book(f"Once in at {distance}, {fighter.name} hits {hit:.0%} of the time. {odds.assumes}")


def _charge(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    if fighter.gait is not Gait.WALK and not fighter.engaged:
        lancer = fighter.carried_by and fighter.profile.has(Trait.BEAST_BACK_LANCER)
        harder = f"no harder for {fighter.name}, a Beast-back Lancer" if lancer else "a grade harder"
        yield book(
            f"A charge follows a round of running. It is {harder}, a size larger, "
            f"and has a damage modifier of {charging_modifier(battle, fighter)}."
        )
        if foe.reach > fighter.reach:
            yield book(f"{foe.name}’s longer weapon may strike first, and a Serious wound stops the charge.")
    if foe.readiness.braced:
        planted = next((item for item in held(foe) if Quality.SET in item.weapon.traits), None)
        yield book(
            f"{foe.name}’s {planted.name} is set: a counterattack has the charger’s damage modifier."
            if planted
            else f"{foe.name} is braced against knockback, but holds no weapon that can be set."
        )


def _guard(battle: Battle, foe: Fighter) -> Iterator[Reason]:
    locations, guard = warded(battle, foe)
    if guard:
        yield book(
            f"{foe.name}’s {guard.name} wards the {listed(map(spoken, locations))}, in place of parrying."
        )


def _attack(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
    way = _usual_way(battle, fighter, foe)
    if way is None:
        return
    if way.missile:
        metres = battle.board.metres(fighter.cell, foe.cell)
        yield house(
            f"At {battle.board.metres_per_cell:g} m to a cell, the {way.item.name} shoots {metres:.0f} m."
        )
    elif way.cells:
        yield house(f"The {way.item.name} is not held off, so {fighter.name} steps in as part of the attack.")
    elif way.aim is Aim.WEAPON and not held_off(battle, fighter, way.item.weapon, foe):
        yield house(f"{fighter.name} has nowhere to step in, and so can strike only the {_weapon(foe)}.")
    if from_behind(battle, foe, fighter):
        yield house(f"{fighter.name} stands in one of the cells behind {foe.name}.")
    if not way.missile and levels_above(battle, fighter, foe) > 0:
        yield book(f"{foe.name} defends from lower ground, which is Hard.")
    ours = list(_our_grades(fighter, way))
    yield from ours
    if way.aim is Aim.BODY and (odds := with_own_weapon(battle, fighter, foe)):
        source = house if ours else book
        yield source(f"{odds.headline.note} hits {odds.headline.probability:.0%} of the time. {odds.assumes}")


def _our_grades(fighter: Fighter, way: WayToAttack) -> Iterator[Reason]:
    """Whatever makes the attack harder that no text says."""
    if way.missile and fighter.engaged:
        yield house("A shot made in melee is a grade harder.")
    if not is_familiar(fighter.profile, way.item.weapon):
        yield house(
            f"No style of {fighter.name}’s has the {way.item.name}. "
            "The book makes that harder; how unlike two weapons are is our ruling."
        )


EXPLAINER = Explainer(
    hindrance=hindrance,
    barrier=barrier,
    reasons=reasons,
    ladder=ladder,
    tables=tables,
    caveat=caveat,
    with_own_weapon=with_own_weapon,
)
