"""After a battle: the fallen are carried, the dying tended and the prisoners dealt with, in that order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from game.campaign.battles import Result, Showing
from game.campaign.camp import make_camp
from game.campaign.chance import happens
from game.campaign.chronicle import battle_story
from game.campaign.days import DAYS_TO_REGROUP, end
from game.campaign.market import list_price
from game.campaign.orders import Order
from game.campaign.people import change_person, depart, enrol, honour, prisoner_of
from game.campaign.retreat import peril
from game.campaign.road import gain
from game.campaign.state import (
    MOST_KEPT,
    Aftermath,
    Campaign,
    Contract,
    Fought,
    Grade,
    Member,
    Phase,
    Rival,
    Standing,
    Topic,
)
from game.core.career import GearSlot
from game.core.fighter import Status
from game.core.questions import Option
from game.files.campaign_content import Advantage, Deed, career
from game.rules.common.wording import listed

_DAYS_FOR_RANSOM = 20
_ROLLS = {Grade.EASY: 1, Grade.FAIR: 2, Grade.GRIM: 3}
_SALVAGE, _SURRENDERED = 0.12, 0.3
"""The share of a beaten foe's gear that is worth carrying off, and of one who yields."""
_MOST_PRISONERS = 2
_MERCIES, _MERCY = 3, "mercy"
"""Freeing so many prisoners earns the advantage of this id."""
_VETERAN = 9
_LESSON_OF_DEFEAT = 10
"""The seasoning of a captain who comes back."""


def conclude(campaign: Campaign, result: Result) -> None:
    contract, origin = campaign.contract, campaign.at
    assert contract
    campaign.at = contract.stop
    campaign.tell(Topic.BATTLE, battle_story(campaign, contract, result), len(campaign.battles))
    campaign.battles.append(Fought(contract.stop, campaign.day, result.won))
    campaign.aftermath = Aftermath(result.won, origin)
    for showing in result.company:
        _take_stock(campaign, contract, result, showing)
    for member in campaign.members:
        member.picked = None
    _note_the_captain(campaign, contract, result)
    if result.won:
        _collect(campaign, contract, result)
    go_on(campaign)


def _pending(campaign: Campaign) -> Aftermath:
    assert campaign.aftermath
    return campaign.aftermath


def _take_stock(campaign: Campaign, contract: Contract, result: Result, showing: Showing) -> None:
    member, pending, place = campaign.member(showing.member), _pending(campaign), campaign.here.name
    scars, before = member.person.scars, member.person.skills
    change_person(campaign, member, showing.person)
    member.battles += 1
    member.felled += len(showing.felled)
    if showing.status is Status.DEAD:
        by = f" by {showing.felled_by}" if showing.felled_by else ""
        depart(campaign, member, Standing.DEAD, f"was killed{by} at {place}", leaves_gear=result.won)
        return
    member.rolls += member.person.rolls_earned(_ROLLS[campaign.here.grade] if result.won else 1)
    member.raised = []
    if learned := [skill.name for skill in member.person.skills if skill not in before]:
        campaign.tell(Topic.NOTE, f"{member.name} learned from a fumble: {listed(learned)} +1.")
    standing = [each for each in result.company if each.status is Status.FIGHTING]
    deeds = {
        Deed.FELLED_CAPTAIN: 0 in showing.felled and len(showing.felled) > 1,
        Deed.LAST_STANDING: result.won and standing == [showing] and len(result.company) > 2,
        Deed.FELLED_THREE: len(showing.felled) >= 3,
        Deed.FELLED_BEASTS: sum(contract.foes[n].profile.look.creature == "wolf" for n in showing.felled) > 1,
        Deed.HEAD_SCAR: "head" in showing.person.scars and "head" not in scars,
        Deed.VETERAN: member.battles >= _VETERAN,
    }
    if deed := next((deed for deed, done in deeds.items() if done), None):
        honour(campaign, member, deed)
    pending.dying += [member.id] * showing.dying
    if not result.won:
        pending.bearers += [member.id] * (showing.status is Status.FIGHTING)
        pending.fallen += [member.id] * (showing.status is Status.DOWN)
        pending.yielded += [member.id] * (showing.status is Status.SURRENDERED)


def _note_the_captain(campaign: Campaign, contract: Contract, result: Result) -> None:
    captain, stop = contract.foes[0], campaign.here
    if stop is campaign.last_stop:
        return
    campaign.names_used.append(captain.name)
    campaign.rivals = [each for each in campaign.rivals if each.captain.name != captain.name]
    if result.foes[0] in (Status.FLED, Status.FIGHTING) or (
        not result.won and result.foes[0] is not Status.DEAD
    ):
        campaign.rivals.append(
            Rival(
                stop.enemy,
                replace(captain, escapes=captain.escapes + 1, seasoning=_LESSON_OF_DEFEAT),
                stop.name,
            )
        )
        campaign.tell(Topic.ROAD, f"{captain.name} lived, and would be heard of again.")


