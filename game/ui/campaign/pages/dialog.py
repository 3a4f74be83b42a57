"""The dialog that every page is shown in."""

from __future__ import annotations

from pygame import Rect

from game.ui.campaign.session import Session
from game.ui.dialogs.dialog import Popup
from game.ui.widgets.canvas import Canvas


class Page:
    title = ""
    size = (640, 400)
    first = ""
    """The widget that has the keyboard at first."""

    def __init__(self, session: Session) -> None:
        self.session, self.app = session, session.app

    def draw(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.app.pop()


class PageDialog(Popup):
    """It closes if an order given in it takes the run out of the phase that it was opened in."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.app, page.first)
        self.page, self.caption, self._phase = page, page.title, page.session.view.phase

    def update(self, seconds: float) -> bool:
        if moved_on := self.page.session.view.phase is not self._phase:
            self.close()
        return moved_on

    def draw(self, canvas: Canvas) -> None:
        self.page.draw(canvas, self.open_panel(canvas, *self.page.size))


def open_page(session: Session, page: type[Page]) -> None:
    session.app.toast = ""
    session.app.push(PageDialog(page(session)))
