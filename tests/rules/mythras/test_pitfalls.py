"""Rules that are easy to get wrong."""

import pytest

from game.files.errors import BadFile
from game.rules.mythras.content.bodies import Location
from game.rules.mythras.content.ladders import Fatigue, Grade, Size, damage_modifier, modifier_step
from game.rules.mythras.play.rolls import Level, Skill, level_of
from game.rules.mythras.state.fighter import Grasp, Restraint
from tests.support.mythras import duel, person


def test_the_damage_modifiers_bands_widen_past_50():
    assert [str(damage_modifier(modifier_step(total))) for total in (55, 65)] == ["1d12", "2d6"]


def test_05_always_succeeds_and_96_always_fails():
    assert (level_of(5, 1), level_of(96, 150)) == (Level.SUCCESS, Level.FAILURE)


def test_a_grade_lowers_the_critical_range_too():
    skill = Skill.graded("Skill", 60, [(Grade.HARD, "fog")])
    assert (skill.value, skill.level(4), skill.level(5)) == (40, Level.CRITICAL, Level.SUCCESS)


def test_130_against_70_is_rolled_as_100_against_40():
    fight = duel(person("broadsword", skill=130), person("broadsword", skill=70)).attack(roll=11, parry=41)
    assert "Aa now has a success · 11 vs 100" in fight.log
    assert "D fails to parry: a skill over 100 in the contest takes 30 off everyone’s · 41 vs 40" in fight.log


def test_move_is_unchanged_when_winded_and_a_metre_less_when_tired():
    assert (Fatigue.WINDED.move(6), Fatigue.TIRED.move(6)) == (6, 5)


def test_the_defender_chooses_after_seeing_the_attack_roll():
    fight = duel().play("attack", 37)
    assert (fight.question.fighter, "37 vs skill 60" in fight.question.prompt) == ("d", True)


@pytest.mark.parametrize(("resistance", "prone"), [(39, True), (41, False)])
def test_only_the_victim_rolls_against_a_trip_and_the_first_roll_stands(resistance, prone):
    fight = duel().attack(roll=40, effects=["trip-opponent"], damage=1, location="chest")
    assert fight.question.fighter == "d"
    assert (fight.play(resistance)["d"].prone, fight.question.kind) == (prone, "action")


def test_a_quadruped_resists_a_trip_with_athletics_a_grade_easier():
    fight = duel(defender=person("wolf bite", body="quadruped", skills={"athletics": 60}))
    fight.attack(roll=40, effects=["trip-opponent"], damage=1, location="head").play(90)
    assert "90 vs 90 · Athletics 60, Easy" in fight.log
    assert not fight["d"].prone


def test_an_impaled_fighter_is_hindered_at_once():
    fight = duel("dagger").attack(roll=30, effects=["impale"], damage=(4, 1), location="head").play(1, 40)
    assert "40 vs 34 · Endurance 50, Hard (impaled)" in fight.log


def test_a_charge_raises_the_weapons_size_as_well_as_the_damage_modifier():
    fight = duel(diagram="A.......d.", situation={"running": ["blue"]})
    forecast = fight.vantage.forecast(fight.find("charge"))
    assert forecast.damage_label == "1d8+1d2 · broadsword, Large"


def test_a_ward_reduces_a_blow_as_a_parry_of_its_size_would():
    fight = duel("great axe", person("heater shield", wards="chest"))
    assert fight.attack(roll=30, effects=["scar-foe"], damage=8, location="chest").lost("d", "chest") == 5


def test_slip_free_ends_pins_as_well_as_grips_and_entanglement():
    fight = duel(defender=person("broadsword", "buckler"))
    fight["d"].melee.holds = (
        Restraint(Grasp.PIN, "aa", item="d.2"),
        Restraint(Grasp.GRIP, "aa"),
        Restraint(Grasp.ENTANGLE, None, "left-leg"),
    )
    assert len(fight.restart_step()["d"].melee.holds) == 3
    assert (
        fight.attack(roll=30, parry=1, effects=["slip-free"], damage=1, location="chest")["d"].melee.holds
        == ()
    )


def test_a_blinded_fighter_defends_worse_too():
    fight = (
        duel().attack(roll=30, parry=1, effects=["blind-opponent"], damage=1, location="chest").play(90, 2)
    )
    assert "20 vs 6 · Style 60, Herculean (blinded)" in fight.turn_of("d").attack(roll=30, parry=20).log


def test_ladders_clamp_at_both_ends():
    assert (Size.SMALL.shift(-1), Size.ENORMOUS.shift(1)) == (Size.SMALL, Size.ENORMOUS)
    assert (Grade.AUTOMATIC.shift(-1), Grade.HOPELESS.shift(2)) == (Grade.AUTOMATIC, Grade.HOPELESS)
    assert str(damage_modifier(-1)) == "-1d8"


@pytest.mark.parametrize(
    ("written", "span"), [("17", (17, 17)), (17, (17, 17)), ("01-03", (1, 3)), ("4 – 6", (4, 6))]
)
def test_a_hit_location_of_one_number_reads_like_any_other(written, span):
    assert Location.model_validate({"roll": written, "limb": "head"}).roll == span


def test_a_body_must_cover_the_whole_die():
    blob = {"locations": {"body": {"roll": "1-19", "limb": "torso"}}}
    with pytest.raises(BadFile, match="a roll of 20 strikes no location"):
        duel(content={"bodies": {"blob": blob}})
