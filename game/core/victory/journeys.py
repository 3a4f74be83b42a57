"""Objectives about who gets off the field by the marked ground: escape, escort and cut-supply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.objectives import (
    CutSupply,
    Escape,
    Escort,
)
from game.core.victory.base import (
    Act,
    Deed,
    P,
    PlacedRules,
    Verdict,
    in_sight,
)
from game.core.victory.foes import guard, hunt, shield
from game.core.victory.goals import MAJOR, Aim, Goal

_LAST_DASH = 4
"""With so few rounds left, whoever is escorted runs for it."""


class JourneyRules(PlacedRules[P]):
    """Some travellers make for the zone. Their friends see them through, and their foes stop them."""

    def travellers(self, battle: Battle[Any], side: str) -> list[Fighter]:
        return [battle.fighters[each] for each in self.marked(battle)]

    def count_through(self, battle: Battle[Any], side: str) -> tuple[int, int]:
        """How many have got through, and how many still could."""
        travellers = self.travellers(battle, side)
        through = sum(self.got_out(battle, each) for each in travellers)
        return through, sum(each.in_contention for each in travellers)

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        travellers = self.travellers(battle, side)
        if fighter in travellers:
            return [Goal(Aim.REACH, MAJOR, "get to the way out", self.ground(battle))]
        seen = in_sight(battle, (each.id for each in travellers), fighter)
        return [(hunt if battle.hostile(fighter, each) else shield)(battle, each) for each in seen]

    foil = pursue

    def deeds(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterator[Deed]:
        if self.within(battle, fighter) and fighter in self.travellers(battle, side):
            yield Deed(Act.LEAVE, hint="Leave the field for good, and count as having got through.")


class EscapeRules(JourneyRules[Escape]):
    def travellers(self, battle: Battle[Any], side: str) -> list[Fighter]:
        return [battle.fighters[e.id] for e in battle.setup.entrants if e.side == side and not e.carrying]

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        through, hopeful = self.count_through(battle, side)
        # Those who are down may yet be helped up.
        hopeful += sum(each.down for each in self.travellers(battle, side))
        if through >= (self.objective.count or 1):
            return Verdict(True, f"{battle.setup.side(side).name} got away")
        return (
            Verdict(False, "Too few are left to escape")
            if through + hopeful < (self.objective.count or 1)
            else None
        )

    def how(self, battle: Battle[Any]) -> str:
        return "Bring each fighter to the marked ground, and pick Get away."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        return f"{self.count_through(battle, side)[0]} of {self.objective.count} away"


class EscortRules(JourneyRules[Escort]):
    def marked(self, battle: Battle[Any]) -> Iterable[str]:
        return (self.objective.target,)

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        if fighter.id == self.objective.target and self._should_wait(battle, fighter):
            return guard(battle, [self.objective.target], fighter)
        return super().pursue(battle, side, fighter)

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        ward = battle.fighters[self.objective.target]
        if self.got_out(battle, ward):
            return Verdict(True, f"{ward.name} is safely through")
        return None if ward.in_contention else Verdict(False, f"{ward.name} did not get through")

    def how(self, battle: Battle[Any]) -> str:
        return f"Bring {battle.fighters[self.objective.target].name} to the marked ground, and pick Get away."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        ward = battle.fighters[self.objective.target]
        if not battle.visible(ward, viewer):
            return "Through" if self.got_out(battle, ward) else "Not in sight"
        left = self._to_go(battle, ward)
        return f"{left} cell{'s' * (left != 1)} to go"

    def _to_go(self, battle: Battle[Any], fighter: Fighter) -> int:
        return min(battle.board.grid.distance(fighter.cell, cell) for cell in self.ground(battle))

    def _should_wait(self, battle: Battle[Any], ward: Fighter) -> bool:
        """While there is time, the ward lets its escort take on the foes who bar the way.

        An outnumbered escort can only draw them off, so the ward goes as soon as it has.
        """
        escort = [friend for friend in battle.friends(ward) if not friend.steed]
        if not escort or self.rounds_left(battle) <= _LAST_DASH:
            return False
        foes = [foe for foe in battle.known_foes(ward) if not foe.steed]
        if len(foes) > len(escort) + 1 and any(battle.gap(f, each) <= 1 for f in foes for each in escort):
            return False
        ahead = (f for f in foes if self._to_go(battle, f) < self._to_go(battle, ward))
        return any(all(battle.gap(foe, friend) > 1 for friend in escort) for foe in ahead)


class CutSupplyRules(JourneyRules[CutSupply]):
    def marked(self, battle: Battle[Any]) -> Iterable[str]:
        return self.objective.target

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        through, hopeful = self.count_through(battle, side)
        spare = len(self.objective.target) - (self.objective.count or 1)
        if through + hopeful <= spare:
            return Verdict(True, "The supply route is cut")
        return Verdict(False, "The supplies got through") if through > spare else None

    def how(self, battle: Battle[Any]) -> str:
        return "Put the marked carriers out of the fight before they leave by the marked ground."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        through, hopeful = self.count_through(battle, side)
        stopped = len(self.objective.target) - through - hopeful
        return f"{stopped} of {self.objective.count} stopped, {through} through"
