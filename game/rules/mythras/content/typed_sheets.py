"""The book's words, and what a sheet or a weapon says in the book's way rather than in the schema's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any

from game.core.content import Typed, field_in, slug
from game.core.vocabulary import Vocabulary

_CHARACTERISTICS = {
    "STR": "strength",
    "CON": "constitution",
    "SIZ": "size",
    "DEX": "dexterity",
    "INT": "intelligence, ins, instinct",
    "POW": "power",
    "CHA": "charisma",
}
_COMMON_SKILLS = ("athletics", "brawn", "endurance", "evade", "perception", "stealth", "unarmed", "willpower")
_MODIFIER = "damage bonus, damage mod, db, dm"

SHEET_WORDS = Vocabulary(
    {
        "stats": "characteristics, attributes",
        **{f"stats.{name}": f"{name}, {words}" for name, words in _CHARACTERISTICS.items()},
        **{f"skills.{name}": name for name in _COMMON_SKILLS},
        "styles": "combat styles, combat style, style",
        "spells": "folk magic, folk spells",
        "abilities": "ability, special abilities",
        "armor": "armour points, worn armour",
        "move": "movement, movement rate, speed",
        "fly": "flying, flight",
        "initiative": "initiative bonus, strike rank, sr, init",
        "damage_modifier": _MODIFIER,
        "hit_points": "hp",
        "luck_points": "luck, lp",
        "magic_points": "mp",
        "magic": "folk magic",
        "ride": "riding",
        "swim": "swimming",
        "drive": "driving",
        "evade": "dodge",
        "venomous": "venom, poison, poisonous, venomous bite, venomous sting",
        "regeneration": "regenerate, regenerates, regenerating",
        "fireproof": "immunity (fire), immune to fire, fire immunity",
        "dark-sight": "darkvision, dark vision",
        "night-sight": "night vision",
        "intimidate": "intimidating",
    },
    idle="passions, passion, cult, cults, cult rank, healing rate, experience modifier, encumbrance, enc, "
    "social class, handedness",
    open="skills, miracles",
    advice={
        "ap": 'Write "action_points: 3" for action points, or "armor: 3" for armour points.',
        "hit locations, locations": 'Write them as "armor: {head: 5}" and "hit_points: {head: 6}".',
        "shield": 'A shield is a weapon, as in "weapons: [shortspear, round-shield]".',
    },
)
WEAPON_WORDS = Vocabulary(
    {
        "damage": "dmg",
        "damage_modifier": _MODIFIER,
        "armor": "ap, armour points",
        "hit_points": "hp",
        "armor/hit_points": "ap/hp",
        "effects": "combat effects, special effects",
        "wards": "passive block, passive blocking",
        "edge": "damage type",
        **{f"missile.{name}": name for name in ("range", "force", "load", "impale_size", "ammunition")},
        "stun-location": "stun, stun loc",
        "slashing": "cutting",
        "thrusting": "piercing",
        "blunt": "crushing, bludgeoning",
        "1": "1h, one-handed, one hand",
        "2": "2h, two-handed, two hands, both",
    },
    idle="enc, encumbrance, cost, price, weight, milieu",
)

_STYLE = re.compile(r"combat.?style\W*(.*?)\)?", re.IGNORECASE)
_PLUS_MODIFIER = re.compile(r" *\+ *(?:db|dm|damage (?:bonus|modifier)) *$", re.IGNORECASE)
_LOCATIONS = {r"^l-": "left-", r"^r-": "right-", r"^(body|trunk)$": "torso"}
_USUAL_ARMOR = ("furs", "leather", "studded", "scale", "chain", "mail", "plated-mail", "full-plate")
"""From 1 point to 8."""


def complete_weapon(typed: Typed) -> None:
    """A missile takes the weapon's damage, size and effects unless it has its own. A bow has no reach."""
    fields = typed.fields
    if isinstance(fields.get("damage"), str):
        fields["damage"] = _PLUS_MODIFIER.sub("", fields["damage"])
    if not isinstance(missile := fields.get("missile"), dict):
        return
    if "damage" not in missile:
        shared = {"damage": "damage", "size": "force", "effects": "effects"}
        missile |= {its: fields[own] for own, its in shared.items() if own in fields and its not in missile}
    if fields.get("damage") and not fields.get("reach") and not fields.get("limb"):
        missile["damage"] = fields.pop("damage")


def gather_styles(typed: Typed, traits: Iterable[str]) -> None:
    """A style may be a bare figure or stand among the skills, and its traits among the abilities."""
    styles = typed.fields.get("styles", {})
    if isinstance(styles, str | int) and (figure := re.fullmatch(r"([0-9]{1,4}) *%?", str(styles))):
        styles = typed.fields["styles"] = {"Combat style": {"skill": int(figure[1])}}
    if not isinstance(styles, dict):
        return
    for name in list(skills := typed.strays.get("skills", {})):
        if found := _STYLE.fullmatch(name):
            styles = typed.fields["styles"] = styles | {
                found[1] or "Combat style": {"skill": skills.pop(name)}
            }
    taught = [each for each in styles.values() if isinstance(each, dict)]
    for name in list(abilities := typed.strays.get("abilities", [])):
        if taught and isinstance(name, str) and (trait := field_in(traits, name)):
            abilities.remove(name)
            for style in taught:
                style["traits"] = [*own, trait] if isinstance(own := style.get("traits", []), list) else own


def gather_flight(typed: Typed) -> None:
    for name in list(abilities := typed.strays.get("abilities", [])):
        if isinstance(name, str) and slug(name) == "flying":
            abilities.remove(name)
            typed.fields.setdefault("fly", typed.fields.get("move", 6))


def location_named(name: str, known: Iterable[str]) -> str:
    """Reads "L arm" and "Right Hindleg"."""
    if found := field_in(known, name):
        return found
    spelled = slug(name)
    for short, full in _LOCATIONS.items():
        spelled = re.sub(short, full, spelled)
    return field_in(known, spelled) or name


def armor_from_points(typed: Typed, stocked: Callable[[str], object], spread: Callable[[Any], Any]) -> None:
    """Points stand for the book's usual armour that has so many, which settles the encumbrance."""
    armor = typed.fields.get("armor", {})
    table = armor if isinstance(armor, dict) else {"all": armor}
    points = {
        key: 0 if found[0] == "none" else int(found[1])
        for key, value in table.items()
        if (found := re.fullmatch(r"([0-9]{1,4}) *(?:ap|points?)?|none", str(value).lower()))
        and not stocked(str(value))
    }
    if not points:
        return
    if (most := max(points.values())) > len(_USUAL_ARMOR):
        form = f'"armor: {{my-own: {{points: {most}, encumbrance: 7}}}}"'
        typed.faults.append(
            ("armor", f"no stock armour has {most} points. Make one on the sheet, or add one as in {form}.")
        )
    worn = {key: _USUAL_ARMOR[min(n, len(_USUAL_ARMOR)) - 1] if n else None for key, n in points.items()}
    whole = spread(table | worn) if None in worn.values() else table | worn
    typed.fields["armor"] = {key: value for key, value in whole.items() if value is not None}
    if taken := ", ".join(
        f"{n} as {worn[key]}" for n, key in sorted({n: k for k, n in points.items() if n}.items())
    ):
        typed.notes.append(("armor", f"for their encumbrance, armour points are taken {taken}"))
