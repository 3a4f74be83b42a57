"""A spell or an ability that the game does not play is rolled, paid for and left to the referee."""

import pytest

import game
from game.rules import SYSTEMS
from tests.support.mythras import duel, person

SCENARIO = """\
title: T
rules: {system}
round_limit: 4
diagram: |
  ..........
  ..........
sides:
  - {{name: Us, fighters: [{{name: Ash, is: {kind}, at: [0, 0], spells: [Second Sight]}}]}}
  - {{name: Them, fighters: [{{is: wolf, at: [9, 1]}}]}}
"""
CASTERS = {
    "mythras": "wizard",
    "mythus": "mage",
    "mythcraft": "mage",
    "mythwatch": "scout",
    "beldora": "soldier",
}
GOOD_ROLLS = {100: 5, 6: 6}


@pytest.fixture
def scenario(tmp_path, system):
    (path := tmp_path / "t.yaml").write_text(SCENARIO.format(system=system, kind=CASTERS[system]))
    return path


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_is_offered_priced_rolled_and_logged_as_the_referees_even_after_a_save(scenario, tmp_path):
    match = game.start(scenario, seed=1, dice="manual")
    used = False
    for turn in range(80):
        question = match.question
        if question.rolls:
            match.roll(
                (GOOD_ROLLS | {20: 18 + turn % 2}).get(question.rolls.sides, 1)
                if question.rolls.number == 1
                else question.rolls.number
            )
        elif not used and (offers := [each for each in question.options if each.verb == "use-power"]):
            assert (offers[0].label, offers[0].price.amount > 0) == ("Cast Second Sight", True)
            match.choose(offers[0].id)
            match.save(tmp_path / "save.json")
            match, used = game.load(tmp_path / "save.json"), True
        elif question.kind == "power-target":
            assert [each.target for each in question.options] == [None, "ash", "wolf"]
            match.choose(question.options[-1].id)
        else:
            match.choose(match.suggest().id)
        if any(
            "Ash’s Second Sight works on Wolf, and its effect is left to the referee" in e.text
            for e in match.log()
        ):
            break
    assert any(event.roll and "cast Second Sight on Wolf" in event.text for event in match.log())
    assert any("left to the referee" in event.text and event.target == "wolf" for event in match.log())
    (ash,) = (each for each in match.view("us").fighters if each.name == "Ash")
    assert ("Left to the referee", "Second Sight") in ash.sheet.facts


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seat", ["recruit", "veteran"])
def test_the_computer_spends_no_turn_on_it(scenario, seat):
    match = game.start(scenario, seed=1, seats={"us": seat, "them": "recruit"})
    assert match.over and not any("Second Sight" in event.text for event in match.log())


@pytest.mark.parametrize(
    ("dice", "cost", "works"), [((6,), 0, True), ((60,), 1, True), ((61,), 1, False), ((99, 3), 3, False)]
)
def test_a_mythras_spell_costs_an_action_and_magic_points_as_any_other(dice, cost, works):
    fight = duel(person("club", spells=["Protection"], skills={"Folk Magic": 60})).play(
        "use-power", "aim", *dice
    )
    assert (11 - fight["A"].magic, fight["A"].points, "left to the referee" in fight.log) == (cost, 2, works)


def test_a_mythras_ability_is_rolled_with_its_own_skill_or_the_style_and_needs_its_points():
    powers = [{"name": "Web"}, {"name": "Gaze", "skill": 35, "cost": 2}, {"name": "Quake", "cost": 12}]
    fight = duel(person("club", abilities=powers))
    chances = [fight.vantage.forecast(each).headline.probability for each in fight.offered("use-power")]
    assert chances == pytest.approx([0.6, 0.35])
    assert fight.play("use-power:gaze", "aim", 30)["A"].magic == 9
