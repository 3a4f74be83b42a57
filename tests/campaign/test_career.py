"""Mythras between battles, with values worked out from the book."""

import pytest

from game.core.content import Look, Profile
from game.core.display.view import Injury
from game.core.rng import Rng
from game.files.campaign_content import career
from game.files.mods import installed_mods
from game.rules.mythras.career.advancement import after_fumbles
from game.rules.mythras.career.healing import OpenWound
from game.rules.mythras.career.person import Person


class Dice:
    """Gives these totals in turn."""

    def __init__(self, *totals):
        self.totals = list(totals)

    def roll(self, _):
        return self.totals.pop(0)


@pytest.fixture(scope="module")
def content():
    return installed_mods().campaign_content


@pytest.fixture
def spearman(content):
    """A healing rate of 2, 5 hit points in an arm and 6 in a leg. INT 13, and spear 68%."""
    return Person.of(content.get(Profile, "spearman"))


def with_wound(person, part, lost, **more):
    return person.changed(wounds={part: OpenWound(lost=lost, **more)})


@pytest.mark.parametrize(("lost", "days"), [(3, 2), (5, 7 + 2), (7, 14 + 2), (10, 30 + 14 + 2)])
def test_the_rate_comes_back_daily_while_minor_weekly_while_serious_and_monthly_while_major(
    spearman, lost, days
):
    hurt = with_wound(spearman, "left-arm", lost, treated=True)
    assert hurt.days_to_heal == days
    assert hurt.rested(days - 1).hurts and not hurt.rested(days).hurts


def test_a_major_wound_untreated_for_more_than_a_twentieth_of_the_skill_maims(spearman):
    hurt = with_wound(spearman, "left-arm", 10)
    assert hurt.rested(3).maimed == ()
    assert hurt.rested(4).maimed == ("left-arm",)


@pytest.mark.parametrize(("die", "maimed"), [(70, ()), (71, ("left-arm",))])
def test_only_a_successful_healing_roll_saves_it(spearman, die, maimed):
    person, _ = with_wound(spearman, "left-arm", 12).operated_on(Dice(die, 1))
    assert not person.hurts[0].treatable
    assert person.rested(10).maimed == maimed


def test_a_lost_arm_ends_a_two_handed_weapon_and_not_a_career(spearman):
    healed = with_wound(spearman, "left-arm", 10).rested(40)
    longspear, dagger = healed.items[:2]
    assert healed.can_fight and healed.days_to_heal == 0 and healed.wear.useless == ("left-arm",)
    assert healed.why_not_use(longspear) and not healed.why_not_use(dagger)


def test_the_hurt_may_fight_unless_a_wound_is_major_or_a_leg_is_useless(spearman):
    assert with_wound(spearman, "chest", 9).can_fight
    assert not with_wound(spearman, "left-arm", 10).can_fight
    assert not with_wound(spearman, "left-leg", 6, useless=True).can_fight
    assert with_wound(spearman, "left-leg", 6, useless=True).rested(7).can_fight


def test_first_aid_gives_1d3_once_for_each_injury(spearman):
    tended = with_wound(spearman, "chest", 7).tended(Dice(3)).tended(Dice(3))
    assert tended.wear.lost == {"chest": 4}


@pytest.mark.parametrize(("dice", "skill"), [((55, 3), 72), ((54,), 69)])
def test_experience_gives_1d4_plus_1_if_d100_and_int_reach_the_skill_and_else_1(spearman, dice, skill):
    assert spearman.improved("combat", Dice(*dice)).skills[0].percent == skill


@pytest.mark.parametrize(("charisma", "rolls"), [(6, 1), (7, 2), (12, 2), (13, 3), (18, 3)])
def test_charisma_changes_the_rolls_earned(spearman, charisma, rolls):
    assert spearman.adjusted({"CHA": charisma - 10}).rolls_earned(2) == rolls


def test_a_new_fighter_has_3d6_but_2d6_plus_6_for_size_and_intelligence(content):
    sheet = Person.rolled(content.get(Profile, "spearman"), Look(), Dice(9, 9, 9, 9, 9, 9, 9)).sheet
    assert dict(sheet.stats) == dict.fromkeys(["STR", "CON", "DEX", "POW", "CHA"], 9) | {"SIZ": 15, "INT": 15}
    assert sheet.skill("evade") == 42 - 2 * 12 + 2 * 9


def test_every_serious_wound_leaves_a_scar(spearman):
    hurt = spearman.wounded(Injury.SERIOUS, Rng("any"))
    assert hurt.rested(60).scars == (hurt.hurts[0].part,)
    assert spearman.wounded(Injury.LIGHT, Rng("any")).scars == ()


@pytest.mark.parametrize(("name", "silver"), [("halberd", 200), ("scale:head", 300), ("scale:legs", 600)])
def test_prices_are_the_books_and_armour_is_priced_by_location(content, name, silver):
    assert career().price(content, career().item_named(content, name)) == silver


def test_a_fumbled_skill_gains_a_point_once(spearman):
    sheet = after_fumbles(spearman.sheet, ["Spear and sidearm", "Evade", "Evade", "Untrained"])
    assert [each.percent for each in spearman.changed(sheet=sheet).skills[:3]] == [69, 43, 50]


def test_a_mace_and_shield_suit_a_skeleton_and_a_spear_suits_a_wolf(content, spearman):
    mace = spearman.carrying([career().item_named(content, each) for each in ("mace", "target-shield")])
    skeleton, wolf = (content.get(Profile, each) for each in ("skeleton", "wolf"))
    assert mace.suits(skeleton) > 1 > spearman.suits(skeleton)
    assert spearman.suits(wolf) > mace.suits(wolf)
