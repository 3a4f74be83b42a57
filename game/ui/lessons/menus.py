"""The lessons in order: their list, the first launch's offer, and the way from each to the next."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import Rect

from game.ai import DEFAULT_OPPONENT
from game.api import Match
from game.files.lessons import LessonListing, lesson_listings, lesson_paths, load_lesson
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.settings import SettingsDialog
from game.ui.lessons.scene import LessonScene
from game.ui.widgets.buttons import GILDED, PLAIN, PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot

_CARD = (470, 78)
_ROW = 48


def start_lesson(app: App, path: Path, then: Match | None = None) -> None:
    """It leads on to the next lesson, unless a battle is waiting."""
    later = [each for each in lesson_paths() if each > path]
    onward: tuple[str, Action] = (
        ("Next lesson", partial(start_lesson, app, later[0]))
        if later
        else ("To battle", partial(_first_battle, app))
    )
    if then:
        onward = "To battle", partial(app.router.battle, then)
    pause = partial(LessonPauseDialog, app, path, then)
    app.attempt(lambda: app.switch(LessonScene(app, load_lesson(path), onward, lambda: app.push(pause()))))


def offer_first_lesson(app: App) -> None:
    """Once, to someone who has not played yet."""
    settings = app.settings
    if not (settings.lesson_offered or settings.lessons_done or settings.won):
        app.change_settings(lesson_offered=True)
        app.push(WelcomeDialog(app))


def _first_battle(app: App) -> None:
    def begin() -> None:
        setup = load_scenario(DEFAULT_SCENARIO)
        app.router.battle(Match.begin(setup, {side.id: DEFAULT_OPPONENT for side in setup.sides[1:]}))

    app.attempt(begin)


class WelcomeDialog(Dialog):
    caption = "New to Spearwall?"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 500, 150)
        words = (
            "Short lessons teach the game by playing it, with nothing to read first. "
            "The first takes about a minute, and they are all under Lessons in the menu."
        )
        canvas.paragraph(words, room.x, room.y + 6, room.width, 17)
        start = partial(start_lesson, self.app, lesson_paths()[0])
        row = Rect(room.x, room.bottom - 46, 320, 44)
        button(canvas, row, "Start the first lesson", start, icon="school", key=keys.CONFIRM, style=PRIMARY)
        button(
            canvas, Rect(row.right + 10, row.y, room.width - 330, 44), "Not now", self.app.pop, style=QUIET
        )


class LessonsDialog(Dialog):
    caption = "Lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listings: list[LessonListing] = []
        app.attempt(lambda: self._listings.extend(lesson_listings()))

    def draw(self, canvas: Canvas) -> None:
        rows, (width, height) = -(-len(self._listings) // 2), _CARD
        room = self.open_panel(canvas, 2 * width, rows * height + 34)
        to_do = [each for each in self._listings if each.path.stem not in self.app.settings.lessons_done]
        tally = f"{len(self._listings) - len(to_do)} of {len(self._listings)} done"
        canvas.text("Each takes a minute or two.", room.x, room.y + 10, 15, theme.DIM)
        canvas.text(tally, room.right - 6, room.y + 10, 15, theme.GOLD, "semibold", "right")
        window = Rect(room.x, room.y + 32, room.width, room.height - 32)
        with scrolling(canvas, "lessons", window, rows * height) as top:
            for index, listing in enumerate(self._listings):
                column, row = divmod(index, rows)
                place = Rect(room.x + column * width, top + row * height, width - 6, height - 6)
                self._card(canvas, place, index + 1, listing, to_do)

    def _card(
        self, canvas: Canvas, rect: Rect, number: int, listing: LessonListing, to_do: list[LessonListing]
    ) -> None:
        up_next = listing in to_do[:1]
        start = partial(start_lesson, self.app, listing.path)
        spot = Spot(f"lesson:{listing.path.stem}", rect, start, key=keys.CONFIRM if up_next else "")
        plate(canvas, spot, GILDED if up_next else PLAIN)
        if listing in to_do:
            canvas.text(str(number), rect.x + 27, rect.centery, 24, theme.GOLD, "semibold", "centre")
        else:
            canvas.icon("check-circle", rect.x + 27, rect.centery, 28, theme.GOOD)
        left, width = rect.x + 54, rect.width - 66
        taken = canvas.text(listing.system, rect.right - 12, rect.y + 18, 13, theme.GOLD, "semibold", "right")
        canvas.text(listing.title, left, rect.y + 18, 18, theme.TEXT, "semibold", room=width - taken - 8)
        canvas.paragraph(listing.summary, left, rect.y + 31, width, 14, theme.DIM, most_lines=2)


class LessonPauseDialog(Dialog):
    caption = "Paused"

    def __init__(self, app: App, path: Path, then: Match | None = None) -> None:
        super().__init__(app)
        self._entries: list[tuple[str, str, Action]] = [
            ("Resume", "play", app.pop),
            ("Start again", "restart", partial(start_lesson, app, path, then)),
            ("Lessons", "school", lambda: app.push(LessonsDialog(app))),
            ("Rules", "book-open-variant", app.router.reference),
            ("Settings", "cog", lambda: app.push(SettingsDialog(app))),
            ("Main menu", "home", app.router.title),
        ]

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 320, len(self._entries) * _ROW - 6)
        for row, (label, icon, action) in enumerate(self._entries):
            place = Rect(room.x, room.y + row * _ROW, room.width, _ROW - 7)
            button(canvas, place, label, action, icon=icon, style=PLAIN if row else PRIMARY, size=17)
