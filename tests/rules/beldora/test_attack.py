"""The attack sequence, armour, injuries, defences and wear."""

import pytest

from game.core.fighter import Status
from game.core.map.terrain import Cover
from game.core.ruleset import Harm
from game.rules.beldora.state import Gait

BOW = {"weapons": ["bow"]}


def test_be_11_an_attack_names_its_part_and_then_its_damage_type(fight):
    game = fight("A a")
    assert game.offered("attack") and game.offered("reckless-attack")
    assert len(game.choose("attack").offered("part")) == 7
    assert [option.verb for option in game.choose("part:left-arm").offered()][:3] == [
        "slash",
        "pierce",
        "crush",
    ]
    game.choose("crush").hit(8)
    assert game["a"].wounds["left-arm"] == 1


def test_be_12_the_roll_adds_the_weapon_and_the_skill(fight):
    game = fight("A a", A={"weapons": ["dagger"], "skills": {"melee": 3}}).aim("a").roll(7)
    assert game.question.prompt == "Aa hits A with 11. Defend?"


def test_be_12_a_charge_adds_two_skills_and_advantage_adds_a_die(fight):
    game = fight("A . . . a", A={"skills": {"melee": 3, "tactics": 2}}).aim("a", verb="charge").roll(2, 6)
    assert "with 11" in game.question.prompt


@pytest.mark.parametrize(("d20", "next_question"), [(10, "action"), (11, "defend")])
def test_be_13_the_defence_wins_a_tie(fight, d20, next_question):
    assert fight("A a").aim("a").roll(d20).question.kind == next_question


@pytest.mark.parametrize(
    ("part", "off_guard", "ac"),
    [("chest", False, 15), ("chest", True, 12), ("left-leg", False, 13), ("head", False, 17)],
)
def test_be_14_ac_is_10_plus_defense_plus_armour(fight, part, off_guard, ac):
    game = fight("A a", a={"armor": "mail", "skills": {"defense": 3}}).set("a", off_guard=off_guard)
    assert f"against armour class (AC) {ac} " in game.aim("a", part).roll(2).log


def test_be_14_a_hidden_attacker_catches_its_target_flat_footed(fight):
    game = fight("A = a", A={**BOW, "hidden": True}, a={"skills": {"defense": 3}}).aim("a").roll(2)
    assert "(AC) 12 (10 +2 partial cover, flat-footed)" in game.log
    assert not game["A"].hidden


@pytest.mark.parametrize(
    ("d12", "part"), [(2, "left-leg"), (3, "right-leg"), (6, "right-arm"), (9, "chest"), (12, "head")]
)
def test_be_15_a_reckless_attack_has_advantage_twice_and_a_random_part(fight, d12, part):
    game = fight("A a").aim("a", verb="reckless-attack").roll(d12, 2, 11).take().roll(6, 1)
    assert game["a"].wounds[part] == game["a"].total_wounds == 2


@pytest.mark.parametrize(
    ("d12", "wounds"), [(2, 0), (3, 1), (5, 1), (6, 2), (8, 2), (9, 3), (11, 3), (12, 4)]
)
def test_be_16_a_hit_rolls_d12_on_its_table(fight, d12, wounds):
    assert fight("A a").aim("a").hit(d12)["a"].wounds["chest"] == wounds


def test_be_16_disadvantage_carries_over_to_the_injury(fight):
    game = fight("A a").set("A", prone=True).aim("a").roll(19, 15).take().roll(12, 3)
    assert game["a"].wounds["chest"] == 1


def test_be_17_armour_takes_the_tables_armour_damage_instead(fight):
    game = fight("A a", a={"armor": "mail"}).aim("a").hit(12)
    assert (game["a"].armor["chest"], game["a"].armor["head"], game["a"].total_wounds) == (3, 7, 0)


def test_be_17_broken_armour_neither_stops_an_injury_nor_adds_to_ac(fight):
    game = fight("A a", a={"armor": "mail"}).set("a", armor={"chest": 0}).aim("a").roll(11).take().roll(6)
    assert game["a"].wounds["chest"] == 2


