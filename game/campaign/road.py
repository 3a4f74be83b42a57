"""The march to a contract, and what is met on the way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.campaign.chance import happens
from game.campaign.contracts import another_of, on_offer
from game.campaign.days import days_in_hand, days_to_wait, end, losses_in, pass_days
from game.campaign.orders import Order
from game.campaign.people import change_person, depart, dub, enrol, roll_member
from game.campaign.state import MOST_KEPT, Campaign, Contract, Member, Passage, Phase, Standing, Topic
from game.campaign.strength import fielded
from game.core.display.view import Injury
from game.core.questions import Option
from game.files.campaign_content import Advantage, Choice, Outcome, RoadEvent, Someone, career
from game.rules.common.wording import counted, listed

_EVENTFUL = 0.8


@dataclass(frozen=True)
class March(Order):
    stop: int

    def carry_out(self, campaign: Campaign) -> None:
        contract = campaign.contract = self._contract(campaign)
        pass_days(campaign, contract.days, strenuous=True)
        campaign.phase, rng = Phase.BATTLE, campaign.rng()
        events = [
            (event, about)
            for event in campaign.content.all(RoadEvent).values()
            if event.id not in campaign.events_met and (about := _those_who(campaign, event.needs))
        ]
        if events and self.stop != campaign.last_stop.id and happens(rng, _EVENTFUL):
            event, about = rng.choice(events)
            campaign.phase, campaign.event, campaign.event_about = Phase.EVENT, event, rng.choice(about).id
            campaign.events_met.append(event.id)

    def losses(self, campaign: Campaign) -> list[str]:
        return losses_in(campaign, self._contract(campaign).days, strenuous=True)

    def _contract(self, campaign: Campaign) -> Contract:
        return next(each for each in campaign.contracts if each.stop == self.stop)


@dataclass(frozen=True)
class Disband(Order):
    """Offered only when nobody can fight and there is no time to wait."""

    def carry_out(self, campaign: Campaign) -> None:
        text = f"With nobody left to carry the banner and no time to wait, {campaign.name} broke up."
        end(campaign, text, won=False)


def march_options(campaign: Campaign) -> Iterator[Option[Order]]:
    if fielded(campaign):
        for contract in on_offer(campaign):
            stop = campaign.stops[contract.stop]
            hint = f"{stop.enemy.name}. {contract.pay} silver, {counted(contract.days, 'day')}."
            yield March(stop.id).option(f"march:{stop.id}", f"March to {stop.name}", hint)
    elif days_to_wait(campaign) < 1:
        yield Disband().option("disband", "Disband the company", "Nobody can fight, and the snow is near.")


@dataclass(frozen=True)
class Respond(Order):
    choice: int
    member: str
    """Whom it befalls."""
    chance: int | None
    """In a hundred, if it is a test."""

    def carry_out(self, campaign: Campaign) -> None:
        assert campaign.event
        choice, member = campaign.event.choices[self.choice], campaign.member(self.member)
        failed = self.chance is not None and not happens(campaign.rng(), self.chance / 100)
        outcome = choice.otherwise if failed and choice.otherwise else choice.then
        word = f"The word was given: “{_filled(campaign, choice.label, member)}.”"
        campaign.chronicle.append(Passage(campaign.day, Topic.ROAD, f"{event_text(campaign)} {word}"))
        campaign.tell(Topic.ROAD, _filled(campaign, outcome.text, member))
        campaign.phase, campaign.event = Phase.BATTLE, None
        if effects := " ".join(_effects(campaign, outcome, member)):
            campaign.tell(Topic.NOTE, effects)
        _befall_company(campaign, outcome)
        _befall_member(campaign, outcome, member)
        pass_days(campaign, outcome.days)

    def losses(self, campaign: Campaign) -> list[str]:
        assert campaign.event and campaign.contract
        choice = campaign.event.choices[self.choice]
        days, sure = choice.then.days, "will"
        if choice.otherwise and choice.otherwise.days != days:
            days, sure = max(days, choice.otherwise.days), "may"
        if days > days_in_hand(campaign, campaign.contract):
            return [f"There {sure} be no time left to take {campaign.stronghold.name} before the snow."]
        return losses_in(campaign, choice.then.days, choice.then.silver - choice.costs)


def event_text(campaign: Campaign) -> str:
    assert campaign.event
    return _filled(campaign, campaign.event.text, campaign.member(campaign.event_about))


def event_options(campaign: Campaign) -> Iterator[Option[Order]]:
    assert campaign.event
    for place, choice in enumerate(campaign.event.choices):
        if (member := _actor(campaign, choice)) and not (
            choice.then.recruit and len(campaign.members) >= MOST_KEPT
        ):
            chance = member.person.chance(choice.test) if choice.test else None
            test = f"{member.name}: {choice.test.replace('-', ' ').title()} {chance}%." if choice.test else ""
            delay = f" Takes {counted(choice.then.days, 'day')}." if choice.then.days else ""
            held = choice.then.advantage
            idle = f" Won already: {held.name.lower()}." if held and held in campaign.advantages else ""
            label, hint = _filled(campaign, choice.label, member), (test + delay + idle).strip()
            yield Respond(place, member.id, chance).option(
                f"choice:{place}", label, hint, choice.costs, member.id
            )


def _those_who(campaign: Campaign, wanted: Someone | None) -> list[Member]:
    able = [each for each in campaign.present if each.person.can_fight]
    if not wanted or not (wanted.pasts or wanted.quirks):
        return able
    return [each for each in able if each.past in wanted.pasts or each.quirk in wanted.quirks]


def _actor(campaign: Campaign, choice: Choice) -> Member | None:
    assert campaign.event
    if not choice.needs and (campaign.event.needs or not choice.test):
        return campaign.member(campaign.event_about)
    able = _those_who(campaign, choice.needs)
    return max(able, key=lambda each: each.person.chance(choice.test) if choice.test else 0, default=None)


def _filled(campaign: Campaign, text: str, member: Member) -> str:
    stronghold = campaign.stronghold
    return text.format(
        who=member.name, company=campaign.name, lord=stronghold.lord.name, stronghold=stronghold.name
    )


def gain(campaign: Campaign, advantage: Advantage | None) -> None:
    if advantage and advantage not in campaign.advantages:
        campaign.advantages.append(advantage)
        campaign.tell(Topic.ROAD, advantage.about)


def _effects(campaign: Campaign, outcome: Outcome, member: Member) -> Iterator[str]:
    """In plain figures, for whatever does not tell of itself."""
    assert campaign.contract
    gains = {"Silver": outcome.silver, "Dressings": max(outcome.dressings, -campaign.dressings)}
    yield from (f"{_signed(name, amount)}." for name, amount in gains.items() if amount)
    if gear := [career().item_named(campaign.content, name).facts.name.lower() for name in outcome.gear]:
        yield f"Into the stores: {listed(gear)}."
    changes = {**outcome.changes, "experience rolls": outcome.rolls}
    if own := [_signed(name.replace("-", " "), amount) for name, amount in changes.items() if amount]:
        yield f"{member.name}: {', '.join(own)}."
    if outcome.wound is not Injury.NONE:
        yield f"{member.name} is {'slightly' if outcome.wound is Injury.LIGHT else 'badly'} hurt."
    if outcome.healing and any(each.person.days_to_heal for each in campaign.present):
        yield f"Wounds mend as if by {counted(outcome.healing, 'day')} of rest."
    if outcome.foes and len(campaign.contract.foes) + outcome.foes:
        yield f"One foe {'more' if outcome.foes > 0 else 'fewer'}."
    if outcome.days:
        yield f"It took {counted(outcome.days, 'day')}."


def _signed(name: str, amount: int) -> str:
    return f"{name} {'+' if amount > 0 else '−'}{abs(amount)}"


def _befall_company(campaign: Campaign, outcome: Outcome) -> None:
    contract = campaign.contract
    assert contract
    campaign.silver += outcome.silver
    campaign.dressings = max(0, campaign.dressings + outcome.dressings)
    campaign.stores += [career().item_named(campaign.content, name) for name in outcome.gear]
    gain(campaign, outcome.advantage)
    if outcome.recruit:
        enrol(campaign, recruit := roll_member(campaign, outcome.recruit))
        campaign.tell(Topic.PEOPLE, f"That was how {recruit.name} came to the company.")
    for member in campaign.present:
        change_person(campaign, member, member.person.rested(outcome.healing))
    foes = contract.foes[:-1] if outcome.foes < 0 and len(contract.foes) > 1 else contract.foes
    foes += (another_of(campaign.stops[contract.stop].enemy, campaign.rng()),) * (outcome.foes > 0)
    campaign.contract = replace(contract, foes=foes, situation=contract.situation | outcome.situation)


def _befall_member(campaign: Campaign, outcome: Outcome, member: Member) -> None:
    person = member.person.adjusted(outcome.changes)
    if outcome.wound is not Injury.NONE:
        person = person.wounded(outcome.wound, campaign.rng())
    change_person(campaign, member, person)
    member.rolls += outcome.rolls
    if outcome.epithet and not member.epithet:
        dub(campaign, member, outcome.epithet)
    if outcome.leaves:
        depart(campaign, member, Standing.DISCHARGED, "left the company with its blessing", leaves_gear=True)
