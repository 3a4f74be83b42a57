"""The value of a position: a side's chance to win, from a few named features and their learned weights."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from math import sqrt, tanh
from typing import NamedTuple

import yaml

from game.core.map.grid import Cell
from game.core.tactics import Measure

WEIGHTS_FILE = "weights.yaml"
FEATURES = {
    "strength": "Might and what is left of toughness, taken together",
    "attrition": "The harm that they would deal before falling, if the most dangerous and frail fell first",
    "numbers": "Fighters still standing",
    "might": "The harm that they deal, however hurt they are",
    "health": "The harm that they can still take",
    "poise": "Strength gained or lost for the moment, as by lying prone or having points in hand",
    "in_reach": "Strength that can strike without moving",
    "in_lunge": "Strength that can strike after a move",
    "free_to_shoot": "The strength of shooters with a foe in range, and none upon them",
    "outnumbered": "Strength within the reach of two foes or more",
    "in_peril": "The might of those who have little health for the foes that can get at them",
    "first_blow": "Strength that can strike, of the side whose turn it is",
}
"""Each is the side's share less the enemy's."""
DRAWBACKS = ("outnumbered", "in_peril")
"""The features that can only harm a side. The rest can only help it."""


class Standing(NamedTuple):
    """All that the value of a position asks about a fighter."""

    friendly: bool
    cell: Cell
    measure: Measure


def features(
    fighters: Iterable[Standing], our_turn: bool, distance: Callable[[Cell, Cell], int]
) -> dict[str, float]:
    everyone = list(fighters)
    strength = sum(each.measure.strength for each in everyone) or 1.0
    might = sum(each.measure.might for each in everyone) or 1.0
    health = sum(each.measure.toughness * each.measure.fitness for each in everyone) or 1.0
    found = dict.fromkeys(FEATURES, 0.0)
    ours, theirs = (
        _staying_power([each.measure for each in everyone if each.friendly is side]) for side in (True, False)
    )
    found["attrition"] = (ours - theirs) / (ours + theirs or 1.0)
    for friendly, cell, own in everyone:
        foes = [(distance(cell, foe.cell), foe.measure) for foe in everyone if foe.friendly != friendly]
        nearest = min((gap for gap, _ in foes), default=None)
        sign = 1 if friendly else -1
        share, own_health = sign * own.strength / strength, own.toughness * own.fitness / health
        found["strength"] += share
        found["numbers"] += sign / len(everyone)
        found["might"] += sign * own.might / might
        found["health"] += sign * own_health
        found["poise"] += share * (own.poise - 1)
        if nearest is None:
            continue
        assailants = sum(gap <= foe.reach for gap, foe in foes if not foe.range)
        menace = sum(foe.might for gap, foe in foes if gap <= max(foe.lunge, foe.range)) / might
        if own.range:
            found["free_to_shoot"] += share * (nearest <= own.range and not assailants)
        elif nearest <= own.lunge:
            found["in_reach" if nearest <= own.reach else "in_lunge"] += share
        found["outnumbered"] += share * (assailants > 1)
        found["in_peril"] += sign * own.might / might * (menace and menace / (menace + 4 * own_health))
        found["first_blow"] += share * (friendly == our_turn and nearest <= max(own.lunge, own.range))
    return found


def _staying_power(side: list[Measure]) -> float:
    """Lanchester's law for unlike fighters: each strikes for as long as it and those before it last."""
    lives = [(each.might * each.poise, each.toughness * each.fitness) for each in side]
    lasted = dealt = 0.0
    for might, health in sorted(lives, key=lambda life: life[1] / max(life[0], 1e-9)):
        lasted += health
        dealt += might * lasted
    return sqrt(dealt)


def chance_to_win(weights: Mapping[str, float], found: Mapping[str, float]) -> float:
    """The weighted sum is the logarithm of the odds."""
    return (1 + tanh(sum(weight * found[name] for name, weight in weights.items()) / 2)) / 2


@cache
def weights_of(system: str) -> Mapping[str, float]:
    """A system that has not been learned yet goes by strength alone."""
    learned = yaml.safe_load(files(__package__).joinpath(WEIGHTS_FILE).read_text(encoding="utf-8"))
    weights: dict[str, float] = learned.get(system, {"strength": 5.0})
    return weights
