"""The odds of a contract at a glance, and battles drawn from them in place of being fought.

`python -m tools.campaign fit` fits these figures, and each `menace` in the YAML, to real battles.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import exp, log, prod
from statistics import fmean

from game.ai.simulation import Fate, Report, Tally
from game.campaign.battles import Result, Showing, fighter_ids
from game.campaign.chance import happens
from game.campaign.retreat import peril
from game.campaign.state import COMPANY, ENEMY, Campaign, Contract, Grade, Member, Phase
from game.campaign.strength import band_strength, fielded, marched, strength_against
from game.core.display.view import Injury
from game.core.fighter import Status
from game.core.rng import Rng
from game.core.setup import Setup
from game.core.victory.quarter import merciless_sides

STEEPNESS = 6.0
"""How fast the log-odds of winning grow with the logarithm of the ratio of strengths."""
EVEN = 1.48
"""The enemy's strength, as a multiple of the company's, that makes an even fight."""


@dataclass(frozen=True)
class Toll:
    """The chance of each fate for one of the company."""

    dead: float
    dying: float
    serious: float
    down: float
    yields: float


WON, LOST = Toll(0.005, 0.053, 0.086, 0.025, 0.037), Toll(0.028, 0.248, 0.27, 0.128, 0.337)
_FOES_BEATEN = (*[Status.DOWN] * 4, Status.DEAD, *[Status.SURRENDERED] * 3, *[Status.FLED] * 2)
_LIGHT_WOUNDS = 0.5
_GRADES = ((0.9, Grade.EASY), (0.6, Grade.FAIR), (0.0, Grade.GRIM))


@dataclass(frozen=True)
class Odds:
    win: float
    death: float
    """That one of the company dies, on the field or of wounds."""

    @property
    def grade(self) -> Grade:
        return next(grade for least, grade in _GRADES if self.win >= least)


def strength_on_arrival(campaign: Campaign, contract: Contract, member: Member) -> float:
    days = contract.days if campaign.phase is Phase.CAMP else 0
    return strength_against(marched(member.person, days), contract.foes)


def danger(campaign: Campaign, contract: Contract) -> float:
    """The enemy's strength, menace and all."""
    stop = campaign.stops[contract.stop]
    return band_strength(contract.foes) * stop.enemy.menace * stop.job.menace


def chance_to_win(campaign: Campaign, contract: Contract, line: float) -> float:
    """For a line of this strength."""
    ours = max(line + band_strength(contract.allies), 0.1)
    return 1 / (1 + exp(-STEEPNESS * log(EVEN * ours / danger(campaign, contract))))


def estimate(campaign: Campaign, contract: Contract) -> Odds:
    line = sum(strength_on_arrival(campaign, contract, each) for each in fielded(campaign))
    win = chance_to_win(campaign, contract, line)
    count, untended = len(fielded(campaign)), _tending_fails(campaign)
    won, lost = (1 - (1 - toll.dead - toll.dying * untended) ** count for toll in (WON, LOST))
    return Odds(win, win * won + (1 - win) * lost)


def simulated(campaign: Campaign, setup: Setup, tally: Tally) -> Odds:
    """From battles of `Run.series`, with the chances that first aid fails and that the fallen are left."""
    ours, untended = fighter_ids(setup, COMPANY), _tending_fails(campaign)
    quarter = all(side.id != ENEMY for side in merciless_sides(setup))

    def dies(report: Report, fighter: str) -> float:
        ending = report.fates[fighter]
        if Fate.KILLED in ending:
            return 1
        if 0 in report.winning_seats or Fate.DOWNED not in ending:
            return untended * (Fate.DYING in ending)
        return peril(dying=Fate.DYING in ending, quarter=quarter)

    deaths = (1 - prod(1 - dies(report, each) for each in ours) for report in tally.reports)
    return Odds(tally.wins[0] / len(tally.reports), fmean(deaths))


def _tending_fails(campaign: Campaign) -> float:
    chances = (each.person.tending(supplied=campaign.dressings > 0) for each in campaign.present)
    return 1 - max(chances, default=0) / 100


def drawn(campaign: Campaign, contract: Contract, won: bool | None = None) -> Result:
    """A likely result, with no battle. `won` forces its outcome."""
    rng = campaign.rng()
    won = happens(rng, estimate(campaign, contract).win) if won is None else won
    fates = [each for each in _FOES_BEATEN if contract.quarter or each is not Status.SURRENDERED]
    foes = tuple(rng.choice(fates) if won or happens(rng, 0.3) else Status.FIGHTING for _ in contract.foes)
    company = fielded(campaign)
    fellers = [rng.choice(company) if each not in (Status.FIGHTING, Status.FLED) else None for each in foes]
    toll = WON if won else LOST
    toll = toll if contract.quarter else replace(toll, yields=0)
    unbeaten = Status.FIGHTING if won else Status.FLED
    showings = (
        _drawn_showing(each, toll, unbeaten, tuple(n for n, by in enumerate(fellers) if by is each), rng)
        for each in company
    )
    return Result(won, tuple(showings), foes)


def _drawn_showing(
    member: Member, toll: Toll, unbeaten: Status, felled: tuple[int, ...], rng: Rng
) -> Showing:
    person = member.person
    if happens(rng, toll.dead):
        return Showing(member.id, person, Status.DEAD, felled=felled)
    if happens(rng, toll.dying):
        return Showing(member.id, person.wounded(Injury.RUINED, rng), Status.DOWN, dying=True, felled=felled)
    for injury, chance in ((Injury.SERIOUS, toll.serious), (Injury.LIGHT, _LIGHT_WOUNDS)):
        person = person.wounded(injury, rng) if happens(rng, chance) else person
    status = (
        Status.SURRENDERED
        if happens(rng, toll.yields)
        else Status.DOWN
        if happens(rng, toll.down)
        else unbeaten
    )
    return Showing(member.id, person, status, felled=felled)
