"""The screen between a series' battles. Which page it shows follows from the scorebook."""

from __future__ import annotations

from functools import partial
from random import Random

from pygame import Rect

from game.core.setup import Setup
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft import SIDE_NAMES
from game.skirmish.versus import (
    BATTLES,
    PLAYERS,
    PURSES,
    Series,
    battle_path,
    keep_series,
    read_scorebook,
)
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.backdrop import draw_backdrop
from game.ui.dialogs.dialog import Confirmation
from game.ui.menus.briefing import draw_field
from game.ui.menus.title_art import draw_title_art
from game.ui.menus.versus.battle import VersusBattleScene, match_for
from game.ui.menus.versus.panels import draw_band, draw_offers
from game.ui.panels.common import caption
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, text_entry
from game.ui.widgets.input_state import Action, Tip

_LARGEST, _BAND = (1480, 820), 260
_LONGEST_NAME = 16
_ABOUT = (
    "Each of you drafts a band from an equal purse and deploys it in secret. "
    "You fight the best of three on one field, changing ends."
)


class VersusScene(Scene):
    caption = "Versus"
    is_menu = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.book = read_scorebook()
        last = self.book.series or next(iter(self.book.scores), None)
        self._names = list(last.names if last else ("", ""))
        self._system = self.book.series.rules if self.book.series else next(iter(SYSTEMS))
        self._purse = self.book.series.purse if self.book.series else PURSES[1]
        self._setup = self._next_setup()

    def _next_setup(self) -> Setup | None:
        series = self.book.series
        return series.draft().setup() if series and series.picker is None else None

    def _change(self, series: Series | None) -> None:
        self.book = self.book.with_series(series)
        self._setup = self._next_setup()
        self.app.attempt(lambda: keep_series(series))
        self.app.attempt(lambda: battle_path().unlink(missing_ok=True))

    def draw(self, canvas: Canvas) -> None:
        if self._setup:
            draw_backdrop(canvas, self._setup)
        else:
            draw_title_art(canvas)
        if not (series := self.book.series):
            self._terms(canvas)
            return
        whole = Rect((0, 0), _LARGEST).clip(canvas.rect.inflate(-32, -32).move(-16, -16))
        whole.center = canvas.rect.center
        for player, x in zip(PLAYERS, (whole.x, whole.right - _BAND), strict=True):
            note = f"{series.left(player)} left to spend"
            if self._setup:
                note = "" if series.over else f"Starts in the {series.end_of(player)}"
            place, name = Rect(x, whole.y, _BAND, whole.height), series.names[player]
            draw_band(canvas, place, player, name, note, series.rules, series.band(player))
        room = canvas.panel(whole.inflate(-2 * _BAND - 24, 0))
        if series.picker is not None:
            self._draft(canvas, room, series, series.picker)
        elif self._setup:
            self._standing(canvas, room, series, self._setup)

    # The terms

    @property
    def _pair(self) -> tuple[str, str]:
        return self._names[0].strip() or SIDE_NAMES[0], self._names[1].strip() or SIDE_NAMES[1]

    def _terms(self, canvas: Canvas) -> None:
        rect = Rect(0, 0, 640, 450)
        rect.center = canvas.rect.center
        room = canvas.panel(rect).inflate(-12, -4)
        canvas.text(self.caption, room.x, room.y + 18, 32, theme.GOLD, "title")
        canvas.paragraph(_ABOUT, room.x, room.y + 44, room.width, 16, theme.DIM)
        caption(canvas, "Who plays", room.x, room.y + 108)
        for player in PLAYERS:
            place = Rect(room.x + player * (room.width // 2 + 4), room.y + 122, room.width // 2 - 4, 38)
            rename, name = partial(self._names.__setitem__, player), self._names[player]
            usual = SIDE_NAMES[player]
            text_entry(
                canvas, f"name:{player}", place, name, rename, placeholder=usual, longest=_LONGEST_NAME
            )
        canvas.text(self._score(self._pair), room.x, room.y + 178, 15, theme.DIM, room=room.width)
        caption(canvas, "Rules", room.x, room.y + 214)
        systems = {system: Tip(ruleset(system).title) for system in SYSTEMS}
        place = Rect(room.x, room.y + 228, room.width + 3, 38)
        choice_row(canvas, "system", place, systems, self._system, partial(setattr, self, "_system"))
        caption(canvas, "Each purse, where a fighter costs about 100", room.x, room.y + 290)
        purses = {purse: Tip(str(purse)) for purse in PURSES}
        choice_row(canvas, "purse", place.move(0, 76), purses, self._purse, partial(setattr, self, "_purse"))
        self._footer(canvas, room, ("Begin the draft", self._begin))

    def _score(self, names: tuple[str, str]) -> str:
        score = self.book.score(names)
        if not any(score.battles):
            return f"{names[0]} and {names[1]} have no score yet."
        series, battles = ("–".join(map(str, wins)) for wins in (score.series, score.battles))
        return f"{names[0]} against {names[1]}, all told: {series} in series, {battles} in battles"

    def _begin(self) -> None:
        if len({name.casefold() for name in self._pair}) == 1:
            self.app.notify("Give two different names, so that the score can tell you apart.")
        else:
            self._change(Series.begin(self._pair, self._system, self._purse, Random()))

    # The draft

    def _draft(self, canvas: Canvas, room: Rect, series: Series, player: int) -> None:
        name, colour = series.names[player], theme.side_colour(player)
        canvas.text(f"{name} picks", room.centerx, room.y + 20, 30, colour, "bold", "centre", room.width)
        words = f"{ruleset(series.rules).title} · whoever has more left to spend picks next"
        canvas.text(words, room.centerx, room.y + 52, 16, theme.DIM, align="centre")
        draw_offers(
            canvas, Rect(room.x, room.y + 74, room.width + 6, room.height - 130), series, player, self._pick
        )
        self._footer(
            canvas, room, None, self._undo(series), ("No more", self._pick if series.may_stop else None)
        )

    def _pick(self, kind: str = "") -> None:
        assert self.book.series
        self._change(self.book.series.picked(kind))

    def _undo(self, series: Series) -> tuple[str, Action]:
        if series.picks:
            return "Undo a pick", partial(self._change, series.unpicked())
        return "Change the terms", partial(self._change, None)

    # The battles

    def _standing(self, canvas: Canvas, room: Rect, series: Series, setup: Setup) -> None:
        heading = f"Battle {len(series.winners) + 1} of {BATTLES}"
        if series.over:
            heading = (
                "A drawn series"
                if series.leader is None
                else f"{series.names[series.leader]} wins the series"
            )
        canvas.text(heading, room.centerx, room.y + 18, 28, theme.GOLD, "bold", "centre", room.width)
        canvas.text("–", room.centerx, room.y + 66, 44, theme.DIM, align="centre")
        for player in PLAYERS:
            x, colour = room.centerx + (player * 2 - 1) * 48, theme.side_colour(player)
            canvas.text(str(series.wins(player)), x, room.y + 66, 52, colour, "bold", "centre")
        canvas.text(
            self._score(series.names),
            room.centerx,
            room.y + 110,
            16,
            theme.DIM,
            "regular",
            "centre",
            room.width,
        )
        draw_field(canvas, Rect(room.x, room.y + 134, room.width, room.height - 198), setup)
        if series.over:
            self._footer(canvas, room, ("Another series", partial(self._change, None)))
        elif series.winners or battle_path().exists():
            words = "The battles that you have fought stay in the score, but nobody wins the series."
            ask = Confirmation(self.app, "Call it off", words, partial(self._change, None), "Play on")
            self._footer(
                canvas, room, ("To battle", self._fight), ("Call it off", partial(self.app.push, ask))
            )
        else:
            self._footer(canvas, room, ("To battle", self._fight), self._undo(series))

    def _fight(self) -> None:
        app, series = self.app, self.book.series
        assert series
        app.attempt(lambda: app.switch(VersusBattleScene(app, self.book, match_for(series))))

    def _footer(
        self,
        canvas: Canvas,
        room: Rect,
        onward: tuple[str, Action] | None,
        *others: tuple[str, Action | None],
    ) -> None:
        place = Rect(room.x, room.bottom - 46, 150, 44)
        button(canvas, place, "Back", self.app.back, key=keys.BACK)
        for label, action in others:
            place = Rect(place.right + 8, place.y, 170, place.height)
            button(canvas, place, label, action)
        if onward:
            place = Rect(room.right - 240, place.y, 240, place.height)
            button(canvas, place, *onward, key=keys.CONFIRM, style=PRIMARY, size=18)
