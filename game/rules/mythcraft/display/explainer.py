"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.explanations import ReachLadder, Reason, Source, book, house
from game.rules.common.explanations import cell_ladder, reach_reasons, sight_reasons
from game.rules.mythcraft.play import action_points, reach
from game.rules.mythcraft.play.attack import attack_price, can_exploit, weapons_in_reach
from game.rules.mythcraft.state import Battle, Fighter


class MythCraftReferee:
    def reasons(self, battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Reason]:
        yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
        if reach.engager(battle, fighter) is foe:
            yield book(f"{fighter.name} is Engaged: {foe.name} attacks for free if it leaves.")
        elif reach.threatens(battle, foe, fighter):
            can = "can" if can_exploit(foe) else "is not able to"
            yield house(
                f"Reach holds nobody off. {foe.name} {can} Exploit if {fighter.name} walks out of it."
            )
        yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
        for weapon in weapons_in_reach(battle, fighter, foe)[:1]:
            if not weapon.range and reach.flanks(battle, fighter, foe):
                yield book(
                    f"An ally threatens {foe.name} from the opposite side: that is flanking, for +1 TA."
                )
            price = action_points.amount(fighter, attack_price(fighter, weapon))
            yield house(f"The {weapon.name.lower()} costs {price}, and {fighter.name} has {fighter.points}.")
        if forecast := battle.setup.rules.odds.matchup(battle, fighter, foe):
            yield book(f"The attack rolls {forecast.headline.note}.")

    def ladder(self, battle: Battle, fighter: Fighter, foe: Fighter) -> ReachLadder:
        weapons = map(reach.ready_melee_weapon, (fighter, foe))
        mine, theirs = ([(weapon.name, weapon.reach)] if weapon else [] for weapon in weapons)
        return cell_ladder(battle.gap(fighter, foe), mine, theirs)
