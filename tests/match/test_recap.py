"""The recap. None of these events has any text, for it must not need any."""

import pytest

from game.core.events import Event, Kind, Moment, Result, Rolled
from game.core.fighter import Status
from game.match.recap import recap, sentences
from tests.match.matches import begin

NAMES = {name: name.title() for name in ("ada", "bea", "cy", "dov")}


def rolled(kind, actor, target, passed=True):
    result = Result.SUCCESS if passed else Result.FAILURE
    return Event(kind, actor=actor, target=target, roll=Rolled(1, 20, result))


def wound(amount=3, actor="ada", **more):
    return Event(Kind.WOUND, actor=actor, target="bea", amount=amount, **more)


def becomes(actor, status):
    return Event(Kind.STATUS, actor=actor, status=status)


def walks(actor):
    return Event(Kind.MOVE, actor=actor)


HIT, MISS = rolled(Kind.STRIKE, "ada", "bea"), rolled(Kind.STRIKE, "ada", "bea", passed=False)
FIRE = Event(Kind.CAST, actor="ada", target="bea", moment=Moment.BREATH)


@pytest.mark.parametrize(
    ("events", "told"),
    [
        ([HIT, wound(part="left-arm")], "Ada hit Bea in the left arm."),
        ([HIT, wound(actor=None)], "Ada hit Bea."),
        (
            [HIT, wound(), becomes("cy", Status.SURRENDERED), becomes("dov", Status.SURRENDERED)],
            "Ada hit Bea; and Cy and Dov surrendered.",
        ),
        ([HIT, wound(0)], "Ada hit Bea harmlessly."),
        ([HIT, rolled(Kind.PARRY, "bea", "ada"), wound(0)], "Bea parried Ada."),
        ([HIT, rolled(Kind.DODGE, "bea", "ada", passed=False), wound()], "Ada hit Bea."),
        ([MISS, MISS], "Ada missed Bea twice."),
        ([MISS, wound(actor=None)], "Ada missed Bea, and Bea took harm."),
        ([HIT, wound(), becomes("bea", Status.DEAD)], "Ada killed Bea."),
        ([HIT, wound(), becomes("bea", Status.SURRENDERED)], "Ada hit Bea, and Bea surrendered."),
        (
            [FIRE, wound(folded=True), becomes("bea", Status.DOWN)],
            "Ada breathed fire at Bea, and Bea went down.",
        ),
        ([walks("ada"), walks("ada"), walks("cy")], "Ada and Cy moved."),
        ([*map(walks, NAMES)], "4 fighters moved."),
        ([Event(Kind.EFFECT, actor="cy", deed="closed on Dov")], "Cy closed on Dov."),
        ([rolled(Kind.SHOOT, "lurker", "bea", passed=False)], "someone missed Bea."),
    ],
)
def test_each_deed_is_one_clause(events, told):
    assert next(sentences(recap(events, NAMES), 5)) == told


def test_with_little_room_the_weightiest_stay_in_their_order():
    clauses = recap([walks("cy"), HIT, wound(part="head"), MISS, becomes("dov", Status.FLED)], NAMES)
    assert list(sentences(clauses, 2))[:3] == [
        "Ada hit Bea in the head, Dov left the field (+2 more).",
        "Ada hit Bea, Dov left the field (+2 more).",
        "Dov left the field (+3 more).",
    ]


def movers(match, side, viewer=None):
    return {event.actor for event in next(match.stretches(side, viewer)) if event.kind is Kind.MOVE}


def test_each_side_has_its_own_last_turn():
    match = begin("A........a")
    for answer in ("move:1,0", "end-turn", "move:8,0"):
        match.answer(answer)
    assert (movers(match, "blue"), movers(match, "red")) == ({"a"}, {"a"})
    match.answer("end-turn")
    assert (movers(match, "blue"), movers(match, "red")) == ({"a"}, set())


def test_a_hidden_foes_walk_is_in_no_recap_but_its_own_sides():
    match = begin(
        "A......#.......a", fighters={"a": {"is": "gatekeeper", "with": {"agility": 1}, "hidden": True}}
    )
    for answer in ("end-turn", "move:14,0"):
        match.answer(answer)
    assert (movers(match, "blue", "blue"), movers(match, "red", "red")) == (set(), {"a"})
