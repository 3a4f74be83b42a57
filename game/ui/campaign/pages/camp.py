"""Rest, the surgeon, hiring and training."""

from __future__ import annotations

from pygame import Rect

from game.campaign.camp import Hire, Learn, Ransom, Rest, Surgery, Train, Work
from game.campaign.orders import Order
from game.campaign.road import Disband
from game.campaign.view import MemberView
from game.ui import keys, theme
from game.ui.campaign.art.night import night
from game.ui.campaign.pages.dialog import Page
from game.ui.campaign.panels.common import (
    bust,
    doll_of,
    member_figure,
    offer_row,
    offer_spot,
    plural,
    sheet_tip,
)
from game.ui.campaign.panels.fighter import draw_skills
from game.ui.campaign.session import Offer, Session
from game.ui.widgets.buttons import GILDED, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Tip

_ROW = 56


def purse_line(canvas: Canvas, room: Rect, session: Session, words: str) -> Rect:
    """Some words and the company's silver. Returns the room that is left under them."""
    silver = session.view.silver
    purse = f"{silver} silver" if silver >= 0 else f"{-silver} silver owed"
    taken = canvas.text(purse, room.right, room.y + 10, 17, theme.BRIGHT_GOLD, "bold", "right")
    y = max(canvas.paragraph(words, room.x, room.y, room.width - taken - 16, 15, theme.DIM), room.y + 20) + 10
    return Rect(room.x, y, room.width, room.bottom - y)


def _offer_list(
    canvas: Canvas, room: Rect, session: Session, offers: list[Offer], first_key: int = 0
) -> None:
    faces = {each.id: doll_of(each) for each in session.view.company}
    with scrolling(canvas, "offers", room, len(offers) * _ROW) as top:
        for place, offer in enumerate(offers):
            row = Rect(room.x, top + place * _ROW, room.width, _ROW - 6)
            offer_row(
                canvas, row, offer, keys.number(first_key + place), faces.get(offer.option.target or "")
            )


def suggestion_button(canvas: Canvas, room: Rect, label: str, about: str, action: Action | None) -> Rect:
    """In the bottom corner. Returns the room that is left above it."""
    place = Rect(room.right - 360, room.bottom - 42, 360, 42)
    tip = Tip(label, about, "" if action else "Nothing more is suggested.")
    button(
        canvas,
        place,
        label,
        action,
        icon="star",
        key=keys.SUGGESTED,
        style=GILDED,
        tip=tip,
        name="As suggested",
    )
    return Rect(room.topleft, (room.width, room.height - 50))


class _ListPage(Page):
    kinds: tuple[type[Order], ...] = ()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.size = 700, 62 + _ROW * len(session.offers(*self.kinds))

    def about(self, offers: list[Offer]) -> str:
        raise NotImplementedError

    def draw(self, canvas: Canvas, room: Rect) -> None:
        offers = self.session.offers(*self.kinds)
        _offer_list(canvas, purse_line(canvas, room, self.session, self.about(offers)), self.session, offers)


class RestPage(_ListPage):
    title, kinds = "Rest", (Rest, Work, Disband)

    def about(self, offers: list[Offer]) -> str:
        view = self.session.view
        return f"Wounds mend in camp, not on the march. {view.outlook}" + " There is no time to rest." * (
            not offers
        )


class SurgeonPage(_ListPage):
    title, kinds = "Surgeon", (Surgery,)

    def about(self, offers: list[Offer]) -> str:
        return "The surgeon is in." if offers else "There is nobody whom a surgeon could help today."


