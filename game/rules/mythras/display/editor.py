"""What may be set by hand on a Mythras fighter."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob
from game.core.ruleset import Editor
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Weapon
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.action_points import full_points
from game.rules.mythras.play.engagement import set_range
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Posture

_AVERAGE_D10 = 5
_POSTURES = (Posture.STANDING, Posture.CROUCHED, Posture.PRONE)


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if not weapon.natural and not weapon.shield:
            yield WeaponChoice(weapon.id, weapon.name, weapon.art, int(weapon.reach) if weapon.damage else -1)


def weapon_of(profile: Character) -> str:
    return profile.weapons[0].id if profile.weapons else ""


def armed(content: Content, profile: Character, weapon: str) -> dict[str, Any]:
    hand_free = content.get(Weapon, weapon).hands == 1
    kept = [each.id for each in profile.weapons if each.natural or (each.shield and hand_free)]
    return {"weapons": [weapon, *kept], "styles": {name: {"weapons": None} for name in profile.styles}}


def ratings(profile: Character) -> Iterator[Rating]:
    for name, style in list(profile.styles.items())[:1]:
        yield Rating("Combat style", ("styles", name, "skill"), style.skill, 0, 200, 5)
    yield Rating("Evade", ("skills", "evade"), profile.skill("evade"), 0, 200, 5)
    yield Rating("Action points", ("action_points",), profile.full_action_points, 1, 6)


def knobs(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    def leave_points(points: int) -> None:
        fighter.points = points
        if battle.turn == fighter.id and not points:
            battle.turn = None

    def take_posture(index: int) -> None:
        fighter.posture = _POSTURES[index]

    yield count_knob("points", "Points left", fighter.points, full_points(battle, fighter), leave_points)
    postures = tuple(posture.capitalize() for posture in _POSTURES)
    yield Knob("posture", "Posture", fighter.posture.capitalize(), postures, take_posture)
    for foe in battle.opponents(fighter):
        yield _range_knob(battle, fighter, foe)


def ready(battle: Battle, fighter: Fighter) -> None:
    fighter.initiative = fighter.profile.initiative_bonus + _AVERAGE_D10
    fighter.points = full_points(battle, fighter) if fighter.active else 0


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    others = [each for each in battle.fighters.values() if each is not fighter and each.active]
    if not any(each.this_round.acted for each in others):
        fighter.initiative = max([fighter.initiative, *(each.initiative + 1 for each in others)])
    if battle.turn != fighter.id or not fighter.points:
        battle.turn = fighter.id if fighter.points else None
        battle.used_free = battle.wearing_off = battle.tied = ()
        battle.advancing = fighter.this_round.acted = fighter.this_round.delaying = False


def _range_knob(battle: Battle, fighter: Fighter, foe: Fighter) -> Knob:
    """Only neighbours can fight at less than the longer reach."""
    longer = max(fighter.reach, foe.reach)
    ranges = [reach for reach in Reach if reach <= longer] if battle.gap(fighter, foe) == 1 else [longer]
    now, choices = str(fighter.engaged[foe.id]), tuple(map(str, ranges))
    return Knob("range", "Range held", now, choices, lambda i: set_range(fighter, foe, ranges[i]), foe.id)


def derived(fighter: Fighter) -> dict[str, object]:
    profile = fighter.profile
    return {
        "action_points": profile.full_action_points,
        "damage_modifier": modifier_of(fighter),
        "luck_points": fighter.luck,
        "magic_points": fighter.magic,
        **{
            f"armor_points.{each}": profile.worn[each].points if each in profile.worn else 0
            for each in profile.body.locations
        },
        **{f"hit_points.{location}": points for location, points in profile.full_hit_points.items()},
        **{
            f"skills.{each}": f"{profile.skill(each)}%"
            for each in ("brawn", "endurance", "evade", "willpower")
        },
    }


EDITOR = Editor(
    weapons=weapons,
    weapon_of=weapon_of,
    armed=armed,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    ready=ready,
    derived=derived,
)
