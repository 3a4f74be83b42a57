"""The moves between the title and a battle. Each leads to the other, so they are imported on the way."""

from __future__ import annotations

from pathlib import Path

from game.api import Match
from game.ui.app import App


def title(app: App) -> None:
    from game.ui.scenes.title import TitleScene

    app.quit()  # The title looks for saves, so a battle must write its own first.
    app.push(TitleScene(app))


def battle(app: App, match: Match) -> None:
    from game.ui.scenes.battle import BattleScene

    app.switch(BattleScene(app, match))
    if match.notices:
        app.notify("\n".join(match.notices))


def saved_battle(app: App, path: Path) -> None:
    app.attempt(lambda: battle(app, Match.read(path)))
