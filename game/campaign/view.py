"""What a screen or a script is shown of a run, as plain values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.campaign.battles import task_of, warning_of
from game.campaign.camp import hiring_fee, terms_of
from game.campaign.chronicle import grouped
from game.campaign.contracts import on_offer, spare_days
from game.campaign.days import is_last_chance
from game.campaign.estimate import Odds, estimate
from game.campaign.market import resale
from game.campaign.state import (
    BATTLES,
    MOST_KEPT,
    Banner,
    Campaign,
    Combatant,
    Contract,
    Member,
    Passage,
    Phase,
    Scar,
    Standing,
    Stop,
    Study,
)
from game.campaign.strength import fielded, name_of, person_of, preview, stock_preview
from game.core.career import GearSlot, Hurt, Item, SkillRating
from game.core.content import Profile
from game.core.display.view import Figure, Sheet
from game.core.looks import WeaponArt
from game.files.campaign_content import career
from game.rules.common.wording import counted


@dataclass(frozen=True)
class Note:
    """A quirk, an advantage, a master or an event."""

    name: str
    about: str


@dataclass(frozen=True)
class ItemView:
    id: str
    name: str
    about: str
    slot: GearSlot
    art: WeaponArt
    """"none" for armour."""
    condition: float
    price: int
    """What it costs among the wares, and elsewhere what it would fetch."""
    untrained: tuple[str, ...] = ()
    """Among the wares and the stores: the ids of those in the company who are not trained in it."""


@dataclass(frozen=True)
class MemberView:
    id: str
    name: str
    status: Standing
    days_to_heal: int
    epithet: str
    calling: str
    story: str
    quirk: Note
    figure: Figure
    sheet: Sheet
    """As in a battle, and unhurt for one who is laid up: `hurts` has the wounds."""
    hurts: tuple[Hurt, ...]
    scars: tuple[Scar, ...]
    maimed: tuple[str, ...]
    gear: tuple[ItemView, ...]
    skills: tuple[SkillRating, ...]
    rolls: int
    battles: int
    felled: int
    wage: int
    fee: int
    """To hire a recruit."""
    fielded: bool
    player: int
    held_until: int | None
    study: Study | None


@dataclass(frozen=True)
class DepartedView:
    member: MemberView
    day: int
    stop: int
    how: str
    """What follows its name: "was killed at the Kilns"."""


@dataclass(frozen=True)
class FoeView:
    name: str
    count: int
    figure: Figure
    sheet: Sheet
    reach: str
    """Of the weapon in its hand, in a word or two."""
    captain: bool
    escapes: int


@dataclass(frozen=True)
class ContractView:
    stop: int
    title: str
    enemy: Note
    """With how it fights, and how to arm for it."""
    objective: str
    """Its kind."""
    task: str
    reason: str
    land: str
    field: str
    """The generated field's name, which will do as a map's id."""
    starts: tuple[str, str]
    """The zones of the company and of the enemy."""
    pay: int
    days: int
    foes: tuple[FoeView, ...]
    unseen: int
    allies: tuple[FoeView, ...]
    prize: Note | None
    advantages: tuple[Note, ...]
    """For the last battle, what was won on the road."""
    odds: Odds
    """By the estimate. `Run.series` gives better, in time."""
    final: bool
    last_chance: bool
    """A defeat would leave no time to take the stronghold."""


@dataclass(frozen=True)
class CampaignView:
    phase: Phase
    name: str
    banner: Banner
    region: str
    difficulty: str
    stronghold: str
    lord: FoeView
    silver: int
    """Below zero, a debt."""
    wages: int
    dressings: int
    day: int
    deadline: int
    outlook: str
    """In a sentence, whether there is still time."""
    battles_fought: int
    battles_in_all: int
    stops: tuple[Stop, ...]
    at: int
    rumoured: int
    """The furthest leg of the road at which it is known who waits."""
    results: Mapping[int, bool]
    """By stop: whether the last battle there was won."""
    travelled: tuple[int, ...]
    """The stops so far, in order."""
    contracts: tuple[ContractView, ...]
    """Those on offer in camp, and afterwards the one that was taken."""
    company: tuple[MemberView, ...]
    room: int
    departed: tuple[DepartedView, ...]
    recruits: tuple[MemberView, ...]
    prisoner: MemberView | None
    wares: tuple[ItemView, ...]
    stores: tuple[ItemView, ...]
    master: Note | None
    event: str
    """The name of the one that is being asked about."""
    advantages: tuple[Note, ...]
    news: tuple[Passage, ...]
    chronicle: tuple[Passage, ...]


def view_of(campaign: Campaign) -> CampaignView:
    taken = [campaign.contract] if campaign.contract else []
    contracts = on_offer(campaign) if campaign.phase is Phase.CAMP else taken
    lord, master = campaign.stronghold.lord, campaign.master
    prisoners = (
        campaign.aftermath.prisoners if campaign.aftermath and campaign.phase is Phase.PRISONER else []
    )
    return CampaignView(
        phase=campaign.phase,
        name=campaign.name,
        banner=campaign.banner,
        region=campaign.region,
        difficulty=campaign.difficulty.id,
        stronghold=campaign.stronghold.name,
        lord=_foe(Combatant(lord.profile, lord.name, lord.rides, captain=True), 1),
        silver=campaign.silver,
        wages=campaign.wages,
        dressings=campaign.dressings,
        day=campaign.day,
        deadline=campaign.difficulty.days,
        outlook=_outlook(campaign),
        battles_fought=len(campaign.battles),
        battles_in_all=max(BATTLES, len(campaign.battles) + (campaign.phase is not Phase.OVER)),
        stops=tuple(campaign.stops),
        rumoured=campaign.here.leg + 2,
        results={each.stop: each.won for each in campaign.battles},
        at=campaign.at,
        travelled=(0, *(each.stop for each in campaign.battles)),
        contracts=tuple(_contract(campaign, each) for each in contracts),
        company=company_of(campaign),
        room=MOST_KEPT - len(campaign.members),
        departed=tuple(
            DepartedView(
                replace(_member(campaign, each.member), status=each.status), each.day, each.stop, each.how
            )
            for each in campaign.departed
        ),
        recruits=tuple(replace(_member(campaign, r), fee=hiring_fee(campaign, r)) for r in campaign.recruits),
        prisoner=_member(campaign, prisoners[0]) if prisoners else None,
        wares=tuple(_item(each.item, each.price, campaign.members) for each in campaign.wares),
        stores=tuple(_item(each, resale(campaign, each), campaign.members) for each in campaign.stores),
        master=Note(master.name, terms_of(master)) if master else None,
        event=campaign.event.name if campaign.event else "",
        advantages=_advantages(campaign),
        news=tuple(campaign.news),
        chronicle=tuple(campaign.chronicle),
    )


def company_of(campaign: Campaign) -> tuple[MemberView, ...]:
    line = fielded(campaign)
    return tuple(_member(campaign, each, in_line=each in line) for each in campaign.members)


def _advantages(campaign: Campaign) -> tuple[Note, ...]:
    return tuple(Note(each.name, each.about) for each in campaign.advantages)


def _outlook(campaign: Campaign) -> str:
    spare, goal = spare_days(campaign), campaign.stronghold.name
    if campaign.phase is Phase.OVER:
        return campaign.chronicle[-1].text
    if spare >= 0:
        return f"The quickest road to {goal} leaves {counted(spare, 'day')} to spare."
    return f"There is no longer time for every contract, but a forced march can still reach {goal}."


def _item(item: Item, price: int, takers: Iterable[Member] = ()) -> ItemView:
    facts, untrained = item.facts, tuple(each.id for each in takers if not each.person.is_trained_in(item))
    return ItemView(
        facts.id, facts.name, facts.about, item.slot, facts.art, facts.condition, price, untrained
    )


def _member(campaign: Campaign, member: Member, *, in_line: bool = False) -> MemberView:
    person, shown = member.person, preview(member.person).fighter
    look = shown.figure.look.model_copy(update={"epithet": member.epithet})
    return MemberView(
        id=member.id,
        name=member.name,
        status=member.status,
        days_to_heal=person.days_to_heal,
        epithet=member.epithet,
        calling=member.calling,
        story=member.story,
        quirk=Note(member.quirk.name, member.quirk.about),
        figure=replace(shown.figure, look=look, scars=person.scars),
        sheet=shown.sheet,
        hurts=person.hurts,
        scars=tuple(member.scars),
        maimed=person.maimed,
        gear=tuple(_item(each, resale(campaign, each)) for each in person.items),
        skills=person.skills,
        rolls=member.rolls,
        battles=member.battles,
        felled=member.felled,
        wage=member.wage,
        fee=member.fee,
        fielded=in_line,
        player=member.player,
        held_until=member.held_until,
        study=member.study,
    )


def _reach(profile: Profile) -> str:
    return next((item.facts.reach for item in career().person.of(profile).items), "")


def _foe(foe: Combatant, count: int) -> FoeView:
    shown = stock_preview(foe.profile).fighter
    scars = person_of(foe).scars if foe.escapes else ()
    figure = replace(shown.figure, mount=foe.rides.look if foe.rides else None, scars=scars)
    return FoeView(name_of(foe), count, figure, shown.sheet, _reach(foe.profile), foe.captain, foe.escapes)


def _contract(campaign: Campaign, contract: Contract) -> ContractView:
    stop, prize = campaign.stops[contract.stop], contract.prize
    unseen = 0 if any(each.quirk.scouts for each in campaign.present) else contract.unseen
    return ContractView(
        stop=stop.id,
        title=stop.name,
        enemy=Note(stop.enemy.name, warning_of(campaign, contract)),
        objective=stop.job.objective.kind,
        task=task_of(campaign, contract),
        reason=contract.reason,
        land=stop.land,
        field=contract.field_name,
        starts=(stop.job.start, stop.job.enemy_start),
        pay=contract.pay,
        days=contract.days,
        foes=tuple(_foe(*group) for group in grouped(contract.foes[: len(contract.foes) - unseen])),
        unseen=unseen,
        allies=tuple(_foe(*group) for group in grouped(contract.allies)),
        prize=Note(prize.name, prize.about) if prize else None,
        advantages=_advantages(campaign) if stop is campaign.last_stop else (),
        odds=estimate(campaign, contract),
        final=stop is campaign.last_stop,
        last_chance=is_last_chance(campaign, contract),
    )
