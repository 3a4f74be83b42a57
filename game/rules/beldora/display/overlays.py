"""Threat ranges, engagement and cover, for the map."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.overlays import Danger, Hold, Legend, Link, Omen, Shelter, Zone
from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.ruleset import Overlays
from game.core.storage import clone
from game.rules.beldora.play.attack_actions import charges
from game.rules.beldora.play.reach import COVER, aims_at, cover_from, in_reach, reach_with, threatens
from game.rules.beldora.play.turns import suppose_turn
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.movement import destinations, routes
from game.rules.common.wording import counted
from game.rules.common.zones import cells_in_reach, danger_from, hostile_pairs

LEGEND = Legend(
    reach="Threat range: 1 tile or level, more for polearms and big foes. A bow threatens only its mark.",
    engagement="Leaving a threat range, or healing or casting inside one, lets the foe attack or manoeuvre.",
    cover="Partial cover gives +2 AC and disadvantage 1; near total, +5 and 2; total stops every attack.",
)


def reach(battle: Battle, fighter: Fighter, *, ranges: bool = True) -> Iterator[Zone]:
    """The weapon in hand, and any other that reaches farther."""
    weapons = [fighter.wielded.weapon, *(each.weapon for each in fighter.usable)]
    weapons += [spell.bolt for spell in fighter.profile.spells if spell.bolt]
    farthest = 0
    for weapon in weapons:
        tiles = reach_with(fighter, weapon)
        if tiles > farthest:
            farthest = tiles
            targets = (foe.id for foe in battle.opponents(fighter) if in_reach(battle, fighter, foe, tiles))
            cells = cells_in_reach(battle, fighter, tiles) if ranges or not weapon.ranged else ()
            yield Zone(f"{weapon.name}: {counted(tiles, 'tile')}", cells, tuple(targets), weapon.ranged)


def links(battle: Battle) -> Iterator[Link]:
    for one, other in hostile_pairs(battle, (each for each in battle.fighters.values() if each.holds_ground)):
        if threatens(battle, one, other) and threatens(battle, other, one):
            yield Link(
                one.id, other.id, Hold.EVEN, "Each threatens the other", "Whoever leaves may be attacked."
            )
            continue
        for first, second in ((one, other), (other, one)):
            if threatens(battle, first, second):
                detail = f"{second.name} does not threaten {first.name}, and may be attacked for leaving."
                yield Link(
                    first.id, second.id, Hold.KEEPS_OFF, f"{second.name} cannot strike {first.name}", detail
                )


def shelter(battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
    occupant = battle.occupant(cell)
    seen = occupant if occupant and battle.visible(occupant, shooter.side) else None
    cover = cover_from(battle, shooter, battle.cells(seen) if seen else (cell,), bool(seen and seen.crouched))
    label = COVER[cover].name.capitalize()
    if cover in (Cover.LOW, Cover.HIGH):
        label += f": +{COVER[cover].ac} AC, disadvantage {COVER[cover].disadvantage}"
    return Shelter(cover, label)


def danger(battle: Battle, fighter: Fighter) -> Danger:
    tiles = fighter.movement if battle.acts(fighter) else battle.mount_or_self(fighter).speed
    reached = routes(battle, fighter, tiles, flying=fighter.flying)
    longest = max(reach_with(fighter, each.weapon) for each in fighter.usable if not each.weapon.ranged)
    return danger_from(battle, fighter, destinations(battle, fighter, reached), longest)


def omens(battle: Battle, fighter: Fighter) -> Iterator[Omen]:
    """An aim, and the charge at the nearest foe of one who is in motion."""
    mark = battle.fighters.get(fighter.aiming_at or "")
    if mark and mark.fighting and aims_at(battle, fighter, mark):
        yield Omen(fighter.id, f"shoot {mark.name} for moving", mark.id)
    if battle.motion(fighter) and not (fighter.carrying or fighter.broken):
        later = clone(battle)
        suppose_turn(later, runner := later.fighters[fighter.id])
        if not isinstance(offer := charges(later, runner), str):
            run = min((option.payload for option in offer), key=lambda run: run.reached.costs[run.cell])
            yield Omen(fighter.id, f"charge {run.target.name}", run.target.id, run.reached.path(run.cell))


OVERLAYS = Overlays(legend=LEGEND, reach=reach, links=links, shelter=shelter, danger=danger, omens=omens)
