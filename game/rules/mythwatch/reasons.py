"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.explanations import Explainer, ReachLadder, Reason, Source, book, house
from game.rules.common.explanations import cell_ladder, reach_reasons, sight_reasons
from game.rules.mythwatch.attacks import watches
from game.rules.mythwatch.reach import flanks, melee_weapons, reach_of, threatens
from game.rules.mythwatch.state import Combatant, Fight


class MythWatchReferee(Explainer[Fight, Combatant]):
    def reasons(self, battle: Fight, fighter: Combatant, foe: Combatant) -> Iterator[Reason]:
        if fighter.broken:
            yield book(f"{fighter.name} is Broken, and may not Attack.")
        yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
        if threatens(battle, foe, fighter):
            leaving = f"{foe.name}, a Sentinel, strikes whoever leaves" if watches(foe) else "leaving is free"
            yield house(f"Reach holds nobody off, and {leaving}.")
        yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
        if threatens(battle, fighter, foe) and flanks(battle, fighter, foe):
            yield house(f"An ally stands straight across from {fighter.name}: one more die.")
        if forecast := battle.setup.rules.matchup(battle, fighter, foe):
            yield book(f"An Attack takes 1 Action Point, and {fighter.name} has {battle.points(fighter)}.")
            yield house(f"The attack rolls {forecast.headline.note}.")

    def ladder(self, battle: Fight, fighter: Combatant, foe: Combatant) -> ReachLadder:
        mine, theirs = ([(w.name, reach_of(each, w)) for w in melee_weapons(each)] for each in (fighter, foe))
        return cell_ladder(battle.gap(fighter, foe), mine, theirs)
