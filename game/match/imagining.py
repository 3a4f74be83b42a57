"""Copies of a position that hold only what one side knows."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from game.core.battle import Battle
from game.core.events import Event
from game.core.fighter import Status
from game.core.hypothetical import conceal, dismiss
from game.core.questions import Option
from game.core.rng import Rng
from game.core.standoff import note_order
from game.core.storage import clone
from game.match.timeline import Timeline
from game.match.views import known_to

_TRIES = 40


def imagine(real: Timeline, side: str, guesses: Rng) -> Timeline:
    """The same question, reached with others' secrets guessed afresh. It has no earlier history.

    Guesses that contradict what the side has seen during this step are thrown away. If none fits, the
    step has given the secret away, and only what is still hidden after it is guessed.
    """
    step, setup = real.steps[-1], real.battle.setup

    def seen(timeline: Timeline) -> list[Event]:
        return known_to(setup, timeline.steps[-1].events, [side])

    def attempt() -> Timeline:
        battle = clone(real.start)
        conceal(battle, side, guesses)
        twin = Timeline(battle, step.answered, step.rolled)
        for answer in step.answers:
            options = twin.question.options if twin.question else ()
            unknown = options and answer.secret and answer.side not in setup.camps[side]
            twin.answer(guesses.choice(options).id if unknown else answer.value)
        return twin

    amended = any(answer.amendment for answer in step.answers)  # It may name a hidden fighter's true cell.
    for _ in range(0 if amended else _TRIES):
        try:
            twin = attempt()
        except ValueError:
            continue
        if _same_question(real, twin, side) and seen(twin) == seen(real):
            return twin
    twin = Timeline(clone(real.start), step.answered, step.rolled)
    twin.replay(step.answers)
    twin.watch()  # Playing its steps again would bring the secrets back.
    conceal(twin.battle, side, guesses)
    return twin


def try_option(
    real: Timeline, side: str, option: Option, guesses: Rng, among: Collection[str] | None = None
) -> Timeline:
    """For search: an imagined copy in which the option has been taken, and which halts when its step is over.

    A turn's action is played directly, with no offers built but its own and no log kept. It may be played
    `among` some fighters only, as in `play_on`.
    """
    if real.question and real.question.turn and not real.steps[-1].answers:
        battle = clone(real.start)
        if among is not None:
            _dismiss_others(battle, side, among)
        conceal(battle, side, guesses)
        note_order(battle, side)
        with suppress(ValueError):  # A guess may stand in the option's way.
            return Timeline(battle, real.answered + 1, real.rolled, chosen=option.id)
    twin = imagine(real, side, guesses)
    twin.halt_after_step()
    twin.answer(option.id)
    return twin


def play_on(halted: Timeline, side: str, among: Collection[str]) -> Timeline:
    """Take over a copy that has halted, and go on silently with only these fighters and their mounts."""
    battle = halted.battle
    _dismiss_others(battle, side, among)
    return Timeline(battle, halted.answered, halted.rolled, silent=True)


def _dismiss_others(battle: Battle[Any], side: str, among: Collection[str]) -> None:
    """The fallen still lie where they are, and the side's own reinforcements still come."""
    camp = battle.setup.camps[side]
    others = [
        each.id
        for each in battle.fighters.values()
        if each.id not in among
        and each.carrying not in among
        and (each.fighting or (each.status is Status.AWAITED and each.side not in camp))
    ]
    dismiss(battle, others)


def _same_question(real: Timeline, twin: Timeline, side: str) -> bool:
    asked, imagined = real.question, twin.question
    if asked is None or imagined is None:
        return asked is imagined
    if asked.side != side:
        return (asked.kind, asked.side) == (imagined.kind, imagined.side)
    return asked == imagined
