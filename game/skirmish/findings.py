"""What a series of battles tells a referee. The field names are the keys of `simulate --json`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from game.ai.simulation import Fate, Series, Tally, interval


@dataclass(frozen=True)
class SideRisks:
    id: str
    name: str
    any_downed: float
    any_dying_or_killed: float
    any_killed: float
    all_downed: float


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

        def side_risks(side: str, name: str) -> SideRisks:
            own = [each.id for each in setup.entrants if each.side == side and not each.carrying]
            return SideRisks(
                id=side,
                name=name,
                any_downed=tally.share(own, Fate.DOWNED),
                any_dying_or_killed=tally.share(own, Fate.DYING, Fate.KILLED),
                any_killed=tally.share(own, Fate.KILLED),
                all_downed=tally.share(own, Fate.DOWNED, of=all),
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
            sides=[side_risks(side.id, side.name) for side in setup.sides],
            fighters=[
                FighterRisks(e.id, e.name, e.side, *(tally.share([e.id], fate) for fate in Fate))
                for e in setup.entrants
            ],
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
