"""What acts cost, when they fall on the count, and where the count is cut off."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.common.wording import counted, number
from game.rules.mythus.content import ActRow, Weapon, WeaponUse
from game.rules.mythus.play.wording import Modifier
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase

DAZED_DELAY = 5
FUMBLE_DELAY = 5

_RATES = ((61, 3.0), (41, 2.0), (31, 1.5), (1, 1.0))


class Price(NamedTuple):
    actions: int
    penalty: int


def act(battle: Battle, verb: str) -> ActRow:
    return battle.setup.content.get(ActRow, verb)


def price_of(battle: Battle, verb: str, weapon: Weapon | None = None) -> Price:
    row = act(battle, verb)
    return Price(row.actions, row.penalty + (weapon.speed if weapon else 0))


def cost(battle: Battle, fighter: Fighter, price: Price) -> str:
    """The price as an option shows it: with the count that it comes to, once that is known."""
    if battle.phase is Phase.FREE_ACTIONS:
        return "free"
    known = battle.phase is Phase.COUNT
    when = f"at {number(fighter.count + price.penalty)}" if known else f"+{price.penalty}"
    return f"{counted(price.actions, 'action')} · {when}"


def refusal(battle: Battle, fighter: Fighter, price: Price) -> str:
    """Why there is no time for an act at this price; empty if there is."""
    if price.actions > fighter.actions:
        return f"It takes {counted(price.actions, 'action')}, with {fighter.actions} left."
    if fighter.order:
        return "It is slower than the act declared." if price.penalty > fighter.order.penalty else ""
    end = cut_off(battle) if fighter.acted else None
    if end is not None and fighter.count + price.penalty > end:
        return f"It would fall at {number(fighter.count + price.penalty)}, past the cut-off at {number(end)}."
    return ""


def bim_parts(battle: Battle, fighter: Fighter) -> list[Modifier]:
    """The Base Initiative Modifier: all of Base Initiative but the die."""
    profile = fighter.profile
    shoots = any(weapon.use is WeaponUse.MISSILE for weapon in fighter.held)
    parts = [
        Modifier("PNSpd", -profile.neural.spd) if shoots else Modifier("PMSpd", -profile.muscular.spd),
        Modifier("armour", profile.armor.penalty),
        Modifier("magick", fighter.magick if battle.round <= fighter.magick_ends else 0),
        Modifier("dazed", DAZED_DELAY * fighter.dazed),
        Modifier("fumble", FUMBLE_DELAY * (fighter.off_balance == battle.round)),
    ]
    return [part for part in parts if part.amount]


def bim(battle: Battle, fighter: Fighter) -> int:
    return sum(part.amount for part in bim_parts(battle, fighter))


def due(fighter: Fighter) -> int:
    """The count of the act that it has declared."""
    assert fighter.order
    return fighter.count + fighter.order.penalty


def yet_to_act(battle: Battle) -> list[Fighter]:
    return [p for p in battle.fighters.values() if p.order and not p.acted and p.takes_part]


def cut_off(battle: Battle) -> int | None:
    """The count of the slowest first act still to come. None if there is none, or the turn is free."""
    return None if battle.free_turn else max(map(due, yet_to_act(battle)), default=None)


def time_is_up(battle: Battle) -> bool:
    return battle.phase is Phase.COUNT and not battle.free_turn and not yet_to_act(battle)


def queue(battle: Battle) -> list[Fighter]:
    """Those with an act declared, in the order that the count will reach them."""
    # Ruling: what neither count nor BIM decides goes down the roster in odd turns and up it in even ones.
    roster = list(battle.fighters.values())[:: 1 if battle.round % 2 else -1]
    waiting = sorted((p for p in roster if p.order and p.takes_part), key=lambda p: (due(p), bim(battle, p)))
    slowest = next((p for p in reversed(waiting) if not p.acted), None)
    # The slowest persona's act ends the turn, so it comes last of those on its count.
    return sorted(waiting, key=lambda p: (due(p), p is slowest))


def steep(fighter: Fighter, hand: int) -> int:
    profile = fighter.profile
    return profile.second_steep if hand and profile.second_steep else profile.steep


def attack_rate(fighter: Fighter, hand: int) -> float:
    if fighter.held[hand].use is WeaponUse.SHIELD:
        return 1
    skill = steep(fighter, hand)
    return next(rate for least, rate in _RATES if skill >= least)


def attacks_allowed(battle: Battle, fighter: Fighter, hand: int) -> int:
    """A half attack falls to the main hand in even turns and to the second hand in odd ones."""
    rate = attack_rate(fighter, hand)
    return int(rate + 0.5) if (battle.round + hand) % 2 == 0 else int(rate)


def attacks_left(battle: Battle, fighter: Fighter, hand: int) -> int:
    """What remains for blows and parries together."""
    return max(0, attacks_allowed(battle, fighter, hand) - fighter.spent[hand])


def may_strike(battle: Battle, fighter: Fighter, hand: int) -> bool:
    return fighter.strikes < ACTIONS_PER_TURN and attacks_left(battle, fighter, hand) > 0


def attacks_to_spare(battle: Battle, fighter: Fighter, hand: int) -> int:
    """Attacks that it has no way of striking with before the turn ends, and so can parry with for nothing."""
    weapon, order, left = fighter.held[hand], fighter.order, attacks_left(battle, fighter, hand)
    if not weapon.melee or time_is_up(battle) or (fighter.declared and not order):
        return left
    later_blows = fighter.actions - (order.actions if order else 0)
    end = cut_off(battle)
    if order and end is not None and weapon.speed:
        later_blows = min(later_blows, max(0, end - due(fighter)) // weapon.speed)
    if hand and fighter.held[0].melee:
        later_blows = max(0, later_blows - attacks_left(battle, fighter, 0))
    return max(0, left - later_blows - (order is not None and order.hand == hand))
