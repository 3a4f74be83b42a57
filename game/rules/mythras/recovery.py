"""The days after the fight: scars, healing, rest and repairs."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.fighter import Status
from game.rules.common.wording import counted
from game.rules.mythras.bodies import spoken
from game.rules.mythras.ladders import Fatigue, divide
from game.rules.mythras.state import Warrior
from game.rules.mythras.wording import duration
from game.rules.mythras.wounds import Wound, worst_wound, wound_at

_SPANS = ("month", "week", "day")
_HOURS_OF_REST = (0, 0.25, 3, 6, 12, 18, 24, 36, 48)
"""For each level of fatigue, before the healing rate divides it."""


def aftermath(warrior: Warrior) -> Iterator[str]:
    if warrior.status is Status.DEAD:
        return
    if not warrior.profile.lifeless:
        yield from _healing(warrior)
    for item in warrior.items:
        if item.jammed or item.hit_points < item.weapon.hit_points:
            yield f"The {item.name} needs repair."
    if warrior.sundered:
        yield "The armour needs repair."


def _healing(warrior: Warrior) -> Iterator[str]:
    if warrior.dies_in is not None:
        yield f"Will die in {duration(warrior.dies_in)} without First Aid."
    elif warrior.down and warrior.rounds_out and worst_wound(warrior) < Wound.MAJOR:
        yield f"Comes round in {duration(warrior.rounds_out)}, or with First Aid."
    if warrior.bleeding:
        yield "Will bleed to death without First Aid."
    if warrior.scars:
        yield f"Scarred for life: {', '.join(map(spoken, warrior.scars))}."
    if warrior.lost:
        # All locations heal together, so the slowest is the one to tell of.
        location = max(warrior.lost, key=lambda name: _healing_time(warrior, name))
        counts, level = _healing_time(warrior, location), wound_at(warrior, location)
        time = ", ".join(counted(count, span) for count, span in zip(counts, _SPANS, strict=True) if count)
        surgery = ", after a Healing roll" if level is Wound.MAJOR else ""
        yield f"{level} wound to the {spoken(location)}: heals in {time}{surgery}."
    if warrior.blood_loss:
        yield f"Blood loss: {counted(warrior.blood_loss, 'day')} of rest."
    if warrior.exertion:
        hours = _HOURS_OF_REST[min(warrior.exertion, Fatigue.COMATOSE)]
        minutes = divide(round(hours * 60), warrior.profile.healing_rate)
        rest = counted(minutes, "minute") if minutes < 120 else counted(divide(minutes, 60), "hour")
        yield f"Fatigue: {rest} of rest."


def _healing_time(warrior: Warrior, location: str) -> list[int]:
    """The healing rate comes back each month while a wound is Major, each week while Serious, then daily."""
    full, rate = warrior.profile.full_hit_points[location], warrior.profile.healing_rate
    left, counts = warrior.hit_points(location), []
    for goal in (1 - full, 1, full):
        counts.append(divide(max(0, goal - left), rate))
        left += counts[-1] * rate
    return counts