@pytest.mark.parametrize(("left", "d12", "wounds"), [(3, 11, 2), (4, 12, 2), (1, 1, 0), (2, 7, 1)])
def test_be_18_armour_that_breaks_lowers_the_roll_by_what_it_had_left(fight, left, d12, wounds):
    game = fight("A a", a={"armor": "mail"}).set("a", armor={"chest": left}).aim("a").hit(d12)
    assert (game["a"].armor["chest"], game["a"].wounds["chest"]) == (0, wounds)


def test_be_19_a_flaming_sword_rolls_slash_and_fire_and_the_fire_burns_on(fight):
    game = fight("A a", A={"weapons": ["flaming-longsword"]}).aim("a").hit(3, 11)
    assert (game["a"].wounds["chest"], game["a"].burning) == (1 + 3, "chest")
    assert game.end(2).roll(3)["a"].wounds["chest"] == 5
    assert game.end().choose("douse")["a"].burning is None


@pytest.mark.parametrize(("melee", "d20"), [(0, 20), (5, 15)])
def test_be_20_a_critical_rolls_two_injuries_with_advantage(fight, melee, d20):
    game = fight("A a", A={"skills": {"melee": melee}}).aim("a").roll(d20).take().roll(1, 6, 3, 1)
    assert game["a"].wounds["chest"] == 2 + 1


def test_be_20_nine_above_is_no_critical(fight):
    assert fight("A a").aim("a").roll(19).take().roll(6).question.kind == "action"


def test_be_21_a_natural_1_wears_the_weapon_and_gives_a_free_counterattack(fight):
    game = fight("A a", A={"skills": {"melee": 15}}).aim("a").roll(1, 3)
    game.choose("counterattack").detail().roll(15, 6)
    assert (game["A"].wielded.durability, game["A"].wounds["chest"], game["a"].reactions) == (7, 2, 1)


def test_be_21_a_stumbling_counterattack_is_countered_in_its_turn(fight):
    game = fight("A a").aim("a").roll(1, 1).choose("counterattack").detail().roll(1, 1)
    assert (game.question.kind, game.question.fighter) == ("counterattack", "aa")


def test_be_21_an_unarmed_stumble_injures_the_striking_part_with_disadvantage(fight):
    game = fight("A a", A={"weapons": []}).aim("a").roll(1, 12, 3)
    assert game["A"].wounds["right-arm"] == 1


@pytest.mark.parametrize(
    ("attacker", "reason"),
    [
        ({"rides": "horse"}, "mounted +1"),
        ({"size": "large"}, "larger in the open +1"),
        ({"flies": True}, "flying +1"),
    ],
)
def test_be_22_riding_size_and_flight_give_advantage(fight, attacker, reason):
    assert reason in fight("A a", A=attacker).edge("a")


def test_be_22_high_ground_gives_advantage(fight):
    assert fight("A ^ a").choose("move", cell=(1, 0)).edge("a") == "Advantage 1: high ground +1"


def test_be_22_riding_is_no_help_against_a_rider_nor_size_beside_a_wall(fight):
    assert fight("A a", A={"rides": "horse"}, a={"rides": "horse"}).edge("a") == ""
    assert fight("A a #", A={"size": "large"}).edge("a") == ""


def test_be_23_each_kind_stacks_to_three_before_they_cancel(fight):
    game = fight("A a", A={"size": "large"}).set("A", motion=Gait.SPRINT, dazed=1).set("a", prone=True)
    assert game.edge("a").startswith("Advantage 2:")
    assert game.aim("a").roll(2, 2, 2).question.kind == "action"


@pytest.mark.parametrize(("resisted", "prone"), [(9, True), (10, False)])
def test_be_24_a_manoeuvre_is_a_contest_that_the_defender_wins_on_a_tie(fight, resisted, prone):
    game = fight("A a", A={"skills": {"melee": 2}}, a={"skills": {"reflex": 2}})
    assert game.vantage.forecast(game.find("trip")).headline.probability == pytest.approx(190 / 400)
    assert game.choose("trip").roll(10, resisted)["a"].prone is prone


def test_be_24_a_feint_lasts_for_one_attack(fight):
    game = fight("A a", a={"skills": {"defense": 3}}).choose("feint").roll(10, 1)
    assert "(AC) 10 (10, flat-footed)" in game.aim("a").roll(2).log
    assert not game["a"].off_guard


