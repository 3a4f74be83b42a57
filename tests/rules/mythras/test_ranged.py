"""Ranged combat."""

from dataclasses import replace

import pytest

from game.core.fighter import Status
from game.core.questions import Intent
from game.rules.mythras.play.damage import damage_odds
from game.rules.mythras.play.ranged import distance_steps, in_range, shot, standing_behind
from game.rules.mythras.state.fighter import Gait, Posture
from tests.support.mythras import duel, person, skirmish


def at(cells, shooter="short bow", target="dagger", **situation):
    return duel(shooter, target, "A" + "." * (cells - 1) + "d", situation=situation)


def chance(fight, verb="attack", target="d"):
    return round(100 * fight.vantage.forecast(fight.find(verb, target)).headline.probability)


@pytest.mark.parametrize(
    ("metres", "size", "steps"),
    [
        (20, 13, 0),
        (21, 13, 1),
        (60, 13, 1),
        (61, 13, 2),
        (101, 13, 3),
        (10, 10, 1),
        (10, 30, -1),
        (130, 200, 1),
    ],
)
def test_distance_is_weighed_against_size(metres, size, steps):
    assert distance_steps(metres, size) == steps


@pytest.mark.parametrize(
    ("situation", "skill"),
    [
        ({"wind": "light"}, 40),
        ({"wind": "strong"}, 6),
        ({"light": "dark"}, 30),
        ({"wind": "moderate", "fog": True}, 30),
    ],
)
def test_only_the_worst_of_wind_and_light_counts(situation, skill):
    assert chance(at(6, **situation)) == skill


def test_nobody_shoots_in_a_gale():
    assert not at(6, wind="gale").offered("attack")


def test_a_running_target_is_hard_and_distance_adds_to_that():
    fight = at(20)
    fight["d"].gait = Gait.RUN
    assert chance(fight.restart_step()) == 30


def test_a_round_of_aiming_eases_formidable_to_hard():
    fight = at(6, wind="moderate")
    assert fight.find("aim").repeats
    assert chance(fight.play("aim", "dither", "aim", "dither")) == 30
    assert chance(fight.play("aim", "dither")) == 40


def test_long_range_halves_the_damage_and_the_force_drops_a_step():
    fight = at(14, "javelin", "heater shield").play("throw", 30, "parry", 30)
    assert fight["d"].injuries.lost == {}
    fight = at(14, "javelin").play("throw", 30, "no-defense", "scar-foe", 7).strike("chest")
    assert fight.lost("d", "chest") == 4


def test_nothing_is_thrown_beyond_long_range():
    assert (bool(at(13, "dagger").offered("throw")), bool(at(14, "dagger").offered("throw"))) == (True, False)


def test_only_a_shield_parries_a_missile_and_against_its_force():
    assert not at(6, target="broadsword").play("attack", 30).offered("parry")
    assert at(6, target="buckler").attack(30, parry=30, damage=6, location="chest").lost("d", "chest") == 3


def test_a_short_bow_spends_an_arrow_and_takes_two_actions_to_load():
    fight = at(6).play("attack", 90).turn_of("A")
    reload = fight.find("ready-weapon:reload:aa.1")
    assert (reload.repeats, fight["A"].items[0].ammunition) == (True, 11)
    assert not fight.play(reload.id).turn_of("A").offered("attack")
    assert fight.play(reload.id).next_round().offered("attack")


def test_a_thrown_weapon_lies_where_it_fell():
    fight = at(6, "javelin").play("throw", 90)
    assert (fight.held("A"), fight.battle.loose[0].cell) == ([], (6, 0))


def test_throw_weapons_hurls_anything_for_half_damage():
    fight = at(4, person("mace", traits=["throw-weapons"])).play("throw", 30, "no-defense", "scar-foe", 8)
    assert fight.strike("chest").lost("d", "chest") == 4


