"""Ready Weapon in all its forms, and Drop Weapon."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, done, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.action_points import ONE_POINT, can_react, finishes_task, progress
from game.rules.mythras.play.checks import attempt, opposed, report
from game.rules.mythras.play.damage import Hit, deal
from game.rules.mythras.play.engagement import held_by
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.weapons import drop, free_arms, held, in_the_way, lift_ward, take_up, usable
from game.rules.mythras.play.wounds import check_consciousness
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Impalement, Item

_ACTIONS_TO_PICK_UP = 2


class Readying(StrEnum):
    RELOAD = "reload"
    DRAW = "draw"
    STOW = "stow"
    PICK_UP = "pick-up"


class Handling(NamedTuple):
    how: Readying
    item: str


class Extraction(NamedTuple):
    victim: Fighter
    stuck: Impalement


@lru_cache(maxsize=1024)
def _option(how: Readying, item: str, name: str, needed: bool = False, hint: str = "") -> Option[Handling]:
    label = f"{how.replace('-', ' ').capitalize()} the {name}"
    intent, repeats = Intent.READY if needed else Intent.OTHER, how in (Readying.RELOAD, Readying.PICK_UP)
    return Option(
        f"ready-weapon:{how}:{item}",
        label,
        intent,
        None,
        None,
        ONE_POINT,
        hint,
        repeats,
        payload=Handling(how, item),
    )


def _serves(fighter: Fighter, item: Item) -> bool:
    """Whether this is a weapon to fight with in the place that the fighter is in."""
    if item.weapon.shoots:
        return item.ammunition > 0 and not item.jammed and not fighter.engaged
    return not item.weapon.shield and not (
        Quality.MOUNT in item.weapon.traits and (fighter.engaged or not fighter.carried_by)
    )


def _offer_ready(battle: Battle, fighter: Fighter) -> Offer[Handling | Extraction]:
    options: list[Option[Handling | Extraction]] = list(_own_gear(battle, fighter))
    if battle.loose:
        options += _gear_on_the_ground(battle, fighter)
    for victim in battle.fighters.values():
        if victim.injuries.impalements:
            options += _weapons_in(battle, fighter, victim)
    return options or f"{fighter.name} has nothing to draw, stow, load or pick up."


def _own_gear(battle: Battle, fighter: Fighter) -> Iterator[Option[Handling]]:
    for item in fighter.items:
        if item.arms and usable(fighter, item):
            if item.loading and item.ammunition and not item.jammed and not fighter.engaged:
                hint = f"{counted(item.loading, 'more action')}; {counted(item.ammunition, 'shot')} left."
                yield _option(Readying.RELOAD, item.id, item.name, True, hint)
            yield _option(Readying.STOW, item.id, item.name)
        elif not (item.arms or item.weapon.natural) and (dropped := in_the_way(fighter, item)) is not None:
            hint = f"Drops the {' and '.join([other.name for other in dropped])}." if dropped else ""
            if fighter.engaged and len(held_by(battle, fighter)) > max(
                0, len(free_arms(fighter)) - item.weapon.hands
            ):
                hint = f"{hint} The hand lets go of its hold.".strip()
            yield _option(Readying.DRAW, item.id, item.name, _needed(fighter, item), hint)


def _needed(fighter: Fighter, item: Item) -> bool:
    """Whether it would serve, and nothing in hand does. A sheet that lists claws first needs no more."""
    born_armed = fighter.profile.weapons and fighter.profile.weapons[0].natural
    if born_armed or not _serves(fighter, item):
        return False
    return not any(
        _serves(fighter, each) and (each.stuck_in or usable(fighter, each)) for each in held(fighter)
    )


def _gear_on_the_ground(battle: Battle, fighter: Fighter) -> Iterator[Option[Handling]]:
    for item in () if fighter.aloft or fighter.carried_by else battle.loose:
        at_hand = item.cell and battle.board.gap(fighter.cell, item.cell) <= 1
        if at_hand and in_the_way(fighter, item) is not None:
            turns = _ACTIONS_TO_PICK_UP - progress(fighter, f"ready-weapon:{Readying.PICK_UP}:{item.id}")
            hint = f"{counted(turns, 'more action')}."
            yield _option(Readying.PICK_UP, item.id, item.name, _needed(fighter, item), hint)


def _can_pull(battle: Battle, fighter: Fighter, victim: Fighter, stuck: Impalement) -> bool:
    """Anyone in reach may pull what nobody holds, if they can spare a hand, even from a two-handed weapon."""
    unheld = stuck.item is None or any(item.id == stuck.item for item in battle.loose)
    hand = bool(free_arms(fighter)) or any(len(item.arms) > 1 for item in fighter.items)
    return (
        unheld
        and hand
        and victim.on_board
        and battle.gap(fighter, victim) <= 1
        and fighter.aloft == victim.aloft
    )


def _weapons_in(battle: Battle, fighter: Fighter, victim: Fighter) -> Iterator[Option[Extraction]]:
    for number, stuck in enumerate(victim.injuries.impalements):
        own = stuck.item is not None and fighter.item(stuck.item) is not None
        if own or _can_pull(battle, fighter, victim, stuck):
            whose = "your" if victim is fighter else f"{victim.name}’s"
            label = f"Pull the {stuck.name} from {whose} {spoken(stuck.location)}"
            damage = stuck.damage if stuck.barbed else f"half of {stuck.damage}"
            hint = f"A Brawn roll. It does {damage} coming out, past any armour."
            name, intent = (
                f"ready-weapon:pull-out:{victim.id}:{number}",
                Intent.READY if own else Intent.OTHER,
            )
            yield Option(
                name, label, intent, victim.id, None, ONE_POINT, hint, payload=Extraction(victim, stuck)
            )


def _ready(battle: Battle, fighter: Fighter, option: Option[Handling | Extraction]) -> Flow[None]:
    if isinstance(option.payload, Extraction):
        yield from _pull_out(battle, fighter, *option.payload)
        return
    how, item = option.payload.how, battle.item(fighter, option.payload.item)
    if how is Readying.RELOAD:
        item.loading -= 1
        detail = counted(item.loading, "more action") if item.loading else "ready to shoot"
        battle.tell(Kind.NOTE, f"{fighter.name} reloads", detail, fighter)
    elif how is Readying.STOW:
        lift_ward(fighter, item)
        item.arms = ()
        battle.tell(Kind.NOTE, f"{fighter.name} stows the {item.name}", actor=fighter)
    elif how is Readying.DRAW or finishes_task(
        battle, fighter, option, _ACTIONS_TO_PICK_UP, f"stoops for the {item.name}"
    ):
        take_up(battle, fighter, item)
        battle.tell(Kind.NOTE, f"{fighter.name} readies the {item.name}", actor=fighter)


def _pull_out(battle: Battle, fighter: Fighter, victim: Fighter, stuck: Impalement) -> Flow[None]:
    brawn, purpose = skill(battle, fighter, "brawn"), f"pull the {stuck.name} out"
    if battle.hostile(fighter, victim) and can_react(victim):
        check, resistance = yield from opposed(
            battle, fighter, brawn, purpose, victim, skill(battle, victim, "brawn")
        )
        freed = check.beats(resistance)
    else:
        check = yield from attempt(battle, fighter, brawn, purpose)
        report(battle, fighter, check, f"{'manages' if check.succeeded else 'fails'} to {purpose}")
        freed = check.succeeded
    if not freed:
        return
    remaining = list(victim.injuries.impalements)
    remaining.remove(stuck)
    victim.injuries.impalements = tuple(remaining)
    for item in (*fighter.items, *battle.loose):
        if item.id == stuck.item:
            item.stuck_in, item.cell = None, None if item.arms else fighter.cell
    rolled = max(0, (yield from roll_formula(stuck.damage, f"Damage as the {stuck.name} comes out", fighter)))
    damage, how = (rolled, "barbed") if stuck.barbed else (divide(rolled, 2), "halved")
    story = f"{stuck.damage} = {rolled}, {how}; no armour"
    hit = Hit(
        battle, victim, fighter, damage=damage, story=story, location=stuck.location, armor=False, sums=""
    )
    yield from deal(hit, check)
    check_consciousness(battle, victim)


@lru_cache(maxsize=1024)
def _drop_option(item: str, name: str) -> Option[str]:
    return Option(f"drop-weapon:{item}", f"Drop the {name}", price=FREE, payload=item)


def _offer_drop(battle: Battle, fighter: Fighter) -> Offer[str]:
    return [_drop_option(item.id, item.name) for item in held(fighter)] or f"{fighter.name} holds nothing."


def _drop(battle: Battle, fighter: Fighter, option: Option[str]) -> Flow[None]:
    drop(battle, fighter, battle.item(fighter, option.payload))
    return done()


READY_WEAPON = Action(
    Verb(
        "ready-weapon",
        "Ready",
        "swap-horizontal",
        "Draw, stow, reload, pick up or pull out a weapon.",
        slot=4,
    ),
    _offer_ready,
    _ready,
)


DROP_WEAPON = Action(
    Verb("drop-weapon", "Drop", "hand-back-left-off", "Let go of a weapon, for free."), _offer_drop, _drop
)
