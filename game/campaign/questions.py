"""The question that a campaign asks outside a battle, and the answering of it."""

from __future__ import annotations

from collections.abc import Iterable

from game.campaign.aftermath import carry_options, prisoner_options, tend_options
from game.campaign.camp import camp_options, can_pay
from game.campaign.market import market_options
from game.campaign.orders import Order
from game.campaign.road import event_options, event_text, march_options
from game.campaign.state import COMPANY, Campaign, Phase
from game.core.questions import Option, Question
from game.rules.common.wording import listed


def question_of(campaign: Campaign) -> Question[Order]:
    prompt, options = offer(campaign)
    return Question(campaign.phase, COMPANY, None, prompt, tuple(o for o in options if can_pay(campaign, o)))


def offer(campaign: Campaign) -> tuple[str, Iterable[Option[Order]]]:
    """The prompt and the options, with those that the company cannot pay for."""
    pending = campaign.aftermath
    if campaign.phase is Phase.EVENT:
        return event_text(campaign), event_options(campaign)
    if pending is None:
        options = (*march_options(campaign), *camp_options(campaign), *market_options(campaign))
        return f"In camp at {campaign.here.name}.", options
    if campaign.phase is Phase.CARRY:
        return "There are more fallen than can be carried. Who is brought away?", carry_options(campaign)
    if campaign.phase is Phase.TEND:
        dying = listed(campaign.member(each).name for each in pending.dying)
        return f"{dying} will not last without first aid.", tend_options(campaign)
    return f"{pending.prisoners[0].name} has yielded, and waits to hear what comes of it.", prisoner_options(
        campaign
    )


def obey(campaign: Campaign, option: Option[Order]) -> None:
    campaign.news = []
    campaign.silver -= option.price.amount
    option.payload.carry_out(campaign)
