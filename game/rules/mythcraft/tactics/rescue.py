"""When a dying friend is worth a hero's points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.questions import Option
from game.core.tactics import Appraisal
from game.rules.common.wording import counted
from game.rules.mythcraft.play.action_points import allowance, price_of
from game.rules.mythcraft.play.damage import FATAL_DEATH_POINTS, STABILISE, STABILISE_APC, dying_allies
from game.rules.mythcraft.state import Battle, Fighter

_SPARE_POINTS = 0.04
"""What is left at the end of a turn outbids a walk or a wait, but no blow."""
_A_LIFE = 0.7
_LAST_TURNS = 3
"""With so few turns left to live, a friend comes before a blow."""
_ON_THE_WAY = 0.9
_SURE_ODDS = 2
"""With so many times the foes' numbers and hit points, a side can spare one to tend the fallen."""


def rescues(
    battle: Battle, fighter: Fighter, others: Sequence[Option], moves: Sequence[Option]
) -> Iterator[Appraisal]:
    """Stabilise with points that buy no blow; and in place of one, once time is short or the fight is won."""
    dying = [] if fighter.monster else dying_allies(battle, fighter)
    if not dying:
        return
    ours, theirs = [fighter, *battle.friends(fighter)], battle.known_foes(fighter)
    outnumbers = len(ours) >= _SURE_ODDS * len(theirs)
    winning = outnumbers and sum(f.hp for f in ours) >= _SURE_ODDS * sum(f.hp for f in theirs)
    spare = _SPARE_POINTS if fighter.points < allowance(fighter) else 0.0
    worth = {ally.id: _A_LIFE if winning or _turns_to_live(ally) <= _LAST_TURNS else spare for ally in dying}
    for option in STABILISE.among(others):
        ally = battle.fighters[str(option.target)]
        yield Appraisal(option, worth[ally.id], _why(ally))
    for ally in dying:
        if battle.gap(fighter, ally) <= 1:
            continue
        left = fighter.points - price_of(fighter, STABILISE_APC).amount
        for move in moves:
            if move.price.amount <= left and not move.risky and battle.gap(fighter, ally, move.cell) <= 1:
                yield Appraisal(move, _ON_THE_WAY * worth[ally.id], _why(ally))


def _turns_to_live(ally: Fighter) -> int:
    return FATAL_DEATH_POINTS - ally.death_points


def _why(ally: Fighter) -> str:
    return f"{ally.name} dies in {counted(_turns_to_live(ally), 'turn')} unless stabilised."
