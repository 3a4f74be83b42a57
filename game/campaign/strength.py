"""What each fighter amounts to, by the system's own valuation, and so who takes the field."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from game.campaign.state import MOST_FIELDED, Campaign, Combatant, Member, Standing
from game.core.career import Person
from game.core.content import Profile
from game.core.display.view import Injury
from game.core.rng import Rng
from game.files.campaign_content import campaign_rules, career
from game.files.scenario.fighters import FighterEntry
from game.skirmish.roster import FighterPreview, preview_of, strength_of
from game.skirmish.survivors import written_wear

SEASONING_WORTH = 0.02
"""The share of its strength that a point of seasoning adds."""
_TITLES = ((25, "Veteran"), (10, "Seasoned"))
_MOUNTED = 1.3
"""What a rider's strength is multiplied by."""
_REMEMBERED = 1024


def entry_of(person: Person, name: str = "") -> FighterEntry:
    return FighterEntry(person.profile, name, wear=written_wear(person.wear))


def combatant_entry(combatant: Combatant) -> FighterEntry:
    """A captain who got away has healed, with a scar to show for it."""
    if not combatant.escapes and not combatant.seasoning:
        return FighterEntry(combatant.profile, combatant.name, mount=combatant.rides)
    person, rng = career().person.of(combatant.profile), Rng(combatant.name)
    person = person.adjusted({skill.id: combatant.seasoning for skill in person.skills})
    for _ in range(combatant.escapes):
        person = person.wounded(Injury.SERIOUS, rng)
        person = person.rested(person.days_to_heal)
    return replace(entry_of(person, name_of(combatant)), mount=combatant.rides)


def name_of(combatant: Combatant) -> str:
    kind = combatant.profile.name
    title = next((title for least, title in _TITLES if combatant.seasoning >= least), "")
    return combatant.name or (f"{title} {kind.lower()}" if title else kind)


@lru_cache(maxsize=_REMEMBERED)
def preview(person: Person) -> FighterPreview:
    """One who cannot fight is shown as it will be once it has its blood back."""
    wear = written_wear(person.wear) if person.can_fight else None
    return preview_of(campaign_rules(), FighterEntry(person.profile, wear=wear), hero=True)


@lru_cache(maxsize=_REMEMBERED)
def strength(person: Person) -> float:
    return strength_of(campaign_rules(), entry_of(person), hero=True) if person.can_fight else 0


@lru_cache(maxsize=_REMEMBERED)
def stock_preview(profile: Profile) -> FighterPreview:
    return preview_of(campaign_rules(), FighterEntry(profile))


def band_strength(band: Iterable[Combatant]) -> float:
    return sum(
        stock_preview(each.profile).strength
        * (_MOUNTED if each.rides else 1)
        * (1 + SEASONING_WORTH * each.seasoning)
        for each in band
    )


def line_strength(members: Iterable[Member], days: int) -> float:
    """Of the best line that they could put in the field after so many days."""
    return sum(sorted(strength(each.person.rested(days)) for each in members)[-MOST_FIELDED:])


def fielded(campaign: Campaign) -> list[Member]:
    """Those whom a player has picked, and then the strongest who have not been told to stay behind."""
    able = [each for each in campaign.members if each.status in (Standing.FIT, Standing.HURT)]
    willing = [each for each in able if each.picked is not False] or able
    chosen = sorted(willing, key=lambda each: (not each.picked, -strength(each.person)))[:MOST_FIELDED]
    return [each for each in able if each in chosen]
