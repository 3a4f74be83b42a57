"""Luck on initiative, on criticals, on locations, and on damage from outside an exchange."""

import pytest

from game.rules.mythras.play.luck import worth_asking
from tests.support.mythras import PLAIN, Skirmish, duel, person, skirmish

LUCKY = person("broadsword", luck_points=2)
EVERY_ROLL = {"luck_on_every_roll": True}


def unopened(diagram):
    """Both have an initiative bonus of 13."""
    fighters = {"A": LUCKY, "d": person("broadsword")}
    return Skirmish("mythras", diagram, fighters, content={"fighters": {"plain": PLAIN}})


def chance(fight, use):
    return pytest.approx(fight.find(use).payload.better)


def test_luck_rolls_initiative_again_when_a_foe_is_about_to_strike_first():
    fight = unopened("..Ad..").roll(2, 4)
    assert chance(fight, "use-luck:initiative") == 0.6
    fight.play("use-luck:initiative", 9)
    assert (fight["A"].initiative, fight["A"].luck, fight.question.prompt) == (22, 1, "Aa’s turn")


@pytest.mark.parametrize(("diagram", "dice"), [("Ad", (5, 4)), ("Ad", (2, 6)), ("A.....d", (2, 4))])
def test_nobody_is_prompted_who_leads_is_unlikely_to_or_is_out_of_reach(diagram, dice):
    assert unopened(diagram).roll(*dice).question.kind == "action"


def test_initiative_may_also_be_rolled_again_before_ones_first_action():
    fight = unopened("A.....d").roll(2, 9).play("dither")
    assert chance(fight, "use-luck:initiative") == 0.1
    assert not fight.play("dither", "dither").offered("use-luck:initiative")
    assert unopened("A.....d").roll(2, 9).play("dither", "use-luck", 1)["A"].initiative == 14


@pytest.mark.parametrize("hero", [person("club", luck_points=1), person("club", skill=59, luck_points=2)])
def test_the_last_point_and_long_odds_are_offered_for_a_miss_only_by_the_table_rule(hero):
    assert duel(hero).play("attack", 88).question.kind == "defense"
    assert duel(hero, options=EVERY_ROLL).play("attack", 88).offered("use-luck:reroll")


@pytest.mark.parametrize(("armor", "asked"), [(0, True), (4, False)])
def test_the_last_point_is_offered_for_a_failed_parry_if_the_blow_is_perilous(armor, asked):
    fight = duel(defender=person("club", luck_points=1, natural_armor=armor)).attack(roll=31, parry=88)
    assert bool(fight.offered("use-luck:reroll")) is asked


def test_luck_swaps_a_parry_into_a_critical():
    fight = duel(defender=LUCKY).play("attack", 31, "parry", 60, "use-luck:swap")
    assert fight.question.prompt == "D wins a special effect"


def test_luck_swaps_a_hit_into_a_critical():
    assert "lands a critical" in duel(LUCKY).play("attack", 60, "use-luck:swap").question.prompt


def test_luck_rolls_the_location_again():
    """Five points are Serious anywhere but the chest and the abdomen, which take 6 faces of 20."""
    fight = duel(LUCKY).attack(roll=31, effects=["press-advantage"], damage=5, location="chest")
    assert (chance(fight, "use-luck:location"), chance(fight, "use-luck:damage")) == (0.7, 0.25)
    fight.play("use-luck:location").strike("head")
    assert (fight["d"].injuries.lost, fight["A"].luck) == ({"head": 5}, 1)


def test_a_chosen_location_is_not_rolled_again():
    fight = duel(LUCKY).attack(roll=31, effects=["choose-location", "location:left-arm"], damage=1)
    assert fight.ids() == ["use-luck:damage", "keep-luck"]


def test_luck_seeks_the_wound_that_an_effect_needs():
    fight = duel(LUCKY, person("broadsword", natural_armor=4), options=EVERY_ROLL)
    fight.attack(roll=31, effects=["bleed"], damage=2, location="chest")
    assert chance(fight, "use-luck:damage") == 0.5
    assert fight.play("use-luck:damage", 5, 90)["d"].injuries.bleeding


