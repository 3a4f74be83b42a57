import pytest

from game.core.fighter import Status
from game.core.ruleset import Harm
from tests.rules.mythwatch.positions import AGILITY, BODY, MIND, Fight, person, warrior


def broken(diagram="aA..B", **fighters):
    """`a` has just Broken A, whose Major Setback is on Agility. It is A's turn."""
    fight = Fight(diagram, first="a", **fighters).given("A", resolve=2)
    return fight.attack("A", 2, of=4).roll(AGILITY).turn_of("A")


def test_mw11_blows_and_dismay_come_off_the_same_resolve():
    fight = Fight("AaB", first="a").given("A", resolve=2)
    fight.attack("B", 2, of=4).attack("A", 2, of=3).roll(BODY)
    assert fight["B"].resolve == 10 - 2 - 2


@pytest.mark.parametrize(("resolve", "points"), [(10, 3), (6, 3), (5, 2), (1, 2)])
def test_mw12_at_half_resolve_or_less_a_turn_has_two_points(resolve, points):
    fight = Fight("Aa").given("A", resolve=resolve)
    assert ("Worn" in fight.conditions("A")) == (points == 2)
    for earlier in range(points):
        fight.attack("a", 0, of=4 - earlier)
    assert fight.acting("a")


def test_mw12_an_enemy_is_worn_at_half_of_its_own_resolve():
    fight = Fight("Aa", a=person(resolve=6))
    assert fight.attack("a", 4, of=4).points("a") == 2


@pytest.mark.parametrize(("resolve", "left"), [(4, 1), (3, None)])
def test_mw13_reaching_six_on_your_turn_gives_the_third_point_at_once(resolve, left):
    fight = Fight("Aa").given("A", resolve=resolve).attack("a", 0, of=4).choose("rally").throw(2, of=4)
    assert (fight.points("A") if fight.acting("A") else None) == left


def test_mw14_the_broken_stay_at_zero_and_are_worn_too():
    fight = Fight("aA..B", first="a").given("A", resolve=1).attack("A", 4, of=4).roll(BODY)
    for _ in range(4):
        fight.choose("end-turn")
    assert (fight.battle.round, fight["A"].resolve, fight.points("A")) == (3, 0, 2)
    assert {"Broken", "Worn"} <= set(fight.conditions("A"))


@pytest.mark.parametrize(("diagram", "dice", "fate"), [("Aa..b", 3, "surrendered"), ("A.a.b", 4, "fled")])
def test_mw15_an_enemy_at_zero_takes_a_major_setback_and_surrenders_or_flees(diagram, dice, fate):
    fight = Fight(diagram, A=person(weapons=["sling"]), a=person(resolve=2))
    fight.attack("a", 2, of=dice).roll(MIND)
    assert fight["a"].status == fate
    assert "Major Setback" in fight.aftermath("a")
    assert fight["b"].resolve == 10


def test_mw16_a_broken_mythmaker_keeps_the_turn_and_the_square_but_swaps_attack_for_recover():
    assert not Fight("Aa").offered("recover")
    fight = broken()
    assert fight.acting("A") and fight.offered("recover") and fight.offered("move")
    assert not fight.offered("attack")
    assert not fight.turn_of("a").offered("move")


def test_mw16_a_major_setback_costs_a_die_on_its_stat():
    assert broken().choose("trip").throw(2, of=3)["a"].prone


def test_mw17_enemies_leave_the_broken_alone():
    fight = broken().turn_of("a")
    assert not any(fight.offered(verb) for verb in ("attack", "shove", "trip", "throw-sand"))
    assert list(fight.vantage.foes("a")) == ["bb"]


def test_mw17_a_stunt_against_the_enemy_makes_the_broken_a_threat_until_their_next_turn():
    fight = broken().choose("trip").throw(0, of=3).choose("end-turn").choose("end-turn")
    assert fight.targets() == ["aa"]
    for _ in range(3):
        fight.choose("end-turn")
    assert fight.acting("a") and fight.targets() == []


def test_mw17_a_hit_on_a_defiant_mythmaker_is_a_second_breaking():
    fight = broken().choose("trip").throw(0, of=3).turn_of("a").attack("A", 2, of=4).roll(BODY)
    assert fight["A"].status is Status.DOWN


def test_mw18_one_resolve_ends_broken_but_the_major_setback_stays():
    fight = broken().choose("recover").throw(1, of=4)
    assert fight.conditions("A") == ["Limping", "Worn"]
    assert fight.offered("attack") and not fight.offered("recover")


