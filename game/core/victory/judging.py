"""All the sides' objectives together: who has won, and what each fighter can and should do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.objectives import BaseObjective, Defeat, Escort, Outcome, Progress
from game.core.reinforcements import uncalled
from game.core.timed_events import threatened
from game.core.victory.base import Act, Deed, ObjectiveRules, Verdict, in_camp
from game.core.victory.bonus import bonus_deeds, bonus_progress
from game.core.victory.foes import AssassinateRules, DefeatRules, KidnapRules
from game.core.victory.goals import MAJOR, Aim, Goal
from game.core.victory.ground import ContestRules, SurviveRules
from game.core.victory.journeys import CutSupplyRules, EscapeRules, EscortRules
from game.core.victory.objects import DestroyRules, StealRules

Camp = tuple[str, ...]

_RULES: dict[str, type[ObjectiveRules[Any]]] = {
    "assassinate": AssassinateRules,
    "conquer": ContestRules,
    "cut-supply": CutSupplyRules,
    "defeat": DefeatRules,
    "defend": ContestRules,
    "destroy": DestroyRules,
    "escape": EscapeRules,
    "escort": EscortRules,
    "kidnap": KidnapRules,
    "steal": StealRules,
    "survive": SurviveRules,
}


def judge(battle: Battle[Any]) -> Outcome | None:
    """How the battle ends, if it ends here.

    Allies win together when any of their objectives is won, and are out of the running when any is lost or
    none of them is left fighting. The last camp in the running wins.
    """
    camps = battle.setup.camps
    verdicts = [(camps[side], rules.verdict(battle, side)) for side, rules in _objectives(battle)]
    lost = _reasons(verdicts, won=False)
    won = {camp: reason for camp, reason in _reasons(verdicts, won=True).items() if camp not in lost}
    if won:
        return Outcome(next(iter(won)) if len(won) == 1 else (), "; ".join(won.values()))
    standing = _standing(battle)
    running = standing - lost.keys()
    if len(running) > 1:
        return None
    # A camp may foil its enemy with its last fighter, as when the last carrier gets through.
    if not running and lost and len(unbeaten := set(camps.values()) - lost.keys()) == 1:
        running = unbeaten
    otherwise = "The losers have nobody left fighting" if standing else "Nobody is left fighting"
    return Outcome(running.pop() if running else (), "; ".join(dict.fromkeys(lost.values())) or otherwise)


def concession(battle: Battle[Any], side: str) -> Outcome:
    """It loses together with its allies, to whoever else is still in contention."""
    camps = battle.setup.camps
    others = [each for each in camps if each not in camps[side]]
    standing = _standing(battle)
    winners = [each for each in others if camps[each] in standing] or others
    return Outcome(tuple(winners), f"{battle.setup.side(side).name} conceded")


def _standing(battle: Battle[Any]) -> set[Camp]:
    """Those who wait for an alarm keep no side in the fight, since nobody may be left to raise it."""
    camps, waiting = battle.setup.camps, {each.id for each in uncalled(battle)}
    contenders = (f for f in battle.fighters.values() if f.in_contention and not f.steed)
    return {camps[f.side] for f in contenders if f.id not in waiting}


def close_round(battle: Battle[Any]) -> None:
    battle.ledger.rounds_over = battle.round
    for side, rules in _objectives(battle):
        rules.close_round(battle, side)


def progress_of(battle: Battle[Any], viewer: str | None) -> tuple[Progress, ...]:
    return tuple(
        replace(rules.progress(battle, side, viewer), bonus=bonus_progress(battle, side))
        for side, rules in _objectives(battle)
    )


def got_away(battle: Battle[Any], fighter: Fighter) -> bool:
    """Whether it has left the field in a way that an objective asked of it."""
    return fighter.fled and any(deed.act is Act.LEAVE for deed in deeds_of(battle, fighter))


def deeds_of(battle: Battle[Any], fighter: Fighter) -> list[Deed]:
    if fighter.steed:
        return []
    deeds = (deed for side, rules in _objectives(battle) for deed in rules.deeds(battle, side, fighter))
    return list({(deed.act, deed.subject): deed for deed in (*bonus_deeds(battle, fighter), *deeds)}.values())


def goals_of(battle: Battle[Any], fighter: Fighter) -> tuple[Goal, ...]:
    """The weightiest first. Defeating the enemy needs no goal: it is what a fighter does without one."""
    own: list[Goal] = []
    foiling: list[Goal] = []
    for side, rules in _objectives(battle):
        if fighter.steed or rules.verdict(battle, side):
            continue
        if in_camp(battle, side, fighter):
            own += rules.pursue(battle, side, fighter)
        else:
            foiling += rules.foil(battle, side, fighter)
    # Whoever has somewhere of its own to be is not called back to guard anything, itself included.
    if any(goal.aim is Aim.REACH for goal in own):
        foiling = [goal for goal in foiling if goal.aim not in (Aim.PROTECT, Aim.HOLD)]
    if cells := threatened(battle.setup.timed_events, battle.round):
        own.append(Goal(Aim.AVOID, MAJOR, "keep off the threatened ground", cells))
    return tuple(sorted(dict.fromkeys(own + foiling), key=lambda goal: -goal.weight))


def time_favours(battle: Battle[Any], side: str) -> bool:
    """Whether the side wins if the rounds merely run out."""
    camp = battle.setup.camps[side]
    ours = [each.objective for each in battle.setup.sides if each.id in camp]
    theirs = [each.objective for each in battle.setup.sides if each.id not in camp]
    if any(objective.endures for objective in (*ours, *theirs)):
        return any(objective.endures for objective in ours)
    return not any(map(_runs_out, ours)) and all(map(_runs_out, theirs))


def rounds_left(battle: Battle[Any]) -> int:
    """Until the first objective runs out of time, the one in progress included."""
    return min(rules.rounds_left(battle) for _, rules in _objectives(battle))


def _runs_out(objective: BaseObjective) -> bool:
    return objective.rounds is not None or not isinstance(objective, Defeat)


def _objectives(battle: Battle[Any]) -> Iterator[tuple[str, ObjectiveRules[Any]]]:
    for side in battle.setup.sides:
        objective = side.objective
        if isinstance(objective, Escort) and objective.target not in battle.fighters:
            yield side.id, StealRules(objective)
        else:
            yield side.id, _RULES[objective.kind](objective)


def _reasons(verdicts: list[tuple[Camp, Verdict | None]], *, won: bool) -> dict[Camp, str]:
    return {camp: verdict.reason for camp, verdict in verdicts if verdict and verdict.won is won}
