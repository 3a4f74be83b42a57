"""The same position under another system, with everyone as like itself as that system allows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from game.core.content import Archetype, Content, Profile, slug
from game.core.display.editing import CHARGE_KNOB, WeaponChoice
from game.core.looks import SHIELD_ARTS
from game.core.ruleset import Ruleset
from game.core.setup import Setting, Setup
from game.core.sides import Entrant, mount_entrant
from game.files.content import base_id, overlaid
from game.files.mods import playable_content
from game.lab.likeness import nearest_fighter, nearest_weapon, steps_apart
from game.lab.position import Position, customised
from game.rules.common.explanations import cells
from game.rules.common.wording import listed

_KNOBS_IN_COMMON = ("posture", CHARGE_KNOB, "set")
_LEAST_WEAPON = WeaponChoice("dagger", "Dagger", "dagger", 0)
"""For one who has none, where there are no rules for fists."""


def translated(position: Position, rules: Ruleset[Any, Any]) -> Position:
    """Places, facings, terrain, bodies, weapons, shields and mounts carry over. Skills and wounds do not."""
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
    riders = [
        each.model_copy(update={"profile": _stand_in(origin, each.id, setup), "wear": None})
        for each in origin.fighters.values()
    ]
    mounts = [
        mount_entrant(rider, _steed(mount.profile, setup))
        for rider in riders
        if rules.editor.has_mounts and (mount := origin.mount(rider.id))
    ]
    settings = tuple(
        Setting(fighter=fighter, knob=knob.id, value=slug(knob.value))
        for fighter in origin.fighters
        for knob in origin.knobs(fighter)
        if knob.id in _KNOBS_IN_COMMON and not knob.at_rest
    )
    opening = origin.opening.model_copy(update={"settings": settings})
    twin = Position(setup).edited(entrants=(*riders, *mounts), opening=opening)
    compromises = {fighter: tuple(_compromises(origin, twin, fighter)) for fighter in origin.fighters}
    return replace(twin, origin=origin, compromises=compromises)


def archetype_profile(content: Content, archetype: Archetype) -> Profile:
    return next(profile for profile in content.all(Profile).values() if profile.archetype == archetype)


def _stand_in(origin: Position, fighter: str, setup: Setup) -> Profile:
    profile, editor, content = origin.fighters[fighter].profile, setup.rules.editor, setup.content
    arm, shield = origin.weapon(fighter), origin.shield(fighter)
    stand_in = model = _model(origin, fighter, content)

    def change(fields: Mapping[str, Any]) -> Profile:
        return customised(setup, stand_in, fighter, fields)

    stand_in = change(_body(profile, stand_in))
    # A lance is of use only to a rider, and only a lancer should find one in hand.
    couched = arm is not None and arm.art == "lance" and origin.mount(fighter) is not None
    arms, weapon = [each for each in editor.weapons(content) if couched or each.art != "lance"], None
    made = any(each.id == editor.weapon_of(stand_in) for each in editor.weapons(content))
    if not arm and made and not editor.bare_handed and model.look.creature == "human":
        arm = _LEAST_WEAPON
    if arm:
        usual = editor.weapon_of(stand_in) if profile.archetype == stand_in.archetype else ""
        weapon = nearest_weapon(arm, arms, usual, shielded=shield is not None)
        # A stand-in's spare weapons would answer another question than the one asked.
        stand_in = change(editor.armed(content, stand_in, weapon.id))
    elif made and editor.bare_handed:
        stand_in = change(editor.bare_handed)
    guards = [each for each in editor.shields(content) if shield and _serve_alike(shield, each)]
    guard = (
        nearest_weapon(shield, guards) if shield and guards and not (weapon and weapon.two_handed) else None
    )
    if guard or editor.shield_of(stand_in):
        stand_in = change(editor.shielded(stand_in, guard.id if guard else ""))
    return stand_in


def _model(origin: Position, fighter: str, content: Content) -> Profile:
    profile, editor = origin.fighters[fighter].profile, origin.rules.editor
    usual = origin.setup.content.all(Profile).get(base_id(profile), profile)
    namesake = usual.id if editor.weapon_of(usual) == editor.weapon_of(profile) else ""
    shield = origin.shield(fighter)
    shielded = shield is not None and shield.art in SHIELD_ARTS
    return nearest_fighter(profile, namesake, origin.weapon(fighter), shielded, content.all(Profile).values())


def _model_mount(mount: Profile, content: Content) -> Profile:
    return nearest_fighter(mount, base_id(mount), None, False, content.all(Profile).values())


def _body(profile: Profile, model: Profile) -> dict[str, Any]:
    """The fields that give the model this one's size, and its looks if it is another creature."""
    if model.look.creature == profile.look.creature:
        return {"cells": profile.cells}
    return {"cells": profile.cells, "look": profile.appearance.model_dump(mode="json")}


