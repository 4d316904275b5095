from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules import formula
from companion.rules.d20 import BonusDice, D20Test, Substitution
from companion.rules.dice import EnteredDice, Modifier
from companion.rules.text import text

LABEL = text("cause.fixed")
GENERAL_MASTERY = (Substitution(up_to=5, counts_as=8),)


def rolled(*naturals, **test):
    return D20Test(label=LABEL, **test).roll(EnteredDice(naturals))


def test_a_total_that_equals_the_dc_succeeds():
    assert rolled(15, dc=15).success is True
    assert rolled(14, dc=15).success is False
    assert rolled(14).success is None


@pytest.mark.parametrize(("natural", "total"), [(1, 8), (5, 8), (6, 6), (7, 7), (9, 9)])
def test_substitution_is_not_a_minimum(natural, total):
    assert rolled(natural, substitutions=GENERAL_MASTERY).total == total


def test_each_die_is_substituted_before_one_is_chosen():
    best = rolled(4, 7, mode="advantage", substitutions=GENERAL_MASTERY)
    worst = rolled(4, 7, mode="disadvantage", substitutions=GENERAL_MASTERY)

    assert (best.total, [die.kept for die in best.dice]) == (8, [True, False])
    assert (worst.total, [die.kept for die in worst.dice]) == (7, [False, True])


def test_advantage_on_dc_11_succeeds_three_times_in_four():
    assert D20Test(label=LABEL, mode="advantage", dc=11).chance() == Fraction(3, 4)


@settings(max_examples=15)
@given(
    mode=st.sampled_from([None, "advantage", "disadvantage"]),
    substitutions=st.sampled_from([(), GENERAL_MASTERY]),
    bonus=st.integers(-5, 15),
    extra=st.sampled_from(["1d4", "-1d4+1"]),
)
def test_the_odds_equal_a_count_of_every_fall_of_the_dice(mode, substitutions, bonus, extra):
    test = D20Test(
        label=LABEL,
        mode=mode,
        substitutions=substitutions,
        modifiers=(Modifier(cause=LABEL, value=bonus),),
        bonus_dice=(BonusDice(cause=LABEL, formula=extra),),
    )
    falls = product(*[range(1, 21)] * (2 if mode else 1), range(1, 5))

    assert test.odds().ways == Counter(test.roll(EnteredDice(fall)).total for fall in falls)


@pytest.mark.parametrize(
    ("written", "lowest", "highest"),
    [("2d6+1", 3, 13), (" D8 ", 1, 8), ("-2", -2, -2), ("1d6 - 1d4 + 10", 7, 15), ("0d6", 0, 0)],
)
def test_a_formula_is_a_sum_of_dice_and_constants(written, lowest, highest):
    assert (formula.read(written).lowest, formula.read(written).highest) == (lowest, highest)


@pytest.mark.parametrize("written", ["", "d", "1d0", "2d6+", "2*3", "1d6 1d6", "@prof", "١d٦"])  # noqa: RUF001
def test_anything_else_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match=r"2d6 \+ 1"):
        formula.read(written)


@pytest.mark.parametrize(
    ("naturals", "mode", "total"),
    [
        ((1, 12), None, 12),
        ((1, 1), None, 1),
        ((2,), None, 2),
        ((18, 1, 12), "disadvantage", 12),
        ((1, 1, 12), "disadvantage", 1),
        ((1, 9, 4), "advantage", 9),
    ],
)
def test_luck_rolls_one_natural_1_again(naturals, mode, total):
    assert rolled(*naturals, mode=mode, lucky=True).total == total


def test_luck_is_in_the_odds():
    chance = D20Test(label=LABEL, lucky=True, dc=11).chance()
    assert chance == Fraction(10, 20) + Fraction(1, 20) * Fraction(10, 20)
