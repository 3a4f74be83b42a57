"""What each fighter amounts to, by the system's own valuation, and so who takes the field."""

from __future__ import annotations

from collections.abc import Iterable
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

_ROLLS_FOR_AN_ESCAPE = 3
_MOUNTED = 1.3
"""What a rider's strength is multiplied by."""
_REMEMBERED = 1024


def entry_of(person: Person, name: str = "") -> FighterEntry:
    return FighterEntry(person.profile, name, wear=written_wear(person.wear))


def combatant_entry(combatant: Combatant) -> FighterEntry:
    """A captain who got away has healed, with a scar, and has learned from it."""
    if not combatant.escapes:
        return FighterEntry(combatant.profile, combatant.name, mount=combatant.rides)
    person, rng = career().person.of(combatant.profile), Rng(combatant.name)
    for _ in range(combatant.escapes):
        person = person.wounded(Injury.SERIOUS, rng)
        person = person.rested(person.days_to_heal)
        for _ in range(_ROLLS_FOR_AN_ESCAPE):
            person = person.improved(person.skills[0].id, rng)
    return FighterEntry(person.profile, combatant.name, wear=written_wear(person.wear), mount=combatant.rides)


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
    return sum(stock_preview(each.profile).strength * (_MOUNTED if each.rides else 1) for each in band)


def fielded(campaign: Campaign) -> list[Member]:
    """Those whom a player has picked, and then the strongest who have not been told to stay behind."""
    able = [each for each in campaign.members if each.status in (Standing.FIT, Standing.HURT)]
    willing = [each for each in able if each.picked is not False] or able
    chosen = sorted(willing, key=lambda each: (not each.picked, -strength(each.person)))[:MOST_FIELDED]
    return [each for each in able if each in chosen]
