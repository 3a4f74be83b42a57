"""Walking, running, charging, leaping and riding."""

import pytest

from game.core.fighter import Status
from game.rules.mythras.content.ladders import Fatigue
from game.rules.mythras.play.movement import move_cells, move_metres, why_rooted
from game.rules.mythras.state.fighter import Gait, Posture
from tests.support.mythras import duel, person, skirmish

ROAD = "A" + "." * 25 + "d"
LANE = "..............\nA......d......\n.............."
RUNNING = {"running": ["blue"]}
LANCER = person("lance", "broadsword", skill=90, skills={"ride": 60}) | {"rides": "horse"}


def charging(attacker="broadsword", defender="broadsword"):
    return duel(attacker, defender, LANE, situation=RUNNING)


def farthest(fight):
    return max(option.cell[0] for option in fight.question.options if option.cell)


def test_a_walk_is_six_metres():
    assert farthest(duel(diagram=ROAD)) == 4


@pytest.mark.parametrize(("gait", "cells"), [("run", 12), ("sprint", 20)])
def test_running_is_three_walks_and_sprinting_five(gait, cells):
    assert farthest(duel(diagram=ROAD).play(gait)) == cells


def test_the_engaged_cannot_move():
    assert not duel().offered("move")


@pytest.mark.parametrize(("advance", "kind"), [(True, "advance"), (False, "action")])
def test_a_walk_includes_an_attack_only_with_advance_and_strike(advance, kind):
    fight = duel(diagram="A...d", options={"advance_and_strike": advance}).choose("move", cell=(3, 0))
    assert (fight.question.kind, fight["A"].points) == (kind, 2)


def test_rough_ground_at_a_run_needs_formidable_athletics():
    fight = duel(diagram="A..:..........d").play("run").choose("run", cell=(8, 0)).roll(26)
    assert (fight["A"].prone, fight["A"].cell) == (True, (2, 0))


def test_a_charge_needs_a_whole_round_of_running():
    fight = duel(diagram="A" + "." * 15 + "d")
    assert not fight.offered("charge")
    fight.play("run").choose("run", cell=(8, 0)).play("dither", "dither", "dither")
    assert (fight.battle.round, fight.ids("charge")) == (2, ["charge:d"])


