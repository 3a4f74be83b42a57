"""How much each special effect would be worth here, roughly, in shares of putting the foe out."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.damage import NO_BLOCK, Protection, location_odds, protection_at, wound_odds
from game.rules.mythras.play.effects.catalogue import chance_to_take_hold
from game.rules.mythras.play.effects.damage import open_locations
from game.rules.mythras.play.engagement import crowding, held_off
from game.rules.mythras.play.exchange import Exchange, Pick
from game.rules.mythras.play.melee import Aim
from game.rules.mythras.play.weapons import armed, longest_item
from game.rules.mythras.play.wounds import Wound, worst_wound, wound_at
from game.rules.mythras.state.fighter import Fighter

Adjustment = Callable[[Protection], Protection]


def wound_worth(victim: Fighter, location: str, odds: Mapping[Wound, float]) -> float:
    place = victim.body.locations[location]
    if not place.vital and wound_at(victim, location) is Wound.MAJOR:
        return 0.0
    if place.vital:
        serious = 0.7
    elif location in victim.injuries.useless:
        serious = 0.15
    else:
        serious = 0.3 if place.limb is Limb.TAIL else 0.5
    return 0.1 * odds[Wound.MINOR] + serious * odds[Wound.SERIOUS] + odds[Wound.MAJOR]


def _unchanged(protection: Protection) -> Protection:
    return protection


def _odds(
    exchange: Exchange, location: str, adjust: Adjustment = _unchanged, parry: int | None = None
) -> Mapping[Wound, float]:
    protection = adjust(protection_at(exchange.battle, exchange.blow, location))
    shortfall = exchange.parry_shortfall if parry is None else parry
    return wound_odds(exchange.blow, location, protection, shortfall)


def blow_worth(exchange: Exchange, adjust: Adjustment = _unchanged, parry: int | None = None) -> float:
    """What the blow does on a rolled location."""
    victim = exchange.blow.target
    return sum(
        share * wound_worth(victim, location, _odds(exchange, location, adjust, parry))
        for location, share in location_odds(exchange.blow).items()
    )


def _wounding(pick: Pick) -> float:
    shares = location_odds(pick.blow).items()
    return sum(share * (1 - _odds(pick.exchange, name)[Wound.NONE]) for name, share in shares)


def _best_location(pick: Pick) -> float:
    exchange = pick.exchange
    spots = (wound_worth(pick.victim, name, _odds(exchange, name)) for name in open_locations(pick.blow))
    return max(spots) - blow_worth(exchange)


def _more_damage(pick: Pick, extra: float) -> float:
    """As if the armour were that much thinner."""
    if pick.exchange.parry_shortfall <= 0:
        return 0.0
    sharper = blow_worth(pick.exchange, lambda usual: usual._replace(armor=usual.armor - round(extra)))
    return sharper - blow_worth(pick.exchange)


def _spread(pick: Pick) -> float:
    return max((dice.sides for dice in pick.blow.damage.added), default=1) - 1


def _range_gain(pick: Pick, *, closing: bool) -> float:
    battle, mine, theirs = pick.battle, longest_item(pick.chooser), longest_item(pick.foe)
    if not mine or not theirs:
        return 0.0
    if closing:
        return 0.6 if held_off(battle, pick.chooser, mine.weapon, pick.foe) else -1.0
    return 0.6 if crowding(battle, pick.chooser, mine.weapon, pick.foe) else -1.0


def _tempo(pick: Pick) -> float:
    return 0.02 if why_no_offence(pick.battle, pick.foe) else 0.16 if pick.foe.points else 0.11


def _withdrawal(pick: Pick) -> float:
    chooser = pick.chooser
    archer = any(item.arms and item.weapon.shoots for item in chooser.items)
    return 0.3 if archer or not armed(chooser) or worst_wound(chooser) >= Wound.SERIOUS else -1.0


def _blow_forgone(pick: Pick) -> float:
    return (
        blow_worth(pick.exchange)
        if pick.attacking and pick.exchange.hits and pick.blow.aim is Aim.BODY
        else 0.0
    )


def _breakage(pick: Pick) -> float:
    mine, theirs = pick.item, pick.foes_item
    if not (mine and theirs and mine.weapon.damage):
        return 0.0
    share_broken = max(0.0, mine.weapon.damage.mean + 1 - theirs.weapon.armor) / theirs.hit_points
    return 0.5 * min(1.0, share_broken) - _blow_forgone(pick)


_WORTH: dict[str, Callable[[Pick], float]] = {
    "accidental-injury": lambda _: 0.3,
    "arise": lambda _: 0.5,
    "bash": lambda pick: 0.2 if len(pick.chooser.engaged) > 1 else 0.05,
    "bleed": lambda pick: 0.45 * _wounding(pick),
    "blind-opponent": lambda _: 0.45,
    "bypass-armor": lambda pick: (
        blow_worth(pick.exchange, lambda g: g._replace(armor=0)) - blow_worth(pick.exchange)
    ),
    "choose-location": _best_location,
    "circumvent-parry": lambda pick: blow_worth(pick.exchange, parry=NO_BLOCK) - blow_worth(pick.exchange),
    "close-range": lambda pick: _range_gain(pick, closing=True),
    "compel-surrender": lambda pick: 1.0 - _blow_forgone(pick) / max(0.05, chance_to_take_hold(pick)),
    "damage-weapon": _breakage,
    "disarm-opponent": lambda pick: 0.1 if pick.foe.prone else 0.4,
    "drop-foe": _wounding,
    "duck-back": lambda _: 0.08,
    "enhance-parry": lambda pick: blow_worth(pick.exchange),
    "entangle": lambda _: 0.3,
    "flurry": lambda pick: 0.2 if not pick.foe.points else 0.1,
    "force-failure": lambda _: 0.4,
    "grip": lambda pick: 0.2 if pick.foe.reach > pick.chooser.reach + 1 else 0.01,
    "impale": lambda pick: (
        _more_damage(pick, _spread(pick) / 5)
        + 0.12 * _wounding(pick) * (not pick.victim.injuries.impalements)
    ),
    "kill-silently": lambda pick: 0.6 * blow_worth(pick.exchange),
    "marksman": lambda pick: 0.4 * _best_location(pick),
    "maximize-damage": lambda pick: _more_damage(pick, _spread(pick) / 2),
    "open-range": lambda pick: _range_gain(pick, closing=False),
    "overextend-opponent": _tempo,
    "overpenetration": lambda _: 0.03,
    "pin-down": lambda pick: 0.2 * any(item.arms and item.weapon.shoots for item in pick.foe.items),
    "pin-weapon": lambda _: 0.25,
    "prepare-counter": lambda pick: 0.03 if pick.chooser.melee.counters else 0.09,
    "press-advantage": _tempo,
    "rapid-reload": lambda _: 0.1,
    "remise": lambda pick: 0.2 if pick.chooser.points else 0.02,
    "select-target": lambda pick: 0.3 if len(pick.chooser.engaged) > 1 else -1.0,
    "slip-free": lambda _: 0.4,
    "stand-fast": lambda pick: 0.2 * (pick.blow.total.mean > pick.victim.profile.stats.SIZ - 2),
    "stun-location": lambda pick: 0.6 * _wounding(pick),
    "sunder": lambda pick: 0.12 - blow_worth(pick.exchange) / 2,
    "take-weapon": lambda _: 0.6,
    "trip-opponent": lambda _: 0.38,
    "weapon-malfunction": lambda _: 0.6,
    "withdraw": _withdrawal,
}


def worth(pick: Pick) -> float:
    return _WORTH[pick.effect](pick) * chance_to_take_hold(pick) if pick.effect in _WORTH else 0.0