def _steed(mount: Profile, setup: Setup) -> Profile:
    """A scenario names a mount by its id alone, so one that had to be changed becomes a kind of its own."""
    model = _model_mount(mount, setup.content)
    if (model.look.creature, model.cells) == (mount.look.creature, mount.cells):
        return model
    own = {"id": f"{base_id(mount)}-mount", "name": mount.name, "archetype": None}
    return type(model).model_validate(overlaid(model, _body(mount, model) | own), context=setup.content)


def _serve_alike(one: WeaponChoice, other: WeaponChoice) -> bool:
    return (one.art in SHIELD_ARTS and other.art in SHIELD_ARTS) or steps_apart(
        one.art, other.art
    ) is not None


def _compromises(origin: Position, twin: Position, fighter: str) -> Iterator[str]:
    own, title = origin.fighters[fighter], twin.rules.title
    content = playable_content(twin.rules)
    yield from _other_body(own, _model(origin, fighter, content), title)
    yield from _other_weapon(own.name, origin.weapon(fighter), twin.weapon(fighter))
    if (shield := origin.shield(fighter)) and not twin.shield(fighter):
        weapon = twin.weapon(fighter)
        why = (
            f"the {weapon.name.lower()} takes both hands"
            if weapon and weapon.two_handed
            else f"{title} has nothing like it"
        )
        yield f"{own.name} has no {shield.name.lower()} in the other hand: {why}."
    if mount := origin.mount(fighter):
        if twin.mount(fighter):
            yield from _other_body(mount, _model_mount(mount.profile, content), title)
        else:
            yield f"{own.name} is on foot: {title} has no rules for riding."
    turned = {each.knob for each in origin.opening.settings if each.fighter == fighter}
    kept = {each.knob for each in twin.opening.settings if each.fighter == fighter}
    knobs = (knob for knob in origin.knobs(fighter) if knob.id in turned - kept)
    if lost := [f"{knob.label} ({knob.value})" for knob in knobs if not knob.at_rest]:
        yield f"Not carried over for {own.name}: {listed(lost)}."


def _other_body(entrant: Entrant, model: Profile, title: str) -> Iterator[str]:
    was, now = entrant.profile.look.creature, model.look.creature
    if was != now:
        yield f"{title} has no {was}, so {entrant.name} has the figures of its {now}."


def _other_weapon(name: str, was: WeaponChoice | None, now: WeaponChoice | None) -> Iterator[str]:
    if now is None:
        return
    if was is None:
        yield f"{name} cannot go unarmed here, and has the {now.name.lower()}."
        return
    renamed = slug(now.name).replace("-", "") != slug(was.name).replace("-", "")
    if renamed:
        yield f"{name} has the {now.name.lower()}, the nearest thing to the {was.name.lower()}."
    if min(was.length, now.length) >= 0 and was.cells != now.cells:
        yield f"{name}’s {now.name.lower()} reaches {cells(now.cells)} here, not {was.cells}."
