"""Objectives that are about an object: steal and destroy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from game.core.battle import Battle
from game.core.features import Feature
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.objectives import (
    Destroy,
    Escort,
    Steal,
)
from game.core.victory.base import (
    Act,
    Deed,
    ObjectiveRules,
    PlacedRules,
    Verdict,
    around,
    in_camp,
    is_beside,
)
from game.core.victory.foes import guard, hunt, shield
from game.core.victory.goals import MAJOR, MINOR, URGENT, Aim, Goal


class StealRules(PlacedRules[Steal | Escort]):
    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        carrier = self._carrier(battle)
        if carrier and in_camp(battle, side, carrier) and self.got_out(battle, carrier):
            return Verdict(
                True, f"{carrier.name} got away with the {battle.features[self.objective.target].title}"
            )
        return None

    def how(self, battle: Battle[Any]) -> str:
        if self._carrier(battle):
            return "Whoever carries it to the marked ground picks Get away. One who falls drops it."
        return f"Stand next to the {battle.features[self.objective.target].title}, and pick Take."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        carrier = self._carrier(battle)
        return f"{carrier.name} has it" if carrier else "Nobody has it"

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        prize, carrier = battle.features[self.objective.target], self._carrier(battle)
        if carrier is fighter:
            return [Goal(Aim.REACH, URGENT, f"carry off the {prize.title}", self.ground(battle))]
        if carrier:
            return [(hunt if battle.hostile(fighter, carrier) else shield)(battle, carrier)]
        return [
            Goal(Aim.REACH, MAJOR, f"take the {prize.title}", (prize.cell, *around(battle, [prize.cell])))
        ]

    def foil(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        prize, carrier = battle.features[self.objective.target], self._carrier(battle)
        if carrier is None:
            return [Goal(Aim.HOLD, MINOR, f"guard the {prize.title}", around(battle, [prize.cell]))]
        if battle.hostile(fighter, carrier):
            return [replace(hunt(battle, carrier), weight=URGENT)]
        return guard(battle, [carrier.id], fighter)

    def deeds(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterator[Deed]:
        prize = battle.features[self.objective.target]
        if not in_camp(battle, side, fighter):
            return
        if prize.carrier == fighter.id and self.within(battle, fighter):
            yield Deed(Act.LEAVE, hint=f"Carry the {prize.title} off, and win.")
        elif not prize.carrier and is_beside(battle, fighter, prize.cell):
            yield Deed(Act.TAKE, prize.id, "Then carry it to the marked ground. If you fall, you drop it.")

    def _carrier(self, battle: Battle[Any]) -> Fighter | None:
        return battle.fighters.get(battle.features[self.objective.target].carrier or "")


class DestroyRules(ObjectiveRules[Destroy]):
    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        if self._whole(battle):
            return None
        only = battle.features[self.objective.target[0]].title if len(self.objective.target) == 1 else ""
        return Verdict(True, f"The {only} is destroyed" if only else "Every target is destroyed")

    def how(self, battle: Battle[Any]) -> str:
        return "Stand next to what is marked, and pick Break."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        targets = [battle.features[each] for each in self.objective.target]
        if len(targets) > 1:
            return f"{sum(each.broken for each in targets)} of {len(targets)} broken"
        return f"{targets[0].damage} of {targets[0].strength} damage"

    def ground(self, battle: Battle[Any]) -> tuple[Cell, ...]:
        return tuple(each.cell for each in self._whole(battle))

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        return self._beside(battle, Aim.REACH, MAJOR, "break")

    def foil(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        cells = self.ground(battle)
        wreckers = [
            foe
            for foe in battle.known_foes(fighter)
            if in_camp(battle, side, foe) and any(is_beside(battle, foe, cell) for cell in cells)
        ]
        return [hunt(battle, foe) for foe in wreckers] or self._beside(battle, Aim.HOLD, MINOR, "guard")

    def deeds(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterator[Deed]:
        if in_camp(battle, side, fighter):
            near = (each for each in self._whole(battle) if is_beside(battle, fighter, each.cell))
            yield from (Deed(Act.BREAK, each.id) for each in near)

    def _whole(self, battle: Battle[Any]) -> list[Feature]:
        return [battle.features[each] for each in self.objective.target if not battle.features[each].broken]

    def _beside(self, battle: Battle[Any], aim: Aim, weight: float, verb: str) -> list[Goal]:
        whole = self._whole(battle)
        cells = around(battle, self.ground(battle))
        return [Goal(aim, weight, f"{verb} the {whole[0].title}", cells)] if whole else []
