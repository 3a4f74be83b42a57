"""Traps, which only their own side sees until someone finds or springs them."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Decision, Flow, Intent, Role
from game.core.rng import Rng
from game.rules.common.movement import cell_options
from game.rules.common.zones import cells_in_reach
from game.rules.mythcraft.content import Ability
from game.rules.mythcraft.play.attack import strike_unaimed
from game.rules.mythcraft.state import Battle, Fighter, Trap

TRAP_SITE = Decision[None]("trap", Role.FOLLOW_UP, secret=True)


def knows(battle: Battle, side: str | None, trap: Trap) -> bool:
    return trap.found or battle.setup.confides(trap.side, side)


def foe_traps(battle: Battle, fighter: Fighter) -> list[Trap]:
    return [trap for trap in battle.traps if fighter.side not in battle.setup.camps[trap.side]]


def known_foe_traps(battle: Battle, fighter: Fighter) -> list[Cell]:
    return [trap.cell for trap in foe_traps(battle, fighter) if trap.found]


def trap_sites(battle: Battle, setter: Fighter, ability: Ability) -> list[Cell]:
    taken = {trap.cell for trap in battle.traps if knows(battle, setter.side, trap)}
    for other in battle.fighters.values():
        if other.holds_ground and battle.visible(other, setter.side):
            taken.update(battle.cells(other))
    return [cell for cell in cells_in_reach(battle, setter, ability.reach) if cell not in taken]


def set_trap(battle: Battle, setter: Fighter, ability: Ability) -> Flow[None]:
    options = cell_options(battle, setter, "trap", trap_sites(battle, setter, ability), intent=Intent.HINDER)
    for option in options:
        option.hint = "The first foe to enter this cell springs it."
    prompt = f"Set the {ability.name.lower()} where?"
    cell = (yield from TRAP_SITE.ask(setter, prompt, options)).cell
    assert cell
    battle.traps.append(Trap(ability, setter.side, cell, None if setter.hidden else setter.cell))
    detail = f"Somewhere within {ability.reach} cells; only its own side knows where"
    battle.tell(
        Kind.EFFECT, f"{setter.name} sets a {ability.name.lower()}", detail, setter, callout="Sets a trap"
    )


def spring_traps(battle: Battle, victim: Fighter) -> Flow[None]:
    for trap in foe_traps(battle, victim):
        if victim.fighting and trap.cell in battle.cells(victim):
            battle.traps.remove(trap)
            battle.reveal(victim, "It blunders into a trap")
            text = f"{victim.name} springs a {trap.kind.name.lower()}"
            battle.tell(Kind.REVEAL, text, actor=victim, cells=(trap.cell,), callout="Trap!")
            yield from strike_unaimed(battle, trap.kind, victim)


def guess_traps(battle: Battle, side: str, guesses: Rng) -> None:
    """Move each trap that the side has not found to somewhere that it might be."""
    board = battle.board
    for index, trap in enumerate(battle.traps):
        if not knows(battle, side, trap):
            around = board.grid.within(trap.near, trap.kind.reach) if trap.near else board.terrain
            sites = [cell for cell in around if board.fits(cell) and not battle.occupant(cell)]
            battle.traps[index] = replace(trap, cell=guesses.choice(sites or [trap.cell]))
