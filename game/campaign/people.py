"""Who joins the company, what they come to be called, and how they leave it."""

from __future__ import annotations

from typing import get_args

from game.campaign.chance import any_of, fresh, happens
from game.campaign.state import Campaign, Combatant, Departure, Member, Scar, SecondPlayer, Standing, Topic
from game.campaign.strength import strength
from game.core.career import IN_HAND, GearSlot, Item, Person
from game.core.content import Look, slug
from game.core.rng import Rng
from game.files.campaign_content import Deed, Epithets, Names, Past, Quirk, career

_WAGE = 2
_FEE_FOR_STRENGTH = 12
_MOST_WEAPONS = 2
_HAIR, _SKIN = (get_args(get_args(Look.model_fields[name].annotation)[0]) for name in ("hair", "skin"))


def roll_member(campaign: Campaign, past: Past | None = None) -> Member:
    """Those who are met further along the road have seen more."""
    rng, content, about = campaign.rng(), campaign.content, [*campaign.members, *campaign.recruits]
    past = past or fresh(rng, content.all(Past).values(), (each.past for each in about))
    quirk = fresh(rng, content.all(Quirk).values(), (each.quirk for each in about))
    woman = happens(rng, 0.45)
    look = Look(
        hair=rng.choice(_HAIR),
        skin=rng.choice(_SKIN),
        head="long-hair" if happens(rng, 0.8 if woman else 0.15) else "bare",
        beard=not woman and happens(rng, 0.6),
    )
    person = career().person.rolled(past.fights_as, look, rng).adjusted(past.changes)
    gear, known = (
        [career().item_named(content, name) for name in each] for each in (past.gear, past.also_knows)
    )
    person = person.drilled_with(known).carrying(gear)
    for _ in range(campaign.here.leg // 4):
        person = person.improved(person.skills[0].id, rng)
    story = fresh(rng, past.stories, (each.story for each in about))
    return _member(campaign, _unused_name(campaign, rng, woman=woman), person, past.name, story, past, quirk)


def prisoner_of(campaign: Campaign, foe: Combatant) -> Member:
    """As it would be if it changed sides, less the armour that has been taken as loot."""
    rng, person = campaign.rng(), career().person.of(foe.profile)
    person = person.carrying([item for item in person.items if item.slot in IN_HAND])
    name = foe.name if foe.captain else _unused_name(campaign, rng, woman=foe.profile.look.beard is False)
    story = f"Yielded to the company at {campaign.here.name}, and thought its prospects the better."
    member = _member(
        campaign, name, person, foe.profile.name, story, None, any_of(rng, campaign.content, Quirk)
    )
    member.fee *= 2 if foe.captain else 1
    return member


def _member(
    campaign: Campaign, name: str, person: Person, calling: str, story: str, past: Past | None, quirk: Quirk
) -> Member:
    person = person.adjusted(quirk.changes)
    person = person.given(quirk.gift) if quirk.gift else person
    campaign.names_used.append(name)
    fee = 5 * round(strength(person) * _FEE_FOR_STRENGTH / 5)
    key = f"{slug(name)}-{len(campaign.names_used)}"
    return Member(key, name, person, calling, story, past, quirk, max(0, _WAGE + quirk.wage), fee)


def _unused_name(campaign: Campaign, rng: Rng, *, woman: bool) -> str:
    lists = campaign.content.all(Names).values()
    return fresh(
        rng, (name for each in lists for name in (each.women if woman else each.men)), campaign.names_used
    )


def enrol(campaign: Campaign, member: Member) -> None:
    """Where two share the company, a newcomer goes to the one who has fewer."""
    if campaign.second_player is SecondPlayer.SHARES:
        member.player = min((0, 1), key=[each.player for each in campaign.members].count)
    campaign.members.append(member)


def depart(
    campaign: Campaign, member: Member, status: Standing, how: str, *, leaves_gear: bool = False
) -> None:
    """`how` follows its name in the chronicle."""
    campaign.members.remove(member)
    campaign.departed.append(Departure(member, status, campaign.day, campaign.at, how))
    campaign.stores += member.person.items if leaves_gear else ()
    campaign.tell(Topic.DEATH if status is Standing.DEAD else Topic.PEOPLE, f"{member.title} {how}.")


def change_person(campaign: Campaign, member: Member, person: Person) -> None:
    """Whatever changes a body comes through here, so that scars and maimings are noticed."""
    before, member.person = member.person, person
    member.scars += [Scar(part, campaign.here.name) for part in person.scars if part not in before.scars]
    for part in person.maimed[len(before.maimed) :]:
        campaign.tell(Topic.PEOPLE, f"{member.name}’s {part.replace('-', ' ')} was past saving.")
        usable = [item for item in person.items if not person.why_not_use(item)]
        campaign.stores += [item for item in member.person.items if item not in usable]
        member.person = person.carrying(usable)
        honour(campaign, member, Deed.MAIMED)


def honour(campaign: Campaign, member: Member, deed: Deed) -> None:
    """The first deed to earn a name keeps it, and no two of the company, living or dead, have the same."""
    taken = [each.epithet for each in (*campaign.members, *(gone.member for gone in campaign.departed))]
    lists = (each for each in campaign.content.all(Epithets).values() if each.deed is deed)
    names = [name for each in lists for name in each.names if name not in taken]
    if names and not member.epithet:
        dub(campaign, member, campaign.rng().choice(names))


def dub(campaign: Campaign, member: Member, epithet: str) -> None:
    member.epithet = epithet
    campaign.tell(Topic.PEOPLE, f"From that day {member.name} was called {member.title}.")


def equipped(person: Person, item: Item) -> tuple[Person, list[Item]]:
    """With the item taken up, and what it puts down. A new weapon goes in hand, and a sidearm stays."""
    alike = [each for each in person.items if each.slot is item.slot]
    spare = alike[:1] if item.slot is not GearSlot.WEAPON or len(alike) >= _MOST_WEAPONS else []
    kept = list(person.items)
    for each in spare:
        kept.remove(each)
    return person.carrying([item, *kept]), spare
