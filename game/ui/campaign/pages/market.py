"""Goods pass from the market to the stores, and from the stores to a fighter."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.campaign.market import Buy, BuyDressings, Equip, Mend, Sell, Stow
from game.campaign.view import ItemView, MemberView
from game.ui import theme
from game.ui.campaign.pages.camp import purse_line, suggestion_button
from game.ui.campaign.pages.dialog import Page
from game.ui.campaign.panels.common import bust, doll_of, item_picture, offer_spot, plural
from game.ui.campaign.session import Offer
from game.ui.panels.common import caption
from game.ui.widgets.buttons import CHOSEN, GILDED, PLAIN, QUIET, Style, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Spot, Tip

_ROW, _BUTTON, _GAP = 44, 66, 20
_Deal = tuple[str, Offer | None, Style]


class MarketPage(Page):
    title, size = "Market", (1180, 600)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        session, view, member = self.session, self.session.view, self.session.member
        words = (
            "What you buy or take goes into the stores. Choose a fighter on the right, and give from there."
        )
        room = purse_line(canvas, room, session, words)
        if contract := session.contract:
            about = "Mends, hands out, sells and buys as is suggested against this band."
            outfit = session.chores(Mend, Equip, Sell, Buy, BuyDressings)
            foe = f"{contract.enemy.name}: {contract.enemy.about}"
            canvas.paragraph(foe, room.x, room.bottom - 40, room.width - 380, 15, theme.DIM)
            room = suggestion_button(canvas, room, f"Outfit for {contract.title}", about, outfit)
        wares = Rect(room.topleft, (360, room.height))
        stores = Rect(wares.right + _GAP, room.y, 430, room.height)
        caption(canvas, "For sale", wares.x, wares.y + 8)
        buys = [[(str(item.price), session.offer(Buy, ware=n), GILDED)] for n, item in enumerate(view.wares)]
        _goods(canvas, "wares", _body(wares, 22), view.wares, buys, member)
        _footer(
            canvas,
            wares,
            f"First Aid kit ({plural(view.dressings, 'dressing')} left)",
            session.offer(BuyDressings),
        )
        caption(canvas, "The stores" if view.stores else "The stores are empty", stores.x, stores.y + 8)
        deals = [
            [
                (f"Sell {item.price}", session.offer(Sell, item=n), QUIET),
                ("Give", session.offer(Equip, item=n, member=member.id) if member else None, PLAIN),
            ]
            for n, item in enumerate(view.stores)
        ]
        _goods(canvas, "stores", _body(stores, 22), view.stores, deals, member)
        _footer(canvas, stores, "Sell it all", session.offer(Sell, item=None))
        if member:
            self._carried(
                canvas,
                Rect(stores.right + _GAP, room.y, room.right - stores.right - _GAP, room.height),
                member,
            )

    def _carried(self, canvas: Canvas, column: Rect, member: MemberView) -> None:
        session = self.session
        caption(canvas, f"{member.name} · {member.calling}", column.x, column.y + 8, column.width)
        for place, each in enumerate(session.view.company):
            tab = Rect(column.x + place * 44, column.y + 22, 42, 48)
            spot = Spot(
                f"outfit:{each.id}",
                tab,
                partial(session.select_member, each.id),
                Tip(each.name, each.sheet.summary),
            )
            plate(canvas, spot, CHOSEN if each is member else QUIET)
            bust(canvas, doll_of(each), Rect(tab.x + 3, tab.y + 3, 36, 36))
        stows = [
            [("Stow", session.offer(Stow, member=member.id, item=n), QUIET)] for n in range(len(member.gear))
        ]
        _goods(canvas, "carried", _body(column, 78), member.gear, stows, member)
        _footer(canvas, column, "Mend it all", session.offer(Mend, member=member.id))


def _body(column: Rect, top: int) -> Rect:
    return Rect(column.x, column.y + top, column.width, column.height - top - 48)


def _goods(
    canvas: Canvas,
    name: str,
    window: Rect,
    items: Sequence[ItemView],
    deals: Sequence[Sequence[_Deal]],
    taker: MemberView | None,
) -> None:
    with scrolling(canvas, name, window, len(items) * _ROW) as top:
        for place, (item, own) in enumerate(zip(items, deals, strict=True)):
            row = Rect(window.x, top + place * _ROW, window.width, _ROW - 3)
            room = row.width - 50 - len(own) * (_BUTTON + 3)
            canvas.box(row, theme.PANEL_BOTTOM, theme.RULE)
            warning = f"{taker.name} is not trained in it." if taker and taker.id in item.untrained else ""
            canvas.explain(row, Tip(item.name, item.about, warning))
            item_picture(canvas, item, row.x + 22, row.centery, 30)
            taken = canvas.text(item.name, row.x + 44, row.y + 12, 15, weight="semibold", room=room) + 8
            if warning:
                canvas.text("untrained", row.x + 44 + taken, row.y + 13, 13, theme.WARNING, room=room - taken)
            canvas.text(
                canvas.wrap(item.about or " ", room, 12)[0], row.x + 44, row.y + 30, 13, theme.DIM, room=room
            )
            for column, (label, offer, style) in enumerate(reversed(own)):
                box = Rect(row.right - (column + 1) * (_BUTTON + 3), row.y + 4, _BUTTON, row.height - 8)
                spot = offer_spot(offer, box) if offer else Spot(f"{name}:{place}:{column}", box)
                button(canvas, box, label, spot.action, style=style, tip=spot.tip, size=14, name=spot.name)


def _footer(canvas: Canvas, column: Rect, label: str, offer: Offer | None) -> None:
    box = Rect(column.x, column.bottom - 40, column.width, 40)
    spot = offer_spot(offer, box) if offer else Spot(label, box)
    label += f": {offer.option.cost}" if offer and offer.option.cost else ""
    button(canvas, box, label, spot.action, tip=spot.tip, size=15, name=spot.name)