@pytest.mark.parametrize(("diagram", "skill"), [("A....dB", 40), ("A...Bd.", 30), ("A.Be..d", 30)])
def test_a_crowd_is_hard_at_its_edge_and_formidable_through_it(diagram, skill):
    others = {letter: "dagger" for letter in "Bde" if letter in diagram}
    assert chance(skirmish(diagram, A="short bow", **others)) == skill


def test_a_shot_that_fails_only_for_the_crowd_hits_a_neighbour_with_no_effects():
    fight = skirmish("A....dB", A="short bow", d="dagger", B="dagger").play("attack", 50, "no-defense", 4)
    assert fight.strike("chest").lost("B", "chest") == 4


def test_only_a_skirmisher_shoots_at_a_run_and_athletics_caps_it():
    def ran(*traits):
        return (
            at(12, person("short bow", traits=traits)).play("run").choose("run", cell=(6, 0)).play("dither")
        )

    assert ran().question.fighter == "d"
    assert chance(ran("skirmishing")) == 50


@pytest.mark.parametrize(("mount", "skill"), [("horse", 45), ("cart", 35)])
def test_shooting_from_a_mount_is_capped_by_ride_and_from_a_cart_by_drive(mount, skill):
    assert chance(at(6, person("short bow", skills={"ride": 45, "drive": 35}) | {"rides": mount})) == skill


def test_anyone_in_reach_may_pull_an_arrow_out_for_half_its_damage():
    fight = skirmish("A....dB", "ABd", A="short bow", B="dagger", d="dagger")
    fight.attack(30, effects=["impale"], damage=(1, 2), location="chest")
    fight.play("ready-weapon:pull-out:d:0", 30, 90, 6)
    assert (fight.lost("d", "chest"), fight["d"].injuries.impalements) == (2 + 3, ())


def test_a_weapon_is_thrown_at_its_target():
    assert duel("javelin", diagram="A....d").find("throw").label == "Throw at D"


def standing_off(metres, shooter="dagger"):
    """A dagger's ranges are 5, 10 and 20 m, and a javelin's 10, 20 and 50."""
    fight = at(metres, shooter)
    fight.battle.board = replace(fight.battle.board, metres_per_cell=1)
    return fight


@pytest.mark.parametrize(
    ("metres", "close", "force", "most"),
    [(10, True, "Huge", 9), (11, False, "Huge", 9), (20, False, "Huge", 9), (21, False, "Large", 5)],
)
def test_each_range_includes_its_last_metre(metres, close, force, most):
    fight = standing_off(metres, "javelin")
    blow = shot(fight.battle, fight["A"], fight["d"], fight["A"].items[0])
    assert (blow.close_range, str(blow.size), max(damage_odds(blow))) == (close, force, most)


@pytest.mark.parametrize(("metres", "reached"), [(20, True), (21, False)])
def test_long_range_includes_its_last_metre(metres, reached):
    fight = standing_off(metres)
    assert in_range(fight.battle, fight["A"], fight["d"], fight["A"].items[0]) is reached


@pytest.mark.parametrize(
    ("size", "steps"), [(10, 1), (11, 0), (20, 0), (21, -1), (80, -1), (81, -2), (151, -2)]
)
def test_near_targets_by_size(size, steps):
    assert distance_steps(10, size) == steps


@pytest.mark.parametrize(("metres", "edge", "steps"), [(30, 40, 0), (50, 80, 0), (70, 150, 0)])
def test_each_band_of_size_includes_its_top(metres, edge, steps):
    assert (distance_steps(metres, edge), distance_steps(metres, edge + 1)) == (steps, steps - 1)


def test_aiming_never_makes_a_shot_better_than_standard():
    fight = at(6)
    fight["A"].readiness.aim = "d"
    assert chance(fight.restart_step()) == 60


def test_an_aim_counts_down_the_actions_left():
    assert at(6).play("aim", "dither").find("aim").hint.startswith("2 more actions")


