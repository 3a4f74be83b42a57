"""Reach, engagement and cover for the map, from the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.display.overlays import Danger, Hold, Legend, Link, Omen, Shelter, Zone
from game.core.map.grid import Cell
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover
from game.core.ruleset import Overlays
from game.rules.common.modifiers import Modifiers
from game.rules.common.movement import destinations
from game.rules.common.wording import counted, signed
from game.rules.common.zones import body_at, cells_in_reach, danger_from, hostile_pairs
from game.rules.mythus.content import Casting, WeaponUse
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.movement import routes_for
from game.rules.mythus.state import Battle, Fighter

LEGEND = Legend(
    reach="A weapon reaches one cell for every two yards; pole arms reach two, past anyone between.",
    engagement="Whoever is within a foe’s reach cannot shoot or charge, and risks a blow on leaving.",
    cover="Half cover is −15 to hit (FAC) and three-quarter cover −30; full cover blocks the attack.",
)


def zones(battle: Battle, fighter: Fighter, *, ranges: bool = True) -> Iterator[Zone]:
    foes, own = battle.known_foes(fighter), battle.cells(fighter)
    for weapon in dict.fromkeys(fighter.held):
        if weapon.melee:
            near = cells_in_reach(battle, fighter, weapon.reach)
            yield Zone(
                f"{weapon.name}: {counted(weapon.reach, 'cell')}",
                tuple(cell for cell in near if reach.reaches(battle, own, (cell,), weapon.reach)),
                tuple(foe.id for foe in foes if reach.within_reach(battle, fighter, foe, weapon.reach)),
            )
        elif weapon.use is WeaponUse.MISSILE:
            zone = _far_zone(battle, fighter, weapon.name, weapon.range, ranges)
            yield replace(zone, targets=()) if reach.engagers(battle, fighter) else zone
    castings = [each for each in fighter.profile.castings if each.hostile and each.heka <= fighter.heka]
    if farthest := max(castings, key=lambda casting: casting.range, default=None):
        yield _far_zone(battle, fighter, farthest.name, farthest.range, ranges)


def _far_zone(battle: Battle, fighter: Fighter, name: str, cells: int, with_ground: bool) -> Zone:
    board, own = battle.board, battle.cells(fighter)
    ground = (
        cell
        for cell in (board.cells_around(fighter.cell, cells + fighter.size) if with_ground else ())
        if board.fits(cell) and cell not in own
    )
    foes = battle.known_foes(fighter)
    return Zone(
        f"{name}: {counted(cells, 'cell')}",
        tuple(cell for cell in ground if reach.in_range(battle, fighter, (cell,), cells)),
        tuple(foe.id for foe in foes if reach.in_range(battle, fighter, battle.cells(foe), cells)),
        ranged=True,
    )


def links(battle: Battle) -> Iterator[Link]:
    standing = [fighter for fighter in battle.fighters.values() if fighter.holds_ground]
    for first, second in hostile_pairs(battle, standing):
        forth, back = reach.threatens(battle, first, second), reach.threatens(battle, second, first)
        if forth and back:
            shift = first.stance + second.stance
            label = f"Stances {signed(shift)}" if shift else "Engaged"
            detail = f"{_parries(battle, first)}; {_parries(battle, second)}."
            yield Link(first.id, second.id, Hold.EVEN, label, detail)
        elif forth or back:
            holder, held = (first, second) if forth else (second, first)
            detail = f"{holder.name} can strike {held.name}, who cannot strike back."
            yield Link(holder.id, held.id, Hold.KEEPS_OFF, f"{held.name} cannot strike {holder.name}", detail)


def _parries(battle: Battle, fighter: Fighter) -> str:
    return f"{fighter.name} has {counted(timing.all_attacks_left(battle, fighter), 'attack')} left"


def shelter(battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
    cover = best_sight(battle.board, battle.cells(shooter), body_at(battle, cell)).cover
    if cover is Cover.FULL:
        return Shelter(cover, "Full cover: no attack")
    parts = Modifiers(chances.COVER[cover]).listed() if cover in chances.COVER else []
    if battle.board[cell].concealment:
        parts.append(f"concealment {signed(chances.CONCEALMENT)} to missiles")
    return Shelter(cover, ", ".join(parts).capitalize() or "No cover")


def danger(battle: Battle, fighter: Fighter) -> Danger:
    """Where one act could bring its weapon: a Charge if it is free to make one, or else a Move."""
    length = reach.longest_reach(fighter)
    verb = "charge" if length and not reach.engagers(battle, fighter) else "move"
    cells = [] if fighter.prone else destinations(battle, fighter, routes_for(battle, fighter, verb))
    return danger_from(battle, fighter, cells, length)


def omens(battle: Battle, fighter: Fighter) -> Iterator[Omen]:
    """A declared act is secret until its count, so this is mostly a long Casting."""
    act = fighter.unfinished_casting or fighter.next_act
    match act.option.replace("/", ":").split(":") if act and not act.secret else ():
        case ["cast", casting, subject]:
            deed = (
                f"cast {battle.setup.content.get(Casting, casting).name} on {battle.fighters[subject].name}"
            )
            yield Omen(fighter.id, deed, subject, under_way=True)
        case ["attack" | "charge" | "shoot" as verb, foe]:
            yield Omen(fighter.id, f"{verb} {battle.fighters[foe].name}", foe, under_way=True)


OVERLAYS = Overlays(legend=LEGEND, reach=zones, links=links, shelter=shelter, danger=danger, omens=omens)
