"""Parries, blocks and dodges."""

import pytest

from game.rules.beldora.state import Gait

SKILLED = {"shield": "shield", "skills": {"melee": 1, "defense": 2, "reflex": 4}}


def defenses(game):
    return [option.id for option in game.offered()][:-1]


@pytest.mark.parametrize(("defense", "least"), [("parry", 14), ("block", 10), ("dodge", 11)])
def test_a_defence_must_equal_the_attacks_total(fight, defense, least):
    def injured(d20):
        game = fight("A a", a=SKILLED).aim("a").roll(15).choose(defense).roll(d20)
        return game.question.prompt == "Slash injury"

    assert injured(least - 1) and not injured(least)


@pytest.mark.parametrize(("attacker", "state"), [({}, {"off_guard": True}), ({"hidden": True}, {})])
def test_be_14_the_flat_footed_add_no_defense_to_a_block(fight, attacker, state):
    def injured(d20):
        game = fight("A = a", A={"weapons": ["spear"], **attacker}, a=SKILLED).set("a", **state).aim("a")
        return game.roll(15, 15).choose("block").roll(d20).question.prompt.startswith("Pierce injury")

    assert injured(11) and not injured(12), "15 is equalled by 12 and the shield's 3"


def test_be_14_the_sheet_of_the_flat_footed_gives_ac_without_defense(fight):
    game = fight("A a", a=SKILLED).set("a", off_guard=True)
    assert dict(game.vantage.view().fighter("a").sheet.facts)["Armour class (AC)"] == "10"


def test_a_defence_says_when_it_would_end_in_a_fall(fight):
    def warned(diagram):
        game = fight(diagram).end().set("A", motion=Gait.WALK).aim("A").roll(15, 15)
        return "fall prone" in game.find("parry").hint

    assert warned("A a") and not warned(". A a")


def test_a_natural_20_stops_any_total(fight):
    game = fight("A a", A={"skills": {"melee": 9}}).aim("a").roll(19).choose("dodge").roll(20)
    assert game.question.kind == "action"


@pytest.mark.parametrize(
    ("attacker", "target", "state", "left"),
    [
        ({}, {}, {}, ["block", "parry", "dodge"]),
        ({}, {}, {"prone": True}, ["block", "parry"]),
        ({}, {}, {"rage": 1}, ["dodge"]),
        ({}, {}, {"wounds": {"left-arm": 5}}, ["parry", "dodge"]),
        ({}, {"weapons": ["greataxe"]}, {}, ["parry", "dodge"]),
        ({}, {"weapons": []}, {}, ["block", "dodge"]),
        ({"weapons": ["bow"]}, {}, {}, ["block", "dodge"]),
    ],
)
def test_each_defence_has_its_needs(fight, attacker, target, state, left):
    game = fight("A a", A=attacker, a=SKILLED | target).set("a", **state).aim("a")
    while game.question.rolls:
        game.roll(15)
    assert defenses(game) == left


@pytest.mark.parametrize("state", [{"dazed": 1}, {"surprised": True}, {"reactions": 0, "has_exert": False}])
def test_the_dazed_the_surprised_and_the_spent_cannot_defend(fight, state):
    assert fight("A a").set("a", **state).aim("a").roll(15).question.dice == "1d12"


@pytest.mark.parametrize(
    ("state", "defense", "dice"),
    [
        ({"reckless": True}, "dodge", 2),
        ({"vigor": 3}, "dodge", 1),
        ({"vigor": 2}, "dodge", 2),
        ({"vigor": 0}, "dodge", 3),
        ({"wounds": {"left-arm": 3}}, "block", 2),
        ({"wounds": {"left-arm": 3}}, "parry", 1),
        ({"wounds": {"right-arm": 3}}, "block", 1),
        ({"wounds": {"right-arm": 3}}, "parry", 2),
    ],
)
def test_recklessness_weariness_and_a_hurt_arm_hamper_a_defence(fight, state, defense, dice):
    game = fight("A a", a=SKILLED).set("a", **state).aim("a").roll(15).choose(defense)
    assert game.roll(*[19] * (dice - 1), 2).question.prompt == "Slash injury"


def test_a_reckless_attack_leaves_its_maker_open_until_its_next_turn(fight):
    game = fight("A a").aim("a", verb="reckless-attack").roll(1, 2, 2).end()
    assert game["A"].reckless and not game.end()["A"].reckless


def test_only_a_dodge_that_works_in_a_foes_turn_gives_a_step(fight):
    assert fight("A a .").aim("a").roll(15).choose("dodge").roll(14).question.prompt == "Slash injury"
    game = fight(". . A a").choose("move", cell=(1, 0)).choose("opportunity-attack").detail()
    assert game.roll(15).choose("dodge").roll(15).question.kind == "action"


def test_a_parry_wears_no_weapon_without_a_natural_20_and_never_a_fist(fight):
    assert fight("A a").aim("a").roll(19).choose("parry").roll(19).question.kind == "action"
    assert (
        fight("A a", A={"weapons": []}).aim("a").roll(15).choose("parry").roll(20).question.kind == "action"
    )
