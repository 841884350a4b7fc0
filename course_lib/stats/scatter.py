"""What describes a cloud of points, besides its line (sections 5.6 and 5.7)."""

import math

import numpy as np

from course_lib.inputs import DataError, Floats
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.sums import Deviations, ratio


def mean_and_sd(values: Floats) -> tuple[float, float]:
    """One variable's mean and standard deviation, which exist even where a line does not."""
    if not len(values):
        return math.nan, math.nan
    try:
        d = Deviations(values, "")
    except DataError:  # too large or too small to square
        return math.nan, math.nan
    return d.origin, math.sqrt(ratio(d @ d, len(values) - 1))


def signed_totals(fit: LineFit) -> tuple[float, float]:
    """The sums of the positive and of the negative (x − x̄)(y − ȳ). Together they make Sxy."""
    areas = fit.dx * fit.dy
    return float(areas.clip(min=0).sum()), float(areas.clip(max=0).sum())


def bend(fit: LineFit) -> float:
    """The share of SSE that the best parabola would explain."""
    # All that a parabola adds is the part of x² that a line cannot give.
    return _r2(fit_line(fit.dx, (fit.dx / fit.sx) ** 2).residuals, fit.residuals)


def fan(fit: LineFit) -> float:
    """How well x explains the size of the residuals, from 0 to 1."""
    return _r2(fit.dx, abs(fit.residuals))


def parabola_r2(fit: LineFit) -> float:
    """The share of Syy that the best parabola explains."""
    return fit.r2 + (1 - fit.r2) * bend(fit)


def pattern(fit: LineFit) -> float:
    """A rough score for a residual plot: 0 if it neither follows (x − x̄)² nor fans out."""
    return _r2(fit.dx**2, fit.residuals) + fan(fit)


def _r2(x: Floats, y: Floats) -> float:
    try:
        return float(np.nan_to_num(fit_line(x, y).r2))
    except DataError:  # x takes one value, or y is too small to square
        return 0.0
