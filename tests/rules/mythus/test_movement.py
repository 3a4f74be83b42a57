import pytest

from tests.rules.mythus.positions import MISS, NON_VITAL, Fight, duel, hurt


def test_leaving_a_foes_reach_lets_it_spend_an_attack_and_an_action():
    fight = duel().order("move", cell=(0, 1)).order("attack").roll(1, 10)
    fight.choose("parting-blow").roll(MISS)
    assert (fight["A"].cell, fight["b"].attacks_spent, fight["b"].actions) == ((0, 1), [1, 0], 2)


def test_mu7_a_parting_blow_leaves_too_few_actions_for_a_casting():
    fight = duel("duellist", "mage").order("move", cell=(0, 1)).order("cast").roll(1, 10)
    assert fight.vantage.suggest().id == "let-go" and "is then lost" in fight.find("parting-blow").hint
    fight.choose("parting-blow").roll(MISS).order("wait")
    assert "It takes 3 actions, with 2 left." in fight.log and not fight.events("cast")


@pytest.mark.parametrize("spent", [{"actions": 0}, {"attacks_spent": [3, 0]}])
def test_a_foe_with_no_action_or_no_attack_left_is_not_provoked(spent):
    fight = duel()
    vars(fight["b"]).update(spent)
    assert not fight.restart_step().find("move", cell=(0, 1)).provokes
    assert fight.order("move", cell=(0, 1)).order("wait").roll(1)["A"].cell == (0, 1)


def test_a_withdrawal_or_a_run_into_fire_says_so():
    fight = Fight("!Ab\n#..", {"A": "guard", "b": "guard"})
    withdrawal = fight.find("withdraw", cell=(0, 0))
    assert withdrawal.hazard == "fire" and "through fire" in withdrawal.hint
    run = fight.declare("run", "wait").roll(1).find("run", cell=(0, 0))
    assert (run.hazard, run.provokes) == ("fire", ("b",)) and "through fire" in run.hint


def test_a_withdrawal_provokes_nothing_and_wastes_the_foes_attack():
    fight = duel().order("withdraw", cell=(1, 1)).order("attack").roll(1, 10).order("wait")
    assert fight.blows("b") == 0
    assert "B loses the act: Attack Aa. No foe is within reach. · Count 8" in fight.log


def test_a_runner_goes_twelve_cells_and_cannot_parry():
    fight = Fight("A" + "." * 14 + "b", {"A": "guard", "b": "archer"}).declare("run", "shoot").roll(1, 10)
    assert max(option.cell for option in fight.offered()) == (12, 0)
    fight.choose("run", cell=(12, 0)).roll(30, 10, NON_VITAL)
    assert fight["A"].damage == 10 - 5


def test_a_run_warns_of_a_foe_whose_reach_it_passes_through():
    fight = Fight("A......\n##b####", {"A": "duellist", "b": "knight"}).declare("run", "wait").roll(1)
    warned = [option.cell for option in fight.offered("run") if "B may strike" in option.hint]
    assert warned == [(4, 0), (5, 0), (6, 0)]


@pytest.mark.parametrize(
    ("mover", "cells"),
    [("guard", 3), ("wolf", 3 + 2), ({"is": "guard", "rides": "wolf"}, 3 + 2), (hurt("wolf", 48), 2)],
)
def test_a_move_is_three_cells_and_the_pace_of_its_legs_halved_if_dazed(mover, cells):
    fight = Fight("A.........b", {"A": mover, "b": "guard"})
    assert max(option.cell for option in fight.offered("move")) == (cells, 0)


def test_a_move_says_whom_it_provokes_and_what_it_leads_through():
    fight = Fight("!.Ab\n##..", {"A": "guard", "b": "guard"})
    risks = {option.cell: (option.provokes, option.hazard) for option in fight.offered("move")}
    assert risks == {(1, 0): (("b",), ""), (0, 0): (("b",), "fire"), (2, 1): ((), ""), (3, 1): ((), "")}
    assert not any(option.provokes for option in fight.offered("withdraw"))


def test_the_surprised_engage_nobody():
    fight = duel("archer", situation={"surprise": {"b": "free-turn"}})
    assert fight.offered("shoot") and not any(option.provokes for option in fight.offered("move"))


def test_a_runner_cannot_parry_even_from_the_front():
    fight = Fight("A....b", {"A": "guard", "b": "billman"}).declare("run", "await").roll(1, 10)
    fight.choose("run", cell=(3, 0)).roll(30)
    assert fight.question.dice == "4d6"


def test_a_foe_strikes_once_however_often_a_move_leaves_its_reach():
    fight = Fight("...#\nA=.#\n.b..", {"A": "wolf", "b": "duellist"})
    assert fight.find("move", cell=(3, 2)).path[-3:] == ((1, 0), (2, 1), (3, 2))
    fight.order("move", cell=(3, 2)).order("wait").roll(1).choose("parting-blow").roll(MISS)
    assert (fight["A"].cell, fight.blows("b")) == ((3, 2), 1)
