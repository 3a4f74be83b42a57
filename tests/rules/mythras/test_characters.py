"""What follows from the characteristics, and what a style makes of a weapon."""

import pytest

from game.files.errors import BadFile
from game.rules.mythras.content.ladders import damage_modifier, modifier_step
from game.rules.mythras.play.skills import combat_skill
from tests.support.mythras import duel, person


def profile(**changes):
    return duel(person("dagger", **changes))["A"].profile


def target_number(fight):
    return round(fight.vantage.forecast(fight.find("attack")).chance("hit") * 100)


@pytest.mark.parametrize(("dexterity", "points"), [(11, 2), (12, 3), (23, 3), (24, 4)])
def test_action_points_are_a_twelfth_of_int_and_dex(dexterity, points):
    assert duel(person("dagger", stats={"INT": 13, "DEX": dexterity}))["A"].points == points


def test_worn_armour_slows_initiative_by_a_fifth_of_its_encumbrance():
    assert profile().initiative_bonus == 13
    assert profile(armor="chain").initiative_bonus == 13 - 6
    assert profile(natural_armor=5).initiative_bonus == 13


@pytest.mark.parametrize(
    ("con", "size", "points"),
    [(12, 13, [5, 5, 6, 7, 4, 4, 5]), (13, 13, [6, 6, 7, 8, 5, 5, 6]), (2, 2, [1, 1, 2, 3, 1, 1, 1])],
)
def test_hit_points_follow_con_and_siz(con, size, points):
    assert list(profile(stats={"CON": con, "SIZ": size}).full_hit_points.values()) == points


def test_the_damage_modifier_table():
    totals = (5, 6, 15, 20, 21, 25, 26, 35, 40, 45, 50, 51, 60, 61, 80, 90, 100, 110, 120, 130, 160, 170)
    table = (
        "-1d8 -1d6 -1d4 -1d2 0 0 1d2 1d4 1d6 1d8 1d10 1d12 1d12 2d6 "
        "1d8+1d6 2d8 1d10+1d8 2d10 2d10+1d2 2d10+1d4 3d10 3d10+1d2"
    )
    assert [str(damage_modifier(modifier_step(total))) for total in totals] == table.split()


def test_healing_rate_and_a_heros_luck_are_sixths():
    hero = duel(person("dagger", stats={"CON": 13, "POW": 12}, luck_points=None))["A"]
    assert (hero.profile.healing_rate, hero.luck) == (3, 2)


def test_only_heroes_have_luck():
    assert duel(defender=person("dagger", luck_points=None))["d"].luck == 0


def test_an_unstated_skill_stands_at_its_base_unless_it_must_be_learned():
    plain = profile()
    assert [plain.skill(name) for name in ("swim", "ride", "stealth", "acrobatics")] == [24, 23, 25, 0]


def test_a_printed_figure_overrides_the_derived_one():
    printed = profile(action_points=4, initiative=19, hit_points={"arms": 9})
    assert (printed.full_action_points, printed.initiative_bonus, printed.full_hit_points["left-arm"]) == (
        4,
        19,
        9,
    )


def test_worn_and_natural_armour_add_up():
    fighter = duel(person("dagger", armor={"all": "leather", "head": "mail"}, natural_armor=1))["A"]
    assert (fighter.armor("chest"), fighter.armor("head")) == (3, 7)


def test_armour_for_a_location_that_the_body_lacks_is_refused():
    with pytest.raises(BadFile, match=r"hed.*head"):
        profile(armor={"hed": "mail"})


@pytest.mark.parametrize(
    ("known", "value"), [("scimitar", 60), ("battleaxe", 40), ("mace", 30), ("short-bow", 12 + 12)]
)
def test_an_untrained_weapon_is_harder_the_less_it_is_like_a_known_one(known, value):
    assert (
        target_number(duel(person("broadsword", styles={"Style": {"skill": 60, "weapons": [known]}})))
        == value
    )


def test_an_untrained_weapon_is_never_worse_than_str_and_dex():
    assert (
        target_number(duel(person("broadsword", styles={"Style": {"skill": 30, "weapons": ["mace"]}}))) == 24
    )


def test_the_style_that_gives_the_best_chance_is_used():
    styles = {"Sword": {"skill": 35}, "Axe": {"skill": 90, "weapons": ["battleaxe"]}}
    assert target_number(duel(person("broadsword", styles=styles))) == 60


def test_anyone_can_fight_unarmed_for_1d3():
    fight = duel(person(), person())
    assert target_number(fight) == 50
    assert fight.vantage.forecast(fight.find("attack")).damage_label == "1d3 · bare hand, Small"


def test_a_style_of_blades_is_no_help_with_a_bow_nor_one_of_clubs_much_with_a_blade():
    def skill_with(weapon):
        fight = duel(person(weapon, styles={"Style": {"skill": 300, "weapons": ["club"]}}))
        return combat_skill(fight.battle, fight["A"], fight["A"].items[0].weapon).value

    assert (skill_with("short bow"), skill_with("broadsword")) == (12 + 12, 300 // 2)
