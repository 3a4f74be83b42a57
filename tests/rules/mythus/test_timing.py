import pytest

from game.rules.mythus.play import timing
from tests.rules.mythus.positions import MISS, NON_VITAL, Fight, changed, duel


@pytest.mark.parametrize(
    ("profile", "bim"),
    [
        ("duellist", -17),
        ("knight", -11),
        ("florentine", -13),
        ("guard", -10),
        ("brigand", -12),
        ("archer", -15),
    ],
)
def test_mu5_base_initiative_is_a_d10_less_speed_plus_armour(profile, bim):
    fight = duel(profile).declare("dodge", "attack").roll(4, 10)
    assert timing.bim(fight.battle, fight["A"]).total == bim
    assert fight.battle.beats[0].count == 4 + bim + 2


def test_mu5_the_lowest_number_goes_first():
    fight = duel("guard", "guard").declare("attack", "attack").roll(6, 5)
    assert fight.asks("b", "roll")


def test_mu5_a_tie_goes_to_the_lower_bim():
    fight = duel("knight", "duellist").declare("dodge", "dodge").roll(1, 7)
    assert [(event.actor, event.detail[:8]) for event in fight.events("dodge")] == [
        ("b", "Count −8"),
        ("aa", "Count −8"),
    ]


def test_mu6_three_actions_are_all_that_even_the_quickest_has():
    fight = duel("cutthroat").declare("attack", "attack").roll(1, 10).flail()
    assert fight.blows("A") == 3  # Counts −13, −11, −9, with the cut-off at 8 and a fourth attack in hand.


def test_mu6_the_slowest_has_three_actions_too_if_there_is_time():
    fight = duel("knight", "guard", situation={"surprise": {"b": "free-turn"}})
    assert fight.order("attack").roll(10).flail().blows("A") == 3


def test_mu7_each_act_has_a_cost_in_actions_and_an_initiative_penalty():
    fight = Fight("A...b", {"A": changed("mage", spare=["bow"]), "b": "guard"})
    costs = {option.verb: option.cost for option in fight.offered()}
    assert costs["move"] == costs["draw"] == "1 action · +3"
    assert costs["run"] == "3 actions · +6"
    assert costs["charge"] == "2 actions · +7"
    assert costs["dodge"] == "1 action · +2"
    assert costs["cast"] == "3 actions · +10"


def test_mu7_an_act_needs_its_actions_in_hand():
    fight = Fight("A....b", {"A": "archer", "b": "mage"}).declare("shoot", "cast").roll(1, 10, MISS)
    assert fight.vantage.why_not("aa", "shoot") == "It takes 2 actions, with 1 left."
    assert fight.offered("move")


def test_mu8_each_penalty_is_added_to_the_count_so_far():
    fight = duel().declare("attack", "attack").roll(5, 10, MISS)
    fight.order("dodge").order("withdraw", cell=(2, 0))
    assert [beat.count for beat in fight.battle.beats][:3] == [5 - 17 + 2, -10 + 2, -8 + 4]


def test_mu9_acts_interleave_as_the_count_rises():
    fight = Fight("Ab\nCd", {"A": "duellist", "C": "knight", "b": "cutthroat", "d": "guard"})
    fight.declare("attack", "attack", "attack", "wait").roll(1, 10, 1).flail()
    order = [(event.actor, event.detail.split(" · ")[0]) for event in fight.events("strike")]
    counts = [("aa", -14), ("b", -13), ("aa", -12), ("b", -11), ("aa", -10), ("b", -9), ("cc", 8)]
    assert order == [(who, f"Count {count}".replace("-", "−")) for who, count in counts]


def test_mu9_the_timeline_shows_each_count_and_the_cut_off():
    fight = duel().declare("attack", "attack").roll(5, 5, MISS).order("attack")
    assert fight.strip() == [("aa", "−10"), ("aa", "−8"), ("b", "3"), ("Cut-off", "3")]
    slots = list(fight.rules.panels.order(fight.battle, "blue"))
    assert [(slot.spent, slot.current) for slot in slots[:3]] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_mu10_the_turn_ends_once_the_slowest_has_acted():
    fight = duel().declare("attack", "attack").roll(10, 1, MISS)  # The epee at −5, the great sword at −1.
    fight.order("dodge")
    assert fight.vantage.why_not("aa", "move") == "It would fall at 0, past the cut-off at −1."
    fight.flail()
    assert (fight.blows("A"), fight.blows("b"), fight.battle.round) == (2, 1, 2)
    assert fight.events("strike")[-1].actor == "b"
    assert fight["b"].actions == 3


