"""Doors, barricades, timed events and warnings."""

from dataclasses import replace

from game.core.fighter import Status
from game.core.start import begin
from game.match.event_warnings import event_marks, forewarnings
from game.match.views import view_of
from game.rules.common.interact import swings_door
from tests.objectives.field import Field, setup_of

ROCKS = {"round": 3, "name": "Rockslide", "zone": "slope", "harm": 2}


def test_a_barred_door_opens_for_its_own_side_and_must_be_broken_by_others():
    field = Field("A.a", features=[{"kind": "door", "at": (1, 0), "side": "Red", "strength": 6}])
    (opening,), (breaking,) = field.options("a").values(), field.options("A").values()
    assert (opening.label, opening.cost, swings_door(opening)) == ("Open the door", "free", True)
    assert (breaking.label, breaking.cost, swings_door(breaking)) == ("Break the door", "action", False)
    assert not field.use("A", "Break the door", 5).battle.board.fits((1, 0))
    assert field.use("A", "Break the door", 1).battle.board.fits((1, 0))
    assert not field.options("a")


def test_a_barricade_is_cover_until_it_is_broken():
    field = Field("A.a", features=[{"kind": "barricade", "at": (1, 0), "strength": 4}])
    assert field.battle.board[1, 0].cover and field.options("a")
    assert not field.use("A", "Break the barricade", 4).battle.board[1, 0].cover


def test_nothing_is_used_across_a_cliff():
    assert not Field("*A.a", "steal", features=[{"kind": "prize", "at": (0, 0)}]).options("A")


def test_a_rockslide_is_announced_a_round_ahead_and_strikes_only_its_ground():
    field = Field("A.ab", zones={"slope": [0, 0, 3, 1]}, events=[ROCKS])
    assert not list(event_marks(field.battle)) and not field.goals("A")
    (mark,) = event_marks(field.end_rounds(1).battle)
    assert (mark.label, mark.cells) == ("Rockslide: as round 3 begins", ((0, 0), (1, 0), (2, 0)))
    assert "Coming: Rockslide" in field.log and field.goals("A") == [("avoid", mark.cells)]
    assert not field.battle.setup.rules.calls
    assert field.end_rounds(1).battle.setup.rules.calls == [
        ("aa", "rockslide", 2),
        ("a", "rockslide", 2),
        "settled",
    ]


def test_an_event_repeats_as_often_as_it_says():
    setup = setup_of("A.a", zones={"slope": [1, 0, 1, 1]}, events=[ROCKS | {"times": 3, "every": 2}])
    assert [timed_event.round for timed_event in setup.timed_events] == [3, 5, 7]


def burning(field):
    return [x for (x, _), ground in field.battle.board.terrain.items() if ground.hazard]


def test_fire_spreads_a_cell_a_round_and_stops_at_water():
    fire = {"round": 2, "name": "Fire", "zone": "spark", "becomes": "fire", "times": 9}
    field = Field("A~...#a", zones={"spark": [4, 0, 1, 1]}, events=[fire])
    assert [burning(field.end_rounds(1)) for _ in range(4)] == [[4], [3, 4], [2, 3, 4], [2, 3, 4]]


def test_the_tide_does_not_climb():
    tide = {"round": 2, "name": "Tide", "zone": "shore", "becomes": "shallows", "times": 9}
    board = Field("$.A^a", zones={"shore": [1, 0, 1, 1]}, events=[tide]).end_rounds(5).battle.board
    assert [board[x, 0].water for x in range(5)] == ["deep", "shallow", "shallow", "none", "none"]


def test_a_message_is_told_in_its_round_and_not_before():
    field = Field("A.a", events=[{"round": 2, "name": "A horn sounds"}])
    assert not any("horn" in line for line in field.log)
    assert "A horn sounds" in field.end_rounds(1).log


def test_only_its_own_side_is_told_of_help_on_the_way():
    battle = Field("A.ab", fields={"b": {"arrives": 4}}).battle
    assert [each.hint for each in forewarnings(battle, "red")] == ["B: as round 4 begins"]
    assert not list(forewarnings(battle, "blue"))


def warnings(setup, fallen=()):
    battle = begin(setup)
    for fighter in fallen:
        battle.fighters[fighter].status = Status.DOWN
    return {side: [each.warning for each in view_of(battle, side).objectives] for side in ("blue", "red")}


def test_a_side_down_to_a_third_against_an_unhurt_enemy_is_told_to_think_of_retreat():
    setup = setup_of("ABC.abc")
    assert warnings(setup, ["aa"]) == {"blue": ["", ""], "red": ["", ""]}
    told = warnings(setup, ["aa", "bb"])
    assert told["blue"][0].startswith("This fight looks lost") and "flee" in told["blue"][0]
    assert told["red"] == ["", ""]
    assert warnings(setup, ["aa", "bb", "a"])["blue"] == ["", ""]


def test_a_scenario_s_own_warning_shows_from_the_start():
    setup = setup_of("A.a")
    blue = setup.sides[0].model_copy(update={"hopeless": "Your arrows splinter."})
    assert warnings(replace(setup, sides=(blue, setup.sides[1])))["blue"][0].startswith(
        "Your arrows splinter."
    )
