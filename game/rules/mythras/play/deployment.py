"""What a fighter may begin the battle with in hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from game.core.ruleset import Kit
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.play.weapons import held, shield_of, take_in_hand
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Ward


def kits(battle: Battle, fighter: Fighter) -> Iterator[Kit]:
    """Each weapon alone, or with a shield or a net. Someone who carries neither may pair two weapons."""
    items = sorted((item for item in fighter.items if not item.weapon.natural), key=_guards)
    guards, weapons = list(filter(_guards, items)), [item for item in items if not _guards(item)]
    seconds = [(weapon, guard) for weapon in weapons for guard in guards]
    pairs = seconds or combinations((item for item in weapons if not item.weapon.shoots), 2)
    arms, in_hand = (
        sum(map(fighter.works, fighter.body.of_kind(Limb.ARM))),
        sorted(held(fighter), key=_guards),
    )
    choices = {_id(each): each for each in (*pairs, *((item,) for item in weapons))}
    if in_hand:
        choices[_id(tuple(in_hand))] = tuple(in_hand)
    for name, chosen in choices.items():
        if sum(item.weapon.hands for item in chosen) <= arms:
            label = " and ".join(item.name for item in chosen).capitalize()
            hint = "\n".join(map(_described, chosen))
            yield Kit(name, label, hint, list(chosen) == in_hand, partial(_take, fighter, chosen))


def _guards(item: Item) -> bool:
    return item.weapon.shield or Quality.ENTRAPPING in item.weapon.traits


def _id(items: tuple[Item, ...]) -> str:
    return "+".join(item.weapon.id for item in items)


def _described(item: Item) -> str:
    weapon = item.weapon
    if weapon.shoots or weapon.damage is None:
        return f"{weapon.name}: a missile weapon."
    return f"{weapon.name}: {weapon.damage}, size {weapon.size}, reach {weapon.reach}."


def _take(fighter: Fighter, items: tuple[Item, ...]) -> None:
    for item in fighter.items:
        item.arms = ()
    for item in items:
        take_in_hand(fighter, item)
    shield, wards = shield_of(fighter), fighter.profile.wards
    fighter.readiness.ward = Ward(shield.id, wards) if shield and wards else None
