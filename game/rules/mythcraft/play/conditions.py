"""Conditions: how each is marked, and how long it lasts."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from game.core.events import Kind
from game.core.view import Tone
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.state import Battle, Effect, Fighter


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
        "head_question", Tone.WARNING, Until.OWN_NEXT_TURN_ENDS, "3 AP or 2 actions; no reactions or banking."
    ),
    Condition.EMPOWERED: Marker("arrow_up_bold", Tone.GOOD, Until.SOURCE_TURN_STARTS, "+2 weapon damage."),
    Condition.ENGAGED: Marker(
        "link_variant", Tone.WARNING, Until.REMOVED, "Leaving draws a free attack, and a hit stops it dead."
    ),
    Condition.HALTED: Marker("handcuffs", Tone.BAD, Until.OWN_TURN_STARTS, "Speed 0 until its next turn."),
    Condition.PRONE: Marker(
        "arrow_collapse_down", Tone.WARNING, Until.REMOVED, "1 TD; melee against it has 1 TA, missiles 1 TD."
    ),
    Condition.PROTECTED: Marker("shield_plus", Tone.GOOD, Until.SOURCE_TURN_STARTS, "+2 AR, REF and FORT."),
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
    effect = Effect((source or target).id, battle.turn)
    before, target.conditions[condition] = target.conditions.get(condition), effect
    if before is None or before.source != effect.source:
        text = f"{target.name} is {condition.label}"
        battle.tell(Kind.EFFECT, text, MARKERS[condition].hint, target, callout=condition.label)


def expire_at_start(battle: Battle, fighter: Fighter) -> None:
    """Its place in the order has come up, whether or not it can still act."""
    for other in battle.fighters.values():
        for condition, effect in list(other.conditions.items()):
            until = MARKERS[condition].until
            if (until is Until.OWN_TURN_STARTS and other is fighter) or (
                until is Until.SOURCE_TURN_STARTS and effect.source == fighter.id
            ):
                del other.conditions[condition]


def expire_at_end(battle: Battle, fighter: Fighter) -> None:
    for condition, effect in list(fighter.conditions.items()):
        if MARKERS[condition].until is Until.OWN_NEXT_TURN_ENDS and effect.turn < battle.turn:
            del fighter.conditions[condition]
            battle.tell(Kind.NOTE, f"{fighter.name} is no longer {condition.label}", actor=fighter)
