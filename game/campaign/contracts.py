"""The contracts on offer at a stop: who waits at the end of each road, and what beating them pays."""

from __future__ import annotations

from dataclasses import replace
from math import log

from game.campaign.chance import between, fresh, happens
from game.campaign.state import BATTLES, Campaign, Combatant, Contract, Grade, Stop, capitalised
from game.campaign.strength import SEASONING, band_strength, line_strength
from game.core.rng import Rng
from game.files.campaign_content import Advantage, Enemy, Troop
from game.files.fields import GRIDS, SEEDS, FieldId

_FIRST_BAND, _GROWTH = 80.0, 5.7
"""The strength of a fair band at the first stop, and what each leg of the road adds."""
_GARRISON = 253.0
"""The strength of the lord and his guard, before any detachment."""
_ALARM = 20
"""What each failed assault adds to the skills of the garrison."""
_PAR, _LEANEST = 0.9, 0.55
"""A company with less than this share of a fair band's strength is offered smaller work, down to a limit."""
_STRENGTHS = {Grade.EASY: 0.8, Grade.FAIR: 1.0, Grade.GRIM: 1.28}
_FIRST_PAY, _RAISE = 380, 45
_PAYS = {Grade.EASY: 0.4, Grade.FAIR: 1.0, Grade.GRIM: 1.6}
_LARGEST_BAND, _LARGEST_GUARD = 7, 9
_MOST_SEASONING, _GUARD_SEASONING, _DETACHMENT_SEASONING = 40, 55, 30
"""The most for a band and for the lord’s guard, which difficulty raises; and what a detachment has."""
_TRIES = 4
_FORCED_MARCH = 2
"""Days for each leg, when the company takes no work on the way."""
_DAYS_IN_HAND = 6
_CONVALESCENCE = 14


def post_contracts(campaign: Campaign) -> None:
    """The stronghold's is always drawn up, as the company may have to make straight for it."""
    stops = [campaign.stops[each] for each in campaign.here.roads]
    campaign.contracts = [_contract(campaign, stop) for stop in stops if stop is not campaign.last_stop]
    campaign.contracts.append(_assault(campaign))


def on_offer(campaign: Campaign) -> list[Contract]:
    """Those that leave time to reach the stronghold. Once time is short, so is the straight road there."""
    *jobs, assault = campaign.contracts
    jobs = [
        job for job in jobs if job.days + days_to_stronghold(campaign.stops[job.stop]) <= campaign.days_left
    ]
    pressed = campaign.days_left < _days_by_contracts(campaign, campaign.here) + _DAYS_IN_HAND
    return [*jobs, assault] if pressed or not jobs else jobs


def days_to_stronghold(stop: Stop) -> int:
    return 1 + _FORCED_MARCH * (BATTLES - stop.leg)


def spare_days(campaign: Campaign) -> int:
    """Those that would be left after the quickest road of contracts."""
    return campaign.days_left - _days_by_contracts(campaign, campaign.here)


def _days_by_contracts(campaign: Campaign, start: Stop) -> int:
    days: dict[int, int] = {}
    for stop in reversed(campaign.stops[start.id :]):
        days[stop.id] = min((campaign.stops[each].days + days[each] for each in stop.roads), default=0)
    return days[start.id]


