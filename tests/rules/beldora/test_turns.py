"""Sides, Actions, Exerts, Reactions, Rage, Morale and the Stamina save."""

import pytest

from game.core.fighter import Status
from game.core.questions import Role
from game.files.errors import BadFile


def test_be_1_a_whole_side_acts_before_the_other(fight):
    game = fight("A B . . . a")
    game.act("A").choose("end-turn")
    assert game.question.fighter == "bb"
    assert game.choose("end-turn").question.fighter == "a"


def test_be_2_the_higher_d20_goes_first_and_a_tie_is_rolled_again(fight):
    game = fight("A . . a", opened=False).roll(9, 9, 3, 4)
    assert game.question.side == "red"


def test_be_2_a_surprise_round_needs_no_roll_and_the_surprised_lose_it(fight):
    game = fight("A . . a", {"situation": {"surprised": ["blue"]}}, opened=False)
    assert (game.battle.round, game.question.side) == (1, "red")
    game.end()
    assert (game.battle.round, game.question.side) == (2, "red")
    assert game.end().question.side == "blue"


def test_surprising_a_side_that_is_not_there_is_an_error(fight):
    with pytest.raises(BadFile, match='unknown side "bleu"'):
        fight("A . . a", {"situation": {"surprised": ["bleu"]}})


def test_be_3_a_side_picks_its_order_and_may_switch_in_mid_turn(fight):
    game = fight("A B . . . . a")
    assert (game.question.role, game.question.fighter) == (Role.CHOICE, None)
    game.act("B").choose("move", cell=(3, 0)).choose("switch", "A").choose("end-turn")
    assert (game.question.fighter, game["B"].movement) == ("bb", 4)


def test_be_3_each_faction_has_a_turn_of_its_own(fight):
    sides = [{"name": name, "fighters": [{"is": "plain"}]} for name in ("Folk", "Orcs", "Wolves")]
    game = fight("." * 12, {"sides": sides}, opened=False).roll(5, 17, 11)
    assert [game.question.side, game.end().question.side, game.end().question.side] == [
        "orcs",
        "wolves",
        "folk",
    ]


def test_be_3_the_option_orders_a_side_by_reflex_saves(fight):
    game = fight("A B . . a", {"options": {"reflex_order": True}}, B={"skills": {"reflex": 3}})
    game.roll(12, 10, 5)
    assert game.question.fighter == "bb"
    assert not game.offered("switch")


def test_a_side_cannot_switch_for_ever(fight):
    game = fight("A B . . a").act("A")
    for _ in range(12):
        game.choose("switch")
    assert not game.offered("switch")


def test_be_4_a_turn_is_an_action_movement_an_exert_and_a_rage_exert(fight):
    game = fight(". A a").set("A", wounds={"chest": 1}).choose("rage")
    assert game.find("attack").cost == "Action"
    game.aim("a").roll(2)
    game.aim("a").choose("pay:exert").roll(2)
    assert game.find("attack").cost == "Rage Exert"
    game.aim("a").roll(2)
    assert (game["A"].morale, game["A"].movement) == (7, 6)
    assert game.offered("move") and not game.offered("attack")


def test_rage_adds_1_to_injuries_bars_parries_and_costs_1_vigor_after_three_turns(fight):
    game = fight("A a").set("A", wounds={"chest": 1}).choose("rage")
    assert game.aim("a").hit(5)["a"].wounds["chest"] == 2
    game.end().aim("A").roll(15)
    assert [option.id for option in game.offered()] == ["dodge", "take-hit"]
    game.take().roll(1).end(3)
    assert game["A"].vigor == 6
    assert game.end()["A"].vigor == 5
    assert not game.end().offered("rage")


def test_be_5_off_turn_there_is_a_reaction_and_then_an_exerted_one(fight):
    game = fight("A a B").act("A").aim("a").roll(15)
    assert game.find("parry").cost == "Reaction"
    game.choose("parry").roll(15).choose("switch", "B").aim("a").roll(15)
    assert game.find("parry").cost == "Exert"
    game.choose("parry").roll(15).aim("a").roll(15)
    assert game.question.dice == "1d12"


def test_be_6_one_exert_a_turn_is_free(fight):
    game = fight(". A a").aim("a").roll(2).aim("a").roll(2)
    assert (game["A"].vigor, game.question.kind, game.offered("attack")) == (6, "action", [])


def test_be_6_an_exert_pays_for_dismounting_as_for_any_action(fight):
    game = fight(". A . . a", A={"rides": "horse"}).set("A", actions=0).choose("dismount")
    assert (game["A"].carried_by, game["A"].has_exert) == (None, False)


