"""Reach, engagement and cover for the map, asked of the same functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.core.map.grid import Cell
from game.core.map.sight import best_sight, field_of_view
from game.core.map.terrain import Cover
from game.core.ruleset import Overlays
from game.rules.common.movement import destinations
from game.rules.common.zones import danger_from
from game.rules.mythras.content.bodies import Body, spoken
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.display.omens import omens
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.cover import cover_for, cover_from
from game.rules.mythras.play.engagement import blocking_cells, crowding, held_off
from game.rules.mythras.play.melee import Aim
from game.rules.mythras.play.movement import can_step, move_cells, move_routes, threat_cells, why_rooted
from game.rules.mythras.play.ranged import ready_to_throw
from game.rules.mythras.play.targets import attack_ways, known_targets, shooting_ways, striking_items
from game.rules.mythras.play.weapons import held, longest_item
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item

LEGEND = Legend(
    reach="Weapons threaten 1 cell or level; Long and Very Long ones 2, past friends but not foes.",
    engagement=(
        "Foes are engaged while either threatens the other. "
        "Two steps of reach hold a weapon off, or crowd it."
    ),
    cover="An obstacle next to the target hides its legs and abdomen, or if high, all but head and arms.",
    holds=tuple(Hold),
)


def reach(battle: Battle, fighter: Fighter, *, ranges: bool = True) -> Iterator[Zone]:
    if not fighter.active:
        return
    offers = (
        way for target in known_targets(battle, fighter) for way in attack_ways(battle, fighter, target)
    )
    ways = [way for way in offers if way.aim is Aim.BODY]

    def targets_of(item: Item) -> tuple[str, ...]:
        return tuple(way.target.id for way in ways if way.item is item)

    items = sorted(striking_items(battle, fighter), key=lambda item: (-item.weapon.reach, item.weapon.shield))
    shown: list[tuple[int, set[str]]] = []
    if (longest := longest_item(fighter)) and longest not in items:
        # A lance strikes no ordinary blow, and yet it is what engages foes and holds them off.
        use = ", in a charge" * (Quality.MOUNT in longest.weapon.traits)
        shown.append((longest.weapon.reach.cells, set()))
        yield Zone(f"{longest.weapon.name} · {longest.weapon.reach}{use}", threat_cells(battle, fighter), ())
    for item in items:
        weapon, targets = item.weapon, targets_of(item)
        # A shorter weapon earns a zone of its own only where it tells the player something new.
        known = any(cells == weapon.reach.cells and struck.issuperset(targets) for cells, struck in shown)
        if not (shown or only_shoots(fighter)) or (targets and not known):
            shown.append((weapon.reach.cells, set(targets)))
            yield Zone(
                f"{weapon.name} · {weapon.reach}", threat_cells(battle, fighter, weapon.reach), targets
            )
    for item in held(fighter):
        thrown = Quality.THROWAWAY in item.weapon.traits and ready_to_throw(fighter, item)
        if item.weapon.missile and (thrown or item.weapon.shoots):
            _, effective, long = item.weapon.missile.range
            cells = battle.board.remember(field_of_view, fighter.cell, long) if ranges else ()
            targets = _throwing_targets(battle, fighter, item) if thrown else targets_of(item)
            yield Zone(f"{item.weapon.name} · {'thrown ' * thrown}{effective} m", cells, targets, ranged=True)


def only_shoots(fighter: Fighter) -> bool:
    """Whether it holds a bow or the like, and has nothing longer than a fist besides."""
    return fighter.reach is Reach.TOUCH and any(item.weapon.shoots for item in held(fighter))


def _throwing_targets(battle: Battle, fighter: Fighter, item: Item) -> tuple[str, ...]:
    foes = () if why_no_offence(battle, fighter) else known_targets(battle, fighter)
    return tuple(foe.id for foe in foes if shooting_ways(battle, fighter, foe, [item]))


def links(battle: Battle) -> Iterator[Link]:
    for fighter in battle.fighters.values():
        for foe in battle.opponents(fighter):
            if fighter.id < foe.id:
                yield (
                    _advantage(battle, fighter, foe)
                    or _advantage(battle, foe, fighter)
                    or _even(fighter, foe)
                )


def _advantage(battle: Battle, fighter: Fighter, foe: Fighter) -> Link | None:
    theirs, distance = longest_item(foe), fighter.engaged[foe.id]
    if theirs and crowding(battle, foe, theirs.weapon, fighter):
        detail = f"{foe.name}’s {theirs.name} cannot parry, and does only 1d3+1."
        label = f"{fighter.name} is inside {foe.name}’s {theirs.name}"
        return Link(fighter.id, foe.id, Hold.INSIDE, label, detail)
    mine = longest_item(fighter)
    if (
        theirs
        and held_off(battle, foe, theirs.weapon, fighter)
        and not (mine and held_off(battle, fighter, mine.weapon, foe))
    ):
        label, detail = f"{foe.name} is held off", f"{foe.name} can strike only the weapon, or try to close."
        if mine and battle.gap(fighter, foe) == 1:
            label += f": near, but not past the {mine.name}"
            detail += f" Standing next to {fighter.name} does not change the range, which is {distance}."
        return Link(fighter.id, foe.id, Hold.KEEPS_OFF, label, detail)
    return None


def _even(fighter: Fighter, foe: Fighter) -> Link:
    label = f"Evenly engaged at {fighter.engaged[foe.id]} range"
    return Link(fighter.id, foe.id, Hold.EVEN, label, "Neither weapon is held off or crowded.")


def shelter(battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
    occupant = battle.occupant(cell)
    if occupant and occupant is not shooter and not occupant.hidden:
        hides = cover_from(battle, shooter, occupant)
    else:
        occupant, sighting = None, best_sight(battle.board, battle.cells(shooter), [cell])
        hides = cover_for(battle, sighting, battle.setup.content.get(Body, "humanoid"))
    if hides.cover in (Cover.NONE, Cover.FULL):
        return Shelter(hides.cover, "Wholly hidden" if hides.cover else "No cover", hides.locations)
    label = "Only head and arms show" if hides.cover is Cover.HIGH else "Legs and abdomen hidden"
    if occupant and occupant.body.id != "humanoid":
        label = f"Hides {', '.join(map(spoken, hides.locations))}"
    return Shelter(hides.cover, label, hides.locations)


def danger(battle: Battle, fighter: Fighter) -> Danger:
    if not fighter.active:
        return Danger((), ())
    moves: list[Cell] = []
    if fighter.engaged and can_step(battle, fighter):
        moves = list(dict.fromkeys(c for way in _stepping_ways(battle, fighter) for c in way))
    elif not fighter.engaged and not why_rooted(battle, fighter):
        moves = destinations(battle, fighter, move_routes(battle, fighter, move_cells(battle, fighter)))
    return danger_from(battle, fighter, moves, fighter.reach.cells, blocking_cells(battle, fighter))


def _stepping_ways(battle: Battle, fighter: Fighter) -> Iterator[tuple[Cell, ...]]:
    return (way.cells for foe in battle.opponents(fighter) for way in attack_ways(battle, fighter, foe))


OVERLAYS = Overlays(legend=LEGEND, reach=reach, links=links, shelter=shelter, danger=danger, omens=omens)
