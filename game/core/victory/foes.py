"""Objectives that are about the enemy's fighters: defeat, assassinate and kidnap."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.objectives import (
    Assassinate,
    Defeat,
    Kidnap,
)
from game.core.victory.base import (
    Act,
    Deed,
    ObjectiveRules,
    PlacedRules,
    Verdict,
    around,
    escaped,
    in_camp,
    in_sight,
    is_beside,
)
from game.core.victory.goals import MAJOR, MINOR, URGENT, Aim, Goal


class DefeatRules(ObjectiveRules[Defeat]):
    def verdict(self, battle: Battle[Any], side: str) -> Verdict | None:
        """Without rounds of its own it is never lost, so that the round limit makes a draw."""
        return super().verdict(battle, side) if self.objective.rounds else None

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        enemies = [
            f
            for f in battle.fighters.values()
            if not in_camp(battle, side, f) and not f.steed and battle.known(f, viewer)
        ]
        out = sum(not enemy.in_contention for enemy in enemies)
        return f"{out} of {len(enemies)} out" if enemies else "No enemy in sight"


class AssassinateRules(ObjectiveRules[Assassinate]):
    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        targets = [battle.fighters[each] for each in self.objective.target]
        for target in targets:
            if escaped(battle, target):
                return Verdict(False, f"{target.name} got away")
        if any(target.in_contention for target in targets):
            return None
        return Verdict(
            True, f"{targets[0].name} is beaten" if len(targets) == 1 else "Every target is beaten"
        )

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        out = sum(not battle.fighters[each].in_contention for each in self.objective.target)
        return f"{out} of {len(self.objective.target)} brought down"

    def marked(self, battle: Battle[Any]) -> Iterable[str]:
        return (each for each in self.objective.target if battle.fighters[each].fighting)

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        return (hunt(battle, target) for target in in_sight(battle, self.objective.target, fighter))

    def foil(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        return guard(battle, self.objective.target, fighter)


class KidnapRules(PlacedRules[Kidnap]):
    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        target, captor = battle.fighters[self.objective.target], self._captor(battle)
        if target.dead:
            return Verdict(False, f"{target.name} was wanted alive")
        if target.removed:
            return Verdict(False, f"{target.name} is gone")
        if target.fled:
            return Verdict(False, f"{target.name} got away")
        if captor and in_camp(battle, side, captor) and self.got_out(battle, captor):
            return Verdict(True, f"{target.name} is carried off")
        return None

    def how(self, battle: Battle[Any]) -> str:
        name = battle.fighters[self.objective.target].name
        if captor := self._captor(battle):
            return f"Bring {captor.name} to the marked ground, and pick Get away."
        return f"To seize {name}, stand alongside and pick Seize. {name} must be helpless or outnumbered."

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        if captor := self._captor(battle):
            return f"Held by {captor.name}"
        return (
            "Still free" if battle.fighters[self.objective.target].in_contention else "Helpless, and not held"
        )

    def marked(self, battle: Battle[Any]) -> Iterable[str]:
        return (self.objective.target,)

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterator[Goal]:
        target, captor = battle.fighters[self.objective.target], self._captor(battle)
        if captor is fighter:
            yield Goal(Aim.REACH, URGENT, f"lead {target.name} away", self.ground(battle))
        elif captor:
            yield hunt(battle, captor) if battle.hostile(fighter, captor) else shield(battle, captor)
        elif battle.visible(target, fighter.side):
            weight = MINOR if target.fighting else URGENT
            yield Goal(Aim.REACH, weight, f"seize {target.name}", around(battle, battle.cells(target)))
            if any(not friend.steed for friend in battle.friends(fighter)):
                yield Goal(Aim.SPARE, MINOR, f"take {target.name} alive", fighter=target.id)

    def foil(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        captor = self._captor(battle)
        if captor and battle.hostile(fighter, captor):
            return [replace(hunt(battle, captor), weight=URGENT)]
        return guard(battle, [self.objective.target], fighter)

    def deeds(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterator[Deed]:
        target, captor = battle.fighters[self.objective.target], self._captor(battle)
        if not in_camp(battle, side, fighter):
            return
        if captor is fighter and self.within(battle, fighter):
            yield Deed(Act.LEAVE, hint=f"Carry {target.name} off, and win.")
        elif not captor and _can_seize(battle, fighter, target):
            yield Deed(Act.SEIZE, target.id, f"{target.name} is bound, and goes where you go.")

    def _captor(self, battle: Battle[Any]) -> Fighter | None:
        return battle.fighters.get(battle.ledger.captors.get(self.objective.target, ""))


def _can_seize(battle: Battle[Any], fighter: Fighter, target: Fighter) -> bool:
    """House rule: it is helpless, or the foes next to it outnumber it and the friends next to it."""

    def beside(fighters: Iterable[Fighter]) -> int:
        near = (each for each in fighters if not each.hidden and not each.steed)
        return sum(battle.gap(each, target) <= 1 for each in near)

    if target.dead or not battle.visible(target, fighter.side):
        return False
    if not any(is_beside(battle, fighter, cell) for cell in battle.cells(target)):
        return False
    seizers, guards = beside([fighter, *battle.friends(fighter)]), beside(battle.friends(target))
    return not target.fighting or seizers > 1 + guards


def hunt(battle: Battle[Any], quarry: Fighter) -> Goal:
    return Goal(Aim.ATTACK, MAJOR, f"bring down {quarry.name}", battle.cells(quarry), quarry.id)


def shield(battle: Battle[Any], ward: Fighter) -> Goal:
    return Goal(Aim.PROTECT, MINOR, f"guard {ward.name}", battle.cells(ward), ward.id)


def guard(battle: Battle[Any], wards: Iterable[str], fighter: Fighter) -> list[Goal]:
    """Keep these from harm, if they are the fighter's friends or the fighter itself."""
    friends = [ward for ward in in_sight(battle, wards, fighter) if not battle.hostile(fighter, ward)]
    own = Goal(Aim.PROTECT, MAJOR, "stay out of harm’s way", battle.cells(fighter), fighter.id)
    return [own if ward is fighter else shield(battle, ward) for ward in friends]
