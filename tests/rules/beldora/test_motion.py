"""Motion, the movement actions, threat ranges and mounts."""

import pytest

from game.core.display.overlays import Hold
from game.core.fighter import Status
from game.files.scenario.reader import load_scenario
from game.rules.beldora.state import Gait

BOW = {"weapons": ["bow"]}
RIDER = {"rides": "warhorse", "skills": {"riding": 1}}


def running(fight, diagram, cell=(2, 0), **fighters):
    """A has walked there and stayed in motion, and it is the other side's turn."""
    game = fight(diagram, **fighters).choose("move", cell=cell).set("A", actions=0)
    return game.choose("stay-in-motion")


def test_be_26_whoever_stays_in_motion_must_start_the_next_turn_by_moving_two_tiles(fight):
    game = running(fight, "A . . . . a").end()
    assert [option.cell for option in game.offered("move")] == [(0, 0), (4, 0)]
    assert not game.offered("end-turn")


def test_be_26_a_reaction_in_motion_includes_a_step(fight):
    game = running(fight, "A . . a").aim("A").roll(15, 15).choose("parry").roll(19)
    assert game["A"].cell == (1, 0)


def test_be_26_with_nowhere_to_go_a_fighter_in_motion_falls(fight):
    game = running(fight, "A . . a")
    game["a"].cell, game["A"].cell = (1, 0), (0, 0)
    assert game.restart_step().end()["A"].prone


def test_be_26_a_flier_is_always_in_motion(fight):
    game = fight("A = . . a", A={"flies": True})
    assert not game.offered("end-turn")
    assert game.choose("move", cell=(3, 0)).end().edge("A") == "Disadvantage 1: target walking −1"


def test_be_27_motion_helps_in_melee_against_the_still_and_hinders_attackers(fight):
    game = fight("A . . a").choose("move", cell=(2, 0))
    assert game.edge("a") == "Advantage 1: walking +1"
    assert game.set("a", motion=Gait.WALK).edge("a") == "Disadvantage 1: target walking −1"


def test_be_27_a_fighter_who_stops_is_no_harder_to_hit(fight):
    assert fight("A . . a").choose("move", cell=(2, 0)).end().edge("A") == ""


def test_be_28_shots_have_advantage_when_still_and_disadvantage_when_moving(fight):
    game = fight("A . . . . a", A=BOW)
    assert game.edge("a") == "Advantage 1: standing still +1"
    assert game.choose("move", cell=(2, 0)).edge("a") == "Disadvantage 1: walking −1"


def test_be_28_an_archer_who_walks_and_then_crouches_shoots_on_the_move(fight):
    game = fight("A......a\n.....=..", A=BOW).choose("move", cell=(5, 0)).choose("crouch").roll(10)
    assert game.edge("a") == "Disadvantage 1: walking −1"
    assert game.end(2).edge("a") == "Advantage 1: standing still +1"


def test_be_28_an_archer_who_walks_and_then_withdraws_shoots_on_the_move(fight):
    game = fight("A.....a", A=BOW).choose("move", cell=(5, 0)).choose("withdraw")
    assert game["A"].cell == (4, 0)
    assert game.edge("a") == "Disadvantage 1: walking −1"


def test_be_28_nor_does_a_tumble_or_dismounting_undo_a_move(fight):
    game = fight("A....a", A=BOW).choose("move", cell=(4, 0)).choose("tumble").roll(12)
    assert game.choose("tumble", cell=(2, 0)).edge("a") == "Disadvantage 1: walking −1"
    game = fight("A........a", A=BOW | RIDER).choose("move", cell=(4, 0)).choose("dismount")
    assert game.edge("a") == "Disadvantage 1: walking −1"


def test_be_29_a_dash_is_two_levels_and_may_be_paid_with_a_reaction(fight):
    game = fight("A . . . . . . . a").choose("dash").choose("dash", cell=(7, 0)).choose("pay:reaction")
    assert (game.edge("a"), game["A"].reactions, game["A"].actions) == ("Advantage 2: dashing +2", 0, 1)


def test_be_29_a_sprint_is_three_levels_in_defence_too(fight):
    game = fight("A" + "." * 18 + "a").choose("sprint").choose("sprint", cell=(18, 0))
    game.choose("pay:action").choose("pay:reaction").choose("stay-in-motion")
    assert game.edge("A") == "Disadvantage 3: target sprinting −3"


