"""What may be set by hand on a Mythras fighter."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.core.content import Content
from game.core.display.editing import CHARGE_KNOB, Knob, Rating, WeaponChoice, count_knob, switch_knob
from game.core.ruleset import Editor
from game.rules.common.editing import parry_knob
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Quality, Weapon
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.action_points import full_points
from game.rules.mythras.play.actions.guard import BRACE
from game.rules.mythras.play.actions.ward import WARD_LOCATION
from game.rules.mythras.play.defense import made_to_parry
from game.rules.mythras.play.engagement import set_range
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.play.weapons import held
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Item, Posture, Ward

_AVERAGE_D10 = 5
_POSTURES = (Posture.STANDING, Posture.CROUCHED, Posture.PRONE)


def weapons(content: Content) -> Iterator[WeaponChoice]:
    for weapon in content.all(Weapon).values():
        if not weapon.natural and not weapon.shield:
            yield _choice(weapon)


def shields(content: Content) -> Iterator[WeaponChoice]:
    return (_choice(weapon) for weapon in content.all(Weapon).values() if _guards(weapon))


def _choice(weapon: Weapon) -> WeaponChoice:
    length = int(weapon.reach) if weapon.damage else -1
    return WeaponChoice(weapon.id, weapon.name, weapon.art, length, weapon.reach.cells, weapon.hands == 2)


def _guards(weapon: Weapon) -> bool:
    """Whether the other hand takes it up at the start."""
    entraps = Quality.ENTRAPPING in weapon.traits and weapon.hands == 1 and not weapon.natural
    return weapon.shield or entraps


def shield_of(profile: Character) -> str:
    """One that is slung behind a two-handed weapon does not count."""
    hand_free = all(weapon.hands < 2 for weapon in profile.weapons[:1])
    guards = (w for index, w in enumerate(profile.weapons) if w.shield or (index and _guards(w)))
    return next((weapon.id for weapon in guards if hand_free), "")


def shielded(profile: Character, shield: str) -> dict[str, Any]:
    kept = [w.id for index, w in enumerate(profile.weapons) if not (w.shield or (index and _guards(w)))]
    return _holding(profile, [*kept[:1], *filter(None, [shield]), *kept[1:]])


def _holding(profile: Character, weapons: list[str]) -> dict[str, Any]:
    return {"weapons": weapons, "styles": {name: {"weapons": None} for name in profile.styles}}


def weapon_of(profile: Character) -> str:
    return next((weapon.id for weapon in profile.weapons if not weapon.shield), "")


def armed(content: Content, profile: Character, weapon: str) -> dict[str, Any]:
    hand_free = content.get(Weapon, weapon).hands == 1
    guard = shield_of(profile) if hand_free else ""
    return _holding(profile, [weapon, *(w.id for w in profile.weapons if w.natural or w.id == guard)])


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
        fighter.readiness.braced &= not fighter.prone

    def run_up(running: bool) -> None:
        fighter.gait = Gait.RUN if running else Gait.WALK
        fighter.readiness.braced &= not running

    def brace(braced: bool) -> None:
        fighter.readiness.braced = braced
        fighter.gait = Gait.WALK if braced else fighter.gait

    yield count_knob("points", "Points left", fighter.points, full_points(battle, fighter), leave_points)
    postures = tuple(posture.capitalize() for posture in _POSTURES)
    yield Knob("posture", "Posture", fighter.posture.capitalize(), postures, take_posture)
    for foe in battle.opponents(fighter):
        yield _range_knob(battle, fighter, foe)
    yield switch_knob(CHARGE_KNOB, "Charge", fighter.gait is not Gait.WALK, run_up)
    if fighter.readiness.braced or not isinstance(BRACE.offer(battle, fighter), str):
        sets = any(Quality.SET in item.weapon.traits for item in held(fighter))
        yield switch_knob("set", "Set spear" if sets else "Braced", fighter.readiness.braced, brace)
    if not isinstance(offer := WARD_LOCATION.offer(battle, fighter), str) and (widest := offer[0].payload):
        yield _ward_knob(fighter, widest)
    parrying = {item.weapon.id: item.weapon.name for item in held(fighter) if made_to_parry(item.weapon)}
    if len(parrying) > 1:
        yield parry_knob(fighter.parries_with, parrying, partial(setattr, fighter, "parries_with"))


def _ward_knob(fighter: Fighter, item: Item) -> Knob:
    """By the location that it is centred on."""
    wards = [None, *(Ward(item.id, location) for location in fighter.body.locations)]

    def named(ward: Ward | None) -> str:
        return spoken(ward.centre).capitalize() if ward else "None"

    def take(index: int) -> None:
        fighter.readiness.ward = wards[index]

    return Knob("ward", "Ward", named(fighter.readiness.ward), tuple(map(named, wards)), take)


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
            f"armor.{each}.points": profile.worn[each].points if each in profile.worn else 0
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
    shields=shields,
    shield_of=shield_of,
    shielded=shielded,
    bare_handed={"weapons": []},
    has_mounts=True,
    ratings=ratings,
    knobs=knobs,
    hand_turn=hand_turn,
    ready=ready,
    derived=derived,
)
