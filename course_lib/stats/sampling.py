"""Many samples at once, one in each row: drawn from a true line, or again from one sample."""

from typing import NamedTuple

import numpy as np

from course_lib.inputs import Floats, Ints
from course_lib.stats.line import Interval
from course_lib.stats.tails import t_critical


class Lines(NamedTuple):
    """The least-squares line of each sample. A sample whose x are all equal has NaN."""

    b0: Floats
    b1: Floats
    se_b1: Floats
    df: int

    def slope_intervals(self, level: float) -> Interval:
        margin = t_critical(self.df, 1 - level) * self.se_b1
        return Interval(self.b1 - margin, self.b1 + margin)


def lines(x: Floats, y: Floats) -> Lines:
    """What `fit_line` would give for each row, without a loop."""
    x_mean, y_mean, df = x.mean(axis=1), y.mean(axis=1), x.shape[1] - 2
    dx, dy = x - x_mean[:, None], y - y_mean[:, None]
    sxx = np.where(np.ptp(x, axis=1) > 0, (dx**2).sum(axis=1), np.nan)
    b1 = (dx * dy).sum(axis=1) / sxx
    sse = ((dy - b1[:, None] * dx) ** 2).sum(axis=1)
    return Lines(y_mean - b1 * x_mean, b1, np.sqrt(sse / df / sxx), df)


# With the same seed, asking for more samples leaves the earlier ones as they were.
def noisy(means: Floats, sd: float, samples: int, seed: int) -> Floats:
    """y = β₀ + β₁x + ε, with independent, normal errors of equal variance."""
    return means + np.random.default_rng(seed).normal(0, sd, (samples, len(means)))


def resampled_rows(n: int, resamples: int, seed: int) -> Ints:
    """The bootstrap: n rows out of n, drawn with replacement."""
    return np.random.default_rng([seed, n]).integers(n, size=(resamples, n))
