"""Conditions: how each is marked, how long it lasts, and the actions that end one."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from game.core.display.view import Tone
from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.action_points import at_price, pay
from game.rules.mythcraft.state import Battle, Fighter, Onset

STAND_APC = 1
RINSE_APC = 1


class Until(Enum):
    REMOVED = auto()
    OWN_TURN_STARTS = auto()
    OWN_NEXT_TURN_ENDS = auto()
    SOURCE_TURN_STARTS = auto()


class Marker(NamedTuple):
    icon: str
    tone: Tone
    until: Until
    hint: str


MARKERS = {
    Condition.BLINDED: Marker(
        "eye_remove", Tone.BAD, Until.REMOVED, "Everyone is Unseen to it until it rinses its eyes."
    ),
    Condition.DAZED: Marker(
        "head_question",
        Tone.WARNING,
        Until.OWN_NEXT_TURN_ENDS,
        "3 action points or 2 actions; no reactions or banking.",
    ),
    Condition.EMPOWERED: Marker("arrow_up_bold", Tone.GOOD, Until.SOURCE_TURN_STARTS, "+2 weapon damage."),
    Condition.ENGAGED: Marker(
        "link_variant", Tone.WARNING, Until.REMOVED, "Leaving draws a free attack, and a hit stops it dead."
    ),
    Condition.HALTED: Marker("handcuffs", Tone.BAD, Until.OWN_TURN_STARTS, "Speed 0 until its next turn."),
    Condition.PRONE: Marker(
        "arrow_collapse_down",
        Tone.WARNING,
        Until.REMOVED,
        "−1 to hit (TD); melee against it has +1 (TA), missiles −1.",
    ),
    Condition.PROTECTED: Marker(
        "shield_plus", Tone.GOOD, Until.SOURCE_TURN_STARTS, "+2 Armour, Reflexes and Fortitude."
    ),
    Condition.PURSUING: Marker(
        "paw", Tone.GOOD, Until.OWN_TURN_STARTS, "Attacks the first foe who walks out of its reach."
    ),
    Condition.SHAKEN: Marker("vibrate", Tone.WARNING, Until.OWN_NEXT_TURN_ENDS, "−2 to every d20 roll."),
    Condition.SICKENED: Marker(
        "emoticon_sick", Tone.BAD, Until.OWN_NEXT_TURN_ENDS, "Rolls two d20 and keeps the worse."
    ),
    Condition.SLOWED: Marker("snail", Tone.WARNING, Until.OWN_NEXT_TURN_ENDS, "Half Speed."),
}


def impose(battle: Battle, target: Fighter, condition: Condition, source: Fighter | None) -> None:
    if not target.fighting:
        return
    onset = Onset((source or target).id, battle.turn)
    before, target.conditions[condition] = target.conditions.get(condition), onset
    if before is None or before.source != onset.source:
        text = f"{target.name} is {condition.label}"
        battle.tell(Kind.EFFECT, text, MARKERS[condition].hint, target, callout=condition.label)


def expire_at_start(battle: Battle, fighter: Fighter) -> None:
    """Its place in the order has come up, whether or not it can still act."""
    for other in battle.fighters.values():
        for condition, onset in list(other.conditions.items()):
            until = MARKERS[condition].until
            if (until is Until.OWN_TURN_STARTS and other is fighter) or (
                until is Until.SOURCE_TURN_STARTS and onset.source == fighter.id
            ):
                del other.conditions[condition]


def expire_at_end(battle: Battle, fighter: Fighter) -> None:
    for condition, onset in list(fighter.conditions.items()):
        if MARKERS[condition].until is Until.OWN_NEXT_TURN_ENDS and onset.turn < battle.turn:
            del fighter.conditions[condition]
            battle.tell(Kind.NOTE, f"{fighter.name} is no longer {condition.label}", actor=fighter)


def _offer_stand(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.has(Condition.PRONE):
        return f"{fighter.name} is not Prone."
    return at_price(fighter, STAND_APC, Option("stand-up", "Stand up", Intent.READY, hint="Ends Prone."))


def _stand(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    pay(fighter, option)
    del fighter.conditions[Condition.PRONE]
    battle.tell(Kind.NOTE, f"{fighter.name} stands up", actor=fighter)
    return done()


def _offer_rinse(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.has(Condition.BLINDED):
        return f"{fighter.name} is not Blinded."
    return at_price(
        fighter, RINSE_APC, Option("rinse-eyes", "Rinse your eyes", Intent.SUPPORT, hint="Ends Blinded.")
    )


def _rinse(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    pay(fighter, option)
    del fighter.conditions[Condition.BLINDED]
    text = f"{fighter.name} rinses the sand away"
    battle.tell(Kind.EFFECT, text, "No longer Blinded", fighter, callout="Can see")
    return done()


STAND = Action(Verb("stand-up", "Stand up", "human_male", "Stop being Prone.", slot=10), _offer_stand, _stand)
RINSE = Action(Verb("rinse-eyes", "Rinse eyes", "cup_water", "Stop being Blinded."), _offer_rinse, _rinse)
