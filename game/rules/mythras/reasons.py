"""Why one fighter can or cannot get at another, asked of the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.explanations import (
    OddsRow,
    OddsTable,
    ReachLadder,
    Reason,
    Rung,
    Source,
    book,
    house,
)
from game.core.forecast import Forecast
from game.core.hypothetical import suppose
from game.rules.common.explanations import cells, sight_reasons, verdict
from game.rules.common.wording import counted
from game.rules.mythras import forecasts
from game.rules.mythras.actions import ACTIONS
from game.rules.mythras.arms import held, longest_item, warded
from game.rules.mythras.blows import HAFT, Aim
from game.rules.mythras.bodies import spoken
from game.rules.mythras.defenses import expected_parry, from_behind
from game.rules.mythras.engagement import crowding, held_off, set_range, threatens
from game.rules.mythras.footwork import closer_ranges, striking_cells
from game.rules.mythras.gear import Quality
from game.rules.mythras.ladders import Reach
from game.rules.mythras.odds import blow_odds
from game.rules.mythras.shots import in_range, shot
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import Way, attack_ways, best_first, why_no_shot
from game.rules.mythras.wording import listed
from game.rules.mythras.wounds import Wound

_WOUNDS = (Wound.MINOR, Wound.SERIOUS, Wound.MAJOR)
_MOST_EFFECTS = 3


class MythrasReferee:
    def verdict(self, battle: Fight, fighter: Warrior, foe: Warrior) -> str:
        way = _usual_way(battle, fighter, foe)
        if way is None or way.aim is Aim.BODY:
            return verdict(battle, fighter, foe)
        change = _change_of_range(battle, fighter, foe, "close")
        hope = (
            f"Closing works {change.headline.probability:.0%} of the time"
            if change
            else "There is no closing"
        )
        return f"{fighter.name} can strike only {foe.name}’s {_weapon(foe)}. {hope}."

    def reasons(self, battle: Fight, fighter: Warrior, foe: Warrior) -> Iterator[Reason]:
        yield from _engagement(battle, fighter, foe)
        if foe.id in fighter.engaged:
            yield from _reach(battle, fighter, foe)
            yield from _reach(battle, foe, fighter)
            yield from _changing_range(battle, fighter, foe)
        yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
        yield from _attack(battle, fighter, foe)

    def ladder(self, battle: Fight, fighter: Warrior, foe: Warrior) -> ReachLadder:
        mine, theirs = (Rung(_weapon(each).capitalize(), each.reach) for each in (fighter, foe))
        return ReachLadder(tuple(map(str, Reach)), mine, theirs, fighter.engaged.get(foe.id))

    def tables(self, battle: Fight, fighter: Warrior, foe: Warrior) -> Iterator[OddsTable]:
        way = _usual_way(battle, fighter, foe)
        if way is None:
            return
        if way.cells:
            battle = suppose(battle, fighter, way.cells[0])
        blow = way._replace(target=battle.fighters[foe.id]).blow(battle, battle.fighters[fighter.id])
        odds = blow_odds(battle, blow, expected_parry(battle, blow))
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


def _weapon(warrior: Warrior) -> str:
    item = longest_item(warrior)
    return item.name if item and item.weapon.id != "unarmed" else "bare hand"


def _usual_way(fight: Fight, warrior: Warrior, foe: Warrior) -> Way | None:
    return next(iter(best_first(fight, warrior, attack_ways(fight, warrior, foe))), None)


def _change_of_range(fight: Fight, warrior: Warrior, foe: Warrior, way: str) -> Forecast | None:
    offer = ACTIONS.actions["change-range"].offer(fight, warrior)
    for option in () if isinstance(offer, str) else offer:
        if option.target == foe.id and option.value == way:
            return forecasts.change_range(fight, warrior, option)
    return None


def _engagement(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    threats = "; ".join(
        f"the {_weapon(one)} ({one.reach}) threatens {cells(one.reach.cells)}" for one in (warrior, foe)
    )
    yield house(f"They stand {cells(fight.gap(warrior, foe))} apart: {threats}.")
    if foe.id in warrior.engaged:
        who = [one.name for one, other in ((warrior, foe), (foe, warrior)) if threatens(fight, one, other)]
        threat = (
            f"Only {who[0]} threatens the other, but that engages both"
            if len(who) == 1
            else "They are engaged"
        )
        yield house(f"{threat}. The range is {warrior.engaged[foe.id]}.")
    elif fight.gap(warrior, foe) <= max(warrior.reach, foe.reach).cells and fight.sight(warrior, foe).clear:
        yield house("They are not engaged: a weapon passes friends but not foes, nor from ground to air.")
    else:
        yield house("Neither threatens the other, so they are not engaged.")


def _reach(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    item, distance = longest_item(warrior), warrior.engaged[foe.id]
    if item and held_off(fight, warrior, item.weapon, foe):
        yield book(
            f"The {_weapon(foe)} holds the {item.name} at {distance}, "
            f"{counted(distance - item.weapon.reach, 'step')} beyond its reach: "
            f"{warrior.name} may strike only the {_weapon(foe)}, or close."
        )
    elif item and (steps := crowding(fight, warrior, item.weapon, foe)):
        yield book(
            f"{foe.name} is {counted(steps, 'step')} inside the {item.name}: it cannot parry, "
            f"does only {HAFT} and counts as {item.weapon.size.shift(-steps)}."
        )


def _changing_range(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    item = longest_item(warrior)
    if item is None:
        return
    kept_off = held_off(fight, warrior, item.weapon, foe)
    if not kept_off and not crowding(fight, warrior, item.weapon, foe):
        return
    doing = "Closing" if kept_off else "Opening the range"
    change = _change_of_range(fight, warrior, foe, "close" if kept_off else "open")
    if change is None:
        yield house(f"{doing} needs a free cell next to {foe.name}, and a fighter who is able to step there.")
    elif not change.chances and change.headline.probability == 1:
        yield book(f"{doing} takes an action point, and {foe.name} is not able to contest it.")
    else:
        struck = "".join(
            f" If {foe.name} strikes instead, the blow hits {each.probability:.0%} of the time."
            for each in change.chances
        )
        works = change.headline.probability
        yield book(f"{doing} works {works:.0%} of the time if {foe.name} holds the distance.{struck}")
    if change and kept_off:
        yield from _once_inside(fight, warrior, foe)


def _once_inside(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    distance = closer_ranges(fight, warrior, foe)[0]
    after = suppose(fight, warrior, striking_cells(fight, warrior, foe, Reach.TOUCH)[0])
    closer, other = after.fighters[warrior.id], after.fighters[foe.id]
    set_range(closer, other, distance)
    if odds := forecasts.matchup(after, closer, other):
        hit = odds.headline.probability
        yield book(f"Once in at {distance}, {warrior.name} hits {hit:.0%} of the time. {odds.assumes}")


def _attack(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    way = _usual_way(fight, warrior, foe)
    if way is None:
        item = longest_item(warrior)
        if item and Quality.MOUNT in item.weapon.traits:
            yield book(f"The {item.name} strikes only from a charging mount.")
        yield from _no_shot(fight, warrior, foe)
        return
    if way.missile:
        metres = fight.board.metres(warrior.cell, foe.cell)
        yield house(
            f"At {fight.board.metres_per_cell:g} m to a cell, the {way.item.name} shoots {metres:.0f} m."
        )
    elif way.cells:
        yield house(f"The {way.item.name} is not held off, so {warrior.name} steps in as part of the attack.")
    elif way.aim is Aim.WEAPON and not held_off(fight, warrior, way.item.weapon, foe):
        yield house(f"{warrior.name} has nowhere to step in, and so can strike only the {_weapon(foe)}.")
    if from_behind(fight, foe, warrior):
        yield house(f"{warrior.name} stands in one of the cells behind {foe.name}.")
    locations, guard = warded(fight, foe)
    if guard:
        yield book(f"{foe.name}’s {guard.name} wards the {listed(map(spoken, locations))} with no roll.")
    if way.aim is Aim.BODY and (odds := forecasts.matchup(fight, warrior, foe)):
        yield book(f"{odds.headline.note} hits {odds.headline.probability:.0%} of the time. {odds.assumes}")


def _no_shot(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Reason]:
    for item in held(warrior):
        if not item.weapon.shoots or not fight.sight(warrior, foe).clear:
            continue
        if not in_range(fight, warrior, foe, item):
            yield book(f"The {item.name} has no shot at {foe.name} from here.")
        elif not (skill := shot(fight, warrior, foe, item).skill).possible:
            yield book(f"A shot with the {item.name} cannot be tried: {skill}.")
        else:
            yield book(why_no_shot(fight, warrior) or f"The {item.name} is not ready to shoot.")
