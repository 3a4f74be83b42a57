"""Nothing that a side is shown names, or depends on, a fighter whom it cannot see."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Any

from game.api import Match
from game.core.battle import Battle
from game.core.events import Event
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.questions import Question
from game.core.room import taken
from game.core.storage import clone
from game.match.timeline import Timeline
from game.match.vantage import Vantage
from game.match.views import known_to

_MOST_FORECASTS = 8


class Leak(Exception):
    """A side is told of someone whom it cannot see."""


class Secrets:
    """Follows one battle. A fighter who has once been seen may be spoken of, but not pointed at."""

    def __init__(self, match: Match) -> None:
        self._seen: dict[str, set[str]] = {side: set() for side in match.sides}
        self._unseen: dict[str, set[str]] = {}
        self.check_log(match.battle, [])

    def look_afresh(self, battle: Battle[Any]) -> None:
        """After a rewind. What has been seen stays seen."""
        self._unseen = {side: {each.id for each in _unseen(battle, side)} for side in self._seen}

    def check_log(self, battle: Battle[Any], events: Collection[Event]) -> None:
        """Call it with what each answer brings."""
        for side, seen in self._seen.items():
            seen.update(each.id for each in battle.fighters.values() if battle.known(each, side))
            before, now = self._unseen.get(side, set()), {each.id for each in _unseen(battle, side)}
            self._unseen[side] = now
            glimpsed = {event.actor for event in events if event.callout in ("Revealed", "Arrives")}
            for event in known_to(battle.setup, events, [side]) if now else ():
                for name in before & now & {event.actor, event.target} - glimpsed:
                    raise Leak(f"{side}’s log has {name} in: {event.kind} {event.text}")
                self._check_words(battle, side, "log", f"{event.text} {event.detail}", glimpsed)

    def check_question(self, battle: Battle[Any], question: Question) -> None:
        if question.side is None or not (unseen := self._unseen[question.side]):
            return
        for option in question.options:
            for name in unseen.intersection((option.target, *option.provokes)):
                raise Leak(f"the option {option.verb} of {question.kind} points at {name}")
        words = (f"{option.id} {option.label} {option.hint}" for option in question.options)
        self._check_words(battle, question.side, question.kind, " | ".join([question.prompt, *words]))

    def check_screen(self, match: Match, side: str, chance: Random) -> None:
        """All that the side could be shown now, which must be the same with the hidden somewhere else."""
        if not self._unseen[side]:
            return
        timeline = match.runner.timeline
        shown = dict(_screen(timeline, side))
        for what, value in shown.items():
            self._check_words(match.battle, side, what, repr(value))
        if twin := _with_the_hidden_moved(timeline, side, chance):
            for what, value in _screen(twin, side):
                if value != shown.get(what):
                    raise Leak(f"{side}’s {what} depends on where the hidden are", shown.get(what), value)

    def _check_words(
        self, battle: Battle[Any], side: str, what: str, words: str, glimpsed: Collection[str | None] = ()
    ) -> None:
        for name in sorted(self._unseen[side].difference(self._seen[side], glimpsed)):
            steed = battle.fighters.get(f"{name}.mount")
            if steed and (steed.id in self._seen[side] or steed.id in glimpsed):
                words = words.replace(steed.name, "").replace(steed.id, "")  # It is named after its rider.
            pattern = rf"(?<!\w)({re.escape(name)}|{re.escape(battle.fighters[name].name)})(?![-\w]| \d)"
            if _has_own_name(battle, name) and (found := re.search(pattern, words)):
                around = words[max(0, found.start() - 70) : found.end() + 50]
                raise Leak(f"{side}’s {what} names {name}: {around}")


def _unseen(battle: Battle[Any], side: str) -> list[Fighter]:
    return [each for each in battle.fighters.values() if not battle.known(each, side) and not each.removed]


def _has_own_name(battle: Battle[Any], name: str) -> bool:
    """One who is added goes by its kind's, which others' sheets may hold."""
    return any(entrant.id == name for entrant in battle.setup.entrants)


def _screen(timeline: Timeline, side: str) -> Iterator[tuple[str, object]]:
    """The words of an objective are the scenario's, which may well name a target who is in hiding."""
    vantage, question = Vantage(timeline, side), timeline.question
    view = vantage.view()
    yield "view", replace(view, objectives=tuple(replace(each, text="", how="") for each in view.objectives))
    yield "links", vantage.links()
    yield "omens", vantage.omens()
    for name in (each.id for each in view.fighters if each.cell and each.status == "fighting"):
        yield f"reach of {name}", vantage.reach(name, ranges=False)
        if name == (question and question.fighter):
            yield f"engagements of {name}", vantage.engagements(name)
        else:
            yield f"danger from {name}", vantage.danger(name)
    if question and question.side == side and not question.rolls:
        yield "question", question
        yield "suggestion", vantage.suggest()
        options = list({option.verb: option for option in question.options}.values())
        for option in options[:_MOST_FORECASTS]:
            yield f"forecast of {option.verb}", vantage.forecast(option)


def _with_the_hidden_moved(real: Timeline, side: str, chance: Random) -> Timeline | None:
    """The same point of the same step. None if the side could tell the difference by what has happened."""
    step, battle = real.steps[-1], clone(real.start)
    if battle.deploying or any(answer.amendment for answer in step.answers):
        return None
    for fighter in _unseen(battle, side):
        if fighter.holds_ground and fighter.id in (each.id for each in _unseen(real.battle, side)):
            battle.place(fighter, chance.choice([fighter.cell, *_places_for(battle, fighter)]))
    battle.setup.rules.play.settle(battle)
    twin = Timeline(battle, step.answered, step.rolled)
    try:
        twin.replay(step.answers)
    except ValueError:
        return None
    return twin if _story(twin, side) == _story(real, side) else None


def _places_for(battle: Battle[Any], fighter: Fighter) -> Iterable[Cell]:
    barred, near = taken(battle, fighter), battle.board.grid.within(fighter.cell, 4)
    return (cell for cell in near if battle.board.fits(cell, fighter.size) and cell not in barred)


def _story(timeline: Timeline, side: str) -> object:
    asked, battle = timeline.question, timeline.battle
    return (
        asked and (asked.kind, asked.fighter),
        known_to(battle.setup, timeline.steps[-1].events, [side]),
        [each.id for each in battle.fighters.values() if each.hidden],
    )
