"""The passing of time: wages, healing, captives who wait too long, and the snow."""

from __future__ import annotations

from game.campaign.contracts import days_to_stronghold
from game.campaign.people import change_person, depart
from game.campaign.state import Campaign, Member, Phase, Standing, Topic
from game.campaign.strength import marched

CREDIT = 400
"""The debt that the company may run up, on wages and ransoms alone."""


def pass_days(campaign: Campaign, days: int, *, strenuous: bool = False) -> None:
    campaign.day += days
    campaign.silver -= campaign.wages * days
    for member in list(campaign.members):
        change_person(
            campaign, member, marched(member.person, days) if strenuous else member.person.rested(days)
        )
        _finish_study(campaign, member)
        if member.held_until is not None and campaign.day > member.held_until:
            depart(campaign, member, Standing.GONE, "was never ransomed, and was sold down the river")
    if campaign.silver < -CREDIT and len(campaign.present) > 1:
        campaign.silver = -CREDIT // 2
        dearest = max(campaign.present, key=lambda each: each.wage)
        depart(campaign, dearest, Standing.GONE, "tired of being paid in promises, and went home")
    campaign.silver = max(campaign.silver, -CREDIT)


def _finish_study(campaign: Campaign, member: Member) -> None:
    if (study := member.study) and campaign.day >= study.until:
        member.person, member.study = member.person.given(study.master.teaches), None
        campaign.tell(
            Topic.PEOPLE, f"After a month of evenings, {study.master.name} had got {member.name} started."
        )


def days_to_wait(campaign: Campaign) -> int:
    """The most that the company can stay in camp and still reach the stronghold."""
    return campaign.days_left - days_to_stronghold(campaign.here)


def end(campaign: Campaign, text: str, *, won: bool) -> None:
    campaign.phase, campaign.won = Phase.OVER, won
    campaign.tell(Topic.ROAD, text)


def end_in_snow(campaign: Campaign) -> None:
    stronghold = campaign.stronghold
    text = (
        f"There was no way left to take {stronghold.name} before the snow. {campaign.name} turned back at"
        f" {campaign.here.name}, and {stronghold.lord.name} kept a warm hall that winter."
    )
    end(campaign, text, won=False)
