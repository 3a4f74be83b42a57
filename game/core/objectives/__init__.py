"""What each side fights for, and who has won. Objectives read only the state that all systems share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from game.core.content import Schema
from game.core.grid import Cell
from game.core.objectives.goals import Goal

if TYPE_CHECKING:
    from game.core.battle import Battle


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    """A side and its allies; nobody, in a draw."""
    reason: str


@dataclass(frozen=True, slots=True)
class Progress:
    side: str
    kind: str
    text: str
    status: str
    cells: tuple[Cell, ...] = ()
    """Places to mark on the map."""


class Defeat(Schema):
    """Leave no enemy fighting, whether they fall, flee or surrender."""

    kind: Literal["defeat"] = "defeat"
    text: str = "Defeat or rout the enemy"

    def progress(self, battle: Battle[Any], side: str) -> Progress:
        enemies = [
            f for f in battle.fighters.values() if f.side not in battle.setup.camps[side] and not f.steed
        ]
        out = sum(not _in_contention(enemy) for enemy in enemies)
        return Progress(side, self.kind, self.text, f"{out} of {len(enemies)} out")


Objective = Defeat


def judge(battle: Battle[Any]) -> Outcome | None:
    """How the battle ends, if it ends here."""
    setup = battle.setup
    standing = {setup.camps[f.side] for f in battle.fighters.values() if _in_contention(f)}
    if not standing:
        return Outcome((), "Nobody is left fighting")
    if len(standing) == 1:
        return Outcome(standing.pop(), "No enemy is left fighting")
    return None


def _in_contention(fighter: Any) -> bool:
    return fighter.status in ("fighting", "awaited") and not fighter.steed


def goals_of(battle: Battle[Any], fighter: Any) -> tuple[Goal, ...]:
    """Defeating the enemy needs no goal: it is what a fighter does without one."""
    return ()
