"""Ready Weapon in all its forms, and Drop Weapon."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, done, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.action_points import AP, can_react, finishes_task, progress
from game.rules.mythras.play.checks import attempt, opposed, report
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.weapons import drop, free_arms, held, in_the_way, lift_ward, take_up, usable
from game.rules.mythras.play.wounds import check_consciousness, hurt, resolve_wound
from game.rules.mythras.state import Battle, Fighter, Impalement, Item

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


def _serves(fighter: Fighter, item: Item) -> bool:
    """Whether this is a weapon to fight with in the place that the fighter is in."""
    if item.weapon.shoots:
        return item.ammunition > 0 and not item.jammed and not fighter.engaged
    return not item.weapon.shield and not (
        Quality.MOUNT in item.weapon.traits and (fighter.engaged or not fighter.carried_by)
    )


def _wants_a_weapon(fighter: Fighter) -> bool:
    """One whose sheet lists a natural weapon first is content with that."""
    born_armed = any(weapon.natural for weapon in fighter.profile.weapons[:1])
    in_hand = (item for item in held(fighter) if item.stuck_in or usable(fighter, item))
    return not born_armed and not any(_serves(fighter, item) for item in in_hand)


def _offer_ready(battle: Battle, fighter: Fighter) -> Offer:
    options = list(_own_gear(fighter))
    if battle.loose:
        options += _gear_on_the_ground(battle, fighter)
    options += _weapons_in_wounds(battle, fighter)
    return options or f"{fighter.name} has nothing to draw, stow, load or pick up."


def _own_gear(fighter: Fighter) -> Iterator[Option]:
    wanting = _wants_a_weapon(fighter)
    for item in fighter.items:
        if item.weapon.natural:
            continue
        if not item.arms:
            if (dropped := in_the_way(fighter, item)) is not None:
                hint = f"Drops the {' and '.join(other.name for other in dropped)}." if dropped else ""
                yield _option(
                    Readying.DRAW,
                    item.id,
                    f"Draw the {item.name}",
                    wanting and _serves(fighter, item),
                    item,
                    hint,
                )
        elif usable(fighter, item):
            if item.loading and item.ammunition and not item.jammed and not fighter.engaged:
                hint = f"{counted(item.loading, 'more action')}; {counted(item.ammunition, 'shot')} left."
                yield _option(Readying.RELOAD, item.id, f"Reload the {item.name}", True, item, hint)
            yield _option(Readying.STOW, item.id, f"Stow the {item.name}", False, item)


def _gear_on_the_ground(battle: Battle, fighter: Fighter) -> Iterator[Option]:
    if fighter.aloft or fighter.carried_by:
        return
    for item in battle.loose:
        if (
            item.cell
            and battle.board.grid.distance(fighter.cell, item.cell) <= 1
            and in_the_way(fighter, item) is not None
        ):
            turns = _ACTIONS_TO_PICK_UP - progress(fighter, f"ready-weapon:{Readying.PICK_UP}:{item.id}")
            needed = _wants_a_weapon(fighter) and _serves(fighter, item)
            yield _option(
                Readying.PICK_UP,
                item.id,
                f"Pick up the {item.name}",
                needed,
                item,
                f"{counted(turns, 'more action')}.",
            )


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


def _weapons_in_wounds(battle: Battle, fighter: Fighter) -> Iterator[Option]:
    for victim in battle.fighters.values():
        for number, stuck in enumerate(victim.impalements):
            own = stuck.item is not None and fighter.item(stuck.item) is not None
            if own or _can_pull(battle, fighter, victim, stuck):
                whose = "your" if victim is fighter else f"{victim.name}’s"
                label = f"Pull the {stuck.name} from {whose} {spoken(stuck.location)}"
                damage = stuck.damage if stuck.barbed else f"half of {stuck.damage}"
                hint = f"A Brawn roll. It does {damage} coming out, past any armour."
                option = _option(
                    Readying.PULL_OUT, f"{victim.id}:{number}", label, own, (victim, stuck), hint
                )
                option.target = victim.id
                yield option


def _ready(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    how, item = option.value
    if how is Readying.PULL_OUT:
        yield from _pull_out(battle, fighter, *item)
    elif how is Readying.RELOAD:
        item.loading -= 1
        battle.tell(
            Kind.NOTE,
            f"{fighter.name} reloads",
            counted(item.loading, "more action") if item.loading else "ready to shoot",
            fighter,
        )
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
    remaining = list(victim.impalements)
    remaining.remove(stuck)
    victim.impalements = tuple(remaining)
    for item in (*fighter.items, *battle.loose):
        if item.id == stuck.item:
            item.stuck_in, item.cell = None, None if item.arms else fighter.cell
    rolled = max(0, (yield from roll_formula(stuck.damage, f"Damage as the {stuck.name} comes out", fighter)))
    injury = rolled if stuck.barbed else divide(rolled, 2)
    hurt(
        battle,
        victim,
        stuck.location,
        injury,
        f"{stuck.damage} = {rolled}, {'barbed' if stuck.barbed else 'halved'}; no armour",
        fighter,
    )
    yield from resolve_wound(battle, victim, stuck.location, injury, check)
    check_consciousness(battle, victim)


def _offer_drop(battle: Battle, fighter: Fighter) -> Offer:
    return [
        Option(f"drop-weapon:{item.id}", f"Drop the {item.name}", price=FREE, value=item)
        for item in held(fighter)
    ] or f"{fighter.name} holds nothing."


def _drop(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    drop(battle, fighter, option.value)
    return done()


READY_WEAPON = Action(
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


DROP_WEAPON = Action(
    Verb("drop-weapon", "Drop", "hand-back-left-off", "Let go of a weapon, for free."), _offer_drop, _drop
)