def test_mw18_after_the_fight_the_broken_recover_in_peace():
    aftermath = broken().aftermath("A")
    assert "Recovers in peace" in aftermath and "Major Setback that remains" in aftermath


@pytest.mark.parametrize(("hits", "resolve"), [(0, 1), (1, 1), (3, 3), (5, 5)])
def test_mw19_recover_takes_a_point_and_restores_the_hits_on_mind_but_at_least_one(hits, resolve):
    fight = broken(A=person(mind=5)).choose("recover").throw(hits, of=5)
    assert (fight["A"].resolve, fight.points("A")) == (resolve, 1)


def test_mw20_recovering_makes_you_a_target_again():
    assert broken().choose("recover").throw(1, of=4).turn_of("a").targets() == ["aa"]


def test_mw21_allies_lose_two_resolve_each_time():
    fight = broken()
    assert fight["B"].resolve == 8
    fight.choose("recover").throw(1, of=4).turn_of("a").attack("A", 2, of=4).roll(BODY)
    assert fight["B"].resolve == 6


def test_mw21_the_loss_can_break_the_next_ally_but_spares_those_already_broken():
    fight = Fight("aA.B.C", first="a").given("A", resolve=1).given("B", resolve=2)
    fight.attack("A", 2, of=4).roll(BODY, MIND)
    assert [fight[letter].resolve for letter in "ABC"] == [0, 0, 6]
    assert [len(fight[letter].major_setbacks) for letter in "ABC"] == [1, 1, 0]


def test_mw22_a_second_major_setback_ends_the_story():
    fight = broken().choose("recover").throw(1, of=4).turn_of("a").attack("A", 2, of=4).roll(BODY)
    assert fight["A"].status is Status.DOWN
    assert "story has ended" in fight.aftermath("A")
    assert fight.choose("end-turn").acting("B")


def test_mw23_a_group_with_someone_broken_may_surrender_together():
    assert not Fight("aA..B").offered("surrender")
    fight = broken().turn_of("B").choose("surrender:group")
    assert fight["A"].status is fight["B"].status is Status.SURRENDERED
    assert fight.battle.outcome.winners == ("red",)


YARD = """
    #############
    #aA.B.......#
    #############
    """


def yard(gate, **fighters):
    """The only way off the map is a gap in the south wall, at this x."""
    rows = YARD.split()
    rows[2] = rows[2][:gate] + "." + rows[2][gate + 1 :]
    return broken("\n".join(rows), **fighters).turn_of("B")


def test_mw23_a_group_with_someone_broken_may_flee_together():
    assert not Fight("aA..B").offered("flee-together")
    fight = yard(gate=10).choose("flee-together")
    assert fight["A"].status is fight["B"].status is Status.FLED
    assert fight.battle.outcome.winners == ("red",)


def test_mw23_whoever_cannot_reach_the_edge_in_a_turn_surrenders():
    """A is Broken, so has two Moves of four squares, and only one after standing up."""
    for fight in (yard(gate=11), yard(gate=7).given("A", prone=True)):
        fight.choose("flee-together")
        assert (fight["A"].status, fight["B"].status) == (Status.SURRENDERED, Status.FLED)
    assert yard(gate=6).given("A", prone=True).choose("flee-together")["A"].status is Status.FLED


def test_mw23_a_sentinel_may_stop_one_of_a_fleeing_group():
    fight = yard(gate=8, a=warrior("sentinel")).given("A", resolve=1).given("B", resolve=0)
    fight.choose("flee-together").choose("sentinel").throw(2, of=4).roll(BODY)
    assert (fight["A"].status, fight["B"].status) == (Status.DOWN, Status.FLED)


def test_mw23_the_worn_may_surrender_alone():
    fight = Fight("aA..B").given("A", resolve=5).choose("surrender")
    assert fight["A"].status is Status.SURRENDERED and fight.acting("B")


def test_a_side_that_is_all_broken_loses_once_each_has_declined_to_recover():
    fight = broken().given("B", resolve=0).choose("end-turn")
    assert fight.acting("B")
    assert fight.choose("end-turn").battle.outcome.winners == ("red",)


def test_one_recovery_keeps_a_broken_side_in_the_fight():
    fight = broken().given("B", resolve=0).choose("end-turn").choose("recover").throw(0, of=4)
    assert fight.choose("end-turn").acting("a")


def test_the_last_mythmaker_broken_on_their_own_turn_still_gets_a_turn_to_recover():
    fight = Fight("A....!..a").given("A", resolve=2).choose("move", cell=(4, 0)).choose("move", cell=(6, 0))
    fight.roll(BODY).choose("end-turn").choose("end-turn")
    assert fight.acting("A") and fight.offered("recover")


