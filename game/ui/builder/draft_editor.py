"""The draft that is being edited, all that follows from it, and its undo history."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from game.ai import DEFAULT_OPPONENT
from game.ai.simulation import Series
from game.core.display.view import FighterView
from game.core.setup import Setup
from game.core.start import encounter_budget
from game.files.errors import BadFile
from game.files.scenario.fighters import FighterEntry
from game.skirmish.background_odds import BackgroundOdds
from game.skirmish.draft import Draft, Team
from game.ui.app import App
from game.ui.backdrop import opening_view

_SETTLING = 0.3
"""Seconds without a change before the odds are worked out."""
_QUICK_SEATS = ("random", "recruit", DEFAULT_OPPONENT)


class FighterRef(NamedTuple):
    """Where a fighter stands in the draft."""

    side: int
    place: int


class DraftEditor:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.background_odds = BackgroundOdds()
        self.side = 0
        """The one on show."""
        self.held: FighterRef | None = None
        """The fighter who is being placed."""
        self.manual_dice = self.in_secret = False
        self.history: list[Draft] = []
        self._typing = ""
        self._unsettled: float | None = 0
        self._played = 0, False
        self._adopt(draft, draft.setup())

    @property
    def team(self) -> Team:
        return self.draft.teams[self.side]

    @property
    def simulated_seats(self) -> list[str]:
        """The veteran stands in for people, and for the master, which would take too long."""
        return [team.seat if team.seat in _QUICK_SEATS else DEFAULT_OPPONENT for team in self.draft.teams]

    def edit(self, draft: Draft, typing: str = "") -> bool:
        """Take a change, or say why not. Letters typed into one entry are undone together."""
        try:
            setup = draft.setup()
        except BadFile as problem:
            self.app.notify(str(problem))
            return False
        if not typing or typing != self._typing:
            self.history.append(self.draft)
        self._typing = typing
        self._change_to(draft, setup)
        return True

    def change(self, **changes: object) -> None:
        self.edit(replace(self.draft, **changes))  # type: ignore[arg-type]

    def change_team(self, **changes: object) -> None:
        self.edit(self.draft.with_team(self.side, **changes))

    def add_fighters(self, *fighters: FighterEntry) -> bool:
        return self.edit(self.draft.with_fighters(self.side, len(self.team.fighters), *fighters))

    def undo(self) -> None:
        draft, self._typing, self.held = self.history.pop(), "", None
        self.app.attempt(lambda: self._change_to(draft, draft.setup()))

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether more battles have been played."""
        if self._unsettled is not None:
            self._unsettled += seconds
            if self._unsettled >= _SETTLING and not self.draft.why_not_ready:
                self.background_odds.ask(Series(self.setup, self.simulated_seats))
                self._unsettled = None
        tally = self.background_odds.tally
        before, self._played = self._played, (len(tally.reports) if tally else 0, self.background_odds.failed)
        return before != self._played

    def _change_to(self, draft: Draft, setup: Setup) -> None:
        before = _what_matters(self.draft)
        self._adopt(draft, setup)
        if _what_matters(self.draft) != before:
            self.background_odds.ask(None)
            self._unsettled = 0

    def _adopt(self, draft: Draft, setup: Setup) -> None:
        self.draft, self.setup = draft.deployed(setup), setup
        self.side = min(self.side, len(draft.teams) - 1)
        self.budget = "" if draft.why_not_ready else encounter_budget(setup)
        view = opening_view(setup)
        self.fighters: dict[FighterRef, FighterView] = {}
        for index, (side, team) in enumerate(zip(draft.ids, draft.teams, strict=True)):
            own = [each.id for each in setup.entrants if each.side == side and not each.carrying]
            self.fighters |= {FighterRef(index, n): view.fighter(own[n]) for n in range(len(team.fighters))}
        objectives = () if draft.why_not_ready else view.objectives
        self.view = replace(view, fighters=tuple(self.fighters.values()), objectives=objectives)
        self.held = self.held if self.held in self.fighters else None


def _what_matters(draft: Draft) -> Draft:
    return replace(draft, title="", teams=tuple(replace(team, name="") for team in draft.teams))