def _collect(campaign: Campaign, contract: Contract, result: Result) -> None:
    """Pay, loot and prisoners."""
    rng, loot, prisoners = campaign.rng(), [], _pending(campaign).prisoners
    if campaign.here is campaign.last_stop:
        return
    campaign.silver += contract.pay
    for foe, status in zip(contract.foes, result.foes, strict=True):
        if status in (Status.DOWN, Status.DEAD, Status.SURRENDERED):
            share = _SURRENDERED if status is Status.SURRENDERED else _SALVAGE
            carried = (item for item in career().person.of(foe.profile).items if list_price(campaign, item))
            loot += [item for item in carried if happens(rng, share)]
        if status is Status.SURRENDERED and foe.profile.can_reason and len(prisoners) < _MOST_PRISONERS:
            prisoners.append(prisoner_of(campaign, foe))
    campaign.stores += loot
    spoils = f" Taken from the field: {', '.join(item.facts.name.lower() for item in loot)}." if loot else ""
    campaign.tell(Topic.NOTE, f"Paid: {contract.pay} silver.{spoils}")
    gain(campaign, contract.prize)


def go_on(campaign: Campaign) -> None:
    """To the next thing that needs a choice, or else to camp."""
    pending = _pending(campaign)
    while pending.fallen and len(pending.bearers) >= len(pending.fallen):
        _carry(campaign, pending.fallen[0])
    if pending.fallen and pending.bearers:
        campaign.phase = Phase.CARRY
        return
    _leave_behind(campaign)
    while pending.dying and not _tenders(campaign):
        _bury(campaign, campaign.member(pending.dying.pop(0)), "with nobody free to help")
    if pending.dying:
        campaign.phase = Phase.TEND
    elif pending.prisoners:
        campaign.phase = Phase.PRISONER
    else:
        _move_on(campaign)


def _move_on(campaign: Campaign) -> None:
    pending, stronghold = _pending(campaign), campaign.stronghold
    _dress_wounds(campaign)
    if campaign.here is campaign.last_stop:
        if pending.won:
            end(campaign, stronghold.ending, won=True)
            return
        campaign.at = max(pending.origin, campaign.last_stop.id - 1)
    make_camp(campaign, regrouping=0 if pending.won else DAYS_TO_REGROUP)


# The fallen


@dataclass(frozen=True)
class Carry(Order):
    member: str

    def carry_out(self, campaign: Campaign) -> None:
        _carry(campaign, self.member)
        go_on(campaign)


def carry_options(campaign: Campaign) -> Iterator[Option[Order]]:
    pending = _pending(campaign)
    for member in map(campaign.member, pending.fallen):
        hint = "Dying." if member.id in pending.dying else "Down."
        hint += (
            f" {_peril(campaign, member):.0%} to die if left."
            if _peril(campaign, member)
            else " Held to ransom if left."
        )
        yield Carry(member.id).option(f"carry:{member.id}", f"Carry {member.title}", hint, member=member.id)


def _carry(campaign: Campaign, member_id: str) -> None:
    pending = _pending(campaign)
    bearer = campaign.member(pending.bearers.pop(0))
    pending.fallen.remove(member_id)
    campaign.tell(Topic.PEOPLE, f"{bearer.name} carried {campaign.member(member_id).name} off the field.")
    honour(campaign, bearer, Deed.CARRIED)


def _peril(campaign: Campaign, member: Member) -> float:
    """The chance that it dies if it is left behind."""
    assert campaign.contract
    return peril(dying=member.id in _pending(campaign).dying, quarter=campaign.contract.quarter)


def _leave_behind(campaign: Campaign) -> None:
    """People hold them to ransom. Beasts and the dead leave them lying. All lose their best armour."""
    pending, rng, held = _pending(campaign), campaign.rng(), []
    for member in map(campaign.member, pending.fallen + pending.yielded):
        risk = _peril(campaign, member)
        pending.dying = [each for each in pending.dying if each != member.id]
        if happens(rng, risk):
            how = f"was left on the field at {campaign.here.name}, and died there"
            depart(campaign, member, Standing.DEAD, how)
            continue
        items = list(member.person.items)
        if armour := [item for item in items if item.slot is not GearSlot.WEAPON]:
            items.remove(max(armour, key=lambda item: list_price(campaign, item)))
        member.person = member.person.carrying(items)
        if campaign.contract and campaign.contract.quarter:
            member.held_until = campaign.day + _DAYS_FOR_RANSOM
            held.append(member.name)
        else:
            campaign.tell(Topic.PEOPLE, f"{member.name} lay still until dark, and crawled back.")
    pending.fallen, pending.yielded = [], []
    if held:
        campaign.tell(Topic.PEOPLE, f"{listed(held)} fell into the enemy’s hands, to be held for ransom.")


