"""One enemy of an export as a fighter."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import get_args

from game.core.content import slug
from game.core.dice import Formula
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Ability, Character, Characteristics, SkillName, Trait
from game.rules.mythras.content.gear import Armor, Spell, Weapon
from game.rules.mythras.content.generator.anatomy import Anatomy, anatomy_of
from game.rules.mythras.content.generator.armoury import weapon_of
from game.rules.mythras.content.generator.export import MOST_WEAPONS, Attributes, Enemy, HitLocation
from game.rules.mythras.content.generator.ledger import Fields, Ledger, joined, unused_among
from game.rules.mythras.content.generator.likeness import figure_of

_SKILLS = {joined(name): name for name in get_args(SkillName)} | {"folkmagic": "magic", "flying": "fly"}
_ABILITIES = {joined(each): each.value for each in Ability} | {"immunityfire": Ability.FIREPROOF.value}
_FEATURE = re.compile(r"(?:[^:*]*: *)?\**([^*:.]*)")
_STRIKE_RANK = re.compile(r"(-?[0-9]{1,3}) *(?:\( *-?[0-9]+ *- *([0-9]+) *\))?")
_FLIGHT = re.compile(r"([0-9]+) *m? *\(?fl(?:y|ight)|fl(?:y|ying|ight)\W*([0-9]+)")


@dataclass(frozen=True)
class Creature:
    id: str
    """Empty if it had to be left out."""
    name: str
    locations: dict[str, HitLocation]
    remarks: tuple[str, ...]
    """What could not be used, or had to be assumed."""


def enlist(enemy: Enemy, ledger: Ledger) -> Creature:
    name, ledger.remarks = enemy.name or "Enemy", []
    try:
        anatomy = anatomy_of(name, enemy.hit_locations, ledger)
    except ValueError as refusal:
        return Creature("", name, {}, (f"Left out: {refusal}",))
    stats, abilities = _stats(enemy, ledger), _abilities(enemy, ledger)
    fields: Fields = {"name": name, "body": anatomy.body, "stats": stats, "skills": _skills(enemy, ledger)}
    fields |= _arms(enemy, anatomy, ledger) | _attributes(enemy.attributes, ledger)
    fields |= _protection(enemy, anatomy, ledger) | _spells(enemy, ledger)
    if not stats.get("CHA") and not anatomy.count(Limb.ARM):
        abilities.append(Ability.BEAST.value)
        fields["temperament"] = "beast"
    elif "INS" in map(str.upper, enemy.stats) and Ability.UNDEAD not in abilities:
        fields["nature"] = "beast"
    if any(_feature_name(each) == "flying" for each in enemy.features):
        fields.setdefault("fly", fields.get("move", 6))
    worn = max(place.ap for place in anatomy.printed.values()) if "armor" in fields else 0
    fields |= figure_of(name, anatomy, stats.get("SIZ", 0), worn=worn, undead=Ability.UNDEAD in abilities)
    fields["abilities"] = list(dict.fromkeys(abilities))
    ledger.leave_out("Spirits", (spirit.name for spirit in enemy.spirits))
    ledger.leave_out("Cults", [*enemy.cults, "" if enemy.cult_rank == "None" else enemy.cult_rank])
    ledger.leave_out("Notes", [enemy.notes])
    ledger.leave_out("Fields", [*enemy.attributes.others, *enemy.others])
    key = ledger.enter(
        Character, name, {field: each for field, each in fields.items() if each not in ([], {})}
    )
    return Creature(key, name, anatomy.printed, tuple(ledger.remarks))


def _stats(enemy: Enemy, ledger: Ledger) -> dict[str, int]:
    """An animal's INS stands for its INT."""
    printed = {name.upper().replace("INS", "INT"): score for name, score in enemy.stats.items()}
    known = Characteristics.model_fields
    ledger.leave_out("Characteristics", (name for name in printed if name not in known))
    if missing := [name for name in known if name not in printed and name != "CHA"]:
        ledger.remark(f"It has no {', '.join(missing)}; where a rule needs one, an average person’s is used")
    return {name: ledger.within(name, printed[name], 0, 500) for name in known if name in printed}


def _skills(enemy: Enemy, ledger: Ledger) -> dict[str, int]:
    ledger.leave_out("Skills", (name for name in enemy.skills if joined(name) not in _SKILLS))
    return {
        _SKILLS[joined(name)]: ledger.within(name, score, 0, 1000)
        for name, score in enemy.skills.items()
        if joined(name) in _SKILLS
    }


