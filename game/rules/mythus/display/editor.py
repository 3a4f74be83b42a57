"""What may be set by hand on a persona."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.content import Content
from game.core.display.editing import Knob, Rating, WeaponChoice, count_knob, switch_knob
from game.core.ruleset import Editor
from game.rules.common.editing import charge_knob, parry_knob, posture_knob
from game.rules.mythus.content import Character, Surprise, Weapon, WeaponUse
from game.rules.mythus.play import timing
from game.rules.mythus.play.declaration import declared_act
from game.rules.mythus.play.weapon_actions import AWAIT
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if weapon.use in (WeaponUse.HAND, WeaponUse.MISSILE):
            yield _choice(weapon)


def shields(content: Content) -> Iterator[WeaponChoice]:
    """A second weapon makes it fight Florentine."""
    for weapon in content.all(Weapon).values():
        if weapon.use in (WeaponUse.SHIELD, WeaponUse.HAND) and not weapon.two_handed:
            yield _choice(weapon)


def _choice(weapon: Weapon) -> WeaponChoice:
    return WeaponChoice(weapon.id, weapon.name, weapon.art, weapon.reach - 1, weapon.reach, weapon.two_handed)


def shield_of(profile: Character) -> str:
    return next((weapon.id for weapon in profile.weapons[1:]), "")


def shielded(profile: Character, shield: str) -> dict[str, list[str]]:
    return {"weapons": [profile.weapons[0].id, *filter(None, [shield])]}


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
    yield charge_knob(battle, fighter)
    if battle.setup.opening and battle.setup.opening.turn != fighter.id:
        yield from _await_knob(battle, fighter)
    parrying = {weapon.id: weapon.name for weapon in fighter.held}
    if len(parrying) > 1:
        yield parry_knob(fighter.parries_with, parrying, partial(setattr, fighter, "parries_with"))


def _await_knob(battle: Battle, fighter: Fighter) -> Iterator[Knob]:
    """To have declared Await is this system's way of setting a spear."""
    offer = AWAIT.offer(battle, fighter)
    if isinstance(offer, str) or fighter.surprise:
        return
    act = declared_act(battle, fighter, offer[0], offer[0].payload.hands[0])

    def declare(awaiting: bool) -> None:
        fighter.next_act, fighter.declared = act if awaiting else None, awaiting

    yield switch_knob("set", "Awaits", fighter.next_act == act, declare)


def hand_turn(battle: Battle, fighter: Fighter) -> None:
    """Nobody has a turn of their own here, so a Critical Turn begins and everyone declares.

    Surprise that a battle has already settled still holds.
    """
    everyone = list(battle.fighters.values())
    if battle.phase is Phase.FREE_ACTIONS and (fighter.free_action or fighter.surprise):
        for earlier in everyone[: everyone.index(fighter)] if fighter.free_action else ():
            earlier.free_action = False
        return
    battle.free_turn = False
    for each in everyone:
        each.refresh()
        each.free_action = False
        if each.surprise is Surprise.FREE_TURN and battle.phase is not Phase.BETWEEN_TURNS:
            each.actions, each.declared, battle.free_turn = 0, True, True
        else:
            each.surprise = None
    battle.phase, battle.beats, battle.acting = Phase.DECLARATION, [], None


def derived(fighter: Fighter) -> dict[str, object]:
    return {"physical": fighter.profile.physical}


EDITOR = Editor(
    weapons=weapons,
    weapon_of=weapon_of,
    armed=armed,
    shields=shields,
    shield_of=shield_of,
    shielded=shielded,
    has_mounts=True,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    derived=derived,
)