def test_be_24_the_disarmed_use_their_fists_until_they_pick_the_weapon_up(fight):
    game = fight("A a").choose("disarm").roll(10, 1)
    assert game["a"].wielded.weapon.id == "fist"
    game.end().choose("pick-up")
    assert (game["a"].wielded.weapon.id, game["a"].movement) == ("longsword", 3)


def test_be_25_a_crushing_blow_moves_its_target(fight):
    game = fight("A a .", A={"weapons": ["warhammer"]}).aim("a").hit(11)
    assert (game["a"].cell, game["a"].prone, game["a"].dazed, game["a"].morale) == ((2, 0), True, 1, 7)


def test_be_25_a_shove_into_a_chasm_ends_the_victims_fight(fight):
    game = fight("A a _\n. # #\nb # #").choose("shove", "a").roll(10, 1, 1, 1)
    assert game["a"].status is Status.DOWN


@pytest.mark.parametrize(
    ("gear", "durability"),
    [({}, 10), ({"quality": "poor"}, 8), ({"quality": "fine"}, 12), ({"neglected": True}, 8)],
)
def test_be_33_durability_depends_on_quality_and_upkeep(fight, gear, durability):
    assert fight("A a", A=gear)["A"].wielded.durability == durability


def test_be_33_a_natural_20_on_either_side_of_a_parry_wears_the_other_weapon(fight):
    game = fight("A a").aim("a").roll(20).choose("parry").roll(20, 2, 4)
    assert (game["a"].wielded.durability, game["A"].wielded.durability, game["a"].total_wounds) == (8, 6, 0)


def test_be_33_a_weapon_breaks(fight):
    game = fight("A a", A={"weapons": ["lance", "dagger"]}).aim("a").roll(15).choose("parry").roll(20, 4)
    assert game["A"].wielded.weapon.id == "dagger"
    assert "lance is broken" in game.aftermath("A")


def test_only_a_natural_20_stops_a_natural_20(fight):
    game = fight("A a", a={"skills": {"reflex": 10}}).aim("a").roll(20).choose("dodge").roll(19)
    assert game.question.dice == "1d12"


def test_be_34_each_shot_spends_ammunition(fight):
    game = fight("A . . a", A=BOW)
    game["A"].wielded.ammunition = 1
    assert not game.restart_step().aim("a").roll(2, 2).offered("attack")
    assert "Of 20 shots from the bow, 10 can be used again" in game.aftermath("A")


def test_be_35_armour_has_quality_and_coverage_and_crushing_wears_it_fastest(fight):
    game = fight("A a", A={"weapons": ["warhammer"]}, a={"armor": "mail", "quality": "fine"})
    assert (game["a"].armor["chest"], game["a"].armor["left-leg"]) == (9, 0)
    assert game.aim("a").hit(11)["a"].armor["chest"] == 2
    assert "Repairs take 2 days (points lost: armour 7)" in game.aftermath("a")


def test_be_36_a_shield_adds_nothing_to_ac_but_blocks_by_reaction_and_wears_out(fight):
    game = (
        fight("A a", a={"shield": "shield"}).set("a", shield=3).aim("a").roll(11).choose("block").roll(8, 9)
    )
    assert (game["a"].shield, game["a"].total_wounds, game["a"].reactions) == (0, 0, 0)
    assert not game.aim("a").roll(11).offered("block")


@pytest.mark.parametrize(
    ("attacker", "target", "dice", "total", "wounds"),
    [("medium", "huge", [9], 11, 1), ("medium", "tiny", [13], 11, 3), ("huge", "tiny", [15], 11, 3)],
)
def test_be_37_the_size_gap_is_added_to_hit_and_taken_from_the_injury(
    fight, attacker, target, dice, total, wounds
):
    game = fight("A a #", A={"size": attacker}, a={"size": target}).aim("a").roll(*dice)
    assert f"with {total}." in game.question.prompt
    assert game.take().roll(7)["a"].wounds["chest"] == wounds


