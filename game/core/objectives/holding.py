"""Objectives that are won by staying: conquer, defend and survive."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from game.core.events import Kind
from game.core.objectives.goals import MAJOR, MINOR, URGENT, Aim, Goal
from game.core.objectives.mission import Mission, Placed, Positive, Verdict, in_camp

if TYPE_CHECKING:
    from game.core.battle import Battle, Fighter


class Contest(Placed):
    """Ground falls to attackers who have it to themselves at the end of enough rounds running.

    Those who are hidden neither hold it nor contest it.
    """

    hold: Positive = 2

    def close_round(self, battle: Battle[Any], side: str) -> None:
        attackers, defenders = self._present(battle, side)
        held = battle.ledger.held.get(side, 0) + 1 if attackers and not defenders else 0
        battle.ledger.held[side] = held
        if held:
            news = f"{battle.setup.side(attackers[0].side).name} hold the marked ground"
            battle.tell(Kind.NOTE, news, f"{held} of {self.hold}")

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        fallen = battle.ledger.held.get(side, 0) >= self.hold
        return Verdict(not self.endures, "The marked ground has fallen") if fallen else None

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        attackers, defenders = self._present(battle, side)
        if attackers and not defenders:
            return f"{'Overrun' if self.endures else 'Held'} {battle.ledger.held.get(side, 0)} of {self.hold}"
        return "Contested" if attackers else "Safe" if self.endures else "Not taken"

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
        return in_camp(battle, side, fighter) != self.endures

    def _present(self, battle: Battle[Any], side: str) -> tuple[list[Fighter], list[Fighter]]:
        """The attackers and the defenders who stand on the ground."""
        standing = (f for f in battle.fighters.values() if f.fighting and not f.hidden and not f.steed)
        present = [fighter for fighter in standing if self.within(battle, fighter)]
        attackers = [fighter for fighter in present if self._attacks(battle, side, fighter)]
        return attackers, [fighter for fighter in present if fighter not in attackers]


class Conquer(Contest):
    kind: Literal["conquer"] = "conquer"


class Defend(Contest):
    kind: Literal["defend"] = "defend"

    endures = True


class Survive(Mission):
    """Have someone still fighting on the field when the rounds are over. Help on its way does not count."""

    kind: Literal["survive"] = "survive"

    endures = True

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
