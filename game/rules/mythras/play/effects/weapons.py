"""Effects on the foe's weapon, and holds on the foe."""

from __future__ import annotations

import math
from functools import partial

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, roll_formula
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.damage import WeaponDice
from game.rules.mythras.play.effects.catalogue import (
    When,
    Who,
    critical,
    damage_not_shaped,
    foe_fumbled,
    in_melee,
    ranged,
    special_effect,
    takes_hold,
    unarmed,
    weapon_can,
)
from game.rules.mythras.play.engagement import can_hold, next_to, settle, size_against
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.melee import Aim, melee_blow, modifier_of
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import combat_skill
from game.rules.mythras.play.weapons import damage_item, in_the_way, main_item, take_up, wrest
from game.rules.mythras.play.wording import part_is
from game.rules.mythras.state.fighter import Grasp, Item, Restraint


def _at_stake(pick: Pick) -> Item | None:
    """The foe's weapon, if it is a made one and still in hand."""
    item = pick.foes_weapon
    return item if item and item.arms and item in pick.foe.items else None


def _can_be_wrested(pick: Pick) -> bool:
    taken = pick.exchange.times("disarm-opponent") + pick.exchange.times("take-weapon")
    strong_enough = pick.foe.profile.stats.STR <= 2 * pick.chooser.profile.stats.STR
    return not taken and strong_enough and pick.victim is pick.foe and _at_stake(pick) is not None


def _grip_on_weapon(pick: Pick, *, by_size: bool) -> Skill:
    item = _at_stake(pick) or pick.blow.item
    battle, chooser, foe, steps = pick.battle, pick.chooser, pick.foe, 0
    if by_size and pick.item:
        steps = size_against(battle, chooser, pick.item.weapon, foe) - size_against(
            battle, foe, item.weapon, chooser
        )
    return combat_skill(battle, foe, item.weapon, shifts=[("weapon sizes", steps)])


def _free_the_entangled(pick: Pick) -> None:
    pick.chooser.melee.holds = tuple(
        h for h in pick.chooser.melee.holds if (h.grasp, h.by) != (Grasp.ENTANGLE, pick.foe.id)
    )


@special_effect(
    "disarm-opponent",
    Who.EITHER,
    "Knock the {weapon} from {foe}’s hand.",
    in_melee,
    _can_be_wrested,
    resistance=partial(_grip_on_weapon, by_size=True),
    basic=True,
)
def disarm_opponent(pick: Pick) -> Flow[None]:
    battle, foe, item = pick.battle, pick.foe, _at_stake(pick)
    if not item or not (yield from takes_hold(pick, f"keep hold of the {item.name}", grave=True)):
        return
    force, metres, detail = modifier_of(pick.chooser), 0, "it drops on the spot"
    if force.mean > 0:
        metres = yield from roll_formula(force, f"Metres that the {item.name} flies", pick.chooser)
        detail = f"it flies {force} = {metres} m"
    wrest(battle, foe, item, _landing_place(pick, metres))
    battle.tell(
        Kind.EFFECT, f"{foe.name} loses the {item.name}", detail, foe, callout="Disarmed", deed="was disarmed"
    )
    settle(battle)


def _landing_place(pick: Pick, metres: int) -> Cell:
    """Straight away from the disarmer, to the nearest cell, or until something is in the way."""
    board, cell = pick.battle.board, pick.foe.cell
    away = board.grid.direction(pick.chooser.cell, cell)
    for _ in range(math.floor(metres / board.metres_per_cell + 0.5)):
        onward = board.grid.neighbours(cell)[away]
        flies = any(step.to == onward for step in board.steps(cell, flying=True))
        if flies and board.fits(onward) and board[onward].elevation <= board[cell].elevation + 1:
            cell = onward
    return cell


def _has_a_hand_for_it(pick: Pick) -> bool:
    item = _at_stake(pick)
    return item is not None and in_the_way(pick.chooser, item) is not None


@special_effect(
    "take-weapon",
    Who.ATTACKER,
    "Wrest the {weapon} from {foe} and wield it.",
    in_melee,
    unarmed,
    _can_be_wrested,
    _has_a_hand_for_it,
    resistance=partial(_grip_on_weapon, by_size=False),
)
def take_weapon(pick: Pick) -> Flow[None]:
    item = _at_stake(pick)
    if not (item and _has_a_hand_for_it(pick)):
        return
    if (yield from takes_hold(pick, f"keep hold of the {item.name}", grave=True)):
        wrest(pick.battle, pick.foe, item)
        if not item.stuck_in:
            take_up(pick.battle, pick.chooser, item)
        text = f"{pick.chooser.name} takes the {item.name} from {pick.foe.name}"
        pick.battle.tell(Kind.EFFECT, text, actor=pick.foe, callout="Disarmed", deed="was disarmed")
        settle(pick.battle)


