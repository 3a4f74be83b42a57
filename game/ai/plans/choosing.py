"""Which plan suits, by the objective, the ground and both sides' weapons. Merits are about a half."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from game.ai.plans.ground import best_ground
from game.ai.plans.plan import Ground, Plan, Stance
from game.ai.plans.posts import objectives_ward, posts
from game.ai.situation import Situation, personality, sentence
from game.core.map.grid import Cell
from game.core.sides import Post
from game.core.tactics import Piece
from game.core.victory.goals import MAJOR, Aim

_PLAIN = 0.5
_LEANING = 0.1
"""Plans this near in merit are chosen between by the seed."""
_FLANKING, _FLANK_A_SHOOTER = 0.42, 0.06
_HOLDING, _GROUND, _REACH, _SHOOTING, _TIME, _OUTPACED = 0.38, 0.35, 0.2, 0.3, 0.35, 0.35
_A_BOW, _ENOUGH_BOWS = 0.16, 0.25
"""A side that shoots as well as the enemy loses nothing by waiting, and meets them as they straggle in."""
_OUTMATCHED, _OVERWHELMING = 0.7, 2.0
"""Our strength as a share of theirs."""
_OUTSHOT = 0.3
_LONGEST_WAIT = 6
_COMING = 3
"""The cells a round by which an enemy must have neared, to be worth waiting for."""
_LONG_SHOT = 2
"""A shooter is a nuisance at so many times its good range."""


def plans(situation: Situation, grace: int = 0) -> list[Plan]:
    """The side's plans, best first. Never empty. The enemy gets rounds of `grace` to start coming on."""
    leaning = situation.vantage.leaning
    weighed = (
        replace(plan, merit=plan.merit + _LEANING * leaning(f"plan/{number}"))
        for number, plan in _candidates(situation, grace)
    )
    return sorted(weighed, key=lambda plan: -plan.merit)


def _candidates(situation: Situation, grace: int) -> Iterator[tuple[int, Plan]]:
    plain = posts(situation, flanking=False)
    yield 0, _advance(situation, plain)
    if not situation.foes or situation.has_surprise:
        return
    flanking = posts(situation, flanking=True)
    if flanking != plain:
        round_about = sorted(each.name for each in situation.side if flanking[each.id] is not plain[each.id])
        merit = _FLANKING + _FLANK_A_SHOOTER * any(foe.measure.range for foe in situation.foes)
        words = f"Pin them with the line, and send {' and '.join(round_about[:2])} round the flank."
        yield 1, replace(_advance(situation, flanking), words=words, merit=merit)
    line = [each for each in situation.side if plain[each.id] in (Post.LINE, Post.GUARD, Post.HOLD)]
    if stand := _stand(situation, plain, line or situation.side, grace):
        yield 2, stand


def _advance(situation: Situation, given: dict[str, Post]) -> Plan:
    goal = next(iter(situation.goals), None)
    stance = Stance.RUSH if _outshot(situation) or situation.has_surprise else Stance.ADVANCE
    if ward := objectives_ward(situation):
        words = f"Stay round {ward.name}, and let nobody through."
    elif goal:
        words = sentence(f"keep together, and {goal.reason}")
    elif not situation.foes:
        words = "Stand over the beaten." if situation.stands_over_the_beaten else "Find the enemy."
    elif not situation.friends:
        words = "Fight it out."
    elif situation.has_surprise:
        words = "Fall on them while they are surprised."
    elif situation.engaged:
        words = "Keep together, and gang up on one foe at a time."
    else:
        words = "Close quickly, for they shoot better." if stance is Stance.RUSH else "Advance together."
    return Plan(stance, words, _PLAIN, given)


