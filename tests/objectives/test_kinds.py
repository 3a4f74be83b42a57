import pytest

from game.core.questions import Intent
from game.core.victory.judging import progress_of
from tests.objectives.field import Field

BLUE, RED, DRAW = ("blue",), ("red",), ()
HALL = "........ .AB..ab. .C....c. ........"
WEST, EAST = {"zones": {"way": [0, 0, 1, 4]}}, {"zones": {"way": [7, 0, 1, 4]}}


def test_defeat_counts_neither_hidden_nor_awaited_foes():
    field = Field(HALL, fields={"b": {"hidden": True}, "c": {"arrives": 3}})
    assert (field.status("blue"), field.status(None), field.status("red")) == (
        "0 of 1 out",
        "0 of 1 out",
        "0 of 3 out",
    )


def test_a_rout_is_a_defeat():
    assert Field(HALL).set("a", "fled").set("b", "surrendered").set("c", "down").winners == BLUE


@pytest.mark.parametrize("fate", ["dead", "down", "surrendered", "fled"])
def test_assassins_win_once_their_target_is_beaten_whoever_else_stands(fate):
    field = Field(HALL, {"kind": "assassinate", "target": "b"})
    assert field.set("a", "dead").winners is None
    assert field.set("b", fate).winners == BLUE


def test_a_target_who_flees_from_the_edge_has_got_away():
    assert (
        Field(HALL, {"kind": "assassinate", "target": "b"}).put("b", (7, 1)).set("b", "fled").winners == RED
    )


def test_assassins_hunt_the_target_and_its_friends_guard_it():
    field = Field(HALL, {"kind": "assassinate", "target": "b"})
    assert [field.goals(each) for each in "Aab"] == [
        [("attack", "b")],
        [("protect", "b")],
        [("protect", "b")],
    ]


def test_a_hidden_target_is_neither_marked_nor_hunted():
    field = Field(HALL, {"kind": "assassinate", "target": "b"}, fields={"b": {"hidden": True}})
    assert not field.goals("A") and not progress_of(field.battle, "blue")[0].fighters
    assert progress_of(field.battle, "red")[0].fighters == ("b",)


def kidnapping():
    return Field(HALL, {"kind": "kidnap", "target": "a", "zone": "way"}, **WEST)


def test_a_target_is_seized_only_when_it_and_its_guards_are_outnumbered():
    field = kidnapping().put("A", (4, 1)).put("B", (4, 2)).put("c", (7, 3))
    assert not field.options("A")
    assert field.put("b", (7, 0)).options("A")["Seize A"].intent is Intent.OBJECTIVE
    assert not field.put("B", (0, 0)).options("A")


def test_a_captive_follows_its_captor_who_wins_by_leaving_with_it():
    field = kidnapping().set("a", "down").put("A", (4, 1)).use("A", "Seize A").put("A", (0, 1))
    assert field["a"].status == "surrendered" and field.battle.gap(field["A"], field["a"]) == 1
    assert field.winners is None and field.goals("b") == [("attack", "aa")]
    assert field.use("A", "Get away").winners == BLUE


def test_when_a_captor_falls_another_can_take_the_captive():
    field = kidnapping().set("a", "down").put("A", (4, 1)).put("B", (4, 2)).use("A", "Seize A")
    assert not field.options("B")
    assert "Seize A" in field.set("A", "down").options("B")


@pytest.mark.parametrize("fate", ["dead", "fled"])
def test_a_kidnapping_fails_if_its_target_dies_or_flees(fate):
    assert kidnapping().set("a", fate).winners == RED


def test_ground_is_conquered_by_having_it_alone_for_two_rounds_running():
    field = Field(HALL, {"kind": "conquer", "zone": "way"}, **EAST).put("A", (7, 0)).end_rounds(1)
    assert field.status() == "Held 1 of 2"
    assert field.put("a", (7, 3)).end_rounds(1).status() == "Contested"
    assert field.set("a", "down").end_rounds(1).winners is None
    assert field.end_rounds(1).winners == BLUE


def test_a_hidden_foe_does_not_contest_ground_and_so_is_not_given_away():
    field = Field(HALL, {"kind": "conquer", "zone": "way"}, fields={"a": {"hidden": True}}, **EAST)
    assert field.put("A", (7, 0)).put("a", (7, 3)).end_rounds(1).status() == "Held 1 of 2"


def test_a_task_that_is_not_done_by_the_round_limit_is_lost_not_drawn():
    assert Field(HALL, {"kind": "conquer", "zone": "way"}, round_limit=2, **EAST).end_rounds(2).winners == RED


def test_defenders_win_when_their_rounds_are_over_and_lose_if_overrun():
    def siege():
        return Field(HALL, {"kind": "defend", "zone": "way", "rounds": 3}, **WEST)

    assert siege().end_rounds(3).winners == BLUE
    assert siege().end_rounds(1).put("a", (0, 0)).end_rounds(2).winners == RED


def test_survivors_must_last_through_the_round_in_which_help_arrives():
    field = Field(HALL, "survive", fields={"C": {"arrives": 3}}).set("A", "dead").end_rounds(2)
    assert field["C"].fighting and field.status() == "2 standing · 1 round left"
    assert field.end_rounds(1).winners == BLUE


def test_help_that_has_not_arrived_does_not_count_as_surviving():
    assert Field(HALL, "survive", fields={"C": {"arrives": 3}}).set("AB", "down").winners == RED


def escape():
    return Field(HALL, {"kind": "escape", "zone": "way", "count": 2}, **EAST)


