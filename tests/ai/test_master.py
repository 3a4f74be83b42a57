"""The master's search, and the value that it gives a position."""

from functools import partial

import pytest

from game.ai.master import WORK, master
from game.ai.search import candidates as sifting
from game.ai.search.candidates import NEIGHBOURS, Candidate, candidates, neighbourhood
from game.ai.search.playouts import Imagination, OutOfWorkError, Playout
from game.ai.search.value import FEATURES, Standing, chance_to_win, features, weights_of
from game.ai.veteran import plans_for, ranking
from game.core.dice import D100
from game.core.fighter import Status
from game.core.map.grid import SquareGrid
from game.core.questions import Intent
from game.core.rng import Rng
from game.core.tactics import Appraisal, Measure
from game.rules import SYSTEMS
from game.rules.mythras.state.fighter import Posture
from tests.ai.positions import idle, position, stock, watch
from tests.rules.mythus.positions import MISS, Fight
from tests.support.mythras import duel

everywhere = pytest.mark.parametrize("rules", SYSTEMS)
SWORD = Measure(might=4, toughness=9, fitness=1, reach=1, lunge=5)


def reds_turn(rules, diagram, **fighters):
    table = position(rules, diagram, **fighters)
    watch(table, lambda _: table.question.turn and table.question.side == "red", red=idle)
    return table


def imagined(table, work=WORK):
    pieces = table.vantage.pieces()
    among = neighbourhood(table.vantage, pieces, pieces[table.question.fighter])
    return Imagination(table.vantage, Rng("seed"), pieces, among, work)


def passing(table):
    return Candidate(idle(table.vantage, None), None)


@everywhere
def test_the_master_repeats_itself_and_leaves_the_position_alone(rules):
    table = position(rules, ". A a B .")
    watch(table, lambda _: table.question.side == "red" and len(table.offered("attack")) > 1)
    before = table.log, table.question
    choices = {master(table.vantage, Rng("seed"), work=300).id for _ in range(2)}
    assert len(choices) == 1
    assert (table.log, table.question) == before


def test_the_master_finishes_a_foe_when_it_can():
    fight = duel()
    fight["d"].posture, fight["d"].points = Posture.PRONE, 0
    fight["d"].melee.kept_down = True
    fight.turn_of("A").play("attack", 59)
    fight.timeline.answer(master(fight.vantage, Rng("seed")).id)
    fight.roll(30)
    assert fight["d"].status is Status.SURRENDERED


def test_it_overrules_a_veteran_who_would_not_walk_up_and_finish_the_fight(monkeypatch):
    table = reds_turn("mythcraft", "a . . . A")
    table["a"].damage = table["A"].damage = table["a"].most_hp - 1
    table.restart_step()
    dithering = [Appraisal(passing(table).option, 9, ""), *ranking(table.vantage)]
    monkeypatch.setattr(sifting, "ranking", lambda *_: dithering)
    assert master(table.vantage, Rng("seed"), work=0).intent is Intent.PASS
    assert table.battle.gap(table["a"], table["A"], master(table.vantage, Rng("seed")).cell) == 1


def test_it_tries_what_each_of_the_sides_plans_would_do():
    table = reds_turn("mythcraft", "a . . . . . . . . . . . . . . . . . . . . . . A", a="spear")
    vantage = table.vantage
    planned = {ranking(vantage, plan)[0].option.id for plan in plans_for(vantage)}
    tried = candidates(vantage, vantage.pieces(), vantage.pieces()[table["a"].id], Rng("seed"))
    assert len(planned) > 1
    assert planned <= {each.option.id for each in tried}
    assert tried[0].option.id == ranking(vantage)[0].option.id


@everywhere
def test_a_playout_of_the_round_sees_the_reply_that_one_of_the_turn_does_not(rules):
    table = reds_turn(rules, "A a B")
    imagination = imagined(table, work=10 * WORK)
    playouts = [Playout(imagination, passing(table), throw) for throw in range(4)]
    after_turn = [each.finish_turn() for each in playouts]
    assert len({each.finish_round() for each in playouts} - set(after_turn)) > 0


def test_a_playout_stops_when_the_work_is_spent():
    table = reds_turn("mythcraft", "A a B")
    with pytest.raises(OutOfWorkError):
        Playout(imagined(table, work=40), passing(table), 0).finish_round()


def test_in_a_crowd_only_the_nearest_of_both_sides_take_part():
    table = reds_turn("mythcraft", "a b c d e f g h i j k l . . A B C D E F G H")
    among = imagined(table).among
    tried = table.vantage.try_option(passing(table).option, Rng("seed"), among)
    fighting = [each for each in tried.battle.fighters.values() if each.fighting]
    assert len(fighting) == NEIGHBOURS
    assert {each.id for each in fighting if each.side == "blue"} == {table[c].id for c in "ABCDE"}


