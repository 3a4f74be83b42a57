import pytest

from game.core.start import begin, encounter_budget
from game.files.scenario.reader import load_scenario
from game.match.views import view_of
from tests.rules.mythcraft.positions import beast, hero, seated, view

LAVA = {"name": "Lava", "damage": "1d6", "areas": [[[0, 0], [4, 0]]]}


def rating(diagram, scenario=None, **fighters):
    table = seated(diagram, scenario, **fighters)
    return encounter_budget(table.setup).partition(":")[0]


def monster(level):
    return beast(monster={"level": level})


def test_mc14_one_monster_level_balances_two_first_level_heroes():
    assert rating("AB a") == rating("ABCD ab") == rating("ABCD a", a=monster(2)) == "Balanced"
    assert rating("A a", A=hero(level=2)) == "Balanced"


@pytest.mark.parametrize(
    ("level", "expected"),
    [(1.5, "Easy"), (2, "Balanced"), (3, "Hard"), (3.5, "Deadly"), (4, "Survival unlikely")],
)
def test_mc15_difficulty_is_the_ratio_of_monster_level_to_hero_levels(level, expected):
    assert rating("ABCD a", a=monster(level)) == expected


def test_mc16_a_hazard_to_both_sides_changes_nothing():
    assert rating("ABCD a", {"situation": {"hazards": [LAVA]}}, a=monster(2)) == "Balanced"


def test_mc16_a_hazard_to_the_heroes_alone_adds_a_quarter():
    table = seated("ABCD a", {"situation": {"hazards": [LAVA | {"spares": ["red"]}]}}, a=monster(2))
    expected = "Monster Level 2.5 (2 + 25% for a one-sided hazard) against 4 hero levels"
    assert encounter_budget(table.setup) == f"Hard: {expected}"
    assert view(table, "blue").surroundings[0].hint == f"{expected}."


def test_mc1_a_shipped_encounter_has_heroes_monsters_an_environment_and_objectives():
    setup = load_scenario("falling-abbey")
    battle = begin(setup)
    seen = view_of(battle, "pilgrims")
    assert {(f.side, f.monster) for f in battle.fighters.values()} == {
        ("pilgrims", False),
        ("the-dead", True),
    }
    assert [each.name for each in seen.surroundings][1:] == ["Rockslide", "The crypt"]
    assert [objective.side for objective in seen.objectives] == ["pilgrims", "the-dead"]


@pytest.mark.parametrize(
    ("level", "expected"), [(4.9, "Easy"), (5.1, "Hard"), (7.5, "Hard"), (7.6, "Deadly"), (9.9, "Deadly")]
)
def test_mc15_the_ratings_change_at_a_half_three_quarters_and_one(level, expected):
    assert rating("A a", A=hero(level=10), a=monster(level)) == expected


@pytest.mark.parametrize(("most", "reserve", "level"), [(2, 6, 1 + 6 / 2), (4, 1, 1 + 1 / 2)])
def test_a_horde_counts_every_creature_that_will_fight(most, reserve, level):
    horde = {
        "name": "Crypt",
        "side": "red",
        "fighter": "skeleton",
        "at": [1, 0],
        "most": most,
        "reserve": reserve,
    }
    table = seated("A . a", {"situation": {"hordes": [horde]}})
    assert f"Monster Level {level:g} against" in encounter_budget(table.setup)


@pytest.mark.parametrize(("side", "expected"), [("red", "Hard"), ("blue", "Balanced")])
def test_the_monsters_traps_are_a_one_sided_hazard(side, expected):
    assert (
        rating("AB . a", {"situation": {"traps": [{"side": side, "trap": "snare", "at": [2, 0]}]}})
        == expected
    )
