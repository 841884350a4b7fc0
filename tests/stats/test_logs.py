import math

import pytest

from course_lib.stats.logs import DOUBLING, factor


def test_a_slope_of_logs_is_a_factor():
    assert factor(math.log(1.5), 2) == pytest.approx(2.25)
    assert factor(3, DOUBLING) == pytest.approx(8)
    assert factor(1000) == math.inf
