"""The camp's routine, done as suggested: many orders of a few kinds, and one line to tell of them."""

from __future__ import annotations

from collections.abc import Sequence

from game.campaign.advice import advise
from game.campaign.camp import Train
from game.campaign.market import Equip
from game.campaign.orders import Order
from game.campaign.road import March
from game.campaign.state import Campaign
from game.core.questions import Option
from game.rules.common.wording import counted, listed


def next_chore(
    campaign: Campaign, options: Sequence[Option[Order]], kinds: tuple[type[Order], ...], stop: int
) -> Option[Order] | None:
    """The next of these kinds of order that is worth giving, before a march to this stop."""
    march = March(stop).option(f"march:{stop}", "March")
    advice = advise(campaign, [march, *(each for each in options if isinstance(each.payload, kinds))])
    return None if advice is march else advice


def chores_summed_up(campaign: Campaign, chores: Sequence[Option[Order]], silver: int) -> str:
    orders = [each.payload for each in chores]
    rolls = sum(isinstance(each, Train) for each in orders)
    outfitted = dict.fromkeys(campaign.member(each.member).name for each in orders if isinstance(each, Equip))
    parts = [f"New gear for {listed(outfitted)}."] if outfitted else []
    parts += [f"{counted(rolls, 'roll')} spent."] * bool(rolls)
    parts += [f"{abs(silver)} silver {'gained' if silver > 0 else 'spent'}."] * bool(silver)
    return " ".join(parts) or "Done."
