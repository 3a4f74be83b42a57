import pytest

from game.files.errors import BadFile
from tests.rules.mythus.positions import Fight, changed, duel


def ambush(victim="knight", surprise="roll"):
    return duel("duellist", victim, situation={"surprise": {"Red": surprise}})


def test_mu1_a_perception_roll_avoids_surprise():
    fight = ambush()
    assert "Perception" in fight.question.prompt and fight.question.needs.totals[-1] == 35
    fight.roll(35)
    assert fight["b"].surprise is None
    assert fight.asks("A", "declare")


def test_mu1_without_perception_the_roll_is_intuition():
    fight = ambush(changed("knight", perception=0, intuition=12)).roll(13)
    assert "13 against Intuition 12" in fight.log
    assert fight.asks("A", "free-action")


def test_mu1_the_referee_may_settle_surprise_beforehand():
    assert ambush(surprise="free-action").asks("A", "free-action")


def test_mu2_a_narrow_failure_concedes_one_free_action_and_no_more():
    fight = ambush().roll(35 + 20)
    assert fight.fac() == 65 + 6 + 15
    fight.order("attack").roll(50, 10, 1)
    assert fight["b"].damage == 10 + 3 - 5
    assert (fight["A"].actions, fight["A"].attacks_spent) == (3, [0, 0])
    assert fight.fac() == 65 + 6
    assert fight.order("attack").asks("b", "declare")


def test_mu2_a_worse_failure_concedes_a_whole_turn_with_no_cut_off():
    fight = ambush().roll(35 + 21).order("attack").roll(10)
    assert "Cut-off" not in dict(fight.strip())
    fight.flail()
    assert (fight.blows("A"), fight.blows("b")) == (3, 0)
    assert fight.order("attack").asks("b", "declare")


def test_a_shouted_warning_lets_the_surprised_parry():
    fight = Fight(
        "Ab.c", {"A": "knight", "b": "guard", "c": "guard"}, situation={"surprise": {"b": "free-turn"}}
    )
    fight.declare("attack", "speak").roll(10, 1).order("wait").roll(50)
    assert "parry" in fight.question.prompt


def test_mu3_position_and_facing_are_fixed_before_the_fight():
    turned = {"is": "guard", "faces": (5, 1)}
    fight = duel("duellist", turned, situation={"surprise": {"b": "free-action"}, "prone": ["Blue"]})
    assert (fight["b"].facing, fight["A"].prone) == (0, True)
    assert fight.vantage.why_not("aa", "move") == "Stand up first."


def test_mu3_a_sheathed_weapon_takes_an_act_to_draw():
    fight = duel(situation={"sheathed": ["Blue"]})
    assert not fight.offered("attack")
    fight.declare("draw", "attack").roll(1, 10)
    assert fight.find("attack").cost == "1 action · at −11"  # 1 − 17, +3 to draw, +2 for the epee


def test_a_misspelt_name_in_the_situation_is_an_error():
    with pytest.raises(BadFile, match=r'unknown side or fighter "Redd"\. Did you mean "red"'):
        duel(situation={"sheathed": ["Redd"]})


def test_whoever_notices_an_ambush_has_no_free_action_either():
    situation = {"surprise": {"Blue": "roll", "Red": "free-action"}}
    assert duel(situation=situation).roll(1).asks("A", "declare")
