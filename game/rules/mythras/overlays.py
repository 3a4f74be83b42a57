"""Reach, engagement and cover for the map, asked of the same functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.map.grid import Cell
from game.core.map.sight import best_sight, field_of_view
from game.core.map.terrain import Cover
from game.core.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.rules.common.movement import destinations
from game.rules.common.zones import danger_from
from game.rules.mythras.arms import held, longest_item
from game.rules.mythras.blows import Aim
from game.rules.mythras.bodies import Body, spoken
from game.rules.mythras.cover import screen, screen_for
from game.rules.mythras.engagement import crowding, held_off, screens
from game.rules.mythras.footwork import can_step, move_routes, threat_cells
from game.rules.mythras.gear import Quality
from game.rules.mythras.shots import ready_to_throw
from game.rules.mythras.skills import move_cells, why_no_offence, why_rooted
from game.rules.mythras.state import Fight, Item, Warrior
from game.rules.mythras.targets import attack_ways, quarry, shooting_ways, striking_items

LEGEND = Legend(
    reach="Weapons threaten 1 cell; Long and Very Long ones 2, past friends but not foes.",
    engagement=(
        "Foes are engaged while either threatens the other. "
        "Two steps of reach hold a weapon off, or crowd it."
    ),
    cover="An obstacle next to the target hides its legs and abdomen, or if high, all but head and arms.",
    holds=tuple(Hold),
)


def reach(fight: Fight, warrior: Warrior) -> Iterator[Zone]:
    if not warrior.active:
        return
    offers = (way for target in quarry(fight, warrior) for way in attack_ways(fight, warrior, target))
    ways = [way for way in offers if way.aim is Aim.BODY]

    def targets_of(item: Item) -> tuple[str, ...]:
        return tuple(way.target.id for way in ways if way.item is item)

    items = sorted(striking_items(fight, warrior), key=lambda item: (-item.weapon.reach, item.weapon.shield))
    shown: list[tuple[int, set[str]]] = []
    for item in items:
        weapon, targets = item.weapon, targets_of(item)
        # A shorter weapon earns a zone of its own only where it tells the player something new.
        known = any(cells == weapon.reach.cells and struck.issuperset(targets) for cells, struck in shown)
        if not shown or (targets and not known):
            shown.append((weapon.reach.cells, set(targets)))
            yield Zone(f"{weapon.name} · {weapon.reach}", threat_cells(fight, warrior, weapon.reach), targets)
    for item in held(warrior):
        thrown = Quality.THROWAWAY in item.weapon.traits and ready_to_throw(warrior, item)
        if item.weapon.missile and (thrown or item.weapon.shoots):
            _, effective, long = item.weapon.missile.range
            cells = fight.board.remember(field_of_view, warrior.cell, long)
            targets = _throwing_targets(fight, warrior, item) if thrown else targets_of(item)
            yield Zone(f"{item.weapon.name} · {'thrown ' * thrown}{effective} m", cells, targets, ranged=True)


def _throwing_targets(fight: Fight, warrior: Warrior, item: Item) -> tuple[str, ...]:
    foes = () if why_no_offence(fight, warrior) else quarry(fight, warrior)
    return tuple(foe.id for foe in foes if shooting_ways(fight, warrior, foe, [item]))


def links(fight: Fight) -> Iterator[Link]:
    for warrior in fight.fighters.values():
        for foe in fight.opponents(warrior):
            if warrior.id < foe.id:
                yield (
                    _advantage(fight, warrior, foe) or _advantage(fight, foe, warrior) or _even(warrior, foe)
                )


def _advantage(fight: Fight, warrior: Warrior, foe: Warrior) -> Link | None:
    theirs, distance = longest_item(foe), warrior.engaged[foe.id]
    if theirs and crowding(fight, foe, theirs.weapon, warrior):
        detail = f"{foe.name}’s {theirs.name} cannot parry, and does only 1d3+1."
        return Link(warrior.id, foe.id, Hold.INSIDE, f"{warrior.name} is inside, at {distance}", detail)
    mine = longest_item(warrior)
    if (
        theirs
        and held_off(fight, foe, theirs.weapon, warrior)
        and not (mine and held_off(fight, warrior, mine.weapon, foe))
    ):
        detail = f"{foe.name} can strike only the weapon, or try to close."
        return Link(
            warrior.id, foe.id, Hold.KEEPS_OFF, f"{warrior.name} holds {foe.name} at {distance}", detail
        )
    return None


def _even(warrior: Warrior, foe: Warrior) -> Link:
    label = f"Engaged at {warrior.engaged[foe.id]}"
    return Link(warrior.id, foe.id, Hold.EVEN, label, "Neither weapon is held off or crowded.")


def shelter(fight: Fight, shooter: Warrior, cell: Cell) -> Shelter:
    occupant = fight.occupant(cell)
    if occupant and occupant is not shooter and not occupant.hidden:
        hides = screen(fight, shooter, occupant)
    else:
        occupant, sighting = None, best_sight(fight.board, fight.cells(shooter), [cell])
        hides = screen_for(fight, sighting, fight.setup.content.get(Body, "humanoid"))
    if hides.cover in (Cover.NONE, Cover.FULL):
        return Shelter(hides.cover, "Wholly hidden" if hides.cover else "No cover", hides.locations)
    label = "Only head and arms show" if hides.cover is Cover.HIGH else "Legs and abdomen hidden"
    if occupant and occupant.body.id != "humanoid":
        label = f"Hides {', '.join(map(spoken, hides.locations))}"
    return Shelter(hides.cover, label, hides.locations)


def danger(fight: Fight, warrior: Warrior) -> Danger:
    if not warrior.active:
        return Danger((), ())
    moves: list[Cell] = []
    if warrior.engaged and can_step(fight, warrior):
        moves = list(dict.fromkeys(c for way in _stepping_ways(fight, warrior) for c in way))
    elif not warrior.engaged and not why_rooted(fight, warrior):
        moves = destinations(fight, warrior, move_routes(fight, warrior, move_cells(fight, warrior)))
    return danger_from(fight, warrior, moves, warrior.reach.cells, screens(fight, warrior))


def _stepping_ways(fight: Fight, warrior: Warrior) -> Iterator[tuple[Cell, ...]]:
    return (way.cells for foe in fight.opponents(warrior) for way in attack_ways(fight, warrior, foe))
