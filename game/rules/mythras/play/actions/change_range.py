"""Change Range: closing, opening and leaving, and the foe’s answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.core.events import Kind
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.action_points import ONE_POINT, can_contest, spend_reaction
from game.rules.mythras.play.attack import choose_blow, resolve, roll_attack
from game.rules.mythras.play.checks import attempt, opposed, report
from game.rules.mythras.play.engagement import crowding, held_off
from game.rules.mythras.play.exchange import Defense, Exchange
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.movement import (
    can_leave,
    can_open,
    close_in,
    closer_ranges,
    leave,
    move_metres,
    open_out,
    why_rooted,
)
from game.rules.mythras.play.rolls import Skill, chance_to_beat
from game.rules.mythras.play.skills import footwork_skill
from game.rules.mythras.play.targets import best_first, standing_ways
from game.rules.mythras.play.weapons import longest_item
from game.rules.mythras.play.wording import as_clause
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


class RangeChange(StrEnum):
    CLOSE = "close"
    OPEN = "open"
    LEAVE = "leave"
    LEAP = "leap"
    """No Change Range action, but a longer weapon may strike at it as at one."""


class Contest(NamedTuple):
    """What the foe of someone changing range has to weigh."""

    mover: Fighter
    change: RangeChange


CONTEST = Decision[float, Contest]("contest", Role.REACTION)
"""Each answer carries its chance to work."""
_DOING = {
    RangeChange.CLOSE: "close in on",
    RangeChange.OPEN: "back away from",
    RangeChange.LEAVE: "break off from",
    RangeChange.LEAP: "leap on",
}
_INWARD = (RangeChange.CLOSE, RangeChange.LEAP)
_LEAVE = Option(
    "change-range:leave",
    "Leave the melee",
    Intent.RETREAT,
    price=ONE_POINT,
    hint="Break off from every foe; each may contest it.",
    payload=RangeChange.LEAVE,
)


def parting_blows(battle: Battle, foe: Fighter, mover: Fighter) -> list[Blow]:
    """The blows with which a foe could answer a change of range, the best first."""
    return [way.blow(battle, foe) for way in best_first(battle, foe, standing_ways(battle, foe, mover))]


def parting_blow(battle: Battle, foe: Fighter, mover: Fighter) -> Blow | None:
    return next(iter(parting_blows(battle, foe, mover)), None)


def contesting(battle: Battle, fighter: Fighter, option: Option) -> list[Fighter]:
    """The foes who may answer this change of range. None can hold a rider whose mount is faster."""
    if option.target:
        return [battle.fighters[option.target]]
    pace = move_metres(battle, fighter) if fighter.carried_by else 0
    return [foe for foe in battle.opponents(fighter) if move_metres(battle, foe) >= pace]


def _range_options(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Option[RangeChange]]:
    item = longest_item(fighter)

    def option(way: RangeChange, label: str, to: Reach, needed: object) -> Option[RangeChange]:
        intent, hint = Intent.CLOSE if needed else Intent.OTHER, f"From {fighter.engaged[foe.id]} to {to}."
        return Option(
            f"change-range:{way}:{foe.id}", label, intent, foe.id, price=ONE_POINT, hint=hint, payload=way
        )

    if ranges := closer_ranges(battle, fighter, foe):
        kept_off = item and held_off(battle, fighter, item.weapon, foe)
        yield option(RangeChange.CLOSE, f"Close on {foe.name}", ranges[0], kept_off)
    if can_open(battle, fighter, foe):
        crowded = item and crowding(battle, fighter, item.weapon, foe)
        yield option(
            RangeChange.OPEN, f"Open the range on {foe.name}", max(fighter.reach, foe.reach), crowded
        )


def _offer_change_range(battle: Battle, fighter: Fighter) -> Offer[RangeChange]:
    if not fighter.engaged:
        return f"{fighter.name} is not engaged."
    if why := why_rooted(battle, fighter):
        return why
    foes = battle.opponents(fighter)
    options = [option for foe in foes for option in _range_options(battle, fighter, foe)]
    if can_leave(battle, fighter, foes):
        options.append(replace(_LEAVE))
    strikers = [foe for foe in foes if can_contest(foe) and standing_ways(battle, foe, fighter)]
    for option in options if strikers else ():
        option.provokes = tuple(foe.id for foe in contesting(battle, fighter, option) if foe in strikers)
    return options or f"{fighter.name} has no room to close, open or leave."


def _change_range(battle: Battle, fighter: Fighter, option: Option[RangeChange]) -> Flow[None]:
    battle.tell(Kind.NOTE, f"{fighter.name} tries to {as_clause(option)}", actor=fighter)
    for foe in contesting(battle, fighter, option):
        if not (yield from gets_past(battle, fighter, foe, option.payload)) or not fighter.fighting:
            return
    if option.target is None:
        yield from leave(battle, fighter, battle.opponents(fighter))
    else:
        change = close_in if option.payload is RangeChange.CLOSE else open_out
        yield from change(battle, fighter, battle.fighters[option.target])


def _answers(way: RangeChange, evade: Skill, holding: Skill, blow: Blow | None) -> Iterator[Option[float]]:
    if way is not RangeChange.LEAP:
        hold = 1 - chance_to_beat(evade, holding)
        hint = f"{hold:.0%} to stop it."
        yield Option(
            "hold-distance", "Hold the distance", Intent.DEFEND, price=ONE_POINT, hint=hint, payload=hold
        )
    if blow:
        hit, label = chance_to_beat(blow.skill, evade), f"Strike with the {blow.item.name}"
        unless = ", unless you impale" * (way in _INWARD and "impale" in blow.effects)
        hint = f"{hit:.0%} to hit, with no parry; the range changes anyway{unless}."
        yield Option("strike", label, Intent.HINDER, blow.target.id, price=ONE_POINT, hint=hint, payload=hit)
    yield Option("allow", "Allow it", Intent.PASS, hint="Keep the action point.", payload=0.0)


def gets_past(battle: Battle, mover: Fighter, foe: Fighter, way: RangeChange) -> Flow[bool]:
    """The foe holds the distance, strikes and lets the range change, or saves its point.

    Nobody gets inside a weapon that has just impaled them.
    """
    if not can_contest(foe) or mover.id not in foe.engaged:
        return True
    evade, holding = footwork_skill(battle, mover, foe), footwork_skill(battle, foe, mover)
    blows = parting_blows(battle, foe, mover)
    if way is RangeChange.LEAP:
        blows = [each for each in blows if each.item.weapon.reach > mover.reach]
    blow = next(iter(blows), None)
    prompt, options = (
        f"{mover.name} tries to {_DOING[way]} {foe.name}",
        list(_answers(way, evade, holding, blow)),
    )
    choice = yield from CONTEST.ask(foe, prompt, options, Contest(mover, way))
    if choice.intent is Intent.PASS:
        return True
    spend_reaction(battle, foe)
    if blow and choice.verb == "strike":
        stuck, blow = len(mover.injuries.impalements), (yield from choose_blow(blows))
        yield from _strike_in_passing(battle, blow, evade)
        if way in _INWARD and len(mover.injuries.impalements) > stuck:
            battle.tell(
                Kind.NOTE, f"{mover.name} is stopped on the {blow.item.name}", "the range stands", mover
            )
            return False
        return True
    mine, theirs = yield from opposed(battle, mover, evade, "change the range", foe, holding)
    return mine.beats(theirs)


def _strike_in_passing(battle: Battle, blow: Blow, evade: Skill) -> Flow[None]:
    mover, check = blow.defender, (yield from roll_attack(battle, blow)).facing(evade)
    answer = yield from attempt(
        battle, mover, evade, "slip the blow", cut=check.cut, enough=lambda c: not check.beats(c), grave=True
    )
    report(battle, mover, answer, "is caught by the blow" if check.beats(answer) else "slips the blow", check)
    yield from resolve(Exchange(battle, blow, check, Defense(evade), answer))


CHANGE_RANGE = Action(
    Verb(
        "change-range",
        "Change range",
        "arrow-expand-horizontal",
        "Close in, open out or leave. The foe may contest it.",
        slot=3,
    ),
    _offer_change_range,
    _change_range,
)
