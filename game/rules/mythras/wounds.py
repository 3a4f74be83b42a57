"""Minor, Serious and Major wounds, and all else that takes a fighter out of the fight."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum

from game.core.battle import Status
from game.core.dice import D3
from game.core.events import Kind, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, roll
from game.rules.common.movement import make_room
from game.rules.mythras.arms import armed, drop, held
from game.rules.mythras.bodies import Limb, spoken
from game.rules.mythras.characters import Ability, Rank
from game.rules.mythras.checks import KEEP_LUCK, Stakes, has_luck, resists, spend_luck
from game.rules.mythras.engagement import settle
from game.rules.mythras.ladders import Fatigue, Grade
from game.rules.mythras.prices import LUCK
from game.rules.mythras.rolls import Check
from game.rules.mythras.skills import disturb, impaled_grade, lamed, skill
from game.rules.mythras.state import ROUNDS_PER_MINUTE, Fight, Posture, Setback, Trouble, Warrior

_BREAKING_POINT = {Rank.RABBLE: 1 / 3, Rank.UNDERLING: 1 / 2}


class Wound(IntEnum):
    NONE = 0
    MINOR = 1
    SERIOUS = 2
    MAJOR = 3


def wound_level(left: int, full: int) -> Wound:
    if left > 0:
        return Wound.MINOR if left < full else Wound.NONE
    return Wound.SERIOUS if left > -full else Wound.MAJOR


def wound_at(warrior: Warrior, location: str) -> Wound:
    return wound_level(warrior.hit_points(location), warrior.profile.full_hit_points[location])


def worst_wound(warrior: Warrior) -> Wound:
    return max((wound_at(warrior, location) for location in warrior.lost), default=Wound.NONE)


def badly_placed(warrior: Warrior) -> bool:
    """Disarmed, on the ground or badly wounded: the state in which one may be made to surrender."""
    return warrior.prone or not armed(warrior) or worst_wound(warrior) >= Wound.SERIOUS


def hurt(
    fight: Fight,
    victim: Warrior,
    location: str,
    amount: int,
    detail: str,
    by: Warrior | None = None,
    shown: Rolled | None = None,
) -> None:
    """Take hit points off a location. `weather_wound` then says what comes of it."""
    if amount:
        victim.lost[location] = victim.lost.get(location, 0) + amount
        victim.injuries += 1
        victim.tended = tuple(name for name in victim.tended if name != location)
        disturb(fight, victim)
        level = wound_at(victim, location)
        text = f"{victim.name} takes {amount} to the {spoken(location)}"
        text += (
            f": a {level.name.title()} wound"
            if level >= Wound.SERIOUS and victim.profile.rank is Rank.FULL
            else ""
        )
    else:
        text = f"{victim.name}’s {spoken(location)} is unharmed"
    fight.tell(Kind.WOUND, text, detail, by, victim, amount=amount, part=location, roll=shown)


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
    if victim.profile.rank is not Rank.FULL:
        _minor_foe_hurt(fight, victim, location, amount)
        return
    level = wound_at(victim, location)
    if level <= Wound.MINOR:
        return
    if location not in victim.scars:
        victim.scars += (location,)
    if victim.profile.has(Ability.UNDEAD) or victim.profile.has(Ability.VEHICLE):
        _lifeless_hurt(fight, victim, location, level)
        return
    last_act = False
    if level is Wound.MAJOR and victim.active and has_luck(fight, victim):
        level, last_act = yield from _cheat_death(fight, victim, location)

    def endures(purpose: str) -> Flow[bool]:
        if unresisted:
            return False
        return (
            yield from resists(fight, victim, skill(fight, victim, "endurance"), against, purpose, grave=True)
        )

    part, vital = spoken(location), victim.body.locations[location].vital
    rate, out = victim.profile.healing_rate, amount * ROUNDS_PER_MINUTE
    if level is Wound.SERIOUS:
        if not victim.fighting:
            return
        turns = yield from roll(D3, f"Turns that {victim.name} is too shocked to attack", victim)
        setback = Setback(victim.id, f"Serious wound to the {part}", turns=turns)
        if not (yield from endures("stay conscious" if vital else f"keep the use of the {part}")):
            setback = (
                replace(setback, status=Status.DOWN, rounds_out=out)
                if vital
                else replace(setback, useless=location)
            )
    else:
        setback = Setback(victim.id, f"Major wound to the {part}", Status.DOWN, "" if vital else location)
        survives = yield from endures("cling to life" if vital else "stay conscious")
        if vital and not survives:
            setback = replace(setback, status=Status.DEAD)
        else:
            clock = 2 * rate if vital else 5 * rate * ROUNDS_PER_MINUTE
            setback = replace(
                setback, dies_in=clock, rounds_out=out if vital or not survives or last_act else 0
            )
    if last_act:
        fight.last_acts += (setback,)
    else:
        suffer(fight, setback)


def _cheat_death(fight: Fight, victim: Warrior, location: str) -> Flow[tuple[Wound, bool]]:
    options = [
        Option(
            "use-luck:mitigate",
            "Make it a Serious wound",
            cost=LUCK,
            hint="Stay in the fight, if Endurance holds.",
            value=1.0,
        ),
        Option(
            "use-luck:last-action",
            "One last action",
            cost=LUCK,
            hint="Act once more, then collapse.",
            value=0.0,
        ),
        KEEP_LUCK,
    ]
    prompt = f"{victim.name} takes a Major wound to the {spoken(location)}. Spend luck? ({victim.luck} left)"
    choice = yield from ask("luck", victim, prompt, options, Role.REACTION, context=Stakes(grave=True))
    if choice.intent is Intent.PASS:
        return Wound.MAJOR, False
    spend_luck(fight, victim, choice.label.lower())
    if choice.id == "use-luck:last-action":
        return Wound.MAJOR, True
    victim.lost[location] = 2 * victim.profile.full_hit_points[location] - 1
    return Wound.SERIOUS, False


def _lifeless_hurt(fight: Fight, victim: Warrior, location: str, level: Wound) -> None:
    if level is Wound.MAJOR:
        binding = victim.body.locations[location].limb is Limb.HEAD or location in ("chest", "forequarters")
        why = f"its {spoken(location)} is destroyed"
        suffer(fight, Setback(victim.id, why, Status.DEAD if binding else None, "" if binding else location))


def _minor_foe_hurt(fight: Fight, victim: Warrior, location: str, amount: int) -> None:
    """Rabble and underlings have one pool of hit points, and no stomach for a fight."""
    pool, rank = victim.profile.base_hit_points, victim.profile.rank
    if amount >= 2 * pool:
        suffer(fight, Setback(victim.id, f"{rank}: twice its {pool} hit points", Status.DEAD))
    elif amount >= pool + (rank is Rank.UNDERLING):
        out = amount * ROUNDS_PER_MINUTE
        suffer(
            fight,
            Setback(
                victim.id, f"{rank}: felled by a blow to the {spoken(location)}", Status.DOWN, rounds_out=out
            ),
        )
    elif victim.fighting and (rank is Rank.RABBLE or victim.injuries >= 2):
        suffer(fight, Setback(victim.id, f"{rank}: hurt, and has had enough", Status.FLED))


def suffer(fight: Fight, setback: Setback) -> None:
    """Let a setback take hold, unless its victim is acting at this same moment."""
    victim = fight.fighters[setback.victim]
    if victim.id in fight.tied:
        fight.postponed += (setback,)
        fight.tell(
            Kind.NOTE,
            f"{victim.name} is acting at the same moment",
            f"{setback.why}: it tells once all have acted",
            victim,
        )
        return
    if victim.status is Status.DEAD or not victim.on_board:
        return
    if setback.stunned:
        victim.stunned[setback.stunned] = setback.turns
        text = f"{victim.name}’s {spoken(setback.stunned)} is stunned"
        fight.tell(Kind.EFFECT, text, f"for {setback.turns} turns", victim, callout="Stunned")
    elif setback.turns and not setback.status:
        victim.afflict(Trouble.SHOCKED, setback.turns)
        fight.tell(
            Kind.NOTE,
            f"{victim.name} reels",
            f"1d3 = {setback.turns}: cannot attack for that many turns",
            victim,
        )
    if setback.useless and setback.useless not in victim.useless:
        victim.useless += (setback.useless,)
        fight.tell(
            Kind.EFFECT,
            f"{victim.name}’s {spoken(setback.useless)} is useless",
            setback.why,
            victim,
            callout="Disabled",
        )
    for item in held(victim):
        if not item.weapon.shield and {setback.useless, setback.stunned} & set(item.arms):
            drop(fight, victim, item)
    victim.rounds_out = max(victim.rounds_out, setback.rounds_out)
    if setback.dies_in is not None:
        victim.dies_in = min(setback.dies_in, victim.dies_in or setback.dies_in)
    if setback.status:
        put_out(fight, victim, setback.status, setback.why)
    elif lamed(victim) and not victim.aloft:
        knock_down(fight, victim)
    settle(fight)


def put_out(fight: Fight, warrior: Warrior, status: Status, why: str) -> None:
    if status in (Status.DOWN, Status.DEAD):
        warrior.posture = Posture.PRONE
    warrior.points, warrior.delaying, warrior.held_spell, warrior.task = 0, False, None, None
    disturb(fight, warrior)
    was_fighting = warrior.fighting
    fight.set_status(warrior, status, why)
    if was_fighting and warrior.profile.rank is not Rank.FULL:
        _test_morale(fight, warrior)
    settle(fight)


def _test_morale(fight: Fight, fallen: Warrior) -> None:
    rank = fallen.profile.rank
    group = [w for w in fight.fighters.values() if w.side == fallen.side and w.profile.rank is rank]
    if (
        sum(not w.fighting and w.status is not Status.AWAITED for w in group)
        >= len(group) * _BREAKING_POINT[rank]
    ):
        for member in group:
            if member.fighting:
                fight.set_status(member, Status.FLED, "too many of its fellows are out")


def knock_down(fight: Fight, warrior: Warrior, why: str = "") -> None:
    if warrior.fighting and not warrior.prone and not warrior.aloft:
        warrior.posture, warrior.braced, warrior.aim = Posture.PRONE, False, None
        fight.tell(Kind.EFFECT, f"{warrior.name} falls prone", why, warrior, callout="Prone")
        settle(fight)


def take_stock(fight: Fight, warrior: Warrior) -> None:
    """Collapse from fatigue or from what is stuck in it, or come round once nothing keeps it down."""
    fatigue = fight.fatigue(warrior)
    skewered = impaled_grade(warrior) is Grade.HOPELESS
    if fatigue is Fatigue.DEAD:
        put_out(fight, warrior, Status.DEAD, "from loss of blood")
    elif fatigue >= Fatigue.SEMI_CONSCIOUS or skewered:
        if warrior.fighting:
            suffer(
                fight,
                Setback(
                    warrior.id,
                    "incapacitated by the weapon" if skewered else str(fatigue).lower(),
                    Status.DOWN,
                ),
            )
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