def test_be_6_the_exert_comes_back_for_the_foes_turn(fight):
    game = fight("A a").set("A", reactions=0).aim("a").roll(2).aim("a").roll(2)
    assert game.aim("A").roll(15).find("parry").cost == "Exert"


def test_be_6_an_exert_buys_movement_or_speech(fight):
    game = fight("A . . . . . . . . . . . . a").choose("dash").choose("dash", cell=(12, 0))
    game.choose("pay:exert")
    assert (game["A"].cell, game["A"].actions) == ((12, 0), 1)
    game = fight("A B . . a").set("B", off_guard=True).act("A")
    assert game.find("warn").cost == "Exert"


def test_low_vigor_hampers_and_none_halves_speed_but_leaves_the_free_exert(fight):
    game = fight(". A a").set("A", vigor=2)
    assert game.edge("a") == "Disadvantage 1: weary −1"
    game.set("A", vigor=0, actions=0)
    assert game["A"].speed == 3 and game.find("attack").cost == "Exert"


@pytest.mark.parametrize("round_", [5, 10, 15])
def test_be_7_every_fifth_round_ends_with_a_stamina_save_at_that_dc(fight, round_):
    game = fight("A . . a")
    game.battle.round = round_ - 1
    game.restart_step().end(4).roll(round_, round_ - 1)
    assert (game["A"].vigor, game["a"].vigor, game.battle.round) == (6, 5, round_ + 1)
    assert "every 5 hours" in game.aftermath("a")


@pytest.mark.parametrize(
    ("size", "dice"), [("tiny", 3), ("small", 2), ("medium", 1), ("large", 2), ("huge", 3)]
)
def test_be_8_size_gives_that_save_disadvantage(fight, size, dice):
    game = fight("A . . . . a", A={"size": size})
    game.battle.round = 5
    game.restart_step().end(2).roll(*[20] * (dice - 1), 4, 20)
    assert (game["A"].vigor, game.battle.round) == (5, 6)


def test_be_8_sprinting_gives_that_save_disadvantage(fight):
    game = fight("A" + "." * 20 + "a")
    game.battle.round = 5
    game.restart_step().choose("sprint").choose("sprint", cell=(13, 0)).choose("pay:action").choose(
        "pay:reaction"
    )
    game.end(2).roll(20, 4, 20)
    assert (game["A"].vigor, game["A"].sprinted) == (5, False)


def test_be_9_an_action_is_an_attack_a_manoeuvre_a_spell_or_a_dash_and_may_carry_speech(fight):
    game = fight(". B A a", A={"spells": ["ward"]}).set("B", off_guard=True).act("A")
    assert {game.find(verb).cost for verb in ("attack", "trip", "cast", "dash")} == {"Action"}
    game.aim("a").roll(2).choose("warn", "B")
    assert game["A"].has_exert and not game["B"].off_guard


def test_be_10_a_held_action_is_one_more_reaction(fight):
    game = fight("A a").choose("hold").end()
    game.aim("A").roll(15).choose("parry").roll(15).aim("A").roll(15)
    assert game.find("parry").cost == "Reaction"


def test_a_held_action_strikes_first_but_only_one_meets_each_move(fight):
    game = fight("A . . a\nB . . .").end().choose("move", cell=(1, 0))
    game.choose("strike-first").detail().roll(2, 2)
    assert (game["A"].reactions, game.question.fighter) == (1, "a")


def test_a_fall_shakes_allies_who_see_it_and_a_rally_restores_2(fight):
    game = fight("A a b . # c").set("a", wounds={"chest": 7}).set("A", morale=5).set("c", morale=5)
    game.aim("a").hit(3)
    assert [game[letter].morale for letter in "Abc"] == [6, 7, 5]
    assert game.end().act("b").choose("rally", "c").roll(12)["c"].morale == 7


def test_the_broken_can_only_run_or_surrender(fight):
    game = fight(". A a").set("A", morale=0)
    assert {option.verb for option in game.offered()} == {"move", "dash", "sprint", "surrender"}
    assert game.choose("surrender").battle.outcome.winners == ("red",)


def test_an_unthreatened_fighter_flees_from_the_edge_with_its_mount(fight):
    game = fight("A . . a", A={"rides": "horse"}).choose("flee")
    assert game["A"].status is game.battle.fighters["aa.mount"].status is Status.FLED


