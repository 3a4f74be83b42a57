"""What each side fights for, and who has won. Objectives read only the state that all systems share."""

from typing import Annotated, get_args

from pydantic import Field

from game.core.objectives.burdens import follow_bearers
from game.core.objectives.holding import Conquer, Defend, Survive
from game.core.objectives.journeys import CutSupply, Escape, Escort
from game.core.objectives.judging import close_round, deeds_of, goals_of, got_away, judge, progress_of
from game.core.objectives.mission import Ledger, Outcome, Progress
from game.core.objectives.quarry import Assassinate, Defeat, Kidnap
from game.core.objectives.things import Destroy, Steal

AnyKind = (
    Defeat | Assassinate | Kidnap | Conquer | CutSupply | Defend | Destroy | Escape | Escort | Steal | Survive
)
Objective = Annotated[AnyKind, Field(discriminator="kind")]
KINDS: dict[str, type[AnyKind]] = {kind.model_fields["kind"].default: kind for kind in get_args(AnyKind)}

__all__ = [
    "KINDS",
    "AnyKind",
    "Defeat",
    "Ledger",
    "Objective",
    "Outcome",
    "Progress",
    "close_round",
    "deeds_of",
    "follow_bearers",
    "goals_of",
    "got_away",
    "judge",
    "progress_of",
]
