"""What the next few turns between two fighters are worth, and how much a setback to one changes that.

The blows and parries are the rules' own, asked of a copy of the fighter that has suffered the setback.
"""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.rules.mythras.content.characters import Rank
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.odds.wounds import hit_worth
from game.rules.mythras.play.action_points import can_react, full_points
from game.rules.mythras.play.damage import NO_BLOCK
from game.rules.mythras.play.defense import parries
from game.rules.mythras.play.engagement import held_off
from game.rules.mythras.play.melee import Blow, melee_blow
from game.rules.mythras.play.targets import promise, striking_items
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Impalement

USUAL_EFFECT = 0.3
"""What the best special effect on offer is worth, on average."""
_GOES_ON = 0.7
"""The chance that two who are fighting will still be at it a turn later."""
_GUARDED = 0.7
"""The share of blows that find a defender with a point to parry with, when the two have as many."""
_SPARE_POINT = 0.3
"""How often a point that a foe wastes leaves it without one for a parry."""
_TORN_OUT = 0.35
"""The second wound that a weapon makes as it is pulled out: past armour, to a place that is already hurt."""


def until(ends: float = 0.0) -> float:
    """The turns for which something tells, if it has this chance of ending on each."""
    return 1 / (1 - _GOES_ON * (1 - ends))


def lasting(turns: float) -> float:
    """The same for something that lasts so many turns."""
    return (1 - math.pow(_GOES_ON, turns)) * until()


class Threat(NamedTuple):
    """What one attack is worth to its maker, the special effects of both sides counted."""

    unopposed: float = 0.0
    opposed: float = 0.0
    guarded: float = 0.0
    """How often it will be opposed."""

    @property
    def usual(self) -> float:
        return max(0.0, self.unopposed + self.guarded * (self.opposed - self.unopposed))


@dataclass(frozen=True)
class Bout:
    battle: Battle
    me: Fighter
    foe: Fighter
    _hits: dict[Hashable, float] = field(default_factory=dict)

    @cached_property
    def mine(self) -> Threat:
        return self.threat(self.me, self.foe)

    @cached_property
    def theirs(self) -> Threat:
        return self.threat(self.foe, self.me)

    @cached_property
    def turned(self) -> Bout:
        """As the foe sees it."""
        return replace(self, me=self.foe, foe=self.me)

    def between(self, me: Fighter, foe: Fighter) -> Bout:
        """Two others, weighed in the same way."""
        return type(self)(self.battle, me, foe)

    def their_attack(self, *, now: bool) -> float:
        """What the foe's next is worth, if it comes `now` or at some later time."""
        theirs = self.theirs
        return (theirs.opposed if self.me.points else theirs.unopposed) if now else theirs.usual

    def pulling_out(self, stuck: Impalement, tethered: Fighter, pierced: Fighter, chance: float) -> float:
        """The gain from a turn of trying to pull a weapon out of the foe."""
        return chance * _TORN_OUT

    def stuck_in_the_fallen(self) -> float:
        """The loss from having to free a weapon from a foe whom it has felled."""
        return 0.0

    def effect_won(self, blow: Blow) -> float:
        return _effect_for(blow.attacker)

    def swing(
        self, foe: Fighter, me: Fighter | None = None, *, idle: bool = False, range_holds: bool = False
    ) -> float:
        """What is gained on each turn that the two spend in this state. An `idle` foe makes no attack.

        Everyone who is fighting the foe gains by its weaker guard. In a plain bout the range always holds.
        """
        mine = self.threat(me or self.me, foe)
        theirs = 0.0 if idle else self.threat(foe, me or self.me).usual
        assailants = 1 if me else max(1, len(self.foe.engaged))
        return assailants * (mine.usual - self.mine.usual) + self.theirs.usual - theirs

    def busy(self, foe: Fighter) -> float:
        """The swing of a turn that it spends, with a point, on getting out of that state."""
        return self.swing(foe, idle=True) + _SPARE_POINT * (self.mine.unopposed - self.mine.opposed)

    def threat(self, attacker: Fighter, target: Fighter) -> Threat:
        items = [
            item
            for item in striking_items(self.battle, attacker)
            if not held_off(self.battle, attacker, item.weapon, target)
        ]
        made = [item for item in items if item.weapon in attacker.profile.weapons and not item.weapon.shield]
        blows = [melee_blow(self.battle, attacker, target, item) for item in made or items]
        return self.threat_of(max(blows, key=promise)) if blows else Threat()

    def threat_of(self, blow: Blow) -> Threat:
        battle, defender, hit = self.battle, blow.defender, blow.skill.chance()
        clean = self._hit(blow, NO_BLOCK) + self.effect_won(blow)
        parry = next(iter(parries(battle, blow)), None) if can_react(defender) else None
        if parry is None:
            return Threat(hit * clean, hit * clean)
        stops = parry.skill.chance()
        opposed = hit * ((1 - stops) * clean + stops * self._hit(blow, parry.shortfall))
        opposed -= 0.0 if blow.missile else (1 - hit) * stops * _effect_for(defender)
        points = full_points(battle, defender) / max(1, full_points(battle, blow.attacker))
        return Threat(hit * clean, opposed, min(1.0, _GUARDED * points))

    def _hit(self, blow: Blow, parry: int) -> float:
        """As if on the target as it is now: a setback changes how often it is hit, not what a hit does."""
        key = blow.target.id, blow.total, blow.size, blow.obstacle, parry
        if key not in self._hits:
            now = self.battle.fighters
            actual = replace(blow, attacker=now[blow.attacker.id], target=now[blow.target.id])
            self._hits[key] = hit_worth(self.battle, actual, parry)
        return self._hits[key]


def at_range(fighter: Fighter, foe: Fighter, distance: Reach) -> Fighter:
    return replace(fighter, engaged={**fighter.engaged, foe.id: distance})


def _effect_for(fighter: Fighter) -> float:
    return 0.0 if fighter.profile.rank is Rank.RABBLE else USUAL_EFFECT


def share(gain: float) -> float:
    """Gains over several turns as a share of the foe, who can be put out only once."""
    return math.tanh(gain)
