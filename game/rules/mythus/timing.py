"""What acts cost, when they fall on the count, and where the count is cut off."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.common.wording import counted, number
from game.rules.mythus.schema import Act, Use, Weapon
from game.rules.mythus.state import ACTIONS_PER_TURN, Combat, Persona, Phase
from game.rules.mythus.wording import Modifier

DAZED_DELAY = 5
FUMBLE_DELAY = 5

_RATES = ((61, 3.0), (41, 2.0), (31, 1.5), (1, 1.0))


class Price(NamedTuple):
    actions: int
    penalty: int


def act(battle: Combat, verb: str) -> Act:
    return battle.setup.content.get(Act, verb)


def price_of(battle: Combat, verb: str, weapon: Weapon | None = None) -> Price:
    row = act(battle, verb)
    return Price(row.actions, row.penalty + (weapon.speed if weapon else 0))


def cost(battle: Combat, persona: Persona, price: Price) -> str:
    """The price as an option shows it: with the count that it comes to, once that is known."""
    if battle.phase is Phase.FREE_ACTIONS:
        return "free"
    known = battle.phase is Phase.COUNT
    when = f"at {number(persona.count + price.penalty)}" if known else f"+{price.penalty}"
    return f"{counted(price.actions, 'action')} · {when}"


def refusal(battle: Combat, persona: Persona, price: Price) -> str:
    """Why there is no time for an act at this price; empty if there is."""
    if price.actions > persona.actions:
        return f"It takes {counted(price.actions, 'action')}, with {persona.actions} left."
    if persona.order:
        return "It is slower than the act declared." if price.penalty > persona.order.penalty else ""
    end = cut_off(battle) if persona.acted else None
    if end is not None and persona.count + price.penalty > end:
        return f"It would fall at {number(persona.count + price.penalty)}, past the cut-off at {number(end)}."
    return ""


def bim_parts(battle: Combat, persona: Persona) -> list[Modifier]:
    """The Base Initiative Modifier: all of Base Initiative but the die."""
    profile = persona.profile
    shoots = any(weapon.use is Use.MISSILE for weapon in persona.held)
    parts = [
        Modifier("PNSpd", -profile.neural.spd) if shoots else Modifier("PMSpd", -profile.muscular.spd),
        Modifier("armour", profile.armor.penalty),
        Modifier("magick", persona.magick if battle.round <= persona.magick_ends else 0),
        Modifier("dazed", DAZED_DELAY * persona.dazed),
        Modifier("fumble", FUMBLE_DELAY * (persona.off_balance == battle.round)),
    ]
    return [part for part in parts if part.amount]


def bim(battle: Combat, persona: Persona) -> int:
    return sum(part.amount for part in bim_parts(battle, persona))


def due(persona: Persona) -> int:
    """The count of the act that it has declared."""
    assert persona.order
    return persona.count + persona.order.penalty


def yet_to_act(battle: Combat) -> list[Persona]:
    return [p for p in battle.fighters.values() if p.order and not p.acted and p.takes_part]


def cut_off(battle: Combat) -> int | None:
    """The count of the slowest first act still to come. None if there is none, or the turn is free."""
    return None if battle.free_turn else max(map(due, yet_to_act(battle)), default=None)


def time_is_up(battle: Combat) -> bool:
    return battle.phase is Phase.COUNT and not battle.free_turn and not yet_to_act(battle)


def queue(battle: Combat) -> list[Persona]:
    """Those with an act declared, in the order that the count will reach them."""
    # Ruling: what neither count nor BIM decides goes down the roster in odd turns and up it in even ones.
    roster = list(battle.fighters.values())[:: 1 if battle.round % 2 else -1]
    waiting = sorted((p for p in roster if p.order and p.takes_part), key=lambda p: (due(p), bim(battle, p)))
    slowest = next((p for p in reversed(waiting) if not p.acted), None)
    # The slowest persona's act ends the turn, so it comes last of those on its count.
    return sorted(waiting, key=lambda p: (due(p), p is slowest))


def steep(persona: Persona, hand: int) -> int:
    profile = persona.profile
    return profile.second_steep if hand and profile.second_steep else profile.steep


def attack_rate(persona: Persona, hand: int) -> float:
    if persona.held[hand].use is Use.SHIELD:
        return 1
    skill = steep(persona, hand)
    return next(rate for least, rate in _RATES if skill >= least)


def attacks_allowed(battle: Combat, persona: Persona, hand: int) -> int:
    """A half attack falls to the main hand in even turns and to the second hand in odd ones."""
    rate = attack_rate(persona, hand)
    return int(rate + 0.5) if (battle.round + hand) % 2 == 0 else int(rate)


def attacks_left(battle: Combat, persona: Persona, hand: int) -> int:
    """What remains for blows and parries together."""
    return max(0, attacks_allowed(battle, persona, hand) - persona.spent[hand])


def may_strike(battle: Combat, persona: Persona, hand: int) -> bool:
    return persona.strikes < ACTIONS_PER_TURN and attacks_left(battle, persona, hand) > 0


def attacks_to_spare(battle: Combat, persona: Persona, hand: int) -> int:
    """Attacks that it has no way of striking with before the turn ends, and so can parry with for nothing."""
    weapon, order, left = persona.held[hand], persona.order, attacks_left(battle, persona, hand)
    if not weapon.melee or time_is_up(battle) or (persona.declared and not order):
        return left
    later_blows = persona.actions - (order.actions if order else 0)
    end = cut_off(battle)
    if order and end is not None and weapon.speed:
        later_blows = min(later_blows, max(0, end - due(persona)) // weapon.speed)
    if hand and persona.held[0].melee:
        later_blows = max(0, later_blows - attacks_left(battle, persona, 0))
    return max(0, left - later_blows - (order is not None and order.hand == hand))
