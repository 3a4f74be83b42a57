"""Play changes only on purpose. After changing a rule, a scenario or a seat, record the battles anew."""

import pytest

from game.rules import SYSTEMS
from tools.recorded_battles import PLAYERS, digest, recorded, scenarios, transcript


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize(("system", "scenario"), [(s, name) for s in SYSTEMS for name in scenarios(s)])
def test_a_seeded_battle_goes_as_recorded(system, scenario, players):
    assert digest(transcript(scenario, players)) == recorded(system)[f"{scenario}.{players}"], (
        f"If that is meant: python -m tools.recorded_battles --write {system}"
    )
