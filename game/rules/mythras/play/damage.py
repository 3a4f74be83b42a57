"""From the damage dice to lost hit points: parry, ward, cover and armour, then knockback and falls."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.dice import D20, Dice, Distribution, Formula, combine, transform
from game.core.events import Kind
from game.core.questions import Flow, roll_formula
from game.core.ruleset import Harm
from game.rules.common.mounts import mount_of
from game.rules.common.movement import make_room, push
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import Size, divide
from game.rules.mythras.play.checks import passes
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.play.luck import damage_news, luck_rerolls_damage
from game.rules.mythras.play.melee import Blow, modifier_of
from game.rules.mythras.play.rolls import Check
from game.rules.mythras.play.skills import footing_skill, is_braced, skill
from game.rules.mythras.play.weapons import blocking_size, warded
from game.rules.mythras.play.wounds import Thresholds, Wound, hurt, knock_down, resolve_wound, thresholds
from game.rules.mythras.state import Battle, Fighter, Item, Posture

NO_BLOCK = 9
"""A shortfall so great that nothing is stopped."""
_HEIGHT_OF_FLIGHT = 2
"""In levels of elevation."""
WOUNDS = tuple(Wound)


def after_block(damage: int, shortfall: int) -> int:
    """What passes a successful parry or a ward: nothing, half or all."""
    return 0 if shortfall <= 0 else divide(damage, 2) if shortfall == 1 else damage


def stops(shortfall: int) -> str:
    return "all" if shortfall <= 0 else "half" if shortfall == 1 else "none"


def shortfall(blow: Blow, blocker: Item, size: Size) -> int:
    attack = blow.size
    if Quality.ENTRAPPING in blocker.weapon.traits:
        attack = attack.shift(-1)
    if Quality.FLEXIBLE in blow.item.weapon.traits and blocker.weapon.shield:
        size = size.shift(-1)
    return attack - size


def is_serious(victim: Fighter, location: str, injury: int) -> bool:
    return injury >= max(1, thresholds(victim, location).serious)


def softens(
    battle: Battle,
    victim: Fighter,
    location: str,
    damage: int,
    odds: Distribution,
    passes: Callable[[int], int] = int,
) -> Flow[bool]:
    """Whether luck has damage rolled again that would be Serious there. `passes` takes off the armour."""

    def bearable(amount: int) -> bool:
        return not is_serious(victim, location, passes(amount))

    if bearable(damage):
        return False
    return (
        yield from luck_rerolls_damage(battle, victim, damage_news(victim, location, damage), odds, bearable)
    )


class Protection(NamedTuple):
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


def protection_at(battle: Battle, blow: Blow, location: str, parrying: Item | None = None) -> Protection:
    """`parrying` is the item, if any, that has left its ward to parry."""
    locations, item = warded(battle, blow.target)
    ward = NO_BLOCK
    if item and item is not parrying and location in locations:
        ward = shortfall(blow, item, blocking_size(blow.target, item))
    return Protection(
        ward, blow.obstacle.stops if location in blow.obstacle.locations else 0, blow.target.armor(location)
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
    victim: Fighter, roller: Fighter, formula: Formula = Formula((D20,))
) -> Flow[tuple[str, str]]:
    face = yield from roll_formula(formula, f"Hit location on {victim.name}", roller)
    return victim.body.struck(face), f"location {formula} = {face}"


def land_plainly(battle: Battle, blow: Blow, against: Check | None, *, armor: bool = True) -> Flow[None]:
    """A blow that simply hits, with no defence and no special effects."""
    damage, story = yield from roll_damage(blow)
    yield from deal(battle, blow, damage, story, against, armor=armor, own_dice=True)


def deal(
    battle: Battle,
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
    protection = protection_at(battle, blow, location)
    protection = protection if armor else protection._replace(armor=0)
    odds = transform(blow.total.distribution, partial(halved, blow))
    if own_dice and (yield from softens(battle, victim, location, damage, odds, protection.passes)):
        damage, story = yield from roll_damage(blow)
    injury = protection.passes(damage)
    hurt(battle, victim, location, injury, f"{story} · {where} · {protection.sums(damage)}", blow.attacker)
    if victim is not blow.attacker and protection.cover is not None:
        yield from knock_back(battle, blow, damage)
    yield from resolve_wound(battle, victim, location, injury, against)


def knock_back(battle: Battle, blow: Blow, damage: int) -> Flow[None]:
    """More damage than the victim's SIZ, before anything stops it, hurls it back unless it stands firm."""
    victim = blow.target
    size = divide(victim.profile.stats.SIZ * 3, 2) if is_braced(battle, victim) else victim.profile.stats.SIZ
    if damage <= size or not victim.fighting:
        return
    steed = mount_of(battle, victim)
    if steed and (yield from passes(battle, victim, skill(battle, victim, "ride"), "ride out the blow")):
        size += steed.profile.stats.SIZ
        if damage <= size:
            return
    battle.tell(
        Kind.NOTE, f"The blow may knock {victim.name} back", f"{damage} damage against SIZ {size}", victim
    )
    if not (yield from passes(battle, victim, footing_skill(battle, victim, -1, 0), "stand firm")):
        metres = divide(damage - size, 5)
        knock_down(battle, victim, f"knocked back {metres} m")
        yield from shove(battle, blow.attacker, victim, metres)