def test_be_29_a_fighter_already_moving_declares_a_dash_as_its_movement(fight):
    game = running(fight, "A" + "." * 16 + "a").end().choose("dash").choose("dash", cell=(14, 0))
    assert (game["A"].motion, game["A"].actions, game["A"].has_exert) == (Gait.DASH, 1, True)


def test_a_dash_goes_as_far_as_its_hint_says(fight):
    game = fight("A" + "." * 24 + "a")
    hint = game.find("dash").hint
    farthest = max(option.cell[0] for option in game.choose("dash").offered("dash"))
    assert f"Up to {farthest} tiles" in hint


def test_be_29_a_held_action_can_dash_away_in_the_foes_turn(fight):
    game = fight(". . . . A . . a").end().choose("move", cell=(5, 0))
    game.choose("dash-away").choose("dash-away", cell=(0, 0))
    assert (game["A"].cell, game["A"].motion) == ((0, 0), Gait.DASH)


def test_be_30_a_dodge_steps_a_tile_but_is_not_motion(fight):
    game = fight("A a .").aim("a").roll(15).choose("dodge").roll(15).choose("step")
    assert (game["a"].cell, game["a"].motion) == ((2, 0), Gait.STILL)


def test_a_withdrawal_is_half_speed_plus_tactics_and_neither_provokes_nor_is_motion(fight):
    game = fight(". . . . . A a", A={"skills": {"tactics": 1}}).choose("withdraw")
    assert min(option.cell for option in game.offered()) == (1, 0)
    game.choose("withdraw", cell=(1, 0))
    assert (game.question.kind, game["A"].motion, game["A"].actions) == ("action", Gait.STILL, 0)


def test_be_31_endurance_lengthens_a_dash(fight):
    game = fight("A" + "." * 16 + "a", A={"skills": {"endurance": 2}}).choose("dash")
    assert max(option.cell for option in game.offered()) == (14, 0)


def test_be_31_a_tumble_gets_clear_or_ends_prone(fight):
    game = fight(". . A a").choose("tumble").roll(12).choose("tumble", cell=(0, 0))
    assert (game["A"].cell, game["A"].actions) == ((0, 0), 1)
    assert fight(". . A a").choose("tumble").roll(11)["A"].prone


@pytest.mark.parametrize(("ground", "skill"), [("$", "swimming"), ("/", "climbing")])
@pytest.mark.parametrize(("d20", "column"), [(7, 0), (8, 3)])
def test_be_31_swimming_and_climbing_take_one_check_a_move(fight, ground, skill, d20, column):
    game = (
        fight(f"A {ground} {ground} . . . a", A={"skills": {skill: 2}}).choose("move", cell=(3, 0)).roll(d20)
    )
    assert (game["A"].cell, game.question.kind) == ((column, 0), "action")


def test_be_31_the_prone_crawl_one_tile_or_stand_for_half_their_movement(fight):
    game = fight("A . . . a").set("A", prone=True)
    assert [option.cell for option in game.offered("move")] == [(1, 0)]
    assert game.choose("stand")["A"].movement == 3


def test_be_31_a_crouch_makes_partial_cover_near_total(fight):
    game = fight("A = . . a").choose("crouch").roll(10)
    assert game.vantage.shelter("a", (0, 0)).label == "Near total cover: +5 AC, disadvantage 2"


def test_be_31_mounting_takes_a_riding_check(fight):
    game = fight("A . . . . a", A=RIDER).choose("dismount").end(2).act("A")
    assert game["A"].carried_by is None
    assert game.choose("mount").roll(9)["A"].carried_by == "aa.mount"


def test_be_31_a_charge_needs_a_run_of_three_tiles(fight):
    assert not fight("A . . a").offered("charge")
    assert fight("A . . . a").choose("charge")["A"].cell == (3, 0)


@pytest.mark.parametrize(
    ("profile", "tiles"),
    [
        ({"size": "tiny"}, 2),
        ({"size": "small"}, 4),
        ({}, 6),
        ({"size": "large"}, 10),
        ({"size": "huge"}, 15),
        ({"armor": "plate"}, 5),
    ],
)
def test_be_32_size_sets_speed(fight, profile, tiles):
    assert len(fight("A" + "." * 20 + "a", A=profile).offered("move")) == tiles


