"""The veteran spends neither weapons nor points on nothing."""

import pytest

from game.ai.veteran import ranking
from game.core.fighter import Status
from game.core.questions import Intent
from game.rules.mythras.play.defense import from_behind
from game.rules.mythras.state.battle import Setback
from game.rules.mythras.state.fighter import Gait, Posture, Ward
from tests.support.mythras import duel, person, skirmish


@pytest.mark.parametrize(("armor", "tempting"), [(0, True), (8, False)])
def test_a_dagger_is_worth_throwing_only_if_it_can_wound(armor, tempting):
    fight = duel(person("dagger", "knife", "dagger"), person("broadsword", natural_armor=armor), "A..d")
    throws = [each.worth for each in fight.vantage.appraise() if each.option.verb == "throw"]
    assert throws
    assert (max(throws) > 0) is tempting


@pytest.mark.parametrize(("points", "answer"), [(3, "keep-up"), (1, "allow")])
def test_keeping_up_is_paid_for_only_with_a_point_left_to_strike(points, answer):
    fight = skirmish(".....\n.dAe.\n.....", A="broadsword", d="broadsword", e="broadsword")
    fight["d"].points = fight["e"].points = points
    assert ranking(fight.restart_step().choose("outmaneuver").vantage)[0].option.id == answer


def choice(fight):
    return ranking(fight.turn_of("A").vantage)[0].option


def after_a_shot(diagram, **others):
    fight = skirmish(diagram, A=person("short bow", "shortsword"), d="broadsword", **others)
    fight["A"].items[0].loading, fight["A"].points = 2, 2
    return choice(fight).id.split(":")[1]


def test_an_archer_draws_a_blade_only_when_a_foe_can_be_upon_it_in_one_move():
    assert (after_a_shot("A...d"), after_a_shot("A......d")) == ("draw", "reload")


def test_an_archer_keeps_its_bow_behind_a_friend():
    assert after_a_shot("A...d\n.B...", B="broadsword") == "reload"
    assert after_a_shot(".A...d\nB.....", B="broadsword") == "draw"


@pytest.mark.parametrize(("diagram", "does"), [("A...Bd", "draw"), ("A........Bd", "reload")])
def test_an_archer_joins_a_melee_near_it(diagram, does):
    assert after_a_shot(diagram, B="broadsword") == does


def test_an_archer_keeps_its_bow_where_no_foe_can_come():
    assert after_a_shot("A.#.d") == "reload"


@pytest.mark.parametrize(
    ("spare", "foe", "throws"),
    [("dagger", "dagger", False), ("shortspear", "dagger", True), ("dagger", "long bow", True)],
)
def test_a_spear_is_thrown_only_if_it_is_not_needed_to_hold_foes_off(spare, foe, throws):
    fight = duel(person("shortspear", spare), foe, "A.......d")
    assert any(each.option.verb == "throw" for each in fight.vantage.appraise()) is throws


def shield_use(fight):
    wards = [
        each.option for each in fight.turn_of("A").vantage.appraise() if each.option.verb == "ward-location"
    ]
    return [option.payload is not None for option in wards]


def test_the_shield_wards_while_the_blade_can_parry_as_well():
    assert shield_use(duel(person("broadsword", "heater shield"), "broadsword")) == [True]


@pytest.mark.parametrize(("foe", "diagram"), [("longspear", "A.d"), ("long bow", "A........d")])
def test_the_shield_is_kept_to_parry_what_the_blade_cannot(foe, diagram):
    fight = duel(person("dagger", "heater shield"), foe, diagram)
    assert shield_use(fight) == []
    fight["A"].readiness.ward = Ward(fight["A"].items[1].id, "head")
    assert shield_use(fight) == [False]


@pytest.mark.parametrize(
    ("points", "braced", "charges"), [(3, True, False), (3, False, True), (0, True, True)]
)
def test_a_rider_does_not_charge_onto_a_braced_pike(points, braced, charges):
    rider = person("lance", "broadsword", skills={"ride": 70}) | {"rides": "horse"}
    fight = duel(rider, person("longspear", rank="underling"), f"{'.' * 14}\n.A..........d.\n{'.' * 14}")
    fight["A"].gait, fight["d"].points, fight["d"].readiness.braced = Gait.RUN, points, braced
    assert (choice(fight).verb == "charge") is charges


def doom(fight):
    fight.battle.postponed = (Setback("d", "Major wound to the head", Status.DEAD),)


def stun(fight):
    fight["d"].injuries.stunned["head"] = 3


def leave_dying(fight):
    fight["d"].injuries.dies_in = 4


@pytest.mark.parametrize("misfortune", [doom, stun, leave_dying])
def test_a_blow_goes_on_the_foe_who_fights_on(misfortune):
    fight = skirmish("dAe", **dict.fromkeys("Ade", "broadsword"))
    fight["d"].points = 0
    assert choice(fight).target == "d"
    vantage = fight.vantage
    misfortune(fight)
    assert ranking(vantage)[0].option.id == "attack:e"


