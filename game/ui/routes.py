"""Where each of the router's names leads: the one module that knows every scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from game.api import Match
from game.files.rulebooks import Topic
from game.files.scenario.reader import scenario_paths
from game.ui.app import App
from game.ui.battle.players_screen import PlayersScene
from game.ui.battle.scene import BattleScene
from game.ui.builder import open_builder
from game.ui.campaign.founding import CompaniesDialog, open_campaign
from game.ui.dialogs.crash import report_crash
from game.ui.dropped_files import open_dropped
from game.ui.figures.pictures import damaged_pictures
from game.ui.lab import open_lab
from game.ui.lessons.menus import LessonsDialog, start_lesson
from game.ui.map_review import review_map
from game.ui.menus.quick_skirmish import QuickSkirmishScene, fight_on
from game.ui.menus.scenarios import ScenariosScene, next_scenario
from game.ui.menus.title import TitleScene
from game.ui.menus.versus.scene import VersusScene
from game.ui.reference import open_reference
from game.ui.replay import open_replay, watch
from game.ui.second_window import SecondApp


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def title(self) -> None:
        self._app.quit()  # The title looks for saves, so a battle must write its own first.
        self._app.push(TitleScene(self._app))

    def battle(self, match: Match) -> None:
        self._app.switch(BattleScene(self._app, match))
        if notices := [*match.notices, *damaged_pictures(match.setup.entrants)]:
            self._app.notify("\n".join(notices))

    def saved_battle(self, path: Path) -> None:
        self._app.attempt(lambda: self.battle(Match.read(path)))

    def quick_skirmish(self) -> None:
        self._app.attempt(lambda: self._app.push(QuickSkirmishScene(self._app)))

    def lesson(self, path: Path, then: Match | None = None) -> None:
        start_lesson(self._app, path, then)

    def next_battle(self, after: Match) -> None:
        """The briefing of the next scenario to win; after any other battle, that of a new skirmish."""
        app, setup = self._app, after.setup
        self.title()
        if setup.scenario in scenario_paths() and (path := next_scenario(setup.scenario, app.settings.won)):
            app.push(ScenariosScene(app, path))
        else:
            app.attempt(lambda: app.push(QuickSkirmishScene(app, setup.rules.id)))

    def versus(self) -> None:
        self.title()
        self._app.attempt(lambda: self._app.push(VersusScene(self._app)))

    def campaign(self, path: Path) -> None:
        self._app.attempt(lambda: open_campaign(self._app, path))

    def crash(self, error: Exception) -> None:
        report_crash(self._app, error)

    def companies(self) -> None:
        self._app.attempt(lambda: self._app.push(CompaniesDialog(self._app)))

    def scenarios(self) -> None:
        self._app.push(ScenariosScene(self._app))

    def lessons(self) -> None:
        self._app.push(LessonsDialog(self._app))

    def builder(self) -> None:
        self._app.attempt(lambda: open_builder(self._app))

    def fight_on(self, match: Match) -> None:
        self._app.attempt(lambda: fight_on(self._app, match))

    def lab(self, match: Match | None = None, map_path: Path | None = None) -> None:
        self._app.attempt(lambda: open_lab(self._app, match=match, map_path=map_path))

    def replay(self, source: Path | Match) -> None:
        app = self._app
        app.attempt(lambda: watch(app, source) if isinstance(source, Match) else open_replay(app, source))

    def reference(self, term: str | Topic = "") -> None:
        open_reference(self._app, term)

    def dropped_file(self, path: Path) -> None:
        open_dropped(self._app, path)

    def review_map(
        self, path: Path, label: str, then: Callable[[], object], assign: Mapping[str, str] | None = None
    ) -> None:
        review_map(self._app, path, label, then, assign)

    def players_window(self) -> None:
        try:
            second = self._app.second = SecondApp(self._app, Routes)
        except ValueError as refusal:
            self._app.notify(str(refusal))
        else:
            second.push(PlayersScene(second, self._app))
