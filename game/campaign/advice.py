"""What a sensible captain would do next. It goes by the estimate, and changes nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

from game.campaign.aftermath import Carry, Judge, Sentence, Tend
from game.campaign.camp import Discharge, Hire, Pick, Ransom, Rest, Surgery, Train, Work
from game.campaign.contracts import on_offer, spare_days
from game.campaign.days import days_to_wait
from game.campaign.estimate import chance_to_win, strength_on_arrival
from game.campaign.market import Buy, BuyDressings, Equip, Mend, Sell, list_price
from game.campaign.orders import Order
from game.campaign.people import equipped
from game.campaign.road import March, Respond
from game.campaign.state import BATTLES, MOST_FIELDED, MOST_KEPT, Campaign, Combatant, Contract, Member, Phase
from game.campaign.strength import fielded, line_strength, strength, strength_against
from game.core.career import IN_HAND, Item, Person
from game.core.display.view import Injury
from game.core.questions import Option
from game.files.campaign_content import Enemy, Outcome, career

K = TypeVar("K", bound=Order)
Advice = Option[Order] | None

_RESERVE = 150
"""Silver kept back for wages and the surgeon."""
_STRENGTH_IN_SILVER = 700
_WORTH_A_CHANGE = 0.01
_DEFEAT_IN_SILVER, _ADVANTAGE_IN_SILVER, _DAY_IN_SILVER = 3000, 1100, 25
_WORTH_OF_SPARE_DAYS = 0.015
"""The share of its strength that the company must regain, to rest for one leg's share of the spare days."""
_DAYS_FOR_THE_END = 8
_SHORT_REST = 2
"""The days kept back for each leg, to close light wounds."""
_DAYS_AHEAD = 6
"""The marching that a rest must prepare for."""
_TOO_LONG_LAID_UP = 25
_WOUNDS_IN_SILVER = {Injury.NONE: 0, Injury.LIGHT: 20, Injury.SERIOUS: 120, Injury.RUINED: 400}


