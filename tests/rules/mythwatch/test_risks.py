"""Whatever draws a Sentinel's blow or leads into a hazard says so beforehand."""

import pytest

from game.core.fighter import Status
from tests.rules.mythwatch.positions import Fight, warrior

SENTINEL = warrior("sentinel")
CLIFF = {"painted": [{"level": 2, "cells": [[2, 0]]}]}


@pytest.mark.parametrize(
    ("diagram", "scenario", "verb"),
    [("aA=.", {}, "leap"), ("aA.", CLIFF, "climb"), ("aA", {}, "flee"), ("aAB", {}, "change-places")],
)
def test_each_way_out_of_a_sentinels_reach_names_it_and_draws_its_blow(diagram, scenario, verb):
    def position(foe):
        fight = Fight(diagram, scenario=scenario, a=foe)
        return fight.given("B", status=Status.SURRENDERED) if "B" in diagram else fight

    assert not position(warrior()).find(verb).provokes
    fight = position(SENTINEL)
    assert fight.find(verb).provokes == ("a",) and "A may strike" in fight.find(verb).hint
    fight.choose(verb)
    if fight.question.rolls:
        fight.throw(2, of=4)
    assert fight.question.kind == "sentinel"


def test_a_groups_flight_names_the_sentinel_beside_any_of_it():
    fight = Fight("A.B.Ca", a=SENTINEL).given("B", resolve=0)
    assert fight.find("flee-together").provokes == ("a",)


def test_a_move_names_every_sentinel_and_the_fire_too():
    move = Fight("a#..\nA!..\nb#..", a=SENTINEL, b=SENTINEL).find("move", cell=(2, 1))
    assert (move.provokes, move.hazard) == (("a", "b"), "fire")


def test_a_climb_or_a_change_of_places_into_fire_says_so():
    assert Fight("aA!", scenario=CLIFF).find("climb").hazard == "fire"
    fight = Fight("aAB!").given("B", cell=(3, 0), status=Status.SURRENDERED).given("A", cell=(2, 0))
    assert fight.find("change-places").hazard == "fire"


def test_a_stunt_warns_the_broken_that_it_makes_them_a_threat():
    assert not Fight("AaB").odds("trip").notes
    assert "ends your story" in Fight("AaB").given("A", resolve=0).odds("trip").notes[0]