@pytest.mark.parametrize(
    ("profile", "tiles"),
    [({}, 1), ({"size": "small"}, 1), ({"weapons": ["spear"]}, 2), ({"size": "large"}, 2)],
)
def test_be_38_polearms_and_large_creatures_threaten_farther(fight, profile, tiles):
    game = fight("A . a . .", A=profile)
    assert len(game.vantage.reach("aa")[0].cells) == tiles
    assert bool(game.offered("attack")) is (tiles == 2)
    assert [link.hold for link in game.vantage.links()] == [Hold.KEEPS_OFF] * (tiles == 2)


def test_be_38_leaving_a_threat_range_provokes_but_moving_inside_it_does_not(fight):
    game = fight(". A . a", a={"weapons": ["spear"]}).choose("move", cell=(2, 0))
    assert game.question.kind == "action"
    game.choose("move", cell=(0, 0))
    assert (game.question.kind, game["A"].cell) == ("opportunity-attack", (1, 0))


def test_be_39_a_bow_threatens_only_the_foe_it_is_aimed_at(fight):
    game = fight("A . . . . a\n. . . . . b", A=BOW).choose("aim", "a").end()
    assert [(omen.actor, omen.target) for omen in game.vantage.omens()] == [("aa", "a")]
    game.act("b").choose("move", cell=(4, 1)).choose("switch", "a").choose("move", cell=(4, 0))
    assert game.find("opportunity-attack").target == "a"


def test_a_charge_warns_of_the_threat_ranges_that_it_runs_through(fight):
    game = fight("A . . . . . a\n# # b # # # #")
    assert game.find("charge", "a").hint.endswith("B may attack you on the way.")


def test_be_40_the_open_plain_is_hexes_and_the_keep_is_squares():
    assert load_scenario("ride-them-down").board.grid.kind == "hex"
    assert load_scenario("the-iron-castellan").board.grid.kind == "square"


def test_be_42_a_mount_moves_for_its_rider_and_pays_for_its_own_dash(fight):
    game = fight("A" + "." * 22 + "a", A=RIDER)
    assert len(game.offered("move")) == 10
    game.choose("dash").choose("dash", cell=(20, 0)).choose("pay:exert")
    horse = game.battle.fighters["aa.mount"]
    assert (horse.cell, horse.has_exert, game["A"].has_exert) == ((20, 0), False, True)


@pytest.mark.parametrize(
    ("rider", "actions"), [(RIDER, 2), ({"rides": "warhorse"}, 1), ({**RIDER, "rides": "horse"}, 1)]
)
def test_be_42_the_second_action_needs_training_of_both(fight, rider, actions):
    assert fight("A . a", A=rider)["A"].actions == actions


def test_be_42_a_mount_attacks_with_its_own_action(fight):
    game = fight("A a #", A=RIDER).aim("a", verb="trample").roll(10).take().roll(2)
    assert (game["a"].wounds["chest"], game["A"].actions) == (1, 2)


def test_be_42_a_mount_can_be_targeted_and_its_fall_throws_the_rider(fight):
    game = fight("A a .", a={"rides": "horse"})
    horse = game.battle.fighters["a.mount"]
    horse.wounds["forequarters"] = 7
    game.restart_step().aim("a", "forequarters", verb="attack-mount").hit(4)
    assert (horse.status, game["a"].prone, game["a"].carried_by) == (Status.DOWN, True, None)


def test_be_42_a_mount_whose_morale_breaks_bolts(fight):
    game = fight("A . a .", a=RIDER)
    game.battle.fighters["a.mount"].morale = 0
    game.restart_step().end()
    assert (game.battle.fighters["a.mount"].status, game["a"].prone) == (Status.FLED, True)


def test_a_walk_and_a_dash_warn_of_a_threat_range_that_they_pass_through(fight):
    def warned(table):
        return [option.cell for option in table.offered() if "B may attack" in option.hint]

    table = fight("A.......\n##b#####")
    assert warned(table) == [(4, 0), (5, 0), (6, 0)]
    assert warned(table.choose("dash")) == [(4, 0), (5, 0), (6, 0), (7, 0)]


def test_be_39_every_walk_warns_whoever_is_aimed_at(fight):
    table = fight("A.....b", A={"weapons": ["bow"]}).choose("aim", "b").end()
    assert all(option.hint.startswith("Aa may attack you on the way.") for option in table.offered("move"))


def test_a_riders_sheet_shows_the_wounds_that_the_mount_can_still_take(fight):
    table = fight("A......b\n........", A={"rides": "warhorse"})
    steed = table.battle.mount_or_self(table["A"])
    steed.blood_lost, limit = 4, steed.profile.body.limit
    track = table.rules.panels.sheet(table.battle, table["A"], "blue").tracks[-1]
    assert (track.label, track.now, track.most) == ("Mount", limit - 4, limit)


