"""Made-up clouds of points with a chosen correlation."""

import math
from numbers import Real

import numpy as np

from course_lib.inputs import Floats, checked_seed
from course_lib.text import number, refusal

MOST_POINTS = 10**6


def cloud(r: float, n: int = 100, seed: int = 0) -> tuple[Floats, Floats]:
    """x and y of an oval cloud whose sample correlation is r. Each has mean 0 and s = 1."""
    if not isinstance(r, (float, Real)) or not -1 <= float(r) <= 1:
        raise refusal("wrong cloud r")
    if not isinstance(n, int | np.integer) or not 3 <= n <= MOST_POINTS:
        raise refusal("wrong cloud size", most=number(MOST_POINTS))
    x, noise = map(_standardised, np.random.default_rng(checked_seed(seed)).normal(size=(2, n)))
    # The noise loses its chance correlation with x, so that r comes out exactly.
    noise = _standardised(noise - x * (x @ noise) / (n - 1))
    return x, r * x + math.sqrt(1 - r * r) * noise


def _standardised(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / values.std(ddof=1))
