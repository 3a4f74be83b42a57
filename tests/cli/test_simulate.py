"""`spearwall simulate`, for a referee."""

import json
import signal
from dataclasses import replace
from multiprocessing import active_children

import pygame
import pytest

from game.ai.simulation import Series, Tally, interval, play_series
from game.cli import main, simulate
from game.core.start import first_state
from game.files.safe_write import write_yaml
from game.files.scenario.parties import Party, write_party
from game.files.scenario.party_swap import with_party
from game.files.scenario.reader import load_scenario, scenario_paths
from game.rules import ruleset
from game.skirmish.findings import Findings
from game.skirmish.roster import roster
from game.ui.chart import draw_chart
from tests.skirmish.drafts import draft_of, member

PARTY = """
party: "[b]Tuesday"
rules: mythras
content:
  weapons:
    heirloom: {like: broadsword, damage: 3d8}
fighters:
  - {name: Vesk, is: champion, with: {weapons: [heirloom]}}
  - {is: archer, count: 2}
"""


@pytest.fixture
def massacre(tmp_path):
    """One who can neither hurt a dragon nor outlast it."""
    draft = draft_of("mythras", "ruffian", "dragon").with_team(0, heroes=False).moved(0, 0, (12, 8))
    write_yaml(tmp_path / "massacre.yaml", draft.moved(1, 0, (14, 7)).scenario())
    return str(tmp_path / "massacre.yaml")


def findings(capsys, *words):
    assert main(["simulate", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_hopeless_fight_is_told_as_one(capsys, massacre):
    found = findings(capsys, massacre, "-n", 10, "--jobs", 1, "--seats", "recruit,veteran")
    victim, dragon = found["fighters"]
    assert (found["wins"], sum(found["rounds"].values())) == ([0, 10], 10)
    assert victim["downed"] + victim["surrendered"] + victim["fled"] >= 1
    assert victim["wounded"] >= victim["downed"] >= victim["killed"] == found["sides"][0]["any_killed"]
    assert victim["dying"] + victim["killed"] == pytest.approx(found["sides"][0]["any_dying_or_killed"])
    assert victim["wounded"] > 0.5
    assert dragon["downed"] == found["sides"][1]["any_downed"] == 0


def test_a_mythcraft_hero_who_falls_alone_is_left_dying_and_a_monster_is_killed():
    for sides, fates in ((("cleric", "ogre ogre"), {"dying"}), (("skeleton", "soldier soldier"), {"killed"})):
        setup = draft_of("mythcraft", *sides).setup()
        (report,) = play_series(Series(setup, ["recruit"] * 2), 1)
        assert report.fates[setup.entrants[0].id] == {"wounded", "downed", *fates}


def test_a_party_takes_the_first_sides_place_whatever_the_number_of_jobs(capsys, tmp_path):
    (tmp_path / "party.yaml").write_text(PARTY)
    words = ("broken-ford", "-n", 3, "--seats", "recruit,recruit", "--party", tmp_path / "party.yaml")
    alone, together = findings(capsys, *words, "--jobs", 1), findings(capsys, *words, "--jobs", 2)
    assert alone == together
    assert [each["name"] for each in alone["fighters"]][:4] == ["Vesk", "Archer 1", "Archer 2", "Vesk"]
    assert main(["simulate", *map(str, words), "-n", "1"]) == 0
    assert "[b]Tuesday" in capsys.readouterr().out


def test_a_party_can_stand_in_for_either_side_of_any_scenario_or_is_told_why_not():
    for name in scenario_paths():
        setup = load_scenario(name)
        party = Party(
            "Guests", setup.rules, (member(setup.rules.id, roster(setup.rules)[0].id, name="Guest"),) * 6
        )
        for side in setup.sides[:2]:
            try:
                battle = first_state(with_party(setup, party, side.id))
            except ValueError as refusal:
                assert "needs its own" in str(refusal)
                continue
            assert sum(f.name.startswith("Guest") for f in battle.fighters.values() if f.side == side.id) == 6
            assert not list(battle.faults())


def test_the_one_to_be_escorted_stays_with_the_party():
    setup = draft_of("mythwatch", "storyteller warden", "wolf").with_terms(0, objective="escort").setup()
    joined = with_party(setup, Party("Guests", setup.rules, (member("mythwatch", "scout"),)), "blue")
    assert [each.id for each in joined.entrants] == ["storyteller", "scout", "wolf"]


def test_ctrl_c_prints_the_battles_so_far(capsys, monkeypatch, massacre):
    def cut_short(series, battles, jobs):
        yield from play_series(series, 3)
        raise KeyboardInterrupt

    whole = findings(capsys, massacre, "-n", 3, "--jobs", 1)
    monkeypatch.setattr(simulate, "play_series", cut_short)
    assert main(["simulate", massacre, "-n", "50", "--json"]) == 130
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err) == (whole, "Stopped after 3 of 50 battles.\n")


def test_workers_end_even_if_their_parent_ignores_sigterm_as_one_with_a_window_does(massacre):
    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        reports = play_series(Series(load_scenario(massacre), ["recruit"] * 2), 10_000, jobs=2)
        next(reports)
        workers = active_children()
        reports.close()
    finally:
        signal.signal(signal.SIGTERM, before)
    assert len(workers) == 2
    assert not any(worker.is_alive() for worker in workers)


def test_the_chart_is_a_png_beside_json_that_stands_alone(capsys, massacre, tmp_path):
    assert findings(capsys, massacre, "-n", 1, "--plot", tmp_path / "new" / "chart.png")["battles"] == 1
    assert pygame.image.load(tmp_path / "new" / "chart.png").width == 1500


def test_the_chart_names_everyone_within_its_panels():
    series = Series(draft_of("mythwatch", "warden", "scout", "wolf", "ogre").setup(), ["recruit"] * 4)
    found = Findings.of(series, Tally(series.seats, list(play_series(series, 2))))
    texts = draw_chart(series, replace(found, rounds=dict.fromkeys(range(1, 61), 1))).texts
    assert {"Warden", "Scout", "Wolf", "Ogre"} <= {text.words for text in texts}
    assert all(text.frame.contains(text.ink) and not text.shortened for text in texts)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("broken-ford --plot chart.svg", "ends in .png"),
        ("broken-ford --party tuesdy", 'Did you mean "tuesday"'),
        ("broken-ford --party tuesday", "made for MythWatch"),
        ("mirror-mythwatch --party tuesday --party tuesday --party tuesday", "there are 2 sides"),
    ],
)
def test_bad_input_is_refused_before_any_battle(capsys, words, message):
    write_party(Party("Tuesday", ruleset("mythwatch"), (member("mythwatch", "scout"),)))
    assert main(["simulate", *words.split()]) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out


def test_a_party_that_falls_to_wolves_counts_as_dead_and_not_as_safe(capsys, tmp_path):
    write_yaml(tmp_path / "wolves.yaml", draft_of("mythras", "swordsman", "wolf " * 6).scenario())
    words = (tmp_path / "wolves.yaml", "-n", 3, "--jobs", 1, "--seats", "recruit,recruit")
    found = findings(capsys, *words)
    victim, party = found["fighters"][0], found["sides"][0]
    assert victim["surrendered"] == victim["captured"] == 0
    assert victim["death"] == party["any_death"] == pytest.approx(sum(victim["death_by"].values()))
    assert victim["death"] >= found["wins"][1] / 3 - victim["fled"] > 0
    assert "killed, since no foe gives quarter" in party["after_defeat"]
    assert main(["simulate", *map(str, words), "-n", "1"]) == 0
    assert "Death  Maiming  Capture" in capsys.readouterr().out
