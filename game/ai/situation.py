"""What one fighter is about: its character, its goal, and whom it would most like to bring down."""

from __future__ import annotations

from functools import cached_property
from math import inf

from game.ai.personalities import Counter, Personality, Prey, personality_of
from game.ai.priorities import priorities
from game.ai.survey import Survey
from game.core.map.grid import Cell
from game.core.questions import Intent, Option
from game.core.tactics import Piece
from game.core.victory.goals import MAJOR, URGENT, Aim, Goal
from game.match.vantage import Vantage

SHAKING_LOSSES = 1 / 3
_GANGING_UP = 0.1
"""What each friend already upon a foe adds to its appeal."""
_SUMMONER_FIXATION = 0.5
_LONGEST_DETOUR, _DETOUR_FOR_AN_OBJECTIVE = 20, 7
_SCREENING = 0.6
_MIGHT_IN_A_VOLLEY = 0.2
"""Until the sides meet, a foe's might counts for little to a shooter, who would else always pick the same."""
_LEANING, _LEANING_IN_A_VOLLEY = 0.1, 0.45
"""How far a side's leaning raises or lowers a foe's appeal."""

_WHY = {
    Prey.HANDIEST: "",
    Prey.FRAILEST: "{} is the easiest kill.",
    Prey.MENACE: "{} is nearest to a friend who needs shielding.",
    Prey.SHARED: "The whole pack is after {}.",
    Prey.DEADLIEST: "{} is the one they count on for damage.",
    Prey.BIGGEST: "{} is the biggest threat.",
    Prey.SHOOTER: "They rely on shooting, so stop {}.",
}


def personality(piece: Piece) -> Personality:
    return personality_of(piece.profile.role, piece.profile.temperament)


