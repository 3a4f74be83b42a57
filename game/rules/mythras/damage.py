"""From the damage dice to lost hit points: parry, ward, cover and armour, then knockback and falls."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from game.core.dice import D20, Dice, Formula, transform
from game.core.events import Kind
from game.core.questions import Flow, roll_formula
from game.core.ruleset import Harm
from game.rules.common.mounts import mount_of
from game.rules.common.movement import make_room, push
from game.rules.mythras.arms import blocking_size, warded
from game.rules.mythras.blows import Blow, modifier_of
from game.rules.mythras.bodies import Limb
from game.rules.mythras.characters import Ability
from game.rules.mythras.checks import passes
from game.rules.mythras.defenses import after_block, shortfall
from game.rules.mythras.engagement import settle
from game.rules.mythras.ladders import divide
from game.rules.mythras.luck import softens
from game.rules.mythras.rolls import Check
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import footing_skill, is_braced, skill
from game.rules.mythras.state import Fight, Item, Posture, Warrior
from game.rules.mythras.wounds import hurt, weather_wound

NO_BLOCK = 9
"""A shortfall so great that nothing is stopped."""
_HEIGHT_OF_FLIGHT = 2
"""In levels of elevation."""


class Guard(NamedTuple):
    """All that lies between a blow and one location, besides a parry."""

    ward: int = NO_BLOCK
    cover: int | None = 0
    """None blocks everything."""
    armor: int = 0

    def passes(self, damage: int, parry: int = NO_BLOCK) -> int:
        return self.stages(damage, parry)[-1]

    def stages(self, damage: int, parry: int) -> tuple[int, int, int, int]:
        """What is left after the parry, the ward, the cover and the armour."""
        parried = after_block(damage, parry)
        past_ward = after_block(parried, self.ward)
        past_cover = 0 if self.cover is None else max(0, past_ward - self.cover)
        return parried, past_ward, past_cover, max(0, past_cover - self.armor)

    def sums(self, damage: int, parry: int = NO_BLOCK) -> str:
        left, text = damage, str(damage)
        for name, after in zip(("parry", "ward", "cover", "armour"), self.stages(damage, parry), strict=True):
            if after < left:
                text += f" − {left - after} {name}"
            left = after
        return f"{text} = {left}" if left < damage else f"{text} damage"


def guard(fight: Fight, blow: Blow, location: str, parrying: Item | None = None) -> Guard:
    """`parrying` is the item, if any, that has left its ward to parry."""
    locations, item = warded(fight, blow.target)
    ward = NO_BLOCK
    if item and item is not parrying and location in locations:
        ward = shortfall(blow, item, blocking_size(blow.target, item))
    return Guard(
        ward, blow.screen.stops if location in blow.screen.locations else 0, blow.target.armor(location)
    )


def halved(blow: Blow, damage: int) -> int:
    return divide(max(0, damage), 2 ** len(blow.halved))


def weapon_dice(blow: Blow, maximized: int) -> Formula:
    """The weapon's damage, with that many of its largest dice showing their top faces."""
    damage = blow.damage
    if not maximized:
        return damage
    dice = sorted((Dice(1, each.sides) for each in damage.added for _ in range(each.number)), reverse=True)
    fixed = sum(die.sides for die in dice[:maximized])
    return Formula(tuple(dice[maximized:]), damage.subtracted, damage.bonus + fixed)


def roll_damage(blow: Blow, *, maximized: int = 0, twice: bool = False) -> Flow[tuple[int, str]]:
    """The damage before anything stops it, and how it came about."""
    attacker, weapon = blow.attacker, weapon_dice(blow, maximized)
    purpose = f"{attacker.name}: {blow.item.name} damage"
    total = yield from roll_formula(weapon, purpose, attacker)
    story = [f"{blow.damage}{' maximized' if maximized else ''} = {total}"]
    if twice:
        second = yield from roll_formula(weapon, f"{purpose}, again to impale", attacker)
        story[0] += f" or {second}"
        total = max(total, second)
    for name, extra in (("damage modifier", blow.modifier), ("fire", blow.fire)):
        if extra != Formula():
            amount = yield from roll_formula(extra, f"{attacker.name}: {name}", attacker)
            story.append(f"{name} {extra} = {amount}")
            total += amount
    story += [f"halved ({why})" for why in blow.halved]
    return halved(blow, total), ", ".join(story)


def roll_location(
    victim: Warrior, roller: Warrior, formula: Formula = Formula((D20,))
) -> Flow[tuple[str, str]]:
    face = yield from roll_formula(formula, f"Hit location on {victim.name}", roller)
    return victim.body.struck(face), f"location {formula} = {face}"