@pytest.mark.parametrize(
    ("harm", "left"), [(Harm("fall", 2), 6), (Harm("fire"), 8), (Harm("rockslide", 3), 4)]
)
def test_the_field_costs_two_resolve_for_each_grade(harm, left):
    fight = Fight("Aa")
    assert list(fight.rules.play.harm(fight.battle, fight["A"], harm)) == []
    assert fight["A"].resolve == left


@pytest.mark.parametrize("commoner", ["A", "B"])
def test_mw21_the_loss_passes_only_from_a_mythmaker_to_a_mythmaker(commoner):
    fight = Fight("aA..B", first="a").given(commoner, hero=False).given("A", resolve=2)
    assert fight.attack("A", 2, of=4).roll(BODY)["B"].resolve == 10


@pytest.mark.parametrize(("face", "name"), [(BODY, "Battered"), (AGILITY, "Limping"), (MIND, "Haunted")])
def test_a_d3_picks_the_major_setback(face, name):
    fight = Fight("aA..B", first="a").given("A", resolve=2).attack("A", 2, of=4).roll(face)
    assert fight.conditions("A")[0] == name


def test_nothing_more_hurts_the_broken_who_are_no_threat():
    fight = broken("aA!.B").choose("move", cell=(3, 0))
    assert fight.acting("A") and len(fight["A"].major_setbacks) == 1


def test_worn_and_defiant_are_announced_once():
    assert "is Worn" not in Fight("Aa").given("a", resolve=8).attack("a", 2, of=4).log
    fight = Fight("Aa").given("a", resolve=7).attack("a", 2, of=4).attack("a", 2, of=3)
    assert fight.log.count("is Worn") == 1
    assert (
        broken().choose("trip").throw(0, of=3).choose("trip").throw(0, of=3).log.count("still a threat") == 1
    )


def test_mw19_recovering_never_passes_full_resolve():
    assert broken(A=person(resolve=3)).choose("recover").throw(4, of=4)["A"].resolve == 3


def test_mw23_nobody_surrenders_alone_above_half_nor_as_a_group_of_one():
    assert not Fight("aA..B").given("A", resolve=6).offered("surrender")
    assert [option.id for option in broken("aA").offered("surrender")] == ["surrender"]


@pytest.mark.parametrize(("spent", "squares"), [(3, 1), (2, 0)])
def test_mw23_fleeing_from_the_edge_takes_a_point_or_a_square(spent, squares):
    fight = Fight("A..a\nB...")
    fight.battle.turn.spent, fight.battle.turn.squares = spent, squares
    assert fight.restart_step().find("flee").price.amount == 1 - squares
    assert fight.choose("flee")["A"].status is Status.FLED


def test_mw23_the_prone_do_not_flee_and_a_sentinel_strikes_one_who_does():
    assert not Fight("A..a").given("A", prone=True).offered("flee")
    assert Fight("Aa", a=person(talents=["sentinel"])).choose("flee").question.kind == "sentinel"


def test_mw23_one_who_has_nothing_left_to_run_with_surrenders_even_at_the_edge():
    fight = broken().turn_of("B").given("B", prone=True)
    fight.battle.turn.spent = 2
    fight.restart_step().choose("flee-together")
    assert (fight["A"].status, fight["B"].status) == (Status.FLED, Status.SURRENDERED)


def test_wear_keeps_lost_resolve_and_one_major_setback():
    fight, fresh = broken(), Fight("AaB")
    for letter in "AB":
        fight.rules.wear.of(fight.battle, fight[letter]).weigh_on(fresh[letter])
    assert (fresh["A"].resolve, fresh["A"].major_setbacks, fresh["B"].resolve) == (1, ["agility"], 8)


def test_neither_an_ended_story_nor_a_beaten_enemy_fights_again():
    fight = Fight("AaB").given("B", major_setbacks=["body", "mind"]).given("a", resolve=0)
    assert [fight.rules.wear.of(fight.battle, fight[letter]) for letter in "Ba"] == [None, None]
    with pytest.raises(ValueError, match="story has ended"):
        fight.rules.wear(major_setbacks=("body", "mind")).weigh_on(fight["A"])


@pytest.mark.parametrize(("resolve", "heartened"), [(3, False), (4, True), (6, False)])
def test_mw13_the_end_of_worn_is_announced_only_on_passing_the_half(resolve, heartened):
    fight = Fight("A.a").given("A", resolve=resolve).choose("rally").throw(2, of=4)
    assert ("no longer Worn" in fight.log) is heartened
