import pytest

from game.core.rng import Rng
from game.match.vantage import Vantage
from game.match.views import known_to
from tests.rules.mythus.bout import MISS, Bout, duel


def test_mu17_the_stance_is_neutral_unless_declared_in_that_turn():
    fight = duel().stance(10).declare("attack", "attack").roll(1, 10)
    assert (fight["A"].stance, fight["b"].stance) == (10, 0)
    fight.roll(MISS)
    assert not fight.offered("offensive") and not fight.offered("defensive")
    fight.flail().declare("attack", "attack").roll(1, 10)
    assert fight.question.prompt.endswith("FAC 71")


def test_mu18_a_stance_is_anywhere_from_1_to_15_either_way():
    offensive, defensive = duel().choose("offensive"), duel().choose("defensive")
    assert {option.payload for option in offensive.offered()} == set(range(1, 16))
    assert {option.payload for option in defensive.offered()} == set(range(-15, 0))


@pytest.mark.parametrize("shift", [15, 1, -7, -15])
def test_mu18_the_foe_gains_exactly_the_same_modifier(shift):
    fight = duel().stance(shift).declare("attack", "attack").roll(1, 10)
    assert fight.question.prompt.endswith(f"FAC {71 + shift}")
    assert fight.roll(MISS).order("wait").question.prompt.endswith(f"FAC {73 + shift}")


def test_mu18_both_stances_count():
    fight = duel().stance(15).order("attack").stance(-4).order("attack").roll(1, 10)
    assert fight.question.prompt.endswith(f"FAC {71 + 15 - 4}")


def test_mu18_a_stance_does_nothing_against_arrows():
    fight = Bout("A..b", {"A": "archer", "b": "knight"}).order("shoot").stance(-15).order("wait").roll(1)
    assert fight.question.prompt.endswith("FAC 60")


def what_red_knows(fight):
    vantage = Vantage(fight.timeline, "red")
    return vantage.view(), known_to(fight.setup, fight.events(), ["red"]), vantage.matchup("aa", "b")


def test_nothing_that_red_can_see_depends_on_what_blue_declared():
    bold, timid, idle = (
        duel().stance(15).order("attack"),
        duel().stance(-9).order("run"),
        duel().order("wait"),
    )
    assert what_red_knows(bold) == what_red_knows(timid) == what_red_knows(idle)
    assert bold.fac() == timid.fac() == 73
    assert bold.question.secret


def test_a_side_sees_its_own_declarations():
    fight = duel().stance(15).order("attack")
    assert fight.strip("blue") == [("aa", "−17+2"), ("b", "−11"), ("Cut-off", "?")]
    assert fight.strip("red")[0] == ("aa", "−17+?")
    conditions = fight.rules.panels.sheet(fight.battle, fight["A"], "blue").conditions
    assert [condition.name for condition in conditions] == ["Offensive +15", "Attack B"]


def test_a_declared_move_is_marked_on_the_map_for_its_own_side_alone():
    fight = duel().order("move", cell=(0, 0))
    assert [mark.cells for mark in fight.rules.panels.marks(fight.battle, "blue")] == [((0, 0),)]
    assert not list(fight.rules.panels.marks(fight.battle, "red"))


def test_the_dice_show_when_a_foe_acts_but_not_what_it_does():
    attacks, dodges = (
        duel("duellist", "duellist").declare(verb, "dodge").roll(9, 1) for verb in ("attack", "dodge")
    )
    assert what_red_knows(attacks) == what_red_knows(dodges)
    assert ("aa", "−6") in attacks.strip("red")


def guessed(fight):
    twins = (fight.vantage.imagine(Rng(str(seed))).battle.fighters["aa"] for seed in range(30))
    return [(twin.next_act, twin.intended_stance) for twin in twins]


def test_guesses_vary_and_owe_nothing_to_the_truth():
    guesses = guessed(duel().stance(7).order("run"))
    assert guesses == guessed(duel().order("wait"))
    assert len(set(guesses)) > 2


def test_a_guess_made_after_the_dice_keeps_the_count():
    fight = duel("duellist", "duellist").declare("dodge", "dodge").roll(9, 1)
    orders = [order for order, _ in guessed(fight)]
    assert {order.penalty for order in orders} == {2}
    assert "attack" in {order.verb for order in orders}


def test_a_later_act_is_hidden_too_though_its_count_is_known():
    def second_act(verb):
        """A acts at −14 and b at −13, and each then chooses again. The knight holds the turn open."""
        fight = Bout("Ab...c", {"A": "duellist", "b": "duellist", "c": "knight"})
        fight.declare("attack", "attack", "run").roll(1, 2, 10, MISS).order(verb).roll(MISS)
        assert fight.asks("b", "next-act")
        return fight

    attacks, dodges = second_act("attack"), second_act("dodge")
    assert what_red_knows(attacks) == what_red_knows(dodges)
    assert ("aa", "−12") in attacks.strip("red")
    assert Vantage(attacks.timeline, "blue").view() != Vantage(dodges.timeline, "blue").view()
    assert guessed(attacks) == guessed(dodges)


def test_hidden_foes_do_not_count_toward_the_odds_that_allow_a_surrender():
    def outnumbered(hidden):
        third = {"is": "brigand", "hidden": hidden}
        return Bout("A...bcd", {"A": "knight", "b": "brigand", "c": "brigand", "d": third})

    assert outnumbered(False).offered("surrender") and not outnumbered(True).offered("surrender")
