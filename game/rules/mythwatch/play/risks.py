"""What a way of moving risks: the Sentinels whose reach it leaves, and the hazard that it leads into."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Option
from game.rules.common.hazards import hazard_at, hazards_on_the_way
from game.rules.common.zones import ways_out
from game.rules.mythwatch.play.attack import sentinels_watching
from game.rules.mythwatch.play.reach import LONG_REACH, threatens
from game.rules.mythwatch.state import Battle, Fighter


def warn_of_routes(battle: Battle, mover: Fighter, routes: Routes, options: Sequence[Option]) -> None:
    exits = {
        foe: ways_out(battle, mover, routes, foe, LONG_REACH, partial(threatens, battle, foe, mover))
        for foe in sentinels_watching(battle, mover)
    }
    hazards = hazards_on_the_way(battle, mover, routes)
    for option in options if hazards or any(exits.values()) else ():
        warn(option, [foe for foe, out in exits.items() if option.cell in out], hazards.get(option.cell, ""))


def warn_of_step(battle: Battle, mover: Fighter, to: Cell | None, option: Option) -> None:
    """For an option that takes the mover straight to one cell, or with None off the map."""
    left = [
        foe
        for foe in sentinels_watching(battle, mover)
        if threatens(battle, foe, mover) and not (to and threatens(battle, foe, mover, to))
    ]
    warn(option, left, hazard_at(battle, mover, to) if to else "")


def warn(option: Option, sentinels: Sequence[Fighter], hazard: str = "") -> None:
    option.provokes, option.hazard = tuple([foe.id for foe in sentinels]), hazard
    if risks := _in_words(sentinels, hazard):
        option.hint = " ".join([f"{option.hint.rstrip('.')}.", *risks] if option.hint else risks)


def _in_words(sentinels: Sequence[Fighter], hazard: str) -> list[str]:
    names = " and ".join([foe.name for foe in sentinels])
    risks = [f"{names} may strike as you leave their reach."] if names else []
    return [*risks, f"The way leads through {hazard}."] if hazard else risks
