"""The referee's changes under Beldora."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.dice import D20
from game.core.events import Kind, Rolled
from game.core.questions import Flow
from game.core.refereeing import BY_THE_REFEREE, Affliction, Pool, Rank, Refereeing, Trial
from game.rules.beldora.content import Region, Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import EVEN, chance_of, eased, throw
from game.rules.beldora.play.damage import MOST_BLEED, knock_down, leave_fight, roll_location, take_wounds
from game.rules.beldora.play.healing import close_worst_wound
from game.rules.beldora.play.rounds import admit
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.modifiers import Modifiers
from game.rules.common.refereeing import bring_back, counter, flag, tell_roll, to_reach
from game.rules.common.wording import counted

_USUAL_DC = 12


def _hurt(battle: Battle, victim: Fighter, amount: int, part: str) -> Flow[None]:
    """The amount is in wounds. What a limb that chance picks has no room for is lost in blood."""
    struck = victim.profile.body.part(part) if part else (yield from roll_location(battle, victim, victim))
    wounds = min(amount, victim.room_for_wounds(struck))
    yield from take_wounds(battle, victim, struck, wounds, 0 if part else amount - wounds)


def _heal(battle: Battle, patient: Fighter, amount: int, part: str) -> None:
    amount = min(amount, patient.wounds[part] if part else patient.total_wounds)
    if part:
        patient.wounds[part] -= amount
    for _ in range(0 if part else amount):
        close_worst_wound(patient)
    news = f"{patient.name} heals {counted(amount, 'wound')}"
    battle.tell(Kind.HEAL, news, target=patient, amount=amount, part=part)


def _rouse(battle: Battle, fighter: Fighter) -> None:
    fighter.prone |= fighter.down or fighter.dead
    fighter.death_round = 0
    bring_back(battle, fighter)


def _lie(battle: Battle, fighter: Fighter, on: bool) -> None:
    if on:
        knock_down(battle, fighter)
    else:
        fighter.prone = False


def _bleed(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.bleed = min(MOST_BLEED, fighter.bleed + 1) if on else 0


def _burn(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.burning = max(fighter.parts, key=lambda part: part.region is Region.TORSO).id if on else None


def _daze(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.dazed = (1 + battle.acts(fighter)) * on


def _catch_out(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.off_guard = on
    fighter.surprised &= on


def _stabilise(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.death_round = 0


_CONDITIONS: tuple[Affliction[Battle, Fighter], ...] = (
    Affliction("prone", lambda fighter: fighter.prone, _lie),
    Affliction("bleeding", lambda fighter: fighter.bleed, _bleed, stacks=True),
    Affliction("burning", lambda fighter: fighter.burning, _burn),
    Affliction("dazed", lambda fighter: fighter.dazed, _daze),
    Affliction("flat-footed", lambda fighter: fighter.flat_footed, _catch_out),
    flag("reckless", "reckless"),
    Affliction(
        "dying",
        lambda fighter: fighter.down and fighter.death_round,
        _stabilise,
        lambda _, on: "only wounds leave a fighter dying" * on,
    ),
)


def _pools(battle: Battle, fighter: Fighter) -> Iterator[Pool]:
    in_turn, profile = battle.acts(fighter) and not fighter.carrying, fighter.profile
    yield counter("points", "Actions", fighter, "actions", int(in_turn))
    yield counter("movement", "Movement", fighter, "movement", battle.mount_or_self(fighter).speed * in_turn)
    yield counter("reactions", "Reactions", fighter, "reactions", 1)
    yield Pool(
        "exert", "Exert", int(fighter.has_exert), 1, lambda now: setattr(fighter, "has_exert", bool(now))
    )
    yield counter("vigor", "Vigor", fighter, "vigor", profile.vigor)
    yield counter("morale", "Morale", fighter, "morale", profile.morale)


def _roll(battle: Battle, trials: Sequence[Trial[Fighter]], target: int) -> Flow[list[Rank]]:
    ranks: list[Rank] = []
    for trial in trials:
        bonus, advantage = Modifiers((trial.skill, trial.rating)), EVEN.plus(eased(trial.fighter))
        needed = to_reach(target - trial.rating) if len(trials) == 1 else None
        thrown = yield from throw(D20, bonus, advantage, f"{trial.skill} check", trial.fighter, needed)
        if len(trials) > 1:
            tell_roll(battle, trial, str(thrown.total), str(thrown), Rolled(thrown.natural, 20))
        else:
            shown = thrown.shown(thrown.total >= target, chance_of(target - trial.rating, advantage.total))
            tell_roll(battle, trial, str(shown.result), f"{thrown} against difficulty {target} (DC)", shown)
        ranks.append((thrown.total,))
    return ranks


REFEREEING = Refereeing[Battle, Fighter](
    hurt=_hurt,
    heal=_heal,
    unfit=lambda battle, fighter: fighter.felled,
    rouse=_rouse,
    put_out=lambda battle, fighter, status: leave_fight(battle, fighter, status, BY_THE_REFEREE),
    join=admit,
    conditions=_CONDITIONS,
    pools=_pools,
    can_spend=lambda battle, f: battle.acts(f) and not f.carrying and bool(effort.for_action(f)),
    spend=lambda battle, fighter: effort.spend(battle, fighter, effort.for_action(fighter)[0]),
    skills=lambda fighter: dict(map(fighter.skill, Skill)),
    roll=_roll,
    step_of_ease="a level of advantage",
    usual_target=_USUAL_DC,
    parts=lambda fighter: [part.id for part in fighter.parts],
)