@pytest.mark.parametrize(("column", "motion"), [(1, Gait.STILL), (2, Gait.WALK), (6, Gait.WALK)])
def test_a_walk_is_two_tiles_or_more(fight, column, motion):
    assert fight("A" + "." * 8 + "a").choose("move", cell=(column, 0))["A"].motion is motion


@pytest.mark.parametrize(("column", "motion", "paid"), [(6, 1, 0), (7, 2, 1), (12, 2, 1), (13, 3, 2)])
def test_be_29_only_the_levels_that_a_run_needs_are_paid_for(fight, column, motion, paid):
    game = fight("A" + "." * 20 + "a").choose("sprint").choose("sprint", cell=(column, 0))
    for payment in ("pay:action", "pay:reaction")[:paid]:
        game.choose(payment)
    assert (game["A"].motion, game["A"].sprinted, game.question.kind) == (motion, motion == 3, "action")


def test_be_29_a_sprint_makes_no_detour(fight):
    game = fight("A.#" + "." * 15 + "\n..#" + "." * 15 + "\n..#" + "." * 15 + "\n" + "." * 17 + "a")
    cells = [option.cell for option in game.choose("sprint").offered()]
    assert (11, 0) in cells and (14, 0) not in cells


def test_be_29_a_run_needs_something_to_pay_with_and_sound_legs(fight):
    game = fight("A . . a").set("A", actions=0, has_exert=False)
    assert game.offered("dash") and not game.offered("sprint")
    assert not game.set("A", reactions=0).offered("dash")
    assert not game.set("A", reactions=1, dazed=1).offered("dash")
    assert not fight("A . . a").set("A", prone=True).offered("dash")
    assert not fight("A . . a").set("A", wounds={"left-leg": 5}).offered("dash")


def test_be_31_a_tumble_is_two_tiles_from_a_threat_on_your_own_feet(fight):
    game = fight(". . . A a").choose("tumble").roll(12)
    assert {option.cell for option in game.offered()} == {(1, 0), (2, 0)}
    assert fight(". A a").set("A", movement=2).offered("tumble")
    assert not fight(". A a").set("A", movement=1).offered("tumble")
    assert not fight(". A a").set("A", prone=True).offered("tumble")
    assert not fight(". A a", A=RIDER).offered("tumble")
    assert not fight(". A . a").offered("tumble") and not fight(". A . a").offered("withdraw")


def test_be_31_a_crouch_takes_low_cover_and_stealth_dc_10_and_ends_with_a_move(fight):
    assert not fight("A . . a").offered("crouch")
    assert not fight("A = . a").choose("crouch").roll(9)["A"].crouched
    assert not fight(". A = . a").set("A", crouched=True).choose("move", cell=(0, 0))["A"].crouched


def test_be_31_mounting_fails_under_dc_10(fight):
    game = fight("A . . . . a", A=RIDER).choose("dismount").end(2).act("A")
    assert game.choose("mount").roll(8)["A"].carried_by is None


@pytest.mark.parametrize(("movement", "may"), [(2, False), (3, True)])
def test_be_31_standing_needs_half_of_movement(fight, movement, may):
    assert bool(fight("A . a").set("A", prone=True, movement=movement).offered("stand")) is may


def test_be_31_a_charge_is_within_movement_from_outside_every_threat_range_with_a_melee_weapon(fight):
    assert fight("A......a").offered("charge") and not fight("A.......a").offered("charge")
    assert not fight("b A . . . a").offered("charge")
    assert not fight("A . . . a", A=BOW).offered("charge")
    assert fight("A . . . a").aim("a", verb="charge").roll(2, 2)["A"].movement == 0


def test_be_38_a_huge_creature_threatens_three_tiles(fight):
    assert fight("A . . a", A={"size": "huge"}).offered("attack")
    assert not fight("A . . . a", A={"size": "huge"}).offered("attack")


def test_be_39_aiming_takes_a_ranged_weapon_and_all_of_movement(fight):
    assert not fight("A . . a").offered("aim")
    assert not fight("A . . a", A=BOW).choose("move", cell=(1, 0)).offered("aim")
    assert not fight("A . . a", A=BOW).choose("aim").offered("move")


