import pytest

from game.core.rng import Rng
from game.match.vantage import Vantage
from game.match.views import known_to
from tests.rules.mythus.positions import MISS, Fight, changed, duel


def test_mu17_the_stance_is_neutral_unless_declared_in_that_turn():
    fight = duel().stance(10).declare("attack", "attack").roll(1, 10)
    assert (fight["A"].stance, fight["b"].stance) == (10, 0)
    fight.roll(MISS)
    assert not fight.offered("offensive") and not fight.offered("defensive")
    fight.flail().declare("attack", "attack").roll(1, 10)
    assert fight.question.needs.totals[-1] == 71


def test_mu18_a_stance_is_anywhere_from_1_to_15_either_way():
    offensive, defensive = duel().choose("offensive"), duel().choose("defensive")
    assert {option.payload for option in offensive.offered()} == set(range(1, 16))
    assert {option.payload for option in defensive.offered()} == set(range(-15, 0))


@pytest.mark.parametrize("shift", [15, 1, -7, -15])
def test_mu18_the_foe_gains_exactly_the_same_modifier(shift):
    fight = duel().stance(shift).declare("attack", "attack").roll(1, 10)
    assert fight.question.needs.totals[-1] == 71 + shift
    assert fight.roll(MISS).order("wait").question.needs.totals[-1] == 73 + shift


def test_mu18_both_stances_count():
    fight = duel().stance(15).order("attack").stance(-4).order("attack").roll(1, 10)
    assert fight.question.needs.totals[-1] == 71 + 15 - 4


def test_mu18_a_stance_does_nothing_against_arrows():
    fight = Fight("A..b", {"A": "archer", "b": "knight"}).order("shoot").stance(-15).order("wait").roll(1)
    assert fight.question.needs.totals[-1] == 60


@pytest.mark.parametrize(("stance", "fac"), [(-15, 55 + 5 - 15), (-4, 55 + 5 - 4), (15, 55 + 5)])
def test_mu18_a_defensive_stance_comes_off_a_shot_too(stance, fac):
    fight = Fight("A..b", {"A": "archer", "b": "knight"}).stance(stance)
    assert fight.fac("shoot") == fac
    assert fight.declare("shoot", "wait").roll(1).question.needs.totals[-1] == fac


def test_whoever_declared_to_open_a_door_does_not_shut_it_when_another_was_first():
    fight = Fight("A..b\nC#..", dict.fromkeys("ACb", "guard"), features=[{"kind": "door", "at": (1, 0)}])
    fight.declare("interact", "interact", "wait").roll(1, 2).order("wait")
    assert fight.asks("C", "re-aim") and fight.battle.features["door-1"].open
    sheet = fight.rules.panels.sheet(fight.battle, fight["C"], "blue")
    assert "Open the door" in [condition.name for condition in sheet.conditions]
    fight.choose(fight.vantage.suggest().id)
    assert fight.battle.features["door-1"].open and "Cc loses the act: Open the door" in fight.log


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
        fight = Fight("Ab...c", {"A": "duellist", "b": "duellist", "c": "knight"})
        fight.declare("attack", "attack", "run").roll(1, 2, 10, MISS).order(verb).roll(MISS)
        assert fight.asks("b", "next-act")
        return fight

    attacks, dodges = second_act("attack"), second_act("dodge")
    assert what_red_knows(attacks) == what_red_knows(dodges)
    assert ("aa", "−12") in attacks.strip("red")
    assert Vantage(attacks.timeline, "blue").view() != Vantage(dodges.timeline, "blue").view()
    assert guessed(attacks) == guessed(dodges)


def test_an_attack_whose_target_has_gone_falls_on_another():
    fight = Fight(".Ab\n.C.", {"A": "duellist", "C": "guard", "b": "knight"})
    fight.order("withdraw", cell=(0, 0)).order("wait").order("attack", "A").roll(1, 10).order("wait").roll(
        MISS
    )
    assert fight.events("strike")[0].target == "cc"


def test_a_mover_who_has_been_engaged_meanwhile_chooses_again():
    fight = Fight("..A...b", {"A": "guard", "b": "duellist"})
    fight.order("move", cell=(0, 0)).order("charge").roll(10, 1, MISS).order("wait")
    assert fight.asks("A", "re-aim")
    assert fight.choose("wait")["A"].cell == (2, 0)


def test_a_reinforcement_declares_in_the_turn_that_it_arrives():
    fight = Fight("AC..b", {"A": "guard", "C": {"is": "guard", "arrives": 2}, "b": "guard"})
    assert fight.declare("wait", "wait", "wait").asks("C", "declare")


def test_an_act_is_not_carried_out_with_a_slower_weapon_than_was_declared():
    fight = duel(changed("florentine", weapons=["long-sword", "dagger"], second_steep=30), "duellist")
    fight.choose("attack").choose("weapon:1").order("wait")
    fight["A"].attacks_spent[1] = 1
    assert fight.restart_step().roll(1).blows("A") == 0
    assert "It is slower than the act declared." in fight.log


def test_only_a_choice_of_act_is_a_turn():
    fight, turns = duel("florentine", situation={"surprise": {"b": "free-action"}}), {}
    for answer in ("wait", "offensive", "stance:+5", "attack", "weapon:0", "attack", 1, 10, MISS, "wait"):
        turns[fight.question.kind] = fight.question.turn
        fight.roll(answer) if fight.question.rolls else fight.choose(answer)
    assert {kind for kind in turns if turns[kind]} == {"free-action", "declare", "next-act"}
    assert {kind for kind in turns if not turns[kind]} == {"stance", "weapon", "roll"}
