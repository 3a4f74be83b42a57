"""House rule: in a standoff, nobody is struck before their side has given an order."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.core.battle import Battle
from game.core.questions import Flow, Intent, Option, Question

_HOSTILE = (Intent.ATTACK, Intent.HINDER)


def _spared(battle: Battle[Any], attacker: str | None) -> list[str]:
    """The enemies that this side may not strike yet. One that lets its first round go by is fair game."""
    camp = battle.setup.camps.get(attacker or "", ())
    return [
        side
        for side in battle.standoff
        if side not in camp
        and battle.round <= _first_round(battle, side)
        and any(f.side == side and f.holds_ground for f in battle.fighters.values())
    ]


def spared_in(battle: Battle[Any], question: Question) -> list[str]:
    """Only turns are limited, and not a secret one: that is carried out once every side has declared."""
    return _spared(battle, question.side) if question.turn and not question.secret else []


def why_held_back(battle: Battle[Any], attacker: str | None) -> str:
    names = " and ".join(battle.setup.side(side).name for side in _spared(battle, attacker))
    return names and f"Standoff (house rule): no blow falls on {names} before their first order."


def note_order(battle: Battle[Any], side: str | None) -> None:
    battle.standoff = tuple(each for each in battle.standoff if each != side)


def observing_standoff(battle: Battle[Any], step: Flow[None]) -> Flow[None]:
    """The step, with whatever would strike a spared side taken out of its turns."""
    battle.standoff = tuple(side for side in battle.standoff if battle.round <= _first_round(battle, side))
    reply = None
    while True:
        try:
            question = step.send(reply)
        except StopIteration:
            return
        if question.turn:
            options = _peaceful(battle, question)
            reply = (yield replace(question, options=options)) if len(options) > 1 else options[0]
            if isinstance(reply, Option):
                note_order(battle, question.side)
        else:
            reply = yield question


def _peaceful(battle: Battle[Any], question: Question) -> tuple[Option, ...]:
    sides = spared_in(battle, question)

    def strikes(option: Option) -> bool:
        if target := battle.fighters.get(option.target or ""):
            return target.side in sides and option.intent in (*_HOSTILE, Intent.OTHER)
        return bool(sides) and option.intent in _HOSTILE

    return tuple(option for option in question.options if not strikes(option)) or question.options


def _first_round(battle: Battle[Any], side: str) -> int:
    return max(1, min((e.arrives for e in battle.setup.entrants if e.side == side), default=0))