@pytest.mark.parametrize(
    ("diagram", "ac", "edge"), [("A . = a", 12, "Even"), ("A . % a", 15, "Disadvantage 1")]
)
def test_be_41_cover_adds_to_ac_and_disadvantage(fight, diagram, ac, edge):
    game = fight(diagram, A=BOW)
    assert game.edge("a").startswith(edge)
    assert f"Armour class {ac}," in game.choose("attack").find("part:chest").hint


def test_be_41_total_cover_stops_attacks_until_it_is_destroyed(fight):
    game = fight("A | a", A=BOW)
    assert not game.offered("attack")
    assert game.vantage.shelter("aa", (2, 0)).label == "Total cover"
    assert game.choose("smash").roll(8).offered("attack")


def test_a_limb_takes_no_wounds_past_its_limit(fight):
    game = fight("A a").set("a", wounds={"left-leg": 4}).aim("a", "left-leg").hit(12)
    assert (game["a"].wounds["left-leg"], game["a"].speed, game["a"].fighting) == (5, 1, True)


def test_hurt_limbs_hamper_and_a_ruined_arm_cannot_share_a_two_handed_weapon(fight):
    game = fight("A a", A={"weapons": ["greataxe"]}).set("A", wounds={"right-arm": 3, "left-leg": 3})
    assert (game.edge("a"), game["A"].speed) == ("Disadvantage 1: hurt arm −1", 3)
    assert game.set("A", wounds={"left-arm": 5})["A"].wielded.weapon.id == "fist"


@pytest.mark.parametrize(
    ("part", "before"),
    [
        ("head", {"head": 5}),
        ("abdomen", {"abdomen": 7}),
        ("left-arm", {"left-arm": 4, "right-arm": 5}),
        ("left-leg", {"chest": 7, "abdomen": 7, "head": 3}),
    ],
)
def test_a_ruined_vital_both_arms_or_18_wounds_bring_a_fighter_down(fight, part, before):
    assert fight("A a").set("a", wounds=before).aim("a", part).hit(3)["a"].status is Status.DOWN


def test_fire_underfoot_rolls_an_injury_on_a_random_part(fight):
    game = fight("A ! . . a").choose("move", cell=(1, 0)).roll(1, 5)
    assert game["A"].wounds["left-leg"] == 1


def test_a_flier_does_not_fall(fight):
    game = fight("A . a", A={"flies": True})
    assert not list(game.rules.play.harm(game.battle, game["A"], Harm("fall", 3)))


def test_be_23_disadvantage_stacks_to_three_before_it_cancels(fight):
    game = fight("A a").set("A", dazed=1, vigor=1).set("a", motion=Gait.SPRINT)
    assert game.edge("a").startswith("Disadvantage 3:")
    assert game.edge("a", "reckless-attack").startswith("Disadvantage 2:")


def test_be_20_a_natural_20_hits_whatever_the_ac(fight):
    game = fight("A a", a={"skills": {"defense": 15}}).aim("a").roll(20).take().roll(3, 3, 3, 3)
    assert game["a"].wounds["chest"] == 2


@pytest.mark.parametrize(("d12", "left", "wounds"), [(6, 1, 0), (9, 0, 2)])
def test_be_18_armour_breaks_when_the_damage_equals_its_points(fight, d12, left, wounds):
    game = fight("A a", a={"armor": "mail"}).set("a", armor={"chest": 3}).aim("a").hit(d12)
    assert (game["a"].armor["chest"], game["a"].wounds["chest"]) == (left, wounds)


def test_an_injury_roll_is_read_between_1_and_12(fight):
    game = fight("A a", A={"weapons": ["greataxe"]}, a={"armor": "mail"}).set("a", armor={"chest": 4})
    assert game.aim("a").hit(12)["a"].wounds["chest"] == 2  # 14 is 12, and 12 − 4 is a gash


@pytest.mark.parametrize(("part", "wounds"), [("head", 4), ("abdomen", 4), ("left-leg", 3)])
def test_a_severe_stab_deals_one_more_to_the_head_or_torso(fight, part, wounds):
    assert fight("A a").aim("a", part, "pierce").hit(9)["a"].wounds[part] == wounds


def test_aiming_at_the_head_adds_2_to_ac_but_chance_does_not(fight):
    assert fight("A a").aim("a", "head").roll(12).question.kind == "action"
    assert fight("A a").aim("a", verb="reckless-attack").roll(12, 11, 11).question.kind == "defend"


