"""The attack action, changing weapons, and the attacks that a foe's movement draws."""

from __future__ import annotations

from typing import NamedTuple

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask, done, worded
from game.rules.common.actions import Offer
from game.rules.mythcraft.content import Condition, Strike, Weapon
from game.rules.mythcraft.odds import expected_damage
from game.rules.mythcraft.play import action_points
from game.rules.mythcraft.play import reach as position
from game.rules.mythcraft.play.conditions import impose
from game.rules.mythcraft.play.striking import strike_at
from game.rules.mythcraft.state import Battle, Fighter

SWAP_APC = 1


class Aimed(NamedTuple):
    """The value of any option that rolls an attack, from which its forecast is made."""

    strike: Strike
    target: str


def _swap_cost(fighter: Fighter, weapon: Weapon) -> int:
    return 0 if fighter.monster or weapon is fighter.weapon else SWAP_APC


def attack_price(fighter: Fighter, weapon: Weapon) -> int:
    """What one attack costs, drawing the weapon included."""
    return action_points.price(fighter, action_points.weapon_apc(fighter, weapon)) + _swap_cost(
        fighter, weapon
    )


def _special_share(fighter: Fighter, weapon: Weapon) -> int:
    """What special action points pay of it."""
    if weapon.range:
        return 0
    return min(fighter.special, attack_price(fighter, weapon) - _swap_cost(fighter, weapon))


def weapons_in_reach(battle: Battle, fighter: Fighter, target: Fighter) -> list[Weapon]:
    """Those that could strike the target, the most damaging for its price first."""
    cells = battle.cells(target)
    weapons = [
        weapon
        for weapon in fighter.profile.weapons
        if position.wields(fighter, weapon) and position.reaches(battle, fighter, weapon, cells)
    ]
    if len(weapons) > 1:
        weapons.sort(key=lambda w: -expected_damage(battle, fighter, w, target) / attack_price(fighter, w))
    return weapons


def can_pay(fighter: Fighter, weapon: Weapon) -> bool:
    return attack_price(fighter, weapon) - _special_share(fighter, weapon) <= fighter.points


def _affordable(battle: Battle, fighter: Fighter, target: Fighter) -> list[Weapon]:
    return [weapon for weapon in weapons_in_reach(battle, fighter, target) if can_pay(fighter, weapon)]


def _attack_option(key: str, label: str, fighter: Fighter, weapon: Weapon, target: Fighter) -> Option:
    drawn = f", drawn for {SWAP_APC} AP" if _swap_cost(fighter, weapon) else ""
    return Option(
        key,
        label,
        Intent.ATTACK,
        target.id,
        price=worded(action_points.amount(fighter, attack_price(fighter, weapon))),
        hint=f"{weapon.name}{drawn}: {weapon.attribute} against {weapon.against}.",
        value=Aimed(weapon, target.id),
    )


def offer_attack(battle: Battle, fighter: Fighter) -> Offer:
    targets = battle.targets(fighter)
    options = [
        _attack_option(f"attack:{target.id}", f"Attack {target.name}", fighter, weapons[0], target)
        for target in targets
        if (weapons := _affordable(battle, fighter, target))
    ]
    if options:
        return options
    prices = [
        attack_price(fighter, w) for target in targets for w in weapons_in_reach(battle, fighter, target)
    ]
    if prices:
        return f"An attack takes {action_points.amount(fighter, min(prices))}, and {fighter.name} has {fighter.points}."
    if not any(position.wields(fighter, weapon) for weapon in fighter.profile.weapons):
        return "A two-handed weapon cannot be used while Prone."
    return "No foe is within reach or range."