def shove(battle: Battle, pusher: Fighter, victim: Fighter, metres: int) -> Flow[bool]:
    """Returns whether an obstacle stopped the victim short."""
    if victim.carrying:
        return False
    victim.braced = False
    blocked = yield from push(battle, pusher, victim, math.ceil(metres / battle.board.metres_per_cell))
    if blocked:
        battle.tell(Kind.EFFECT, f"{victim.name} is driven into an obstacle", actor=victim, callout="Slammed")
    settle(battle)
    return blocked


def suffer_harm(battle: Battle, victim: Fighter, harm: Harm) -> Flow[None]:
    """Falls ignore armour and may strike several locations. Hazards do 1d6 for each degree (house rule)."""
    if harm.cause == "fall":
        metres = harm.severity * battle.board.metres_per_cell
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
        protection = Protection(armor=0 if harm.cause == "fall" else victim.armor(location))
        if (yield from softens(battle, victim, location, rolled, damage.distribution, protection.passes)):
            rolled = yield from roll_formula(damage, purpose, victim)
        amount = max(0, rolled)
        injury = protection.passes(amount)
        detail = f"{harm.cause}: {damage} = {rolled} · {where} · {protection.sums(amount)}"
        hurt(battle, victim, location, injury, detail)
        yield from resolve_wound(battle, victim, location, injury, None)
    if harm.cause == "fall":
        knock_down(battle, victim, "from the fall")


def fall_if_stricken(battle: Battle, flier: Fighter) -> Flow[None]:
    """A flier comes down when it is felled, or when a wing fails."""
    if not (flier.aloft and flier.on_board):
        return
    if not flier.down and all(map(flier.works, flier.body.of_kind(Limb.WING))):
        return
    battle.tell(Kind.EFFECT, f"{flier.name} falls out of the air", actor=flier, callout="Falls")
    flier.posture = Posture.PRONE
    make_room(battle, flier)
    yield from suffer_harm(battle, flier, Harm("fall", _HEIGHT_OF_FLIGHT))
    settle(battle)


def damage_odds(blow: Blow) -> Distribution:
    return _damage_odds(blow.total, len(blow.halved))


@lru_cache(maxsize=1024)
def _damage_odds(formula: Formula, halvings: int) -> Distribution:
    return transform(formula.distribution, lambda damage: divide(max(0, damage), 2**halvings))


def shaped_damage_odds(blow: Blow, maximized: int, *, twice: bool) -> Distribution:
    """The damage under Maximize Damage and Impale."""
    weapon = weapon_dice(blow, maximized).distribution
    weapon = combine(weapon, weapon, max) if twice else weapon
    return transform(combine(weapon, (blow.modifier + blow.fire).distribution), partial(halved, blow))


def wound_odds(blow: Blow, location: str, protection: Protection, parry: int) -> Mapping[Wound, float]:
    """What a hit on this location would come to. Wound.NONE is the chance that nothing gets through."""
    limits = thresholds(blow.target, location)
    return injury_odds(blow.total, len(blow.halved), protection, parry, limits)[0]


@lru_cache(maxsize=16384)
def injury_odds(
    formula: Formula, halvings: int, protection: Protection, parry: int, limits: Thresholds
) -> tuple[Mapping[Wound, float], float]:
    """The chance of each level of wound, and the hit points lost on average."""
    odds, expected = dict.fromkeys(WOUNDS, 0.0), 0.0
    for damage, chance in _damage_odds(formula, halvings).items():
        injury = protection.passes(damage, parry)
        odds[limits.wound(injury)] += chance
        expected += injury * chance
    return odds, expected


def location_odds(blow: Blow) -> dict[str, float]:
    faces = blow.location_roll.distribution
    return {
        name: sum(faces.get(face, 0.0) for face in range(location.roll[0], location.roll[1] + 1))
        for name, location in blow.target.body.locations.items()
    }
