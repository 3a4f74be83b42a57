"""Turning invisible, and searching for those who have and for their traps."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option
from game.core.rng import Rng
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythcraft.content import Attribute, Condition
from game.rules.mythcraft.play.action_points import at_price, pay
from game.rules.mythcraft.play.d20 import check, d20_roll
from game.rules.mythcraft.play.movement import pace
from game.rules.mythcraft.play.reach import sees_within
from game.rules.mythcraft.play.traps import foe_traps
from game.rules.mythcraft.state import Battle, Fighter, Trap

SEARCH_APC = 1
SEARCH_DC = 13
SEARCH_RADIUS = 6


def vanish(battle: Battle, fighter: Fighter) -> None:
    detail = "Unseen until it attacks, is hurt, is walked into or is found by a Search"
    battle.tell(Kind.EFFECT, f"{fighter.name} vanishes", detail, fighter, callout="Vanishes")
    for each in battle.with_partner(fighter):
        each.hidden, each.last_seen = True, fighter.cell


def lurkers(battle: Battle, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in battle.foes(fighter) if foe.hidden]


def unfound_traps(battle: Battle, fighter: Fighter) -> list[Trap]:
    return [trap for trap in foe_traps(battle, fighter) if not trap.found]


def clues(battle: Battle, fighter: Fighter) -> list[Cell]:
    """Where its side saw a foe vanish or set a trap, and has yet to find it."""
    seen = [foe.last_seen for foe in lurkers(battle, fighter)]
    return [cell for cell in (*seen, *(trap.near for trap in unfound_traps(battle, fighter))) if cell]


def _offer_search(battle: Battle, fighter: Fighter) -> Offer:
    """Always on offer, for otherwise the offer would tell that something is hidden."""
    if fighter.has(Condition.BLINDED):
        return f"{fighter.name} is Blinded."
    chance = d20_roll(fighter, Attribute.AWR).chance(SEARCH_DC)
    found = f"Unseen foes and traps within {SEARCH_RADIUS} cells"
    hint = f"Awareness against difficulty {SEARCH_DC} ({chance:.0%}) finds {found}."
    return at_price(fighter, SEARCH_APC, Option("search", "Search", Intent.SUPPORT, hint=hint))


def _search(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    in_view = partial(sees_within, battle, fighter, SEARCH_RADIUS)
    pay(fighter, option)
    fighter.used_this_turn.append(SEARCH.verb.id)
    if not (yield from check(battle, fighter, Attribute.AWR, SEARCH_DC, "searches")):
        return
    foes = [foe for foe in lurkers(battle, fighter) if in_view(battle.cells(foe))]
    traps = [trap for trap in unfound_traps(battle, fighter) if in_view((trap.cell,))]
    for foe in foes:
        battle.reveal(foe, f"{fighter.public_name} spots it")
    for trap in traps:
        battle.traps[battle.traps.index(trap)] = replace(trap, found=True)
        text = f"{fighter.name} finds a {trap.kind.name.lower()}"
        battle.tell(Kind.REVEAL, text, actor=fighter, cells=(trap.cell,), callout="Trap found")
    if not foes and not traps:
        battle.tell(Kind.NOTE, f"Nothing is hidden near {fighter.name}", actor=fighter)


def guess_vanished(battle: Battle, side: str, guesses: Rng) -> None:
    """Put each foe that the side saw vanish within a move of where it did."""
    board = battle.board
    for fighter in battle.fighters.values():
        if fighter.last_seen and fighter.holds_ground and not battle.visible(fighter, side):
            places = [
                cell
                for cell in (fighter.last_seen, *board.grid.within(fighter.last_seen, pace(fighter)))
                if board.fits(cell, fighter.size)
                and all(battle.occupant(part) in (None, fighter) for part in battle.cells(fighter, cell))
            ]
            battle.place(fighter, guesses.choice(places or [fighter.cell]))


SEARCH = Action(
    Verb("search", "Search", "magnify", "Look for Unseen foes and hidden traps."), _offer_search, _search
)