@pytest.mark.parametrize(("effect", "asked"), [("bleed", True), ("press-advantage", False)])
def test_luck_is_offered_against_a_minor_wound_only_if_an_effect_needs_it(effect, asked):
    fight = duel(defender=person("broadsword", luck_points=1, natural_armor=4))
    fight.attack(roll=31, effects=[effect], damage=5, location="chest")
    assert bool(fight.offered("use-luck:damage")) is asked


def test_the_victim_may_answer_the_attackers_luck_with_its_own():
    fight = duel(LUCKY, LUCKY, options=EVERY_ROLL)
    fight.attack(roll=31, effects=["press-advantage"], damage=1, location="head")
    fight.play("use-luck:damage", 8, "use-luck:damage", 2)
    assert (fight["d"].injuries.lost, fight["A"].luck, fight["d"].luck) == ({"head": 2}, 1, 1)


def test_luck_softens_a_stray_blow():
    fight = skirmish(".Ad. \n ..B.", A="broadsword", d="broadsword", B=LUCKY)
    fight.attack(
        roll=99, parry=30, effects=["select-target", "overextend-opponent"], damage=8, location="head"
    )
    assert fight.play("use-luck:damage", 1)["B"].injuries.lost == {"head": 1}


def test_luck_softens_a_hazard():
    fight = duel(LUCKY, diagram="A!.....d").play("move:1,0", 6).strike("head")
    assert chance(fight, "use-luck:damage") == 4 / 6
    assert fight.play("use-luck:damage", 2)["A"].injuries.lost == {"head": 2}


def test_luck_softens_a_spell():
    fight = duel(person("club", spells=["disruption"], skills={"magic": 60}), LUCKY)
    fight["d"].injuries.lost["head"] = 2
    fight.restart_step().play("cast-magic", 31, "no-defense", 90, 3).strike("head")
    assert fight.play("use-luck:damage", 1).lost("d", "head") == 3


def test_luck_softens_flame():
    breather = person("club", breath={"damage": "4d6", "skill": 80})
    fight = duel(breather, person("club", luck_points=1, natural_armor=12))
    fight.play("breathe", 31, 20, "no-defense", "use-luck:damage", 13)
    assert set(fight["d"].injuries.lost.values()) == {1}


@pytest.mark.parametrize(
    ("chance", "grave", "asked"),
    [(0.25, True, True), (0.24, True, False), (0.6, False, True), (0.59, False, False)],
)
def test_luck_is_offered_at_one_in_four_in_peril_and_otherwise_three_in_five(chance, grave, asked):
    fight = duel(LUCKY)
    assert worth_asking(fight.battle, fight["A"], chance, grave=grave) is asked


@pytest.mark.parametrize(("points", "offered"), [(1, True), (2, False)])
def test_an_action_point_is_bought_only_as_the_last_is_spent(points, offered):
    fight = duel(LUCKY)
    fight["A"].points = points
    assert bool(fight.restart_step().offered("use-luck:action-point")) is offered


@pytest.mark.parametrize(("diagram", "asked"), [("A....d", True), ("A.....d", False)])
def test_initiative_is_at_stake_against_a_foe_within_a_walk_and_a_blow(diagram, asked):
    assert (unopened(diagram).roll(2, 4).question.kind == "luck") is asked


def test_a_tie_on_initiative_is_worth_luck_too():
    assert chance(unopened("Ad").roll(3, 3), "use-luck:initiative") == 0.7


def test_a_roll_of_double_zero_swaps_into_itself():
    assert duel(LUCKY).play("attack", 100).ids("use-luck") == ["use-luck:reroll"]


def test_forcing_a_new_attack_roll_tells_the_chance_of_a_miss():
    assert duel(defender=LUCKY).play("attack", 30).find("use-luck:foe-rerolls").hint.startswith("40% ")


@pytest.mark.parametrize(("weapon", "armor", "asked"), [("great axe", 0, True), ("club", 3, False)])
def test_the_last_luck_point_is_offered_only_against_a_perilous_blow(weapon, armor, asked):
    fight = duel(weapon, person("club", luck_points=1, natural_armor=armor)).play("attack", 30)
    assert bool(fight.offered("use-luck:foe-rerolls")) is asked


@pytest.mark.parametrize(("answers", "fumbles"), [(("keep-luck",), 1), (("use-luck:reroll", 88), 0)])
def test_a_fumble_is_remembered_unless_luck_undoes_it(answers, fumbles):
    assert len(duel(LUCKY).play("attack", 100, *answers)["A"].fumbled) == fumbles
