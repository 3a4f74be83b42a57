"""Minor, Serious and Major wounds, whatever else fells a fighter, and coming round."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from game.core.dice import D3
from game.core.events import Kind, Moment
from game.core.fighter import Status
from game.core.questions import Flow, Option, roll
from game.core.room import make_room
from game.core.victory.quarter import gives_quarter
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import Limb, spoken
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.content.ladders import Fatigue, Grade
from game.rules.mythras.play.action_points import break_concentration
from game.rules.mythras.play.checks import resists
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.play.luck import Gamble, has_luck, offer_luck, spend_luck
from game.rules.mythras.play.rolls import Check
from game.rules.mythras.play.skills import impaled_grade, lamed, skill
from game.rules.mythras.play.weapons import armed, drop, held
from game.rules.mythras.play.wording import as_clause, duration, part_is
from game.rules.mythras.state.battle import Battle, Setback
from game.rules.mythras.state.fighter import ROUNDS_PER_MINUTE, Fighter, Grasp, Hindrance, Posture

_MITIGATE = Option(
    "use-luck:mitigate", "Make it a Serious wound", hint="Fight on, if Endurance holds.", payload=Gamble(1.0)
)
_LAST_ACTION = Option(
    "use-luck:last-action", "One last action", hint="Act once more, then collapse.", payload=Gamble(0.0)
)
_LAST_HOPES = (_MITIGATE, _LAST_ACTION)
_BREAKING_POINT = {Rank.RABBLE: Fraction(1, 3), Rank.UNDERLING: Fraction(1, 2)}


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


def thresholds(fighter: Fighter, location: str) -> Thresholds:
    """Rabble and underlings have one pool of hit points, against which each blow is measured afresh."""
    profile = fighter.profile
    if profile.rank is Rank.FULL:
        left = fighter.hit_points(location)
        return Thresholds(left, left + profile.full_hit_points[location])
    pool = profile.base_hit_points
    return Thresholds(pool if profile.rank is Rank.RABBLE else pool + 1, 2 * pool)


def wound_at(fighter: Fighter, location: str) -> Wound:
    full = fighter.profile.full_hit_points[location]
    return Thresholds(full, 2 * full).wound(fighter.injuries.lost.get(location, 0))


def worst_wound(fighter: Fighter) -> Wound:
    return max((wound_at(fighter, location) for location in fighter.injuries.lost), default=Wound.NONE)


def badly_placed(fighter: Fighter) -> bool:
    """Whether it may be made to surrender: badly wounded, disarmed by a foe, or kept on the ground."""
    return (
        worst_wound(fighter) >= Wound.SERIOUS
        or (fighter.melee.disarmed and not armed(fighter))
        or (fighter.prone and (fighter.melee.kept_down or bool(why_no_rising(fighter))))
    )


def why_no_rising(fighter: Fighter) -> str:
    if lamed(fighter):
        return f"{fighter.name} has no leg to stand on."
    if any(hold.grasp is Grasp.BENEATH for hold in fighter.melee.holds):
        return f"{fighter.name} is held down."
    stunned = fighter.stunned_in(Limb.HEAD) or fighter.stunned_in(Limb.TORSO)
    return f"{fighter.name} is stunned." if stunned else ""


def rise(fighter: Fighter) -> None:
    fighter.posture, fighter.melee.kept_down = Posture.STANDING, False


class _Injury(NamedTuple):
    """Hit points that have just been lost, and the roll that Endurance has to beat."""

    battle: Battle
    victim: Fighter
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
        endurance = skill(self.battle, self.victim, "endurance")
        return (yield from resists(self.battle, self.victim, endurance, self.against, purpose, grave=True))


def resolve_wound(
    battle: Battle,
    victim: Fighter,
    location: str,
    amount: int,
    against: Check | None,
    *,
    unresisted: bool = False,
) -> Flow[None]:
    """What follows from having just lost `amount` there. Endurance opposes the roll that did it."""
    if not amount or victim.status is Status.DEAD:
        return
    injury, level = _Injury(battle, victim, location, amount, against, unresisted), wound_at(victim, location)
    if victim.profile.rank is not Rank.FULL:
        yield from _minor_foe_hurt(injury)
    elif victim.profile.lifeless:
        _lifeless_hurt(injury)
    elif level >= Wound.SERIOUS:
        if location not in victim.injuries.scars:
            victim.injuries.scars += (location,)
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
    suffer(injury.battle, setback)


def _major_wound(injury: _Injury) -> Flow[None]:
    battle, victim, location = injury.battle, injury.victim, injury.location
    news, use = f"Major wound to the {spoken(location)}", None
    if victim.active and has_luck(battle, victim):
        use = yield from offer_luck(battle, victim, f"{victim.name} takes a {news}", _LAST_HOPES, grave=True)
    if use:
        spend_luck(battle, victim, as_clause(use))
    if use is _MITIGATE:
        victim.injuries.lost[location] = 2 * victim.profile.full_hit_points[location] - 1
        yield from _serious_wound(injury)
        return
    rate, setback = victim.profile.healing_rate, Setback(victim.id, news, Status.DOWN)
    if injury.vital:
        if (yield from injury.endured("cling to life")):
            setback = replace(setback, rounds_out=injury.rounds_out, dies_in=2 * rate)
        else:
            setback = replace(setback, status=Status.DEAD)
        _succumb(battle, setback, after_a_last_act=bool(use))
        return
    with _maiming(injury):
        awake = not victim.injuries.rounds_out and (yield from injury.endured("stay conscious"))
        rounds_out = 0 if awake and not use else injury.rounds_out
        setback = replace(
            setback, useless=location, rounds_out=rounds_out, dies_in=5 * rate * ROUNDS_PER_MINUTE
        )
        _succumb(battle, setback, after_a_last_act=bool(use))


def _maiming(injury: _Injury) -> AbstractContextManager[None]:
    """The blow that takes a limb is a moment, and one that strikes it again is not."""
    battle, victim, location = injury.battle, injury.victim, injury.location
    if victim.injuries.lost[location] - injury.amount >= 2 * victim.profile.full_hit_points[location]:
        return nullcontext()
    text = f"{part_is(victim.name, location)} severed or shattered"
    battle.tell(Kind.EFFECT, text, target=victim, part=location, callout="Maimed", moment=Moment.MAIMING)
    return battle.details()


def _succumb(battle: Battle, setback: Setback, *, after_a_last_act: bool) -> None:
    if after_a_last_act:
        battle.last_acts += (setback,)
    else:
        suffer(battle, setback)


def _lifeless_hurt(injury: _Injury) -> None:
    """Only a Major wound tells. To the head or the trunk it is the end; elsewhere it takes that part."""
    victim, location = injury.victim, injury.location
    if wound_at(victim, location) is Wound.MAJOR:
        place, setback = victim.body.locations[location], Setback(victim.id, f"{spoken(location)} destroyed")
        if place.limb is Limb.HEAD or not place.joins:
            suffer(injury.battle, replace(setback, status=Status.DEAD))
        else:
            with _maiming(injury):
                suffer(injury.battle, replace(setback, useless=location))


def _minor_foe_hurt(injury: _Injury) -> Flow[None]:
    """Rabble and underlings have no stomach for a fight."""
    battle, victim, rank = injury.battle, injury.victim, injury.victim.profile.rank
    level = thresholds(victim, injury.location).wound(injury.amount)
    why = f"{rank}: {injury.amount} damage against {counted(victim.profile.base_hit_points, 'hit point')}"
    if level is Wound.MAJOR:
        suffer(battle, Setback(victim.id, why, Status.DEAD))
    elif level is Wound.SERIOUS and (rank is Rank.RABBLE or injury.vital):
        suffer(battle, Setback(victim.id, why, Status.DOWN, rounds_out=injury.rounds_out))
    elif victim.fighting and (rank is Rank.RABBLE or victim.injuries.times_hurt >= 2):
        suffer(battle, Setback(victim.id, f"{rank}: hurt, and has had enough", Status.FLED))
    elif level is Wound.SERIOUS:
        yield from _serious_wound(injury._replace(unresisted=True))


def check_consciousness(battle: Battle, fighter: Fighter) -> None:
    """Collapse from fatigue or from what is stuck in it, or come round once nothing keeps it down."""
    fatigue = battle.fatigue(fighter)
    skewered = impaled_grade(fighter) is Grade.HOPELESS
    if fatigue is Fatigue.DEAD:
        poisoned = fighter.injuries.sickness > fighter.injuries.blood_loss
        put_out(battle, fighter, Status.DEAD, "from venom" if poisoned else "from loss of blood")
    elif fatigue >= Fatigue.SEMI_CONSCIOUS or skewered:
        if fighter.fighting:
            why = "incapacitated by the weapon" if skewered else str(fatigue).lower()
            suffer(battle, Setback(fighter.id, why, Status.DOWN))
    elif (
        fighter.status is Status.DOWN
        and not fighter.injuries.rounds_out
        and worst_wound(fighter) < Wound.MAJOR
    ):
        battle.set_status(fighter, Status.FIGHTING, "comes round")
        make_room(battle, fighter)
        settle(battle)


def mend(fighter: Fighter, location: str, amount: int) -> int:
    """Restore hit points, and return how many. A limb works again once it is above 0."""
    amount = min(amount, fighter.injuries.lost.get(location, 0))
    fighter.injuries.lost[location] = fighter.injuries.lost.get(location, 0) - amount
    if not fighter.injuries.lost[location]:
        del fighter.injuries.lost[location]
    if fighter.hit_points(location) > 0:
        fighter.injuries.useless = tuple(name for name in fighter.injuries.useless if name != location)
    return amount


def stabilise(fighter: Fighter) -> None:
    fighter.injuries.staunched |= fighter.injuries.bleeding
    fighter.injuries.bleeding, fighter.injuries.dies_in = False, None


def suffer(battle: Battle, setback: Setback) -> None:
    """Let a setback take hold, unless its victim is acting at this same moment."""
    victim = battle.fighters[setback.victim]
    if victim.id in battle.tied:
        battle.postponed += (setback,)
        news = f"{victim.name} is acting at the same moment, so the harm tells only afterwards"
        battle.tell(Kind.NOTE, news, setback.why, victim)
        return
    if victim.status is Status.DEAD or not victim.on_board:
        return
    _disable(battle, victim, setback)
    why = setback.why
    if setback.rounds_out > victim.injuries.rounds_out:
        victim.injuries.rounds_out = setback.rounds_out
        why += f" · out for {duration(victim.injuries.rounds_out)}"
    if setback.dies_in is not None:
        victim.injuries.dies_in = min(setback.dies_in, victim.injuries.dies_in or setback.dies_in)
        why += f" · dies in {duration(victim.injuries.dies_in)} unless treated"
    if victim.down and setback.status is Status.DOWN and setback.dies_in is not None:
        battle.tell(Kind.NOTE, f"{victim.name} is dying", why, victim)
    if setback.status:
        put_out(battle, victim, setback.status, why)
    elif lamed(victim):
        knock_down(battle, victim, "with no leg to stand on")
    settle(battle)


def _disable(battle: Battle, victim: Fighter, setback: Setback) -> None:
    """Shock, a stunned location or a useless limb. A shield is strapped on; any other weapon drops."""
    turns = counted(setback.turns, "turn")
    if location := setback.stunned:
        battle.stun(victim, location, setback.turns)
        text = f"{part_is(victim.name, location)} stunned"
        battle.tell(Kind.EFFECT, text, f"for {turns}", victim, callout="Stunned")
    elif setback.turns and not setback.status:
        battle.afflict(victim, Hindrance.SHOCKED, setback.turns)
        battle.tell(
            Kind.NOTE, f"{victim.name} reels", f"1d3 = {setback.turns}: no attack for {turns}", victim
        )
    if setback.useless and setback.useless not in victim.injuries.useless:
        victim.injuries.useless += (setback.useless,)
        text = f"{part_is(victim.name, setback.useless)} useless"
        battle.tell(Kind.EFFECT, text, setback.why, victim, callout="Disabled")
    for item in held(victim):
        if not item.weapon.shield and {setback.useless, setback.stunned} & set(item.arms):
            drop(battle, victim, item)


def put_out(battle: Battle, fighter: Fighter, status: Status, why: str) -> None:
    """A flier that is only down stays aloft until `fall_if_stricken` has rolled for its fall."""
    if status is Status.DEAD or (status is Status.DOWN and not fighter.aloft):
        fighter.posture = Posture.PRONE
    fighter.points, fighter.this_round.delaying = 0, False
    fighter.readiness.held_spell = fighter.readiness.task = None
    break_concentration(battle, fighter)
    was_fighting = fighter.fighting
    battle.set_status(fighter, status, why)
    if was_fighting and fighter.profile.rank is not Rank.FULL:
        _test_morale(battle, fighter)
    settle(battle)


def _test_morale(battle: Battle, fallen: Fighter) -> None:
    rank = fallen.profile.rank
    group = [
        w
        for w in battle.fighters.values()
        if w.side == fallen.side and w.profile.rank is rank and not w.removed
    ]
    out = sum(not member.fighting and member.status is not Status.AWAITED for member in group)
    if out >= len(group) * _BREAKING_POINT[rank]:
        for member in group:
            if member.fighting:
                battle.set_status(member, Status.FLED, f"with {out} of the {len(group)} out, the rest break")


def knock_down(battle: Battle, fighter: Fighter, why: str = "") -> None:
    if fighter.fighting and not fighter.prone and not fighter.aloft:
        fighter.posture, fighter.readiness.braced, fighter.readiness.aim = Posture.PRONE, False, None
        battle.tell(
            Kind.EFFECT, f"{fighter.name} falls prone", why, fighter, callout="Prone", deed="fell prone"
        )
        settle(battle)


def can_be_reasoned_with(fighter: Fighter) -> bool:
    """Beasts and the mindless neither ask for surrender nor give it."""
    return fighter.active and fighter.profile.can_reason


def at_mercy(battle: Battle, victim: Fighter, victor: Fighter) -> bool:
    """Whether the one may demand the other's surrender."""
    return (
        badly_placed(victim)
        and can_be_reasoned_with(victim)
        and victor.active
        and gives_quarter(battle, victor)
    )
