"""Initiative, cycles, delaying, surprise, last actions and the turn of the round."""

import pytest

import game
from game.core.fighter import Status
from game.rules.mythras.content.ladders import Fatigue
from game.rules.mythras.play.actions.speak import outnumbered
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import PLAIN, Skirmish, duel, person, skirmish

DEX_AND_INT_OF_24 = {"DEX": 11, "INT": 13}


def unopened(situation=None, **fighters):
    content = {"fighters": {"plain": PLAIN}}
    return Skirmish("mythras", "..Ad..", fighters, content=content, situation=situation or {})


def ambushed():
    fight = unopened({"ambush": "blue"}, A=person("dagger", skills={"stealth": 70}), d=person("dagger"))
    return fight.roll(60, 40, 5, 5)


def test_initiative_is_a_d10_and_the_bonus_less_a_fifth_of_the_armour():
    fight = unopened(A=person("dagger"), d=person("dagger", armor="chain")).roll(4, 4)
    assert (fight["A"].initiative, fight["d"].initiative) == (4 + 13, 4 + 13 - 6)


def test_turns_cycle_until_the_points_run_out_and_then_they_refill():
    fight, order = duel(defender=person("dagger", stats=DEX_AND_INT_OF_24)), []
    while fight.battle.round == 1:
        order.append(fight.question.fighter)
        fight.choose("dither")
    assert order == ["aa", "d", "aa", "d", "aa"]
    assert (fight["A"].points, fight["d"].points) == (3, 2)


def test_a_delayed_point_pays_for_a_parry():
    fight = duel().play("delay", "attack", "keep-delaying", 90, "parry", 90)
    assert (fight["A"].points, fight["A"].this_round.delaying) == (2, False)


def test_a_delayed_point_is_lost_at_the_next_turn():
    fight = duel().play("delay", "dither")
    assert (fight["A"].points, fight["A"].this_round.delaying) == (2, False)


def test_an_interrupt_that_makes_the_action_impossible_costs_the_foe_its_point():
    fight = duel().play("delay", "attack", "interrupt", "change-range:leave", "allow").skip_details()
    assert "can no longer attack" in fight.log
    assert (fight["A"].points, fight["d"].points) == (2, 2)


def test_an_action_that_is_still_possible_goes_ahead_after_an_interrupt():
    fight = duel().play("delay", "attack", "interrupt", "brace").skip_details()
    assert fight.question.prompt == "D: hit Aa"


def test_nobody_is_asked_to_interrupt_a_foe_it_cannot_affect():
    fight = duel(diagram="A.........d").play("delay", "brace")
    assert (fight.question.kind, fight.question.fighter) == ("action", "aa")


def test_a_delaying_spear_strikes_first_at_a_foe_who_walks_up():
    fight = duel("longspear", diagram="A....d").play("delay").choose("move", cell=(2, 0))
    assert fight.ids() == ["interrupt:d", "keep-delaying"]


def test_a_delaying_fighter_may_bar_the_way():
    fight = skirmish("..A....\n..e...d\n.......", "Ade", A="longspear", d="dagger", e="dagger")
    fight.play("delay").choose("move", cell=(3, 2)).play("interrupt:block", 20, 40)
    assert fight["d"].cell[0] == 4


def test_tied_fighters_can_fell_each_other():
    fight = duel("great axe", "great axe")
    fight["d"].initiative, fight.battle.turn = fight["A"].initiative, None
    fight.restart_step()
    for _ in range(2):
        fight.attack(30, effects=["scar-foe"], damage=9, location="head").roll(90)
    assert (fight["A"].status, fight["d"].status) == (Status.DEAD, Status.DEAD)
    assert fight.battle.outcome.winners == ()


def test_the_ambushed_lose_ten_initiative():
    fight = ambushed()
    assert (fight["A"].initiative, fight["d"].initiative) == (18, 8)


def test_the_surprised_cannot_defend_and_concede_one_more_effect():
    fight = ambushed().play("attack", 30)
    assert (fight.question.kind, "1 of 2" in fight.question.prompt) == ("effect", True)


def test_the_surprised_defend_after_their_turn_but_do_not_attack_until_the_next_round():
    fight = ambushed().play("dither")
    assert not fight.offered("attack")
    assert fight.play("dither", "attack", 30).offered("parry")


def test_treachery_is_seen_through_with_insight():
    plotter, victim = person("dagger", skills={"deceit": 70}), person("dagger", skills={"insight": 80})
    assert not unopened({"treachery": "blue"}, A=plotter, d=victim).roll(60, 75)["d"].this_round.surprised


def mortally_struck():
    fight = duel(person("broadsword", luck_points=1), "great axe").play("dither")
    fight.attack(30, effects=["scar-foe"], damage=9, location="head")
    if fight.offered("use-luck:damage"):
        fight.play("keep-luck")
    return fight.play("use-luck:last-action", 45)


def test_a_hero_takes_one_last_action_and_collapses():
    fight = mortally_struck().attack(30, effects=["scar-foe"], damage=3, location="chest")
    assert (fight.lost("d", "chest"), fight["A"].status, fight["A"].luck) == (3, Status.DOWN, 0)


def test_a_last_action_may_bind_the_wound():
    fight = mortally_struck().play("first-aid:last", 30)
    assert (fight["A"].status, fight["A"].injuries.dies_in) == (Status.DOWN, None)


