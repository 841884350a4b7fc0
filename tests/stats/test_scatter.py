import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.stats.scatter import mean_and_sd, parabola_r2, pattern, signed_totals


def test_mean_and_sd_exist_as_soon_as_they_can():
    assert np.isnan(mean_and_sd(np.array([]))).all()
    assert mean_and_sd(np.array([3.0])) == pytest.approx((3, np.nan), nan_ok=True)
    assert mean_and_sd(np.array([0.1] * 3)) == (0.1, 0)
    assert mean_and_sd(1e9 + np.array([1.0, 2, 3])) == (1e9 + 2, 1)


def test_products_by_hand():
    fit = cl.fit_line([1, 3, 4, 5, 7], [2, 6, 4, 4, 9])  # the means are 4 and 5
    assert (fit.dx * fit.dy).tolist() == [9, -1, 0, -1, 12]
    assert signed_totals(fit) == (21, -2)


@given(st.integers(4, 50), st.integers(0, 1000), st.sampled_from([0, 1e6]))
def test_parabola_r2_is_that_of_numpys_polynomial_fit(n, seed, offset):
    x, y = np.random.default_rng(seed).normal(size=(2, n))
    e = y - np.polyval(np.polyfit(x, y, 2), x)
    expected = 1 - e.var() / y.var()
    assert parabola_r2(cl.fit_line(x + offset, y)) == pytest.approx(expected, abs=1e-6)


def test_parabola_r2_without_a_bend_or_a_spread():
    assert parabola_r2(cl.fit_line([0, 0, 1, 1], [0, 2, 2, 4])) == pytest.approx(0.5)
    assert np.isnan(parabola_r2(cl.fit_line([1, 2, 3], [5, 5, 5])))


def test_pattern_adds_the_bend_and_the_fan():
    engel = cl.load("engel")
    x, y = engel.income, engel.food
    e = y - np.polyval(np.polyfit(x, y, 1), x)
    bend, fan = stats.pearsonr((x - x.mean()) ** 2, e), stats.pearsonr(x, abs(e))
    assert pattern(cl.fit_line(x, y)) == pytest.approx(bend.statistic**2 + fan.statistic**2)


@pytest.mark.parametrize("points", [([1, 2, 3], [2, 4, 6]), ([0, 0, 2, 2], [1, 3, 5, 7])])
def test_an_exact_fit_or_an_even_band_has_no_pattern(points):
    assert pattern(cl.fit_line(*points)) == 0
