"""What it takes to get inside a long weapon, and what each side may do within and without."""

import pytest

from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.engagement import set_range
from game.rules.mythras.state.fighter import Gait, Posture
from tests.support.mythras import duel, person

LEAPER = person("dagger", abilities=["leaper"])


def inside(attacker, defender):
    fight = duel(attacker, defender)
    set_range(fight["A"], fight["d"], Reach.SHORT)
    return fight.restart_step()


def charging(attacker, defender="shortspear"):
    fight = duel(attacker, defender, "A......d.")
    fight["A"].gait = Gait.RUN
    return fight.restart_step()


def test_an_attacker_who_is_held_off_picks_only_effects_on_the_weapon_or_the_range():
    assert duel("dagger", "shortspear", "A.d").attack(roll=30).ids() == ["close-range", "disarm-opponent"]


def test_so_does_a_defender():
    fight = duel("shortspear", "dagger", "A.d...").attack(roll=80, parry=20)
    assert fight.ids() == ["close-range", "damage-weapon", "disarm-opponent", "withdraw"]


def test_a_short_shield_does_not_hold_off_one_whose_sword_is_long_enough():
    fight = duel("shortspear", person("broadsword", "buckler")).play("attack", 80, "parry:d.2", 20)
    assert fight.offered("trip-opponent")


def test_a_crowded_spear_wards_as_a_small_weapon():
    """Medium, less two steps, against a Medium shortsword: half of 6 gets through."""
    fight = (
        inside("shortsword", "shortspear").turn_of("d").play("ward-location", "location:chest").turn_of("A")
    )
    assert fight.attack(roll=30, effects=["scar-foe"], damage=6, location="chest").lost("d", "chest") == 3


def test_a_crowded_spear_is_disarmed_as_a_small_weapon():
    """So the shortsword is a size larger, and the spearman's 60 is Hard."""
    fight = inside("shortsword", "shortspear")
    fight.attack(roll=30, effects=["disarm-opponent"], damage=1, location="chest").play(41)
    assert fight.held("d") == []


def test_a_crowded_spear_is_small_enough_for_remise():
    assert (
        inside("shortspear", "shortsword").play("attack", "weapon:aa.1", 30, "no-defense").offered("remise")
    )


def test_nobody_leaps_while_held_off():
    assert not duel(LEAPER, "shortspear", "A.d").offered("leap")
    assert duel(LEAPER, "shortspear", "A.d", options={"reach": False}).offered("leap")


@pytest.mark.parametrize(
    ("weapon", "provokes"), [("shortspear", ("d",)), ("broadsword", ("d",)), ("club", ())]
)
def test_only_a_longer_weapon_strikes_at_a_leaper(weapon, provokes):
    fight = duel(LEAPER, weapon, "A...d")
    assert fight.find("leap").provokes == provokes
    assert (fight.play("leap").question.kind == "contest") is bool(provokes)


def test_a_leaper_who_is_impaled_stops_at_the_spears_length():
    fight = duel(LEAPER, "shortspear", "A...d").play("leap")
    assert fight.ids() == ["strike", "allow"]
    fight.play("strike", 30, 80, "impale", 1, 1).strike("chest")
    assert (fight["A"].cell, fight.range("A", "d"), fight["d"].prone) == ((2, 0), "Long", False)
    assert fight.question.kind == "action"


def test_a_leaper_is_told_the_same_chance_of_being_struck_as_a_closer():
    def struck(diagram, verb):
        fight = duel(LEAPER, "shortspear", diagram)
        return fight.vantage.forecast(fight.find(verb)).chance("struck")

    assert 0.2 < struck("A...d", "leap") == pytest.approx(struck("A.d", "change-range:close:d"))


def test_a_leaper_who_slips_the_blow_goes_on():
    fight = duel(LEAPER, "shortspear", "A...d").play("leap", "strike", 80, 80, 45, 20, 1).strike("chest")
    assert (fight["A"].cell, fight["d"].prone, fight["d"].points) == ((3, 0), True, 2)


@pytest.mark.parametrize(
    ("effect", "damage", "distance"), [("impale", (1, 1), "Long"), ("scar-foe", (1,), "Short")]
)
def test_one_who_is_impaled_while_closing_does_not_close(effect, damage, distance):
    fight = duel("dagger", "shortspear", "A.d").play(
        "change-range:close:d", "strike", 30, 80, effect, *damage
    )
    assert fight.strike("chest").skip_details().range("A", "d") == distance


def test_changing_range_provokes_a_foe_who_has_a_point():
    fight = duel("dagger", "shortspear", "..A.d")
    assert [option.provokes for option in fight.offered("change-range")] == [("d",), ("d",)]
    fight["d"].points = 0
    assert [option.provokes for option in fight.restart_step().offered("change-range")] == [(), ()]


def test_after_a_charge_the_range_is_the_longer_reach():
    fight = charging("dagger").play("charge", "contact:into", "await-charge", 80, "no-defense")
    assert (fight["A"].cell, fight.range("A", "d")) == ((6, 0), "Long")


@pytest.mark.parametrize(
    ("item", "name", "column"), [("aa.1", "shortspear", 5), ("aa.2", "heater shield", 6)]
)
def test_a_charger_chooses_the_weapon_and_stops_at_its_reach(item, name, column):
    fight = charging(person("shortspear", "heater shield"), "club").play("charge")
    assert fight.vantage.forecast(fight.find(f"charge:d:{item}")).headline.probability == pytest.approx(0.4)
    fight.play(f"charge:d:{item}", "contact:into", "await-charge", 30)
    assert fight["A"].cell == (column, 0) and f"{name}: " in fight.question.prompt


def test_a_counterattack_chooses_its_weapon():
    fight = charging("club", person("shortspear", "buckler")).play("charge", "contact:into", "counterattack")
    assert fight.ids() == ["weapon:d.1", "weapon:d.2", "weapon:d.3"]


def test_a_spearman_two_cells_from_his_foe_must_win_a_roll_to_get_up():
    fight = duel("shortspear", "dagger", "A.d")
    fight["A"].posture = Posture.PRONE
    assert fight.restart_step().play("regain-footing", 20, 40)["A"].prone
