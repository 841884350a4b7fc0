import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from course_lib import DataError, anova

samples = st.lists(st.lists(st.integers(-99, 99), min_size=2, max_size=8), min_size=2, max_size=5)


def squares(values):
    values = [Fraction(value) for value in values]
    return sum(value**2 for value in values) - sum(values) ** 2 / len(values)


@given(samples, st.sampled_from([0, 1e6, 1e12]))
def test_agrees_with_fractions_and_scipy(groups, offset):
    assume(any(map(np.ptp, groups)))
    values = np.concatenate(groups)
    result = anova(values + offset, [i for i, group in enumerate(groups) for _ in group])
    within = sum(map(squares, groups))
    assert result.sse == approx(float(within), rel=1e-12)
    assert result.ssr == approx(float(squares(values.tolist()) - within), rel=1e-12)
    assume(result.ssr > 1e-6)
    assert [result.f, result.p] == approx(list(stats.f_oneway(*groups)))
    assert result.critical() == approx(stats.f.isf(0.05, result.df_model, result.df))


@pytest.mark.parametrize(
    ("values", "groups", "why"),
    [
        ([0.1] * 3 + [0.7] * 3 + [0.3] * 3, "aaabbbccc", "No group varies"),
        (np.repeat([0.1, 70.3, 9.7], 5000), np.repeat(list("abc"), 5000), "No group varies"),
        ([0.1] * 4, "aabb", "All values are equal"),
        ([1, 2, 4], "abc", "Each group has one value"),
    ],
)
def test_no_finite_f_and_why(values, groups, why):
    result = anova(values, list(groups))
    assert not math.isfinite(result.f) and why in repr(result)


def test_equal_means_give_zero():
    assert anova([0.1, 0.5, 0.2, 0.4], list("aabb")).f == 0


def test_missing_values_and_unused_categories_are_left_out():
    groups = pd.Categorical([*"bbbccc", None, "d"], list("abcd"))
    result = anova([3, 5, 4, 9, 8, 13, 1, None], groups)
    assert (result.groups, result.n_dropped, result.f) == (("b", "c"), 2, approx(13.5))


@pytest.mark.parametrize(
    ("values", "groups", "cause"),
    [
        ([1, 2], ["a", "a"], "two groups"),
        ([], [], "two groups"),
        ([1, 2], ["a"], "differ in length"),
        (["a", "b"], [1, 2], "not a number"),
        ([[1, 2], [3, 4]], ["a", "b"], "one list"),
        (range(500), range(500), "identifier"),
        ([1e308, -1e308, 0], ["a", "a", "b"], "too large"),
    ],
)
def test_refusals(values, groups, cause):
    with pytest.raises(DataError, match=cause):
        anova(values, groups)


@pytest.mark.parametrize(
    "samples",
    [
        [[23, 25, 25, 27, 30], [31, 31, 35, 36, 35]],
        [[23, 25, 25, 27, 30], [31, 31, 35, 35, 35]],
        [[4, 5, 6], [1, 2, 3]],
        [[2.5, 3.1, 2.2], [4.5, 3.9]],
        [[1, 2], [3, 4], [5, 6]],
        [pd.Series([2.5, 3.1, 2.2]), pd.Series([4.5, 3.9, 4.5], [3, 4, 5])],
    ],
)
def test_samples_given_as_to_scipy_are_refused(samples):
    with pytest.raises(DataError, match="all the values, then the group of each"):
        anova(*samples)


@pytest.mark.parametrize(
    "groups", [[0, 0, 1, 1, 1, 1], [1, 1, 2, 2, 2, 3], [10, 10, 20, 20, 50, 50]]
)
def test_numbers_may_name_groups(groups):
    values = np.array([3, 5, 4, 9, 8, 13])
    peer = stats.f_oneway(*(values[np.equal(groups, group)] for group in set(groups)))
    assert anova(values, groups).f == approx(peer.statistic)


def test_later_changes_to_the_input_change_nothing():
    values, groups = np.array([1.0, 2, 3, 5]), np.array([0, 0, 1, 1])
    result = anova(values, groups)
    values[0], groups[0] = 9, 1
    assert (result.values[0], result.codes[0]) == (1, 0)
