"""Each forecast against a walk of the real rule."""

from collections import Counter

import pytest

from game.ai.veteran import veteran
from game.match.vantage import Vantage
from tests.rules.mythus.positions import Fight, changed
from tests.support.table import every_outcome

SLOW_HEAVY_HITTER = changed("reaver", steep=30)
CASES = {
    "parried": ("Ab", "duellist", "knight", "attack", 60),
    "armour-stops-some": ("Ab", "cutthroat", "champion", "attack", 0),
    "charge-at-the-dazed": ("A..b", "brigand", "guard", "charge", 65),
    "shot-at-a-shield-in-cover": ("A..=b", "archer", "guard", "shoot", 50),
    "not-worth-a-parry": ("Ab", "wolf", SLOW_HEAVY_HITTER, "attack", 0),
    "no-parry": ("Ab", changed("guard", steep=99), "wolf", "attack", 20),
    "casting": ("A..b", "mage", "brigand", "cast:ember-dart/b", 50),
}


def faces(question):
    """The location's four bands each need only one face. Every other die is walked in full."""
    return {1: 0.5, 51: 0.3, 81: 0.15, 96: 0.05} if question.prompt == "Strike location" else None


def walk(timeline):
    """Every way that the turn can end. D100 faces that the rule grades alike are followed only once."""
    if timeline.question and timeline.question.kind == "parry":
        timeline.answer(veteran(Vantage(timeline, "red"), None).id)
    if turn_is_over(timeline) or timeline.question.dice != "1d100" or faces(timeline.question):
        yield from every_outcome(timeline, None, turn_is_over, faces)
        return
    by_grade = {}
    for face in range(1, 101):
        branch = timeline.copy()
        grade = next(event.roll.result for event in branch.answer(face) if event.roll)
        by_grade.setdefault(grade, []).append(branch)
    for branches in by_grade.values():
        for chance, end in walk(branches[0]):
            yield chance * len(branches) / 100, end


def turn_is_over(timeline):
    """As far as the first attack goes."""
    question = timeline.question
    return question is None or timeline.battle.round > 1 or question.role == "action"


def outcome(timeline, before):
    victim = timeline.battle.fighters["b"]
    events = [event for step in timeline.steps for event in step.events]
    attack = next(event for event in events if event.kind in ("strike", "shoot", "cast"))
    if attack.roll.result in ("fumble", "failure"):
        return "fumble" if attack.roll.result == "fumble" else "miss"
    if not any(event.kind == "wound" for event in events):
        return "parried"
    if not victim.fighting:
        return victim.status.value
    if any(event.callout == "Dazed" for event in events):
        return "dazed"
    return "wound" if victim.damage > before else "no-damage"


@pytest.mark.parametrize("case", CASES)
def test_a_forecast_is_what_the_rule_does(case):
    diagram, attacker, target, verb, damage = CASES[case]
    fight = Fight(diagram, {"A": attacker, "b": target})
    fight["b"].damage = damage
    fight.restart_step().stance(5)
    forecast = fight.vantage.forecast(fight.find(verb))
    fight.order(verb)
    if target == "wolf":  # It would strike first.
        fight.order("wait").roll(1)
    else:
        fight.order("attack" if fight.offered("attack") else "await").roll(1, 10)

    found, expected_damage = Counter(), 0
    for chance, end in walk(fight.timeline):
        found[outcome(end, damage)] += chance
        expected_damage += chance * (end.battle.fighters["b"].damage - damage)
    assert dict(found) == pytest.approx({each.key: each.probability for each in forecast.outcomes})
    assert expected_damage == pytest.approx(forecast.expected_damage)


def test_a_forecast_gives_the_chance_to_hurt_with_the_other_defence_too():
    def forecast(attacker, target):
        fight = Fight("Ab", {"A": attacker, "b": target})
        return fight.vantage.forecast(fight.find("attack"))

    # FAC 73, a special on 7 or less, against BAC 71. Any blow of a great sword gets through leather.
    parried = forecast("knight", "duellist")
    assert parried.chance("hurt-otherwise") == pytest.approx(0.73)
    assert parried.chance("parried") >= 0.66 * 0.71 and "parries" in parried.assumes
    # FAC 50 against BAC 38, whose one attack is worth more as a blow.
    taken = forecast("wolf", SLOW_HEAVY_HITTER)
    assert taken.chance("hurt") == pytest.approx(0.5) and "takes the hit" in taken.assumes
    assert taken.chance("hurt-otherwise") == pytest.approx(0.45 * 0.62 + 0.05 * 0.97)
