"""The reference's window: a search and its finds on the left, and the entry on the right."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.files.rulebooks import Topic, rulebook
from game.rules import SYSTEMS
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.reference.page import draw_page
from game.ui.widgets.buttons import CHOSEN, QUIET, button, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, scrolling, text_entry
from game.ui.widgets.glossary import Glossary
from game.ui.widgets.input_state import Spot, Tip, key_name

_WIDEST, _TALLEST = 1120, 760
_LIST, _ROW, _BAR = 290, 28, 36
_LONGEST_QUERY = 30
_STEPS = {"up": -1, "down": 1}
_KEYS = "↑ ↓ pick an entry · Page Up and Page Down scroll it · Tab reaches its underlined terms"


class ReferenceDialog(Dialog):
    caption = "Rules"

    def __init__(self, app: App, system: str, term: str | Topic, on_screen: Sequence[Topic] = ()) -> None:
        super().__init__(app)
        self._books = {each: rulebook(each) for each in SYSTEMS}
        self._on_screen = {system: list(dict.fromkeys(on_screen))}
        self._trail: list[Topic] = []
        """The entries that links have led away from."""
        self.system = system
        self.topic: Topic | None = None
        self._place = -1
        """Where the topic is in the list, if it is there."""
        self._moved = False
        """The list has yet to scroll to it."""
        topic = self._books[system].find(term) if isinstance(term, str) else term
        self._search(term if isinstance(term, str) and not topic else "")
        if topic:
            self._show(topic)

    @property
    def listed(self) -> list[Topic]:
        return [topic for topics in self._sections.values() for topic in topics]

    def handle(self, event: pygame.event.Event) -> None:
        inputs, key = self.app.inputs, key_name(event) if event.type == pygame.KEYDOWN else ""
        if event.type == pygame.TEXTINPUT:
            self._search((self.query + event.text)[:_LONGEST_QUERY])
            inputs.focused = "search"
        elif key in _STEPS and (listed := self.listed):
            self._pick(min(max(self._place + _STEPS[key], 0), len(listed) - 1))

    def draw(self, canvas: Canvas) -> None:
        canvas.glossary = Glossary(self.system, self._follow)
        canvas.inputs.focused = canvas.inputs.focused or "search"
        room = self.open_panel(canvas, min(canvas.rect.width - 96, _WIDEST), _TALLEST)
        canvas.text(_KEYS, room.right - 48, room.y - 33, 13, theme.DIM, align="right")
        entry = Rect(room.x, room.y, _LIST - _BAR - 4, _BAR)
        hint = "Type to search"
        text_entry(
            canvas, "search", entry, self.query, self._search, placeholder=hint, longest=_LONGEST_QUERY
        )
        clear = partial(self._search, "") if self.query else None
        icon_button(
            canvas, Rect(entry.right + 4, room.y, _BAR, _BAR), "backspace-outline", Tip("Clear"), clear
        )
        body = Rect(room.x, entry.bottom + 10, room.width, room.height - _BAR - 10)
        self._list(canvas, Rect(body.topleft, (_LIST - 8, body.height)))
        page = Rect(room.x + _LIST + 22, body.y, body.width - _LIST - 30, body.height)
        self._page(canvas, page)
        back = Rect(page.right - 88, room.y, 96, _BAR)
        button(
            canvas, back, "Back", self._back if self._trail else None, icon="arrow-left", style=QUIET, size=15
        )
        tabs = {
            system: Tip(f"{book.title} ({len(self._finds[system])})" if self.query.strip() else book.title)
            for system, book in self._books.items()
        }
        place = Rect(page.x, room.y, back.x - page.x - 10, _BAR)
        choice_row(canvas, "system", place, tabs, self.system, self._change_system)

    def _list(self, canvas: Canvas, window: Rect) -> None:
        rows: list[tuple[int, Topic] | str] = []
        places = iter(enumerate(self.listed))
        for heading, topics in self._sections.items():
            rows += [heading, *(next(places) for _ in topics)] if topics else []
        if self._moved and self._place >= 0:
            chosen = rows.index((self._place, self.listed[self._place]))
            least, most = (chosen + 2) * _ROW - window.height, max(chosen - 1, 0) * _ROW
            scrolled = canvas.inputs.scrolled
            scrolled["finds"] = min(max(scrolled.get("finds", 0), least), most)
        self._moved = False
        with scrolling(canvas, "finds", window, len(rows) * _ROW) as top:
            for number, row in enumerate(rows):
                rect = Rect(window.x, top + number * _ROW, window.width, _ROW)
                if not rect.colliderect(window):
                    continue
                if isinstance(row, str):
                    canvas.text(row.upper(), rect.x + 2, rect.centery + 2, 13, theme.GOLD, "bold")
                else:
                    self._row(canvas, rect, *row)

    def _row(self, canvas: Canvas, rect: Rect, place: int, topic: Topic) -> None:
        name, chosen = f"_find:{place}", place == self._place
        if chosen or canvas.lit(name):
            canvas.box(rect, CHOSEN.bottom if chosen else theme.RAISED, CHOSEN.edge if chosen else None, 5)
        canvas.add(Spot(name, rect, partial(self._pick, place)))
        room = rect.width - 20
        room -= canvas.text(topic.name, rect.x + 10, rect.centery, room=room) + 12
        if topic.row and canvas.width_of(topic.entry.title, 13) <= room:
            canvas.text(topic.entry.title, rect.right - 10, rect.centery, 13, theme.DIM, align="right")

    def _page(self, canvas: Canvas, window: Rect) -> None:
        if not (topic := self.topic):
            elsewhere = " The tabs count what the other systems have." if any(self._finds.values()) else ""
            words = f"The {self._books[self.system].title} rules have nothing on “{self.query.strip()}”."
            canvas.paragraph(words + elsewhere, window.x, window.y + 8, window.width, 17, theme.DIM)
            return
        height = canvas.measure(lambda dry_run: draw_page(dry_run, topic, window.x, 0, window.width))
        with scrolling(canvas, "page", window, height) as top:
            draw_page(canvas, topic, window.x, top, window.width)

    def _search(self, query: str) -> None:
        self.query = query.lstrip()
        self._finds = {system: book.search(query) for system, book in self._books.items()}
        finds, on_screen = self._finds[self.system], self._on_screen.get(self.system, [])
        self._sections = {"Found": finds} if self.query else {"On screen": on_screen, "Contents": finds}
        self._trail.clear()
        self._show(next(iter(self.listed), None))

    def _change_system(self, system: str) -> None:
        self.system = system
        self._search(self.query)

    def _pick(self, place: int) -> None:
        self._show(self.listed[place])
        self._place = place

    def _follow(self, topic: Topic) -> None:
        self._trail += filter(None, [self.topic])
        self._show(topic)

    def _back(self) -> None:
        self._show(self._trail.pop())

    def _show(self, topic: Topic | None) -> None:
        listed = self.listed
        self.topic = topic
        self._place = listed.index(topic) if topic and topic in listed else -1
        self._moved = True
        self.app.inputs.scrolled.pop("page", None)
