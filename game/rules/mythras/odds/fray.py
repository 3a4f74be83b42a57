"""A bout as part of the melee round it, which is how the picker and the veteran price effects.

A foe who is held off is not harmless: it will try to get inside, and may have another to strike meanwhile.
"""

from __future__ import annotations

from functools import cached_property

from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.odds.bout import Bout, at_range, share, until
from game.rules.mythras.odds.wounds import second_wound_worth
from game.rules.mythras.play.engagement import crowding, held_off
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.movement import move_cells, why_rooted
from game.rules.mythras.play.rolls import chance_to_beat
from game.rules.mythras.play.skills import footwork_skill, skill
from game.rules.mythras.play.weapons import longest_item, reach_of
from game.rules.mythras.play.wounds import at_mercy
from game.rules.mythras.state.fighter import Fighter, Impalement

_AT_MERCY = 1.5
"""How much more an effect is worth against one who can be compelled to surrender."""


class Fray(Bout):
    def swing(
        self, foe: Fighter, me: Fighter | None = None, *, idle: bool = False, range_holds: bool = False
    ) -> float:
        mine, theirs = self._standing[range_holds]
        attacks = self._attacks(me or self.me, foe, range_holds)
        assailants = 1 if me else max(1, len(self.foe.engaged))
        swing = assailants * (attacks[0] - mine) + theirs - (0.0 if idle else attacks[1])
        # A foe could have changed weapons by itself, so it gains nothing by being made to.
        return swing if foe.items == self.foe.items else max(0.0, swing)

    def their_attack(self, *, now: bool) -> float:
        on_a_friend = Bout(self.battle, self._friend, self.foe).their_attack(now=now) if self._friend else 0.0
        return max(super().their_attack(now=now), on_a_friend)

    def pulling_out(self, stuck: Impalement, tethered: Fighter, pierced: Fighter, chance: float) -> float:
        """The second wound is as bad as the weapon and the victim make it, and takes the place of a blow."""
        return chance * second_wound_worth(self.foe, stuck) - self._attacks(tethered, pierced, False)[0]

    def stuck_in_the_fallen(self) -> float:
        """It matters if there are others at hand to fight."""
        battle, me = self.battle, self.me
        near = me.reach.cells + move_cells(battle, me)
        if all(each.id == self.foe.id or battle.gap(me, each) > near for each in battle.known_foes(me)):
            return 0.0
        return share(self.mine.usual * until(skill(battle, me, "brawn").chance()))

    def effect_won(self, blow: Blow) -> float:
        yields = at_mercy(self.battle, blow.target, blow.attacker)
        return super().effect_won(blow) * (_AT_MERCY if yields else 1)

    @cached_property
    def _standing(self) -> dict[bool, tuple[float, float]]:
        return {holds: self._attacks(self.me, self.foe, holds) for holds in (False, True)}

    @cached_property
    def _friend(self) -> Fighter | None:
        """Whoever else the foe is fighting, and could do most harm to."""
        others = (each for each in self.battle.opponents(self.foe) if each.id != self.me.id)
        return max(others, key=lambda each: self.threat(self.foe, each).usual, default=None)

    def _attacks(self, me: Fighter, foe: Fighter, range_holds: bool) -> tuple[float, float]:
        """What each side's attack is worth on an average turn to come."""
        mine, theirs = self.threat(me, foe).usual, self.threat(foe, me).usual
        for mover, other in () if range_holds else ((foe, me), (me, foe)):
            if (wanted := self._wanted_range(mover, other)) is not None:
                later, me, foe = self._share_at(wanted, mover, other), *_both_at(wanted, me, foe)
                mine += later * (self.threat(me, foe).usual - mine)
                theirs += later * (self.threat(foe, me).usual - theirs)
                break
        return mine, max(theirs, self.threat(foe, self._friend).usual if self._friend else 0.0)

    def _wanted_range(self, fighter: Fighter, foe: Fighter) -> Reach | None:
        """None if the present one suits it, or it cannot stir."""
        item = longest_item(fighter)
        if item is None or why_rooted(self.battle, fighter):
            return None
        unsuited = (rule(self.battle, fighter, item.weapon, foe) for rule in (held_off, crowding))
        return reach_of(fighter) if any(unsuited) else None

    def _share_at(self, wanted: Reach, mover: Fighter, other: Fighter) -> float:
        """Of the turns to come, if each tries to change the range whenever it does not suit."""
        ours, theirs = footwork_skill(self.battle, mover, other), footwork_skill(self.battle, other, mover)
        there = chance_to_beat(ours, theirs)
        stays = self._wanted_range(*_both_at(wanted, other, mover)) is None
        either = there + (0.0 if stays else chance_to_beat(theirs, ours))
        return there / either * (1 - until(either) / until()) if either else 0.0


def _both_at(distance: Reach, one: Fighter, other: Fighter) -> tuple[Fighter, Fighter]:
    return at_range(one, other, distance), at_range(other, one, distance)