# The dying


@dataclass(frozen=True)
class Tend(Order):
    member: str
    tender: str
    chance: int
    """In a hundred."""

    def carry_out(self, campaign: Campaign) -> None:
        pending, member, tender = (
            _pending(campaign),
            campaign.member(self.member),
            campaign.member(self.tender),
        )
        pending.dying.remove(member.id)
        pending.busy.append(tender.id)
        campaign.dressings = max(0, campaign.dressings - 1)
        if happens(campaign.rng(), self.chance / 100):
            campaign.tell(
                Topic.PEOPLE, f"{tender.name} knelt in the mud and would not let {member.name} die."
            )
            honour(campaign, tender, Deed.SAVED_A_LIFE)
            honour(campaign, member, Deed.CHEATED_DEATH)
        else:
            _bury(campaign, member, f"for all that {tender.name} could do")
        go_on(campaign)


def tend_options(campaign: Campaign) -> Iterator[Option[Order]]:
    """There is time for each to tend only one."""
    for member in map(campaign.member, _pending(campaign).dying):
        for tender in _tenders(campaign):
            chance = tender.person.tending(supplied=campaign.dressings > 0)
            key, label = f"tend:{member.id}:{tender.id}", f"{tender.name} tends {member.name}"
            yield Tend(member.id, tender.id, chance).option(
                key, label, f"{chance}% to live.", member=member.id
            )


def _tenders(campaign: Campaign) -> list[Member]:
    pending = _pending(campaign)
    return [
        each
        for each in campaign.present
        if each.person.can_fight and each.id not in pending.dying + pending.busy
    ]


def _bury(campaign: Campaign, member: Member, how: str) -> None:
    depart(
        campaign, member, Standing.DEAD, f"died of wounds at {campaign.here.name}, {how}", leaves_gear=True
    )


def _dress_wounds(campaign: Campaign) -> None:
    """The best at first aid sees to everyone else who is hurt. Only a bad wound uses up a dressing."""
    rng = campaign.rng()
    for member in (each for each in campaign.present if each.person.hurts):
        others = (each.person for each in campaign.present if each is not member and each.person.can_fight)
        chance = max((each.tending(supplied=campaign.dressings > 0) for each in others), default=0)
        campaign.dressings = max(0, campaign.dressings - any(hurt.treatable for hurt in member.person.hurts))
        if happens(rng, chance / 100):
            member.person = member.person.tended(rng)


# Prisoners


class Sentence(StrEnum):
    RANSOM = "ransom"
    FREE = "free"
    HIRE = "hire"


@dataclass(frozen=True)
class Judge(Order):
    """The first of the prisoners."""

    sentence: Sentence

    def carry_out(self, campaign: Campaign) -> None:
        prisoner = _pending(campaign).prisoners.pop(0)
        if self.sentence is Sentence.HIRE:
            enrol(campaign, prisoner)
            campaign.tell(
                Topic.PEOPLE, f"{prisoner.name}, a prisoner at noon, was one of the company by supper."
            )
        elif self.sentence is Sentence.FREE:
            campaign.spared += 1
            campaign.tell(Topic.ROAD, f"They gave {prisoner.name} a loaf and pointed out the road home.")
            gain(campaign, campaign.content.get(Advantage, _MERCY) if campaign.spared >= _MERCIES else None)
        else:
            campaign.tell(Topic.NOTE, f"Somebody thought {prisoner.name} worth paying for.")
        go_on(campaign)


def prisoner_options(campaign: Campaign) -> Iterator[Option[Order]]:
    prisoner = _pending(campaign).prisoners[0]
    yield Judge(Sentence.RANSOM).option("ransom", f"Ransom {prisoner.name}", silver=-(prisoner.fee * 3 // 2))
    owed = _MERCIES - campaign.spared
    hint = f"Free {owed} more, and word of it will reach {campaign.stronghold.name}." if owed > 0 else ""
    yield Judge(Sentence.FREE).option("free", f"Set {prisoner.name} free", hint)
    if len(campaign.members) < MOST_KEPT:
        skill = prisoner.person.skills[0].percent
        hint = f"{prisoner.calling}, {skill}%. {prisoner.quirk.name}: {prisoner.quirk.about}"
        yield Judge(Sentence.HIRE).option("hire", f"Take {prisoner.name} into the company", hint)
