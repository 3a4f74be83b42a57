"""An export's weapons. What it does not print is taken from the stock weapon of the most similar name."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TypeVar, get_args

from game.core.content import slug
from game.core.dice import Formula
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.gear import Quality, Weapon, WeaponEffect
from game.rules.mythras.content.generator.anatomy import Anatomy
from game.rules.mythras.content.generator.export import Arm
from game.rules.mythras.content.generator.ledger import Fields, Ledger, joined, words_of
from game.rules.mythras.content.ladders import Ladder, Reach, Size

L = TypeVar("L", bound=Ladder)

_NATURAL = {
    Limb.HEAD: {
        "bite",
        "beak",
        "peck",
        "fang",
        "jaw",
        "mandible",
        "gore",
        "horn",
        "tusk",
        "butt",
        "headbutt",
    },
    Limb.ARM: {"unarmed", "fist", "punch", "claw", "pincer", "tentacle", "slam", "grapple", "touch"},
    Limb.LEG: {"kick", "hoof", "hooves", "talon", "stomp", "trample", "claw", "paw"},
    Limb.TAIL: {"tail", "sting", "stinger", "constrict", "constriction"},
    Limb.WING: {"wing", "buffet"},
}
_KINDS = {
    "crossbow": "light-crossbow",
    "bow": "short-bow",
    "shield": "round-shield",
    "sword": "broadsword",
    "falchion": "scimitar",
    "sabre": "scimitar",
    "hatchet": "hand-axe",
    "axe": "battleaxe",
    "spear": "shortspear",
    "sarissa": "pike",
    "glaive": "halberd",
    "hammer": "mace",
    "flail": "ball-and-chain",
    "staff": "quarterstaff",
    "dart": "javelin",
    "rock": "stone",
}
_SHORT_FORMS = {"stun": "stun-location", "stun-loc": "stun-location"}
_LEADING_DICE = re.compile(r"[+-]?[0-9]*d[0-9]+(?: *[+-] *[0-9]+(?:d[0-9]+)?\b)*", re.IGNORECASE)
_VENOM = re.compile(r"venom|poison", re.IGNORECASE)
_SHIELD_WARDS = 3


def weapon_of(arm: Arm, anatomy: Anatomy, ledger: Ledger) -> Fields | None:
    """None, with a remark, if the creature could not fight with it."""
    if (damage := _damage(arm, ledger)) is None:
        return None
    ranged, stock = slug(arm.type) == "ranged", _stock_like(arm, ledger)
    limb = _limb(arm, anatomy, made=stock is not None)
    if ranged and limb:
        ledger.remark(f"{arm.name} is no weapon here: the game has no natural missiles")
        return None
    fields: Fields = {"name": arm.name or "Weapon"}
    if stock and not limb:
        fields |= stock.model_dump(mode="json", include={"edge", "family", "art"}, exclude_defaults=True)
    effects, traits, wards = _effects(arm, ledger)
    if not ranged:
        fields |= {"damage": damage, "size": _rung(arm, Size, arm.size, ledger)}
        fields |= {"reach": _rung(arm, Reach, arm.reach, ledger), "effects": effects}
        fields |= {} if arm.add_damage_modifier else {"damage_modifier": False}
    if limb:
        fields["limb"] = limb.value
    elif ranged or len(_numbers(arm.range)) == 3:
        fields["missile"] = _missile(arm, stock, ledger) | {"damage": damage, "effects": effects}
    if "edge" not in fields and ("impale" in effects or "bleed" in effects):
        fields["edge"] = "thrusting" if "impale" in effects else "slashing"
    if slug(arm.type) == "shield":
        fields["wards"] = wards or (stock.wards if stock and stock.shield else _SHIELD_WARDS)
    two_handed = slug(arm.type) == "2h-melee" or (ranged and stock and stock.shoots and stock.hands == 2)
    if two_handed and not limb:
        fields["hands"] = min(anatomy.count(Limb.ARM), 2)
    if stock and not limb:
        traits = list(dict.fromkeys([*traits, *(trait.value for trait in stock.traits)]))
    return fields | ({"traits": traits} if traits else {}) | _sturdiness(arm, limb, ledger)


def is_venomous(arm: Arm) -> bool:
    return bool(_VENOM.search(f"{arm.name} {arm.effects}"))


def best_first(carried: dict[str, Fields], skills: dict[str, int]) -> list[str]:
    """A fighter starts with its first weapon in hand, and the first shield or net that it can hold too."""
    shields = sorted(
        (key for key in carried if "wards" in carried[key]), key=lambda key: _guard(carried[key])
    )
    made = [key for key in carried if key not in shields and "limb" not in carried[key]]
    best = max(made, key=lambda key: skills[key] * _heft(carried[key], shielded=bool(shields)), default=None)
    nets = [key for key in made if key != best and Quality.ENTRAPPING in carried[key].get("traits", ())]
    others = [key for key in carried if key not in (best, *shields, *nets)]
    return [*filter(None, [best]), *others, *reversed(shields), *nets]


def _guard(shield: Fields) -> tuple[int, int]:
    return Size.named(shield.get("size", "small")), shield["wards"]


def _heft(weapon: Fields, *, shielded: bool) -> float:
    """Any weapon wins effects, so dice count for less than they seem to. A free shield hand adds half."""
    if "damage" not in weapon:
        missile = weapon["missile"]
        return (4 + Formula.parse(missile["damage"]).mean) * (1 if missile.get("load") else 0.5)
    length = 1 + 0.05 * Reach.named(weapon["reach"])
    return (
        (4 + Formula.parse(weapon["damage"]).mean)
        * length
        * (1.5 if shielded and weapon.get("hands", 1) == 1 else 1)
    )


def _damage(arm: Arm, ledger: Ledger) -> str | None:
    try:
        return str(Formula.parse(arm.damage))
    except ValueError as refusal:
        dice = _LEADING_DICE.match(arm.damage)
        if dice and dice[0] != arm.damage:
            ledger.remark(f'{arm.name}: damage "{arm.damage}" is taken as {dice[0]}')
            return _damage(arm.model_copy(update={"damage": dice[0]}), ledger)
        ledger.remark(f"{arm.name} is no weapon here: its damage {refusal}")
        return None


def _stock_like(arm: Arm, ledger: Ledger) -> Weapon | None:
    """The stock weapon with the longest id that a word of the name ends in, or two words together."""
    words = slug(arm.name).split("-")
    phrases = [*words, *map("".join, pairwise(words))]
    phrases += [phrase.removesuffix("s") for phrase in phrases]
    made = {key: weapon for key, weapon in ledger.stock.all(Weapon).items() if not weapon.natural}
    known = {joined(key): weapon for key, weapon in made.items()} | {k: made[v] for k, v in _KINDS.items()}
    fitting = [name for name in known if any(phrase.endswith(name) for phrase in phrases)]
    return known[max(fitting, key=len)] if fitting else None


def _limb(arm: Arm, anatomy: Anatomy, *, made: bool) -> Limb | None:
    """The export does not say which weapons are natural, so the name and the body have to."""
    named = [limb for limb, words in _NATURAL.items() if words & words_of(arm.name)]
    if anatomy.count(Limb.ARM) and (made or not named or slug(arm.type) == "shield"):
        return None
    return next(limb for limb in (*named, Limb.HEAD, Limb.TORSO, *Limb) if anatomy.count(limb))


def _effects(arm: Arm, ledger: Ledger) -> tuple[list[str], list[str], int]:
    """Its special effects, its traits, and the locations that it wards if it says so."""
    effects, traits, wards, strange = [], [], 0, []
    for text in re.split(r"[,;]", arm.effects):
        word = _SHORT_FORMS.get(slug(text), slug(text))
        if word in get_args(WeaponEffect):
            effects.append(word)
        elif word in tuple(Quality):
            traits.append(word)
        elif word.startswith("passive") and _numbers(word):
            wards = ledger.within(f"{arm.name}: passive blocking", _numbers(word)[0], 1, 9)
        elif word not in ("", "none") and not _VENOM.search(word):
            strange.append(word.replace("-", " "))
    ledger.leave_out(f"{arm.name}: effects", strange)
    return list(dict.fromkeys(effects)), list(dict.fromkeys(traits)), wards


def _rung(arm: Arm, ladder: type[L], printed: str, ledger: Ledger) -> str:
    try:
        rung = ladder.named(printed)
    except ValueError:
        rung = max(ladder) if slug(printed) in ("c", "colossal", "u") else min(ladder)
        ledger.remark(f'{arm.name}: {ladder.__name__.lower()} "{printed}" is taken as {rung}')
    return slug(rung.name)


def _missile(arm: Arm, stock: Weapon | None, ledger: Ledger) -> Fields:
    flight = stock.missile if stock else None
    bands = _numbers(arm.range)
    if len(bands) != 3 or not 0 < bands[0] <= bands[1] <= bands[2] <= 1000:
        bands = list(flight.range) if flight else [5, 10, 20]
        ledger.remark(f'{arm.name}: range "{arm.range}" is taken as {"/".join(map(str, bands))}')
    fields: Fields = {"force": _rung(arm, Size, arm.size, ledger), "range": bands}
    if flight:
        fields |= flight.model_dump(mode="json", include={"load", "impale_size"}, exclude_defaults=True)
    elif slug(arm.type) == "ranged":
        ledger.remark(f"{arm.name} is taken to be thrown, as the export gives no time to load")
    return fields | ({} if arm.add_damage_modifier else {"damage_modifier": False})


def _sturdiness(arm: Arm, limb: Limb | None, ledger: Ledger) -> Fields:
    if arm.hp > 0:
        return {"armor": ledger.within(f"{arm.name}: armour", arm.ap, 0, 1000), "hit_points": arm.hp}
    if not limb:
        ledger.remark(f"{arm.name} has no hit points printed, so it gets the usual ones")
    return {}


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", text)]