def attack(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    target = battle.fighters[option.value.target]
    choices = [
        _attack_option(f"weapon:{weapon.id}", weapon.name, fighter, weapon, target)
        for weapon in dict.fromkeys(_affordable(battle, fighter, target))
    ]
    weapon: Weapon = (
        yield from ask("weapon", fighter, "With which weapon?", choices, Role.DETAIL)
    ).value.strike
    special = _special_share(fighter, weapon)
    fighter.points -= attack_price(fighter, weapon) - special
    fighter.special -= special
    _take_up(battle, fighter, weapon)
    yield from strike_at(battle, fighter, weapon, target)


def offer_swap(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.monster:
        return "A monster has all of its attacks ready."
    options = [
        Option(
            f"swap-weapon:{weapon.id}",
            f"Draw the {weapon.name.lower()}",
            price=worded(action_points.cost(fighter, SWAP_APC)),
            hint="Only a melee weapon in hand can flank or Exploit.",
            value=weapon,
        )
        for weapon in dict.fromkeys(fighter.profile.weapons)
        if weapon is not fighter.weapon
    ]
    return action_points.shortfall(fighter, SWAP_APC) or options or "There is no other weapon to draw."


def swap(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    action_points.spend(fighter, SWAP_APC)
    _take_up(battle, fighter, option.value)
    return done()


def _take_up(battle: Battle, fighter: Fighter, weapon: Weapon) -> None:
    if _swap_cost(fighter, weapon):
        battle.tell(Kind.NOTE, f"{fighter.name} draws the {weapon.name.lower()}", actor=fighter)
    fighter.held = fighter.profile.weapons.index(weapon)


def can_exploit(fighter: Fighter) -> bool:
    """Whether it could attack a foe who walked out of its reach."""
    weapon = position.ready_melee_weapon(fighter)
    if weapon is None or not action_points.alert(fighter):
        return False
    if fighter.monster:
        return fighter.has(Condition.PURSUING)
    return action_points.reactive_points(fighter) >= action_points.weapon_apc(fighter, weapon)


def watchers(battle: Battle, mover: Fighter, *, stepping: bool) -> list[Fighter]:
    """The foes who could attack the mover for leaving their reach. Only an engager minds a Step."""
    if mover.hidden:
        return []
    holder = position.engager(battle, mover)
    return [
        foe
        for foe in battle.targets(mover)
        if (foe is holder and action_points.alert(foe)) or (not stepping and can_exploit(foe))
    ]


def provoke(battle: Battle, mover: Fighter, to: Cell, *, stepping: bool) -> Flow[None]:
    """Let each foe whose reach the mover is about to leave attack it."""
    for foe in watchers(battle, mover, stepping=stepping):
        weapon = position.ready_melee_weapon(foe)
        leaving = position.threatens(battle, foe, mover) and not position.threatens(battle, foe, mover, to)
        if not weapon or not leaving or not mover.fighting:
            continue
        if foe is position.engager(battle, mover):
            text = f"{mover.name} tries to break away from {foe.name}"
            battle.tell(Kind.EFFECT, text, "Engaged: a free attack", foe, callout="Engaged")
            if (yield from strike_at(battle, foe, weapon, mover)):
                impose(battle, mover, Condition.HALTED, foe)
                return
        elif (yield from _exploits(battle, foe, weapon, mover)):
            yield from strike_at(battle, foe, weapon, mover)


def _exploits(battle: Battle, fighter: Fighter, weapon: Weapon, mover: Fighter) -> Flow[bool]:
    if fighter.monster:
        del fighter.conditions[Condition.PURSUING]
        paid = "It was Pursuing"
    else:
        keep = f"Keep your {fighter.points} reactive AP; {action_points.banked(fighter)} would carry over."
        options = [
            _attack_option("exploit", f"Exploit: attack {mover.name}", fighter, weapon, mover),
            Option("let-go", "Let it go", Intent.PASS, hint=keep),
        ]
        prompt = f"{mover.name} is leaving {fighter.name}’s reach. Exploit?"
        if (yield from ask("exploit", fighter, prompt, options, Role.REACTION)).intent is Intent.PASS:
            return False
        action_points.spend(fighter, action_points.weapon_apc(fighter, weapon))
        paid = f"{action_points.weapon_apc(fighter, weapon)} reactive AP"
    battle.tell(Kind.EFFECT, f"{fighter.name} exploits {mover.name}’s move", paid, fighter, callout="Exploit")
    return True
