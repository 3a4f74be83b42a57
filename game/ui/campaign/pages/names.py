"""The pages on which something is renamed: the company with its banner, and one fighter."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.campaign.camp import Discharge, Ransom
from game.campaign.state import Banner
from game.campaign.view import MemberView
from game.ui import keys, theme
from game.ui.campaign.art.banner import CLOTHS, EMBLEMS, banner_picture
from game.ui.campaign.art.night import night
from game.ui.campaign.pages.dialog import Page
from game.ui.campaign.panels.common import member_figure, offer_spot, plural
from game.ui.campaign.panels.fighter import remarks
from game.ui.campaign.session import Session
from game.ui.dialogs.dialog import Confirmation
from game.ui.widgets.buttons import CHOSEN, PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot

BANNER_EDITOR = 176
"""Its height."""
_LONGEST_COMPANY, _LONGEST_FIGHTER = 26, 12


def draw_banner_editor(
    canvas: Canvas,
    room: Rect,
    name: str,
    rename: Callable[[str], object],
    banner: Banner,
    choose: Callable[[Banner], object],
) -> None:
    canvas.picture(banner_picture(banner, 1.7 * canvas.scale), room.x + 60, room.y + 82)
    left, width = room.x + 136, room.width - 136
    text_entry(canvas, "name", Rect(left, room.y, width, 38), name, rename, longest=_LONGEST_COMPANY)
    across = len(EMBLEMS) // 2
    for place, emblem in enumerate(EMBLEMS):
        box = Rect(
            left + place % across * width // across,
            room.y + 46 + place // across * 44,
            width // across - 3,
            41,
        )
        choice = Banner(emblem, banner.colour)
        plate(
            canvas,
            Spot(f"emblem:{emblem}", box, partial(choose, choice)),
            CHOSEN if choice == banner else QUIET,
        )
        if emblem == "heron":
            canvas.picture(banner_picture(choice, 0.4 * canvas.scale), *box.center)
        else:
            canvas.icon(emblem, *box.center, 24)
    for place, (colour, cloth) in enumerate(CLOTHS.items()):
        box = Rect(left + place * width // len(CLOTHS), room.y + 136, width // len(CLOTHS) - 3, 32)
        choice = Banner(banner.emblem, colour)
        plate(
            canvas,
            Spot(f"cloth:{colour}", box, partial(choose, choice)),
            CHOSEN if choice == banner else QUIET,
        )
        canvas.box(box.inflate(-12, -14), cloth, radius=3)


class _NamingPage(Page):
    name = ""

    def keep(self) -> None:
        raise NotImplementedError

    def draw_done(self, canvas: Canvas, room: Rect) -> None:
        place = Rect(room.right - 160, room.bottom - 44, 160, 44)
        button(canvas, place, "Done", self._done, key=keys.CONFIRM, style=PRIMARY)

    def _done(self) -> None:
        try:
            self.session.change(self.keep)
        except ValueError as refusal:
            self.app.notify(f"{str(refusal).capitalize()}.")
        else:
            self.close()


class BannerPage(_NamingPage):
    title, size, first = "Name and banner", (600, BANNER_EDITOR + 52), "name"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name, self.banner = session.view.name, session.view.banner

    def draw(self, canvas: Canvas, room: Rect) -> None:
        rename, choose = partial(setattr, self, "name"), partial(setattr, self, "banner")
        draw_banner_editor(canvas, room, self.name, rename, self.banner, choose)
        self.draw_done(canvas, room)

    def keep(self) -> None:
        self.session.run.rename(self.name)
        self.session.run.set_banner(self.banner.emblem, self.banner.colour)


class MemberPage(_NamingPage):
    size = (860, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.member
        self.member: MemberView = session.member
        self.name, self.title = self.member.name, self.member.calling

    def keep(self) -> None:
        self.session.run.rename(self.name, self.member.id)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        member, stage = self.member, Rect(room.x, room.y, 260, 230)
        canvas.picture(night(stage.size, canvas.scale), *stage.center)
        member_figure(canvas, member, stage.centerx - 8, stage.bottom - 26, 1.8)
        place = Rect(stage.x, stage.bottom + 8, stage.width, 38)
        text_entry(canvas, "name", place, self.name, partial(setattr, self, "name"), longest=_LONGEST_FIGHTER)
        y = canvas.paragraph(member.epithet, place.x, place.bottom + 6, place.width, 18, theme.GOLD, "italic")
        record = f"{plural(member.battles, 'battle')} · {member.felled} felled · {member.wage} silver a day"
        y = canvas.paragraph(record, place.x, y + 2, place.width, 14, theme.DIM)
        canvas.paragraph(member.story, place.x, y + 6, place.width, 15, weight="italic")
        window = Rect(stage.right + 24, room.y, room.width - stage.width - 24, room.height - 54)
        with scrolling(
            canvas, "sheet", window, canvas.measure(partial(self._sheet, room=window.move(0, -window.y)))
        ) as top:
            self._sheet(canvas, window.move(0, top - window.y))
        self._orders(canvas, Rect(room.x, room.bottom - 44, stage.width, 44))
        self.draw_done(canvas, room)

    def _sheet(self, canvas: Canvas, room: Rect) -> int:
        member, y = self.member, room.y
        gear = ((item.name, item.about) for item in member.gear if item.art == "none")
        for title, rest, *_ in (*remarks(member), *_figures(member), *gear):
            end = canvas.paragraph(title, room.x, y, 170, 15, weight="semibold")
            y = max(end, canvas.paragraph(rest, room.x + 180, y, room.width - 180, 15, theme.DIM)) + 3
        return y

    def _orders(self, canvas: Canvas, place: Rect) -> None:
        if ransom := self.session.offer(Ransom, member=self.member.id):
            take = partial(self._leave_and, ransom.take) if ransom.take else None
            button(
                canvas,
                place,
                f"Ransom: {ransom.option.cost}",
                take,
                tip=offer_spot(ransom, place).tip,
                name="Ransom",
            )
        elif (discharge := self.session.offer(Discharge, member=self.member.id)) and discharge.take:
            words = f"{self.member.name} leaves the company for good. {discharge.option.hint}"
            ask = partial(Confirmation, self.app, "Pay off", words, partial(self._leave_and, discharge.take))
            button(canvas, place, "Pay off", lambda: self.app.push(ask()), icon="account-remove")

    def _leave_and(self, action: Callable[[], object]) -> None:
        self.close()
        action()


def _figures(member: MemberView) -> Iterator[tuple[str, str]]:
    """A battle's sheet, with what that shows as a picture or leaves out."""
    sheet = member.sheet
    yield from sheet.facts
    stated = [name for name, _ in sheet.facts]
    yield from ((each.name, f"{each.percent}%") for each in member.skills[1:] if each.name not in stated)
    yield from ((each.label, str(each.most)) for each in filter(None, (sheet.points, *sheet.tracks)))
    yield "Hit points", ", ".join(f"{part.name.lower()} {part.most}" for part in sheet.parts)
