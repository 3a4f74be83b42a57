"""How gear is drawn when its file does not say: by its name, or else by its figures."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

WeaponArt = Literal[
    "none", "dagger", "shortsword", "sword", "rapier", "scimitar", "greatsword", "handaxe", "axe", "greataxe",
    "club", "mace", "flail", "hammer", "greatclub", "spear", "longspear", "lance", "trident", "halberd",
    "staff", "net", "whip", "bow", "crossbow", "sling", "javelin", "stone",
    "buckler", "round-shield", "heater-shield", "tower-shield",
]  # fmt: skip
Garb = Literal["bare", "cloth", "robe", "furs", "leather", "mail", "plate"]
Head = Literal["bare", "long-hair", "hood", "hat", "nasal", "kettle", "horned", "great-helm"]

T = TypeVar("T")

_WEAPONS: dict[WeaponArt, str] = {
    "none": "bite claw fang talon jaw tusk horn gore hoof hooves tail sting tentacle beak fist punch kick "
    "slam unarmed breath spit touch",
    "dagger": "dagger knife dirk seax stiletto poniard gauche kris tanto sickle",
    "shortsword": "shortsword gladius xiphos wakizashi",
    "sword": "sword blade spatha katana",
    "rapier": "rapier estoc epee smallsword",
    "scimitar": "scimitar sabre saber falchion cutlass kopis khopesh",
    "greatsword": "greatsword claymore zweihander flamberge",
    "handaxe": "handaxe hatchet francisca tomahawk throwingaxe cleaver",
    "axe": "axe ax",
    "greataxe": "greataxe daneaxe bardiche",
    "club": "club cudgel bludgeon shillelagh baton",
    "mace": "mace morningstar sceptre",
    "flail": "flail chain",
    "hammer": "hammer maul mallet pick mattock",
    "greatclub": "greatclub trunk",
    "spear": "spear",
    "longspear": "longspear pike sarissa",
    "lance": "lance xyston",
    "trident": "trident fork",
    "halberd": "halberd glaive bill billhook poleaxe pollaxe polearm naginata scythe voulge guisarme",
    "staff": "staff stave rod wand",
    "net": "net bolas lasso",
    "whip": "whip lash",
    "bow": "bow",
    "crossbow": "crossbow arbalest",
    "sling": "sling staffsling",
    "javelin": "javelin dart pilum harpoon",
    "stone": "stone rock boulder",
    "buckler": "buckler",
    "round-shield": "shield targe hoplon aspis",
    "heater-shield": "heater heatershield kiteshield",
    "tower-shield": "towershield scutum pavise",
}
SHIELD_ARTS: tuple[WeaponArt, ...] = ("buckler", "round-shield", "heater-shield", "tower-shield")
_IN_TWO_HANDS: dict[WeaponArt, WeaponArt] = {"sword": "greatsword", "axe": "greataxe", "club": "greatclub"}
_GARBS: dict[Garb, str] = {
    "cloth": "none cloth clothing clothes padded padding gambeson aketon quilted",
    "robe": "robe",
    "furs": "fur hide pelt",
    "leather": "leather studded linen linothorax linencuirass",
    "mail": "mail maille chain hauberk byrnie scale lamellar brigandine splint",
    "plate": "plate platemail platedmail breastplate",
}
_BY_WEIGHT: tuple[Garb, ...] = ("cloth", "leather", "mail", "plate")


class Worn(NamedTuple):
    """The garb and the helmet that armour shows as, if any."""

    garb: Garb | None = None
    head: Head | None = None


def weapon_art(
    name: str, otherwise: WeaponArt, *, two_handed: bool = False, shield: bool = False
) -> WeaponArt:
    """By its name if that tells, and is a shield's just when it is one."""
    art = _named(name, _WEAPONS)
    if art == "none" and not re.search(rf"(?i)\b({_WEAPONS[art].replace(' ', '|')})s?\b", name):
        art = None  # Grimfang is no fang.
    if art is None or (art in SHIELD_ARTS) != shield:
        art = "round-shield" if shield else otherwise
    return _IN_TWO_HANDS.get(art, art) if two_handed else art


def plain_art(*, missile: bool, long: bool, blunt: bool) -> WeaponArt:
    """For a weapon whose name tells nothing."""
    return "bow" if missile else ("staff" if blunt else "spear") if long else "club" if blunt else "sword"


def garb_of(name: str, protection: float, marks: tuple[float, float, float]) -> Garb:
    """`marks` are the least protection of leather, of mail and of plate."""
    return _named(name, _GARBS) or _BY_WEIGHT[sum(protection >= mark for mark in marks)]


def _named(name: str, kinds: Mapping[T, str]) -> T | None:
    """The last word that tells counts, so a "Dragon tail spear" is a spear, and "Axe of claws" an axe."""
    words = re.findall(r"[^\W\d_]+", re.split(r" of |\(", name.casefold())[0])
    known = {word: kind for kind, spelt in kinds.items() for word in spelt.split()}
    for end in range(len(words), 0, -1):
        phrase = "".join(words[:end])
        if fitting := [each for each in known if phrase.endswith((each, f"{each}s"))]:
            return known[max(fitting, key=len)]
    return None
