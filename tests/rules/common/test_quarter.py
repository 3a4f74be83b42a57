from dataclasses import replace

import pytest

from game.ai.morale import way_out
from game.ai.simulation import Fate, Series, play_battle
from game.ai.situation import Situation
from game.core.fighter import Status
from game.core.questions import Intent
from game.core.setup import Opening
from game.core.start import begin, pose
from game.core.victory.quarter import merciless_sides
from game.match.timeline import Timeline
from game.match.vantage import Vantage
from game.rules import SYSTEMS
from game.rules.mythras.play.wounds import at_mercy
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.resolve import lose_resolve
from game.rules.mythwatch.play.surrender import face_defeat
from tests.support.table import setup_from

PEOPLE = {
    "mythras": "swordsman",
    "mythus": "guard",
    "mythcraft": "soldier",
    "mythwatch": "warden",
    "beldora": "soldier",
}
BESET = """
    .....
    .abc.
    ..P..
    .....
"""


def beset(system, *foes, gives_quarter=True):
    """One person, hurt enough to give up under every system, and three foes at arm's length."""
    letters = {"P": PEOPLE[system]} | dict(zip("abc", foes, strict=True))
    setup = setup_from(system, BESET, letters)
    sides = (setup.sides[0], setup.sides[1].model_copy(update={"gives_quarter": gives_quarter}))
    battle = begin(replace(setup, sides=sides))
    hurt(system, battle.fighters["pp"])
    return battle


def hurt(system, fighter):
    if system == "mythras":
        fighter.injuries.lost["left-arm"] = fighter.profile.full_hit_points["left-arm"]
    elif system == "mythcraft":
        fighter.damage = fighter.most_hp - 1
    elif system == "mythwatch":
        fighter.resolve = 1
    elif system == "beldora":
        fighter.morale = 1


def why_not(battle, fighter="pp", verb="surrender"):
    play = battle.setup.rules.play
    play.suppose_turn(battle, battle.fighters[fighter])
    return play.why_not(battle, battle.fighters[fighter], verb)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_beaten_may_surrender_while_one_foe_gives_quarter(system):
    battle = beset(system, "wolf", "wolf", PEOPLE[system])
    assert why_not(battle) == ""
    battle.fighters["c"].status = Status.DOWN
    assert why_not(battle) == "Beasts and the mindless give no quarter."


@pytest.mark.parametrize("system", SYSTEMS)
def test_nobody_surrenders_to_a_side_that_gives_no_quarter(system):
    battle = beset(system, *[PEOPLE[system]] * 3, gives_quarter=False)
    assert why_not(battle) == "No quarter is given by Red."


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_beast_does_not_surrender(system):
    assert why_not(beset(system, "wolf", "wolf", "wolf"), "a") == "A knows nothing of surrender."


def test_a_hidden_master_is_not_given_away_by_an_offer_of_surrender():
    battle = beset("mythras", "wolf", "wolf", {"is": "swordsman", "hidden": True})
    battle.fighters["c"].hidden = True
    assert why_not(battle) == "Beasts and the mindless give no quarter."
    assert [side.name for side in merciless_sides(battle.setup)] == ["Red"]


@pytest.mark.parametrize("gives_quarter", [True, False])
def test_only_one_who_gives_quarter_may_compel_a_surrender_or_call_for_it(gives_quarter):
    battle = beset("mythras", *["swordsman"] * 3, gives_quarter=gives_quarter)
    victim, victor = battle.fighters["pp"], battle.fighters["b"]
    assert at_mercy(battle, victim, victor) is gives_quarter
    assert (battle.setup.rules.play.why_not(battle, victor, "speak") == "") is gives_quarter


