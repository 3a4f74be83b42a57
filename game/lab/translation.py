"""The same position under another system, by way of the archetypes that every system has."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.core.content import Archetype, Content, Profile
from game.core.display.editing import WeaponChoice
from game.core.looks import WeaponArt
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.files.content import base_id
from game.files.mods import playable_content
from game.lab.position import Position, customised

_WIELDERS: dict[Archetype, tuple[WeaponArt, ...]] = {
    "spear": ("spear", "longspear", "lance", "trident", "halberd", "staff"),
    "dagger": ("dagger", "shortsword", "rapier"),
    "archer": ("bow", "crossbow", "sling", "javelin", "stone"),
}


def translated(position: Position, rules: Ruleset[Any, Any]) -> Position:
    """Places, facings, terrain and chosen weapons carry over. Skills, wounds and mounts do not."""
    origin = position.origin or position
    if origin.rules is rules:
        return origin
    setup = replace(
        origin.setup,
        rules=rules,
        content=playable_content(rules),
        table_rules=rules.table_rules(),
        situation=rules.situation(),
    )
    entrants = tuple(
        each.model_copy(update={"profile": _stand_in(origin, each.id, setup), "wear": None})
        for each in origin.fighters.values()
    )
    opening = origin.opening.model_copy(
        update={"settings": tuple(each for each in origin.opening.settings if each.knob == "posture")}
    )
    return replace(Position(setup).edited(entrants=entrants, opening=opening), origin=origin)


def archetype_profile(content: Content, archetype: Archetype) -> Profile:
    return next(profile for profile in content.all(Profile).values() if profile.archetype == archetype)


def _stand_in(origin: Position, fighter: str, setup: Setup) -> Profile:
    profile, editor = origin.fighters[fighter].profile, origin.rules.editor
    weapon = editor.weapon_of(profile)
    arm = next((arm for arm in editor.weapons(origin.setup.content) if arm.id == weapon), None)
    usual = origin.setup.content.all(Profile).get(base_id(profile), profile)
    typical = profile.archetype if editor.weapon_of(usual) == weapon else None
    stand_in = archetype_profile(setup.content, typical or _archetype_of(profile, arm))
    arms = list(setup.rules.editor.weapons(setup.content))
    own = next((each for each in arms if each.id == setup.rules.editor.weapon_of(stand_in)), None)
    # A stand-in's spare weapons would answer another question than the one asked.
    if arm and (alike := own if typical else _alike(arm, arms)):
        changes = setup.rules.editor.armed(setup.content, stand_in, alike.id)
        return customised(setup, stand_in, fighter, changes)
    return stand_in


def _archetype_of(profile: Profile, arm: WeaponChoice | None) -> Archetype:
    if profile.cells > 1:
        return "brute"
    if arm is None:
        return "dagger" if profile.look.creature == "human" else "beast"
    return next((archetype for archetype, arts in _WIELDERS.items() if arm.art in arts), "sword-and-shield")


def _alike(arm: WeaponChoice, arms: list[WeaponChoice]) -> WeaponChoice | None:
    """The weapon of the same name, or else one that looks the same."""
    namesakes = [each for each in arms if each.id.replace("-", "") == arm.id.replace("-", "")]
    return next(iter(namesakes or [each for each in arms if each.art == arm.art]), None)
