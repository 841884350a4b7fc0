"""The browser's tail probabilities and critical values, against SciPy's, to nine digits."""

import math
from inspect import getmembers, isfunction, signature

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from course_kit.site.live.browser import tails
from course_lib.stats import tails as in_jupyter

DF = st.integers(1, 30) | st.integers(1, 100_000)
FEW = st.integers(1, 400)
ALPHA = st.sampled_from([0.1, 0.05, 0.01, 0.001]) | st.floats(1e-6, 0.999)
# Anywhere from the middle of the distribution to the far end of either tail.
SHARE = st.floats(1e-6, 1 - 1e-6) | st.floats(-100, -1).map(lambda power: 10**power)


def nine_digits(value):
    return pytest.approx(value, rel=5e-10, abs=0)


def test_it_stands_in_for_the_whole_module():
    for name, function in getmembers(in_jupyter, isfunction):
        assert signature(getattr(tails, name)) == signature(function)


@settings(max_examples=300)
@given(FEW, DF, st.floats(-12, 4).map(lambda power: 10**power) | st.floats(0.5, 2))
def test_f(top, bottom, f):
    if (p := stats.f.sf(f, top, bottom)) > 1e-200:
        assert tails.f_p(f, top, bottom) == nine_digits(p)
    else:
        assert 0 <= tails.f_p(f, top, bottom) < 1e-199


@settings(max_examples=300)
@given(DF, SHARE)
def test_chi_square(df, share):
    chi2 = stats.chi2.isf(share, df)
    assert tails.chi2_p(chi2, df) == nine_digits(stats.chi2.sf(chi2, df))


@given(FEW, DF, ALPHA)
def test_critical_values(top, df, alpha):
    assert tails.t_critical(df, alpha) == nine_digits(stats.t.isf(alpha / 2, df))
    assert tails.f_critical(top, df, alpha) == nine_digits(stats.f.isf(alpha, top, df))
    assert tails.chi2_critical(df, alpha) == nine_digits(stats.chi2.isf(alpha, df))


@pytest.mark.parametrize("df", [0, 1, 7])
@pytest.mark.parametrize("value", [0.0, 5e-324, 1e308, math.inf, math.nan])
def test_the_ends_are_as_in_jupyter(value, df):
    calls = [("f_p", value, 2, df), ("t_critical", df), ("f_critical", 2, df)]
    calls += [("chi2_p", value, df), ("chi2_critical", df)] * (df > 0)  # a table has at least 1
    for name, *arguments in calls:
        expected = pytest.approx(getattr(in_jupyter, name)(*arguments), nan_ok=True)
        assert getattr(tails, name)(*arguments) == expected, (name, arguments)
