"""What the log says of walks, Delays, hidden reasons and dramatic moments."""

import pytest

from game.core.events import Kind, Moment
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.play.checks import why_it_failed
from game.rules.mythras.play.rolls import Check, Skill
from tests.support.mythras import duel, person, skirmish

EVADE, SWORD = Skill("Evade", 62, 62), Skill("Sword", 70, 70)
HARD = Skill.graded("Evade", 62, [(Grade.HARD, "prone")])


def events(fight):
    return [event for step in fight.timeline.steps for event in step.events if event.text]


def from_the_moment(fight):
    told = events(fight)
    (first,) = (index for index, event in enumerate(told) if event.moment)
    return told[first], told[first + 1 :]


@pytest.mark.parametrize(
    ("check", "against", "reason"),
    [
        (Check(EVADE, 11), Check(SWORD, 34), "so does the opposing 34, and the higher roll wins"),
        (Check(EVADE, 11), Check(SWORD, 5), "the opposing 05 is a critical"),
        (Check(EVADE, 34), Check(SWORD, 34), "the higher skill wins"),
        (Check(HARD, 50), None, "skill 62 is cut to 42 (prone)"),
        (Check(Skill("Evade", 99, 99), 97), None, "96 and over always fails"),
        (Check(EVADE, 55, cut=10), None, "takes 10 off"),
    ],
)
def test_a_roll_within_the_skill_that_fails_says_why(check, against, reason):
    assert reason in why_it_failed(check, against)


def test_a_plain_success_or_failure_needs_no_reason():
    assert why_it_failed(Check(EVADE, 40), Check(SWORD, 34)) == why_it_failed(Check(HARD, 63)) == ""


def test_a_beaten_evasion_gives_its_reason_in_the_headline():
    (line,) = (e.text for e in events(duel().attack(roll=34, evade=11)) if e.kind is Kind.DODGE)
    assert line == "D fails to evade: 11 succeeds, but so does the opposing 34, and the higher roll wins"


def test_a_walk_is_offered_and_logged_by_its_direction():
    fight = duel(diagram="...A......d")
    assert fight.find("move", cell=(1, 0)).label == "Move 2 cells west (1, 0)"
    assert "Aa walks 2 cells west" in fight.choose("move", cell=(1, 0)).log


def test_an_unused_delay_is_logged_as_lost():
    fight = duel(diagram="A.........d").play("delay")
    assert "loses the delayed point" not in fight.log
    assert "Aa loses the delayed point: their turn has come round" in fight.play("dither").log
    assert "Aa loses the delayed point: the round ended" in fight.play("delay").next_round().log


def test_act_first_says_why_it_is_offered():
    question = duel().play("delay").choose("attack").question
    assert question.prompt == "D is about to attack Aa. Aa delayed, and so may act first"
    assert "before D acts" in question.option("interrupt").hint


def test_fire_is_one_line_with_every_location_folded_beneath():
    fight = duel(person("club", breath={"damage": "1d6", "skill": 80}), diagram="A...d")
    moment, after = from_the_moment(fight.play("breathe", 40, 1, "no-defense"))
    assert moment.moment is Moment.BREATH
    assert [(event.kind, event.folded) for event in after] == [(Kind.WOUND, True)] * 7


def test_a_lost_limb_is_one_line_but_who_goes_down_stays_in_sight():
    fight = skirmish("Ad...e", A="great axe", d="dagger", e="dagger")
    fight.attack(roll=40, effects=["press-advantage"], damage=12, location="left arm").play(10, 90)
    moment, after = from_the_moment(fight)
    assert (moment.moment, moment.target, moment.part) == (Moment.MAIMING, "d", "left-arm")
    assert len(after) > 2 and [event.text for event in after if not event.folded] == ["D is down"]