@pytest.mark.parametrize(
    ("system", "kind", "changes", "reasons"),
    [
        ("mythras", "skeleton", {}, False),
        ("mythras", "skeleton", {"nature": "person"}, True),
        ("mythras", "minotaur", {}, True),
        ("mythras", "dragon", {}, True),
        ("mythras", "swordsman", {"look": {"creature": "horse"}, "stats": {"CHA": 12}}, True),
        ("mythcraft", "soldier", {"look": {"creature": "zombie"}}, False),
        ("mythus", "guard", {"nature": "mindless"}, False),
        ("beldora", "horse", {}, False),
        ("beldora", "harpy", {}, True),
    ],
)
def test_a_creatures_nature_follows_from_its_sheet(system, kind, changes, reasons):
    setup = setup_from(system, "P.a.\n....", {"P": PEOPLE[system], "a": {"is": kind, "with": changes}})
    assert setup.entrants[1].profile.can_reason is reasons


def test_a_scenario_says_that_a_side_gives_no_quarter():
    sides = [
        {"name": "Blue", "fighters": [{"is": "swordsman"}]},
        {"name": "Red", "gives_quarter": False, "fighters": [{"is": "swordsman"}]},
    ]
    assert [side.name for side in merciless_sides(setup_from("mythras", ".....", {}, sides=sides))] == ["Red"]


@pytest.mark.parametrize(("foe", "status"), [("warden", Status.SURRENDERED), ("wolf", Status.DOWN)])
def test_mythmakers_who_are_all_broken_are_taken_or_struck_down(foe, status):
    battle = beset("mythwatch", foe, foe, foe)
    battle.fighters["pp"].resolve, battle.turn.began_broken = 0, True
    face_defeat(battle, battle.fighters["pp"])
    assert battle.fighters["pp"].status is status


@pytest.mark.parametrize(
    ("foe", "gives_quarter", "status"),
    [("warden", True, Status.SURRENDERED), ("warden", False, Status.FLED), ("wolf", True, Status.FLED)],
)
def test_a_mythwatch_enemy_at_no_resolve_flees_if_it_cannot_surrender(foe, gives_quarter, status):
    setup = setup_from("mythwatch", "Pa", {"P": "warden", "a": foe})
    sides = (setup.sides[0].model_copy(update={"gives_quarter": gives_quarter}), setup.sides[1])
    battle = begin(replace(setup, sides=sides))
    flow = lose_resolve(battle, battle.fighters["a"], 100, "A test")
    next(flow)
    with pytest.raises(StopIteration):
        flow.send(1)
    assert battle.fighters["a"].status is status


def test_the_broken_of_beldora_may_cower_when_they_cannot_surrender():
    battle = beset("beldora", "wolf", "wolf", "wolf")
    battle.fighters["pp"].morale = 0
    assert why_not(battle, verb="end-turn") == ""


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_seat_surrenders_to_wolves(system):
    setup = setup_from(system, BESET, {"P": PEOPLE[system]} | dict.fromkeys("abc", "wolf"), round_limit=6)
    for seat in ("veteran", "random"):
        report = play_battle(Series(setup, (seat, "recruit")), 0)
        assert not any(Fate.SURRENDERED in fates for fates in report.fates.values())


@pytest.mark.parametrize(("foe", "verb"), [("wolf", "recover"), ("warden", "end-turn")])
def test_the_last_mythmaker_gets_up_only_when_no_quarter_will_be_given(foe, verb):
    battle = beset("mythwatch", foe, foe, foe)
    hero = battle.fighters["pp"]
    hero.resolve, hero.major_setbacks = 0, [Stat.BODY]
    pose(battle, Opening(turn="pp"))
    assert Vantage(Timeline(battle), "blue").best_reaction().verb == verb


@pytest.mark.parametrize(("foe", "verb"), [("wolf", None), ("swordsman", "surrender")])
def test_a_veteran_who_is_cornered_gives_up_to_people_and_fights_beasts(foe, verb):
    battle = beset("mythras", foe, foe, foe)
    for fighter in battle.fighters.values():
        battle.setup.rules.editor.ready(battle, fighter)
    pose(battle, Opening(turn="pp"))
    vantage = Vantage(Timeline(battle), "blue")
    assert vantage.question.first(Intent.ATTACK)
    option = way_out(Situation(vantage, vantage.pieces(), "pp"))
    assert (option and option.verb) == verb
