import pytest

from game.core.dice import Formula
from game.files.errors import BadFile
from tests.rules.mythwatch.positions import BODY, Fight, person, warrior


@pytest.mark.parametrize(("faces", "left"), [((4, 3, 2, 1), 10), ((4, 6, 3, 1), 8), ((4, 5, 6, 1), 8)])
def test_mw8_fours_and_up_are_hits_and_meeting_defence_costs_resolve(faces, left):
    assert Fight("Aa").choose("attack").roll(*faces)["a"].resolve == left


def test_mw8_armour_raises_the_threshold():
    fight = Fight("Aa", a=warrior(armour="leather"))
    assert fight.attack("a", hits=2, of=4)["a"].resolve == 10
    assert fight.attack("a", hits=3, of=3)["a"].resolve == 8


def test_two_hits_to_spare_add_a_point_of_damage():
    assert Fight("Aa").attack("a", hits=4, of=4)["a"].resolve == 7


def test_each_earlier_attack_this_turn_costs_a_die():
    fight = Fight("Aa").attack("a", 0, of=4).attack("a", 0, of=3).attack("a", 0, of=2)
    assert fight.choose("end-turn").attack("a", 0, of=4).acting("A")


def test_a_pool_is_never_smaller_than_one_die():
    assert Fight("Aa", A=person(body=1)).given("A", dazzled=True).attack("a", 1, of=1)["a"].resolve == 10


def test_the_log_shows_every_die_and_modifier():
    fight = Fight("AaB", a=warrior(armour="leather", shield=True)).choose("attack").roll(6, 5, 4, 4, 1)
    assert (
        "6 5 4 4 1: 4 hits · 5 dice (Body 4, +1 flanking) against Defence 4 (leather 3, +1 shield)"
        in fight.log
    )


@pytest.mark.parametrize(("diagram", "dice"), [("AaB\n...", 5), ("Aa.\n..B", 4), ("A..\n.a.\n..B", 5)])
def test_only_an_ally_straight_across_the_target_adds_a_die(diagram, dice):
    assert Fight(diagram).attack("a", 2, of=dice)["a"].resolve == 8


def test_a_broken_ally_does_not_flank():
    assert Fight("AaB").given("B", resolve=0).attack("a", 2, of=4)["a"].resolve == 8


def test_higher_ground_adds_a_die_and_a_cliff_is_out_of_reach():
    assert Fight("^aA").given("A", cell=(0, 0)).attack("a", 2, of=5)["a"].resolve == 8
    assert Fight("*aA").given("A", cell=(0, 0)).targets() == []


@pytest.mark.parametrize(("between", "defence"), [("..", 2), (".=", 3), (".%", 3), ("=.", 2)])
def test_cover_next_to_the_target_adds_one_defence_against_missiles(between, defence):
    fight = Fight(f"A.{between}a", A=person(weapons=["sling"]))
    assert f"against Defence {defence} " in fight.odds("attack").headline.note


def test_a_wall_blocks_a_shot():
    assert Fight("A.#.a", A=person(weapons=["sling"])).targets() == []


def test_shooting_with_an_enemy_adjacent_costs_a_die():
    assert Fight("bA..a", A=person(weapons=["sling"])).attack("a", 2, of=3)["a"].resolve == 8


def test_mw24_cleave_gives_one_free_attack_a_turn():
    frail = person(resolve=2)
    fight = Fight("aAb\n.cd", A=warrior("cleave"), a=frail, b=frail, c=frail)
    fight.attack("a", 2, of=4).roll(BODY).choose("cleave", "b").throw(2, of=4).roll(BODY)
    assert fight.points("A") == 2
    fight.attack("c", 2, of=3).roll(BODY)
    assert fight.acting("A") and fight["d"].resolve == 10


def test_mw24_a_bulwark_shares_its_shield_with_adjacent_allies():
    bulwark = warrior("bulwark", shield=True)
    assert Fight("Aab", b=bulwark).attack("a", 2, of=4)["a"].resolve == 10
    assert Fight("Aa.b", b=bulwark).attack("a", 2, of=4)["a"].resolve == 8


def test_a_hidden_bulwark_shields_nobody():
    fight = Fight("Aab", b=warrior("bulwark", shield=True))
    fight["b"].hidden = True
    assert fight.attack("a", 2, of=4)["a"].resolve == 8


