"""What describes a cloud of points, besides its line (sections 5.6 and 5.7)."""

import math

import numpy as np

from course_lib.inputs import DataError, Floats
from course_lib.stats.line import LineFit
from course_lib.stats.sums import Deviations, ratio


def mean_and_sd(values: Floats) -> tuple[float, float]:
    """One variable's mean and standard deviation, which exist even where a line does not."""
    if not len(values):
        return math.nan, math.nan
    try:
        d = Deviations(values, "")
    except DataError:  # too large or too small to square
        return math.nan, math.nan
    return d.mean, math.sqrt(ratio(d @ d, len(values) - 1))


def products(fit: LineFit) -> Floats:
    """Each point's (x − x̄)(y − ȳ): the signed area of its rectangle."""
    return fit.dx * fit.dy


def signed_totals(fit: LineFit) -> tuple[float, float]:
    """The sum of the positive products, and that of the negative ones. Together they make Sxy."""
    areas = products(fit)
    return float(areas.clip(min=0).sum()), float(areas.clip(max=0).sum())


def parabola_r2(fit: LineFit) -> float:
    """The share of Syy that the best parabola explains."""
    if not fit.syy:
        return math.nan
    u, v = fit.dx / fit.sx, fit.dy / fit.sy
    # The bend is the part of u² that a line cannot give, so its share adds to the line's.
    bend = u * u - np.mean(u * u)
    bend -= u * (u @ bend) / (fit.n - 1)
    squares = float(bend @ bend)
    if squares < 1e-12 * fit.n:  # only two different x, and so no bend to see
        return fit.r2
    return fit.r2 + float(bend @ v) ** 2 / (squares * (fit.n - 1))
