"""What a view shows of timed events and of help on its way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.battle import Battle
from game.core.display.view import Condition, Mark, Patch, Tone
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.terrain import Terrain, Water
from game.core.reinforcements import arrival_round
from game.core.timed_events import announced


def event_marks(battle: Battle[Any]) -> Iterator[Mark]:
    """The ground that events or the referee have changed, and the ground that events are about to strike."""
    timed_events, patches = battle.setup.timed_events, dict[tuple[str, Patch], list[Cell]]()
    by_hand = {(each.cell, each.terrain) for each in battle.ground_changes}
    for cell, terrain in battle.changed_ground().items():
        if (cell, terrain) in by_hand:
            yield Mark(terrain.name.capitalize(), (cell,), terrain=terrain)
        else:
            patches.setdefault((terrain.name, _patch(terrain)), []).append(cell)
    for (name, patch), cells in patches.items():
        yield Mark(name.capitalize(), tuple(cells), patch=patch)
    for each in announced(timed_events, battle.round):
        yield Mark(
            f"{each.name}: {_when(battle, each.round)}", each.cells, icon="timer-sand", harmful=each.hurts
        )


def forewarnings(battle: Battle[Any], side: str | None) -> Iterator[Condition]:
    """The next of the announced events, and the next of this side's reinforcements."""
    setup = battle.setup
    if coming := announced(setup.timed_events, battle.round):
        hint = "\n".join(f"{each.name}: {_when(battle, each.round)}" for each in coming)
        yield Condition("Coming to the marked ground", "timer-sand", hint)
    help_due = [
        entrant
        for entrant in setup.entrants
        if battle.fighters[entrant.id].status is Status.AWAITED and setup.confides(entrant.side, side)
    ]
    if help_due:
        hint = "\n".join(f"{each.name}: {_when(battle, arrival_round(battle, each))}" for each in help_due)
        yield Condition("Help is on its way", "bugle", hint, Tone.GOOD)


def _when(battle: Battle[Any], round_number: int | None) -> str:
    if round_number is None:
        return "once the alarm is raised"
    return f"as {battle.setup.rules.round_name.lower()} {round_number} begins"


def _patch(terrain: Terrain) -> Patch:
    if terrain.hazard:
        return Patch.FIRE
    return Patch.RUBBLE if terrain.water is Water.NONE else Patch.WATER