def test_mw24_an_expert_talent_needs_trained_warrior():
    with pytest.raises(BadFile, match='"cleave" needs "trained-warrior"'):
        Fight("Aa", A=person(talents=["cleave"]))


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"),
    [("dagger", 3, 1), ("club", 5, 2), ("sling", 2, 2), ("sword", 5, 3), ("spear", 5, 3), ("greataxe", 5, 4)],
)
def test_mw25_each_weapon_has_its_stat_and_damage(weapon, dice, damage):
    fight = Fight("Aa", A=warrior(weapons=[weapon], body=5, agility=3))
    assert fight.attack("a", 2, of=dice)["a"].resolve == 10 - damage


def test_mw25_the_untrained_lose_a_die_and_the_characteristic_of_a_martial_weapon():
    assert Fight("A.a", A=warrior(weapons=["spear"])).targets() == ["a"]
    assert Fight("A.a", A=person(weapons=["spear"])).targets() == []
    assert Fight("Aa", A=person(weapons=["spear"])).attack("a", 2, of=3)["a"].resolve == 7


def test_mw25_reach_passes_a_friend_but_not_a_foe():
    assert Fight("ABa", A=warrior(weapons=["spear"])).targets() == ["a"]
    assert Fight("Aba", A=warrior(weapons=["spear"])).targets() == ["b"]


def test_mw25_quick_puts_off_the_repeat_penalty_by_one_attack():
    fight = Fight("Aa", A=person(weapons=["dagger"]))
    assert fight.attack("a", 2, of=4).attack("a", 2, of=4).attack("a", 2, of=3)["a"].resolve == 7


def test_mw25_blunt_ignores_protection():
    assert Fight("Aa", a=warrior(armour="mail")).attack("a", 2, of=4)["a"].resolve == 8


def test_mw25_heavy_allows_two_attacks_a_turn():
    fight = Fight("Aa", A=warrior(weapons=["greataxe"])).attack("a", 0, of=4).attack("a", 0, of=3)
    assert fight.points("A") == 1 and fight.targets() == []
    assert "Heavy" in fight.vantage.why_not("aa", "attack")


@pytest.mark.parametrize(
    ("archer", "nearest", "farthest"),
    [
        (person(weapons=["sling"]), 1, 6),
        (warrior(weapons=["longbow"]), 2, 12),
        (person(weapons=["longbow"]), 2, 6),
    ],
)
def test_mw25_missile_weapons_have_their_ranges(archer, nearest, farthest):
    in_range = [gap for gap in range(1, 15) if Fight(f"A{'.' * (gap - 1)}a", A=archer).targets()]
    assert in_range == list(range(nearest, farthest + 1))


def test_the_weapon_is_a_detail_and_the_better_one_is_suggested():
    fight = Fight("Aa", A=warrior(weapons=["dagger", "sword"])).choose("attack")
    assert (fight.question.role, fight.vantage.suggest().id) == ("detail", "weapon:sword")
    assert fight.choose("weapon:dagger").throw(2, of=4)["a"].resolve == 9


@pytest.mark.parametrize(("weapon", "left"), [("sword", 8), ("dagger", 9)])
def test_mw26_protection_lowers_damage_but_never_below_one(weapon, left):
    fight = Fight("Aa", A=warrior(weapons=[weapon]), a=warrior(armour="mail"))
    assert fight.attack("a", 2, of=4)["a"].resolve == left


def test_mw26_a_shield_counts_against_the_first_attack_of_a_turn_only():
    fight = Fight("Aa", a=warrior(shield=True))
    assert fight.attack("a", 2, of=4)["a"].resolve == 10
    assert fight.attack("a", 2, of=3)["a"].resolve == 8


def test_mw26_without_training_plate_and_shield_count_as_clothing():
    fight = Fight("Aa", A=warrior(weapons=["sword"]), a=person(armour="plate", shield=True))
    assert fight.attack("a", 2, of=4)["a"].resolve == 7


def test_mw26_plate_costs_a_die_on_agility():
    assert Fight("Aa", A=warrior(armour="plate")).choose("trip").throw(2, of=3)["a"].prone


def test_mw26_a_shield_needs_a_free_hand():
    with pytest.raises(BadFile, match="takes both hands"):
        Fight("Aa", A=warrior(weapons=["spear"], shield=True))


def test_mw27_a_guide_can_add_weapons_and_armour():
    content = {
        "weapons": {"whip": {"stat": "agility", "damage": 5, "characteristic": "reach"}},
        "armour": {"bark": {"defence": 1, "protection": 2, "simple": True}},
    }
    fight = Fight("A.a", scenario={"content": content}, A=person(weapons=["whip"]), a=person(armour="bark"))
    assert fight.attack("a", 1, of=4)["a"].resolve == 7


