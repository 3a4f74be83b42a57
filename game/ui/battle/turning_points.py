"""The few moments that a finished battle turned on, picked from its log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from game.core.display.view import FighterView
from game.core.events import Event, Kind
from game.core.fighter import Status

_LONG_ODDS = 0.25
_BLOWS = (Kind.STRIKE, Kind.SHOOT, Kind.CAST, Kind.PARRY, Kind.DODGE)


@dataclass(frozen=True)
class TurningPoint:
    title: str
    icon: str
    round: int
    words: str


def turning_points(
    log: Sequence[Event], fighters: Sequence[FighterView], winners: Collection[str]
) -> list[TurningPoint]:
    """In the order in which they came. `fighters` are as the battle left them."""
    falls, found = _falls(log, fighters), dict[int, tuple[str, str, str]]()
    if falls:
        found[falls[0]] = "First to fall", "account-injury", _fall(log, falls[0], fighters)
    if (decisive := _decisive_fall(log, falls, fighters, winners)) is not None:
        found[decisive] = "Ahead for good", "scale-unbalanced", _fall(log, decisive, fighters)
    wounds = [index for index, event in enumerate(log) if event.kind is Kind.WOUND and event.text]
    wounds = wounds if all(log[index].counted for index in wounds) else []
    if (worst := max(wounds, key=lambda index: log[index].amount, default=None)) and log[worst].amount:
        found[worst] = "Heaviest blow", "water", f"{log[worst].text}."
    chance, upset = min(_upsets(log), default=(1.0, 0))
    if chance <= _LONG_ODDS:
        words = f"{log[upset].text}: one chance in {round(1 / chance)}."
        found[upset] = "Against the odds", "dice-multiple", words
    return [
        TurningPoint(title, icon, _round_of(log, index), words)
        for index, (title, icon, words) in sorted(found.items())
    ]


def _falls(log: Sequence[Event], fighters: Sequence[FighterView]) -> list[int]:
    """Where each fighter went out of the fight, never to come back."""
    out = {f.id for f in fighters if f.status is not Status.FIGHTING and not f.got_away}
    fell: dict[str, int] = {}
    for index, event in enumerate(log):
        if event.kind is Kind.STATUS and event.actor and event.actor in out:
            if event.status not in (None, Status.FIGHTING):
                fell.setdefault(event.actor, index)
            else:
                fell.pop(event.actor, None)
    return sorted(fell.values())


def _fall(log: Sequence[Event], index: int, fighters: Sequence[FighterView]) -> str:
    """Names whoever dealt the last wound, if that was in the same round."""
    fall, names = log[index], {fighter.id: fighter.name for fighter in fighters}
    for event in reversed(log[:index]):
        if event.kind is Kind.ROUND:
            break
        if event.kind is Kind.WOUND and event.amount and event.target == fall.actor != event.actor:
            by = names.get(event.actor or "")
            return f"{fall.text}, after a blow from {by}." if by else f"{fall.text}."
    return f"{fall.text}."


def _decisive_fall(
    log: Sequence[Event], falls: Sequence[int], fighters: Sequence[FighterView], winners: Collection[str]
) -> int | None:
    """The fall from which the winners always had lost a smaller share of their fighters than the rest."""
    won = {fighter.id: fighter.side in winners for fighter in fighters}
    strength, lost, decisive = Counter(won.values()), Counter[bool](), None
    for index in falls:
        lost[won[log[index].actor or ""]] += 1
        if lost[True] * strength[False] >= lost[False] * strength[True]:
            decisive = None
        elif decisive is None:
            decisive = index
    return decisive


def _upsets(log: Sequence[Event]) -> Iterator[tuple[float, int]]:
    """For each attack and defence, the chance that it had of going as it did."""
    for index, event in enumerate(log):
        if event.kind in _BLOWS and event.roll and event.roll.chance and event.roll.chance < 1:
            yield event.roll.chance if event.passed else 1 - event.roll.chance, index


def _round_of(log: Sequence[Event], index: int) -> int:
    return next((event.amount for event in reversed(log[:index]) if event.kind is Kind.ROUND), 1)
