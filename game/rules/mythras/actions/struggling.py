"""Getting up, and getting free."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.checks import opposed, passes
from game.rules.mythras.engagement import reaches, settle
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Skill
from game.rules.mythras.skills import best_skill, can_react, lamed, skill
from game.rules.mythras.state import Fight, Grasp, Hold, Posture, Warrior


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
            "regain-footing", "Get up", Intent.READY, price=AP, hint="Contested, if a foe has you in reach."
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
            price=AP,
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
