"""One enemy of an export as a fighter."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import get_args

from game.core.content import slug
from game.core.dice import Formula
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Ability, Character, Characteristics, Rank, SkillName, Trait
from game.rules.mythras.content.gear import Armor, Weapon
from game.rules.mythras.content.generator.abilities import (
    MOST_POWERS,
    Gifts,
    gifts_of,
    potency_of,
    power,
    spells_of,
)
from game.rules.mythras.content.generator.anatomy import Anatomy, anatomy_of
from game.rules.mythras.content.generator.armoury import best_first, is_venomous, weapon_of
from game.rules.mythras.content.generator.export import MOST_WEAPONS, Attributes, Enemy, HitLocation
from game.rules.mythras.content.generator.ledger import Fields, Ledger, joined, unused_among
from game.rules.mythras.content.generator.likeness import figure_of

_SKILLS = {joined(name): name for name in get_args(SkillName)} | {"folkmagic": "magic", "flying": "fly"}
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
    stats, gifts = _stats(enemy, ledger), gifts_of(enemy, ledger)
    abilities = [each.value for each in gifts.played if isinstance(each, Ability)]
    spells, powers = spells_of(enemy, ledger)
    fields: Fields = {"name": name, "body": anatomy.body, "stats": stats, "skills": _skills(enemy, ledger)}
    fields |= _arms(enemy, anatomy, gifts, ledger) | _attributes(enemy.attributes, ledger)
    fields |= _protection(enemy, anatomy, ledger) | {"spells": spells}
    if ranks := [each.value for each in gifts.played if isinstance(each, Rank)]:
        fields["rank"] = ranks[0]
    fields["powers"] = _kept([*gifts.powers, *fields.get("powers", ()), *powers], ledger)
    if Ability.VENOMOUS in abilities and (potency := potency_of(enemy)):
        fields["venom"] = fields.get("venom", {}) | {"potency": potency}
    if not stats.get("CHA") and not anatomy.count(Limb.ARM):
        abilities.append(Ability.BEAST.value)
        fields["temperament"] = "beast"
    elif "INS" in map(str.upper, enemy.stats) and Ability.UNDEAD not in abilities:
        fields["nature"] = "beast"
    if gifts.flies:
        fields.setdefault("fly", fields.get("move", 6))
    worn = max(place.ap for place in anatomy.printed.values()) if "armor" in fields else 0
    fields |= figure_of(name, anatomy, stats.get("SIZ", 0), worn=worn, undead=Ability.UNDEAD in abilities)
    fields["abilities"] = list(dict.fromkeys(abilities))
    ledger.leave_out("Spirits", (spirit.name for spirit in enemy.spirits))
    ledger.leave_out("Cults", [*enemy.cults, "" if enemy.cult_rank == "None" else enemy.cult_rank])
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


def _kept(powers: list[Fields], ledger: Ledger) -> list[Fields]:
    kept = list({joined(each["name"]): each for each in powers if "name" in each}.values())
    if names := ", ".join(each["name"] for each in kept[:MOST_POWERS]):
        ledger.remark(f"Kept by name, with the effect left to the referee: {names}")
    ledger.leave_out(f"Powers past the limit of {MOST_POWERS}", (each["name"] for each in kept[MOST_POWERS:]))
    return kept[:MOST_POWERS]


def _arms(enemy: Enemy, anatomy: Anatomy, gifts: Gifts, ledger: Ledger) -> Fields:
    """An attack that the game cannot play as a weapon becomes a power."""
    skills: dict[str, int] = {}
    powers, venomous = [], []
    styles: dict[str, Fields] = {}
    carried: dict[str, Fields] = {}
    for style in enemy.combat_styles:
        taught: dict[str, Fields] = {}
        for arm in style.weapons:
            if len(carried | taught) >= MOST_WEAPONS:
                ledger.remark(f"Weapons past the limit of {MOST_WEAPONS} are left out")
            elif weapon := weapon_of(arm, anatomy, ledger):
                taught[key := ledger.enter(Weapon, f"{enemy.name} {arm.name}", weapon)] = weapon
                skills[key] = max(style.value, skills.get(key, 0))
                venomous += [key] * is_venomous(arm)
            else:
                figures = (
                    f"{label} {text}"
                    for label, text in (("Damage", arm.damage), ("range", arm.range))
                    if text
                )
                powers.append(power(arm.name, style.value, ", ".join([*figures, arm.effects]).strip(", ")))
        carried |= taught
        name = unused_among(styles, style.name if slug(style.name) else "Combat style", " ")
        styles[name] = {"skill": ledger.within(name, style.value, 0, 1000), "weapons": list(taught)}
        if traits := [trait.value for trait in Trait if trait in slug(style.name) or trait in gifts.played]:
            styles[name]["traits"] = traits
    if not carried:
        ledger.remark("It has no weapon" + ", so it fights unarmed" * bool(anatomy.count(Limb.ARM)))
    venom = {"weapons": list(dict.fromkeys(venomous))} if venomous else {}
    return {"styles": styles, "weapons": best_first(carried, skills), "powers": powers, "venom": venom}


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
