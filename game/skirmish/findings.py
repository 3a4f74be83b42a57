"""What a series of battles tells a referee. The field names are the keys of `simulate --json`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from game.ai.simulation import Fate, Series, Tally, interval
from game.core.setup import Setup
from game.core.sides import Entrant, Side
from game.core.victory.endings import DEATHS, Ending


@dataclass(frozen=True)
class SideRisks:
    id: str
    name: str
    any_downed: float
    any_dying_or_killed: float
    any_killed: float
    all_downed: float
    any_death: float
    any_maimed: float
    any_captured: float
    after_defeat: str
    """What becomes of its helpless, in a sentence."""


@dataclass(frozen=True)
class CausesOfDeath:
    battle: float
    wounds: float
    no_quarter: float


@dataclass(frozen=True)
class FighterRisks:
    id: str
    name: str
    side: str
    wounded: float
    downed: float
    dying: float
    killed: float
    surrendered: float
    fled: float
    death: float
    maimed: float
    captured: float
    death_by: CausesOfDeath


@dataclass(frozen=True)
class Findings:
    scenario: str
    battles: int
    seats: list[str]
    wins: list[int]
    win_intervals: list[tuple[float, float]]
    draws: int
    timed_out: int
    rounds_median: float
    rounds: dict[int, int]
    """How many battles ended in each round."""
    sides: list[SideRisks]
    fighters: list[FighterRisks]
    choices: dict[str, int]

    @classmethod
    def of(cls, series: Series, tally: Tally) -> Findings:
        setup, battles = series.setup, len(tally.reports)

        def side_risks(side: Side) -> SideRisks:
            own = series.members(side.id)
            return SideRisks(
                id=side.id,
                name=side.name,
                any_downed=tally.share(own, Fate.DOWNED),
                any_dying_or_killed=tally.share(own, Fate.DYING, Fate.KILLED),
                any_killed=tally.share(own, Fate.KILLED),
                all_downed=tally.share(own, Fate.DOWNED, of=all),
                any_death=tally.ended(own, *DEATHS),
                any_maimed=tally.maimed(own),
                any_captured=tally.ended(own, Ending.CAPTURED),
                after_defeat=after_defeat(setup, side),
            )

        def fighter_risks(entrant: Entrant) -> FighterRisks:
            alone = [entrant.id]
            return FighterRisks(
                id=entrant.id,
                name=entrant.name,
                side=entrant.side,
                **{fate.value: tally.share(alone, fate) for fate in Fate},
                death=tally.ended(alone, *DEATHS),
                maimed=tally.maimed(alone),
                captured=tally.ended(alone, Ending.CAPTURED),
                death_by=CausesOfDeath(*(tally.ended(alone, ending) for ending in DEATHS)),
            )

        return cls(
            scenario=setup.scenario,
            battles=battles,
            seats=list(tally.seats),
            wins=tally.wins,
            win_intervals=[interval(wins, battles) for wins in tally.wins],
            draws=tally.draws,
            timed_out=sum(report.timed_out for report in tally.reports),
            rounds_median=tally.rounds_median,
            rounds=dict(sorted(Counter(report.rounds for report in tally.reports).items())),
            sides=[side_risks(side) for side in setup.sides],
            fighters=[fighter_risks(entrant) for entrant in setup.entrants],
            choices=tally.choices,
        )

    @property
    def margin(self) -> float:
        """Half the widest 95% interval that any share of these battles can have."""
        return interval(self.battles / 2, self.battles)[1] - 0.5


def headline(series: Series, findings: Findings) -> str:
    battles, unit = findings.battles, series.setup.rules.round_name.lower()
    spread = f"{min(findings.rounds)} to {max(findings.rounds)}"
    length = f"a median of {findings.rounds_median:g} {unit}s ({spread})"
    return f"{battles} battle{'s' * (battles != 1)}, lasting {length}"


def seat_labels(series: Series) -> list[str]:
    """Whom each seat plays for."""
    if series.swap:
        return [f"Seat {number}, each side in turn" for number in range(1, len(series.seats) + 1)]
    return [side.name for side in series.setup.sides]


def after_defeat(setup: Setup, side: Side) -> str:
    foes = [each for each in setup.entrants if each.side not in setup.camps[side.id] and not each.carrying]
    merciful = {each.profile.can_reason and setup.side(each.side).gives_quarter for each in foes}
    if True not in merciful:
        fate = "killed, since no foe gives quarter"
    elif False in merciful:
        fate = "captured, or killed if no foe who gives quarter is left standing"
    else:
        fate = "captured"
    return f"With nobody of {side.name} left standing, the helpless are {fate}."


def risk_notes(setup: Setup) -> list[str]:
    """What the chances of death, maiming and capture count."""
    wear = setup.rules.wear
    death = (
        "Death counts the killed, the helpless who are finished off, and the dying, who may yet be saved."
        + f" It also counts {wear.loss}." * bool(wear.loss)
    )
    maiming = (
        f"Maiming is {wear.maiming}, in one who is alive at the end, even if dying or captured."
        if wear.maiming
        else f"{setup.rules.title} has no lasting injuries, so nobody is maimed."
    )
    return [death, maiming, *(after_defeat(setup, side) for side in setup.sides), "Those who flee are safe."]
