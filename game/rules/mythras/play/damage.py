"""From the damage dice to lost hit points: parry, ward, cover and armour, then knockback and falls."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.dice import D20, Dice, Distribution, Formula, combine, transform
from game.core.events import Kind
from game.core.questions import Flow, Roller, TheField, roll_formula
from game.core.room import make_room
from game.core.ruleset import Harm
from game.rules.common.mounts import mount_of
from game.rules.common.movement import fall, push
from game.rules.mythras.content.bodies import Limb, spoken
from game.rules.mythras.content.characters import Ability, Rank
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import Size, divide
from game.rules.mythras.play.action_points import break_concentration
from game.rules.mythras.play.checks import passes
from game.rules.mythras.play.engagement import settle, size_against
from game.rules.mythras.play.luck import LESS_THAN_SERIOUS, can_call_on_luck, luck_rerolls_damage
from game.rules.mythras.play.melee import Blow, modifier_of
from game.rules.mythras.play.rolls import Check
from game.rules.mythras.play.skills import footing_skill, is_braced, skill
from game.rules.mythras.play.venom import envenom
from game.rules.mythras.play.weapons import warded
from game.rules.mythras.play.wording import part_is, signed
from game.rules.mythras.play.wounds import Thresholds, Wound, knock_down, resolve_wound, thresholds, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Posture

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


def protection_at(battle: Battle, blow: Blow, location: str) -> Protection:
    locations, item = warded(battle, blow.target)
    ward = NO_BLOCK
    if item and location in locations:
        ward = shortfall(blow, item, size_against(battle, blow.target, item.weapon, blow.attacker))
    return Protection(
        ward, blow.obstacle.stops if location in blow.obstacle.locations else 0, blow.target.armor(location)
    )


def roll_location(
    victim: Fighter, roller: Roller, formula: Formula = Formula((D20,))
) -> Flow[tuple[str, str]]:
    face = yield from roll_formula(formula, f"Hit location on {victim.name}", roller)
    return victim.body.struck(face), f"location {formula} = {face}"


def land_plainly(battle: Battle, blow: Blow, against: Check | None, *, armor: bool = True) -> Flow[None]:
    """A blow that simply hits, with no defence."""
    return deal(Hit(battle, blow.target, blow.attacker, WeaponDice(blow), blow=blow, armor=armor), against)


class PlainDice(NamedTuple):
    """The damage of anything but a weapon."""

    formula: Formula
    purpose: str
    roller: Roller
    cause: str = ""

    def roll(self) -> Flow[tuple[int, str]]:
        total = yield from roll_formula(self.formula, self.purpose, self.roller)
        return max(0, total), f"{self.cause}{self.formula} = {total}"

    @property
    def odds(self) -> Distribution:
        return self.formula.distribution


class WeaponDice(NamedTuple):
    blow: Blow
    maximized: int = 0
    """So many of the weapon's largest dice show their top faces."""
    twice: bool = False

    def roll(self) -> Flow[tuple[int, str]]:
        """The damage before anything stops it, and how it came about."""
        blow, attacker = self.blow, self.blow.attacker
        purpose = f"{attacker.name}: {blow.item.name} damage"
        total = yield from roll_formula(self._weapon, purpose, attacker)
        story = [f"{blow.damage}{' maximized' if self.maximized else ''} = {total}"]
        if self.twice:
            second = yield from roll_formula(self._weapon, f"{purpose}, again to impale", attacker)
            story[0] += f" or {second}"
            total = max(total, second)
        for name, extra in (("damage modifier", blow.modifier), ("fire", blow.fire)):
            if extra != Formula():
                amount = yield from roll_formula(extra, f"{attacker.name}: {name}", attacker)
                story.append(f"{name} {extra} = {amount}")
                total += amount
        story += [f"halved ({why})" for why in blow.halved]
        return _halved(len(blow.halved), total), ", ".join(story)

    @property
    def odds(self) -> Distribution:
        blow, weapon = self.blow, self._weapon.distribution
        weapon = combine(weapon, weapon, max) if self.twice else weapon
        whole = combine(weapon, (blow.modifier + blow.fire).distribution)
        return transform(whole, partial(_halved, len(blow.halved)))

    @property
    def _weapon(self) -> Formula:
        damage = self.blow.damage
        if not self.maximized:
            return damage
        dice = sorted(
            (Dice(1, each.sides) for each in damage.added for _ in range(each.number)), reverse=True
        )
        fixed = sum(die.sides for die in dice[: self.maximized])
        return Formula(tuple(dice[self.maximized :]), damage.subtracted, damage.bonus + fixed)


def _halved(times: int, damage: int) -> int:
    return divide(max(0, damage), 1 << times)


