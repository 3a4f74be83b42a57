"""The Mythras actions that pay only now and then, each at its moment."""

from game.ai import hint
from game.rules.mythras.state.fighter import Gait, Grasp, Restraint
from tests.ai.positions import advised
from tests.support.mythras import duel, person, skirmish


def test_it_sets_its_spear_against_a_runner_and_then_stands():
    fight = duel("longspear", "broadsword", "A.........d")
    assert advised(fight).verb != "brace"
    fight["d"].gait = Gait.RUN
    assert advised(fight.turn_of("A")).verb == "brace"
    assert advised(fight.choose("brace").turn_of("A")).verb == "delay"


def test_it_crouches_behind_a_wall_while_it_waits_under_arrows():
    fight = skirmish("BA=.....de", "ABde", A="broadsword", B="long bow", d="long bow", e="broadsword")
    assert advised(fight).verb == "take-cover"


def test_it_takes_aim_only_when_the_shot_is_all_but_hopeless():
    def choice(cells):
        return advised(duel("long bow", "broadsword", f"A{'.' * cells}d")).verb

    assert (choice(10), choice(80)) == ("attack", "aim")


def test_it_outmaneuvers_three_foes_rather_than_trade_blows_with_them():
    fight = skirmish("..d..\n..Ae.\n..f..", "Adef", **dict.fromkeys("Adef", "broadsword"))
    assert advised(fight).verb == "outmaneuver"


def test_it_hauls_down_a_foe_whom_it_has_entangled():
    fight = duel()
    fight["d"].melee.holds = (Restraint(Grasp.ENTANGLE, "aa", "left-leg", fight["A"].items[0].id),)
    assert advised(fight.turn_of("A")).verb == "grapple"


def test_a_rider_on_foot_gets_back_in_the_saddle():
    rider = person("broadsword", skills={"ride": 60}) | {"rides": "horse"}
    fight = duel(rider, diagram=".....................\n..A.................d\n.....................")
    assert advised(fight.play("mount:off").turn_of("A")).verb == "mount"


def test_a_daredevil_evades_a_blow_that_her_blade_would_not_stop():
    def answer(*traits):
        fight = duel("great sword", person("dagger", traits=traits)).play("attack", 30)
        return hint(fight.vantage)[0].verb

    assert (answer(), answer("daredevil")) == ("parry", "evade")
