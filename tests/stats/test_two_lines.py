import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from course_lib.stats.two_lines import coefficients, two_lines


def ols(x, y, d, parallel):
    return sm.OLS(y, np.column_stack([np.ones(len(x)), d, x, d * x][: 3 if parallel else 4])).fit()


@given(st.integers(0, 10**6), st.integers(2, 30), st.booleans(), st.sampled_from([0, 1]))
def test_coefficients_and_sse_are_those_of_statsmodels(seed, n, parallel, baseline):
    x, y = np.random.default_rng(seed).normal(5, 3, (2, n + 4))
    codes = (np.arange(n + 4) >= n).astype(int)
    lines = list(two_lines(x, y, codes, parallel))
    theirs = ols(x, y, 1.0 * (codes != baseline), parallel)
    ours = coefficients(lines[baseline], lines[1 - baseline])
    assert ours == pytest.approx([*theirs.params, 0][:4], rel=1e-6, abs=1e-8)
    assert sum(line.sse for line in lines) == pytest.approx(theirs.ssr)


@pytest.mark.parametrize("codes", [[0, 0, 0, 0, 1], [0, 0, 0, 1, 1]])
def test_a_group_with_one_x_borrows_a_slope_but_has_none_of_its_own(codes):
    x, y, codes = np.array([1.0, 2, 4, 3, 3]), np.array([2.0, 1, 5, 7, 9]), np.array(codes)
    (first, second), theirs = two_lines(x, y, codes, True), ols(x, y, codes, True)
    ours = [*coefficients(first, second)[:3], first.sse + second.sse]
    assert ours == pytest.approx([*theirs.params, theirs.ssr])
    free = coefficients(*two_lines(x, y, codes, False))
    assert np.isnan(free).tolist() == [False, True, False, True]