def test_the_helpless_are_struck_when_nobody_else_is_at_hand():
    fight = duel()
    stun(fight)
    assert choice(fight).id == "attack:d"


@pytest.mark.parametrize("begun", [False, True])
def test_looking_about_does_not_depend_on_whether_anyone_is_still_hidden(begun):
    def looks(status):
        fight = skirmish("A.......d.e", A="broadsword", d="broadsword", e=person("dagger") | {"hidden": True})
        fight["A"].this_round = type(fight["A"].this_round)(begun=begun)
        fight["e"].status = status
        return fight.turn_of("A").vantage.suggest().verb == "assess-situation"

    assert looks(Status.FIGHTING) == looks(Status.FLED) == (not begun)


def test_an_archer_on_a_wall_steps_back_from_a_spear_that_its_blade_cannot_answer():
    rampart = {"painted": [{"level": 2, "area": [0, 0, 4, 1]}]}
    fight = skirmish("...Ad", scenario=rampart, A=person("short bow", "shortsword"), d="trident")
    fight["A"].items[0].loading = 2
    assert choice(fight).id == "change-range:leave"


@pytest.mark.parametrize(("rank", "answer"), [("full", "parry"), ("rabble", "no-defense")])
def test_a_miss_is_parried_only_by_one_who_can_win_an_effect(rank, answer):
    fight = duel(defender=person("broadsword", rank=rank)).play("attack", 80)
    assert ranking(fight.vantage)[0].option.verb == answer


def worth_of(fight, verb, target):
    appraisals = fight.turn_of("A").vantage.appraise()
    return max(a.worth for a in appraisals if a.option.verb == verb and a.foe == fight[target].id)


def test_a_shot_into_a_melee_is_worth_less_the_more_a_stray_arrow_would_hurt_the_friend():
    def shot(armor):
        friend = person("broadsword", natural_armor=armor)
        return worth_of(skirmish("A.....Bd", A="long bow", B=friend, d="broadsword"), "attack", "d")

    assert shot(0) < shot(20)


def test_an_archer_posted_to_shoot_does_not_fear_a_foe_who_is_fighting_someone_else():
    def does(diagram):
        archer = person("long bow", "knife") | {"post": "shoot"}
        fight = skirmish(diagram, A=archer, B="broadsword", d="broadsword")
        fight["A"].items[0].loading, fight["A"].points = 2, 2
        return choice(fight).id.split(":")[1]

    assert (does("A...dB......"), does("A...d......B")) == ("reload", "draw")


def test_one_in_hiding_weighs_stepping_out_to_strike():
    fight = skirmish("A..d", A="broadsword", d="broadsword")
    fight["A"].hidden = True
    assert worth_of(fight, "move", "d") > 0


def test_nobody_kneels_to_give_first_aid_with_a_foe_a_step_away():
    def tends(diagram):
        fight = skirmish(
            diagram, A=person("broadsword", skills={"first-aid": 60}), B="broadsword", d="dagger"
        )
        fight["B"].injuries.bleeding, fight["B"].injuries.lost = True, {"chest": 2}
        return any(each.option.verb == "first-aid" for each in fight.turn_of("A").vantage.appraise())

    assert (tends("BA...d"), tends("BA............d")) == (False, True)


@pytest.mark.parametrize(("skill", "yields"), [(60, True), (10, False)])
def test_the_wounded_yield_to_a_demand_unless_they_are_still_a_match_for_the_enemy(skill, yields):
    foe = person("dagger", skill=skill)
    fight = skirmish("eAd", A=person("broadsword", natural_armor=4), d=foe, e=foe)
    fight["A"].injuries.lost = {"left-arm": 4}
    fight["A"].posture = Posture.PRONE
    answer = ranking(fight.turn_of("d").choose("speak", "A").vantage)[0].option
    assert (answer.intent is Intent.GIVE_UP) is yields


@pytest.mark.parametrize(("points", "answer"), [(1, "interrupt"), (3, "keep-delaying")])
def test_a_held_point_strikes_first_only_at_an_attacker_who_could_not_parry(points, answer):
    fight = duel(person("broadsword", skill=90), person("broadsword", skill=60))
    fight["A"].points, fight["d"].points = 1, points
    fight.turn_of("A").choose("delay")
    assert ranking(fight.choose("attack", "A").vantage)[0].option.id == answer


def test_it_turns_to_face_a_foe_at_its_back_when_it_has_no_blow_to_strike():
    fight = duel()
    fight["A"].points = 1
    fight["A"].facing = (
        fight["A"].facing + fight.battle.board.grid.directions // 2
    ) % fight.battle.board.grid.directions
    assert choice(fight).verb == "turn"
    fight.choose("turn")
    fight.timeline.answer(ranking(fight.vantage)[0].option.id)
    assert not from_behind(fight.battle, fight["A"], fight["d"])
