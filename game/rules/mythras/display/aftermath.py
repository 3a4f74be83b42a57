"""The days after the fight: scars, healing, rest and repairs."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.fighter import Status
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.ladders import Fatigue, divide
from game.rules.mythras.play.venom import fatal_dose
from game.rules.mythras.play.wording import duration
from game.rules.mythras.play.wounds import Wound, worst_wound, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

_SPANS = ("month", "week", "day")
_HOURS_OF_REST = (0, 0.25, 3, 6, 12, 18, 24, 36, 48)
"""For each level of fatigue, before the healing rate divides it."""


def aftermath(battle: Battle, fighter: Fighter) -> Iterator[str]:
    if fighter.status is Status.DEAD:
        return
    if not fighter.profile.lifeless:
        yield from _healing(fighter)
    for item in fighter.items:
        if item.jammed or item.hit_points < item.weapon.hit_points:
            yield f"The {item.name} needs repair."
    if fighter.injuries.sundered:
        yield "The armour needs repair."


def _healing(fighter: Fighter) -> Iterator[str]:
    if fighter.injuries.dies_in is not None:
        yield f"Will die in {duration(fighter.injuries.dies_in)} without First Aid."
    elif fighter.down and fighter.injuries.rounds_out and worst_wound(fighter) < Wound.MAJOR:
        yield f"Comes round in {duration(fighter.injuries.rounds_out)}, or with First Aid."
    if fighter.injuries.bleeding:
        yield "Will bleed to death without First Aid."
    if fighter.injuries.scars:
        yield f"Scarred for life: {', '.join(map(spoken, fighter.injuries.scars))}."
    if fighter.injuries.lost:
        # All locations heal together, so the slowest is the one to tell of.
        location = max(fighter.injuries.lost, key=lambda name: _healing_time(fighter, name))
        counts, level = _healing_time(fighter, location), wound_at(fighter, location)
        time = ", ".join(counted(count, span) for count, span in zip(counts, _SPANS, strict=True) if count)
        surgery = ", after a Healing roll" if level is Wound.MAJOR else ""
        yield f"{level} wound to the {spoken(location)}: heals in {time}{surgery}."
    if fighter.injuries.blood_loss:
        yield f"Blood loss: {counted(fighter.injuries.blood_loss, 'day')} of rest."
    if levels := fighter.injuries.sickness + fighter.injuries.venom:
        yield "Will die of the venom." if fatal_dose(fighter) else f"Venom: {counted(levels, 'day')} of rest."
    if fighter.injuries.exertion:
        hours = _HOURS_OF_REST[min(fighter.injuries.exertion, Fatigue.COMATOSE)]
        minutes = divide(round(hours * 60), fighter.profile.healing_rate)
        rest = counted(minutes, "minute") if minutes < 120 else counted(divide(minutes, 60), "hour")
        yield f"Fatigue: {rest} of rest."


def _healing_time(fighter: Fighter, location: str) -> list[int]:
    """The healing rate comes back each month while a wound is Major, each week while Serious, then daily."""
    full, rate = fighter.profile.full_hit_points[location], fighter.profile.healing_rate
    left, counts = fighter.hit_points(location), []
    for goal in (1 - full, 1, full):
        counts.append(divide(max(0, goal - left), rate))
        left += counts[-1] * rate
    return counts
