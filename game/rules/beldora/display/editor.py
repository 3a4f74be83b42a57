"""What may be set by hand on a Beldora fighter."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob, switch_knob
from game.core.ruleset import Editor
from game.rules.beldora.content import Character, Shield, Skill, Weapon, WeaponKind
from game.rules.beldora.play import rounds
from game.rules.beldora.play.defense import DefenseKind
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.editing import charge_knob, parry_knob

_POSTURES = ("Standing", "Crouched", "Prone")
_MOST_ACTIONS = 2


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if weapon.made:
            length = -1 if weapon.ranged else weapon.reach - 1
            yield WeaponChoice(weapon.id, weapon.name, weapon.art, length, weapon.reach, weapon.hands == 2)


def weapon_of(profile: Character) -> str:
    return (*profile.weapons, profile.unarmed)[0].id


def armed(content: Content, profile: Character, weapon: str) -> dict[str, Any]:
    return {"weapons": [weapon], **({"shield": None} if content.get(Weapon, weapon).hands == 2 else {})}


def shields(content: Content) -> Iterator[WeaponChoice]:
    return (WeaponChoice(each.id, each.name, each.art, 0) for each in content.all(Shield).values())


def shield_of(profile: Character) -> str:
    return profile.shield.id if profile.shield else ""


def shielded(profile: Character, shield: str) -> dict[str, Any]:
    return {"shield": shield or None}


def ratings(profile: Character) -> Iterator[Rating]:
    for skill in (Skill.MELEE, Skill.RANGED, Skill.DEFENSE):
        yield Rating(skill.capitalize(), ("skills", skill.value), profile.skills.get(skill, 0), -5, 20)


def knobs(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    def leave_actions(left: int) -> None:
        fighter.actions = left

    def leave_reactions(left: int) -> None:
        fighter.reactions = left

    def take_posture(index: int) -> None:
        fighter.crouched, fighter.prone = index == 1, index == 2

    def hold(holding: bool) -> None:
        fighter.reactions = min(max(fighter.reactions + holding - fighter.holding, holding), _MOST_ACTIONS)
        fighter.holding = holding

    if fighter.side == battle.turn:
        yield count_knob("points", "Actions left", fighter.actions, _MOST_ACTIONS, leave_actions)
    else:
        yield switch_knob("set", "Holds Action", fighter.holding, hold)
    yield count_knob("reactions", "Reactions left", fighter.reactions, _MOST_ACTIONS, leave_reactions)
    posture = _POSTURES[2 if fighter.prone else fighter.crouched]
    yield Knob("posture", "Posture", posture, _POSTURES, take_posture)
    yield charge_knob(battle, fighter)
    ways: dict[str, str] = {}
    if fighter.wielded.weapon.kind is WeaponKind.MELEE:
        ways[DefenseKind.PARRY.value] = fighter.wielded.weapon.name
    if fighter.shield_up and fighter.profile.shield:
        ways[DefenseKind.BLOCK.value] = fighter.profile.shield.name
    if ways:
        ways[DefenseKind.DODGE.value] = "Dodge"
        yield parry_knob(fighter.defends_by, ways, partial(setattr, fighter, "defends_by"))


def ready(battle: Battle, fighter: Fighter) -> None:
    fighter.turn_over = fighter.has_exert = True


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    sides = [side.id for side in battle.setup.sides]
    battle.sides = [side for side in dict.fromkeys((*battle.sides, fighter.side, *sides)) if side in sides]
    for each in rounds.members(battle, fighter.side):
        if battle.turn != fighter.side or (each is fighter and each.turn_over):
            rounds.renew(battle, each)
    battle.turn, battle.acting = fighter.side, fighter.id


EDITOR = Editor(
    weapons=weapons,
    weapon_of=weapon_of,
    armed=armed,
    shields=shields,
    shield_of=shield_of,
    shielded=shielded,
    bare_handed={"weapons": []},
    has_mounts=True,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    ready=ready,
)
