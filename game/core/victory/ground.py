"""Objectives that are won by staying: conquer, defend and survive."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.objectives import (
    Contest,
    Survive,
)
from game.core.victory.base import (
    ObjectiveRules,
    PlacedRules,
    Verdict,
    in_camp,
)
from game.core.victory.goals import MAJOR, MINOR, URGENT, Aim, Goal


class ContestRules(PlacedRules[Contest]):
    """Ground falls to attackers who have it to themselves at the end of enough rounds running.

    Those who are hidden neither hold it nor contest it.
    """

    def close_round(self, battle: Battle[Any], side: str) -> None:
        attackers, defenders = self._present(battle, side)
        held = battle.ledger.held.get(side, 0) + 1 if attackers and not defenders else 0
        battle.ledger.held[side] = held
        if held:
            news = f"{battle.setup.side(attackers[0].side).name} hold the marked ground"
            battle.tell(Kind.NOTE, news, f"{held} of {self.objective.hold}")

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        fallen = battle.ledger.held.get(side, 0) >= self.objective.hold
        return Verdict(not self.objective.endures, "The marked ground has fallen") if fallen else None

    def how(self, battle: Battle[Any]) -> str:
        name, hold = battle.setup.rules.round_name.lower(), self.objective.hold
        ends = f"the end of {hold} {name}s running" if hold > 1 else f"the end of a {name}"
        if self.objective.endures:
            return f"The marked ground falls if only foes stand on it at {ends}."
        return f"Stand on the marked ground, with no foe on it, at {ends}."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        attackers, defenders = self._present(battle, side)
        if attackers and not defenders:
            word = "Overrun" if self.objective.endures else "Held"
            return f"{word} {battle.ledger.held.get(side, 0)} of {self.objective.hold}"
        return "Contested" if attackers else "Safe" if self.objective.endures else "Not taken"

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        attackers, defenders = self._present(battle, side)
        if self._attacks(battle, side, fighter):
            weight = MINOR if attackers and fighter not in attackers else MAJOR
            return [Goal(Aim.HOLD, weight, "take the marked ground", self.ground(battle))]
        relied_on = all(each is fighter for each in defenders)
        weight = (URGENT if attackers else MAJOR) if relied_on else MINOR
        return [Goal(Aim.HOLD, weight, "keep the marked ground", self.ground(battle))]

    foil = pursue

    def _attacks(self, battle: Battle[Any], side: str, fighter: Fighter) -> bool:
        return in_camp(battle, side, fighter) != self.objective.endures

    def _present(self, battle: Battle[Any], side: str) -> tuple[list[Fighter], list[Fighter]]:
        """The attackers and the defenders who stand on the ground."""
        standing = (f for f in battle.fighters.values() if f.fighting and not f.hidden and not f.steed)
        present = [fighter for fighter in standing if self.within(battle, fighter)]
        attackers = [fighter for fighter in present if self._attacks(battle, side, fighter)]
        return attackers, [fighter for fighter in present if fighter not in attackers]


class SurviveRules(ObjectiveRules[Survive]):
    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        if any(not fighter.steed for fighter in self._standing(battle, side)):
            return None
        return Verdict(False, f"{battle.setup.side(side).name} did not hold out")

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        seen = (f for f in self._standing(battle, side) if not f.steed and battle.visible(f, viewer))
        return f"{sum(1 for _ in seen)} standing"

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        start = tuple(e.cell for e in battle.setup.entrants if e.side == side and not e.arrives)
        return [Goal(Aim.HOLD, MINOR, "stand together until help comes", start)]

    def _standing(self, battle: Battle[Any], side: str) -> Iterable[Fighter]:
        return (f for f in battle.fighters.values() if f.fighting and in_camp(battle, side, f))
