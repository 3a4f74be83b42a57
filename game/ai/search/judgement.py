"""A learned judgement of options, for a system in which a few playouts are mostly luck.

An option's merit is a weighted sum of its traits, in chances to win. The system gives the traits that only it
knows, and here are added the veteran's opinion and the place in the line.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from statistics import fmean

import yaml

from game.ai.plans.formation import line_of
from game.ai.plans.plan import Plan
from game.ai.situation import Situation
from game.core.map.grid import Cell
from game.core.questions import Option
from game.core.tactics import Appraisal, Traits

JUDGEMENT_FILE = "judgement.yaml"
_NEAR, _ASTRAY = 10, 6
"""In steps: from the enemy, beyond which the march is the veteran's; and the most from a friend."""
_WORST_SHORTFALL = 0.5
_LAST_ROUND = 14
"""A judgement has no sense of time, and would fence for ever. After this the veteran finishes the fight."""


def describe(situation: Situation, plan: Plan, ranked: list[Appraisal]) -> list[tuple[Option, Traits]]:
    """The options to judge, with the veteran's first. None where it knows better than any trait could tell.

    That is on ground worth holding, on a long march, and when it has chosen something that has no traits.
    """
    me, best = situation.me, ranked[0]
    marching = not me.measure.range and situation.from_foes(me.cell) > _NEAR
    if marching or (plan.ground and plan.ground.merit) or situation.vantage.round > _LAST_ROUND:
        return []
    described = sorted(situation.vantage.traits(), key=lambda each: each[0].id != best.option.id)
    if not described or described[0][0].id != best.option.id:
        return []
    worth = {each.option.id: each.worth for each in reversed(ranked)}
    place = cache(lambda cell: _place_in_line(situation, plan, cell))
    for option, traits in described:
        traits["veterans_choice"] = float(option.id == best.option.id)
        traits["veteran_weighs_it"] = float(option.id in worth)
        traits["veterans_shortfall"] = 4 * max(0, min(_WORST_SHORTFALL, best.worth - worth.get(option.id, 0)))
        traits.update(place(option.cell or me.cell))
    return [
        each
        for each in described
        if each is described[0] or not each[0].cell or situation.may_halt(each[0].cell)
    ]


def _place_in_line(situation: Situation, plan: Plan, cell: Cell) -> Traits:
    steps, line = min(_NEAR, situation.from_foes(cell)), line_of(situation, plan)
    if situation.me.measure.range:
        return {"shooters_room": steps / 6}
    found = {"from_the_melee" if situation.engaged else "from_the_enemy": steps / 6}
    if line:
        found["apart"] = min(_ASTRAY, *(situation.gap(cell, each) for each in line)) / 4
    if line and not situation.engaged:
        lead = fmean(situation.from_foes(each.cell) for each in line) - steps
        found["ahead" if lead > 0 else "behind"] = min(_ASTRAY, abs(lead)) / 4
    return found


def merit(weights: Mapping[str, float], traits: Traits) -> float:
    return sum(weights.get(name, 0.0) * figure for name, figure in traits.items())


@cache
def judgement_of(system: str) -> Mapping[str, float]:
    """The file has them in hundredths. A system that has none is judged by its playouts alone."""
    learned = yaml.safe_load(files(__package__).joinpath(JUDGEMENT_FILE).read_text(encoding="utf-8"))
    return {name: weight / 100 for name, weight in learned.get(system, {}).items()}
