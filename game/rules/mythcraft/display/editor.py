"""What may be set by hand on a MythCraft fighter."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob
from game.core.ruleset import Editor
from game.rules.common.editing import PLAIN_SHIELD, posture_knob
from game.rules.mythcraft.content import Attribute, Character, Condition, Defence, Weapon
from game.rules.mythcraft.play.action_points import allowance, bank_limit, next_turn_points
from game.rules.mythcraft.play.defense import defence
from game.rules.mythcraft.state import Battle, Fighter, Onset, Place

_AVERAGE_D20 = 10


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if weapon.art != "none":
            length = -1 if weapon.range else weapon.reach - 1
            yield WeaponChoice(weapon.id, weapon.name, weapon.art, length, weapon.reach, weapon.two_handed)


def weapon_of(profile: Character) -> str:
    return profile.weapons[0].id


def armed(content: Content, profile: Character, weapon: str) -> dict[str, Any]:
    return {"weapons": [weapon], "shield": profile.shield and not content.get(Weapon, weapon).two_handed}


def shield_of(profile: Character) -> str:
    return PLAIN_SHIELD.id if profile.shield else ""


def shielded(profile: Character, shield: str) -> dict[str, Any]:
    return {"shield": bool(shield)}


def ratings(profile: Character) -> Iterator[Rating]:
    for attribute in (Attribute.STR, Attribute.DEX, Attribute.COR):
        least = profile.armour.strength if profile.armour and attribute is Attribute.STR else -3
        yield Rating(attribute.value, ("attributes", attribute.value), profile.score(attribute), least, 12)


def knobs(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    def leave_points(left: int) -> None:
        fighter.points = left

    def lie(prone: bool) -> None:
        fighter.conditions.pop(Condition.PRONE, None)
        if prone:
            fighter.conditions[Condition.PRONE] = Onset(fighter.id, battle.turn)

    most = allowance(fighter) + bank_limit(fighter)
    yield count_knob("points", "Points left", fighter.points, most, leave_points)
    yield posture_knob(fighter.has(Condition.PRONE), lie)


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    order = [place for place in battle.order if place.fighter is None or place.fighter in battle.fighters]
    if not order:
        order = [Place(each.initiative, None, i) for i, each in enumerate(battle.situation.phenomena)]
    placed = [place.fighter for place in order]
    order += [
        Place(_AVERAGE_D20 + each.score(Attribute.AWR), each.id)
        for each in battle.fighters.values()
        if each.fighting and each.id not in placed
    ]
    battle.order = sorted(order, key=lambda place: -place.initiative)
    battle.cursor = [place.fighter for place in battle.order].index(fighter.id)
    if battle.acting != fighter.id or not fighter.points:
        fighter.points, battle.acting = next_turn_points(fighter), fighter.id
        fighter.used_this_turn.clear()
        battle.turn += 1


def derived(fighter: Fighter) -> dict[str, object]:
    return {"hp": fighter.most_hp, **{f"defences.{each}": defence(fighter, each) for each in Defence}}


EDITOR = Editor(
    weapons=weapons,
    weapon_of=weapon_of,
    armed=armed,
    shields=lambda _: [PLAIN_SHIELD],
    shield_of=shield_of,
    shielded=shielded,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    derived=derived,
)
