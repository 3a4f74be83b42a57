"""The referee's changes under MythCraft."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.events import Result, Rolled
from game.core.questions import Flow, done
from game.core.refereeing import BY_THE_REFEREE, Affliction, Pool, Rank, Refereeing, Trial
from game.rules.common.refereeing import bring_back, counter, tell_roll, to_reach
from game.rules.mythcraft.content import Attribute, Condition
from game.rules.mythcraft.play.action_points import allowance, bank_limit
from game.rules.mythcraft.play.conditions import impose
from game.rules.mythcraft.play.d20 import STEP_OF_EASE, d20_roll
from game.rules.mythcraft.play.damage import heal, take_out, wound
from game.rules.mythcraft.play.initiative import admit
from game.rules.mythcraft.play.turns import close_turn
from game.rules.mythcraft.state import Battle, Fighter

_USUAL_DC = 10
_FROM_A_FOE = (Condition.ENGAGED,)


def _hurt(battle: Battle, victim: Fighter, amount: int, part: str) -> Flow[None]:
    wound(battle, victim, amount, "Past damage reduction")
    return done()


def _rouse(battle: Battle, fighter: Fighter) -> None:
    fallen = fighter.dead
    bring_back(battle, fighter)
    if fallen:
        fighter.death_points, fighter.stable = 0, False
        impose(battle, fighter, Condition.PRONE, None)


def _affliction(condition: Condition) -> Affliction[Battle, Fighter]:
    def put(battle: Battle, fighter: Fighter, on: bool) -> None:
        if on:
            impose(battle, fighter, condition, None)
        else:
            del fighter.conditions[condition]

    def bar(fighter: Fighter, on: bool) -> str:
        return f"only a foe can leave {fighter.name} {condition.label}" * (on and condition in _FROM_A_FOE)

    return Affliction(condition.value, lambda fighter: fighter.has(condition), put, bar)


def _stabilise(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.stable = True


_DYING = Affliction[Battle, Fighter](
    "dying",
    lambda fighter: fighter.down and not fighter.stable,
    _stabilise,
    lambda _, on: "only the loss of every hit point leaves a hero dying" * on,
)


def _pools(battle: Battle, fighter: Fighter) -> Iterator[Pool]:
    label = "Actions" if fighter.monster else "Action points"
    has_use = battle.acting == fighter.id or not fighter.monster
    yield counter("points", label, fighter, "points", (allowance(fighter) + bank_limit(fighter)) * has_use)


def _spend(battle: Battle, fighter: Fighter) -> None:
    fighter.points -= 1
    if battle.acting == fighter.id and not fighter.points + fighter.special_points:
        close_turn(battle, fighter)


def _roll(battle: Battle, trials: Sequence[Trial[Fighter]], target: int) -> Flow[list[Rank]]:
    ranks: list[Rank] = []
    for trial in trials:
        d20 = d20_roll(trial.fighter, None, (trial.skill, trial.rating))
        needed = to_reach(target - d20.modifiers.total) if len(trials) == 1 else None
        natural, working = yield from d20.make(f"{trial.skill} check", trial.fighter, needed)
        total = natural + d20.modifiers.total
        if len(trials) > 1:
            tell_roll(battle, trial, str(total), working, Rolled(natural, 20))
        else:
            result = Result.SUCCESS if total >= target else Result.FAILURE
            shown = Rolled(natural, 20, result, d20.chance(target))
            tell_roll(battle, trial, result, f"{working} against difficulty {target} (DC)", shown)
        ranks.append((total,))
    return ranks


REFEREEING = Refereeing[Battle, Fighter](
    hurt=_hurt,
    heal=lambda battle, patient, amount, _: heal(
        battle, patient, patient, amount, BY_THE_REFEREE.capitalize()
    ),
    unfit=lambda battle, fighter: not fighter.hp,
    rouse=_rouse,
    put_out=lambda battle, fighter, status: take_out(battle, fighter, status, BY_THE_REFEREE),
    join=admit,
    conditions=(*map(_affliction, Condition), _DYING),
    pools=_pools,
    can_spend=lambda battle, fighter: fighter.points > 0,
    spend=_spend,
    skills=lambda fighter: {attribute.word: fighter.score(attribute) for attribute in Attribute},
    roll=_roll,
    step_of_ease=f"{STEP_OF_EASE} on the d20",
    usual_target=_USUAL_DC,
)
