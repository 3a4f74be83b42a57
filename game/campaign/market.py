"""Gear: buying, selling, mending and handing on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from game.campaign.chance import between, shuffled
from game.campaign.orders import Order
from game.campaign.people import equipped
from game.campaign.state import Campaign, Member, Ware
from game.core.career import IN_HAND, Item
from game.core.questions import Option
from game.files.campaign_content import career

KIT_PRICE, KIT_USES = 25, 10
_ARMS_ON_SALE, _ARMOUR_ON_SALE = 3, 12
_DEAREST, _DEARER_EACH_LEG = 400, 200
_POOREST = 0.15
"""No armour is on sale that costs less than this share of the dearest."""
_SECOND_HAND = 0.25
_RESALE = 0.12
_MENDING = 0.3
"""Shares of the list price: for armour in the market, for what is sold, and to mend what is wholly broken."""


def stock_market(campaign: Campaign) -> None:
    """It has what the enemies nearby call for, and finer goods further along. Scarcity moves every price."""
    rng, dearest = campaign.rng(), _DEAREST + _DEARER_EACH_LEG * campaign.here.leg
    goods = shuffled(
        rng, (item for item in career().wares(campaign.content) if list_price(campaign, item) <= dearest)
    )
    arms = [item for item in goods if item.slot in IN_HAND]
    armour = [item for item in goods if item not in arms and list_price(campaign, item) >= dearest * _POOREST]
    called_for = (name for stop in campaign.here.roads for name in campaign.stops[stop].enemy.calls_for)
    stock = [career().item_named(campaign.content, name) for name in called_for]
    stock += arms[:_ARMS_ON_SALE] + armour[:_ARMOUR_ON_SALE]
    campaign.wares = [
        Ware(
            item,
            max(
                1,
                round(
                    list_price(campaign, item)
                    * (1 if item.slot in IN_HAND else _SECOND_HAND)
                    * between(rng, 0.7, 1.1)
                ),
            ),
        )
        for item in stock
    ]


def list_price(campaign: Campaign, item: Item) -> int:
    return career().price(campaign.content, item)


def resale(campaign: Campaign, item: Item) -> int:
    return round(list_price(campaign, item) * _RESALE * (1 + item.facts.condition) / 2)


@dataclass(frozen=True)
class Buy(Order):
    """Into the stores."""

    ware: int
    """Its place among the wares."""

    def carry_out(self, campaign: Campaign) -> None:
        campaign.stores.append(campaign.wares.pop(self.ware).item)


@dataclass(frozen=True)
class BuyDressings(Order):
    def carry_out(self, campaign: Campaign) -> None:
        campaign.dressings += KIT_USES


@dataclass(frozen=True)
class Sell(Order):
    item: int | None
    """Its place in the stores; None for all of them."""

    def carry_out(self, campaign: Campaign) -> None:
        del campaign.stores[slice(None) if self.item is None else slice(self.item, self.item + 1)]


@dataclass(frozen=True)
class Equip(Order):
    """From the stores, to which goes whatever it replaces."""

    member: str
    item: int

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        member.person, spare = equipped(member.person, campaign.stores.pop(self.item))
        campaign.stores += spare


@dataclass(frozen=True)
class Stow(Order):
    member: str
    item: int
    """Its place in the member's gear."""

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        items = list(member.person.items)
        campaign.stores.append(items.pop(self.item))
        member.person = member.person.carrying(items)


@dataclass(frozen=True)
class Mend(Order):
    """All that one member carries."""

    member: str

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        member.person = member.person.carrying([item.mended() for item in member.person.items])


def market_options(campaign: Campaign) -> Iterator[Option[Order]]:
    for place, ware in enumerate(campaign.wares):
        yield Buy(place).option(
            f"buy:{place}", f"Buy: {ware.item.facts.name}", ware.item.facts.about, ware.price
        )
    hint = f"Dressings for {KIT_USES} wounds. First aid is harder without."
    yield BuyDressings().option("buy:dressings", "Buy: First Aid kit", hint, KIT_PRICE)
    for place, item in enumerate(campaign.stores):
        yield Sell(place).option(f"sell:{place}", f"Sell: {item.facts.name}", silver=-resale(campaign, item))
    if campaign.stores:
        total = sum(resale(campaign, item) for item in campaign.stores)
        yield Sell(None).option("sell:all", "Sell all the stores", silver=-total)
    for member in campaign.present:
        yield from _gear_options(campaign, member)


def _gear_options(campaign: Campaign, member: Member) -> Iterator[Option[Order]]:
    key, person = member.id, member.person
    if damaged := [item for item in person.items if item.damage]:
        cost = sum(1 + list_price(campaign, item) * _MENDING * (1 - item.facts.condition) for item in damaged)
        yield Mend(key).option(f"mend:{key}", f"Mend {member.name}’s gear", "", round(cost), key)
    for place, item in enumerate(campaign.stores):
        if not person.why_not_use(item):
            facts = item.facts
            hint = facts.about + (
                "" if person.is_trained_in(item) else f". {member.name} is not trained in it"
            )
            yield Equip(key, place).option(
                f"equip:{key}:{place}", f"{facts.name} to {member.name}", hint, 0, key
            )
    for place, item in enumerate(person.items):
        yield Stow(key, place).option(
            f"stow:{key}:{place}", f"{item.facts.name} from {member.name}", member=key
        )