def test_an_escape_needs_enough_fighters_to_leave_by_the_marked_ground():
    field = escape().put("A", (7, 0)).put("B", (7, 1)).put("a", (7, 2))
    assert not field.options("a") and not field.options("C")
    assert (field.use("A", "Get away").status(), field.winners) == ("1 of 2 away", None)
    assert field.use("B", "Get away").winners == BLUE


def test_an_escape_fails_when_too_few_are_left_and_fleeing_elsewhere_does_not_count():
    assert escape().put("A", (0, 0)).set("A", "fled").set("B", "dead").winners == RED


def test_an_escort_is_won_or_lost_with_its_ward():
    def escort():
        return Field(HALL, {"kind": "escort", "target": "aa", "zone": "way"}, **EAST)

    assert escort().put("A", (7, 0)).use("A", "Get away").winners == BLUE
    assert escort().set("A", "down").winners == RED
    assert not escort().put("B", (7, 0)).options("B")


def test_a_ward_waits_until_its_escort_has_engaged_whoever_bars_the_way():
    field = Field("AB...a..", {"kind": "escort", "zone": "way"}, zones={"way": [7, 0, 1, 1]})
    assert field.goals("A") == [("protect", "aa")]
    assert field.put("B", (4, 0)).goals("A") == [("reach", ((7, 0),))]


def test_an_object_can_be_escorted_and_picked_up_again():
    crown = [{"kind": "prize", "name": "crown", "carrier": "aa"}]
    field = Field(HALL, {"kind": "escort", "target": "crown", "zone": "way"}, features=crown, **EAST)
    field.set("A", "dead").use("B", "Take the crown").put("B", (7, 0))
    assert field.use("B", "Get away").winners == BLUE


def test_a_supply_route_is_cut_by_stopping_enough_carriers_before_too_many_get_through():
    def ambush():
        field = Field(
            HALL, {"kind": "cut-supply", "target": ["a", "b", "c"], "count": 2, "zone": "way"}, **WEST
        )
        return field.put("a", (0, 0)).use("a", "Get away").set("b", "dead")

    assert (ambush().winners, ambush().status()) == (None, "1 of 2 stopped, 1 through")
    assert ambush().set("c", "surrendered").winners == BLUE
    assert ambush().put("c", (0, 0)).use("c", "Get away").winners == RED


def theft(**prize):
    features = [{"kind": "prize", "name": "cup"} | (prize or {"at": (3, 1)})]
    return Field(HALL, {"kind": "steal", "zone": "way"}, features=features, **WEST)


def test_a_thief_takes_the_prize_and_wins_by_leaving_with_it():
    field = theft().put("a", (4, 1)).put("A", (0, 1))
    assert not field.options("a") and not field.options("A")
    assert field.use("B", "Take the cup").put("B", (0, 0)).use("B", "Get away").winners == BLUE


@pytest.mark.parametrize("fate", ["down", "fled"])
def test_a_carrier_who_falls_or_leaves_another_way_drops_the_prize(fate):
    field = theft().use("B", "Take the cup").put("B", (3, 3)).set("B", fate)
    (cup,) = field.battle.features.values()
    assert (cup.cell, cup.carrier, field.winners) == ((3, 3), None, None)


def test_a_prize_in_an_enemy_s_hands_has_to_be_won_from_it():
    field = theft(carrier="a").put("A", (4, 1))
    assert not field.options("A") and field.goals("A") == [("attack", "a")]
    assert "Take the cup" in field.set("a", "down").options("A")


def test_nobody_hides_with_the_prize():
    field = theft().use("B", "Take the cup")
    field["B"].hidden = True
    assert not field.put("B", (2, 2))["B"].hidden


def wrecking():
    return Field(
        HALL, {"kind": "destroy", "rounds": 2}, features=[{"kind": "idol", "at": (3, 1), "strength": 10}]
    )


def test_blows_add_up_until_the_object_breaks():
    field = wrecking().put("a", (4, 1)).use("B", "Break the idol", 7)
    assert not field.options("a") and field.status() == "7 of 10 damage · 2 rounds left"
    assert "75% to break it" in field.options("B")["Break the idol"].hint  # 3 or more on 1d8
    assert field.use("B", "Break the idol", 3).winners == BLUE


def test_an_object_that_is_not_destroyed_in_time_loses_the_battle():
    assert wrecking().end_rounds(2).winners == RED


FOUR = "A..a .... X..x"
ALLIED = {"Green": {"allies": ["Blue"]}, "Gold": {"allies": ["Red"]}}


def test_allies_win_together_even_if_one_has_fallen():
    field = Field(FOUR, fields=ALLIED).set("Aa", "dead")
    assert field.winners is None
    assert field.set("x", "dead").winners == ("blue", "green")


def test_an_ally_can_do_a_side_s_task_for_it():
    field = Field(FOUR, "steal", fields=ALLIED, features=[{"kind": "prize", "at": (1, 2)}])
    assert field.use("X", "Take the prize").put("X", (0, 1)).use("X", "Get away").winners == ("blue", "green")


def test_with_three_sides_a_failed_one_cannot_win_but_the_others_fight_on():
    field = Field("AB.a .... X...", {"kind": "escort", "target": "aa"}).set("A", "dead")
    assert field.winners is None
    assert field.set("a", "dead").winners == ("green",)


def test_two_objectives_won_at_once_make_a_draw():
    both = {"kind": "survive", "rounds": 1}
    assert Field(HALL, both, fields={"Red": {"objective": both}}).end_rounds(1).winners == DRAW
