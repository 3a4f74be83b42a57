"""A new run: its region, its quarrel and the six who set out."""

from __future__ import annotations

from typing import Any

from game.campaign.camp import make_camp
from game.campaign.chance import any_of
from game.campaign.market import KIT_USES
from game.campaign.people import enrol, roll_member
from game.campaign.region import lay_out
from game.campaign.state import MOST_FIELDED, Banner, Campaign, Topic
from game.campaign.strength import strength
from game.core.content import Content
from game.core.rng import Rng
from game.files.campaign_content import Difficulty, Names, Stronghold
from game.rules.common.wording import listed

_APPLICANTS = 9
"""The founders are the strongest of so many, so that no run is lost to its first rolls."""


def found(content: Content, seed: int, difficulty: str, **choices: Any) -> Campaign:
    """`choices` are fields of the campaign."""
    rng, names = Rng(f"{seed}/region"), content.all(Names).values()
    stronghold, terms = any_of(rng, content, Stronghold), content.get(Difficulty, difficulty)
    name, emblem = rng.choice([company for each in names for company in each.companies.items()])
    campaign = Campaign(
        content=content,
        seed=seed,
        difficulty=terms,
        stronghold=stronghold,
        name=name,
        banner=Banner(emblem),
        region=rng.choice([region for each in names for region in each.regions]),
        stops=lay_out(content, stronghold, rng),
        silver=terms.silver,
        dressings=KIT_USES,
        **choices,
    )
    for _ in range(_APPLICANTS):
        campaign.recruits.append(roll_member(campaign))
    for member in sorted(campaign.recruits, key=lambda each: -strength(each.person))[:MOST_FIELDED]:
        enrol(campaign, member)
    founders = listed(each.name for each in campaign.members)
    oath = f"{founders} swore at {campaign.here.name} to take {stronghold.name} before the snow."
    campaign.tell(Topic.ROAD, f"{stronghold.wrong} {oath}")
    make_camp(campaign)
    return campaign
