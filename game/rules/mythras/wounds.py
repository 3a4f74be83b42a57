"""Minor, Serious and Major wounds: what comes of them, and coming round."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Option, roll
from game.rules.common.movement import make_room
from game.rules.common.wording import counted
from game.rules.mythras.arms import armed
from game.rules.mythras.bodies import Limb, spoken
from game.rules.mythras.characters import Rank
from game.rules.mythras.checks import has_luck, offer_luck, resists, spend_luck
from game.rules.mythras.engagement import settle
from game.rules.mythras.ladders import Fatigue, Grade
from game.rules.mythras.rolls import Check
from game.rules.mythras.setbacks import put_out, suffer
from game.rules.mythras.skills import disturb, impaled_grade, skill
from game.rules.mythras.state import ROUNDS_PER_MINUTE, Fight, Setback, Warrior
from game.rules.mythras.wording import part_is, signed

_MITIGATE = Option(
    "use-luck:mitigate", "Make it a Serious wound", hint="Fight on, if Endurance holds.", value=1.0
)
_LAST_ACTION = Option(
    "use-luck:last-action", "One last action", hint="Act once more, then collapse.", value=0.0
)
_LAST_HOPES = (_MITIGATE, _LAST_ACTION)


class Wound(IntEnum):
    NONE = 0
    MINOR = 1
    SERIOUS = 2
    MAJOR = 3

    def __str__(self) -> str:
        return self.name.title()


class Thresholds(NamedTuple):
    """The least injury that would leave a location with each kind of wound."""

    serious: int
    major: int

    def wound(self, injury: int) -> Wound:
        if not injury:
            return Wound.NONE
        return (
            Wound.MAJOR if injury >= self.major else Wound.SERIOUS if injury >= self.serious else Wound.MINOR
        )


def thresholds(warrior: Warrior, location: str) -> Thresholds:
    """Rabble and underlings have one pool of hit points, against which each blow is measured afresh."""
    profile = warrior.profile
    if profile.rank is Rank.FULL:
        left = warrior.hit_points(location)
        return Thresholds(left, left + profile.full_hit_points[location])
    pool = profile.base_hit_points
    return Thresholds(pool if profile.rank is Rank.RABBLE else pool + 1, 2 * pool)


def wound_at(warrior: Warrior, location: str) -> Wound:
    full = warrior.profile.full_hit_points[location]
    return Thresholds(full, 2 * full).wound(warrior.lost.get(location, 0))


def worst_wound(warrior: Warrior) -> Wound:
    return max((wound_at(warrior, location) for location in warrior.lost), default=Wound.NONE)


def badly_placed(warrior: Warrior) -> bool:
    """Disarmed, on the ground or badly wounded: the state in which one may be made to surrender."""
    return warrior.prone or not armed(warrior) or worst_wound(warrior) >= Wound.SERIOUS


def hurt(
    fight: Fight, victim: Warrior, location: str, amount: int, detail: str, by: Warrior | None = None
) -> None:
    """Take hit points off a location. `weather_wound` then says what comes of it."""
    text = f"{part_is(victim.name, location)} unharmed"
    if amount:
        victim.lost[location] = victim.lost.get(location, 0) + amount
        victim.injuries += 1
        victim.tended = tuple(name for name in victim.tended if name != location)
        disturb(fight, victim)
        text = f"{victim.name} takes {amount} to the {spoken(location)}"
        if victim.profile.rank is Rank.FULL:
            level, full = wound_at(victim, location), victim.profile.full_hit_points[location]
            text += f": a {level} wound" if level >= Wound.SERIOUS else ""
            detail += f" · {victim.hit_points(location)} of {full} left"
    fight.tell(Kind.WOUND, text, signed(detail), by, victim, amount=amount, part=location)


class _Injury(NamedTuple):
    """Hit points that have just been lost, and the roll that Endurance has to beat."""

    fight: Fight
    victim: Warrior
    location: str
    amount: int
    against: Check | None
    unresisted: bool

    @property
    def vital(self) -> bool:
        return self.victim.body.locations[self.location].vital

    @property
    def rounds_out(self) -> int:
        """Unconsciousness lasts a minute for each point."""
        return self.amount * ROUNDS_PER_MINUTE

    def endured(self, purpose: str) -> Flow[bool]:
        if self.unresisted:
            return False
        endurance = skill(self.fight, self.victim, "endurance")
        return (yield from resists(self.fight, self.victim, endurance, self.against, purpose, grave=True))


def weather_wound(
    fight: Fight,
    victim: Warrior,
    location: str,
    amount: int,
    against: Check | None,
    *,
    unresisted: bool = False,
) -> Flow[None]:
    """What follows from having just lost `amount` there. Endurance opposes the roll that did it."""
    if not amount or victim.status is Status.DEAD:
        return
    injury, level = _Injury(fight, victim, location, amount, against, unresisted), wound_at(victim, location)
    if victim.profile.rank is not Rank.FULL:
        yield from _minor_foe_hurt(injury)
    elif victim.profile.lifeless:
        _lifeless_hurt(injury)
    elif level >= Wound.SERIOUS:
        if location not in victim.scars:
            victim.scars += (location,)
        yield from (_major_wound(injury) if level is Wound.MAJOR else _serious_wound(injury))


def _serious_wound(injury: _Injury) -> Flow[None]:
    victim, part = injury.victim, spoken(injury.location)
    if not victim.fighting:
        return
    turns = yield from roll(D3, f"Turns that {victim.name} is too shocked to attack", victim)
    setback = Setback(victim.id, f"Serious wound to the {part}", turns=turns)
    if injury.vital:
        if not (yield from injury.endured("stay conscious")):
            setback = replace(setback, status=Status.DOWN, rounds_out=injury.rounds_out)
    elif not (yield from injury.endured(f"keep the use of the {part}")):
        setback = replace(setback, useless=injury.location)
    suffer(injury.fight, setback)


def _major_wound(injury: _Injury) -> Flow[None]:
    fight, victim, location = injury.fight, injury.victim, injury.location
    news, use = f"Major wound to the {spoken(location)}", None
    if victim.active and has_luck(fight, victim):
        use = yield from offer_luck(fight, victim, f"{victim.name} takes a {news}", _LAST_HOPES, grave=True)
    if use:
        spend_luck(fight, victim, use.label[0].lower() + use.label[1:])
    if use is _MITIGATE:
        victim.lost[location] = 2 * victim.profile.full_hit_points[location] - 1
        yield from _serious_wound(injury)
        return
    rate, setback = victim.profile.healing_rate, Setback(victim.id, news, Status.DOWN)
    if not injury.vital:
        awake = not victim.rounds_out and (yield from injury.endured("stay conscious"))
        rounds_out = 0 if awake and not use else injury.rounds_out
        setback = replace(
            setback, useless=location, rounds_out=rounds_out, dies_in=5 * rate * ROUNDS_PER_MINUTE
        )
    elif (yield from injury.endured("cling to life")):
        setback = replace(setback, rounds_out=injury.rounds_out, dies_in=2 * rate)
    else:
        setback = replace(setback, status=Status.DEAD)
    if use:
        fight.last_acts += (setback,)
    else:
        suffer(fight, setback)


def _lifeless_hurt(injury: _Injury) -> None:
    """Only a Major wound tells. To the head or the trunk it is the end; elsewhere it takes that part."""
    victim, location = injury.victim, injury.location
    if wound_at(victim, location) is Wound.MAJOR:
        place, setback = victim.body.locations[location], Setback(victim.id, f"{spoken(location)} destroyed")
        binding = place.limb is Limb.HEAD or not place.joins
        suffer(
            injury.fight,
            replace(setback, status=Status.DEAD) if binding else replace(setback, useless=location),
        )


def _minor_foe_hurt(injury: _Injury) -> Flow[None]:
    """Rabble and underlings have no stomach for a fight."""
    fight, victim, rank = injury.fight, injury.victim, injury.victim.profile.rank
    level = thresholds(victim, injury.location).wound(injury.amount)
    why = f"{rank}: {injury.amount} damage against {counted(victim.profile.base_hit_points, 'hit point')}"
    if level is Wound.MAJOR:
        suffer(fight, Setback(victim.id, why, Status.DEAD))
    elif level is Wound.SERIOUS and (rank is Rank.RABBLE or injury.vital):
        suffer(fight, Setback(victim.id, why, Status.DOWN, rounds_out=injury.rounds_out))
    elif victim.fighting and (rank is Rank.RABBLE or victim.injuries >= 2):
        suffer(fight, Setback(victim.id, f"{rank}: hurt, and has had enough", Status.FLED))
    elif level is Wound.SERIOUS:
        yield from _serious_wound(injury._replace(unresisted=True))


def take_stock(fight: Fight, warrior: Warrior) -> None:
    """Collapse from fatigue or from what is stuck in it, or come round once nothing keeps it down."""
    fatigue = fight.fatigue(warrior)
    skewered = impaled_grade(warrior) is Grade.HOPELESS
    if fatigue is Fatigue.DEAD:
        put_out(fight, warrior, Status.DEAD, "from loss of blood")
    elif fatigue >= Fatigue.SEMI_CONSCIOUS or skewered:
        if warrior.fighting:
            why = "incapacitated by the weapon" if skewered else str(fatigue).lower()
            suffer(fight, Setback(warrior.id, why, Status.DOWN))
    elif warrior.status is Status.DOWN and not warrior.rounds_out and worst_wound(warrior) < Wound.MAJOR:
        fight.set_status(warrior, Status.FIGHTING, "comes round")
        make_room(fight, warrior)
        settle(fight)


def mend(warrior: Warrior, location: str, amount: int) -> int:
    """Restore hit points, and return how many. A limb works again once it is above 0."""
    amount = min(amount, warrior.lost.get(location, 0))
    warrior.lost[location] = warrior.lost.get(location, 0) - amount
    if not warrior.lost[location]:
        del warrior.lost[location]
    if warrior.hit_points(location) > 0:
        warrior.useless = tuple(name for name in warrior.useless if name != location)
    return amount


def stabilise(warrior: Warrior) -> None:
    warrior.staunched |= warrior.bleeding
    warrior.bleeding, warrior.dies_in = False, None
