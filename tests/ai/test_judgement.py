import pytest
import yaml

from game.ai import hint
from game.ai.search import candidates as searching
from game.ai.search.judgement import judgement_of
from game.core.rng import Rng
from game.rules import SYSTEMS
from tests.rules.mythus.positions import MISS, Fight, duel
from tools import learn_judgement


def traits_of(fight, verb, cell=None):
    found = fight.vantage.traits()
    return next(traits for option, traits in found if option.verb == verb and cell in (None, option.cell))


def tried(fight):
    pieces = fight.vantage.pieces()
    return searching.candidates(fight.vantage, pieces, pieces[fight.question.fighter], Rng("tried"))


def test_only_mythus_has_a_judgement():
    assert [system for system in SYSTEMS if judgement_of(system)] == ["mythus"]


def test_a_place_is_described_by_who_can_reach_it():
    fight = Fight("...b\nA...\n...c", dict.fromkeys("Abc", "guard"))
    between, beside = (traits_of(fight, "move", cell) for cell in ((2, 1), (2, 0)))
    assert {"in_melee", "two_foes"} <= between.keys()
    assert "in_melee" in beside
    assert "two_foes" not in beside


def test_the_far_side_of_a_foe_whom_a_friend_is_fighting_is_a_pincer():
    fight = Fight("....A\n.....\nBc...", dict.fromkeys("ABc", "guard"))
    assert "pincer" in traits_of(fight, "move", (2, 2))
    assert "pincer" not in traits_of(fight, "move", (1, 1))


def test_a_long_weapon_outreaches_only_from_its_length():
    fight = Fight("A...b", {"A": "billman", "b": "guard"})
    assert ["outreaches" in traits_of(fight, "move", (x, 0)) for x in (2, 3)] == [True, False]


def test_traits_tell_nothing_of_what_a_foe_has_declared_in_secret():
    def seen_after(verb):
        sides = [("Red", (1, 0)), ("Blue", (0, 0))]
        fight = Fight(
            "..", {}, sides=[{"name": n, "fighters": [{"is": "guard", "at": at}]} for n, at in sides]
        )
        fight.stance(15 if verb == "attack" else -15).order(verb)
        assert fight.question.side == "blue"
        return [(option.id, traits) for option, traits in fight.vantage.traits()]

    assert seen_after("attack") == seen_after("dodge") != []


def test_the_search_starts_from_what_is_judged_best_and_handicaps_the_rest_by_their_merit(monkeypatch):
    monkeypatch.setattr(searching, "judgement_of", lambda _: {"dodge": 0.03, "attack": 0.01})
    fight = duel("guard", "guard")
    assert hint(fight.vantage).option.verb == "attack"
    first, second, _ = tried(fight)
    assert (first.option.verb, first.handicap) == ("dodge", 0)
    assert (second.option.verb, second.handicap) == ("attack", pytest.approx(0.02))


def test_the_veteran_finishes_a_fight_that_goes_on_too_long(monkeypatch):
    monkeypatch.setattr(searching, "judgement_of", lambda _: {"dodge": 0.03})
    fight, first = duel("guard", "guard"), []
    while fight.battle.round <= 15:
        first.append(tried(fight)[0].option.verb)
        fight.declare("attack", "attack").roll(1, 10).flail()
    assert first == ["dodge"] * 14 + ["attack"]


def test_a_miss_is_put_down_to_luck():
    fight, luck = duel("guard", "guard"), learn_judgement.Luck()
    fight.declare("attack", "attack").roll(1, 10)
    while not fight.question.rolls:
        fight.order("wait")
    for event in fight.roll(MISS).events("strike"):
        luck.note(fight.battle, event)
    assert fight.blows("A") == 1
    assert luck.total < 0


def test_an_act_is_credited_with_what_follows_and_less_with_later_turns():
    # The first side gains 0.1 in the first turn, and 0.2 in the second, of which 0.7 counts for the first.
    moments = [(1, 0.5, 1), (1, 0.6, -1), (2, 0.6, 1)]
    assert learn_judgement.credits_of(moments, end=0.8) == pytest.approx([0.24, -0.14, 0.2])


def test_it_learns_the_trait_that_earns_credit_and_not_one_that_goes_along_with_it():
    lessons = [({"pincer": a, "apart": b}, 0.02 * a) for a, b in ((1, 1), (1, 0), (-1, -1), (0, 1))]
    weights = learn_judgement.fit(lessons * 5000)
    assert weights == pytest.approx({"pincer": 0.02, "apart": 0}, abs=0.0005)


def test_learning_again_plays_nothing_that_is_in_the_cache(tmp_path, monkeypatch):
    def learned():
        words = ["--passes", "1", "--battles", "1", "--jobs", "1", "--cache", str(tmp_path)]
        learn_judgement.main([*words, "--write", str(tmp_path / "judgement.yaml")])
        return yaml.safe_load((tmp_path / "judgement.yaml").read_text(encoding="utf-8"))["mythus"]

    first = learned()
    monkeypatch.delattr(learn_judgement, "self_play")
    assert learned() == first
    assert "veterans_choice" in first
