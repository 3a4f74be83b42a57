from tests.rules.mythus.bout import MISS, NON_VITAL, Bout, changed, duel


def at_range(blue="mage", red="knight"):
    return Bout("A....b", {"A": blue, "b": red})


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
    fight = Bout("A...bc.d", {"A": "mage", "b": "guard", "c": "guard", "d": "guard"})
    fight.order("cast:forked-storm/b").declare("wait", "wait", "wait").roll(5)
    assert (fight.battle.round, fight["b"].damage) == (2, 0)
    assert fight.asks("b", "declare")
    fight.declare("wait", "wait", "wait").roll(5, 40, 30)
    assert [fight[letter].damage for letter in "bcd"] == [30, 30, 0]


def test_mu5_magick_modifies_initiative_for_as_long_as_it_lasts():
    fight = at_range().order("cast:leaden-limbs/b").order("wait").roll(5, 40)
    counts = []
    for _ in range(4):
        fight.declare("wait", "dodge").roll(10)
        counts.append(fight.events("dodge")[-1].detail.split(" · ")[0])
    assert counts == ["Count 7"] * 3 + ["Count 1"]  # 10 − 11 + 2, and 6 more for three turns.


def test_mending_brings_the_unconscious_round():
    fight = Bout("AC...b", {"A": "priest", "C": "brigand", "b": "guard"})
    fight["C"].damage = 70
    fight.battle.set_status(fight["C"], fight["C"].status.DOWN)
    fight.restart_step().order("cast:mending/cc").order("wait").roll(5, 40, 20)
    assert (fight["C"].damage, fight["C"].fighting, fight["C"].prone) == (50, True, True)
