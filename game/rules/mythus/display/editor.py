"""What may be set by hand on a persona."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob
from game.core.ruleset import Editor
from game.rules.common.editing import posture_knob
from game.rules.mythus.content import Character, Weapon, WeaponUse
from game.rules.mythus.play import timing
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if weapon.use in (WeaponUse.HAND, WeaponUse.MISSILE):
            yield WeaponChoice(weapon.id, weapon.name, weapon.art, weapon.reach - 1)


def weapon_of(profile: Character) -> str:
    return profile.weapons[0].id


def armed(content: Content, profile: Character, weapon: str) -> dict[str, list[str]]:
    shields = [each.id for each in profile.weapons if each.use is WeaponUse.SHIELD]
    return {"weapons": [weapon, *([] if content.get(Weapon, weapon).two_handed else shields[:1])]}


def ratings(profile: Character) -> Iterator[Rating]:
    yield Rating("Skill (STEEP)", ("steep",), profile.steep, 1, 100, 5)


def knobs(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    def leave_actions(actions: int) -> None:
        fighter.actions = actions

    def leave_attacks(attacks: int) -> None:
        fighter.attacks_spent[0] = timing.attacks_allowed(battle, fighter, 0) - attacks

    def lie(prone: bool) -> None:
        fighter.prone = prone

    yield count_knob("points", "Actions left", fighter.actions, ACTIONS_PER_TURN, leave_actions)
    if fighter.held:
        left, most = timing.attacks_left(battle, fighter, 0), timing.attacks_allowed(battle, fighter, 0)
        yield count_knob("attacks", "Attacks left", left, most, leave_attacks)
    yield posture_knob(fighter.prone, lie)


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    """Nobody has a turn of their own here, so a Critical Turn begins and everyone declares."""
    for each in battle.fighters.values():
        each.refresh()
        each.surprise, each.free_action = None, False
    battle.phase, battle.beats, battle.free_turn, battle.acting = Phase.DECLARATION, [], False, None


def derived(fighter: Fighter) -> dict[str, object]:
    return {"physical": fighter.profile.physical}


EDITOR = Editor(
    weapons=weapons,
    weapon_of=weapon_of,
    armed=armed,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    derived=derived,
)