def test_a_hidden_foe_has_no_part_in_a_playout():
    table = reds_turn("mythcraft", "A a . . B", B=stock("mythcraft", "dagger", hidden=True))
    assert table["B"].hidden
    tried = table.vantage.try_option(passing(table).option, Rng("seed"), imagined(table).among)
    assert not tried.battle.fighters[table["B"].id].on_board


def test_a_low_roll_in_one_throw_is_a_high_one_in_the_next():
    imagination = imagined(reds_turn("mythcraft", "A a"))
    for occasion in "abcde":
        first, again, second = (imagination.roll(D100, occasion, 1, throw) for throw in (0, 0, 1))
        assert first == again
        assert abs(first - second) in (49, 50, 51)


def test_the_features_are_the_sides_shares_less_the_enemys():
    two_on_one = [
        Standing(True, (0, 0), SWORD),
        Standing(True, (2, 0), SWORD),
        Standing(False, (1, 0), SWORD),
    ]
    found = features(two_on_one, True, SquareGrid().distance)
    assert found["strength"] == found["in_reach"] == pytest.approx(2 / 3 - 1 / 3)
    assert found["outnumbered"] == pytest.approx(-1 / 3)
    assert found["first_blow"] == pytest.approx(2 / 3)


@everywhere
def test_the_fitter_side_is_the_likelier_to_win_and_the_two_chances_add_up(rules):
    def chance(ours):
        pair = [Standing(ours, (0, 0), SWORD), Standing(not ours, (1, 0), SWORD._replace(fitness=0.3))]
        return chance_to_win(weights_of(rules), features(pair, ours, SquareGrid().distance))

    assert list(weights_of(rules)) == list(FEATURES)
    assert chance(True) > 0.6
    assert chance(True) + chance(False) == pytest.approx(1)


def test_it_gives_an_enemy_longer_to_come_on_than_the_veteran_does_but_comes_on_in_the_end():
    def first_round_of_walking(seat):
        table = position("mythcraft", "a" + "." * 24 + "A", a="spear")
        watch(table, lambda _: table["a"].cell != (0, 0), red=seat)
        return table.battle.round

    unsearched = partial(master, work=0)
    assert first_round_of_walking("veteran") < first_round_of_walking(unsearched) <= 4


def test_a_rival_is_handicapped_by_how_much_less_the_veteran_makes_of_it():
    table = reds_turn("mythcraft", "A a B")
    table["A"].damage = table["A"].most_hp - 1
    vantage = table.restart_step().vantage
    worths = {each.option.id: each.worth for each in reversed(ranking(vantage))}
    _, *rivals = candidates(vantage, vantage.pieces(), vantage.pieces()[table["a"].id], Rng("seed"))
    appraised = [each for each in rivals if each.immediate]
    assert appraised
    assert all(each.handicap > 0 for each in rivals)
    assert sorted(appraised, key=lambda c: c.handicap) == sorted(
        appraised, key=lambda c: -worths[c.option.id]
    )


def played_out(table):
    playout = Playout(imagined(table, work=10 * WORK), passing(table), 0)
    playout.finish_turn(), playout.finish_round()
    return playout._timeline


def test_where_acts_are_declared_first_a_playout_sees_a_whole_round_after_the_choice():
    table = reds_turn("mythus", "a" + "." * 30 + "A")
    assert played_out(table).battle.round == table.battle.round + 1
    table.choose("move")
    watch(table, lambda _: table.question.kind == "next-act" and table.question.side == "red")
    assert played_out(table).battle.round == table.battle.round + 2


def test_where_a_side_acts_in_any_order_a_playout_ends_before_any_of_it_acts_again():
    table = reds_turn("beldora", f"a{'.' * 60}A\n{'.' * 8}b{'.' * 53}")
    watch(table, lambda _: table.question.turn and table.question.fighter == table["a"].id, red=idle)
    ended = played_out(table)
    assert (ended.question.side, ended.battle.round) == ("red", table.battle.round + 1)
    assert ended.battle.fighters[table["b"].id].cell == table["b"].cell


def test_the_onlookers_secrets_are_paid_for_before_they_are_guessed():
    fight = Fight("..A...b", {"A": "guard", "b": "duellist"})
    fight.order("move", cell=(0, 0)).order("charge").roll(10, 1, MISS).order("wait")
    assert fight.asks("A", "re-aim")
    among_all, in_a_crowd = imagined(fight, work=1000), imagined(fight, work=1000)
    in_a_crowd.crowd = 40
    Playout(among_all, passing(fight), 0)
    with pytest.raises(OutOfWorkError):
        Playout(in_a_crowd, passing(fight), 0)