@pytest.mark.parametrize(("target", "column"), [({}, 2), ({"rides": "horse"}, 1), ({"size": "large"}, 1)])
def test_a_heavy_blow_pushes_nobody_who_is_mounted_or_larger(fight, target, column):
    game = fight("A a . .", A={"weapons": ["warhammer"]}, a=target).aim("a").hit(7)
    assert (game["a"].wounds["chest"], game["a"].cell) == (2, (column, 0))


def test_a_daze_lasts_until_the_victims_next_turn_ends(fight):
    game = fight("A a", A={"weapons": ["warhammer"]}).aim("a").hit(8).end()
    assert game["a"].dazed and not game.end()["a"].dazed
    game = fight("A a", a={"weapons": ["warhammer"]}).aim("a").roll(1, 1).choose("counterattack")
    assert game.detail().roll(15, 8).end(2)["A"].dazed and not game.end()["A"].dazed


@pytest.mark.parametrize("state", [{"dazed": 1}, {"surprised": True}, {"morale": 0}])
def test_be_21_the_dazed_the_surprised_and_the_broken_do_not_counterattack(fight, state):
    assert fight("A a").set("a", **state).aim("a").roll(1, 1).question.kind == "action"


def test_be_22_advantage_needs_a_smaller_target_and_size_needs_more_than_medium(fight):
    assert fight("A a", A={"rides": "horse"}, a={"size": "large"}).edge("a") == ""
    assert fight("A a", A={"size": "large"}, a={"size": "large"}).edge("a") == ""
    assert fight("A a", a={"size": "small"}).edge("a") == ""
    assert "larger" not in fight("A . = a", A={**BOW, "size": "large"}).edge("a")


def test_the_prone_are_easier_to_strike_but_not_to_shoot(fight):
    assert fight("A a").set("a", prone=True).edge("a") == "Advantage 1: target prone +1"
    assert fight("A . a", A=BOW).set("a", prone=True).edge("a") == "Advantage 1: standing still +1"


def test_a_shot_from_inside_a_threat_range_has_disadvantage(fight):
    game = fight("A b . a", A=BOW)
    assert game.edge("a") == "Even: standing still +1, foe upon you −1"


def test_rage_adds_nothing_to_a_shot_and_its_exert_buys_none(fight):
    game = fight("A . a", A=BOW).set("A", wounds={"chest": 1}).choose("rage")
    assert game.aim("a").roll(15, 15).take().roll(5, 5)["a"].wounds["chest"] == 1
    assert not game.set("A", has_exert=False).offered("attack")


@pytest.mark.parametrize(("wounds", "edge", "speed"), [(2, "", 6), (3, "Disadvantage 1: hurt arm −1", 3)])
def test_a_limb_works_badly_from_three_wounds(fight, wounds, edge, speed):
    game = fight("A a").set("A", wounds={"right-arm": wounds, "left-leg": wounds})
    assert (game.edge("a"), game["A"].speed) == (edge, speed)


@pytest.mark.parametrize(
    ("part", "before"),
    [
        ("head", {"head": 4}),
        ("left-arm", {"left-arm": 4}),
        ("left-leg", {"chest": 7, "abdomen": 7, "head": 2}),
    ],
)
def test_one_wound_short_of_a_limit_or_one_ruined_arm_leaves_a_fighter_standing(fight, part, before):
    assert fight("A a").set("a", wounds=before).aim("a", part).hit(3)["a"].fighting


@pytest.mark.parametrize(
    ("levels", "d12", "wounds", "status"),
    [
        (1, 7, 1, "fighting"),
        (1, 8, 2, "fighting"),
        (2, 5, 1, "fighting"),
        (2, 6, 2, "fighting"),
        (3, 1, 1, "down"),
    ],
)
def test_a_fall_is_a_crush_at_minus_2_and_2_more_a_level_and_three_levels_fell(
    fight, levels, d12, wounds, status
):
    game = fight("A . a")
    fall = game.rules.play.harm(game.battle, game["A"], Harm("fall", levels))
    next(fall), fall.send(9)
    with pytest.raises(StopIteration):
        fall.send(d12)
    assert (game["A"].wounds["chest"], game["A"].status, game["A"].prone) == (wounds, status, levels < 3)


