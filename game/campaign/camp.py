"""The camp: rest, the surgeon, hiring, ransoms, training, and who is to fight."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from game.campaign.chance import any_of
from game.campaign.contracts import post_contracts
from game.campaign.days import CREDIT, days_to_wait, end_in_snow, losses_in, pass_days
from game.campaign.market import stock_market
from game.campaign.orders import Order
from game.campaign.people import change_person, depart, enrol, roll_member
from game.campaign.state import MOST_FIELDED, MOST_KEPT, Campaign, Member, Phase, Standing, Study, Topic
from game.campaign.strength import fielded
from game.core.questions import Option
from game.files.campaign_content import Master, career
from game.rules.common.wording import counted, listed

FEWEST = 4
"""With fewer than this able to fight, volunteers come for nothing."""
_RECRUITS = 2
_SURGERY, _STITCHES = 60, 20
_WORK_DAYS, _DAY_RATE = 5, 7
_WEEK, _LONGEST_REST = 7, 21
_ROLLS_FOR_A_LESSON = 3


def make_camp(campaign: Campaign, regrouping: int = 0) -> None:
    """After a defeat, it takes some days to gather the company again."""
    if regrouping:
        campaign.tell(Topic.NOTE, f"It took {counted(regrouping, 'day')} to gather the company again.")
        pass_days(campaign, regrouping)
    campaign.phase, campaign.contract, campaign.aftermath = Phase.CAMP, None, None
    if days_to_wait(campaign) < 0:
        end_in_snow(campaign)
        return
    post_contracts(campaign)
    stock_market(campaign)
    campaign.master, campaign.recruits = any_of(campaign.rng(), campaign.content, Master), []
    for _ in range(max(_RECRUITS, FEWEST - len(fielded(campaign)))):
        campaign.recruits.append(roll_member(campaign))


def hiring_fee(campaign: Campaign, recruit: Member) -> int:
    return 0 if sum(each.person.can_fight for each in campaign.present) < FEWEST else recruit.fee


@dataclass(frozen=True)
class Rest(Order):
    days: int

    def carry_out(self, campaign: Campaign) -> None:
        pass_days(campaign, self.days)
        campaign.tell(Topic.NOTE, f"The company rested for {counted(self.days, 'day')}.")

    def losses(self, campaign: Campaign) -> list[str]:
        return losses_in(campaign, self.days)


@dataclass(frozen=True)
class Work(Order):
    """Honest labour, for a company that is short of silver."""

    days: int

    def carry_out(self, campaign: Campaign) -> None:
        text = f"At {campaign.here.name} they stacked arms and lifted turnips for their bread."
        told = any(passage.text == text for passage in campaign.chronicle)
        campaign.tell(Topic.NOTE if told else Topic.ROAD, text)
        pass_days(campaign, self.days, strenuous=True)

    def losses(self, campaign: Campaign) -> list[str]:
        return losses_in(campaign, self.days, _earnings(campaign), strenuous=True)


def _earnings(campaign: Campaign) -> int:
    return sum(each.person.can_fight for each in campaign.present) * _DAY_RATE * _WORK_DAYS


@dataclass(frozen=True)
class Surgery(Order):
    member: str

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        grave = any(hurt.days_for_surgery is not None for hurt in member.person.hurts)
        person, succeeded = member.person.operated_on(campaign.rng())
        change_person(campaign, member, person)
        if not succeeded:
            campaign.tell(Topic.NOTE, f"The surgeon could do nothing for {member.name} today.")
        elif grave:
            campaign.tell(
                Topic.PEOPLE, f"A surgeon worked on {member.name} until the candles were out, and won."
            )
        else:
            campaign.tell(
                Topic.NOTE, f"{member.name} will be whole in {counted(person.days_to_heal, 'day')}."
            )


@dataclass(frozen=True)
class Hire(Order):
    recruit: str

    def carry_out(self, campaign: Campaign) -> None:
        recruit = next(each for each in campaign.recruits if each.id == self.recruit)
        campaign.recruits.remove(recruit)
        enrol(campaign, recruit)
        story = recruit.story[:1].lower() + recruit.story[1:]
        campaign.tell(Topic.PEOPLE, f"At {campaign.here.name} they took on {recruit.name}, who {story}")


@dataclass(frozen=True)
class Discharge(Order):
    member: str

    def carry_out(self, campaign: Campaign) -> None:
        how = f"was paid off at {campaign.here.name}"
        depart(campaign, campaign.member(self.member), Standing.DISCHARGED, how, leaves_gear=True)


@dataclass(frozen=True)
class Ransom(Order):
    member: str

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        member.held_until = None
        campaign.tell(Topic.NOTE, f"{member.name} was bought back, thinner and in a foul temper.")


@dataclass(frozen=True)
class Train(Order):
    member: str
    skill: str

    def carry_out(self, campaign: Campaign) -> None:
        member = campaign.member(self.member)
        before, member.person = member.person, member.person.improved(self.skill, campaign.rng())
        member.rolls -= 1
        member.raised.append(self.skill)
        old, new = (next(s for s in each.skills if s.id == self.skill) for each in (before, member.person))
        campaign.tell(Topic.NOTE, f"{member.name}: {new.name} rose from {old.percent}% to {new.percent}%.")


@dataclass(frozen=True)
class Learn(Order):
    """From the master at this stop."""

    member: str

    def carry_out(self, campaign: Campaign) -> None:
        member, master = campaign.member(self.member), campaign.master
        assert master
        member.rolls -= _ROLLS_FOR_A_LESSON
        if days := career().new_skills.get(master.teaches):
            member.study = Study(master, campaign.day + days)
            campaign.tell(
                Topic.NOTE, f"{member.name} will study under {master.name} until day {member.study.until}."
            )
            return
        member.person = member.person.given(master.teaches)
        campaign.tell(
            Topic.PEOPLE, f"{member.name} studied under {master.name}, and had the bruises to show it."
        )


@dataclass(frozen=True)
class Pick(Order):
    """For the next battle only."""

    member: str
    fights: bool

    def carry_out(self, campaign: Campaign) -> None:
        campaign.member(self.member).picked = self.fights


def terms_of(master: Master) -> str:
    days = career().new_skills.get(master.teaches, 0)
    costs = [
        f"{_ROLLS_FOR_A_LESSON} experience rolls",
        f"{master.silver} silver",
        *[f"{days} days"] * bool(days),
    ]
    return f"{master.about} Takes {listed(costs)}."


def camp_options(campaign: Campaign) -> Iterator[Option[Order]]:
    """Whatever they cost."""
    yield from _waiting_options(campaign)
    for each in campaign.recruits if len(campaign.members) < MOST_KEPT else ():
        hint = f"{each.calling}. {each.quirk.name}: {each.quirk.about}"
        yield Hire(each.id).option(
            f"hire:{each.id}", f"Hire {each.name}", hint, hiring_fee(campaign, each), each.id
        )
    line = fielded(campaign)
    for member in campaign.members:
        key, name = member.id, member.name
        if member.held_until is not None:
            hint = f"By day {member.held_until}, or never. It may be paid on credit."
            yield Ransom(key).option(f"ransom:{key}", f"Ransom {name}", hint, member.fee // 2, key)
            continue
        yield from _care_options(member)
        yield from _training_options(campaign, member)
        if member in line and len(line) > 1:
            yield Pick(key, False).option(f"bench:{key}", f"{name} stays with the baggage", member=key)
        elif (
            member not in line
            and member.person.can_fight
            and sum(bool(m.picked) for m in line) < MOST_FIELDED
        ):
            yield Pick(key, True).option(f"field:{key}", f"{name} fights", member=key)
        if len(campaign.members) > 1:
            yield Discharge(key).option(f"discharge:{key}", f"Pay off {name}", "The gear stays.", member=key)


def can_pay(campaign: Campaign, option: Option[Order]) -> bool:
    credit = CREDIT if isinstance(option.payload, Ransom) else 0
    return option.price.amount <= max(0, campaign.silver + credit)


def _waiting_options(campaign: Campaign) -> Iterator[Option[Order]]:
    most = min(days_to_wait(campaign), _LONGEST_REST)
    for days in sorted({1, _WEEK, *(each.person.days_to_heal for each in campaign.present)} - {0}):
        if days <= most:
            healed = [each.name for each in campaign.present if 0 < each.person.days_to_heal <= days]
            whole = [f"Whole by then: {', '.join(healed)}."] * bool(healed)
            hint = " ".join([f"Wages: {campaign.wages * days} silver.", *whole])
            yield Rest(days).option(f"rest:{days}", f"Rest for {counted(days, 'day')}", hint)
    if most >= _WORK_DAYS and (pay := _earnings(campaign)):
        hint = f"Wages: {campaign.wages * _WORK_DAYS} silver. Wounds fester at work, as on the march."
        yield Work(_WORK_DAYS).option("work", f"Work in the fields for {_WORK_DAYS} days", hint, -pay)


def _care_options(member: Member) -> Iterator[Option[Order]]:
    if hurts := [hurt for hurt in member.person.hurts if hurt.treatable]:
        waits = [hurt.days_for_surgery for hurt in hurts if hurt.days_for_surgery is not None]
        stake = (
            f"Maimed for good in {counted(min(waits) + 1, 'day')} without." if waits else "It heals sooner."
        )
        hint, fee = f"{career().surgery}%, once a day. {stake}", _SURGERY if waits else _STITCHES
        yield Surgery(member.id).option(
            f"surgeon:{member.id}", f"A surgeon for {member.name}", hint, fee, member.id
        )


def _training_options(campaign: Campaign, member: Member) -> Iterator[Option[Order]]:
    key, master = member.id, campaign.master
    for skill in member.person.skills if member.rolls else ():
        if skill.id not in member.raised:
            label = f"{member.name}: {skill.name} {skill.percent}%"
            yield Train(key, skill.id).option(
                f"train:{key}:{skill.id}", label, "One experience roll.", member=key
            )
    if not master or member.rolls < _ROLLS_FOR_A_LESSON or member.person.has(master.teaches):
        return
    days = career().new_skills.get(master.teaches, 0)
    if not days or (not member.study and days < campaign.days_left):
        yield Learn(key).option(
            f"learn:{key}", f"{member.name} studies under {master.name}", terms_of(master), master.silver, key
        )
