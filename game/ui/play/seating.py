"""What follows from who sits at the screen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from game.ai import HUMAN
from game.api import Match
from game.core.battle import Battle
from game.core.deployment import DEPLOY
from game.core.fighter import Fighter
from game.core.questions import Question
from game.core.setup import Deployment, Setup
from game.match.audience import Audience
from game.match.real_dice import DiceMode, RealDice


def is_hotseat(setup: Setup, seats: Mapping[str, str]) -> bool:
    """Whether people play against each other."""
    return len({setup.camps[side] for side, seat in seats.items() if seat == HUMAN}) > 1


def earns_a_win(match: Match) -> bool:
    """Whether people have beaten the computer, with no referee's help."""
    people_won = any(match.seats[side] == HUMAN for side in match.winners)
    return people_won and not (match.overruled or is_hotseat(match.setup, match.seats))


def deployment_for(setup: Setup, seats: Mapping[str, str], in_secret: bool) -> Deployment:
    return Deployment.SECRET if in_secret and is_hotseat(setup, seats) else Deployment.IN_TURN


def players_side(match: Match) -> str:
    """That of the people at the table, as against their referee's."""
    people = (side for side in match.sides if match.seats[side] == HUMAN)
    chosen = match.players_view.side
    return chosen if chosen and chosen in match.sides else next(people, match.sides[0])


def hides_numbers(match: Match) -> bool:
    """Whether the first window shows foes without theirs. Rivals and referees always see them."""
    return match.players_view.hides_numbers and not (is_hotseat(match.setup, match.seats) or match.refereed)


def table_audience(match: Match) -> Audience:
    """Who looks at the second window. Rivals share it, so it then keeps everyone's secrets."""
    rivals = is_hotseat(match.setup, match.seats) and not match.refereed
    return Audience(None if rivals else players_side(match), numbers=False)


def dice_for(match: Match, mode: DiceMode) -> RealDice:
    """The players' dice are not those of a referee's monsters, even if they are played by hand."""
    camp = match.setup.camps[players_side(match)]
    return RealDice.of(mode, camp if match.refereed else match.sides)


def follows_another(match: Match, side: str | None) -> bool:
    """Whether the last answer by hand was another side's."""
    last = next((a.side for a in reversed(match.history) if a.by_hand and a.side), side)
    return side is not None and last != side


def hidden_of(battle: Battle[Any], side: str) -> list[Fighter]:
    """Those of this side and its allies."""
    camp = battle.setup.camps[side]
    return [each for each in battle.fighters.values() if each.hidden and each.on_board and each.side in camp]


def is_private(battle: Battle[Any], question: Question) -> bool:
    """Whether a rival who watched it being answered would learn a secret."""
    if not (question.options and question.side):
        return False
    hidden = hidden_of(battle, question.side)
    if question.secret or not hidden or DEPLOY.matches(question):
        return question.secret or bool(hidden)
    named = {question.fighter, *(option.target for option in question.options)}
    places = {option.cell for option in question.options}
    # Nobody can stop where a hidden friend stands, and the gap among the places on offer would show it.
    beside = (near for f in hidden for cell in battle.cells(f) for near in battle.board.grid.within(cell, 1))
    return any(each.id in named for each in hidden) or not places.isdisjoint(beside)
