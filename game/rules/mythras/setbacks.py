"""What takes a fighter off its feet, robs it of a limb or puts it out of the fight."""

from __future__ import annotations

from fractions import Fraction

from game.core.events import Kind
from game.core.fighter import Status
from game.rules.common.wording import counted
from game.rules.mythras.arms import drop, held
from game.rules.mythras.characters import Rank
from game.rules.mythras.engagement import settle
from game.rules.mythras.skills import disturb, lamed
from game.rules.mythras.state import Fight, Posture, Setback, Trouble, Warrior
from game.rules.mythras.wording import duration, part_is

_BREAKING_POINT = {Rank.RABBLE: Fraction(1, 3), Rank.UNDERLING: Fraction(1, 2)}


def suffer(fight: Fight, setback: Setback) -> None:
    """Let a setback take hold, unless its victim is acting at this same moment."""
    victim = fight.fighters[setback.victim]
    if victim.id in fight.tied:
        fight.postponed += (setback,)
        detail = f"{setback.why}: it takes hold once all have acted"
        fight.tell(Kind.NOTE, f"{victim.name} is acting at the same moment", detail, victim)
        return
    if victim.status is Status.DEAD or not victim.on_board:
        return
    _disable(fight, victim, setback)
    why = setback.why
    if setback.rounds_out > victim.rounds_out:
        victim.rounds_out = setback.rounds_out
        why += f" · out for {duration(victim.rounds_out)}"
    if setback.dies_in is not None:
        victim.dies_in = min(setback.dies_in, victim.dies_in or setback.dies_in)
        why += f" · dies in {duration(victim.dies_in)} unless treated"
    if victim.down and setback.status is Status.DOWN and setback.dies_in is not None:
        fight.tell(Kind.NOTE, f"{victim.name} is dying", why, victim)
    if setback.status:
        put_out(fight, victim, setback.status, why)
    elif lamed(victim):
        knock_down(fight, victim, "with no leg to stand on")
    settle(fight)


def _disable(fight: Fight, victim: Warrior, setback: Setback) -> None:
    """Shock, a stunned location or a useless limb. A shield is strapped on; any other weapon drops."""
    turns = counted(setback.turns, "turn")
    if location := setback.stunned:
        fight.stun(victim, location, setback.turns)
        text = f"{part_is(victim.name, location)} stunned"
        fight.tell(Kind.EFFECT, text, f"for {turns}", victim, callout="Stunned")
    elif setback.turns and not setback.status:
        fight.afflict(victim, Trouble.SHOCKED, setback.turns)
        fight.tell(Kind.NOTE, f"{victim.name} reels", f"1d3 = {setback.turns}: no attack for {turns}", victim)
    if setback.useless and setback.useless not in victim.useless:
        victim.useless += (setback.useless,)
        text = f"{part_is(victim.name, setback.useless)} useless"
        fight.tell(Kind.EFFECT, text, setback.why, victim, callout="Disabled")
    for item in held(victim):
        if not item.weapon.shield and {setback.useless, setback.stunned} & set(item.arms):
            drop(fight, victim, item)


def put_out(fight: Fight, warrior: Warrior, status: Status, why: str) -> None:
    """A flier that is only down stays aloft until `fall_if_stricken` has rolled for its fall."""
    if status is Status.DEAD or (status is Status.DOWN and not warrior.aloft):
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
    out = sum(not member.fighting and member.status is not Status.AWAITED for member in group)
    if out >= len(group) * _BREAKING_POINT[rank]:
        for member in group:
            if member.fighting:
                fight.set_status(member, Status.FLED, f"with {out} of the {len(group)} out, the rest break")


def knock_down(fight: Fight, warrior: Warrior, why: str = "") -> None:
    if warrior.fighting and not warrior.prone and not warrior.aloft:
        warrior.posture, warrior.braced, warrior.aim = Posture.PRONE, False, None
        fight.tell(Kind.EFFECT, f"{warrior.name} falls prone", why, warrior, callout="Prone")
        settle(fight)