@dataclass(eq=False)
class Hit:
    """Damage on its way to one location. Blows, spells, fire and falls all come to hit points by `land`."""

    battle: Battle
    victim: Fighter
    by: Fighter | None
    dice: PlainDice | WeaponDice | None = None
    """None if `damage` and its `story` are given, and luck cannot change them."""
    _: KW_ONLY
    damage: int = 0
    story: str = ""
    location: str = ""
    """Rolled unless it is given."""
    blow: Blow | None = None
    """Only a blow meets wards and cover, or knocks its victim back."""
    parry: int = NO_BLOCK
    armor: bool = True
    sums: str | None = None
    """What the log says in place of the subtraction."""
    where: str = ""

    def land(self) -> Flow[int]:
        """Returns the hit points lost. `resolve_wound` then says what comes of them."""
        yield from self.roll()
        if not self.location:
            yield from self.locate()
        yield from self.try_luck()
        injury, sums = self.get_through()
        detail = " · ".join(filter(None, (self.story, self.where, sums)))
        _lose_hit_points(self.battle, self.victim, self.location, injury, detail, self.by)
        return injury

    def roll(self) -> Flow[None]:
        if self.dice:
            self.damage, self.story = yield from self.dice.roll()

    def locate(self) -> Flow[None]:
        self.location, self.where = yield from roll_location(self.victim, self.by or TheField(self.victim))

    def protection(self, location: str) -> Protection:
        whole = (
            protection_at(self.battle, self.blow, location)
            if self.blow
            else Protection(armor=self.victim.armor(location))
        )
        return whole if self.armor else whole._replace(armor=0)

    def injury(self, damage: int, location: str = "") -> int:
        """What that much damage would do, here or at another location."""
        return self.protection(location or self.location).passes(damage, self.parry)

    def serious(self, damage: int, location: str = "") -> bool:
        return is_serious(self.victim, location or self.location, self.injury(damage, location))

    def try_luck(self) -> Flow[None]:
        """Its victim may have a Serious wound rolled again."""
        if self.serious(self.damage):
            yield from self.offer_new_roll(self.victim, lambda damage: not self.serious(damage))

    def offer_new_roll(
        self, to: Fighter, bearable: Callable[[int], bool], hope: str = LESS_THAN_SERIOUS
    ) -> Flow[None]:
        if not (self.dice and can_call_on_luck(self.battle, to)):
            return
        if (
            yield from luck_rerolls_damage(
                self.battle, to, self.news, self.damage, self.dice.odds, bearable, hope
            )
        ):
            yield from self.roll()

    @property
    def news(self) -> str:
        return f"{self.damage} damage to {self.victim.name}’s {spoken(self.location)}"

    def get_through(self) -> tuple[int, str]:
        """The hit points that it takes, and the subtraction in words."""
        sums = self.protection(self.location).sums(self.damage, self.parry)
        return self.injury(self.damage), sums if self.sums is None else self.sums


def _lose_hit_points(
    battle: Battle, victim: Fighter, location: str, amount: int, detail: str, by: Fighter | None
) -> None:
    text = f"{part_is(victim.name, location)} unharmed"
    if amount:
        victim.injuries.lost[location] = victim.injuries.lost.get(location, 0) + amount
        victim.injuries.times_hurt += 1
        victim.injuries.tended = tuple(name for name in victim.injuries.tended if name != location)
        break_concentration(battle, victim)
        text = f"{victim.name} takes {amount} to the {spoken(location)}"
        if victim.profile.rank is Rank.FULL:
            level, full = wound_at(victim, location), victim.profile.full_hit_points[location]
            text += f": a {level} wound" if level >= Wound.SERIOUS else ""
            detail += f" · {victim.hit_points(location)} of {full} left"
    battle.tell(Kind.WOUND, text, signed(detail), by, victim, amount=amount, part=location)


def deal(hit: Hit, against: Check | None) -> Flow[None]:
    """A hit with no special effects, and all that follows from it. Endurance opposes the roll that did it."""
    injury = yield from hit.land()
    if injury and hit.blow and hit.victim is hit.blow.target:
        yield from envenom(hit.battle, hit.blow)
    if hit.blow and hit.victim is not hit.by and hit.protection(hit.location).cover is not None:
        yield from knock_back(hit.battle, hit.blow, hit.damage)
    yield from resolve_wound(hit.battle, hit.victim, hit.location, injury, against)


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
        Kind.NOTE,
        f"The blow may knock {victim.name} back",
        f"{damage} damage against size {size} (SIZ)",
        victim,
    )
    if not (yield from passes(battle, victim, footing_skill(battle, victim, -1, 0), "stand firm")):
        metres = divide(damage - size, 5)
        knock_down(battle, victim, f"knocked back {metres} m")
        yield from shove(battle, blow.attacker, victim, metres)


def shove(battle: Battle, pusher: Fighter, victim: Fighter, metres: int) -> Flow[bool]:
    """Returns whether an obstacle stopped the victim short."""
    if victim.carrying:
        return False
    victim.readiness.braced = False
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
    dice = PlainDice(
        damage, f"Damage to {victim.name} from the {harm.cause}", TheField(victim), f"{harm.cause}: "
    )
    for _ in range(places):
        yield from deal(Hit(battle, victim, None, dice, armor=harm.cause != "fall"), None)
    if harm.cause == "fall":
        knock_down(battle, victim, "from the fall")


def fall_if_stricken(battle: Battle, flier: Fighter) -> Flow[None]:
    """A flier comes down when it is felled, or when a wing fails."""
    if not (flier.aloft and flier.on_board):
        return
    if not flier.down and all(map(flier.works, flier.body.of_kind(Limb.WING))):
        return
    flier.posture = Posture.PRONE
    make_room(battle, flier)
    yield from fall(battle, flier, _HEIGHT_OF_FLIGHT, "falls out of the air")
    settle(battle)


def damage_odds(blow: Blow) -> Distribution:
    return _damage_odds(blow.total, len(blow.halved))


@lru_cache(maxsize=1024)
def _damage_odds(formula: Formula, halvings: int) -> Distribution:
    return transform(formula.distribution, partial(_halved, halvings))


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
