"""Each forecast against a walk of the real rule."""

from collections import Counter

import pytest

from tests.rules.mythus.positions import Fight, changed
from tests.support.table import every_outcome

CASES = {
    "parried": ("Ab", "duellist", "knight", "attack", 60),
    "armour-stops-some": ("Ab", "cutthroat", "champion", "attack", 0),
    "charge-at-the-dazed": ("A..b", "brigand", "guard", "charge", 65),
    "shot-at-a-shield-in-cover": ("A..=b", "archer", "guard", "shoot", 50),
    "no-parry": ("Ab", changed("guard", steep=99), "wolf", "attack", 20),
    "casting": ("A..b", "mage", "brigand", "cast:ember-dart/b", 50),
}


def faces(question):
    """The location's four bands each need only one face. Every other die is walked in full."""
    return {1: 0.5, 51: 0.3, 81: 0.15, 96: 0.05} if question.prompt == "Strike location" else None


def walk(timeline):
    """Every way that the turn can end. D100 faces that the rule grades alike are followed only once."""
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
    return timeline.question is None or timeline.battle.round > 1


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
    fight.declare(verb, "wait").roll(1)

    found, expected_damage = Counter(), 0
    for chance, end in walk(fight.timeline):
        found[outcome(end, damage)] += chance
        expected_damage += chance * (end.battle.fighters["b"].damage - damage)
    assert dict(found) == pytest.approx({each.key: each.probability for each in forecast.outcomes})
    assert expected_damage == pytest.approx(forecast.expected_damage)
