import pytest

from game.core.fighter import Status
from game.rules.mythus.play import timing
from tests.rules.mythus.positions import MISS, NON_VITAL, Fight, changed, duel, hurt


def at_range(blue="mage", red="knight"):
    return Fight("A....b", {"A": blue, "b": red})


def test_mu7_a_casting_costs_heka_and_passes_armour_and_parries():
    fight = at_range().order("cast:ember-dart/b").order("wait").roll(5, 70, 20)
    assert (fight["b"].damage, fight["A"].heka) == (20, 110 - 15)
    assert "Count 3" in fight.log  # 5 − 12 + 10


def test_a_failed_casting_still_spends_its_heka():
    fight = at_range().order("cast:ember-dart/b").order("wait").roll(5, 71)
    assert (fight["b"].damage, fight["A"].heka) == (0, 95)


def test_a_casting_needs_its_heka():
    fight = at_range(changed("mage", heka=14))
    assert [option.id for option in fight.offered("cast")] == ["cast:leaden-limbs/b"]


def test_pd_taken_before_its_count_spoils_a_casting():
    fight = duel("mage", "duellist").order("cast:ember-dart/b").order("attack").roll(5, 1)
    fight.roll(50, MISS, 3, NON_VITAL).order("wait")
    assert "Aa loses the act: Ember dart on B" in fight.log
    assert (fight["A"].heka, fight["b"].damage) == (110, 0)


def test_mu4_a_long_casting_spans_two_critical_turns():
    fight = Fight("A...bc.d", {"A": "mage", "b": "guard", "c": "guard", "d": "guard"})
    fight.order("cast:forked-storm/b").declare("wait", "wait", "wait").roll(5)
    assert (fight.battle.round, fight["b"].damage) == (2, 0)
    fight.declare("wait", "wait", "wait", "wait").roll(5, 40, 30)
    assert [fight[letter].damage for letter in "bcd"] == [30, 30, 0]


def test_mu17_a_caster_may_take_a_stance_in_each_turn_of_a_long_casting():
    fight = Fight("Ab", {"A": "mage", "b": "guard"}).declare("cast:forked-storm/b", "wait").roll(5)
    labels = [option.label for option in fight.offered() if option.verb != "standing-stance"]
    assert labels == ["Offensive stance", "Defensive stance", "Go on casting"]
    assert fight.vantage.why_not("aa", "move") == "Aa is still casting."
    fight.stance(-12).order("attack").roll(10, 1)
    assert fight.question.needs.totals[-1] == 45 + 5 - 12
    assert fight.roll(98).order("wait").roll(40, 30)["b"].damage == 30


def test_mu5_magick_modifies_initiative_for_as_long_as_it_lasts():
    fight = at_range().order("cast:leaden-limbs/b").order("wait").roll(5, 40)
    counts = []
    for _ in range(4):
        fight.declare("wait", "dodge").roll(10)
        counts.append(fight.events("dodge")[-1].detail.split(" · ")[0])
    assert counts == ["Count 7"] * 3 + ["Count 1"]  # 10 − 11 + 2, and 6 more for three turns.


def test_mending_brings_the_unconscious_round():
    fight = Fight("AC...b", {"A": "priest", "C": "brigand", "b": "guard"})
    fight["C"].damage = 70
    fight.battle.set_status(fight["C"], fight["C"].status.DOWN)
    fight.restart_step().order("cast:mending/cc").order("wait").roll(5, 40, 20)
    assert (fight["C"].damage, fight["C"].fighting, fight["C"].prone) == (50, True, True)


def test_a_casting_may_spend_the_last_of_the_heka():
    assert at_range(changed("mage", heka=15)).offered("cast:ember-dart/b")


@pytest.mark.parametrize(("gap", "offered"), [(10, True), (11, False)])
def test_a_casting_carries_as_far_as_its_range(gap, offered):
    assert bool(Fight(f"A{'.' * (gap - 1)}b", {"A": "mage", "b": "guard"}).offered("cast")) is offered


def test_the_dazed_cast_at_three_quarters():
    assert at_range(hurt("mage", 54)).fac("cast:ember-dart/b") == 52


def test_a_special_casting_has_its_greatest_power():
    assert at_range().declare("cast:ember-dart/b", "wait").roll(5, 7)["b"].damage == 30


def test_a_fumbled_casting_delays_the_next_turn():
    fight = at_range().declare("cast:ember-dart/b", "wait").roll(5, 99)
    assert timing.bim(fight.battle, fight["A"]).total == -12 + 5


def test_a_blow_that_the_armour_turns_spoils_no_casting():
    fight = duel(changed("mage", armor="plate"), "duellist").declare("cast:ember-dart/b", "attack")
    fight.roll(5, 1, 50, MISS, 5).order("wait").roll(40, 20)  # 5 + 3 against plate's 8.
    assert (fight["A"].damage, fight["b"].damage) == (0, 20)


def test_quicksilver_takes_6_off_initiative():
    fight = at_range("priest").declare("cast:quicksilver/aa", "wait").roll(5, 40)
    assert timing.bim(fight.battle, fight["A"]).total == -11 - 6


def test_mending_heals_no_more_than_was_lost():
    fight = at_range(hurt("priest", 8)).declare("cast:mending/aa", "wait").roll(5, 40, 20)
    assert fight["A"].damage == 0


@pytest.mark.parametrize(("healed", "fighting"), [(6, False), (7, True)])
def test_the_mended_come_round_only_below_the_critical_level(healed, fighting):
    fight = Fight("AC...b", {"A": "priest", "C": "knight", "b": "guard"})
    fight["C"].damage, fight["C"].status = 96, Status.DOWN
    fight.restart_step().declare("cast:mending/cc", "wait").roll(5, 40, healed)
    assert fight["C"].fighting is fighting


def test_a_long_casting_is_no_free_action():
    fight = duel("mage", situation={"surprise": {"b": "free-action"}})
    assert [option.id for option in fight.offered("cast")] == ["cast:ember-dart/b", "cast:leaden-limbs/b"]


def test_a_long_casting_is_lost_when_its_caster_falls_though_mended_at_once():
    fight = Fight("AC..b", {"A": hurt("mage", 60), "C": "priest", "b": "crossbowman"})
    fight.declare("cast:forked-storm/b", "cast:mending/aa").order("shoot", "A")
    fight.roll(1, 10, 10)  # Counts 4, 9 and 5.
    assert fight.roll(30, 5, NON_VITAL)["A"].down
    assert fight.order("wait").roll(40, 20).asks("A", "declare")