def test_an_empty_quiver_is_no_shot_and_no_reason_to_draw_the_bow():
    fight = at(6)
    fight["A"].items[0].ammunition = 0
    assert not fight.restart_step().offered("aim")
    fight["A"].items[0].arms = ()
    assert fight.restart_step().find("ready-weapon:draw:aa.1").intent is not Intent.READY


@pytest.mark.parametrize(("diagram", "struck"), [("A...d.e", True), ("A...d..e", False)])
def test_a_shot_passes_through_to_someone_at_most_two_cells_behind(diagram, struck):
    fight = skirmish(diagram, A="short bow", d="dagger", e="dagger")
    assert (standing_behind(fight.battle, fight["A"], fight["d"]) is fight["e"]) is struck


@pytest.mark.parametrize(("weapons", "able"), [(["great axe"], True), (["club", "buckler"], False)])
def test_a_hand_can_be_spared_from_a_two_handed_weapon_but_not_from_two_full_ones(weapons, able):
    fight = skirmish("A....dB", "ABd", A="short bow", B=person(*weapons), d="dagger")
    fight.attack(30, effects=["impale"], damage=(1, 2), location="chest")
    assert bool(fight.offered("ready-weapon:pull-out:d:0")) is able


@pytest.mark.parametrize(
    ("weapon", "aimed", "skill"),
    [("light crossbow", True, 60), ("light crossbow", False, 6), ("short bow", True, 30)],
)
def test_only_an_aimed_crossbow_is_shot_well_from_the_ground(weapon, aimed, skill):
    """Lying prone is Herculean, and aiming eases that to Formidable."""
    fight = at(6, weapon)
    fight["A"].posture, fight["A"].readiness.aim = Posture.PRONE, "d" if aimed else None
    assert chance(fight.restart_step()) == skill


def test_a_jammed_bow_or_a_useless_arm_shoots_nothing():
    jammed, maimed, thrower = at(6), at(6), at(6, "javelin")
    jammed["A"].items[0].jammed = True
    maimed["A"].injuries.useless = thrower["A"].injuries.useless = ("right-arm",)
    assert not (jammed.restart_step().offered("attack") or maimed.restart_step().offered("attack"))
    assert not thrower.restart_step().offered("throw")


@pytest.mark.parametrize("diagram", ["A....dB", "A...Bd."])
def test_the_fallen_are_no_crowd(diagram):
    fight = skirmish(diagram, A="short bow", d="dagger", B="dagger")
    fight["B"].status = Status.DOWN
    assert chance(fight.restart_step()) == 60


def test_a_friend_who_is_in_no_melee_is_shot_past_freely():
    assert chance(skirmish("A.B...d", A="short bow", d="dagger", B="dagger")) == 60


@pytest.mark.parametrize("diagram", ["A...d..\n....e..", "A...d#e\n......."])
def test_nobody_beside_the_target_or_behind_a_wall_is_struck_by_a_shot_that_passes_through(diagram):
    fight = skirmish(diagram, A="short bow", d="dagger", e="dagger")
    assert standing_behind(fight.battle, fight["A"], fight["d"]) is None


@pytest.mark.parametrize(
    ("diagram", "gait", "offered"),
    [("A....d.", Gait.WALK, True), ("A....d.", Gait.RUN, False), ("A....dB", Gait.WALK, False)],
)
def test_a_shot_chooses_its_location_only_on_one_who_is_neither_running_nor_engaged(diagram, gait, offered):
    fight = skirmish(diagram, A="short bow", **{letter: "dagger" for letter in "dB" if letter in diagram})
    fight["d"].gait = gait
    assert bool(fight.restart_step().attack(roll=20).offered("choose-location")) is offered


def test_a_shot_at_an_engaged_foe_wins_no_effect_of_melee():
    assert not duel("short bow").attack(roll=20).offered("trip-opponent")


def test_ranged_marksman_shifts_no_blow_in_melee():
    fight = duel(person("club", traits=["ranged-marksman"]))
    assert fight.attack(roll=30, effects=["scar-foe"], damage=1, location="chest").question.kind == "action"
