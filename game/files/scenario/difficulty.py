"""How hard each shipped scenario is for its first side, as tools/difficulty.py measured it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from game.core.content import Schema
from game.files.folders import ASSETS, SCENARIOS
from game.files.yaml_reader.documents import read_document

DIFFICULTIES = ASSETS / "difficulty.yaml"
LABELS = {"Easy": 0.7, "Fair": 0.4, "Hard": 0.2, "Deadly": 0.05, "Hopeless": 0.0}
"""The least share of its battles that the first side wins, for each label."""


class Difficulty(Schema):
    battles: int
    wins: int
    draws: int
    interval: tuple[int, int]
    """The 95% interval of the share won, in percent."""
    rounds: int
    """The median length."""

    @property
    def label(self) -> str:
        return next(label for label, least in LABELS.items() if self.wins / self.battles >= least)

    @property
    def hopeless(self) -> bool:
        return not LABELS[self.label]

    @property
    def basis(self) -> str:
        low, high = self.interval
        return f"the veteran, in every seat, won {self.wins} of {self.battles} ({low}–{high}%)"


class Difficulties(Schema):
    scenarios: dict[str, Difficulty]


@cache
def difficulties() -> dict[str, Difficulty]:
    if not DIFFICULTIES.exists():
        return {}
    document = read_document(DIFFICULTIES)
    return document.validate(Difficulties, document.data).scenarios


def difficulty_of(path: Path) -> Difficulty | None:
    """None for a scenario that is not shipped, even if it has a shipped one's name."""
    return difficulties().get(path.stem) if path.is_relative_to(SCENARIOS) else None
