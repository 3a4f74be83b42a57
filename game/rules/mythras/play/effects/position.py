"""Effects that move fighters, or put them on the ground."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.checks import passes
from game.rules.mythras.play.cover import can_duck
from game.rules.mythras.play.damage import shove
from game.rules.mythras.play.effects.catalogue import (
    When,
    Who,
    in_melee,
    ranged,
    special_effect,
    takes_hold,
    weapon_can,
)
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.movement import can_open, close_in, closer_ranges, leave, open_out, ways_out
from game.rules.mythras.play.skills import balance, footing_skill, is_braced, lamed
from game.rules.mythras.play.wounds import knock_down, rise
from game.rules.mythras.state.fighter import Grasp, Posture

_FOOTWORK = ("close-range", "open-range", "withdraw")


def _feet_free(pick: Pick) -> bool:
    return not any(pick.exchange.times(effect) for effect in _FOOTWORK)


@special_effect(
    "close-range",
    Who.EITHER,
    "Get inside, to the shorter weapon’s reach.",
    in_melee,
    _feet_free,
    lambda pick: closer_ranges(pick.battle, pick.chooser, pick.foe),
    when=When.LAST,
    basic=True,
)
def close_range(pick: Pick) -> Flow[None]:
    return close_in(pick.battle, pick.chooser, pick.foe)


@special_effect(
    "open-range",
    Who.EITHER,
    "Back out to the longer weapon’s reach.",
    in_melee,
    _feet_free,
    lambda pick: can_open(pick.battle, pick.chooser, pick.foe),
    when=When.LAST,
    basic=True,
)
def open_range(pick: Pick) -> Flow[None]:
    return open_out(pick.battle, pick.chooser, pick.foe)


@special_effect(
    "withdraw",
    Who.DEFENDER,
    "Break off from {foe}, with no roll.",
    in_melee,
    _feet_free,
    lambda pick: ways_out(pick.battle, pick.chooser, [pick.foe]),
    when=When.LAST,
    basic=True,
)
def withdraw(pick: Pick) -> Flow[None]:
    return leave(pick.battle, pick.chooser, [pick.foe])


def _on_its_legs(pick: Pick) -> bool:
    victim = pick.victim
    return not victim.prone and not victim.aloft and bool(victim.body.of_kind(Limb.LEG))


@special_effect(
    "trip-opponent",
    Who.EITHER,
    "Knock {victim} prone.",
    in_melee,
    _on_its_legs,
    resistance=lambda pick: balance(pick.battle, pick.victim),
    basic=True,
)
def trip_opponent(pick: Pick) -> Flow[None]:
    if pick.victim.fighting and (yield from takes_hold(pick, "stay upright")):
        knock_down(pick.battle, pick.victim, "tripped")


@special_effect(
    "arise",
    Who.DEFENDER,
    "{me} is up again at once.",
    lambda pick: pick.chooser.prone and not lamed(pick.chooser),
    when=When.BEFORE_DAMAGE,
)
def arise(pick: Pick) -> None:
    rise(pick.chooser)
    pick.chooser.melee.holds = tuple(
        hold for hold in pick.chooser.melee.holds if hold.grasp is not Grasp.BENEATH
    )


def _light_enough(pick: Pick) -> bool:
    size = pick.victim.profile.stats.SIZ * (2 if is_braced(pick.battle, pick.victim) else 1)
    return size <= 2 * pick.chooser.profile.stats.SIZ


@special_effect(
    "bash",
    Who.ATTACKER,
    "Drive {victim} back by the damage rolled, perhaps into an obstacle.",
    weapon_can("bash"),
    _light_enough,
)
def bash(pick: Pick) -> Flow[None]:
    battle, victim = pick.battle, pick.victim
    rolled, per_metre = pick.exchange.rolled, 2 if pick.blow.item.weapon.shield else 3
    metres = divide(rolled, per_metre)
    if not (metres and victim.fighting) or pick.exchange.struck_cover:
        return
    detail = f"1 m for each {per_metre} of the {rolled} damage rolled"
    battle.tell(Kind.NOTE, f"{victim.name} is driven back {metres} m", detail, victim)
    blocked = yield from shove(battle, pick.chooser, victim, metres)
    if blocked and not (
        yield from passes(battle, victim, footing_skill(battle, victim, 0, 1), "stay upright")
    ):
        knock_down(battle, victim, "bashed into an obstacle")


@special_effect(
    "duck-back",
    Who.ATTACKER,
    "{me} drops behind cover at once.",
    ranged,
    lambda pick: can_duck(pick.battle, pick.chooser),
)
def duck_back(pick: Pick) -> None:
    pick.chooser.posture = Posture.CROUCHED