def test_be_39_each_foe_has_one_attack_at_a_move_and_none_at_the_hidden_or_without_a_reaction(fight):
    game = fight("A.....b", A=BOW).choose("aim", "b").end().choose("move", cell=(3, 0))
    assert game.choose("decline").question.kind == "action"
    game = fight(". A a").set("a", reactions=0, has_exert=False)
    assert not game.find("move").provokes and game.choose("move").question.kind == "action"


@pytest.mark.parametrize(("reactions", "still_held"), [(2, True), (1, False)])
def test_a_held_action_is_used_up_with_the_last_reaction(fight, reactions, still_held):
    game = fight("A a", a={"shield": "shield"}).set("a", holding=True, reactions=reactions)
    assert game.aim("a").roll(11).choose("block").roll(8, 9)["a"].holding is still_held


def test_a_held_action_meets_only_a_foe_who_was_not_in_contact_and_now_is(fight):
    assert fight("A . . a").end().choose("move", cell=(2, 0)).question.kind == "action"
    assert fight("A a\n. .").end().choose("move", cell=(1, 1)).question.kind == "action"
    assert fight("A . a").set("A", actions=0).end().choose("move", cell=(1, 0)).question.kind == "action"
    assert fight("A . a").end().set("A", morale=0).choose("move", cell=(1, 0)).question.kind == "action"


def test_options_say_whom_they_provoke(fight):
    game = fight(". . A a", A={"spells": ["ward"]})
    assert game.find("move").provokes == game.find("cast").provokes == ("a",)
    assert not any(option.risky for option in game.choose("withdraw").offered())
    assert fight("A . . . . . a\n# # b # # # #").find("charge", "a").provokes == ("b",)


def test_the_suggested_walk_goes_round_a_wall(fight):
    game = fight("A . # a\n. . # .\n. . # .\n. . # .\n. . . .")
    assert game.vantage.suggest().cell == (3, 2)


def test_be_31_a_charge_strikes_nobody_if_the_charger_is_stopped_on_the_way(fight):
    game = fight("A . . . . . a\n# # b # # # #", b={"weapons": ["warhammer"]}).choose("charge", "a")
    game.choose("opportunity-attack").detail().roll(15, 15).take().roll(11, 11)
    assert (game["A"].prone, game["A"].actions, game.question.kind) == (True, 1, "action")


def test_be_31_a_withdrawal_needs_both_movement_and_an_action(fight):
    assert not fight(". A a").set("A", movement=0).offered("withdraw")
    assert not fight(". A a").set("A", actions=0, has_exert=False).offered("withdraw")
    game = fight(". . . A a").set("A", movement=2).choose("withdraw")
    assert {option.cell for option in game.offered()} == {(1, 0), (2, 0)}


def test_be_26_a_flier_is_grounded_while_prone_or_in_the_saddle(fight):
    assert not fight("A . a", A={"flies": True}).set("A", prone=True)["A"].flying
    assert not fight("A . a", A={"flies": True, "rides": "horse"})["A"].flying


def test_be_38_a_horse_threatens_one_tile_though_it_is_large(fight):
    assert not fight("A . a", A=RIDER).offered("trample")


def test_be_42_only_a_trained_mount_tramples(fight):
    assert not fight("A a", A={"rides": "horse"}).offered("trample")


@pytest.mark.parametrize(("spear", "answer"), [("A", "strike-first"), ("a", "dash-away")])
def test_a_held_action_is_used_when_either_of_the_two_comes_into_the_others_range(fight, spear, answer):
    game = fight(". A . . a", **{spear: {"weapons": ["spear"]}}).end().choose("move", cell=(3, 0))
    assert game.question.options[0].id == answer


def test_be_26_a_fighter_in_motion_who_reacts_with_no_room_falls(fight):
    game = fight("A a").end().set("A", motion=Gait.WALK).aim("A").roll(15, 15).choose("parry").roll(19)
    assert game["A"].prone


def test_be_31_a_crawl_takes_all_of_movement_and_is_not_motion(fight):
    game = fight("A . . . a").set("A", prone=True, walked=1).choose("move")
    assert (game["A"].movement, game["A"].motion) == (0, Gait.STILL)


def test_be_39_an_aim_ends_with_the_archers_next_turn_and_meets_a_caster_too(fight):
    game = fight("A . . a", A=BOW, a={"spells": ["ward"]}).choose("aim").end()
    assert game.choose("cast").question.kind == "opportunity-attack"
    assert game.choose("decline").roll(2).end()["A"].aiming_at is None
