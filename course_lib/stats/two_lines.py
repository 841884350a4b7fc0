"""A line for each of two groups, parallel or free: ŷ = b₀ + b₁D + b₂x + b₃Dx."""

import math
from typing import NamedTuple

from course_lib.inputs import DataError, Floats, Ints, Variable
from course_lib.stats.line import least_squares
from course_lib.stats.sums import Deviations, ratio


class Line(NamedTuple):
    """One group's line, which passes through its point of means. NaN marks what does not exist."""

    x_mean: float
    y_mean: float
    slope: float
    sxx: float
    sse: float

    @property
    def intercept(self) -> float:
        return self.y_mean - self.slope * self.x_mean

    def predict(self, x: Floats) -> Floats:
        return self.y_mean + self.slope * (x - self.x_mean)

    def turned(self, slope: float) -> "Line":
        """The line through the same means with another slope, and so a larger SSE."""
        cost = self.sxx * (slope - self.slope) ** 2 if self.sxx else 0.0
        return self._replace(slope=slope, sse=self.sse + cost)


class TwoLines(NamedTuple):
    lines: tuple[Line, Line]

    @property
    def sse(self) -> float:
        return math.nan if math.isnan(self.coef(0)[1]) else sum(line.sse for line in self.lines)

    def coef(self, baseline: int) -> tuple[float, float, float, float]:
        """b₀ to b₃, with D = 0 in the baseline group."""
        base, other = self.lines[baseline], self.lines[1 - baseline]
        gap = other.intercept - base.intercept
        return base.intercept, gap, base.slope, other.slope - base.slope


def two_lines(x: Floats, y: Floats, codes: Ints, parallel: bool) -> TwoLines:
    """The least-squares lines of the groups coded 0 and 1."""
    first, second = (_own_line(x[codes == code], y[codes == code]) for code in (0, 1))
    if parallel:  # the shared slope is the mean of the groups' own, weighted by Sxx
        sxy = sum(line.sxx * line.slope for line in (first, second) if line.sxx)
        slope = ratio(sxy, first.sxx + second.sxx)
        first, second = first.turned(slope), second.turned(slope)
    return TwoLines((first, second))


def _own_line(x: Floats, y: Floats) -> Line:
    try:
        if len(x) and not Deviations(x, "x").squares:  # no slope of its own, but it can borrow one
            dy = Deviations(y, "y")
            return Line(float(x[0]), dy.mean, math.nan, 0.0, dy @ dy)
        fit = least_squares(x, y, Variable("x"), Variable("y"))
    except DataError:  # no points, or values too large to square
        return Line(math.nan, math.nan, math.nan, 0.0, math.nan)
    return Line(fit.x_mean, fit.y_mean, fit.b1, fit.sxx, fit.sse)
