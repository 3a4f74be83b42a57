"""The company's story, with the roll of the dead and each battle's replay."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from pygame import Rect

from game.api import Match
from game.campaign.state import Standing
from game.files.folders import user_folder
from game.files.saves.records import blaming
from game.ui import theme
from game.ui.campaign.pages.dialog import Page
from game.ui.campaign.panels.common import bust, doll_of, plural
from game.ui.campaign.panels.story import TOPICS
from game.ui.campaign.slots import fresh_path
from game.ui.panels.common import caption
from game.ui.widgets.buttons import QUIET, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

_ROLL = 300


class ChroniclePage(Page):
    title, size = "Chronicle", (1060, 600)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        story = Rect(room.topleft, (room.width - _ROLL - 30, room.height))
        roll = Rect(room.right - _ROLL, room.y + 24, _ROLL, room.height - 76)
        height = canvas.measure(partial(self._story, room=Rect(0, 0, story.width, 0)))
        with scrolling(canvas, "chronicle", story, height, from_end=True) as top:
            self._story(canvas, Rect(story.x, top, story.width, 0))
        caption(canvas, "The roll of the dead", roll.x, room.y + 10)
        with scrolling(
            canvas, "dead", roll, canvas.measure(partial(self._dead, room=Rect(0, 0, _ROLL, 0)))
        ) as top:
            self._dead(canvas, Rect(roll.x, top, _ROLL, 0))
        button(
            canvas, Rect(roll.x, room.bottom - 42, _ROLL, 42), "Export", self._export, icon="export-variant"
        )

    def _story(self, canvas: Canvas, room: Rect) -> int:
        y = room.y
        for day, passages in groupby(self.session.view.chronicle, key=lambda passage: passage.day):
            canvas.text(f"Day {day}", room.x, y + 10, 15, theme.GOLD, "bold")
            for passage in passages:
                y = (
                    canvas.paragraph(
                        passage.text, room.x + 70, y, room.width - 76, 16, TOPICS[passage.topic][1]
                    )
                    + 5
                )
                if passage.battle is not None:
                    place, watch = Rect(room.x + 70, y, 170, 28), partial(self._watch, passage.battle)
                    name = f"replay:{passage.battle}"
                    button(
                        canvas,
                        place,
                        "Watch the battle",
                        watch,
                        icon="movie-open-play",
                        style=QUIET,
                        size=14,
                        name=name,
                    )
                    y += 34
            y += 10
        return y

    def _dead(self, canvas: Canvas, room: Rect) -> int:
        y = room.y
        for each in (each for each in self.session.view.departed if each.member.status is Standing.DEAD):
            member = each.member
            bust(canvas, doll_of(member), Rect(room.x, y + 2, 44, 44))
            y = canvas.paragraph(
                f"{member.name} {member.epithet}", room.x + 54, y, room.width - 54, 17, weight="semibold"
            )
            words = f"{member.calling}, {plural(member.battles, 'battle')}; {each.how}, on day {each.day}."
            y = canvas.paragraph(words, room.x + 54, y, room.width - 54, 14, theme.DIM) + 14
        return y if y > room.y else canvas.paragraph("Nobody yet.", room.x, y, room.width, 15, theme.DIM)

    def _watch(self, battle: int) -> None:
        def watch() -> None:
            with blaming(self.session.path):
                record = self.session.run.replay(battle)
                match = Match.resumed(record) if record else None
            if match:
                self.app.router.replay(match)
            else:
                self.app.notify("That battle was not played out, so it has no replay.")

        self.app.attempt(watch)

    def _export(self) -> None:
        path = fresh_path(user_folder() / "chronicles", self.session.view.name, ".md")
        if self.app.attempt(partial(self.session.run.export, path)):
            self.app.notify(f"Written to {path}")
