"""Losing and regaining Resolve: Worn, Broken, Major Setbacks and the end of a story."""

from __future__ import annotations

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, roll
from game.core.ruleset import Harm
from game.core.victory.quarter import gives_quarter
from game.rules.common.wording import counted
from game.rules.mythwatch.content import Stat, titled
from game.rules.mythwatch.state import ACTION_POINTS, WORN_ACTION_POINTS, Battle, Fighter

DISMAY = 2
"""What each ally loses when a Mythmaker is Broken."""
TOLL = 2
"""What a hazard costs, and a fall for each level."""
LAST_SETBACK = 2

MAJOR_SETBACKS = {Stat.BODY: "Battered", Stat.AGILITY: "Limping", Stat.MIND: "Haunted"}


def toll(harm: Harm) -> int:
    return TOLL * harm.severity


def suffer(battle: Battle, fighter: Fighter, harm: Harm) -> Flow[None]:
    """Protection does not help against the field."""
    why = f"A fall of {counted(harm.severity, 'level')}" if harm.cause == "fall" else harm.cause.capitalize()
    yield from lose_resolve(battle, fighter, toll(harm), why)


def lose_resolve(battle: Battle, fighter: Fighter, amount: int, why: str) -> Flow[None]:
    if not fighter.threat:
        return
    battle.reveal(fighter)
    was_worn = fighter.worn
    fighter.resolve = max(0, fighter.resolve - amount)
    news = f"{fighter.name} loses {amount} Resolve"
    battle.tell(Kind.WOUND, news, f"{why} · {_left(fighter)}", target=fighter, amount=amount)
    if fighter.broken:
        yield from _break(battle, fighter)
    elif fighter.worn and not was_worn:
        detail = f"Half their Resolve is gone: {WORN_ACTION_POINTS} Action Points a turn"
        battle.tell(Kind.EFFECT, f"{fighter.name} is Worn", detail, fighter, callout="Worn")


def restore_resolve(battle: Battle, fighter: Fighter, amount: int) -> None:
    was_worn, was_broken = fighter.worn, fighter.broken
    amount = min(amount, fighter.profile.resolve - fighter.resolve)
    fighter.resolve += amount
    news = f"{fighter.name} regains {amount} Resolve"
    battle.tell(Kind.HEAL, news, _left(fighter), fighter, fighter, amount=amount)
    if was_broken:
        fighter.defiant = False
        for ally in (fighter, *battle.friends(fighter)):
            ally.resigned = False
        detail = "A threat to the enemy again; the Major Setback remains"
        battle.tell(Kind.EFFECT, f"{fighter.name} is no longer Broken", detail, fighter, callout="Recovers")
    if was_worn and not fighter.worn:
        detail = f"{ACTION_POINTS} Action Points a turn again"
        battle.tell(Kind.EFFECT, f"{fighter.name} is no longer Worn", detail, fighter, callout="Heartened")


def shaken_by(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those who lose Resolve if this fighter is Broken."""
    return [ally for ally in battle.friends(fighter) if fighter.hero and ally.hero and ally.able]


def _break(battle: Battle, fighter: Fighter) -> Flow[None]:
    fighter.defiant = False
    if fighter.hero:
        news = f"{fighter.name} is Broken{' again' if fighter.major_setbacks else ''}"
        battle.tell(Kind.EFFECT, news, actor=fighter, callout="Broken")
    yield from _take_major_setback(battle, fighter)
    if not fighter.hero:
        beside = (foe for foe in battle.foes(fighter) if foe.able and battle.gap(fighter, foe) == 1)
        yields = fighter.profile.can_reason and any(gives_quarter(battle, foe) for foe in beside)
        battle.set_status(fighter, Status.SURRENDERED if yields else Status.FLED, "No Resolve is left")
    elif len(fighter.major_setbacks) >= LAST_SETBACK:
        battle.set_status(fighter, Status.DOWN, "A second Major Setback: their story ends here")
    for ally in shaken_by(battle, fighter):
        if ally.able:  # The loss may already have spread to this ally from another.
            yield from lose_resolve(battle, ally, DISMAY, f"Seeing {fighter.name} Broken")


def _take_major_setback(battle: Battle, fighter: Fighter) -> Flow[None]:
    face = yield from roll(D3, f"{fighter.name}’s Major Setback: 1 Body, 2 Agility, 3 Mind", fighter)
    stat = list(Stat)[face - 1]
    fighter.major_setbacks.append(stat)
    news = f"{fighter.name} takes a Major Setback: {MAJOR_SETBACKS[stat]}"
    battle.tell(Kind.NOTE, news, f"{face} on {D3}: −1 die on {titled(stat)}", fighter)


def _left(fighter: Fighter) -> str:
    return f"{fighter.resolve} of {fighter.profile.resolve} left"
