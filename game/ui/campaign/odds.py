"""Plays the contracts on offer in the background, the selected one first."""

from __future__ import annotations

from dataclasses import dataclass

from game.ai.simulation import Series
from game.campaign.estimate import Odds
from game.campaign.state import Phase
from game.campaign.view import ContractView
from game.skirmish.background_odds import BackgroundOdds
from game.ui.campaign.session import Session

BATTLES = 40
_FEWEST = 10
"""Fewer battles than this say less than the estimate does."""
_SETTLING = 0.5
"""Seconds without a change before any battle is played."""


@dataclass(frozen=True)
class ShownOdds:
    odds: Odds
    battles: int = 0
    """That it comes from; none for the estimate."""


class ContractOdds:
    def __init__(self, session: Session) -> None:
        self._session, self._background = session, BackgroundOdds(BATTLES)
        self._known: dict[int, ShownOdds] = {}
        self._known_for: object = None
        self._playing: tuple[int, Series] | None = None
        self._wanted: int | None = None
        self._waited = 0.0

    def of(self, contract: ContractView) -> ShownOdds:
        self._forget_if_changed()
        return self._known.get(contract.stop, ShownOdds(contract.odds))

    def update(self, seconds: float) -> bool:
        """Say whether there are new figures."""
        self._forget_if_changed()
        news, wanted = self._collect(), self._next_stop()
        self._waited = self._waited + seconds if wanted == self._wanted else 0
        self._wanted = wanted
        if (
            wanted is not None
            and self._waited > _SETTLING
            and not (self._playing and self._playing[0] == wanted)
        ):
            self._playing = wanted, self._session.run.series(wanted)
            self._background.ask(self._playing[1])
        return news

    def close(self) -> None:
        self._background.close()

    def _forget_if_changed(self) -> None:
        view = self._session.view
        now = view.phase, view.company, view.contracts
        if now != self._known_for:
            self._known, self._playing, self._waited = {}, None, 0
            self._background.ask(None)
        self._known_for = now

    def _battles(self, stop: int) -> int:
        return self._known[stop].battles if stop in self._known else 0

    def _next_stop(self) -> int | None:
        view, selected = self._session.view, self._session.contract
        if view.phase is not Phase.CAMP or not selected or not any(each.fielded for each in view.company):
            return None
        return next(
            (each.stop for each in (selected, *view.contracts) if self._battles(each.stop) < BATTLES), None
        )

    def _collect(self) -> bool:
        if not (self._playing and (tally := self._background.tally)):
            return False
        (stop, series), played = self._playing, len(tally.reports)
        if news := played >= _FEWEST and played > self._battles(stop):
            self._known[stop] = ShownOdds(self._session.run.odds(series, tally), played)
        return news