def land_plainly(fight: Fight, blow: Blow, against: Check | None, *, armor: bool = True) -> Flow[None]:
    """A blow that simply hits, with no defence and no special effects."""
    damage, story = yield from roll_damage(blow)
    yield from deal(fight, blow, damage, story, against, armor=armor, own_dice=True)


def deal(
    fight: Fight,
    blow: Blow,
    damage: int,
    story: str,
    against: Check | None,
    *,
    armor: bool = True,
    own_dice: bool = False,
) -> Flow[None]:
    """Damage that is already known, on a rolled location. Luck can change it if it came from `own_dice`."""
    victim = blow.target
    location, where = yield from roll_location(victim, blow.attacker)
    protection = guard(fight, blow, location)
    protection = protection if armor else protection._replace(armor=0)
    odds = transform(blow.total.distribution, partial(halved, blow))
    if own_dice and (yield from softens(fight, victim, location, damage, odds, protection.passes)):
        damage, story = yield from roll_damage(blow)
    injury = protection.passes(damage)
    hurt(fight, victim, location, injury, f"{story} · {where} · {protection.sums(damage)}", blow.attacker)
    if victim is not blow.attacker and protection.cover is not None:
        yield from knock_back(fight, blow, damage)
    yield from weather_wound(fight, victim, location, injury, against)


def knock_back(fight: Fight, blow: Blow, damage: int) -> Flow[None]:
    """More damage than the victim's SIZ, before anything stops it, hurls it back unless it stands firm."""
    victim = blow.target
    size = divide(victim.profile.stats.SIZ * 3, 2) if is_braced(fight, victim) else victim.profile.stats.SIZ
    if damage <= size or not victim.fighting:
        return
    steed = mount_of(fight, victim)
    if steed and (yield from passes(fight, victim, skill(fight, victim, "ride"), "ride out the blow")):
        size += steed.profile.stats.SIZ
        if damage <= size:
            return
    fight.tell(
        Kind.NOTE, f"The blow may knock {victim.name} back", f"{damage} damage against SIZ {size}", victim
    )
    if not (yield from passes(fight, victim, footing_skill(fight, victim, -1, 0), "stand firm")):
        metres = divide(damage - size, 5)
        knock_down(fight, victim, f"knocked back {metres} m")
        yield from shove(fight, blow.attacker, victim, metres)


def shove(fight: Fight, pusher: Warrior, victim: Warrior, metres: int) -> Flow[bool]:
    """Returns whether an obstacle stopped the victim short."""
    if victim.carrying:
        return False
    victim.braced = False
    blocked = yield from push(fight, pusher, victim, math.ceil(metres / fight.board.metres_per_cell))
    if blocked:
        fight.tell(Kind.EFFECT, f"{victim.name} is driven into an obstacle", actor=victim, callout="Slammed")
    settle(fight)
    return blocked


def suffer_harm(fight: Fight, victim: Warrior, harm: Harm) -> Flow[None]:
    """Falls ignore armour and may strike several locations. Hazards do 1d6 for each degree (house rule)."""
    if harm.cause == "fall":
        metres = harm.severity * fight.board.metres_per_cell
        bands = divide(math.ceil(metres), 5) if metres >= 2 else 0
        damage, places = Formula((Dice(bands, 6),)) + modifier_of(victim), min(bands, 4)
    elif harm.cause == "fire" and victim.profile.has(Ability.FIREPROOF):
        return
    else:
        damage, places = Formula((Dice(harm.severity, 6),)), 1
    purpose = f"Damage to {victim.name} from the {harm.cause}"
    for _ in range(places):
        rolled = yield from roll_formula(damage, purpose, victim)
        location, where = yield from roll_location(victim, victim)
        protection = Guard(armor=0 if harm.cause == "fall" else victim.armor(location))
        if (yield from softens(fight, victim, location, rolled, damage.distribution, protection.passes)):
            rolled = yield from roll_formula(damage, purpose, victim)
        amount = max(0, rolled)
        injury = protection.passes(amount)
        detail = f"{harm.cause}: {damage} = {rolled} · {where} · {protection.sums(amount)}"
        hurt(fight, victim, location, injury, detail)
        yield from weather_wound(fight, victim, location, injury, None)
    if harm.cause == "fall":
        knock_down(fight, victim, "from the fall")


def fall_if_stricken(fight: Fight, flier: Warrior) -> Flow[None]:
    """A flier comes down when it is felled, or when a wing fails."""
    if not (flier.aloft and flier.on_board):
        return
    if not flier.down and all(map(flier.works, flier.body.of_kind(Limb.WING))):
        return
    fight.tell(Kind.EFFECT, f"{flier.name} falls out of the air", actor=flier, callout="Falls")
    flier.posture = Posture.PRONE
    make_room(fight, flier)
    yield from suffer_harm(fight, flier, Harm("fall", _HEIGHT_OF_FLIGHT))
    settle(fight)