def _stand(situation: Situation, given: dict[str, Post], line: Sequence[Piece], grace: int) -> Plan | None:
    """Holding or falling back, unless the side has to attack, or waiting has failed."""
    vantage, goal, odds = situation.vantage, situation.goal, situation.odds
    at_leisure = vantage.time_favours()
    in_possession = goal and goal.aim is Aim.HOLD and (goal.weight < MAJOR or situation.me.cell in goal.cells)
    ward = objectives_ward(situation)
    if ward and any(each.aim is Aim.REACH for each in vantage.goals(ward.id)):
        return None
    if (goal and not (at_leisure and (in_possession or ward))) or _outshot(situation):
        return None
    if at_leisure and odds >= _OVERWHELMING and (situation.engaged or vantage.round > 2):
        return None
    if not goal and odds < _OUTMATCHED and (rally := _rallying_ground(situation)):
        return Plan(
            Stance.FALL_BACK, "Fall back in order, toward the help that is coming.", 1.0, given, rally
        )
    shots = _better_shots(situation, situation.side, situation.foes)
    outshoots = shots > _OUTSHOT / 2
    bows = fmean(bool(each.measure.range) for each in situation.side)
    shoots = outshoots or (shots > -_OUTSHOT / 3 and bows >= _ENOUGH_BOWS)
    outpaced = 2 * sum(map(situation.is_swift, situation.foes)) > len(situation.foes)
    home = goal.cells if goal else _home(situation)
    if not (at_leisure or _worth_waiting(situation, line, home, grace)):
        return None
    ground = best_ground(situation, home, line)
    if _is_turned(situation, ground):
        return None
    longer = _reach(line) - _reach(situation.foes)
    merit = _HOLDING + _GROUND * ground.merit + _REACH * max(-1, min(1, longer))
    merit += max(_SHOOTING * outshoots, _A_BOW * shoots) + _TIME * at_leisure + _OUTPACED * outpaced
    ahead = fmean(situation.from_foes(each.cell) for each in line) + 2 < situation.from_foes(ground.front[0])
    if ahead and ground.merit:
        if odds >= 1 and any(situation.nearest_foe(each.cell) <= each.measure.lunge for each in line):
            return None
        return Plan(Stance.FALL_BACK, f"Fall back in order on {ground.name}.", merit, given, ground)
    how = "with the long weapons in a rank" if longer > 0 else "and shoot" if shoots else "and let them come"
    what = f"{ground.name} round {ward.name}" if ward else ground.name
    return Plan(Stance.HOLD, f"Hold {what}, {how}.", merit, given, ground)


def _reach(pieces: Iterable[Piece]) -> float:
    return fmean([each.measure.reach for each in pieces if not each.measure.range] or [1])


def _better_shots(situation: Situation, shooters: Sequence[Piece], targets: Sequence[Piece]) -> float:
    """By how much the one side outshoots the other, as a share of all its might."""

    def shooting(side: Sequence[Piece], enemies: Sequence[Piece]) -> float:
        return sum(
            each.measure.might
            for each in side
            if each.measure.range
            and any(situation.gap(each.cell, foe) <= _LONG_SHOT * each.measure.range for foe in enemies)
        )

    might = sum(each.measure.might for each in shooters)
    return (shooting(shooters, targets) - shooting(targets, shooters)) / might if might else 0.0


def _outshot(situation: Situation) -> bool:
    share = _better_shots(situation, situation.foes, situation.side)
    return share > _OUTSHOT * (1 + situation.vantage.time_favours())


def _home(situation: Situation) -> tuple[Cell, ...]:
    entrants = situation.vantage.entrants()
    began = (entrants[each.id] for each in situation.side if each.id in entrants)
    return tuple(each.cell for each in began if not each.arrives) or (situation.me.cell,)


def _worth_waiting(situation: Situation, line: Sequence[Piece], home: tuple[Cell, ...], grace: int) -> bool:
    """A side that must win by force waits only in the first rounds, and only while the enemy comes on."""
    vantage, distance = situation.vantage, situation.board.grid.distance
    patient = [each for each in line if personality(each).patience and not situation.is_swift(each)]
    if 2 * len(patient) <= len(line) or vantage.round > _LONGEST_WAIT:
        return False
    entrants = vantage.entrants()
    began = [entrants[foe.id].cell for foe in situation.foes if foe.id in entrants]

    def gap(cells: Iterable[Cell]) -> int:
        return min((distance(cell, home[0]) for cell in cells), default=0)

    come = gap(began) - gap(foe.cell for foe in situation.foes)
    return bool(situation.engaged) or come >= _COMING * (vantage.round - 1 - grace)


def _is_turned(situation: Situation, ground: Ground) -> bool:
    """Whether the fight has come where the ground is no help: anywhere in the open, or away from a gap."""
    fighting = [each for each in situation.side if each.id in situation.engaged]
    if not ground.merit:
        return bool(fighting)
    return any(min(situation.gap(cell, each) for cell in ground.front) > 2 for each in fighting)


def _rallying_ground(situation: Situation) -> Ground | None:
    """Where the next of the side's reinforcements will come in."""
    vantage = situation.vantage
    if not vantage.expects_help() or vantage.time_presses() or objectives_ward(situation):
        return None
    due = [each for each in vantage.entrants().values() if each.arrives > vantage.round and not each.on_alarm]
    if not due:
        return None
    cell = min(due, key=lambda each: each.arrives).cell
    return Ground("the way in", tuple(filter(situation.board.fits, situation.board.grid.within(cell, 2))))
