"""A stance that is declared again in every turn, until its player changes it."""

from game.core.rng import Rng
from game.match.vantage import Vantage
from tests.rules.mythus.positions import duel

BAC = 71


def first_blow(fight):
    """The duellist's FAC in this turn, which is then played out."""
    fac = fight.declare("attack", "attack").roll(1, 10).question.needs.totals[-1]
    fight.flail()
    return fac


def test_it_holds_in_this_turn_and_the_next_without_being_asked_for_again():
    fight = duel().choose("standing-stance:+10")
    assert [first_blow(fight), first_blow(fight)] == [BAC + 10, BAC + 10]


def test_a_stance_for_one_turn_overrides_it_for_that_turn_alone():
    fight = duel().choose("standing-stance:+10")
    first_blow(fight)
    assert [first_blow(fight.stance(-3)), first_blow(fight)] == [BAC - 3, BAC + 10]


def test_neutral_ends_it():
    fight = duel().choose("standing-stance:-15")
    first_blow(fight)
    assert [first_blow(fight.choose("standing-stance:+0")), first_blow(fight)] == [BAC, BAC]


def test_one_stance_is_chosen_in_a_turn_even_if_it_is_the_standing_one():
    fight = duel().choose("standing-stance:+10")
    assert fight.vantage.why_not("aa", "offensive") == "This turn’s stance is chosen."
    first_blow(fight)
    assert fight.stance(10).vantage.why_not("aa", "standing-stance") == "This turn’s stance is chosen."


def test_a_save_from_before_it_still_knows_that_the_stance_is_chosen():
    fight = duel().stance(7)
    fight["A"].stance_chosen = False
    assert not fight.restart_step().offered("defensive")


def test_foes_cannot_tell_it_from_a_stance_for_one_turn():
    def known_to_red(fight):
        first_blow(fight)
        vantage = Vantage(fight.order("attack").timeline, "red")
        twins = (vantage.imagine(Rng(str(seed))).battle.fighters["aa"] for seed in range(10))
        return vantage.view(), fight.fac(), [(twin.intended_stance, twin.standing_stance) for twin in twins]

    assert known_to_red(duel().choose("standing-stance:+15")) == known_to_red(duel().stance(15))


def test_the_sheet_tells_its_own_side_that_it_stands():
    fight = duel().choose("standing-stance:+15").declare("attack", "attack").roll(1, 10)
    blue, red = (fight.rules.panels.sheet(fight.battle, fight["A"], side) for side in ("blue", "red"))
    assert blue.conditions[0].name == red.conditions[0].name == "Offensive +15"
    assert "stands" in blue.conditions[0].hint and "stands" not in red.conditions[0].hint
