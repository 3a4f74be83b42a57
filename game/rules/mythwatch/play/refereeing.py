"""The referee's changes under MythWatch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.dice import D6
from game.core.events import Rolled
from game.core.fighter import Status
from game.core.questions import Flow
from game.core.refereeing import BY_THE_REFEREE, Pool, Rank, Refereeing, Trial
from game.rules.common.mounts import get_off, rider_of
from game.rules.common.refereeing import bring_back, flag, tell_roll
from game.rules.common.wording import counted
from game.rules.mythwatch.content import Stat, titled
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally, described, passing, pool, roll_pool
from game.rules.mythwatch.play.resolve import LAST_SETBACK, lose_resolve, restore_resolve
from game.rules.mythwatch.play.turns import admit
from game.rules.mythwatch.state import Battle, Fighter


def _hurt(battle: Battle, victim: Fighter, amount: int, part: str) -> Flow[None]:
    """It reaches those whom no enemy would strike: a mount, and a Mythmaker who is Broken already."""
    victim.defiant = victim.fighting
    yield from lose_resolve(battle, victim, amount, "Past Protection")
    victim.defiant = False
    _part_from_rider(battle, victim)


def _put_out(battle: Battle, fighter: Fighter, status: Status) -> None:
    battle.set_status(fighter, status, BY_THE_REFEREE)
    _part_from_rider(battle, fighter)


def _part_from_rider(battle: Battle, steed: Fighter) -> None:
    if not steed.fighting and (rider := rider_of(battle, steed)):
        get_off(battle, rider)


def _rouse(battle: Battle, fighter: Fighter) -> None:
    del fighter.major_setbacks[LAST_SETBACK - 1 :]
    bring_back(battle, fighter)


def _pools(battle: Battle, fighter: Fighter) -> Iterator[Pool]:
    def leave(points: int) -> None:
        battle.turn.spent = fighter.allowance - points

    yield Pool("points", "Action Points", battle.points(fighter), fighter.allowance, leave)


def _dice(trial: Trial[Fighter]) -> Tally:
    for stat in Stat:
        if (titled(stat), trial.fighter.profile.rating(stat)) == (trial.skill, trial.rating):
            return pool(trial.fighter, stat)
    return Tally((trial.skill, trial.rating), *passing(trial.fighter))


def _roll(battle: Battle, trials: Sequence[Trial[Fighter]], target: int) -> Flow[list[Rank]]:
    ranks: list[Rank] = []
    for trial in trials:
        check = Check(_dice(trial), Tally(NORMAL if target == NORMAL[1] else ("called", target)))
        purpose = f"{trial.fighter.name} rolls {trial.skill}"
        throw = yield from roll_pool(trial.fighter, check.pool, purpose, target * (len(trials) == 1))
        if len(trials) > 1:
            detail = f"{throw} · {described(check.pool)}"
            tell_roll(battle, trial, counted(throw.hits, "hit"), detail, Rolled(throw.hits, D6.sides))
        else:
            shown = check.shown(throw)
            tell_roll(battle, trial, str(shown.result), f"{throw} · {check}", shown)
        ranks.append((throw.hits,))
    return ranks


REFEREEING = Refereeing[Battle, Fighter](
    hurt=_hurt,
    heal=lambda battle, patient, amount, _: restore_resolve(battle, patient, amount),
    unfit=lambda battle, fighter: fighter.broken and (fighter.down or not fighter.hero),
    rouse=_rouse,
    put_out=_put_out,
    join=admit,
    conditions=(flag("prone", "prone"), flag("dazzled", "dazzled"), flag("rallied", "rallied")),
    pools=_pools,
    can_spend=lambda battle, fighter: battle.acts(fighter) and battle.points(fighter) > 0,
    spend=lambda battle, fighter: battle.spend_point(),
    skills=lambda fighter: {titled(stat): fighter.profile.rating(stat) for stat in Stat},
    roll=_roll,
    step_of_ease="a die",
    usual_target=NORMAL[1],
)