def test_a_reinforcement_acts_in_its_sides_next_turn(fight):
    game = fight("A B . . a", B={"arrives": 2})
    assert game.question.fighter == "aa"
    assert game.end(2).find("act", "B")


@pytest.mark.parametrize(("d20", "morale"), [(11, 3), (12, 5)])
def test_a_rally_takes_will_dc_12(fight, d20, morale):
    assert fight("A B . a").set("B", morale=3).act("A").choose("rally").roll(d20)["B"].morale == morale


def test_a_voice_carries_six_tiles_to_those_who_need_it(fight):
    game = fight("AD....BC.a").set("B", morale=7, surprised=True).set("C", morale=7, off_guard=True).act("A")
    assert [option.target for verb in ("rally", "warn") for option in game.offered(verb)] == ["bb", "bb"]
    assert game.choose("rally").roll(12)["B"].morale == 8
    assert not game.choose("warn")["B"].flat_footed


@pytest.mark.parametrize(
    ("state", "may"),
    [({"morale": 3}, False), ({"morale": 2}, True), ({"blood_lost": 11}, False), ({"blood_lost": 13}, True)],
)
def test_a_fighter_may_surrender_at_2_morale_or_a_third_of_its_health(fight, state, may):
    assert bool(fight("A a").set("A", **state).offered("surrender")) is may


def test_nobody_flees_from_a_threat_range_or_from_the_middle_of_the_map(fight):
    assert not fight("A a").offered("flee")
    assert not fight(". . . .\n. A . a\n. . . .").offered("flee")


def test_only_the_wounded_rage(fight):
    assert not fight("A a").offered("rage")


def test_the_rage_exert_buys_no_manoeuvre(fight):
    game = fight("A a").set("A", wounds={"chest": 1}, actions=0, has_exert=False).choose("rage")
    assert game.offered("attack") and not game.offered("trip")


def test_the_broken_threaten_nobody_hold_nothing_and_may_stop_once_they_have_run(fight):
    assert fight(". A a").set("a", morale=0).choose("move", cell=(0, 0)).question.kind == "action"
    game = fight(". A . a").set("A", morale=0).choose("move", cell=(0, 0)).choose("end-turn")
    assert (game["A"].holding, game["A"].reactions) == (False, 1)


def test_a_side_cannot_end_its_turn_while_one_of_it_must_move(fight):
    assert fight("A B . . a").offered("end-side-turn")
    assert not fight("A B . . a").set("B", owes_move=True).offered("end-side-turn")
    assert not fight("A B . . a").set("B", morale=0).offered("end-side-turn")


def test_only_one_action_can_be_held(fight):
    game = fight("A . a", A={"rides": "warhorse", "skills": {"riding": 1}}).choose("hold").choose("end-turn")
    assert game["A"].reactions == 2


def test_an_action_costs_no_stamina_save_and_no_other_round_ends_with_one(fight):
    game = fight("A a").aim("a").roll(2).end(9)
    assert (game.battle.round, game["A"].vigor, game.question.kind) == (5, 6, "action")


def test_prices_say_what_is_spent(fight):
    game = fight("A . . . a", A={"potions": ["healing-potion"]}).set("A", wounds={"chest": 1})
    prices = {verb: game.find(verb).price for verb in ("dash", "sprint", "charge", "potion", "rage")}
    assert {verb: (price.amount, price.unit) for verb, price in prices.items()} == {
        "dash": (1, "action"),
        "sprint": (1, "action+exert"),
        "charge": (1, "action+movement"),
        "potion": (1, "turn"),
        "rage": (0, "nothing"),
    }
    assert game.set("A", prone=True).find("stand").price.amount == 3


def test_a_verb_that_is_barred_says_why(fight):
    game = fight(". A a").set("A", morale=0)
    assert game.vantage.why_not("aa", "attack") == "Their Morale is broken."
    assert game.vantage.why_not("a", "attack") == "It is not their turn."


def test_speech_goes_once_with_an_action_and_otherwise_takes_the_exert(fight):
    game = fight("B A a\nC . .").set("B", off_guard=True).set("C", off_guard=True).act("A")
    assert not game.aim("a").roll(2).choose("warn", "B").choose("warn", "C")["A"].has_exert
    assert not game.set("B", off_guard=True).offered("warn")


def test_a_door_takes_one_tile_of_movement(fight):
    game = fight("A . . a", {"features": [{"kind": "door", "at": (1, 0)}]}).choose("interact")
    assert (game["A"].movement, game["A"].actions) == (5, 1)
    assert not game.set("A", movement=0).offered("interact")
