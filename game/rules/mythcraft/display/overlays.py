"""Reach, engagement and cover as MythCraft means them, from the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.core.map.grid import Cell
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover
from game.core.ruleset import Overlays
from game.rules.common.movement import destinations
from game.rules.common.zones import body_at, cells_in_reach, danger_from, hostile_pairs
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.action_points import next_turn_points
from game.rules.mythcraft.play.attack import attack_price, can_afford
from game.rules.mythcraft.play.exploit import can_exploit
from game.rules.mythcraft.play.movement import safe_routes, speed
from game.rules.mythcraft.play.reach import PARTIAL_COVER, engager, reaches, threatens, wields
from game.rules.mythcraft.state import Battle, Fighter

LEGEND = Legend(
    reach="Where each weapon strikes. Two allies on opposite sides of a foe flank it, for +1 to hit (TA).",
    engagement="Reach alone binds nobody. Leaving a foe is risky only if it can Exploit or has you Engaged.",
    cover="Partial cover is +2 or +3 defence against missiles; undergrowth −1 to hit (TD).",
)


def reach(battle: Battle, fighter: Fighter, *, ranges: bool = True) -> Iterator[Zone]:
    for weapon in fighter.profile.weapons:
        if wields(fighter, weapon):
            wanted = ranges or not weapon.range
            around = cells_in_reach(battle, fighter, weapon.range or weapon.reach) if wanted else ()
            foes = battle.targets(fighter)
            price = attack_price(fighter, weapon).words
            short = battle.acting == fighter.id and not can_afford(fighter, weapon)
            yield Zone(
                f"{weapon.name}, {price}" + f": only {fighter.points} left" * short,
                tuple(cell for cell in around if reaches(battle, fighter, weapon, (cell,))),
                tuple(foe.id for foe in foes if reaches(battle, fighter, weapon, battle.cells(foe))),
                ranged=bool(weapon.range),
            )


def links(battle: Battle) -> Iterator[Link]:
    present = [fighter for fighter in battle.fighters.values() if fighter.holds_ground and not fighter.hidden]
    for one, other in hostile_pairs(battle, present):
        if pairs := [(a, b) for a, b in ((one, other), (other, one)) if threatens(battle, a, b)]:
            yield _link(battle, pairs)


def _link(battle: Battle, pairs: list[tuple[Fighter, Fighter]]) -> Link:
    """`pairs` holds each of the two that threatens the other, with that other."""
    engaged = [(a, b) for a, b in pairs if engager(battle, b) is a]
    watching = [(a, b) for a, b in pairs if can_exploit(a)]
    first, second = (engaged or watching or pairs)[0]
    if engaged:
        label = "Engaged"
        detail = f"{first.name} attacks for free if {second.name} leaves, and a hit stops it."
    elif watching:
        label, detail = "Exploit", f"{first.name} can attack if {second.name} leaves by more than a Step."
    else:
        label, detail = "In reach", "Either may walk away freely."
    outreaches = len(pairs) == 1 and battle.gap(first, second) > 1
    if outreaches:
        return Link(first.id, second.id, Hold.KEEPS_OFF, f"{second.name} cannot strike {first.name}", detail)
    return Link(first.id, second.id, Hold.EVEN, label, detail)


def shelter(battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
    cells = body_at(battle, cell)
    cover = best_sight(battle.board, battle.cells(shooter), cells).cover
    if cover is Cover.FULL:
        return Shelter(cover, "Total cover")
    labels = [f"Partial cover +{PARTIAL_COVER[cover]}"] if cover else []
    if all(battle.board[part].concealment for part in cells):
        labels.append("Concealed: −1 to hit")
    return Shelter(cover, ", ".join(labels) or "No cover")


def danger(battle: Battle, fighter: Fighter) -> Danger:
    """Where it could go and still pay for a melee attack; with a bow alone, where one move takes it."""
    acting = battle.acting == fighter.id
    budget = (fighter.points if acting else next_turn_points(fighter)) - fighter.has(Condition.PRONE)
    melee = [weapon for weapon in fighter.profile.weapons if not weapon.range]
    weapon = min(melee, key=lambda weapon: attack_price(fighter, weapon).amount, default=None)
    moves = budget - attack_price(fighter, weapon).amount if weapon else min(1, budget)
    stride = 0 if acting and fighter.has(Condition.HALTED) else speed(battle, fighter)
    reached = safe_routes(battle, fighter, max(0, moves) * stride)
    return danger_from(
        battle, fighter, destinations(battle, fighter, reached), weapon.reach if weapon and moves >= 0 else 0
    )


OVERLAYS = Overlays(legend=LEGEND, reach=reach, links=links, shelter=shelter, danger=danger)
