"""One battle of a series."""

from __future__ import annotations

from game.api import Match
from game.core.setup import Deployment
from game.files.saves.journal import Journal
from game.skirmish.versus import Scorebook, Series, battle_path, score_battle
from game.ui.app import App
from game.ui.battle.hosted import HostedBattleScene


def match_for(series: Series) -> Match:
    """The battle that was left unfinished, or else the next."""
    draft = series.draft()
    if battle_path().exists():
        left = Match.read(battle_path())
        if (left.setup.title, left.setup.scenery) == (draft.title, draft.map):
            return left
    return Match.begin(draft.setup(), draft.seats, deployment=Deployment.SECRET)


class VersusBattleScene(HostedBattleScene):
    def __init__(self, app: App, book: Scorebook, match: Match) -> None:
        super().__init__(app, match, Journal(battle_path()).write)
        assert book.series
        self._series = book.series

    def go_on(self) -> None:
        winners = self.match.winners
        self.autosave.flush()
        score_battle(self._series, self.match.sides.index(winners[0]) if winners else None)
        self.autosave.stop()
        battle_path().unlink(missing_ok=True)
        self.app.router.versus()
