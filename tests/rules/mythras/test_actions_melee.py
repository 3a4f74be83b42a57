"""Changing range, outmaneuvering, grappling and the other actions of close combat."""

import pytest

from game.core.fighter import Status
from game.core.questions import Intent
from game.rules.mythras.state.fighter import Posture
from tests.ai.positions import advised
from tests.support.mythras import duel, person, skirmish

SURROUNDED = ".......\n.......\n..dAe..\n.......\n......."


def closing():
    return duel("dagger", "longspear", "..A.d..").play("change-range:close:d")


def outmaneuvering():
    return skirmish(SURROUNDED, A="broadsword", d="broadsword", e="broadsword").play("outmaneuver")


def grappled():
    wrestler = person(stats={"STR": 18})
    return duel(wrestler, "dagger").play("grapple", 30, "no-defense", "press-advantage").strike("right arm")


@pytest.mark.parametrize(("holding", "distance"), [(20, "Short"), (45, "Very Long")])
def test_holding_the_distance_is_evade_against_evade_for_a_point(holding, distance):
    fight = closing().play("hold-distance", 30, holding).skip_details()
    assert (fight.range("A", "d"), fight["d"].points) == (distance, 2)


def test_striking_at_one_who_closes_lets_the_range_change():
    fight = closing().play("strike", 45, 30, 2).strike("chest").skip_details()
    assert (fight.lost("A", "chest"), fight.range("A", "d")) == (3, "Short")


def test_without_the_reach_rule_a_dagger_need_not_close():
    fight = duel("dagger", "longspear", "..A.d..", options={"reach": False})
    assert (fight.ids("change-range"), fight.find("attack").label) == (["change-range:leave"], "Attack D")


def test_after_withdrawing_one_may_roll_initiative_again_or_flee():
    field = "...........\n" * 4 + ".....Ad....\n" + "...........\n" * 4
    fight = duel(diagram=field).play("change-range:leave", "allow", "dither")
    assert fight.offered("flee")
    assert fight.play("reroll-initiative", 7)["A"].initiative == 7 + 13
    assert not fight.play("dither").offered("flee")


def test_foes_who_decline_or_lose_an_outmaneuver_cannot_attack_that_round():
    fight = outmaneuvering().play("keep-up", "allow", 30, 45)
    assert (fight["d"].points, fight["e"].points) == (2, 3)
    assert fight.offered("attack")
    assert not fight.play("dither").offered("attack")
    assert fight.next_round().turn_of("e").offered("attack")


def test_outmaneuvering_everyone_allows_a_single_fight_or_none():
    fight = outmaneuvering().play("keep-up", "keep-up", 45, 30, 90)
    assert fight.offered("withdraw")
    assert list(fight.play("single-out:d").skip_details()["A"].engaged) == ["d"]


def test_a_pulled_blow_does_half_damage():
    fight = duel().play("pull-blow", 30, "no-defense", "scar-foe", 8).strike("chest")
    assert fight.lost("d", "chest") == 4


def test_a_grappled_arm_cannot_be_used_until_its_owner_struggles_free():
    fight = grappled()
    assert (fight["d"].injuries.lost, fight["d"].works("right-arm"), fight.offered("change-range")) == (
        {},
        False,
        [],
    )
    assert fight.play("struggle", 45, 30)["d"].works("right-arm")


def test_a_grappler_wrenches_for_its_damage_modifier():
    assert grappled().play("dither", "grapple", 45, 30, 3).lost("d", "right arm") == 3


@pytest.mark.parametrize(("resisting", "prone"), [(20, False), (45, True)])
def test_getting_up_while_engaged_is_opposed_for_free(resisting, prone):
    fight = duel()
    fight["A"].posture = Posture.PRONE
    fight.restart_step().play("regain-footing", 30, resisting)
    assert (fight["A"].prone, fight["d"].points) == (prone, 3)


def test_dropping_is_free_and_picking_up_takes_two_actions_on_one_order():
    fight = duel().play("drop-weapon")
    pick_up = fight.find("ready-weapon")
    assert (fight["A"].points, pick_up.repeats, pick_up.intent) == (3, True, Intent.READY)
    assert fight.play(pick_up.id, "dither").held("A") == []
    assert fight.play(pick_up.id).held("A") == ["broadsword"]


def test_another_action_abandons_one_that_takes_several_turns():
    fight = duel().play("drop-weapon", "ready-weapon", "dither", "brace", "dither", "ready-weapon")
    assert fight.held("A") == []


def test_warding_is_free_and_crouching_doubles_it():
    fight = duel(person("broadsword", "heater shield"), diagram="A.....d").play("ward-location")
    fight.choose("location")
    assert fight["A"].points == 3

    def covered():
        fight.battle.place(fight["d"], (1, 0))
        return len(fight.turn_of("d").vantage.forecast(fight.find("attack")).covered)

    assert covered() == 3
    fight.turn_of("A").play("take-cover")
    assert covered() == 6


def test_assessing_reveals_a_hidden_foe_who_loses_the_roll():
    fight = duel(defender=person("dagger") | {"hidden": True}, diagram="A.....d")
    fight.play("assess-situation", 40, 90)
    assert (fight["d"].hidden, fight["A"].points, fight.offered("assess-situation")) == (False, 3, [])


def test_a_signal_lets_surprised_allies_defend():
    fight = skirmish("A...Bd", A="dagger", B="dagger", d="dagger")
    fight["B"].this_round.flat_footed = True
    assert (fight.restart_step().play("signal")["B"].this_round.flat_footed, fight["A"].points) == (False, 3)


def test_a_badly_wounded_and_outnumbered_foe_may_yield_when_called_on():
    alone, fight = duel(), skirmish("B...Ad", A="broadsword", B="broadsword", d="broadsword")
    alone["d"].injuries.lost["chest"] = fight["d"].injuries.lost["chest"] = 7
    assert not alone.restart_step().offered("speak")
    assert fight.restart_step().play("speak", "surrender")["d"].status is Status.SURRENDERED


def test_first_aid_takes_three_actions_staunches_and_restores_a_d3():
    fight = duel(diagram="A.........d")
    fight["A"].injuries.lost["chest"], fight["A"].injuries.bleeding = 5, True
    fight.restart_step().play("first-aid", "dither", "first-aid", "dither", "first-aid", 30, 2)
    assert (fight.lost("A", "chest"), fight["A"].injuries.bleeding) == (3, False)
    fight.next_round()
    assert not fight.offered("first-aid")
    assert fight.play("run").choose("run", cell=(5, 0))["A"].injuries.bleeding


@pytest.mark.parametrize(("lost", "answer"), [(1, "refuse"), (7, "surrender")])
def test_the_computer_yields_to_a_call_when_badly_wounded_but_not_for_a_fall(lost, answer):
    fight = skirmish("B...Ad", A="broadsword", B="broadsword", d="broadsword")
    fight["d"].posture, fight["d"].injuries.lost["chest"] = Posture.PRONE, lost
    fight["d"].melee.kept_down = True
    assert (advised(fight.restart_step()).verb == "speak") is (answer == "surrender")
    assert fight.play("speak").vantage.suggest().id == answer
