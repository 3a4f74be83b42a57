"""Ward Location: passive blocking, which is set or shifted back only in one's own turn."""

from __future__ import annotations

from functools import lru_cache

from game.core.events import Kind
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.play.weapons import held, usable, ward_span, wards_with
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Ward

WARD = Decision[tuple[str, ...]]("ward", Role.FOLLOW_UP)
"""An option carries the locations to cover."""


@lru_cache(maxsize=256)
def _shifting_back(name: str) -> Option[None]:
    hint = "It stops warding, and can parry again."
    return Option("ward-location:none", f"Shift the {name} back", price=FREE, hint=hint)


def _offer_ward(battle: Battle, fighter: Fighter) -> Offer[Item | None]:
    """An option carries what to ward with, the widest first; None to shift back."""
    items = [item for item in held(fighter) if item.weapon.damage is not None and usable(fighter, item)]
    hint = "Blows there are reduced as by a parry, but it cannot parry until you shift it back."
    options: list[Option[Item | None]] = [
        Option(
            f"ward-location:{item.id}",
            f"Ward with the {item.name}",
            Intent.DEFEND,
            price=FREE,
            hint=hint,
            payload=item,
        )
        for item in sorted(items, key=lambda item: -item.weapon.wards)
    ]
    options += [_shifting_back(item.name) for item in items if wards_with(fighter, item)]
    return options or f"{fighter.name} holds nothing to ward with."


def _ward(battle: Battle, fighter: Fighter, option: Option[Item | None]) -> Flow[None]:
    item = option.payload
    if item is None:
        fighter.readiness.ward = None
        battle.tell(Kind.NOTE, f"{fighter.name} stops warding", "ready to parry", fighter)
        return
    options = [
        Option(
            f"location:{'+'.join(patch)}",
            ", ".join(map(spoken, patch)).capitalize(),
            hint=f"Armour {', '.join(str(fighter.armor(part)) for part in patch)}.",
            payload=patch,
        )
        for patch in fighter.body.patches(ward_span(battle, fighter, item))
    ]
    choice = yield from WARD.ask(fighter, f"What does the {item.name} cover?", options)
    fighter.readiness.ward = Ward(item.id, choice.payload[0], choice.payload[1:])
    battle.tell(Kind.NOTE, f"{fighter.name} wards with the {item.name}", choice.label.lower(), fighter)


WARD_LOCATION = Action(
    Verb(
        "ward-location",
        "Ward",
        "shield-half-full",
        "Cover some locations with a shield or weapon, or shift it back, for free.",
        slot=5,
    ),
    _offer_ward,
    _ward,
)
