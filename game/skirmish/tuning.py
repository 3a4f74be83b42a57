"""Adds or removes foes until a fight is as risky as its referee wants, going by battles really played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import cycle
from statistics import median

from game.ai.simulation import Series, Tally, interval
from game.core.victory.endings import DEATHS
from game.files.errors import BadFile
from game.files.scenario.fighters import FighterEntry
from game.rules.common.wording import counted
from game.skirmish.draft import Draft
from game.skirmish.matchmaking import worth

_MOST_FOES = 40
_FIRST_LOOK = 16
"""The battles after which a fight that is plainly off the mark is given up."""


class Danger(StrEnum):
    DEATH = "death"
    """That any of the party dies."""
    DEFEAT = "defeat"
    """That its enemies win."""


@dataclass(frozen=True)
class Trial:
    draft: Draft
    series: Series
    tally: Tally


def party_of(draft: Draft) -> int:
    """The side whose risk it is: the first of heroes, or else the first."""
    return next((index for index, team in enumerate(draft.teams) if team.heroes), 0)


def chance_of(danger: Danger, series: Series, tally: Tally, party: int) -> float:
    side = series.setup.sides[party].id
    if danger is Danger.DEATH:
        return tally.ended(series.members(side), *DEATHS)
    return 1 - (tally.wins[party] + tally.draws) / len(tally.reports)


class Tuning:
    """A search by the number of foes. Whoever drives it plays `trial.series` and hands the battles to `take`.

    It strides until the risk wanted lies between two fights, halves the gap, and plays the nearest in full.
    """

    def __init__(self, first: Trial, danger: Danger, wanted: float, battles: int) -> None:
        self.danger, self.wanted = danger, wanted
        self.party, self.battles = party_of(first.draft), battles
        self.change = 0
        """How many more foes the fight on trial has than the first. In the end, the one that was chosen."""
        self.done = False
        self._trials = {0: first}
        self._fewest, self._most = (
            -len(_removals(first.draft)),
            max(_MOST_FOES - len(_enemies(first.draft)), 0),
        )
        self.take(first.tally)

    @property
    def first(self) -> Trial:
        return self._trials[0]

    @property
    def trial(self) -> Trial:
        return self._trials[self.change]

    def take(self, tally: Tally) -> None:
        """Learn the battles so far of the fight on trial, and move on to another if they suffice."""
        self._trials[self.change] = replace(self.trial, tally=tally)
        while not self.done and self._is_settled(self.change) and self._goes_on():
            pass

    @property
    def progress(self) -> str:
        return f"Trying {_foes(self.change)}: {len(self.trial.tally.reports)} battles so far…"

    @property
    def verdict(self) -> str:
        """How near it came, and if that is not near, why."""
        did = f"{'Added' if self.change > 0 else 'Removed'} {counted(abs(self.change), 'foe')}"
        words = f"{did if self.change else 'Left as it was'}: {self._figures(self.change)}"
        words += f", against the {self.wanted:.0%} wanted."
        if self._may_be_right(self.change):
            return f"{words} That is within the margin."
        too_easy = self._chance(self.change) < self.wanted
        beyond = self.change + (1 if too_easy else -1)
        if beyond in self._measured and (self._chance(beyond) < self.wanted) != too_easy:
            step = "more" if too_easy else "fewer"
            return f"{words} That misses, and one foe {step} gave {self._figures(beyond)}."
        way = "added" if too_easy else "removed"
        return f"{words} That misses, and no number of foes that could be {way} came nearer."

    @property
    def _measured(self) -> list[int]:
        return sorted(change for change, trial in self._trials.items() if trial.tally.reports)

    def _goes_on(self) -> bool:
        """Choose the next fight to try, and say whether it is another."""
        before, untried = self.change, self._untried()
        if untried is not None:
            if self._set_up(untried):
                self.change = untried
            return True
        self.change = min(self._measured, key=lambda each: (abs(self._chance(each) - self.wanted), abs(each)))
        self.done = self._played(self.change) >= self.battles
        return self.change != before

    def _untried(self) -> int | None:
        """None once a fight may be right, or there is no number left between too easy and too hard."""
        measured = self._measured
        if any(map(self._may_be_right, measured)):
            return None
        hard = min((each for each in measured if self._chance(each) > self.wanted), default=None)
        easy = max((each for each in measured if hard is None or each < hard), default=None)
        if easy is None:
            change = max(min(2 * measured[0], -1), self._fewest)
        elif hard is None:
            change = min(max(2 * easy, 1), self._most)
        else:
            change = (easy + hard) // 2
        return change if change not in measured and self._fewest <= change <= self._most else None

    def _set_up(self, change: int) -> bool:
        """A fight that cannot be set up, as when the map has no room, puts an end to that direction."""
        with suppress(BadFile):
            draft, seats = with_foes(self.first.draft, change), self.first.series.seats
            self._trials[change] = Trial(draft, Series(draft.setup(), seats), Tally(seats))
            return True
        self._fewest, self._most = (self._fewest, change - 1) if change > 0 else (change + 1, self._most)
        return False

    def _is_settled(self, change: int) -> bool:
        played = self._played(change)
        return played >= self.battles or (played >= _FIRST_LOOK and not self._may_be_right(change))

    def _played(self, change: int) -> int:
        return len(self._trials[change].tally.reports)

    def _chance(self, change: int) -> float:
        trial = self._trials[change]
        return chance_of(self.danger, trial.series, trial.tally, self.party)

    def _range(self, change: int) -> tuple[float, float]:
        return interval(self._chance(change) * self._played(change), self._played(change))

    def _may_be_right(self, change: int) -> bool:
        low, high = self._range(change)
        return low <= self.wanted <= high

    def _figures(self, change: int) -> str:
        low, high = self._range(change)
        return f"{self._chance(change):.0%} ({low:.0%} to {high:.0%} in {self._played(change)} battles)"


def with_foes(draft: Draft, change: int) -> Draft:
    """With so many more of the party's enemies, or fewer."""
    for (side, fighter), _ in zip(_additions(draft), range(change), strict=False):
        draft = draft.with_fighters(side, len(draft.teams[side].fighters), fighter)
    for side, place in sorted(_removals(draft)[: max(-change, 0)], reverse=True):
        draft = draft.with_fighters(side, place)
    return draft


def _enemies(draft: Draft) -> Sequence[tuple[float, int, int]]:
    """Each foe's worth, side and place."""
    camp = draft.teams[party_of(draft)].camp
    return [
        (worth(draft.rules, [fighter], hero=team.heroes), side, place)
        for side, team in enumerate(draft.teams)
        for place, fighter in enumerate(team.fighters)
        if team.camp != camp
    ]


def _additions(draft: Draft) -> Iterator[tuple[int, FighterEntry]]:
    """Nameless copies of the weaker half in turn, so that the steps are small and a leader stays single."""
    enemies = _enemies(draft)
    middle = median(value for value, _, _ in enemies)
    return cycle(
        [
            (side, replace(draft.teams[side].fighters[place], name="", cell=None, of_party=False))
            for value, side, place in enemies
            if value <= middle
        ]
    )


def _removals(draft: Draft) -> list[tuple[int, int]]:
    """The weakest go first. The first of each side stays, since objectives are about that one."""
    order = sorted(_enemies(draft), key=lambda each: (each[0], -each[2]))
    return [(side, place) for _, side, place in order if place]


def _foes(change: int) -> str:
    if not change:
        return "the fight as it is"
    return f"{counted(abs(change), 'foe')} {'more' if change > 0 else 'fewer'}"
