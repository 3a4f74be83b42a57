"""The referee's changes under Mythras."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import get_args

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow
from game.core.refereeing import BY_THE_REFEREE, Affliction, Lighting, Pool, Rank, Refereeing, Trial
from game.rules.common.refereeing import bring_back, counter, flag, tell_roll
from game.rules.mythras.content.bodies import Limb, spoken
from game.rules.mythras.content.characters import SkillName, Venom
from game.rules.mythras.content.ladders import Fatigue, Grade
from game.rules.mythras.play.action_points import full_points, has_point, spend_point
from game.rules.mythras.play.checks import attempt
from game.rules.mythras.play.damage import Hit, deal
from game.rules.mythras.play.luck import luck_points
from game.rules.mythras.play.rolls import excess
from game.rules.mythras.play.rounds import roll_initiative
from game.rules.mythras.play.skills import hindered, impaled_grade
from game.rules.mythras.play.wounds import (
    Wound,
    check_consciousness,
    knock_down,
    mend,
    put_out,
    rise,
    stabilise,
    suffer,
    why_no_rising,
    worst_wound,
    wound_at,
)
from game.rules.mythras.state.battle import Battle, Setback
from game.rules.mythras.state.fighter import ROUNDS_PER_MINUTE, Fighter, Grasp, Hindrance, Restraint


@contextmanager
def _at_once(battle: Battle) -> Iterator[None]:
    """What the referee does never waits for those whose initiative is tied."""
    tied, battle.tied = battle.tied, ()
    yield
    battle.tied = tied


def _hurt(battle: Battle, victim: Fighter, amount: int, part: str) -> Flow[None]:
    with _at_once(battle):
        hit = Hit(battle, victim, None, damage=amount, story="past armour", location=part, armor=False)
        yield from deal(hit, None)


def _heal(battle: Battle, patient: Fighter, amount: int, part: str) -> None:
    injuries, healed = patient.injuries, dict[str, int]()
    for _ in range(amount):
        if hurt := [place for place in injuries.lost if part in ("", place)]:
            worst = min(hurt, key=lambda place: (-wound_at(patient, place), patient.hit_points(place)))
            healed[worst] = healed.get(worst, 0) + mend(patient, worst, 1)
    for place, points in healed.items():
        news = f"{patient.name} regains {points} in the {spoken(place)}"
        detail = f"{patient.hit_points(place)} of {patient.profile.full_hit_points[place]}"
        battle.tell(Kind.HEAL, news, detail, target=patient, amount=points, part=place)
    if healed and worst_wound(patient) < Wound.MAJOR:
        injuries.dies_in = None
    if healed and worst_wound(patient) < Wound.SERIOUS:
        battle.postponed = tuple(each for each in battle.postponed if each.victim != patient.id)


def _unfit(battle: Battle, fighter: Fighter) -> bool:
    if battle.fatigue(fighter) >= Fatigue.SEMI_CONSCIOUS or impaled_grade(fighter) is Grade.HOPELESS:
        return True
    vitals = [wound_at(fighter, name) for name, place in fighter.body.locations.items() if place.vital]
    if fighter.profile.lifeless:
        return Wound.MAJOR in vitals
    return worst_wound(fighter) is Wound.MAJOR or (Wound.SERIOUS in vitals and (fighter.down or fighter.dead))


def _rouse(battle: Battle, fighter: Fighter) -> None:
    fighter.injuries.rounds_out, fighter.injuries.dies_in = 0, None
    bring_back(battle, fighter)


def _join(battle: Battle, fighter: Fighter) -> Flow[None]:
    fighter.points = full_points(battle, fighter)
    return roll_initiative(battle, fighter)


def _lie(battle: Battle, fighter: Fighter, on: bool) -> None:
    if on:
        knock_down(battle, fighter)
    else:
        rise(fighter)


def _why_no_lying(fighter: Fighter, on: bool) -> str:
    if on:
        return f"{fighter.name} is in the air" if fighter.aloft else ""
    return why_no_rising(fighter) if fighter.fighting else f"{fighter.name} is out of the fight"


def _poison(battle: Battle, fighter: Fighter, on: bool) -> None:
    fighter.injuries.venom = Venom().rounds if on else 0


def _tire(battle: Battle, fighter: Fighter, on: bool) -> None:
    if on:
        fighter.injuries.exertion += 1
    else:
        fighter.injuries.exertion = fighter.injuries.blood_loss = fighter.injuries.sickness = 0
    if not fighter.dead:
        with _at_once(battle):
            check_consciousness(battle, fighter)


def _stun(battle: Battle, fighter: Fighter, on: bool) -> None:
    if on:
        head = next(iter((*fighter.body.of_kind(Limb.HEAD), *fighter.body.locations)))
        with _at_once(battle):
            suffer(battle, Setback(fighter.id, BY_THE_REFEREE, stunned=head, turns=1))
    else:
        fighter.injuries.stunned = {}


def _knock_out(battle: Battle, fighter: Fighter, on: bool) -> None:
    if on:
        with _at_once(battle):
            suffer(battle, Setback(fighter.id, BY_THE_REFEREE, Status.DOWN, rounds_out=ROUNDS_PER_MINUTE))
    else:
        fighter.injuries.rounds_out = 0
        if fighter.down:
            check_consciousness(battle, fighter)


def _hindrance(hindrance: Hindrance) -> Affliction[Battle, Fighter]:
    def put(battle: Battle, fighter: Fighter, on: bool) -> None:
        if on:
            battle.afflict(fighter, hindrance, 1)
        else:
            del fighter.injuries.hindrances[hindrance]

    return Affliction(hindrance.replace(" ", "-"), lambda f: hindrance in f.injuries.hindrances, put)


def _hold(grasp: Grasp) -> Affliction[Battle, Fighter]:
    """Only an entanglement holds by itself, as a net does. The others can only be broken."""

    def put(battle: Battle, fighter: Fighter, on: bool) -> None:
        trunk = next(name for name, place in fighter.body.locations.items() if not place.joins)
        others = tuple(hold for hold in fighter.melee.holds if hold.grasp is not grasp)
        fighter.melee.holds = (*others, Restraint(grasp, None, trunk)) if on else others

    return Affliction(
        grasp.replace(" ", "-"),
        lambda fighter: any(hold.grasp is grasp for hold in fighter.melee.holds),
        put,
        lambda _, on: "only a foe can take such a hold" * (on and grasp is not Grasp.ENTANGLE),
    )


_CONDITIONS: tuple[Affliction[Battle, Fighter], ...] = (
    Affliction("prone", lambda f: f.prone, _lie, _why_no_lying),
    flag("bleeding", "injuries.bleeding"),
    Affliction("poisoned", lambda f: f.injuries.venom, _poison),
    Affliction(
        "fatigued",
        lambda f: f.injuries.exertion or f.injuries.blood_loss or f.injuries.sickness,
        _tire,
        stacks=True,
    ),
    Affliction("stunned", lambda f: f.injuries.stunned, _stun),
    Affliction("unconscious", lambda f: f.injuries.rounds_out, _knock_out),
    Affliction(
        "dying",
        lambda fighter: fighter.injuries.dies_in is not None,
        lambda battle, fighter, _: stabilise(fighter),
        lambda _, on: "only a Major wound leaves a fighter dying" * on,
    ),
    *map(_hindrance, Hindrance),
    flag("surprised", "this_round.surprised"),
    flag("flat-footed", "this_round.flat_footed"),
    flag("cowed", "this_round.cowed"),
    *map(_hold, Grasp),
)


def _pools(battle: Battle, fighter: Fighter) -> Iterator[Pool]:
    yield counter("points", "Action points", fighter, "points", full_points(battle, fighter) * fighter.active)
    yield counter("luck", "Luck", fighter, "luck", luck_points(fighter))
    yield counter("magic", "Magic points", fighter, "magic", fighter.profile.full_magic_points)


def _spend(battle: Battle, fighter: Fighter) -> None:
    spend_point(fighter)
    fighter.this_round.begun, fighter.readiness.task = True, None


def _skills(fighter: Fighter) -> dict[str, int]:
    profile = fighter.profile
    skills = {name.replace("-", " ").title(): profile.skill(name) for name in get_args(SkillName)}
    styles = {name: style.skill for name, style in profile.styles.items()}
    return {name: rating for name, rating in (skills | styles).items() if rating}


def _roll(battle: Battle, trials: Sequence[Trial[Fighter]], target: int) -> Flow[list[Rank]]:
    skills = [hindered(battle, *trial) for trial in trials]
    cut, ranks = excess(*(skill.value for skill in skills)) if len(skills) > 1 else 0, list[Rank]()
    for trial, skill in zip(trials, skills, strict=True):
        check = yield from attempt(battle, trial.fighter, skill, f"pass the {skill.name} roll", cut=cut)
        tell_roll(battle, trial, str(check.level), str(check), check.shown)
        ranks.append(check.rank if check.succeeded else ())
    return ranks


REFEREEING = Refereeing[Battle, Fighter](
    hurt=_hurt,
    heal=_heal,
    unfit=_unfit,
    rouse=_rouse,
    put_out=lambda battle, fighter, status: put_out(battle, fighter, status, BY_THE_REFEREE),
    join=_join,
    conditions=_CONDITIONS,
    pools=_pools,
    can_spend=lambda battle, fighter: has_point(fighter),
    spend=_spend,
    skills=_skills,
    roll=_roll,
    step_of_ease="a difficulty grade",
    parts=lambda fighter: list(fighter.body.locations),
    light=lambda battle: Lighting[battle.light.name],
)
