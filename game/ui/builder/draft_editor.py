"""The draft that is being edited, all that follows from it, and its undo history."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from game.ai import DEFAULT_OPPONENT
from game.ai.simulation import Series, Tally
from game.core.display.view import FighterView, View
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.setup import Setup
from game.core.start import encounter_budget, first_state
from game.files.errors import BadFile
from game.files.scenario.fighters import FighterEntry
from game.match.real_dice import DiceMode
from game.match.views import view_of
from game.skirmish.background_odds import BackgroundOdds
from game.skirmish.draft import Draft, Team
from game.skirmish.pages import Page
from game.skirmish.tuning import Danger, Trial, Tuning
from game.ui.app import App
from game.ui.builder.picking import Picking

_SETTLING = 0.3
"""Seconds without a change before the odds are worked out."""
_APART = "This side now has its own copy of the party {}. To change the party too, keep it again."
_QUICK_SEATS = ("random", "recruit", DEFAULT_OPPONENT)


class FighterRef(NamedTuple):
    """Where a fighter stands in the draft."""

    side: int
    place: int


class DraftEditor:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.background_odds = BackgroundOdds()
        self.tuning: Tuning | None = None
        """Under way, or the one that made this draft."""
        self.side = 0
        """The one on show."""
        self.held: FighterRef | None = None
        """The fighter who is being placed."""
        self.page: Page | None = None
        self.picking: Picking | None = None
        self.dice, self.in_secret, self.refereed = DiceMode.AUTO, False, False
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

    @property
    def series(self) -> Series:
        return Series(self.setup, self.simulated_seats)

    @property
    def is_tuning(self) -> bool:
        return bool(self.tuning and not self.tuning.done)

    @property
    def tally(self) -> Tally | None:
        """This draft's battles so far, even while the background plays others for tuning."""
        if self.tuning and self.is_tuning:
            return self.tuning.first.tally if self.tuning.first.tally.reports else None
        return self.background_odds.tally

    def tune(self, danger: Danger, wanted: float) -> None:
        first = Trial(self.draft, self.series, self.tally or Tally(self.simulated_seats))
        self._unsettled = None
        self._follow(Tuning(first, danger, wanted, self.background_odds.battles))

    def stop_tuning(self) -> None:
        self.background_odds.ask(self.series, self.tally)
        self.tuning = None

    def _follow(self, tuning: Tuning) -> None:
        """Play the fight that it wants next, and adopt the one that it ends with."""
        if tuning.done and tuning.change:
            self.edit(tuning.trial.draft)
        if tuning.done and not self.app.scene.see_through:
            self.app.notify(tuning.verdict)
        self.tuning, self._unsettled = tuning, None
        self.background_odds.ask(tuning.trial.series, tuning.trial.tally)

    def edit(self, draft: Draft, typing: str = "") -> bool:
        """Take a change, or say why not. It closes any page, whose subject may have moved or gone."""
        before = self.draft.teams
        if not self._attempt(draft, typing):
            return False
        self.close_page()
        for old, new in zip(before, draft.teams, strict=False):
            if old.party and not new.party and any(each.unplaced in old.members for each in new.fighters):
                self.app.notify(_APART.format(old.party))
        return True

    def move(self, ref: FighterRef, cell: Cell, typing: str = "") -> bool:
        return self._attempt(self.draft.moved(*ref, cell), typing)

    def take(self, draft: Draft, typing: str = "") -> None:
        """Raises BadFile if it cannot be set up. Changes with the same `typing` are undone together."""
        setup = draft.setup()
        if not typing or typing != self._typing:
            self.history.append(self.draft)
        self._typing = typing
        self._change_to(draft, setup)

    def refresh(self) -> None:
        """Take up corrections to the map. If someone is then in a wall, all start anew."""
        try:
            setup = self.draft.setup()
        except BadFile:
            self.take(self.draft.on_map(self.draft.map))
            return
        if setup.assigned != self.setup.assigned:
            self._adopt(self.draft, setup)
            self._forget_odds()

    def _attempt(self, draft: Draft, typing: str) -> bool:
        try:
            self.take(draft, typing)
        except BadFile as problem:
            self.app.notify(str(problem))
            return False
        return True

    def open_page(self, page: Page) -> None:
        self.page, self.picking, self.held, self._typing = page, None, None, ""

    def close_page(self) -> None:
        self.page = self.picking = None

    def notes_on(self, member: FighterEntry) -> list[str]:
        """Why the enemy will not see it at first."""
        arrives = member.placement.get("arrives")
        later = "On the alarm" if arrives == "alarm" else f"{self.draft.rules.round_name} {arrives}"
        return [later] * bool(arrives) + ["Hidden"] * bool(member.placement.get("hidden"))

    def change(self, **changes: object) -> None:
        self.edit(replace(self.draft, **changes))  # type: ignore[arg-type]

    def change_team(self, **changes: object) -> None:
        self.edit(self.draft.with_team(self.side, **changes))

    def add_fighters(self, *fighters: FighterEntry) -> bool:
        return self.edit(self.draft.with_fighters(self.side, len(self.team.fighters), *fighters))

    def undo(self) -> None:
        draft, self._typing, self.held = self.history.pop(), "", None
        self.close_page()
        self.app.attempt(lambda: self._change_to(draft, draft.setup()))

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether more battles have been played."""
        if self._unsettled is not None:
            self._unsettled += seconds
            if self._unsettled >= _SETTLING and not self.draft.why_not_ready:
                self.background_odds.ask(self.series)
                self._unsettled = None
        tally = self.background_odds.tally
        if self.is_tuning and self.background_odds.failed:
            self.stop_tuning()
            self.app.notify("Tuning stopped, because a battle could not be simulated.")
        elif self.tuning and self.is_tuning and tally and len(tally.reports) != self._played[0]:
            tried = self.tuning.change
            self.tuning.take(tally)
            if self.tuning.done or self.tuning.change != tried:
                self._follow(self.tuning)
                self._played = -1, False
                return True
        before, self._played = self._played, (len(tally.reports) if tally else 0, self.background_odds.failed)
        return before != self._played

    def _change_to(self, draft: Draft, setup: Setup) -> None:
        before = _what_matters(self.draft)
        self._adopt(draft, setup)
        if _what_matters(self.draft) != before or self.is_tuning:
            self._forget_odds()

    def _forget_odds(self) -> None:
        self.tuning = None
        self.background_odds.ask(None)
        self._unsettled = 0

    def _adopt(self, draft: Draft, setup: Setup) -> None:
        self.draft, self.setup = draft.deployed(setup), setup
        self.side = min(self.side, len(draft.teams) - 1)
        self.budget = "" if draft.why_not_ready else encounter_budget(setup)
        view = _with_everyone_in_sight(setup)
        self.fighters: dict[FighterRef, FighterView] = {}
        for index, (side, team) in enumerate(zip(draft.ids, draft.teams, strict=True)):
            own = [each.id for each in setup.entrants if each.side == side and not each.carrying]
            self.fighters |= {FighterRef(index, n): view.fighter(own[n]) for n in range(len(team.fighters))}
        objectives = () if draft.why_not_ready else view.objectives
        self.view = replace(view, fighters=tuple(self.fighters.values()), objectives=objectives)
        self.held = self.held if self.held in self.fighters else None


def _with_everyone_in_sight(setup: Setup) -> View:
    """The hidden and those yet to come are drawn as the hidden are for their own side."""
    battle = first_state(setup)
    unseen = {each.id for each in setup.entrants if each.hidden or each.arrives}
    for fighter in map(battle.fighters.__getitem__, unseen):
        fighter.status, fighter.hidden = Status.FIGHTING, False
    view = view_of(battle, None)
    return replace(view, order=(), fighters=tuple(replace(f, hidden=f.id in unseen) for f in view.fighters))


def _what_matters(draft: Draft) -> Draft:
    return replace(draft, title="", briefing="", teams=tuple(replace(team, name="") for team in draft.teams))
