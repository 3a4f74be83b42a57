import pytest

from game.core.fighter import Status
from game.core.view import Tone
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.conditions import MARKERS
from tests.rules.mythcraft.positions import beast, encounter, hero, markers, view


@pytest.mark.parametrize(("dice", "damage"), [((9,), 0), ((10, 5), 7)])
def test_an_attack_hits_by_meeting_ar_and_adds_its_attribute_to_damage(dice, damage):
    assert encounter("A a", "Aa").choose("attack").roll(*dice)["a"].damage == damage


def test_the_log_shows_the_roll_its_modifiers_and_its_target():
    table = encounter("A a B", "AaB").choose("attack").roll(9, 1)
    assert "Aa hits A (longsword) · d20 9 +2 STR +1 TA flanking = 12 against AR 12" in table.log


def test_a_natural_one_misses_whatever_the_bonus():
    table = encounter("A a", "Aa", A=hero(attributes={"STR": 12})).choose("attack").roll(1)
    assert (table.question.kind, table["a"].damage) == ("action", 0)


def test_a_natural_twenty_deals_the_maximum_the_dice_again_and_luck():
    table = encounter("A a", "Aa", A=hero(attributes={"LUCK": 1}), a=beast(monster={"ar": 30}))
    assert table.choose("attack").roll(20, 3)["a"].damage == (8 + 2) + 3 + 1


def test_negative_luck_forbids_criticals():
    table = encounter("A a", "Aa", A=hero(attributes={"LUCK": -1}))
    assert table.choose("attack").roll(20, 3)["a"].damage == 3 + 2


def test_vulnerability_lowers_the_defence_and_widens_the_critical_range():
    table = encounter("A a", "Aa", a=beast(vulnerable={"sharp": 2}, resist={"sharp": 5}))
    assert table.vantage.forecast(table.find("attack")).chance("hit") == pytest.approx(13 / 20)
    assert table.choose("attack").roll(18, 1)["a"].damage == 10 + 1


def test_resistance_raises_the_defence_and_reduction_cuts_the_damage():
    table = encounter("A a", "Aa", a=beast(resist={"sharp": 2}, reduction=3))
    assert table.vantage.forecast(table.find("attack")).chance("hit") == pytest.approx(9 / 20)
    assert table.choose("attack").roll(12, 5)["a"].damage == 7 - 3


def test_the_five_defences_are_ten_plus_an_attribute_and_armour():
    scores = {"DEX": 1, "END": 2, "AWR": 3, "INT": -1, "CHA": 4}
    table = encounter("A a", "Aa", A=hero(attributes=scores, armour="leather", shield=True))
    facts = dict(view(table, "blue").fighter("aa").sheet.facts)
    figures = [int(facts[name]) for name in ("AR", "REF", "FORT", "ANT", "LOG", "WILL")]
    assert figures == [12 + 1, 11 + 1, 12 + 1, 13, 9, 14]


@pytest.mark.parametrize(("end", "hp"), [(-3, 12), (-2, 14), (-1, 14), (0, 16), (2, 16), (3, 18), (12, 24)])
def test_hit_points_follow_level_and_end(end, hp):
    assert encounter("A a", "Aa", A=hero(level=2, attributes={"END": end}))["A"].hp == hp


def test_defending_adds_two_until_the_next_turn():
    table = encounter("A a", "aA").choose("defend").choose("end-turn").choose("attack").roll(11)
    assert "= 13 against AR 14 (12 +2 Protected)" in table.log
    assert markers(table.choose("end-turn"), "a") == []


@pytest.mark.parametrize(("die", "shown"), [(7, []), (8, ["Bloodied"])])
def test_mc19_a_monster_is_bloodied_once_its_damage_is_half_its_hp(die, shown):
    assert markers(encounter("A a", "Aa").choose("attack").roll(10, die), "a") == shown


def test_mc19_a_monster_dies_once_its_damage_equals_its_hp():
    table = encounter("A a", "Aa").choose("attack").roll(10, 8).choose("end-turn").choose("end-turn")
    table.choose("attack").roll(10, 8)
    assert (table["a"].damage, table["a"].status) == (20, Status.DEAD)


def felled(**others):
    """A has 13 HP and takes 7 + 6."""
    table = encounter("B A a", "aAB", a=beast(weapons=["greataxe"]), **others)
    return table.choose("attack", "A").roll(15, 7).choose("attack", "A").roll(15, 6)


def test_a_fallen_hero_gains_a_death_point_each_turn_and_dies_at_eight():
    table = felled()
    assert (table["A"].status, table["A"].death_points) == (Status.DOWN, 1)
    for _ in range(2 * 7):
        assert table["A"].status is Status.DOWN
        table.choose("end-turn")
    assert table["A"].status is Status.DEAD


def test_an_int_check_at_ten_stabilises():
    table = felled().choose("stabilise").roll(10).choose("end-turn").choose("end-turn")
    assert (table["A"].death_points, markers(table, "A")) == (1, ["Stable"])


def test_healing_counts_from_zero_and_wakes():
    table = felled(B=hero(abilities=["mend"])).choose("heal", "A").roll(3)
    assert (table["A"].status, table["A"].hp) == (Status.FIGHTING, 5)


def test_mc20_sickened_keeps_the_worse_die_and_wears_a_marker_until_its_turn_ends():
    table = encounter("A . a", "aA", a=beast(abilities=["miasma"]))
    table.choose("hinder").roll(10).choose("move", cell=(1, 0))
    (marker,) = view(table, "red").fighter("aa").sheet.conditions
    assert (marker.name, marker.tone) == ("Sickened", Tone.BAD)
    table.choose("attack").roll(19, 9).choose("end-turn")
    assert (table["a"].damage, markers(table, "A")) == (0, [])


def test_mc20_every_condition_has_a_marker_of_its_own():
    assert len({MARKERS[condition].icon for condition in Condition}) == len(Condition)


def test_mc11_menace_is_cha_against_will_and_shaken_takes_two_off_the_d20():
    table = encounter("A a", "aA", a=beast(attributes={"CHA": 1})).choose("menace").roll(9).choose("end-turn")
    table.choose("attack").roll(11)
    assert "d20 11 +2 STR −2 Shaken = 11 against AR 12" in table.log


def test_the_aftermath_tallies_a_slain_monsters_damage():
    table = encounter("A a", "Aa", a="skeleton").choose("attack").roll(15, 8)
    assert list(table.rules.panels.aftermath(table.battle, table["a"])) == ["Took 10 damage, against 8 HP."]
