import json
from dataclasses import asdict
from functools import partial
from pathlib import Path

import pytest

from game import BadFile, campaign, load_campaign
from game.campaign import simulation
from game.campaign.estimate import drawn
from game.campaign.saves import VERSION
from game.campaign.state import SecondPlayer
from game.cli import main
from tests.campaign.support import ids, new_run
from tools.campaign import runs
from tools.campaign.checks import play_at_random

KEPT = Path(__file__).parent / "kept"


def test_a_random_run_ends_and_reloads_alike(tmp_path):
    assert play_at_random(2, tmp_path, fought=False, every=25) > 25


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_kept_save_opens_in_its_battle_with_its_replay_and_plays_to_the_end(version):
    run = load_campaign(KEPT / f"version-{version}.json")
    assert run.match and len(run.state.battles) == 10 and run.replay(9).round > 0
    assert any(each.scars for each in run.company) and run.state.advantages
    run.resolver = partial(drawn, won=True)
    run.retreat()
    assert simulation.play_out(run).battles == 12
    assert run.won and run.state.stronghold.ending in run.chronicle()


def test_a_save_in_mid_battle_has_the_same_future(tmp_path):
    run = new_run(second_player=SecondPlayer.SHARES)
    for member in run.state.members:
        member.player = 1
    run.answer(ids(run, "march")[0])
    run.save(tmp_path / "run.json")
    twin = load_campaign(tmp_path / "run.json")
    for each in (run, twin):
        each.answer(each.suggest().id)
    assert twin.match and twin.snapshot() == run.snapshot() and twin.player == 1


def test_a_single_save_follows_every_choice_and_cannot_be_copied(tmp_path):
    new_run(single_save=True).save(path := tmp_path / "run.json")
    run = load_campaign(path)
    run.answer("rest:1")
    assert load_campaign(path).day == 2
    with pytest.raises(ValueError, match="single save"):
        run.save(tmp_path / "copy.json")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.update(version=VERSION + 1), "saved by a newer Spearwall"),
        (lambda save: save.update(format="other"), "not a saved campaign"),
        (lambda save: save["state"].update(day="soon"), "damaged at day"),
        (lambda save: save["state"].update(at=999), "damaged"),
        (lambda save: save["state"].update(phase="battle"), "battles do not fit"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(tmp_path, change, cause):
    new_run().save(path := tmp_path / "run.json")
    change(save := json.loads(path.read_text()))
    path.write_text(json.dumps(save))
    with pytest.raises(BadFile, match=rf"run\.json.*{cause}"):
        load_campaign(path)


def test_a_save_whose_battle_has_lost_its_contract_is_refused(tmp_path):
    save = json.loads(next((Path(__file__).parent / "kept").glob("*.json")).read_text())
    del save["state"]["contract"]
    (path := tmp_path / "run.json").write_text(json.dumps(save))
    with pytest.raises(BadFile, match="its battle has no contract"):
        load_campaign(path)


def test_an_unknown_difficulty_is_refused(capsys):
    with pytest.raises(ValueError, match='Did you mean "hard"'):
        campaign(1, "hrad")
    assert main(["campaign", "--simulate", "1", "--difficulty", "hrad"]) == 2
    assert 'Did you mean "hard"' in capsys.readouterr().err


def test_the_command_sums_up_whole_runs(monkeypatch, capsys):
    def late_start(seed, difficulty):
        run = new_run(at=len(new_run().state.stops) - 2)
        run.state.contracts = run.state.contracts[-1:]
        run.resolver = partial(drawn, won=True)
        return run

    monkeypatch.setattr(simulation, "campaign", late_start)
    assert main(["campaign", "--simulate", "2", "--jobs", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["runs"], figures["won"], figures["battles_median"]) == (2, 2, 1)


def test_balancing_goes_on_from_the_runs_that_its_file_holds(tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(runs, "_play", lambda trial: played.append(trial.seed) or {"trial": asdict(trial)})
    trials = [runs.Trial("fair", "suggested", seed, drawn=True) for seed in range(3)]
    runs.complete(tmp_path / "runs.jsonl", trials[:2], jobs=1)
    assert len(runs.complete(tmp_path / "runs.jsonl", trials, jobs=1)) == 3 and played == [0, 1, 2]
