"""The referee's changes under Mythus."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.dice import D100
from game.core.events import Result, Rolled
from game.core.fighter import Status
from game.core.questions import Flow, done
from game.core.refereeing import BY_THE_REFEREE, Affliction, Lighting, Pool, Rank, Refereeing, Trial
from game.rules.common.refereeing import bring_back, counter, flag, tell_roll
from game.rules.mythus.content import Surprise
from game.rules.mythus.play import chances, timing
from game.rules.mythus.play.damage import drop_out, heal, wound
from game.rules.mythus.play.turns import admit
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase


def _hurt(battle: Battle, victim: Fighter, amount: int, part: str) -> Flow[None]:
    wound(battle, victim, amount, "Past armour")
    return done()


def _heal(battle: Battle, patient: Fighter, amount: int, part: str) -> None:
    was_down = patient.down
    heal(battle, patient, patient, amount, BY_THE_REFEREE.capitalize())
    if was_down and patient.fighting:
        _rejoin(battle, patient)


def _rouse(battle: Battle, fighter: Fighter) -> None:
    fighter.prone |= fighter.dead
    bring_back(battle, fighter)
    _rejoin(battle, fighter)


def _rejoin(battle: Battle, fighter: Fighter) -> None:
    fighter.declared = battle.phase is Phase.COUNT


def _put_out(battle: Battle, fighter: Fighter, status: Status) -> None:
    battle.set_status(fighter, status, BY_THE_REFEREE)
    drop_out(battle, fighter)


def _surprise(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.surprise = Surprise.FREE_ACTION if on else None


def _unbalance(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.off_balance = battle.round + 1 if on else None


def _give_actions(battle: Battle, fighter: Fighter, actions: int) -> None:
    """One who had run out declares again: from where the count now stands, and not as the slowest."""
    if not fighter.actions and not fighter.next_act:
        fighter.declared = False
        if battle.phase is Phase.COUNT:
            fighter.acted = True
            fighter.count = max([fighter.count, *(past.count for past in battle.beats)])
    fighter.actions = actions


def _pools(battle: Battle, fighter: Fighter) -> Iterator[Pool]:
    yield Pool(
        "points", "Actions", fighter.actions, ACTIONS_PER_TURN, partial(_give_actions, battle, fighter)
    )
    if fighter.held:
        left, most = timing.attacks_left(battle, fighter, 0), timing.attacks_allowed(battle, fighter, 0)
        yield Pool(
            "attacks", "Attacks", left, most, lambda now: fighter.attacks_spent.__setitem__(0, most - now)
        )
    yield counter("magic", "Heka", fighter, "heka", fighter.profile.heka)


def _spend(battle: Battle, fighter: Fighter) -> None:
    if battle.phase is Phase.FREE_ACTIONS and fighter.free_action:
        fighter.free_action = False
    else:
        fighter.actions -= 1
        fighter.declared |= not fighter.actions


def _skills(fighter: Fighter) -> dict[str, int]:
    profile = fighter.profile
    skills = {
        "Combat": profile.steep,
        "Casting": profile.casting_steep,
        "Perception": profile.perception,
        "Intuition": profile.intuition,
        "Muscular": sum(value for _, value in profile.muscular),
        "Neural": sum(value for _, value in profile.neural),
    }
    return {name: rating for name, rating in skills.items() if rating}


def _roll(battle: Battle, trials: Sequence[Trial[Fighter]], target: int) -> Flow[list[Rank]]:
    """House rule: of two successes a special one wins, and then the one made by the wider margin."""
    ranks: list[Rank] = []
    for trial in trials:
        fighter = trial.fighter
        chance = chances.bounded(chances.impaired(fighter, trial.rating) + chances.eased(fighter))
        rolled = yield from chances.roll_under(
            fighter, f"{fighter.name}’s {trial.skill}", chances.target(chance)
        )
        result = chances.grade(rolled, chance)
        special = result is Result.CRITICAL
        verdict = "special success" if special else result.value
        detail = f"{rolled} against chance {chance} · {trial.skill} {trial.rating}"
        tell_roll(battle, trial, verdict, detail, Rolled(rolled, D100.sides, result, chance / 100))
        ranks.append((special, chance - rolled) if chances.succeeded(result) else ())
    return ranks


REFEREEING = Refereeing[Battle, Fighter](
    hurt=_hurt,
    heal=_heal,
    unfit=lambda battle, fighter: fighter.damage >= fighter.profile.critical_level,
    rouse=_rouse,
    put_out=_put_out,
    join=admit,
    conditions=(
        flag("prone", "prone"),
        Affliction("surprised", lambda fighter: fighter.surprise, _surprise),
        Affliction("off-balance", lambda fighter: fighter.off_balance, _unbalance),
        flag("dodging", "dodging"),
        flag("running", "running"),
    ),
    pools=_pools,
    can_spend=lambda battle, fighter: fighter.actions > 0 and fighter.holds_ground,
    spend=_spend,
    skills=_skills,
    roll=_roll,
    step_of_ease=f"{chances.STEP_OF_EASE} points of chance",
    light=lambda battle: Lighting.DARK if battle.dark else Lighting.BRIGHT,
    lights=(Lighting.BRIGHT, Lighting.DARK),
)