def _contract(campaign: Campaign, stop: Stop) -> Contract:
    rng, enemy = campaign.rng(), stop.enemy
    usual = _FIRST_BAND + _GROWTH * (stop.leg - 1)
    relief = min(1, max(_LEANEST, line_strength(campaign.members, _CONVALESCENCE) / (usual * _PAR)))
    wanted = usual * relief * _STRENGTHS[stop.grade] * campaign.difficulty.foes
    rival = next((each for each in campaign.rivals if each.enemy == enemy), None)
    name = fresh(rng, enemy.captains, campaign.names_used)
    captain = rival.captain if rival else replace(_combatant(enemy.captain), name=name, captain=True)
    wanted /= enemy.menace * stop.job.menace
    foes = _band(enemy, captain, wanted, _LARGEST_BAND, _MOST_SEASONING, rng)
    share = min(1, band_strength(foes) / wanted)
    reason = rng.choice(stop.job.reasons).format(
        captain=captain.name, place=stop.name, lord=campaign.stronghold.lord.name
    )
    if rival:
        reason += f" {capitalised(captain.name)} wears a scar from {rival.place}, and remembers who gave it."
    pay = (_FIRST_PAY + _RAISE * stop.leg) * _PAYS[stop.grade] * share * between(rng, 0.9, 1.1)
    advantages = campaign.content.all(Advantage).values()
    prizes = [each for each in advantages if each.for_hire and each not in campaign.advantages]
    return Contract(
        stop=stop.id,
        field_name=_field(stop, rng),
        reason=reason,
        days=stop.days,
        pay=10 * round(pay / 10),
        foes=foes,
        unseen=len(foes) > 4 and happens(rng, 0.5),
        prize=rng.choice(prizes) if prizes and stop.grade is Grade.GRIM else None,
        situation=stop.job.situation,
    )


def _assault(campaign: Campaign) -> Contract:
    """The same garrison on the same ground all run long, but for what the company has done about it.

    Once an assault has failed it is on its guard.
    """
    stronghold, stop, held = campaign.stronghold, campaign.last_stop, campaign.advantages
    rng = Rng(f"{campaign.seed}/stronghold")
    field_name, lord = _field(stop, rng), replace(_combatant(stronghold.lord), captain=True)
    wanted = _GARRISON * campaign.difficulty.garrison / stop.enemy.menace / stop.job.menace
    best = _GUARD_SEASONING + _seasoning_for(campaign.difficulty.garrison)
    foes, allies = list(_band(stop.enemy, lord, wanted, _LARGEST_GUARD, best, rng)), list[Combatant]()
    for part in stronghold.detachments:
        if part.unless not in held and (part.given is None or part.given in held):
            seasoning = 0 if part.friendly else _DETACHMENT_SEASONING
            troops = (
                replace(_combatant(troop), arrives=part.arrives, seasoning=seasoning) for troop in part.troops
            )
            (allies if part.friendly else foes).extend(troops)
    foes += [
        replace(rival.captain, captain=False)
        for rival in campaign.rivals[:2]
        if rival.captain.profile.can_reason
    ]
    foes = [replace(each, seasoning=each.seasoning + _ALARM * campaign.assaults) for each in foes]
    situation = dict(stop.job.situation)
    for advantage in held if not campaign.assaults else ():
        situation |= stronghold.situations.get(advantage, {})
    days = days_to_stronghold(campaign.here)
    return Contract(
        stop.id, field_name, stronghold.wrong, days, 0, tuple(foes), 0, tuple(allies), None, situation
    )


def _field(stop: Stop, rng: Rng) -> str:
    return str(FieldId(stop.land, rng.choice(GRIDS), rng.below(SEEDS)))


def _combatant(troop: Troop) -> Combatant:
    return Combatant(troop.profile, troop.name, troop.rides, troop.post)


def another_of(enemy: Enemy, rng: Rng) -> Combatant:
    return _combatant(rng.choice(enemy.troops))


def _band(
    enemy: Enemy, leader: Combatant, wanted: float, most: int, best: int, rng: Rng
) -> tuple[Combatant, ...]:
    """Of about the strength that is wanted. Past a certain size, it is made better rather than larger."""
    bands = []
    for _ in range(_TRIES):
        band = [leader]
        while len(band) < most and (len(band) < 2 or band_strength(band) < wanted):
            band.append(another_of(enemy, rng))
        seasoning = min(best, _seasoning_for(wanted / band_strength(band)))
        bands.append([replace(each, seasoning=each.seasoning + seasoning) for each in band])
        bands += [band[:-1]] if len(band) > 2 else []
    return tuple(min(bands, key=lambda band: abs(band_strength(band) - wanted)))


def _seasoning_for(ratio: float) -> int:
    """What makes a foe so many times as strong, in steps of 5."""
    return 5 * round(max(0, log(ratio)) / SEASONING / 5)