@pytest.mark.parametrize(("resister", "prone"), [(10, True), (11, False)])
def test_be_24_size_tells_in_a_trip(fight, resister, prone):
    assert fight("A a", A={"size": "large"}).choose("trip").roll(10, resister)["a"].prone is prone


def test_be_24_size_does_not_tell_in_a_disarm_and_a_rider_resists_a_trip_with_riding(fight):
    assert fight("A a", A={"size": "large"}).choose("disarm").roll(10, 10)["a"].wielded.weapon.made
    rider = {"rides": "horse", "skills": {"riding": 3}}
    assert not fight("A a .", a=rider).choose("trip").roll(10, 7)["a"].prone
    assert not fight("A a .", a=rider).choose("disarm").roll(10, 7)["a"].wielded.weapon.made


def test_be_24_a_manoeuvre_is_offered_only_where_it_could_do_something(fight):
    def manoeuvres(game):
        return {verb for verb in ("shove", "trip", "disarm", "feint") if game.offered(verb)}

    wary = {"skills": {"defense": 1}}
    assert manoeuvres(fight("A a .", a=wary)) == {"shove", "trip", "disarm", "feint"}
    assert manoeuvres(fight("A . a .", a=wary)) == set()
    assert manoeuvres(fight("A . a .", A={"weapons": ["spear"]})) == {"trip", "disarm"}
    assert manoeuvres(fight("A a .", a={"rides": "horse"})) == {"trip", "disarm"}
    assert manoeuvres(fight("A a", a={**wary, "weapons": []}).set("a", prone=True, off_guard=True)) == set()


@pytest.mark.parametrize(("column", "movement", "offered"), [(1, 3, True), (2, 3, False), (1, 2, False)])
def test_a_weapon_is_picked_up_from_the_next_tile_for_half_movement(fight, column, movement, offered):
    game = fight("A . . . a")
    game["A"].wielded.dropped_at = column, 0
    assert bool(game.set("A", movement=movement).offered("pick-up")) is offered


def test_smashing_rolls_1d8_and_the_best_injury_modifier_and_size(fight):
    game = fight("A | a", A={"weapons": ["greataxe"], "size": "large"})
    toughness = game.battle.board[1, 0].toughness
    assert str(game.rules.play.object_damage(game["A"])) == "1d8+3"
    game = fight("A | a").choose("smash").roll(toughness - 1)
    assert not game.battle.breaches and game.choose("smash").roll(toughness).battle.breaches == [(1, 0)]
    assert not fight("A # a").offered("smash")


def test_a_ruined_leg_does_not_fell_a_creature_without_arms(fight):
    assert not fight("A a", a={"body": "quadruped"}).set("a", wounds={"left-foreleg": 5})["a"].felled


def test_a_fire_stays_on_the_part_where_it_began(fight):
    game = fight("A a", A={"weapons": ["flaming-longsword"]}).set("a", burning="head").aim("a").hit(1, 11)
    assert game["a"].burning == "head"


def test_be_21_a_natural_1_misses_whatever_the_total(fight):
    game = fight("A a", A={"skills": {"melee": 15}}).aim("a").roll(1, 1).choose("decline")
    assert (game.question.kind, game["a"].total_wounds) == ("action", 0)


def test_be_41_undergrowth_is_cover_from_two_tiles_and_a_crouch_in_the_open_is_none(fight):
    game = fight('A " " . a')
    assert [game.vantage.shelter("aa", (x, 0)).cover for x in (1, 2, 3)] == [
        Cover.NONE,
        Cover.LOW,
        Cover.NONE,
    ]
    assert game.set("a", crouched=True).vantage.shelter("aa", (4, 0)).cover is Cover.NONE


def test_an_attack_takes_its_weapon_in_hand_but_a_punch_does_not_sheathe_one(fight):
    armed = {"weapons": ["longsword", "dagger"]}
    assert fight("A a", A=armed).aim("a", damage="pierce:dagger-1").roll(2)["A"].wielded.weapon.id == "dagger"
    assert fight("A a", A=armed).aim("a", damage="crush:fist-2").roll(2)["A"].wielded.weapon.id == "longsword"