def test_a_sword_hacks_at_objects_for_a_d8_and_the_broken_for_nothing():
    fight = Fight("Aa", A=warrior(weapons=["sword"]))
    assert fight.rules.play.object_damage(fight["A"]) == Formula.parse("1d8")
    assert fight.given("A", resolve=0).rules.play.object_damage(fight["A"]).maximum == 0


def test_one_hit_to_spare_is_no_strong_hit():
    assert Fight("Aa").attack("a", hits=3, of=4)["a"].resolve == 8


def test_an_attack_from_hiding_has_a_die_more_and_reveals():
    fight = Fight("A=.a", A=person(weapons=["sling"]) | {"hidden": True})
    assert not fight.attack("a", 2, of=5)["A"].hidden


def test_only_an_unbroken_enemy_next_to_a_shooter_costs_a_die():
    slinger = person(weapons=["sling"])
    assert (
        Fight("aA..B", first="a", a=slinger)
        .given("A", resolve=0, defiant=True)
        .attack("B", 2, of=4)["B"]
        .resolve
        == 8
    )
    assert Fight("A.aB", A=slinger).attack("a", 2, of=4)["a"].resolve == 8, "nor does a shot flank"


def test_undergrowth_is_cover_against_missiles_alone():
    assert (
        Fight('A."a', A=person(weapons=["sling"])).given("a", cell=(2, 0)).attack("a", 2, of=4)["a"].resolve
        == 10
    )
    assert Fight('A"a').given("a", cell=(1, 0)).attack("a", 2, of=4)["a"].resolve == 8


def test_a_spear_reaches_two_squares_and_two_levels():
    spearman = warrior(weapons=["spear"])
    assert Fight("A..a", A=spearman).targets() == []
    assert Fight("*aA", A=spearman).given("A", cell=(0, 0)).targets() == ["a"]
    assert Fight("A_a", A=spearman).given("a", cell=(1, 0)).targets() == []


@pytest.mark.parametrize(
    ("attacker", "resolve"),
    [(warrior(), 2), (warrior("cleave"), 3), (warrior("cleave", weapons=["sling"], agility=5), 2)],
)
def test_mw24_there_is_no_cleave_without_the_talent_a_foe_at_zero_and_a_melee_weapon(attacker, resolve):
    fight = Fight("aAb", A=attacker, a=person(resolve=resolve)).attack("a", 2, of=4)
    if fight["a"].broken:
        fight.roll(BODY)
    assert fight.acting("A")


def test_mw24_no_shield_counts_against_a_free_attack():
    fight = Fight("aA....", a=person(talents=["sentinel"]), A=warrior(shield=True)).choose(
        "move", cell=(2, 0)
    )
    assert fight.choose("sentinel").throw(2, of=4)["A"].resolve == 8


@pytest.mark.parametrize(
    ("ally", "resolve"),
    [(warrior(shield=True), 10), (warrior("bulwark"), 10), (warrior("bulwark", shield=True), 0)],
)
def test_mw24_sharing_a_shield_takes_the_talent_a_shield_and_an_unbroken_bearer(ally, resolve):
    fight = Fight("aAB", first="a", B=ally).given("B", resolve=resolve)
    assert fight.attack("A", 2, of=4)["A"].resolve == 8


@pytest.mark.parametrize(
    ("target", "loss"), [(person(armour="hide"), 3), (warrior(armour="hide"), 2), ("wolf", 2), ("ogre", 2)]
)
def test_mw26_hide_protects_only_the_trained_and_the_beast_that_grew_it(target, loss):
    fight = Fight("Aa.\n...", A=warrior(weapons=["sword"]), a=target).attack("a", 2, of=4)
    assert fight["a"].profile.resolve - fight["a"].resolve == loss


def test_plate_hampers_agility_alone():
    assert Fight("Aa", A=warrior(armour="plate")).attack("a", 2, of=4)["a"].resolve == 8


def test_the_odds_of_a_foe_who_is_not_acting_are_those_of_a_first_attack():
    fight = Fight("Aa").attack("a", 0, of=4)
    odds = fight.rules.odds.matchup(fight.battle, fight["a"], fight["A"])
    assert odds.chance("hit") == pytest.approx(11 / 16)


@pytest.mark.parametrize(("shield", "hits", "shown"), [(True, 2, True), (True, 1, False), (False, 1, False)])
def test_a_parry_is_shown_only_when_the_shield_made_the_difference(shield, hits, shown):
    fight = Fight("Aa", a=warrior(shield=shield)).attack("a", hits, of=4)
    assert any(event.kind == "parry" for step in fight.timeline.steps for event in step.events) is shown