class Situation(Survey):
    def __init__(self, vantage: Vantage, pieces: dict[str, Piece], fighter: str) -> None:
        super().__init__(vantage, pieces, fighter)
        self.personality = personality_of(self.me.profile.role, self.me.profile.temperament, self._counter())
        goals = vantage.goals(fighter)
        self.goals = priorities(self, goals)
        self.goal: Goal | None = min(self.goals, key=self._precedence, default=None)
        self.spared = {goal.fighter for goal in goals if goal.aim is Aim.SPARE and goal.fighter}
        self.doomed = {cell for goal in goals if goal.aim is Aim.AVOID for cell in goal.cells}
        self.claimed = vantage.claimed()
        self.moves: list[Option] = [
            option
            for option in self.question.options
            if option.cell
            and option.intent in (Intent.MOVE, Intent.RETREAT)
            and option.cell not in self.claimed
        ]

    def _precedence(self, goal: Goal) -> tuple[float, ...]:
        """Of several foes who are wanted alike, it goes for the handiest."""
        hunting = goal.aim is Aim.ATTACK and self.goals[0].aim is Aim.ATTACK
        wanted = self.pieces.get(goal.fighter or "") if hunting else None
        return -goal.weight, *(self._distaste(wanted) if wanted else (inf,))

    def _counter(self) -> Counter | None:
        """It goes by the foes who still stand, and so changes as they fall."""
        if not personality(self.me).adapts:
            return None
        shooting = sum(foe.measure.might for foe in self.foes if foe.measure.range)
        if 2 * shooting > sum(foe.measure.might for foe in self.foes):
            return Counter.RUSH
        return Counter.STAND_OFF if self.me.measure.range else None

    def harmful(self, cell: Cell) -> bool:
        return any(c in self.doomed or self.board[c].hazard for c in self.board.footprint(cell, self.size))

    @cached_property
    def presses_on(self) -> bool:
        """Whether it has somewhere to be that is worth halting in harm's way for."""
        return self.goal is not None and self.goal.aim is Aim.REACH and self.goal.weight >= MAJOR

    def may_halt(self, cell: Cell) -> bool:
        return cell not in self.claimed and (self.presses_on or not self.harmful(cell))

    def harmful_way(self, move: Option) -> bool:
        terrain = self.board.terrain
        return move.cell in self.doomed or any(terrain[cell].hazard for cell in move.path)

    @cached_property
    def keeps_back(self) -> int:
        """The cells that it wants between itself and the enemy, while others hold the line."""
        line = sum(not personality(friend).keeps_back for friend in self.friends)
        if self.goal and self.goal.aim is Aim.PROTECT and self.goal.fighter == self.me.id:
            return max(foe.measure.lunge for foe in self.foes) + 1 if self.foes and line else 0
        failing = line == 0 or (line == 1 and self.vantage.losses() >= SHAKING_LOSSES)
        return 0 if failing else self.personality.keeps_back

    @cached_property
    def _marked(self) -> Piece | None:
        """The foe whom the objective points at, or who is nearest to the one that it says to protect."""
        subject = self.pieces.get(self.goal.fighter or "") if self.goal else None
        if subject is None or subject is self.me or not self.foes:
            return None
        return min(self.foes, key=lambda foe: self.gap(subject.cell, foe)) if subject.friendly else subject

    @cached_property
    def _summoner(self) -> Piece | None:
        """Its minions never stop coming, so whoever has no prey of its own goes for it."""
        if self.personality.prey is not Prey.HANDIEST or self.goal:
            return None
        summoners = (foe for foe in self.foes if foe.profile.role == "summoner" and foe.id not in self.spared)
        return min(summoners, key=self._distaste, default=None)

    @cached_property
    def fixation(self) -> float:
        if self._marked and self.goal:
            return min(0.9, max(0.2, 0.5 * self.goal.weight - 0.2))
        return _SUMMONER_FIXATION if self._summoner else self.personality.fixation

    @property
    def longest_detour(self) -> float:
        """The cells that it goes out of its way for its quarry: few for an objective, which can wait."""
        patient = self._marked and self.goal and self.goal.weight < URGENT
        return self.fixation * (_DETOUR_FOR_AN_OBJECTIVE if patient else _LONGEST_DETOUR)

    @cached_property
    def quarry(self) -> Piece | None:
        fair_game = [foe for foe in self.foes if foe.id not in self.spared]
        return self._marked or self._summoner or min(fair_game or self.foes, key=self._distaste, default=None)

    @property
    def motive(self) -> str:
        """Why this quarry; empty if it is merely the handiest."""
        if self._marked and self.goal:
            return sentence(self.goal.reason)
        if self._summoner:
            return f"{self._summoner.name} will summon more until stopped."
        return _WHY[self.personality.prey].format(self.quarry.name) if self.quarry else ""

    def _distaste(self, foe: Piece) -> tuple[float, ...]:
        measure, gap = foe.measure, self.gap(self.me.cell, foe)
        match self.personality.prey:
            case Prey.FRAILEST:
                return measure.toughness * measure.fitness, gap
            case Prey.MENACE:
                ward = min(
                    self.friends or [self.me], key=lambda each: each.measure.toughness * each.measure.fitness
                )
                return self.gap(ward.cell, foe), gap
            case Prey.SHARED:
                pack = [self.me, *(each for each in self.friends if personality(each).prey is Prey.SHARED)]
                return (1 + measure.fitness) * sum(self.gap(each.cell, foe) for each in pack), 0
            case Prey.DEADLIEST:
                return (0, gap) if measure.striker else (1, -measure.might, gap)
            case Prey.SHOOTER:
                return not measure.range, gap
            case Prey.BIGGEST:
                return -measure.might * measure.toughness, gap
        return gap - self._company(foe), gap

    def _company(self, foe: Piece) -> int:
        """How many friends are upon this foe."""
        return sum(self.gap(friend.cell, foe) <= friend.measure.reach for friend in self.friends)

    def _menaces_a_shooter(self, foe: Piece) -> bool:
        shooters = (friend for friend in self.friends if friend.measure.range)
        return not foe.measure.range and any(
            self.gap(each.cell, foe) <= foe.measure.reach + 1 for each in shooters
        )

    @property
    def pushes_past(self) -> bool:
        """Whether it leaves a foe who is upon it, to get at its quarry."""
        return self.quarry is not None and self._is_vital(self.quarry)

    def _is_vital(self, foe: Piece) -> bool:
        """Whether it matters as much as the mightiest foe, whatever its own blows come to."""
        return foe is self._summoner or (foe.measure.striker and self.personality.prey is Prey.DEADLIEST)

    @cached_property
    def appeal(self) -> dict[str, float]:
        """What putting each foe out is worth, where the average foe is 1."""
        mean = sum(foe.measure.might for foe in self.foes) / max(1, len(self.foes))
        most = max((foe.measure.might for foe in self.foes), default=0)
        volley = self.me.measure.range and not self.engaged
        weight, leaning = (_MIGHT_IN_A_VOLLEY, _LEANING_IN_A_VOLLEY) if volley else (1, _LEANING)
        return {
            foe.id: (max(foe.measure.might, most if self._is_vital(foe) else 0) / mean) ** weight
            * (1 + _GANGING_UP * self._company(foe) + leaning * self.vantage.leaning(foe.id))
            * (1 + _SCREENING * self._menaces_a_shooter(foe))
            for foe in self.foes
        }

    @cached_property
    def wanted(self) -> set[str]:
        """Its quarry, and any other foe whom the objective wants as much."""
        goal = self.goal
        alike = (
            each for each in self.goals if goal and each.aim is Aim.ATTACK and each.weight == goal.weight
        )
        return {*(each.fighter or "" for each in alike), *([self.quarry.id] if self.quarry else [])}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}." if text else ""
