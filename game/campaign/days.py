"""The passing of time: wages, healing, captives who wait too long, and the snow."""

from __future__ import annotations

from game.campaign.contracts import days_to_stronghold
from game.campaign.people import change_person, depart
from game.campaign.state import Campaign, Contract, Member, Phase, Standing, Topic
from game.campaign.strength import marched
from game.core.career import Hurt
from game.core.display.view import Injury
from game.rules.common.wording import listed

CREDIT = 400
"""The debt that the company may run up, on wages and ransoms alone."""
DAYS_TO_REGROUP = 3
"""After a defeat. No more, so that a surgeon can still be in time."""


def pass_days(campaign: Campaign, days: int, *, strenuous: bool = False) -> None:
    campaign.day += days
    campaign.silver -= campaign.wages * days
    for wound in _turning_bad(campaign, days) if strenuous else ():
        campaign.tell(Topic.PEOPLE, f"{wound} had been given no rest, and turned bad.")
    for member in list(campaign.members):
        change_person(
            campaign, member, marched(member.person, days) if strenuous else member.person.rested(days)
        )
        _finish_study(campaign, member)
        if _too_late(member, campaign.day):
            depart(campaign, member, Standing.GONE, "was never ransomed, and was sold down the river")
    if deserter := _deserter(campaign, campaign.silver):
        campaign.silver = -CREDIT // 2
        depart(campaign, deserter, Standing.GONE, "tired of being paid in promises, and went home")
    campaign.silver = max(campaign.silver, -CREDIT)


def _turning_bad(campaign: Campaign, days: int) -> list[str]:
    """The light wounds that so many strenuous days would make serious, as "Wat’s left arm"."""
    return [
        _wound_of(member, hurt)
        for member in campaign.present
        for light in [{each.part for each in member.person.hurts if each.injury is Injury.LIGHT}]
        for hurt in marched(member.person, days).hurts
        if hurt.part in light and hurt.injury is not Injury.LIGHT
    ]


def _wound_of(member: Member, hurt: Hurt) -> str:
    return f"{member.name}’s {hurt.part.replace('-', ' ')}"


def _deserter(campaign: Campaign, silver: int) -> Member | None:
    unpaid = silver < -CREDIT and len(campaign.present) > 1
    return max(campaign.present, key=lambda each: each.wage) if unpaid else None


def _too_late(member: Member, day: int) -> bool:
    return member.held_until is not None and day > member.held_until


def losses_in(campaign: Campaign, days: int, earnings: int = 0, *, strenuous: bool = False) -> list[str]:
    """The lasting harm that would come if so many days were to pass now, a sentence for each."""
    losses = [
        f"{_wound_of(member, hurt)} will be maimed for want of a surgeon."
        for member in campaign.present
        for hurt in member.person.hurts
        if hurt.days_for_surgery is not None and days > hurt.days_for_surgery
    ]
    if strenuous and (wounds := _turning_bad(campaign, days)):
        losses.append(f"For want of rest, {listed(wounds)} will turn bad.")
    if captives := [each.name for each in campaign.members if _too_late(each, campaign.day + days)]:
        losses.append(f"It will be too late to ransom {listed(captives)}.")
    if deserter := _deserter(campaign, campaign.silver + earnings - campaign.wages * days):
        losses.append(f"{deserter.name} will leave for want of pay.")
    return losses


def _finish_study(campaign: Campaign, member: Member) -> None:
    if (study := member.study) and campaign.day >= study.until:
        member.person, member.study = member.person.given(study.master.teaches), None
        campaign.tell(
            Topic.PEOPLE, f"After a month of evenings, {study.master.name} had got {member.name} started."
        )


def days_to_wait(campaign: Campaign) -> int:
    """The most that the company can stay in camp and still reach the stronghold."""
    return campaign.days_left - days_to_stronghold(campaign.here)


def days_in_hand(campaign: Campaign, contract: Contract) -> int:
    """The most that can be lost on the way to this contract, or by a defeat there, without losing the run."""
    stop = campaign.stops[min(contract.stop, campaign.last_stop.id - 1)]
    march = contract.days if campaign.phase is Phase.CAMP else 0
    return campaign.days_left - march - days_to_stronghold(stop)


def is_last_chance(campaign: Campaign, contract: Contract) -> bool:
    """Whether a defeat there would end the run."""
    return days_in_hand(campaign, contract) < DAYS_TO_REGROUP


def end(campaign: Campaign, text: str, *, won: bool) -> None:
    campaign.phase, campaign.won = Phase.OVER, won
    campaign.tell(Topic.ROAD, text)


def end_in_snow(campaign: Campaign) -> None:
    stronghold = campaign.stronghold
    where = "from its gate" if campaign.assaults else f"at {campaign.here.name}"
    text = (
        f"There was no way left to take {stronghold.name} before the snow. {campaign.name} turned back"
        f" {where}, and {stronghold.lord.name} kept a warm hall that winter."
    )
    end(campaign, text, won=False)
