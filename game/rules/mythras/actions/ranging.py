"""Change Range: closing, opening and leaving, and the foe’s answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, as_clause
from game.rules.mythras.arms import longest_item
from game.rules.mythras.attacks import resolve, roll_attack
from game.rules.mythras.blows import Blow
from game.rules.mythras.checks import attempt, opposed, report
from game.rules.mythras.defenses import Defense
from game.rules.mythras.engagement import crowding, held_off
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.footwork import (
    can_leave,
    can_open,
    close_in,
    closer_ranges,
    leave,
    open_out,
)
from game.rules.mythras.ladders import Reach
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Skill, chance_to_beat
from game.rules.mythras.skills import (
    can_react,
    has_point,
    melee_situations,
    move_metres,
    skill,
    spend_reaction,
    why_rooted,
)
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import best_first, standing_ways


@dataclass(frozen=True)
class Contest:
    """What the foe of someone changing range has to weigh."""

    mover: Warrior
    way: str


def footwork_skill(fight: Fight, warrior: Warrior, foe: Warrior) -> Skill:
    return skill(fight, warrior, "evade", melee_situations(fight, warrior, foe))


def can_contest(foe: Warrior) -> bool:
    return can_react(foe) and has_point(foe)


def parting_blow(fight: Fight, foe: Warrior, mover: Warrior) -> Blow | None:
    """The blow with which a foe could answer a change of range."""
    ways = standing_ways(fight, foe, mover)
    return best_first(fight, foe, ways)[0].blow(fight, foe) if ways else None


def contesting(fight: Fight, warrior: Warrior, option: Option) -> list[Warrior]:
    """The foes who may answer this change of range. None can hold a rider whose mount is faster."""
    if option.target:
        return [fight.fighters[option.target]]
    pace = move_metres(fight, warrior) if warrior.carried_by else 0
    return [foe for foe in fight.opponents(warrior) if move_metres(fight, foe) >= pace]


def _range_options(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Option]:
    item = longest_item(warrior)

    def option(way: str, label: str, to: Reach, needed: object) -> Option:
        intent, hint = Intent.CLOSE if needed else Intent.OTHER, f"From {warrior.engaged[foe.id]} to {to}."
        return Option(f"change-range:{way}:{foe.id}", label, intent, foe.id, price=AP, hint=hint, value=way)

    if ranges := closer_ranges(fight, warrior, foe):
        kept_off = item and held_off(fight, warrior, item.weapon, foe)
        yield option("close", f"Close on {foe.name}", ranges[0], kept_off)
    if can_open(fight, warrior, foe):
        crowded = item and crowding(fight, warrior, item.weapon, foe)
        yield option("open", f"Open the range on {foe.name}", max(warrior.reach, foe.reach), crowded)


def _offer_change_range(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return f"{warrior.name} is not engaged."
    if why := why_rooted(fight, warrior):
        return why
    foes = fight.opponents(warrior)
    options = [option for foe in foes for option in _range_options(fight, warrior, foe)]
    if can_leave(fight, warrior, foes):
        hint = "Break off from every foe; each may contest it."
        options.append(
            Option(
                "change-range:leave", "Leave the melee", Intent.RETREAT, price=AP, hint=hint, value="leave"
            )
        )
    return options or f"{warrior.name} has no room to close, open or leave."


def _change_range(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    fight.tell(Kind.NOTE, f"{warrior.name} tries to {as_clause(option)}", actor=warrior)
    for foe in contesting(fight, warrior, option):
        if not (yield from _gets_past(fight, warrior, foe, option.value)) or not warrior.fighting:
            return
    if option.target is None:
        yield from leave(fight, warrior, fight.opponents(warrior))
    else:
        change = close_in if option.value == "close" else open_out
        yield from change(fight, warrior, fight.fighters[option.target])


def _answers(evade: Skill, holding: Skill, blow: Blow | None) -> Iterator[Option]:
    hold = 1 - chance_to_beat(evade, holding)
    hint = f"{hold:.0%} to stop it."
    yield Option("hold-distance", "Hold the distance", Intent.DEFEND, price=AP, hint=hint, value=hold)
    if blow:
        hit, label = chance_to_beat(blow.skill, evade), f"Strike with the {blow.item.name}"
        hint = f"{hit:.0%} to hit, with no parry; the range changes anyway."
        yield Option("strike", label, Intent.HINDER, blow.target.id, price=AP, hint=hint, value=hit)
    yield Option("allow", "Allow it", Intent.PASS, hint="Keep the action point.")


def _gets_past(fight: Fight, mover: Warrior, foe: Warrior, way: str) -> Flow[bool]:
    """The foe holds the distance, strikes and lets the range change, or saves its point."""
    if not can_contest(foe) or mover.id not in foe.engaged:
        return True
    evade, holding = footwork_skill(fight, mover, foe), footwork_skill(fight, foe, mover)
    blow = parting_blow(fight, foe, mover)
    doing = {"close": "close in on", "open": "back away from", "leave": "break off from"}[way]
    prompt, options = f"{mover.name} tries to {doing} {foe.name}", list(_answers(evade, holding, blow))
    choice = yield from ask("contest", foe, prompt, options, Role.REACTION, context=Contest(mover, way))
    if choice.intent is Intent.PASS:
        return True
    spend_reaction(fight, foe)
    if blow and choice.verb == "strike":
        yield from _strike_in_passing(fight, blow, evade)
        return True
    mine, theirs = yield from opposed(fight, mover, evade, "change the range", foe, holding)
    return mine.beats(theirs)


def _strike_in_passing(fight: Fight, blow: Blow, evade: Skill) -> Flow[None]:
    mover, check = blow.defender, (yield from roll_attack(fight, blow)).facing(evade)
    answer = yield from attempt(
        fight, mover, evade, "slip the blow", cut=check.cut, enough=lambda c: not check.beats(c), grave=True
    )
    report(fight, mover, answer, "is caught by the blow" if check.beats(answer) else "slips the blow", check)
    yield from resolve(Exchange(fight, blow, check, Defense(evade), answer))


CHANGE_RANGE = Deed(
    Verb(
        "change-range",
        "Change range",
        "arrow-expand-horizontal",
        "Close in, open out or leave. The foe may contest it.",
        common=True,
    ),
    _offer_change_range,
    _change_range,
)
