"""The moves between the game's main scenes. They lead to one another, so each is imported on the way."""

from __future__ import annotations

from pathlib import Path

from game.api import Match
from game.ui.app import App


def title(app: App) -> None:
    from game.ui.menus.title import TitleScene

    app.quit()  # The title looks for saves, so a battle must write its own first.
    app.push(TitleScene(app))


def battle(app: App, match: Match) -> None:
    from game.ui.battle.scene import BattleScene

    app.switch(BattleScene(app, match))
    if match.notices:
        app.notify("\n".join(match.notices))


def saved_battle(app: App, path: Path) -> None:
    app.attempt(lambda: battle(app, Match.read(path)))


def replay(app: App, path: Path) -> None:
    from game.ui.replay import open_replay

    app.attempt(lambda: open_replay(app, path))


def lab(app: App, match: Match | None = None) -> None:
    from game.ui.lab import open_lab

    app.attempt(lambda: open_lab(app, match=match))


def lessons(app: App) -> None:
    from game.ui.lessons.menus import LessonsDialog

    app.push(LessonsDialog(app))


def builder(app: App) -> None:
    from game.ui.builder import open_builder

    app.attempt(lambda: open_builder(app))


def quick_skirmish(app: App) -> None:
    from game.ui.builder import quick_skirmish

    app.attempt(lambda: quick_skirmish(app))


def fight_on(app: App, match: Match) -> None:
    from game.ui.builder import fight_on

    app.attempt(lambda: fight_on(app, match))
