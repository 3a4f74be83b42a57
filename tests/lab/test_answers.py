"""The chain of reasons, and the figures in it against the rule itself."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.display.explanations import Source
from game.lab.answers import about_cell, about_pair
from game.lab.matchups import Advantage, Matchups
from game.lab.position import Position
from game.rules import SYSTEMS
from tests.lab.positions import opening, terrain


def ask(position, fighter="vesk", foe="aldric"):
    return about_pair(position, fighter, foe)


def said(answer, source):
    return " ".join(reason.text for reason in answer.reasons if reason.source is source)


def knob(position, fighter, name):
    return next(each for each in position.knobs(fighter) if each.id == name)


def test_a_dagger_three_steps_short_may_strike_only_the_spear():
    answer = ask(opening())
    assert "holds the dagger at Very Long, 3 steps beyond its reach" in said(answer, Source.BOOK)
    assert "threatens 2 cells" in said(answer, Source.HOUSE)
    rungs = answer.ladder.rungs
    assert [rungs[i] for i in (answer.ladder.mine.index, answer.ladder.held)] == ["Short", "Very Long"]


def test_a_dagger_inside_the_spear_leaves_it_only_the_haft():
    position = opening().moved("vesk", (12, 8))
    answer = ask(position.set("vesk", knob(position, "vesk", "range"), "Short"))
    assert answer.verdict == "Vesk can attack Aldric: 72% to hit."
    assert "it cannot parry, does only 1d3+1" in said(answer, Source.BOOK)


def test_the_chance_of_closing_is_that_of_a_walk_of_the_opposed_roll():
    """Against each of Vesk's faces, one of Aldric's stands for each run that the rule treats alike."""
    position, holding, closed = opening(), 42, 0
    contest = position.timeline()
    for answer in ("change-range:close:aldric", "hold-distance"):
        contest.answer(answer)
    for mine in range(1, 101):
        tops = sorted({0, -(-holding // 10), mine - 1, mine, holding, 100})
        for below, top in pairwise(tops):
            end = contest.copy()
            end.answer(mine)
            while end.question.kind != "action" and len(end.steps) == 1:
                question = end.question
                end.answer(top if question.rolls else position.rules.tactics.suggest(end.battle, question).id)
            closed += (top - below) * (end.battle.fighters["vesk"].cell != (11, 8))
    answer = ask(position)
    (closing,) = (each for each in answer.others if each.title == "Close on Aldric")
    assert closing.headline.probability == pytest.approx(closed / 100**2)
    assert f"Closing works {closed / 100**2:.0%}" in answer.verdict


def test_beldoras_table_has_the_odds_of_aiming_at_each_part():
    position = opening("beldora").with_turn("aldric")
    timeline = position.timeline()
    timeline.answer(next(each.id for each in timeline.question.options if each.verb == "attack"))
    question, (table,) = timeline.question, ask(position, "aldric", "vesk").tables
    for option, row in zip(question.options, table.rows, strict=True):
        odds = position.rules.odds.forecast(timeline.battle, question, option)
        outcomes = {each.key: each.probability for each in odds.outcomes}
        wounds, fells = outcomes.get("wounded", 0), outcomes.get("down", 0)
        lands = wounds + fells + outcomes.get("no-wound", 0)
        assert (row.label, row.chances) == (option.label, pytest.approx((lands, wounds + fells, fells)))


@pytest.mark.parametrize("rules", [each for each in SYSTEMS if each != "mythras"])
def test_where_reach_holds_nobody_off_the_dagger_gets_its_odds_after_a_step(rules):
    answer = ask(opening(rules))
    after = ask(opening(rules).moved("vesk", (12, 8)))
    assert (
        answer.verdict
        == f"Aldric is 2 cells away, and the dagger reaches 1. After a move of 1 cell, {after.verdict}"
    )
    assert answer.forecast.assumes


def test_a_low_wall_hides_the_legs_and_a_wall_blocks_the_shot():
    position = opening().armed("vesk", "long-bow").moved("vesk", (8, 8))
    covered = ask(position.painted((12, 8), terrain("low-wall")))
    assert set(covered.hidden) == {"right-leg", "left-leg", "abdomen"}
    blocked = ask(position.painted((10, 8), terrain("wall")))
    assert (blocked.sighting.obstacle, blocked.sighting.clear) == ((10, 8), False)
    assert "The wall blocks the line" in said(blocked, Source.HOUSE)


def test_the_verdict_says_when_there_is_nothing_left_to_attack_with():
    position = opening("mythwatch").moved("vesk", (12, 8))
    spent = ask(position.set("vesk", knob(position, "vesk", "points"), "0"))
    assert spent.verdict == "Vesk cannot attack now. Vesk has no Action Points left."
    assert spent.forecast.headline == ask(position).forecast.headline


def test_the_other_orders_are_listed_whatever_their_titles_say():
    position = opening()
    odds = position.rules.odds

    def untitled(*asked):
        forecast = odds.forecast(*asked)
        return forecast and replace(forecast, title="")

    rules = replace(position.rules, odds=replace(odds, forecast=untitled))
    reworded = ask(Position(replace(position.setup, rules=rules))).others
    assert len(reworded) > 1
    assert reworded == tuple(replace(each, title="") for each in ask(position).others)


def test_a_cell_answers_as_if_the_fighter_stood_there():
    assert about_cell(opening(), "vesk", (15, 8), "aldric").verdict.startswith("If Vesk stood here: ")
    wall = about_cell(opening(), "vesk", (9, 6), "aldric")
    assert wall.verdict == "Vesk cannot stand here."
    assert "blocks movement, low cover" in said(wall, Source.HOUSE)


def test_in_mythras_two_steps_of_reach_hold_a_weapon_off():
    matchups = Matchups(opening().setup)
    arms = {arm.length: arm for arm in matchups.arms}
    for first in arms.values():
        for second in arms.values():
            lead = first.length - second.length
            expected = (
                Advantage.KEEPS_OFF if lead >= 2 else Advantage.KEPT_OFF if lead <= -2 else Advantage.EVEN
            )
            assert matchups.advantage(first, second) is expected


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_longest_weapon_outreaches_the_shortest(rules):
    matchups = Matchups(opening(rules).setup)
    shortest, longest = matchups.arms[0], matchups.arms[-1]
    assert [matchups.advantage(longest, shortest), matchups.advantage(shortest, shortest)] == [
        Advantage.KEEPS_OFF,
        Advantage.EVEN,
    ]


@pytest.mark.parametrize("cell", [(5, 8), (9, 8)])
def test_a_javelin_is_thrown_from_where_it_is_and_not_carried_into_the_spear(cell):
    answer = about_pair(opening().armed("vesk", "javelin").moved("vesk", cell), "vesk", "aldric")
    # Her combat style is 72%, and nothing makes the throw harder within 20 m.
    assert answer.verdict == "Vesk can attack Aldric (throw): 72% to hit."
    assert answer.forecast.headline.probability == pytest.approx(0.72)
    assert answer.forecast not in answer.others
