"""Gear that changes hands, and what it costs.

House rule: armour is bought and handed on in four pieces, for the head, the torso, the arms and the legs.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from pydantic import PositiveInt, ValidationInfo, model_validator

from game.core.career import GearSlot, ItemFacts
from game.core.career import Item as BaseItem
from game.core.content import Content, Entry, Ref, unknown
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Armor, Weapon

COVERS = {
    GearSlot.HEAD: Limb.HEAD,
    GearSlot.TORSO: Limb.TORSO,
    GearSlot.ARMS: Limb.ARM,
    GearSlot.LEGS: Limb.LEG,
}
_PIECES = {GearSlot.HEAD: "helm", GearSlot.TORSO: "coat", GearSlot.ARMS: "sleeves", GearSlot.LEGS: "leggings"}


class Price(Entry):
    """Its id is that of a weapon, or of an armour."""

    section = "prices"
    noun = "price"

    silver: PositiveInt
    """For armour, on each location that it covers."""

    @model_validator(mode="after")
    def _is_of_something(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Content)
        if self.id not in (known := [*info.context.all(Weapon), *info.context.all(Armor)]):
            raise ValueError(unknown("weapon or armour", self.id, known))
        return self


class Item(BaseItem):
    """Its damage is in hit points for a weapon, and in armour points for armour."""

    weapon: Ref[Weapon] | None = None
    armor: Ref[Armor] | None = None

    @classmethod
    def of(cls, weapon: Weapon) -> Self:
        return cls(slot=GearSlot.SHIELD if weapon.shield else GearSlot.WEAPON, weapon=weapon)

    @model_validator(mode="after")
    def _suits_its_slot(self) -> Self:
        if not (self.armor if self.slot in COVERS else self.weapon):
            raise ValueError(f"there is nothing in this item that suits the slot {self.slot}")
        return self

    @property
    def facts(self) -> ItemFacts:
        return _facts(self.slot, self.weapon, self.armor, self.damage)


@lru_cache(maxsize=256)
def _facts(slot: GearSlot, weapon: Weapon | None, armor: Armor | None, damage: int) -> ItemFacts:
    if weapon:
        left = 1 - damage / weapon.hit_points
        reach = f"{weapon.reach} reach".capitalize() if weapon.damage else "Shoots"
        return ItemFacts(weapon.id, weapon.name, _figures(weapon), weapon.art, max(0, left), reach)
    assert armor
    name = f"{armor.name.removesuffix(' armour').removesuffix('s')} {_PIECES[slot]}"
    left = 1 - damage / max(1, armor.points)
    about = counted(armor.points, "armour point")
    return ItemFacts(f"{armor.id}:{slot}", name, about, "none", max(0, left))


def _figures(weapon: Weapon) -> str:
    if weapon.shield:
        return f"{weapon.size}, wards {weapon.wards} locations"
    if weapon.missile and not weapon.damage:
        return f"{weapon.missile.damage}, {weapon.missile.range[1]} m"
    return f"{weapon.damage}, {weapon.reach} reach" + ", two hands" * (weapon.hands == 2)


def gear_of(sheet: Character) -> Iterator[Item]:
    yield from map(Item.of, sheet.weapons)
    for slot, limb in COVERS.items():
        if pieces := [sheet.worn[name] for name in sheet.body.of_kind(limb) if name in sheet.worn]:
            yield Item(slot=slot, armor=pieces[0])


def item_named(content: Content, name: str) -> Item:
    kind, _, piece = name.partition(":")
    if not piece:
        return Item.of(content.get(Weapon, kind))
    if piece not in COVERS:
        raise ValueError(unknown("piece of armour", piece, list(COVERS)))
    return Item(slot=GearSlot(piece), armor=content.get(Armor, kind))


def wares(content: Content) -> Iterator[Item]:
    for kind in content.all(Price):
        if weapon := content.all(Weapon).get(kind):
            yield Item.of(weapon)
        else:
            yield from (Item(slot=slot, armor=content.get(Armor, kind)) for slot in COVERS)


def price(content: Content, item: Item) -> int:
    kind = item.weapon or item.armor
    listed = content.all(Price).get(kind.id) if kind else None
    locations = 2 if item.armor and item.slot is not GearSlot.HEAD else 1
    return listed.silver * locations if listed else 0