def test_a_charge_is_a_grade_harder_a_size_larger_and_a_step_stronger():
    fight = charging().play("charge", "contact:into", "await-charge", 40, "parry", 30, 6, 2).strike("chest")
    assert "40 vs 40" in fight.log
    assert (fight.lost("d", "chest"), fight.range("A", "d")) == ((6 + 2) // 2, "Medium")


def test_a_charge_through_contact_ends_clear_beyond_the_foe():
    fight = charging().play("charge", "contact:through", "await-charge", 90, "no-defense")
    assert (fight["A"].cell[0] > 7, fight.range("A", "d")) == (True, None)


def test_in_a_counterattack_the_longer_weapon_lands_first_and_nobody_parries():
    fight = charging(defender="longspear").play("charge", "contact:into", "counterattack")
    fight.play(30, "scar-foe", 5).strike("chest").play(30)
    assert (fight.lost("A", "chest"), fight.question.kind, fight["d"].points) == (6, "effect", 2)


def test_equal_weapons_in_a_counterattack_land_together():
    fight = charging("great axe", "great axe").play("charge", "contact:into", "counterattack")
    fight.play(30, "scar-foe", 8, 1).strike("head").play(90, 30, "scar-foe", 8).strike("head").play(90)
    assert (fight["A"].status, fight["d"].status) == (Status.DEAD, Status.DEAD)


def test_a_set_spear_uses_the_chargers_damage_modifier():
    fight = charging(defender="longspear").turn_of("d").play("brace").turn_of("A")
    fight.play("charge", "contact:into", "counterattack", 30, "scar-foe", 1, 2).strike("chest")
    assert fight.lost("A", "chest") == 1 + 1 + 2


def test_a_lance_strikes_only_in_a_charge_with_the_horses_modifier_and_ride_as_its_cap():
    fight = charging(LANCER)
    forecast = fight.vantage.forecast(fight.find("charge"))
    assert forecast.headline.probability == pytest.approx(0.40)
    assert (max(forecast.damage), "Enormous" in forecast.damage_label) == (12 + 14, True)
    assert "lance" not in duel(LANCER).vantage.forecast(duel(LANCER).find("attack")).damage_label


def test_a_rider_moves_at_the_horses_pace_and_takes_an_action_to_get_off_or_on():
    fight = duel(LANCER, diagram=ROAD)
    assert farthest(fight) == 8
    assert not fight.play("mount:off", "dither")["A"].carried_by
    assert (fight.play("mount")["A"].carried_by, fight["A"].points) == ("aa.mount", 1)


def test_nobody_on_foot_can_stop_a_rider_leaving():
    assert duel(LANCER).play("change-range:leave").skip_details().range("A", "d") is None


def test_a_won_leap_leaves_the_foe_unhurt_and_unable_to_rise():
    fight = duel(diagram="..A.d..").play("leap", 40, 20)
    assert (fight["d"].prone, fight["d"].injuries.lost, fight.offered("regain-footing")) == (True, {}, [])


def test_nobody_leaps_on_a_foe_of_over_twice_their_size():
    assert not duel(defender=person("dagger", stats={"SIZ": 27}), diagram="..A.d..").offered("leap")


def test_bracing_counts_half_as_much_size_again_against_a_leap():
    fight = duel(defender=person("dagger", stats={"SIZ": 18}), diagram="..A.d..")
    assert fight.offered("leap")
    assert not fight.play("dither", "brace").offered("leap")


def test_the_log_says_why_nobody_parries_a_counterattack():
    fight = charging().play("charge", "contact:into", "counterattack", 90, 90)
    assert "D counterattacks · neither parries" in fight.log


def test_the_log_says_when_a_charge_cannot_get_through():
    fight = duel(diagram="A.......d", situation={"running": ["blue"]})
    fight.play("charge", "contact:through", "await-charge", 90, "no-defense")
    assert "Aa finds no way through" in fight.log


def test_a_crawl_is_two_metres():
    fight = duel(diagram=ROAD)
    fight["A"].posture = Posture.PRONE
    assert (move_metres(fight.battle, fight["A"]), farthest(fight.restart_step())) == (2, 1)


def test_the_incapacitated_cannot_move_at_all():
    fight = duel(diagram=ROAD)
    fight["A"].injuries.exertion = Fatigue.INCAPACITATED
    assert (move_cells(fight.battle, fight["A"]), bool(why_rooted(fight.battle, fight["A"]))) == (0, True)


@pytest.mark.parametrize(("cells", "gait"), [(4, Gait.WALK), (5, Gait.RUN)])
def test_only_going_farther_than_a_walk_counts_as_running(cells, gait):
    assert duel(diagram=ROAD).play("run").choose("run", cell=(cells, 0))["A"].gait is gait


@pytest.mark.parametrize(
    ("size", "braced", "offered"), [(26, False, True), (17, True, True), (18, True, False)]
)
def test_a_foe_of_just_twice_ones_size_can_be_leapt_on(size, braced, offered):
    fight = duel(defender=person("dagger", stats={"SIZ": size}), diagram="..A.d..")
    fight["d"].readiness.braced = braced
    assert bool(fight.restart_step().offered("leap")) is offered


@pytest.mark.parametrize(("diagram", "offered"), [("A.d\n...", True), ("A.d\n..e", False), ("A\n.\nd", True)])
def test_the_engaged_leap_only_on_their_one_foe(diagram, offered):
    foes = {letter: "shortspear" for letter in "de" if letter in diagram}
    assert bool(skirmish(diagram, A="broadsword", **foes).offered("leap")) is offered


def test_a_leap_is_offered_up_and_down_the_map_too():
    assert duel(diagram=".\n.\nA\n.\nd").offered("leap")


@pytest.mark.parametrize(
    ("weapon", "when"), [("shortspear", "first"), ("dagger", "second"), ("broadsword", "at the same moment")]
)
def test_a_counterattack_says_when_it_would_land(weapon, when):
    assert (
        f"landing {when}."
        in charging(defender=weapon).play("charge", "contact:into").find("counterattack").hint
    )


def test_a_charge_through_stops_at_the_first_cell_beyond_any_reach():
    fight = charging().play("charge", "contact:through", "await-charge", 90, "no-defense")
    assert fight["A"].cell[0] == fight["d"].cell[0] + 3


@pytest.mark.parametrize(("size", "seated"), [(40, True), (41, False)])
def test_a_mount_of_over_siz_forty_takes_two_actions_to_climb(size, seated):
    nag = {"like": "plain", "body": "horse", "stats": {"SIZ": size}}
    fight = duel(person("club") | {"rides": "nag"}, diagram=ROAD, content={"fighters": {"nag": nag}})
    assert bool(fight.play("mount:off", "dither", "mount")["A"].carried_by) is seated
    assert seated or fight.play("dither", "mount")["A"].carried_by


@pytest.mark.parametrize(("move", "contested"), [(12, True), (11, False)])
def test_a_foe_as_fast_as_the_horse_may_contest_a_riders_leaving(move, contested):
    fight = duel(LANCER, person("broadsword", move=move)).play("change-range:leave")
    assert (fight.question.kind == "contest") is contested


def test_a_riders_blow_lands_ten_higher_on_a_d10():
    fight = duel(person("broadsword", skills={"ride": 60}) | {"rides": "horse"})
    assert fight.attack(roll=20, effects=["scar-foe"], damage=1).play(9).lost("d", "head") == 1


@pytest.mark.parametrize(
    ("weapons", "used"),
    [(["mace", "net"], "mace"), (["knife", "net"], "net"), (["hand axe", "whip"], "hand axe")],
)
def test_a_charge_is_made_with_the_weapon_of_most_damage_and_length(weapons, used):
    assert charging(person(*weapons)).find("charge").payload.name == used
