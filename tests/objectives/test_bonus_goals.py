"""Bonus goals are earned only with a victory, and never decide one."""

import pytest

from game.core.victory.judging import progress_of
from game.files.errors import BadFile
from game.files.scenario.parties import Party
from game.files.scenario.party_swap import with_party
from tests.objectives.field import Field, setup_of
from tests.skirmish.drafts import member

YARD = "........ .AB..ab. ........"
CUP = [{"kind": "prize", "name": "cup", "at": (1, 0)}]


def fight_for(*bonus, objective="defeat"):
    return Field(YARD, objective, fields={"Blue": {"bonus": list(bonus)}}, features=CUP)


def states(field):
    return [each.state for each in progress_of(field.battle, "blue")[0].bonus]


def test_each_goal_is_worded_unless_the_file_words_it():
    field = fight_for(
        "protect",
        {"kind": "protect", "target": "Aa"},
        {"kind": "bring down", "target": "a"},
        {"kind": "hurry", "rounds": 3},
        {"kind": "take", "target": "Cup"},
        {"kind": "protect", "text": "Bring everyone home"},
    )
    assert [each.text for each in progress_of(field.battle, "blue")[0].bonus] == [
        "Lose nobody",
        "Keep Aa safe",
        "Bring down A",
        "Win by the end of round 3",
        "Take the cup",
        "Bring everyone home",
    ]


@pytest.mark.parametrize(
    ("fate", "meanwhile", "at_last"),
    [
        ("fighting", "open", "earned"),
        ("fled", "open", "earned"),
        ("down", "open", "missed"),
        ("surrendered", "open", "missed"),
        ("dead", "missed", "missed"),
    ],
)
def test_losing_one_fighter_spoils_only_the_goals_that_are_about_it(fate, meanwhile, at_last):
    field = fight_for("protect", {"kind": "protect", "target": "Aa"}).set("B", fate)
    assert states(field) == [meanwhile, "open"] and field.winners is None
    assert states(field.set("ab", "down")) == [at_last, "earned"] and field.winners == ("blue",)


@pytest.mark.parametrize(("rounds_over", "state"), [(1, "earned"), (2, "missed")])
def test_a_victory_in_the_named_round_is_soon_enough(rounds_over, state):
    field = fight_for({"kind": "hurry", "rounds": 2}).end_rounds(rounds_over).set("ab", "down")
    assert states(field) == [state]


def test_holding_out_to_the_end_of_the_named_round_is_soon_enough():
    field = fight_for({"kind": "hurry", "rounds": 2}, objective={"kind": "survive", "rounds": 2})
    assert states(field.end_rounds(2)) == ["earned"]


def test_the_losers_earn_nothing():
    field = fight_for({"kind": "bring-down", "target": "a"}).set("a", "dead").set("AB", "down")
    assert field.winners == ("red",) and states(field) == ["missed"]


def test_a_foe_who_still_fights_or_has_left_by_the_edge_is_not_brought_down():
    goals = [{"kind": "bring-down", "target": name} for name in "ab"]
    field = fight_for(*goals, objective={"kind": "survive", "rounds": 1})
    assert states(field.set("a", "surrendered").end_rounds(1)) == ["earned", "missed"]
    assert states(fight_for(*goals).put("a", (7, 0)).set("a", "fled")) == ["missed", "open"]


def test_a_prize_counts_only_in_the_hands_of_a_winner():
    def taken():
        return fight_for({"kind": "take", "target": "cup"}).use("A", "Take the cup")

    assert states(taken().set("ab", "down")) == ["earned"]
    assert states(taken().set("A", "down").set("ab", "down")) == ["missed"]
    assert states(fight_for({"kind": "take", "target": "cup"}).set("ab", "down")) == ["missed"]


def test_the_enemy_cannot_take_a_side_s_bonus_prize():
    assert not fight_for({"kind": "take", "target": "cup"}).put("a", (0, 0)).options("a")


def test_a_party_that_stands_in_drops_the_goals_about_those_whom_it_replaces():
    goals = ["protect", {"kind": "protect", "target": "Aa"}, {"kind": "bring-down", "target": "a"}]
    setup = setup_of(YARD, fields={"Blue": {"bonus": goals}})
    joined = with_party(setup, Party("Guests", setup.rules, (member("mythwatch", "scout"),)), "blue")
    assert [each.text for each in joined.sides[0].bonus] == ["Lose nobody", "Bring down A"]


@pytest.mark.parametrize(
    ("bonus", "cause"),
    [
        ("protekt", 'unknown bonus goal "protekt"'),
        ({"kind": "protect", "target": "a"}, "A is an enemy"),
        ({"kind": "bring-down", "target": "Aa"}, "Aa is no enemy"),
        ({"kind": "take", "target": "cap"}, 'unknown prize "cap"'),
        ({"kind": "hurry", "rounds": 31}, "past the round limit of 30"),
        ("hurry", "rounds"),
    ],
)
def test_a_mistaken_bonus_goal_is_refused(bonus, cause):
    with pytest.raises(BadFile, match=cause):
        setup_of(YARD, fields={"Blue": {"bonus": [bonus]}}, features=CUP)