def _blade_to_blade(pick: Pick) -> bool:
    mine, theirs = pick.item, pick.foes_item
    if not mine or not theirs or theirs.weapon.natural:
        return False
    return in_melee(pick) if not pick.attacking else pick.exchange.strikes_body and damage_not_shaped(pick)


@special_effect(
    "damage-weapon",
    Who.EITHER,
    "The damage goes to the weapon that {foe} is using, and may break it.",
    _blade_to_blade,
    when=When.BEFORE_DAMAGE,
)
def damage_weapon(pick: Pick) -> Flow[None]:
    mine, theirs = pick.item, pick.foes_item
    assert mine and theirs
    _free_the_entangled(pick)
    # The attacker's own damage roll goes to the weapon; a defender has to make one.
    if not pick.attacking and theirs in pick.foe.items:
        damage, story = yield from WeaponDice(
            melee_blow(pick.battle, pick.chooser, pick.foe, mine, Aim.WEAPON)
        ).roll()
        pick.battle.tell(Kind.NOTE, f"{pick.chooser.name} hacks at the {theirs.name}", story, pick.chooser)
        damage_item(pick.battle, pick.foe, theirs, damage)


def _pinnable(pick: Pick) -> Item | None:
    item = pick.foes_item if pick.foes_item and pick.foes_item.arms else main_item(pick.foe)
    return item if item and not any(hold.item == item.id for hold in pick.foe.melee.holds) else None


@special_effect(
    "pin-weapon",
    Who.ATTACKER,
    "Trap {foe}’s weapon or shield until it is struggled free.",
    critical,
    in_melee,
    _pinnable,
)
def pin_weapon(pick: Pick) -> None:
    if item := _pinnable(pick):
        pick.foe.melee.holds += (Restraint(Grasp.PIN, pick.chooser.id, item=item.id),)
        pick.battle.tell(
            Kind.EFFECT, f"{pick.foe.name}’s {item.name} is pinned", actor=pick.foe, callout="Pinned"
        )
        settle(pick.battle)


def _within_grasp(pick: Pick) -> bool:
    chooser, foe = pick.chooser, pick.foe
    natural = [item.weapon.reach for item in chooser.items if item.weapon.natural]
    near = not pick.battle.table.reach or chooser.engaged[foe.id] <= max(natural, default=Reach.TOUCH) + 1
    holding = any(hold.grasp is Grasp.GRIP and hold.by == chooser.id for hold in foe.melee.holds)
    return near and not holding and next_to(pick.battle, chooser, foe) and can_hold(pick.battle, chooser, foe)


@special_effect(
    "grip", Who.ATTACKER, "Seize {foe}, who can then neither change range nor leave.", in_melee, _within_grasp
)
def grip(pick: Pick) -> None:
    if pick.foe.fighting:
        pick.foe.melee.holds += (Restraint(Grasp.GRIP, pick.chooser.id),)


@special_effect("entangle", Who.ATTACKER, "Bind the location that is struck.", weapon_can("entangle"))
def entangle(pick: Pick) -> None:
    location, thrown = pick.exchange.location, ranged(pick)
    if location and not pick.exchange.struck_cover:
        pick.victim.melee.holds += (
            Restraint(Grasp.ENTANGLE, None if thrown else pick.chooser.id, location, pick.blow.item.id),
        )
        pick.battle.tell(Kind.NOTE, f"{part_is(pick.victim.name, location)} entangled", actor=pick.victim)
        settle(pick.battle)


@special_effect(
    "slip-free",
    Who.DEFENDER,
    "Escape every grip, pin and entanglement.",
    critical,
    lambda pick: pick.chooser.melee.holds,
)
def slip_free(pick: Pick) -> None:
    pick.chooser.melee.holds = ()
    settle(pick.battle)


@special_effect(
    "weapon-malfunction",
    Who.DEFENDER,
    "{foe}’s {weapon} is useless until it is repaired.",
    foe_fumbled,
    lambda pick: pick.blow.item.weapon.shoots,
)
def weapon_malfunction(pick: Pick) -> None:
    pick.blow.item.jammed = True
