"""Computer players. They know no system: they go by each option's intent, its forecast and a side's view."""

from game.ai.master import master
from game.ai.recruit import recruit
from game.ai.veteran import Hint, hint, veteran
from game.core.content import unknown
from game.core.fighter import Fighter
from game.core.questions import Habit, Option
from game.core.rng import Rng
from game.match.runner import Player, Runner
from game.match.standing_orders import Order
from game.match.vantage import Vantage

__all__ = ["DEFAULT_OPPONENT", "HUMAN", "PLAYERS", "SEATS", "Hint", "habit_of", "hint", "players_for"]

HUMAN = "human"


def at_random(vantage: Vantage, rng: Rng) -> Option:
    return rng.choice(vantage.question.options)


PLAYERS: dict[str, Player] = {"random": at_random, "recruit": recruit, "veteran": veteran, "master": master}
SEATS = (HUMAN, *PLAYERS)
DEFAULT_OPPONENT = "veteran"


def players_for(seats: dict[str, str]) -> dict[str, Player]:
    """The computer's players among these seats, by side."""
    for seat in seats.values():
        if seat not in SEATS:
            raise ValueError(unknown("seat", seat, list(SEATS)))
    return {side: PLAYERS[seat] for side, seat in seats.items() if seat != HUMAN}


def habit_of(runner: Runner, fighter: Fighter, kind: str) -> Habit:
    """How this kind of reaction will be answered. A person is expected to take the veteran's advice."""
    if player := runner.players.get(fighter.side):
        return Habit.APPRAISED if player in (veteran, master) else Habit.SUGGESTED
    return Habit.NEVER if runner.orders.get(fighter.id, {}).get(kind) is Order.NEVER else Habit.APPRAISED
