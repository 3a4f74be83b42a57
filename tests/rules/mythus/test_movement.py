import pytest

from tests.rules.mythus.positions import MISS, NON_VITAL, Fight, duel, hurt


def test_leaving_a_foes_reach_lets_it_spend_an_attack_for_no_action():
    fight = duel().order("move", cell=(0, 1)).order("attack").roll(1, 10)
    fight.choose("parting-blow").roll(MISS)
    assert (fight["A"].cell, fight["b"].attacks_spent, fight["b"].actions) == ((0, 1), [1, 0], 3)


def test_a_withdrawal_provokes_nothing_and_wastes_the_foes_attack():
    fight = duel().order("withdraw", cell=(1, 1)).order("attack").roll(1, 10).order("wait")
    assert fight.blows("b") == 0
    assert "B loses the act: Attack Aa · Count 8 · No foe is within reach." in fight.log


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