class HirePage(Page):
    title = "Hire"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.size = (
            max(len(session.view.recruits), 2) * 290 + 60,
            420 + _ROW * min(len(session.offers(Ransom)), 3),
        )

    def draw(self, canvas: Canvas, room: Rect) -> None:
        session, view = self.session, self.session.view
        words = (
            f"There is room for {view.room} more."
            if view.room
            else "The company is full. To pay someone off, open the card beside that fighter’s name."
        )
        room = purse_line(canvas, room, session, words if view.recruits else "Nobody else is waiting here.")
        width = (room.width + 10) // max(len(view.recruits), 2)
        for place, recruit in enumerate(view.recruits):
            card = Rect(room.x + place * width, room.y, width - 10, 380)
            _recruit(canvas, card, recruit, session.offer(Hire, recruit=recruit.id), keys.number(place))
        if ransoms := session.offers(Ransom):
            below = Rect(room.x, room.y + 388, room.width, room.height - 388)
            _offer_list(canvas, below, session, ransoms, len(view.recruits))


def _recruit(canvas: Canvas, card: Rect, recruit: MemberView, offer: Offer | None, key: str) -> None:
    canvas.box(card, theme.PANEL_BOTTOM, theme.RULE)
    stage, room = Rect(card.x + 2, card.y + 2, card.width - 4, 132), card.inflate(-20, -20)
    canvas.picture(night(stage.size, canvas.scale), *stage.center)
    member_figure(canvas, recruit, stage.x + 52, stage.bottom - 14, 1.05)
    canvas.explain(stage, sheet_tip(recruit.name, recruit.sheet))
    left, width = stage.x + 118, stage.width - 124
    canvas.text(recruit.name, left, stage.y + 22, 22, theme.GOLD, "title", room=width)
    canvas.text(recruit.calling, left, stage.y + 46, 15, room=width)
    canvas.paragraph(recruit.sheet.summary, left, stage.y + 68, width, 13, theme.DIM, most_lines=3)
    y = canvas.paragraph(recruit.story, room.x, stage.bottom + 6, room.width, 14, theme.DIM, "italic") + 6
    canvas.paragraph(f"{recruit.quirk.name}: {recruit.quirk.about}", room.x, y, room.width, 14)
    draw_skills(canvas, Rect(room.x, room.bottom - 90, room.width + 3, 38), recruit, [], 3)
    place, label = (
        Rect(room.x, room.bottom - 44, room.width, 44),
        f"Hire: {recruit.fee or 'no fee'}, then {recruit.wage} a day",
    )
    tip = offer_spot(offer, place, explained=False).tip if offer else None
    button(
        canvas,
        place,
        label,
        offer.take if offer else None,
        key=key,
        style=GILDED,
        tip=tip,
        name=f"hire:{recruit.id}",
    )


class TrainPage(Page):
    title = "Train"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.size = 1040, 102 + 52 * len(session.view.company)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        session, master = self.session, self.session.view.master
        words = "Battles earn experience rolls. Each raises one skill."
        room = purse_line(
            canvas, room, session, words + (f" Here, too, is {master.name}. {master.about}" if master else "")
        )
        about = "Each fighter’s style first, and then what keeps it alive. Nothing is saved for a master."
        suggestion_button(canvas, room, "Spend every roll", about, session.chores(Train))
        most = max((len(each.skills) for each in session.view.company), default=1)
        for place, member in enumerate(session.view.company):
            row = Rect(room.x, room.y + place * 52, room.width, 46)
            bust(canvas, doll_of(member), Rect(row.x, row.y + 2, 42, 42))
            canvas.text(member.name, row.x + 50, row.y + 13, 16, weight="semibold", room=110)
            ink = theme.BRIGHT_GOLD if member.rolls else theme.DIM
            canvas.text(plural(member.rolls, "roll"), row.x + 50, row.y + 33, 14, ink)
            skills = Rect(row.x + 165, row.y, row.width - 325, row.height)
            draw_skills(canvas, skills, member, session.offers(Train, member=member.id), most)
            if lesson := session.offer(Learn, member=member.id):
                spot = offer_spot(lesson, Rect(row.right - 156, row.y, 156, row.height))
                label = f"Study: {lesson.option.cost}"
                button(canvas, spot.rect, label, spot.action, tip=spot.tip, size=15, name=spot.name)
