"""What in one system is nearest to another's creature, weapon or shield."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Archetype, Creature, Profile
from game.core.display.editing import WeaponChoice
from game.core.looks import SHIELD_ARTS, WeaponArt

_BUILDS: tuple[tuple[Creature, ...], ...] = (
    ("human", "goblin", "orc", "skeleton", "zombie", "lizardfolk", "harpy"),
    ("ogre", "troll", "minotaur", "giant"),
    ("wolf", "boar", "rat", "serpent", "ant"),
    ("bear", "crocodile", "dragon"),
    ("horse", "cart"),
)
"""Those on two legs, small and large; hunters, small and large; and what carries."""
_FAMILIES: tuple[tuple[WeaponArt, ...], ...] = (
    ("dagger", "shortsword"),
    ("shortsword", "rapier", "scimitar", "sword", "greatsword"),
    ("handaxe", "axe", "greataxe"),
    ("club", "mace", "flail", "hammer", "greatclub", "staff"),
    ("halberd", "longspear", "spear", "lance", "trident"),
    ("bow", "crossbow"),
    ("stone", "sling", "javelin"),
    SHIELD_ARTS,
)
"""In each, neighbours are the most alike."""
_WIELDERS: dict[Archetype, tuple[WeaponArt, ...]] = {
    "spear": ("spear", "longspear", "lance", "trident", "halberd", "staff"),
    "dagger": ("dagger", "shortsword", "rapier"),
}


def _on_two_legs(creature: Creature) -> bool:
    return _build(creature) < 2


def nearest_fighter(
    profile: Profile, namesake: str, arm: WeaponChoice | None, shielded: bool, profiles: Iterable[Profile]
) -> Profile:
    """By its body first. `namesake` is the id of the kind that it is an unchanged one of, if any."""
    creature, wanted = profile.look.creature, _archetype(profile, arm, shielded)

    def likeness(other: Profile) -> tuple[bool, ...]:
        kind = other.look.creature
        return (
            _on_two_legs(kind) == _on_two_legs(creature),
            kind == creature,
            _build(kind) == _build(creature),
            other.id == namesake,
            other.archetype == wanted,
            other.archetype == "sword-and-shield",
            other.cells == profile.cells,
        )

    return max(profiles, key=likeness)


def nearest_weapon(
    arm: WeaponChoice, arms: Iterable[WeaponChoice], usual: str = "", *, shielded: bool = False
) -> WeaponChoice:
    """By its kind first, and then its reach. Among equals, the one that its bearer `usual`ly has."""

    def likeness(other: WeaponChoice) -> tuple[int, ...]:
        steps = steps_apart(arm.art, other.art)
        return (
            (other.length < 0) == (arm.length < 0),
            steps is not None,
            not (shielded and other.two_handed),
            other.two_handed == arm.two_handed or arm.length < 0,
            other.art == arm.art,
            -abs(other.cells - arm.cells),
            other.id.replace("-", "") == arm.id.replace("-", ""),
            other.id == usual,
            -(steps or 0),
            other.art != "staff",  # A missile that looks like one is a spell.
        )

    return max(arms, key=likeness)


def steps_apart(one: WeaponArt, other: WeaponArt) -> int | None:
    """None unless they are of one family."""
    shared = (family for family in _FAMILIES if one in family and other in family)
    return next((abs(each.index(one) - each.index(other)) for each in shared), 0 if one == other else None)


def _build(creature: Creature) -> int:
    return next((index for index, build in enumerate(_BUILDS) if creature in build), 0)


def _archetype(profile: Profile, arm: WeaponChoice | None, shielded: bool) -> Archetype:
    if not _on_two_legs(profile.look.creature):
        return "beast"
    if arm and arm.length < 0:
        return "archer"
    wielder = next((archetype for archetype, arts in _WIELDERS.items() if arm and arm.art in arts), None)
    if wielder == "spear" or not shielded:
        return wielder or ("brute" if arm and arm.two_handed else "sword-and-shield")
    return "sword-and-shield"
