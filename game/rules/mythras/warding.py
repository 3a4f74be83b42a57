"""Setting a passive block, in one’s own turn or under attack."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, Role, ask
from game.rules.mythras.arms import held, usable, ward_span
from game.rules.mythras.blows import Aim, Blow
from game.rules.mythras.bodies import spoken
from game.rules.mythras.defenses import shortfall
from game.rules.mythras.skills import can_react, has_point
from game.rules.mythras.state import Fight, Item, Ward, Warrior


def warding_items(warrior: Warrior) -> list[Item]:
    """The widest first."""
    items = [item for item in held(warrior) if item.weapon.damage is not None and usable(warrior, item)]
    return sorted(items, key=lambda item: -item.weapon.wards)


def idle_shield(blow: Blow) -> Item | None:
    """A shield that could stop some of this blow, but neither wards nor has a point to parry with."""
    defender = blow.defender
    if defender.ward or has_point(defender) or not can_react(defender):
        return None
    if blow.aim is not Aim.BODY or blow.target is not defender:
        return None
    shields = (item for item in warding_items(defender) if item.weapon.shield)
    return next((item for item in shields if shortfall(blow, item, item.weapon.size) < 2), None)


def ward_option(item: Item) -> Option:
    hint = "Blows there are reduced as by a parry, until it attacks or parries."
    label = f"Ward with the {item.name}"
    return Option(f"ward-location:{item.id}", label, Intent.DEFEND, price=FREE, hint=hint, value=item)


def set_ward(fight: Fight, warrior: Warrior, item: Item, role: Role = Role.FOLLOW_UP) -> Flow[None]:
    body = warrior.body
    patches = {name: body.patch(name, ward_span(fight, warrior, item)) for name in body.locations}
    options = []
    for centre in {frozenset(patch): centre for centre, patch in patches.items()}.values():
        patch = patches[centre]
        label = ", ".join(map(spoken, patch)).capitalize()
        hint = f"Armour {', '.join(str(warrior.armor(part)) for part in patch)}."
        options.append(Option(f"location:{centre}", label, hint=hint, value=(centre, patch)))
    choice = yield from ask("ward", warrior, f"What does the {item.name} cover?", options, role)
    warrior.ward = Ward(item.id, choice.value[0])
    fight.tell(Kind.NOTE, f"{warrior.name} wards with the {item.name}", choice.label.lower(), warrior)
