"""Ready Weapon in all its forms, and Drop Weapon."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, done, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.wording import counted
from game.rules.mythras.actions.deeds import Deed, finishes, progress
from game.rules.mythras.arms import drop, free_arms, held, in_the_way, lift_ward, take_up, usable
from game.rules.mythras.bodies import spoken
from game.rules.mythras.checks import attempt, opposed, report
from game.rules.mythras.gear import Quality
from game.rules.mythras.ladders import divide
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import can_react, skill
from game.rules.mythras.state import Fight, Impalement, Item, Warrior
from game.rules.mythras.wounds import hurt, take_stock, weather_wound

_ACTIONS_TO_PICK_UP = 2


class Readying(StrEnum):
    RELOAD = "reload"
    DRAW = "draw"
    STOW = "stow"
    PICK_UP = "pick-up"
    PULL_OUT = "pull-out"


def _option(how: Readying, key: str, label: str, needed: object, subject: object, hint: str = "") -> Option:
    intent = Intent.READY if needed else Intent.OTHER
    repeats = how in (Readying.RELOAD, Readying.PICK_UP)
    return Option(
        f"ready-weapon:{how}:{key}", label, intent, price=AP, hint=hint, repeats=repeats, value=(how, subject)
    )


def _serves(warrior: Warrior, item: Item) -> bool:
    """Whether this is a weapon to fight with in the place that the fighter is in."""
    if item.weapon.shoots:
        return item.ammunition > 0 and not item.jammed and not warrior.engaged
    return not item.weapon.shield and not (
        Quality.MOUNT in item.weapon.traits and (warrior.engaged or not warrior.carried_by)
    )


def _wants_a_weapon(warrior: Warrior) -> bool:
    """One whose sheet lists a natural weapon first is content with that."""
    born_armed = any(weapon.natural for weapon in warrior.profile.weapons[:1])
    in_hand = (item for item in held(warrior) if item.stuck_in or usable(warrior, item))
    return not born_armed and not any(_serves(warrior, item) for item in in_hand)


def _offer_ready(fight: Fight, warrior: Warrior) -> Offer:
    options = list(_own_gear(warrior))
    if fight.loose:
        options += _gear_on_the_ground(fight, warrior)
    options += _weapons_in_wounds(fight, warrior)
    return options or f"{warrior.name} has nothing to draw, stow, load or pick up."


def _own_gear(warrior: Warrior) -> Iterator[Option]:
    wanting = _wants_a_weapon(warrior)
    for item in warrior.items:
        if item.weapon.natural:
            continue
        if not item.arms:
            if (dropped := in_the_way(warrior, item)) is not None:
                hint = f"Drops the {' and '.join(other.name for other in dropped)}." if dropped else ""
                yield _option(
                    Readying.DRAW,
                    item.id,
                    f"Draw the {item.name}",
                    wanting and _serves(warrior, item),
                    item,
                    hint,
                )
        elif usable(warrior, item):
            if item.loading and item.ammunition and not item.jammed and not warrior.engaged:
                hint = f"{counted(item.loading, 'more action')}; {counted(item.ammunition, 'shot')} left."
                yield _option(Readying.RELOAD, item.id, f"Reload the {item.name}", True, item, hint)
            yield _option(Readying.STOW, item.id, f"Stow the {item.name}", False, item)


def _gear_on_the_ground(fight: Fight, warrior: Warrior) -> Iterator[Option]:
    if warrior.aloft or warrior.carried_by:
        return
    for item in fight.loose:
        if (
            item.cell
            and fight.board.grid.distance(warrior.cell, item.cell) <= 1
            and in_the_way(warrior, item) is not None
        ):
            turns = _ACTIONS_TO_PICK_UP - progress(warrior, f"ready-weapon:{Readying.PICK_UP}:{item.id}")
            needed = _wants_a_weapon(warrior) and _serves(warrior, item)
            yield _option(
                Readying.PICK_UP,
                item.id,
                f"Pick up the {item.name}",
                needed,
                item,
                f"{counted(turns, 'more action')}.",
            )


def _can_pull(fight: Fight, warrior: Warrior, victim: Warrior, stuck: Impalement) -> bool:
    """Anyone in reach may pull what nobody holds, if they can spare a hand, even from a two-handed weapon."""
    unheld = stuck.item is None or any(item.id == stuck.item for item in fight.loose)
    hand = bool(free_arms(warrior)) or any(len(item.arms) > 1 for item in warrior.items)
    return (
        unheld
        and hand
        and victim.on_board
        and fight.gap(warrior, victim) <= 1
        and warrior.aloft == victim.aloft
    )


def _weapons_in_wounds(fight: Fight, warrior: Warrior) -> Iterator[Option]:
    for victim in fight.fighters.values():
        for number, stuck in enumerate(victim.impalements):
            own = stuck.item is not None and warrior.item(stuck.item) is not None
            if own or _can_pull(fight, warrior, victim, stuck):
                whose = "your" if victim is warrior else f"{victim.name}’s"
                label = f"Pull the {stuck.name} from {whose} {spoken(stuck.location)}"
                damage = stuck.damage if stuck.barbed else f"half of {stuck.damage}"
                hint = f"A Brawn roll. It does {damage} coming out, past any armour."
                option = _option(
                    Readying.PULL_OUT, f"{victim.id}:{number}", label, own, (victim, stuck), hint
                )
                option.target = victim.id
                yield option


def _ready(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    how, item = option.value
    if how is Readying.PULL_OUT:
        yield from _pull_out(fight, warrior, *item)
    elif how is Readying.RELOAD:
        item.loading -= 1
        fight.tell(
            Kind.NOTE,
            f"{warrior.name} reloads",
            counted(item.loading, "more action") if item.loading else "ready to shoot",
            warrior,
        )
    elif how is Readying.STOW:
        lift_ward(warrior, item)
        item.arms = ()
        fight.tell(Kind.NOTE, f"{warrior.name} stows the {item.name}", actor=warrior)
    elif how is Readying.DRAW or finishes(
        fight, warrior, option, _ACTIONS_TO_PICK_UP, f"stoops for the {item.name}"
    ):
        take_up(fight, warrior, item)
        fight.tell(Kind.NOTE, f"{warrior.name} readies the {item.name}", actor=warrior)


def _pull_out(fight: Fight, warrior: Warrior, victim: Warrior, stuck: Impalement) -> Flow[None]:
    brawn, purpose = skill(fight, warrior, "brawn"), f"pull the {stuck.name} out"
    if fight.hostile(warrior, victim) and can_react(victim):
        check, resistance = yield from opposed(
            fight, warrior, brawn, purpose, victim, skill(fight, victim, "brawn")
        )
        freed = check.beats(resistance)
    else:
        check = yield from attempt(fight, warrior, brawn, purpose)
        report(fight, warrior, check, f"{'manages' if check.succeeded else 'fails'} to {purpose}")
        freed = check.succeeded
    if not freed:
        return
    remaining = list(victim.impalements)
    remaining.remove(stuck)
    victim.impalements = tuple(remaining)
    for item in (*warrior.items, *fight.loose):
        if item.id == stuck.item:
            item.stuck_in, item.cell = None, None if item.arms else warrior.cell
    rolled = max(0, (yield from roll_formula(stuck.damage, f"Damage as the {stuck.name} comes out", warrior)))
    injury = rolled if stuck.barbed else divide(rolled, 2)
    hurt(
        fight,
        victim,
        stuck.location,
        injury,
        f"{stuck.damage} = {rolled}, {'barbed' if stuck.barbed else 'halved'}; no armour",
        warrior,
    )
    yield from weather_wound(fight, victim, stuck.location, injury, check)
    take_stock(fight, victim)


def _offer_drop(fight: Fight, warrior: Warrior) -> Offer:
    return [
        Option(f"drop-weapon:{item.id}", f"Drop the {item.name}", price=FREE, value=item)
        for item in held(warrior)
    ] or f"{warrior.name} holds nothing."


def _drop(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    drop(fight, warrior, option.value)
    return done()


READY_WEAPON = Deed(
    Verb(
        "ready-weapon",
        "Ready",
        "swap-horizontal",
        "Draw, stow, reload, pick up or pull out a weapon.",
        common=True,
    ),
    _offer_ready,
    _ready,
)
DROP_WEAPON = Deed(
    Verb("drop-weapon", "Drop", "hand-back-left-off", "Let go of a weapon, for free."), _offer_drop, _drop
)
