"""How many blows a persona can expect to strike before the cut-off, judged from what everyone can see."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import prod

from game.core.dice import D10
from game.rules.mythus.play import timing
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase

_SLOWEST = 4
"""So many of the slowest settle the cut-off, near enough."""


@lru_cache(maxsize=4096)
def _chance_in_time(leads: tuple[int, ...]) -> float:
    """That an act falls no later than some first act, each of which lags it by so much before the dice."""
    sides = D10.sides
    too_late = (prod(min(sides, max(0, die - lead - 1)) / sides for lead in leads) for die in D10.totals)
    return 1 - sum(too_late) / sides


class Tempo:
    """The count as one side can foresee it. A secret act is taken for a blow."""

    def __init__(self, battle: Battle, side: str, shifts: Mapping[Fighter, int] | None = None) -> None:
        """`shifts` are supposed changes in initiative."""
        self.battle = battle
        seen = (f for f in battle.fighters.values() if f.holds_ground and battle.visible(f, side))
        self._base = {f: timing.bim(battle, f).total + (shifts or {}).get(f, 0) for f in seen}
        self._first_acts = {f: base + timing.waiting_penalty(f) for f, base in self._base.items()}
        self._slowest = sorted(self._first_acts, key=lambda f: -self._first_acts[f])[: _SLOWEST + 1]

    def _before_the_dice(self, fighter: Fighter, delay: int) -> float:
        count = self._base[fighter] + delay
        return _chance_in_time(tuple(self._first_acts[f] - count for f in self._slowest if f is not fighter))

    def blows_a_turn(self, fighter: Fighter, hand: int = 0) -> float:
        """In a whole turn, with a foe in reach from the start."""
        if not fighter.held or fighter not in self._base:
            return 0.0
        weapon = fighter.held[hand]
        most = timing.attack_rate(fighter, hand) if weapon.melee else 1
        later = range(1, ACTIONS_PER_TURN)
        return 1 + sum(
            min(1, most - n) * self._before_the_dice(fighter, (n + 1) * weapon.speed)
            for n in later
            if most > n
        )

    def blows_after(self, fighter: Fighter, hand: int, verb: str) -> float:
        """In what is left of this turn, once the fighter has carried out this act."""
        battle, weapon = self.battle, fighter.held[hand]
        if battle.phase is Phase.FREE_ACTIONS or not weapon.melee:
            return 0.0
        strikes = verb not in ("move", "dodge")
        delay = timing.penalty(battle, verb, weapon if strikes else None)
        actions = fighter.actions - timing.act(battle, verb).actions
        most = min(actions, timing.attacks_left(battle, fighter, hand) - strikes)
        delays = [delay + weapon.speed * (n + 1) for n in range(most)]
        if battle.phase is Phase.DECLARATION:
            return sum(self._before_the_dice(fighter, each) for each in delays)
        end = timing.cut_off(battle)
        return sum(end is None or fighter.count + each <= end for each in delays)

    def blows_later_than(self, foe: Fighter, blows: float, fighter: Fighter, verb: str) -> float:
        """How many of so many blows of a foe's would fall after this act of the fighter's."""
        battle, speed = self.battle, timing.waiting_penalty(foe)
        delay = timing.penalty(battle, verb)
        if battle.phase is not Phase.COUNT:
            lead = self._first_acts[foe] - self._base[fighter] - delay
            in_time = [_chance_in_time((lead + n * speed - 1,)) for n in range(ACTIONS_PER_TURN)]
        else:
            lead = (timing.due(foe) if foe.next_act else foe.count + speed) - fighter.count - delay
            in_time = [lead + n * speed > 0 for n in range(ACTIONS_PER_TURN)]
        return sum(chance * min(1, max(0, blows - n)) for n, chance in enumerate(in_time))
