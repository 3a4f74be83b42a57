"""A stretch of a battle in a few short clauses. It goes by what events are, and never by their log text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import takewhile

from game.core.events import Event, Kind, Moment
from game.core.fighter import Status
from game.rules.common.wording import listed

_ATTACKS = (Kind.STRIKE, Kind.SHOOT, Kind.CAST)
_DEFENCES = {Kind.PARRY: "parried", Kind.DODGE: "dodged"}
_FATES = {
    None: "arrived",
    Status.FIGHTING: "recovered",
    Status.DOWN: "went down",
    Status.DEAD: "died",
    Status.SURRENDERED: "surrendered",
    Status.FLED: "left the field",
}
_FELLINGS = {Status.DOWN: "felled", Status.DEAD: "killed"}
_MOST_NAMES = 3


class Weight(IntEnum):
    """Where there is no room for everything, the lightest is left out first."""

    WALK = auto()
    ATTEMPT = auto()
    MANOEUVRE = auto()
    WOUND = auto()
    MOMENT = auto()
    FATE = auto()


@dataclass(frozen=True)
class Clause:
    who: tuple[str, ...]
    """Their names."""
    did: str
    weight: Weight
    times: int = 1
    where: str = ""
    """Such as " in the arm"."""

    def __str__(self) -> str:
        who = listed(self.who) if len(self.who) <= _MOST_NAMES else f"{len(self.who)} fighters"
        often = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        return f"{who} {self.did}{self.where}{often}"


def recap(events: Sequence[Event], names: Mapping[str, str]) -> tuple[Clause, ...]:
    """In the order in which things happened. `names` are by fighter id; anyone else is "someone"."""
    merged: dict[str, list[Clause]] = {}
    for clause in _Reading(events, names).clauses():
        merged.setdefault(clause.did, []).append(clause)
    return tuple(map(_together, merged.values()))


def sentences(clauses: Sequence[Clause], most: int) -> Iterator[str]:
    """Ever shorter ways to say it. Where blows fell is left out before any clause is."""
    brief = [replace(clause, where="") for clause in clauses]
    for count in range(min(len(clauses), most), 0, -1):
        yield _sentence(clauses, count)
        yield _sentence(brief, count)


def _sentence(clauses: Sequence[Clause], most: int) -> str:
    """The weightiest few, in their order, and how many are left out. Of equals, the latest stay."""
    kept = sorted(sorted(range(len(clauses)), key=lambda index: (clauses[index].weight, index))[-most:])
    told, rest = [str(clauses[index]) for index in kept], len(clauses) - len(kept)
    stop = "; " if any(1 < len(clauses[index].who) <= _MOST_NAMES for index in kept) else ", "
    if rest:
        return f"{stop.join(told)} (+{rest} more)."
    return f"{stop.join(told[:-1])}{stop}and {told[-1]}." if len(told) > 1 else f"{told[0]}."


def _together(alike: list[Clause]) -> Clause:
    doers = dict.fromkeys(name for clause in alike for name in clause.who)
    counts = len(doers) == 1 and alike[0].weight in (Weight.ATTEMPT, Weight.WOUND)
    where = alike[0].where if len(alike) == 1 else ""
    return replace(alike[0], who=tuple(doers), times=len(alike) if counts else 1, where=where)


class _Reading:
    def __init__(self, events: Sequence[Event], names: Mapping[str, str]) -> None:
        self._events, self._names = events, names
        self._told: set[int] = set()
        """The events, by `id`, that an attack's clause has already accounted for."""

    def clauses(self) -> Iterator[Clause]:
        for index, event in enumerate(self._events):
            if id(event) not in self._told and (clause := self._clause(index, event)):
                yield clause

    def _name(self, fighter: str | None) -> str:
        return self._names.get(fighter or "", "someone")

    def _say(self, fighter: str | None, did: str, weight: Weight) -> Clause:
        return Clause((self._name(fighter),), did, weight)

    def _clause(self, index: int, event: Event) -> Clause | None:
        actor, subject = event.actor, event.target or event.actor
        if event.moment is Moment.BREATH:
            return self._say(actor, f"breathed fire at {self._name(event.target)}", Weight.MOMENT)
        if event.moment is Moment.MAIMING:
            return self._say(subject, f"lost the {_spoken(event.part)}", Weight.MOMENT)
        if event.moment is Moment.FALL:
            return self._say(actor, "fell from a height", Weight.MOMENT)
        if event.deed and not event.folded:
            return self._say(actor, event.deed, Weight.MANOEUVRE)
        match event.kind:
            case Kind.STATUS if actor in self._names or event.text:  # Not one whom the referee has removed.
                return self._say(actor, _FATES.get(event.status, "arrived"), Weight.FATE)
            case kind if kind in _ATTACKS and event.target:
                return self._attack(event, self._answers(index))
            case Kind.WOUND if event.amount and not event.folded:
                return self._say(subject, "took harm", Weight.MANOEUVRE)
            case Kind.HEAL if event.amount:
                return self._say(subject, "healed", Weight.MANOEUVRE)
            case Kind.PUSH:
                return self._say(actor, "gave ground", Weight.WALK)
            case Kind.MOVE:
                return self._say(actor, "moved", Weight.WALK)
        return None

    def _answers(self, index: int) -> list[Event]:
        """What follows an attack, up to the next attack or round."""
        return list(takewhile(lambda e: e.kind not in (*_ATTACKS, Kind.ROUND), self._events[index + 1 :]))

    def _attack(self, attack: Event, after: list[Event]) -> Clause:
        actor, target, victim = attack.actor, attack.target, self._name(attack.target)
        missed = attack.roll is not None and not attack.passed
        on_target = [e for e in after if e.kind is Kind.WOUND and e.target == target and not e.folded]
        wounds = [e for e in on_target if e.actor == actor or not (e.actor or missed)]
        if wound := next((each for each in wounds if each.amount), None):
            self._told.add(id(wound))
            fates = (e for e in after if e.kind is Kind.STATUS and e.actor == target)
            if (fate := next(fates, None)) and fate.status in _FELLINGS:
                self._told.add(id(fate))
                return self._say(actor, f"{_FELLINGS[fate.status]} {victim}", Weight.FATE)
            where = f" in the {_spoken(wound.part)}" if wound.part else ""
            return Clause((self._name(actor),), f"hit {victim}", Weight.WOUND, where=where)
        if missed:
            failed = "failed with a spell" if attack.kind is Kind.CAST else f"missed {victim}"
            return self._say(actor, failed, Weight.ATTEMPT)
        for answer in after:
            if answer.kind in _DEFENCES and answer.actor == target and (answer.passed or not answer.roll):
                return self._say(target, f"{_DEFENCES[answer.kind]} {self._name(actor)}", Weight.ATTEMPT)
        if wounds:
            return self._say(actor, f"hit {victim} harmlessly", Weight.ATTEMPT)
        did = "cast a spell on" if attack.kind is Kind.CAST else "attacked"
        return self._say(actor, f"{did} {victim}", Weight.ATTEMPT)


def _spoken(part: str) -> str:
    return part.replace("-", " ").replace("_", " ")