def test_bleeding_costs_a_level_of_fatigue_each_round():
    fight = duel()
    fight["A"].injuries.bleeding = True
    levels = [str(fight.next_round().battle.fatigue(fight["A"])) for _ in range(4)]
    assert (levels, fight["A"].points) == (["Winded", "Tired", "Wearied", "Exhausted"], 2)


def test_a_death_clock_runs_down_by_rounds():
    fight = skirmish("A.B...d", A="dagger", B="dagger", d="dagger")
    fight["B"].status, fight["B"].injuries.dies_in, fight["B"].injuries.rounds_out = Status.DOWN, 2, 60
    assert [fight.next_round()["B"].status for _ in range(2)] == [Status.DOWN, Status.DEAD]


def test_combat_fatigue_is_rolled_after_a_fifth_of_con_and_one_rounds():
    fight = duel(options={"combat_fatigue": True})
    assert not any(fight.next_round().question.rolls for _ in range(3))
    fight.next_round().roll(90, 30)
    assert (fight["A"].injuries.exertion, fight["d"].injuries.exertion) == (1, 0)
    assert "Aa tires · now Winded" in fight.log


def test_flat_action_points_give_everyone_two():
    assert duel(options={"flat_action_points": True})["A"].points == 2


@pytest.mark.parametrize(
    "rule", ["reach", "advance_and_strike", "flat_action_points", "short_effect_list", "combat_fatigue"]
)
@pytest.mark.parametrize("on", [True, False])
def test_a_table_rule_survives_a_save(rule, on, tmp_path):
    game.start("affair-of-honour", seed=1, options={rule.replace("_", "-"): on}).save(tmp_path / "duel.json")
    assert getattr(game.load(tmp_path / "duel.json").setup.table_rules, rule) is on


def test_the_surprised_have_ten_less_initiative():
    fighters = {"A": person("club"), "d": person("club")}
    fight = Skirmish(
        "mythras", "A...d", fighters, content={"fighters": {"plain": PLAIN}}, situation={"ambush": "blue"}
    )
    fight.roll(10, 90, 4, 4)
    assert (fight["A"].initiative, fight["d"].initiative) == (4 + 13, 4 + 13 - 10)
    assert [event.roll.sides for step in fight.timeline.steps for event in step.events if event.roll] == [
        100,
        100,
        10,
        10,
    ]


def test_fatigue_lowers_initiative():
    fight = duel()
    fight["A"].injuries.exertion, fight.battle.turn = Fatigue.WEARIED, None
    assert fight.restart_step().question.fighter == "d"


@pytest.mark.parametrize(("constitution", "rounds"), [(10, 3), (11, 4), (15, 4), (16, 5)])
def test_wind_is_tested_after_a_round_more_than_a_fifth_of_con(constitution, rounds):
    fight = duel(
        person("club", stats={"CON": constitution}),
        person("club", abilities=["undead"]),
        options={"combat_fatigue": True},
    )
    while not fight.next_round().question.rolls:
        pass
    assert fight.battle.round - 1 == rounds


def test_a_sound_battle_has_no_faults_with_no_points_or_luck_left():
    fight = duel()
    fight["d"].points = 0
    assert list(fight.battle.faults()) == []
    fight["d"].points = -1
    assert list(fight.battle.faults()) == ["d has overspent"]


@pytest.mark.parametrize(("diagram", "heard"), [("BA.....d", True), ("BA......d", False), ("A.....d", False)])
def test_a_demand_carries_six_cells_to_one_outnumbered_two_to_one(diagram, heard):
    fight = skirmish(diagram, **{letter: "club" for letter in "ABd" if letter in diagram})
    fight["d"].posture, fight["d"].melee.kept_down = Posture.PRONE, True
    assert bool(fight.restart_step().offered("speak")) is heard


def test_to_speak_to_a_foe_reveals_the_speaker():
    fight = skirmish("CBA.....d", **dict.fromkeys("ABCd", "club"))
    fight["d"].posture, fight["d"].melee.kept_down, fight["A"].hidden = Posture.PRONE, True, True
    assert fight.restart_step()["A"].hidden
    fight.choose("speak")
    assert not fight["A"].hidden


@pytest.mark.parametrize(("cell", "at_hand"), [((1, 0), True), ((2, 0), False)])
def test_a_weapon_in_the_next_cell_takes_two_actions_to_pick_up(cell, at_hand):
    fight = duel(diagram="A.......d").play("drop-weapon")
    fight.battle.loose[0].cell, pick_up = cell, "ready-weapon:pick-up:aa.1"
    assert bool(fight.restart_step().offered(pick_up)) is at_hand
    assert not at_hand or fight.play(pick_up, "dither").find(pick_up).hint == "1 more action."


@pytest.mark.parametrize(
    ("weapons", "hint"),
    [
        (["club", "mace"], ""),
        (["club", "buckler", "mace"], "Drops the club."),
        (["club", "buckler", "great axe"], "Drops the club and buckler."),
    ],
)
def test_drawing_drops_only_what_is_in_the_way(weapons, hint):
    assert duel(person(*weapons)).find(f"ready-weapon:draw:aa.{len(weapons)}").hint == hint


@pytest.mark.parametrize(
    ("diagram", "outnumbers"), [("BA...de", False), ("FCBA...de", True), ("CBA...de", False)]
)
def test_outnumbered_counts_a_fighters_friends(diagram, outnumbers):
    fight = skirmish(diagram, **{letter: "club" for letter in diagram if letter != "."})
    assert outnumbered(fight.battle, fight["d"]) is outnumbers