def test_mu10_an_act_of_three_actions_is_still_one_act():
    fight = duel("duellist", "mage").declare("attack", "cast").roll(10, 1).flail()
    assert (fight.blows("A"), len(fight.events("cast"))) == (3, 1)


def test_mu10_the_cut_off_comes_sooner_if_the_slowest_drops():
    fight = Fight("Ab\nCd", {"A": "duellist", "C": "guard", "b": "knight", "d": "guard"})
    fight["b"].damage = 74
    fight.restart_step().order("attack", "b").declare("dodge", "attack", "wait").roll(1, 1, 10)
    assert dict(fight.strip())["Cut-off"] == "8"
    fight.roll(50).choose("take-hit").roll(18, 96)
    assert not fight["b"].fighting
    assert dict(fight.strip())["Cut-off"] == "−4"  # The guard who waits: 1 − 10, and 5 for his mace.


@pytest.mark.parametrize(("epee", "knight"), [(1, 10), (5, 5), (10, 1)])
def test_mu10_a_knight_who_waits_costs_the_epee_no_thrust(epee, knight):
    fight = duel(waiters_roll=knight).declare("attack", "wait").roll(epee)
    assert dict(fight.strip())["Cut-off"] == str(knight - 11 + 9).replace("-", "−")
    assert (fight.flail().blows("A"), fight.blows("b")) == (3, 0)


def test_whoever_waits_acts_no_more_though_the_turn_goes_on():
    fight = duel().declare("wait", "attack").roll(10)
    assert fight.asks("b", "roll") and fight["A"].actions == 3


@pytest.mark.parametrize(
    ("steep", "blows"), [(30, [1, 1]), (31, [1, 2]), (40, [1, 2]), (41, [2, 2]), (60, [2, 2]), (61, [3, 3])]
)
def test_mu11_steep_sets_the_attacks_and_a_half_comes_every_other_turn(steep, blows):
    fight = duel(changed("duellist", steep=steep))
    first = fight.declare("attack", "attack").roll(1, 10).flail().blows("A")
    both = fight.declare("attack", "attack").roll(1, 10).flail().blows("A")
    assert [first, both - first] == blows


def test_mu11_epee_and_great_sword_both_have_three_attacks_at_65():
    fight = duel()
    assert [timing.attacks_left(fight.battle, fight[letter], 0) for letter in "Ab"] == [3, 3]


def test_mu12_over_every_initiative_roll_the_epee_strikes_three_times_to_the_great_swords_once():
    fights = [
        duel().declare("attack", "attack").roll(a, b).flail() for a in range(1, 11) for b in range(1, 11)
    ]
    # The epee's third thrust is at 1d10 − 11 at the latest −1, which is the great sword's earliest count.
    assert {(fight.blows("A"), fight.blows("b")) for fight in fights} == {(3, 1)}


def test_mu12_the_great_sword_deals_more_with_each_blow():
    fight = duel(changed("duellist", armor="none"), changed("knight", armor="none"))
    special, failed_parry = 1, 95
    fight.declare("attack", "attack").roll(1, 10, special).choose("take-hit").roll(NON_VITAL)
    fight.order("wait").roll(special, failed_parry, NON_VITAL)
    assert (fight["b"].damage, fight["A"].damage) == (18 + 3, 36 + 6)


def test_a_full_tie_goes_down_the_roster_in_odd_turns_and_up_it_in_even_ones():
    fight = duel("guard", "guard")
    for _ in range(2):
        fight.declare("dodge", "dodge").roll(5, 5)
    assert [event.actor for event in fight.events("dodge")] == ["aa", "b", "b", "aa"]


def test_an_act_on_the_count_of_the_cut_off_comes_before_the_slowest_whatever_the_bim():
    fight = duel(changed("guard", weapons=["dagger"]), "duellist").declare("attack", "attack")
    fight.roll(1, 10, MISS).order("dodge")
    assert [(act.fighter, act.count) for act in fight.battle.beats] == [("aa", -7), ("aa", -5), ("b", -5)]
