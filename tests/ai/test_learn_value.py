import pytest
import yaml

from game.ai.search.value import FEATURES, Standing, weights_of
from game.core.map.grid import SquareGrid
from game.core.tactics import Measure
from game.rules import SYSTEMS
from tools import learn_value


def duel(poise, score):
    even = Measure(might=4, toughness=9, fitness=1, reach=1, lunge=5)
    fighters = [Standing(True, (0, 0), even._replace(poise=poise)), Standing(False, (9, 0), even)]
    return learn_value.Game(SquareGrid(), [1], [(fighters, True)], score)


def test_it_learns_what_foretells_the_winner_and_nothing_else():
    games = [duel(1.5, 1), duel(0.5, 0)] * 3 + [duel(1.5, 0), duel(0.5, 1)]
    weights = learn_value.fit(games * 50, ["strength", "poise"])
    # Three wins in four are odds of 3, whose logarithm is 1.1, and the feature is a quarter.
    assert weights == {"strength": 0, "poise": pytest.approx(4.4, abs=0.1)}
    assert learn_value.judge(games, weights) == pytest.approx((0.562, 0.75), abs=0.002)


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_is_judged_on_other_scenarios_than_it_learns_from(system):
    learned, judged = learn_value.scenarios(system)
    assert judged
    assert not set(learned) & set(judged)


def test_fitting_again_plays_nothing_and_keeps_the_other_systems_weights(tmp_path, monkeypatch):
    def fitted():
        words = ["--rules", "mythcraft", "--learn", "1", "--judge", "0", "--cache", str(tmp_path)]
        learn_value.main([*words, "--write", str(tmp_path / "weights.yaml")])
        return yaml.safe_load((tmp_path / "weights.yaml").read_text(encoding="utf-8"))

    first = fitted()
    monkeypatch.delattr(learn_value, "self_play")
    assert fitted() == first
    assert list(first["mythcraft"]) == list(FEATURES)
    assert first["mythus"] == weights_of("mythus")


def test_a_feature_that_can_only_help_is_never_counted_against_a_side():
    games = [duel(1.5, 0), duel(0.5, 1)] * 3 + [duel(1.5, 1), duel(0.5, 0)]
    assert learn_value.fit(games * 50, ["strength", "poise"]) == {"strength": 0, "poise": 0}
