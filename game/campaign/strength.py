"""What each fighter amounts to, by the system's own valuation, and so who takes the field."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp, pow

from game.campaign.state import MOST_FIELDED, Campaign, Combatant, Member, Standing
from game.core.career import Person
from game.core.content import Profile
from game.core.display.view import Injury
from game.core.rng import Rng
from game.files.campaign_content import campaign_rules, career
from game.files.scenario.fighters import FighterEntry
from game.skirmish.roster import FighterPreview, preview_of, strength_of
from game.skirmish.survivors import written_wear

SEASONING = 0.013
"""What a point of a foe's seasoning adds to the logarithm of its strength."""
TRAINING = 0.005
"""Likewise for each point of fighting skill over the usual, in the company, beyond what the system allows."""
USUAL_SKILL = 75
ARMING = 0.5
"""The weight of being armed for the foe at hand, as a power."""
_TITLES = ((25, "Veteran", "Dread"), (10, "Seasoned", "Grim"))
"""From so much seasoning up: for people, and for the rest."""
_OPEN_WOUND = 0.85
"""For each serious one that is brought to a battle, where one more blow is likely to ruin the part."""
_MOUNTED = 1.3
"""What a rider's strength is multiplied by."""
_REMEMBERED = 1024


def entry_of(person: Person, name: str = "") -> FighterEntry:
    return FighterEntry(person.profile, name, wear=written_wear(person.wear))


def combatant_entry(combatant: Combatant) -> FighterEntry:
    if not combatant.escapes and not combatant.seasoning:
        return FighterEntry(combatant.profile, combatant.name, mount=combatant.rides)
    return replace(entry_of(person_of(combatant), name_of(combatant)), mount=combatant.rides)


def person_of(combatant: Combatant) -> Person:
    """A captain who got away has healed, with a scar to show for it."""
    person, rng = career().person.of(combatant.profile), Rng(combatant.name)
    person = person.adjusted({skill.id: combatant.seasoning for skill in person.skills})
    for _ in range(combatant.escapes):
        person = person.wounded(Injury.SERIOUS, rng)
        person = person.rested(person.days_to_heal)
    return person


def name_of(combatant: Combatant) -> str:
    kind, people = combatant.profile.name, combatant.profile.can_reason
    title = next((each[1 if people else 2] for each in _TITLES if combatant.seasoning >= each[0]), "")
    return combatant.name or (f"{title} {kind.lower()}" if title else kind)


@lru_cache(maxsize=_REMEMBERED)
def preview(person: Person) -> FighterPreview:
    """One who cannot fight is shown as it will be once it has its blood back."""
    wear = written_wear(person.wear) if person.can_fight else None
    return preview_of(campaign_rules(), FighterEntry(person.profile, wear=wear), hero=True)


@lru_cache(maxsize=_REMEMBERED)
def plain_strength(person: Person) -> float:
    if not person.can_fight:
        return 0
    serious = sum(hurt.injury is not Injury.LIGHT for hurt in person.hurts)
    return strength_of(campaign_rules(), entry_of(person), hero=True) * pow(_OPEN_WOUND, serious)


def strength(person: Person) -> float:
    return plain_strength(person) * exp(TRAINING * (person.skills[0].percent - USUAL_SKILL))


@lru_cache(maxsize=_REMEMBERED)
def stock_preview(profile: Profile) -> FighterPreview:
    return preview_of(campaign_rules(), FighterEntry(profile))


def band_strength(band: Iterable[Combatant], seasoning: float = SEASONING) -> float:
    return sum(
        stock_preview(each.profile).strength
        * (_MOUNTED if each.rides else 1)
        * exp(seasoning * each.seasoning)
        for each in band
    )


@lru_cache(maxsize=_REMEMBERED)
def marched(person: Person, days: int) -> Person:
    """Wounds fester on a march, but the laid up ride with the baggage, and mend."""
    return person.exerted(days) if person.can_fight else rested(person, days)


@lru_cache(maxsize=_REMEMBERED)
def rested(person: Person, days: int) -> Person:
    return person.rested(days)


def strength_against(person: Person, foes: Sequence[Combatant]) -> float:
    return strength(person) * pow(suitability(person, foes), ARMING)


def suitability(person: Person, foes: Sequence[Combatant]) -> float:
    return sum(person.suits(each.profile) for each in foes) / len(foes)


def line_strength(members: Iterable[Member], rest: int, march: int = 0) -> float:
    """Of the best line that they could put in the field after so many days of each."""
    arriving = (marched(rested(each.person, rest), march) for each in members)
    return sum(sorted(map(strength, arriving))[-MOST_FIELDED:])


def fielded(campaign: Campaign) -> list[Member]:
    """Those whom a player has picked, and then the strongest who have not been told to stay behind."""
    able = [each for each in campaign.members if each.status in (Standing.FIT, Standing.HURT)]
    willing = [each for each in able if each.picked is not False] or able
    chosen = sorted(willing, key=lambda each: (not each.picked, -strength(each.person)))[:MOST_FIELDED]
    return [each for each in able if each in chosen]