@dataclass(frozen=True)
class _Adviser:
    campaign: Campaign
    options: Sequence[Option[Order]]

    def each(self, kind: type[K]) -> Iterator[tuple[Option[Order], K]]:
        return ((option, option.payload) for option in self.options if isinstance(option.payload, kind))

    def best(self, kind: type[K], worth: Callable[[K, int], float]) -> Advice:
        """The option of this kind that is worth most, given its price, if any is worth anything."""
        rated = [(worth(order, option.price.amount), option) for option, order in self.each(kind)]
        value, option = max(rated, key=lambda pair: pair[0], default=(0, None))
        return option if value > 0 else None

    @property
    def last_camp(self) -> bool:
        return self.campaign.here.leg >= BATTLES - 1

    def can_spare(self, silver: int) -> bool:
        return silver <= max(0, self.campaign.silver - (0 if self.last_camp else _RESERVE))

    @cached_property
    def target(self) -> Contract:
        """The contract to arm for, and then to take."""
        contracts, stops = on_offer(self.campaign), [order.stop for _, order in self.each(March)]
        return max([each for each in contracts if each.stop in stops] or contracts, key=self._prospects)

    def in_camp(self) -> Advice:
        steps = (
            self.care,
            self.train,
            self.muster,
            self.hand_out,
            self.shop,
            self.rest,
            self.pick,
            self.march,
        )
        return next(filter(None, (step() for step in steps)), None)

    def care(self) -> Advice:
        return self.best(Ransom, lambda *_: 1) or self.best(Surgery, lambda _, silver: silver)

    def train(self) -> Advice:
        """The fighting skill first. The company's best at first aid keeps that up too."""
        medic = max(self.campaign.present, key=lambda each: each.person.tending(supplied=True), default=None)

        def worth(order: Train, _: int) -> float:
            member = self.campaign.member(order.member)
            ids = [skill.id for skill in member.person.skills]
            tending = member is medic and order.skill == career().first_aid
            return len(ids) - (0.5 if tending else ids.index(order.skill))

        return self.best(Train, worth)

    def muster(self) -> Advice:
        campaign = self.campaign
        ready = sum(each.person.days_to_heal <= 7 for each in campaign.present)
        if ready > MOST_FIELDED:
            return None
        if len(campaign.members) >= MOST_KEPT and ready < MOST_FIELDED and campaign.recruits:
            return self.best(
                Discharge,
                lambda order, _: campaign.member(order.member).person.days_to_heal - _TOO_LONG_LAID_UP,
            )
        recruits = {each.id: strength(each.person) for each in campaign.recruits}
        urgent = ready < MOST_FIELDED
        return self.best(
            Hire, lambda order, silver: recruits[order.recruit] * (urgent or self.can_spare(silver))
        )

    def hand_out(self) -> Advice:
        campaign = self.campaign

        def gain(order: Equip, _: int) -> float:
            return self._gain(campaign.member(order.member), campaign.stores[order.item])

        return self.best(Mend, lambda *_: 1) or self.best(Equip, gain) or self.sell()

    def sell(self) -> Advice:
        """All but a spare of each weapon that some enemy calls for."""
        stores, enemies = self.campaign.stores, self.campaign.content.all(Enemy).values()
        wanted = set() if self.last_camp else {name for each in enemies for name in each.calls_for}
        spares = {item.facts.id: place for place, item in enumerate(stores) if item.facts.id in wanted}
        if not spares:
            return self.best(Sell, lambda order, _: order.item is None)
        return self.best(Sell, lambda order, _: order.item not in (None, *spares.values()))

    def shop(self) -> Advice:
        campaign = self.campaign

        def worth(order: Buy, silver: int) -> float:
            if not self.can_spare(silver):
                return 0
            item = campaign.wares[order.ware].item
            gain = max((self._gain(each, item) for each in fielded(campaign)), default=0)
            return gain / silver if self.last_camp or gain * _STRENGTH_IN_SILVER > silver else 0

        return self.best(BuyDressings, lambda *_: campaign.dressings < 3) or self.best(Buy, worth)

    def _gain(self, member: Member, item: Item) -> float:
        """The strength that an item adds against the band ahead, if that is worth the bother."""
        worn = (each for each in member.person.items if each.slot is item.slot and each.slot not in IN_HAND)
        if any(list_price(self.campaign, each) >= list_price(self.campaign, item) for each in worn):
            return 0
        return _gain(member.person, item, self.target.foes)

    def rest(self) -> Advice:
        """The fewer days there are to spare for each leg that is left, the more a day must bring."""
        campaign, legs = self.campaign, BATTLES - self.campaign.here.leg
        spare = days_to_wait(campaign) if self.last_camp else spare_days(campaign) - _DAYS_FOR_THE_END
        for_long_rests = spare if self.last_camp else spare - _SHORT_REST * legs
        urgent = any(hurt.days_for_surgery for each in campaign.present for hurt in each.person.hurts)
        if urgent and spare > 0 and campaign.silver > _RESERVE:
            return self.best(Rest, lambda order, _: order.days == 1)

        def regained(order: Rest, _: int) -> float:
            usable = spare if order.days <= _SHORT_REST else for_long_rests
            if order.days > usable:
                return 0
            now, then = (line_strength(campaign.present, days, _DAYS_AHEAD) for days in (0, order.days))
            share = order.days / (usable - order.days + 1)
            return then / max(now, 1) - 1 - _WORTH_OF_SPARE_DAYS * share * (legs - 0.9)

        return self.best(Rest, regained) or self.best(
            Work, lambda order, _: campaign.silver < 0 < for_long_rests - order.days
        )

    def pick(self) -> Advice:
        line = self._best_line(self.target)
        return self.best(Pick, lambda order, _: order.fights and order.member in line)

    def march(self) -> Advice:
        return self.best(March, lambda order, _: order.stop == self.target.stop)

    def _best_line(self, contract: Contract) -> dict[str, float]:
        campaign = self.campaign
        able = (each for each in campaign.present if each.person.can_fight)
        strengths = ((each.id, strength_on_arrival(campaign, contract, each)) for each in able)
        return dict(sorted(strengths, key=lambda pair: -pair[1])[:MOST_FIELDED])

    def _prospects(self, contract: Contract) -> float:
        """The stronghold comes last, unless a contract would leave no time for a second thought."""
        campaign = self.campaign
        if contract.stop == campaign.last_stop.id:
            return float("inf" if days_to_wait(campaign) < _DAYS_FOR_THE_END else "-inf")
        win = chance_to_win(campaign, contract, sum(self._best_line(contract).values()))
        reward = contract.pay + _ADVANTAGE_IN_SILVER * bool(contract.prize)
        return win * reward - (1 - win) * _DEFEAT_IN_SILVER - contract.days * _DAY_IN_SILVER

    def respond(self) -> Advice:
        event = self.campaign.event
        assert event

        def worth(order: Respond, silver: int) -> float:
            choice, chance = (
                event.choices[order.choice],
                (100 if order.chance is None else order.chance) / 100,
            )
            passed, failed = (
                _in_silver(self.campaign, each) for each in (choice.then, choice.otherwise or choice.then)
            )
            return chance * passed + (1 - chance) * failed - silver

        return max(self.each(Respond), key=lambda pair: worth(pair[1], pair[0].price.amount))[0]

    def after_battle(self) -> Advice:
        campaign = self.campaign
        short = sum(each.person.can_fight for each in campaign.present) <= MOST_FIELDED
        sentences = {Sentence.HIRE: 3 * short, Sentence.FREE: 2 * (campaign.spared < 3), Sentence.RANSOM: 1}
        return (
            self.best(Carry, lambda order, _: 1 + campaign.member(order.member).battles)
            or self.best(Tend, lambda order, _: order.chance + campaign.member(order.member).battles / 100)
            or self.best(Judge, lambda order, _: sentences[order.sentence])
        )


def advise(campaign: Campaign, options: Sequence[Option[Order]]) -> Option[Order]:
    """The best of these, which may be only some of those on offer."""
    adviser = _Adviser(campaign, options)
    ways = {Phase.CAMP: adviser.in_camp, Phase.EVENT: adviser.respond}
    return ways.get(campaign.phase, adviser.after_battle)() or options[0]


@lru_cache(maxsize=1024)
def _gain(person: Person, item: Item, foes: tuple[Combatant, ...]) -> float:
    if not person.can_fight or item.damage or person.why_not_use(item) or not person.is_trained_in(item):
        return 0
    now = strength_against(person, foes)
    gain = strength_against(equipped(person, item)[0], foes) - now
    return gain if gain > now * _WORTH_A_CHANGE else 0


def _in_silver(campaign: Campaign, outcome: Outcome) -> float:
    gains = 40 * outcome.rolls + 60 * len(outcome.gear) + 8 * outcome.healing + 3 * outcome.dressings
    gains += _ADVANTAGE_IN_SILVER * (outcome.advantage not in (None, *campaign.advantages)) + 80 * bool(
        outcome.recruit
    )
    gains += 6 * sum(outcome.changes.values())
    losses = _DAY_IN_SILVER * outcome.days + 120 * outcome.foes + 300 * outcome.leaves
    return outcome.silver + gains - losses - _WOUNDS_IN_SILVER[outcome.wound]
