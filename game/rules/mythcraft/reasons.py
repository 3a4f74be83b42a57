"""Why one fighter can or cannot strike another."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.explanations import ReachLadder, Reason, Source, book, house
from game.rules.common.explanations import cell_ladder, reach_reasons, sight_reasons
from game.rules.mythcraft import points, position
from game.rules.mythcraft.state import Combatant, Encounter
from game.rules.mythcraft.weapons import attack_price, can_exploit, weapons_in_reach


class MythCraftReferee:
    def reasons(self, battle: Encounter, fighter: Combatant, foe: Combatant) -> Iterator[Reason]:
        yield from reach_reasons(battle, fighter, foe, Source.HOUSE)
        if position.engager(battle, fighter) is foe:
            yield book(f"{fighter.name} is Engaged: {foe.name} attacks for free if it leaves.")
        elif position.threatens(battle, foe, fighter):
            can = "can" if can_exploit(foe) else "is not able to"
            yield house(
                f"Reach holds nobody off. {foe.name} {can} Exploit if {fighter.name} walks out of it."
            )
        yield from sight_reasons(battle, fighter, foe, Source.HOUSE)
        for weapon in weapons_in_reach(battle, fighter, foe)[:1]:
            if not weapon.range and position.flanks(battle, fighter, foe):
                yield book(
                    f"An ally threatens {foe.name} from the opposite side: that is flanking, for +1 TA."
                )
            price = points.amount(fighter, attack_price(fighter, weapon))
            yield house(f"The {weapon.name.lower()} costs {price}, and {fighter.name} has {fighter.points}.")
        if forecast := battle.setup.rules.odds.matchup(battle, fighter, foe):
            yield book(f"The attack rolls {forecast.headline.note}.")

    def ladder(self, battle: Encounter, fighter: Combatant, foe: Combatant) -> ReachLadder:
        weapons = map(position.ready_melee_weapon, (fighter, foe))
        mine, theirs = ([(weapon.name, weapon.reach)] if weapon else [] for weapon in weapons)
        return cell_ladder(battle.gap(fighter, foe), mine, theirs)
