"""What may be set by hand on a MythWatch fighter."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob
from game.core.ruleset import Editor
from game.rules.common.editing import PLAIN_SHIELD, posture_knob
from game.rules.mythwatch.content import Character, Characteristic, Stat, Weapon, titled
from game.rules.mythwatch.state import Battle, Fighter, Turn


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if weapon.art != "none":
            length = -1 if weapon.range else int(weapon.characteristic is Characteristic.REACH)
            yield WeaponChoice(
                weapon.id, weapon.name, weapon.art, length, max(length + 1, 1), weapon.two_handed
            )


def weapon_of(profile: Character) -> str:
    return profile.weapons[0].id


def armed(content: Content, profile: Character, weapon: str) -> dict[str, Any]:
    both_hands = content.get(Weapon, weapon).two_handed
    return {"weapons": [weapon], "shield": profile.shield and not both_hands}


def shield_of(profile: Character) -> str:
    return PLAIN_SHIELD.id if profile.shield else ""


def shielded(profile: Character, shield: str) -> dict[str, Any]:
    """A shield rules out even a spare weapon that takes both hands."""
    kept = [weapon.id for weapon in profile.weapons if not (shield and weapon.two_handed)]
    return {"weapons": kept, "shield": bool(shield)}


def ratings(profile: Character) -> Iterator[Rating]:
    return (Rating(titled(stat), (stat.value,), profile.rating(stat), 1, 8) for stat in Stat)


def knobs(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    def leave_points(left: int) -> None:
        battle.turn.spent = fighter.allowance - left

    def lie(prone: bool) -> None:
        fighter.prone = prone

    if battle.acts(fighter):
        yield count_knob("points", "Points left", battle.points(fighter), fighter.allowance, leave_points)
    yield posture_knob(fighter.prone, lie)


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    known = [name for name in battle.order if name in battle.fighters]
    others = (each.id for each in battle.fighters.values() if each.fighting)
    battle.order = list(dict.fromkeys((*known, fighter.id, *others)))
    if not battle.acts(fighter) or battle.turn.ended:
        battle.turn = Turn(fighter=fighter.id, began_broken=fighter.broken)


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
)