def _arms(enemy: Enemy, anatomy: Anatomy, ledger: Ledger) -> Fields:
    styles: dict[str, Fields] = {}
    carried: dict[str, Fields] = {}
    for style in enemy.combat_styles:
        taught: dict[str, Fields] = {}
        for arm in style.weapons:
            if len(carried | taught) >= MOST_WEAPONS:
                ledger.remark(f"Weapons past the limit of {MOST_WEAPONS} are left out")
            elif weapon := weapon_of(arm, anatomy, ledger):
                taught[ledger.enter(Weapon, f"{enemy.name} {arm.name}", weapon)] = weapon
        carried |= taught
        name = unused_among(styles, style.name if slug(style.name) else "Combat style", " ")
        styles[name] = {"skill": ledger.within(name, style.value, 0, 1000), "weapons": list(taught)}
        if traits := [trait.value for trait in Trait if trait in slug(style.name)]:
            styles[name]["traits"] = traits
    if not carried:
        ledger.remark("It has no weapon" + ", so it fights unarmed" * bool(anatomy.count(Limb.ARM)))
    # A fighter starts with the first in hand, which should not be its shield.
    return {"styles": styles, "weapons": sorted(carried, key=lambda key: "wards" in carried[key])}


def _attributes(printed: Attributes, ledger: Ledger) -> Fields:
    fields: Fields = {}
    if printed.action_points is not None:
        fields["action_points"] = ledger.within("Action points", printed.action_points, 1, 10)
    if printed.magic_points is not None:
        fields["magic_points"] = ledger.within("Magic points", printed.magic_points, 0, 1000)
    if rank := _STRIKE_RANK.match(printed.strike_rank.removeprefix("+")):
        fields["initiative"] = int(rank[1])
    else:
        ledger.leave_out("Strike rank", [printed.strike_rank])
    try:
        fields["damage_modifier"] = str(Formula.parse(printed.damage_modifier))
    except ValueError:
        ledger.leave_out("Damage modifier", [printed.damage_modifier])
    if pace := re.search(r"[0-9]+", printed.movement):
        fields["move"] = ledger.within("Movement", int(pace[0]), 0, 100)
        if flight := _FLIGHT.search(printed.movement.lower()):
            fields["fly"] = ledger.within("Flight", int(flight[1] or flight[2]), 0, 100)
        elif not re.fullmatch(r"[0-9]+ *m?(?:etres|eters)? *(?:\([0-9]+ *(?:'|’|ft)\))?", printed.movement):
            ledger.remark(f'Movement "{printed.movement}" is taken as {fields["move"]} m')
    else:
        ledger.leave_out("Movement", [printed.movement])
    return fields


def _protection(enemy: Enemy, anatomy: Anatomy, ledger: Ledger) -> Fields:
    """One figure covers hide and armour. It is armour if it slows the creature, as its strike rank shows."""
    places = anatomy.printed.items()
    health = {key: ledger.within(f"{place.name}: hit points", place.hp, 1, 1000) for key, place in places}
    points = {key: ledger.within(f"{place.name}: armour", place.ap, 0, 1000) for key, place in places}
    points = {key: each for key, each in points.items() if each}
    rank = _STRIKE_RANK.match(enemy.attributes.strike_rank)
    if enemy.natural_armor or not (rank and int(rank[2] or 0) and points):
        return {"hit_points": health, "natural_armor": points}
    worn = {
        key: ledger.enter(Armor, f"worn {n}", {"name": f"{n}-point armour", "points": n, "encumbrance": 0})
        for key, n in points.items()
    }
    return {"hit_points": health, "armor": worn}


def _abilities(enemy: Enemy, ledger: Ledger) -> list[str]:
    names = {feature: _feature_name(feature) for feature in enemy.features}
    strange = [feature for feature, name in names.items() if name not in (*_ABILITIES, "flying")]
    for feature in strange:
        ledger.leave_out("Feature", [feature.replace("*** ", ". ").replace("*", "")])
    return [_ABILITIES[name] for name in names.values() if name in _ABILITIES]


def _feature_name(feature: str) -> str:
    return joined(found[1]) if (found := _FEATURE.match(feature)) else ""


def _spells(enemy: Enemy, ledger: Ledger) -> Fields:
    known = {joined(key): key for key in ledger.stock.all(Spell)}
    folk = {name: known.get(joined(name).replace("vigour", "vigor")) for name in enemy.folk_spells}
    higher = [*enemy.theism_spells, *enemy.sorcery_spells, *enemy.mysticism_spells]
    ledger.leave_out("Spells", [*(name for name, key in folk.items() if not key), *higher])
    return {"spells": list(dict.fromkeys(filter(None, folk.values())))}
