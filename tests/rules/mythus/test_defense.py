import pytest

from game.rules.mythus.play import timing
from tests.rules.mythus.positions import MISS, NON_VITAL, Fight, changed, duel

HIT = PARRIED = 50


def left(fight, letter, hand=0):
    return timing.attacks_left(fight.battle, fight[letter], hand)


def test_mu13_a_parry_costs_an_attack_but_no_action():
    fight = Fight("Ab\n.c", {"A": "duellist", "b": "duellist", "c": "knight"})
    fight.declare("attack", "attack", "attack").roll(2, 1, 10, HIT).choose("parry").roll(PARRIED)
    assert (left(fight, "A"), fight["A"].actions, fight["A"].damage) == (2, 3, 0)
    assert fight.flail().blows("A") == 2


def test_mu13_three_parries_leave_no_attack():
    fight = duel().declare("attack", "attack").roll(1, 10)
    fight.roll(HIT, PARRIED).order("attack").roll(HIT, PARRIED).order("attack").roll(HIT)
    fight.choose("parry").roll(PARRIED)
    assert (fight.blows("b"), fight.battle.round) == (0, 2)
    assert "B loses the act" in fight.log


def test_mu14_the_great_sword_parries_twice_and_still_strikes():
    fight = duel(red=changed("knight", steep=61)).declare("attack", "attack").roll(1, 10)
    fight.roll(HIT, PARRIED).order("attack").roll(HIT, PARRIED).order("wait").roll(MISS)
    assert (len(fight.events("parry")), fight.blows("b"), fight["b"].damage) == (2, 1, 0)


def test_mu15_two_weapons_strike_three_times_and_parry_three_times():
    fight = Fight("Ab\n.c", {"A": "florentine", "b": "duellist", "c": "ogre"})
    assert left(fight, "A", 0) + left(fight, "A", 1) == 6
    fight.declare("attack", "attack", "attack").roll(1, 1, 10)
    while fight.battle.round == 1:
        question = fight.question
        if question.rolls:
            fight.roll(PARRIED if "parry" in question.prompt else HIT if question.fighter == "b" else MISS)
        else:
            fight.order(next(verb for verb in ("parry", "attack", "wait") if fight.offered(verb)))
    assert (fight.blows("A"), len(fight.events("parry")), fight["A"].damage) == (3, 3, 0)


def test_mu15_each_weapon_has_its_own_speed():
    fight = duel(changed("florentine", weapons=["long-sword", "dagger"])).choose("attack")
    assert [(option.label, option.cost) for option in fight.offered()] == [
        ("Long sword", "1 action · +5"),
        ("Dagger", "1 action · +2"),
    ]
    fight.choose("weapon:1").order("attack").roll(1, 10, MISS)
    assert "Count −10 · Dagger" in fight.log


def test_mu15_two_weapons_of_one_and_a_half_give_three_attacks_in_every_turn():
    fight = duel(changed("florentine", steep=35))
    assert (left(fight, "A", 0), left(fight, "A", 1)) == (1, 2)
    fight.declare("wait", "wait")
    assert (left(fight, "A", 0), left(fight, "A", 1)) == (2, 1)


@pytest.mark.parametrize(
    ("attack", "parry", "stopped"),
    [(8, 73, True), (71, 74, False), (7, 8, False), (7, 7, True), (71, 1, True)],
)
def test_mu16_a_parry_at_bac_works_if_its_result_is_no_worse(attack, parry, stopped):
    fight = duel().declare("attack", "attack").roll(1, 10, attack)  # FAC 71 against a BAC of 73.
    if fight.asks("b", "parry"):
        fight.choose("parry")
    assert fight.roll(parry).asks("A", "next-act") is stopped


def test_mu16_stance_leaves_the_parry_at_bac():
    fight = duel().order("attack").stance(-15).order("attack").roll(1, 10, HIT, 73)
    assert "B parries · Great sword · 73 against chance 73 (BAC)" in fight.log


def test_only_a_shield_parries_an_arrow():
    shielded = Fight("A..b", {"A": "archer", "b": "guard"}).declare("shoot", "wait").roll(1, HIT)
    shielded.choose("parry").roll(55)
    assert "B parries · Shield" in shielded.log
    bare = Fight("A..b", {"A": "archer", "b": "knight"}).declare("shoot", "wait").roll(1, HIT, 10, NON_VITAL)
    assert bare["b"].damage == 10 - 5


def test_a_second_foe_gets_the_flank_or_the_unparried_rear():
    watching = {"is": "knight", "faces": (2, 1)}
    fight = Fight(".C.\nAbD", {"A": "guard", "C": "guard", "D": "guard", "b": watching})
    assert [round(100 * fight.vantage.matchup(who, "b").chance("hit")) for who in ("dd", "cc", "aa")] == [
        50,
        55,
        65,
    ]
    fight.declare("wait", "attack", "wait", "wait").roll(1, 65, 10, NON_VITAL)
    assert fight["b"].damage == 10 + 3 - 3


def test_a_lone_fighter_turns_to_meet_an_attack():
    fight = duel("guard", {"is": "knight", "faces": (5, 1)})
    assert fight.fac() == 50
    assert fight.declare("attack", "wait").roll(1, MISS)["b"].facing == 4


def test_a_shield_has_one_parry_whatever_the_steep():
    assert left(duel("champion"), "A", 1) == 1


def test_the_second_hand_has_its_own_steep():
    fight = duel(changed("florentine", second_steep=41))
    assert (left(fight, "A", 0), left(fight, "A", 1)) == (3, 2)


def test_teeth_do_not_parry():
    assert duel("duellist", "wolf").declare("attack", "wait").roll(1, HIT).question.dice == "3d6"
