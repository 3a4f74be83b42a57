from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.dice import D6, Dice, Formula, combine, mean, transform
from game.core.rng import Rng

small_dice = st.builds(Dice, st.integers(1, 2), st.integers(1, 4))
groups = st.lists(small_dice, max_size=2).map(tuple)
formulas = st.builds(Formula, groups, st.lists(small_dice, max_size=1).map(tuple), st.integers(-20, 20))


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("1d8+1", Formula((Dice(1, 8),), (), 1)),
        ("d6", Formula((D6,))),
        (" 2D6 + 1d4 − 2 ", Formula((Dice(2, 6), Dice(1, 4)), (), -2)),
        ("-1d2", Formula((), (Dice(1, 2),))),
        ("+1d2", Formula((Dice(1, 2),))),
        ("3-1+4", Formula(bonus=6)),
    ],
)
def test_formulas_are_read_as_people_write_them(text, formula):
    assert Formula.parse(text) == formula


@pytest.mark.parametrize(
    "text", ["", "d", "1d", "1d6+", "1d6 2", "1d6*2", "0d6", "1d0", "101d6", "1d1001", "1.5"]
)
def test_a_bad_formula_is_refused_and_quoted(text):
    with pytest.raises(ValueError) as refusal:
        Formula.parse(text)
    assert f'"{text}"' in str(refusal.value)


@given(formulas)
def test_a_formula_survives_being_written_and_read(formula):
    assert Formula.parse(str(formula)) == formula


@given(st.text("0123456789dD+- −x", max_size=12))
def test_any_text_is_either_refused_or_means_one_thing(text):
    try:
        formula = Formula.parse(text)
    except ValueError as refusal:
        assert text in str(refusal)
    else:
        assert Formula.parse(str(formula)) == formula


@given(formulas)
def test_a_distribution_is_a_count_of_every_way_that_the_dice_can_fall(formula):
    faces = [
        [sign * face for face in range(1, dice.sides + 1)]
        for sign, group in ((1, formula.added), (-1, formula.subtracted))
        for dice in group
        for _ in range(dice.number)
    ]
    totals = Counter(formula.bonus + sum(fall) for fall in product(*faces))
    assert formula.distribution == pytest.approx({total: n / totals.total() for total, n in totals.items()})
    assert formula.maximum == max(totals)


def test_formulas_add_up():
    total = Formula.parse("1d8+1") + Formula.parse("-1d2") + 2
    assert (str(total), total.mean) == ("1d8-1d2+3", pytest.approx(4.5 - 1.5 + 3))


def test_distributions_combine_and_transform_by_any_rule():
    die = Formula((D6,)).distribution
    assert combine(die, die, max)[6] == pytest.approx(11 / 36)
    assert mean(transform(die, lambda face: max(0, face - 4))) == pytest.approx(3 / 6)


def test_a_stream_resumes_from_its_key_and_count():
    stream = Rng("seed")
    rolls = [stream.roll(D6) for _ in range(20)]
    resumed, other = Rng("seed", drawn=10), Rng("other")
    assert [resumed.roll(D6) for _ in range(10)] == rolls[10:]
    assert [other.roll(D6) for _ in range(20)] != rolls


def test_a_stream_rolls_each_die_of_a_sum_separately():
    stream = Rng("fair")
    totals = Counter(stream.roll(Dice(2, 6)) for _ in range(7200))
    assert set(totals) == set(range(2, 13))
    assert all(totals[total] == pytest.approx(200 * (6 - abs(total - 7)), rel=0.2) for total in totals)
