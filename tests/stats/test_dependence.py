import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from course_lib.stats.dependence import dependence
from course_lib.stats.table import Contingency


def of(counts, x, y):
    table = Contingency(np.array(counts), tuple(map(str, x)), tuple(map(str, y)), ("X", "Y"))
    return dependence(table, np.array(x, dtype=float), np.array(y, dtype=float))


def lights(found):
    return [found.independent, found.mean_independent, found.uncorrelated]


def test_the_parabola_is_only_uncorrelated():
    found = of([[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], range(-2, 3), [0, 1, 4])
    assert (found.means.tolist(), found.mean, found.covariance) == ([4, 1, 0, 1, 4], 2, 0)
    assert lights(found) == [False, False, True]


def test_a_fan_of_decimals_is_mean_independent():
    assert lights(of([[0, 3, 0], [7, 0, 7]], [1, 2], [0.1, 0.2, 0.3])) == [False, True, True]


def test_one_count_in_a_trillion_is_noticed():
    big = 10**12
    assert lights(of([[big, big], [big, big]], [1, 2], [1, 2])) == [True] * 3
    assert lights(of([[big, big], [big, big - 1]], [1, 2], [1, 2])) == [False] * 3


@given(arrays(np.int64, (3, 3), elements=st.integers(0, 3)).filter(np.any))
def test_it_agrees_with_numpy_on_the_pairs_and_the_conditions_are_nested(counts):
    x, y = np.repeat([-1, 0, 2], counts.sum(1)), np.repeat([0, 1, 4] * 3, counts.ravel())
    found = of(counts, [-1, 0, 2], [0, 1, 4])
    means = [y[x == v].mean() if v in x else np.nan for v in (-1, 0, 2)]
    covariance = (x * y).mean() - x.mean() * y.mean()
    assert found.means == pytest.approx(means, nan_ok=True)
    assert found.covariance == pytest.approx(covariance)
    assert found.mean_independent == (np.nanmax(means) - np.nanmin(means) < 1e-9)
    assert found.uncorrelated == (abs(covariance) < 1e-9)
    assert lights(found) == sorted(lights(found))
