"""What the veteran makes of stances and Castings, each on a small position."""

import pytest

from game.ai import hint
from tests.rules.mythus.positions import Fight, changed, duel, hurt


def advised(fight):
    """Its first act, and the stance that it takes before that."""
    while (option := hint(fight.vantage)[0]).verb in ("offensive", "defensive", "stance"):
        fight.choose(option.id)
    return option, fight["A"].intended_stance


@pytest.mark.parametrize(
    ("own", "foe", "stance"),
    [
        ("guard", hurt("guard", 40), 15),  # 75 PD to fall against 35.
        ("guard", hurt("guard", 15), 8),  # 75 against 60: a quarter more, and so half of a clear edge.
        (hurt("guard", 15), "guard", -8),
        ("guard", "guard", 0),
        (changed("guard", steep=85), hurt("guard", 55), 95 - 90),
    ],
)
def test_a_stance_goes_as_far_as_its_advantage_and_no_farther_than_fac_95(own, foe, stance):
    assert advised(duel(own, foe))[1] == stance


def test_an_archer_with_a_shot_does_not_spoil_it_with_a_stance():
    option, stance = advised(Fight("A....b", {"A": "archer", "b": "guard"}))
    assert (option.verb, stance) == ("shoot", 0)


@pytest.mark.parametrize(
    ("diagram", "casting"), [("A.......bc.", "forked-storm"), ("A.......b.c", "ember-dart")]
)
def test_the_storm_is_for_foes_who_stand_together(diagram, casting):
    option, _ = advised(Fight(diagram, {"A": "mage", "b": "guard", "c": "guard"}))
    assert option.payload.id == casting


@pytest.mark.parametrize(("foe", "casting"), [("reaver", "leaden-limbs"), ("duellist", "ember-dart")])
def test_leaden_limbs_is_for_a_foe_whose_next_blow_is_only_just_in_time(foe, casting):
    # On equal dice the bill ends the turn at 0. The axe falls at −7 and −1, and when slowed at −1 alone.
    slowest = changed("billman", armor="mail")
    option, _ = advised(Fight("A......Cb", {"A": "mage", "C": slowest, "b": foe}))
    assert option.payload.id == casting


def test_nobody_dodges_or_awaits_a_foe_who_is_far_away():
    def considered(diagram):
        return {each.option.verb for each in Fight(diagram, {"A": "guard", "b": "guard"}).vantage.appraise()}

    assert {"dodge", "await"} <= considered("A.....b")
    assert not {"dodge", "await"} & considered("A......b")
