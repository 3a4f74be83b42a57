"""Movement within a melee: changing range, outmaneuvering, getting up and getting free."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.dice import D10
from game.core.events import Kind, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, roll
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.movement import free_steps
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.arms import longest_item
from game.rules.mythras.attacks import resolve, roll_attack
from game.rules.mythras.blows import Blow, melee_blow
from game.rules.mythras.checks import attempt, opposed, passes, report
from game.rules.mythras.defenses import Defense
from game.rules.mythras.engagement import crowding, held_off, reaches, settle
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.footwork import can_open, can_step, close_in, closer_ranges, leave, open_out, ways_out
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Skill, chance_to_beat, excess
from game.rules.mythras.skills import (
    best_skill,
    can_react,
    has_point,
    lamed,
    melee_situations,
    move_metres,
    skill,
    spend_reaction,
    why_no_offence,
    why_rooted,
)
from game.rules.mythras.state import Fight, Grasp, Hold, Posture, Warrior
from game.rules.mythras.targets import Way, best_first, striking_items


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
    """The blow with which a foe could answer a change of range, from where it stands."""
    if why_no_offence(fight, foe) or mover.id in foe.outmaneuvered_by:
        return None
    ways = [
        Way(mover, item)
        for item in striking_items(fight, foe)
        if reaches(fight, foe, mover, item.weapon.reach) and not held_off(fight, foe, item.weapon, mover)
    ]
    return melee_blow(fight, foe, mover, best_first(fight, foe, ways)[0].item) if ways else None


def contesting(fight: Fight, warrior: Warrior, option: Option) -> list[Warrior]:
    """The foes who may answer this change of range. None can hold a rider whose mount is faster."""
    if option.target:
        return [fight.fighters[option.target]]
    pace = move_metres(fight, warrior) if warrior.carried_by else 0
    return [foe for foe in fight.opponents(warrior) if move_metres(fight, foe) >= pace]


def _offer_change_range(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return f"{warrior.name} is not engaged."
    if why := why_rooted(fight, warrior):
        return why
    options, item = [], longest_item(warrior)
    for foe in fight.opponents(warrior):
        if ranges := closer_ranges(fight, warrior, foe):
            needed = item is not None and held_off(fight, warrior, item.weapon, foe)
            hint = f"From {warrior.engaged[foe.id]} to {ranges[0]}."
            options.append(
                Option(
                    f"change-range:close:{foe.id}",
                    f"Close on {foe.name}",
                    Intent.CLOSE if needed else Intent.OTHER,
                    foe.id,
                    cost=AP,
                    hint=hint,
                    value="close",
                )
            )
        if can_open(fight, warrior, foe):
            needed = item is not None and crowding(fight, warrior, item.weapon, foe) > 0
            hint = f"From {warrior.engaged[foe.id]} to {max(warrior.reach, foe.reach)}."
            options.append(
                Option(
                    f"change-range:open:{foe.id}",
                    f"Open the range on {foe.name}",
                    Intent.CLOSE if needed else Intent.OTHER,
                    foe.id,
                    cost=AP,
                    hint=hint,
                    value="open",
                )
            )
    if ways_out(fight, warrior, fight.opponents(warrior)):
        hint = "Break off from every foe; each may contest it."
        options.append(
            Option("change-range:leave", "Leave the melee", Intent.RETREAT, cost=AP, hint=hint, value="leave")
        )
    return options or f"{warrior.name} has no room to close, open or leave."


def _change_range(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    fight.tell(
        Kind.NOTE, f"{warrior.name} tries to {option.label[0].lower()}{option.label[1:]}", actor=warrior
    )
    for foe in contesting(fight, warrior, option):
        if not (yield from _gets_past(fight, warrior, foe, option.value)) or not warrior.fighting:
            return
    if option.target is None:
        yield from leave(fight, warrior, fight.opponents(warrior))
    else:
        yield from (close_in if option.value == "close" else open_out)(
            fight, warrior, fight.fighters[option.target]
        )


def _gets_past(fight: Fight, mover: Warrior, foe: Warrior, way: str) -> Flow[bool]:
    """The foe holds the distance, strikes and lets the range change, or saves its point."""
    if not can_contest(foe) or mover.id not in foe.engaged:
        return True
    evade, holding, blow = (
        footwork_skill(fight, mover, foe),
        footwork_skill(fight, foe, mover),
        parting_blow(fight, foe, mover),
    )
    hold = 1 - chance_to_beat(evade, holding)
    options = [
        Option(
            "hold-distance",
            "Hold the distance",
            Intent.DEFEND,
            cost=AP,
            hint=f"{hold:.0%} to stop it.",
            value=hold,
        )
    ]
    if blow:
        hit = chance_to_beat(blow.skill, evade)
        hint = f"{hit:.0%} to hit, with no parry; the range changes anyway."
        options.append(
            Option(
                "strike",
                f"Strike with the {blow.item.name}",
                Intent.HINDER,
                mover.id,
                cost=AP,
                hint=hint,
                value=hit,
            )
        )
    options.append(Option("allow", "Allow it", Intent.PASS, hint="Keep the action point."))
    doing = {"close": "close in on", "open": "back away from", "leave": "break off from"}[way]
    choice = yield from ask(
        "contest",
        foe,
        f"{mover.name} tries to {doing} {foe.name}",
        options,
        Role.REACTION,
        context=Contest(mover, way),
    )
    if choice.intent is Intent.PASS:
        return True
    spend_reaction(fight, foe)
    if choice.verb == "hold-distance":
        mine, theirs = yield from opposed(fight, mover, evade, "change the range", foe, holding)
        return mine.beats(theirs)
    assert blow
    check = (yield from roll_attack(fight, blow)).facing(evade)
    answer = yield from attempt(
        fight, mover, evade, "slip the blow", cut=check.cut, enough=lambda c: not check.beats(c), grave=True
    )
    report(fight, mover, answer, "is caught by the blow" if check.beats(answer) else "slips the blow", check)
    yield from resolve(Exchange(fight, blow, check, Defense(evade), answer))
    return True


def _offer_outmaneuver(fight: Fight, warrior: Warrior) -> Offer:
    foes = fight.opponents(warrior)
    if len(foes) < 2:
        return "Outmaneuvering is for someone engaged with several foes."
    if not can_step(fight, warrior) or not free_steps(fight, warrior):
        return f"{warrior.name} has no room to maneuver."
    hint = "One Evade roll. Foes who do not beat it cannot attack you this round."
    return [Option("outmaneuver", "Outmaneuver", Intent.DEFEND, cost=AP, hint=hint)]


def _outmaneuver(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    foes, rivals = fight.opponents(warrior), []
    own = footwork_skill(fight, warrior, foes[0])
    for foe in filter(can_contest, foes):
        hint = f"{chance_to_beat(footwork_skill(fight, foe, warrior), own):.0%} to keep up."
        options = [
            Option("keep-up", "Keep up", Intent.DEFEND, cost=AP, hint=hint),
            Option(
                "allow",
                "Let them go",
                Intent.PASS,
                hint=f"Keep the point, but do not attack {warrior.name} this round.",
            ),
        ]
        choice = yield from ask(
            "outmaneuver", foe, f"{warrior.name} tries to outmaneuver {foe.name}", options, Role.REACTION
        )
        if choice.intent is not Intent.PASS:
            spend_reaction(fight, foe)
            rivals.append(foe)
    skills = [footwork_skill(fight, foe, warrior) for foe in rivals]
    cut = excess(own.value, *(each.value for each in skills))
    mine = yield from attempt(fight, warrior, own, "outmaneuver", cut=cut)
    report(fight, warrior, mine, "tries to outmaneuver")
    kept_up = []
    for foe, rating in zip(rivals, skills, strict=True):
        theirs = yield from attempt(
            fight, foe, rating, "keep up", cut=cut, enough=lambda check: check.beats(mine)
        )
        report(fight, foe, theirs, "keeps up" if theirs.beats(mine) else "is outmaneuvered", mine)
        kept_up += [foe] * theirs.beats(mine)
    lost = [foe for foe in foes if foe not in kept_up]
    for foe in lost:
        foe.outmaneuvered_by += (warrior.id,)
    if mine.succeeded and not kept_up:
        yield from _pick_a_fight(fight, warrior, foes)


def _pick_a_fight(fight: Fight, warrior: Warrior, foes: Sequence[Warrior]) -> Flow[None]:
    options = [
        Option(
            "stay",
            "Stay where you are",
            Intent.PASS,
            hint="None of them may attack you this round.",
            value=[],
        )
    ]
    for kept in (*foes, None):
        leaving = [foe for foe in foes if foe is not kept]
        if ways_out(fight, warrior, leaving):
            label, name = (
                (f"Fight {kept.name} alone", f"single-out:{kept.id}")
                if kept
                else ("Leave the melee", "withdraw")
            )
            options.append(
                Option(
                    name,
                    label,
                    Intent.RETREAT,
                    kept.id if kept else None,
                    hint="Step away from the rest.",
                    value=leaving,
                )
            )
    choice = yield from ask("maneuver", warrior, f"{warrior.name} has outmaneuvered them all", options)
    if choice.target:
        kept = fight.fighters[choice.target]
        kept.outmaneuvered_by = tuple(name for name in kept.outmaneuvered_by if name != warrior.id)
    yield from leave(fight, warrior, choice.value)


def rising_skills(fight: Fight, warrior: Warrior) -> tuple[Skill, Warrior, Skill] | None:
    """Who keeps a fighter down, if anyone does: the strongest foe who is on its feet and can reach."""
    foes = [
        foe
        for foe in fight.opponents(warrior)
        if can_react(foe) and not foe.prone and reaches(fight, foe, warrior, foe.reach)
    ]
    rivals = [(foe, best_skill(fight, foe, "brawn", "athletics")) for foe in foes]
    if not rivals:
        return None
    return best_skill(fight, warrior, "brawn", "athletics"), *max(rivals, key=lambda rival: rival[1].value)


def _offer_regain_footing(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.prone:
        return f"{warrior.name} is not prone."
    if lamed(warrior) or any(hold.grasp is Grasp.BENEATH for hold in warrior.holds):
        return f"{warrior.name} {'has no leg to stand on' if lamed(warrior) else 'is held down'}."
    return [
        Option(
            "regain-footing", "Get up", Intent.READY, cost=AP, hint="Contested, if a foe has you in reach."
        )
    ]


def _regain_footing(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    if contest := rising_skills(fight, warrior):
        mine, theirs = yield from opposed(fight, warrior, contest[0], "get up", *contest[1:])
        if not mine.beats(theirs):
            return
    warrior.posture = Posture.STANDING
    fight.tell(Kind.EFFECT, f"{warrior.name} gets up", actor=warrior, callout="Up")


def struggling_skills(fight: Fight, warrior: Warrior, hold: Hold) -> tuple[Skill, Skill | None]:
    def strength(each: Warrior) -> Skill:
        return (
            skill(fight, each, "brawn")
            if hold.grasp is Grasp.ENTANGLE
            else best_skill(fight, each, "brawn", "unarmed")
        )

    return strength(warrior), strength(fight.fighters[hold.by]) if hold.by else None


def _offer_struggle(fight: Fight, warrior: Warrior) -> Offer:
    return [
        Option(
            f"struggle:{number}",
            f"Struggle free ({hold.grasp})",
            Intent.READY if hold.grasp is not Grasp.GRIP else Intent.OTHER,
            hold.by,
            cost=AP,
            value=hold,
        )
        for number, hold in enumerate(warrior.holds)
        if hold.grasp is not Grasp.BENEATH
    ] or f"Nothing has hold of {warrior.name}."


def _struggle(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    hold: Hold = option.value
    own, holders = struggling_skills(fight, warrior, hold)
    if hold.by and holders:
        mine, theirs = yield from opposed(
            fight, warrior, own, "struggle free", fight.fighters[hold.by], holders
        )
        free = mine.beats(theirs)
    else:
        free = yield from passes(fight, warrior, own, "struggle free")
    if free:
        warrior.holds = tuple(other for other in warrior.holds if other != hold)
        fight.tell(Kind.EFFECT, f"{warrior.name} is free", actor=warrior, callout="Free")
        settle(fight)


def roll_initiative(fight: Fight, warrior: Warrior) -> Flow[None]:
    die, bonus = (
        (yield from roll(D10, f"{warrior.name}: initiative", warrior)),
        warrior.profile.initiative_bonus,
    )
    warrior.initiative = die + bonus - 10 * warrior.surprised
    detail = f"1d10 = {die}, {bonus:+} bonus after armour" + ", −10 surprised" * warrior.surprised
    fight.tell(
        Kind.NOTE,
        f"{warrior.name} has initiative {warrior.initiative}",
        detail,
        warrior,
        roll=Rolled(die, 10),
    )


def _offer_reroll(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.withdrew or warrior.engaged:
        return "Initiative is rolled again only on the turn after withdrawing."
    return [
        Option("reroll-initiative", "Roll initiative again", cost=AP, hint=f"It is now {warrior.initiative}.")
    ]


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
OUTMANEUVER = Deed(
    Verb("outmaneuver", "Outmaneuver", "swap-horizontal-variant", "Keep several foes in each other’s way."),
    _offer_outmaneuver,
    _outmaneuver,
)
REGAIN_FOOTING = Deed(
    Verb("regain-footing", "Get up", "human-handsup", "Regain your footing."),
    _offer_regain_footing,
    _regain_footing,
)
STRUGGLE = Deed(
    Verb("struggle", "Struggle", "link-variant-off", "Break a grip, pin, grapple or entanglement."),
    _offer_struggle,
    _struggle,
)
REROLL_INITIATIVE = Deed(
    Verb("reroll-initiative", "New initiative", "dice-d10", "Stay on the fringe, and roll initiative again."),
    _offer_reroll,
    lambda fight, warrior, _: roll_initiative(fight, warrior),
)
